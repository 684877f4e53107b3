//! The marks, rows and lists that show a solver's lines, in Analysis and in Design alike.

use egui::{Align2, Color32, Rect, Response, ScrollArea, Sense, Ui, Vec2, vec2};

use super::board::{BoardView, paint_block};
use super::controls::{describe, name_area, paint_background, paint_current, paint_line};
use super::layout::{colored_note, note};
use super::theme::{
    self, HINT, INNER_RADIUS, ON_BLOCK_DARK, ON_BLOCK_LIGHT, RADIUS, font_size, metrics, palette,
};
use crate::art::motion::Scene;
use crate::language::tr;
use crate::puzzle::{Aim, Game, Solution};
use crate::reasons::wording;
use crate::rules::{Cell, Group, Pos};
use crate::solver::{Cost, Verdict};
use crate::state::lines::{LineChoice, ShownLine};
use crate::state::messages;

const MOVE_HEIGHT: f32 = 24.0;
const BLOCK_SIZE: f32 = 18.0;
const PIN_ROOM: f32 = 46.0;
/// The share of a line's row that its result takes.
const RESULT_SHARE: f32 = 0.3;
/// The share of a row that the player's move takes, beside Best's.
const OWN_SHARE: f32 = 0.4;

/// What a line comes to, in a word or two. `from` of its moves are played already.
pub fn result_text(line: &Solution, from: usize) -> String {
    let moves = line.moves.len().saturating_sub(from);
    match line.verdict() {
        Verdict::Scored { proved: true } => line.score.to_string(),
        Verdict::Scored { proved: false } => format!("≥{}", line.score),
        Verdict::Won { shortest: true } => tr!("win-in", moves = moves),
        Verdict::Won { shortest: false } => tr!("win-within", moves = moves),
        Verdict::Missed { proved: true, .. } => tr!("no-win"),
        Verdict::Missed { proved: false, .. } => tr!("no-win-found"),
    }
}

/// A first move, with what it leads to.
pub struct Mark {
    pub pos: Pos,
    pub text: String,
    /// The color of a tag that stands out.
    pub fill: Option<Color32>,
}

/// Tags each move on the board. `marks` has the best first, and a tag that would cover a better one
/// is left out.
pub fn paint_marks(ui: &Ui, view: &BoardView, marks: &[Mark]) {
    let mut taken: Vec<Rect> = Vec::new();
    for Mark { pos, text, fill } in marks {
        let rect = view.tag_rect(ui, *pos, text);
        let places =
            [0.0, 1.0, -1.0].map(|rows| rect.translate(vec2(0.0, rows * (rect.height() + 3.0))));
        let is_free = |place: &Rect| taken.iter().all(|other| !other.intersects(*place));
        let Some(rect) = places.into_iter().find(is_free) else { continue };
        let (fill, ink) = fill.map_or((ON_BLOCK_DARK, ON_BLOCK_LIGHT), |it| (it, ON_BLOCK_DARK));
        view.paint_tag(ui, rect, text, fill, ink);
        name_area(
            ui,
            rect,
            ("mark", pos),
            &tr!("opening-name", row = pos.row, col = pos.col, result = text),
        );
        taken.push(rect);
    }
}

/// Lights the blocks of the line's great group, and outlines the move to make now.
pub fn paint_plan(ui: &Ui, view: &BoardView, line: &ShownLine, rank: usize) {
    let (Some(plan), Some(next)) = (line.plan(rank), line.next_group()) else { return };
    view.light(ui, line.game.board_after(line.from), plan.blocks);
    view.outline(ui, next.cells(), HINT);
}

/// Says what the lit blocks become.
fn plan_text(line: &ShownLine, rank: usize) -> Option<String> {
    let plan = line.plan(rank)?;
    let key = match (line.solution.is_win(), plan.index == line.from) {
        (true, true) => "plan-wins-now",
        (true, false) => "plan-wins-later",
        (false, true) => "plan-scores-now",
        (false, false) => "plan-scores-later",
    };
    Some(tr!(key, size = plan.group.size(), number = plan.index + 1, points = plan.group.points()))
}

pub fn show_plan(ui: &mut Ui, line: &ShownLine, rank: usize) {
    if let Some(text) = plan_text(line, rank) {
        colored_note(ui, &text, palette(ui).text);
    }
}

/// Says how near a line that does not win has come.
pub fn show_miss(ui: &mut Ui, line: &Solution, aim: Aim) {
    if let (Some(objective), Some(blocks @ 1..)) = (aim.objective, line.shortfall) {
        note(ui, &tr!("nearest-miss", shortfall = messages::shortfall(objective, blocks)));
    }
}

/// Paints the board before the move with this index, in place of the position on the screen.
pub fn paint_move(ui: &Ui, view: &BoardView, game: &Game, index: usize) {
    let board = game.board_after(index);
    view.paint(ui, &Scene::still(board));
    if let Some(round) = game.rounds().get(index) {
        view.spotlight(ui, board, round.group().cells(), HINT);
        let text = tr!("move-of", number = index + 1, count = game.played());
        view.badge(ui, view.topmost(round.group().cells()), text, HINT);
    }
}

