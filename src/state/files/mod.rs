//! New, Open, Save, Export and Quit.
//!
//! Only one dialog, question or save is under way at a time, and [`Flow`] says which. The document
//! is replaced only while there is none, so each of them ends on the document that it began with.

pub mod dialog;
pub mod export;
pub mod outside;
pub mod questions;
pub mod reading;
pub mod recovered;
pub mod saving;
pub mod share;

use std::path::PathBuf;
use std::time::Duration;

use self::dialog::{Dialog, Request};
use self::export::{PendingExport, ShownPuzzle};
use self::outside::OutsideChanges;
use self::questions::{Question, Reply};
use self::reading::{Destination, Reading, Source};
use self::recovered::{Recovered, Recovery};
use self::saving::Save;
use self::share::{Share, Way};
use super::action::Action;
use super::check::CheckAction;
use super::command::{Command, FileCommand};
use super::context::Context;
use super::design::DesignAction;
use super::document::Document;
use super::effect::Effect;
use super::job::Job;
use super::messages::{self, file_name};
use super::notices::Tone;
use crate::language::tr;
use crate::puzzle::draft::Draft;
use crate::store::data_folder::{Change, WriteReport};
use crate::store::places::Screen;
use crate::store::recovery::{RecoveryFile, UnsavedWork};
use crate::store::saving::SaveOutcome;
use crate::store::versioned::ProfileError;
use crate::store::{self, FileError};

pub enum FilesAction {
    /// Runs a command on what the screen shows. If that opens a document, the app turns to this
    /// screen.
    Run(FileCommand, Box<ShownPuzzle>, Screen),
    ReplaceDocument(Box<Document>, Screen),
    Export(PendingExport),
    Recovery(Recovery),
    /// The host has seen that the document's file was written to.
    Touched,
    /// The person keeps the document as it is, although its file has changed.
    KeepMine,
    Reply(Reply),
    /// The system's dialog with this number has closed.
    DialogClosed(u64, Reply),
    /// The host has tried to write all pending changes to the data folder, with this result.
    Flushed(Result<(), ProfileError>),
}

/// Something that would discard the document.
pub enum AfterSaving {
    Quit,
    ReplaceDocument(Box<Document>, Screen),
    Recover,
}

/// What will be done with the path that a dialog asks for.
pub enum Purpose {
    Open(Screen),
    Program,
    /// Saving the document, and then going on with whatever had to wait for the save.
    Save(Option<AfterSaving>),
    /// Saving a copy of a puzzle that is being played and is not the document.
    SaveCopy(Draft),
    Export(PendingExport),
}

/// The dialog, question or save that is under way.
#[derive(Default)]
pub enum Flow {
    #[default]
    Idle,
    Choosing(Dialog, Purpose),
    Asking(Question),
    Sharing(Share),
    Saving(Job<Result<SaveOutcome, FileError>>, Box<Save>),
    /// Quit waits for the exports and the data folder to be written. This holds when it began, and
    /// the result of writing the data folder.
    Quitting(Duration, Option<Result<(), ProfileError>>),
}

#[derive(Default)]
pub struct Files {
    pub flow: Flow,
    dialogs_opened: u64,
    /// The actions that came during a save. They run once it has succeeded.
    deferred: Vec<FilesAction>,
    readings: Vec<Reading>,
    exports: Vec<Job<Result<PathBuf, FileError>>>,
    pub recovered: Recovered,
    pub outside: OutsideChanges,
}

