//! What the editor knows of the solutions: their number, the games, and changes that would help.

use egui::{Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::DesignAction;
use super::analysis::{Findings, LiveAnalysis};
use crate::app::command::Commands;
use crate::app::language::tr;
use crate::app::messages;
use crate::app::theme::{
    self, HINT, ON_BLOCK_DARK, ON_BLOCK_LIGHT, ON_BLOCK_MUTED, RADIUS, metrics, palette,
};
use crate::app::widgets::board::{BoardView, paint_block};
use crate::app::widgets::controls::{Button, describe, name_area, paint_line};
use crate::app::widgets::layout::{note, section};
use crate::puzzle::{Game, Puzzle};
use crate::rules::Board;
use crate::tactics::{Census, Effect, Opening, Suggestion};
use crate::tasks::{Stage, Study};

/// More strips are one click away, so that the suggestions stay in sight.
const FIRST_STRIPS: usize = 3;
const MOST_BOARDS: usize = 6;
/// How long each move of a strip shows while the strip has the keyboard's focus.
const STEP_SECONDS: f64 = 1.0;
/// On smaller cells only the best openings are marked.
const ROOMY_CELL: f32 = 34.0;

/// What the panel wants the large board to show.
pub enum Preview<'a> {
    /// A game before the move with this index, or after its last.
    Step(&'a Game, usize),
    Change(Suggestion),
}

fn solutions(count: u64, is_complete: bool) -> String {
    match (count, is_complete) {
        (0, true) => tr!("solutions-none"),
        (0, false) => tr!("solutions-none-found"),
        (_, true) => tr!("solutions", count = count, shown = messages::count(count, true)),
        (_, false) => {
            tr!("solutions-at-least", count = count, shown = messages::count(count, true))
        }
    }
}

pub fn show<'a>(
    ui: &mut Ui,
    puzzle: &Puzzle,
    analysis: &'a LiveAnalysis,
    shows_all: &mut bool,
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    ui.add_space(metrics(ui).section_gap);
    if !puzzle.board.has_group() {
        note(ui, &tr!("blank-board"));
        return None;
    }
    let findings = analysis.findings(puzzle);
    summary(ui, puzzle, findings.map(|findings| &findings.study), analysis.before.as_ref());
    let Findings { study, games } = findings?;
    let (longest, mut preview) = (games.iter().map(Game::played).max().unwrap_or(0), None);
    for (index, game) in
        games.iter().enumerate().take(if *shows_all { usize::MAX } else { FIRST_STRIPS })
    {
        let label = match (study.census.top_scores.get(index), puzzle.aim.objective) {
            (Some(top), _) => Some(tr!(
                "top-score",
                score = top.score,
                count = top.games,
                shown = messages::count(top.games, top.proved)
            )),
            (None, None) => Some(tr!("score-name", score = game.score())),
            (None, Some(_)) if study.census.solutions > 0 => None,
            (None, Some(objective)) => {
                let blocks = objective.shortfall_after(game, game.played());
                Some(tr!("nearest-miss", shortfall = messages::shortfall(objective, blocks)))
            }
        };
        preview = strip(ui, game, index, longest, label)
            .map(|step| Preview::Step(game, step))
            .or(preview);
    }
    if games.len() > FIRST_STRIPS {
        let text = if *shows_all {
            tr!("show-fewer")
        } else {
            tr!("show-more", count = games.len() - FIRST_STRIPS)
        };
        *shows_all ^= ui.add(Button::new(text).width(ui.available_width()).height(22.0)).clicked();
    }
    if let Some(first) = study.suggestions.first() {
        section(
            ui,
            &tr!(match first.effect {
                Effect::Unique => "suggest-unique",
                Effect::Solvable => "suggest-solvable",
                Effect::Harder => "suggest-harder",
            }),
        );
    }
    for &suggestion in &study.suggestions {
        let response = suggestion_row(ui, suggestion);
        if response.clicked() {
            commands.ask(DesignAction::SetBoard(changed(&puzzle.board, suggestion)));
        } else if response.hovered() || response.has_focus() {
            preview = Some(Preview::Change(suggestion));
        }
    }
    preview
}

fn changed(board: &Board, Suggestion { pos, to, .. }: Suggestion) -> Board {
    let mut board = board.clone();
    board[pos] = to;
    board
}

