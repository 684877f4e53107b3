//! Runs of the program on all cores, and the record of what each board gave.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::boards::{SMALL_SIDE, right_score};
use super::program::{Input, Run, Runner};
use super::{CheckError, Note, Outcome, Progress, Stage, TRYING_TIME, Verdict};
use crate::rules::Board;
use crate::solver::Cancel;

/// What the program did on one board.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub board: Board,
    pub expected: u32,
    pub outcome: Outcome,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }
}

pub(super) struct Trials<'a> {
    runner: &'a dyn Runner,
    limit: Duration,
    /// A shorter limit for small boards, so that a program that hangs on many costs little. No
    /// timeout is reported until it has been seen under the full limit.
    short_limit: Option<Duration>,
    /// Tells the time since the program was built. Tests bring a clock of their own.
    clock: &'a dyn Fn() -> Duration,
    cancel: &'a Cancel,
    on_progress: &'a mut dyn FnMut(Progress),
    progress: Progress,
    /// The trials are in the order in which they were asked for, whichever run ended first.
    pub record: Vec<Trial>,
    indices: HashMap<Board, usize>,
    pub notes: Vec<Note>,
}

impl<'a> Trials<'a> {
    pub fn new(
        runner: &'a dyn Runner,
        limit: Duration,
        clock: &'a dyn Fn() -> Duration,
        cancel: &'a Cancel,
        on_progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        Self {
            runner,
            limit,
            short_limit: None,
            clock,
            cancel,
            on_progress,
            progress: Progress { stage: Stage::Trying, runs: 0, share: 0.0 },
            record: Vec::new(),
            indices: HashMap::new(),
            notes: Vec::new(),
        }
    }

    pub fn enter(&mut self, stage: Stage) {
        self.progress.stage = stage;
        (self.on_progress)(self.progress);
    }

    /// Returns a test of whether the time for extra boards is over, for use while boards are run.
    pub fn deadline(&self) -> impl Fn() -> bool + use<'a> {
        let clock = self.clock;
        move || clock() >= TRYING_TIME
    }

    /// Long work that starts no program calls this, so that it can still be cancelled.
    pub fn check_cancelled(&self) -> Result<(), CheckError> {
        if self.cancel.is_cancelled() { Err(CheckError::Cancelled) } else { Ok(()) }
    }

    /// A first run, which tells how long the program takes to start and where it reads from.
    pub fn calibrate(&mut self, board: &Board) -> Result<(), CheckError> {
        let run = self.run_with_full_limit(board)?;
        let usual =
            if matches!(run.outcome, Outcome::Overran(_)) { Duration::ZERO } else { run.elapsed };
        let short_limit = (usual * 3).max(self.limit / 10).min(self.limit);
        self.short_limit = Some(short_limit);
        if self.add_to_record(board, &run).outcome.score().is_some_and(|score| score > 0) {
            let stop = || self.cancel.is_cancelled();
            let plain = self.runner.run(board, Input::StandardOnly, self.limit, &stop)?;
            if plain.outcome.score().is_none_or(|score| score == 0) {
                self.notes.push(Note::ReadsFile);
            }
        }
        Ok(())
    }

    /// One run under the full limit, outside the record.
    pub fn run_with_full_limit(&self, board: &Board) -> Result<Run, CheckError> {
        self.runner.run(board, Input::AlsoFiles, self.limit, &|| self.cancel.is_cancelled())
    }

    /// Drops the short limit and its timeouts. Returns whether there was one.
    pub fn drop_short_limit(&mut self) -> bool {
        let hurried = self.short_limit.take().is_some();
        if hurried {
            self.record.retain(|trial| trial.verdict() != Verdict::Timeout);
            self.indices = self.record.iter().map(|trial| trial.board.clone()).zip(0..).collect();
        }
        hurried
    }

    /// Shows `visit` each board's trial in order, and gives the index at which it breaks. Runs that
    /// were started beyond that are dropped, so the record is the same with any number of cores.
    pub fn each(
        &mut self,
        boards: &[Board],
        mut visit: impl FnMut(&Trial) -> ControlFlow<()>,
    ) -> Result<Option<usize>, CheckError> {
        let mut seen = HashSet::new();
        let is_new = |&index: &usize| {
            !self.indices.contains_key(&boards[index]) && seen.insert(&boards[index])
        };
        let new: Vec<usize> = (0..boards.len()).filter(is_new).collect();
        let (runner, cancel, limit, short_limit) =
            (self.runner, self.cancel, self.limit, self.short_limit);
        let (next, done) = (AtomicUsize::new(0), AtomicBool::new(false));
        let stop = || done.load(Relaxed) || cancel.is_cancelled();
        let work = |results: mpsc::Sender<_>| {
            while let Some(&index) = new.get(next.fetch_add(1, Relaxed)).filter(|_| !stop()) {
                let board = &boards[index];
                let limit = short_limit.filter(|_| board.side() <= SMALL_SIDE).unwrap_or(limit);
                if results.send((index, runner.run(board, Input::AlsoFiles, limit, &stop))).is_err()
                {
                    return;
                }
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(new.len()) {
                let sender = sender.clone();
                scope.spawn(|| work(sender));
            }
            drop(sender);
            let mut early = BTreeMap::new();
            let mut in_order = || {
                for (index, board) in boards.iter().enumerate() {
                    while !self.indices.contains_key(board) {
                        if let Some(run) = early.remove(&index) {
                            self.add_to_record(board, &run?);
                        } else {
                            early.extend([results.recv().map_err(|_| CheckError::Cancelled)?]);
                        }
                    }
                    if visit(&self.record[self.indices[board]]).is_break() {
                        return Ok(Some(index));
                    }
                }
                Ok(None)
            };
            let result = in_order();
            done.store(true, Relaxed);
            result
        })
    }

    fn add_to_record(&mut self, board: &Board, run: &Run) -> &Trial {
        let trial = Trial {
            board: board.clone(),
            expected: right_score(board),
            outcome: run.outcome.clone(),
        };
        for &note in &run.notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        self.indices.insert(board.clone(), self.record.len());
        self.record.push(trial);
        self.progress.advance(self.record.len(), (self.clock)());
        (self.on_progress)(self.progress);
        &self.record[self.record.len() - 1]
    }
}

impl Progress {
    /// Trying ends when both the suite and the time are used up, so the one that is further behind
    /// tells how far it has come. After that, each run closes a part of the gap.
    fn advance(&mut self, runs: usize, elapsed: Duration) {
        const TRYING_SHARE: f32 = 0.85;
        self.runs = runs;
        self.share = match self.stage {
            Stage::Building | Stage::Trying => {
                let of_suite = runs as f32 / super::boards::suite().len() as f32;
                let of_time = elapsed.div_duration_f32(TRYING_TIME);
                (TRYING_SHARE * of_suite.min(of_time).min(1.0)).max(self.share)
            }
            Stage::Diagnosing | Stage::Shrinking => self.share + (1.0 - self.share) / 40.0,
        };
    }
}
