//! An open-ended search for the best few lines from any position of a puzzle.
//!
//! [`Book::think`] answers a [`Query`] in *rounds*, each longer than the last, so that it has a good
//! answer whenever it is stopped. A round searches the position itself, then the next best moves one
//! by one, and then some positions of the player's own line. Each result is a [`Finding`], which goes
//! into the [`Book`].

mod book;

use std::time::{Duration, Instant};

pub use self::book::{Book, Cost, Finding};
use super::{Budget, Solver, best};
use crate::puzzle::{Game, Outcome, Solution};
use crate::rules::{Group, Pos};

/// The length of the first round's search. Without a clock, a position stands for a microsecond.
const FIRST_SECONDS: f64 = 0.01;
const POSITIONS_A_SECOND: f64 = 1e6;
const GROWTH: f64 = 2.0;
/// What the other moves get together, as a share of the position's own search.
const SHARE_OF_OTHERS: f64 = 0.15;
/// With up to this many blocks, every move is searched from the first round on.
const SMALL_BLOCKS: usize = 49;
/// Each position of the player's line gets this search.
const REVIEW_BUDGET: Budget = Budget::Work(40_000);
/// How many of those follow each second of a round. The costs come soon, but after the first lines.
const REVIEWS_A_SECOND: f64 = 1000.0;

/// What to think about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// The moves that lead to the position, each as its reference block.
    pub moves: Vec<Pos>,
    /// How many of the best moves need a line.
    pub lines: usize,
    /// Whether all other moves get one too, once there is time for that.
    pub every_move: bool,
    /// A line of the player's, whose moves are to get a [`Cost`].
    pub played: Vec<Pos>,
    /// How long this position has been thought about before. The rounds go on from that length.
    pub head_start: Duration,
}

struct Thinker<'a> {
    book: &'a mut Book,
    query: &'a Query,
    solver: &'a Solver,
    report: &'a mut (dyn FnMut(&Finding) + Send),
    start: Instant,
    /// The seconds that searches were allowed so far.
    allowed: f64,
    searches: u64,
}

impl Book {
    /// Searches until all that the query asks is proved, or the solver's budget ends. `report` is told of
    /// everything that goes into the book.
    pub fn think(
        &mut self,
        query: &Query,
        solver: &Solver,
        mut report: impl FnMut(&Finding) + Send,
    ) {
        let start = Instant::now();
        Thinker {
            book: self,
            query,
            solver,
            report: &mut report,
            start,
            allowed: 0.0,
            searches: 0,
        }
        .run();
    }
}

