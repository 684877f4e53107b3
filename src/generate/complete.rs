//! Complete: different boards around a puzzle's locked cells, each with exactly one solution.

use super::climb::{Climb, Ingredient, ObjectiveRule};
use crate::puzzle::{Objective, Puzzle, Symmetry};
use crate::random::Random;
use crate::reasons::{Effort, Idea};
use crate::rules::{Board, Cell, Color};
use crate::solver::{Budget, Cancel, Meter};
use crate::study::{Difficulty, Easiest, Rating};

/// Any two boards differ in at least this many cells.
const LEAST_DIFFERENCE: usize = 3;
/// The search gives up after this many positions without a new board.
const PATIENCE: u64 = 3_000_000;
/// The same for a search that is only a try: for a fair board, or with one condition dropped.
const BRIEF_PATIENCE: u64 = 400_000;

/// What a designer asks of the boards, beside what the puzzle itself says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FillRules {
    /// The kinds of block for the free cells. `None` stands for [`usual_blocks`].
    pub blocks: Option<Vec<Cell>>,
    /// Which free cells mirror each other.
    pub symmetry: Symmetry,
    /// Whether only fair boards will do. They are tried first in any case.
    pub only_fair: bool,
    /// An idea that the solution must need.
    pub idea: Option<Idea>,
    /// The band that the rating must be in.
    pub difficulty: Option<Difficulty>,
}

/// One board that was found.
#[derive(Clone, Debug)]
pub struct Completion {
    /// The given puzzle with the new board, and with its solution as the best line.
    pub puzzle: Puzzle,
    /// How much thought it takes.
    pub easiest: Easiest,
}

impl Completion {
    /// How hard the puzzle is.
    pub fn rating(&self) -> Rating {
        self.easiest.rating()
    }

    /// Whether the puzzle can be reasoned out.
    pub fn is_fair(&self) -> bool {
        self.easiest.effort.as_ref().is_some_and(Effort::is_fair)
    }
}

/// What to change so that more boards can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loosen {
    /// A score puzzle cannot be completed.
    ChooseObjective,
    /// Ask for another idea.
    Idea,
    /// Ask for another difficulty.
    Difficulty,
    /// Allow boards that are not fair.
    Fairness,
    /// Ask for no symmetry.
    Symmetry,
    /// Pin fewer moves.
    IntendedLine,
    /// There are boards with this move limit.
    MoveLimit(usize),
    /// There are boards with more kinds of block.
    Blocks,
    /// No single other change was found to help.
    Locks,
}

/// The kinds of block that the free cells hold now. If they hold no color, it adds colors that set
/// off the locked ones, and that the move limit has room for.
pub fn usual_blocks(Puzzle { board, aim, locked, .. }: &Puzzle) -> Vec<Cell> {
    let is_held = |kind: Cell, is_locked: bool| {
        board.cells().any(|(pos, cell)| cell == kind && locked.contains(&pos) == is_locked)
    };
    let colors = Color::ALL.map(Cell::Color);
    let mut blocks = Vec::from_iter(colors.into_iter().filter(|&color| is_held(color, false)));
    if blocks.is_empty() {
        let (drawn, unused): (Vec<Cell>, Vec<Cell>) =
            colors.iter().partition(|&&it| is_held(it, true));
        let limit = aim.moves_left(0).filter(|_| aim.objective == Some(Objective::Clear));
        let room = limit.map_or(usize::MAX, |limit| limit.saturating_sub(drawn.len()));
        blocks.extend(unused.into_iter().take(if room > 3 { 3 } else { room.min(2) }));
        // A large group needs more of its color, and one color alone makes no puzzle.
        if blocks.len() < 2 || aim.rewards_large_groups() {
            blocks.extend(drawn);
        }
    }
    blocks.extend([Cell::Rainbow, Cell::Black].into_iter().filter(|&kind| is_held(kind, false)));
    blocks
}

