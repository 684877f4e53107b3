//! What `solve` and `analyze` share: the run over every board, with its progress bar and `--write`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::console::{self, Console};
use super::input::{Origin, Source};
use crate::puzzle::{Goals, Puzzle};
use crate::reasons::wording;
use crate::rules::Pos;
use crate::solver::{Cancel, Obstacle, Parallelism, run_each};
use crate::store::write_back::{Update, write_back};

/// The memory that the program takes besides its searches.
const RESERVED_MIB: usize = 8;
/// A pack is written whole, so results that come quickly are stored together.
const WRITE_EVERY: Duration = Duration::from_secs(1);

/// A command that searches each board and prints a row for it.
pub(super) trait BatchCommand: Sync {
    /// What the search of one board finds.
    type Found: Send;

    /// Gives `None` if the search was cancelled and has nothing to show.
    fn search(&self, puzzle: &Puzzle, bar: &ProgressBar) -> Option<Self::Found>;

    /// The line and the goals that `--write` offers to the puzzle's file.
    fn to_store<'a>(&self, puzzle: &Puzzle, found: &'a Self::Found) -> (&'a [Pos], Option<Goals>);

    fn print(&self, row: &Row, found: &Self::Found, console: &mut Console) -> io::Result<()>;
}

/// The board that a result is for.
pub(super) struct Row<'a> {
    pub puzzle: &'a Puzzle,
    /// What the table and the messages call the board.
    pub name: String,
    /// Whether the command has no other board, and so has room for details.
    pub is_only: bool,
    pub json: RowJson<'a>,
}

/// The fields that end each JSON object.
#[derive(Serialize)]
pub(super) struct RowJson<'a> {
    #[serde(flatten)]
    origin: Origin<'a>,
    /// Whether `--write` changed the file, if it was asked to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<bool>,
}

impl Row<'_> {
    /// The last column of a table.
    pub fn last_column(&self) -> String {
        let mark = if self.json.written == Some(true) { ", written" } else { "" };
        format!("{}{mark}", self.name)
    }
}

/// The boards of a command, and how to go through them.
pub(super) struct Batch<'a> {
    pub sources: &'a [Source],
    /// The first line of the table, or `None` with `--json`.
    pub header: Option<String>,
    pub write: bool,
    pub parallelism: Parallelism,
    pub cancel: &'a Cancel,
}

impl Batch<'_> {
    /// Searches every board, and stores and prints the results in order.
    pub fn run<C: BatchCommand>(&self, command: &C, console: &mut Console) -> io::Result<()> {
        let mut boards = Vec::new();
        for source in self.sources {
            if self.write && !source.is_writable() {
                console.fail(format!("{}: --write stores lines only in RON files", source.name()));
            }
            boards.extend((0..source.entries.len()).map(|index| (source, index)));
        }
        if let Some(header) = self.header.as_ref().filter(|_| !boards.is_empty()) {
            writeln!(console.out, "{header}")?;
        }
        let bar = progress_bar(boards.len());
        let search = |&(source, index): &(&Source, usize)| {
            command.search(&source.entries[index].puzzle, &bar).inspect(|_| bar.inc(1))
        };
        // The results that wait to be stored are always of one file.
        let (mut waiting, mut last_write, mut outcome) = (Vec::new(), Instant::now(), Ok(()));
        run_each(&boards, self.parallelism, self.cancel, search, |&(source, index), found| {
            waiting.push((index, found));
            let can_wait = self.writes(source)
                && index + 1 < source.entries.len()
                && last_write.elapsed() < WRITE_EVERY;
            if outcome.is_ok() && !can_wait {
                outcome = bar.suspend(|| self.deliver(command, source, &waiting, console));
                waiting.clear();
                last_write = Instant::now();
            }
            if outcome.is_err() {
                self.cancel.cancel();
            }
        });
        outcome?;
        let done = bar.position() as usize;
        drop(bar);
        if !waiting.is_empty() {
            self.deliver(command, boards[done - 1].0, &waiting, console)?;
        }
        if done < boards.len() {
            console.warn(format!("interrupted after {done} of {} boards", boards.len()));
        }
        Ok(())
    }

    fn writes(&self, source: &Source) -> bool {
        self.write && source.is_writable()
    }

    /// Stores and prints the results for some of a file's puzzles, each with its place in the file.
    fn deliver<C: BatchCommand>(
        &self,
        command: &C,
        source: &Source,
        results: &[(usize, C::Found)],
        console: &mut Console,
    ) -> io::Result<()> {
        let written = self.writes(source).then(|| {
            let updates = results.iter().map(|&(index, ref found)| {
                let puzzle = &source.entries[index].puzzle;
                let (best, goals) = command.to_store(puzzle, found);
                Update { index, puzzle, best, goals }
            });
            write_back(&source.path, &Vec::from_iter(updates)).unwrap_or_else(|error| {
                console.fail(error);
                vec![false; results.len()]
            })
        });
        let is_only = self.sources.len() == 1 && source.entries.len() == 1;
        for (nth, (index, found)) in results.iter().enumerate() {
            let entry = &source.entries[*index];
            let written = written.as_ref().map(|all| all[nth]);
            let json = RowJson { origin: source.origin(entry), written };
            let row = Row { puzzle: &entry.puzzle, name: source.board_name(entry), is_only, json };
            command.print(&row, found, console)?;
        }
        console.out.flush()
    }
}

/// The bytes that searches may use, if the whole program may use `mib`.
pub(super) fn search_memory(mib: u32) -> usize {
    (mib as usize).saturating_sub(RESERVED_MIB).saturating_mul(1 << 20)
}

pub(super) fn progress_bar(boards: usize) -> ProgressBar {
    console::progress_bar(boards as u64, "{pos}/{len} boards, {elapsed}{msg}")
}

/// Classic's column for a puzzle with an objective, where its score is beside the point.
pub(super) fn wins_or_fails(wins: bool) -> &'static str {
    if wins { "wins" } else { "fails" }
}

/// Moves as JSON has them.
pub(super) fn pairs(moves: &[Pos]) -> Vec<[usize; 2]> {
    moves.iter().map(|pos| [pos.row, pos.col]).collect()
}

/// Moves as `--moves` takes them.
pub(super) fn spelled(moves: &[Pos]) -> String {
    Vec::from_iter(moves.iter().map(|pos| format!("{},{}", pos.row, pos.col))).join(" ")
}

/// Why a puzzle cannot be won, and where the blocks are that the sentence speaks of.
pub(super) fn obstacle_text(obstacle: &Obstacle) -> String {
    match obstacle.blocks() {
        [] => wording::obstacle(obstacle),
        blocks => format!("{} ({})", wording::obstacle(obstacle), spelled(blocks)),
    }
}

#[derive(Serialize)]
pub(super) struct ObstacleJson {
    kind: &'static str,
    blocks: Vec<[usize; 2]>,
}

impl From<&Obstacle> for ObstacleJson {
    fn from(obstacle: &Obstacle) -> Self {
        Self { kind: obstacle.name(), blocks: pairs(obstacle.blocks()) }
    }
}
