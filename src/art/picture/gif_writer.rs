//! Makes the frames of a GIF, which store only the pixels that change.

use std::io;
use std::ops::Range;

use tiny_skia::Pixmap;

use super::palette::{Palette, UNCHANGED};

/// Compresses a run of pictures. Several runs of one GIF can be compressed at the same time.
pub(super) struct FrameEncoder {
    palette: Palette,
    /// What a viewer shows after the frames so far.
    shown: Vec<u8>,
}

impl FrameEncoder {
    /// `before` is the picture that comes just before the run, if there is one.
    pub fn new(mut palette: Palette, before: Option<&Pixmap>) -> Self {
        Self { shown: before.map(|picture| palette.indexes(picture)).unwrap_or_default(), palette }
    }

    pub fn encode(
        &mut self,
        picture: &Pixmap,
        seconds: f32,
        is_turning: bool,
    ) -> gif::Frame<'static> {
        let (wanted, width) = (self.palette.indexes(picture), picture.width() as usize);
        self.shown.resize(wanted.len(), UNCHANGED);
        let pairs = wanted.iter().zip(&self.shown);
        let changes =
            Vec::from_iter(pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }));
        let [columns, rows] = bounds(&changes, width);
        let compressed = |pixels: &[u8]| {
            let lines =
                Vec::from_iter(rows.clone().map(|row| &pixels[row * width..][columns.clone()]));
            let mut frame = gif::Frame {
                delay: (seconds * 100.0).round() as u16,
                dispose: gif::DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                left: columns.start as u16,
                top: rows.start as u16,
                width: columns.len() as u16,
                height: rows.len() as u16,
                buffer: lines.concat().into(),
                ..gif::Frame::default()
            };
            frame.make_lzw_pre_encoded();
            frame
        };
        // When the board has turned, the changes hold the edges of both the old picture and the new
        // one. The whole picture then compresses better.
        let frame = compressed(if is_turning { &wanted } else { &changes });
        self.shown = wanted;
        frame
    }
}

/// Joins frames into a GIF that loops, and has the size of `like`.
pub(super) fn join<'a>(
    frames: impl Iterator<Item = gif::Frame<'a>>,
    like: &Pixmap,
    palette: &Palette,
) -> Result<Vec<u8>, io::Error> {
    let [width, height] = [like.width(), like.height()].map(|pixels| pixels as u16);
    let write = || {
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for frame in frames {
            encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        encoder.into_inner()
    };
    write().map_err(io::Error::other)
}

/// The columns and rows that hold all changes. A frame needs at least one pixel.
fn bounds(changes: &[u8], width: usize) -> [Range<usize>; 2] {
    let is_changed = |&index: &u8| index != UNCHANGED;
    let boxes = changes.chunks(width).enumerate().filter_map(|(row, line)| {
        let (first, last) = (line.iter().position(is_changed)?, line.iter().rposition(is_changed)?);
        Some([first..last + 1, row..row + 1])
    });
    let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    boxes.reduce(|a, b| [join(&a[0], &b[0]), join(&a[1], &b[1])]).unwrap_or([0..1, 0..1])
}
