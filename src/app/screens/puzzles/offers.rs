//! The right-click menus of puzzles and collections.

use std::sync::Arc;

use egui::Response;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::context_menu::context_menu;
use crate::language::tr;
use crate::puzzle::draft::Draft;
use crate::state::action::Action;
use crate::state::command::{Command, Sharing};
use crate::state::document::Document;
use crate::state::files::FilesAction;
use crate::state::library::collection::{Collection, Item};
use crate::state::navigation::active::ActivePuzzle;
use crate::state::profile::Profile;
use crate::state::puzzles::PuzzlesAction;
use crate::store::places::{Origin, Screen};

/// Adds a puzzle's menu to `response`. `item` is the puzzle's entry in a collection, if any.
pub fn for_puzzle(
    response: &Response,
    active: &ActivePuzzle,
    item: Option<&Item>,
    commands: &mut Commands,
) {
    let file = item.and_then(|item| item.place.as_ref()).filter(|place| place.line.is_none());
    context_menu(response, commands, || {
        let edit = match file {
            Some(place) => {
                (tr!("edit-in-design"), Action::Open(place.path.to_path_buf(), Screen::Design))
            }
            None => {
                let copy = Box::new(Document::copy_of(&active.puzzle));
                (
                    Command::DesignCopy.label(),
                    FilesAction::ReplaceDocument(copy, Screen::Design).into(),
                )
            }
        };
        vec![
            (tr!("command-play"), Action::Start(active.clone())),
            edit,
            (tr!("add-to-pack"), Action::AddToPack(vec![active.puzzle.clone()])),
            (Command::Share(Sharing::Puzzle).label(), Action::Share(active.puzzle.clone())),
        ]
    });
}

/// A pack file is edited where it is. Any other collection becomes a new pack.
pub fn edit(collection: &Collection) -> Action {
    let puzzles: Vec<Arc<_>> = collection.items.iter().map(|item| item.puzzle.clone()).collect();
    let draft = collection.cover.clone().and_then(|cover| Draft::pack(cover, puzzles.clone()));
    match (&collection.origin, draft) {
        (Origin::Path(path), Some(_)) => Action::Open(path.clone(), Screen::Design),
        (_, Some(draft)) => {
            FilesAction::ReplaceDocument(Box::new(Document::unsaved(draft)), Screen::Design).into()
        }
        (_, None) => Action::AddToPack(puzzles),
    }
}

pub fn edit_label(collection: &Collection) -> String {
    match (&collection.origin, &collection.cover) {
        (Origin::Path(_), Some(_)) => tr!("edit-in-design"),
        (_, Some(_)) => Command::DesignCopy.label(),
        (_, None) => tr!("add-to-pack"),
    }
}

pub fn for_collection(
    response: &Response,
    collection: &Collection,
    profile: &Profile,
    commands: &mut Commands,
) {
    context_menu(response, commands, || {
        let origin = &collection.origin;
        let mut items = Vec::new();
        if !collection.items.is_empty() {
            let next = collection.active(collection.unsolved_from(0, profile).unwrap_or(0));
            let play = next.map_or_else(|| Action::Browse(origin.clone()), Action::Start);
            items.push((tr!("command-play"), play));
            items.push((edit_label(collection), edit(collection)));
        }
        if matches!(origin, Origin::Path(_)) {
            items.push((tr!("unshelve"), PuzzlesAction::RemoveFromList(origin.clone()).into()));
        }
        items
    });
}
