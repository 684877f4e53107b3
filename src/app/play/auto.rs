//! The auto-solver: which solver plays, and when it makes its next move.

use std::time::Duration;

use egui::Ui;

use super::advisor::Advisor;
use super::session::Session;
use crate::app::command::{Command, Commands, PlayCommand};
use crate::app::language::tr;
use crate::app::theme::palette;
use crate::app::widgets::controls::{Button, choice, meter, slider};
use crate::app::widgets::layout::{colored_note, note, section};
use crate::store::settings::Settings;

const THINKING_SECONDS: [u32; 4] = [1, 2, 10, 60];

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
            _ => Pace::Paused,
        };
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        advisor: &Advisor,
        session: &Session,
        commands: &mut Commands,
        settings: &mut Settings,
    ) {
        section(ui, &tr!("heading-auto"));
        commands.row(ui, &[PlayCommand::UseClassic, PlayCommand::UseBest].map(Command::Play));
        let width = Button::share(ui, 3);
        ui.horizontal(|ui| {
            let run = if self.is_running() { tr!("pause") } else { tr!("run") };
            for (command, label) in [
                (PlayCommand::Step, tr!("command-step")),
                (PlayCommand::Run, run),
                (PlayCommand::Finish, tr!("command-finish")),
            ] {
                let name = if command == PlayCommand::Run {
                    Command::Play(command).label()
                } else {
                    label.clone()
                };
                commands.add(
                    ui,
                    Command::Play(command),
                    Button::new(label).name(name).width(width),
                );
            }
        });
        if self.uses_best {
            show_thinking(ui, advisor, session, commands, settings);
        }
        let shown = format!("{:.*}", usize::from(settings.speed < 10.0), settings.speed);
        slider(
            ui,
            &tr!("speed"),
            tr!("rounds-a-second", speed = shown),
            &mut settings.speed,
            Settings::SPEEDS,
        );
    }
}

fn show_thinking(
    ui: &mut Ui,
    advisor: &Advisor,
    session: &Session,
    commands: &mut Commands,
    settings: &mut Settings,
) {
    let thinking = advisor.thinking().filter(|_| !session.is_over());
    match thinking {
        Some((left, done)) => {
            let label = tr!("stop-with-time", seconds = left.as_secs() + 1);
            let stop = Command::Play(PlayCommand::StopThinking);
            commands.add(
                ui,
                stop,
                Button::new(label).name(stop.label()).width(ui.available_width()),
            );
            meter(ui, done, palette(ui).accent);
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        None => drop(choice(ui, &mut settings.thinking_seconds, &THINKING_SECONDS, |seconds| {
            tr!("seconds", seconds = seconds)
        })),
    }
    match advisor.plan(session) {
        Some(plan) if plan.is_proved() => {
            colored_note(ui, &tr!("plan-proved", score = plan.line.score()), palette(ui).accent)
        }
        Some(plan) => note(ui, &tr!("plan-found", score = plan.line.score(), bound = plan.bound)),
        None => note(ui, &tr!("plan-none")),
    };
}

pub fn thinking_time(settings: &Settings) -> Duration {
    Duration::from_secs(settings.thinking_seconds.max(1).into())
}
