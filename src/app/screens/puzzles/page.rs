//! The one page that shows any collection, as cards or as a table.

use egui::{Response, RichText, Ui};

use super::table::Table;
use super::{heading, offers};
use crate::app::widgets::card::{self, Card};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::context_menu::context_menu;
use crate::app::widgets::controls::{Button, segments};
use crate::app::widgets::fonts::drawable;
use crate::app::widgets::layout::{colored_note, note};
use crate::app::widgets::theme::{Palette, font_size, metrics, palette};
use crate::language::{one_line, tr};
use crate::puzzle::Objective;

use crate::state::State;
use crate::state::action::Action;

use crate::state::library::collection::Collection;
use crate::state::messages::{self, file_name};
use crate::state::profile::Profile;
use crate::state::puzzles::PuzzlesAction;
use crate::store::packs;
use crate::store::places::Origin;

#[derive(Default)]
pub struct CollectionPage {
    /// The collection that was shown last.
    origin: Option<Origin>,
    shows_table: bool,
    table: Table,
}

impl CollectionPage {
    /// Another collection opens as cards, with nothing filtered or selected. The sort stays.
    fn turn_to(&mut self, origin: &Origin) {
        if self.origin.replace(origin.clone()).as_ref() != Some(origin) {
            self.shows_table = false;
            self.table.reset();
        }
    }

    /// Returns the widget that an arrow key focuses first.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        origin: &Origin,
        state: &State,
        commands: &mut Commands,
    ) -> Option<Response> {
        self.turn_to(origin);
        self.table.deselect_added(state.document().draft());
        let collection = state.library().get(origin);
        let title = collection.map_or_else(|| messages::origin(origin), Collection::title);
        let back = heading(ui, &title, commands, |ui, commands| {
            let is_on_disk = matches!(origin, Origin::Path(_));
            if is_on_disk {
                let unlist = PuzzlesAction::RemoveFromList(origin.clone());
                commands
                    .button(ui, Button::new(tr!("unshelve")), unlist)
                    .on_hover_text(tr!("unshelve-about"));
            }
            let Some(collection) = collection.filter(|collection| !collection.items.is_empty())
            else {
                return;
            };
            if collection.cover.is_some()
                && is_on_disk
                && ui.add(Button::new(offers::edit_label(collection))).clicked()
            {
                commands.ask(offers::edit(collection));
            }
            if matches!(origin, Origin::Bundled(name) if name != packs::EXAMPLES) {
                return;
            }
            let label = |is_table| if is_table { tr!("solve-all") } else { tr!("cards") };
            ui.allocate_ui(egui::vec2(170.0, metrics(ui).control_height), |ui| {
                self.shows_table = segments(ui, self.shows_table, &[false, true], label)
                    .unwrap_or(self.shows_table);
            });
        });
        let Some(collection) = collection else {
            note(ui, &tr!("folder-reading"));
            return Some(back);
        };
        if let Some(error) = collection.failure() {
            let text = if error.is_missing() {
                tr!("moved-about", path = error.path.display().to_string())
            } else {
                messages::file_error(error)
            };
            colored_note(ui, &text, palette(ui).danger);
            return Some(back);
        }
        let filtered =
            self.table.shown().filter(|&count| self.shows_table && count < collection.items.len());
        let rest = filtered.map_or_else(
            || one_line(&collection.about()),
            |count| tr!("filter-shows", count = count),
        );
        let about = [summary(collection, state.profile()), rest].join("  ");
        let about = RichText::new(drawable(ui.ctx(), about.trim_end())).size(font_size::NOTE);
        ui.add(egui::Label::new(about.weak()).truncate());
        ui.add_space(4.0);
        let first = if self.shows_table {
            self.table.show(ui, collection, state, commands)
        } else {
            ui.push_id(origin, |ui| cards(ui, collection, state.profile(), commands)).inner
        };
        first.or(Some(back))
    }
}

fn summary(collection: &Collection, profile: &Profile) -> String {
    let totals = collection.totals(profile);
    let unreadable = collection.unreadable.len();
    let parts = [
        Some(tr!("folder-count", count = totals.count)),
        (totals.done > 0).then(|| tr!("done-count", count = totals.done)),
        (totals.most_stars > 0)
            .then(|| tr!("stars-of", stars = totals.stars, most = totals.most_stars)),
        (unreadable > 0).then(|| tr!("files-unreadable", count = unreadable)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ") + "."
}

fn item_card<'a>(
    collection: &'a Collection,
    index: usize,
    profile: &Profile,
    palette: &Palette,
) -> Card<'a> {
    let item = &collection.items[index];
    let puzzle = &item.puzzle;
    let attempt = profile.attempt(item.key);
    let to_clear = puzzle.aim.objective.and_then(Objective::color);
    let kind = messages::kind(puzzle.aim.kind());
    let about = match (puzzle.aim.objective, puzzle.aim.move_limit) {
        // The block stands for the aim, as both would not fit beside the stars.
        (Some(_), Some(limit)) if to_clear.is_some() => tr!("move-count", moves = limit.get()),
        (Some(_), Some(limit)) => format!("{kind} · {}", tr!("move-count", moves = limit.get())),
        (Some(_), None) => kind,
        (None, _) => messages::size(puzzle.board.side()),
    };
    let detail = match (item.stated_answer, attempt.record()) {
        (Some(stated), _) => tr!("card-stated", stated = stated, classic = item.classic),
        (None, Some(record)) if !record.is_win() => tr!("card-best", score = record.score),
        (None, None) if !attempt.lines().is_empty() && puzzle.aim.objective.is_none() => {
            tr!("card-started", size = about)
        }
        _ if item.award(profile).is_none() => {
            format!("{about} · {}", tr!("classic-score", score = item.classic))
        }
        _ => about,
    };
    Card {
        picture: Ok(&puzzle.board),
        title: collection.label(index),
        color: to_clear,
        detail,
        detail_color: item
            .stated_answer
            .map(|stated| if stated == item.classic { palette.accent } else { palette.danger }),
        award: item.award(profile),
    }
}

/// Shows the cards, with unreadable files first so that they are noticed. Returns the first card in
/// sight.
fn cards(
    ui: &mut Ui,
    collection: &Collection,
    profile: &Profile,
    commands: &mut Commands,
) -> Option<Response> {
    let palette = palette(ui);
    let unreadable = &collection.unreadable;
    let mut first = None;
    let card = |index: usize| match unreadable.get(index) {
        Some(error) => Card {
            picture: Err(messages::file_error_kind(&error.kind)),
            title: file_name(&error.path),
            color: None,
            detail: tr!("unreadable"),
            detail_color: Some(palette.danger),
            award: None,
        },
        None => item_card(collection, index - unreadable.len(), profile, palette),
    };
    card::grid(ui, unreadable.len() + collection.items.len(), card, |index, response| {
        first.get_or_insert_with(|| response.clone());
        let Some(index) = index.checked_sub(unreadable.len()) else {
            let error = messages::file_error(&unreadable[index]);
            let items = || vec![(tr!("copy-error"), Action::Copy(error))];
            return context_menu(response, commands, items);
        };
        if let Some(active) = collection.active(index) {
            offers::for_puzzle(response, &active, collection.items.get(index), commands);
            if response.clicked() {
                commands.ask(Action::Start(active));
            }
        }
    });
    first
}