/// Finds `count` boards, and tells `report` of each as it comes. If it finds fewer, it says what to
/// loosen. The same seed gives the same boards on every machine.
pub fn complete(
    puzzle: &Puzzle,
    wishes: &FillRules,
    count: usize,
    seed: u64,
    cancel: &Cancel,
    mut report: impl FnMut(Completion),
) -> Result<(), Loosen> {
    let objective = puzzle.aim.objective.ok_or(Loosen::ChooseObjective)?;
    let blocks = wishes.blocks.clone().unwrap_or_else(|| usual_blocks(puzzle));
    let wanted = Climb {
        board: puzzle.board.clone(),
        free: puzzle.board.positions().filter(|pos| !puzzle.locked.contains(pos)).collect(),
        ingredients: blocks.into_iter().map(ingredient).collect(),
        symmetry: wishes.symmetry,
        target: ObjectiveRule::Fixed(objective),
        move_limit: puzzle.aim.moves_left(0),
        intended: puzzle.intended.clone(),
        fair: wishes.only_fair,
        idea: wishes.idea,
        points: wishes.difficulty.map_or(0..=100, Difficulty::points),
    };
    if wanted.free.is_empty() {
        return Err(Loosen::Locks);
    } else if wanted.ingredients.is_empty() {
        return Err(Loosen::Blocks);
    } else if wishes.idea.is_some_and(|idea| !idea.suits(puzzle.aim.kind())) {
        return Err(Loosen::Idea);
    }
    let mut search = Finder { random: Random::new(seed, 0), cancel, found: Vec::new() };
    let fair = Climb { fair: true, ..wanted.clone() };
    for (climb, patience) in [(&fair, BRIEF_PATIENCE), (&wanted, PATIENCE)] {
        while search.found.len() < count
            && let Some(Puzzle { board, best, .. }) = search.next(climb, patience)
        {
            let easiest = Easiest::of(&board, puzzle.aim, cancel);
            report(Completion {
                puzzle: Puzzle { board, best, ..puzzle.without_lines() },
                easiest,
            });
        }
    }
    if search.found.len() == count { Ok(()) } else { Err(search.what_to_loosen(&wanted)) }
}

fn ingredient(cell: Cell) -> Ingredient {
    let weight = match cell {
        Cell::Color(_) => 6,
        Cell::Black => 2,
        Cell::Rainbow | Cell::Empty => 1,
    };
    Ingredient { cell, weight, amount: 0..=usize::MAX }
}

struct Finder<'a> {
    random: Random,
    cancel: &'a Cancel,
    found: Vec<Board>,
}

impl Finder<'_> {
    /// Climbs until it has a board that is unlike all before it, or has looked at `patience` positions.
    fn next(&mut self, climb: &Climb, patience: u64) -> Option<Puzzle> {
        let meter = Meter::start(Budget::Work(patience), self.cancel.clone());
        let mut untried = climb.all_boards();
        if let Some(boards) = &mut untried {
            self.random.shuffle(boards);
        }
        while !meter.is_over() {
            let found = match &mut untried {
                Some(boards) => climb.accept(boards.pop()?, &meter),
                None => climb.run(&mut self.random, &meter),
            };
            let Some(puzzle) = found else { continue };
            let differences =
                |old: &Board| old.cells().filter(|&(pos, cell)| cell != puzzle.board[pos]).count();
            if self.found.iter().all(|old| differences(old) >= LEAST_DIFFERENCE) {
                self.found.push(puzzle.board.clone());
                return Some(puzzle);
            }
        }
        None
    }

    /// Drops one condition at a time, the cheapest to give up first, until a new board turns up.
    fn what_to_loosen(&mut self, wanted: &Climb) -> Loosen {
        let same = || wanted.clone();
        let mut trials = vec![
            (Loosen::Difficulty, Climb { points: 0..=100, ..same() }),
            (Loosen::Fairness, Climb { fair: false, ..same() }),
            (Loosen::Symmetry, Climb { symmetry: Symmetry::None, ..same() }),
            (Loosen::Idea, Climb { idea: None, ..same() }),
        ];
        let mut more_blocks = same();
        for cell in
            [Cell::Rainbow, Cell::Black].into_iter().chain(Color::ALL.map(Cell::Color)).take(5)
        {
            if wanted.ingredients.iter().all(|own| own.cell != cell) {
                more_blocks.ingredients.push(ingredient(cell));
            }
        }
        trials.push((Loosen::Blocks, more_blocks));
        for step in [1, -1, 2] {
            let other = wanted.move_limit.and_then(|limit| limit.checked_add_signed(step));
            let trial = |limit| (Loosen::MoveLimit(limit), Climb { move_limit: other, ..same() });
            trials.extend(other.filter(|&limit| limit > 0).map(trial));
        }
        trials.push((Loosen::IntendedLine, Climb { intended: Vec::new(), ..same() }));
        trials.retain(|(_, climb)| climb != wanted);
        let helpful = trials.iter().find(|(_, climb)| self.next(climb, BRIEF_PATIENCE).is_some());
        // Several wishes may each be too much, and then dropping one of them is still the first step.
        let first_wish = trials.first().filter(|(loosen, _)| {
            matches!(
                loosen,
                Loosen::Difficulty | Loosen::Fairness | Loosen::Symmetry | Loosen::Idea
            )
        });
        helpful.or(first_wish).map_or(Loosen::Locks, |&(loosen, _)| loosen)
    }
}
