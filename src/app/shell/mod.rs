//! The window around the screens. It hosts the state: it turns input into actions, carries out
//! the state's effects, and has the current screen draw itself.

mod appearance;
mod backlog;
mod click_guard;
mod help;
mod keys;
mod launch;
mod menu;
mod notices;
mod placement;
mod questions;
mod share;

pub use self::launch::{definition, run};

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use egui::{Ui, ViewportCommand};

use self::appearance::Appearance;
use self::backlog::Backlog;
use self::click_guard::ClickGuard;
use self::placement::Placement;
use self::questions::Questions;
use super::screens;
use super::screens::design::DesignScreen;
use super::screens::play::PlayScreen;
use super::screens::puzzles::PuzzlesScreen;
use super::widgets::commands::Commands;
use super::widgets::controls::paint_focus;
use super::widgets::sea::Sea;
use super::widgets::theme;
use crate::language::{one_line, tr};
use crate::platform;
use crate::platform::dialogs::Dialogs;
use crate::platform::sound::Speaker;
use crate::platform::watcher::Watcher;
use crate::platform::workers::Workers;
use crate::platform::writer::Writer;
use crate::state::action::Action;
use crate::state::command::{Command, FileCommand};
use crate::state::effect::{Effect, Effects};
use crate::state::files::Flow;
use crate::state::library::Library;
use crate::state::navigation::Navigation;
use crate::state::preferences::Setting;
use crate::state::{Start, State};
use crate::store::data_folder::{PendingWrites, StoredProfile};
use crate::store::places::{PuzzleSource, Screen};

/// What the app needs to know at its start, besides the stored settings.
#[derive(Clone, Default)]
pub struct Startup {
    /// A file, a folder or a code to open.
    pub file: Option<PathBuf>,
    /// The folder for progress, settings and recovery files. With `None`, nothing is saved.
    pub data_folder: Option<PathBuf>,
    /// The system's language, like `ko-KR`.
    pub locale: Option<String>,
    /// A day, counted from 1970, to use as today in place of the clock's.
    pub today: Option<i64>,
}

/// The whole window.
pub struct App {
    state: State,
    workers: Workers,
    /// What the workers and the writer have sent.
    inbox: Receiver<Action>,
    writer: Writer,
    watcher: Watcher,
    pub(super) dialogs: Dialogs,
    pub(super) speaker: Speaker,
    /// The value of [`Startup::today`].
    fixed_day: Option<i64>,
    puzzles: PuzzlesScreen,
    design: DesignScreen,
    play: PlayScreen,
    sea: Sea,
    questions: Questions,
    appearance: Appearance,
    placement: Placement,
    pub(super) backlog: Backlog,
    click_guard: ClickGuard,
    pub(super) title: String,
}

impl App {
    /// Creates the app as the user left it. Files are read in the background, and open when ready.
    pub fn new(ctx: &egui::Context, startup: Startup) -> Self {
        Self::with_library(ctx, startup, Library::new())
    }

    fn with_library(ctx: &egui::Context, startup: Startup, library: Library) -> Self {
        theme::install(ctx);
        let stored = startup.data_folder.as_deref().map(StoredProfile::load).unwrap_or_default();
        // This sets the language, in which the state words its first notices.
        let appearance = Appearance::new(startup.locale.as_deref(), &stored.settings);
        let (workers, inbox) = Workers::new(ctx);
        let today = startup.today.unwrap_or_else(platform::today);
        let pending = PendingWrites::new(&stored);
        let mut app = Self {
            state: State::new(Start { argument: startup.file, today, stored, library }),
            writer: Writer::start(startup.data_folder, pending, workers.sender()),
            workers,
            inbox,
            watcher: Watcher::default(),
            dialogs: Dialogs::Typed,
            speaker: Speaker::silent(),
            fixed_day: startup.today,
            puzzles: PuzzlesScreen::default(),
            design: DesignScreen::default(),
            play: PlayScreen::default(),
            sea: Sea::default(),
            questions: Questions::default(),
            appearance,
            placement: Placement::default(),
            backlog: Backlog::default(),
            click_guard: ClickGuard::default(),
            title: String::new(),
        };
        app.run(ctx, []);
        app
    }

    /// Runs one whole frame, for a host other than eframe.
    pub fn frame(&mut self, ui: &mut Ui) {
        self.receive(&ui.ctx().clone());
        self.show(ui);
    }

    pub(super) fn run(&mut self, ctx: &egui::Context, actions: impl IntoIterator<Item = Action>) {
        for effect in self.state.run(actions) {
            self.carry_out(ctx, effect);
        }
        self.watcher.watch(self.state.document().file(), self.workers.sender());
    }