/// It has the same height while the count goes on.
fn summary(ui: &mut Ui, puzzle: &Puzzle, study: Option<&Study>, before: Option<&Census>) {
    let (palette, is_score) = (palette(ui), puzzle.aim.objective.is_none());
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
    let counted = study.filter(|study| study.stage >= Stage::Counted);
    let headline = match (study, counted) {
        (Some(Study { census, .. }), _) if is_score => tr!("best-score", score = census.best.score),
        (_, Some(Study { census, .. })) => solutions(census.solutions, census.complete),
        (_, None) => tr!("counting"),
    };
    let color = match counted {
        Some(Study { census, .. }) if census.solutions == 0 && !is_score => palette.danger,
        Some(Study { census, .. }) if census.solutions == 1 && census.complete => palette.accent,
        Some(_) => palette.warning,
        None => palette.muted,
    };
    let font = theme::bold(if metrics(ui).is_narrow { 19.0 } else { 24.0 });
    let place = paint_line(
        ui,
        rect.with_max_y(rect.top() + 30.0),
        Align2::LEFT_CENTER,
        &headline,
        font,
        color,
    );
    name_area(ui, place, "solutions", &headline);
    let figures = |census: &Census| {
        (census.solutions, census.fewest_moves, is_score.then_some(census.best.score))
    };
    let is_news = |old: &&Census| {
        !old.openings.is_empty() && counted.is_none_or(|new| figures(old) != figures(&new.census))
    };
    let was = before.filter(is_news).map(|old| match old.fewest_moves {
        _ if is_score => tr!(
            "was-score",
            score = old.best.score,
            solutions = solutions(old.solutions, old.complete)
        ),
        Some(moves) => {
            tr!("was-solved", solutions = solutions(old.solutions, old.complete), moves = moves)
        }
        None => tr!("was", solutions = solutions(old.solutions, old.complete)),
    });
    let [first, second] = counted.map(|study| facts(study, is_score)).unwrap_or_default();
    for (row, text) in [first, second, was.unwrap_or_default()]
        .iter()
        .enumerate()
        .filter(|(_, text)| !text.is_empty())
    {
        let line = Rect::from_min_size(
            rect.min + vec2(0.0, 31.0 + 17.5 * row as f32),
            vec2(rect.width(), 17.0),
        );
        let font = theme::regular(if metrics(ui).is_narrow { 11.5 } else { 13.0 });
        paint_line(
            ui,
            line,
            Align2::LEFT_CENTER,
            text,
            font,
            if row == 2 { palette.muted } else { palette.text },
        );
        let response = name_area(ui, line, row, text);
        if let (1, Some(chance)) =
            (row, counted.and_then(|study| study.census.chance).filter(|&chance| chance > 0.0))
        {
            response.on_hover_text(tr!(
                "difficulty-why",
                odds = messages::count((1.0 / chance).round() as u64, true)
            ));
        }
    }
}

/// The best score, where that is the aim, then Classic and the difficulty.
pub fn gist(study: &Study, puzzle: &Puzzle) -> String {
    let is_score = puzzle.aim.objective.is_none();
    let [_, rest] = facts(study, is_score);
    if is_score {
        format!("{} · {rest}", tr!("best-score", score = study.census.best.score))
    } else {
        rest
    }
}

fn facts(Study { census, rating, .. }: &Study, is_score: bool) -> [String; 2] {
    let certainty = if census.complete { tr!("proved") } else { tr!("not-proved") };
    let length = census.fewest_moves.map(|moves| {
        tr!(if census.complete { "fewest-moves" } else { "fewest-known" }, moves = moves)
    });
    let first = [
        is_score.then(|| solutions(census.solutions, census.complete)),
        Some(certainty),
        length.filter(|_| !is_score),
    ];
    let classic = match census.classic_wins {
        _ if is_score => tr!("classic-score", score = census.classic.score),
        true => tr!("classic-wins"),
        false => tr!("classic-fails"),
    };
    let rating = rating.map(|rating| {
        tr!("rating-of", band = messages::difficulty(rating.band), points = rating.points)
    });
    [
        first.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        [Some(classic), rating].into_iter().flatten().collect::<Vec<_>>().join(" · "),
    ]
}

/// A game as small boards, each before a move. Gives the step that is pointed at.
fn strip(
    ui: &mut Ui,
    game: &Game,
    index: usize,
    longest: usize,
    label: Option<String>,
) -> Option<usize> {
    let (palette, moves, width) = (palette(ui), game.played(), ui.available_width());
    let boards = (moves + 1).min(MOST_BOARDS);
    let (pitch, top) = (
        ((width - 8.0) / (longest + 1).min(MOST_BOARDS) as f32).min(66.0),
        if label.is_some() { 20.0 } else { 0.0 },
    );
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, top + pitch + 6.0), Sense::focusable_noninteractive());
    let name =
        label.clone().unwrap_or_else(|| tr!("solution-name", number = index + 1, moves = moves));
    describe(&response, &name, None);
    let step = match response.hover_pos() {
        Some(point) => Some(
            (((point.x - rect.left() - 4.0) / (pitch * boards as f32) * (moves + 1) as f32)
                as usize)
                .min(moves),
        ),
        None => stepping(&response, moves),
    };
    ui.painter().rect_filled(
        rect,
        RADIUS,
        if step.is_some() { palette.control_hovered } else { palette.control },
    );
    if let Some(label) = label {
        paint_line(
            ui,
            rect.shrink2(vec2(8.0, 3.0)),
            Align2::LEFT_TOP,
            &label,
            theme::medium(12.5),
            palette.text,
        );
    }
    for slot in 0..boards {
        let (at, corner) = (
            slot * moves / (boards - 1).max(1),
            rect.min + vec2(4.0 + pitch * slot as f32, top + 3.0),
        );
        let view = BoardView::still(
            ui,
            Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(1.0),
            game.board_after(at),
        );
        if let Some(round) = game.rounds().get(at).filter(|_| view.cell >= 4.0) {
            view.veil(ui, game.board_after(at), round.group().cells());
        }
        if step.is_some_and(|step| step * boards / (moves + 1) == slot) {
            ui.painter().rect_stroke(
                view.panel,
                4.0,
                Stroke::new(1.5, palette.text),
                StrokeKind::Outside,
            );
        }
    }
    step
}

