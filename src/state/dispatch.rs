//! Carries out every action. Most are handed to the part of the state that owns them, and those
//! that concern several parts are carried out here.

use std::sync::Arc;

use super::action::Action;
use super::check::CheckAction;
use super::command::{
    BoardCommand, Command, FileCommand, PlayCommand, Sharing, Status, ViewCommand,
};
use super::design::DesignAction;
use super::document::Document;
use super::effect::Effect;
use super::files::FilesAction;
use super::files::export::ShownPuzzle;
use super::files::reading::{Destination, Source};
use super::job::JobMessage;
use super::navigation::active::ActivePuzzle;
use super::notices::Tone;
use super::{State, messages, preferences, sharing};
use crate::format::has_code;
use crate::language::tr;
use crate::puzzle::draft::{Cover, Draft};
use crate::puzzle::{Goals, Puzzle, SavedGame, Solution};
use crate::rules::Pos;
use crate::store::data_folder::WriteReport;
use crate::store::places::{Origin, PuzzleSource, Screen};
use crate::store::progress::PuzzleKey;
use crate::store::{self, PathKind};

impl State {
    pub(super) fn dispatch(&mut self, action: Action) {
        let Self { context, document, .. } = self;
        match action {
            Action::Tick { now, today } => {
                let elapsed = now.saturating_sub(std::mem::replace(&mut context.now, now));
                context.profile.today = today;
                context.notices.expire(now);
                if self.screen == Screen::Play {
                    self.play.pass_time(elapsed, context);
                }
            }
            Action::Hidden(is_hidden) => context.is_hidden = is_hidden,
            Action::Job(JobMessage::Delivery(deliver)) => deliver(),
            Action::Job(JobMessage::Failed(cause)) => {
                context.notices.post(Tone::Error, tr!("job-failed", cause = cause))
            }
            Action::Written(WriteReport::Flushed(result)) => {
                self.files.run(FilesAction::Flushed(result), document, context)
            }
            Action::Written(WriteReport::Failed(error)) => {
                context.notices.post_about_data_folder(&error)
            }
            Action::Written(WriteReport::Mended) => context.notices.withdraw_failures(),
            Action::Written(WriteReport::ProgressRead(stored)) => {
                context.profile.take_in(*stored);
                self.play.catch_up(&mut context.profile);
            }
            Action::Notify(tone, text) => context.notices.post(tone, text),
            Action::CloseNotice(text) => context.queued.extend(context.notices.take_offer(&text)),
            Action::ShowCursor(is_visible) => match self.screen {
                Screen::Design => self.design.cursor.is_visible = is_visible,
                Screen::Play => self.play.cursor.is_visible = is_visible,
                Screen::Puzzles => {}
            },
            Action::Command(command) => self.command(command),
            Action::Paste(text) => self.paste(text),
            Action::Copy(text) => self.copy(text, tr!("copied")),
            Action::Open(path, screen) => {
                self.files.read(Source::Path(path), Destination::Screen(screen), context)
            }
            Action::DocumentReplaced(screen) => {
                self.design.forget_document();
                if screen == Screen::Play {
                    self.start(ActivePuzzle::of_document(&self.document));
                } else {
                    self.switch_to(screen);
                    self.resume_document();
                }
            }
            Action::DocumentReloaded => {
                self.design.canvas.cancel();
                self.resume_document();
            }
            Action::DesignPlayed => self.design_played(),
            Action::DocumentRestored => self.resume_document(),
            Action::Start(active) => self.start(active),
            Action::StartWhenMade(request) => {
                self.library.supply.prepare(request, &mut context.effects);
                if self.library.supply.get(request).is_none() {
                    context.notices.post(Tone::Info, tr!("making-puzzle"));
                }
                self.awaited = Some(request);
                self.start_awaited();
            }
            Action::Explain(board) => {
                self.start(ActivePuzzle {
                    puzzle: Puzzle::new(board).into(),
                    source: PuzzleSource::Received,
                });
                self.command(Command::Play(PlayCommand::ClassicSteps));
            }
            Action::Browse(origin) => {
                self.library.refresh(&origin, context);
                self.browse(origin);
            }
            Action::ShowCollection(collection) => {
                let origin = collection.origin.clone();
                // A pipe cannot be read a second time, so it is not listed on the home page.
                if let Origin::Path(path) = &origin
                    && store::kind_of(path) != PathKind::Stream
                {
                    context.profile.set_listed(path.clone(), true);
                }
                self.library.insert(*collection);
                self.browse(origin);
            }
            Action::AddToPack(puzzles) => self.add_to_pack(puzzles),
            Action::Share(puzzle) => self.share(sharing::puzzle(&puzzle), &puzzle),
            Action::ShareDocument => {
                let (command, snapshot) = (FileCommand::Share, self.document_snapshot());
                self.dispatch(FilesAction::Run(command, snapshot.into(), Screen::Design).into());
            }
            Action::Set(setting) => setting.apply(context),
            Action::Files(action) => self.files.run(action, document, context),
            Action::Puzzles(action) => self.puzzles.run(action, &mut self.library, context),
            Action::Design(action) => self.design.run(action, document, context),
            Action::Play(action) => self.play.run(action, context),
            Action::Check(action) => self.check.run(action, context),
            Action::Close => {
                if !std::mem::replace(&mut self.is_closing, true) {
                    context.effects.push(Effect::Close);
                }
            }
        }
    }

