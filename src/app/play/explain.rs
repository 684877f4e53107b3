//! Why Classic picks what it picks, and a round one phase at a time.

use egui::Ui;

use super::session::Session;
use crate::app::command::{Command, Commands, PlayCommand, TextForm};
use crate::app::language::tr;
use crate::app::messages;
use crate::app::theme::palette;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{closable_caption, colored_note, note, section};
use crate::app::widgets::list::{self, Row};
use crate::rules::{Board, Cell, Group, Phase, Pos, Round, TieBreak};

#[derive(Default)]
pub struct Explain {
    pub is_open: bool,
    pub shows_numbers: bool,
    /// The next round, shown as far as one of its first three phases. It is played with the fourth.
    partway: Option<(Round, Phase)>,
}

impl Explain {
    pub fn toggle(&mut self) {
        (self.is_open, self.partway) = (!self.is_open, None);
    }

    pub fn leave_phase(&mut self) {
        self.partway = None;
    }

    pub fn board(&self) -> Option<&Board> {
        self.partway.as_ref().map(|(round, phase)| round.board(*phase))
    }

    /// Forward follows the rounds that were undone, and after them Classic.
    pub fn step(&mut self, forward: bool, session: &mut Session) {
        let (game, played) = (session.game(), session.game().played());
        self.is_open = true;
        self.partway = match (self.partway.take(), forward) {
            (None, true) => game
                .rounds()
                .get(played)
                .cloned()
                .or_else(|| game.board().classic_rounds().next())
                .map(|round| (round, Phase::Removed)),
            (None, false) => played.checked_sub(1).map(|last| {
                session.seek(last);
                (session.game().rounds()[last].clone(), Phase::Rotated)
            }),
            (Some((round, Phase::Rotated)), true) => {
                session.play(round.group().reference()).and(None)
            }
            (Some((round, phase)), true) => Some((round, Phase::ALL[phase as usize + 1])),
            (Some((round, phase)), false) => {
                (phase as usize).checked_sub(1).map(|earlier| (round, Phase::ALL[earlier]))
            }
        };
    }

    /// Gives the reference block of the group that is pointed at.
    pub fn show(&self, ui: &mut Ui, session: &Session, commands: &mut Commands) -> Option<Pos> {
        commands.bind(
            Command::Play(PlayCommand::Explain),
            closable_caption(ui, &tr!("command-explain")),
        );
        ui.label(match (&self.partway, session.game().played()) {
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

        let groups = session.groups();
        section(ui, &tr!("heading-groups", count = groups.len()));
        match groups {
            [] => note(ui, &tr!("no-moves-left")),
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
