//! The part of `examples/train` that needs the solver's private types. It is not a stable
//! interface.

mod aimed;
mod score;

pub use self::aimed::{explore_clearing, explore_gathering};
pub use self::score::explore;
pub use super::aimed::{CLEARING_FEATURES, GATHERING_FEATURES};
pub use super::features::FEATURES;
pub use super::network::{FIRST, Network, SECOND};
use crate::engine::lanes::Lanes;
use crate::engine::{Job, Kernel};

/// A network's inputs, and the output that a search from there came to expect.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the network's input and output")]
pub struct Sample<const INPUTS: usize> {
    pub features: [f32; INPUTS],
    pub target: f32,
}

/// Runs `work` with the widest vector instructions enabled, for the code that inlines into it.
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    struct Plain<F>(F);

    impl<T, F: FnOnce() -> T> Job for Plain<F> {
        type Output = T;

        #[inline(always)]
        fn run<L: Lanes>(self) -> T {
            self.0()
        }
    }
    Kernel::default().run(Plain(work))
}
