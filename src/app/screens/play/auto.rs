//! The auto-solver's controls.

use egui::Ui;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, slider};
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, caption_with};
use crate::language::tr;
use crate::state::State;
use crate::state::command::{Command, PlayCommand};
use crate::state::preferences::Setting;
use crate::store::settings::Settings;

/// The buttons keep their places, whichever solver is chosen and whatever it does.
pub fn show(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let auto = &state.play().auto;
    if auto.is_running() {
        let mut speed = state.settings().speed;
        let shown =
            tr!("rounds-a-second", speed = format!("{speed:.*}", usize::from(speed < 10.0)));
        if slider(ui, &tr!("speed"), shown, &mut speed, Settings::SPEEDS).changed() {
            commands.ask(Setting::Speed(speed));
        }
    }
    caption_with(ui, &tr!("heading-auto"), |ui| {
        let steps = Command::Play(PlayCommand::ClassicSteps);
        commands.add(ui, steps, Button::new(steps.label()).height(CAPTION_CONTROL_HEIGHT));
    });
    let solvers = [PlayCommand::UseClassic, PlayCommand::UseBest].map(Command::Play);
    commands.segments(ui, &solvers, Command::label);
    let width = Button::share(ui, 3);
    ui.horizontal(|ui| {
        for command in [PlayCommand::Step, PlayCommand::Run, PlayCommand::Finish] {
            let name = Command::Play(command).label();
            let text = match command {
                PlayCommand::Run if auto.is_running() => tr!("pause"),
                PlayCommand::Run => tr!("run"),
                _ => name.clone(),
            };
            commands.add(ui, Command::Play(command), Button::new(text).name(name).width(width));
        }
    });
}
