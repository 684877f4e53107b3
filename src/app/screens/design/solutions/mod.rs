//! What the editor knows of the solutions: their number, the games, and changes that would help.

mod effort;
mod games;
mod intended;
mod marks;
mod suggestions;
mod summary;

pub use self::marks::{Preview, paint_openings, paint_pinned_line, why_it_fails};
pub use self::summary::{show_verdict, solutions, verdict};

use egui::Ui;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, note};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::analysis::LiveAnalysis;
use crate::state::lines::LineChoice;

/// Shows the tab, and returns what is pointed at in it.
pub fn show<'a>(
    ui: &mut Ui,
    puzzle: &Puzzle,
    analysis: &'a LiveAnalysis,
    choice: &mut LineChoice,
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    if !puzzle.board.has_group() {
        note(ui, &tr!("blank-board"));
        return None;
    }
    match puzzle.aim.objective {
        Some(_) => effort::show(ui, analysis.counted(puzzle)),
        None => super::goals::show(ui, puzzle.goals, commands),
    }
    let results = analysis.results(puzzle)?;
    let longer = Command::Design(DesignCommand::SearchLonger);
    if commands.status(longer).enabled || analysis.is_searching_longer() {
        let text =
            if analysis.is_searching_longer() { tr!("searching-longer") } else { longer.label() };
        let button = Button::new(text).width(ui.available_width()).height(CAPTION_CONTROL_HEIGHT);
        commands.add(ui, longer, button);
    }
    let plan = games::show_rows(ui, puzzle.aim, results, choice);
    let line = results.lines.get(choice.line);
    intended::show(ui, puzzle, &results.study, line, commands);
    let change = suggestions::show(ui, &puzzle.board, &results.study.suggestions, commands);
    let step = line.and_then(|line| games::show_moves(ui, line, choice.group));
    plan.or(change).or(step)
}
