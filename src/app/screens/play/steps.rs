//! Classic's steps: why it picks what it picks, and a round one phase at a time.

use egui::Ui;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{colored_note, note, section};
use crate::app::widgets::list::{self, Row};
use crate::app::widgets::theme::palette;
use crate::language::tr;
use crate::rules::{Cell, Group, Phase, Pos, TieBreak};
use crate::state::command::{Command, PlayCommand, TextForm};
use crate::state::messages;
use crate::state::play::replayed::ReplayedAttempt;
use crate::state::play::steps::Steps;

/// Gives the reference block of the group that is pointed at.
pub fn show(
    ui: &mut Ui,
    steps: &Steps,
    replayed: &ReplayedAttempt,
    commands: &mut Commands,
) -> Option<Pos> {
    ui.label(match (&steps.partway, replayed.game().played()) {
        (Some((_, phase)), played) => {
            tr!("phase-of-round", round = played + 1, phase = messages::phase(*phase))
        }
        (None, 0) => tr!("phase-start"),
        (None, played) => {
            tr!("phase-of-round", round = played, phase = messages::phase(Phase::SecondGravity))
        }
    });
    commands.row(ui, &[PlayCommand::PhaseBack, PlayCommand::PhaseForward].map(Command::Play));
    let width = Button::share(ui, 2);
    ui.horizontal(|ui| {
        commands.add(
            ui,
            Command::Play(PlayCommand::Numbers),
            Button::new(tr!("numbers")).width(width),
        );
        commands.add(
            ui,
            Command::CopyAs(TextForm::Judge),
            Button::new(tr!("copy-phase")).width(width),
        );
    });

    commands.row(ui, &[Command::Check]);

    let groups = replayed.groups();
    section(ui, &tr!("heading-groups", count = groups.len()));
    match groups {
        [] => note(ui, &tr!("game-over")),
        [_] => note(ui, &tr!("decided-alone")),
        [first, second, ..] => colored_note(ui, &decision(first, second), palette(ui).accent),
    };
    let row = |(rank, group): (usize, &Group)| Row {
        block: Some(Cell::Color(group.color())),
        text: tr!("group-row", size = group.size(), rainbows = group.rainbows()),
        value: group.reference().to_string(),
        selected: rank == 0,
    };
    let attended = |(rank, group): (usize, &Group)| {
        let response = list::row(ui, || row((rank, group)));
        (response.hovered() || response.has_focus()).then(|| group.reference())
    };
    groups.iter().enumerate().filter_map(attended).last()
}

fn decision(first: &Group, second: &Group) -> String {
    let (a, b) = (first.reference(), second.reference());
    match first.tie_break(second) {
        TieBreak::Size => tr!("decided-size", first = first.size(), second = second.size()),
        TieBreak::Rainbows => {
            tr!("decided-rainbows", first = first.rainbows(), second = second.rainbows())
        }
        TieBreak::Row => tr!("decided-row", first = a.row, second = b.row),
        TieBreak::Column => tr!("decided-column", first = a.col, second = b.col),
    }
}
