//! The strip under the board: Restart, Undo and Redo, and the lines that were tried.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::chart::{Chart, Curve};
use super::stage::Stage;
use super::tree::Tree;
use super::watch;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::within;
use crate::app::widgets::theme::{CARD_RADIUS, palette};
use crate::language::tr;
use crate::state::command::{BoardCommand, Command, PlayCommand};
use crate::state::play::commands::PlayAction;

const BUTTON_WIDTH: f32 = 84.0;
const TALLEST_BUTTON: f32 = 30.0;
const BUTTON_GAP: f32 = 3.0;
const ENLARGE_SIZE: f32 = 24.0;

impl Stage<'_> {
    pub(super) fn show_strip(&self, ui: &mut Ui, card: Rect, commands: &mut Commands) {
        let play = self.play;
        ui.painter().rect_filled(card, CARD_RADIUS, palette(ui).surface.gamma_multiply(0.92));
        let inner = card.shrink2(vec2(10.0, 8.0));
        within(ui, inner.with_max_x(inner.left() + BUTTON_WIDTH), |ui| show_buttons(ui, commands));
        let rest = inner.with_min_x(inner.left() + BUTTON_WIDTH + 14.0);
        if let Some(watch) = &play.watch {
            return within(ui, rest, |ui| watch::show(ui, watch, commands));
        }
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(ENLARGE_SIZE), rest);
        let (enlarge, sign) =
            (Command::Play(PlayCommand::EnlargeTree), if play.is_tree_large { "↓" } else { "↑" });
        let button =
            Button::new(sign).name(enlarge.label()).width(ENLARGE_SIZE).height(ENLARGE_SIZE);
        within(ui, corner, |ui| commands.add(ui, enlarge, button));

        let (rest, current) = (
            rest.with_max_x(corner.left() - 4.0),
            self.state.profile().attempt(play.key()).place(),
        );
        let action = if play.shows_more && play.replayed.aim().objective.is_none() {
            Chart { others: &self.curves(ui), lines: play.replayed.lines(), current }.show(ui, rest)
        } else {
            let keeps_still = play.keeps_board_still(self.state.settings());
            let tree = Tree {
                replayed: &play.replayed,
                current,
                keeps_still,
                is_large: play.is_tree_large,
            };
            within(ui, rest, |ui| tree.show(ui))
                .map(|(line, played)| PlayAction::GoTo(line, played))
        };
        if let Some(action) = action {
            commands.ask(action);
        }
    }

    /// The solvers' games, for the chart to compare the player's with.
    fn curves(&self, ui: &Ui) -> Vec<Curve<'_>> {
        let (play, palette) = (self.play, palette(ui));
        let classic = Curve {
            name: tr!("command-classic"),
            line: play.replayed.classic(),
            color: palette.classic,
        };
        let mut curves = vec![classic];
        // Best's curve would give the puzzle away.
        if let Some(line) = play.analyst.best_curve()
            && play.analyst.is_on
        {
            curves.push(Curve { name: tr!("command-best"), line, color: palette.warning });
        }
        curves
    }
}

fn show_buttons(ui: &mut Ui, commands: &mut Commands) {
    ui.spacing_mut().item_spacing.y = BUTTON_GAP;
    let height = ((ui.available_height() - 2.0 * BUTTON_GAP) / 3.0).min(TALLEST_BUTTON);
    for command in [
        Command::Play(PlayCommand::Restart),
        Command::Board(BoardCommand::Undo),
        Command::Board(BoardCommand::Redo),
    ] {
        commands.add(ui, command, Button::new(command.label()).width(BUTTON_WIDTH).height(height));
    }
}
