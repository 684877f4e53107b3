//! Choosing the scores that earn stars.

use std::collections::BTreeSet;

use super::ModelRuns;
use crate::puzzle::Goals;

/// Each goal should be at least this percentage of the one before it.
const STEP_PERCENT: u32 = 108;

/// Goals that games really end on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FairGoals {
    /// The scores for one, two and three stars.
    pub goals: Goals,
    /// How many of them differ. Below 3, the puzzle has too few good scores for three tiers.
    pub tiers: usize,
}

impl FairGoals {
    /// One star is for beating Classic. Two and three are for about what the model player reaches
    /// when it is casual and when it is determined. `other_endings` are more scores that games are
    /// known to end on. A board with no move has no goals.
    pub(super) fn choose(
        runs: &ModelRuns,
        classic_score: u32,
        best: u32,
        other_endings: impl IntoIterator<Item = u32>,
    ) -> Option<Self> {
        let percentile = |scores: &[u32], percent: usize| scores[scores.len() * percent / 100];
        let step_above = |goal: u32| (goal * STEP_PERCENT).div_ceil(100);
        let one = classic_score + 1;
        let two = percentile(&runs.casual, 60).max(step_above(one));
        let three = percentile(&runs.determined, 50).max(step_above(two)).min(best);
        // The best score may have held the third goal down, and the second then makes room.
        let two = two.min(three * 100 / STEP_PERCENT).max(step_above(one));
        let endings = runs.endings.iter().copied().chain(other_endings);
        let earning_a_star =
            endings.filter(|score| (one..best).contains(score)).chain((best > 0).then_some(best));
        Self::among(earning_a_star.collect(), [two, three])
    }

    /// The goals nearest above `wanted` among `endings`, which are real final scores that earn a
    /// star. `None` if there are none.
    fn among(endings: BTreeSet<u32>, wanted: [u32; 2]) -> Option<Self> {
        let endings = Vec::from_iter(endings);
        let last = endings.len().checked_sub(1)?;
        let [two, three] = wanted.map(|goal| endings.partition_point(|&score| score < goal));
        let places = if last < 2 {
            [0, last, last]
        } else {
            let three = three.clamp(2, last);
            [0, two.clamp(1, three - 1), three]
        };
        let goals = Goals::new(places.map(|place| endings[place]))?;
        Some(Self { goals, tiers: endings.len().min(3) })
    }
}
