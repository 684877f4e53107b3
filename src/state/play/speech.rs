//! What the shark says, and what a lesson shows beside the usual.

use super::Play;
use crate::language::tr;
use crate::store::packs::{LESSONS, SCORE_CHAPTER, slug};
use crate::store::places::{Origin, PuzzleSource};

/// After this many lost lines, the shark adds a way of thinking to the clue, once.
const LOSSES_BEFORE_ADVICE: usize = 3;
/// The lesson that shows the still board and the turning one side by side.
const TWIN_LESSON: &str = "the-gravity-clock";

impl Play {
    /// The shark speaks only in a puzzle that has an introduction, so that the layout stays put.
    pub fn speech(&self) -> String {
        let introduction = self.active.introduction();
        let losses = self.replayed.lines().iter().filter(|line| line.loss.is_some()).count();
        let is_stuck = losses == LOSSES_BEFORE_ADVICE && self.record_before.is_none();
        if is_stuck && self.replayed.game().played() == 0 && !introduction.is_empty() {
            return format!("{introduction}\n{}", tr!("shark-rule-out"));
        }
        introduction
    }

    fn is_in(&self, pack: &str) -> bool {
        matches!(self.active.origin(), Some(Origin::Bundled(name)) if name == pack)
    }

    /// The first lesson shows only its board, its aim and the shark, until the player needs more.
    pub fn is_bare(&self) -> bool {
        let is_first =
            self.is_in(LESSONS) && matches!(self.active.source, PuzzleSource::Member(_, 0));
        let is_studying = self.shows_more || self.watch.is_some() || self.hints.shown().is_some();
        is_first && self.record_before.is_none() && !is_studying && !self.shows_result()
    }

    pub fn shows_twin(&self) -> bool {
        self.is_in(LESSONS) && slug(&self.active.puzzle.title) == TWIN_LESSON
    }

    /// Elsewhere the plan would give the puzzle away, but in this chapter it is the lesson.
    pub fn ends_with_plan(&self) -> bool {
        self.is_in(SCORE_CHAPTER)
    }
}
