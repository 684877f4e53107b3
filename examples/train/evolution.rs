//! Stage 2: tuning the direct weights for the score of the solver's own beam.
//!
//! A wide beam gains from bolder positions than the narrow one of stage 1 could use, and no target
//! says how much. So weights are nudged both ways at random, and move toward the side that scored more.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use rayon::prelude::*;
use shark_school::solver::training::{FEATURES, Network, Sample, beam_score, explore};

use crate::boards::any_board;

const PAIRS: usize = 32;
const WIDTH: usize = 16;
/// One weight's nudge shifts the share between typical rivals by this much, within the limit.
const NUDGE: f32 = 0.0004;
const LARGEST_NUDGE: f32 = 0.06;
const RATE: f32 = 3.0;
/// Where the share of the ceiling that is simply hoped for starts.
const OPTIMISM: f32 = 0.3;

/// A step for each feature's weight, and one for the output's bias.
type Steps = [f32; FEATURES + 1];

/// Each feature's mean, and the size of its nudge.
fn scales(network: &Network, random: &mut ChaCha8Rng) -> [(f32, f32); FEATURES] {
    let samples: Vec<Sample> =
        (0..100).flat_map(|_| explore(&any_board(random, 11), network, 16, 0.0).0).collect();
    std::array::from_fn(|n| {
        let mean = samples.iter().map(|sample| f64::from(sample.features[n])).sum::<f64>()
            / samples.len() as f64;
        let mut gaps: Vec<f32> = samples
            .windows(2)
            .map(|rivals| (rivals[0].features[n] - rivals[1].features[n]).abs())
            .collect();
        gaps.sort_by(f32::total_cmp);
        (mean as f32, (NUDGE / gaps[gaps.len() * 2 / 3]).min(LARGEST_NUDGE))
    })
}

fn moved(mut network: Network, scales: &[(f32, f32); FEATURES], steps: &Steps, by: f32) -> Network {
    for ((weight, &(mean, nudge)), step) in network.direct.iter_mut().zip(scales).zip(steps) {
        *weight += by * step * nudge;
        network.output_bias -= by * step * nudge * mean;
    }
    network.output_bias += by * steps[FEATURES] * LARGEST_NUDGE;
    network
}

pub fn evolve(
    mut network: Network,
    generations: usize,
    random: &mut ChaCha8Rng,
    mut report: impl FnMut(usize, &Network),
) -> Network {
    let scales = scales(&network, random);
    network.output_bias += OPTIMISM;
    for generation in 1..=generations {
        let mut trial = |_| {
            (
                any_board(random, 11),
                std::array::from_fn(|_| if random.next_u32() & 1 == 0 { 1.0 } else { -1.0 }),
            )
        };
        let trials: Vec<(_, Steps)> = (0..PAIRS).map(&mut trial).collect();
        let gain = |(board, steps): &(_, Steps)| {
            let score =
                |by| beam_score(board, &moved(network, &scales, steps, by), WIDTH) as f32 + 1.0;
            let (up, down) = rayon::join(|| score(1.0), || score(-1.0));
            2.0 * (up - down) / (up + down)
        };
        let gains: Vec<f32> = trials.par_iter().map(gain).collect();
        let rate = RATE * (1.0 - generation as f32 / generations as f32) / PAIRS as f32;
        for ((_, steps), gain) in trials.iter().zip(gains) {
            network = moved(network, &scales, steps, rate * gain);
        }
        report(generation, &network);
    }
    network
}
