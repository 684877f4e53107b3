//! Draws a scene's board.

use std::collections::HashMap;

use tiny_skia::{FillRule, Paint, Pixmap, Transform};

use super::flat::flat_block;
use crate::art::blocks::{PANEL, block, rounded_square};
use crate::art::canvas::solid;
use crate::art::motion::{Scene, sprite};
use crate::rules::{Board, Cell};

/// A board's panel and blocks at one size.
pub(super) struct BoardPainter {
    /// The width of the board in pixels, which is also its height.
    pub width: u32,
    cell: u32,
    /// The pictures of blocks drawn so far, by their cell, their size in pixels and whether they
    /// are flat.
    blocks: HashMap<(Cell, u32, bool), Option<Pixmap>>,
}

impl BoardPainter {
    pub fn new(side: usize, cell: u32) -> Self {
        Self { width: side as u32 * cell + 2 * (cell / 5), cell, blocks: HashMap::new() }
    }

    /// The largest size of a cell with which the board is at most `width` wide.
    pub fn cell_within(side: usize, width: u32) -> u32 {
        (5 * width / (5 * side as u32 + 2)).max(1)
    }

    /// Draws resting blocks with shading, and moving ones in flat colors, which compress better.
    pub fn draw(&mut self, pixmap: &mut Pixmap, corner: [u32; 2], scene: &Scene) {
        let (width, cell) = (self.width as f32, self.cell as f32);
        let middle = corner.map(|edge| edge as f32 + width / 2.0);
        let is_turning = scene.angle != 0.0;
        if let Some(panel) = rounded_square(0.0, 0.3 * cell / width) {
            let place = Transform::from_translate(middle[0], middle[1])
                .pre_rotate(-scene.angle.to_degrees())
                .pre_scale(width * scene.zoom(), width * scene.zoom())
                .pre_translate(-0.5, -0.5);
            let paint = Paint { anti_alias: !is_turning, ..solid(PANEL, 255).for_pixels() };
            pixmap.fill_path(&panel, &paint, FillRule::Winding, place, None);
        }
        let dots = Board::empty(scene.side).positions().map(|pos| sprite(pos, Cell::Empty));
        for sprite in dots.chain(scene.sprites.iter().copied()) {
            let is_flat = is_turning || sprite.scale != 1.0 || sprite.at[1].fract() != 0.0;
            let pixels = (cell * sprite.scale * scene.zoom()).round() as u32;
            let draw = if is_flat { flat_block } else { block };
            let art = self.blocks.entry((sprite.cell, pixels, is_flat));
            let Some(art) = art.or_insert_with(|| draw(sprite.cell, pixels)) else { continue };
            // Blocks stay upright, so that their marks are the same after the turn.
            let offset = scene.place(sprite.at);
            let [x, y] = [0, 1].map(|axis| {
                (middle[axis] + offset[axis] * cell - pixels as f32 / 2.0).round() as i32
            });
            stamp(pixmap, art, [x, y]);
        }
    }
}

/// Lays `art` over `pixmap` at whole pixels. `Pixmap::draw_pixmap` blends every pixel, which takes
/// many times as long, since nearly all of a block's are either opaque or clear.
fn stamp(pixmap: &mut Pixmap, art: &Pixmap, [left, top]: [i32; 2]) {
    let (width, art_width) = (pixmap.width() as usize, art.width() as usize);
    let cut_off = |start: i32| (-start).max(0) as usize;
    let lines =
        pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).skip(top.max(0) as usize);
    let art_lines = art.data().as_chunks::<4>().0.chunks(art_width).skip(cut_off(top));
    for (line, art_line) in lines.zip(art_lines) {
        let pixels = line.iter_mut().skip(left.max(0) as usize);
        for (under, over) in pixels.zip(art_line.iter().skip(cut_off(left))) {
            match over[3] {
                0 => {}
                255 => *under = *over,
                alpha => {
                    let showing = |old: u8| (u16::from(old) * u16::from(255 - alpha) + 127) / 255;
                    *under = std::array::from_fn(|channel| {
                        over[channel] + showing(under[channel]) as u8
                    });
                }
            }
        }
    }
}
