//! New, Open, Save, Export and Quit, with the questions that keep work from being lost.

mod chooser;
pub mod dialog;
mod export;
mod reading;
mod recovered;
mod saving;

use std::path::PathBuf;

use self::chooser::Chooser;
use self::dialog::{Answer, Dialog, Request};
use self::export::Maker;
use self::reading::{Reading, Text};
use self::recovered::Recovered;
use self::saving::SaveError;
use super::command::FileCommand;
use super::job::Job;
use super::language::tr;
use super::messages::{self, file_name};
use super::notices::Tone;
use super::widgets::layout::{note, question};
use super::workspace::Workspace;
use super::{Services, Startup};
use crate::puzzle::Puzzle;
use crate::store::settings::Screen;
use crate::store::{self, FileError};

/// What the rest of the window must do in turn.
pub enum Outcome {
    /// There is another document, to be shown on this screen.
    Document(Screen),
    Folder(PathBuf),
    Quit,
}

/// Something that would discard the document.
enum Intent {
    Quit,
    Browse,
    Adopt(Box<Workspace>, Screen),
    Recover,
}

/// What a path is wanted for.
enum Purpose {
    Open,
    Folder,
    /// And what to do once it is saved.
    Save(Option<Intent>),
    Export(Maker),
}

enum Question {
    Unsaved(Intent),
    ChangedOnDisk(Option<Intent>),
    Replace(PathBuf, Purpose),
    WhichBoard(Box<Chooser>),
}

pub struct Files {
    dialog: Dialog<Purpose>,
    question: Option<Question>,
    reading: Job<Reading>,
    exports: Vec<Job<Result<PathBuf, FileError>>>,
    recovered: Recovered,
    /// The work that the person agreed to discard for the file that is being chosen.
    waived: Option<Puzzle>,
    outcomes: Vec<Outcome>,
}

impl Files {
    /// Fills `workspace` from the file that was asked for, from recovered work, or from the last file.
    pub fn start(startup: &Startup, workspace: &mut Workspace, services: &mut Services) -> Self {
        let recovered = Recovered::claim(startup.data_folder.as_deref(), services);
        let (reading, exports, outcomes) = Default::default();
        let mut files = Self {
            dialog: Dialog::new(startup.native_dialogs),
            question: None,
            reading,
            exports,
            recovered,
            waived: None,
            outcomes,
        };
        if let Some(path) = &startup.file {
            files.receive(Reading::of_file(path), workspace, services);
        } else if files.recovered.is_offered() {
            files.perform(Intent::Recover, workspace, services);
        } else if let Some(Reading::Text(text)) =
            services.profile.settings.document.as_deref().map(Reading::of_file)
            && let (Some(path), [entry]) = (text.path, &text.opened.contents.entries[..])
        {
            *workspace = Workspace::read(entry.puzzle.clone(), path, text.opened.stamp);
        }
        files
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some() || self.dialog.is_prompting()
    }

    pub fn has_outcomes(&self) -> bool {
        !self.outcomes.is_empty()
    }

