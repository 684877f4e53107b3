//! The puzzle that is open for editing, with its undo history.

use std::collections::VecDeque;

use super::{Puzzle, SavedGame};

/// Older steps are forgotten. Each is a whole puzzle, of a few kilobytes.
const HISTORY: usize = 10_000;

/// A run of edits that undoes as one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Resize,
    Title,
    Author,
    Notes,
    Goals,
}

pub struct Document {
    puzzle: Puzzle,
    /// The puzzle as last opened or saved. `None` if it is nowhere but here.
    saved: Option<Puzzle>,
    undo: VecDeque<Puzzle>,
    redo: Vec<Puzzle>,
    /// While set, the last undo step is the puzzle from before this gesture.
    gesture: Option<Gesture>,
}

/// Whether two puzzles differ in nothing but their games, which are not edits.
fn same_design(a: &Puzzle, b: &Puzzle) -> bool {
    let Puzzle { board, title, author, notes, goals, best, game: _, aim: _ } = a;
    (board, title, author, notes, goals, best)
        == (&b.board, &b.title, &b.author, &b.notes, &b.goals, &b.best)
}

impl Document {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { saved: Some(puzzle.clone()), ..Self::unsaved(puzzle) }
    }

    /// A document that counts as modified until it is saved.
    pub fn unsaved(puzzle: Puzzle) -> Self {
        Self { puzzle, saved: None, undo: VecDeque::new(), redo: Vec::new(), gesture: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn is_modified(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !same_design(saved, &self.puzzle))
    }

    /// Notes that `written` is on disk. The document may have changed since.
    pub fn mark_saved(&mut self, written: Puzzle) {
        self.saved = Some(written);
    }

    pub fn set_game(&mut self, game: SavedGame) {
        self.gesture = None;
        self.puzzle.game = game;
    }

    /// One step. A new board drops the lines and marks the goals as stale.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        self.end_gesture();
        self.apply(change);
    }

    /// Replaces the whole puzzle as one step, keeping the lines and goals of `puzzle`.
    pub fn replace(&mut self, puzzle: Puzzle) {
        self.end_gesture();
        self.push(puzzle);
    }

    /// Applies `change` to the puzzle as it was when `gesture` began, in place of the gesture's
    /// earlier changes. So a drag that shrinks a board and grows it again loses nothing.
    pub fn continue_gesture(&mut self, gesture: Gesture, change: impl FnOnce(&mut Puzzle)) {
        if self.gesture == Some(gesture)
            && let Some(before) = self.undo.pop_back()
        {
            self.puzzle = before;
        }
        self.gesture = self.apply(change).then_some(gesture);
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    fn apply(&mut self, change: impl FnOnce(&mut Puzzle)) -> bool {
        let mut edited = self.puzzle.clone();
        change(&mut edited);
        if edited.board != self.puzzle.board {
            edited = edited.for_sharing();
            edited.goals = edited.goals.map(|goals| goals.with_stale(true));
        }
        self.push(edited)
    }

    /// Whether `edited` differs, and so made a step.
    fn push(&mut self, edited: Puzzle) -> bool {
        let differs = !same_design(&edited, &self.puzzle);
        if differs {
            if self.undo.len() == HISTORY {
                self.undo.pop_front();
            }
            self.undo.push_back(std::mem::replace(&mut self.puzzle, edited));
            self.redo.clear();
        }
        differs
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop_back() {
            let left = self.go_to(earlier);
            self.redo.push(left);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let left = self.go_to(later);
            self.undo.push_back(left);
        }
    }

    /// Undoing a change of title must not undo the game played since.
    fn go_to(&mut self, mut puzzle: Puzzle) -> Puzzle {
        self.end_gesture();
        if puzzle.board == self.puzzle.board {
            puzzle.game = self.puzzle.game.clone();
        }
        std::mem::replace(&mut self.puzzle, puzzle)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::puzzle::tools::{self, Area, Transform};
    use crate::puzzle::{Goals, Recipe, Symmetry};
    use crate::rules::{Cell, Color, Pos};

    fn solved_sample() -> Puzzle {
        let mut puzzle = Puzzle::new("1113/3233/12#3/##11".parse().unwrap());
        puzzle.best = [(1, 1), (0, 3), (2, 1), (2, 2)].map(|(row, col)| Pos::new(row, col)).into();
        puzzle.goals = Goals::new([34, 40, 49]);
        puzzle
    }

    #[test]
    fn a_new_board_drops_the_lines_and_undo_brings_them_back() {
        let mut document = Document::new(solved_sample());
        document.edit(|puzzle| puzzle.board[Pos::new(0, 0)] = Cell::Black);
        assert!(document.puzzle().best.is_empty() && document.is_modified());
        assert!(document.puzzle().goals.unwrap().is_stale());
        document.undo();
        assert_eq!(document.puzzle(), &solved_sample());
        assert!(!document.is_modified());
    }

    #[test]
    fn shrinking_and_growing_in_one_drag_loses_nothing() {
        let mut document = Document::new(solved_sample());
        for side in [3, 1, 4] {
            document.continue_gesture(Gesture::Resize, |puzzle| {
                puzzle.board = Transform::Resize(side).apply(&puzzle.board);
            });
        }
        assert_eq!(document.puzzle(), &solved_sample());
        assert!(!document.can_undo());
    }

    #[test]
    fn a_game_is_no_edit_and_outlives_the_undo_of_a_title() {
        let mut document = Document::new(solved_sample());
        document.edit(|puzzle| puzzle.title = "Reef".into());
        let game = SavedGame { moves: vec![Pos::new(0, 0)], played: 1 };
        document.set_game(game.clone());
        document.undo();
        assert_eq!(document.puzzle().game, game);
        assert!(!document.is_modified());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 128, ..Default::default() })]

        #[test]
        fn every_edit_undoes_and_redoes_exactly(
            side in 1usize..=12,
            edits in prop::collection::vec((0u8..11, any::<[u8; 4]>()), 1..30),
        ) {
            let mut document = Document::new(Puzzle::new(Recipe::new(side).board(1)));
            let mut history = vec![document.puzzle().clone()];
            for (kind, numbers) in edits {
                let side = document.puzzle().board.side();
                let [a, b, c, d] = numbers.map(|number| usize::from(number) % side);
                let (from, to, color) = (Pos::new(a, b), Pos::new(c, d), Color::ALL[a % 7]);
                document.edit(|Puzzle { board, title, .. }| match kind {
                    0 => tools::paint(board, tools::line(from, to), Cell::Color(color), Symmetry::FourWays),
                    1 => tools::paint(board, tools::fill(board, from), Cell::Rainbow, Symmetry::None),
                    2 => tools::paint(board, Area::spanning(from, to).cells(), Cell::Black, Symmetry::LeftRight),
                    3 => Area::spanning(from, to).copy(board).paste(board, to),
                    4 => *board = Transform::Resize(usize::from(numbers[0])).apply(board),
                    5 => *board = Transform::Rotate.apply(board),
                    6 => *board = Transform::FlipLeftRight.apply(board),
                    7 => *board = Transform::Swap(color, Color::ALL[b % 7]).apply(board),
                    8 => *board = Transform::Settle.apply(board),
                    9 => *board = Transform::Clear.apply(board),
                    _ => title.push('x'),
                });
                history.push(document.puzzle().clone());
            }
            history.dedup();
            for expected in history.iter().rev().skip(1) {
                document.undo();
                prop_assert_eq!(document.puzzle(), expected);
            }
            prop_assert!(!document.can_undo() && !document.is_modified());
            for expected in &history[1..] {
                document.redo();
                prop_assert_eq!(document.puzzle(), expected);
            }
        }
    }
}
