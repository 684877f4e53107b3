//! What is worth knowing about one puzzle: the figures that the editor and `analyze` show.
//!
//! [`study`] builds a [`Study`] in stages. It starts with the solver's [`Census`](crate::solver::Census)
//! and the board's [`Concern`]s. A [`Rating`] comes from the [`Easiest`] effort or, for a score, from
//! the runs of the model player, which also give the [`FairGoals`]. An [`Insight`] and the
//! [`Suggestion`]s come last, since they count many other boards. [`audit()`] studies a whole pack, and
//! keeps only each [`Flaw`]. `docs/solutions.md` describes the methods.

mod audit;
mod concerns;
mod goals;
mod insight;
mod intended;
mod model_player;
mod nearby;
mod rating;
mod stages;
mod suggest;

pub use self::audit::{Flaw, PuzzleFlaw, audit};
pub use self::concerns::{Concern, concerns};
pub use self::goals::FairGoals;
pub use self::insight::Insight;
pub use self::intended::IntendedLine;
use self::intended::judge;
pub(crate) use self::model_player::ModelRuns;
use self::model_player::random_play;
pub use self::nearby::{AimCount, NearbyAims};
pub(crate) use self::rating::ease_points;
pub use self::rating::{Difficulty, Easiest, Rating};
pub use self::stages::{Stage, Study, assess, standard_solver, study};
pub use self::suggest::{Improvement, Suggestion, suggest};
