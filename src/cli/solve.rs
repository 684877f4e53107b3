//! `solve` searches for the best line on each board in turn, with all threads on one board.

use std::io::{self, Write};

use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::Solve;
use super::batch::{self, Batch, BatchCommand, ObstacleJson, Row, RowJson, pairs, spelled};
use super::console::{Console, Stop};
use super::input::read_all;
use crate::puzzle::{Goals, Puzzle, Solution};
use crate::rules::Pos;
use crate::solver::{Budget, Obstacle, Parallelism, Solver, Verdict, best, classic_under};

#[derive(Serialize)]
struct SolutionJson<'a> {
    score: u32,
    classic_score: u32,
    optimal: bool,
    upper_bound: u32,
    moves: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortfall: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleJson>,
    #[serde(flatten)]
    board: &'a RowJson<'a>,
}

pub(super) fn run(options: &Solve, console: &mut Console) -> Result<(), Stop> {
    let sources = read_all(&options.files, console);
    let mut solver = Solver::new(options.work.map_or(Budget::Time(options.time), Budget::Work));
    solver.threads = options.threads.map_or(solver.threads, usize::from);
    solver.memory = batch::search_memory(options.memory);
    solver.seed = options.seed;
    let cancel = solver.cancel.clone();
    if let Err(error) = ctrlc::set_handler(move || cancel.cancel()) {
        console.warn(format!("Ctrl+C will not keep the best line so far: {error}"));
    }

    let header = format!("{:>8} {:>8} {:>8} {:>6}  board", "classic", "best", "bound", "moves");
    let batch = Batch {
        sources: &sources,
        header: (!options.json).then_some(header),
        write: options.write,
        parallelism: Parallelism::OneByOne,
        cancel: &solver.cancel,
    };
    Ok(batch.run(&Solving { solver: &solver, json: options.json }, console)?)
}

struct Solving<'a> {
    solver: &'a Solver,
    json: bool,
}

impl BatchCommand for Solving<'_> {
    type Found = Solution;

    fn search(&self, puzzle: &Puzzle, bar: &ProgressBar) -> Option<Solution> {
        let report = |best: &Solution| bar.set_message(format!(", {}", standing(best)));
        let known = puzzle.best_own_line().moves;
        Some(best(&puzzle.board, puzzle.aim, &known, self.solver, report))
    }

    fn to_store<'a>(&self, _: &Puzzle, best: &'a Solution) -> (&'a [Pos], Option<Goals>) {
        (&best.moves, None)
    }

    fn print(&self, row: &Row, best: &Solution, console: &mut Console) -> io::Result<()> {
        let obstacle =
            best.is_miss().then(|| Obstacle::of(&row.puzzle.board, row.puzzle.aim)).flatten();
        if self.json {
            return console.json(&SolutionJson {
                score: best.score,
                classic_score: best.classic_score,
                optimal: best.is_optimal(),
                upper_bound: best.upper_bound,
                moves: pairs(&best.moves),
                solved: best.shortfall.map(|blocks| blocks == 0),
                shortfall: best.shortfall,
                obstacle: obstacle.as_ref().map(ObstacleJson::from),
                board: &row.json,
            });
        }
        writeln!(console.out, "{}", table_line(row.puzzle, best, &row.last_column()))?;
        if let Some(obstacle) = &obstacle {
            writeln!(console.out, "why: {}", batch::obstacle_text(obstacle))?;
        }
        if row.is_only {
            if let Verdict::Missed { shortfall, .. } = best.verdict() {
                writeln!(console.out, "miss: the moves below end {shortfall} short of a win")?;
            }
            writeln!(console.out, "moves: {}", spelled(&best.moves))?;
        }
        Ok(())
    }
}

fn table_line(puzzle: &Puzzle, best: &Solution, name: &str) -> String {
    let Solution { score, classic_score, upper_bound, .. } = *best;
    let (classic, bound, outcome) = match best.verdict() {
        Verdict::Scored { .. } => {
            (classic_score.to_string(), upper_bound.to_string(), String::new())
        }
        Verdict::Won { .. } | Verdict::Missed { .. } => {
            let classic = batch::wins_or_fails(classic_under(&puzzle.board, puzzle.aim).is_win());
            (classic.into(), "-".into(), format!(": {}", standing(best)))
        }
    };
    let bound = if best.is_optimal() { "proved" } else { &bound };
    format!("{classic:>8} {score:>8} {bound:>8} {:>6}  {name}{outcome}", best.moves.len())
}

fn standing(best: &Solution) -> String {
    match best.verdict() {
        Verdict::Scored { .. } => format!("best {}, bound {}", best.score, best.upper_bound),
        Verdict::Won { shortest: true } => {
            format!("won on move {}, and no sooner", best.moves.len())
        }
        Verdict::Won { .. } => format!("won on move {}", best.moves.len()),
        Verdict::Missed { proved: true, .. } => "cannot be won".into(),
        Verdict::Missed { shortfall, .. } => format!("no win found, {shortfall} short"),
    }
}
