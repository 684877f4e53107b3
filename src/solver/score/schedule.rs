//! How a solve shares its budget between beams and the proof.

use super::guide::ScoreGuide;
use super::shared::{ScoredLine, SharedSearch};
use super::widths::{LayerCosts, Widths};
use crate::engine::Packed;
use crate::random::Random;
use crate::rules::{Board, Pos};
use crate::solver::beam::{Breadth, Pass, PassResult};
use crate::solver::children::{Evaluator, OPTIMISM};
use crate::solver::network::SCORE;
use crate::solver::proof::score::{ProofBoard, ScoreProof};
use crate::solver::rooms::Rooms;
use crate::solver::{Solver, follow};

/// Up to this many blocks a proof is worth most of the budget, as beams soon find nothing new.
const EASY_BLOCKS: usize = 60;
/// Up to this many blocks the proof also gets most of it, if the warm-up could afford a pass of
/// `AMPLE_WIDTH`.
const PROVABLE_BLOCKS: usize = 76;
const AMPLE_WIDTH: usize = 4096;
/// With more blocks than this, the proof gets only what the beams cannot use.
const SMALL_BLOCKS: usize = 100;
/// On a small board, a wide beam comes nearer to the ceiling than [`OPTIMISM`] allows for.
const SMALL_BOARD_OPTIMISM: f32 = 0.5;
const WARM_UP_WIDTHS: [usize; 6] = [1, 8, 64, 512, 4096, 32_768];
/// The largest share of the budget for one pass of the warm-up.
const WARM_UP_SHARE: f64 = 0.06;
/// The same limit on a board with at most `PROVABLE_BLOCKS`.
const PROVABLE_SHARE: f64 = 0.15;
/// The wide pass ends when this share of the budget is spent.
const MAIN_SHARE: f64 = 0.8;
/// The same where no other pass follows. A pass that is cut off finds nothing.
const SINGLE_PASS_SHARE: f64 = 0.95;
/// The share for each pass after the wide one.
const LATER_PASS_SHARE: f64 = 0.05;
/// The random error in estimates. The first is enough for the seed to matter, and the second is
/// enough for later passes to find other lines.
const FIRST_NOISE: f32 = 0.0002;
const LATER_NOISE: f32 = 0.003;

pub(in crate::solver) struct Schedule<'a, 'b, A: ProofBoard> {
    search: &'a SharedSearch<'b>,
    board: &'a Board,
    blocks: usize,
    proof: ScoreProof<'a, A>,
    random: Random,
    beam_memory: usize,
    /// Whether nearly the whole budget goes to one wide pass.
    is_single_pass: bool,
}

fn count_blocks(board: &Board) -> usize {
    board.cells().filter(|(_, cell)| cell.is_loose()).count()
}

impl<'a, 'b, A: ProofBoard> Schedule<'a, 'b, A> {
    pub fn run(search: &'a SharedSearch<'b>, board: &'a Board, position: A, solver: &Solver) {
        let (blocks, memory) = (count_blocks(board), solver.search_memory());
        let proof_memory = if blocks <= PROVABLE_BLOCKS { memory / 4 * 3 } else { memory / 16 };
        let proof = ScoreProof::new(board, position, proof_memory);
        let random = Random::new(solver.seed, 0);
        let is_single_pass = solver.is_one_of_many && blocks > SMALL_BLOCKS;
        let mut schedule = Self {
            search,
            board,
            blocks,
            proof,
            random,
            beam_memory: memory - proof_memory,
            is_single_pass,
        };
        if let Some(layer_costs) = schedule.warm_up() {
            if is_single_pass {
                schedule.timed_pass(0, &layer_costs, SINGLE_PASS_SHARE, LATER_NOISE);
                return;
            }
            schedule.search_widely(&layer_costs);
        }
        schedule.proof.advance(search, 1.0);
        schedule.proof.discard(search);
    }

