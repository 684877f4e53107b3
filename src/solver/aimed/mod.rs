//! The search under an objective or a move limit.
//!
//! [`search`] takes turns between the proof and an [`AimedBeam`], whose widths [`passes`] chooses.
//! [`guide`] tells the beam which lines win, and [`rating`] how far a board is from winning. The
//! networks behind the ratings take their inputs from [`clearing`] and [`gathering`].

mod basins;
mod clearing;
mod gathering;
mod guide;
mod passes;
mod rating;
pub(super) mod search;

use std::cell::OnceCell;

pub(super) use self::basins::Basins;
pub use self::clearing::CLEARING_FEATURES;
pub use self::gathering::GATHERING_FEATURES;
use self::guide::AimGuide;
pub(super) use self::rating::Yardstick;
#[cfg(feature = "train")]
pub(super) use self::rating::{GATHERING_MOVE_COST, Rater, miss_cost};
use super::beam::Pass;
use super::network::{CLEAR_QUICKLY, CLEAR_SURELY, COLOR, GROUP};
use super::rooms::Rooms;
use super::{Meter, Workers};
use crate::engine::Packed;
use crate::puzzle::Objective;
use crate::rules::{Board, Color, Pos};

/// Points and clearing the board each have a rating of either temper. The other aims have one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Temper {
    /// It looks for the quickest gain.
    Hasty,
    /// It keeps blocks for later. It wins more often, but takes more moves.
    Patient,
}

/// Runs passes on one board.
pub(crate) struct AimedBeam<'a> {
    board: &'a Board,
    objective: Option<Objective>,
    basins: OnceCell<Basins>,
    /// The rooms, and what [`Rooms::richest`] says of them.
    rooms: OnceCell<(Rooms, (usize, Color, usize))>,
    memory: usize,
    meter: &'a Meter,
    workers: Workers,
}

impl<'a> AimedBeam<'a> {
    pub fn new(
        board: &'a Board,
        objective: Option<Objective>,
        memory: usize,
        meter: &'a Meter,
        workers: Workers,
    ) -> Self {
        let (basins, rooms) = (OnceCell::new(), OnceCell::new());
        Self { board, objective, basins, rooms, memory, meter, workers }
    }

    /// The best line of at most `limit` moves that a pass finds, which may stop before the end of
    /// the game. The second result tells whether the pass left nothing out.
    pub fn pass(&self, temper: Temper, width: usize, limit: usize, seed: u64) -> (Vec<Pos>, bool) {
        let (objective, rating) = (self.objective, self.rating(temper));
        let start = objective.map_or(0, |it| it.shortfall(self.board, 0).min(1 << 20) as u32);
        // Listing every group of a board takes far longer than running a network.
        let price = if objective.is_none() { 1 + self.board.side().pow(2) as u64 / 100 } else { 1 };
        // No game is longer than this, so even with no limit a lost position needs more moves.
        let limit = limit.min(self.board.side().pow(2));
        let outcome = Pass {
            guide: AimGuide { objective, rating, start, limit, width, seed, price },
            root: &Packed::from(self.board),
            standing: start,
            to_beat: 0,
            memory: self.memory,
            meter: self.meter,
            workers: self.workers,
        }
        .run();
        (outcome.best.map_or_else(Vec::new, |(_, moves)| moves), outcome.exhaustive)
    }

    fn rating(&self, temper: Temper) -> Yardstick<'_> {
        let clearing = |network, color| {
            let basins = self.basins.get_or_init(|| Basins::of(self.board));
            Yardstick::Clearing { network, basins, color, is_patient: temper == Temper::Patient }
        };
        match (self.objective, temper) {
            (None, _) => Yardstick::Points { is_patient: temper == Temper::Patient },
            (Some(Objective::Clear), Temper::Hasty) => clearing(&CLEAR_QUICKLY, None),
            (Some(Objective::Clear), Temper::Patient) => clearing(&CLEAR_SURELY, None),
            (Some(Objective::ClearColor(color)), _) => clearing(&COLOR, Some(color)),
            (Some(Objective::Group(size)), _) => {
                let &(ref rooms, (room, color, blocks)) = self.rooms.get_or_init(|| {
                    let rooms = Rooms::of(self.board);
                    let richest = rooms.richest(self.board);
                    (rooms, richest)
                });
                // Where the blocks are too few, the nearest miss takes them all.
                let size = size.min(blocks).max(1) as u32;
                Yardstick::Gathering { network: &GROUP, rooms, room, color, size }
            }
        }
    }
}
