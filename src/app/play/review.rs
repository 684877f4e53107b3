//! A finished game, move by move: what was still within reach, and where it was lost.

use std::time::Duration;

use egui::Ui;

use super::session::Session;
use crate::app::command::{Command, Commands, PlayCommand};
use crate::app::job::{Job, Jobs};
use crate::app::language::tr;
use crate::app::theme::palette;
use crate::app::widgets::controls::{Button, meter};
use crate::app::widgets::layout::{closable_caption, colored_note, note, section};
use crate::app::widgets::list::{self, Row};
use crate::rules::{Cell, Pos};
use crate::solver::{Prospect, review};

/// Shared among the positions of the game, within the limits for each.
const WHOLE_TIME: Duration = Duration::from_secs(5);
const LEAST_TIME: Duration = Duration::from_millis(50);
const WORST_SHOWN: usize = 3;

pub enum Wish {
    GoTo(usize),
    Retry,
}

enum Report {
    Progress(usize),
    Done(Vec<Prospect>),
}

pub struct Review {
    moves: Vec<Pos>,
    done: usize,
    /// One before each move and one after the last, once the job has ended.
    prospects: Vec<Prospect>,
    job: Job<Report>,
}

impl Review {
    pub fn start(session: &Session, best: Vec<Pos>, jobs: &Jobs) -> Self {
        let (board, moves) = (session.puzzle.board.clone(), session.played_moves());
        let (played, time) =
            (moves.clone(), (WHOLE_TIME / (moves.len() as u32 + 1)).max(LEAST_TIME));
        let job = Job::start(jobs, move |job| {
            let prospects = review(&board, &played, &best, &job.solver(time), |done| {
                job.send(Report::Progress(done))
            });
            job.send(Report::Done(prospects));
        });
        Self { moves, done: 0, prospects: Vec::new(), job }
    }

    pub fn rounds(&self) -> usize {
        self.moves.len()
    }

    /// What the move after `round` others gave away, as far as is known.
    fn loss(&self, round: usize) -> u32 {
        self.prospects
            .get(round..round + 2)
            .map_or(0, |pair| pair[0].total.saturating_sub(pair[1].total))
    }

    pub fn better_move(&self, round: usize) -> Option<Pos> {
        self.prospects.get(round)?.line.first().copied().filter(|_| self.loss(round) > 0)
    }

    fn worst(&self) -> Vec<usize> {
        let mut rounds: Vec<usize> =
            (0..self.moves.len()).filter(|&round| self.loss(round) > 0).collect();
        rounds.sort_by_key(|&round| std::cmp::Reverse(self.loss(round)));
        rounds.truncate(WORST_SHOWN);
        rounds
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        commands: &mut Commands,
    ) -> Option<Wish> {
        let mut wish = None;
        for report in self.job.poll() {
            match report {
                Report::Progress(done) => self.done = done,
                Report::Done(prospects) => {
                    self.prospects = prospects;
                    wish = self.worst().first().map(|&round| Wish::GoTo(round));
                }
            }
        }
        commands
            .bind(Command::Play(PlayCommand::Review), closable_caption(ui, &tr!("command-review")));
        let at = session.game().played();
        let Some(here) = self.prospects.get(at) else {
            note(ui, &tr!("reviewing"));
            meter(ui, self.done as f32 / (self.moves.len() + 1) as f32, palette(ui).accent);
            return None;
        };
        ui.label(tr!(
            if here.proved { "reach-proved" } else { "reach-found" },
            round = at,
            score = here.total
        ));
        if self.loss(at) > 0 {
            colored_note(
                ui,
                &tr!("review-better", after = reach(&self.prospects[at + 1])),
                palette(ui).warning,
            );
        }
        if ui
            .add_enabled(
                at < self.moves.len(),
                Button::new(tr!("try-again")).primary().width(ui.available_width()),
            )
            .clicked()
        {
            wish = Some(Wish::Retry);
        }
        let mut row = |ui: &mut Ui, round: usize, value: &dyn Fn() -> String| {
            let block =
                session.game().rounds().get(round).map(|round| Cell::Color(round.group().color()));
            if list::row(ui, || Row {
                block,
                text: tr!("move-number", number = round + 1),
                value: value(),
                selected: round == at,
            })
            .clicked()
            {
                wish = Some(Wish::GoTo(round));
            }
        };
        section(ui, &tr!("heading-worst"));
        let worst = self.worst();
        if worst.is_empty() {
            note(
                ui,
                &if self.prospects[0].proved {
                    tr!("review-perfect")
                } else {
                    tr!("review-nothing-better")
                },
            );
        }
        for round in worst {
            // A loss is exact only between two proved totals.
            let is_exact = self.prospects[round].proved && self.prospects[round + 1].proved;
            row(ui, round, &|| {
                tr!(if is_exact { "loss-exact" } else { "loss-about" }, points = self.loss(round))
            });
        }
        section(ui, &tr!("heading-reach"));
        (0..self.moves.len())
            .for_each(|round| row(ui, round, &|| reach(&self.prospects[round + 1])));
        wish
    }
}

fn reach(prospect: &Prospect) -> String {
    if prospect.proved {
        prospect.total.to_string()
    } else {
        tr!("at-least", score = prospect.total)
    }
}
