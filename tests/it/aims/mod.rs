//! Aims: counting, searching, reviewing and generating, against brute force over `rules`.

mod analysis;
mod bundled;
mod cli;
mod completing;
mod counting;
mod designing;
mod generating;
mod helping;
mod ideas;
mod intent;
mod knowing;
mod reasons;
mod winning;

use proptest::prelude::*;
use shark_school::puzzle::{Aim, Game, Objective, Outcome, Puzzle, Recipe};
use shark_school::rules::{Board, Color, Pos};
use shark_school::solver::{Budget, Solver};

use crate::support::{board, boards};

/// A whole game under an aim.
#[derive(Clone, Debug)]
pub struct Played {
    moves: Vec<Pos>,
    score: u32,
    won: bool,
    /// That the plain player plays it.
    chance: f64,
}

/// Every game, by the readable rules. Classic's comes first.
fn all_games(board: &Board, aim: Aim) -> Vec<Played> {
    games_within(board, aim.objective, aim.moves_left(0).unwrap_or(usize::MAX))
}

fn games_within(board: &Board, objective: Option<Objective>, left: usize) -> Vec<Played> {
    let end = |won| vec![Played { moves: Vec::new(), score: 0, won, chance: 1.0 }];
    let groups = board.groups();
    if left == 0 || groups.is_empty() {
        return end(false);
    }
    let rounds: Vec<_> =
        groups.iter().map(|group| board.play(group.reference()).unwrap()).collect();
    let wins = |index: usize| objective.is_some_and(|it| it.is_met_by(&rounds[index]));
    let is_sure = |index: usize| {
        wins(index)
            || (objective.is_none() && left == 1 && groups[index].size() == groups[0].size())
    };
    let has_sure = (0..groups.len()).any(is_sure);
    let weight =
        |index: usize| if has_sure && !is_sure(index) { 0.0 } else { groups[index].size() as f64 };
    let total: f64 = (0..groups.len()).map(weight).sum();
    let mut games = Vec::new();
    for (index, round) in rounds.iter().enumerate() {
        let rest =
            if wins(index) { end(true) } else { games_within(round.after(), objective, left - 1) };
        for mut game in rest {
            game.moves.insert(0, round.group().reference());
            game.score += round.points();
            game.chance *= weight(index) / total;
            games.push(game);
        }
    }
    games
}

fn solutions(board: &Board, aim: Aim) -> Vec<Played> {
    let mut games = all_games(board, aim);
    games.retain(|game| !game.moves.is_empty());
    let most = games.iter().map(|game| game.score).max();
    games.retain(|game| if aim.objective.is_some() { game.won } else { Some(game.score) == most });
    games
}

/// Boards with few enough games to list, under any aim. Some are too wide for the small engine.
fn small_puzzles() -> impl Strategy<Value = (Board, Aim)> {
    let objective = prop_oneof![
        Just(None),
        Just(Some(Objective::Clear)),
        (0..3usize).prop_map(|index| Some(Objective::ClearColor(Color::ALL[index]))),
        (2..10usize).prop_map(|size| Some(Objective::Group(size))),
    ];
    let random = |side| {
        (any::<u64>(), 2..=3u8).prop_map(move |(seed, colors)| {
            let mut recipe = Recipe::new(side);
            recipe.colors = colors;
            recipe.board(seed)
        })
    };
    let in_a_corner = random(4).prop_map(|small| {
        Board::from_fn(9, |pos| small.get(pos).unwrap_or(shark_school::rules::Cell::Empty)).unwrap()
    });
    let sized = prop_oneof![
        (boards(1..=4), 0..6usize),
        (random(4), 0..6usize),
        (random(5), 0..6usize),
        (random(6), 1..4usize),
        (in_a_corner, 0..5usize),
    ];
    (sized, objective).prop_map(|((board, limit), objective)| (board, Aim::new(objective, limit)))
}

fn solver(work: u64) -> Solver {
    let mut solver = Solver::new(Budget::Work(work));
    solver.threads = 1;
    solver
}

fn puzzle(rows: &str, objective: Option<Objective>, limit: usize) -> Puzzle {
    let mut puzzle = Puzzle::new(board(rows));
    puzzle.aim = Aim::new(objective, limit);
    puzzle
}

/// The game of `moves`, which must be legal and whole.
#[track_caller]
fn whole_game(board: &Board, aim: Aim, moves: &[Pos]) -> Game {
    let game = aim.replay(board.clone(), moves);
    assert_eq!(game.saved().moves, moves, "{board:?}");
    assert_ne!(aim.outcome(&game), Outcome::Open, "{board:?}");
    game
}

/// The black blocks of a board, alone.
fn plan_of(board: &Board) -> String {
    board.to_string().replace(|symbol| !"#/".contains(symbol), ".")
}
