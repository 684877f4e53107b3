//! A kernel's work on many boards at once.

use super::grid::Grid;
use super::groups::{Found, encode};
use super::kernel::{Job, Kernel};
use super::lanes::{Lanes, MAX_LANES};
use super::packed::{Move, Packed};
use crate::rules::Pos;

impl Kernel {
    /// Classic's score on each board, on the calling thread.
    ///
    /// Like the other batch methods, it is fastest where neighbors have the same side.
    pub fn classic_scores(self, boards: &[Packed]) -> Vec<u32> {
        self.run(ClassicScores(boards))
    }

    /// The groups of each board, as [`Packed::moves`] lists them.
    pub fn moves(self, boards: &[Packed]) -> Vec<Vec<Move>> {
        self.run(ListMoves(boards))
    }

    /// Plays on each board the move with the same index: the reference block of one of its groups.
    /// After any other move, the board is left in no particular state.
    pub fn play(self, boards: &mut [Packed], moves: &[Pos]) {
        let count = boards.len().min(moves.len());
        self.run(Play(&mut boards[..count], moves));
    }
}

/// Loads as many of the first `boards` as fit the lanes and share a side, and gives their number.
#[inline(always)]
fn load<L: Lanes>(boards: &[Packed]) -> Option<(Grid<L>, usize)> {
    let side = boards.first()?.side();
    let count = boards.iter().take(L::COUNT).take_while(|board| board.side() == side).count();
    let mut grid = Grid::empty(side);
    grid.gather(boards[..count].iter().map(Packed::columns));
    Some((grid, count))
}

struct ClassicScores<'a>(&'a [Packed]);

impl Job for ClassicScores<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<u32> {
        let mut scores = Vec::with_capacity(self.0.len());
        while let Some((mut grid, count)) = load::<L>(&self.0[scores.len()..]) {
            scores.extend_from_slice(&grid.classic_scores().store()[..count]);
        }
        scores
    }
}

struct ListMoves<'a>(&'a [Packed]);

impl Job for ListMoves<'_> {
    type Output = Vec<Vec<Move>>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut lists = vec![Vec::new(); self.0.len()];
        let mut done = 0;
        while let Some((grid, count)) = load::<L>(&self.0[done..]) {
            grid.list_moves(&mut lists[done..done + count]);
            done += count;
        }
        lists
    }
}

struct Play<'a>(&'a mut [Packed], &'a [Pos]);

impl Job for Play<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut done = 0;
        while let Some((grid, count)) = load::<L>(&self.0[done..]) {
            let mut found = Found::none();
            let lanes = done..done + count;
            let mut codes = [0; MAX_LANES];
            for (code, chosen) in codes.iter_mut().zip(&self.1[lanes.clone()]) {
                *code = encode(*chosen).into();
            }
            grid.group_at(L::load(&codes), L::splat(!0), &mut found);
            let mut after = Grid::empty(grid.side());
            grid.play(&found.cells, &mut after);
            let mut boards: Vec<_> =
                self.0[lanes].iter_mut().map(|board| board.0.columns_mut()).collect();
            after.scatter(&mut boards);
            done += count;
        }
    }
}
