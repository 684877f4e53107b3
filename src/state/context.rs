//! What every part of the state may need while it carries out an action.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::Action;
use super::effect::Effects;
use super::notices::Notices;
use super::profile::Profile;

#[derive(Default)]
pub struct Context {
    pub profile: Profile,
    pub notices: Notices,
    /// What the host will be asked to do.
    pub effects: Effects,
    /// The time since the start, as the host last gave it.
    pub now: Duration,
    /// Whether the window is minimized or covered.
    pub is_hidden: bool,
    pub(super) queued: VecDeque<Action>,
}

impl Context {
    /// Queues an action, which is carried out after the present one.
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.queued.push_back(action.into());
    }
}
