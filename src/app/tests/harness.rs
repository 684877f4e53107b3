//! A computer with files, and the window running on it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{OutputCommand, PointerButton, Pos2, Vec2};
use egui_kittest::{Harness, Node};

use super::*;
use crate::app::App;
use crate::platform::dialogs::Dialogs;
use crate::platform::sound::Speaker;
use crate::puzzle::attempt::Attempt;
use crate::state::State;
use crate::state::action::Action;
use crate::state::files::FilesAction;
use crate::state::files::questions::Reply;

impl Computer {
    pub fn startup(&self) -> Startup {
        Startup { data_folder: Some(self.data_folder()), today: Some(TODAY), ..Startup::default() }
    }

    /// The window after its first frames, with its files still being read.
    pub fn launch(&self, startup: Startup) -> Window {
        let harness =
            Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.02).with_max_steps(1000);
        let clipboard = Rc::<RefCell<String>>::default();
        let copied = clipboard.clone();
        // The app is made in the first frame, where new fonts would come too late.
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let start = || {
                let mut app = App::new(ui.ctx(), startup.clone());
                app.speaker = Speaker::recording();
                app
            };
            app.get_or_insert_with(start).frame(ui);
            for command in ui.ctx().output(|output| output.commands.clone()) {
                if let OutputCommand::CopyText(text) = command {
                    copied.replace(text);
                }
            }
        };
        let harness = harness
            .with_context_setup(crate::app::widgets::theme::install)
            .build_ui_state(show, None);
        let mut window = Window { harness, clipboard, _computer: self.clone() };
        window.frames();
        window
    }

    pub fn start_as(&self, startup: Startup) -> Window {
        let mut window = self.launch(startup);
        window.wait();
        window
    }

    pub fn start(&self) -> Window {
        self.start_as(self.startup())
    }

    pub fn start_with(&self, file: PathBuf) -> Window {
        self.start_as(Startup { file: Some(file), ..self.startup() })
    }

    /// Through a real quit.
    pub fn restart(&self, window: Window) -> Window {
        window.quit();
        self.start()
    }

    pub fn play(&self, rows: &str) -> Window {
        self.start_with(self.puzzle_file("puzzle.ron", rows))
    }

    /// Plays a puzzle that came as a code.
    pub fn receive(&self, puzzle: &Puzzle) -> Window {
        self.start_with(format::to_code(&puzzle.for_sharing()).into())
    }

    pub fn design(&self, rows: &str) -> Window {
        self.design_puzzle(&Puzzle::new(rows.parse().unwrap()))
    }

    pub fn design_puzzle(&self, puzzle: &Puzzle) -> Window {
        let mut window = self.start_with(self.write("puzzle.ron", &format::to_ron(puzzle)));
        window.keys("T");
        window
    }
}

/// Dropping it is a kill: nothing asks, and only what was already sent to disk is kept.
pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    clipboard: Rc<RefCell<String>>,
    _computer: Computer,
}

impl Window {
    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn state(&self) -> &State {
        self.app().state()
    }

    /// Gives the state an action that no widget has asked for.
    pub fn ask(&mut self, action: impl Into<Action>) {
        let ctx = self.harness.ctx.clone();
        self.app_mut().run(&ctx, [action.into()]);
    }

