//! The generator in Design. Its puzzle is only a preview until it is accepted.

use std::sync::Arc;

use super::analysis::LiveAnalysis;
use crate::generate::{GaveUp, Order};
use crate::puzzle::{AimKind, Puzzle, Recipe};
use crate::state::context::Context;
use crate::state::job::Job;

/// The length of a solution, until another is chosen.
pub const USUAL_MOVES: usize = 4;

pub enum Search {
    /// The search has used this share of its budget.
    Running(f32),
    Ended(Result<Arc<Puzzle>, GaveUp>),
}

pub struct Generator {
    pub is_open: bool,
    pub order: Order,
    /// The order that is being made, the random board that is shown meanwhile, and how far the
    /// search is.
    current: Option<(Order, Puzzle, Search)>,
    job: Job<Search>,
    pub analysis: LiveAnalysis,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            is_open: false,
            order: Order::new(Recipe::new(8), 1),
            current: None,
            job: Job::default(),
            analysis: LiveAnalysis::default(),
        }
    }
}

impl Generator {
    /// Starts from the size of `puzzle`, and from its aim if it has an objective.
    pub fn open(&mut self, puzzle: &Puzzle) {
        (self.is_open, self.order.recipe.side) = (true, puzzle.board.side());
        if puzzle.aim.objective.is_some() {
            self.order.kind = puzzle.aim.kind();
            let unlimited = if self.order.kind == AimKind::Clear { 0 } else { USUAL_MOVES };
            self.order.moves = puzzle.aim.moves_left(0).unwrap_or(unlimited);
        }
        self.order = self.order.offered();
    }

    pub fn close(&mut self) {
        *self = Self { order: self.order, ..Self::default() };
    }

    /// Closes, so that the next opening offers another puzzle.
    pub fn move_on(&mut self) {
        self.order.seed = self.order.seed.wrapping_add(1);
        self.close();
    }

    pub fn update(&mut self, context: &mut Context) {
        let order = self.order;
        if self.is_open && self.current.as_ref().is_none_or(|(old, ..)| *old != order) {
            self.current =
                Some((order, Puzzle::new(order.recipe.board(order.seed)), Search::Running(0.0)));
            self.job = Job::start(&mut context.effects, move |job| {
                let made = order.make(&job.cancel, |share| job.send(Search::Running(share)));
                job.send(Search::Ended(made.map(Arc::new)));
            });
        }
        if let Some((latest, (_, _, search))) = self.job.poll().pop().zip(self.current.as_mut()) {
            *search = latest;
        }
        if let Some((_, _, Search::Ended(Ok(puzzle)))) = &self.current {
            self.analysis.follow(puzzle, context);
        }
    }

    pub fn search(&self) -> Option<&Search> {
        self.current.as_ref().map(|(.., search)| search)
    }

    pub fn found(&self) -> Option<&Puzzle> {
        if let Some((_, _, Search::Ended(Ok(puzzle)))) = &self.current {
            Some(puzzle)
        } else {
            None
        }
    }

    pub fn preview(&self) -> Option<&Puzzle> {
        self.found().or(self.current.as_ref().map(|(_, plain, _)| plain))
    }
}
