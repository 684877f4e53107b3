//! One palette for all frames of a GIF, so that resting blocks do not flicker.

use std::io;

use color_quant::NeuQuant;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::BACKDROP;
use super::board_painter::BoardPainter;
use super::caption::INKS;
use crate::art::blocks::{Rgb, ink};
use crate::art::motion::Scene;
use crate::rules::Board;

/// The last index, which stands for no color: the pixel stays as it was.
pub(super) const UNCHANGED: u8 = 255;
/// The number of shades between the backdrop and each text color, for the soft edges of letters.
const SHADES: usize = 12;
/// The number of colors for the blocks. More would hardly look better, and would compress worse.
const BLOCK_COLORS: usize = 128;

#[derive(Clone)]
pub(super) struct Palette {
    /// The color for each index except [`UNCHANGED`].
    pub colors: Vec<Rgb>,
    nearest: FxHashMap<Rgb, u8>,
}

/// The square of the distance between two colors.
pub(super) fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl Palette {
    pub fn new(cell_pixels: u32) -> io::Result<Self> {
        let sampler: Board = "1234/567#/**../....".parse().map_err(io::Error::other)?;
        let mut painter = BoardPainter::new(sampler.side(), cell_pixels.clamp(32, 64));
        let mut pixmap =
            Pixmap::new(painter.width, painter.width).ok_or(io::ErrorKind::OutOfMemory)?;
        pixmap.fill(ink(BACKDROP, 255));
        painter.draw(&mut pixmap, [0, 0], &Scene::still(&sampler));

        let shade = |rgb: Rgb, step: usize| -> Rgb {
            let mixed = |from: u8, to: u8| from as usize * (SHADES - step) + to as usize * step;
            std::array::from_fn(|channel| (mixed(BACKDROP[channel], rgb[channel]) / SHADES) as u8)
        };
        let mut colors = vec![BACKDROP];
        colors.extend(INKS.iter().flat_map(|&rgb| (1..=SHADES).map(move |step| shade(rgb, step))));
        let blocks = NeuQuant::new(1, BLOCK_COLORS, pixmap.data());
        colors.extend_from_slice(blocks.color_map_rgb().as_chunks().0);
        // The table must reach the last index.
        colors.resize(UNCHANGED.into(), BACKDROP);
        Ok(Self { colors, nearest: FxHashMap::default() })
    }

    /// The nearest color for each pixel of an opaque picture.
    pub fn indexes(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let pixels: &[[u8; 4]] = pixmap.data().as_chunks().0;
        let mut indexes = Vec::with_capacity(pixels.len());
        // Most pixels lie in long runs of one color, which need only one search.
        for run in pixels.chunk_by(PartialEq::eq) {
            let [red, green, blue, _] = run[0];
            let rgb = [red, green, blue];
            let apart = |&index: &u8| distance(self.colors[usize::from(index)], rgb);
            let nearest = || (0..UNCHANGED).min_by_key(apart).unwrap_or(0);
            let index = *self.nearest.entry(rgb).or_insert_with(nearest);
            indexes.extend(std::iter::repeat_n(index, run.len()));
        }
        indexes
    }
}
