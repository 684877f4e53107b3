//! Best on every board of a folder, and storing its lines.

use std::time::Duration;

use egui::Ui;

use crate::app::job::{Job, Jobs};
use crate::app::language::tr;
use crate::app::messages;
use crate::app::notices::{Notices, Tone};
use crate::app::theme::{metrics, palette};
use crate::app::widgets::controls::{Button, choice, meter};
use crate::app::widgets::layout::{card_frame, note};
use crate::solver::Solution;
use crate::store::FileError;
use crate::tasks::store_best::{Stored, store_best};
use crate::tasks::survey::Listing;

const TENTHS_OF_A_SECOND: [u32; 4] = [1, 10, 50, 300];

enum Report {
    Solved(usize, Solution),
    Stored(usize, Result<Stored, FileError>),
}

pub struct Batch {
    tenths: u32,
    job: Job<Report>,
    is_storing: bool,
    /// Of the job's boards.
    done: usize,
    total: usize,
    written: usize,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            tenths: TENTHS_OF_A_SECOND[1],
            job: Job::default(),
            is_storing: false,
            done: 0,
            total: 0,
            written: 0,
        }
    }
}

fn is_open(listing: &Listing) -> bool {
    !listing.best.as_ref().is_some_and(Solution::is_optimal)
}

fn beats_its_file(listing: &Listing) -> bool {
    listing.is_ron
        && listing.best.as_ref().is_some_and(|best| best.score > listing.stored_best.unwrap_or(0))
}

impl Batch {
    /// Tells whether any listing changed.
    pub fn poll(&mut self, listings: &mut [Listing], notices: &mut Notices) -> bool {
        let reports = self.job.poll();
        let changed = !reports.is_empty();
        for report in reports {
            self.done += 1;
            match report {
                Report::Solved(index, best) => listings[index].best = Some(best),
                Report::Stored(_, Err(error)) => {
                    notices.post(Tone::Error, messages::file_error(&error))
                }
                Report::Stored(index, Ok(stored)) => {
                    listings[index].stored_best =
                        listings[index].best.as_ref().map(|best| best.score);
                    self.written += usize::from(stored == Stored::Written);
                }
            }
        }
        if !self.job.is_running() && std::mem::take(&mut self.is_storing) {
            notices
                .post(Tone::Info, tr!("lines-stored", count = std::mem::take(&mut self.written)));
        }
        changed
    }

    fn time(&self) -> Duration {
        Duration::from_millis(100) * self.tenths
    }

    fn chosen(
        &mut self,
        listings: &[Listing],
        wanted: fn(&Listing) -> bool,
    ) -> Vec<(usize, Listing)> {
        let chosen: Vec<_> = listings
            .iter()
            .enumerate()
            .filter(|(_, listing)| wanted(listing))
            .map(|(index, listing)| (index, listing.clone()))
            .collect();
        (self.done, self.total) = (0, chosen.len());
        chosen
    }

    /// Boards with no line yet come first, so a run after a Cancel goes on where that stopped.
    fn solve(&mut self, listings: &[Listing], jobs: &Jobs) {
        let (mut chosen, time) = (self.chosen(listings, is_open), self.time());
        chosen.sort_by_key(|(_, listing)| listing.best.is_some());
        self.job = Job::start(jobs, move |job| {
            for (index, Listing { entry, best, .. }) in chosen {
                let best = job.solver(time).improve(
                    &entry.puzzle.board,
                    best.as_ref().map_or(&entry.puzzle.best, |best| &best.moves),
                    |_| {},
                );
                if job.cancel.is_cancelled() {
                    break;
                }
                job.send(Report::Solved(index, best));
            }
        });
    }

    fn store(&mut self, listings: &[Listing], jobs: &Jobs) {
        let chosen = self.chosen(listings, beats_its_file);
        self.is_storing = true;
        self.job = Job::start(jobs, move |job| {
            for (index, Listing { path, entry, best, .. }) in
                chosen.into_iter().take_while(|_| !job.cancel.is_cancelled())
            {
                job.send(Report::Stored(
                    index,
                    store_best(
                        &path,
                        &entry.puzzle.board,
                        &best.map(|best| best.moves).unwrap_or_default(),
                    ),
                ));
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, listings: &[Listing], jobs: &Jobs) {
        card_frame(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            if self.job.is_running() {
                ui.horizontal(|ui| {
                    if ui.add(Button::new(tr!("cancel"))).clicked() {
                        self.job.stop();
                    }
                    let left = if self.is_storing {
                        Duration::ZERO
                    } else {
                        self.time() * (self.total - self.done) as u32
                    };
                    ui.label(tr!(
                        "batch-progress",
                        done = self.done,
                        total = self.total,
                        time = duration(left)
                    ));
                });
                return meter(ui, self.done as f32 / self.total.max(1) as f32, palette(ui).accent);
            }
            let open = listings.iter().filter(|listing| is_open(listing)).count();
            ui.horizontal(|ui| {
                let label = |tenths: u32| tr!("seconds", seconds = f64::from(tenths) / 10.0);
                ui.allocate_ui(egui::vec2(240.0, metrics(ui).control_height), |ui| {
                    choice(ui, &mut self.tenths, &TENTHS_OF_A_SECOND, label)
                });
                if ui.add_enabled(open > 0, Button::new(tr!("run-best")).primary()).clicked() {
                    self.solve(listings, jobs);
                }
                if ui
                    .add_enabled(
                        listings.iter().any(beats_its_file),
                        Button::new(tr!("store-lines")),
                    )
                    .clicked()
                {
                    self.store(listings, jobs);
                }
            });
            note(
                ui,
                &tr!("batch-estimate", count = open, time = duration(self.time() * open as u32)),
            );
        });
    }
}

fn duration(time: Duration) -> String {
    match time.as_secs_f32().ceil() as u64 {
        seconds @ ..120 => tr!("seconds", seconds = seconds),
        seconds @ ..7200 => tr!("minutes", minutes = seconds.div_ceil(60)),
        seconds => tr!("hours", hours = seconds.div_ceil(3600)),
    }
}
