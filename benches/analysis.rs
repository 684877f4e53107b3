//! How soon Analysis has its lines, how good they are, and how far luck moves a total.
//!
//! Name some of the parts `first`, `settled`, `open`, `luck` and `memory` to run only those.

use std::time::{Duration, Instant};

use shark_school::puzzle::{Aim, Objective, Recipe};
use shark_school::rules::{Board, Color};
use shark_school::solver::{Book, Budget, Query, Solver};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn boards(side: usize, count: u64) -> impl Iterator<Item = Board> {
    let mut recipe = Recipe::new(side);
    recipe.colors = if side <= 10 { 4 } else { 5 };
    (0..count).map(move |seed| recipe.board(7000 + seed))
}

fn solver(time: Duration) -> Solver {
    let mut solver = Solver::new(Budget::Time(time));
    solver.threads = 2;
    solver
}

fn three_lines() -> Query {
    Query { lines: 3, ..Query::default() }
}

fn median_and_longest(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    format!("median {:.0?}, longest {:.0?}", times[times.len() / 2], times[times.len() - 1])
}

fn first() {
    for side in [20, 32] {
        let time = |board: Board| {
            let (solver, start) = (solver(Duration::MAX), Instant::now());
            let mut seen = Book::new(board.clone(), Aim::default());
            Book::new(board, Aim::default()).think(&three_lines(), &solver, |found| {
                seen.add(found.clone());
                if seen.lines_after(&[]).len() >= 3 {
                    solver.cancel.cancel();
                }
            });
            start.elapsed()
        };
        println!(
            "three lines at side {side}: {}",
            median_and_longest(boards(side, 21).map(time).collect())
        );
    }
}

fn settled() {
    let objectives = [
        None,
        Some(Objective::Clear),
        Some(Objective::ClearColor(Color::ALL[0])),
        Some(Objective::Group(9)),
    ];
    for objective in objectives {
        let time = |board: Board| {
            let (query, start) = (Query { every_move: true, ..three_lines() }, Instant::now());
            Book::new(board, Aim::new(objective, 0)).think(&query, &solver(Duration::MAX), |_| {});
            start.elapsed()
        };
        println!(
            "every move at side 6, {objective:?}: {}",
            median_and_longest(boards(6, 21).map(time).collect())
        );
    }
}

/// Thinks with no end in sight, and is stopped after `time`.
fn think_until_stopped(board: Board, solver: &Solver, time: Duration) -> u32 {
    let mut book = Book::new(board, Aim::default());
    let cancel = solver.cancel.clone();
    std::thread::spawn(move || {
        std::thread::sleep(time);
        cancel.cancel();
    });
    book.think(&three_lines(), solver, |_| {});
    book.best_after(&[]).map_or(0, |line| line.score)
}

fn open() {
    for side in [12, 20, 32] {
        let mut logarithms = Vec::new();
        // Each board is stopped at another time, from 1 to 4 s, so that no schedule is favored.
        for (board, step) in boards(side, 16).zip(0..) {
            let time = Duration::from_secs_f64(4f64.powf(f64::from(step) / 15.0));
            let timed = solver(time).solve(&board).score;
            let open = think_until_stopped(board, &solver(Duration::MAX), time);
            logarithms.push((f64::from(open) / f64::from(timed)).ln());
        }
        let ratio = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
        println!("open-ended against timed at side {side}: {ratio:.3}");
    }
}

/// Reviews Best's own games, in which hardly any move is a real mistake, and Classic's.
fn luck() {
    for side in [12, 20, 32] {
        let (mut blamed, mut moves) = ([0; 2], [0; 2]);
        for board in boards(side, 4) {
            let lines = [
                solver(Duration::from_secs(3)).solve(&board),
                shark_school::solver::classic(&board),
            ];
            for (which, line) in lines.into_iter().enumerate() {
                let (mut book, solver) =
                    (Book::new(board.clone(), Aim::default()), solver(Duration::MAX));
                let (mut seen, played) = (book.clone(), line.moves.clone());
                book.think(&Query { played, ..three_lines() }, &solver, |found| {
                    seen.add(found.clone());
                    if seen.is_reviewed(&[]) {
                        solver.cancel.cancel();
                    }
                });
                let mut banked = 0;
                for (round, count) in
                    Aim::default().replay(board.clone(), &line.moves).rounds().iter().zip(1..)
                {
                    blamed[which] += usize::from(book.cost(&line.moves[..count], banked).is_some());
                    moves[which] += 1;
                    banked += round.points();
                }
            }
        }
        println!(
            "mistakes at side {side}: {} of Best's {} moves, {} of Classic's {}",
            blamed[0], moves[0], blamed[1], moves[1]
        );
    }
}

fn memory() {
    let mut solver = solver(Duration::MAX);
    solver.memory = 16 << 20;
    HEAP.reset_peak_usage();
    for board in boards(32, 1) {
        think_until_stopped(board, &solver, Duration::from_secs(600));
    }
    println!(
        "ten minutes at side 32 within 16 MiB: a peak heap of {:.1} MiB",
        HEAP.peak_usage_as_mb()
    );
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("first", first),
        ("settled", settled),
        ("open", open),
        ("luck", luck),
        ("memory", memory),
    ];
    let chosen = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}
