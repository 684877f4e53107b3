use crate::rules::{Board, Cell, IllegalMove, Pos, Round};

/// A game with its history. Rounds that were undone can be redone until another move is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    rounds: Vec<Round>,
    played: usize,
}

/// A game without its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    /// Every move, the undone ones too.
    pub moves: Vec<Pos>,
    /// How many of them are played.
    pub played: usize,
}

/// A list of moves that cannot be played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct LineError {
    /// The first illegal move, counted from 1.
    pub number: usize,
    /// Where it points.
    pub cause: IllegalMove,
}

impl Game {
    /// A game with no move played.
    pub fn new(start: Board) -> Self {
        Self { start, rounds: Vec::new(), played: 0 }
    }

    /// The game with all of `moves` played.
    pub fn replay(start: Board, moves: &[Pos]) -> Result<Self, LineError> {
        let mut game = Self::new(start);
        for (&pos, number) in moves.iter().zip(1..) {
            game.play(pos).map_err(|cause| LineError { number, cause })?;
        }
        Ok(game)
    }

    /// The game as it was saved.
    pub fn resume(start: Board, saved: &SavedGame) -> Result<Self, LineError> {
        let mut game = Self::replay(start, &saved.moves)?;
        game.seek(saved.played);
        Ok(game)
    }

    /// The moves, each as its reference block, and how many are played.
    pub fn saved(&self) -> SavedGame {
        let moves = self.rounds.iter().map(|round| round.group().reference()).collect();
        SavedGame { moves, played: self.played }
    }

    /// The board after `rounds` rounds, or after the last where there are fewer.
    pub fn board_after(&self, rounds: usize) -> &Board {
        self.rounds[..rounds.min(self.rounds.len())].last().map_or(&self.start, Round::after)
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        self.board_after(self.played)
    }

    /// Every round, the undone ones too.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How many rounds are played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The moves that are played, each as its reference block.
    pub(crate) fn played_moves(&self) -> Vec<Pos> {
        self.rounds[..self.played].iter().map(|round| round.group().reference()).collect()
    }

    /// Where the block that started at `start` is after this many rounds, unless it is gone.
    pub(crate) fn follow(&self, start: Pos, rounds: usize) -> Option<Pos> {
        self.rounds.iter().take(rounds).try_fold(start, |pos, round| round.follow(pos))
    }

    /// Where the block that is at `pos` after this many rounds stood at the start.
    pub(crate) fn start_of(&self, pos: Pos, rounds: usize) -> Option<Pos> {
        let mut blocks = self.start.cells().filter(|&(_, cell)| cell != Cell::Empty);
        blocks.find(|&(start, _)| self.follow(start, rounds) == Some(pos)).map(|(start, _)| start)
    }

    /// Where the blocks that the round with this index takes are after `rounds` rounds, in reading order.
    pub(crate) fn blocks_of_round(&self, index: usize, rounds: usize) -> Vec<Pos> {
        let mut blocks = self.rounds[index].group().cells().to_vec();
        for round in self.rounds[rounds..index].iter().rev() {
            round.trace_back(&mut blocks);
        }
        blocks.sort_unstable();
        blocks
    }

    /// The size of the largest group that the first `rounds` rounds took.
    pub(crate) fn largest_group(&self, rounds: usize) -> usize {
        self.rounds.iter().take(rounds).map(|round| round.group().size()).max().unwrap_or(0)
    }

    /// The points of the rounds that are played.
    pub fn score(&self) -> u32 {
        self.rounds[..self.played].iter().map(Round::points).sum()
    }

    /// Plays the group of the colored block at `pos`. Repeating an undone move keeps the later ones.
    pub fn play(&mut self, pos: Pos) -> Result<&Round, IllegalMove> {
        let round = self.board().play(pos)?;
        if self.rounds.get(self.played) != Some(&round) {
            self.rounds.truncate(self.played);
            self.rounds.push(round);
        }
        self.played += 1;
        Ok(&self.rounds[self.played - 1])
    }

    /// Undoes or redoes rounds until `played` of them are played, or all where there are fewer.
    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.rounds.len());
    }
}
