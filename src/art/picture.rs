//! Boards as PNG, and games as animated GIF.

use std::collections::HashMap;
use std::io;

use color_quant::NeuQuant;
use tiny_skia::{FillRule, FilterQuality, Pixmap, PixmapPaint, Transform};

use super::blocks::{PANEL, Rgb, block, ink, rounded_square, solid};
use super::motion::{Motion, Scene};
use crate::rules::{Board, Cell, Color, Round};

pub(crate) const MAX_CELL_PIXELS: u32 = 128;
/// Around the board in a GIF, which has no soft transparency.
const BACKDROP: Rgb = [0x0b, 0x16, 0x25];
/// Longer games get fewer frames a round, to keep the file small enough to share.
const MOST_FRAMES: usize = 600;

/// The size of a cell that makes the whole picture about `pixels` wide.
pub(crate) fn default_cell_pixels(side: usize, pixels: u32) -> u32 {
    (pixels / side as u32).clamp(16, 96)
}

struct Canvas {
    pixmap: Pixmap,
    cell: u32,
    blocks: HashMap<Cell, Pixmap>,
}

impl Canvas {
    fn new(side: usize, cell: u32) -> io::Result<Self> {
        let cell = cell.clamp(1, MAX_CELL_PIXELS);
        let cells = [Cell::Empty, Cell::Black, Cell::Rainbow]
            .into_iter()
            .chain(Color::ALL.map(Cell::Color));
        let blocks = cells.filter_map(|kind| Some((kind, block(kind, cell)?))).collect();
        let width = side as u32 * cell + 2 * (cell / 5);
        Ok(Self {
            pixmap: Pixmap::new(width, width).ok_or(io::ErrorKind::OutOfMemory)?,
            cell,
            blocks,
        })
    }

    fn draw(&mut self, scene: &Scene, backdrop: tiny_skia::Color) {
        let (width, cell) = (self.pixmap.width() as f32, self.cell as f32);
        self.pixmap.fill(backdrop);
        // From a square of `size` pixels to its place in the turning board.
        let placed = |[x, y]: [f32; 2], size: f32, scale: f32| {
            Transform::from_translate(width / 2.0 + x * cell, width / 2.0 + y * cell)
                .pre_rotate(-scene.angle.to_degrees())
                .pre_scale(scale * scene.zoom(), scale * scene.zoom())
                .pre_translate(-size / 2.0, -size / 2.0)
        };
        if let Some(panel) = rounded_square(0.0, 0.3 * cell / width) {
            self.pixmap.fill_path(
                &panel,
                &solid(PANEL, 255),
                FillRule::Winding,
                placed([0.0; 2], 1.0, width),
                None,
            );
        }
        let dots = Board::empty(scene.side)
            .positions()
            .map(|pos| (Cell::Empty, [pos.col as f32, pos.row as f32], 1.0));
        for (kind, at, scale) in
            dots.chain(scene.sprites.iter().map(|sprite| (sprite.cell, sprite.at, sprite.scale)))
        {
            let quality = if scene.angle == 0.0 && scale == 1.0 {
                FilterQuality::Nearest
            } else {
                FilterQuality::Bilinear
            };
            // Blocks stay upright, so that their marks are the same after the turn.
            let transform = placed(scene.place(at), 0.0, scale)
                .pre_rotate(scene.angle.to_degrees())
                .pre_translate(-cell / 2.0, -cell / 2.0);
            if let Some(block) = self.blocks.get(&kind) {
                self.pixmap.draw_pixmap(
                    0,
                    0,
                    block.as_ref(),
                    &PixmapPaint { quality, ..Default::default() },
                    transform,
                    None,
                );
            }
        }
    }
}

pub(crate) fn board_png(board: &Board, cell_pixels: u32) -> io::Result<Vec<u8>> {
    let mut canvas = Canvas::new(board.side(), cell_pixels)?;
    canvas.draw(&Scene::still(board), tiny_skia::Color::TRANSPARENT);
    canvas.pixmap.encode_png().map_err(io::Error::other)
}

/// The game from `start` through `rounds`, looping.
pub(crate) fn game_gif(start: &Board, rounds: &[Round], cell_pixels: u32) -> io::Result<Vec<u8>> {
    let mut canvas = Canvas::new(start.side(), cell_pixels)?;
    let backdrop = ink(BACKDROP, 255);
    let mut palette = Palette::of_all_blocks(cell_pixels, backdrop)?;
    let width = canvas.pixmap.width() as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, width, &palette.colors.color_map_rgb())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut add = |scene: &Scene, seconds: f32| {
        canvas.draw(scene, backdrop);
        let frame =
            gif::Frame::from_indexed_pixels(width, width, palette.indexes(&canvas.pixmap), None);
        encoder
            .write_frame(&gif::Frame { delay: (seconds * 100.0).round() as u16, ..frame })
            .map_err(io::Error::other)
    };
    add(&Scene::still(start), 1.0)?;
    let mut before = start;
    for (round, number) in rounds.iter().zip(1..) {
        let motion = Motion::new(before, round);
        let frames = ((motion.seconds() * 20.0) as usize).min(MOST_FRAMES / rounds.len());
        // With too few frames to follow, only the boards between the rounds are shown.
        for frame in (1..frames).filter(|_| frames >= 8) {
            add(&motion.scene(motion.seconds() * frame as f32 / frames as f32), 0.05)?;
        }
        before = round.after();
        add(&Scene::still(before), if number == rounds.len() { 2.0 } else { 0.35 })?;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// One palette for all frames, so that resting blocks do not flicker.
struct Palette {
    colors: NeuQuant,
    nearest: rustc_hash::FxHashMap<[u8; 4], u8>,
}

impl Palette {
    fn of_all_blocks(cell_pixels: u32, backdrop: tiny_skia::Color) -> io::Result<Self> {
        let sampler: Board = "1234/567#/**../....".parse().map_err(io::Error::other)?;
        let mut canvas = Canvas::new(sampler.side(), cell_pixels.clamp(32, 64))?;
        canvas.draw(&Scene { angle: 0.1, ..Scene::still(&sampler) }, backdrop);
        Ok(Self {
            colors: NeuQuant::new(1, 256, canvas.pixmap.data()),
            nearest: Default::default(),
        })
    }

    fn indexes(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let index = |pixel: &[u8; 4]| {
            *self.nearest.entry(*pixel).or_insert_with(|| self.colors.index_of(pixel) as u8)
        };
        pixmap.data().as_chunks().0.iter().map(index).collect()
    }
}
