//! The whole app without a window.
//!
//! [`State::run`] takes actions and returns the effects that the host must carry out. Whatever
//! comes of an effect, such as the result of a job, comes back as another action, and so does the
//! passing of time. Everything else that the state offers only reads it.

pub mod action;
pub mod check;
pub mod command;
pub mod context;
pub mod cursor;
pub mod design;
pub mod dispatch;
pub mod document;
pub mod effect;
pub mod files;
pub mod job;
pub mod library;
pub mod lines;
pub mod messages;
pub mod navigation;
pub mod notices;
pub mod play;
pub mod preferences;
pub mod profile;
pub mod puzzles;
pub mod sharing;
mod shown_solution;
#[cfg(test)]
pub mod tests;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use self::action::Action;
use self::check::Check;
use self::command::HelpPage;
use self::context::Context;
use self::design::Design;
use self::document::Document;
use self::effect::{Effect, Effects};
use self::files::Files;
use self::library::Library;
use self::library::supply::PuzzleRequest;
use self::navigation::Navigation;
use self::navigation::active::ActivePuzzle;
use self::notices::{Notices, Tone};
use self::play::Play;
use self::profile::Profile;
use self::puzzles::Puzzles;
use crate::format::{read_one, to_code};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::puzzle::draft::Draft;
use crate::store::data_folder::StoredProfile;
use crate::store::places::{Playing, Screen};
use crate::store::settings::Settings;

/// While Analysis thinks, its clock is looked at this often.
const THINKING_TICK: Duration = Duration::from_millis(250);

/// What the host knows at the start.
pub struct Start {
    /// A file, a folder or a code to open.
    pub argument: Option<PathBuf>,
    /// The number of days since 1970.
    pub today: i64,
    pub stored: StoredProfile,
    pub library: Library,
}

pub struct State {
    context: Context,
    screen: Screen,
    /// The help page that covers the screen.
    help: Option<HelpPage>,
    document: Document,
    library: Library,
    files: Files,
    puzzles: Puzzles,
    design: Design,
    play: Play,
    check: Check,
    /// The generated puzzle that Play will start as soon as it is ready.
    awaited: Option<PuzzleRequest>,
    /// The puzzle that `Settings::last_puzzle_code` holds, so that it is encoded only when it
    /// changes.
    last_puzzle: Arc<Puzzle>,
    is_closing: bool,
}

impl State {
    /// Returns the state as the person left it. The first [`Self::run`] starts reading their files.
    pub fn new(Start { argument, today, stored, library }: Start) -> Self {
        let StoredProfile { settings, progress, findings, taken_back, recovered, errors } = stored;
        let profile = Profile::new(settings, progress.content, findings.content);
        let mut context = Context { profile, ..Context::default() };
        context.profile.today = today;
        for error in &errors {
            context.notices.post_about_data_folder(error);
        }
        if let Some(file) = taken_back.first() {
            context
                .notices
                .post(Tone::Warning, tr!("kept-taken-back", file = messages::file_name(file)));
        }
        let settings = &context.profile.settings;
        let mut document = match settings.last_puzzle_code.as_deref().and_then(read_one) {
            Some(puzzle) => Document::untitled(Draft::single(puzzle)),
            None => Document::blank(&settings.author),
        };
        let active = match &settings.playing {
            Some(Playing::Document) => None,
            playing => playing
                .as_ref()
                .and_then(ActivePuzzle::restore)
                .map(|active| library.in_present_pack(active))
                .or_else(|| library.first_unsolved(&context.profile)),
        };
        let active = active.unwrap_or_else(|| ActivePuzzle::of_document(&document));
        let mut state = Self {
            screen: settings.screen,
            help: None,
            last_puzzle: document.puzzle().clone(),
            files: Files::start(argument, recovered, &mut document, &mut context),
            play: Play::new(active, &mut context.profile),
            context,
            document,
            library,
            puzzles: Puzzles::default(),
            design: Design::default(),
            check: Check::default(),
            awaited: None,
            is_closing: false,
        };
        state.note_active_puzzle();
        state
    }

    /// Carries out `actions` and all that follows from them. This is the only way to change the
    /// state from outside.
    #[must_use]
    pub fn run(&mut self, actions: impl IntoIterator<Item = Action>) -> Effects {
        self.context.queued.extend(actions);
        loop {
            self.run_queued_actions();
            self.poll_jobs();
            if self.context.queued.is_empty() {
                break;
            }
        }
        self.save_progress();
        std::mem::take(&mut self.context.effects)
    }

    fn run_queued_actions(&mut self) {
        while let Some(action) = self.context.queued.pop_front() {
            self.dispatch(action);
        }
    }

    /// Lets each part read what its jobs have reported, and start the jobs that its screen needs.
    fn poll_jobs(&mut self) {
        self.library.poll();
        self.start_awaited();
        let Self { context, document, library, .. } = self;
        self.files.poll(document, context);
        // Setting goals edits the document and may start an export, so it waits for an open question.
        if self.files.is_idle() {
            self.design.poll(document, context);
        }
        self.puzzles.poll(library, context);
        self.check.poll();
        match self.screen {
            Screen::Puzzles => self.puzzles.update(library, context),
            Screen::Design => {
                self.design.update(document, context);
                self.note_shown_solution();
            }
            Screen::Play => {
                self.play.update(context);
                self.prepare_endless();
            }
        }
    }

    /// Asks the host to write whatever has changed: progress, settings and unsaved edits.
    fn save_progress(&mut self) {
        let (settings, document) = (&mut self.context.profile.settings, &self.document);
        settings.screen = self.screen;
        if !self.files.is_restoring() {
            settings.document = document.file().map(PathBuf::from);
            settings.selected = document.draft().selected();
        }
        if !Arc::ptr_eq(&self.last_puzzle, document.puzzle()) && !document.is_modified() {
            self.last_puzzle = document.puzzle().clone();
            settings.last_puzzle_code = Some(to_code(&self.last_puzzle));
        }
        // By the time that the app quits, the person has saved their edits or given them up.
        let is_given_up = self.is_closing || self.files.is_quitting();
        let unsaved = if is_given_up { None } else { document.unsaved_work() };
        for change in self.context.profile.take_changes(unsaved) {
            self.context.effects.push(Effect::Write(change));
        }
    }

    /// Returns how soon the state needs an [`Action::Tick`], or `None` while nothing waits for
    /// time.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.screen == Screen::Play && self.play.moves_by_itself() {
            return Some(Duration::ZERO);
        }
        let is_thinking = self.screen == Screen::Play && self.play.analyst.is_thinking();
        let clock = is_thinking.then_some(THINKING_TICK);
        self.context.notices.time_left(self.context.now).into_iter().chain(clock).min()
    }

    /// Whether a question is open. While one is, it gets the keyboard's input.
    pub fn is_asking(&self) -> bool {
        self.files.is_asking() || self.screen == Screen::Play && self.play.asks_about_skip
    }

    pub fn navigation(&self) -> Navigation {
        Navigation::of(&self.play, &self.document, &self.library, &self.context.profile)
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn help(&self) -> Option<HelpPage> {
        self.help
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub fn now(&self) -> Duration {
        self.context.now
    }

    pub fn today(&self) -> i64 {
        self.context.profile.today
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.context.profile.settings
    }

    pub fn notices(&self) -> &Notices {
        &self.context.notices
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn check(&self) -> &Check {
        &self.check
    }
}
