//! The CPU time to build and tessellate one frame at 1920×1080. Drawing it is the GPU's part.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use divan::Bencher;
use egui::{Event, Key, Modifiers, RawInput, Rect};
use shark_school::app::{App, Startup};
use shark_school::format::{to_compact, to_pack, to_ron};
use shark_school::puzzle::{Pack, Puzzle, Recipe};

fn main() {
    divan::Divan::default().sample_count(600).sample_size(1).config_with_args().main();
}

struct Window {
    ctx: egui::Context,
    app: App,
    frames: u32,
    /// The names of the widgets in the last frame and their places, while a screen reader listens.
    widgets: Vec<(String, egui::Pos2)>,
    _folder: tempfile::TempDir,
}

fn puzzles(side: usize, count: u64) -> Vec<Puzzle> {
    (0..count).map(|seed| Puzzle::new(Recipe::new(side).board(seed))).collect()
}

impl Window {
    fn open(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file: PathBuf = folder.path().join("file");
        std::fs::write(&file, text).unwrap();
        let ctx = egui::Context::default();
        let app = App::new(&ctx, Startup { file: Some(file), ..Startup::default() });
        Self { ctx, app, frames: 0, widgets: Vec::new(), _folder: folder }
    }

    /// Waits for the widget with this name, and gives its middle.
    fn find(&mut self, name: &str) -> egui::Pos2 {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.ctx.enable_accesskit();
        loop {
            self.frame(Vec::new());
            if let Some(&(_, middle)) = self.widgets.iter().find(|(own, _)| own == name) {
                self.ctx.disable_accesskit();
                return middle;
            }
            assert!(Instant::now() < deadline, "{name} never showed");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn click(&mut self, name: &str) {
        let (pos, button, modifiers) =
            (self.find(name), egui::PointerButton::Primary, Modifiers::NONE);
        for pressed in [true, false] {
            self.frame(vec![
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers },
            ]);
        }
    }

    /// Turns the wheel over a widget in every frame.
    fn bench_scrolling(mut self, over: &str, bencher: Bencher) {
        let pos = self.find(over);
        self.frame(vec![Event::PointerMoved(pos)]);
        bencher.bench_local(|| {
            let wheel = Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta: egui::vec2(0.0, -120.0),
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            };
            self.frame(vec![wheel]);
        });
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0)));
        let input = RawInput {
            screen_rect,
            events,
            time: Some(f64::from(self.frames) / 60.0),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        if let Some(update) = &output.platform_output.accesskit_update {
            let widget = |(_, node): &(_, egui::accesskit::Node)| {
                let bounds = node.bounds()?;
                let middle = egui::pos2(
                    (bounds.x0 + bounds.x1) as f32 / 2.0,
                    (bounds.y0 + bounds.y1) as f32 / 2.0,
                );
                Some((node.label().or(node.value())?.to_owned(), middle))
            };
            self.widgets = update.nodes.iter().filter_map(widget).collect();
        }
        divan::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.drop_without_applying_deltas();
    }
}

fn press(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

/// A new round starts every 40 frames, before the last one has come to rest.
#[divan::bench]
fn side_32_in_mid_animation(bencher: Bencher) {
    let mut window = Window::open(&to_ron(&puzzles(32, 1)[0]));
    window.find("Board, 32 by 32");
    bencher.bench_local(|| {
        window.frame(Vec::from_iter((window.frames % 40 == 1).then(|| press(Key::Space))))
    });
}

/// Frames come at a screen's pace, so that new lines arrive between them. Best moves every two seconds.
#[divan::bench]
fn side_32_while_analysis_thinks(bencher: Bencher) {
    let mut window = Window::open(&to_ron(&puzzles(32, 1)[0]));
    window.find("Board, 32 by 32");
    window.frame(vec![press(Key::B)]);
    bencher.with_inputs(|| std::thread::sleep(Duration::from_millis(16))).bench_local_values(
        |()| window.frame(Vec::from_iter((window.frames % 120 == 1).then(|| press(Key::Space)))),
    );
}

fn pack_of_1000() -> Window {
    Window::open(&to_pack(&Pack::new(puzzles(20, 1000))).unwrap())
}

#[divan::bench]
fn scrolling_1000_cards_of_side_20(bencher: Bencher) {
    let classic = shark_school::solver::classic(&Recipe::new(20).board(0)).score;
    pack_of_1000().bench_scrolling(&format!("Puzzle 1, 20 × 20 · Classic {classic}"), bencher);
}

#[divan::bench]
fn editing_a_pack_of_1000_of_side_20(bencher: Bencher) {
    let mut window = pack_of_1000();
    window.click("Edit in Design");
    window.find("Test this puzzle");
    // With an edit, every frame also compares the pack with what the recovery file holds.
    window.frame(vec![press(Key::B), press(Key::Enter)]);
    window.bench_scrolling("Puzzle 2", bencher);
}

#[divan::bench]
fn scrolling_a_table_of_20000_of_side_20(bencher: Bencher) {
    let mut window =
        Window::open(&to_compact(puzzles(20, 20_000).iter().map(|puzzle| &puzzle.board)));
    window.click("Solve all");
    window.click("Sort by Classic");
    window.click("Sort by File");
    window.click("Select all");
    window.bench_scrolling("Select file:1", bencher);
}
