//! The scale of difficulty.

#[doc(inline)]
pub use crate::study::Difficulty;
