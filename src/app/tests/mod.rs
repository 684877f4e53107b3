//! The window, used through its real widgets and keys.

mod design;
mod files;
mod languages;
mod play;
mod puzzles;
mod random_commands;
mod recovery;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::{App, Startup};
use crate::format;
use crate::puzzle::Puzzle;

const SAMPLE: &str = "22#31/332*#/***12/#3132/*3221";

/// A person's computer: a folder of files, and one for the app's data.
struct Computer(Rc<TempDir>);

impl Computer {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap().into())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    fn puzzle_file(&self, name: &str, rows: &str) -> PathBuf {
        self.write(name, &format::to_ron(&Puzzle::new(rows.parse().unwrap())))
    }

    fn read(&self, name: &str) -> Puzzle {
        format::read(&std::fs::read(self.path(name)).unwrap()).unwrap().entries.remove(0).puzzle
    }

    fn startup(&self) -> Startup {
        Startup { data_folder: Some(self.path("data")), ..Startup::default() }
    }

    fn start_as(&self, startup: Startup) -> Window {
        let harness =
            Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.02).with_max_steps(1000);
        // The app is made in the first frame, where new fonts would come too late.
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            app.get_or_insert_with(|| App::new(ui.ctx(), startup.clone())).show(ui)
        };
        let mut window = Window(
            harness.with_context_setup(super::theme::install).build_ui_state(show, None),
            self.0.clone(),
        );
        window.frames();
        window
    }

    fn start(&self) -> Window {
        self.start_as(self.startup())
    }

    fn start_with(&self, file: PathBuf) -> Window {
        self.start_as(Startup { file: Some(file), ..self.startup() })
    }

    fn play(&self, rows: &str) -> Window {
        self.start_with(self.puzzle_file("puzzle.ron", rows))
    }

    fn design(&self, rows: &str) -> Window {
        let mut window = self.play(rows);
        window.keys("T");
        window
    }
}

/// Dropping it is a kill: nothing asks, and only what was already sent to disk is kept.
struct Window(
    Harness<'static, Option<App>>,
    #[expect(dead_code, reason = "keeps the folder")] Rc<TempDir>,
);

impl Window {
    fn app(&self) -> &App {
        self.0.state().as_ref().unwrap()
    }

    fn app_mut(&mut self) -> &mut App {
        self.0.state_mut().as_mut().unwrap()
    }

    /// Enough frames for an input to take effect, but not for an animation to end.
    fn frames(&mut self) {
        self.0.run_steps(3);
    }

    /// Waits for every job and animation.
    fn wait(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(120);
        let mut calm = 0;
        while calm < 3 {
            assert!(Instant::now() < deadline, "the window never came to rest");
            let is_idle = self.app().services.jobs.are_idle();
            self.0.step();
            calm = if is_idle && !self.0.ctx.requested_repaint_last_pass() { calm + 1 } else { 0 };
            std::thread::sleep(Duration::from_millis(if is_idle { 0 } else { 10 }));
        }
    }

    /// Presses keys like `Ctrl+Shift+S`, separated by spaces.
    fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let held =
                |name, modifiers| if chord.contains(name) { modifiers } else { Modifiers::NONE };
            let key = Key::from_name(chord.rsplit('+').next().unwrap()).unwrap();
            self.0.key_press_modifiers(
                held("Ctrl+", Modifiers::COMMAND) | held("Shift+", Modifiers::SHIFT),
                key,
            );
            self.frames();
        }
    }

    /// The last widget whose name starts so, which is the one on top.
    fn widget<'a>(&'a self, name: &'a str) -> Node<'a> {
        let exact = self.0.query_all_by_label(name).last();
        exact
            .or_else(|| {
                self.0
                    .query_all_by(move |node| {
                        node.label().is_some_and(|label| label.starts_with(name))
                    })
                    .last()
            })
            .unwrap_or_else(|| panic!("no {name}"))
    }

    fn click(&mut self, name: &str) {
        self.widget(name).click();
        self.frames();
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn cell(&self, row: usize, col: usize) -> Pos2 {
        self.widget(&format!("Row {row}, column {col}:")).rect().center()
    }

    /// Presses on the first cell and releases on the last, with all events in one frame.
    fn drag(&mut self, button: PointerButton, cells: &[(usize, usize)]) {
        let points: Vec<Pos2> = cells.iter().map(|&(row, col)| self.cell(row, col)).collect();
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.0.hover_at(points[0]);
        self.0.step();
        let moves = points.iter().map(|&point| Event::PointerMoved(point));
        self.0.input_mut().events.extend(
            [button(points[0], true)]
                .into_iter()
                .chain(moves)
                .chain([button(points[points.len() - 1], false)]),
        );
        self.frames();
    }

    fn click_cell(&mut self, row: usize, col: usize) {
        self.drag(PointerButton::Primary, &[(row, col)]);
    }

    fn type_into(&mut self, role: Role, name: &str, text: &str) {
        self.0.get_by_role_and_label(role, name).focus();
        self.frames();
        self.keys("Ctrl+A");
        self.0.event(Event::Text(text.into()));
        self.frames();
    }

    fn give_path(&mut self, path: &Path) {
        self.type_into(Role::TextInput, "Path", path.to_str().unwrap());
        self.keys("Enter");
        self.wait();
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.wait();
    }

    /// What `event` puts on the clipboard.
    fn copied_by(&mut self, event: Event) -> String {
        self.0.event(event);
        self.0.step();
        let text = |command: &egui::OutputCommand| {
            if let egui::OutputCommand::CopyText(text) = command {
                Some(text.clone())
            } else {
                None
            }
        };
        self.0.output().platform_output.commands.iter().find_map(text).unwrap()
    }

    fn document(&self) -> &Puzzle {
        self.app().workspace.document.puzzle()
    }

    fn rows(&self) -> String {
        self.document().board.to_string()
    }

    fn is_modified(&self) -> bool {
        self.app().workspace.document.is_modified()
    }

    fn score(&self) -> u32 {
        let score = self.app().play.game().score();
        self.0.get_by_label(&format!("Score {score}"));
        score
    }
}
