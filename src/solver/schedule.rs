//! How a solve shares its budget between beams and the proof.

use super::beam::{Outcome, Pace, Pass, Profile};
use super::exact::Proof;
use super::follow;
use super::network::Network;
use super::search::Search;
use crate::engine::{Packed, Position};
use crate::random::Random;
use crate::rules::{Board, Pos};

/// Up to this many blocks a proof is worth most of the budget, as beams soon find nothing new.
const PROVABLE_BLOCKS: usize = 60;
const WARM_UP_WIDTHS: [usize; 6] = [1, 16, 128, 1024, 8192, 65_536];
/// Shares of the budget: the most for one pass of the warm-up, where the wide pass ends, and what
/// each later pass gets.
const WARM_UP_SHARE: f64 = 0.06;
const MAIN_SHARE: f64 = 0.8;
const AGAIN_SHARE: f64 = 0.05;
/// How much estimates are shaken: enough for a seed to matter, and for later passes to differ.
const FIRST_NOISE: f32 = 0.0002;
const LATER_NOISE: f32 = 0.003;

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
        let profile = self.warm_up();
        if self.blocks > PROVABLE_BLOCKS {
            self.search_widely(&profile);
        }
        self.proof.advance(self.search, 1.0);
    }

    /// Ever wider passes, each followed by some proving. They give early answers, and tell what a
    /// layer costs.
    fn warm_up(&mut self) -> Profile {
        let (search, meter) = (self.search, &self.search.meter);
        let mut profile = Profile::default();
        for width in WARM_UP_WIDTHS.into_iter().take_while(|_| !search.is_done()) {
            let (spent, work) = (meter.spent(), meter.work());
            let outcome = self.pass(&[], Pace::Fixed(width), FIRST_NOISE);
            let cost = meter.spent() - spent;
            profile = outcome.profile;
            profile.price = cost / (meter.work() - work).max(1) as f64;
            let effort = if self.blocks <= PROVABLE_BLOCKS { 3.0 * cost } else { cost / 8.0 };
            self.proof.advance(
                search,
                if outcome.exhaustive { 1.0 } else { (meter.spent() + effort).min(1.0) },
            );
            // On the clock, a pass that fills a vector's lanes costs little more than a pass of one.
            let growth = if width == 1 && !meter.is_repeatable() { 2.0 } else { 8.0 };
            if cost * growth > if self.blocks <= PROVABLE_BLOCKS { 0.25 } else { WARM_UP_SHARE } {
                break;
            }
        }
        profile
    }

    /// One wide pass, then short ones from later positions of the best line.
    fn search_widely(&mut self, profile: &Profile) {
        let (search, meter) = (self.search, &self.search.meter);
        // From this round on, the best line's ending has been searched in full.
        let mut settled =
            if self.timed_pass(0, profile, MAIN_SHARE, FIRST_NOISE) { 0 } else { usize::MAX };
        while settled > 0 && !search.is_done() {
            let (score, rounds) = (search.score(), search.best().moves.len());
            // Where memory cut the wide pass short, the time it left goes to more from the start.
            let (from, until) = match meter.spent() {
                spent if spent < MAIN_SHARE / 2.0 => (0, MAIN_SHARE),
                spent => (
                    (rounds.min(settled) as f32 * (0.35 + 0.45 * self.random.unit())) as usize,
                    spent + AGAIN_SHARE,
                ),
            };
            if self.timed_pass(from, profile, until.min(0.995), LATER_NOISE) {
                settled = from;
            } else if search.score() > score {
                settled = usize::MAX;
            }
        }
    }

    /// Searches again after the first `from` moves of the best line, and tells if nothing was left out.
    fn timed_pass(&mut self, from: usize, profile: &Profile, until: f64, noise: f32) -> bool {
        if self.search.is_done() {
            return false;
        }
        let moves = &self.search.best().moves[..from];
        let blocks =
            follow(self.board, moves).0.cells().filter(|(_, cell)| cell.is_loose()).count();
        self.pass(moves, Pace::timed(profile, blocks, until, &self.search.meter), noise).exhaustive
    }

    fn pass(&mut self, moves: &[Pos], pace: Pace, noise: f32) -> Outcome {
        let (board, start) = follow(self.board, moves);
        let noise = (noise, self.random.bits());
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
}
