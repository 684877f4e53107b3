//! Whole jobs that the window and the command line share.

mod analysis;
mod generate;
mod store_best;

pub use analysis::{Analysis, Difficulty};
pub use generate::generate;
pub(crate) use generate::{attempts, generate_reporting};
pub(crate) use store_best::{Stored, store_best};
