//! Plans of walls that enclose something: rooms, doors and shafts.

use crate::random::Random;
use crate::reasons::Idea;
use crate::rules::{Board, Cell, Pos};

/// A puzzle with walls has at least this many steps at which a wrong move is not lost at a glance.
pub(super) const LEAST_CHOICES: usize = 2;
/// The sides that have room for a plan, and are small enough for a fair puzzle.
pub const SIDES: std::ops::RangeInclusive<usize> = 5..=7;
/// A smaller room holds no choice.
const SMALLEST_ROOM: usize = 4;

/// Whether at least four black blocks lie in walls, and at most one does not. A wall is three or more
/// that touch, if only at a corner.
pub fn has_walls(board: &Board) -> bool {
    let mut unseen = Vec::from_iter(board.positions().filter(|&pos| board[pos] == Cell::Black));
    let (count, mut in_walls) = (unseen.len(), 0);
    while let Some(first) = unseen.pop() {
        let (mut open, mut size) = (vec![first], 0);
        while let Some(pos) = open.pop() {
            size += 1;
            let touches =
                |it: &mut Pos| it.row.abs_diff(pos.row).max(it.col.abs_diff(pos.col)) == 1;
            open.extend(unseen.extract_if(.., touches));
        }
        in_walls += if size >= 3 { size } else { 0 };
    }
    in_walls >= 4 && in_walls + 1 >= count
}

/// An empty board with a random plan that suits the idea. `side` is at least the lowest of [`SIDES`].
pub(super) fn plan_for(idea: Option<Idea>, side: usize, random: &mut Random) -> Board {
    let has_door = match idea {
        Some(Idea::Door | Idea::Hole) => true,
        Some(Idea::SpareRoom | Idea::TwoTanks) => false,
        _ => random.below(3) == 0,
    };
    loop {
        if let Some(board) = plan(side, has_door, random) {
            return board;
        }
    }
}

/// It is `None` if this draw gave no good plan.
fn plan(side: usize, has_door: bool, random: &mut Random) -> Option<Board> {
    let mut board = Board::empty(side);
    for _ in 0..1 + usize::from(random.below(4) == 0) {
        if random.below(5) == 0 {
            draw_slope(&mut board, random);
        } else {
            draw_room(&mut board, random);
        }
    }
    for _ in 0..random.below(4) {
        board = board.rotated();
    }
    let rooms = board.rooms();
    let is_sound = rooms.len() >= 2 && rooms.iter().all(|room| room.len() >= SMALLEST_ROOM);
    if has_door {
        let doors = Vec::from_iter(board.positions().filter(|&pos| can_be_door(&board, pos)));
        board[*doors.get(random.below(doors.len()))?] = Cell::Empty;
    }
    let is_airy = 10 * board.count(Cell::Black) <= 3 * side * side;
    (is_sound && is_airy && has_walls(&board)).then_some(board)
}

/// Walls in a rectangle. The board's edge may stand in for some of them, and one that is a single cell
/// wide is a shaft.
fn draw_room(board: &mut Board, random: &mut Random) {
    let side = board.side();
    let span = |random: &mut Random| {
        let length = if random.below(4) == 0 { side } else { 1 + random.below(side - 2) };
        let first = if random.below(3) > 0 { 0 } else { random.below(side - length + 1) };
        first..first + length
    };
    let (rows, cols, has_corners) = (span(random), span(random), random.below(2) == 0);
    let gap =
        |span: &std::ops::Range<usize>, at: usize| at.abs_diff(at.clamp(span.start, span.end - 1));
    for pos in Vec::from_iter(board.positions()) {
        match (gap(&rows, pos.row), gap(&cols, pos.col)) {
            (0, 1) | (1, 0) => board[pos] = Cell::Black,
            (1, 1) if has_corners => board[pos] = Cell::Black,
            _ => {}
        }
    }
}

/// A wall from edge to edge that runs in steps.
fn draw_slope(board: &mut Board, random: &mut Random) {
    let (side, tread) = (board.side(), 1 + random.below(3));
    let top = 1 + random.below(side - 2);
    for col in 0..side {
        if top + col / tread < side {
            board[Pos::new(top + col / tread, col)] = Cell::Black;
        }
    }
}

/// Whether `pos` is in a straight piece of wall, with open cells before and behind it.
fn can_be_door(board: &Board, pos: Pos) -> bool {
    let at = |rows, cols| {
        board.get(Pos::new(pos.row.checked_add_signed(rows)?, pos.col.checked_add_signed(cols)?))
    };
    let is_open = [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)].map(|it| it == Some(Cell::Empty));
    board[pos] == Cell::Black
        && matches!(is_open, [true, true, false, false] | [false, false, true, true])
}
