//! Complete: a gallery of boards around the locks. It stays while the designer tries them.

use crate::generate::{Completion, FillRules, Loosen, complete, usual_blocks};
use crate::puzzle::{Aim, Puzzle};
use crate::rules::{Cell, Pos};
use crate::state::context::Context;
use crate::state::job::Job;

pub const GALLERY_SIZE: usize = 8;

/// All of a puzzle that its completions share. Painting a free cell does not change it.
#[derive(PartialEq)]
struct Template {
    side: usize,
    aim: Aim,
    locked: Vec<(Pos, Cell)>,
    intended: Vec<Pos>,
}

impl Template {
    fn of(Puzzle { board, aim, locked, intended, .. }: &Puzzle) -> Self {
        let locked = board.cells().filter(|(pos, _)| locked.contains(pos)).collect();
        Self { side: board.side(), aim: *aim, locked, intended: intended.clone() }
    }
}

#[derive(Default)]
pub struct Gallery {
    wishes: FillRules,
    seed: u64,
    /// What the boards are for. It is `None` if a search has yet to start.
    template: Option<Template>,
    /// The blocks to use unless the wishes name others. Taking a board does not change them.
    usual_blocks: Vec<Cell>,
    /// The fair ones come first.
    boards: Vec<Completion>,
    /// What to change, if the search ended with too few boards.
    loosen: Option<Loosen>,
    job: Job<Result<Completion, Loosen>>,
}

impl Gallery {
    pub fn new(wishes: FillRules) -> Self {
        Self { wishes, ..Self::default() }
    }

    /// Takes in the boards that were found, and starts again if they no longer fit the puzzle.
    pub fn follow(&mut self, puzzle: &Puzzle, context: &mut Context) {
        let template = Some(Template::of(puzzle));
        if self.template != template {
            (self.template, self.usual_blocks) = (template, usual_blocks(puzzle));
            self.search(puzzle, context);
        }
        for report in self.job.poll() {
            match report {
                Ok(completion) => self.boards.push(completion),
                Err(loosen) => self.loosen = Some(loosen),
            }
        }
        self.boards.sort_by_key(|completion| !completion.is_fair());
    }

    pub fn wish(&mut self, wishes: FillRules, puzzle: &Puzzle, context: &mut Context) {
        self.wishes = wishes;
        self.search(puzzle, context);
    }

    /// Replaces the boards with new ones.
    pub fn search(&mut self, puzzle: &Puzzle, context: &mut Context) {
        (self.boards, self.loosen, self.seed) = (Vec::new(), None, self.seed.wrapping_add(1));
        let wishes = FillRules { blocks: Some(self.blocks().into()), ..self.wishes.clone() };
        let (puzzle, seed) = (puzzle.clone(), self.seed);
        self.job = Job::start(&mut context.effects, move |job| {
            let report = |completion| job.send(Ok(completion));
            if let Err(loosen) = complete(&puzzle, &wishes, GALLERY_SIZE, seed, &job.cancel, report)
            {
                job.send(Err(loosen));
            }
        });
    }

    pub fn wishes(&self) -> &FillRules {
        &self.wishes
    }

    /// The kinds of block that the free cells may take.
    pub fn blocks(&self) -> &[Cell] {
        self.wishes.blocks.as_deref().unwrap_or(&self.usual_blocks)
    }

    pub fn boards(&self) -> &[Completion] {
        &self.boards
    }

    pub fn loosen(&self) -> Option<Loosen> {
        self.loosen
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_running()
    }
}