    /// Runs ever wider passes, each followed by some proving, to give early answers. Returns what
    /// the layers cost, or `None` if the rest of the budget is better spent on the proof.
    fn warm_up(&mut self) -> Option<LayerCosts> {
        let (search, meter) = (self.search, &self.search.meter);
        let (is_easy, is_provable) = (self.blocks <= EASY_BLOCKS, self.blocks <= PROVABLE_BLOCKS);
        let most_for_a_pass = if is_provable {
            PROVABLE_SHARE
        } else if self.is_single_pass {
            WARM_UP_SHARE / 3.0
        } else {
            WARM_UP_SHARE
        };
        let mut layer_costs = LayerCosts::default();
        for width in WARM_UP_WIDTHS.into_iter().take_while(|_| !search.is_done()) {
            let (spent, work) = (meter.spent(), meter.work());
            let outcome = self.pass(&[], Widths::Fixed(Breadth::of(width)), FIRST_NOISE);
            let cost = meter.spent() - spent;
            let price = cost / (meter.work() - work).max(1) as f64;
            layer_costs = LayerCosts { costs: outcome.layer_costs, price };
            let is_last = cost * 8.0 > most_for_a_pass;
            if outcome.exhaustive || is_last && is_provable && width >= AMPLE_WIDTH {
                return None;
            }
            if self.blocks <= SMALL_BLOCKS {
                let effort = if is_easy { 2.0 * cost } else { cost / 8.0 };
                self.proof.advance(search, (meter.spent() + effort).min(1.0));
            }
            if is_last {
                return if is_easy { None } else { Some(layer_costs) };
            }
        }
        if is_provable { None } else { Some(layer_costs) }
    }

    /// Runs one wide pass, and then short ones from later positions of the best line.
    fn search_widely(&mut self, layer_costs: &LayerCosts) {
        let (search, meter) = (self.search, &self.search.meter);
        // From this round on, the best line's ending has been searched in full.
        let mut settled =
            if self.timed_pass(0, layer_costs, MAIN_SHARE, FIRST_NOISE) { 0 } else { usize::MAX };
        while settled > 0 && !search.is_done() {
            let (score, rounds) = (search.score(), search.best().moves.len());
            // If a lack of memory ended the wide pass early, the time it left goes to another pass
            // from the start.
            let (from, until) = match meter.spent() {
                spent if spent < MAIN_SHARE / 2.0 => (0, MAIN_SHARE),
                spent => (
                    (rounds.min(settled) as f32 * (0.35 + 0.45 * self.random.unit())) as usize,
                    spent + LATER_PASS_SHARE,
                ),
            };
            if self.timed_pass(from, layer_costs, until.min(0.995), LATER_NOISE) {
                settled = from;
            } else if search.score() > score {
                settled = usize::MAX;
            }
        }
    }

    /// Searches again after the first `from` moves of the best line. Returns whether the pass left
    /// nothing out.
    fn timed_pass(
        &mut self,
        from: usize,
        layer_costs: &LayerCosts,
        until: f64,
        noise: f32,
    ) -> bool {
        if self.search.is_done() {
            return false;
        }
        let moves = &self.search.best().moves[..from];
        let blocks = count_blocks(&follow(self.board, moves).0);
        self.pass(moves, Widths::timed(layer_costs, blocks, until, &self.search.meter), noise)
            .exhaustive
    }

    fn pass(&mut self, moves: &[Pos], widths: Widths, noise: f32) -> PassResult {
        let (board, start) = follow(self.board, moves);
        let optimism = if self.blocks <= SMALL_BLOCKS { SMALL_BOARD_OPTIMISM } else { OPTIMISM };
        let evaluator = Evaluator { network: &SCORE, rooms: &Rooms::of(&board), optimism };
        let guide = ScoreGuide { evaluator, widths: &widths, noise: (noise, self.random.bits()) };
        let mut outcome = Pass {
            guide,
            root: &Packed::from(&board),
            standing: start.score,
            to_beat: self.search.score(),
            memory: self.beam_memory,
            meter: &self.search.meter,
            workers: self.search.workers,
        }
        .run();
        if let Some((score, rest)) = outcome.best.take() {
            self.search.offer(ScoredLine { moves: [start.moves, rest].concat(), score });
        }
        outcome
    }
}
