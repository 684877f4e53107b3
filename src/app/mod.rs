//! The window. Input becomes a command, the command changes the state, and the screens draw it.

mod command;
mod design;
mod files;
mod help;
mod job;
mod keys;
mod language;
mod launch;
mod menu;
mod messages;
mod notices;
mod play;
mod preferences;
mod profile;
mod puzzles;
mod search;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workspace;

use std::path::PathBuf;

use egui::{Ui, ViewportCommand};

use self::command::{
    Command, Commands, DesignCommand, FileCommand, PlayCommand, Status, ViewCommand,
};
use self::design::Design;
use self::files::{Files, Outcome};
use self::help::Help;
use self::job::Jobs;
use self::keys::{Backlog, Input};
use self::language::tr;
pub use self::launch::{definition, run};
use self::notices::{Notices, Tone};
use self::play::{Play, Source};
use self::preferences::Preferences;
use self::profile::Profile;
use self::puzzles::{Pick, Puzzles};
use self::workspace::Workspace;
pub use crate::art::icon::icon;
use crate::puzzle::Puzzle;
use crate::store::settings::Screen;

/// What a start depends on besides the stored settings.
#[derive(Clone, Default)]
pub struct Startup {
    /// A file or a folder to open.
    pub file: Option<PathBuf>,
    /// For progress, settings and recovery. With none, nothing is kept.
    pub data_folder: Option<PathBuf>,
    /// Without them, paths are typed in the window.
    pub native_dialogs: bool,
    /// The system's language, like `ko-KR`.
    pub locale: Option<String>,
}

/// What every screen may need.
struct Services {
    ctx: egui::Context,
    jobs: Jobs,
    notices: Notices,
    profile: Profile,
}

/// The whole window.
pub struct App {
    services: Services,
    workspace: Workspace,
    files: Files,
    screen: Screen,
    puzzles: Puzzles,
    design: Design,
    play: Play,
    help: Help,
    preferences: Preferences,
    backlog: Backlog,
    title: String,
    is_closing: bool,
}

impl App {
    /// Opens the file that `startup` names, or else goes on where the person left off.
    pub fn new(ctx: &egui::Context, startup: Startup) -> Self {
        theme::install(ctx);
        let profile = Profile::load(startup.data_folder.clone(), ctx);
        let preferences = Preferences::new(startup.locale.as_deref(), &profile.settings);
        let (screen, playing) = (profile.settings.screen, profile.settings.playing.clone());
        let mut services = Services {
            ctx: ctx.clone(),
            jobs: Jobs::new(ctx),
            notices: Notices::default(),
            profile,
        };
        let mut workspace = Workspace::blank();
        let files = Files::start(&startup, &mut workspace, &mut services);
        let play = Play::new(Source::restore(playing), &workspace, &services.profile);
        let (puzzles, design, help, backlog, title) = Default::default();
        let mut app = Self {
            services,
            workspace,
            files,
            screen,
            puzzles,
            design,
            play,
            help,
            preferences,
            backlog,
            title,
            is_closing: false,
        };
        app.settle();
        app
    }

    /// Takes one frame's input, and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.preferences.apply(&mut self.services);
        self.poll();
        self.take_input(ctx);

        let mut commands = Commands::new(|command| self.status(command));
        menu::show(ui, self.screen, &self.heading(), &mut commands);
        match self.screen {
            Screen::Puzzles => self.show_puzzles(ui, &mut commands),
            Screen::Design => self.design.show(
                ui,
                &mut self.workspace.document,
                &mut commands,
                &mut self.services,
            ),
            Screen::Play => play::show(&mut self.play, ui, &mut commands, &mut self.services),
        }
        self.help.show(ctx);
        self.files.show(ctx, &mut self.workspace, &mut self.services);
        widgets::controls::paint_focus(ui);

