//! Whether a game can still reach its target, and where it last could.

use crate::puzzle::attempt::shared_start;
use crate::puzzle::{Aim, Game, Outcome, Solution};
use crate::rules::{Board, Pos, Round};
use crate::solver::{Solver, Verdict, best, finished_by_classic};

/// What a player hopes to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The objective.
    Win,
    /// At least this final score.
    Score(u32),
}

impl Target {
    pub fn is_reached_by(self, line: &Solution) -> bool {
        match self {
            Self::Win => line.is_win(),
            Self::Score(score) => line.score >= score,
        }
    }
}

/// Whether a target is within reach. `last` is the most moves of the game after which it is known
/// to have been, and `None` if that is not known even of the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// A line that reaches it was found.
    Yes,
    /// It is proved that no line does.
    No {
        /// The last place where one did.
        last: Option<usize>,
    },
    /// None was found, but there may be one.
    Unknown {
        /// The last place where one was found.
        last: Option<usize>,
    },
}

/// Whether `target` is within reach after `moves`. `known` is a good line from the start, if there
/// is one. It takes about twice `solver`'s budget at most.
pub fn on_track(
    start: &Board,
    aim: Aim,
    moves: &[Pos],
    target: Target,
    known: &[Pos],
    solver: &Solver,
) -> Track {
    let game = aim.replay(start.clone(), moves);
    let (moves, played) = (game.saved().moves, game.played());
    let search = TrackSearch { game: &game, moves: &moves, aim, target };
    let mut last = search.shared_moves(known);
    if last == Some(played) {
        return Track::Yes;
    }
    // Most answers come at once, and a search for a better line would go on after them.
    let mut answer = search.ask(played, &solver.portion(0.1));
    if answer == Answer::Unknown {
        answer = search.ask(played, &solver.portion(0.9));
    }
    if let Answer::Reached { .. } = answer {
        return Track::Yes;
    }
    let solver = solver.portion(1.0 / f64::from((played + 1).ilog2() + 1));
    let mut lost = played;
    while let untried = last.map_or(0, |last| last + 1)
        && untried < lost
    {
        let middle = untried.midpoint(lost - 1);
        match search.ask(middle, &solver) {
            Answer::Reached { shared } if shared == played => return Track::Yes,
            Answer::Reached { shared } => last = Some(shared),
            Answer::Refuted => (lost, answer) = (middle, Answer::Refuted),
            Answer::Unknown => lost = middle,
        }
    }
    if answer == Answer::Refuted { Track::No { last } } else { Track::Unknown { last } }
}

struct TrackSearch<'a> {
    game: &'a Game,
    moves: &'a [Pos],
    aim: Aim,
    target: Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    /// By a line that begins with this many of the game's moves.
    Reached {
        shared: usize,
    },
    Refuted,
    Unknown,
}

impl TrackSearch<'_> {
    /// How many of the game's moves `line` begins with, if it reaches the target.
    fn shared_moves(&self, line: &[Pos]) -> Option<usize> {
        let line = finished_by_classic(self.game.board_after(0), self.aim, line);
        if !self.target.is_reached_by(&line) {
            return None;
        }
        Some(shared_start(&line.moves, self.moves))
    }

    /// Searches from the position after `played` of the game's moves.
    fn ask(&self, played: usize, solver: &Solver) -> Answer {
        let is_over = played == self.moves.len() && self.aim.outcome(self.game) != Outcome::Open;
        let board = self.game.board_after(played);
        let found = (!is_over).then(|| best(board, self.aim.after(played), &[], solver, |_| {}));
        let rest = found.as_ref().map_or(&[][..], |found| &found.moves);
        if let Some(shared) = self.shared_moves(&[&self.moves[..played], rest].concat()) {
            return Answer::Reached { shared };
        }
        let banked: u32 = self.game.rounds()[..played].iter().map(Round::points).sum();
        let is_refuted = found.is_none_or(|found| match self.target {
            Target::Win => !matches!(found.verdict(), Verdict::Missed { proved: false, .. }),
            Target::Score(score) => banked + found.upper_bound < score,
        });
        if is_refuted { Answer::Refuted } else { Answer::Unknown }
    }
}
