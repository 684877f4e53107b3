//! What is known about one puzzle, from whatever source: its file, a player or a search.

use super::{Aim, Puzzle, Solution};

/// What is known about one board under one aim. It only grows: [`Self::merge`] keeps the better
/// line, every proof, the lower bound and the better count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    /// The best line, with its proof and its bound. It has no moves if no line is known.
    pub best: Solution,
    /// The best count of the solutions. `None` if they have never been counted.
    count: Option<KnownCount>,
}

/// The result of one count. The fields are in the order in which they make a count the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct KnownCount {
    /// With no objective, the games that were counted are those that reach this score.
    score: Option<u32>,
    is_complete: bool,
    solutions: u64,
    difficulty: Option<u8>,
}

/// The score that a game must reach to be a solution. `None` with an objective.
fn score_to_reach(best: &Solution) -> Option<u32> {
    best.shortfall.is_none().then_some(best.score)
}

impl From<Solution> for Knowledge {
    fn from(best: Solution) -> Self {
        Self { best, count: None }
    }
}

impl Knowledge {
    /// No knowledge of a puzzle with this aim. Any line is at least as good as its empty one.
    pub fn nothing(aim: Aim) -> Self {
        Solution::unproved(Vec::new(), 0, aim.objective.map(|_| usize::MAX)).into()
    }

    /// What the puzzle's own best line and saved game show.
    pub fn of(puzzle: &Puzzle) -> Self {
        puzzle.best_own_line().into()
    }

    /// The result of a search that found `best` and counted this many solutions. `difficulty` is
    /// from 0 to 100.
    pub fn counted(
        best: Solution,
        solutions: u64,
        is_complete: bool,
        difficulty: Option<u8>,
    ) -> Self {
        let count = KnownCount { score: score_to_reach(&best), is_complete, solutions, difficulty };
        Self { best, count: Some(count) }
    }

    /// Takes in what else is known about the same puzzle. The order of merges does not matter.
    pub fn merge(&mut self, other: Self) {
        self.best.merge(other.best);
        self.count = self.count.max(other.count);
    }

    /// Whether no line has been played and no count made.
    pub fn is_empty(&self) -> bool {
        self.best.moves.is_empty() && self.count.is_none()
    }

    /// Whether the solutions have ever been counted, if only in part.
    pub fn is_counted(&self) -> bool {
        self.count.is_some()
    }

    /// The count, unless the games that it counted have since been outscored.
    fn current_count(&self) -> Option<KnownCount> {
        self.count.filter(|count| count.score == score_to_reach(&self.best))
    }

    /// How many solutions are known. There may be more, unless [`Self::is_complete`].
    pub fn solutions(&self) -> u64 {
        let counted = self.current_count().map_or(0, |count| count.solutions);
        counted.max(self.best.is_solution().into())
    }

    /// Whether [`Self::solutions`] is exact.
    pub fn is_complete(&self) -> bool {
        self.is_impossible() || self.current_count().is_some_and(|count| count.is_complete)
    }

    /// Whether it is proved that no game meets the objective.
    pub fn is_impossible(&self) -> bool {
        self.best.is_miss() && self.best.is_optimal()
    }

    /// The difficulty from 0 to 100, as the best count gave it.
    pub fn difficulty(&self) -> Option<u8> {
        self.count?.difficulty
    }
}