/// Says what the two parts of a row are. `total` names the first in a score puzzle.
pub fn show_row_headings(ui: &mut Ui, aim: Aim, total: &str) {
    match aim.objective {
        Some(_) => show_headings(ui, RESULT_SHARE, &tr!("heading-result"), &tr!("heading-moves")),
        None => show_headings(ui, RESULT_SHARE, total, &tr!("heading-great-groups")),
    }
}

fn show_headings(ui: &mut Ui, share: f32, first: &str, second: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 12.0));
    let (left, right) = rect.split_left_right_at_fraction(share);
    for (rect, text) in [(left, first), (right.with_min_x(right.left() + 6.0), second)] {
        let font = theme::bold(font_size::SMALLEST);
        paint_line(ui, rect, Align2::LEFT_CENTER, &text.to_uppercase(), font, palette(ui).muted);
    }
}

/// Shows a row for each line: its result and its great groups, or under an objective its moves.
/// Returns what a click has chosen.
pub fn show_rows(
    ui: &mut Ui,
    lines: &[ShownLine],
    rows: usize,
    chosen: LineChoice,
) -> Option<LineChoice> {
    let (palette, height) = (palette(ui), metrics(ui).control_height);
    let (id, space) =
        ui.allocate_space(vec2(ui.available_width(), (height + 4.0) * rows as f32 - 4.0));
    let mut clicked = None;
    for (index, line) in lines.iter().enumerate().take(rows) {
        let corner = space.min + vec2(0.0, (height + 4.0) * index as f32);
        let rect = Rect::from_min_size(corner, vec2(space.width(), height));
        let response = ui.interact(rect, id.with(index), Sense::click());
        let (result, is_chosen) = (result_text(&line.solution, line.from), index == chosen.line);
        let key = if line.is_pinned { "line-row-pinned" } else { "line-row" };
        describe(&response, &tr!(key, number = index + 1, result = &result), Some(is_chosen));
        paint_background(
            ui,
            &response,
            RADIUS,
            if is_chosen { palette.raised } else { palette.control },
        );
        let (left, right) = rect
            .shrink(3.0)
            .with_min_x(rect.left() + 8.0)
            .split_left_right_at_fraction(RESULT_SHARE);
        let color = if index == 0 { palette.warning } else { palette.text };
        paint_line(ui, left, Align2::LEFT_CENTER, &result, theme::bold(font_size::BODY), color);
        if response.clicked() {
            clicked = Some(LineChoice { line: index, group: 0 });
        }
        if line.solution.shortfall.is_some() {
            let label_room = if line.is_pinned { PIN_ROOM } else { 0.0 };
            paint_next_moves(ui, right.with_max_x(right.right() - label_room), line);
            if line.is_pinned {
                let (text, font) = (tr!("pinned"), theme::medium(font_size::TINY));
                paint_line(
                    ui,
                    right.shrink(4.0),
                    Align2::RIGHT_CENTER,
                    &text,
                    font,
                    palette.accent,
                );
            }
            continue;
        }
        for (rank, &great) in line.great_moves.iter().enumerate() {
            let width = right.width() / 3.0;
            let chip = Rect::from_min_size(
                right.min + vec2(width * rank as f32, 0.0),
                vec2(width, right.height()),
            );
            let (group, choice) = (line.group(great), LineChoice { line: index, group: rank });
            let response = ui.interact(chip, id.with((index, rank)), Sense::click());
            let name = tr!("light-group", line = index + 1, group = wording::group(group));
            describe(&response, &name, Some(choice == chosen));
            if choice == chosen {
                paint_current(ui, chip, INNER_RADIUS);
            }
            paint_group(
                ui,
                chip.with_min_x(chip.left() + 3.0),
                group,
                &group.size().to_string(),
                palette.text,
            );
            if response.on_hover_text(name).clicked() {
                clicked = Some(choice);
            }
        }
    }
    clicked
}

fn paint_next_moves(ui: &Ui, rect: Rect, line: &ShownLine) {
    let room = (rect.width() / (BLOCK_SIZE + 4.0)) as usize;
    for (place, index) in (line.from..line.game.played()).take(room).enumerate() {
        let middle = rect.left_center() + vec2((BLOCK_SIZE + 4.0) * (place as f32 + 0.7), 0.0);
        let opacity = if line.solution.is_miss() { 0.4 } else { 1.0 };
        let block = Rect::from_center_size(middle, Vec2::splat(BLOCK_SIZE));
        if place + 1 == room && index + 1 < line.game.played() {
            let font = theme::medium(font_size::NOTE);
            paint_line(ui, block, Align2::CENTER_CENTER, "…", font, palette(ui).muted);
        } else {
            paint_block(ui, block, Cell::Color(line.group(index).color()), opacity);
        }
    }
}

