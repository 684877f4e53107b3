//! `solve`: Best on every board, one after the other.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::arguments::Solve;
use super::console::{Console, Stop, printable};
use super::input::{Origin, Source, read_all};
use crate::format::Entry;
use crate::solver::{Budget, Solution, Solver};
use crate::tasks::store_best::{Stored, store_best};

/// What the program takes besides the search.
const RESERVED_MIB: usize = 8;

#[derive(Serialize)]
struct Report<'a> {
    score: u32,
    classic_score: u32,
    optimal: bool,
    upper_bound: u32,
    moves: Vec<[usize; 2]>,
    #[serde(flatten)]
    origin: Origin<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<bool>,
}

pub(super) fn run(options: &Solve, console: &mut Console) -> Result<(), Stop> {
    let sources = read_all(&options.files, console);
    let mut solver = Solver::new(options.work.map_or(Budget::Time(options.time), Budget::Work));
    solver.threads = options.threads.map_or(solver.threads, usize::from);
    solver.memory = (options.memory as usize - RESERVED_MIB).saturating_mul(1 << 20);
    solver.seed = options.seed;
    let cancel = solver.cancel.clone();
    if let Err(error) = ctrlc::set_handler(move || cancel.cancel()) {
        console.warn(format!("Ctrl+C will not keep the best line so far: {error}"));
    }

    let boards: usize = sources.iter().map(|source| source.entries.len()).sum();
    let bar = progress_bar(boards);
    if !options.json && boards > 0 {
        writeln!(
            console.out,
            "{:>8} {:>8} {:>8} {:>6}  board",
            "classic", "best", "bound", "moves"
        )?;
    }
    for source in &sources {
        let writes = options.write && source.is_ron && !source.is_standard_input();
        if options.write && !writes {
            bar.suspend(|| {
                console.fail(format!("{}: --write stores lines only in RON files", source.name()))
            });
        }
        for entry in &source.entries {
            if solver.cancel.is_cancelled() {
                bar.suspend(|| {
                    console.warn(format!("interrupted after {} of {boards} boards", bar.position()))
                });
                return Ok(());
            }
            let puzzle = &entry.puzzle;
            let report = |best: &Solution| {
                bar.set_message(format!("best {}, bound {}", best.score, best.upper_bound))
            };
            let solution = solver.improve(&puzzle.board, &puzzle.best, report);
            bar.inc(1);
            bar.suspend(|| {
                let stored =
                    writes.then(|| store_best(&source.path, &puzzle.board, &solution.moves));
                let written = stored.map(|stored| {
                    stored.map_err(|error| console.fail(error)) == Ok(Stored::Written)
                });
                print(source, entry, &solution, written, options.json, console)?;
                if boards == 1 && !options.json {
                    let moves: Vec<String> = solution
                        .moves
                        .iter()
                        .map(|pos| format!("{},{}", pos.row, pos.col))
                        .collect();
                    writeln!(console.out, "moves: {}", moves.join(" "))?;
                }
                console.out.flush()
            })?;
        }
    }
    Ok(())
}

/// Hidden unless standard error is a terminal.
fn progress_bar(boards: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} boards, {elapsed}, {msg}");
    let bar = ProgressBar::new(boards as u64).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

fn print(
    source: &Source,
    entry: &Entry,
    best: &Solution,
    written: Option<bool>,
    json: bool,
    console: &mut Console,
) -> io::Result<()> {
    let Solution { score, classic_score, upper_bound, .. } = *best;
    if json {
        let moves = best.moves.iter().map(|pos| [pos.row, pos.col]).collect();
        let origin = source.origin(entry);
        return console.json(&Report {
            score,
            classic_score,
            optimal: best.is_optimal(),
            upper_bound,
            moves,
            origin,
            written,
        });
    }
    let mut name = source.name();
    name.extend((source.entries.len() > 1).then(|| format!(":{}", entry.line)));
    name.extend((!entry.puzzle.title.is_empty()).then(|| format!(" ({})", entry.puzzle.title)));
    name.extend((written == Some(true)).then_some(", written"));
    let bound = if best.is_optimal() { "proved".into() } else { upper_bound.to_string() };
    writeln!(
        console.out,
        "{classic_score:>8} {score:>8} {bound:>8} {:>6}  {}",
        best.moves.len(),
        printable(&name)
    )
}
