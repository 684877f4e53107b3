//! Which page the Puzzles screen is on, and what can be done there.

pub mod batch;

use self::batch::Batch;
use super::action::Action;
use super::command::BoardCommand;
use super::context::Context;
use super::effect::Effect;
use super::library::Library;
use super::library::supply::{PuzzleRequest, fresh_seed};
use super::messages;
use super::navigation::active::ActivePuzzle;
use super::profile::Profile;
use crate::language::tr;
use crate::store::places::{Origin, PuzzleSource, RandomChoice};

#[derive(Clone, Default, PartialEq)]
pub enum Page {
    #[default]
    Home,
    Collection(Origin),
    Days,
    Random,
    Results,
}

pub enum PuzzlesAction {
    Turn(Page),
    /// Takes a pack or a folder off the screen. Its files and its stars stay.
    RemoveFromList(Origin),
    /// Puts back the pack or the folder that was taken off last.
    PutBack,
    /// Changes what a random puzzle is to be like.
    Wish(RandomChoice),
    Shuffle,

    /// Runs Best on the puzzles of a collection that have these indexes. `StoreLines` writes their
    /// best lines to their files.
    Solve(Origin, Vec<usize>),
    StoreLines(Origin, Vec<usize>),
    StopBatch,
    /// Sets the time for each puzzle, in tenths of a second.
    BatchTime(u32),
}

#[derive(Default)]
pub struct Puzzles {
    page: Page,
    pub batch: Batch,
    pub wish: RandomChoice,
    /// The packs and folders that were removed in this run, with the latest last. Undo puts them
    /// back.
    removed: Vec<std::path::PathBuf>,
}

impl Puzzles {
    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn browse(&mut self, origin: Origin) {
        self.page = Page::Collection(origin);
    }

    /// Chooses the page when the screen is shown. It keeps the page that the puzzle in Play came
    /// from, and otherwise goes home.
    pub fn enter(
        &mut self,
        played: Option<&ActivePuzzle>,
        library: &mut Library,
        context: &mut Context,
    ) {
        let stays = match (played.map(|active| &active.source), &self.page) {
            (Some(PuzzleSource::Member(origin, _)), Page::Collection(shown)) => origin == shown,
            (Some(PuzzleSource::Daily(..)), Page::Days)
            | (Some(PuzzleSource::Document) | None, _) => true,
            (Some(_), _) => false,
        };
        if !stays {
            self.page = Page::Home;
        }
        self.refresh(library, context);
    }

    /// Reads the page's files again, since they may have changed or moved.
    fn refresh(&self, library: &mut Library, context: &mut Context) {
        match &self.page {
            Page::Home => own_collections(&context.profile)
                .into_iter()
                .for_each(|origin| library.refresh(&origin, context)),
            Page::Collection(origin) => library.refresh(origin, context),
            Page::Days | Page::Random | Page::Results => {}
        }
    }

    pub fn run(&mut self, action: PuzzlesAction, library: &mut Library, context: &mut Context) {
        match action {
            PuzzlesAction::Turn(page) => {
                self.page = page;
                self.refresh(library, context);
            }
            PuzzlesAction::RemoveFromList(origin) => {
                library.remove(&origin);
                if let Origin::Path(path) = origin {
                    let text = tr!("unshelved", name = messages::file_name(&path));
                    context.notices.offer(text, tr!("command-undo"), PuzzlesAction::PutBack);
                    context.profile.set_listed(path.clone(), false);
                    self.removed.push(path);
                }
                self.page = Page::Home;
            }
            PuzzlesAction::PutBack => {
                if let Some(path) = self.removed.pop() {
                    context.profile.set_listed(path.clone(), true);
                    context.ask(Action::Browse(Origin::Path(path)));
                }
            }
            PuzzlesAction::Wish(wish) => self.wish = wish,
            PuzzlesAction::BatchTime(tenths) => self.batch.tenths = tenths,
            PuzzlesAction::Shuffle => library.supply.shuffle(),

            PuzzlesAction::Solve(origin, indexes) => {
                self.batch.solve(library.items(&origin, &indexes), context)
            }
            PuzzlesAction::StoreLines(origin, indexes) => {
                self.batch.store(library.items(&origin, &indexes), origin, context)
            }
            PuzzlesAction::StopBatch => self.batch.stop(),
        }
    }

    pub fn can(&self, command: BoardCommand) -> bool {
        match command {
            BoardCommand::Undo => !self.removed.is_empty(),
            BoardCommand::Redo => false,
            BoardCommand::Cursor(_) | BoardCommand::Activate | BoardCommand::Dismiss => true,
        }
    }

    pub fn board_command(&mut self, command: BoardCommand, context: &mut Context) {
        match command {
            BoardCommand::Dismiss if self.page != Page::Home => {
                context.ask(PuzzlesAction::Turn(Page::Home))
            }
            BoardCommand::Cursor(_) | BoardCommand::Activate => {
                context.effects.push(Effect::FocusPage)
            }
            BoardCommand::Undo => context.ask(PuzzlesAction::PutBack),
            BoardCommand::Dismiss | BoardCommand::Redo => {}
        }
    }

    /// A batch goes on while another screen is shown.
    pub fn poll(&mut self, library: &mut Library, context: &mut Context) {
        if let Some(rewritten) = self.batch.poll(context) {
            library.refresh(&rewritten, context);
        }
    }

    /// Starts loading or generating whatever the page shows.
    pub fn update(&mut self, library: &mut Library, context: &mut Context) {
        match &self.page {
            Page::Home => {
                // First seeds are far apart, so that two players do not get the same run of
                // puzzles.
                if context.profile.progress().endless.run().is_none() {
                    context.profile.advance_endless((fresh_seed() + 1) << 20);
                }
                for &which in context.profile.progress().dailies(context.profile.today) {
                    library.supply.prepare(
                        PuzzleRequest::Daily(context.profile.today, which),
                        &mut context.effects,
                    );
                }
                if let Some(run) = context.profile.progress().endless.run() {
                    library.supply.prepare(PuzzleRequest::Endless(run), &mut context.effects);
                }
                for origin in own_collections(&context.profile) {
                    library.ensure(&origin, context);
                }
            }
            Page::Collection(origin) => library.ensure(origin, context),
            Page::Days | Page::Results => {}
            Page::Random => {
                library.supply.prepare(library.supply.next_random(self.wish), &mut context.effects)
            }
        }
    }
}

/// Returns the collections that the home page lists under "Yours".
pub fn own_collections(profile: &Profile) -> Vec<Origin> {
    let mut origins = Vec::from_iter(profile.listed_paths().cloned().map(Origin::Path));
    if !profile.settings.recent.is_empty() {
        origins.push(Origin::RecentFiles);
    }
    if !profile.progress().unfiled.is_empty() {
        origins.push(Origin::Unfiled);
    }
    origins
}
