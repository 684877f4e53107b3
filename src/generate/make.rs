//! Make: different puzzles around a puzzle's locked cells.

use super::brief::{AimRule, Brief, FillRules};
use super::climb::{Climb, ObjectiveRule};
use super::walls::has_walls;
use crate::puzzle::{Aim, AimKind, Objective, Puzzle, Symmetry};
use crate::random::Random;
use crate::reasons::Effort;
use crate::rules::{Board, Cell, Color};
use crate::solver::{Budget, Cancel, Meter, Solver, best, is_hopeless};
use crate::study::{Easiest, Rating, assess, standard_solver};

/// Any two puzzles with the same aim differ in at least this many cells.
const LEAST_DIFFERENCE: usize = 3;
/// The search gives up after this many positions without a new puzzle.
const PATIENCE: u64 = 3_000_000;
/// The same for a search that has something to fall back on.
const BRIEF_PATIENCE: u64 = 400_000;
/// What one try under an aim of its own may take, so that the aims take turns.
const SLICE: u64 = 40_000;
/// How many puzzles may be the drawing as it stands.
const MOST_AS_DRAWN: usize = 2;
/// In a score puzzle, Best scores at least this percentage of what Classic does.
const LEAST_GAIN: u32 = 120;
/// The search that tells whether a score board is worth a study, and that study's.
const GLANCE: u64 = 10_000;
const SCORE_WORK: u64 = 150_000;

/// One puzzle that was found.
#[derive(Clone, Debug)]
pub struct Made {
    /// The given puzzle with the new board and aim, its best line, and for a score its goals.
    pub puzzle: Puzzle,
    /// It is `None` for a board that is too large to rate.
    pub rating: Option<Rating>,
    /// Whether the puzzle can be reasoned out.
    pub is_fair: bool,
    /// Whether a step can only be guessed.
    pub is_guesswork: bool,
}

/// What to change so that more puzzles can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loosen {
    /// Ask for another idea.
    Idea,
    /// Ask for another difficulty.
    Difficulty,
    /// Allow puzzles that are not fair.
    Fairness,
    /// Ask for no symmetry.
    Symmetry,
    /// Ask for no walls.
    Walls,
    /// Pin fewer moves.
    IntendedLine,
    /// There are puzzles with this move limit.
    MoveLimit(usize),
    /// There are puzzles with more kinds of block.
    Blocks,
    /// There are puzzles with other aims.
    Aim,
    /// No single other change was found to help.
    Locks,
}

/// The sorts of puzzle that Make looks for.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Fair,
    /// It has one solution, but may not be fair.
    Unique,
    Score,
    /// It has no move limit, and a known way to clear it.
    Clearable,
}

/// Finds `count` puzzles, and tells `report` of each as it comes. If it finds fewer, it says what to
/// loosen. The same seed gives the same puzzles on every machine.
pub fn make(
    puzzle: &Puzzle,
    rules: &FillRules,
    count: usize,
    seed: u64,
    cancel: &Cancel,
    mut report: impl FnMut(Made),
) -> Result<(), Loosen> {
    let brief = Brief { puzzle: puzzle.without_lines(), rules: rules.clone() };
    let mut maker = Maker { random: Random::new(seed, 0), cancel, found: Vec::new() };
    if rules.aim != AimRule::Own && (!rules.walls || has_walls(&puzzle.board)) {
        maker.as_drawn(&brief, count.min(MOST_AS_DRAWN)).into_iter().for_each(&mut report);
    }
    // Each stage adds up to so many puzzles. A score puzzle comes early, as there nearly always is one.
    for (sort, most, patience) in [
        (Sort::Fair, count / 2, BRIEF_PATIENCE),
        (Sort::Score, 1, BRIEF_PATIENCE),
        (Sort::Fair, count, if brief.is_open() { PATIENCE } else { BRIEF_PATIENCE }),
        (Sort::Clearable, count / 2, PATIENCE),
        (Sort::Score, count, PATIENCE),
        (Sort::Unique, count, PATIENCE),
        (Sort::Clearable, count, PATIENCE),
    ] {
        for _ in 0..most.min(count - maker.found.len()) {
            let Some(made) = maker.next(&brief, sort, patience) else { break };
            report(made);
        }
    }
    if maker.found.len() == count { Ok(()) } else { Err(maker.what_to_loosen(&brief)) }
}

impl Brief {
    /// Whether a long search for a fair puzzle is worth its time.
    fn is_open(&self) -> bool {
        const LARGEST_SIDE: usize = 12;
        let is_wanted = self.rules.only_fair || self.rules.aim != AimRule::Own;
        is_wanted && self.puzzle.board.side() <= LARGEST_SIDE
    }
}

struct Maker<'a> {
    random: Random,
    cancel: &'a Cancel,
    found: Vec<(Board, Aim)>,
}

