//! The count of solutions and the facts beside it, in words.

use egui::{Align2, Rect, Ui, vec2};

use crate::app::widgets::controls::label_line;
use crate::app::widgets::theme::{self, font_size, metrics, palette};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::solver::Census;
use crate::state::messages;
use crate::study::{Stage, Study};

pub fn solutions(count: u64, is_complete: bool) -> String {
    match (count, is_complete) {
        (0, true) => tr!("solutions-none"),
        (0, false) => tr!("solutions-none-found"),
        (_, true) => tr!("solutions", count = count, shown = messages::count(count, true)),
        (_, false) => {
            tr!("solutions-at-least", count = count, shown = messages::count(count, true))
        }
    }
}

/// Shows the summary, at a fixed height so that nothing below it moves while the count runs.
/// `before` is the result for the board before the last edit.
pub fn show(ui: &mut Ui, puzzle: &Puzzle, study: Option<&Study>, before: Option<&Census>) {
    let palette = palette(ui);
    let is_score = puzzle.aim.objective.is_none();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 84.0));
    // The number of labels varies, and must not change the ids of the widgets below them.
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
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
    let is_narrow = metrics(ui).is_narrow;
    let font = theme::bold(if is_narrow { font_size::NARROW_TITLE } else { font_size::TITLE });
    let top = rect.with_max_y(rect.top() + 30.0);
    label_line(ui, top, Align2::LEFT_CENTER, &headline, font, color);
    let figures = |census: &Census| {
        (census.solutions, census.fewest_moves, is_score.then_some(census.best.score))
    };
    let has_changed = |old: &&Census| {
        !old.openings.is_empty() && counted.is_none_or(|new| figures(old) != figures(&new.census))
    };
    let was = before.filter(has_changed).map(|old| match old.fewest_moves {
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
    let font = theme::regular(if is_narrow { font_size::CAPTION } else { font_size::NOTE });
    let mut line = |row: u8, text: &str, color| {
        let top = rect.top() + 31.0 + 17.5 * f32::from(row);
        let line = Rect::from_x_y_ranges(rect.x_range(), top..=top + 17.0);
        if !text.is_empty() {
            label_line(ui, line, Align2::LEFT_CENTER, text, font.clone(), color);
        }
    };
    line(0, &first, palette.text);
    line(1, &second, palette.text);
    line(2, &was.unwrap_or_default(), palette.muted);
}

/// Words the best score, where that is the aim, then Classic's result and the difficulty.
pub fn one_line_summary(study: &Study, puzzle: &Puzzle) -> String {
    let is_score = puzzle.aim.objective.is_none();
    let [_, rest] = facts(study, is_score);
    if is_score {
        format!("{} · {rest}", tr!("best-score", score = study.census.best.score))
    } else {
        [rest].into_iter().chain(fairness(study)).collect::<Vec<_>>().join(" · ")
    }
}

fn fairness(study: &Study) -> Option<String> {
    if study.effort.as_ref().is_some_and(|effort| effort.is_fair()) {
        Some(tr!("fair"))
    } else {
        study.easiest.is_guesswork.then(|| tr!("guesswork"))
    }
}

/// Words two lines: how sure the count is, and then Classic's result and the difficulty.
fn facts(study: &Study, is_score: bool) -> [String; 2] {
    let Study { census, rating, .. } = study;
    let certainty = if census.complete { tr!("proved") } else { tr!("not-proved") };
    let length = census.fewest_moves.map(|moves| {
        tr!(if census.complete { "fewest-moves" } else { "fewest-known" }, moves = moves)
    });
    let first = [
        is_score.then(|| solutions(census.solutions, census.complete)),
        Some(certainty),
        length.filter(|_| !is_score),
        fairness(study),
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
