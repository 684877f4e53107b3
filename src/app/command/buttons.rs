//! Commands as widgets see them.

use egui::{Response, Ui};
use rustc_hash::FxHashMap;

use super::{Command, shortcut_text};
use crate::app::action::Action;
use crate::app::widgets::controls::{Button, Segment, segment_row};

#[derive(Clone, Copy, Default)]
pub struct Status {
    pub enabled: bool,
    /// Set for a command that is a choice or a switch.
    pub selected: Option<bool>,
}

impl Status {
    pub fn when(enabled: bool) -> Self {
        Self { enabled, selected: None }
    }

    pub fn chosen(selected: bool) -> Self {
        Self { enabled: true, selected: Some(selected) }
    }
}

/// The commands as one frame's widgets see them, and the actions that the widgets ask for.
pub struct Commands {
    statuses: FxHashMap<Command, Status>,
    asked: Vec<Action>,
}

impl Commands {
    pub fn new(status: impl Fn(Command) -> Status) -> Self {
        Self {
            statuses: Command::all().map(|command| (command, status(command))).collect(),
            asked: Vec::new(),
        }
    }

    pub fn ask(&mut self, action: impl Into<Action>) {
        self.asked.push(action.into());
    }

    pub fn into_asked(self) -> Vec<Action> {
        self.asked
    }

    pub fn status(&self, command: Command) -> Status {
        self.statuses.get(&command).copied().unwrap_or_default()
    }

    /// Makes any widget run `command`, with its keys in a tooltip.
    pub fn bind(&mut self, command: Command, response: Response) {
        if response.clicked() {
            self.ask(command);
        }
        if let Some(shortcut) = command.keys().first() {
            response.on_hover_ui(|ui| {
                ui.label(format!("{}  ({})", command.label(), shortcut_text(ui.ctx(), shortcut)));
            });
        }
    }

    /// Adds `button`, in the command's state.
    pub fn add(&mut self, ui: &mut Ui, command: Command, button: Button) {
        let status = self.status(command);
        let response = ui.add_enabled(status.enabled, button.selected(status.selected));
        self.bind(command, response);
    }

    /// Commands of which one is chosen, as one control. `text` may be shorter than their names.
    pub fn segments(
        &mut self,
        ui: &mut Ui,
        commands: &[Command],
        text: impl Fn(Command) -> String,
    ) {
        let segment = |&command: &Command| Segment {
            text: text(command),
            name: command.label(),
            is_chosen: self.status(command).selected == Some(true),
        };
        let segments: Vec<Segment> = commands.iter().map(segment).collect();
        for (&command, response) in commands.iter().zip(segment_row(ui, &segments)) {
            self.bind(command, response);
        }
    }

    /// Buttons of equal width across the available space.
    pub fn row(&mut self, ui: &mut Ui, commands: &[Command]) {
        let width = Button::share(ui, commands.len());
        ui.horizontal(|ui| {
            for &command in commands {
                self.add(ui, command, Button::new(command.label()).width(width));
            }
        });
    }
}
