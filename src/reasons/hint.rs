//! Everything that the hints say about one position, from the idea down to the move.

use super::{Fate, Idea, Reason, Reasoner, Target, Track, Why, WrongMove};
use crate::puzzle::{Aim, Game, Objective, Puzzle, Solution};
use crate::reasons::on_track;
use crate::rules::{Board, Cell, Color, Group, Pos};
use crate::solver::{Cancel, Solver, best};

/// More wrong moves than this are more than one can take in.
pub const MOST_WRONG_MOVES: usize = 3;

pub struct Hint {
    /// What the player hopes for: a win, three stars, or else the best score that can be found.
    pub target: Target,
    pub track: Track,
    /// The best whole game found that begins with the moves played. It is `None` if none wins.
    pub line: Option<Solution>,
    /// Why the last move lost, where it did and that can be said.
    pub why_lost: Option<Why>,
    /// The first hint: what to think about, each with the blocks that it speaks of.
    pub clues: Vec<(Clue, Vec<Pos>)>,
    /// The second hint: the most tempting moves that fail.
    pub wrong_moves: Vec<WrongMove>,
    /// Whether it is proved that the puzzle had no win from the start, so the player is not at fault.
    pub is_impossible: bool,
    /// Whether every move is known to be as good as any other here.
    pub has_no_wrong_move: bool,
    /// The best line from the start, if that had to be searched for to have a target.
    pub found: Option<Solution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// No other color has enough blocks for the group.
    OnlyColor(Color),
    /// The board has this many colors to clear, and as many moves or one more.
    ColorsAndMoves {
        colors: usize,
        moves: usize,
    },
    /// The last block of this color can only go with a rainbow.
    NeedsRainbow(Color),
    Idea(Idea),
    /// The line ends with one group of this color and size.
    Gather(Color, usize),
    /// The line scores most by a group of this size, which it takes after this many other moves.
    Plan {
        size: usize,
        after: usize,
    },
    /// That group is whole already, and is taken after this many other moves.
    Ready {
        size: usize,
        after: usize,
    },
    WinsAtOnce,
}

impl Hint {
    /// The hint for the position after `moves`. `known` holds good lines from the start. It takes
    /// about `solver`'s budget, and up to four times that if the player has gone astray.
    pub fn find(puzzle: &Puzzle, moves: &[Pos], known: &[Solution], solver: &Solver) -> Self {
        let Puzzle { board: start, aim, goals, .. } = puzzle;
        let game = aim.replay(start.clone(), moves);
        let rest_aim = aim.after(game.played());
        let best_of = |begin: &[Pos]| {
            let lines = known.iter().filter(|line| line.moves.starts_with(begin));
            lines.max_by(|a, b| a.compare(b)).map_or(&[][..], |line| &line.moves[begin.len()..])
        };
        let rest = best(game.board(), rest_aim, best_of(moves), solver, |_| {});
        let line = rest.after(&game, *aim);
        let mut found = None;
        let target = match goals {
            _ if aim.objective.is_some() => Target::Win,
            Some(goals) => Target::Score(goals.scores()[2]),
            None if moves.is_empty() => Target::Score(found.insert(line.clone()).score),
            None => {
                let best = found.insert(best(start, *aim, best_of(&[]), solver, |_| {}));
                Target::Score(best.score.max(line.score))
            }
        };
        let track = if target.is_reached_by(&line) {
            Track::Yes
        } else {
            let best = found.as_ref().map_or(best_of(&[]), |found| &found.moves);
            on_track(start, *aim, moves, target, best, solver)
        };
        let mut hint = Self {
            target,
            track,
            line: None,
            why_lost: None,
            clues: Vec::new(),
            wrong_moves: Vec::new(),
            is_impossible: false,
            has_no_wrong_move: false,
            found,
        };
        if line.is_miss() {
            hint.why_lost = why_lost(&game, *aim, &solver.cancel);
            // After some moves, the track leaves open whether the start is refuted or only unknown.
            let is_lost = |track| track == Track::No { last: None };
            hint.is_impossible = is_lost(track)
                && (moves.is_empty() || is_lost(on_track(start, *aim, &[], target, &[], solver)));
        } else {
            let better = rest_aim.replay(game.board().clone(), &rest.moves);
            hint.explain(&better, rest_aim, game.score(), &solver.cancel);
            hint.line = Some(line);
        }
        hint
    }