    /// Whether a command can be used now, and whether it is the chosen one of its kind.
    pub fn status(&self, command: Command) -> Status {
        let has_puzzle = self.screen != Screen::Puzzles;
        if command.screen().is_some_and(|own| own != self.screen) {
            return Status::when(false);
        }
        match command {
            Command::Show(screen) => Status::chosen(screen == self.screen && !self.check.is_open()),
            Command::Board(command) => Status::when(match self.screen {
                Screen::Puzzles => self.puzzles.can(command),
                Screen::Design => self.design.can(command, &self.document),
                Screen::Play => self.play.can(command),
            }),
            Command::CopyAs(_)
            | Command::Share(Sharing::Puzzle)
            | Command::File(FileCommand::Share) => Status::when(has_puzzle),
            Command::File(FileCommand::Revert) => Status::when(self.document.file().is_some()),
            Command::Share(Sharing::Challenge) => {
                Status::when(has_puzzle && self.challenge().is_some())
            }
            Command::DesignCopy | Command::AddToPack => {
                Status::when(self.play.active().source != PuzzleSource::Document)
            }
            Command::PinLine => {
                let is_tested = self.screen == Screen::Play
                    && self.play.active().source == PuzzleSource::Document;
                let (puzzle, line) = (self.document.puzzle(), self.tested_line());
                let is_new = !line.is_empty() && line != puzzle.intended;
                let is_shown = is_tested || self.screen == Screen::Design;
                Status::when(is_shown && is_new && puzzle.aim.objective.is_some())
            }
            Command::Next => Status::when(self.navigation().next.is_some()),
            Command::View(command) => preferences::status(command, &self.context.profile.settings),
            Command::Design(command) => self.design.status(command, &self.document),
            Command::Play(command) => self.play.status(command, &self.context.profile),
            Command::File(_)
            | Command::Switch
            | Command::DesignFromPosition
            | Command::Check
            | Command::Help(_) => Status::when(true),
        }
    }

    /// Whether the shortcut for `command` works now. An open question, a help page and the Check
    /// page turn most shortcuts off.
    pub fn accepts_key(&self, command: Command) -> bool {
        let is_covered = self.help.is_some() || self.check.is_open();
        if self.is_asking() {
            return command == Command::File(FileCommand::Quit) && self.files.is_choosing();
        }
        match command {
            Command::Board(BoardCommand::Dismiss) => true,
            Command::Board(_) | Command::Switch | Command::PinLine | Command::CopyAs(_) => {
                !is_covered
            }
            _ => !is_covered || command.screen().is_none(),
        }
    }