    /// Enough frames for an input to take effect, but not for an animation to end.
    pub fn frames(&mut self) {
        self.harness.run_steps(3);
    }

    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "timed out waiting for {what}");
            if !self.app().is_idle() || !self.harness.ctx.requested_repaint_last_pass() {
                std::thread::sleep(Duration::from_millis(10));
            }
            self.harness.step();
        }
    }

    /// Waits for every job and animation.
    pub fn wait(&mut self) {
        let is_calm = |window: &Self| {
            window.app().is_idle() && !window.harness.ctx.requested_repaint_last_pass()
        };
        for _ in 0..3 {
            self.harness.step();
            self.wait_until("the window to come to rest", is_calm);
        }
    }

    pub fn quit(mut self) {
        self.keys("Ctrl+Q");
        self.wait_until("the window to close", |window| window.state().is_closing());
    }

    pub fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.frames();
    }

    /// Presses keys like `Ctrl+Shift+S`, separated by spaces.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let held =
                |name, modifiers| if chord.contains(name) { modifiers } else { Modifiers::NONE };
            let key = Key::from_name(chord.rsplit('+').next().unwrap()).unwrap();
            self.harness.key_press_modifiers(
                held("Ctrl+", Modifiers::COMMAND) | held("Shift+", Modifiers::SHIFT),
                key,
            );
            self.frames();
        }
    }

    /// The last widget with this name, or else whose name starts so. That is the one on top.
    #[track_caller]
    pub fn widget<'a>(&'a self, name: &'a str) -> Node<'a> {
        let starts = move |node: &egui_kittest::kittest::AccessKitNode| {
            node.label().or(node.value()).is_some_and(|label| label.starts_with(name))
        };
        match self
            .harness
            .query_all_by_label(name)
            .last()
            .or_else(|| self.harness.query_all_by(starts).last())
        {
            Some(node) => node,
            None => panic!("no {name:?} among {:#?}", self.names()),
        }
    }

    fn names(&self) -> Vec<String> {
        use egui_kittest::kittest::NodeT;
        let nodes = self.harness.query_all_by(|node| node.role() != Role::Cell);
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.widget(name).scroll_to_me();
        self.harness.run_steps(if self.state().profile().settings.motion { 18 } else { 2 });
        self.widget(name).click();
        self.frames();
    }

    #[track_caller]
    pub fn clicks(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    #[track_caller]
    pub fn right_click(&mut self, name: &str, item: &str) {
        self.widget(name).click_secondary();
        self.frames();
        self.click(item);
    }

    #[track_caller]
    pub fn point_at(&mut self, name: &str) {
        self.widget(name).hover();
        self.frames();
    }

    /// Whether a widget's name holds `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Asserts that a widget has exactly this name.
    #[track_caller]
    pub fn sees(&self, name: &str) {
        assert!(
            self.harness.query_all_by_label(name).next().is_some(),
            "no {name:?} among {:#?}",
            self.names()
        );
    }

    /// Asserts that a text has this sentence or phrase in it.
    #[track_caller]
    pub fn reads(&self, phrase: &str) {
        assert!(self.shows(phrase), "no {phrase:?} among {:#?}", self.names());
    }

    pub fn cell(&self, row: usize, col: usize) -> Pos2 {
        self.widget(&format!("Row {row}, column {col}:")).rect().center()
    }

    /// Presses on the first cell and releases on the last, with all events in one frame.
    pub fn drag(&mut self, button: PointerButton, cells: &[(usize, usize)]) {
        let points: Vec<Pos2> = cells.iter().map(|&(row, col)| self.cell(row, col)).collect();
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(points[0]);
        self.harness.step();
        let moves = points.iter().map(|&point| Event::PointerMoved(point));
        let events = [button(points[0], true)]
            .into_iter()
            .chain(moves)
            .chain([button(points[points.len() - 1], false)]);
        self.harness.input_mut().events.extend(events);
        self.frames();
    }

    pub fn click_at(&mut self, point: Pos2) {
        self.harness.hover_at(point);
        self.harness.drag_at(point);
        self.harness.drop_at(point);
        self.frames();
    }

    pub fn click_cell(&mut self, row: usize, col: usize) {
        self.drag(PointerButton::Primary, &[(row, col)]);
    }

    /// Ends the move's animation, and lets the time of a double click pass.
    pub fn land(&mut self) {
        self.ask(crate::state::play::commands::PlayAction::CameToRest);
        self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time) + 0.5);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// By hand, and then waits.
    pub fn play_moves(&mut self, moves: &[Pos]) {
        for pos in moves {
            self.land();
            self.click_cell(pos.row, pos.col);
        }
        self.wait();
    }

    /// Plays by hand what Classic would.
    pub fn play_out(&mut self) {
        let (play, game) = (self.state().play().position(), self.state().play().game_shown());
        self.play_moves(&crate::solver::classic_under(game.board(), play.aim).moves);
    }

    pub fn type_into(&mut self, role: Role, name: &str, text: &str) {
        self.harness.get_by_role_and_label(role, name).focus();
        self.frames();
        self.keys("Ctrl+A");
        self.harness.event(Event::Text(text.into()));
        self.frames();
    }

    pub fn give_path(&mut self, path: &Path) {
        self.wait();
        self.type_into(Role::TextInput, "Path", path.to_str().unwrap());
        self.keys("Enter");
        self.wait();
    }

    /// From now on a dialog stays open beside the window, until [`Self::answer_dialog`].
    pub fn use_system_dialogs(&mut self) {
        self.app_mut().dialogs = Dialogs::Scripted;
    }

    pub fn answer_dialog(&mut self, path: Option<PathBuf>) {
        assert!(self.state().files().is_choosing());
        self.ask(FilesAction::Reply(path.map_or(Reply::NoPath, Reply::Path)));
        self.harness.step();
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.wait();
    }

    pub fn clipboard(&self) -> String {
        self.clipboard.borrow().clone()
    }

    /// What `event` puts on the clipboard.
    pub fn copied_by(&mut self, event: Event) -> String {
        self.harness.event(event);
        self.frames();
        self.clipboard()
    }

    /// The document's selected puzzle.
    pub fn document(&self) -> &Puzzle {
        self.state().document().puzzle()
    }

    pub fn rows(&self) -> String {
        self.document().board.to_string()
    }

    pub fn is_modified(&self) -> bool {
        self.state().document().is_modified()
    }

    pub fn title(&self) -> &str {
        &self.app().title
    }

    /// The puzzle in Play.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::clone(&self.state().play().active().puzzle)
    }

    pub fn attempt(&self) -> &Attempt {
        self.state().profile().attempt(self.state().play().key())
    }

    pub fn stars(&self) -> usize {
        self.attempt().stars(&self.puzzle())
    }

    /// What the game on the screen has earned.
    pub fn award(&self) -> Option<Award> {
        self.state().play().award(self.attempt())
    }

    pub fn played(&self) -> usize {
        self.state().play().game_shown().played()
    }

    /// The game's, which the screen must show too.
    #[track_caller]
    pub fn score(&self) -> u32 {
        let score = self.state().play().game_shown().score();
        self.sees(&format!("Score {score}"));
        score
    }
}
