//! Counts a puzzle's games by the score that they end on.
//!
//! The counter *walks* the tree of games depth first. For each position it returns a few
//! [`Ending`]s, such as "12 games from here score 40 more points". A position's endings are those
//! of its children, with each move's points added and equal scores merged. With an objective, a win
//! scores 1 and nothing else scores, so the same walk counts wins.
//!
//! Two things keep the walk short. First, different orders of moves often reach the same board, so
//! the [`Memo`] remembers the endings of finished positions. Second, only the highest scores
//! matter. The lowest score that still matters is the *floor*, and a move is skipped if even the
//! best use of the remaining blocks would end below it. The counts at and above the floor are
//! exact.
//!
//! A walk can be stopped after a number of *visits* to positions. What it finished stays in the
//! memo, so the next walk soon gets back to where this one stopped.

use super::memo::Memo;
use super::plain_player::PlainChoice;
use crate::engine::Move;
use crate::puzzle::{Aim, Objective};
use crate::rules::{Board, Pos};
use crate::solver::position::Position;
use crate::solver::tally::is_hopeless;
use crate::solver::{Budget, Cancel, Meter};

/// How many of the highest scores are kept.
pub(in crate::solver) const TOP_SCORES: usize = 5;
/// This many visits take about as long as one position of a solver's budget.
pub(in crate::solver) const VISITS_A_POSITION: u64 = 2;
/// The budget is checked only this often, because reading the clock is slow.
const VISITS_BETWEEN_CHECKS: u64 = 128;
/// A position with a smaller tree is walked again, which is quicker than remembering it.
const WORTH_REMEMBERING: u64 = 4;

/// The games from one position that end on one score.
#[derive(Clone, Debug)]
pub(in crate::solver) struct Ending {
    pub score: u32,
    /// The number of games. It stays at `u64::MAX` if there are more.
    pub games: u64,
    /// The chance that the plain player plays one of these games.
    pub chance: f64,
    /// The moves of the shortest of these games, with the last move first.
    backward: Vec<Pos>,
}

impl Ending {
    pub fn moves(&self) -> usize {
        self.backward.len()
    }

    pub fn line(&self) -> Vec<Pos> {
        self.backward.iter().rev().copied().collect()
    }
}

/// Adds to `endings` the endings after one move, which the plain player makes with this `chance`.
/// Only the highest [`TOP_SCORES`] are kept, highest first.
pub(in crate::solver) fn merge(endings: &mut Vec<Ending>, more: Vec<Ending>, chance: f64) {
    for mut new in more {
        new.chance *= chance;
        match endings.binary_search_by(|old| new.score.cmp(&old.score)) {
            Err(place) => endings.insert(place, new),
            Ok(place) => {
                let old = &mut endings[place];
                old.games = old.games.saturating_add(new.games);
                old.chance += new.chance;
                if new.moves() < old.moves() {
                    old.backward = new.backward;
                }
            }
        }
    }
    endings.truncate(TOP_SCORES);
}

/// Which final scores a walk must not miss.
#[derive(Clone, Copy)]
pub(in crate::solver) enum Scope {
    /// Only the highest score matters, or with an objective only the wins.
    Solutions,
    /// The highest score of each walk also matters, and so do the [`TOP_SCORES`] highest of all
    /// walks.
    NearMisses,
}

/// The result of a walk.
#[derive(Clone, Default)]
pub(in crate::solver) struct WalkResult {
    /// The endings, with the highest score first.
    pub endings: Vec<Ending>,
    /// Whether the walk saw every game. If it did not, its endings are real, but their counts may
    /// be too low and other endings may be missing.
    pub finished: bool,
}

pub(in crate::solver) struct Counter<'a> {
    objective: Option<Objective>,
    meter: &'a Meter,
    memo: Memo,
    /// The moves of every position on the current line, as a stack.
    moves: Vec<Move>,
    /// The highest distinct final scores that are known, highest first.
    highest: [u32; TOP_SCORES],
    highest_of_walk: u32,
    pub scope: Scope,
    /// A walk stops once it has found this many wins.
    pub enough: Option<u64>,
    wins: u64,
    visits: u64,
    /// The visits that have not been taken from the budget yet.
    uncharged: u64,
    /// The number of visits at which the current walk stops.
    pause_at: u64,
    stopped: bool,
}

