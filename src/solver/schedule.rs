//! How a solve shares its budget between beams and the proof.

use super::beam::{Outcome, Pace, Pass, Profile};
use super::exact::Proof;
use super::network::Network;
use super::search::{Line, Search};
use crate::engine::{Packed, Position};
use crate::random::Random;
use crate::rules::{Board, Pos};

/// Up to this many blocks a proof is worth most of the budget, as beams soon find nothing new.
const PROVABLE_BLOCKS: usize = 60;

pub(super) struct Schedule<'a, 'b, P: Position> {
    search: &'a Search<'b>,
    board: &'a Board,
    blocks: usize,
    proof: Proof<P>,
    random: Random,
    beam_memory: usize,
}

impl<'a, 'b, P: Position> Schedule<'a, 'b, P> {
    pub fn run(search: &'a Search<'b>, board: &'a Board, position: P, memory: usize, seed: u64) {
        let blocks = board.cells().filter(|(_, cell)| cell.is_loose()).count();
        let proof_memory = if blocks <= PROVABLE_BLOCKS { memory / 4 * 3 } else { memory / 16 };
        let proof = Proof::new(board, position, proof_memory);
        let random = Random::new(seed, 0);
        let mut schedule =
            Self { search, board, blocks, proof, random, beam_memory: memory - proof_memory };
        schedule.spend();
        schedule.proof.discard(search);
    }

    fn spend(&mut self) {
        let (search, meter) = (self.search, &self.search.meter);
        let provable = self.blocks <= PROVABLE_BLOCKS;
        // Ever wider passes give early answers, and tell what a layer costs.
        let mut width = 1;
        let mut profile = Profile::default();
        while !search.is_done() {
            let (spent, work) = (meter.spent(), meter.work());
            let outcome = self.pass(&[], Pace::Fixed(width), 0.0);
            let cost = meter.spent() - spent;
            profile = outcome.profile;
            profile.price = cost / (meter.work() - work).max(1) as f64;
            let effort = if outcome.exhaustive {
                1.0
            } else if provable {
                3.0 * cost
            } else {
                cost / 8.0
            };
            self.proof.advance(search, (meter.spent() + effort).min(1.0));
            // A pass of up to a vector's lanes costs what a pass of one does.
            let growth = if width == 1 && !meter.is_repeatable() { 2.0 } else { 8.0 };
            width = if width == 1 { 16 } else { width * 8 };
            if cost * growth > 0.06 || width > 1 << 20 {
                break;
            }
        }
        if provable {
            return self.proof.advance(search, 1.0);
        }
        let mut exhaustive = self.timed_pass(0, &profile, *super::MAIN, 0.0);
        while !search.is_done() && !exhaustive {
            let rounds = search.best().moves.len();
            let from =
                rounds as f32 * (*super::FROM as f32 + *super::SPAN as f32 * self.random.unit());
            let until = (meter.spent() + *super::AGAIN).min(0.995);
            exhaustive =
                self.timed_pass(from as usize, &profile, until, *super::NOISE as f32) && from < 1.0;
        }
        self.proof.advance(search, 1.0);
    }

    /// Searches again after the first `from` moves of the best line, and tells if nothing was left out.
    fn timed_pass(&mut self, from: usize, profile: &Profile, until: f64, noise: f32) -> bool {
        if self.search.is_done() {
            return false;
        }
        let moves = &self.search.best().moves[..from];
        let blocks = self.replay(moves).0.cells().filter(|(_, cell)| cell.is_loose()).count();
        self.pass(moves, Pace::timed(profile, blocks, until, &self.search.meter), noise).exhaustive
    }

    fn pass(&mut self, moves: &[Pos], pace: Pace, noise: f32) -> Outcome {
        let (board, start) = self.replay(moves);
        let noise = (noise + *super::NOISE0 as f32, self.random.bits());
        Pass {
            network: Network::shipped(),
            root: &Packed::from(&board),
            start: &start,
            pace,
            noise,
            memory: self.beam_memory,
        }
        .run(self.search)
    }

    fn replay(&self, moves: &[Pos]) -> (Board, Line) {
        super::follow(self.board, moves)
    }
}
