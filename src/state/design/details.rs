//! The words of a puzzle or a pack: title, author and notes.

use crate::puzzle::Puzzle;
use crate::puzzle::draft::{Cover, Draft};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Title,
    Author,
    Notes,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub part: Part,
    pub is_of_pack: bool,
}

impl Part {
    fn among<T>(self, title: T, author: T, notes: T) -> T {
        match self {
            Self::Title => title,
            Self::Author => author,
            Self::Notes => notes,
        }
    }
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "heading-title",
            Self::Author => "heading-author",
            Self::Notes => "heading-notes",
        }
    }
}

impl Field {
    pub fn text(self, draft: &Draft) -> &str {
        let puzzle = draft.puzzle();
        let [title, author, notes] = match &draft.cover {
            Some(cover) if self.is_of_pack => [&cover.title, &cover.author, &cover.notes],
            _ => [&puzzle.title, &puzzle.author, &puzzle.notes],
        };
        self.part.among(title, author, notes)
    }

    pub fn set(self, draft: &mut Draft, text: String) {
        match &mut draft.cover {
            Some(Cover { title, author, notes }) if self.is_of_pack => {
                *self.part.among(title, author, notes) = text
            }
            _ => draft.edit(|Puzzle { title, author, notes, .. }| {
                *self.part.among(title, author, notes) = text
            }),
        }
    }
}
