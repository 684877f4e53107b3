//! Make: a gallery of puzzles around what is locked or drawn. It stays while the designer tries them.

use std::time::Duration;

use crate::generate::{AimRule, FillRules, Loosen, Made, make};
use crate::puzzle::Puzzle;
use crate::rules::{Board, Cell, Pos};
use crate::state::context::Context;
use crate::state::job::Job;

pub const GALLERY_SIZE: usize = 6;
/// The pause before a search, so that a run of strokes starts only one.
const SEARCH_DELAY: Duration = Duration::from_millis(80);

/// What stands under Ask for.
#[derive(Clone, PartialEq)]
pub struct Wishes {
    pub rules: FillRules,
    pub seed: u64,
    /// Whether to leave aside the blocks on the board. Locked cells stay in any case.
    pub from_nothing: bool,
}

impl Default for Wishes {
    fn default() -> Self {
        let rules = FillRules { aim: AimRule::ANY, ..FillRules::default() };
        Self { rules, seed: 1, from_nothing: false }
    }
}

#[derive(Default)]
pub struct Gallery {
    pub wishes: Wishes,
    /// What the cards were made from. It is `None` if a search has yet to start.
    origin: Option<(Puzzle, Wishes)>,
    cards: Vec<Made>,
    /// What to change, if the search ended with too few cards.
    loosen: Option<Loosen>,
    job: Job<Result<Made, Loosen>>,
}

impl Gallery {
    /// The puzzle as Make is to see it: without its words, and with the drawing locked.
    fn template(&self, puzzle: &Puzzle) -> Puzzle {
        let mut template = Puzzle::new(puzzle.board.clone());
        template.locked.clone_from(&puzzle.locked);
        template.intended.clone_from(&puzzle.intended);
        if self.wishes.rules.aim == AimRule::Own {
            template.aim = puzzle.aim;
        }
        if puzzle.locked.is_empty() && self.wishes.from_nothing {
            template.board = Board::empty(puzzle.board.side());
        } else if puzzle.locked.is_empty() {
            template.locked = drawing(&puzzle.board).collect();
        }
        template
    }

    /// Takes in the cards that were found, and starts again if they no longer fit the puzzle.
    pub fn follow(&mut self, puzzle: &Puzzle, context: &mut Context) {
        let template = self.template(puzzle);
        let fits = |(old, wishes): &(Puzzle, Wishes)| {
            let is_same_drawing = old.locked == template.locked
                && old.board.side() == template.board.side()
                && old.locked.iter().all(|&pos| old.board[pos] == template.board[pos]);
            let is_same_task = (old.aim, &old.intended) == (template.aim, &template.intended);
            *wishes == self.wishes && is_same_task && (is_same_drawing || self.is_taken(puzzle))
        };
        if !self.origin.as_ref().is_some_and(fits) {
            self.search(template, context);
        }
        for report in self.job.poll() {
            match report {
                Ok(card) => self.cards.push(card),
                Err(loosen) => self.loosen = Some(loosen),
            }
        }
    }

    /// Whether `puzzle` is one of the cards, untouched.
    fn is_taken(&self, puzzle: &Puzzle) -> bool {
        let mut cards = self.cards.iter().map(|card| &card.puzzle);
        cards.any(|card| card.plays_like(puzzle) && card.locked == puzzle.locked)
    }

    /// Asks for other cards. Where the puzzle is one of these, they are made from what it was made from.
    pub fn renew(&mut self, puzzle: &Puzzle, mut wishes: Wishes, context: &mut Context) {
        let keeps_origin = self.is_taken(puzzle) && wishes.from_nothing == self.is_from_nothing();
        wishes.from_nothing &= puzzle.board != Board::empty(puzzle.board.side());
        self.wishes = wishes;
        let mut template = self.template(puzzle);
        if let Some((old, _)) = self.origin.take().filter(|_| keeps_origin) {
            (template.board, template.locked) = (old.board, old.locked);
        }
        self.search(template, context);
    }

    fn search(&mut self, template: Puzzle, context: &mut Context) {
        (self.cards, self.loosen) = (Vec::new(), None);
        self.origin = Some((template.clone(), self.wishes.clone()));
        let Wishes { rules, seed, .. } = self.wishes.clone();
        self.job = Job::start(&mut context.effects, move |job| {
            std::thread::sleep(SEARCH_DELAY);
            let report = |card| job.send(Ok(card));
            if let Err(loosen) = make(&template, &rules, GALLERY_SIZE, seed, &job.cancel, report) {
                job.send(Err(loosen));
            }
        });
    }

    /// Stops a search that is under way. It starts again at the next call of [`Self::follow`].
    pub fn pause(&mut self) {
        if self.is_searching() && self.cards.is_empty() {
            (self.job, self.origin) = (Job::default(), None);
        }
    }

    /// Whether the cards keep no cell of the board.
    pub fn is_from_nothing(&self) -> bool {
        self.origin.as_ref().is_none_or(|(template, _)| template.locked.is_empty())
    }

    pub fn cards(&self) -> &[Made] {
        &self.cards
    }

    pub fn loosen(&self) -> Option<Loosen> {
        self.loosen
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_running()
    }
}

/// The cells of a picture. On a full board, the commonest block of the edge is its background.
fn drawing(board: &Board) -> impl Iterator<Item = Pos> {
    let last = board.side() - 1;
    let is_on_edge = |pos: Pos| pos.row.min(pos.col) == 0 || pos.row.max(pos.col) == last;
    let edge = Vec::from_iter(board.positions().filter(|&it| is_on_edge(it)).map(|it| board[it]));
    let count = |cell: &Cell| edge.iter().filter(|&other| other == cell).count();
    let commonest = edge.iter().copied().max_by_key(count);
    let background = if board.count(Cell::Empty) > 0 { Some(Cell::Empty) } else { commonest };
    board.positions().filter(move |&pos| Some(board[pos]) != background)
}
