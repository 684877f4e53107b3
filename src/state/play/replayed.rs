//! An attempt's lines, played out on their board. It is only ever made from the attempt.

use std::cell::OnceCell;

use crate::puzzle::attempt::{Attempt, Line, Mover, PlayedMove, moves_of, shared_start};
use crate::puzzle::{Aim, Game, Outcome, Puzzle, Solution};
use crate::reasons::{Reason, first_loss};
use crate::rules::{Board, Cell, Color, Group, Pos, Round};
use crate::solver::{Obstacle, classic_under};

/// A line, with what the tree and the chart need to draw it.
#[derive(Clone)]
pub struct DrawnLine {
    pub solution: Solution,
    /// The color of each move's group.
    pub colors: Vec<Color>,
    /// The score after each number of moves, from none.
    pub totals: Vec<u32>,
    pub outcome: Outcome,
    /// After how many of its moves a reason first holds, and that reason.
    pub loss: Option<(usize, Reason)>,
}

impl DrawnLine {
    /// The line of the moves that are played in `game`.
    fn of(game: &Game, aim: Aim) -> Self {
        let groups = || game.rounds()[..game.played()].iter().map(Round::group);
        let totals = groups().scan(0, |total, group| {
            *total += group.points();
            Some(*total)
        });
        Self {
            solution: Solution::of(game, aim),
            colors: groups().map(Group::color).collect(),
            totals: std::iter::once(0).chain(totals).collect(),
            outcome: aim.outcome(game),
            loss: first_loss(game, aim),
        }
    }

    pub fn replay(start: &Board, aim: Aim, moves: &[Pos]) -> Self {
        Self::of(&aim.replay(start.clone(), moves), aim)
    }

    pub fn moves(&self) -> &[Pos] {
        &self.solution.moves
    }

    pub fn score(&self) -> u32 {
        self.solution.score
    }
}

pub struct ReplayedAttempt {
    aim: Aim,
    /// The current line, at the current place.
    game: Game,
    /// The groups that can be played there, in Classic's order.
    groups: Vec<Group>,
    /// One for each of the attempt's lines.
    lines: Vec<DrawnLine>,
    /// The index of the current one.
    current: usize,
    /// The index of the one that Analysis compares with Best's.
    compared: usize,
    classic: OnceCell<DrawnLine>,
    obstacle: OnceCell<Option<Obstacle>>,
}

impl ReplayedAttempt {
    pub fn new(puzzle: &Puzzle, attempt: &Attempt) -> Self {
        let game = Game::new(puzzle.board.clone());
        let mut replayed = Self {
            aim: puzzle.aim,
            game,
            groups: Vec::new(),
            lines: Vec::new(),
            current: 0,
            compared: 0,
            classic: OnceCell::new(),
            obstacle: OnceCell::new(),
        };
        replayed.follow(attempt);
        replayed
    }

    /// Catches up with a change. Only new moves are played again.
    pub fn follow(&mut self, attempt: &Attempt) {
        let (line, (current, played)) = (moves_of(attempt.line()), attempt.place());
        let known = self.game.saved().moves;
        let shared = shared_start(&known, &line);
        self.game.seek(shared);
        if shared == line.len() && shared < known.len() {
            self.game = self.aim.replay(self.start().clone(), &line);
        }
        self.aim.play_on(&mut self.game, &line[shared..]);
        let mut old = std::mem::take(&mut self.lines);
        for (index, steps) in attempt.lines().iter().enumerate() {
            let is_same =
                |line: &DrawnLine| line.moves().iter().eq(steps.iter().map(|step| &step.pos));
            self.lines.push(match old.iter().position(is_same) {
                Some(found) => old.swap_remove(found),
                None if index == current => DrawnLine::of(&self.game, self.aim),
                None => DrawnLine::replay(self.start(), self.aim, &moves_of(steps)),
            });
        }
        self.game.seek(played);
        (self.current, self.obstacle) = (current, OnceCell::new());
        let passes_here =
            |steps: &Line| moves_of(steps).starts_with(&line[..played.min(line.len())]);
        let is_by_hand =
            |steps: &Line| steps.iter().skip(played).all(|step| step.by != Mover::Solver);
        let mut latest_first = [current].into_iter().chain((0..attempt.lines().len()).rev());
        let is_own = |&index: &usize| {
            attempt.lines().get(index).is_some_and(|it| passes_here(it) && is_by_hand(it))
        };
        self.compared = latest_first.find(is_own).unwrap_or(current);
        self.groups = if self.is_over() { Vec::new() } else { self.game.board().groups() };
    }

    /// Whether the whole of a line could be played.
    pub fn is_legal(&self, steps: &[PlayedMove]) -> bool {
        self.lines.iter().any(|line| line.moves() == moves_of(steps))
    }

    pub fn start(&self) -> &Board {
        self.game.board_after(0)
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn lines(&self) -> &[DrawnLine] {
        &self.lines
    }

    /// The current line. If a solver went on from here, it is the latest line on which the player did.
    pub fn line_to_compare(&self) -> &[Pos] {
        self.lines.get(self.compared).map_or(&[], DrawnLine::moves)
    }

    pub fn compared_index(&self) -> usize {
        self.compared
    }

    pub fn outcome(&self) -> Outcome {
        self.aim.outcome(&self.game)
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Open
    }

    /// After how many of the played moves a reason first held, and that reason.
    pub fn loss(&self) -> Option<(usize, Reason)> {
        self.lines.get(self.current)?.loss.filter(|&(after, _)| after <= self.game.played())
    }

    /// What keeps the game from being won from the current place, where no plainer reason holds.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        let find = || Obstacle::of(self.game.board(), self.aim.after(self.game.played()));
        if self.is_over() || self.loss().is_some() {
            return None;
        }
        self.obstacle.get_or_init(find).as_ref()
    }

    /// How many of the moves on `board`, which is reached by `moves`, are on none of the lines.
    pub fn untried(&self, moves: &[Pos], board: &Board) -> usize {
        let tried: Vec<&Pos> = self
            .lines
            .iter()
            .filter_map(|line| line.moves().strip_prefix(moves)?.first())
            .collect();
        board.groups().iter().filter(|group| !tried.contains(&&group.reference())).count()
    }

    pub fn played_moves(&self) -> Vec<Pos> {
        self.game.played_moves()
    }

    /// On a rainbow, this is the group that Classic ranks highest.
    pub fn group_under(&self, pos: Pos) -> Option<&Group> {
        self.game.board().get(pos).filter(|&cell| cell != Cell::Empty)?;
        self.groups.iter().find(|group| group.contains(pos))
    }

    pub fn classic(&self) -> &DrawnLine {
        self.classic.get_or_init(|| {
            DrawnLine::replay(self.start(), self.aim, &classic_under(self.start(), self.aim).moves)
        })
    }
}
