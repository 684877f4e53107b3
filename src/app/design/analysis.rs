//! How the document plays, worked out again after each edit.

use std::time::Duration;

use egui::Ui;

use crate::app::job::{Job, Jobs};
use crate::app::language::tr;
use crate::app::messages;
use crate::app::theme::palette;
use crate::app::widgets::controls::{figure, meter};
use crate::app::widgets::layout::{colored_note, note, section};
use crate::puzzle::Puzzle;
use crate::rules::{Board, Pos};
use crate::solver::Solution;
use crate::tasks::Analysis;
use crate::tasks::concerns::{Concern, concerns};

/// The pause before a search, so that a run of edits starts only one.
const CALM: Duration = Duration::from_millis(80);

enum Report {
    Best(Solution),
    Done(Analysis),
}

#[derive(Default)]
pub struct LiveAnalysis {
    /// Everything else here is about this board.
    board: Option<Board>,
    openings: usize,
    concerns: Vec<Concern>,
    best: Option<Solution>,
    result: Option<Analysis>,
    job: Job<Report>,
}

impl LiveAnalysis {
    pub fn follow(&mut self, puzzle: &Puzzle, jobs: &Jobs) {
        if self.board.as_ref() != Some(&puzzle.board) {
            let (board, known) = (puzzle.board.clone(), puzzle.best.clone());
            *self = Self {
                openings: board.groups().len(),
                concerns: concerns(&board, Default::default()),
                board: Some(board.clone()),
                ..Self::default()
            };
            self.job = Job::start(jobs, move |job| {
                std::thread::sleep(CALM);
                let best = Analysis::solver(&job.cancel)
                    .improve(&board, &known, |best| job.send(Report::Best(best.clone())));
                Analysis::with_best(&board, best, &job.cancel)
                    .into_iter()
                    .for_each(|analysis| job.send(Report::Done(analysis)));
            });
        }
        for report in self.job.poll() {
            match report {
                Report::Best(best) => self.best = Some(best),
                Report::Done(analysis) => self.result = Some(analysis),
            }
        }
    }

    pub fn result(&self, board: &Board) -> Option<&Analysis> {
        self.result.as_ref().filter(|_| self.board.as_ref() == Some(board))
    }

    pub fn best_score(&self) -> Option<u32> {
        self.result.as_ref().map(|analysis| analysis.best.score)
    }

    /// Gives the cells of the warning that is pointed at.
    pub fn show(&self, ui: &mut Ui) -> Vec<Pos> {
        let (palette, best) = (palette(ui), self.best.as_ref());
        section(ui, &tr!("heading-analysis"));
        if self.board.as_ref().is_some_and(|board| *board == Board::empty(board.side())) {
            note(ui, &tr!("blank-board"));
            return Vec::new();
        }
        let best_name = if best.is_some_and(Solution::is_optimal) {
            tr!("best-proved")
        } else {
            tr!("best-found")
        };
        for (name, score, color) in [
            (
                tr!("random-play"),
                self.result.as_ref().map(|analysis| analysis.random_score),
                palette.muted,
            ),
            (tr!("command-classic"), best.map(|best| best.classic_score), palette.classic),
            (best_name, best.map(|best| best.score), palette.star),
        ] {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                figure(ui, &name, score.map_or("…".into(), |score| score.to_string()));
                meter(
                    ui,
                    score.unwrap_or(0) as f32 / best.map_or(1, |best| best.score.max(1)) as f32,
                    color,
                );
            });
        }
        let difficulty = self.result.as_ref().map_or_else(
            || tr!("analyzing"),
            |analysis| messages::difficulty(analysis.difficulty()),
        );
        if self.openings > 0 {
            note(ui, &tr!("openings", count = self.openings, difficulty = difficulty));
        }

        let (mut flagged, mut limits) = (Vec::new(), Vec::new());
        for concern in &self.concerns {
            let mut warn = |text: String, cells: &[Pos]| {
                if colored_note(ui, &text, palette.warning).contains_pointer() {
                    flagged = cells.into();
                }
            };
            match concern {
                Concern::NoMove => warn(tr!("concern-no-move"), &[]),
                Concern::Floating(cells) => {
                    warn(tr!("concern-floating", count = cells.len()), cells)
                }
                Concern::Stuck(cells) => warn(tr!("concern-stuck", count = cells.len()), cells),
                Concern::MetAtStart | Concern::CannotBeMet => {}
                Concern::LargeSide => limits.push(tr!("limit-side")),
                Concern::ManyColors => limits.push(tr!("limit-colors")),
                Concern::EmptyCells => limits.push(tr!("limit-empty")),
            }
        }
        if !limits.is_empty() {
            note(ui, &tr!("outside-limits", reasons = limits.join(", ")));
        }
        flagged
    }
}
