//! The fields of a puzzle that are typed: title, author, notes and goals.

use egui::{DragValue, Response, Sense, TextEdit, Ui, vec2};

use crate::app::command::{Command, Commands, DesignCommand};
use crate::app::language::{lacks_font, tr};
use crate::app::theme::{metrics, palette};
use crate::app::widgets::controls::Button;
use crate::app::widgets::icons;
use crate::app::widgets::layout::{caption, colored_note, section};
use crate::puzzle::document::{Document, Gesture};
use crate::puzzle::{Goals, MAX_NOTES, MAX_TITLE, Puzzle};

/// All 1,024 cells in one group.
const HIGHEST_SCORE: u32 = 1 << 20;

fn apply(
    response: &Response,
    document: &mut Document,
    gesture: Gesture,
    change: impl FnOnce(&mut Puzzle),
) {
    if response.changed() {
        document.continue_gesture(gesture, change);
    }
    if response.lost_focus() || response.drag_stopped() {
        document.end_gesture();
    }
}

pub fn texts(ui: &mut Ui, document: &mut Document) {
    type Field = fn(&mut Puzzle) -> &mut String;
    let fields: [(&str, Gesture, Field); 3] = [
        ("heading-title", Gesture::Title, |puzzle| &mut puzzle.title),
        ("heading-author", Gesture::Author, |puzzle| &mut puzzle.author),
        ("heading-notes", Gesture::Notes, |puzzle| &mut puzzle.notes),
    ];
    let mut typed = document.puzzle().clone();
    for (key, gesture, field) in fields {
        let (label, text) = (caption(ui, &tr!(key)), field(&mut typed));
        let is_unreadable = lacks_font(ui.ctx(), text);
        let edit = match gesture {
            Gesture::Notes => TextEdit::multiline(text).char_limit(MAX_NOTES).desired_rows(2),
            _ => TextEdit::singleline(text).char_limit(MAX_TITLE),
        };
        let margin = egui::Margin::symmetric(10, if metrics(ui).is_short { 4 } else { 8 });
        let edit =
            edit.id_salt(key).margin(margin).desired_width(f32::INFINITY).password(is_unreadable);
        let response = ui.add(edit).labelled_by(label.id);
        if is_unreadable {
            colored_note(ui, &tr!("no-korean-font"), palette(ui).warning);
        }
        apply(&response, document, gesture, |puzzle| *field(puzzle) = text.clone());
    }
}

/// `best` is the highest score known on the board, once the search for it has ended.
pub fn goals(ui: &mut Ui, document: &mut Document, best: Option<u32>, commands: &mut Commands) {
    section(ui, &tr!("heading-goals"));
    let goals = document.puzzle().goals;
    let mut scores = goals.map_or([0; 3], Goals::scores);
    let width = Button::share(ui, 3);
    ui.horizontal(|ui| {
        for star in 0..3 {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let (above, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
                (0..=star).for_each(|n| {
                    icons::star(
                        ui,
                        above.center() + vec2(14.0 * n as f32 - 7.0 * star as f32, 0.0),
                        6.5,
                        goals.is_some(),
                    )
                });
                // A number is taken whole, or its first digit would drag the lower goals down with it.
                let field = DragValue::new(&mut scores[star])
                    .range(0..=HIGHEST_SCORE)
                    .update_while_editing(false);
                let response = ui
                    .add_sized([width, metrics(ui).control_height - 2.0], field)
                    .accessible_name(tr!("goal-name", stars = star + 1));
                let own = scores[star];
                let ordered = std::array::from_fn(|other| {
                    if other < star { scores[other].min(own) } else { scores[other].max(own) }
                });
                apply(&response, document, Gesture::Goals, |puzzle| {
                    puzzle.goals = Goals::new(ordered).filter(|_| ordered != [0; 3])
                });
            });
        }
    });
    if goals.is_some_and(Goals::is_stale) {
        colored_note(ui, &tr!("goals-stale"), palette(ui).warning);
    }
    if let Some(best) = best.filter(|&best| goals.is_some_and(|goals| goals.stars(best) < 3)) {
        colored_note(ui, &tr!("goals-unreached", best = best), palette(ui).warning);
    }
    let both = [DesignCommand::SetGoals, DesignCommand::RemoveGoals].map(Command::Design);
    commands.row(ui, &both[..1 + usize::from(goals.is_some())]);
}