/// With the keyboard's focus, a strip steps through its game once.
fn stepping(response: &Response, moves: usize) -> Option<usize> {
    let (ctx, now) = (&response.ctx, response.ctx.input(|input| input.time));
    if response.gained_focus() {
        ctx.data_mut(|data| data.insert_temp(response.id, now));
    }
    let since: f64 =
        ctx.data(|data| data.get_temp(response.id)).filter(|_| response.has_focus())?;
    let step = ((now - since) / STEP_SECONDS) as usize;
    if step < moves {
        ctx.request_repaint_after_secs(0.1);
    }
    Some(step.min(moves))
}

fn suggestion_row(
    ui: &mut Ui,
    Suggestion { pos, from, to, solutions: count, .. }: Suggestion,
) -> Response {
    let (palette, size) = (palette(ui), vec2(ui.available_width(), metrics(ui).control_height));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let place = tr!("cell-place", row = pos.row, col = pos.col);
    describe(
        &response,
        &tr!("suggestion-name", place = place.clone(), cell = messages::cell(to)),
        None,
    );
    ui.painter().rect_filled(
        rect,
        RADIUS,
        if response.hovered() { palette.control_hovered } else { palette.control },
    );
    for (cell, x) in [(from, 18.0), (to, 62.0)] {
        paint_block(
            ui,
            Rect::from_center_size(rect.left_center() + vec2(x, 0.0), Vec2::splat(22.0)),
            cell,
            1.0,
        );
    }
    ui.painter().text(
        rect.left_center() + vec2(40.0, 0.0),
        Align2::CENTER_CENTER,
        "→",
        theme::regular(13.0),
        palette.muted,
    );
    paint_line(
        ui,
        rect.with_min_x(rect.left() + 82.0),
        Align2::LEFT_CENTER,
        &place,
        theme::regular(13.0),
        palette.text,
    );
    response.on_hover_text(solutions(count, true))
}

impl Preview<'_> {
    pub fn paint(&self, ui: &Ui, space: Rect, board: &Board) {
        match *self {
            Self::Step(game, step) => {
                let view = BoardView::still(ui, space, game.board_after(step));
                if let Some(group) = game.rounds().get(step).map(|round| round.group()) {
                    view.spotlight(ui, game.board_after(step), group.cells(), HINT);
                    view.badge(
                        ui,
                        group.cells()[0],
                        tr!("move-of", number = step + 1, count = game.played()),
                        HINT,
                    );
                }
            }
            Self::Change(suggestion) => {
                let board = changed(board, suggestion);
                BoardView::still(ui, space, &board).spotlight(ui, &board, &[suggestion.pos], HINT);
            }
        }
    }
}

/// A tag on each first move, with its wins or its best total.
pub fn paint_openings(ui: &Ui, view: &BoardView, census: &Census) {
    for &Opening { reference, wins, best_total, proved } in census.openings.iter().rev() {
        let is_best = wins > 0 || best_total == Some(census.best.score);
        let text = match (best_total, wins) {
            (Some(total), _) => messages::count(total.into(), proved),
            (None, 0) if proved => tr!("opening-no-win"),
            (None, 0) => continue,
            (None, _) => tr!("opening-wins", count = wins, shown = messages::count(wins, proved)),
        };
        if is_best || view.cell >= ROOMY_CELL {
            let ink = if best_total.is_some() { ON_BLOCK_LIGHT } else { ON_BLOCK_MUTED };
            let (fill, ink) = if is_best { (HINT, ON_BLOCK_DARK) } else { (ON_BLOCK_DARK, ink) };
            let rect = view.tag(ui, reference, &text, fill, ink);
            name_area(
                ui,
                rect,
                reference,
                &tr!("opening-name", row = reference.row, col = reference.col, result = text),
            );
        }
    }
}
