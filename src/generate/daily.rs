//! The puzzles of the day, and the endless ones.
//!
//! People compare their days and keep their streaks, so a day's puzzle must never change.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Order;
use super::unique::Shape;
use crate::puzzle::{AimKind, Puzzle, Recipe};
use crate::random::Random;
use crate::reasons::Idea;
use crate::solver::{Budget, Cancel, Meter};

/// One of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Daily {
    /// The only puzzle that a day had in earlier releases.
    Single,
    /// Three moves on a 4×4 board.
    Easy,
    /// Four moves on a 5×5 board.
    Medium,
    /// Five moves on a 6×6 board.
    Hard,
}

/// The difficulty of [`Daily::Single`] on one day of the week.
struct Weekday {
    side: usize,
    moves: usize,
    /// The plain player wins one game in N. N is at least the first number, and below the second.
    odds: (u32, u32),
}

const fn level(side: usize, moves: usize, odds: (u32, u32)) -> Weekday {
    Weekday { side, moves, odds }
}

/// From Monday to Sunday.
const WEEK: [Weekday; 7] = [
    level(5, 2, (3, 8)),
    level(4, 3, (8, 16)),
    level(5, 3, (16, 32)),
    level(5, 4, (32, 64)),
    level(5, 4, (64, 128)),
    level(6, 4, (128, 256)),
    level(5, 5, (256, 1024)),
];

/// The aims that take turns. A new aim must not join them, since that would change past days.
const ROTATION: [AimKind; 3] = [AimKind::Clear, AimKind::Color, AimKind::Group];
/// With fewer first moves there is hardly a choice.
const FEWEST_OPENINGS: usize = 3;
/// Keeps the days apart from the seeds that people type.
const DAILY_SEEDS: u64 = 0x6461_696c_7900_0000;

/// The day of the week, from 0 for Monday. Day 0, 1970-01-01, was a Thursday.
pub(crate) fn weekday(day: i64) -> i64 {
    (day.rem_euclid(7) + 3) % 7
}

/// A puzzle of a day, counted from 1970-01-01. It has an objective and one solution, which is its
/// best line. The objectives take turns, so that a day's three fair puzzles have one of each.
pub fn daily(day: i64, which: Daily) -> Puzzle {
    let kind = ROTATION[(day.rem_euclid(3) as usize + which as usize) % 3];
    let seed = DAILY_SEEDS.wrapping_add_signed(day);
    let (side, moves, points) = match which {
        Daily::Single => return WEEK[weekday(day) as usize].puzzle(kind, seed),
        Daily::Easy => (4, 3, 18..=24),
        Daily::Medium => (5, 4, 36..=49),
        Daily::Hard => (6, 5, 56..=74),
    };
    fair_puzzle(Order { kind, moves, ..Order::new(Recipe::new(side), seed) }, points)
}

/// A fair puzzle whose rating is within 4 of `points`, which counts as at least 12 and at most 78.
/// Its one solution is its best line. The objectives take turns with the seed, and from four moves
/// on every other puzzle has walls.
pub fn endless(points: u8, seed: u64) -> Puzzle {
    let points = points.clamp(12, 78);
    let (moves, sides) = match points {
        ..=16 => (2, [4, 5]),
        17..=22 => (3, [4, 4]),
        23..=33 => (3, [4, 5]),
        34..=52 => (4, [5, 5]),
        53..=70 => (5, [5, 6]),
        _ => (6, [6, 6]),
    };
    let side = sides[(seed / 3 % 2) as usize];
    let kind = ROTATION[(seed % 3) as usize];
    let walls = moves >= 4 && seed % 2 == 1;
    let order = Order { kind, moves, walls, ..Order::new(Recipe::new(side), seed) };
    fair_puzzle(order, points - 4..=points + 4)
}

/// A fair puzzle for the order, with an idea that its seed chooses. An idea that does not come
/// quickly is given up. Much later the range of points starts to widen, so that the search ends.
fn fair_puzzle(order: Order, points: RangeInclusive<u8>) -> Puzzle {
    const WORK_FOR_THE_IDEA: u64 = 300_000;
    const WORK_FOR_THE_POINTS: u64 = 4_000_000;
    const WORK_A_POINT: u64 = 100_000;
    let ideas: Vec<Idea> = Idea::ALL
        .into_iter()
        .filter(|idea| idea.suits(order.kind) && idea.is_about_walls() == order.walls)
        .collect();
    let idea = ideas[Random::new(order.seed, u64::MAX - order.moves as u64).below(ideas.len())];
    let meter = Meter::start(Budget::Work(u64::MAX), Cancel::default());
    let mut number = 0;
    loop {
        let idea = (meter.work() < WORK_FOR_THE_IDEA).then_some(idea);
        let wider =
            (meter.work().saturating_sub(WORK_FOR_THE_POINTS) / WORK_A_POINT).min(100) as u8;
        let points = points.start().saturating_sub(wider)..=points.end() + wider;
        if let Some(puzzle) = (Order { fair: true, idea, ..order }).climb(number, points, &meter) {
            return puzzle;
        }
        number += 1;
    }
}

impl Weekday {
    /// Every weekday has boards of each kind in plenty, so the search needs no limit.
    fn puzzle(&self, kind: AimKind, seed: u64) -> Puzzle {
        let shape =
            Shape { recipe: Recipe::new(self.side), choose_colors: true, kind, moves: self.moves };
        let meter = Meter::start(Budget::Work(u64::MAX), Cancel::default());
        let odds = f64::from(self.odds.0)..f64::from(self.odds.1);
        let mut variant = 0;
        loop {
            if let Ok(found) = shape.candidate(seed, variant, &meter)
                && odds.contains(&found.chance.recip())
                && found.puzzle.board.groups().len() >= FEWEST_OPENINGS
            {
                return found.puzzle;
            }
            variant += 1;
        }
    }
}