impl Maker<'_> {
    fn is_new(&self, board: &Board, aim: Aim) -> bool {
        let differences = |old: &Board| old.cells().filter(|&(pos, it)| it != board[pos]).count();
        self.found.iter().all(|old| old.1 != aim || differences(&old.0) >= LEAST_DIFFERENCE)
    }

    /// Notes a puzzle with an objective and one solution, and rates it.
    fn take(&mut self, brief: &Brief, Puzzle { board, aim, best, .. }: Puzzle) -> Made {
        self.found.push((board.clone(), aim));
        let easiest = Easiest::of(&board, aim, self.cancel);
        Made {
            puzzle: Puzzle { board, aim, best, goals: None, ..brief.puzzle.clone() },
            rating: Some(easiest.rating()),
            is_fair: easiest.effort.as_ref().is_some_and(Effort::is_fair),
            is_guesswork: easiest.is_guesswork,
        }
    }

    /// The fair puzzles that the board makes as it stands.
    fn as_drawn(&mut self, brief: &Brief, most: usize) -> Vec<Made> {
        let meter = Meter::start(Budget::Work(BRIEF_PATIENCE), self.cancel.clone());
        let mut made = Vec::new();
        for aim in brief.aims_as_drawn() {
            let board = &brief.puzzle.board;
            let Some(objective) = aim.objective.filter(|_| self.is_new(board, aim)) else {
                continue;
            };
            if made.len() == most || meter.is_over() {
                break;
            }
            let climb = brief.climb(ObjectiveRule::Fixed(objective), aim.moves_left(0), &[]);
            made.extend(climb.accept(board.clone(), &meter).map(|it| self.take(brief, it)));
        }
        made
    }

    /// Searches until it has a puzzle that is unlike all before it, or has looked at `patience` positions.
    fn next(&mut self, brief: &Brief, sort: Sort, patience: u64) -> Option<Made> {
        let meter = Meter::start(Budget::Work(patience), self.cancel.clone());
        let is_fair = sort == Sort::Fair;
        let puzzle = match (sort, brief.rules.aim) {
            (Sort::Score, _) => return self.next_for_score(brief, &meter),
            _ if !is_fair && (brief.rules.only_fair || brief.rules.walls) => return None,
            (Sort::Clearable, _) => return self.next_clearable(brief, &meter),
            (_, AimRule::Own) => self.next_under_own_aim(brief, is_fair, &meter),
            (_, AimRule::Any { .. }) => self.next_under_any_aim(brief, is_fair, &meter),
        };
        Some(self.take(brief, puzzle?))
    }

    fn next_under_own_aim(&mut self, brief: &Brief, fair: bool, meter: &Meter) -> Option<Puzzle> {
        let objective = brief.puzzle.aim.objective.filter(|_| !brief.objective_kinds().is_empty());
        let target = ObjectiveRule::Fixed(objective?);
        let climb = Climb { fair, ..brief.climb(target, brief.move_limit(), &brief.own_blocks()) };
        let mut untried = climb.all_boards();
        if let Some(boards) = &mut untried {
            self.random.shuffle(boards);
        }
        while !meter.is_over() {
            let found = match &mut untried {
                Some(boards) => climb.accept(boards.pop()?, meter),
                None => climb.run(&mut self.random, meter),
            };
            if found.as_ref().is_some_and(|it| self.is_new(&it.board, it.aim)) {
                return found;
            }
        }
        None
    }

    fn next_under_any_aim(&mut self, brief: &Brief, fair: bool, meter: &Meter) -> Option<Puzzle> {
        let kinds = brief.objective_kinds();
        while !meter.is_over() && !kinds.is_empty() && !brief.free_cells().is_empty() {
            let kind = kinds[self.random.below(kinds.len())];
            let (climb, start) = brief.draw_try(kind, &mut self.random);
            // An aim that the gallery has already waits for a while, so that the puzzles differ.
            let is_repeat =
                |(_, aim): &(_, Aim)| (aim.kind(), aim.moves_left(0)) == (kind, climb.move_limit);
            if self.found.iter().any(is_repeat) && meter.work() < BRIEF_PATIENCE / 2 {
                meter.charge(SLICE / 10);
                continue;
            }
            let slice = Meter::start(Budget::Work(SLICE), self.cancel.clone());
            let found = Climb { fair, ..climb }.improve(start, &mut self.random, &slice);
            let found = found.filter(|it| !brief.rules.walls || has_walls(&it.board));
            meter.charge(slice.work().max(SLICE / 10));
            if found.as_ref().is_some_and(|it| self.is_new(&it.board, it.aim)) {
                return found;
            }
        }
        None
    }

    fn solver(&self, work: u64) -> Solver {
        Solver { budget: Budget::Work(work), ..standard_solver(self.cancel) }
    }

    fn next_for_score(&mut self, brief: &Brief, meter: &Meter) -> Option<Made> {
        let aim = Aim::new(None, brief.move_limit().unwrap_or(0));
        let mut as_drawn = (brief.rules.aim != AimRule::Own).then(|| brief.puzzle.board.clone());
        while brief.allows(AimKind::Score) && !meter.is_over() {
            let board = as_drawn.take().unwrap_or_else(|| brief.draw_board(&mut self.random));
            meter.charge(GLANCE);
            if !self.is_new(&board, aim) {
                continue;
            }
            let line = best(&board, aim, &[], &self.solver(GLANCE), |_| {});
            if line.score == 0 || 100 * line.score < LEAST_GAIN * line.classic_score {
                continue;
            }
            meter.charge(SCORE_WORK);
            let puzzle = Puzzle { board, aim, best: line.moves, ..brief.puzzle.clone() };
            let study = assess(&puzzle, &self.solver(SCORE_WORK))?;
            let is_as_asked =
                |it: Rating| brief.rules.difficulty.is_none_or(|band| band == it.band);
            let goals = study.goals.filter(|goals| goals.tiers == 3).map(|fair| fair.goals);
            if goals.is_some() && study.rating.is_some_and(is_as_asked) {
                self.found.push((puzzle.board.clone(), aim));
                let puzzle = Puzzle { goals, best: study.census.best.moves, ..puzzle };
                let rating = study.rating;
                return Some(Made { puzzle, rating, is_fair: false, is_guesswork: false });
            }
        }
        None
    }

    fn next_clearable(&mut self, brief: &Brief, meter: &Meter) -> Option<Made> {
        let FillRules { aim, idea, difficulty, .. } = brief.rules;
        let is_asked = aim == AimRule::Any { kind: Some(AimKind::Clear), moves: None };
        let aim = Aim::new(Some(Objective::Clear), 0);
        while is_asked && idea.is_none() && difficulty.is_none() && !meter.is_over() {
            let board = brief.draw_board(&mut self.random);
            meter.charge(GLANCE);
            if !self.is_new(&board, aim) || is_hopeless(&board, aim) {
                continue;
            }
            meter.charge(2 * SCORE_WORK);
            let line = best(&board, aim, &[], &self.solver(2 * SCORE_WORK), |_| {});
            if line.is_win() {
                self.found.push((board.clone(), aim));
                let puzzle =
                    Puzzle { board, aim, best: line.moves, goals: None, ..brief.puzzle.clone() };
                return Some(Made { puzzle, rating: None, is_fair: false, is_guesswork: false });
            }
        }
        None
    }

    /// Drops one condition at a time, the cheapest to give up first, until a new puzzle turns up.
    fn what_to_loosen(&mut self, brief: &Brief) -> Loosen {
        if brief.free_cells().is_empty() {
            return Loosen::Locks;
        }
        let with = |change: &dyn Fn(&mut Brief)| {
            let mut other = brief.clone();
            change(&mut other);
            other
        };
        let mut trials = vec![
            (Loosen::Difficulty, with(&|it| it.rules.difficulty = None)),
            (Loosen::Fairness, with(&|it| it.rules.only_fair = false)),
            (Loosen::Symmetry, with(&|it| it.rules.symmetry = Symmetry::None)),
            (Loosen::Idea, with(&|it| it.rules.idea = None)),
            (Loosen::Walls, with(&|it| it.rules.walls = false)),
        ];
        trials.retain(|(_, other)| other != brief);
        // Several wishes may each be too much, and then dropping one of them is still the first step.
        let first_wish = trials.first().map(|&(loosen, _)| loosen);
        if brief.rules.aim == AimRule::Own {
            let mut blocks = brief.own_blocks();
            let usual = [Cell::Rainbow, Cell::Black].into_iter().chain(Color::ALL.map(Cell::Color));
            blocks.extend(Vec::from_iter(usual.take(5).filter(|it| !blocks.contains(it))));
            trials.push((Loosen::Blocks, with(&|it| it.rules.blocks = Some(blocks.clone()))));
            for step in [1, -1, 2] {
                let limit = brief.move_limit().and_then(|limit| limit.checked_add_signed(step));
                let Some(limit @ 1..) = limit else { continue };
                let aim = Aim::new(brief.puzzle.aim.objective, limit);
                trials.push((Loosen::MoveLimit(limit), with(&|it| it.puzzle.aim = aim)));
            }
        } else {
            trials.push((Loosen::Blocks, with(&|it| it.rules.blocks = None)));
        }
        trials.push((Loosen::IntendedLine, with(&|it| it.puzzle.intended.clear())));
        trials.push((Loosen::Aim, with(&|it| it.rules.aim = AimRule::ANY)));
        trials.retain(|(_, other)| other != brief);
        let helps = |(_, other): &(Loosen, Brief)| {
            let sort = if other.rules.only_fair { Sort::Fair } else { Sort::Unique };
            [sort, Sort::Score].into_iter().any(|it| self.next(other, it, BRIEF_PATIENCE).is_some())
        };
        trials
            .into_iter()
            .find(helps)
            .map(|(loosen, _)| loosen)
            .or(first_wish)
            .unwrap_or(Loosen::Locks)
    }
}
