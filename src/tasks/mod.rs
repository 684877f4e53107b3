//! Whole jobs that the window and the command line share.

mod analysis;
#[cfg(feature = "gui")]
pub(crate) mod concerns;
pub(crate) mod generator;
pub(crate) mod store_best;
#[cfg(feature = "gui")]
pub(crate) mod survey;

pub use analysis::{Analysis, Difficulty};
pub use generator::generate;
