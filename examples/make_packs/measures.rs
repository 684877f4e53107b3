//! Whether a person can reason toward a solution, and which idea it turns on.

use shark_school::puzzle::{Game, Objective, Puzzle};
use shark_school::rules::{Board, Cell, Group, Phase, Pos, Round};
use shark_school::tactics::is_hopeless;

/// What a solution turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// A group forms only once the board has turned.
    Turn,
    /// A group is held up by a black block with nothing under it.
    Ledge,
    /// A rainbow goes to one group, though a larger one has it too.
    SharedRainbow,
    /// The largest opening would spend a rainbow that the last move needs.
    SavedRainbow,
    /// The smallest group comes first, though one of twice its size is there.
    SmallFirst,
}

impl Idea {
    pub fn is_in(self, solution: &Game) -> bool {
        let rounds = solution.rounds();
        let [first, .., last] = rounds else { return false };
        let openings = solution.board_after(0).groups();
        let mut pairs = rounds.iter().zip(&rounds[1..]);
        match self {
            Self::Turn => pairs.any(|(round, next)| is_made_by_turn(round, next.group())),
            Self::Ledge => pairs.any(|(round, next)| is_on_ledge(round.after(), next.group())),
            Self::SharedRainbow => rounds.iter().enumerate().any(|(played, round)| {
                has_larger_rival(solution.board_after(played), round.group())
            }),
            Self::SavedRainbow => {
                openings[0].rainbows() > 0
                    && first.group().rainbows() == 0
                    && last.group().rainbows() > 0
            }
            Self::SmallFirst => {
                let size = first.group().size();
                openings.iter().all(|group| group.size() >= size) && openings[0].size() >= 2 * size
            }
        }
    }
}

fn is_made_by_turn(round: &Round, next: &Group) -> bool {
    let before = round.board(Phase::FirstGravity).groups();
    before.iter().all(|group| group.color() != next.color() || group.size() < next.size())
}

fn is_on_ledge(board: &Board, group: &Group) -> bool {
    let below = |pos: Pos, rows| board.get(Pos::new(pos.row + rows, pos.col));
    let is_held =
        |&pos: &Pos| below(pos, 1) == Some(Cell::Black) && below(pos, 2) == Some(Cell::Empty);
    group.cells().iter().any(is_held)
}

fn has_larger_rival(board: &Board, taken: &Group) -> bool {
    let shares = |rival: &Group| taken.cells().iter().any(|&pos| rival.contains(pos));
    board.groups().iter().any(|rival| rival.size() > taken.size() && shares(rival))
}

/// How many lines a person must try who counts blocks and judges each move by its preview: over the
/// solution's moves, the product of how many moves look at least as good.
pub fn lines_to_try(puzzle: &Puzzle, solution: &Game) -> usize {
    let Some(objective) = puzzle.aim.objective else { return 1 };
    let rivals = |(played, round): (usize, &Round)| {
        let (board, aim) = (solution.board_after(played), puzzle.aim.after(played + 1));
        let others =
            board.groups().into_iter().filter_map(|group| board.play(group.reference()).ok());
        let open =
            others.filter(|other| !is_hopeless(other.after(), aim) && other.after().has_group());
        open.filter(|other| {
            distance(other.after(), objective) <= distance(round.after(), objective)
        })
        .count()
    };
    // The winning move needs no preview.
    solution.rounds().iter().enumerate().rev().skip(1).map(rivals).product()
}

/// How far a board looks from the objective: the pieces that must go, or the blocks that its
/// largest group lacks.
pub fn distance(board: &Board, objective: Objective) -> usize {
    let groups = board.groups();
    let pieces = |must_go: &dyn Fn(Cell) -> bool| {
        let is_alone = |pos| !groups.iter().any(|group| group.contains(pos));
        let alone = board.cells().filter(|&(pos, cell)| must_go(cell) && is_alone(pos)).count();
        alone + groups.iter().filter(|group| must_go(Cell::Color(group.color()))).count()
    };
    match objective {
        Objective::ClearColor(color) => pieces(&|cell| cell == Cell::Color(color)),
        Objective::Group(size) => {
            let could_join = |group: &Group| {
                let joins = |cell| cell == Cell::Rainbow || cell == Cell::Color(group.color());
                board.cells().filter(|&(_, cell)| joins(cell)).count()
            };
            let largest = groups.iter().find(|group| could_join(group) >= size);
            size.saturating_sub(largest.map_or(0, Group::size))
        }
        _ => pieces(&|cell| matches!(cell, Cell::Color(_))),
    }
}
