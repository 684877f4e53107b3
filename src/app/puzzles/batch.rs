//! Best and the count on many puzzles, and storing the lines in their files.
//!
//! A finding goes by its puzzle's board and aim, and to disk as it comes. So it outlasts a change to
//! the folder, another page, and the window.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::Ui;

use super::PuzzlesAction;
use crate::app::Services;
use crate::app::command::Commands;
use crate::app::job::{Job, Jobs};
use crate::app::language::tr;
use crate::app::library::{Collection, Item};
use crate::app::messages;
use crate::app::notices::Tone;
use crate::app::theme::{metrics, palette};
use crate::app::widgets::controls::{Button, meter, segments};
use crate::app::widgets::layout::note;
use crate::puzzle::Puzzle;
use crate::store::FileError;
use crate::store::findings::{self, Finding, Findings};
use crate::store::progress::Key;
use crate::store::settings::Origin;
use crate::store::versioned::Trouble;
use crate::tactics::Verdict;
use crate::tasks::write_back::{Stored, Update, write_back};
use crate::tasks::{Study, assess};

const TENTHS_OF_A_SECOND: [u32; 4] = [1, 10, 50, 300];

enum Report {
    Solved(Key, Finding),
    Stored(Result<Vec<Stored>, FileError>),
}

pub struct Batch {
    findings: Findings,
    /// Counts the changes to them, so that a table knows when to sort again.
    pub revision: u64,
    /// Set once the earlier ones have been asked for.
    loading: Option<Job<Result<Findings, Trouble>>>,
    tenths: u32,
    job: Job<Report>,
    /// The collection whose files are being written.
    storing: Option<Origin>,
    /// Of the job's puzzles or files.
    done: usize,
    total: usize,
    written: usize,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            findings: Findings::default(),
            revision: 0,
            loading: None,
            tenths: TENTHS_OF_A_SECOND[1],
            job: Job::default(),
            storing: None,
            done: 0,
            total: 0,
            written: 0,
        }
    }
}

fn finding(Study { census, rating, .. }: Study) -> Finding {
    Finding {
        score: census.best.score,
        upper_bound: census.best.upper_bound,
        solved: !matches!(census.best.verdict, Verdict::Missed { .. }),
        proved: census.best.verdict.is_proved(),
        moves: census.best.moves,
        solutions: census.solutions,
        complete: census.complete,
        difficulty: rating.map(|rating| rating.points),
    }
}

impl Batch {
    pub fn finding(&self, item: &Item) -> Option<&Finding> {
        self.findings.get(&item.key)
    }

    /// Whether more time could tell more.
    pub fn is_open(&self, item: &Item) -> bool {
        !self.finding(item).is_some_and(|found| found.proved && found.complete)
    }

    fn is_better(&self, item: &Item) -> bool {
        self.finding(item).is_some_and(|found| match item.puzzle.aim.objective {
            Some(_) => {
                found.solved
                    && (item.puzzle.best.is_empty() || found.moves.len() < item.puzzle.best.len())
            }
            None => found.score > item.best_score.unwrap_or(0),
        })
    }

    pub fn beats_its_file(&self, item: &Item) -> bool {
        item.place.as_ref().is_some_and(|place| place.stamp.is_some()) && self.is_better(item)
    }

    /// The puzzle with the best line that is known.
    pub fn improved(&self, item: &Item) -> Puzzle {
        let better = self.finding(item).filter(|_| self.is_better(item));
        Puzzle {
            best: better.map_or(&item.puzzle.best, |found| &found.moves).clone(),
            ..Puzzle::clone(&item.puzzle)
        }
    }

    /// Reads what earlier runs have found, once.
    pub fn load(&mut self, services: &Services) {
        if let (None, Some(folder)) = (&self.loading, services.profile.folder()) {
            let folder = folder.to_owned();
            self.loading =
                Some(Job::start(&services.jobs, move |job| job.send(findings::load(&folder))));
        }
    }

