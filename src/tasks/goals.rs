//! Goals that games really end on.

use std::collections::BTreeSet;

use crate::puzzle::Goals;

/// Goals that games really end on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FairGoals {
    /// The scores for one, two and three stars.
    pub goals: Goals,
    /// How many of them differ. Below 3, the puzzle has too few good scores for three tiers.
    pub tiers: usize,
}

impl FairGoals {
    /// The goals nearest above `wanted` among `endings`, which are real final scores that earn a
    /// star. `None` if there are none.
    pub(super) fn among(endings: BTreeSet<u32>, wanted: [u32; 2]) -> Option<Self> {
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
