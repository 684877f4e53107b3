//! The generator's panel.

use egui::Ui;

use super::solutions::one_line_summary;
use super::toolbox::mirror_sign;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, meter, segments, slider};
use crate::app::widgets::difficulty;
use crate::app::widgets::layout::{caption, colored_note, note};
use crate::app::widgets::stepper::Stepper;
use crate::app::widgets::theme::palette;
use crate::generate::Order;
use crate::language::tr;
use crate::puzzle::AimKind;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::generator::{Generator, Search, USUAL_MOVES};
use crate::state::design::{DesignAction, MIRRORS};
use crate::state::library::supply::fresh_seed;
use crate::state::messages;

pub fn show(ui: &mut Ui, generator: &Generator, commands: &mut Commands) {
    let mut order = generator.order;
    let (limits, sides) = (order.offered_moves(), order.offered_sides());
    let Order { recipe, seed, difficulty, kind, moves, .. } = &mut order;
    caption(ui, &tr!("heading-generator"));
    if let Some(other) = segments(ui, *kind, &AimKind::ALL, messages::kind) {
        *moves = match (other, *moves) {
            (AimKind::Score, _) => 0,
            (_, 0) => USUAL_MOVES,
            (_, moves) => moves,
        };
        *kind = other;
    }
    let range = limits[0]..=limits[limits.len() - 1];
    if let Some(asked) = Stepper::new(tr!("move-limit"), *moves, range).show(ui) {
        // A step down passes over a limit that is not on offer.
        let lower = limits.into_iter().rfind(|&limit| limit <= asked && asked < *moves);
        *moves = lower.unwrap_or(asked);
    }
    slider(ui, &tr!("size"), messages::size(recipe.side), &mut recipe.side, sides);
    let difficulties = generator.order.offered_difficulties();
    if !difficulties.is_empty() {
        caption(ui, &tr!("heading-difficulty"));
        *difficulty = difficulty::choose(ui, *difficulty, difficulties);
    }
    if generator.order.offers_blocks() {
        slider(ui, &tr!("colors"), recipe.colors, &mut recipe.colors, 1..=7);
        slider(ui, &tr!("cell-black"), format!("{}%", recipe.black), &mut recipe.black, 0..=50);
        slider(
            ui,
            &tr!("cell-rainbow"),
            format!("{}%", recipe.rainbow),
            &mut recipe.rainbow,
            0..=50,
        );
    }
    if generator.order.offers_symmetry() {
        caption(ui, &tr!("heading-symmetry"));
        recipe.symmetry =
            segments(ui, recipe.symmetry, &MIRRORS, mirror_sign).unwrap_or(recipe.symmetry);
    }
    let label = caption(ui, &tr!("heading-seed"));
    let width = Button::share(ui, 2);
    ui.horizontal(|ui| {
        // The seed is edited as text, since a `DragValue` would round a large one.
        let mut digits = seed.to_string();
        let field = egui::TextEdit::singleline(&mut digits)
            .desired_width(width - 16.0)
            .margin(egui::Margin::symmetric(8, 6));
        ui.add(field).labelled_by(label.id);
        *seed = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(*seed) };
        if ui.add(Button::new(tr!("another")).width(ui.available_width())).clicked() {
            *seed = fresh_seed();
        }
    });
    if order != generator.order {
        commands.ask(DesignAction::Order(order));
    }
}

pub fn show_footer(ui: &mut Ui, generator: &Generator, commands: &mut Commands) {
    match generator.search() {
        Some(Search::Ended(Ok(puzzle))) => {
            note(ui, &messages::aim(puzzle.aim));
            let study = generator.analysis.counted(puzzle);
            let summary = study.map(|study| one_line_summary(study, puzzle));
            note(ui, &summary.unwrap_or_else(|| tr!("counting")));
        }
        Some(&Search::Ended(Err(gave_up))) => {
            colored_note(ui, &messages::gave_up(gave_up), palette(ui).warning);
        }
        Some(Search::Running(share)) => {
            note(ui, &tr!("searching"));
            meter(ui, share.max(0.02), palette(ui).accent);
        }
        None => {}
    }
    let accept = Button::new(tr!("use-board")).primary().enabled(generator.found().is_some());
    let buttons = vec![
        (Button::new(tr!("cancel")), Command::Design(DesignCommand::Generator).into()),
        (accept, DesignAction::AcceptGenerated.into()),
    ];
    commands.button_row(ui, buttons);
}
