//! The small boards that show where the blocks land after a move, and after a second one.
//!
//! They never turn, so that each block can be compared with its place on the large board.

use egui::{Align2, Id, Rect, Sense, Ui, Vec2, vec2};

use super::clock;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, describe, name_area, paint_line};
use crate::app::widgets::layout::caption;
use crate::app::widgets::theme::{self, GAP, ON_BLOCK_LIGHT, RADIUS, font_size, metrics, palette};
use crate::art::motion::{Motion, Scene};
use crate::language::tr;
use crate::reasons::wording;
use crate::rules::{Board, Pos, Round};
use crate::state::command::{Command, PlayCommand};
use crate::state::play::Play;
use crate::state::play::commands::PlayAction;
use crate::store::settings::Settings;

const LEAST_SIZE: f32 = 96.0;
const PROMPT_WIDTH: f32 = 190.0;

pub struct Preview<'a> {
    pub play: &'a Play,
    pub settings: &'a Settings,
    /// The move that is pointed at.
    pub round: Option<&'a Round>,
}

impl Preview<'_> {
    /// Shows as large a square as leaves the height `below` free.
    pub fn show(&self, ui: &mut Ui, below: f32) {
        let (game, turns) = (self.play.replayed.game(), self.turns());
        let is_still = self.play.keeps_board_still(self.settings);
        let title = tr!(if is_still { "heading-after" } else { "heading-before-turn" });
        let rect = square(ui, &title, turns, room_left(ui) - below);
        match self.round {
            Some(round) => self.paint_round(ui, rect, game.board(), round, turns, &self.followed()),
            None => show_prompt(ui, rect, &tr!("preview-prompt"), &tr!("follow-prompt")),
        }
    }

    /// Shows the board after the held move, on which a second move can be pointed at.
    pub fn show_held(&self, ui: &mut Ui, held: &Round, commands: &mut Commands) {
        let (turns, board) = (self.turns(), held.after());
        let size = (room_left(ui) - metrics(ui).control_height - GAP) / 2.0;
        let rect = square(ui, &tr!("heading-held"), turns, size);
        let view = BoardView::fit(ui, rect, board.side()).without_turns(Some(turns + 1));
        let response = ui.interact(view.panel, ui.scope_id().with("held"), Sense::hover());
        describe(&response, &tr!("held-board"), None);
        let cursor = self.play.cursor_on_held(self.settings).shown();
        let pointed = response.hover_pos().and_then(|point| view.cell_at(point)).or(cursor);
        let group = pointed.and_then(|pos| board.groups().into_iter().find(|it| it.contains(pos)));
        let follow = |(letter, pos)| Some((letter, held.follow(pos)?));
        let (scene, followed) =
            (Scene::still(board), Vec::from_iter(self.followed().into_iter().filter_map(follow)));
        view.paint(ui, &scene);
        view.letters(ui, &scene, &followed);
        if let Some(pos) = cursor {
            view.frame(ui, pos, pos);
        }
        let rect = square(ui, &tr!("heading-next"), turns + 1, size);
        match group.and_then(|group| board.play(group.reference()).ok()) {
            Some(round) => {
                view.outline(ui, round.group().cells(), ON_BLOCK_LIGHT);
                self.paint_round(ui, rect, board, &round, turns + 1, &followed);
                name_area(
                    ui,
                    rect,
                    "second",
                    &tr!("second-move", group = wording::group(round.group())),
                );
            }
            None => show_prompt(ui, rect, &tr!("held-prompt"), ""),
        }
        let play =
            (Button::new(tr!("play-held")), PlayAction::Click(held.group().reference()).into());
        commands.button_row(
            ui,
            vec![(Button::new(tr!("let-go")), Command::Play(PlayCommand::Hold).into()), play],
        );
    }

    /// Shows the game the other way: turning if the large board is still, and else still.
    pub fn show_twin(&self, ui: &mut Ui) {
        let (game, is_still) = (self.play.game_shown(), self.play.keeps_board_still(self.settings));
        caption(ui, &tr!(if is_still { "twin-turning" } else { "twin-still" }));
        let size = room_left(ui).clamp(LEAST_SIZE, ui.available_width());
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size), Sense::hover());
        let view = BoardView::fit(ui, rect, game.board().side());
        view.without_turns((!is_still).then(|| game.played()))
            .paint(ui, &Scene::still(game.board()));
    }

    fn turns(&self) -> usize {
        self.play.hidden_turns(self.settings).unwrap_or(0)
    }

    fn followed(&self) -> Vec<(Option<char>, Pos)> {
        let game = self.play.replayed.game();
        self.play.followed().after(game, game.played())
    }

    fn paint_round(
        &self,
        ui: &Ui,
        rect: Rect,
        before: &Board,
        round: &Round,
        turns: usize,
        followed: &[(Option<char>, Pos)],
    ) {
        let motion = Motion::new(before, round).unturned();
        let seconds =
            if self.settings.motion { seconds_pointed(ui, round) } else { motion.seconds() };
        if seconds < motion.seconds() {
            ui.ctx().request_repaint();
        }
        let view = BoardView::fit(ui, rect, before.side()).without_turns(Some(turns));
        let scene = motion.scene(seconds);
        view.paint(ui, &scene);
        view.letters(ui, &scene, followed);
    }
}

pub fn room_left(ui: &Ui) -> f32 {
    ui.clip_rect().bottom() - ui.cursor().top() - 2.0 * GAP
}

/// Shows a heading with the ways of the move, and takes the rest of `height` for a board.
fn square(ui: &mut Ui, title: &str, turns: usize, height: f32) -> Rect {
    let ([fall, slide], right) = (clock::ways(turns), ui.max_rect().right());
    let text = tr!("move-order", fall = fall, slide = slide);
    let title = caption(ui, title).rect;
    let rest = title.with_min_x(title.right() + 4.0).with_max_x(right);
    let place = paint_line(
        ui,
        rest,
        Align2::RIGHT_CENTER,
        &text,
        theme::regular(font_size::TINY),
        palette(ui).muted,
    );
    name_area(ui, place, ("order", turns), &text);
    let size = (height - title.height() - 2.0 * GAP).min(ui.available_width()).max(LEAST_SIZE);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), size));
    Rect::from_center_size(rect.center(), Vec2::splat(size))
}

/// For how long this move has been pointed at, without a break.
fn seconds_pointed(ui: &Ui, round: &Round) -> f32 {
    let (now, pass, pointed) =
        (ui.input(|input| input.time), ui.ctx().cumulative_pass_nr(), Id::unique(round.after()));
    ui.data_mut(|data| {
        let (last, seen, since) = data.get_temp_mut_or(Id::unique("preview"), (pointed, pass, now));
        if *last != pointed || *seen + 1 < pass {
            *since = now;
        }
        (*last, *seen) = (pointed, pass);
        (now - *since) as f32
    })
}

fn show_prompt(ui: &Ui, square: Rect, text: &str, more: &str) {
    let palette = palette(ui);
    ui.painter().rect_filled(square, RADIUS, palette.backdrop);
    let (font, width) =
        (theme::regular(font_size::NOTE), (square.width() - 16.0).min(PROMPT_WIDTH));
    let text = if square.width() >= PROMPT_WIDTH { format!("{text} {more}") } else { text.into() };
    let text = ui.painter().layout(text, font, palette.muted, width);
    ui.painter().galley(square.center() - text.size() / 2.0, text, palette.muted);
}
