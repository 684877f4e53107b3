//! Each kernel beside the rules. A time is for a batch of `BOARDS` boards.

use divan::Bencher;
use shark_school::engine::{Kernel, Packed};
use shark_school::puzzle::Recipe;
use shark_school::rules::{Board, Pos};

const BOARDS: u64 = 64;

fn main() {
    divan::main();
}

/// `None` stands for the rules.
#[derive(Clone, Copy)]
struct Runner(Option<Kernel>);

impl std::fmt::Display for Runner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0.map_or("rules", Kernel::name))
    }
}

fn runners() -> impl Iterator<Item = Runner> {
    Kernel::available().into_iter().map(Some).chain([None]).map(Runner)
}

fn boards(side: usize) -> (Vec<Board>, Vec<Packed>) {
    let mut recipe = Recipe::new(side);
    recipe.colors = 5;
    (0..BOARDS)
        .map(|seed| recipe.board(seed))
        .map(|board| (board.clone(), Packed::from(&board)))
        .unzip()
}

#[divan::bench(consts = [8, 20, 32], args = runners(), max_time = 1)]
fn classic<const SIDE: usize>(bencher: Bencher, Runner(kernel): Runner) {
    let (boards, packed) = boards(SIDE);
    bencher.bench(|| match kernel {
        Some(kernel) => kernel.classic_scores(&packed),
        None => boards
            .iter()
            .map(|board| board.classic_rounds().map(|round| round.points()).sum())
            .collect(),
    });
}

#[divan::bench(consts = [8, 20, 32], args = runners())]
fn groups<const SIDE: usize>(bencher: Bencher, Runner(kernel): Runner) {
    let (boards, packed) = boards(SIDE);
    bencher.bench(|| match kernel {
        Some(kernel) => kernel.moves(&packed).iter().map(Vec::len).sum::<usize>(),
        None => boards.iter().map(|board| board.groups().len()).sum(),
    });
}

#[divan::bench(consts = [8, 20, 32], args = runners())]
fn round<const SIDE: usize>(bencher: Bencher, Runner(kernel): Runner) {
    let (boards, packed) = boards(SIDE);
    let moves: Vec<Pos> = boards.iter().map(|board| board.groups()[0].reference()).collect();
    bencher.with_inputs(|| packed.clone()).bench_refs(|packed| match kernel {
        Some(kernel) => kernel.play(packed, &moves),
        None => boards
            .iter()
            .zip(&moves)
            .for_each(|(board, &pos)| drop(divan::black_box(board.play(pos)))),
    });
}
