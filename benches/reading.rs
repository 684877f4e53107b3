//! Time and memory of the reader. Ten times the input should cost ten times as much.

use divan::Bencher;
use shark_school::format::{MAX_BOARDS, read, to_code, to_judge, to_pack};
use shark_school::puzzle::{Pack, Puzzle, Recipe};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::Divan::default().sample_count(3).config_with_args().main();
}

fn measure(bencher: Bencher, text: &str) {
    bencher.bench(|| read(text.as_bytes()));
}

fn boards(count: u64) -> String {
    (0..count).map(|seed| to_judge(&Recipe::new(20).board(seed))).collect()
}

#[divan::bench(args = [2000, 20_000])]
fn plain_boards(bencher: Bencher, count: u64) {
    measure(bencher, &boards(count));
}

#[divan::bench(args = [2000, 20_000])]
fn boards_in_comments(bencher: Bencher, count: u64) {
    measure(bencher, &boards(count).replace('\n', "\n// "));
}

#[divan::bench(args = [1, 10])]
fn megabytes_of_brackets(bencher: Bencher, megabytes: usize) {
    measure(bencher, &"[[1]],[[[[".repeat(megabytes * 100_000));
}

#[divan::bench(args = [1, 10])]
fn megabytes_on_one_line(bencher: Bencher, megabytes: usize) {
    measure(bencher, &"1 2 3 -1 0".repeat(megabytes * 100_000));
}

#[divan::bench(args = [1, 10])]
fn megabytes_of_short_rows(bencher: Bencher, megabytes: usize) {
    measure(bencher, &"1 2 3 4 5\n".repeat(megabytes * 100_000));
}

fn puzzles(count: u64) -> Vec<Puzzle> {
    (0..count).map(|seed| Puzzle::new(Recipe::new(20).board(seed))).collect()
}

#[divan::bench(args = [500, 5000])]
fn pack(bencher: Bencher, count: u64) {
    measure(bencher, &to_pack(&Pack::new(puzzles(count))).expect("it is within the limits"));
}

#[divan::bench(args = [2000, 20_000])]
fn codes(bencher: Bencher, count: u64) {
    measure(bencher, &puzzles(count).iter().map(to_code).collect::<Vec<_>>().join("\n"));
}

#[divan::bench(args = [MAX_BOARDS / 10, MAX_BOARDS])]
fn smallest_boards(bencher: Bencher, count: usize) {
    measure(bencher, &"1 1\n1\n".repeat(count));
}
