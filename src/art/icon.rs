//! The app's icon: a shark's fin above a row of blocks.

use tiny_skia::{FillRule, PathBuilder, Pixmap, PixmapPaint, Transform};

use super::blocks::{PANEL, Rgb, block, rounded_square, solid};
use crate::rules::{Cell, Color};

const FIN: Rgb = [0x40, 0xd0, 0xc8];

/// The icon, `pixels` wide. `None` below four pixels.
pub fn icon(pixels: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(pixels, pixels)?;
    let size = pixels as f32;
    let scale = Transform::from_scale(size, size);
    pixmap.fill_path(
        &rounded_square(0.03, 0.2)?,
        &solid(PANEL, 255),
        FillRule::Winding,
        scale,
        None,
    );
    let mut fin = PathBuilder::new();
    fin.move_to(0.2, 0.57);
    fin.cubic_to(0.27, 0.33, 0.45, 0.16, 0.7, 0.13);
    fin.cubic_to(0.62, 0.3, 0.66, 0.47, 0.8, 0.57);
    fin.close();
    pixmap.fill_path(&fin.finish()?, &solid(FIN, 255), FillRule::Winding, scale, None);
    let cell = pixels / 4;
    for (kind, place) in
        [Cell::Color(Color::ALL[0]), Cell::Rainbow, Cell::Color(Color::ALL[2])].into_iter().zip(0..)
    {
        let (x, y) = ((pixels / 8 + place * cell) as i32, (size * 0.6) as i32);
        pixmap.draw_pixmap(
            x,
            y,
            block(kind, cell)?.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    Some(pixmap)
}
