//! Why Classic picks what it picks, and a round one phase at a time.

use egui::Ui;

use super::course::Course;
use crate::app::command::{Command, Commands, PlayCommand, TextForm};
use crate::app::language::tr;
use crate::app::messages;
use crate::app::theme::palette;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{colored_note, note, section};
use crate::app::widgets::list::{self, Row};
use crate::puzzle::Game;
use crate::rules::{Board, Cell, Group, Phase, Pos, Round, TieBreak};

#[derive(Default)]
pub struct Explain {
    pub shows_numbers: bool,
    /// The next round, shown as far as one of its first three phases. It is played with the fourth.
    partway: Option<(Round, Phase)>,
}

/// What a step past the end of a round asks of the game.
pub enum Crossing {
    Back,
    Forward(Pos),
}

impl Explain {
    pub fn leave_phase(&mut self) {
        self.partway = None;
    }

    pub fn board(&self) -> Option<&Board> {
        self.partway.as_ref().map(|(round, phase)| round.board(*phase))
    }

    /// It follows the rounds that were undone, and after them Classic.
    pub fn step_forward(&mut self, game: &Game) -> Option<Crossing> {
        self.partway = match self.partway.take() {
            None => {
                let next = game.rounds().get(game.played()).cloned();
                next.or_else(|| game.board().classic_rounds().next())
                    .map(|round| (round, Phase::Removed))
            }
            Some((round, Phase::Rotated)) => {
                return Some(Crossing::Forward(round.group().reference()));
            }
            Some((round, phase)) => Some((round, Phase::ALL[phase as usize + 1])),
        };
        None
    }

    pub fn step_back(&mut self, game: &Game) -> Option<Crossing> {
        let Some((round, phase)) = self.partway.take() else {
            self.partway = Some((game.rounds()[..game.played()].last()?.clone(), Phase::Rotated));
            return Some(Crossing::Back);
        };
        self.partway = (phase as usize).checked_sub(1).map(|earlier| (round, Phase::ALL[earlier]));
        None
    }

    /// Gives the reference block of the group that is pointed at.
    pub fn show(&self, ui: &mut Ui, course: &Course, commands: &mut Commands) -> Option<Pos> {
        ui.label(match (&self.partway, course.game().played()) {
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

        let groups = course.groups();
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
