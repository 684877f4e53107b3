//! What the shark says. It never tells whether a win is still within reach, which would be a hint.

use super::Play;
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Attempt, Mover};
use crate::puzzle::first_result::FirstWin;
use crate::reasons::{Reason, wording};
use crate::rules::Cell;
use crate::store::packs::LESSONS;
use crate::store::places::{Origin, PuzzleSource};

/// After this many lost lines, the shark offers a way of thinking in place of its opening line.
const LOSSES_BEFORE_ADVICE: usize = 3;

impl Play {
    /// The shark speaks only in a puzzle that has an introduction, so that the layout stays put.
    pub fn speech(&self, attempt: &Attempt) -> String {
        let introduction = self.active.introduction();
        let is_studying = self.watch.is_some() || self.analyst.is_on;
        if introduction.is_empty() || is_studying || attempt.mover() != Mover::Player {
            return introduction;
        }
        let reaction = match (self.replayed.loss(), self.replayed.outcome()) {
            (Some((_, reason)), _) => Some(lesson_of(reason)),
            (None, Outcome::Won) => Some(self.praise(attempt)),
            (None, Outcome::Ended) => self
                .earnings(attempt)
                .stars
                .map(|stars| tr!(if stars == 3 { "shark-all-stars" } else { "shark-more-points" })),
            // An author's notes may be needed all through the game.
            (None, Outcome::Open) if !matches!(self.active.origin(), Some(Origin::Bundled(_))) => {
                None
            }
            (None, Outcome::Open) => self.remark(),
        };
        reaction.unwrap_or(introduction)
    }

    fn praise(&self, attempt: &Attempt) -> String {
        match attempt.first.win() {
            _ if self.record_before.is_some() => tr!("shark-again"),
            Some(FirstWin::FirstTry) => tr!("shark-first-try"),
            Some(FirstWin::Helped) => tr!("shark-helped"),
            Some(FirstWin::Tries(_) | FirstWin::Unknown) | None => tr!("shark-found"),
        }
    }

    /// Something to notice in an open game, if there is anything.
    fn remark(&self) -> Option<String> {
        let game = self.replayed.game();
        let Some(last) = game.played().checked_sub(1) else {
            let losses = self.replayed.lines().iter().filter(|line| line.loss.is_some()).count();
            return (losses >= LOSSES_BEFORE_ADVICE && self.record_before.is_none())
                .then(|| tr!("shark-rule-out"));
        };
        let (taken, groups_before) =
            (game.rounds()[last].group().color(), game.board_after(last).groups());
        let grown = self.replayed.groups().iter().find(|group| {
            groups_before
                .iter()
                .all(|old| old.color() != group.color() || old.size() < group.size())
        });
        if game.board().count(Cell::Color(taken)) == 0 {
            Some(tr!("shark-color-gone", color = wording::color(taken)))
        } else {
            grown.map(|group| {
                tr!("shark-joined", color = wording::color(group.color()), size = group.size())
            })
        }
    }

    /// The first lesson shows only its board, its aim and the shark, until the player needs more.
    pub fn is_bare(&self) -> bool {
        let is_first = matches!(&self.active.source, PuzzleSource::Member(Origin::Bundled(name), 0) if name == LESSONS);
        let is_studying = self.shows_more || self.watch.is_some();
        let needs_help = self.hints.shown().is_some()
            || self.replayed.lines().iter().any(|line| line.loss.is_some());
        is_first && self.record_before.is_none() && !is_studying && !needs_help
    }
}

/// The habit that would have avoided this loss.
fn lesson_of(reason: Reason) -> String {
    match reason {
        Reason::LoneBlock { .. } => tr!("shark-lone"),
        Reason::TooManyColors { .. } => tr!("shark-colors"),
        Reason::TooFewBlocks { .. } => tr!("shark-too-few"),
        Reason::NotJoined { .. } | Reason::NoGroup | Reason::NoMovesLeft => tr!("shark-not-joined"),
    }
}
