//! Finds a puzzle with one solution by improving a board cell by cell.
//!
//! Few random boards make a good puzzle, but most are a few changes away from one. A *climb* fills
//! the free cells at random, and adds up the board's *faults*: how far it is from a win, how many
//! solutions too many it has, how much guesswork, and so on. It then changes a cell or two, and keeps
//! the change unless the faults grow. It ends when no fault is left, or when many changes in a row
//! have gained nothing. The caller then starts another climb.
//!
//! Faults are whole numbers and work is counted in positions, so a seed gives the same puzzle on
//! every machine. Daily puzzles come from here, so any change to the search changes past days.

use std::ops::RangeInclusive;

use crate::puzzle::{Aim, Objective, Puzzle, Symmetry};
use crate::random::Random;
use crate::reasons::{Effort, Idea, Reasoner};
use crate::rules::{Board, Cell, Color, Pos};
use crate::solver::{Cancel, Meter, classic_under};
use crate::study::{Easiest, Rating};

/// A climb ends after this many changes without gain.
const PATIENCE: u64 = 400;
/// Up to this many boards can all be tried.
const FEW_BOARDS: usize = 20_000;
/// One change in eight is kept even if it adds this much to the faults, which leads out of dead ends.
const SLACK: u64 = 8;
/// A board with more solutions than this is not examined further.
const MOST_SOLUTIONS: usize = 40;

// What each fault weighs. A doubling of the solutions or of the guesswork weighs 16.
const TOO_LARGE_TO_COUNT: u64 = 2000;
const NO_WIN: u64 = 300;
const BLOCK_FROM_A_WIN: u64 = 16;
const INTENDED_MOVE_ILLEGAL: u64 = 4000;
const MOVE_SHORT: u64 = 32;
const WRONG_MOVE_MISSING: u64 = 8;
const POINT_OFF: u64 = 2;
const IDEA_MISSING: u64 = 24;
const CLASSIC_WINS: u64 = 4;
const BLOCK_OFF_ITS_AMOUNT: u64 = 24;

/// A kind of block that the free cells may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ingredient {
    pub cell: Cell,
    /// How often it is drawn, compared with the other ingredients.
    pub weight: usize,
    /// How many such cells the whole board may have.
    pub amount: RangeInclusive<usize>,
}

/// The objective of the boards in a climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ObjectiveRule {
    Fixed(Objective),
    /// Clear whichever color is the commonest.
    CommonestColor,
    /// Take a group as large as the commonest color with all the rainbows, but for `spare` blocks.
    WholeColor {
        spare: usize,
    },
}

impl ObjectiveRule {
    fn objective(self, board: &Board) -> Objective {
        let commonest = || {
            let counts = Color::ALL.map(|color| (board.count(Cell::Color(color)), color));
            counts.into_iter().fold(counts[0], Ord::max)
        };
        match self {
            Self::Fixed(objective) => objective,
            Self::CommonestColor => Objective::ClearColor(commonest().1),
            Self::WholeColor { spare } => {
                let whole = commonest().0 + board.count(Cell::Rainbow);
                Objective::Group(whole.saturating_sub(spare).max(3))
            }
        }
    }
}

/// What a climb may change, and what it is to find. The puzzle always has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Climb {
    /// It gives the size, and the cells that are not free.
    pub board: Board,
    /// The cells that may change.
    pub free: Vec<Pos>,
    pub ingredients: Vec<Ingredient>,
    /// Free cells that mirror each other hold the same.
    pub symmetry: Symmetry,
    pub target: ObjectiveRule,
    /// The solution takes all these moves.
    pub move_limit: Option<usize>,
    /// The solution begins with the groups at these places.
    pub intended: Vec<Pos>,
    /// Whether the puzzle must be fair. Classic then does not win it either, if a cell is free to stop that.
    pub fair: bool,
    /// The fewest real choices that a fair puzzle may have.
    pub least_choices: usize,
    pub idea: Option<Idea>,
    /// The points of its rating.
    pub points: RangeInclusive<u8>,
}

/// What is known of one board.
struct Appraisal {
    faults: u64,
    /// The positions that were looked at.
    work: u64,
    /// Its shortest solution, if it has been found.
    line: Vec<Pos>,
}

impl Climb {
    /// One climb, which charges its work to `meter` and stops when that is over. It often ends
    /// without a puzzle, so call it until one comes. The puzzle has its best line.
    pub fn run(&self, random: &mut Random, meter: &Meter) -> Option<Puzzle> {
        self.improve(self.scattered(random), random, meter)
    }

    /// The board with each free cell drawn by itself.
    pub fn scattered(&self, random: &mut Random) -> Board {
        let mut board = self.board.clone();
        for &pos in &self.free {
            self.paint(&mut board, pos, self.draw(random));
        }
        board
    }