    pub fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.outcomes)
    }

    pub fn run(
        &mut self,
        command: FileCommand,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        self.waived = None;
        match command {
            FileCommand::New => self.adopt(Workspace::blank(), Screen::Design, workspace, services),
            FileCommand::Open => self.guard(Intent::Browse, workspace, services),
            FileCommand::OpenFolder => self.dialog.ask(Request::Folder, Purpose::Folder, services),
            FileCommand::Save => self.save(None, workspace, services),
            FileCommand::SaveAs => self.save_as(None, workspace, services),
            FileCommand::Quit => self.guard(Intent::Quit, workspace, services),
            FileCommand::Export(_) => {}
        }
    }

    pub fn adopt(
        &mut self,
        other: Workspace,
        screen: Screen,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        self.guard(Intent::Adopt(Box::new(other), screen), workspace, services);
    }

    pub fn open(&mut self, path: PathBuf, services: &Services) {
        self.reading = Job::start(&services.jobs, move |job| job.send(Reading::of_file(&path)));
    }

    pub fn paste(&mut self, text: String, screen: Screen, services: &Services) {
        self.reading =
            Job::start(&services.jobs, move |job| job.send(Reading::of_paste(&text, screen)));
    }

    pub fn export(
        &mut self,
        stem: &str,
        extension: &'static str,
        maker: Maker,
        services: &mut Services,
    ) {
        self.dialog.ask(Request::save(stem, extension), Purpose::Export(maker), services);
    }

    pub fn poll(&mut self, workspace: &mut Workspace, services: &mut Services) {
        for result in self.exports.iter_mut().flat_map(Job::poll) {
            match result {
                Ok(path) => {
                    services.notices.post(Tone::Info, tr!("exported", file = file_name(&path)))
                }
                Err(error) => services.notices.post(Tone::Error, messages::file_error(&error)),
            }
        }
        self.exports.retain(Job::is_running);
        // Results wait while a question is open, so that none replaces it.
        if !self.is_asking() {
            for reading in self.reading.poll() {
                self.receive(reading, workspace, services);
            }
        }
        if let Some(answer) = (!self.is_asking()).then(|| self.dialog.poll()).flatten() {
            self.answer(answer, workspace, services);
        }
    }

    fn guard(&mut self, intent: Intent, workspace: &mut Workspace, services: &mut Services) {
        let is_waived = self.waived.take().as_ref() == Some(workspace.document.puzzle());
        if workspace.document.is_modified() && !is_waived {
            self.question = Some(Question::Unsaved(intent));
        } else {
            self.perform(intent, workspace, services);
        }
    }

    fn perform(&mut self, intent: Intent, workspace: &mut Workspace, services: &mut Services) {
        match intent {
            Intent::Quit => self.outcomes.push(Outcome::Quit),
            Intent::Browse => {
                self.waived = Some(workspace.document.puzzle().clone());
                self.dialog.ask(Request::Open, Purpose::Open, services);
            }
            Intent::Adopt(other, screen) => {
                *workspace = *other;
                workspace
                    .file()
                    .into_iter()
                    .for_each(|path| services.profile.settings.remember(path));
                self.outcomes.push(Outcome::Document(screen));
            }
            Intent::Recover => {
                self.recovered.restore(workspace, &mut services.profile);
                self.outcomes.push(Outcome::Document(Screen::Design));
            }
        }
    }

    fn receive(&mut self, reading: Reading, workspace: &mut Workspace, services: &mut Services) {
        match reading {
            Reading::Folder(path) => self.outcomes.push(Outcome::Folder(path)),
            Reading::Failed(message) => {
                self.waived = None;
                services.notices.post(Tone::Error, message.to_string());
            }
            Reading::Text(text) if text.classic.len() > 1 => {
                self.question = Some(Question::WhichBoard(Box::new(Chooser(*text))))
            }
            Reading::Text(text) => self.take_board(&text, 0, workspace, services),
        }
    }

    /// A file becomes the document. A pasted board is an edit, so that it can be undone.
    fn take_board(
        &mut self,
        text: &Text,
        index: usize,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        text.tell(index, &mut services.notices);
        let puzzle = text.opened.contents.entries[index].puzzle.clone();
        match &text.path {
            Some(path) => {
                return self.adopt(
                    Workspace::read(puzzle, path.clone(), text.opened.stamp),
                    text.screen,
                    workspace,
                    services,
                );
            }
            None if text.opened.contents.is_ron => workspace.document.replace(puzzle),
            None => workspace.document.edit(|edited| edited.board = puzzle.board),
        }
        self.outcomes.push(Outcome::Document(text.screen));
    }

    fn save(&mut self, then: Option<Intent>, workspace: &mut Workspace, services: &mut Services) {
        match workspace.link.clone() {
            Some(link) => self.write(link.path, Some(link.stamp), then, workspace, services),
            None => self.save_as(then, workspace, services),
        }
    }

    fn save_as(&mut self, then: Option<Intent>, workspace: &Workspace, services: &mut Services) {
        self.dialog.ask(Request::save(&workspace.stem(), "ron"), Purpose::Save(then), services);
    }

    fn write(
        &mut self,
        path: PathBuf,
        expected: Option<store::Stamp>,
        then: Option<Intent>,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        match saving::save(path, expected, workspace, services) {
            Ok(()) => then.into_iter().for_each(|intent| self.perform(intent, workspace, services)),
            Err(SaveError::Changed) => self.question = Some(Question::ChangedOnDisk(then)),
            Err(SaveError::Other(message)) => services.notices.post(Tone::Error, message),
        }
    }

    fn answer(
        &mut self,
        answer: Answer<Purpose>,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        match answer {
            Answer::Cancelled => self.waived = None,
            Answer::Taken(path, purpose) => self.question = Some(Question::Replace(path, purpose)),
            Answer::Chosen(path, Purpose::Open | Purpose::Folder) => self.open(path, services),
            Answer::Chosen(path, Purpose::Save(then)) => {
                self.write(path, None, then, workspace, services)
            }
            Answer::Chosen(path, Purpose::Export(maker)) => {
                services.profile.settings.folder = path.parent().map(PathBuf::from);
                services.notices.post(Tone::Info, tr!("exporting", file = file_name(&path)));
                self.exports.push(Job::start(&services.jobs, move |job| {
                    job.send(export::write(path, maker))
                }));
            }
        }
    }

    /// Draws the notices, and the question if there is one.
    pub fn show(
        &mut self,
        ctx: &egui::Context,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        let mut wish = None;
        services.notices.show(ctx, |ui| wish = self.recovered.show(ui, workspace));
        if wish.is_some_and(|wish| self.recovered.grant(wish, workspace, &services.profile)) {
            self.guard(Intent::Recover, workspace, services);
        }
        let was_asking = self.is_asking();
        if let Some(question) = self.question.take() {
            self.ask(question, ctx, workspace, services);
        } else if let Some(answer) = self.dialog.show(ctx) {
            self.answer(answer, workspace, services);
        }
        if was_asking != self.is_asking() {
            ctx.request_repaint();
        }
    }

    fn ask(
        &mut self,
        open: Question,
        ctx: &egui::Context,
        workspace: &mut Workspace,
        services: &mut Services,
    ) {
        #[derive(Clone, Copy)]
        enum Reply {
            Save,
            SaveAs,
            GoAhead,
            Board(usize),
            Cancel,
        }
        let put = |title: String, text: String, replies: &[(&str, Reply)]| {
            let replies: Vec<_> = replies
                .iter()
                .chain([&("cancel", Reply::Cancel)])
                .map(|&(key, reply)| (tr!(key), reply))
                .collect();
            question(ctx, &title, 440.0, &replies, |ui| drop(note(ui, &text)))
        };
        let reply = match &open {
            Question::Unsaved(_) => put(
                tr!("unsaved-title"),
                tr!("unsaved-text", name = workspace.name()),
                &[("command-save", Reply::Save), ("discard", Reply::GoAhead)],
            ),
            Question::ChangedOnDisk(_) => {
                let text =
                    tr!("changed-text", file = workspace.file().map(file_name).unwrap_or_default());
                put(
                    tr!("changed-title"),
                    text,
                    &[("command-save-as", Reply::SaveAs), ("overwrite", Reply::GoAhead)],
                )
            }
            Question::Replace(path, _) => put(
                tr!("replace-title"),
                tr!("replace-text", file = path.display().to_string()),
                &[("replace", Reply::GoAhead)],
            ),
            Question::WhichBoard(chooser) => {
                chooser.show(ctx).map(|board| board.map_or(Reply::Cancel, Reply::Board))
            }
        };
        match (reply, open) {
            (None, open) => self.question = Some(open),
            (Some(Reply::Save), Question::Unsaved(intent)) => {
                self.save(Some(intent), workspace, services)
            }
            (Some(Reply::GoAhead), Question::Unsaved(intent)) => {
                self.perform(intent, workspace, services)
            }
            (Some(Reply::SaveAs), Question::ChangedOnDisk(then)) => {
                self.save_as(then, workspace, services)
            }
            (Some(Reply::GoAhead), Question::ChangedOnDisk(then)) => {
                self.write(
                    workspace.file().map(PathBuf::from).unwrap_or_default(),
                    None,
                    then,
                    workspace,
                    services,
                );
            }
            (Some(Reply::GoAhead), Question::Replace(path, purpose)) => {
                self.answer(Answer::Chosen(path, purpose), workspace, services)
            }
            (Some(Reply::Board(index)), Question::WhichBoard(chooser)) => {
                self.take_board(&chooser.0, index, workspace, services)
            }
            _ => self.waived = None,
        }
    }
}
