//! The auto-solver: which solver plays, and when it makes its next move.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tempo {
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
    pub tempo: Tempo,
}

impl Auto {
    pub fn is_running(&self) -> bool {
        matches!(self.tempo, Tempo::Running(_))
    }

    /// A frame may be due several rounds, so speed is not tied to the frame rate.
    pub fn advance(&mut self, seconds: f32, speed: f32) {
        if let Tempo::Running(due) = &mut self.tempo {
            *due = (*due + seconds * speed).min(1.0 + speed / 4.0);
        }
    }

    pub fn is_due(&self) -> bool {
        match self.tempo {
            Tempo::Paused => false,
            Tempo::Running(due) => due >= 1.0,
            Tempo::Steps(_) | Tempo::Finishing => true,
        }
    }

    pub fn count_move(&mut self) {
        self.tempo = match self.tempo {
            Tempo::Steps(steps @ 2..) => Tempo::Steps(steps - 1),
            Tempo::Running(due) => Tempo::Running(due - 1.0),
            Tempo::Finishing => Tempo::Finishing,
            Tempo::Steps(_) | Tempo::Paused => Tempo::Paused,
        };
    }
}