    /// The board with its free cells in a few patches. On a large board, those leave far fewer moves
    /// to count than single cells do.
    pub fn patches(&self, count: usize, random: &mut Random) -> Board {
        let mut board = self.board.clone();
        let seed = |_| Some((*self.free.get(random.below(self.free.len()))?, self.draw(random)));
        let seeds = Vec::from_iter((0..count).filter_map(seed));
        for &pos in &self.free {
            let distance = |(seed, _): &&(Pos, _)| {
                seed.row.abs_diff(pos.row).pow(2) + seed.col.abs_diff(pos.col).pow(2)
            };
            self.paint(&mut board, pos, seeds.iter().min_by_key(distance).and_then(|it| it.1));
        }
        board
    }

    /// A climb that starts from `board`.
    pub fn improve(&self, mut board: Board, random: &mut Random, meter: &Meter) -> Option<Puzzle> {
        let mut current = self.appraise(&board, u64::MAX, self.most_work(), meter);
        let (mut fewest_faults, mut idle) = (current.faults, 0);
        while current.faults > 0 {
            if idle >= PATIENCE || meter.is_over() || self.free.is_empty() {
                return None;
            }
            idle += 1;
            let changed = self.changed(&board, random);
            if changed == board {
                continue;
            }
            let slack = if random.below(8) == 0 { SLACK } else { 0 };
            let to_beat = current.faults + slack;
            // A board with a far larger tree is seldom better, and is slow to examine.
            let work = self.most_work().min(2 * current.work + 200);
            let next = self.appraise(&changed, to_beat, work, meter);
            if next.faults <= to_beat {
                (board, current) = (changed, next);
            }
            if current.faults < fewest_faults {
                (fewest_faults, idle) = (current.faults, 0);
            }
        }
        Some(Puzzle { aim: self.aim(&board), best: current.line, ..Puzzle::new(board) })
    }

    /// Every way to fill the free cells, if there are so few that trying each is quicker than
    /// climbing.
    pub fn all_boards(&self) -> Option<Vec<Board>> {
        let is_first_image = |&&pos: &&Pos| {
            let images = self.symmetry.images(pos, self.board.side());
            images.into_iter().find(|image| self.free.contains(image)) == Some(pos)
        };
        let choices = Vec::from_iter(self.free.iter().filter(is_first_image));
        if self.ingredients.len().saturating_pow(choices.len() as u32) > FEW_BOARDS {
            return None;
        }
        let mut boards = vec![self.board.clone()];
        for &pos in choices {
            for board in std::mem::take(&mut boards) {
                for ingredient in &self.ingredients {
                    let mut filled = board.clone();
                    self.paint(&mut filled, pos, Some(ingredient.cell));
                    boards.push(filled);
                }
            }
        }
        Some(boards)
    }

    /// The puzzle on `board`, if that has no fault as it stands.
    pub fn accept(&self, board: Board, meter: &Meter) -> Option<Puzzle> {
        let Appraisal { faults, line, .. } = self.appraise(&board, 0, self.most_work(), meter);
        (faults == 0).then(|| Puzzle { aim: self.aim(&board), best: line, ..Puzzle::new(board) })
    }

    /// The positions that one board may take. A fair puzzle has few.
    fn most_work(&self) -> u64 {
        if self.fair { 1500 } else { 30_000 }
    }

    fn aim(&self, board: &Board) -> Aim {
        Aim::new(Some(self.target.objective(board)), self.move_limit.unwrap_or(0))
    }

    /// A random ingredient. It is `None` if there is none to draw.
    fn draw(&self, random: &mut Random) -> Option<Cell> {
        let weights = self.ingredients.iter().map(|ingredient| ingredient.weight);
        let mut ticket = random.below(weights.sum());
        for ingredient in &self.ingredients {
            match ticket.checked_sub(ingredient.weight) {
                Some(rest) => ticket = rest,
                None => return Some(ingredient.cell),
            }
        }
        None
    }

    fn paint(&self, board: &mut Board, pos: Pos, cell: Option<Cell>) {
        let Some(cell) = cell else { return };
        for image in self.symmetry.images(pos, board.side()) {
            if self.free.contains(&image) {
                board[image] = cell;
            }
        }
    }

    /// `board` with one or two free cells drawn again, or with two of them swapped.
    fn changed(&self, board: &Board, random: &mut Random) -> Board {
        let mut changed = board.clone();
        let [first, second] = [(); 2].map(|()| self.free[random.below(self.free.len())]);
        let (at_first, at_second) = match random.below(4) {
            0 => (Some(board[second]), Some(board[first])),
            1 => (self.draw(random), self.draw(random)),
            _ => (self.draw(random), None),
        };
        self.paint(&mut changed, first, at_first);
        self.paint(&mut changed, second, at_second);
        changed
    }

    /// Adds up the faults of `board`, looking at no more than `most_work` positions. It may stop
    /// adding once they are above `to_beat`.
    fn appraise(&self, board: &Board, to_beat: u64, most_work: u64, meter: &Meter) -> Appraisal {
        let blocks_off = |it: &Ingredient| distance(board.count(it.cell), &it.amount);
        let faults = BLOCK_OFF_ITS_AMOUNT * self.ingredients.iter().map(blocks_off).sum::<u64>();
        let mut appraisal = Appraisal { faults, work: 0, line: Vec::new() };
        if faults <= to_beat {
            let room = to_beat - faults;
            appraisal.faults += match self.intended_faults(board, most_work, &mut appraisal) {
                0 => self.solution_faults(board, room, most_work, &mut appraisal),
                faults => faults,
            };
        }
        // Setting up a board takes about as long as one position for each cell of a row.
        meter.charge(appraisal.work + board.side() as u64);
        appraisal
    }

