//! The tests for the ideas that turn on walls.

use super::BeforeMove;
use crate::rules::{Board, Cell, Phase, Pos};

/// A gap is a door only in a wall of at least this many blocks.
const SHORTEST_WALL: usize = 3;

/// The black blocks beside `pos`, if that is a gap in a wall that runs along its row.
fn doorposts(board: &Board, pos: Pos) -> Option<Vec<Pos>> {
    let is_black = |&col: &usize| board[Pos::new(pos.row, col)] == Cell::Black;
    let left = (0..pos.col).rev().take_while(is_black).count();
    let right = (pos.col + 1..board.side()).take_while(is_black).count();
    let is_closed_in = (left > 0 || pos.col == 0) && (right > 0 || pos.col + 1 == board.side());
    let posts = [(left > 0).then(|| pos.col - 1), (right > 0).then_some(pos.col + 1)];
    let posts = posts.into_iter().flatten().map(|col| Pos::new(pos.row, col));
    (is_closed_in && left + right >= SHORTEST_WALL).then(|| posts.collect())
}

/// The doorposts that the block at `pos` falls between on `board`, on its way to one of `partners`.
fn door_passed(board: &Board, pos: Pos, partners: &[Pos]) -> Option<Vec<Pos>> {
    let rows = pos.row + 1..=board.resting_place(pos).row;
    let mut doors = rows.filter(|&row| partners.iter().any(|partner| partner.row > row));
    doors.find_map(|row| doorposts(board, Pos::new(row, pos.col)))
}

impl BeforeMove<'_> {
    /// A block that goes through a door with this move, with the doorposts. With `needs_stop`, it was
    /// not in line with the door at the start, and other blocks hold it there.
    pub(super) fn passage(&self, needs_stop: bool) -> Option<Vec<Pos>> {
        let side = self.board.side();
        let [removed, fallen, turned, _] = Phase::ALL.map(|phase| self.board_at(phase));
        let before_slide = |pos: Pos| removed.resting_place(pos).turned(side);
        for (index, _) in self.later_moves() {
            let blocks = self.blocks_of(index);
            let sliding = Vec::from_iter(blocks.iter().copied().map(before_slide));
            for &pos in &blocks {
                let by_slide = door_passed(turned, before_slide(pos), &sliding)
                    .map(|posts| Vec::from_iter(posts.iter().map(|post| post.turned_back(side))));
                let posts = if needs_stop {
                    by_slide.filter(|_| self.was_stopped(pos, fallen))
                } else {
                    by_slide.or_else(|| door_passed(removed, pos, &blocks))
                };
                if let Some(posts) = posts {
                    return Some([&[pos], &posts[..]].concat());
                }
            }
        }
        None
    }

    /// Whether the block at `pos` has fallen onto a loose one, in another row than it started in.
    fn was_stopped(&self, pos: Pos, fallen: &Board) -> bool {
        let landed = self.board_at(Phase::Removed).resting_place(pos);
        let is_held = fallen.get(Pos::new(landed.row + 1, landed.col)).is_some_and(Cell::is_loose);
        let start = self.moves.game.start_of(pos, self.at);
        let turn = |start| (0..self.at).fold(start, |it: Pos, _| it.turned(fallen.side()));
        is_held && start.map(turn).is_some_and(|start| start.row != landed.row)
    }

    /// The blocks of the next group that is taken in another room, if they are still apart.
    pub(super) fn spare_room(&self) -> Option<Vec<Pos>> {
        let room = self.own_room();
        let mut later = self.later_moves().map(|(index, _)| self.blocks_of(index));
        let elsewhere = later.find(|blocks| !room.contains(&blocks[0]))?;
        (!self.is_in_one_piece(&elsewhere)).then_some(elsewhere)
    }

    /// Like [`Self::spare_room`], where a later move of that room does the same for this one, and both
    /// hold blocks that must go.
    pub(super) fn two_tanks(&self) -> Option<Vec<Pos>> {
        let (helped, room) = (self.spare_room()?, self.own_room());
        let must_go = |pos: Pos| matches!(self.board[pos], Cell::Color(it) if self.must_go(it));
        let is_helped_back = |&(index, _): &(usize, _)| {
            let (blocks, before) = (self.blocks_of(index), self.moves.before(index - 1));
            room.contains(&blocks[0])
                && self.colored(&blocks).into_iter().all(must_go)
                && !room.contains(&self.blocks_of(index - 1)[0])
                && before.spare_room().is_some()
        };
        let (index, _) = self.later_moves().find(is_helped_back)?;
        let is_needed = self.colored(&helped).into_iter().all(must_go);
        is_needed.then(|| [helped, self.blocks_of(index)].concat())
    }

    fn own_room(&self) -> Vec<Pos> {
        let mut rooms = self.board.rooms().into_iter();
        rooms.find(|room| room.contains(&self.group.reference())).unwrap_or_default()
    }
}