    fn command(&mut self, command: Command) {
        if !self.status(command).enabled {
            return;
        }
        match command {
            Command::File(command) => {
                let action =
                    FilesAction::Run(command, Box::new(self.snapshot()), self.screen_for_files());
                self.dispatch(action.into());
            }
            Command::Show(Screen::Play)
                if self.screen == Screen::Design && self.document.has_blocks() =>
            {
                self.start(ActivePuzzle::of_document(&self.document));
            }
            Command::Show(Screen::Design) => self.show_design(),
            Command::Show(screen) => self.switch_to(screen),
            Command::Switch if self.screen == Screen::Design => {
                self.command(Command::Show(Screen::Play))
            }
            Command::Switch => self.show_design(),
            Command::Board(command) => self.board_command(command),
            Command::CopyAs(form) => {
                let board = if self.screen == Screen::Play {
                    self.play.board_shown()
                } else {
                    &self.document.puzzle().board
                };
                self.copy(form.text(board), tr!("copied"));
            }
            Command::Share(what) => {
                let (mut puzzle, profile) =
                    (Puzzle::clone(self.puzzle_shown()), &self.context.profile);
                if self.screen == Screen::Play
                    && matches!(
                        self.play.active().source,
                        PuzzleSource::Daily(..)
                            | PuzzleSource::Endless(_)
                            | PuzzleSource::Random(_)
                    )
                {
                    puzzle.title = self.navigation().name;
                }
                let message = match (what, self.challenge(), &self.play.active().source) {
                    (Sharing::Challenge, Some(record), _) => sharing::challenge(&puzzle, &record),
                    (_, Some(_), &PuzzleSource::Daily(day, _)) if self.screen == Screen::Play => {
                        sharing::daily_result(day, self.context.profile.today, &puzzle, profile)
                    }
                    _ => sharing::puzzle(&puzzle),
                };
                self.share(message, &puzzle);
            }
            Command::DesignCopy => self.edit(Document::copy_of(&self.play.active().puzzle)),
            Command::DesignFromPosition
                if self.play.active().source == PuzzleSource::Document
                    && self.document.draft().is_pack() =>
            {
                let author = self.document.puzzle().author.clone();
                let position = Puzzle { author, ..self.play.position() };
                self.dispatch(DesignAction::InsertNext(position.into()).into());
                self.switch_to(Screen::Design);
            }
            Command::PinLine => {
                self.dispatch(DesignAction::Pin(self.tested_line()).into());
                if self.screen == Screen::Play {
                    self.switch_to(Screen::Design);
                }
            }
            Command::DesignFromPosition => {
                let mut copy = Document::copy_of(&self.play.position());
                copy.position_of = Some(self.play.active().clone());
                self.edit(copy);
            }
            Command::AddToPack => self.add_to_pack(vec![self.play.active().puzzle.clone()]),
            Command::Next => self.go_to_next(),
            Command::Check => {
                self.play.pause();
                self.dispatch(CheckAction::Open.into());
            }
            Command::Help(page) if self.help == Some(page) => self.help = None,
            Command::Help(page) => self.help = Some(page),
            Command::View(command) => {
                preferences::run(command, &mut self.context);
                let settings = &self.context.profile.settings;
                if command == ViewCommand::Sound {
                    let text = if settings.muted { tr!("sound-off") } else { tr!("sound-on") };
                    self.context.notices.post(Tone::Info, text);
                }
            }
            Command::Design(command) => {
                self.design.command(command, &mut self.document, &mut self.context)
            }
            Command::Play(command) => self.play.command(command, &mut self.context),
        }
    }

    fn board_command(&mut self, command: BoardCommand) {
        let Self { context, document, .. } = self;
        // Escape closes one thing at a time, from the top.
        if command == BoardCommand::Dismiss {
            if self.help.take().is_some()
                || context.notices.dismiss()
                || std::mem::take(&mut document.is_recovered)
            {
                return;
            } else if self.check.is_open() {
                return self.check.run(CheckAction::Close, context);
            }
        }
        match self.screen {
            Screen::Puzzles => self.puzzles.board_command(command, context),
            Screen::Design => self.design.board_command(command, document),
            Screen::Play if command == BoardCommand::Activate && self.play.shows_result() => {
                let next = self.play.command_to_go_on(
                    &self.navigation(),
                    self.context.profile.attempt(self.play.key()),
                );
                self.command(next);
            }
            Screen::Play => self.play.board_command(command, context),
        }
    }