impl<'a> Counter<'a> {
    pub fn new(
        start: &Position,
        objective: Option<Objective>,
        meter: &'a Meter,
        memory: usize,
    ) -> Self {
        let mut highest = [0; TOP_SCORES];
        highest[0] = u32::from(objective.is_some());
        Self {
            objective,
            meter,
            memo: Memo::new(memory, start.key_heap_bytes()),
            moves: Vec::new(),
            highest,
            highest_of_walk: 0,
            scope: Scope::Solutions,
            enough: None,
            wins: 0,
            visits: 0,
            uncharged: 0,
            pause_at: 0,
            stopped: false,
        }
    }

    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Takes note of a score that some game ends on, which lets later walks cut more.
    pub fn note_score(&mut self, score: u32) {
        if score > self.highest[TOP_SCORES - 1] && !self.highest.contains(&score) {
            self.highest[TOP_SCORES - 1] = score;
            self.highest.sort_unstable_by(|a, b| b.cmp(a));
        }
    }

    /// Counts the games from `start`, in at most about `quota` visits. Calling it again goes on
    /// where it stopped.
    pub fn walk(&mut self, start: &Position, quota: u64) -> WalkResult {
        self.run(quota, |counter| counter.endings_from(start, 0))
    }

    /// Counts the games that go on from `position` with `chosen`. They have scored `banked` points so
    /// far.
    pub fn walk_after(
        &mut self,
        position: &Position,
        chosen: &Move,
        banked: u32,
        quota: u64,
    ) -> WalkResult {
        self.run(quota, |counter| counter.endings_after(position, chosen, banked))
    }

    fn run(&mut self, quota: u64, walk: impl FnOnce(&mut Self) -> Vec<Ending>) -> WalkResult {
        (self.wins, self.highest_of_walk) = (0, 0);
        (self.pause_at, self.stopped) = (self.visits.saturating_add(quota), self.meter.is_over());
        let endings = walk(self);
        self.charge();
        WalkResult { endings, finished: !self.stopped }
    }

    fn charge(&mut self) {
        self.meter.charge(std::mem::take(&mut self.uncharged).div_ceil(VISITS_A_POSITION));
    }

    fn visit(&mut self, position: &Position) {
        self.visits += position.cost();
        self.uncharged += position.cost();
        if self.uncharged >= VISITS_BETWEEN_CHECKS {
            self.charge();
            self.stopped |= self.visits >= self.pause_at || self.meter.is_over();
        }
    }

    /// The lowest final score that still matters. It never falls during a walk, so a move that was
    /// skipped never matters later.
    fn floor(&self) -> u32 {
        match self.scope {
            Scope::Solutions => self.highest[0],
            Scope::NearMisses => self.highest[TOP_SCORES - 1].min(self.highest_of_walk),
        }
    }

    fn record_games(&mut self, score: u32, games: u64) {
        self.note_score(score);
        self.highest_of_walk = self.highest_of_walk.max(score);
        self.wins = self.wins.saturating_add(games);
        self.stopped |= self.enough.is_some_and(|enough| self.wins >= enough);
    }

    fn game_over(&mut self, score: u32) -> Vec<Ending> {
        if score < self.floor() {
            return Vec::new();
        }
        self.record_games(score, 1);
        vec![Ending { score: 0, games: 1, chance: 1.0, backward: Vec::new() }]
    }

