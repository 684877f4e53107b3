//! What the table says of a puzzle, on the screen and as CSV.

use crate::format::csv::Cell;
use crate::language::tr;
use crate::puzzle::{Knowledge, Solution};
use crate::state::library::collection::Item;
use crate::state::messages;
use crate::study::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Column {
    /// In the collection's own order.
    #[default]
    File,
    Title,
    Size,
    Classic,
    Best,
    Ratio,
    Difficulty,
    Solutions,
    Length,
}

/// Each column, with the key of its heading and its share of the table's width.
const COLUMNS: [(Column, &str, f32); 9] = [
    (Column::File, "column-file", 0.15),
    (Column::Title, "heading-title", 0.15),
    (Column::Size, "size", 0.07),
    (Column::Classic, "command-classic", 0.10),
    (Column::Best, "command-best", 0.10),
    (Column::Ratio, "column-ratio", 0.10),
    (Column::Difficulty, "heading-difficulty", 0.13),
    (Column::Solutions, "column-solutions", 0.11),
    (Column::Length, "column-length", 0.09),
];

/// The columns that say something about these puzzles. Their shares add up to 1.
pub fn columns(items: &[Item]) -> Vec<(Column, &'static str, f32)> {
    let has_scores = items.iter().any(|item| item.puzzle.aim.objective.is_none());
    let shown = COLUMNS.into_iter().filter(|(column, ..)| has_scores || !column.is_about_scores());
    let total: f32 = shown.clone().map(|(.., share)| share).sum();
    shown.map(|(column, name, share)| (column, name, share / total)).collect()
}

pub fn band(points: u8) -> Difficulty {
    Difficulty::of_points(points.into())
}

impl Column {
    pub fn is_text(self) -> bool {
        matches!(self, Self::File | Self::Title)
    }

    fn is_about_scores(self) -> bool {
        matches!(self, Self::Classic | Self::Best | Self::Ratio)
    }

    pub fn number(self, item: &Item, known: &Knowledge) -> Option<f64> {
        let solved = Some(&known.best).filter(|best| !known.is_empty() && !best.is_miss());
        match self {
            _ if self.is_about_scores() && item.puzzle.aim.objective.is_some() => None,
            Self::File | Self::Title => None,
            Self::Size => Some(item.puzzle.board.side() as f64),
            Self::Classic => Some(item.classic.into()),
            Self::Best => Some(solved?.score.into()),
            Self::Ratio => Some(f64::from(solved?.score) / f64::from(item.classic))
                .filter(|ratio| ratio.is_finite()),
            Self::Difficulty => known.difficulty().map(f64::from),
            Self::Solutions => known.is_counted().then(|| known.solutions() as f64),
            Self::Length => Some(solved?.moves.len() as f64),
        }
    }

    /// `title` is the item's, in the window's language.
    pub fn text(self, index: usize, title: &str, item: &Item, known: &Knowledge) -> String {
        match (self, self.number(item, known)) {
            (Self::File, _) if item.place.is_none() => (index + 1).to_string(),
            (Self::File, _) => item.file_name(),
            (Self::Title, _) => title.into(),
            (_, None) => "–".into(),
            (Self::Best, _) => messages::count(known.best.score.into(), known.best.is_optimal()),
            (Self::Ratio, Some(ratio)) => format!("{ratio:.2}×"),
            (Self::Difficulty, Some(points)) => {
                tr!("rating", band = messages::difficulty(band(points as u8)), points = points)
            }
            (Self::Solutions, _) => messages::count(known.solutions(), known.is_complete()),
            (_, Some(number)) => number.to_string(),
        }
    }
}

/// Users' scripts read these columns by position, so add new ones only at the end.
pub fn csv_header() -> Vec<Cell> {
    let names = [
        "file",
        "title",
        "side",
        "classic",
        "best",
        "upper_bound",
        "proved",
        "best_over_classic",
        "difficulty",
        "solutions",
        "complete",
        "moves",
    ];
    names.map(Cell::text).into()
}

pub fn csv_row(item: &Item, known: &Knowledge) -> Vec<Cell> {
    let number = |value: Option<f64>| {
        value.map_or(Cell::Empty, |value| Cell::number((value * 1000.0).round() / 1000.0))
    };
    let column = |column: Column| number(column.number(item, known));
    let flag = |is_known: bool, flag| if is_known { Cell::Flag(flag) } else { Cell::Empty };
    let bound = Some(known.best.upper_bound)
        .filter(|&bound| bound != Solution::NO_BOUND && item.puzzle.aim.objective.is_none());
    vec![
        Cell::Text(item.file_name()),
        Cell::Text(item.puzzle.title.clone()),
        column(Column::Size),
        column(Column::Classic),
        column(Column::Best),
        number(bound.map(f64::from)),
        flag(!known.is_empty(), known.best.is_optimal()),
        column(Column::Ratio),
        column(Column::Difficulty),
        column(Column::Solutions),
        flag(known.is_counted(), known.is_complete()),
        column(Column::Length),
    ]
}
