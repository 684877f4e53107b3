//! What every screen may need.

use std::collections::VecDeque;

use super::action::Action;
use super::calendar;
use super::job::Jobs;
use super::notices::Notices;
use super::profile::Profile;
use crate::sound::Speaker;

pub struct Services {
    pub ctx: egui::Context,
    pub jobs: Jobs,
    pub notices: Notices,
    pub profile: Profile,
    pub speaker: Speaker,
    /// In place of the clock's.
    day: Option<i64>,
    asked: VecDeque<Action>,
}

impl Services {
    pub fn new(ctx: &egui::Context, profile: Profile, day: Option<i64>) -> Self {
        Self {
            ctx: ctx.clone(),
            jobs: Jobs::new(ctx),
            notices: Notices::default(),
            profile,
            speaker: Speaker::silent(),
            day,
            asked: VecDeque::new(),
        }
    }

    /// The action is carried out after the present one.
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.asked.push_back(action.into());
    }

    pub fn next_action(&mut self) -> Option<Action> {
        self.asked.pop_front()
    }

    pub fn today(&self) -> i64 {
        self.day.unwrap_or_else(calendar::today)
    }
}
