use super::{Board, Cell, Group, Pos};

/// One block's drop under gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Where the block was.
    pub from: Pos,
    /// Where it came to rest.
    pub to: Pos,
}

/// The four steps of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// The group is gone.
    Removed,
    /// The blocks have fallen.
    FirstGravity,
    /// The board has turned.
    Rotated,
    /// The blocks have fallen again.
    SecondGravity,
}

impl Phase {
    /// The phases in the order they happen.
    pub const ALL: [Self; 4] =
        [Self::Removed, Self::FirstGravity, Self::Rotated, Self::SecondGravity];
}

/// A played move, with the board after each phase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    group: Group,
    boards: [Board; 4],
}

/// A move that names no colored block of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is off the board, or is not a colored block of a group")]
pub struct IllegalMove(pub Pos);

impl Round {
    fn new(board: &Board, group: Group) -> Self {
        let mut removed = board.clone();
        for &pos in group.cells() {
            removed[pos] = Cell::Empty;
        }
        let fallen = removed.settled();
        let rotated = fallen.rotated();
        let after = rotated.settled();
        Self { group, boards: [removed, fallen, rotated, after] }
    }

    /// The group that was removed.
    pub fn group(&self) -> &Group {
        &self.group
    }

    /// What the round scored.
    pub fn points(&self) -> u32 {
        self.group.points()
    }

    /// The board once `phase` is done. [`Board::falls`] tells where its blocks go next.
    pub fn board(&self, phase: Phase) -> &Board {
        &self.boards[phase as usize]
    }

    /// Where the block that stood at `pos` before the round is after it. It is `None` if the round
    /// removed the block, or if there was none.
    pub fn follow(&self, pos: Pos) -> Option<Pos> {
        let [removed, _, rotated, _] = &self.boards;
        removed.get(pos).filter(|&cell| cell != Cell::Empty)?;
        Some(rotated.resting_place(removed.resting_place(pos).turned(removed.side())))
    }

    /// Replaces the places of some blocks after the round by their places before it.
    pub(crate) fn trace_back(&self, blocks: &mut [Pos]) {
        let [removed, _, rotated, _] = &self.boards;
        let side = removed.side();
        rotated.lift(blocks);
        blocks.iter_mut().for_each(|pos| *pos = pos.turned_back(side));
        removed.lift(blocks);
    }

    /// The board that the next round starts from.
    pub fn after(&self) -> &Board {
        self.board(Phase::SecondGravity)
    }
}

impl Pos {
    /// This place after a board of this side has made its quarter turn.
    pub(crate) fn turned(self, side: usize) -> Self {
        Self::new(side - 1 - self.col, self.row)
    }

    pub(crate) fn turned_back(self, side: usize) -> Self {
        Self::new(self.col, side - 1 - self.row)
    }
}

impl Board {
    /// The blocks that gravity would move, lowest first in each column.
    pub fn falls(&self) -> Vec<Fall> {
        let mut falls = Vec::new();
        for col in 0..self.side() {
            let mut gap = 0;
            for row in (0..self.side()).rev() {
                let from = Pos::new(row, col);
                match self[from] {
                    Cell::Empty => gap += 1,
                    Cell::Black => gap = 0,
                    _ if gap > 0 => falls.push(Fall { from, to: Pos::new(row + gap, col) }),
                    _ => {}
                }
            }
        }
        falls
    }

    /// Where gravity takes the block at `pos`.
    pub(crate) fn resting_place(&self, pos: Pos) -> Pos {
        let downward = (pos.row..self.side()).map(|row| self[Pos::new(row, pos.col)]);
        let gaps =
            downward.take_while(|&cell| cell != Cell::Black).filter(|&cell| cell == Cell::Empty);
        Pos::new(pos.row + gaps.count(), pos.col)
    }

    /// Replaces the places of some blocks after gravity by their places on this board.
    fn lift(&self, blocks: &mut [Pos]) {
        let side = self.side();
        let mut heights = vec![0; side * side];
        for Fall { from, to } in self.falls() {
            heights[to.row * side + to.col] = to.row - from.row;
        }
        for pos in blocks {
            pos.row -= heights[pos.row * side + pos.col];
        }
    }

    /// The board after gravity.
    pub fn settled(&self) -> Self {
        let mut board = self.clone();
        for Fall { from, to } in self.falls() {
            board[to] = std::mem::replace(&mut board[from], Cell::Empty);
        }
        board
    }

    /// Plays the group of the colored block at `pos`.
    pub fn play(&self, pos: Pos) -> Result<Round, IllegalMove> {
        let group = self.group_at(pos).ok_or(IllegalMove(pos))?;
        Ok(Round::new(self, group))
    }

    /// The rounds of the game that the problem's own rule plays from here.
    pub fn classic_rounds(&self) -> impl Iterator<Item = Round> + use<> {
        fn pick(board: &Board) -> Option<Round> {
            board.groups().into_iter().next().map(|group| Round::new(board, group))
        }
        std::iter::successors(pick(self), |round| pick(round.after()))
    }
}
