//! Blocks in a few flat colors with hard edges. A GIF stores them in far fewer bytes, and in
//! motion they pass for the shaded ones.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::palette::distance;
use crate::art::blocks::block;
use crate::rules::Cell;

/// The colors are picked from a block of this size, so that they are the same at every size.
const MODEL_PIXELS: u32 = 100;

/// Where a block's colors are picked, in the model's pixels.
fn picks(cell: Cell) -> &'static [[u32; 2]] {
    match cell {
        Cell::Empty => &[[50, 50]],
        Cell::Color(_) => &[[50, 50], [12, 45]],
        Cell::Black => &[[50, 50], [22, 22]],
        Cell::Rainbow => &[[50, 50], [13, 13], [12, 46], [15, 85], [54, 88], [87, 87]],
    }
}

pub(super) fn flat_block(cell: Cell, pixels: u32) -> Option<Pixmap> {
    let model = block(cell, MODEL_PIXELS)?;
    let colors: Vec<_> = picks(cell).iter().filter_map(|&[x, y]| model.pixel(x, y)).collect();
    let rgb = |color: PremultipliedColorU8| {
        let color = color.demultiply();
        [color.red(), color.green(), color.blue()]
    };
    let mut flat = block(cell, pixels)?;
    for pixel in flat.pixels_mut() {
        let nearest = colors.iter().min_by_key(|&&color| distance(rgb(color), rgb(*pixel)));
        let is_covered = pixel.alpha() >= 128;
        *pixel = *nearest.filter(|_| is_covered).unwrap_or(&PremultipliedColorU8::TRANSPARENT);
    }
    Some(flat)
}
