//! The block art, drawn once for each size in pixels so that it is always crisp.

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use rustc_hash::FxHashMap;

use crate::art::blocks::block;
use crate::rules::Cell;

/// A block larger than this is stretched.
const MOST_PIXELS: u32 = 1024;
/// Resizing the window asks for many sizes. One not drawn for this many frames is dropped.
const IDLE_FRAMES: u64 = 20;

/// Each texture, and the frame that last used it.
type Cache = FxHashMap<(Cell, u32), (TextureHandle, u64)>;

pub fn block_texture(ctx: &Context, cell: Cell, pixels: u32) -> TextureId {
    let (key, now) = ((cell, pixels.clamp(1, MOST_PIXELS)), ctx.cumulative_pass_nr());
    let id = Id::unique("block textures");
    let cached = ctx.data_mut(|data| {
        let (texture, used) = data.get_temp_mut_or_default::<Cache>(id).get_mut(&key)?;
        *used = now;
        Some(texture.id())
    });
    cached.unwrap_or_else(|| {
        let Some(picture) = block(cell, key.1) else { return TextureId::default() };
        let image = ColorImage::from_rgba_premultiplied([key.1 as usize; 2], picture.data());
        let texture = ctx.load_texture("block", image, TextureOptions::LINEAR);
        let texture_id = texture.id();
        ctx.data_mut(|data| {
            let cache = data.get_temp_mut_or_default::<Cache>(id);
            cache.retain(|_, (_, used)| *used + IDLE_FRAMES > now);
            cache.insert(key, (texture, now));
        });
        texture_id
    })
}
