//! Short messages that float over the window without interrupting the person.

use std::time::Duration;

use super::action::Action;
use super::messages;
use crate::store::versioned::ProfileError;

const INFO_TIME: Duration = Duration::from_secs(4);
const OFFER_TIME: Duration = Duration::from_secs(12);
const MOST_NOTICES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// Only this kind of notice goes away by itself.
    Info,
    Warning,
    Error,
}

pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// The text of a button, and what a click on it does.
    pub offer: Option<(String, Action)>,
    /// The time at which the notice goes away. It is set at the first tick after the notice was
    /// posted.
    ends_at: Option<Duration>,
}

#[derive(Default)]
pub struct Notices {
    pub list: Vec<Notice>,
    /// The texts about the data folder that are outdated once it works again.
    failures: Vec<String>,
}

impl Notices {
    pub fn post(&mut self, tone: Tone, text: String) {
        self.list.retain(|old| old.text != text && old.tone != Tone::Info);
        self.list.drain(..self.list.len().saturating_sub(MOST_NOTICES - 1));
        self.list.push(Notice { tone, text, offer: None, ends_at: None });
    }

    /// Posts a piece of information with a button, which stays a little longer than others.
    pub fn offer(&mut self, text: String, button: String, action: impl Into<Action>) {
        self.post(Tone::Info, text);
        if let Some(notice) = self.list.last_mut() {
            notice.offer = Some((button, action.into()));
        }
    }

    pub fn post_about_data_folder(&mut self, error: &ProfileError) {
        let text = messages::profile_error(error);
        if matches!(error, ProfileError::File(_)) {
            self.failures.push(text.clone());
        }
        self.post(Tone::Error, text);
    }

    pub fn withdraw_failures(&mut self) {
        for text in std::mem::take(&mut self.failures) {
            self.withdraw(&text);
        }
    }

    pub fn withdraw(&mut self, text: &str) {
        self.list.retain(|notice| notice.text != text);
    }

    /// Closes a notice, and returns the action that it offered.
    pub fn take_offer(&mut self, text: &str) -> Option<Action> {
        let index = self.list.iter().position(|notice| notice.text == text)?;
        self.list.remove(index).offer.map(|(_, action)| action)
    }

    pub fn expire(&mut self, now: Duration) {
        self.list.retain_mut(|notice| {
            let time = if notice.offer.is_some() { OFFER_TIME } else { INFO_TIME };
            notice.tone != Tone::Info || now < *notice.ends_at.get_or_insert(now + time)
        });
    }

    /// How long it is until a notice needs the next tick.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        let passing = self.list.iter().filter(|notice| notice.tone == Tone::Info);
        passing.map(|notice| notice.ends_at.unwrap_or(now).saturating_sub(now)).min()
    }

    /// Closes the latest notice, and says whether there was one.
    pub fn dismiss(&mut self) -> bool {
        self.list.pop().is_some()
    }
}