    /// How far the intended moves are from being the start of a win.
    fn intended_faults(&self, board: &Board, most_work: u64, appraisal: &mut Appraisal) -> u64 {
        if self.intended.is_empty() {
            return 0;
        }
        let aim = self.aim(board);
        let game = aim.replay(board.clone(), &self.intended);
        let unplayed = (self.intended.len() - game.played()) as u64;
        let shortfall = self.target.objective(board).shortfall_after(&game, game.played());
        if unplayed > 0 || shortfall == 0 {
            return INTENDED_MOVE_ILLEGAL * unplayed;
        }
        if aim.moves_left(game.played()) == Some(0) {
            return no_win(shortfall);
        }
        let mut rest = reasoner(game.board(), aim.after(game.played()), most_work);
        let has_no_win = rest.solutions(0).is_some();
        appraisal.work += most_work - rest.work_left();
        if has_no_win { no_win(rest.nearest_miss().min(shortfall)) } else { 0 }
    }

    /// How far the solutions are from the one that is wanted. The slow tests are left out once the
    /// faults are above `room`.
    fn solution_faults(
        &self,
        board: &Board,
        room: u64,
        most_work: u64,
        appraisal: &mut Appraisal,
    ) -> u64 {
        let aim = self.aim(board);
        let mut reasoner = reasoner(board, aim, most_work);
        let solutions = reasoner.solutions(MOST_SOLUTIONS);
        appraisal.work += most_work - reasoner.work_left();
        let Some(solutions) = solutions else {
            // With fewer groups to choose from, there will be less to count.
            return TOO_LARGE_TO_COUNT + board.groups().len() as u64;
        };
        let Some(line) = solutions.iter().min_by_key(|line| line.len()) else {
            return no_win(reasoner.nearest_miss().min(board.side() * board.side()));
        };
        appraisal.line.clone_from(line);
        let moves_short = self.move_limit.map_or(0, |limit| limit - line.len()) as u64;
        let mut faults = doublings(solutions.len() as u64) + MOVE_SHORT * moves_short;
        if faults <= room && (self.fair || self.points != (0..=100)) {
            let effort = reasoner.with_work(Reasoner::WORK).effort();
            faults +=
                effort.map_or(TOO_LARGE_TO_COUNT, |effort| self.effort_faults(board, &effort));
        }
        if let Some(idea) = self.idea
            && faults <= room
        {
            let game = aim.replay(board.clone(), line);
            appraisal.work += (board.side() * line.len()) as u64;
            let is_missing = idea.key_blocks(&game, self.target.objective(board)).is_none();
            faults += IDEA_MISSING * u64::from(is_missing);
        }
        if faults == 0
            && self.fair
            && !self.ingredients.is_empty()
            && classic_under(board, aim).is_win()
        {
            return CLASSIC_WINS;
        }
        faults
    }

    fn effort_faults(&self, board: &Board, effort: &Effort) -> u64 {
        // With a move limit the solution takes every move, so there is no lower limit to rate.
        let rating = if self.move_limit.is_none() && self.points != (0..=100) {
            Easiest::of(board, self.aim(board), &Cancel::default()).rating()
        } else {
            Rating::of_effort(Some(effort))
        };
        let points = usize::from(rating.points);
        let wanted = usize::from(*self.points.start())..=usize::from(*self.points.end());
        let points_off = POINT_OFF * distance(points, &wanted);
        if !self.fair {
            return points_off;
        }
        let too_large = effort.steps.iter().filter(|&&step| step > Effort::MOST_FAIR);
        let guesswork = too_large.map(|&step| 1 + doublings(step) - doublings(Effort::MOST_FAIR));
        let missing = (2 * effort.steps.len().max(1)).saturating_sub(effort.wrong_moves) as u64;
        let missing = missing + self.least_choices.saturating_sub(effort.choices) as u64;
        points_off + guesswork.sum::<u64>() + WRONG_MOVE_MISSING * missing
    }
}

fn reasoner(board: &Board, aim: Aim, work: u64) -> Reasoner {
    let reasoner = Reasoner::new(board, aim, &Cancel::default());
    reasoner.expect("a climb's aim has an objective").with_work(work)
}

fn no_win(shortfall: usize) -> u64 {
    NO_WIN + BLOCK_FROM_A_WIN * shortfall as u64
}

/// How far `number` lies outside `range`.
fn distance(number: usize, range: &RangeInclusive<usize>) -> u64 {
    (range.start().saturating_sub(number) + number.saturating_sub(*range.end())) as u64
}

/// Sixteen times the binary logarithm of a positive number, straight between the powers of two.
fn doublings(number: u64) -> u64 {
    let whole = number.ilog2();
    16 * u64::from(whole) + ((u128::from(number) * 16) >> whole) as u64 - 16
}
