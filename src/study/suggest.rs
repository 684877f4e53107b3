//! Changes of one cell that improve a puzzle.

use std::cmp::Reverse;

use super::intended::{IntendedLine, judge};
use crate::puzzle::{Objective, Puzzle};
use crate::rules::{Cell, Color, Pos};
use crate::solver::{Budget, Cancel, Census, Count, Meter, Tally, classic_under, count_up_to};

const SHOWN: usize = 5;
/// The budget for trying all the changes, in a solver's positions.
const WORK: u64 = 4_000_000;
/// A puzzle is harder only if the plain player's chance falls to this share.
const HARDER: f64 = 0.8;

/// A change of one cell, and what the puzzle then is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    /// The cell to change.
    pub pos: Pos,
    /// What it holds.
    pub from: Cell,
    /// What it would hold.
    pub to: Cell,
    /// What that does. The same for all suggestions of one study.
    pub effect: Improvement,
    /// The exact number of solutions after the change.
    pub solutions: u64,
    /// The plain player's chance after the change.
    pub chance: f64,
}

/// What a suggestion does to a puzzle, the most useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Improvement {
    /// It makes the intended line win again.
    Restores,
    /// Of several solutions, it leaves one.
    Unique,
    /// It gives a solution to a puzzle that has none.
    Solvable,
    /// It removes some of the solutions beside the intended one.
    Fewer,
    /// It lowers the plain player's chance, and adds no solution.
    Harder,
}

/// Returns the best changes to the puzzle that `census` counted, each to a different cell. None
/// touches a locked cell, and after each the intended line wins. On a board that is slow to count,
/// only some changes are tried. If the census is not complete, there are no suggestions.
pub fn suggest(puzzle: &Puzzle, census: &Census, cancel: &Cancel) -> Vec<Suggestion> {
    let Some(chance) = census.chance else { return Vec::new() };
    let Puzzle { ref board, aim, ref intended, .. } = *puzzle;
    let meter = Meter::start(Budget::Work(WORK), cancel.clone());
    let line_wins = |board: &_| {
        judge(board, aim, intended, &meter).map(|it| matches!(it, IntendedLine::Wins(_)))
    };
    let line_won = line_wins(board);
    let needs_mending = census.solutions == 0 || line_won == Some(false);
    let most = if needs_mending { u64::MAX } else { census.solutions };
    let mut found = Vec::new();
    for (pos, to) in changes(puzzle) {
        if meter.is_over() {
            break;
        }
        let mut changed = board.clone();
        changed[pos] = to;
        if line_wins(&changed) == Some(false) {
            continue;
        }
        let Ok(Count { solutions, chance: after, line }) = count_up_to(most, &changed, aim, &meter)
        else {
            continue;
        };
        let effect = match (census.solutions, solutions) {
            _ if line.is_empty() => continue,
            _ if line_won == Some(false) => Improvement::Restores,
            (0, _) => Improvement::Solvable,
            (2.., 1) => Improvement::Unique,
            (old, new) if new < old && line_won.is_some() => Improvement::Fewer,
            _ if after <= HARDER * chance => Improvement::Harder,
            _ => continue,
        };
        // A change that Classic solves, or that opens a shortcut, spoils the puzzle.
        let is_classic = classic_under(&changed, aim).moves == line;
        let length = if aim.objective.is_some() { line.len() } else { 0 };
        let rank = (effect, solutions, is_classic, Reverse(length));
        found.push((
            rank,
            Suggestion { pos, from: board[pos], to, effect, solutions, chance: after },
        ));
    }
    found.sort_by(|(a, one), (b, other)| a.cmp(b).then(one.chance.total_cmp(&other.chance)));
    let mut shown: Vec<Suggestion> = Vec::new();
    for (_, new) in found {
        if shown.len() < SHOWN
            && shown.iter().all(|old| old.effect == new.effect && old.pos != new.pos)
        {
            shown.push(new);
        }
    }
    shown
}

/// Lists the changes to try: each free cell becomes each color on the board, a rainbow or black.
/// No change leaves a block in the air, or takes the last block of the color to clear.
fn changes(Puzzle { board, aim, locked, .. }: &Puzzle) -> Vec<(Pos, Cell)> {
    let tally = Tally::of(board);
    let colors = Color::ALL.into_iter().filter(|&color| tally.of_color(color) > 0).map(Cell::Color);
    let to_clear = aim.objective.and_then(Objective::color);
    let last = to_clear.filter(|&color| tally.of_color(color) == 1).map(Cell::Color);
    let floats = |pos: Pos| board.get(Pos::new(pos.row + 1, pos.col)) == Some(Cell::Empty);
    // A lone block or an only rainbow that is locked is an idea, which a second one would spoil.
    let is_reserved = |kind: Cell| {
        board.count(kind) > 0
            && board.cells().all(|(pos, cell)| cell != kind || locked.contains(&pos))
    };
    let mut changes = Vec::new();
    for to in colors.chain([Cell::Rainbow, Cell::Black]).filter(|&kind| !is_reserved(kind)) {
        for (pos, from) in board.cells() {
            if from != to
                && !locked.contains(&pos)
                && Some(from) != last
                && !(floats(pos) && to.is_loose() && !from.is_loose())
            {
                changes.push((pos, to));
            }
        }
    }
    changes
}
