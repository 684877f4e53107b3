//! What the editor tells a designer about a puzzle with an objective, beside the count.

use super::nearby::NearbyAims;
use super::{IntendedLine, judge};
use crate::puzzle::{Aim, Game, Puzzle};
use crate::reasons::{Reasoner, WrongMove};
use crate::rules::{Board, Cell, Color, Pos};
use crate::solver::{Cancel, Census, Meter, Solver};

/// With more solutions than this, they are not compared with each other or with another board's.
const MAX_TO_COMPARE: u64 = 64;

/// What a designer can learn from the solutions, beyond their number.
#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    /// The solutions under other limits, colors or sizes.
    pub nearby: NearbyAims,
    /// It is `None` if no line is pinned.
    pub intended: Option<IntendedLine>,
    /// The first moves that are known to lose, and why.
    pub wrong_openings: Vec<WrongMove>,
    /// Whether there are several solutions, which all take the same groups.
    pub differ_only_in_order: bool,
    /// The black blocks whose cells could be empty, and the rainbows that could be plain blocks,
    /// with the same solutions and ideas. Each is tried alone.
    pub idle_blocks: Vec<Pos>,
}

/// A solution as the blocks that each move takes, by their places at the start.
type TakenBlocks = Vec<Vec<Pos>>;

impl Insight {
    /// It is `None` for a score puzzle.
    pub(super) fn of(puzzle: &Puzzle, census: &Census, solver: &Solver) -> Option<Self> {
        let Puzzle { ref board, aim, ref intended, .. } = *puzzle;
        let cancel = &solver.cancel;
        let mut reasoner = Reasoner::new(board, aim, cancel)?;
        let losing = census.openings.iter().filter(|opening| opening.proved && opening.wins == 0);
        let can_compare = census.complete && (1..=MAX_TO_COMPARE).contains(&census.solutions);
        let solutions =
            if can_compare { solutions(board, aim, Reasoner::WORK, cancel) } else { None };
        Some(Self {
            nearby: NearbyAims::count(board, aim, census, solver),
            intended: judge(board, aim, intended, &Meter::start(solver.budget, cancel.clone())),
            wrong_openings: losing.filter_map(|it| reasoner.why_wrong(it.reference)).collect(),
            differ_only_in_order: solutions.as_deref().is_some_and(differ_only_in_order),
            idle_blocks: solutions.map_or_else(Vec::new, |own| idle_blocks(puzzle, &own, cancel)),
        })
    }
}

/// Every solution, in a fixed order. It is `None` if they are too many or take too much work.
fn solutions(board: &Board, aim: Aim, work: u64, cancel: &Cancel) -> Option<Vec<TakenBlocks>> {
    let mut reasoner = Reasoner::new(board, aim, cancel)?.with_work(work);
    let lines = reasoner.solutions(MAX_TO_COMPARE as usize)?;
    let mut all =
        Vec::from_iter(lines.iter().map(|line| taken_blocks(&aim.replay(board.clone(), line))));
    all.sort_unstable();
    Some(all)
}

fn taken_blocks(game: &Game) -> TakenBlocks {
    let mut taken = vec![Vec::new(); game.played()];
    for (start, _) in game.board_after(0).cells().filter(|(_, cell)| cell.is_loose()) {
        if let Some(round) = (0..game.played()).find(|at| game.follow(start, at + 1).is_none()) {
            taken[round].push(start);
        }
    }
    taken
}

fn differ_only_in_order(solutions: &[TakenBlocks]) -> bool {
    let [first, others @ ..] = solutions else { return false };
    let has_same_groups = |other: &TakenBlocks| {
        other.len() == first.len() && other.iter().all(|group| first.contains(group))
    };
    !others.is_empty() && others.iter().all(has_same_groups)
}

fn idle_blocks(puzzle: &Puzzle, own: &[TakenBlocks], cancel: &Cancel) -> Vec<Pos> {
    let board = &puzzle.board;
    let colors = Color::ALL.map(Cell::Color).into_iter().filter(|&color| board.count(color) > 0);
    let colors = Vec::from_iter(colors);
    let trials = board.count(Cell::Black) + board.count(Cell::Rainbow) * colors.len();
    let work = 2 * Reasoner::WORK / trials.max(1) as u64;
    let ideas = |board: &Board| Reasoner::new(board, puzzle.aim, cancel).map(|mut it| it.ideas());
    let own_ideas = ideas(board);
    let is_idle = |&pos: &Pos| {
        let substitutes = match board[pos] {
            Cell::Black => &[Cell::Empty][..],
            Cell::Rainbow => &colors,
            Cell::Color(_) | Cell::Empty => &[],
        };
        substitutes.iter().any(|&substitute| {
            let mut changed = board.clone();
            changed[pos] = substitute;
            solutions(&changed, puzzle.aim, work, cancel).is_some_and(|other| other == own)
                && ideas(&changed) == own_ideas
        })
    };
    board.positions().filter(is_idle).collect()
}