    /// Returns the endings from `position`. Their scores leave out the `banked` points that led to it.
    fn endings_from(&mut self, position: &Position, banked: u32) -> Vec<Ending> {
        self.visit(position);
        let key = (position.left > 1).then(|| position.key());
        let floor = self.floor().saturating_sub(banked);
        if let Some(known) = key.as_ref().and_then(|key| self.memo.get(key, floor)) {
            let endings = known.to_vec();
            for ending in &endings {
                self.record_games(banked + ending.score, ending.games);
            }
            return endings;
        }
        let (first, visits) = (self.moves.len(), self.visits);
        position.push_moves(&mut self.moves);
        let last = self.moves.len();
        if first == last {
            return self.game_over(banked);
        }
        let (mut endings, mut choice) = (Vec::new(), None);
        for index in first..last {
            if self.stopped {
                break;
            }
            let chosen = self.moves[index];
            let more = self.endings_after(position, &chosen, banked);
            if !more.is_empty() {
                let choice = choice.get_or_insert_with(|| {
                    PlainChoice::new(position, self.objective, &self.moves[first..])
                });
                merge(&mut endings, more, choice.chance(&chosen));
            }
        }
        self.moves.truncate(first);
        let floor = self.floor().saturating_sub(banked);
        endings.retain(|ending| ending.score >= floor);
        let work = self.visits - visits;
        if let Some(key) = key
            && !self.stopped
            && work >= WORTH_REMEMBERING
        {
            self.memo.insert(key, floor, &endings, work);
        }
        endings
    }

    /// Returns the endings from `position` that begin with the move `chosen`.
    fn endings_after(&mut self, position: &Position, chosen: &Move, banked: u32) -> Vec<Ending> {
        let (tally, left) = (position.tally.after(chosen), position.left - 1);
        let (gain, most_to_come) = match self.objective {
            None => (chosen.points(), tally.most_points(left)),
            Some(objective) if tally.shortfall(objective, chosen.size) == 0 => (1, 0),
            Some(objective) => (0, u32::from(tally.may_meet(objective, left))),
        };
        if banked + gain + most_to_come < self.floor() {
            return Vec::new();
        }
        let mut endings = match most_to_come {
            0 => self.game_over(banked + gain),
            _ => self.endings_from(&position.after(chosen), banked + gain),
        };
        for ending in &mut endings {
            ending.score += gain;
            ending.backward.push(chosen.reference);
        }
        endings
    }
}

/// The exact number of a puzzle's solutions, without the details of a `Census`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Count {
    /// How many there are.
    pub solutions: u64,
    /// The chance that the plain player's game is a solution.
    pub chance: f64,
    /// The moves of a shortest solution.
    pub line: Vec<Pos>,
}

impl Count {
    /// Counts with no limit on time. Returns `None` if there are more than `most` solutions.
    pub fn up_to(most: u64, board: &Board, aim: Aim) -> Option<Self> {
        count_up_to(most, board, aim, &Meter::start(Budget::Work(u64::MAX), Cancel::default())).ok()
    }
}

/// Why there is no [`Count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uncounted {
    TooMany,
    OutOfBudget,
}

/// Counts the solutions, and gives up as soon as it can tell that there are more than `most`.
pub(crate) fn count_up_to(
    most: u64,
    board: &Board,
    aim: Aim,
    meter: &Meter,
) -> Result<Count, Uncounted> {
    const MEMORY: usize = 64 << 20;
    let start = Position::new(board, aim);
    meter.charge(board.side() as u64);
    // On a small board, the walk is quicker than this test for a hopeless puzzle.
    if start.cost() > 1 && is_hopeless(board, aim) {
        return Ok(Count::default());
    }
    let mut counter = Counter::new(&start, aim.objective, meter, MEMORY);
    let most = most.min(u64::MAX - 1);
    counter.enough = aim.objective.map(|_| most + 1);
    let WalkResult { endings, finished } = counter.walk(&start, u64::MAX);
    match endings.first() {
        Some(best) if best.games > most && (finished || aim.objective.is_some()) => {
            Err(Uncounted::TooMany)
        }
        _ if !finished => Err(Uncounted::OutOfBudget),
        Some(best) => Ok(Count { solutions: best.games, chance: best.chance, line: best.line() }),
        None => Ok(Count::default()),
    }
}