fn paint_group(ui: &Ui, rect: Rect, group: &Group, text: &str, color: Color32) {
    let block = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(BLOCK_SIZE), rect);
    paint_block(ui, block, Cell::Color(group.color()), 1.0);
    let words = rect.with_min_x(block.right() + 3.0);
    paint_line(ui, words, Align2::LEFT_CENTER, text, theme::medium(font_size::NOTE), color);
}

/// A line's moves, one to a row, with the player's own beside them.
pub struct MoveList<'a> {
    pub line: &'a ShownLine,
    /// The index of the move whose group is lit.
    pub lit: Option<usize>,
    /// How many moves are played on the board.
    pub played: usize,
    /// The player's game, and what each of its moves cost.
    pub own: Option<(&'a Game, &'a [Option<Cost>])>,
}

/// The move of a [`MoveList`] that is pointed at or has the focus.
pub struct PointedMove<'a> {
    pub game: &'a Game,
    pub index: usize,
    pub is_clicked: bool,
}

impl<'a> MoveList<'a> {
    /// Fills the height that is left, and scrolls to the next move whenever that changes.
    pub fn show(&self, ui: &mut Ui) -> Option<PointedMove<'a>> {
        let own_count = self.own.map_or(0, |(game, _)| game.played());
        let rows = self.line.game.played().max(own_count);
        let played = if own_count > 0 { tr!("heading-played") } else { String::new() };
        show_headings(ui, 1.0 - OWN_SHARE, &tr!("heading-line", played = self.played), &played);
        let mut area = ScrollArea::vertical()
            .id_salt("moves")
            .auto_shrink(false)
            .min_scrolled_height(2.0 * MOVE_HEIGHT);
        let seen = ui.scope_id().with("scrolled to");
        if ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Option<usize>>(seen).replace(self.played)
        }) != Some(self.played)
        {
            area = area.vertical_scroll_offset(self.played.saturating_sub(2) as f32 * MOVE_HEIGHT);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut pointed = None;
        area.show_rows(ui, MOVE_HEIGHT, rows, |ui, visible| {
            for index in visible {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), MOVE_HEIGHT));
                let rect = rect.with_max_x(rect.right() - theme::SCROLL_BAR_ROOM / 2.0);
                pointed = self.show_row(ui, rect, index, own_count > 0).or(pointed.take());
            }
        });
        pointed
    }

    fn show_row(
        &self,
        ui: &Ui,
        rect: Rect,
        index: usize,
        has_own: bool,
    ) -> Option<PointedMove<'a>> {
        let (palette, font) = (palette(ui), theme::medium(font_size::NOTE));
        if index == self.played {
            ui.painter().rect_filled(rect, INNER_RADIUS, palette.raised);
        }
        let (best, own) =
            rect.split_left_right_at_fraction(if has_own { 1.0 - OWN_SHARE } else { 1.0 });
        let (number, rest) = best.split_left_right_at_x(best.left() + 26.0);
        paint_line(
            ui,
            number,
            Align2::RIGHT_CENTER,
            &(index + 1).to_string(),
            font.clone(),
            palette.muted,
        );
        let mut pointed = None;
        let mut cell = |game: &'a Game, rect: Rect, key: &str, value: String, color: Color32| {
            let Some(round) = game.rounds().get(index) else { return };
            let response: Response =
                ui.interact(rect, ui.scope_id().with((key, index)), Sense::click());
            let name =
                tr!(key, number = index + 1, group = wording::group(round.group()), value = &value);
            describe(&response, name.trim_end(), None);
            if response.hovered() || response.has_focus() || response.clicked() {
                paint_background(ui, &response, INNER_RADIUS, palette.control);
                pointed = Some(PointedMove { game, index, is_clicked: response.clicked() });
            }
            let (inner, size) = (rect.shrink2(vec2(6.0, 0.0)), round.group().size());
            let text = if has_own { size.to_string() } else { tr!("block-count", count = size) };
            paint_group(ui, inner, round.group(), &text, palette.text);
            paint_line(ui, inner, Align2::RIGHT_CENTER, &value, font.clone(), color);
        };
        let points = self.line.game.rounds().get(index).map(|round| format!("+{}", round.points()));
        let value = if self.line.solution.shortfall.is_none() {
            points.unwrap_or_default()
        } else {
            String::new()
        };
        let color = if self.lit == Some(index) { palette.warning } else { palette.muted };
        cell(&self.line.game, rest, "line-move", value, color);
        if let Some((game, costs)) = self.own {
            let cost = costs.get(index).copied().flatten().map(cost_text);
            cell(game, own, "own-move", cost.unwrap_or_default(), palette.danger);
        }
        pointed
    }
}

fn cost_text(cost: Cost) -> String {
    match cost {
        Cost::Points { points, is_exact: true } => format!("−{points}"),
        Cost::Points { points, is_exact: false } => format!("≈−{points}"),
        Cost::Moves(moves) => tr!("cost-moves", moves = moves),
        Cost::Win => tr!("cost-win"),
    }
}
