//! Makes `assets/weights.bin`, the solver's evaluation, from nothing.
//!
//! A narrow beam plays generated boards with the network as it stands, and the network is fitted
//! to what the beam found. The result is the same on every machine and with any number of threads.

mod descent;

use std::collections::VecDeque;
use std::path::PathBuf;

use clap::Parser;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;
use shark_school::puzzle::Recipe;
use shark_school::rules::Board;
use shark_school::solver::training::{Network, Sample, explore};

use descent::Descent;

const BOARDS_A_ROUND: usize = 24;
/// Samples are drawn from this many of the latest, so that a batch mixes many boards.
const REMEMBERED: usize = 1 << 20;
const BATCH: usize = 512;
/// How often a sample is drawn, on average.
const REUSE: usize = 4;
const REPORTS: usize = 10;

#[derive(Parser)]
struct Options {
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 6000)]
    rounds: usize,
    /// Width of the beam that plays
    #[arg(long, default_value_t = 16)]
    width: usize,
    /// Weight of a searched value against the network's estimate
    #[arg(long, default_value_t = 0.8)]
    trust: f32,
    /// Learning rate at the start; it falls to zero
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value = "assets/weights.bin")]
    output: PathBuf,
}

fn below(random: &mut ChaCha8Rng, end: usize) -> usize {
    (random.next_u64() % end as u64) as usize
}

/// A board of any kind that people bring. One in five is taken from the middle of a careless game.
fn any_board(random: &mut ChaCha8Rng) -> Board {
    // Large boards are rare here, as each gives many samples at a high price.
    let largest = [12, 12, 12, 16, 16, 16, 22, 22, 22, 22, 22, 32][below(random, 12)];
    let mut recipe = Recipe::new(6 + below(random, largest - 5));
    recipe.colors = [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 7][below(random, 12)];
    let mut percent = || {
        let most = [12, 16, 16, 30][below(random, 4)];
        below(random, most + 1) as u8
    };
    (recipe.black, recipe.rainbow) = (percent(), percent());
    let mut board = recipe.board(random.next_u64());
    let careless =
        if below(random, 5) == 0 { below(random, recipe.side * recipe.side / 10) } else { 0 };
    for _ in 0..careless {
        let groups = board.groups();
        let chosen = groups.get(below(random, groups.len().max(1)));
        if let Some(round) = chosen.and_then(|group| board.play(group.reference()).ok()) {
            board = round.after().clone();
        }
    }
    board
}

/// The geometric mean of the beam's scores.
fn strength(boards: &[Board], network: &Network) -> f64 {
    let logs: Vec<f64> = boards
        .par_iter()
        .map(|board| f64::from(explore(board, network, 16, 0.0).1 + 1).ln())
        .collect();
    (logs.iter().sum::<f64>() / logs.len() as f64).exp()
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let mut random = ChaCha8Rng::seed_from_u64(21609);
    let held_out: Vec<Board> = (0..400).map(|_| any_board(&mut random)).collect();
    let mut descent = Descent::new(&mut random);
    let mut memory: VecDeque<Sample> = VecDeque::new();
    let mut fresh = 0;
    for round in 1..=options.rounds {
        let boards: Vec<Board> = (0..BOARDS_A_ROUND).map(|_| any_board(&mut random)).collect();
        let network = descent.network();
        let play = |board| explore(board, &network, options.width, options.trust).0;
        let rate = options.rate * (1.0 - round as f32 / options.rounds as f32);
        let (samples, ()) = rayon::join(
            || boards.par_iter().flat_map_iter(play).collect::<Vec<Sample>>(),
            || {
                for _ in 0..fresh * REUSE / BATCH {
                    let batch: Vec<Sample> =
                        (0..BATCH).map(|_| memory[below(&mut random, memory.len())]).collect();
                    descent.step(&batch, rate);
                }
            },
        );
        fresh = samples.len();
        memory.drain(..(memory.len() + fresh).saturating_sub(REMEMBERED));
        memory.extend(samples);
        if round % options.rounds.div_ceil(REPORTS) == 0 {
            eprintln!(
                "round {round}: {:.0} on the held-out boards",
                strength(&held_out, &descent.network())
            );
        }
    }
    let bytes: Vec<u8> =
        descent.network().weights_mut().iter().flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(options.output, bytes)
}
