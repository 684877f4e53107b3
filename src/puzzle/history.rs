//! A draft with its undo history.

use std::collections::VecDeque;

use super::Puzzle;
use super::draft::Draft;
use super::tools::Transform;

/// Older steps are forgotten.
const MOST_STEPS: usize = 10_000;

/// A run of edits that undoes as one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Resize,
    /// Typing in the text field with this name.
    Typing(&'static str),
    Goals,
}

pub struct History {
    draft: Draft,
    /// Each step is the draft before it and the draft after it. Both keep their selection, so undo
    /// and redo show the puzzle that changed.
    undo: VecDeque<(Draft, Draft)>,
    redo: Vec<(Draft, Draft)>,
    /// While set, the last step belongs to this gesture.
    gesture: Option<Gesture>,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        Self { draft, undo: VecDeque::new(), redo: Vec::new(), gesture: None }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Selects a puzzle, which is not an undo step.
    pub fn select(&mut self, index: usize) {
        self.end_gesture();
        self.draft.select(index);
    }

    /// Applies `change` as one undo step. If it changes nothing, there is no step.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        self.end_gesture();
        self.apply(change);
    }

    /// Changes the whole board of the selected puzzle, in one step.
    pub fn transform(&mut self, transform: Transform) {
        self.change(|draft| draft.redraw(|puzzle| transform.apply_to(puzzle)));
    }

    /// Resizes the selected puzzle's board from its top left corner, as part of a resize gesture.
    pub fn resize(&mut self, side: usize) {
        self.continue_gesture(Gesture::Resize, |draft| draft.resize(side));
    }

    /// Applies `change` to the draft as it was when `gesture` began, in place of the gesture's
    /// earlier changes.
    pub fn continue_gesture(&mut self, gesture: Gesture, change: impl FnOnce(&mut Draft)) {
        if self.gesture == Some(gesture)
            && let Some((before, _)) = self.undo.pop_back()
        {
            self.draft = before;
        }
        self.gesture = self.apply(change).then_some(gesture);
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Applies `change`, and returns whether that added an undo step.
    fn apply(&mut self, change: impl FnOnce(&mut Draft)) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft.puzzles().len() == before.puzzles().len() {
            self.restore_lines(before.puzzle());
        }
        let differs = self.draft != before;
        if differs {
            if self.undo.len() == MOST_STEPS {
                self.undo.pop_front();
            }
            self.undo.push_back((before, self.draft.clone()));
            self.redo.clear();
        }
        differs
    }

    /// An edit that leads back to an earlier board and aim, like a second flip, brings back the
    /// lines and the goals that held for them.
    fn restore_lines(&mut self, before: &Puzzle) {
        let (selected, edited) = (self.draft.selected(), self.draft.puzzle());
        if before.plays_like(edited) || **edited != edited.without_lines() {
            return;
        }
        let drafts = self.undo.iter().rev().map(|(draft, _)| draft);
        let mut earlier = drafts.filter(|draft| draft.selected() == selected).map(Draft::puzzle);
        let Some(earlier) = earlier.find(|puzzle| puzzle.plays_like(edited)) else { return };
        let scores = |puzzle: &Puzzle| puzzle.goals.map(|goals| goals.scores());
        // Choosing an objective removed the goals as a side effect, so going back restores them.
        let goals_hold = scores(earlier) == scores(edited) || before.aim.objective.is_some();
        let restored = Puzzle {
            goals: if goals_hold { earlier.goals } else { edited.goals },
            best: earlier.best.clone(),
            game: earlier.game.clone(),
            ..Puzzle::clone(edited)
        };
        self.draft.replace(selected, restored);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(step) = self.undo.pop_back() {
            self.draft = step.0.clone();
            self.redo.push(step);
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(step) = self.redo.pop() {
            self.draft = step.1.clone();
            self.undo.push_back(step);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::puzzle::tools::{self, Area};
    use crate::puzzle::{Aim, Goals, Objective, Recipe, Symmetry};
    use crate::rules::{Board, Cell, Color, Pos};

    fn solved_sample() -> Draft {
        let mut puzzle = Puzzle::new("1113/3233/12#3/##11".parse().unwrap());
        puzzle.best = [(1, 1), (0, 3), (2, 1), (2, 2)].map(|(row, col)| Pos::new(row, col)).into();
        puzzle.goals = Goals::new([34, 40, 49]);
        Draft::single(puzzle)
    }

    #[test]
    fn a_new_board_or_aim_drops_the_lines_and_undo_brings_them_back() {
        let edits: [fn(&mut Puzzle); 2] = [
            |puzzle| puzzle.board[Pos::new(0, 0)] = Cell::Black,
            |puzzle| puzzle.aim = Aim::new(None, 2),
        ];
        for edit in edits {
            let mut history = History::new(solved_sample());
            history.change(|draft| draft.edit(edit));
            assert_eq!(history.draft().puzzle().best, []);
            assert!(history.draft().puzzle().goals.unwrap().is_stale());
            history.undo();
            assert_eq!(history.draft(), &solved_sample());
        }
    }

    #[test]
    fn shrinking_and_growing_in_one_drag_loses_nothing() {
        let mut history = History::new(solved_sample());
        for side in [3, 1, 4] {
            history.resize(side);
        }
        assert_eq!(history.draft(), &solved_sample());
        assert!(!history.can_undo());
    }

    #[test]
    fn cells_that_were_cut_off_come_back_around_later_edits() {
        let mut history = History::new(solved_sample());
        for side in [3, 2] {
            history.resize(side);
            history.end_gesture();
        }
        history.change(|draft| draft.edit(|puzzle| puzzle.board[Pos::new(0, 0)] = Cell::Rainbow));
        for side in [3, 5] {
            history.resize(side);
            history.end_gesture();
        }
        assert_eq!(history.draft().puzzle().board.to_string(), "*113./3233./12#3./##11./.....");
        history.resize(2);
        history.transform(Transform::Clear);
        history.resize(3);
        assert_eq!(history.draft().puzzle().board, Board::empty(3));
    }

    #[test]
    fn cells_that_were_cut_off_stay_with_their_own_board() {
        let mut history = History::new(solved_sample());
        history.resize(2);
        history.change(|draft| draft.redraw(|puzzle| puzzle.board = "55/55".parse().unwrap()));
        history.resize(3);
        assert_eq!(history.draft().puzzle().board.to_string(), "55./55./...");
        history.undo();
        history.undo();
        history.resize(3);
        assert_eq!(history.draft().puzzle().board.to_string(), "111/323/12#");
    }

    #[test]
    fn edits_that_lead_back_to_the_same_puzzle_bring_back_its_lines_and_goals() {
        let round_trips: [&[Transform]; 3] = [
            &[Transform::FlipLeftRight; 2],
            &[Transform::FlipTopBottom; 2],
            &[Transform::Rotate; 4],
        ];
        for transforms in round_trips {
            let mut history = History::new(solved_sample());
            for &transform in transforms {
                history.transform(transform);
            }
            assert_eq!(history.draft(), &solved_sample(), "{transforms:?}");
        }
        let mut history = History::new(solved_sample());
        for objective in [Some(Objective::Clear), None] {
            history.change(|draft| {
                draft.edit(|puzzle| (puzzle.aim.objective, puzzle.goals) = (objective, None));
            });
        }
        assert_eq!(history.draft(), &solved_sample());
    }

    #[test]
    fn locks_and_the_intended_line_follow_the_board() {
        let mut puzzle = Puzzle::new("1.7/1../223".parse().unwrap());
        puzzle.locked.insert(Pos::new(0, 2));
        puzzle.intended = vec![Pos::new(2, 1)];
        let start = Draft::single(puzzle);
        let mut history = History::new(start.clone());
        use Transform::{FlipLeftRight, FlipTopBottom, Rotate, Settle};
        for transform in [Rotate, FlipLeftRight, FlipTopBottom, Settle] {
            history.transform(transform);
            let Puzzle { board, locked, intended, .. } = &**history.draft().puzzle();
            let symbols = locked.iter().chain(intended).map(|&pos| board[pos].symbol());
            assert_eq!(String::from_iter(symbols), "72", "{transform:?}");
            history.undo();
            assert_eq!(history.draft(), &start);
        }
        history.resize(2);
        history.end_gesture();
        assert_eq!(**history.draft().puzzle(), Puzzle::new("1./1.".parse().unwrap()));
        history.resize(3);
        assert_eq!(history.draft(), &start);
    }

    #[test]
    fn undo_and_redo_turn_to_the_puzzle_that_changes() {
        let mut history = History::new(solved_sample());
        history.change(|draft| draft.insert(1, [draft.puzzle().clone()]));
        history.change(|draft| draft.edit(|puzzle| puzzle.title = "Second".into()));
        for step in [History::undo, History::redo] {
            history.select(0);
            step(&mut history);
            assert_eq!(history.draft().selected(), 1);
        }
    }

    fn edit_board(kind: u8, numbers: [u8; 4], Puzzle { board, title, .. }: &mut Puzzle) {
        let [a, b, c, d] = numbers.map(|number| usize::from(number) % board.side());
        let (from, to, color) = (Pos::new(a, b), Pos::new(c, d), Color::ALL[a % 7]);
        let area = Area::spanning(from, to);
        match kind {
            0 => tools::paint(board, tools::line(from, to), Cell::Color(color), Symmetry::FourWays),
            1 => tools::paint(board, tools::fill(board, from), Cell::Rainbow, Symmetry::None),
            2 => tools::paint(board, area.cells(), Cell::Black, Symmetry::LeftRight),
            3 => area.copy(board).paste(board, to),
            4 => *board = board.resized(usize::from(numbers[0])),
            5 => *board = Transform::Rotate.apply(board),
            6 => *board = Transform::FlipLeftRight.apply(board),
            7 => *board = Transform::Swap(color, Color::ALL[b % 7]).apply(board),
            8 => *board = Transform::Settle.apply(board),
            9 => *board = Transform::Clear.apply(board),
            _ => title.push('x'),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 128, ..Default::default() })]

        #[test]
        fn every_edit_undoes_and_redoes_exactly(
            side in 1usize..=12,
            edits in prop::collection::vec((0u8..14, any::<[u8; 4]>()), 1..30),
        ) {
            let mut history = History::new(Draft::single(Puzzle::new(Recipe::new(side).board(1))));
            let mut drafts = vec![history.draft().clone()];
            for (kind, numbers) in edits {
                let index = usize::from(numbers[0] % 4);
                history.change(|draft| match kind {
                    11 => draft.insert(index, [draft.puzzle().clone()]),
                    12 => draft.remove(),
                    13 => draft.move_to(index),
                    _ => draft.edit(|puzzle| edit_board(kind, numbers, puzzle)),
                });
                drafts.push(history.draft().clone());
            }
            drafts.dedup();
            for expected in drafts.iter().rev().skip(1) {
                history.undo();
                prop_assert_eq!(history.draft(), expected);
            }
            prop_assert!(!history.can_undo());
            for expected in &drafts[1..] {
                history.redo();
                prop_assert_eq!(history.draft(), expected);
            }
        }
    }
}
