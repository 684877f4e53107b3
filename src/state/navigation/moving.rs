//! Going from screen to screen, and from puzzle to puzzle.

use std::sync::Arc;

use super::NextPuzzle;
use super::active::ActivePuzzle;
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::puzzle::draft::Draft;
use crate::state::action::Action;
use crate::state::check::CheckAction;
use crate::state::design::DesignAction;
use crate::state::document::Document;
use crate::state::effect::Effect;
use crate::state::files::reading::{Destination, Source};
use crate::state::library::supply::PuzzleRequest;
use crate::state::notices::Tone;
use crate::state::play::Play;
use crate::state::{State, messages};
use crate::store::places::{Origin, PuzzleSource, Screen};
use crate::store::progress::{PuzzleKey, old_file_key};

impl State {
    pub(in crate::state) fn browse(&mut self, origin: Origin) {
        self.switch_to(Screen::Puzzles);
        self.puzzles.browse(origin);
    }

    pub(in crate::state) fn switch_to(&mut self, screen: Screen) {
        self.awaited = None;
        self.help = None;
        if self.check.is_open() {
            self.check.run(CheckAction::Close, &mut self.context);
        }
        // A field that kept the focus would take the next paste.
        self.context.effects.push(Effect::StopTyping);
        self.document.history.end_gesture();
        self.play.pause();
        self.play.analyst.pause();
        self.design.leave();
        let left = std::mem::replace(&mut self.screen, screen);
        match screen {
            Screen::Puzzles => {
                let played = (left == Screen::Play).then(|| self.play.active());
                self.puzzles.enter(played, &mut self.library, &mut self.context);
            }
            // Design may have changed the puzzle since Play last showed it.
            Screen::Play
                if left != screen && self.play.active().source == PuzzleSource::Document =>
            {
                self.play
                    .follow(ActivePuzzle::of_document(&self.document), &mut self.context.profile);
            }
            Screen::Design | Screen::Play => {}
        }
    }

    /// Turns to Design, and there to the puzzle that was just played if that is one of the person's own.
    pub(in crate::state) fn show_design(&mut self) {
        let active = self.play.active();
        let is_other = self.screen == Screen::Play
            && active.is_own()
            && !active.puzzle.plays_like(self.document.puzzle());
        self.switch_to(Screen::Design);
        if !is_other {
            return;
        }
        let is_played = |it: &Arc<Puzzle>| it.plays_like(&self.play.active().puzzle);
        if let Some(index) = self.document.draft().puzzles().iter().position(is_played) {
            self.dispatch(DesignAction::Select(index).into());
        } else if self.document.is_modified() || self.document.has_edits_in_undo {
            let text = tr!("design-keeps-edits", name = self.navigation().name);
            self.context.notices.offer(text, tr!("open"), Action::DesignPlayed);
        } else {
            self.design_played();
        }
    }

    pub(in crate::state) fn design_played(&mut self) {
        let ActivePuzzle { puzzle, source } = self.play.active();
        let PuzzleSource::Member(origin, index) = source else { return };
        let item = self
            .library
            .get(origin)
            .and_then(|collection| collection.items.get(collection.find(self.play.key(), *index)?));
        match item.and_then(|item| item.place.as_ref()) {
            // One board among many in a text has no file of its own to open.
            Some(place) if place.stamp.is_some() || place.line.is_none() => {
                let source = Source::Path(place.path.to_path_buf());
                self.files.read(source, Destination::Design(place.index), &mut self.context);
            }
            _ => self.edit(Document::untitled(Draft::single(puzzle.clone()))),
        }
    }

    pub(in crate::state) fn start(&mut self, active: ActivePuzzle) {
        let profile = &mut self.context.profile;
        match &active.source {
            PuzzleSource::Received => profile.keep_unfiled([&*active.puzzle].into_iter(), false),
            PuzzleSource::Random(_) => profile.keep_unfiled([&*active.puzzle].into_iter(), true),
            &PuzzleSource::Daily(day, which) => {
                profile.open_day(day, which, PuzzleKey::of(&active.puzzle))
            }
            PuzzleSource::Document | PuzzleSource::Member(..) | PuzzleSource::Endless(_) => {}
        }
        self.claim_old_game(&active);
        self.play.follow(active, &mut self.context.profile);
        self.play.rewind_if_over(&mut self.context.profile);
        self.note_active_puzzle();
        self.switch_to(Screen::Play);
    }

