//! The puzzle that Play shows, and where it belongs.

use std::sync::Arc;

use crate::format;
use crate::generate::Daily;
use crate::language::{bundled_text, one_line, tr};
use crate::puzzle::Puzzle;
use crate::reasons::wording;
use crate::state::document::Document;
use crate::state::messages;
use crate::store::packs::slug;
use crate::store::places::{Origin, Playing, PuzzleSource, RandomChoice};

#[derive(Clone)]
pub struct ActivePuzzle {
    pub puzzle: Arc<Puzzle>,
    pub source: PuzzleSource,
}

/// A puzzle's title on one line, in the window's language if it is bundled. It may be empty.
pub fn title(puzzle: &Puzzle, origin: Option<&Origin>) -> String {
    match origin {
        Some(Origin::Bundled(_)) => {
            bundled_text(&format!("title-{}", slug(&puzzle.title)), &puzzle.title)
        }
        _ => one_line(&puzzle.title),
    }
}

impl ActivePuzzle {
    pub fn of_document(document: &Document) -> Self {
        Self { puzzle: document.puzzle().clone(), source: PuzzleSource::Document }
    }

    /// Returns the puzzle that the settings name, or `None` for the document, whose file has to be
    /// read first.
    pub fn restore(playing: &Playing) -> Option<Self> {
        let Playing::Puzzle { code, source } = playing else { return None };
        Some(Self { puzzle: format::read_one(code)?.into(), source: source.clone() })
    }

    pub fn stored(&self) -> Playing {
        match &self.source {
            PuzzleSource::Document => Playing::Document,
            source => {
                Playing::Puzzle { code: format::to_code(&self.puzzle), source: source.clone() }
            }
        }
    }

    /// Whether it is one of the person's own boards, as opposed to a puzzle that was set for them.
    pub fn is_own(&self) -> bool {
        self.source == PuzzleSource::Document
            || self
                .origin()
                .is_some_and(|origin| !matches!(origin, Origin::Bundled(_) | Origin::Missed))
    }

    pub fn origin(&self) -> Option<&Origin> {
        if let PuzzleSource::Member(origin, _) = &self.source { Some(origin) } else { None }
    }

    /// Returns `None` for a puzzle without a title. The caller then names it by its file or its
    /// number.
    pub fn name(&self) -> Option<String> {
        match self.source {
            PuzzleSource::Daily(day, Daily::Single) => Some(messages::day(day)),
            PuzzleSource::Daily(day, which) => {
                Some(format!("{} · {}", messages::short_date(day), messages::daily(which)))
            }
            PuzzleSource::Endless(_) => Some(tr!("endless")),
            PuzzleSource::Random(RandomChoice { idea: Some(idea), .. }) => {
                Some(tr!("practice-idea", idea = wording::idea(idea).0))
            }
            PuzzleSource::Random(_) => Some(tr!("random-puzzle")),
            PuzzleSource::Document | PuzzleSource::Member(..) | PuzzleSource::Received => {
                Some(title(&self.puzzle, self.origin())).filter(|title| !title.is_empty())
            }
        }
    }

    /// Returns the puzzle's notes, followed by its author.
    pub fn introduction(&self) -> String {
        let Puzzle { title, notes, author, .. } = &*self.puzzle;
        if let Some(Origin::Bundled(_)) = self.origin() {
            return bundled_text(&format!("notes-{}", slug(title)), notes);
        }
        let author = Some(one_line(author)).filter(|author| !author.is_empty());
        let credit = author.map(|author| tr!("by-author", author = author)).unwrap_or_default();
        format!("{}\n{credit}", notes.trim()).trim().into()
    }
}
