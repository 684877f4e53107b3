//! The side panel of Play. It shows the preview, Analysis or Classic's steps, above the help.

use egui::{Panel, Ui};

use super::preview::Preview;
use super::stage::Stage;
use super::{auto, layout, plan, steps};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::layout::{
    closable_caption, fixed_side_panel, note, panel_margin, side_panel,
};
use crate::app::widgets::lines::PointedMove;
use crate::app::widgets::theme::metrics;
use crate::rules::{Group, Pos};
use crate::state::command::{Command, PlayCommand};
use crate::store::places::PuzzleSource;

/// What the person points at in the panel, for the board to show.
#[derive(Default)]
pub struct Pointed<'a> {
    /// The reference block of a group in the list of Classic's steps.
    pub group: Option<Pos>,
    pub line_move: Option<PointedMove<'a>>,
}

impl<'a> Stage<'a> {
    /// `attended` is the group to look ahead from.
    pub(super) fn show_panel(
        &self,
        ui: &mut Ui,
        attended: Option<&Group>,
        commands: &mut Commands,
    ) -> Pointed<'a> {
        let (play, settings) = (self.play, self.state.settings());
        let (attempt, game) = (self.state.profile().attempt(play.key()), play.replayed.game());
        let (panel, width) = (Panel::right("game"), metrics(ui).right_panel);
        let footer = |ui: &mut Ui, commands: &mut Commands| {
            if self.shows_ending() {
                self.show_ending_buttons(ui, attempt, commands);
            } else {
                self.show_help(ui, attempt, commands);
            }
            if play.active().source == PuzzleSource::Document
                && play.replayed.aim().objective.is_some()
            {
                commands.row(ui, &[Command::PinLine]);
            }
            if play.shows_more {
                auto::show(ui, self.state, commands);
            }
        };
        let mut pointed = Pointed::default();
        if play.steps.is_open {
            side_panel(ui, panel, width, commands, footer, |ui, commands| {
                let close = Command::Play(PlayCommand::ClassicSteps);
                commands.bind(close, closable_caption(ui, &close.label()));
                pointed.group = steps::show(ui, &play.steps, &play.replayed, commands);
            });
        } else if self.shows_analysis() {
            fixed_side_panel(ui, panel, width, commands, footer, |ui, commands| {
                panel_margin(ui).show(ui, |ui| {
                    self.show_analysis_switch(ui, commands);
                    pointed.line_move = self.show_analysis(ui, commands);
                });
            });
        } else {
            let round = attended.and_then(|group| game.board().play(group.reference()).ok());
            side_panel(ui, panel, width, commands, footer, |ui, commands| {
                if play.shows_more {
                    self.show_analysis_switch(ui, commands);
                }
                if self.shows_ending() {
                    return self.show_ending(ui, attempt);
                }
                plan::show(ui, &Preview { play, settings, round: round.as_ref() }, commands);
                plan::records(ui, attempt.record(), play.rival.as_ref(), commands);
                if layout::takes_sharks_room(play) {
                    note(ui, &play.active().introduction());
                }
            });
        }
        pointed
    }

    pub(super) fn shows_ending(&self) -> bool {
        self.play.shows_result() && !self.play.is_lost()
    }

    pub(super) fn shows_analysis(&self) -> bool {
        self.play.analyst.is_on && !self.play.steps.is_open && self.play.watch.is_none()
    }
}
