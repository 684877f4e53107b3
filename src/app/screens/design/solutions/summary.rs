//! The count of solutions and the facts beside it, in words.

use egui::{Align2, Ui, vec2};

use crate::app::widgets::controls::label_line;
use crate::app::widgets::theme::{self, font_size, metrics, palette};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::reasons::Effort;
use crate::state::design::analysis::LiveAnalysis;
use crate::state::messages;
use crate::study::{Rating, Study};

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

/// The difficulty, and whether the puzzle can be reasoned out.
pub fn verdict(rating: Option<Rating>, is_fair: bool, is_guesswork: bool) -> Option<String> {
    let band = messages::difficulty(rating?.band);
    Some(match (is_fair, is_guesswork) {
        (true, _) => tr!("verdict-fair", band = band),
        (false, true) => tr!("verdict-guesswork", band = band),
        (false, false) => band,
    })
}

/// Shows the count and the verdict, at a fixed height so that nothing moves while the count runs.
pub fn show_verdict(ui: &mut Ui, puzzle: &Puzzle, analysis: &LiveAnalysis) {
    let (palette, is_score) = (palette(ui), puzzle.aim.objective.is_none());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 48.0));
    // The number of labels varies, and must not change the ids of the widgets below them.
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
    let (study, counted) = (analysis.results(puzzle).map(|it| &it.study), analysis.counted(puzzle));
    let (headline, color) = match (study, counted) {
        _ if !puzzle.board.has_group() => (tr!("no-move-to-make"), palette.muted),
        (Some(Study { census, .. }), _) if is_score => {
            let key = if census.best.is_optimal() { "best-score" } else { "best-score-at-least" };
            (tr!(key, score = census.best.score), palette.accent)
        }
        (_, Some(Study { census, .. })) => {
            let color = match census.solutions {
                0 => palette.danger,
                1 if census.complete => palette.accent,
                _ => palette.warning,
            };
            (solutions(census.solutions, census.complete), color)
        }
        (_, None) => (tr!("counting"), palette.muted),
    };
    let size = if metrics(ui).is_narrow { font_size::CARD_TITLE } else { font_size::HEADING };
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.58);
    label_line(ui, upper, Align2::LEFT_CENTER, &headline, theme::bold(size), color);
    let Some(Study { census, rating, effort, easiest, .. }) = counted else { return };
    let is_fair = effort.as_ref().is_some_and(Effort::is_fair);
    let mut facts = Vec::from_iter(verdict(*rating, is_fair, easiest.is_guesswork));
    if is_score && puzzle.board.has_group() {
        facts.push(tr!("classic-score", score = census.classic.score));
    } else if let Some(moves) =
        census.fewest_moves.filter(|&it| Some(it) != puzzle.aim.moves_left(0))
    {
        facts.push(tr!(
            if census.complete { "fewest-moves" } else { "fewest-known" },
            moves = moves
        ));
    }
    let font = theme::regular(font_size::NOTE);
    label_line(ui, lower, Align2::LEFT_CENTER, &facts.join(" · "), font, palette.text);
}
