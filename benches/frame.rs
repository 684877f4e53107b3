//! The CPU time to build and tessellate one frame at 1920×1080. Drawing it is the GPU's part.

use divan::Bencher;
use egui::{Event, Key, Modifiers, RawInput, Rect};
use shark_school::app::{App, Startup};
use shark_school::format::to_ron;
use shark_school::puzzle::{Puzzle, Recipe};

fn main() {
    divan::Divan::default().sample_count(600).sample_size(1).config_with_args().main();
}

struct Window {
    ctx: egui::Context,
    app: App,
    frames: u32,
    _folder: tempfile::TempDir,
}

impl Window {
    /// Opens the one puzzle, or the folder of several.
    fn with_puzzles(side: usize, count: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for seed in 0..count {
            std::fs::write(
                folder.path().join(format!("{seed}.ron")),
                to_ron(&Puzzle::new(Recipe::new(side).board(seed))),
            )
            .unwrap();
        }
        let file = if count == 1 { folder.path().join("0.ron") } else { folder.path().into() };
        let ctx = egui::Context::default();
        let app = App::new(&ctx, Startup { file: Some(file), ..Startup::default() });
        Self { ctx, app, frames: 0, _folder: folder }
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
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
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
    let mut window = Window::with_puzzles(32, 1);
    window.frame(Vec::new());
    bencher.bench_local(|| {
        window.frame(Vec::from_iter((window.frames % 40 == 1).then(|| press(Key::Space))))
    });
}

#[divan::bench]
fn scrolling_2000_cards_of_side_20(bencher: Bencher) {
    let mut window = Window::with_puzzles(20, 2000);
    // The folder is read beside the window.
    std::thread::sleep(std::time::Duration::from_secs(2));
    window.frame(vec![Event::PointerMoved(egui::pos2(900.0, 600.0))]);
    let (unit, delta, phase, source, modifiers) = (
        egui::MouseWheelUnit::Point,
        egui::vec2(0.0, -120.0),
        egui::TouchPhase::Move,
        egui::MouseWheelSource::Unknown,
        Modifiers::NONE,
    );
    bencher.bench_local(|| {
        window.frame(vec![Event::MouseWheel { unit, delta, phase, source, modifiers }])
    });
}
