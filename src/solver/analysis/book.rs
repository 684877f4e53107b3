//! Everything that searches have found at the positions of one puzzle.
//!
//! The positions form a tree, with a node for each one that was searched. A line is kept at every
//! node that it passes, so a better line reaches the start at once, and following a line never lowers
//! its total. A bound or a proof works the other way: it holds for all that comes after its node.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::puzzle::{Aim, Solution};
use crate::rules::{Board, Pos};
use crate::solver::finished_by_classic;

/// Two brief searches of one large position differ by luck. A difference of less than this share of
/// the points to come is taken for that. `cargo bench --bench analysis` measures it.
const LUCK: f64 = 0.25;

/// The result of one search.
#[derive(Clone, Debug)]
pub struct Finding {
    /// A whole game. Its bound and its proof hold among the games with the same first `from` moves.
    pub line: Solution,
    /// How many moves were played before the search.
    pub from: usize,
    /// Whether this was the brief search that each position of a player's line gets alike.
    pub is_review: bool,
}

/// What a move has given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// The shortest win is this many moves longer.
    Moves(usize),
    /// The best total is lower by this many points.
    Points {
        /// The difference between the two best totals known.
        points: u32,
        /// Whether both totals are proved.
        is_exact: bool,
    },
    /// There was a win, and it is proved that none is left.
    Win,
}

#[derive(Clone)]
struct Node {
    /// The best whole game known that passes here.
    line: Arc<Solution>,
    upper_bound: u32,
    is_proved: bool,
    /// The total that the brief search of a review found from here.
    reviewed: Option<u32>,
    next: BTreeMap<Pos, Node>,
}

impl Node {
    fn new(line: Arc<Solution>) -> Self {
        let upper_bound = Solution::NO_BOUND;
        Self { line, upper_bound, is_proved: false, reviewed: None, next: BTreeMap::new() }
    }

    /// Keeps `line` if it is better. The line that it replaces goes on in a node of its own.
    fn offer(&mut self, line: &Arc<Solution>, depth: usize) {
        if let Some(&pos) = self.line.moves.get(depth) {
            self.next.entry(pos).or_insert_with(|| Self::new(self.line.clone())).keep(&self.line);
        }
        self.keep(line);
    }

    fn keep(&mut self, line: &Arc<Solution>) {
        if line.beats(&self.line) {
            self.line = line.clone();
        }
    }
}

/// What is known after any moves on one board under one aim. It only grows.
#[derive(Clone)]
pub struct Book {
    pub(super) board: Board,
    pub(super) aim: Aim,
    start: Option<Node>,
}

impl Book {
    /// A book that knows nothing yet.
    pub fn new(board: Board, aim: Aim) -> Self {
        Self { board, aim, start: None }
    }

    /// Takes in the result of a search.
    pub fn add(&mut self, Finding { line, from, is_review }: Finding) {
        let (upper_bound, is_proved) = (line.upper_bound, line.is_optimal());
        let line = Arc::new(line);
        let mut node = self.start.get_or_insert_with(|| Node::new(line.clone()));
        for depth in 0..=line.moves.len().min(from + 1) {
            node.offer(&line, depth);
            if depth == from {
                node.upper_bound = node.upper_bound.min(upper_bound);
                node.is_proved |= is_proved;
                if is_review {
                    node.reviewed = Some(line.score);
                }
            }
            let Some(&pos) = line.moves.get(depth) else { return };
            node = node.next.entry(pos).or_insert_with(|| Node::new(line.clone()));
        }
        node.keep(&line);
    }

    /// Takes in a line of which nothing is proved. Classic finishes it if it stops early.
    pub fn add_line(&mut self, moves: &[Pos]) {
        let line = finished_by_classic(&self.board, self.aim, moves);
        self.add(Finding { line, from: 0, is_review: false });
    }

    /// The nodes from the start along `moves`, as far as there are any.
    fn path(&self, moves: &[Pos]) -> Vec<&Node> {
        let mut path = Vec::from_iter(&self.start);
        for pos in moves {
            let Some(next) = path.last().and_then(|node| node.next.get(pos)) else { break };
            path.push(next);
        }
        path
    }

    /// The best whole game known that begins with `moves`. Its bound and its proof hold among such games.
    pub fn best_after(&self, moves: &[Pos]) -> Option<Solution> {
        let path = self.path(moves);
        let known = &path.iter().rev().find(|node| node.line.moves.starts_with(moves))?.line;
        let mut line = Solution::unproved(known.moves.clone(), known.score, known.shortfall);
        line.classic_score = known.classic_score;
        for node in path {
            line.upper_bound = line.upper_bound.min(node.upper_bound);
            if node.is_proved && (node.line.is_miss() || !node.line.beats(&line)) {
                line.mark_optimal();
            }
        }
        Some(line)
    }

    /// The best game known for each move after `moves`, the best first.
    pub fn lines_after(&self, moves: &[Pos]) -> Vec<Solution> {
        let Some(best) = self.best_after(moves) else { return Vec::new() };
        let Some(&first) = best.moves.get(moves.len()) else { return Vec::new() };
        let mut next_moves = vec![first];
        if let Some(node) = self.path(moves).get(moves.len()) {
            next_moves.extend(node.next.keys().filter(|&&pos| pos != first));
        }
        let after = |pos| self.best_after(&[moves, &[pos]].concat());
        let mut lines = Vec::from_iter(next_moves.into_iter().filter_map(after));
        lines.sort_by(|a, b| b.compare(a));
        lines
    }

    fn reviewed(&self, moves: &[Pos]) -> Option<u32> {
        self.path(moves).get(moves.len())?.reviewed
    }

    /// Whether the position after `moves` has had the search that [`Self::cost`] needs.
    pub fn is_reviewed(&self, moves: &[Pos]) -> bool {
        self.reviewed(moves).is_some() || self.best_after(moves).is_some_and(|it| it.is_optimal())
    }

    /// What the last of `moves` cost, where that is beyond doubt. `banked` is the score before it.
    pub fn cost(&self, moves: &[Pos], banked: u32) -> Option<Cost> {
        let earlier = moves.split_last()?.1;
        let (before, after) = (self.best_after(earlier)?, self.best_after(moves)?);
        if !before.beats(&after) || before.is_miss() {
            return None;
        }
        if before.is_win() {
            return match (after.is_optimal(), after.is_win()) {
                (false, _) => None,
                (true, true) => Some(Cost::Moves(after.moves.len() - before.moves.len())),
                (true, false) => Some(Cost::Win),
            };
        }
        let is_beyond_luck = |higher: u32, lower: u32| {
            f64::from(higher.saturating_sub(lower)) > LUCK * f64::from(higher - banked)
        };
        // A longer search finds more, so only two searches of the same length can be compared.
        let reviews = self.reviewed(earlier).zip(self.reviewed(moves));
        let is_plain = is_beyond_luck(before.score, after.score)
            && reviews.is_some_and(|(higher, lower)| is_beyond_luck(higher, lower));
        if after.upper_bound >= before.score && !is_plain {
            return None;
        }
        let is_exact = before.is_optimal() && after.is_optimal();
        Some(Cost::Points { points: before.score - after.score, is_exact })
    }
}
