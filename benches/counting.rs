//! How long counting, suggesting and generating take.
//!
//! Name some of `counts`, `reasons`, `suggestions`, `generator`, `fair`, `complete`, `make`, `daily` and `memory`
//! to run only those. Everything runs on one thread.

use std::time::{Duration, Instant};

use shark_school::generate::{self, AimRule, Daily, FillRules, Made, Order, endless};
use shark_school::puzzle::{Aim, AimKind, Objective, Puzzle, Recipe};
use shark_school::reasons::Reasoner;
use shark_school::rules::{Board, Cell, Color, Pos};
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
                let tally = |made: Made| fair += usize::from(made.is_fair);
                found += u64::from(
                    generate::make(&puzzle, &wishes, count, seed, &cancel, tally).is_ok(),
                );
            });
            println!(
                "Completing {name}, {count} boards: {found} of {SEEDS} runs, {fair} fair boards, {times}"
            );
        }
    }
}

/// Make with any aim and for a score, around drawings and from nothing.
fn make() {
    let drawings = [
        "...../...../...../...../.....",
        "..22../.2222./222222/.3333./.3#33./.3#33.",
        "......./.1...1./.1...1./......./5.....5/.55555./.......",
        "..1111../.115111./11111511/15111111/...33.../...33.../..3333../........",
        "....3..../...333.../333333333/.33#3#33./..33333../..33.33../.33...33./........./.........",
        "...2222.../..222222../..2#22#2../..222222../...5555.../..5.55.5../.5..55..5./.5.5..5.5./........../..........",
        "1........1/11......11/.1..66..1./..166661../..6#66#6../.16666661./1.666666.1/..1....1../.1......1./..........",
        "22222222/22233222/22333322/23333332/22211222/22211222/22211222/44444444",
    ];
    let blank = |side: usize| vec![".".repeat(side); side].join("/");
    for rows in drawings.map(String::from).into_iter().chain([8, 10, 20].map(blank)) {
        let mut puzzle = Puzzle::new(rows.parse().expect("the rows are a board"));
        let background =
            if rows.contains('.') { Cell::Empty } else { puzzle.board[Pos::new(0, 0)] };
        let drawn = puzzle.board.cells().filter(|&(_, cell)| cell != background);
        puzzle.locked = drawn.map(|(pos, _)| pos).collect();
        for kind in [None, Some(AimKind::Score)] {
            let rules =
                FillRules { aim: AimRule::Any { kind, moves: None }, ..FillRules::default() };
            let (mut first, mut sixth, mut found, mut fair) = (0.0, 0.0, 0, 0);
            for seed in 0..5 {
                let (start, mut times) = (Instant::now(), Vec::new());
                let _ = generate::make(&puzzle, &rules, 6, seed, &Cancel::default(), |made| {
                    times.push(start.elapsed().as_secs_f64());
                    fair += usize::from(made.is_fair);
                });
                found += times.len();
                first = times.first().map_or(f64::NAN, |time| time.max(first));
                sixth = times.last().map_or(f64::NAN, |time| time.max(sixth));
            }
            println!(
                "Make at side {} around {} cells, {kind:?}: {found} of 30 found, {fair} fair; at worst the first in {first:.2} s and the last in {sixth:.2} s",
                puzzle.board.side(),
                puzzle.locked.len(),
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
    let parts: [(&str, fn()); 9] = [
        ("counts", counts),
        ("reasons", reasons),
        ("suggestions", suggestions),
        ("generator", generator),
        ("fair", fair),
        ("complete", complete),
        ("make", make),
        ("daily", daily),
        ("memory", memory),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}