    /// Gives a collection whose files have just been written.
    pub fn poll(&mut self, services: &mut Services) -> Option<Origin> {
        match self.loading.as_mut().and_then(|job| job.poll().pop()) {
            Some(Ok(earlier)) => {
                let latest = std::mem::replace(&mut self.findings, earlier);
                self.findings.extend(latest);
                self.revision += 1;
            }
            Some(Err(trouble)) => services.notices.post(Tone::Error, messages::trouble(&trouble)),
            None => {}
        }
        let mut new = Findings::default();
        for report in self.job.poll() {
            self.done += 1;
            match report {
                Report::Solved(key, found) => new.extend([(key, found)]),
                Report::Stored(Ok(all)) => {
                    self.written += all.iter().filter(|&&it| it == Stored::Written).count()
                }
                Report::Stored(Err(error)) => {
                    services.notices.post(Tone::Error, messages::file_error(&error))
                }
            }
        }
        if !new.is_empty() {
            services.profile.keep_findings(new.clone());
            self.findings.extend(new);
            self.revision += 1;
        }
        let origin = self.storing.take_if(|_| !self.job.is_running())?;
        services
            .notices
            .post(Tone::Info, tr!("lines-stored", count = std::mem::take(&mut self.written)));
        Some(origin)
    }

    fn time(&self) -> Duration {
        Duration::from_millis(100) * self.tenths
    }

    pub fn stop(&self) {
        self.job.stop();
    }

    /// Puzzles with no finding yet come first, so a run after a Cancel goes on where that stopped.
    pub fn solve(&mut self, mut items: Vec<Item>, jobs: &Jobs) {
        items.retain(|item| self.is_open(item));
        items.sort_by_key(|item| self.finding(item).is_some());
        let (puzzles, time): (Vec<_>, _) =
            (items.iter().map(|item| (item.key, self.improved(item))).collect(), self.time());
        (self.done, self.total) = (0, puzzles.len());
        self.job = Job::start(jobs, move |job| {
            for (key, puzzle) in puzzles {
                let Some(study) = assess(&puzzle, &job.solver(time)) else { break };
                job.send(Report::Solved(key, finding(study)));
            }
        });
    }

    pub fn store(&mut self, items: Vec<Item>, origin: Origin, jobs: &Jobs) {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for item in items.iter().filter(|item| self.beats_its_file(item)) {
            if let Some(place) = &item.place {
                files
                    .entry(place.path.clone())
                    .or_default()
                    .push((place.index, self.improved(item)));
            }
        }
        (self.done, self.total, self.storing) = (0, files.len(), Some(origin));
        self.job = Job::start(jobs, move |job| {
            for (path, puzzles) in files.iter().take_while(|_| !job.cancel.is_cancelled()) {
                let updates = puzzles.iter().map(|(index, puzzle)| Update {
                    index: *index,
                    puzzle,
                    best: Some(&puzzle.best),
                    goals: None,
                });
                job.send(Report::Stored(write_back(path, &updates.collect::<Vec<_>>())));
            }
        });
    }

    /// One row of controls for the `shown` items, of which `open` are not settled.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        collection: &Collection,
        shown: &[usize],
        open: usize,
        can_store: bool,
        commands: &mut Commands,
    ) {
        if self.job.is_running() {
            if ui.add(Button::new(tr!("cancel"))).clicked() {
                commands.ask(PuzzlesAction::StopBatch);
            }
            let left = if self.storing.is_some() {
                Duration::ZERO
            } else {
                self.time() * self.total.saturating_sub(self.done) as u32
            };
            ui.label(tr!(
                "batch-progress",
                done = self.done,
                total = self.total,
                time = duration(left)
            ));
            return meter(ui, self.done as f32 / self.total.max(1) as f32, palette(ui).accent);
        }
        let label = |tenths: u32| tr!("seconds", seconds = f64::from(tenths) / 10.0);
        ui.allocate_ui(egui::vec2(200.0, metrics(ui).control_height), |ui| {
            self.tenths =
                segments(ui, self.tenths, &TENTHS_OF_A_SECOND, label).unwrap_or(self.tenths);
        });
        if ui.add_enabled(open > 0, Button::new(tr!("run-best")).primary()).clicked() {
            commands.ask(PuzzlesAction::Solve(collection.origin.clone(), shown.into()));
        }
        if ui.add_enabled(can_store, Button::new(tr!("store-lines"))).clicked() {
            commands.ask(PuzzlesAction::StoreLines(collection.origin.clone(), shown.into()));
        }
        note(ui, &tr!("batch-estimate", count = open, time = duration(self.time() * open as u32)));
    }
}

fn duration(time: Duration) -> String {
    match time.as_secs_f32().ceil() as u64 {
        seconds @ ..120 => tr!("seconds", seconds = seconds),
        seconds @ ..7200 => tr!("minutes", minutes = seconds.div_ceil(60)),
        seconds => tr!("hours", hours = seconds.div_ceil(3600)),
    }
}
