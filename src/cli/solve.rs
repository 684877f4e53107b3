//! `solve` searches for the best line on each board in turn, with all threads on one board.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::{Moves, Solve};
use super::batch::{self, Batch, BatchCommand, ObstacleJson, Row, RowJson, pairs, spelled};
use super::console::{Console, Stop};
use super::export::play_exactly;
use super::input::read_all;
use crate::puzzle::{Game, Goals, Outcome, Puzzle, Solution};
use crate::rules::Pos;
use crate::solver::{
    Book, Budget, Obstacle, Parallelism, Query, Solver, Verdict, best, finished_by_classic,
};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<LineJson>>,
    #[serde(flatten)]
    board: &'a RowJson<'a>,
}

#[derive(Serialize)]
struct LineJson {
    score: u32,
    moves: Vec<[usize; 2]>,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
}

impl From<&Solution> for LineJson {
    fn from(line: &Solution) -> Self {
        let solved = line.shortfall.map(|blocks| blocks == 0);
        Self { score: line.score, moves: pairs(&line.moves), optimal: line.is_optimal(), solved }
    }
}

pub(super) fn run(options: &Solve, console: &mut Console) -> Result<(), Stop> {
    let sources = read_all(&options.files, console);
    let start = options.moves.as_ref().map_or(&[][..], |Moves(moves)| moves);
    for source in &sources {
        for entry in source.entries.iter().filter(|_| !start.is_empty()) {
            let refused = |cause| Stop::Failed(format!("{}: {cause}", source.board_name(entry)));
            play_exactly(&entry.puzzle, start).map_err(refused)?;
        }
    }
    let time = if options.forever { Duration::MAX } else { options.time };
    let mut solver = Solver::new(options.work.map_or(Budget::Time(time), Budget::Work));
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
    Ok(batch.run(&Solving { solver: &solver, options, start }, console)?)
}

struct Solving<'a> {
    solver: &'a Solver,
    options: &'a Solve,
    /// The moves to play before the search.
    start: &'a [Pos],
}

struct Solved {
    /// The game in which the moves before the search are played.
    start: Game,
    best: Solution,
    /// What `--lines` asked for, the best first.
    lines: Vec<Solution>,
}

impl BatchCommand for Solving<'_> {
    type Found = Solved;

    fn search(&self, puzzle: &Puzzle, bar: &ProgressBar) -> Option<Solved> {
        let Puzzle { board, aim, .. } = puzzle;
        let show = |best: &Solution| bar.set_message(format!(", {}", standing(best)));
        let start = aim.replay(board.clone(), self.start);
        let (moves, own) = (start.played_moves(), puzzle.best_own_line());
        let known = own.moves.strip_prefix(&moves[..]).unwrap_or_default();
        let is_over = aim.outcome(&start) != Outcome::Open;
        // A plain search that knows its time makes the best use of it.
        if self.options.lines.is_none() && !self.options.forever && !is_over {
            let report = |rest: &Solution| show(&rest.after(&start, *aim));
            let rest = best(start.board(), aim.after(moves.len()), known, self.solver, report);
            return Some(Solved { best: rest.after(&start, *aim), start, lines: Vec::new() });
        }
        let mut book = Book::new(board.clone(), *aim);
        book.add_line(&[&moves, known].concat());
        let query =
            Query { moves, lines: self.options.lines.map_or(1, usize::from), ..Query::default() };
        let mut shown = book.best_after(&query.moves)?;
        book.think(&query, self.solver, |found| {
            if found.line.beats(&shown) {
                shown = found.line.clone();
                bar.set_message(match shown.shortfall {
                    None => format!(", at least {}", shown.score),
                    Some(_) => format!(", {}", standing(&shown)),
                });
            }
        });
        let mut best = book.best_after(&query.moves)?;
        best.classic_score = finished_by_classic(board, *aim, &query.moves).score;
        let mut lines = book.lines_after(&query.moves);
        lines.truncate(query.lines);
        Some(Solved { start, best, lines })
    }

    fn to_store<'a>(&self, _: &Puzzle, solved: &'a Solved) -> (&'a [Pos], Option<Goals>) {
        (&solved.best.moves, None)
    }

    fn print(&self, row: &Row, solved: &Solved, console: &mut Console) -> io::Result<()> {
        let Solved { start, best, lines } = solved;
        let mut obstacle = None;
        if best.is_miss() {
            obstacle = Obstacle::of(start.board(), row.puzzle.aim.after(start.played()));
        }
        if self.options.json {
            return console.json(&SolutionJson {
                score: best.score,
                classic_score: best.classic_score,
                optimal: best.is_optimal(),
                upper_bound: best.upper_bound,
                moves: pairs(&best.moves),
                solved: best.shortfall.map(|blocks| blocks == 0),
                shortfall: best.shortfall,
                obstacle: obstacle.as_ref().map(ObstacleJson::from),
                lines: self.options.lines.map(|_| lines.iter().map(LineJson::from).collect()),
                board: &row.json,
            });
        }
        writeln!(console.out, "{}", table_line(row.puzzle, self.start, best, &row.last_column()))?;
        if let Some(obstacle) = &obstacle {
            writeln!(console.out, "why: {}", batch::obstacle_text(obstacle))?;
        }
        if self.options.lines.is_some() {
            for (line, number) in lines.iter().zip(1..) {
                let result = match line.verdict() {
                    Verdict::Scored { proved: true } => format!("{}, proved", line.score),
                    Verdict::Scored { proved: false } => format!("at least {}", line.score),
                    Verdict::Won { .. } | Verdict::Missed { .. } => standing(line),
                };
                writeln!(console.out, "line {number} ({result}): {}", spelled(&line.moves))?;
            }
        } else if row.is_only {
            if let Verdict::Missed { shortfall, .. } = best.verdict() {
                writeln!(console.out, "miss: the moves below end {shortfall} short of a win")?;
            }
            writeln!(console.out, "moves: {}", spelled(&best.moves))?;
        }
        Ok(())
    }
}

fn table_line(puzzle: &Puzzle, start: &[Pos], best: &Solution, name: &str) -> String {
    let Solution { score, classic_score, upper_bound, .. } = *best;
    let (classic, bound, outcome) = match best.verdict() {
        Verdict::Scored { .. } => {
            (classic_score.to_string(), upper_bound.to_string(), String::new())
        }
        Verdict::Won { .. } | Verdict::Missed { .. } => {
            let classic = batch::wins_or_fails(
                finished_by_classic(&puzzle.board, puzzle.aim, start).is_win(),
            );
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
