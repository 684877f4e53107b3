//! A narrow beam plays with the network as it stands, and the network is fitted to what the beam
//! found.

use std::collections::VecDeque;

use bytemuck::Zeroable;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use shark_school::solver::training::{Network, Sample, explore, vectorized};

use crate::boards::{any_board, below};
use crate::descent::Descent;
use crate::whitening::Whitening;

const BOARDS_A_ROUND: usize = 16;
const WIDTH: usize = 16;
const TRUST: f32 = 0.85;
/// Samples are drawn from this many of the latest, so that a batch mixes many boards.
const REMEMBERED: usize = 1 << 19;
const PAIRS_A_BATCH: usize = 128;
/// How often a sample is drawn, on average.
const REUSE: usize = 6;
const RATE: f32 = 0.001;
const CONTRAST: f32 = 20.0;

fn play(network: &Network, boards: usize, random: &mut ChaCha8Rng) -> Vec<Sample> {
    let boards: Vec<_> = (0..boards).map(|_| any_board(random, 6)).collect();
    boards.par_iter().flat_map_iter(|board| explore(board, network, WIDTH, TRUST)).collect()
}

pub fn fit(
    rounds: usize,
    random: &mut ChaCha8Rng,
    mut report: impl FnMut(usize, &Network),
) -> Network {
    let mut network = Network { output_bias: 0.5, ..Network::zeroed() };
    let whitening = Whitening::new(&play(&network, 100, random));
    let mut descent = Descent::new(random);
    let mut memory: VecDeque<Sample> = VecDeque::new();
    for round in 1..=rounds {
        let mut samples = play(&network, BOARDS_A_ROUND, random);
        vectorized(
            #[inline(always)]
            || {
                for sample in &mut samples {
                    sample.features = whitening.apply(&sample.features);
                }
            },
        );
        // While the network changes quickly, old samples would hold it back.
        let remembered = REMEMBERED.min((round + 8) * REMEMBERED / 100);
        memory.drain(..(memory.len() + samples.len()).saturating_sub(remembered).min(memory.len()));
        memory.extend(&samples);
        let rate = RATE * (1.0 - (round - 1) as f32 / rounds as f32);
        for _ in 0..samples.len() * REUSE / (2 * PAIRS_A_BATCH) {
            // Neighbors in memory are nearly always rivals from one depth of one beam.
            let picks = (0..PAIRS_A_BATCH).map(|_| below(random, memory.len() - 1));
            let batch: Vec<_> = picks.map(|index| [memory[index], memory[index + 1]]).collect();
            vectorized(
                #[inline(always)]
                || descent.step(&batch, rate, CONTRAST),
            );
        }
        network = whitening.fold_into(descent.weights);
        report(round, &network);
    }
    network
}
