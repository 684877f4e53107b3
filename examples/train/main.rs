//! Makes `assets/weights.bin`, the solver's evaluation, from nothing but generated boards.
//!
//! The result is the same on every machine and with any number of threads.

mod boards;
mod descent;
mod evolution;
mod fitting;

use std::path::PathBuf;

use clap::Parser;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use rayon::prelude::*;
use shark_school::solver::training::{Network, beam_score};

#[derive(Parser)]
struct Options {
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 1200)]
    rounds: usize,
    /// Generations of tuning for the beam's score
    #[arg(long, default_value_t = 400)]
    generations: usize,
    /// Where to write the weights
    #[arg(long, default_value = "assets/weights.bin")]
    output: PathBuf,
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let [mut held_out, mut for_fitting, mut for_tuning] = [1, 2, 3].map(ChaCha8Rng::seed_from_u64);
    let held_out: Vec<_> = (0..300).map(|_| boards::any_board(&mut held_out, 11)).collect();
    let report = |stage: &str, step: usize, steps: usize, network: &Network| {
        if step.is_multiple_of(steps.div_ceil(3)) {
            let logs: Vec<f64> = held_out
                .par_iter()
                .map(|board| f64::from(beam_score(board, network, 16) + 1).ln())
                .collect();
            let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
            eprintln!("{stage} {step} of {steps}: geometric mean {mean:.0} on the held-out boards");
        }
    };
    let tell = |round, network: &Network| report("round", round, options.rounds, network);
    let fitted = fitting::fit(options.rounds, &mut for_fitting, tell);
    let tell = |generation, network: &Network| {
        report("generation", generation, options.generations, network)
    };
    let mut network = evolution::evolve(fitted, options.generations, &mut for_tuning, tell);
    let bytes: Vec<u8> =
        network.weights_mut().iter().flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(options.output, bytes)
}
