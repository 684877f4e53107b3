//! Whole jobs that the window and the command line share.

mod audit;
mod climb;
mod complete;
mod concerns;
mod daily;
mod fair;
mod generator;
mod goals;
pub(crate) mod hint;
mod insight;
mod nearby;
mod offer;
mod order;
mod rating;
mod runner;
mod study;
mod unique;
pub(crate) mod wording;
pub(crate) mod write_back;

pub(crate) use self::daily::weekday;
pub use self::rating::Difficulty;
pub(crate) use self::runner::{Pace, run_each};
#[doc(hidden)]
pub use self::{
    audit::{Flaw, PuzzleFlaw, audit},
    complete::{Completion, Loosen, Wishes, complete, usual_blocks},
    concerns::{Concern, concerns},
    daily::{Daily, daily, endless},
    goals::FairGoals,
    insight::Insight,
    nearby::{AimCount, NearbyAims},
    order::{Advice, GaveUp, Order},
    rating::{Easiest, Rating},
    study::{Stage, Study, assess, standard_solver, study},
};
