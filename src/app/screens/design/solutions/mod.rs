//! What the editor knows of the solutions: their number, the games, and changes that would help.

mod effort;
mod games;
mod intended;
mod marks;
mod suggestions;
mod summary;

pub use self::marks::{Preview, paint_openings, why_it_fails};
pub use self::summary::{one_line_summary, solutions};

use egui::Ui;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::Design;
use crate::state::design::analysis::LiveAnalysis;
use crate::state::lines::LineChoice;

/// Shows the figures. Their height does not depend on the results, so nothing below them moves.
pub fn show_figures(
    ui: &mut Ui,
    puzzle: &Puzzle,
    analysis: &LiveAnalysis,
    commands: &mut Commands,
) {
    let study = analysis.results(puzzle).map(|results| &results.study);
    summary::show(ui, puzzle, study, analysis.before.as_ref());
    if puzzle.aim.objective.is_some() {
        effort::show(ui, analysis.counted(puzzle));
        intended::show(ui, puzzle, analysis.counted(puzzle), commands);
    }
}

/// Shows the games, and the suggestions unless the gallery is open. Returns the one pointed at.
pub fn show_lists<'a>(
    ui: &mut Ui,
    puzzle: &Puzzle,
    design: &'a Design,
    choice: &mut LineChoice,
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    let analysis = &design.analysis;
    let results = analysis.results(puzzle)?;
    let longer = Command::Design(DesignCommand::SearchLonger);
    if commands.status(longer).enabled || analysis.is_searching_longer() {
        let text =
            if analysis.is_searching_longer() { tr!("searching-longer") } else { longer.label() };
        commands.add(ui, longer, Button::new(text).width(ui.available_width()));
    }
    let step = games::show(ui, puzzle.aim, results, choice, commands);
    if design.gallery.is_some() {
        return step;
    }
    suggestions::show(ui, &puzzle.board, &results.study.suggestions, commands).or(step)
}
