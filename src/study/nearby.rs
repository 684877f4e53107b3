//! How many solutions a board would have with another move limit, color or group size.

use crate::puzzle::{Aim, Objective, SMALLEST_GROUP};
use crate::rules::{Board, Cell, Color};
use crate::solver::{Census, Solver};

/// Each other aim gets this share of the budget for the puzzle's own.
const SHARE: f64 = 0.125;
/// How many limits or sizes are offered.
const IN_A_ROW: usize = 4;

/// Aims that differ from a puzzle's own in one number. Its own is always among them.
#[derive(Clone, Debug, PartialEq)]
pub struct NearbyAims {
    /// The limits around the fewest moves that win, and then no limit.
    pub limits: Vec<AimCount>,
    /// Every color, or the sizes around the largest group that can be taken.
    pub objectives: Vec<AimCount>,
}

/// A board's solutions under one aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimCount {
    /// The objective and the limit.
    pub aim: Aim,
    /// The solutions, and whether that is exact. It is `None` if they are not counted.
    pub solutions: Option<(u64, bool)>,
}

impl NearbyAims {
    pub(super) fn count(board: &Board, own: Aim, census: &Census, solver: &Solver) -> Self {
        let solver = solver.portion(SHARE);
        let take = |aim| match aim == own {
            true => census.clone(),
            false => Census::take(board, aim, &census.best.moves, &solver, |_| {}),
        };
        let fewest_moves =
            census.fewest_moves.or_else(|| take(Aim::new(own.objective, 0)).fewest_moves);
        let largest_group = matches!(own.objective, Some(Objective::Group(_))).then(|| {
            let sizes = Vec::from_iter(SMALLEST_GROUP..=board.side().pow(2));
            let wins = |&size: &usize| take(with(own, Objective::Group(size))).solutions > 0;
            SMALLEST_GROUP - 1 + sizes.partition_point(wins)
        });
        let mut nearby = Self::around(own, fewest_moves, largest_group);
        for other in nearby.limits.iter_mut().chain(&mut nearby.objectives) {
            let color = other.aim.objective.and_then(Objective::color);
            if color.is_none_or(|color| board.count(Cell::Color(color)) > 0) {
                let Census { solutions, complete, .. } = take(other.aim);
                other.solutions = Some((solutions, complete));
            }
        }
        nearby
    }

    /// The aims to offer while they are being counted. They stay where they were in `earlier`.
    pub fn uncounted(own: Aim, earlier: Option<&Self>) -> Self {
        let second_limit = earlier.and_then(|it| it.limits.get(1)?.aim.moves_left(0));
        let third_size = earlier.and_then(|it| match it.objectives.get(2)?.aim.objective? {
            Objective::Group(size) => Some(size),
            Objective::Clear | Objective::ClearColor(_) => None,
        });
        Self::around(own, second_limit, third_size)
    }

    /// Each row has one aim that is just too much to ask, where the edge is known.
    fn around(own: Aim, fewest_moves: Option<usize>, largest_group: Option<usize>) -> Self {
        const USUAL_MOVES: usize = 4;
        let limit = own.moves_left(0);
        let first_limit = fewest_moves.or(limit).unwrap_or(USUAL_MOVES).saturating_sub(1).max(1);
        let limits = row(first_limit, limit).into_iter().chain([0]);
        let objectives = match own.objective {
            Some(Objective::ClearColor(_)) => Color::ALL.map(Objective::ClearColor).into(),
            Some(Objective::Group(size)) => {
                let first = largest_group.unwrap_or(size).saturating_sub(2).max(SMALLEST_GROUP);
                row(first, Some(size)).map(Objective::Group).into()
            }
            Some(Objective::Clear) | None => Vec::new(),
        };
        let uncounted = |aim| AimCount { aim, solutions: None };
        Self {
            limits: limits.map(|limit| uncounted(Aim::new(own.objective, limit))).collect(),
            objectives: objectives.into_iter().map(|it| uncounted(with(own, it))).collect(),
        }
    }
}

fn with(aim: Aim, objective: Objective) -> Aim {
    Aim { objective: Some(objective), ..aim }
}

/// The numbers from `first` on. If `own` is not among them, it takes the place of the nearer end.
fn row(first: usize, own: Option<usize>) -> [usize; IN_A_ROW] {
    let mut row = std::array::from_fn(|index| first.saturating_add(index));
    if let Some(own) = own {
        row[own.saturating_sub(first).min(IN_A_ROW - 1)] = own;
    }
    row
}