    /// Stores the puzzle in Play in the settings, and starts loading or generating the one after
    /// it.
    pub(in crate::state) fn note_active_puzzle(&mut self) {
        let (active, supply) = (self.play.active(), &mut self.library.supply);
        self.context.profile.settings.playing = Some(active.stored());
        let effects = &mut self.context.effects;
        match &active.source {
            PuzzleSource::Member(origin, _) => self.library.ensure(origin, &mut self.context),
            &PuzzleSource::Random(wish) => {
                supply.shuffle();
                supply.prepare(supply.next_random(wish), effects);
            }
            PuzzleSource::Document
            | PuzzleSource::Received
            | PuzzleSource::Daily(..)
            | PuzzleSource::Endless(_) => {}
        }
    }

    /// Version 1 kept a game under its file's name. This moves such a game to the attempt on its
    /// puzzle.
    fn claim_old_game(&mut self, ActivePuzzle { puzzle, source }: &ActivePuzzle) {
        let file = match source {
            PuzzleSource::Document if self.document.is_modified() => None,
            PuzzleSource::Document => {
                let stamp = self.document.link().map(|link| link.stamp);
                self.document.file().map(|path| (path, stamp))
            }
            PuzzleSource::Member(origin, index) => {
                let item =
                    self.library.get(origin).and_then(|collection| collection.items.get(*index));
                item.and_then(|item| item.place.as_ref()).map(|place| (&*place.path, place.stamp))
            }
            PuzzleSource::Received
            | PuzzleSource::Random(_)
            | PuzzleSource::Daily(..)
            | PuzzleSource::Endless(_) => None,
        };
        if let Some((path, stamp)) = file {
            self.context
                .profile
                .claim_old_game(old_file_key(path, stamp, &puzzle.board), PuzzleKey::of(puzzle));
        }
    }

    /// Gives Play the new document if it was playing the old one. If the new one has no blocks,
    /// Play gets a bundled puzzle instead.
    pub(in crate::state) fn resume_document(&mut self) {
        if self.play.active().source != PuzzleSource::Document {
            return;
        }
        let mut active = ActivePuzzle::of_document(&self.document);
        if !self.document.has_blocks()
            && let Some(bundled) = self.library.first_unsolved(&self.context.profile)
        {
            active = bundled;
            if self.screen == Screen::Play {
                self.switch_to(Screen::Puzzles);
            }
        }
        self.claim_old_game(&active);
        self.play = Play::new(active, &mut self.context.profile);
        self.note_active_puzzle();
    }

    /// The next endless puzzle depends on how the first try went, so it is made once that is over.
    pub(in crate::state) fn prepare_endless(&mut self) {
        if let (PuzzleSource::Endless(shown), Some(run)) =
            (&self.play.active().source, self.context.profile.progress().endless.run())
            && *shown != run
        {
            self.library.supply.prepare(PuzzleRequest::Endless(run), &mut self.context.effects);
        }
    }

    pub(in crate::state) fn go_to_next(&mut self) {
        match self.navigation().next {
            Some(NextPuzzle::Puzzle(active) | NextPuzzle::Pack(active)) => self.start(active),
            Some(NextPuzzle::InDocument(index)) => {
                self.document.history.select(index);
                self.start(ActivePuzzle::of_document(&self.document));
            }
            Some(NextPuzzle::Another(request) | NextPuzzle::Daily(request)) => {
                self.dispatch(Action::StartWhenMade(request))
            }
            Some(NextPuzzle::Endless { is_skip: true, .. }) => self.play.asks_about_skip = true,
            Some(NextPuzzle::Endless { after, is_skip: false }) => {
                let profile = &mut self.context.profile;
                // A puzzle whose first try was over before it came up moves no rating, but still has a next.
                profile.advance_endless(after.seed.wrapping_add(1));
                let run = profile.progress().endless.run().unwrap_or(after);
                self.dispatch(Action::StartWhenMade(PuzzleRequest::Endless(run)));
            }
            None => {}
        }
    }

    pub(in crate::state) fn start_awaited(&mut self) {
        let Some(made) = self.awaited.and_then(|request| self.library.supply.get(request)) else {
            return;
        };
        self.awaited = None;
        self.context.notices.withdraw(&tr!("making-puzzle"));
        match made {
            Ok(active) => self.start(active),
            Err(gave_up) => {
                self.library.supply.shuffle();
                self.context.notices.post(Tone::Warning, messages::gave_up(gave_up));
            }
        }
    }
}
