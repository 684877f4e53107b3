//! Reads and writes a pack, which holds whole puzzles in order, each written as in a puzzle file.

use std::ops::Range;

use rayon::prelude::*;
use serde::Deserialize;

use super::puzzle_file::{check_version, lowest_version, puzzle_text};
use super::ron_layout::{block, words};
use super::ron_outline::{field, is_newer};
use super::ron_source::{VERSION, parse, with_line};
use super::stored::{FieldError, StoredPuzzle, check_text_fields};
use super::{Cause, Contents, Kind, MAX_PACK_BYTES, MAX_PACK_PUZZLES, MAX_PUZZLE_BYTES, ReadError};
use crate::puzzle::Pack;

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct StoredPack {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    puzzles: Vec<StoredPuzzle>,
}

/// Where one of a pack's puzzles stands in its text.
struct Place {
    bytes: Range<usize>,
    line: usize,
}

/// Finds the puzzles in a pack's text. It stops after the first one past the limit.
fn places(text: &str) -> Vec<Place> {
    let (mut places, mut is_between) = (Vec::<Place>::new(), true);
    for token in field(text, "puzzles").skip(1).take_while(|token| token.depth > 1) {
        match places.last_mut() {
            _ if token.depth == 2 && token.text == "," => is_between = true,
            Some(place) if !is_between => place.bytes.end = token.end(),
            _ => {
                places.push(Place { bytes: token.start..token.end(), line: token.line });
                is_between = false;
            }
        }
        if places.len() > MAX_PACK_PUZZLES {
            break;
        }
    }
    places
}

pub(super) fn read(text: &str) -> Result<Contents, ReadError> {
    let places = places(text);
    // The puzzles are counted first, because a parsed puzzle takes far more memory than its text.
    if let Some(extra) = places.get(MAX_PACK_PUZZLES).filter(|_| !is_newer(text, VERSION)) {
        return Err(Cause::TooManyPuzzles.at(extra.line));
    }
    let pack: StoredPack = parse(text).map_err(|error| newer_puzzle(text, &places, error))?;
    check_head(&pack).map_err(|error| with_line(text, 1, error))?;
    let StoredPack { version, title, author, notes, puzzles } = pack;
    let result = puzzles.into_par_iter().zip(places).map(|(stored, Place { bytes, line })| {
        if bytes.len() > MAX_PUZZLE_BYTES {
            return Err(Cause::PuzzleTooLarge.at(line));
        }
        let result = check_version(&stored, stored.version.unwrap_or(version))
            .and_then(|()| stored.validate());
        Ok((result.map_err(|error| with_line(&text[bytes], line, error))?, line))
    });
    Contents::collect_from(Kind::Pack { title, author, notes }, result.collect::<Vec<_>>())
}

fn check_head(pack: &StoredPack) -> Result<(), FieldError> {
    match pack.version {
        ..2 => Err(FieldError::new("version", Cause::NeedsVersion2 { field: "puzzles" })),
        2..=VERSION if pack.puzzles.is_empty() => Err(FieldError::new("puzzles", Cause::EmptyPack)),
        2..=VERSION => check_text_fields([&pack.title, &pack.author, &pack.notes]),
        _ => Err(FieldError::new("version", Cause::Newer)),
    }
}

/// The true cause of `error`, if it is in a puzzle that was pasted in from a newer release.
fn newer_puzzle(text: &str, places: &[Place], error: ReadError) -> ReadError {
    let place = places.iter().rfind(|place| Some(place.line) <= error.line);
    match place.filter(|place| is_newer(&text[place.bytes.clone()], VERSION)) {
        Some(place) => Cause::Newer.at(place.line),
        None => error,
    }
}

/// The pack as a pack file, or why [`read`](super::read) would refuse that file: it has no puzzle,
/// too many, or too many bytes. Text past the limits of a title or of notes is cut off.
///
/// ```
/// use shark_school::format::{read, to_pack};
///
/// let mut pack = read(b"11/22\n123/123/123")?.into_pack();
/// pack.title = "Stripes".into();
/// assert_eq!(read(to_pack(&pack)?.as_bytes())?.into_pack(), pack);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_pack(pack: &Pack) -> Result<String, Cause> {
    match pack.puzzles.len() {
        0 => return Err(Cause::EmptyPack),
        1..=MAX_PACK_PUZZLES => {}
        _ => return Err(Cause::TooManyPuzzles),
    }
    let version = pack.puzzles.iter().map(lowest_version).fold(2, u32::max);
    let mut fields = vec![format!("version: {version}")];
    fields.extend(words([&pack.title, &pack.author, &pack.notes]));
    fields.push(block("puzzles: [", pack.puzzles.iter().map(puzzle_text), ']'));
    let text = block("Pack(", fields, ')') + "\n";
    if text.len() > MAX_PACK_BYTES { Err(Cause::PackTooLarge) } else { Ok(text) }
}
