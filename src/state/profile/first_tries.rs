//! What follows when a first try ends: the rating, the results by idea, and a puzzle to try again.

use super::Profile;
use crate::format::to_code;
use crate::puzzle::attempt::Attempt;
use crate::puzzle::first_result::FirstWin;
use crate::puzzle::{Aim, Objective, Puzzle};
use crate::reasons::Reasoner;
use crate::rules::{Cell, Color};
use crate::solver::Cancel;
use crate::state::navigation::active::ActivePuzzle;
use crate::store::places::{Origin, PuzzleSource};
use crate::store::progress::{FirstTry, Progress, PuzzleKey};
use crate::study::Rating;

/// A fair puzzle needs far fewer positions than this, and it is few enough for one frame.
const WORK: u64 = 20_000;

impl Profile {
    /// Changes the attempt on a puzzle, and draws the consequences if that ends its first try.
    pub fn change_attempt(&mut self, active: &ActivePuzzle, change: impl FnOnce(&mut Attempt)) {
        let attempt = self.attempt_mut(PuzzleKey::of(&active.puzzle));
        let was_first_try = attempt.first.is_first_try_open();
        change(attempt);
        if was_first_try && !attempt.first.is_first_try_open() {
            self.note_first_try(active);
        }
    }

    /// Only the puzzles that the game sets count, since any other may be of any difficulty.
    fn note_first_try(&mut self, active: &ActivePuzzle) {
        let ActivePuzzle { puzzle, source } = active;
        let counts = matches!(
            source,
            PuzzleSource::Member(Origin::Bundled(_), _)
                | PuzzleSource::Daily(..)
                | PuzzleSource::Endless(_)
        );
        if !counts {
            return;
        }
        let Some(reasoner) = Reasoner::new(&puzzle.board, puzzle.aim, &Cancel::default()) else {
            return;
        };
        let (mut reasoner, key) = (reasoner.with_work(WORK), PuzzleKey::of(puzzle));
        let has_won = self.attempt(key).first.win() == Some(FirstWin::FirstTry);
        if let PuzzleSource::Endless(run) = source {
            let points = Rating::of_effort(reasoner.effort().as_ref()).points;
            let endless = self.progress.endless.next_result(key, run.seed, points, has_won);
            self.change(Progress { endless, ..Progress::default() });
        }
        let latest = self.progress.first_tries.values().map(|tried| tried.order).max();
        let mut tried = FirstTry {
            order: latest.map_or(0, |order| order.saturating_add(1)),
            day: self.today,
            idea: reasoner.ideas().first().map(|idea| idea.name().into()).unwrap_or_default(),
            again: None,
        };
        if !has_won {
            let again =
                Puzzle { title: active.name().unwrap_or_default(), ..in_other_colors(puzzle) };
            tried.again = Some((PuzzleKey::of(&again), to_code(&again)));
        }
        self.change(Progress { first_tries: [(key, tried)].into(), ..Progress::default() });
    }
}

/// The same puzzle under another key, so that it starts with no lines and the first one keeps its own.
fn in_other_colors(puzzle: &Puzzle) -> Puzzle {
    let other = |color: Color| Color::ALL[(color.index() + 1) % Color::ALL.len()];
    let board = puzzle.board.mapped(|pos| match puzzle.board[pos] {
        Cell::Color(color) => Cell::Color(other(color)),
        cell => cell,
    });
    let mut aim: Aim = puzzle.aim;
    if let Some(Objective::ClearColor(color)) = &mut aim.objective {
        *color = other(*color);
    }
    Puzzle { aim, ..Puzzle::new(board) }
}
