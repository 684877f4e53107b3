//! Everything that a player has tried on one puzzle.

use std::cmp::Ordering;

use super::first_result::FirstResult;
use super::{Aim, Game, Outcome, Puzzle, SavedGame, Solution};
use crate::rules::Pos;

/// Past either of these limits, the oldest lines are dropped. The current line and those of the
/// records stay.
pub const MOST_LINES: usize = 64;
pub const MOST_MOVES: usize = 8192;

/// Who chose a move. Only a game that is all the player's sets a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mover {
    Player,
    /// The move was taken over from someone else's game that came with the puzzle.
    Rival,
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayedMove {
    /// The group's reference block.
    pub pos: Pos,
    pub by: Mover,
}

/// Moves from the start. Lines that begin alike are the branches of a tree.
pub type Line = Vec<PlayedMove>;

pub fn moves_of(steps: &[PlayedMove]) -> Vec<Pos> {
    steps.iter().map(|step| step.pos).collect()
}

/// How many moves two lines share before they part.
pub fn shared_moves(a: &[PlayedMove], b: &[PlayedMove]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a.pos == b.pos).count()
}

/// The same for lines that are only moves.
pub fn shared_start(a: &[Pos], b: &[Pos]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn starts_with(line: &[PlayedMove], start: &[PlayedMove]) -> bool {
    shared_moves(line, start) == start.len()
}

/// The record that `game` would set. A puzzle with an objective keeps only wins.
pub fn record_of(game: &Game, aim: Aim) -> Option<Solution> {
    let counts = match aim.outcome(game) {
        Outcome::Open => false,
        Outcome::Won => true,
        Outcome::Ended => aim.objective.is_none() && game.played() > 0,
    };
    counts.then(|| Solution::of(game, aim))
}

/// The first release kept only a record's score, so of two equal records one with moves is better.
fn compare_records(a: &Solution, b: &Solution) -> Ordering {
    a.compare(b).then(b.moves.is_empty().cmp(&a.moves.is_empty()))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The lines are oldest first. No line is empty, and no line is the start of another.
    lines: Vec<Line>,
    current: usize,
    played: usize,
    /// Whether a good move has been pointed out.
    pub marked: bool,
    /// The best game before a move was marked, and the best after.
    pub unaided: Option<Solution>,
    pub aided: Option<Solution>,
    /// The highest score of the player's own moves, even in a game that they left unfinished.
    pub highest_score: u32,
    pub first: FirstResult,
}

impl Attempt {
    /// Makes `line` the current one, with `played` of its moves played.
    pub fn resume(&mut self, line: &[PlayedMove], played: usize) {
        self.current = self.add(line).unwrap_or(self.current);
        self.played = played.min(line.len());
    }

    /// Adds a line without making it the current one. It returns the index of the line that now
    /// holds these moves, or `None` if there are no moves.
    pub fn add(&mut self, line: &[PlayedMove]) -> Option<usize> {
        line.first()?;
        if let Some(index) = self.lines.iter().rposition(|old| starts_with(old, line)) {
            return Some(index);
        }
        let Some(index) = self.lines.iter().position(|old| starts_with(line, old)) else {
            self.lines.push(line.into());
            return Some(self.lines.len() - 1);
        };
        let old = &mut self.lines[index];
        old.extend(&line[old.len()..]);
        Some(index)
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The index of the current line, and how many of its moves are played.
    pub fn place(&self) -> (usize, usize) {
        (self.current, self.played)
    }

    /// The current line, with the moves that were undone.
    pub fn line(&self) -> &[PlayedMove] {
        self.lines.get(self.current).map_or(&[], Vec::as_slice)
    }

    pub fn saved_game(&self) -> SavedGame {
        SavedGame { moves: moves_of(self.line()), played: self.played }
    }

    /// Whether one of the lines or records starts with `moves`.
    pub fn has_tried(&self, moves: &[Pos]) -> bool {
        self.lines.iter().any(|line| moves_of(line).starts_with(moves))
            || self.records().any(|record| record.moves.starts_with(moves))
    }

    /// Like [`Self::has_tried`], but moves that were taken over from someone else's game do not
    /// count.
    pub fn is_own_game(&self, moves: &[Pos]) -> bool {
        let holds = |line: &Line| {
            let own = line.iter().take_while(|step| step.by != Mover::Rival);
            own.map(|step| step.pos).take(moves.len()).eq(moves.iter().copied())
        };
        self.lines.iter().any(holds) || self.records().any(|record| record.moves.starts_with(moves))
    }

    /// Returns who the game so far counts for. That is the player only if they chose every move.
    pub fn mover(&self) -> Mover {
        self.line()[..self.played].iter().map(|step| step.by).max().unwrap_or(Mover::Player)
    }

    pub fn go_to(&mut self, line: usize, played: usize) {
        if let Some(steps) = self.lines.get(line) {
            (self.current, self.played) = (line, played.min(steps.len()));
        }
    }

    /// Follows a line that goes on with this move, or else adds a branch.
    pub fn play(&mut self, step: PlayedMove) {
        let path = [&self.line()[..self.played], &[step]].concat();
        if !starts_with(self.line(), &path) {
            self.current = self.add(&path).unwrap_or(self.current);
        }
        // A move that the player makes is theirs from then on, whoever made it first.
        for line in self.lines.iter_mut().filter(|line| starts_with(line, &path)) {
            line[self.played].by = line[self.played].by.min(step.by);
        }
        self.played += 1;
        self.trim();
    }

    /// Gives an attempt from a release without first tries the result that its lines and records show.
    pub fn infer_first_result(&mut self) {
        let is_won = self.record().is_some_and(Solution::is_win);
        let helped = if is_won { self.unaided.is_none() } else { self.marked };
        self.first = FirstResult::from_before(self.lines.len(), helped, is_won);
    }

    /// Keeps a game of the player's own if it is their best.
    pub fn submit(&mut self, record: Solution) {
        if record.is_win() {
            self.first.note_win(self.lines.len());
        }
        keep_better(if self.marked { &mut self.aided } else { &mut self.unaided }, record);
    }

    fn records(&self) -> impl Iterator<Item = &Solution> {
        self.aided.iter().chain(&self.unaided)
    }

    pub fn record(&self) -> Option<&Solution> {
        self.records().max_by(|a, b| compare_records(a, b))
    }

    /// The most stars earned on `puzzle`. Only a score puzzle with goals has any.
    pub fn stars(&self, puzzle: &Puzzle) -> usize {
        let score = self.record().map_or(0, |record| record.score).max(self.highest_score);
        puzzle.star_goals().filter(|_| score > 0).map_or(0, |goals| goals.stars(score))
    }

    /// Adds the lines and records of another running copy. The current line and move stay as they
    /// are here.
    pub fn merge(&mut self, other: Self) {
        self.first.merge(other.first);
        let (line, played) = (self.line().to_vec(), self.played);
        let own = std::mem::take(&mut self.lines);
        let is_new = |line: &&Line| !own.iter().any(|own| starts_with(own, line));
        // The other copy's lines go first, as the oldest, so that any that were trimmed here
        // are trimmed again.
        for line in other.lines.iter().filter(is_new).chain(&own) {
            self.add(line);
        }
        self.resume(&line, played);
        self.marked |= other.marked;
        self.highest_score = self.highest_score.max(other.highest_score);
        for (own, record) in [(&mut self.unaided, other.unaided), (&mut self.aided, other.aided)] {
            if let Some(record) = record {
                keep_better(own, record);
            }
        }
        self.trim();
    }

    /// Forgets the lines that `is_legal` refuses, which only a damaged file can hold.
    pub fn retain_lines(&mut self, is_legal: impl Fn(&[PlayedMove]) -> bool) {
        self.lines.retain(|line| is_legal(line));
        (self.current, self.played) = (0, 0);
    }

    fn move_count(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    fn trim(&mut self) {
        while self.lines.len() > MOST_LINES || self.move_count() > MOST_MOVES {
            let is_spare = |index: &usize| {
                let moves = moves_of(&self.lines[*index]);
                *index != self.current && self.records().all(|record| record.moves != moves)
            };
            let Some(oldest) = (0..self.lines.len()).find(is_spare) else { return };
            self.lines.remove(oldest);
            self.current -= usize::from(oldest < self.current);
        }
    }
}

fn keep_better(place: &mut Option<Solution>, record: Solution) {
    if place.as_ref().is_none_or(|old| compare_records(&record, old).is_gt()) {
        *place = Some(record);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Goals;

    fn play(attempt: &mut Attempt, by: Mover, columns: &[usize]) {
        for &column in columns {
            attempt.play(PlayedMove { pos: Pos::new(column / 32, column % 32), by });
        }
    }

    fn columns(attempt: &Attempt) -> Vec<Vec<usize>> {
        attempt.lines().iter().map(|line| line.iter().map(|step| step.pos.col).collect()).collect()
    }

    fn scored(score: u32, columns: &[usize]) -> Solution {
        Solution::unproved(columns.iter().map(|&col| Pos::new(0, col)).collect(), score, None)
    }

    #[test]
    fn another_move_after_undo_adds_a_branch_and_a_known_one_follows_its_line() {
        let mut attempt = Attempt::default();
        play(&mut attempt, Mover::Player, &[1, 2, 3]);
        attempt.go_to(0, 1);
        play(&mut attempt, Mover::Player, &[4]);
        assert_eq!(columns(&attempt), [vec![1, 2, 3], vec![1, 4]]);
        attempt.go_to(1, 1);
        play(&mut attempt, Mover::Player, &[2]);
        assert_eq!(attempt.place(), (0, 2));
    }

    #[test]
    fn a_solvers_move_stays_the_solvers_until_the_player_makes_it() {
        let mut attempt = Attempt::default();
        play(&mut attempt, Mover::Solver, &[1, 2]);
        attempt.go_to(0, 0);
        play(&mut attempt, Mover::Player, &[1]);
        assert_eq!(attempt.mover(), Mover::Player);
        attempt.go_to(0, 2);
        assert_eq!(attempt.mover(), Mover::Solver);
    }

    #[test]
    fn the_cap_drops_the_oldest_lines_but_never_the_records() {
        let mut attempt = Attempt::default();
        play(&mut attempt, Mover::Player, &[0]);
        attempt.submit(scored(4, &[0]));
        for first in 1..200 {
            attempt.go_to(0, 0);
            play(&mut attempt, Mover::Player, &[first]);
        }
        assert_eq!(attempt.lines().len(), MOST_LINES);
        assert_eq!(columns(&attempt)[0], [0]);
        assert_eq!(attempt.line()[0].pos, Pos::new(199 / 32, 199 % 32));
    }

    #[test]
    fn stars_count_the_best_record_and_an_unfinished_game() {
        let mut puzzle = Puzzle::new("11/22".parse().unwrap());
        puzzle.goals = Goals::new([1, 2, 3]);
        let mut attempt = Attempt { marked: true, highest_score: 2, ..Attempt::default() };
        assert_eq!(attempt.stars(&puzzle), 2);
        attempt.submit(scored(9, &[1]));
        assert_eq!((attempt.stars(&puzzle), attempt.unaided), (3, None));
    }

    #[test]
    fn a_merge_keeps_both_copies_lines() {
        let (mut ours, mut theirs) = (Attempt::default(), Attempt::default());
        play(&mut ours, Mover::Player, &[1, 2]);
        play(&mut theirs, Mover::Player, &[1, 3]);
        theirs.submit(scored(8, &[1, 3]));
        ours.merge(theirs);
        assert_eq!(columns(&ours), [[1, 3], [1, 2]]);
        assert_eq!(ours.place(), (1, 2));
        assert_eq!(ours.record(), Some(&scored(8, &[1, 3])));
    }
}
