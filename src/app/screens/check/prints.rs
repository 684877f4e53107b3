//! The page that compares a program's prints with the right game.

use egui::Ui;

use super::boards::{self, Marks, TitledBoard};

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{colored_note, note};
use crate::app::widgets::theme::palette;
use crate::check::{Comparison, Mismatch, Moment, wording};
use crate::language::tr;
use crate::state::check::CheckAction;
use crate::state::check::findings::step_label;
use crate::state::check::prints::{Lack, Prints};

/// Whether there is a failed run of the program, and whether it printed boards to compare.
#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    None,
    WithoutPrints,
    WithPrints,
}

pub fn show(ui: &mut Ui, prints: Option<&Prints>, run: Run, commands: &mut Commands) {
    let offers_run = run == Run::WithPrints && !prints.is_some_and(|prints| prints.is_of_run);
    let mut buttons = |ui: &mut Ui| {
        let mut buttons = vec![(Button::new(tr!("check-paste")), CheckAction::AskForPaste.into())];
        if offers_run {
            buttons.push((Button::new(tr!("check-use-run")), CheckAction::UsePrintsOfRun.into()));
        }
        commands.button_row(ui, buttons);
    };
    let result = prints.map(|prints| &prints.result);
    if let Some(Ok(Comparison { mismatch: Some(mismatch), .. })) = result {
        return show_mismatch(ui, mismatch, buttons);
    }
    super::card(ui, |ui| {
        ui.heading(tr!("check-prints"));
        ui.label(if run == Run::None {
            tr!("check-prints-with-input")
        } else {
            tr!("check-prints-how")
        });
        let (accent, warning) = (palette(ui).accent, palette(ui).warning);
        match result {
            None => note(ui, &tr!("check-prints-forms")),
            Some(Ok(Comparison { reached, .. })) => {
                colored_note(ui, &wording::prints_match(*reached), accent)
            }
            Some(Err(Lack::Input)) => colored_note(ui, &tr!("check-prints-no-input"), warning),
            Some(Err(Lack::Prints { side })) => {
                colored_note(ui, &tr!("check-prints-none", side = *side), warning)
            }
        };
        ui.add_space(8.0);
        buttons(ui);
    });
}

fn show_mismatch(ui: &mut Ui, mismatch: &Mismatch, buttons: impl FnOnce(&mut Ui)) {
    let Mismatch { line, printed, step, right, cells } = mismatch;
    let side = |title, detail, board| TitledBoard {
        title,
        detail,
        board,
        marks: Marks::Differing(cells.clone()),
    };
    let phase = if *step == Moment::START { tr!("phase-start") } else { step_label(*step) };
    let sides = [
        side(tr!("check-right-game"), phase, right),
        side(tr!("check-your-print"), tr!("check-print-line", line = *line), printed),
    ];
    boards::show(ui, &sides, |ui| {
        ui.strong(tr!("check-first-wrong-print"));
        colored_note(ui, &tr!("check-cells-differ", count = cells.len()), palette(ui).danger);
        buttons(ui);
    });
}
