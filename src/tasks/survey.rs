//! The boards of many files, as rows of a table.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::format::Entry;
use crate::solver::{Cancel, Solution, classic_scores};
use crate::store::{self, FileError};

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub path: PathBuf,
    pub is_ron: bool,
    /// Whether the file holds other boards too.
    pub is_one_of_many: bool,
    pub entry: Entry,
    pub classic: u32,
    /// What the file's own best line scores.
    pub stored_best: Option<u32>,
    pub best: Option<Solution>,
}

impl Listing {
    pub fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        if self.is_one_of_many { format!("{name}:{}", self.entry.line) } else { name.into() }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    pub listings: Vec<Listing>,
    pub unreadable: Vec<FileError>,
}

impl Survey {
    /// Reads the files and plays Classic on every board.
    pub fn of(files: Vec<PathBuf>, cancel: &Cancel) -> Self {
        let wanted = files.into_par_iter().filter(|_| !cancel.is_cancelled());
        let opened: Vec<_> = wanted.map(|path| (store::open(&path), path)).collect();
        let mut survey = Self::default();
        for (result, path) in opened {
            match result.map(|opened| opened.contents) {
                Err(error) => {
                    survey.unreadable.extend((!store::is_passed_over(&error)).then_some(error))
                }
                Ok(contents) => {
                    let (is_ron, is_one_of_many) = (contents.is_ron, contents.entries.len() > 1);
                    survey.listings.extend(contents.entries.into_iter().map(|entry| {
                        let stored_best = entry.puzzle.best_score();
                        Listing {
                            path: path.clone(),
                            is_ron,
                            is_one_of_many,
                            entry,
                            classic: 0,
                            stored_best,
                            best: None,
                        }
                    }));
                }
            }
        }
        let scores =
            classic_scores(survey.listings.iter().map(|listing| &listing.entry.puzzle.board));
        for (listing, score) in survey.listings.iter_mut().zip(scores) {
            listing.classic = score;
        }
        survey
    }
}

/// The table for a spreadsheet. The byte-order mark makes Excel read it as UTF-8.
pub(crate) fn to_csv<'a>(listings: impl Iterator<Item = &'a Listing>) -> std::io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["file", "title", "side", "classic", "best", "upper_bound", "proved"])?;
    for listing in listings {
        let puzzle = &listing.entry.puzzle;
        let found = listing.best.as_ref().map(|best| {
            [best.score.to_string(), best.upper_bound.to_string(), best.is_optimal().to_string()]
        });
        let known = [
            as_text(&listing.file_name()),
            as_text(&puzzle.title),
            puzzle.board.side().to_string(),
            listing.classic.to_string(),
        ];
        table.write_record(known.into_iter().chain(found.unwrap_or_default()))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet runs `=1+1` as a formula and turns `007` or `1-2` into numbers, unless an
/// apostrophe comes first.
fn as_text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_figure = !text.is_empty() && !text.contains(char::is_alphabetic);
    if is_formula || is_figure { format!("'{text}") } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text_in_csv() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        std::fs::write(&path, r#"(version: 1, title: "=SUM(1,\"2\")\nx", rows: ["11", "22"])"#)
            .unwrap();
        let csv = to_csv(Survey::of(vec![path], &Cancel::default()).listings.iter()).unwrap();
        let row = csv::Reader::from_reader(&csv[..]).records().next().unwrap().unwrap();
        assert_eq!(row, vec!["a.ron", "'=SUM(1,\"2\")\nx", "2", "8", "", "", ""]);
    }
}