impl Files {
    /// Reopens unsaved work or else the last document, and opens the program's `argument`.
    pub fn start(
        argument: Option<PathBuf>,
        recovered: Vec<(RecoveryFile, UnsavedWork)>,
        document: &mut Document,
        context: &mut Context,
    ) -> Self {
        let mut files = Self { recovered: Recovered(recovered), ..Self::default() };
        if argument.is_none() && files.recovered.restore(document, &mut context.profile) {
            context.ask(Action::DocumentReplaced(Screen::Design));
        } else if let Some(path) = context.profile.settings.document.clone() {
            let destination = Destination::Restore(context.profile.settings.selected);
            files.read(Source::Remembered(path), destination, context);
        } else {
            context.ask(Action::DocumentRestored);
        }
        if let Some(argument) = argument {
            files.read(Source::Argument(argument), Destination::Screen(Screen::Play), context);
        }
        files
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.flow, Flow::Idle)
    }

    /// Whether a dialog or a question covers the window.
    pub fn is_asking(&self) -> bool {
        !matches!(self.flow, Flow::Idle | Flow::Saving(..))
    }

    /// Whether the document's edits have been saved or given up for good.
    pub fn is_quitting(&self) -> bool {
        matches!(self.flow, Flow::Quitting(..))
    }

    pub fn is_restoring(&self) -> bool {
        self.readings.iter().any(Reading::is_restoring)
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.flow, Flow::Choosing(..))
    }

    /// Starts reading, and cancels any earlier read that the person asked for.
    pub fn read(&mut self, source: Source, destination: Destination, context: &mut Context) {
        self.readings.retain(Reading::is_restoring);
        self.readings.push(Reading::start(source, destination, &mut context.effects));
    }

    pub fn run(&mut self, action: FilesAction, document: &mut Document, context: &mut Context) {
        match (action, &mut self.flow) {
            (FilesAction::DialogClosed(number, reply), Flow::Choosing(dialog, _))
                if dialog.number == number =>
            {
                // A path from the system's dialog counts even after the person has turned to typing.
                if !dialog.is_typed || matches!(reply, Reply::Path(_)) {
                    dialog.is_typed = false;
                    self.reply(reply, document, context);
                }
            }
            (FilesAction::DialogClosed(_, Reply::Path(path)), _) => {
                context.notices.post(Tone::Warning, tr!("dialog-too-late", file = file_name(&path)))
            }
            (FilesAction::Flushed(result), Flow::Quitting(_, flush)) => *flush = Some(result),
            (FilesAction::Flushed(Err(error)), _) => {
                context.ask(Action::Written(WriteReport::Failed(error)))
            }
            (FilesAction::DialogClosed(..) | FilesAction::Flushed(Ok(())), _) => {}
            (FilesAction::Touched, _) => self.outside.look(document, context),
            (FilesAction::KeepMine, _) => self.outside.conflict = None,
            (FilesAction::Reply(reply), _) => self.reply(reply, document, context),
            (action, Flow::Saving(..)) => self.deferred.push(action),
            (FilesAction::Run(FileCommand::Quit, ..), Flow::Choosing(dialog, _))
                if !dialog.is_typed && !dialog.is_quit_waiting =>
            {
                dialog.is_quit_waiting = true;
            }
            // A dialog that never answers must not keep the window from closing at the second request.
            (FilesAction::Run(FileCommand::Quit, ..), Flow::Choosing(..)) => {
                self.flow = Flow::Idle;
                self.perform_or_ask(AfterSaving::Quit, document, context);
            }
            (_, Flow::Choosing(..) | Flow::Asking(_) | Flow::Sharing(_) | Flow::Quitting(..)) => {}
            (FilesAction::Run(command, snapshot, screen), Flow::Idle) => {
                self.command(command, *snapshot, screen, document, context);
            }
            (FilesAction::ReplaceDocument(other, screen), Flow::Idle) => {
                self.perform_or_ask(AfterSaving::ReplaceDocument(other, screen), document, context)
            }
            (FilesAction::Export(pending), Flow::Idle) => self.export(pending, context),
            (FilesAction::Recovery(choice), Flow::Idle) => {
                self.offer_recovery(choice, document, context)
            }
        }
    }

    fn command(
        &mut self,
        command: FileCommand,
        snapshot: ShownPuzzle,
        screen: Screen,
        document: &mut Document,
        context: &mut Context,
    ) {
        match command {
            FileCommand::New => {
                let blank = Document::blank(&context.profile.settings.author);
                self.perform_or_ask(
                    AfterSaving::ReplaceDocument(Box::new(blank), Screen::Design),
                    document,
                    context,
                );
            }
            FileCommand::Open => self.choose(Request::Open, Purpose::Open(screen), context),
            FileCommand::OpenFolder => self.choose(Request::Folder, Purpose::Open(screen), context),
            FileCommand::ChooseProgram => self.choose(Request::Program, Purpose::Program, context),
            FileCommand::Save | FileCommand::SaveAs if !snapshot.is_document => {
                let request = Request::save(&snapshot.stem, "ron");
                self.choose(request, Purpose::SaveCopy(snapshot.draft), context);
            }
            FileCommand::Save => self.save(None, document, context),
            FileCommand::SaveAs => self.save_as(None, document, context),
            FileCommand::Revert => self.revert(document, context),
            FileCommand::Share => self.flow = Flow::Sharing(Share::open(snapshot, context)),
            FileCommand::ExportText(form) => self.export(snapshot.text(form), context),
            FileCommand::Quit => self.perform_or_ask(AfterSaving::Quit, document, context),
        }
    }

    fn revert(&mut self, document: &Document, context: &mut Context) {
        self.outside.conflict = None;
        if let Some(path) = document.file() {
            let destination = Destination::Revert(document.puzzle().clone());
            self.read(Source::Remembered(path.into()), destination, context);
        }
    }

    fn choose(&mut self, request: Request, purpose: Purpose, context: &mut Context) {
        self.dialogs_opened += 1;
        let dialog = Dialog::new(request, self.dialogs_opened, &context.profile.settings);
        context.effects.push(Effect::ChooseFile(dialog.clone()));
        self.flow = Flow::Choosing(dialog, purpose);
    }

    fn export(&mut self, pending: PendingExport, context: &mut Context) {
        self.choose(pending.request.clone(), Purpose::Export(pending), context);
    }

    fn perform_or_ask(
        &mut self,
        intent: AfterSaving,
        document: &mut Document,
        context: &mut Context,
    ) {
        if document.is_modified() {
            self.flow = Flow::Asking(Question::Unsaved(intent));
        } else {
            self.perform(intent, document, context);
        }
    }

    fn perform(&mut self, intent: AfterSaving, document: &mut Document, context: &mut Context) {
        match intent {
            AfterSaving::Quit => {
                context.profile.queue(Change::Flush);
                self.flow = Flow::Quitting(context.now, None);
            }
            AfterSaving::ReplaceDocument(other, screen) => {
                *document = *other;
                self.readings.retain(|reading| !reading.is_restoring());
                if let Some(path) = document.file() {
                    context.profile.settings.add_recent_file(path);
                }
                context.ask(Action::DocumentReplaced(screen));
            }
            AfterSaving::Recover => {
                self.recovered.restore(document, &mut context.profile);
                context.ask(Action::DocumentReplaced(Screen::Design));
            }
        }
    }

    fn use_path(
        &mut self,
        path: PathBuf,
        purpose: Purpose,
        document: &Document,
        context: &mut Context,
    ) {
        match purpose {
            Purpose::Open(screen) => {
                self.read(Source::Path(path), Destination::Screen(screen), context)
            }
            Purpose::Program => context.ask(CheckAction::Chosen(path)),
            Purpose::Save(then) => self.save_to(path, None, then, document, context),
            Purpose::Export(_) | Purpose::SaveCopy(_)
                if document.file().is_some_and(|own| store::is_same_file(own, &path)) =>
            {
                context
                    .notices
                    .post(Tone::Error, tr!("not-over-open-file", file = file_name(&path)));
            }
            Purpose::SaveCopy(draft) => self.start_save(Save::new(path, draft, context), context),
            Purpose::Export(pending) => {
                context.profile.settings.folder = path.parent().map(PathBuf::from);
                context.notices.post(Tone::Info, tr!("exporting", file = file_name(&path)));
                self.exports.push(Job::start(&mut context.effects, move |job| {
                    job.send(pending.write(path))
                }));
            }
        }
    }

    fn reply(&mut self, reply: Reply, document: &mut Document, context: &mut Context) {
        match (std::mem::take(&mut self.flow), reply) {
            (saving @ Flow::Saving(..), _) => self.flow = saving,
            (Flow::Choosing(dialog, purpose), Reply::Path(chosen)) => {
                match dialog.complete(chosen) {
                    (path, true) => self.flow = Flow::Asking(Question::Replace(path, purpose)),
                    (path, false) => self.use_path(path, purpose, document, context),
                }
                if dialog.is_quit_waiting {
                    context.ask(Command::File(FileCommand::Quit));
                }
            }
            (Flow::Choosing(dialog, _), Reply::NoPath | Reply::GoAhead)
                if dialog.is_quit_waiting =>
            {
                self.perform_or_ask(AfterSaving::Quit, document, context)
            }
            (Flow::Choosing(dialog, purpose), Reply::TypePath) => {
                self.flow = Flow::Choosing(Dialog { is_typed: true, ..dialog }, purpose);
            }
            (Flow::Asking(question), reply) => self.answer(question, reply, document, context),
            (Flow::Sharing(Share { snapshot, .. }), Reply::Share(way)) => match way {
                Way::Message(what) => context.ask(Command::Share(what)),
                Way::WebPage => self.export(snapshot.web_page(), context),
                Way::File => self.export(snapshot.for_sharing(), context),
                Way::Picture(kind) => self.flow = Flow::Asking(Question::Picture(kind, snapshot)),
            },
            (Flow::Sharing(_), Reply::SetGoals) => {
                context.ask(Command::Show(Screen::Design));
                context.ask(DesignAction::SetGoalsForSharing);
            }
            (Flow::Sharing(_), Reply::Puzzle(index)) => {
                context.ask(Command::Show(Screen::Design));
                context.ask(DesignAction::Select(index));
            }
            // Any other reply cancels the flow.
            (Flow::Idle | Flow::Choosing(..) | Flow::Sharing(_) | Flow::Quitting(..), _) => {}
        }
    }

    fn answer(
        &mut self,
        question: Question,
        reply: Reply,
        document: &mut Document,
        context: &mut Context,
    ) {
        if reply == Reply::Cancel {
            return;
        }
        match question {
            Question::Unsaved(intent) if reply == Reply::GoAhead => {
                self.perform(intent, document, context)
            }
            Question::Unsaved(intent) => self.save(Some(intent), document, context),
            Question::ChangedOnDisk(_) if reply == Reply::Reload => self.revert(document, context),
            Question::ChangedOnDisk(then) => match document.link() {
                Some(link) if reply == Reply::GoAhead => {
                    self.save_to(link.path.clone(), None, then, document, context)
                }
                _ => self.save_as(then, document, context),
            },
            Question::Loss(save, loss) => self.resume_save(*save, &loss, &reply, document, context),
            Question::Replace(path, purpose) => self.use_path(path, purpose, document, context),
            Question::DiscardRecovered(choice) => self.recover(choice, document, context),
            Question::Picture(picture, snapshot) => {
                let style = context.profile.settings.picture;
                self.export(snapshot.picture(picture, style, &context.profile), context);
            }
            Question::ProgressNotSaved(_) if reply == Reply::GoAhead => context.ask(Action::Close),
            Question::ProgressNotSaved(_) => self.perform(AfterSaving::Quit, document, context),
        }
    }

    pub fn poll(&mut self, document: &mut Document, context: &mut Context) {
        self.poll_exports(context);
        match &mut self.flow {
            Flow::Idle | Flow::Asking(_) | Flow::Choosing(..) => {}
            Flow::Sharing(share) => share.poll(&mut context.profile),
            Flow::Saving(job, _) => {
                let result = job.poll().pop();
                if (result.is_some() || !job.is_running())
                    && let Flow::Saving(_, save) = std::mem::take(&mut self.flow)
                {
                    self.end_save(result, save, document, context);
                }
            }
            Flow::Quitting(_, flush) if self.exports.is_empty() => match flush.take() {
                Some(Err(error)) => self.flow = Flow::Asking(Question::ProgressNotSaved(error)),
                Some(Ok(())) => context.ask(Action::Close),
                None => {}
            },
            Flow::Quitting(..) => {}
        }
        if self.is_idle() {
            self.readings.retain_mut(|reading| reading.poll(document, context));
            self.outside.poll(document, context);
        }
    }

    fn poll_exports(&mut self, context: &mut Context) {
        for result in self.exports.iter_mut().flat_map(Job::poll) {
            match result {
                Ok(path) => {
                    context.notices.post(Tone::Info, tr!("exported", file = file_name(&path)))
                }
                Err(error) => {
                    context.notices.post(Tone::Error, messages::file_error(&error));
                    // Quit is called off, since otherwise nobody would see the error.
                    if matches!(self.flow, Flow::Quitting(..)) {
                        self.flow = Flow::Idle;
                    }
                }
            }
        }
        self.exports.retain(Job::is_running);
    }
}
