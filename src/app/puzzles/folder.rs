//! The puzzles of a folder, or the recent files, as cards or as a table.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::Pick;
use super::batch::Batch;
use super::table::Table;
use crate::app::Services;
use crate::app::job::{Job, Jobs};
use crate::app::language::tr;
use crate::app::messages::{self, file_name};
use crate::app::notices::Notices;
use crate::app::theme::palette;
use crate::app::widgets::card::{self, Card};
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::page_heading;
use crate::store::files_in;
use crate::tasks::survey::{Listing, Survey, to_csv};

pub struct Folder {
    /// `None` for the recent files.
    path: Option<PathBuf>,
    scan: Job<Survey>,
    survey: Survey,
    /// Shown in place of the cards.
    table: Option<Table>,
    batch: Batch,
}

fn pick(listing: &Listing) -> Pick {
    if listing.is_one_of_many {
        Pick::Board(listing.entry.puzzle.clone(), listing.path.clone())
    } else {
        Pick::File(listing.path.clone())
    }
}

impl Folder {
    fn new(path: Option<PathBuf>, scan: Job<Survey>) -> Self {
        Self { path, scan, survey: Survey::default(), table: None, batch: Batch::default() }
    }

    pub fn open(path: PathBuf, jobs: &Jobs) -> Self {
        let scan = |path: PathBuf| {
            Job::start(jobs, move |job| match files_in(&path) {
                Ok(files) => job.send(Survey::of(files, &job.cancel)),
                Err(error) => job.send(Survey { listings: Vec::new(), unreadable: vec![error] }),
            })
        };
        Self::new(Some(path.clone()), scan(path))
    }

    pub fn recent(files: Vec<PathBuf>, jobs: &Jobs) -> Self {
        Self::new(None, Job::start(jobs, move |job| job.send(Survey::of(files, &job.cancel))))
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn poll(&mut self, notices: &mut Notices) {
        if let Some(survey) = self.scan.poll().pop() {
            self.survey = survey;
        }
        if self.batch.poll(&mut self.survey.listings, notices) {
            self.table.iter_mut().for_each(|table| table.sort(&self.survey.listings));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &Services) -> Option<Pick> {
        let Survey { listings, unreadable } = &self.survey;
        let summary = match (self.scan.is_running(), unreadable.len()) {
            (true, _) => tr!("folder-reading"),
            (false, 0) => tr!("folder-count", count = listings.len()),
            (false, bad) => tr!("folder-count-unreadable", count = listings.len(), bad = bad),
        };
        page_heading(ui, &self.path().map_or_else(|| tr!("recent-files"), file_name), &summary);
        let mut picked = None;
        if self.path.is_some() && !listings.is_empty() {
            ui.horizontal(|ui| {
                if ui.add(Button::new(tr!("cards")).selected(Some(self.table.is_none()))).clicked()
                {
                    self.table = None;
                }
                if ui
                    .add(Button::new(tr!("solve-all")).selected(Some(self.table.is_some())))
                    .clicked()
                {
                    self.table = Some(Table::new(listings));
                }
                if let Some(table) = &self.table
                    && ui.add(Button::new(tr!("export-csv"))).clicked()
                {
                    picked = Some(Pick::Table(to_csv(
                        table.order().iter().map(|&index| &listings[index]),
                    )));
                }
            });
            ui.add_space(4.0);
        }
        let chosen = match &mut self.table {
            Some(table) => {
                self.batch.show(ui, listings, &services.jobs);
                table.show(ui, listings)
            }
            None => ui.push_id(&self.path, |ui| cards(ui, &self.survey)).inner,
        };
        picked.or(chosen.map(|index| pick(&listings[index])))
    }
}

/// Unreadable files come first, where they are seen. Gives the listing that was clicked.
fn cards(ui: &mut Ui, Survey { listings, unreadable }: &Survey) -> Option<usize> {
    let danger = palette(ui).danger;
    let card = |index: usize| match unreadable.get(index) {
        Some(error) => Card {
            picture: Err(messages::fault(&error.fault)),
            title: file_name(&error.path),
            detail: tr!("unreadable"),
            detail_color: Some(danger),
            award: None,
        },
        None => {
            let listing = &listings[index - unreadable.len()];
            let puzzle = &listing.entry.puzzle;
            let title = if puzzle.title.trim().is_empty() {
                listing.file_name()
            } else {
                puzzle.title.clone()
            };
            let detail = format!(
                "{} · {}",
                messages::size(puzzle.board.side()),
                tr!("classic-score", score = listing.classic)
            );
            Card { picture: Ok(&puzzle.board), title, detail, detail_color: None, award: None }
        }
    };
    let mut clicked = None;
    card::grid(ui, unreadable.len() + listings.len(), card, |index, response| {
        clicked = clicked.or(index.checked_sub(unreadable.len()).filter(|_| response.clicked()));
    });
    clicked
}
