//! The Auto-solver tab.

use std::time::Duration;

use egui::Ui;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, paint_bar, segments, slider};
use crate::app::widgets::layout::colored_note;
use crate::app::widgets::theme::palette;
use crate::language::tr;
use crate::reasons::wording;
use crate::solver::Verdict;
use crate::state::State;
use crate::state::command::{Command, PlayCommand};
use crate::state::play::Play;
use crate::state::play::advisor::Plan;
use crate::state::preferences::Setting;
use crate::store::settings::Settings;

const THINKING_SECONDS: [u32; 4] = [1, 2, 10, 60];

/// Every control keeps its place, whichever solver is chosen and whatever it does.
pub fn show(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let (Play { auto, advisor, hints, replayed, .. }, settings) = (state.play(), state.settings());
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
    let mut speed = settings.speed;
    let shown = tr!("rounds-a-second", speed = format!("{speed:.*}", usize::from(speed < 10.0)));
    if slider(ui, &tr!("speed"), shown, &mut speed, Settings::SPEEDS).changed() {
        commands.ask(Setting::Speed(speed));
    }
    ui.add_enabled_ui(auto.uses_best, |ui| {
        ui.label(tr!("thinking-time"));
        ui.scope(|ui| show_thinking(ui, state, commands));
    });
    let plan = advisor.plan(replayed).filter(|_| auto.uses_best);
    let text = match plan {
        // A hint tells of the obstacle too, and once is enough.
        Some(plan) => match state.play().obstacle().filter(|_| hints.shown().is_none()) {
            Some(obstacle) => format!("{} {}", tr!("plan-no-win"), wording::obstacle(obstacle)),
            None => plan_text(plan),
        },
        None if auto.uses_best => tr!("plan-none"),
        None => tr!("classic-about"),
    };
    let is_proved = plan.is_some_and(|plan| plan.line.is_optimal());
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        colored_note(ui, &text, if is_proved { palette(ui).accent } else { palette(ui).muted });
    });
}

fn show_thinking(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let (advisor, settings) = (&state.play().advisor, state.settings());
    let Some((left, done)) = advisor.thinking(state.now()) else {
        let label = |seconds| tr!("seconds", seconds = seconds);
        if let Some(seconds) = segments(ui, settings.thinking_seconds, &THINKING_SECONDS, label) {
            commands.ask(Setting::ThinkingSeconds(seconds));
        }
        return;
    };
    let (label, stop) = (
        tr!("stop-with-time", seconds = left.as_secs() + 1),
        Command::Play(PlayCommand::StopThinking),
    );
    commands.add(ui, stop, Button::new(label).name(stop.label()).width(ui.available_width()));
    let button = ui.min_rect().shrink2(egui::vec2(6.0, 0.0));
    paint_bar(ui, button.with_min_y(button.bottom() - 3.0), done, palette(ui).accent);
    ui.ctx().request_repaint_after(Duration::from_millis(100));
}

fn plan_text(Plan { line, .. }: &Plan) -> String {
    match line.verdict() {
        Verdict::Scored { proved: true } => tr!("plan-proved", score = line.score),
        Verdict::Scored { proved: false } => {
            tr!("plan-found", score = line.score, bound = line.upper_bound)
        }
        Verdict::Won { shortest } => {
            tr!(if shortest { "plan-shortest" } else { "plan-wins" }, moves = line.moves.len())
        }
        Verdict::Missed { proved, .. } => {
            tr!(if proved { "plan-no-win" } else { "plan-none-found" })
        }
    }
}
