//! How long counting, suggesting and generating take.
//!
//! Name some of `counts`, `reasons`, `suggestions`, `generator`, `fair`, `complete`, `daily` and `memory`
//! to run only those. Everything runs on one thread.

use std::time::{Duration, Instant};

use shark_school::generate::{self, Completion, Daily, FillRules, Order, endless};
use shark_school::puzzle::{Aim, AimKind, Objective, Puzzle, Recipe};
use shark_school::reasons::Reasoner;
use shark_school::rules::{Board, Cell, Color};
use shark_school::solver::{Budget, Cancel, Census, Solver};
use shark_school::study::{standard_solver, suggest};

#[global_allocator]
static ALLOCATOR: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SEEDS: u64 = 21;
const KINDS: [AimKind; 3] = [AimKind::Clear, AimKind::Color, AimKind::Group];

/// This thread's time on a processor, where the system tells it.
fn cpu_time() -> Option<Duration> {
    // The figure is brought up to date only when the scheduler runs.
    std::thread::yield_now();
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
}

/// The median and the longest time of `work` on each input.
fn timed<T>(inputs: impl IntoIterator<Item = T>, mut work: impl FnMut(T)) -> String {
    let time = |input| {
        let (cpu, clock) = (cpu_time(), Instant::now());
        work(input);
        cpu_time().zip(cpu).map_or_else(|| clock.elapsed(), |(end, start)| end - start)
    };
    let mut times: Vec<Duration> = inputs.into_iter().map(time).collect();
    times.sort_unstable();
    format!("median {:.1?}, longest {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

/// Puzzles of each objective that have a solution, so that no count is settled by the numbers of
/// blocks alone, and the first of their boards for a score.
fn puzzles(side: usize, moves: usize) -> Vec<(String, Vec<(Board, Aim)>)> {
    let of_kind = |kind| {
        let made = |seed| {
            Order { kind, moves, ..Order::new(Recipe::new(side), seed) }
                .make(&Cancel::default(), |_| {})
        };
        (
            format!("{kind:?}"),
            (0..SEEDS).flat_map(made).map(|puzzle| (puzzle.board, puzzle.aim)).collect(),
        )
    };
    [AimKind::Score].into_iter().chain(KINDS).map(of_kind).collect()
}

fn census(board: &Board, aim: Aim) -> Census {
    Census::take(board, aim, &[], &standard_solver(&Cancel::default()), |_| {})
}

fn counts() {
    for side in [6, 8] {
        for (name, puzzles) in puzzles(side, 5) {
            let times = timed(puzzles, |(board, aim)| assert!(census(&board, aim).complete));
            println!("A full count at side {side} with 5 moves, {name}: {times}");
        }
    }
}

fn reasons() {
    for (name, puzzles) in puzzles(6, 5).into_iter().skip(1) {
        let times = timed(puzzles, |(board, aim)| {
            let mut reasoner =
                Reasoner::new(&board, aim, &Cancel::default()).expect("it has an objective");
            let wrong_moves: Vec<_> =
                reasoner.fates().into_iter().map(|(pos, _)| reasoner.why_wrong(pos)).collect();
            std::hint::black_box((wrong_moves, reasoner.effort(), reasoner.ideas()));
        });
        println!("Reasons, effort and ideas at side 6 with 5 moves, {name}: {times}");
    }
}

fn suggestions() {
    for (name, puzzles) in puzzles(6, 4) {
        let times = timed(puzzles, |(board, aim)| {
            let mut puzzle = Puzzle::new(board);
            puzzle.aim = aim;
            let census = census(&puzzle.board, aim);
            std::hint::black_box(suggest(&puzzle, &census, &Cancel::default()));
        });
        println!("Suggestions at side 6 with 4 moves, {name}: {times}");
    }
}

fn generator() {
    for (side, moves) in [(4, 6), (5, 4), (6, 5), (7, 2), (7, 4), (7, 6)] {
        for kind in KINDS {
            let mut made = 0;
            let times = timed(0..SEEDS, |seed| {
                let order = Order { kind, moves, ..Order::new(Recipe::new(side), seed) };
                made += u64::from(order.make(&Cancel::default(), |_| {}).is_ok());
            });
            println!(
                "Generating at side {side} with {moves} moves, {kind:?}: {made} of {SEEDS}, {times}"
            );
        }
    }
}

fn fair() {
    for side in 4..=6 {
        for moves in 2..=6 {
            let mut made = 0;
            let orders = KINDS.into_iter().flat_map(|kind| {
                let plain = move |seed| Order::new(Recipe::new(side), seed);
                (0..SEEDS).map(move |seed| Order { kind, moves, fair: true, ..plain(seed) })
            });
            let times = timed(orders, |order| {
                made += u64::from(order.make(&Cancel::default(), |_| {}).is_ok());
            });
            println!("Fair at side {side} with {moves} moves: {made} of {}, {times}", 3 * SEEDS);
        }
    }
}

/// Complete around four drawings, in which a dot is a free cell.
fn complete() {
    let green = Objective::ClearColor(Color::ALL[3]);
    let heart = ".55.55./5555555/5555555/.55#55./..555../...5.../.......";
    for (name, rows, objective, moves) in [
        ("a lone block at side 4", "4.../..../...*/....", Objective::Clear, 5),
        ("two ledges at side 5", "4..../..#../...../.#..4/.....", green, 4),
        ("a ring at side 6", "....../.3333./.3##3./.3##3./.3333./......", Objective::Clear, 5),
        ("a heart at side 7", heart, Objective::Clear, 5),
    ] {
        let mut puzzle = Puzzle::new(rows.parse().expect("the rows are a board"));
        puzzle.aim = Aim::new(Some(objective), moves);
        let drawn = puzzle.board.cells().filter(|&(_, cell)| cell != Cell::Empty);
        puzzle.locked = drawn.map(|(pos, _)| pos).collect();
        for count in [1, 8] {
            let (wishes, cancel) = (FillRules::default(), Cancel::default());
            let (mut found, mut fair) = (0, 0);
            let times = timed(0..SEEDS, |seed| {
                let tally = |board: Completion| fair += usize::from(board.is_fair());
                found += u64::from(
                    generate::complete(&puzzle, &wishes, count, seed, &cancel, tally).is_ok(),
                );
            });
            println!(
                "Completing {name}, {count} boards: {found} of {SEEDS} runs, {fair} fair boards, {times}"
            );
        }
    }
}

fn daily() {
    for which in [Daily::Single, Daily::Easy, Daily::Medium, Daily::Hard] {
        let times = timed(20_000..20_060, |day| drop(generate::daily(day, which)));
        println!("The daily puzzle {which:?}: {times}");
    }
    for points in [12, 16, 17, 23, 33, 34, 52, 53, 70, 71, 78] {
        let times = timed(0..SEEDS, |seed| drop(endless(points, seed)));
        println!("An endless puzzle of {points} points: {times}");
    }
}

fn memory() {
    for (side, objective) in [(8, None), (8, Some(Objective::Clear)), (20, Some(Objective::Clear))]
    {
        let mut solver = Solver::new(Budget::Work(10_000_000));
        (solver.threads, solver.memory) = (1, 16 << 20);
        ALLOCATOR.reset_peak_usage();
        Census::take(&Recipe::new(side).board(1), Aim::new(objective, 0), &[], &solver, |_| {});
        println!(
            "Peak heap at side {side}, {objective:?}: {:.0} of 16 MiB",
            ALLOCATOR.peak_usage_as_mb()
        );
    }
}

fn main() {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 8] = [
        ("counts", counts),
        ("reasons", reasons),
        ("suggestions", suggestions),
        ("generator", generator),
        ("fair", fair),
        ("complete", complete),
        ("daily", daily),
        ("memory", memory),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}
