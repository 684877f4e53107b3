//! What each network learns from.

use rand_chacha::ChaCha8Rng;
use shark_school::puzzle::{Aim, Objective};
use shark_school::rules::{Board, Color};
use shark_school::solver::is_hopeless;
use shark_school::solver::training::{
    CLEARING_FEATURES, FEATURES, GATHERING_FEATURES, Network, Sample, explore, explore_clearing,
    explore_gathering,
};

use crate::boards::{any_board, usual_board};
use crate::descent::Loss;
use crate::fitting::Course;

/// What a move costs a network that looks for short wins, where the last block of a basin costs 1.
const MOVE_COST: f32 = 0.1;
/// The boards are random, so any color will do.
const COLOR: Color = Color::ALL[0];

pub const SCORE: Course<FEATURES> = Course {
    rounds: 900,
    board: |random| any_board(random, 6),
    explore: |board, network, _| explore(board, network, 16, 0.85),
    reuse: 6,
    rate: 0.001,
    loss: Loss { cap: 0.1, contrast: 20.0, contrast_cap: 0.02 },
    rivalry: 10.0,
};

pub const CLEAR_SURELY: Course<CLEARING_FEATURES> = for_objective(
    |random| hopeful_board(random, Objective::Clear),
    |board, network, seed| explore_clearing(board, None, network, 0.0, seed),
);

pub const CLEAR_QUICKLY: Course<CLEARING_FEATURES> = for_objective(
    |random| hopeful_board(random, Objective::Clear),
    |board, network, seed| explore_clearing(board, None, network, MOVE_COST, seed),
);

pub const CLEAR_COLOR: Course<CLEARING_FEATURES> = for_objective(
    |random| hopeful_board(random, Objective::ClearColor(COLOR)),
    |board, network, seed| explore_clearing(board, Some(COLOR), network, MOVE_COST, seed),
);

pub const GROUP: Course<GATHERING_FEATURES> = for_objective(usual_board, |board, network, seed| {
    // The group takes from 35 to 95 percent of the blocks that could be in it.
    explore_gathering(board, (35 + seed % 61) as f32 / 100.0, network, seed)
});

const fn for_objective<const INPUTS: usize>(
    board: fn(&mut ChaCha8Rng) -> Board,
    explore: fn(&Board, &Network<INPUTS>, u64) -> Vec<Sample<INPUTS>>,
) -> Course<INPUTS> {
    let loss = Loss { cap: 2.0, contrast: 10.0, contrast_cap: 0.5 };
    Course { rounds: 1500, board, explore, reuse: 2, rate: 0.002, loss, rivalry: 1.0 }
}

fn hopeful_board(random: &mut ChaCha8Rng, objective: Objective) -> Board {
    loop {
        let board = usual_board(random);
        if !is_hopeless(&board, Aim::new(Some(objective), 0)) {
            return board;
        }
    }
}
