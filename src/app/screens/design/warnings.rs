//! Warnings about the puzzle. They have a band of fixed height under the board, so that the board
//! stays in place when one appears.

use std::collections::BTreeSet;

use egui::{Align2, Rect, Ui};

use crate::app::widgets::board::announce;
use crate::app::widgets::controls::{clipped, name_area};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::language::tr;
use crate::puzzle::{Goals, Puzzle};
use crate::reasons::wording;
use crate::rules::{Board, Cell, Pos};
use crate::state::design::analysis::LiveAnalysis;
use crate::study::Concern;

const LINE_HEIGHT: f32 = 18.0;
const LINES: usize = 2;
/// More floating blocks than this are a picture, and not a slip.
const MOST_SLIPS: usize = 2;
pub const HEIGHT: f32 = LINE_HEIGHT * LINES as f32;

struct Warning<'a> {
    text: String,
    cells: &'a [Pos],
    is_serious: bool,
}

/// Lists the warnings, with the most serious first.
fn warnings<'a>(puzzle: &Puzzle, analysis: &'a LiveAnalysis) -> Vec<Warning<'a>> {
    let mut warnings = Vec::new();
    let mut limits = Vec::new();
    let mut warn = |text, cells| warnings.push(Warning { text, cells, is_serious: true });
    let goals = puzzle.goals.filter(|_| puzzle.aim.objective.is_none());
    let study = analysis.counted(puzzle);
    if goals.is_some_and(Goals::is_stale) {
        warn(tr!("goals-stale"), &[][..]);
    }
    if let Some((goals, study)) = goals.zip(study) {
        if goals.stars(study.census.best.score) < 3 {
            warn(tr!("goals-unreached", best = study.census.best.score), &[]);
        } else if let Some(fair) = study.goals.filter(|fair| fair.tiers < 3) {
            warn(tr!("goals-few-tiers", count = fair.tiers), &[]);
        }
    }
    let floats_on_purpose =
        |it: &Concern| matches!(it, Concern::Floating(cells) if cells.len() > MOST_SLIPS);
    let is_picture = !puzzle.locked.is_empty() || analysis.concerns().iter().any(floats_on_purpose);
    for concern in analysis.concerns() {
        match concern {
            Concern::NoMove => warn(tr!("concern-no-move"), &[]),
            Concern::MetAtStart => warn(tr!("concern-met"), &[]),
            Concern::CannotBeMet(None) => warn(tr!("concern-cannot"), &[]),
            Concern::CannotBeMet(Some(obstacle)) => {
                let why = wording::obstacle(obstacle);
                warn(format!("{} {why}", tr!("concern-cannot")), &[]);
            }
            Concern::Floating(_) | Concern::EmptyCells | Concern::ManyColors if is_picture => {}
            Concern::Floating(cells) => warn(tr!("concern-floating", count = cells.len()), cells),
            Concern::Stuck(cells) => warn(tr!("concern-stuck", count = cells.len()), cells),
            Concern::LargeSide => limits.push(tr!("limit-side")),
            Concern::ManyColors => limits.push(tr!("limit-colors")),
            Concern::EmptyCells => limits.push(tr!("limit-empty")),
        }
    }
    if let Some(cells) = analysis.insight(puzzle).map(|insight| &insight.idle_blocks[..])
        && !cells.is_empty()
    {
        let black = cells.iter().filter(|&&pos| puzzle.board[pos] == Cell::Black).count();
        let kinds = [("idle-black", black), ("idle-rainbows", cells.len() - black)];
        let named = kinds.iter().filter(|(_, count)| *count > 0);
        let blocks = Vec::from_iter(named.map(|&(key, count)| tr!(key, count = count)));
        let text = tr!("idle-blocks", blocks = blocks.join(", "));
        warnings.push(Warning { text, cells, is_serious: false });
    }
    // The judge's limits matter only for a puzzle with no objective and no move limit.
    if !limits.is_empty() && puzzle.aim.is_plain() {
        warnings.push(Warning {
            text: tr!("outside-limits", reasons = limits.join(", ")),
            cells: &[],
            is_serious: false,
        });
    }
    warnings
}

/// Shows the band. While it is pointed at, a tooltip lists every warning in full, and this returns
/// the cells that they are about.
pub fn show(
    ui: &Ui,
    rect: Rect,
    puzzle: &Puzzle,
    analysis: &LiveAnalysis,
    has_marks: bool,
) -> Vec<Pos> {
    let mut all = warnings(puzzle, analysis);
    let solutions = analysis.counted(puzzle).map_or(0, |study| study.census.solutions);
    if has_marks && solutions > 0 && all.len() < LINES {
        let key = match puzzle.aim.objective {
            None => "legend-totals",
            Some(_) if solutions == 1 => "legend-win",
            Some(_) => "legend-wins",
        };
        all.push(Warning { text: tr!(key), cells: &[], is_serious: false });
    }
    let Some(first) = all.first().filter(|_| puzzle.board != Board::empty(puzzle.board.side()))
    else {
        return Vec::new();
    };
    let texts: Vec<&str> = all.iter().map(|warning| &warning.text[..]).collect();
    let color = if first.is_serious { palette(ui).warning } else { palette(ui).muted };
    let font = theme::regular(font_size::NOTE);
    let lay_out = |text: String| clipped(ui, &text, font.clone(), color, rect.width(), LINES);
    // Each warning gets a line if they all fit. Otherwise only the first is spelled out.
    let mut galley = lay_out(texts.join("\n"));
    if galley.elided && texts.len() > 1 {
        galley = lay_out(tr!("warning-and-more", warning = texts[0], count = texts.len() - 1));
    }
    let place = Align2::CENTER_TOP.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    let response =
        name_area(ui, place, "warnings", &texts.join("\n")).on_hover_text(texts.join("\n"));
    let cells =
        all.iter().flat_map(|warning| warning.cells).filter(|_| response.contains_pointer());
    cells.copied().collect::<BTreeSet<_>>().into_iter().collect()
}

/// Shows why an opening fails, in the place of the warnings.
pub fn show_reason(ui: &Ui, rect: Rect, text: &str) {
    let color = palette(ui).text;
    let galley = clipped(ui, text, theme::regular(font_size::NOTE), color, rect.width(), LINES);
    let place = Align2::CENTER_TOP.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    announce(ui, "reason", text);
}
