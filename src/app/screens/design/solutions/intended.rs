//! What has become of the intended line, with the button that pins or unpins it.

use egui::{Align2, Color32, Ui, vec2};

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, clipped, name_area};
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, within};
use crate::app::widgets::theme::{self, GAP, Palette, font_size, palette};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::state::action::Action;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::DesignAction;
use crate::state::lines::ShownLine;
use crate::state::messages;
use crate::study::{IntendedLine, Study};

const HEIGHT: f32 = 32.0;
const BUTTON_WIDTH: f32 = 56.0;

/// `chosen` is the line of the row that is chosen.
pub fn show(
    ui: &mut Ui,
    puzzle: &Puzzle,
    study: &Study,
    chosen: Option<&ShownLine>,
    commands: &mut Commands,
) {
    let to_pin = chosen.filter(|line| line.solution.is_win() && puzzle.intended.is_empty());
    let (label, action): (_, Action) = match to_pin {
        Some(line) => (tr!("pin"), DesignAction::Pin(line.solution.moves.clone()).into()),
        None if puzzle.intended.is_empty() => return,
        None => (tr!("unpin"), Command::Design(DesignCommand::UnpinLine).into()),
    };
    let (id, mut rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let (text, color) = verdict(puzzle, study, palette(ui));
    let size = vec2(BUTTON_WIDTH, CAPTION_CONTROL_HEIGHT);
    let place = Align2::RIGHT_CENTER.align_size_within_rect(size, rect);
    within(ui, place, |ui| {
        commands.button(ui, Button::new(label).width(size.x).height(size.y), action)
    });
    rect.max.x = place.left() - GAP;
    let galley = clipped(ui, &text, theme::regular(font_size::SMALL), color, rect.width(), 2);
    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    name_area(ui, rect, id, &text).on_hover_text(text);
}

fn verdict(puzzle: &Puzzle, study: &Study, palette: &Palette) -> (String, Color32) {
    if puzzle.intended.is_empty() {
        return (tr!("line-none"), palette.muted);
    }
    let (census, judged) = (&study.census, study.insight.as_ref().and_then(|it| it.intended));
    let Some(line) = judged else { return (tr!("line-checking"), palette.muted) };
    let others = |own: u64| {
        let count = census.solutions.saturating_sub(own);
        let shown = messages::count(count, census.complete);
        match count {
            0 if census.complete => tr!("others-none"),
            0 => tr!("others-none-found"),
            _ => tr!("others-win", count = count, shown = shown),
        }
    };
    match line {
        IntendedLine::Wins(ways) => {
            let is_alone = census.complete && census.solutions == ways;
            let color = if is_alone { palette.accent } else { palette.warning };
            (tr!("line-wins", ways = ways, others = others(ways)), color)
        }
        IntendedLine::Loses => (tr!("line-loses", others = others(0)), palette.danger),
        IntendedLine::BreaksAt(number) => {
            (tr!("line-breaks", number = number, others = others(0)), palette.danger)
        }
        IntendedLine::Unknown => (tr!("line-unknown"), palette.muted),
    }
}
