//! The auto-solver: which solver plays, and when it makes its next move.

use std::time::Duration;

use crate::store::settings::Settings;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pace {
    #[default]
    Paused,
    /// This many moves at once, as soon as they are known.
    Steps(usize),
    /// At the chosen speed. Holds the rounds that are due.
    Running(f32),
    Finishing,
}

#[derive(Default)]
pub struct Auto {
    pub uses_best: bool,
    pub pace: Pace,
}

impl Auto {
    pub fn is_running(&self) -> bool {
        matches!(self.pace, Pace::Running(_))
    }

    /// A frame may be due several rounds, so speed is not tied to the frame rate.
    pub fn advance(&mut self, seconds: f32, speed: f32) {
        if let Pace::Running(due) = &mut self.pace {
            *due = (*due + seconds * speed).min(1.0 + speed / 4.0);
        }
    }

    pub fn is_due(&self) -> bool {
        match self.pace {
            Pace::Paused => false,
            Pace::Running(due) => due >= 1.0,
            Pace::Steps(_) | Pace::Finishing => true,
        }
    }

    pub fn count_move(&mut self) {
        self.pace = match self.pace {
            Pace::Steps(steps @ 2..) => Pace::Steps(steps - 1),
            Pace::Running(due) => Pace::Running(due - 1.0),
            Pace::Finishing => Pace::Finishing,
            Pace::Steps(_) | Pace::Paused => Pace::Paused,
        };
    }
}

pub fn thinking_time(settings: &Settings) -> Duration {
    Duration::from_secs(settings.thinking_seconds.max(1).into())
}
