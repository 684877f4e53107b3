//! The board of the Play screen: what it takes from the pointer, and what is marked on it.

use egui::{PointerButton, Response, Ui};

use super::help::WRONG_LABELS;
use super::stage::Stage;
use crate::app::widgets::board::{BoardView, attended_cell};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::theme::{HINT, ON_BLOCK_DARK, ON_BLOCK_LIGHT, WRONG};
use crate::art::motion::Scene;
use crate::puzzle::Objective;
use crate::rules::{Group, Pos, Round};
use crate::state::play::commands::PlayAction;
use crate::state::play::hints::Rung;

/// A press that lasts this long holds the preview, and does not play.
const HOLD_SECONDS: f32 = 0.5;

/// Whether the press on the board has become a long one in this frame. That is kept until the next press.
fn is_long_press(ui: &Ui, board: &Response) -> bool {
    let since = |input: &egui::InputState| {
        let start = input.pointer.press_start_time().filter(|_| input.pointer.primary_down())?;
        Some((input.time - start) as f32)
    };
    let seconds = ui.input(since).filter(|_| board.is_pointer_button_down_on());
    let (id, is_long) = (board.id.with("held"), seconds.is_some_and(|it| it >= HOLD_SECONDS));
    if let Some(seconds) = seconds.filter(|_| !is_long) {
        ui.ctx().request_repaint_after_secs(HOLD_SECONDS - seconds);
    }
    if ui.input(|input| input.pointer.primary_pressed()) {
        ui.data_mut(|data| data.insert_temp(id, false));
    }
    is_long && !ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), true))
}

impl Stage<'_> {
    /// Gives the cell that the player attends to.
    pub(super) fn attend_to_board(
        &self,
        ui: &Ui,
        view: &BoardView,
        commands: &mut Commands,
    ) -> Option<Pos> {
        let cursor = self.play.cursor_on_board(self.state.settings());
        let response = view.interact(ui, self.play.board_shown(), &cursor);
        // A press that wanders a little is still meant as a click.
        let origin = ui.data(|data| data.get_temp::<Option<Pos>>(response.id)).flatten();
        let released = response.interact_pointer_pos().and_then(|point| view.cell_at(point));
        if response.is_pointer_button_down_on() {
            let pressed = ui
                .input(|input| input.pointer.press_origin())
                .and_then(|point| view.cell_at(point));
            ui.data_mut(|data| data.insert_temp(response.id, pressed));
        }
        let clicked = |button| {
            released.filter(|_| {
                response.clicked_by(button)
                    || response.drag_stopped_by(button) && origin == released
            })
        };
        if let Some(pos) = origin.filter(|_| is_long_press(ui, &response)) {
            commands.ask(PlayAction::Hold(pos));
        }
        let was_held = ui.data(|data| data.get_temp(response.id.with("held"))) == Some(true);
        if let Some(pos) = clicked(PointerButton::Primary).filter(|_| !was_held) {
            let holds = ui.input(|input| input.modifiers.shift);
            commands.ask(if holds { PlayAction::Hold(pos) } else { PlayAction::Click(pos) });
        }
        if let Some(pos) = clicked(PointerButton::Secondary) {
            commands.ask(PlayAction::Follow(pos));
        }
        let pointed = view.pointed(&response);
        if self.group_at(pointed).is_some() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        attended_cell(&response, cursor, pointed, commands)
    }

    fn shows_own_board_at_rest(&self) -> bool {
        !self.animations.is_moving()
            && self.play.steps.board().is_none()
            && self.play.watch.is_none()
    }

    /// It is `None` unless the player's own board is on the screen and at rest.
    pub(super) fn group_at(&self, pos: Option<Pos>) -> Option<&Group> {
        self.play.replayed.group_under(pos?).filter(|_| self.shows_own_board_at_rest())
    }

    /// `listed` is the reference block of a group that the list of Classic's steps points at.
    pub(super) fn paint_board(
        &self,
        ui: &Ui,
        view: &BoardView,
        attention: Option<Pos>,
        listed: Option<Pos>,
    ) {
        let (play, game, settings) = (self.play, self.play.game_shown(), self.state.settings());
        if let Some(moving) = self.animations.scene() {
            let view = view.before_last_turn();
            view.paint(ui, &moving);
            return view.letters(
                ui,
                &moving,
                &play.followed().after(game, game.played().saturating_sub(1)),
            );
        }
        let scene = Scene::still(play.board_shown());
        view.paint(ui, &scene);
        if play.keeps_board_still(settings) {
            view.gravity(ui);
        }
        let held = play.held.as_ref().map(Round::group);
        let attended = held.or(self.group_at(listed.or(attention)));
        if self.shows_analysis() {
            self.paint_analysis(ui, view);
        }
        self.paint_help(ui, view);
        if play.steps.shows_numbers {
            view.numbers(ui, play.board_shown());
        }
        if play.steps.board().is_none() {
            view.letters(ui, &scene, &play.followed().after(game, game.played()));
        }
        let cursor = play.cursor_on_board(settings).shown().filter(|_| held.is_none());
        for pos in listed.into_iter().chain(cursor) {
            view.frame(ui, pos, pos);
        }
        self.paint_chosen_groups(ui, view, attended);
    }

    /// Marks what a hint, a loss, a mistake or a replay is about.
    fn paint_help(&self, ui: &Ui, view: &BoardView) {
        let (play, board) = (self.play, self.play.board_shown());
        let watched = play.watch.as_ref().and_then(|watch| watch.next_group());
        if let Some(group) = self.group_at(play.marked_move()).or(watched) {
            return view.spotlight(ui, board, group.cells(), HINT);
        } else if !self.shows_own_board_at_rest() {
            return;
        }
        let hint = play.hints.shown().filter(|(hint, _)| hint.line.is_some());
        let wrong_moves = play.hints.wrong_moves();
        // Groups share rainbows, so several outlines at once would cross.
        if let Some(wrong) = wrong_moves.get(play.hints.chosen) {
            view.outline(ui, wrong.group.cells(), WRONG);
        }
        let blocks = play.blocks_spoken_of();
        match hint {
            _ if blocks.is_empty() => {}
            Some((_, Rung::Idea)) if play.replayed.aim().objective.is_none() => {
                view.light(ui, board, &blocks)
            }
            Some((_, Rung::Idea)) => view.spotlight(ui, board, &blocks, HINT),
            _ => view.rings(ui, &blocks),
        }
        for (wrong, label) in wrong_moves.iter().zip(WRONG_LABELS) {
            view.tag(ui, wrong.group.reference(), label, WRONG, ON_BLOCK_DARK);
        }
    }

    /// Outlines and labels the group that is pointed at.
    fn paint_chosen_groups(&self, ui: &Ui, view: &BoardView, attended: Option<&Group>) {
        if let Some(group) = attended {
            view.outline(ui, group.cells(), ON_BLOCK_LIGHT);
        }
        // A label would cover the marks of Analysis.
        if let Some(group) = attended.or(self.group_at(self.play.marked_move()))
            && !self.shows_analysis()
        {
            let text = match self.play.replayed.aim().objective {
                Some(Objective::Group(_)) => group.size().to_string(),
                Some(Objective::Clear | Objective::ClearColor(_)) => return,
                None => format!("+{}", group.points()),
            };
            let fill = if attended.is_some() { ON_BLOCK_LIGHT } else { HINT };
            view.tag(ui, view.topmost(group.cells()), &text, fill, ON_BLOCK_DARK);
        }
    }
}
