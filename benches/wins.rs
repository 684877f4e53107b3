//! How often `solve` wins a large board, and in how many moves.
//!
//! To compare builds of `shark-school-cli`, give their paths. They take turns on each board.

use std::error::Error;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use shark_school::format::to_ron;
use shark_school::puzzle::{Aim, Objective, Puzzle, Recipe};
use shark_school::rules::Color;
use shark_school::solver::Obstacle;

const BOARDS: usize = 5;
const SECONDS: [&str; 3] = ["0.1", "1", "10"];

#[derive(Deserialize)]
struct Answer {
    solved: bool,
    moves: Vec<[usize; 2]>,
}

/// Puzzles with no obstacle. It is not known whether all of them can be won.
fn puzzles(side: usize, objective: Objective) -> Vec<Puzzle> {
    let (mut recipe, aim) = (Recipe::new(side), Aim::new(Some(objective), 0));
    recipe.colors = if side <= 10 { 4 } else { 5 };
    let boards = (0..).map(|seed| recipe.board(seed));
    let puzzle = |board| {
        let mut puzzle = Puzzle::new(board);
        puzzle.aim = aim;
        puzzle
    };
    boards.filter(|board| Obstacle::of(board, aim).is_none()).take(BOARDS).map(puzzle).collect()
}

/// The moves of the win, if there is one.
fn solve(program: &Path, puzzle: &Puzzle, seconds: &str) -> Result<Option<usize>, Box<dyn Error>> {
    let mut command = assert_cmd::Command::new(program);
    command.args(["solve", "--json", "--time", seconds]).write_stdin(to_ron(puzzle));
    let answer: Answer = serde_json::from_slice(&command.output()?.stdout)?;
    Ok(answer.solved.then_some(answer.moves.len()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let named = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let mut programs: Vec<PathBuf> = named.map(PathBuf::from).collect();
    if programs.is_empty() {
        programs.push(env!("CARGO_BIN_EXE_shark-school-cli").into());
    }
    println!("Wins of {BOARDS} and their mean moves, for each of {programs:?}");
    for side in [10, 15, 20, 32] {
        let group = Objective::Group(side * side / 5);
        for objective in [Objective::Clear, Objective::ClearColor(Color::ALL[0]), group] {
            print!("Side {side}, {objective:?}");
            for seconds in SECONDS {
                let mut wins = vec![Vec::new(); programs.len()];
                for puzzle in puzzles(side, objective) {
                    for (program, wins) in programs.iter().zip(&mut wins) {
                        wins.extend(solve(program, &puzzle, seconds)?);
                    }
                }
                print!(" | {seconds} s:");
                for wins in wins {
                    let mean = wins.iter().sum::<usize>() as f64 / wins.len().max(1) as f64;
                    print!(" {} ({mean:.1})", wins.len());
                }
            }
            println!();
        }
    }
    Ok(())
}
