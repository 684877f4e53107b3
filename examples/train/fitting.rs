//! Stage 1: a narrow beam plays with the network as it stands, and the network is fitted to what
//! the beam found.

use std::collections::VecDeque;

use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use shark_school::solver::training::{Network, Sample, explore};

use crate::boards::{any_board, below};
use crate::descent::Descent;

const BOARDS_A_ROUND: usize = 24;
const WIDTH: usize = 16;
const TRUST: f32 = 0.85;
/// Samples are drawn from this many of the latest, so that a batch mixes many boards.
const REMEMBERED: usize = 1 << 20;
const PAIRS_A_BATCH: usize = 256;
/// How often a sample is drawn, on average.
const REUSE: usize = 4;
const RATE: f32 = 0.002;
const CONTRAST: f32 = 20.0;

pub fn fit(
    rounds: usize,
    random: &mut ChaCha8Rng,
    mut report: impl FnMut(usize, &Network),
) -> Network {
    let mut descent = Descent::new(random);
    let mut memory: VecDeque<Sample> = VecDeque::new();
    let mut fresh = 0;
    for round in 1..=rounds {
        let boards: Vec<_> = (0..BOARDS_A_ROUND).map(|_| any_board(random, 6)).collect();
        let network = descent.network();
        let play = || {
            boards
                .par_iter()
                .flat_map_iter(|board| explore(board, &network, WIDTH, TRUST).0)
                .collect()
        };
        let learn = || {
            for _ in 0..fresh * REUSE / (2 * PAIRS_A_BATCH) {
                // Neighbors in memory are nearly always rivals from one depth of one beam.
                let picks = (0..PAIRS_A_BATCH).map(|_| below(random, memory.len() - 1));
                let batch: Vec<_> = picks.map(|index| [memory[index], memory[index + 1]]).collect();
                descent.step(&batch, RATE * (1.0 - round as f32 / rounds as f32), CONTRAST);
            }
        };
        let (samples, ()): (Vec<Sample>, _) = rayon::join(play, learn);
        fresh = samples.len();
        memory.drain(..(memory.len() + fresh).saturating_sub(REMEMBERED));
        memory.extend(samples);
        report(round, &descent.network());
    }
    descent.network()
}
