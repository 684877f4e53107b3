//! Makes `assets/weights.bin`, the solver's evaluation, from nothing but generated boards.
//!
//! The result is the same on every machine and with any number of threads.

mod boards;
mod descent;
mod fitting;
mod whitening;

use std::path::PathBuf;

use clap::Parser;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use rayon::prelude::*;
use shark_school::solver::training::{Network, beam_score};

#[derive(Parser)]
struct Options {
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 900)]
    rounds: usize,
    /// Where to write the weights
    #[arg(long, default_value = "assets/weights.bin")]
    output: PathBuf,
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let [mut held_out, mut for_fitting] = [1, 2].map(ChaCha8Rng::seed_from_u64);
    let held_out: Vec<_> = (0..300).map(|_| boards::any_board(&mut held_out, 11)).collect();
    let report = |round: usize, network: &Network| {
        if round.is_multiple_of(options.rounds.div_ceil(3)) {
            let logs: Vec<f64> = held_out
                .par_iter()
                .map(|board| f64::from(beam_score(board, network, 16) + 1).ln())
                .collect();
            let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
            eprintln!("round {round}: geometric mean {mean:.0} on the held-out boards");
        }
    };
    let mut network = fitting::fit(options.rounds, &mut for_fitting, report);
    let bytes: Vec<u8> =
        network.weights_mut().iter().flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(options.output, bytes)
}