    fn carry_out(&mut self, ctx: &egui::Context, effect: Effect) {
        match effect {
            Effect::RunJob(task) => self.workers.run(task),
            Effect::Write(change) => self.writer.send(change),
            Effect::ChooseFile(dialog) => self.dialogs.open(dialog, &self.workers),
            Effect::Copy(text) => ctx.copy_text(text),
            Effect::ReadClipboard => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::Sound(cue) => {
                let settings = self.state.settings();
                self.speaker.set_volume(if settings.muted { 0.0 } else { settings.volume });
                self.speaker.play(cue);
            }
            Effect::Animate(played) => self.play.animate(&played, &self.state),
            Effect::FocusPage => self.puzzles.wants_focus = true,
            Effect::StopTyping => ctx.memory_mut(|memory| memory.stop_text_input()),
            Effect::ToggleFullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Effect::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Gives the state the time, the workers' results and a request to close. Unlike
    /// [`Self::show`], this also runs while the window is minimized or covered.
    pub(super) fn receive(&mut self, ctx: &egui::Context) {
        let now = Duration::from_secs_f64(ctx.input(|input| input.time));
        let today = self.fixed_day.unwrap_or_else(platform::today);
        let is_hidden = ctx.input(|input| input.viewport().visible() == Some(false));
        ctx.input(|input| self.dialogs.note_if_window_was_left(input));
        let mut actions = vec![Action::Tick { now, today }, Action::Hidden(is_hidden)];
        actions.extend(self.inbox.try_iter());
        let is_asked_to_close =
            ctx.input(|input| input.viewport().close_requested()) && !self.state.is_closing();
        if is_asked_to_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            actions.push(Command::File(FileCommand::Quit).into());
        }
        self.run(ctx, actions);
        let needs_answer = matches!(self.state.files().flow, Flow::Asking(_) | Flow::Sharing(_));
        if needs_answer && (is_hidden || is_asked_to_close) {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if let Some(warning) = self.appearance.apply(ctx, self.state.settings()) {
            self.run(ctx, [warning]);
        }
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.run(ctx, [Action::Open(path, self.state.screen_for_files())]);
        }
        keys::drop_repeats_that_confirm(ctx);
        // Keys go one at a time, as each may change the screen that the next is meant for.
        while let Some(action) = keys::take_next(ctx, &self.state) {
            self.run(ctx, [action]);
        }
        let (mut asked, effects) = self.draw(ui);
        for effect in effects {
            self.carry_out(ctx, effect);
        }
        self.click_guard.filter(ctx, &self.state, &mut asked);
        if !asked.is_empty() {
            ctx.request_repaint();
            self.run(ctx, asked);
        }
        if self.fixed_day.is_none() && self.state.screen() == Screen::Puzzles {
            ctx.request_repaint_after(platform::time_to_next_minute());
        }
        if let Some(wait) = self.state.next_tick() {
            ctx.request_repaint_after(wait);
        }
    }

    /// Draws the window, and returns what its widgets ask for.
    fn draw(&mut self, ui: &mut Ui) -> (Vec<Action>, Effects) {
        let ctx = &ui.ctx().clone();
        let state = &self.state;
        let navigation = state.navigation();
        let mut commands = Commands::new(state);
        let (heading, title) = heading_and_title(state, &navigation, theme::metrics(ui).is_narrow);
        menu::show(ui, state, &heading, &mut commands);
        match state.screen() {
            _ if state.check().is_open() => screens::check::show(state.check(), ui, &mut commands),
            Screen::Puzzles => self.puzzles.show(ui, state, &mut self.sea, &mut commands),
            Screen::Design => self.design.show(ui, state, &mut commands),
            Screen::Play => self.play.show(ui, state, &navigation, &mut self.sea, &mut commands),
        }
        if let Some(page) = state.help() {
            help::show(ctx, page, &mut commands);
        }
        let clearance = match state.screen() {
            Screen::Design if state.document().draft().is_pack() => {
                screens::design::strip_clearance(ui)
            }
            Screen::Play => screens::play::strip_clearance(ui, state.play()),
            Screen::Design | Screen::Puzzles => 0.0,
        };
        notices::show(ctx, state, clearance, &mut commands);
        self.questions.show(ctx, state, &mut commands);
        paint_focus(ui);
        if title != self.title {
            let text = format!("{} - Shark School", one_line(&title));
            ctx.send_viewport_cmd(ViewportCommand::Title(text));
            self.title = title;
        }
        (commands.asked, commands.effects)
    }

    #[cfg(test)]
    pub(super) fn state(&self) -> &State {
        &self.state
    }

    #[cfg(test)]
    pub(super) fn is_idle(&self) -> bool {
        // A quit waits for the answer of the writing thread.
        let awaits_writer = self.state.files().is_quitting() && !self.state.is_closing();
        self.workers.are_idle() && !awaits_writer
    }
}

/// Names what is on the screen, once for the menu bar and once for the window's title.
fn heading_and_title(state: &State, navigation: &Navigation, is_brief: bool) -> (String, String) {
    let document = state.document();
    let (heading, name) = match state.screen() {
        _ if state.check().is_open() => (String::new(), tr!("check-page")),
        Screen::Puzzles => (String::new(), tr!("command-puzzles")),
        Screen::Play if state.play().active().source != PuzzleSource::Document => {
            (navigation.heading(is_brief), navigation.name.clone())
        }
        Screen::Design | Screen::Play => return (document.heading(), document.window_title()),
    };
    // The title shows unsaved edits even while another puzzle is on the screen.
    let edits = document.is_modified().then(|| format!(" ({})", document.window_title()));
    (heading, name + &edits.unwrap_or_default())
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.backlog.pace(ctx, &mut input.events);
    }

    fn logic(&mut self, ctx: &egui::Context, frame: &mut eframe::Frame) {
        let stored = self.state.settings().window;
        if let Some(place) = frame.winit_window().and_then(|it| self.placement.change(it, stored)) {
            self.run(ctx, [Setting::Window(place).into()]);
        }
        self.receive(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