    /// Finds the clues and the wrong moves. `better` is the rest of the game as it should go.
    fn explain(&mut self, better: &Game, aim: Aim, banked: u32, cancel: &Cancel) {
        let board = better.board_after(0);
        let Some((objective, reasoner)) = aim.objective.zip(Reasoner::new(board, aim, cancel))
        else {
            let largest = (0..better.played()).max_by_key(|&index| better.rounds()[index].points());
            self.clues.extend(largest.map(|index| gather(better, index, aim)));
            let others =
                board.groups().into_iter().filter_map(|group| board.play(group.reference()).ok());
            let wrong =
                others.filter(|round| Some(round) != better.rounds().first()).filter_map(|round| {
                    let why = Why::worse_than(better, aim, banked, &round, cancel)?;
                    Some(WrongMove { group: round.group().clone(), why })
                });
            return self.wrong_moves.extend(wrong.take(MOST_WRONG_MOVES));
        };
        let mut reasoner = reasoner.with_work(Reasoner::WORK / 4);
        let fates = reasoner.fates();
        self.has_no_wrong_move = fates.iter().all(|&(_, fate)| fate == Fate::Wins);
        let wrong = fates.into_iter().filter_map(|(pos, _)| reasoner.why_wrong(pos));
        self.wrong_moves.extend(wrong.take(MOST_WRONG_MOVES));
        if better.played() == 1 {
            return self.clues.push((Clue::WinsAtOnce, Vec::new()));
        }
        let idea = reasoner
            .ideas()
            .first()
            .and_then(|&idea| Some((Clue::Idea(idea), idea.key_blocks(better, objective)?)));
        self.clues.extend(by_counting(board, objective, aim.moves_left(0)));
        self.clues.push(idea.unwrap_or_else(|| gather(better, better.played() - 1, aim)));
    }
}

fn why_lost(game: &Game, aim: Aim, cancel: &Cancel) -> Option<Why> {
    let Some(before) = game.played().checked_sub(1) else {
        return Reason::of(game.board(), aim.objective?, aim.moves_left(0)).map(Why::AtAGlance);
    };
    let reasoner = Reasoner::new(game.board_after(before), aim.after(before), cancel)?;
    let last = game.rounds()[before].group().reference();
    Some(reasoner.with_work(Reasoner::WORK / 4).why_wrong(last)?.why)
}

/// The group of the move with this index, and where its blocks are at the start of `game`.
fn gather(game: &Game, index: usize, aim: Aim) -> (Clue, Vec<Pos>) {
    let (group, blocks) = (game.rounds()[index].group(), game.blocks_of_round(index, 0));
    let is_whole = |it: &Group| blocks.iter().all(|&pos| it.contains(pos));
    let clue = match aim.objective {
        _ if game.board_after(0).groups().iter().any(is_whole) => {
            Clue::Ready { size: group.size(), after: index }
        }
        Some(_) => Clue::Gather(group.color(), group.size()),
        None => Clue::Plan { size: group.size(), after: index },
    };
    (clue, blocks)
}

/// What counting the blocks shows, if it narrows the choice.
fn by_counting(
    board: &Board,
    objective: Objective,
    moves: Option<usize>,
) -> Option<(Clue, Vec<Pos>)> {
    let count = |color: Color| board.count(Cell::Color(color));
    let blocks = |color| {
        board.cells().filter(|&(_, cell)| cell == Cell::Color(color)).map(|(pos, _)| pos).collect()
    };
    let colors: Vec<Color> = Color::ALL.into_iter().filter(|&color| count(color) > 0).collect();
    if let Some(&lone) = colors.iter().find(|&&color| objective.clears(color) && count(color) == 1)
    {
        return Some((Clue::NeedsRainbow(lone), blocks(lone)));
    }
    match objective {
        Objective::Clear => {
            let moves = moves.filter(|&moves| moves <= colors.len() + 1 && colors.len() > 1)?;
            Some((Clue::ColorsAndMoves { colors: colors.len(), moves }, Vec::new()))
        }
        Objective::ClearColor(_) => None,
        Objective::Group(size) => {
            let suffices = |&&color: &&Color| count(color) + board.count(Cell::Rainbow) >= size;
            let [&only] = colors.iter().filter(suffices).collect::<Vec<_>>()[..] else {
                return None;
            };
            Some((Clue::OnlyColor(only), blocks(only)))
        }
    }
}
