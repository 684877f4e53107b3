//! Above the board: the aim or the score, and the moves left.

use egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::clock;
use crate::app::widgets::board::paint_block;
use crate::app::widgets::controls::{clipped, name_area, paint_bar, paint_line};
use crate::app::widgets::icons;
use crate::app::widgets::theme::{self, CARD_RADIUS, metrics, palette};
use crate::language::tr;
use crate::puzzle::{Game, Objective, Outcome, Puzzle};
use crate::reasons::wording;
use crate::rules::Cell;

const COUNT_SECONDS: f32 = 0.6;

pub struct Header<'a> {
    pub puzzle: &'a Puzzle,
    pub game: &'a Game,
    pub classic: u32,
    /// The points of the largest group that can be played.
    pub largest: u32,
    /// How many turns the picture leaves out.
    pub turns: usize,
    /// Whether the blocks of the last move are still falling.
    pub is_moving: bool,
    pub motion: bool,
}

pub fn height(ui: &Ui) -> f32 {
    if metrics(ui).is_short { 56.0 } else { 72.0 }
}

impl Header<'_> {
    /// What a screen reader says after a round.
    pub fn spoken(&self) -> String {
        let game = self.game;
        let Some(round) = game.rounds()[..game.played()].last() else { return String::new() };
        let key = if self.puzzle.aim.outcome(game) == Outcome::Open {
            "spoken-round"
        } else {
            "spoken-end"
        };
        tr!(
            key,
            round = game.played(),
            blocks = round.group().size(),
            points = round.points(),
            score = game.score()
        )
    }

    /// Gives the middle of the score, if it shows one.
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<Pos2> {
        if rect.height() > rect.width() {
            return self.show_beside_board(ui, rect);
        }
        match self.puzzle.aim.objective {
            Some(objective) => {
                self.objective(ui, rect, objective);
                None
            }
            None => Some(self.score(ui, rect)),
        }
    }

    fn show_beside_board(&self, ui: &Ui, rect: Rect) -> Option<Pos2> {
        let (color, objective, score) =
            (palette(ui).text, self.puzzle.aim.objective, self.game.score());
        let (text, name, size) = match objective {
            Some(_) => (wording::objective(objective), wording::objective(objective), 19.0),
            None => (score.to_string(), tr!("score-name", score = score), 32.0),
        };
        let title = clipped(ui, &text, theme::bold(size), color, rect.width(), 3);
        let place = Rect::from_min_size(rect.min, title.size());
        ui.painter().galley(place.min, title, color);
        name_area(ui, place, "aim", &name);
        let below = rect.with_min_y(place.bottom() + 4.0);
        let moves =
            paint_line(ui, below, Align2::LEFT_TOP, &self.moves(), theme::medium(14.0), color);
        name_area(ui, moves, "moves", &self.moves());
        objective.is_none().then(|| place.center())
    }

    fn moves(&self) -> String {
        match self.puzzle.aim.moves_left(self.game.played()) {
            // Beside a win, "No moves left" would read as a loss.
            _ if self.puzzle.aim.outcome(self.game) == Outcome::Won => String::new(),
            Some(left) => tr!("moves-left", count = left),
            None => tr!("round-number", round = self.game.played()),
        }
    }

    fn objective(&self, ui: &Ui, rect: Rect, objective: Objective) {
        let (palette, size) = (palette(ui), if metrics(ui).is_short { 22.0 } else { 28.0 });
        let (text, moves) = (wording::objective(Some(objective)), self.moves());
        let icon = objective.color().map(Cell::Color);
        let indent = if icon.is_some() { size + 14.0 } else { 0.0 };
        let title = clipped(ui, &text, theme::bold(size), palette.text, rect.width() - indent, 1);
        let row = Align2::CENTER_TOP.align_size_within_rect(title.size() + vec2(indent, 0.0), rect);
        if let Some(cell) = icon {
            paint_block(
                ui,
                Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(size + 4.0), row),
                cell,
                1.0,
            );
        }
        ui.painter().galley(row.min + vec2(indent, 0.0), title, palette.text);
        name_area(ui, row, "aim", &text);

        let is_open = self.puzzle.aim.outcome(self.game) == Outcome::Open;
        let left =
            if is_open { self.puzzle.aim.moves_left(self.game.played()).unwrap_or(4) } else { 0 };
        // The clock goes on only when the blocks have landed, so that it shows the way that they go.
        let running = usize::from(self.is_moving && self.turns > 0);
        let place = rect.with_min_y(row.bottom() + 4.0);
        clock::paint(ui, place, self.turns - running, left + running, &moves);
    }

    fn score(&self, ui: &Ui, rect: Rect) -> Pos2 {
        let (palette, score) = (palette(ui), self.game.score());
        let card = Align2::CENTER_TOP
            .align_size_within_rect(vec2(rect.width().min(520.0), rect.height() - 6.0), rect);
        ui.painter().rect_filled(card, CARD_RADIUS, palette.surface.gamma_multiply(0.85));
        let inner = card.shrink2(vec2(14.0, 4.0));
        let figure = inner.with_max_x(inner.left() + 118.0);
        let id = name_area(ui, figure, "score", &tr!("score-name", score = score))
            .id
            .with(&self.puzzle.board);
        let counted = ui.ctx().animate_value_with_time(
            id,
            score as f32,
            if self.motion { COUNT_SECONDS } else { 0.0 },
        );
        let counted = if self.motion { counted.min(score as f32) } else { score as f32 };
        let font = theme::bold(if metrics(ui).is_short || score >= 100_000 { 24.0 } else { 32.0 });
        let number = paint_line(
            ui,
            figure,
            Align2::LEFT_TOP,
            &counted.round().to_string(),
            font,
            palette.text,
        );
        let moves = paint_line(
            ui,
            figure,
            Align2::LEFT_BOTTOM,
            &self.moves(),
            theme::medium(12.5),
            palette.muted,
        );
        name_area(ui, moves, "moves", &self.moves());
        let rest = inner.with_min_x(figure.right());
        self.bar(ui, Rect::from_center_size(rest.center(), vec2(rest.width(), 42.0)), counted);
        number.center()
    }

    fn bar(&self, ui: &Ui, rect: Rect, counted: f32) {
        let (palette, score, classic, largest) =
            (palette(ui), self.game.score(), self.classic, self.largest);
        let track = Rect::from_min_size(rect.min + vec2(0.0, 9.0), vec2(rect.width() - 10.0, 8.0));
        let goals = self.puzzle.goals.map(|goals| goals.scores());
        let end = goals.map_or(classic.max(score + largest), |goals| goals[2]).max(1) as f32;
        paint_bar(ui, track.with_max_x(rect.right()), 1.0, palette.control);
        let pale = palette.accent.gamma_multiply(0.35);
        paint_bar(ui, track, (score + largest) as f32 / end, pale);
        paint_bar(ui, track, counted / end, palette.accent);
        let place = |score: u32| track.left() + track.width() * score as f32 / end;
        // Labels are laid from the right, and each moves left of the last where they would touch.
        let mut limit = rect.right();
        let mut label = |text: String, x: f32| {
            let galley = ui.painter().layout_no_wrap(text, theme::regular(12.0), palette.muted);
            let left = (x - galley.size().x / 2.0).min(limit - galley.size().x).max(rect.left());
            ui.painter().galley(pos2(left, rect.top() + 27.0), galley, palette.muted);
            limit = left - 5.0;
        };
        let name = match goals {
            Some(goals @ [one, two, three]) => {
                let mut right = f32::INFINITY;
                for goal in goals.into_iter().rev() {
                    right = place(goal).min(right - 20.0);
                    icons::star(
                        ui,
                        pos2(right, track.center().y),
                        11.0,
                        counted.round() >= goal as f32,
                    );
                    label(goal.to_string(), right);
                }
                tr!("goals-name", one = one, two = two, three = three)
            }
            None => {
                ui.painter().rect_filled(
                    Rect::from_center_size(pos2(place(classic), track.center().y), vec2(3.0, 18.0)),
                    1.5,
                    palette.classic,
                );
                label(tr!("classic-score", score = classic), place(classic));
                tr!("classic-score", score = classic)
            }
        };
        name_area(ui, rect, "goals", &name);
        if largest > 0 {
            let room = rect.with_min_y(rect.top() + 27.0).with_max_x(limit);
            let swatch =
                Align2::LEFT_CENTER.align_size_within_rect(vec2(12.0, track.height()), room);
            paint_bar(ui, swatch, 1.0, pale);
            let (text, font) =
                (tr!("pale-part", points = largest), theme::regular(theme::font_size::SMALL));
            let place = paint_line(
                ui,
                room.with_min_x(swatch.right() + 4.0),
                Align2::LEFT_TOP,
                &text,
                font,
                palette.muted,
            );
            name_area(ui, place, "pale part", &text)
                .on_hover_text(tr!("pale-part-about", points = largest));
        }
    }
}