        if !commands.asked.is_empty() || self.files.has_outcomes() {
            ctx.request_repaint();
        }
        self.settle();
        commands.asked.into_iter().for_each(|command| self.run(command));
        self.remember(ctx);
    }

    fn show_puzzles(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let Some(pick) = self.puzzles.show(ui, commands, &mut self.services) else { return };
        ui.ctx().request_repaint();
        let (workspace, services) = (&mut self.workspace, &mut self.services);
        match pick {
            Pick::Play(source) => self.start_playing(source),
            Pick::Design(puzzle) => {
                self.files.adopt(Workspace::copy_of(puzzle), Screen::Design, workspace, services)
            }
            Pick::File(path) => self.files.open(path, services),
            Pick::Board(puzzle, path) => self.files.adopt(
                Workspace::read(puzzle, path, None),
                Screen::Play,
                workspace,
                services,
            ),
            Pick::Table(csv) => {
                self.files.export("results", "csv", Box::new(move || csv), services)
            }
        }
    }

    fn poll(&mut self) {
        let Services { jobs, notices, profile, .. } = &mut self.services;
        for failure in jobs.take_failures() {
            notices.post(Tone::Error, tr!("job-failed", cause = failure));
        }
        for trouble in profile.troubles() {
            notices.post(Tone::Error, messages::trouble(&trouble));
        }
        self.files.poll(&mut self.workspace, &mut self.services);
        self.puzzles.poll(&mut self.services);
        self.settle();
    }

    fn take_input(&mut self, ctx: &egui::Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.run(Command::File(FileCommand::Quit));
        }
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.files.open(path, &self.services);
        }
        // One at a time, as each may change the screen that the next is meant for.
        while let Some(input) =
            (!self.is_asking()).then(|| keys::take_next(ctx, self.screen)).flatten()
        {
            match input {
                Input::Command(command) => self.run(command),
                Input::Paste(text)
                    if self.screen == Screen::Design
                        && self.design.paste(&text, &self.workspace.document) => {}
                Input::Paste(text) => self.files.paste(text, self.screen, &self.services),
            }
        }
    }

    fn is_asking(&self) -> bool {
        self.files.is_asking() || self.screen == Screen::Play && self.play.is_asking()
    }

    fn status(&self, command: Command) -> Status {
        let (document, in_play) = (&self.workspace.document, self.screen == Screen::Play);
        match command {
            _ if command.screen().is_some_and(|own| own != self.screen) => Status::when(false),
            Command::Show(screen) => Status::chosen(screen == self.screen),
            Command::Undo if in_play => Status::when(self.play.game().played() > 0),
            Command::Redo if in_play => {
                Status::when(self.play.game().played() < self.play.game().rounds().len())
            }
            Command::Undo => Status::when(self.screen == Screen::Design && document.can_undo()),
            Command::Redo => Status::when(self.screen == Screen::Design && document.can_redo()),
            Command::DesignCopy => Status::when(in_play && !self.play.is_document()),
            Command::DesignFromPosition => Status::when(in_play),
            Command::View(command) => Preferences::status(command, &self.services.profile.settings),
            Command::Design(command) => self.design.status(command, document),
            Command::Play(command) => self.play.status(command),
            _ => Status::when(true),
        }
    }

    fn run(&mut self, command: Command) {
        if !self.status(command).enabled {
            return;
        }
        let Self { services, workspace, files, play, design, screen, .. } = self;
        let in_play = *screen == Screen::Play;
        // Exports and copies are of what is on the screen.
        let (puzzle, game) = if in_play {
            (play.puzzle(), Some(play.game()))
        } else {
            (workspace.document.puzzle(), None)
        };
        match command {
            Command::File(FileCommand::Export(kind)) => {
                let stem =
                    if in_play && !play.is_document() { play.name() } else { workspace.stem() };
                files.export(&stem, kind.extension(), kind.maker(puzzle, game), services);
            }
            Command::File(command) => files.run(command, workspace, services),
            Command::Show(Screen::Play) if *screen == Screen::Design && workspace.has_blocks() => {
                self.start_playing(Source::Document)
            }
            Command::Show(other) => self.switch_to(other),
            Command::Switch if *screen == Screen::Design => self.start_playing(Source::Document),
            Command::Switch => self.switch_to(Screen::Design),
            Command::CopyAs(form) => {
                services.copy(form.text(if in_play { play.board_shown() } else { &puzzle.board }))
            }
            Command::DesignCopy => {
                files.adopt(Workspace::copy_of(puzzle.clone()), Screen::Design, workspace, services)
            }
            Command::DesignFromPosition => {
                files.adopt(
                    Workspace::copy_of(Puzzle::new(play.board_shown().clone())),
                    Screen::Design,
                    workspace,
                    services,
                );
            }
            Command::Dismiss if self.help.close() || services.notices.dismiss() => {}
            Command::Dismiss if workspace.is_recovered => workspace.is_recovered = false,
            Command::View(command @ (ViewCommand::Rules | ViewCommand::Keys)) => {
                self.help.toggle(command)
            }
            Command::View(command) => Preferences::run(command, &mut services.profile.settings),
            Command::Play(PlayCommand::Next) => {
                if let Source::Level(level) = *play.source() {
                    level
                        .next()
                        .into_iter()
                        .for_each(|next| self.start_playing(Source::Level(next)));
                }
            }
            Command::Design(DesignCommand::Paste) => {
                services.ctx.send_viewport_cmd(ViewportCommand::RequestPaste)
            }
            _ if in_play => play.run(command, services),
            _ if *screen == Screen::Design => {
                design.run(command, &mut workspace.document, services)
            }
            _ => {}
        }
        self.settle();
    }

    fn switch_to(&mut self, screen: Screen) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.play.pause();
            self.design.leave();
            self.puzzles.enter(self.play.source());
            self.workspace.document.end_gesture();
            self.services.ctx.memory_mut(|memory| memory.stop_text_input());
        }
    }

    fn start_playing(&mut self, source: Source) {
        if !(matches!(source, Source::Document) && self.play.is_document()) {
            self.play = Play::new(source, &self.workspace, &self.services.profile);
        }
        self.switch_to(Screen::Play);
    }

    /// Carries out what the files have decided, and keeps the game and the document in step.
    fn settle(&mut self) {
        for outcome in self.files.take_outcomes() {
            match outcome {
                Outcome::Document(screen) => {
                    self.play =
                        Play::new(Source::Document, &self.workspace, &self.services.profile);
                    self.design.leave();
                    self.switch_to(screen);
                }
                Outcome::Folder(path) => {
                    self.puzzles.open_folder(path, &self.services);
                    self.switch_to(Screen::Puzzles);
                }
                Outcome::Quit => {
                    self.is_closing = true;
                    self.services.ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
        self.play.sync(&mut self.workspace, &mut self.services.profile);
    }

    /// The name of what is on the screen.
    fn heading(&self) -> String {
        match self.screen {
            Screen::Play if !self.play.is_document() => self.play.name(),
            _ => {
                self.workspace.name()
                    + if self.workspace.document.is_modified() { " •" } else { "" }
            }
        }
    }

    fn remember(&mut self, ctx: &egui::Context) {
        let settings = &mut self.services.profile.settings;
        (settings.screen, settings.document) =
            (self.screen, self.workspace.file().map(PathBuf::from));
        settings.playing = Some(self.play.source().stored());
        // Quitting gets this far only once the person has saved or discarded the work.
        self.services.profile.keep(self.workspace.unsaved().filter(|_| !self.is_closing));

        let document = self.workspace.window_title();
        let title = match self.screen {
            Screen::Play if !self.play.is_document() && self.workspace.document.is_modified() => {
                format!("{} ({document})", self.play.name())
            }
            Screen::Play if !self.play.is_document() => self.play.name(),
            _ => document,
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(format!(
                "{} - Shark School",
                title.replace(char::is_control, " ")
            )));
            self.title = title;
        }
    }
}

impl Services {
    fn copy(&mut self, text: String) {
        self.ctx.copy_text(text);
        self.notices.post(Tone::Info, tr!("copied"));
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.backlog.pace(ctx, &mut input.events);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