impl Thinker<'_> {
    fn run(&mut self) {
        let game = self.game_after(&self.query.moves);
        let is_open = self.book.aim.outcome(&game) == Outcome::Open;
        let groups = if is_open { game.board().groups() } else { Vec::new() };
        let is_small = game.board().cells().filter(|(_, it)| it.is_loose()).count() <= SMALL_BLOCKS;
        let mut seconds = FIRST_SECONDS.max(self.query.head_start.as_secs_f64() / 2.0);
        loop {
            // The last round takes all that is left, rather than being cut off halfway.
            let affordable = self.seconds_left() / (1.0 + SHARE_OF_OTHERS);
            if affordable < seconds * (1.0 + GROWTH) {
                seconds = affordable;
            }
            if !self.is_proved(&self.query.moves) {
                self.search(&game, self.budget(seconds), false);
            }
            let is_proved = self.is_proved(&self.query.moves);
            let others = self.open_moves(&groups, is_proved || is_small);
            let share = if is_proved { 1.0 } else { SHARE_OF_OTHERS };
            for &pos in &others {
                let mut next = game.clone();
                self.book.aim.play_on(&mut next, &[pos]);
                self.search(&next, self.budget(seconds * share / others.len() as f64), false);
            }
            let is_reviewed = self.review((seconds * REVIEWS_A_SECOND).ceil() as usize);
            let is_done = is_proved && others.is_empty() && is_reviewed;
            if is_done || self.seconds_left() < FIRST_SECONDS / 10.0 {
                return;
            }
            seconds *= GROWTH;
        }
    }

    fn game_after(&self, moves: &[Pos]) -> Game {
        self.book.aim.replay(self.book.board.clone(), moves)
    }

    fn is_proved(&self, moves: &[Pos]) -> bool {
        self.book.best_after(moves).is_some_and(|line| line.is_optimal())
    }

    fn seconds_left(&self) -> f64 {
        if self.solver.cancel.is_cancelled() {
            return 0.0;
        }
        match self.solver.budget {
            Budget::Time(time) => time.saturating_sub(self.start.elapsed()).as_secs_f64(),
            Budget::Work(work) => (work as f64 / POSITIONS_A_SECOND - self.allowed).max(0.0),
        }
    }

    fn budget(&self, seconds: f64) -> Budget {
        let seconds = seconds.min(self.seconds_left());
        match self.solver.budget {
            Budget::Time(_) => {
                Budget::Time(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            }
            Budget::Work(_) => Budget::Work((seconds * POSITIONS_A_SECOND) as u64),
        }
    }

    /// The moves that need a search of their own. Unless all can be settled, those are the next best.
    fn open_moves(&self, groups: &[Group], can_settle_all: bool) -> Vec<Pos> {
        let Query { moves, lines: wanted, every_move, .. } = self.query;
        let lines = self.book.lines_after(moves);
        let first_move = |line: &Solution| line.moves[moves.len()];
        let mut unknown = Vec::from_iter(groups.iter().map(Group::reference));
        unknown.retain(|&pos| lines.iter().all(|line| first_move(line) != pos));
        if !can_settle_all {
            // Small groups waste the least, so they are the likeliest to be good.
            let ranked = lines.iter().map(first_move).chain(unknown.into_iter().rev());
            let next_best = ranked.take(*wanted).skip(1);
            return next_best
                .filter(|&pos| !self.is_proved(&[&moves[..], &[pos]].concat()))
                .collect();
        }
        let last_wanted = lines.get(wanted.saturating_sub(1));
        let is_outclassed = |rank: usize, line: &Solution| match last_wanted {
            Some(last) if rank >= *wanted && !every_move => {
                last.shortfall.is_none() && line.upper_bound <= last.score
            }
            _ => false,
        };
        // If the wanted lines are all as good as the proved best, no other move can displace one.
        let is_full = last_wanted.is_some_and(|last| !lines[0].beats(last));
        if is_full && !every_move && self.is_proved(moves) {
            return Vec::new();
        }
        for (rank, line) in lines.iter().enumerate() {
            if !line.is_optimal() && !is_outclassed(rank, line) {
                unknown.push(first_move(line));
            }
        }
        unknown
    }

    /// Searches up to `most` positions of the player's line, and says whether all are done. It works from the
    /// end, so that what it finds there counts for the earlier ones.
    fn review(&mut self, most: usize) -> bool {
        let (played, mut count) = (&self.query.played, 0);
        if played.is_empty() {
            return true;
        }
        let mut game = self.game_after(played);
        for length in (0..=game.played()).rev() {
            if self.book.is_reviewed(&played[..length]) {
                continue;
            }
            if count == most || self.solver.cancel.is_cancelled() {
                return false;
            }
            game.seek(length);
            self.search(&game, REVIEW_BUDGET, true);
            count += 1;
        }
        true
    }

    /// Searches from where `game` stands.
    fn search(&mut self, game: &Game, budget: Budget, is_review: bool) {
        let (aim, from) = (self.book.aim, game.played());
        if let Budget::Work(work) = budget {
            self.allowed += work as f64 / POSITIONS_A_SECOND;
        }
        if aim.outcome(game) != Outcome::Open {
            let mut line = Solution::of(game, aim);
            line.mark_optimal();
            return self.add(Finding { line, from, is_review });
        }
        let known = self.book.best_after(&game.played_moves());
        // A review must not gain from earlier searches, or its totals could not be compared.
        let start_from = match &known {
            Some(line) if !is_review => &line.moves[from..],
            _ => &[],
        };
        self.searches += 1;
        let seed = self.solver.seed.wrapping_add(self.searches);
        let solver = Solver { budget, seed, is_one_of_many: !is_review, ..self.solver.clone() };
        let rest = best(game.board(), aim.after(from), start_from, &solver, |rest| {
            let line = rest.after(game, aim);
            if known.as_ref().is_none_or(|known| line.beats(known)) {
                self.add(Finding { line, from, is_review: false });
            }
        });
        let is_review = is_review && !solver.cancel.is_cancelled();
        self.add(Finding { line: rest.after(game, aim), from, is_review });
    }

    fn add(&mut self, finding: Finding) {
        (self.report)(&finding);
        self.book.add(finding);
    }
}
