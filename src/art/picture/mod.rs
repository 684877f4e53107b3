//! Boards as PNG, and games as animated GIF.

mod board_painter;
mod caption;
mod flat;
mod gif_writer;
mod lettering;
mod palette;

use std::f32::consts::FRAC_PI_2;
use std::io;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use tiny_skia::Pixmap;

use self::board_painter::BoardPainter;
pub(crate) use self::caption::Caption;
use self::caption::CaptionLayout;
use self::gif_writer::FrameEncoder;
use self::palette::Palette;
use super::blocks::{Rgb, ink};
use super::motion::{Motion, Scene};
use crate::puzzle::{Aim, Game};

pub(crate) const MAX_CELL_PIXELS: u32 = 128;
pub(crate) const WIDTHS: RangeInclusive<u32> = 64..=2048;
pub(crate) const SPEEDS: RangeInclusive<f32> = 0.25..=4.0;
/// The color behind a caption. A GIF also has it around the board, because a GIF has no partial
/// transparency.
const BACKDROP: Rgb = [0x0b, 0x16, 0x25];
const FRAME_SECONDS: f32 = 0.07;
/// A GIF skips the frames in which the board is within this many radians of upright.
const LEAST_TURN: f32 = 0.14;
/// Longer games get fewer frames a round, to keep the file small enough to share.
const MOST_FRAMES: usize = 600;
/// Early frames hold more blocks than late ones, so the threads share a GIF out in short runs.
const RUNS_A_THREAD: usize = 4;
/// With fewer frames a round, the motion could not be followed and is left out.
const FEWEST_FRAMES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    /// About 960 pixels for a PNG and 400 for a GIF, with cells of 16 to 96.
    Usual,
    /// The pixels of one cell, up to [`MAX_CELL_PIXELS`].
    Cell(u32),
    /// The most pixels across the board, within [`WIDTHS`].
    Width(u32),
}

/// A game, and how to draw it.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    aim: Aim,
    game: Game,
    pub size: Size,
    /// The speed of a GIF, within [`SPEEDS`].
    pub speed: f32,
    pub caption: Option<Caption>,
}

impl Picture {
    /// The played rounds of `game`, up to where `aim` ends it.
    pub fn new(aim: Aim, game: &Game) -> Self {
        let game = aim.replay(game.board_after(0).clone(), &game.played_moves());
        Self { aim, game, size: Size::Usual, speed: 1.0, caption: None }
    }

    /// Draws the board at the end of the game as a PNG.
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let backdrop = ink(BACKDROP, if self.caption.is_some() { 255 } else { 0 });
        let mut canvas = Frame::new(self, self.cell_pixels(960), backdrop)?;
        canvas.draw(&Scene::still(self.game.board()), self.game.played());
        canvas.pixmap.encode_png().map_err(io::Error::other)
    }

    /// Draws the whole game as a GIF that loops.
    pub fn gif(&self) -> io::Result<Vec<u8>> {
        let (cell, shots) = (self.cell_pixels(400), self.shots());
        let (palette, blank) = (Palette::new(cell)?, || Frame::new(self, cell, ink(BACKDROP, 255)));
        let run_length = shots.len().div_ceil(RUNS_A_THREAD * rayon::current_num_threads());
        let encode_run = |(index, run): (usize, &[Shot])| {
            let mut canvas = blank()?;
            let before = (index * run_length).checked_sub(1).map(|last| {
                canvas.draw(&shots[last].scene, shots[last].played);
                &canvas.pixmap
            });
            let mut encoder = FrameEncoder::new(palette.clone(), before);
            let encode = |shot: &Shot| {
                canvas.draw(&shot.scene, shot.played);
                encoder.encode(&canvas.pixmap, shot.seconds, shot.is_turning)
            };
            Ok(Vec::from_iter(run.iter().map(encode)))
        };
        let runs: io::Result<Vec<_>> =
            shots.par_chunks(run_length).enumerate().map(encode_run).collect();
        gif_writer::join(runs?.into_iter().flatten(), &blank()?.pixmap, &palette)
    }

    fn shots(&self) -> Vec<Shot> {
        let (rounds, speed) =
            (self.game.rounds(), self.speed.clamp(*SPEEDS.start(), *SPEEDS.end()));
        let scene = Scene::still(self.game.board_after(0));
        let mut shots = vec![Shot { scene, played: 0, seconds: 1.0 / speed, is_turning: false }];
        for (round, played) in rounds.iter().zip(1..) {
            let motion = Motion::new(self.game.board_after(played - 1), round);
            let share = MOST_FRAMES / rounds.len();
            let frames = ((motion.seconds() / speed / FRAME_SECONDS) as usize).min(share);
            let scene = |frame| motion.scene(motion.seconds() * frame as f32 / frames as f32);
            let scenes = (1..frames).filter(|_| share >= FEWEST_FRAMES).map(scene);
            for scene in scenes.filter(is_worth_a_frame) {
                shots.push(Shot {
                    is_turning: scene.angle != 0.0,
                    scene,
                    played,
                    seconds: FRAME_SECONDS,
                });
            }
            let seconds = if played == rounds.len() { 2.0 } else { 0.35 / speed };
            shots.push(Shot {
                scene: Scene::still(round.after()),
                played,
                seconds,
                is_turning: true,
            });
        }
        shots
    }

    fn cell_pixels(&self, usual_width: u32) -> u32 {
        let side = self.game.board().side();
        match self.size {
            Size::Usual => (usual_width / side as u32).clamp(16, 96),
            Size::Cell(pixels) => pixels.clamp(1, MAX_CELL_PIXELS),
            Size::Width(pixels) => {
                BoardPainter::cell_within(side, pixels.clamp(*WIDTHS.start(), *WIDTHS.end()))
            }
        }
    }
}

/// A board that is barely turned looks like a still one, but changes every pixel.
fn is_worth_a_frame(scene: &Scene) -> bool {
    scene.angle == 0.0 || (LEAST_TURN..FRAC_PI_2 - LEAST_TURN).contains(&scene.angle)
}

/// What one frame of a GIF shows, and for how long.
struct Shot {
    scene: Scene,
    played: usize,
    seconds: f32,
    /// Whether the board has turned since the frame before.
    is_turning: bool,
}

/// One picture of the board, with its caption above and below it.
struct Frame {
    pixmap: Pixmap,
    backdrop: tiny_skia::Color,
    painter: BoardPainter,
    corner: [u32; 2],
    layout: Option<CaptionLayout>,
}

impl Frame {
    fn new(picture: &Picture, cell: u32, backdrop: tiny_skia::Color) -> io::Result<Self> {
        let Picture { aim, game, caption, .. } = picture;
        let painter = BoardPainter::new(game.board().side(), cell);
        let layout = caption
            .as_ref()
            .map(|caption| CaptionLayout::new(caption, *aim, game.rounds(), painter.width));
        let (width, top, bottom) = match &layout {
            Some(layout) => (layout.width, layout.top, layout.bottom),
            None => (painter.width, 0, 0),
        };
        let pixmap =
            Pixmap::new(width, top + painter.width + bottom).ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Self { pixmap, backdrop, corner: [(width - painter.width) / 2, top], painter, layout })
    }

    fn draw(&mut self, scene: &Scene, played: usize) {
        self.pixmap.fill(self.backdrop);
        self.painter.draw(&mut self.pixmap, self.corner, scene);
        if let Some(layout) = &mut self.layout {
            layout.draw(&mut self.pixmap, played);
        }
    }
}