    /// A file that is opened in Design is there to be edited, and otherwise to be played.
    pub fn screen_for_files(&self) -> Screen {
        if self.screen == Screen::Design { Screen::Design } else { Screen::Play }
    }

    fn puzzle_shown(&self) -> &Arc<Puzzle> {
        if self.screen == Screen::Play {
            &self.play.active().puzzle
        } else {
            self.document.puzzle()
        }
    }

    /// The moves that stand played on the document's puzzle.
    fn tested_line(&self) -> Vec<Pos> {
        let attempt = self.context.profile.attempt(PuzzleKey::of(self.document.puzzle()));
        let SavedGame { moves, played } = attempt.saved_game();
        moves[..played].into()
    }

    /// Returns the game to send as a challenge: the player's finished game on the screen, or else
    /// their record.
    fn challenge(&self) -> Option<Solution> {
        let in_play = self.screen == Screen::Play;
        let attempt = self.context.profile.attempt(if in_play {
            self.play.key()
        } else {
            PuzzleKey::of(self.document.puzzle())
        });
        if in_play && let Some(on_screen) = self.play.own_result(attempt) {
            return Some(on_screen);
        }
        attempt.record().filter(|record| !record.moves.is_empty()).cloned()
    }

    fn snapshot(&self) -> ShownPuzzle {
        if self.screen != Screen::Play {
            return self.document_snapshot();
        }
        let (game, board) = (self.play.game_shown().clone(), self.play.board_shown().clone());
        let ActivePuzzle { puzzle, source } = self.play.active();
        if *source == PuzzleSource::Document {
            return ShownPuzzle { game, board, ..self.document_snapshot() };
        }
        let (draft, name) = (Draft::single(puzzle.clone()), self.navigation().name);
        ShownPuzzle { draft, game, board, title: name.clone(), stem: name, is_document: false }
    }

    fn document_snapshot(&self) -> ShownPuzzle {
        let Puzzle { board, aim, title, .. } = &**self.document.puzzle();
        ShownPuzzle {
            draft: self.document.draft().clone(),
            game: aim.replay(board.clone(), &self.tested_line()),
            board: board.clone(),
            title: title.clone(),
            stem: self.document.stem(),
            is_document: true,
        }
    }

    fn copy(&mut self, text: String, notice: String) {
        self.context.effects.push(Effect::Copy(text));
        self.context.notices.post(Tone::Info, notice);
    }

    fn share(&mut self, message: String, puzzle: &Puzzle) {
        if puzzle.aim.objective.is_none() && puzzle.goals.is_some_and(Goals::is_stale) {
            self.context.notices.post(Tone::Warning, tr!("goals-stale"));
        }
        self.copy(message, tr!("code-copied"));
    }

    fn paste(&mut self, text: String) {
        let mut destination = Destination::Screen(Screen::Play);
        if !has_code(&text) {
            if self.check.is_open() {
                return self.dispatch(CheckAction::Paste(text).into());
            }
            if self.screen == Screen::Design {
                if self.design.paste(&text, &self.document) {
                    return;
                }
                destination = Destination::Canvas(self.document.puzzle().clone());
            }
        }
        self.files.read(Source::Text(text), destination, &mut self.context);
    }

    pub(super) fn edit(&mut self, other: Document) {
        self.dispatch(FilesAction::ReplaceDocument(Box::new(other), Screen::Design).into());
    }

    fn add_to_pack(&mut self, puzzles: Vec<Arc<Puzzle>>) {
        if self.document.draft().is_pack() {
            return self.dispatch(DesignAction::Append(puzzles).into());
        }
        let cover =
            Cover { author: self.context.profile.settings.author.clone(), ..Cover::default() };
        if puzzles.len() > crate::format::MAX_PACK_PUZZLES {
            self.context
                .notices
                .post(Tone::Error, messages::cause(&crate::format::Cause::TooManyPuzzles));
        } else if let Some(draft) = Draft::pack(cover, puzzles) {
            self.edit(Document::unsaved(draft));
        }
    }
}
