//! How well Best does with the time, the threads and the memory that it is given.
//!
//! Name some of `scores`, `kinds`, `threads`, `memory`, `cancel` and `proofs` to run only those.

#[path = "../examples/train/boards/drawing.rs"]
mod drawing;

use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use shark_school::puzzle::{Aim, Objective, Recipe};
use shark_school::rules::Board;
use shark_school::solver::{Budget, Obstacle, Solver, best};

#[global_allocator]
static ALLOCATOR: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn boards(side: usize, count: u64) -> impl Iterator<Item = Board> {
    let mut recipe = Recipe::new(side);
    recipe.colors = if side <= 10 { 4 } else { 5 };
    (0..count).map(move |seed| recipe.board(seed))
}

fn timed(seconds: f64) -> Solver {
    Solver::new(Budget::Time(Duration::from_secs_f64(seconds)))
}

/// The geometric mean of Best's score over Classic's.
fn gain(solver: &Solver, side: usize, count: u64) -> f64 {
    let solutions = boards(side, count).map(|board| solver.solve(&board));
    (solutions
        .map(|best| (f64::from(best.score) / f64::from(best.classic_score)).ln())
        .sum::<f64>()
        / count as f64)
        .exp()
}

fn scores() {
    println!("Score over Classic at 0.1, 1 and 10 s");
    for side in [10, 15, 20, 32] {
        println!(
            "  side {side}: {:.2?}",
            [0.1, 1.0, 10.0].map(|seconds| gain(&timed(seconds), side, 4))
        );
    }
}

/// A board of side 20 of a kind that people draw.
fn drawn(kind: &str, seed: u64) -> Board {
    let random = &mut ChaCha8Rng::seed_from_u64(1000 + seed);
    let (open, rooms) = (drawing::scattered(random, 20, 4, [0, 3]), [2 + seed as usize % 2; 2]);
    match kind {
        "sealed rooms" => drawing::walled(random, &open, rooms, 0),
        "rooms with doors" => drawing::walled(random, &open, rooms, 10),
        "mirrored ledges" => {
            let ledged = drawing::ledged(random, &open);
            drawing::mirrored(random, &ledged)
        }
        "stripes and patches" => drawing::painted(random, &open, 4),
        _ => drawing::scattered(random, 20, 5, [10, 10]),
    }
}

fn kinds() {
    const COUNT: u64 = 8;
    println!("Score over Classic with 100,000 and a million positions, and boards where it fell");
    for kind in
        ["random", "sealed rooms", "rooms with doors", "mirrored ledges", "stripes and patches"]
    {
        let (mut logs, mut falls) = ([0.0; 2], 0);
        for board in (0..COUNT).map(|seed| drawn(kind, seed)) {
            let solutions =
                [100_000, 1_000_000].map(|work| Solver::new(Budget::Work(work)).solve(&board));
            falls += u32::from(solutions[1].score < solutions[0].score);
            for (log, best) in logs.iter_mut().zip(solutions) {
                *log += (f64::from(best.score) / f64::from(best.classic_score)).ln() / COUNT as f64;
            }
        }
        println!("  {kind}: {:.2?}, {falls} of {COUNT}", logs.map(f64::exp));
    }
}

fn threads() {
    println!("Seconds for 4 million positions at side 20, and score over Classic in 1 s");
    for threads in [1, 2] {
        let mut solver = Solver::new(Budget::Work(4_000_000));
        solver.threads = threads;
        let start = Instant::now();
        gain(&solver, 20, 4);
        let seconds = start.elapsed().as_secs_f64() / 4.0;
        solver.budget = timed(1.0).budget;
        println!("  {threads} threads: {seconds:.2} s, {:.2}", gain(&solver, 20, 8));
    }
}

fn memory() {
    println!("Peak heap in 10 s");
    let plain = [(8, 16), (8, 1024), (20, 16), (20, 1024), (32, 16)].map(|case| (case, None));
    let aimed = [(8, Objective::Clear), (20, Objective::Clear), (32, Objective::Group(200))];
    let aimed = aimed.map(|(side, objective)| ((side, 16), Some(objective)));
    for ((side, limit), objective) in plain.into_iter().chain(aimed) {
        let (mut solver, aim) = (timed(10.0), Aim::new(objective, 0));
        solver.memory = limit << 20;
        // The last solve's memory is returned by another thread.
        std::thread::sleep(Duration::from_secs(1));
        ALLOCATOR.reset_peak_usage();
        for board in boards(side, 9).filter(|board| Obstacle::of(board, aim).is_none()).take(1) {
            best(&board, aim, &[], &solver, |_| {});
        }
        println!(
            "  side {side}, {objective:?}: {:.0} of {limit} MiB",
            ALLOCATOR.peak_usage_as_mb()
        );
    }
}

fn cancel() {
    println!("Longest wait after a cancel, in searches of a minute");
    for side in [8, 20, 32] {
        let wait = |(board, milliseconds)| {
            let solver = timed(60.0);
            std::thread::scope(|scope| {
                let search = scope.spawn(|| solver.solve(&board));
                std::thread::sleep(Duration::from_millis(milliseconds));
                let start = Instant::now();
                solver.cancel.cancel();
                search.join().unwrap();
                start.elapsed()
            })
        };
        println!(
            "  side {side}: {:.1?}",
            boards(side, 4).zip([30, 400, 1500, 5000]).map(wait).max().unwrap_or_default()
        );
    }
}

fn proofs() {
    println!("Boards proved in 10 s");
    for side in [7, 8, 9] {
        println!(
            "  side {side}: {} of 20",
            boards(side, 20).filter(|board| timed(10.0).solve(board).is_optimal()).count()
        );
    }
}

fn main() {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 6] = [
        ("scores", scores),
        ("kinds", kinds),
        ("threads", threads),
        ("memory", memory),
        ("cancel", cancel),
        ("proofs", proofs),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}
