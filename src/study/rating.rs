//! The one scale of difficulty. `docs/solutions.md` explains it.

use std::ops::RangeInclusive;

use super::ModelRuns;
use crate::puzzle::Aim;
use crate::reasons::{Effort, Reasoner};
use crate::rules::Board;
use crate::solver::Cancel;

/// A quarter of the scale of difficulty, which runs from 0 to 100 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 25 points.
    Easy,
    /// From 25 points.
    Medium,
    /// From 50 points.
    Hard,
    /// From 75 points.
    Expert,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// From 0 to 100, fine enough to put a set in order.
    pub points: u8,
    /// The quarter that the points are in.
    pub band: Difficulty,
}

impl Rating {
    /// For a score puzzle, from how near the model player comes and the chance of the best game. A
    /// board too large to count leaves no chance.
    pub(super) fn of_score(ease: f64, chance: Option<f64>) -> Self {
        Self::new(0.6 * ease_points(ease) + 0.4 * chance_points(chance.unwrap_or(0.0)))
    }

    /// For an objective that can be met. Where the effort is too large to work out, it is `None`.
    pub fn of_effort(effort: Option<&Effort>) -> Self {
        let Some(effort) = effort else { return Self::new(100.0) };
        // With square roots, several steps that each take thought outweigh a single large one.
        let points: f64 = effort.steps.iter().map(|&step| 7.0 * (step as f64).sqrt()).sum();
        Self::new(if points <= 75.0 { points } else { 100.0 - 25.0 * 75.0 / points })
    }

    fn new(points: f64) -> Self {
        let points = points as u8;
        Self { points, band: Difficulty::of_points(points.into()) }
    }
}

/// How hard an objective is for a player who may aim for a shorter win than the limit allows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Easiest {
    /// The effort under the move limit that makes it least. It is `None` if no effort is known.
    pub effort: Option<Effort>,
    /// Whether a step is guesswork under every limit whose effort is known.
    pub is_guesswork: bool,
}

impl Easiest {
    /// Tries the limits from the lowest up, on one budget. So a higher limit sees all that a lower one
    /// does, and can never come out harder.
    pub fn of(board: &Board, aim: Aim, cancel: &Cancel) -> Self {
        // Each move takes two blocks or more, so every limit above this is the same as none.
        let beyond_reach = board.cells().filter(|(_, cell)| cell.is_loose()).count() / 2 + 1;
        let (mut efforts, mut work) = (Vec::new(), 2 * Reasoner::WORK);
        for limit in 1..=aim.moves_left(0).unwrap_or(usize::MAX).min(beyond_reach) {
            let Some(reasoner) = Reasoner::new(board, Aim::new(aim.objective, limit), cancel)
            else {
                break;
            };
            let mut reasoner = reasoner.with_work(work);
            efforts.extend(reasoner.effort());
            work = reasoner.work_left();
        }
        Self {
            is_guesswork: !efforts.is_empty() && efforts.iter().all(Effort::is_guesswork),
            effort: efforts.into_iter().min_by_key(|effort| Rating::of_effort(Some(effort)).points),
        }
    }

    /// The puzzle's difficulty, if it can be won.
    pub fn rating(&self) -> Rating {
        Rating::of_effort(self.effort.as_ref())
    }
}

impl Difficulty {
    /// Every difficulty, the easiest first. The settings store a place in this list.
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name on the command line and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The points that are in this band.
    pub(crate) fn points(self) -> RangeInclusive<u8> {
        let lowest = 25 * self as u8;
        lowest..=if self == Self::Expert { 100 } else { lowest + 24 }
    }

    pub(crate) fn of_points(points: f64) -> Self {
        match points {
            ..25.0 => Self::Easy,
            ..50.0 => Self::Medium,
            ..75.0 => Self::Hard,
            _ => Self::Expert,
        }
    }

    /// How far `points` are above this band, or below it if negative.
    pub(crate) fn excess(self, points: f64) -> f64 {
        let lowest = 25.0 * f64::from(self as u8);
        points - points.clamp(lowest, lowest + 25.0)
    }
}

/// 25 points for each three halvings of the chance up to 75, and ever fewer after that.
fn chance_points(chance: f64) -> f64 {
    // Straight between the powers of two, since `log2` rounds differently from system to system.
    let (mut odds, mut halvings) = ((1.0 / chance).clamp(1.0, f64::MAX), 0.0);
    while odds >= 2.0 {
        (odds, halvings) = (odds / 2.0, halvings + 1.0);
    }
    halvings += odds - 1.0;
    if halvings <= 9.0 { 25.0 * halvings / 3.0 } else { 100.0 - 225.0 / halvings }
}

/// The percentage of the `best` score that the model player reaches, as the mean of its casual and
/// its determined runs.
pub(super) fn ease(runs: &ModelRuns, best: u32) -> f64 {
    if best == 0 {
        return 100.0;
    }
    let mean =
        |scores: &[u32]| scores.iter().copied().map(f64::from).sum::<f64>() / scores.len() as f64;
    (50.0 * (mean(&runs.casual) + mean(&runs.determined)) / f64::from(best)).min(100.0)
}

/// An ease of 90%, 75% and 60% is worth 25, 50 and 75 points, and the lines between are straight.
pub(crate) fn ease_points(ease: f64) -> f64 {
    match ease {
        90.0.. => 2.5 * (100.0 - ease),
        60.0.. => 25.0 + (90.0 - ease) * 5.0 / 3.0,
        _ => (75.0 + (60.0 - ease) * 5.0 / 6.0).min(100.0),
    }
}
