//! The card at the end of a game that is won or scored. It floats over the board and never takes
//! the keys.

use egui::{Align2, Area, Frame, Id, Order, Rect, RichText, Ui, vec2};

use super::celebration::{SECONDS, confetti, stars};
use super::plan;
use super::stage::Stage;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, figure, meter};
use crate::app::widgets::layout::{colored_note, note, within};
use crate::app::widgets::theme::{self, palette};
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Attempt, Mover};
use crate::reasons::{Idea, wording};
use crate::state::command::{BoardCommand, Command, PlayCommand, Sharing};
use crate::state::library::standing::{Award, Totals};
use crate::state::navigation::NextPuzzle;
use crate::state::play::commands::PlayAction;
use crate::state::play::earnings::Earnings;
use crate::store::places::PuzzleSource;

const CARD_WIDTH: f32 = 310.0;

impl Stage<'_> {
    pub(super) fn show_ending(&self, ui: &Ui, space: Rect, commands: &mut Commands) {
        let attempt = self.state.profile().attempt(self.play.key());
        let earnings = self.play.earnings(attempt);
        let seconds = self
            .celebration
            .filter(|_| self.state.profile().settings.motion)
            .map_or(SECONDS, |it| it.progress() * SECONDS);
        confetti(ui, space, earnings.stars.unwrap_or(0), seconds);
        let card = |ui: &mut Ui| {
            ui.set_width(CARD_WIDTH);
            let corner =
                Rect::from_min_size(ui.cursor().right_top() - vec2(20.0, 8.0), vec2(28.0, 28.0));
            if within(ui, corner, |ui| {
                ui.add(Button::new("×").name(tr!("close")).width(28.0).height(28.0))
            })
            .clicked()
            {
                commands.ask(PlayAction::CloseResult);
            }
            if self.play.replayed.game().played() == 0 {
                ui.heading(tr!("no-moves-left"));
                note(ui, &tr!("no-opening"));
                return commands.row(ui, &[self.play.command_to_go_on(self.navigation, attempt)]);
            }
            ui.vertical_centered(|ui| self.verdict(ui, attempt, &earnings, seconds));
            if matches!(self.play.active().source, PuzzleSource::Daily(..))
                && self.play.own_result(attempt).is_some()
            {
                let streak = self.state.profile().progress().streak(self.state.today());
                ui.vertical_centered(|ui| {
                    colored_note(ui, &tr!("streak", days = streak), palette(ui).accent)
                });
            }
            if self.play.replayed.aim().objective.is_none() {
                self.figures(ui, attempt);
            }
            if let Some(idea) = self.play.idea_of_win() {
                show_idea(ui, idea, commands);
            }
            if let Some((title, totals)) =
                self.navigation.finale.as_ref().filter(|_| self.play.own_result(attempt).is_some())
            {
                finale(ui, title, *totals);
            }
            ui.add_space(6.0);
            self.buttons(ui, attempt, commands);
        };
        let area = Area::new(Id::unique("ending"))
            .order(Order::Middle)
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(space.center());
        area.show(ui.ctx(), |ui| Frame::window(ui.style()).show(ui, card));
    }

    fn verdict(&self, ui: &mut Ui, attempt: &Attempt, earnings: &Earnings, seconds: f32) {
        let (palette, game, aim) =
            (palette(ui), self.play.replayed.game(), self.play.replayed.aim());
        let is_best = aim.objective.is_none()
            && self.play.best_known().is_some_and(|(best, _)| game.score() == best);
        let award = earnings.stars.map(|stars| Award {
            stars,
            crown: is_best && stars == 3,
            first_try: earnings.first_try,
        });
        let has_won = self.play.replayed.outcome() == Outcome::Won;
        let title = match award {
            _ if earnings.first_try => tr!("ending-first-try"),
            _ if has_won => tr!("ending-solved"),

            Some(Award { crown: true, .. }) => tr!("ending-perfect"),
            Some(Award { stars: 3, .. }) => tr!("ending-three"),
            Some(Award { stars: 2, .. }) => tr!("ending-two"),
            Some(Award { stars: 1, .. }) => tr!("ending-one"),
            _ => tr!("game-over"),
        };
        let (size, color) = match award {
            Some(Award { stars: 3, .. }) => (26.0, palette.warning),
            Some(Award { stars: 2, .. }) => (21.0, palette.text),
            _ => (17.0, palette.muted),
        };
        ui.label(RichText::new(title).font(theme::bold(size)).color(color));
        if let Some(award) = award.filter(|award| {
            award.stars > 0 || aim.objective.is_none() && attempt.mover() == Mover::Player
        }) {
            stars(ui, award, seconds);
        }
        let (figure, size) = if has_won {
            (tr!("ending-moves", moves = game.played()), 17.0)
        } else {
            (game.score().to_string(), 42.0)
        };
        ui.label(RichText::new(figure).font(theme::bold(size)));
        let next_goal = self
            .play
            .active()
            .puzzle
            .goals
            .and_then(|goals| goals.scores().into_iter().find(|&goal| goal > game.score()));
        let remark = match attempt.mover() {
            Mover::Solver => Some(tr!("ending-solver")),
            Mover::Rival => Some(tr!("ending-rival")),
            Mover::Player if earnings.is_capped => Some(tr!("ending-capped")),
            Mover::Player if aim.objective.is_some() => None,
            Mover::Player => {
                next_goal.map(|goal| tr!("ending-next-star", points = goal - game.score()))
            }
        };
        if let Some(rating) = self.play.rating(self.state.profile()) {
            colored_note(ui, &rating, palette.accent);
        }
        if earnings.is_record {
            colored_note(ui, &tr!("ending-record"), palette.accent);
        }
        if let Some(remark) = remark {
            colored_note(ui, &remark, palette.warning);
        }
        if let Some((rival, own)) = self.play.rival.as_ref().zip(self.play.own_result(attempt)) {
            let result = plan::result(rival);
            let text = match own.compare(rival) {
                std::cmp::Ordering::Greater => tr!("rival-beaten", result = result),
                std::cmp::Ordering::Equal => tr!("rival-tied", result = result),
                std::cmp::Ordering::Less => tr!("rival-ahead", result = result),
            };
            colored_note(ui, &text, palette.text);
        }
    }

    fn figures(&self, ui: &mut Ui, attempt: &Attempt) {
        figure(
            ui,
            &tr!("personal-best"),
            attempt.record().map_or("–".into(), |record| record.score.to_string()),
        );
        if self.play.shows_more {
            figure(ui, &tr!("command-classic"), self.play.replayed.classic().score());
        }
        let best = self.play.best_known();
        let name = if best.is_some_and(|(_, proved)| proved) {
            tr!("best-proved")
        } else {
            tr!("best-known")
        };
        figure(ui, &name, best.map_or("…".into(), |(best, _)| best.to_string()));
    }

    fn buttons(&self, ui: &mut Ui, attempt: &Attempt, commands: &mut Commands) {
        let (restart, next) = (
            Command::Play(PlayCommand::Restart),
            self.play.command_to_go_on(self.navigation, attempt),
        );
        let width = Button::share(ui, 3);
        ui.horizontal(|ui| {
            let (first, text) = if next == restart {
                (Command::Board(BoardCommand::Undo), tr!("command-undo"))
            } else {
                (restart, tr!("retry"))
            };
            commands.add(ui, first, Button::new(text).width(width));
            let review = Button::new(tr!("command-review")).name(tr!("review-game")).width(width);
            commands.add(ui, Command::Play(PlayCommand::FindMistake), review);
            let text = match next {
                Command::Next => {
                    self.navigation.next.as_ref().map(NextPuzzle::label).unwrap_or_default()
                }
                _ if next == restart => tr!("retry"),
                _ => next.label(),
            };
            commands.add(ui, next, Button::new(text).primary().width(width));
        });
        if self.play.own_result(attempt).is_some() {
            let is_daily = matches!(self.play.active().source, PuzzleSource::Daily(..));
            let offers = [
                (Sharing::Puzzle, if is_daily { "share-result" } else { "share" }),
                (Sharing::Challenge, "challenge"),
            ];
            let offers = &offers[..if is_daily { 1 } else { 2 }];
            let width = Button::share(ui, offers.len());
            ui.horizontal(|ui| {
                for &(what, key) in offers {
                    commands.add(ui, Command::Share(what), Button::new(tr!(key)).width(width));
                }
            });
        }
    }
}

fn show_idea(ui: &mut Ui, idea: Idea, commands: &mut Commands) {
    let ((name, about), replay) = (wording::idea(idea), Command::Play(PlayCommand::ShowIdea));
    ui.separator();
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(name).font(theme::bold(theme::font_size::CARD_TITLE)));
        note(ui, &about);
    });
    commands.row(ui, &[replay]);
}

fn finale(ui: &mut Ui, title: &str, totals: Totals) {
    ui.separator();
    let key = if totals.done == totals.count { "pack-complete" } else { "pack-end" };
    let text = tr!(key, name = title, done = totals.done, count = totals.count);
    colored_note(ui, &text, palette(ui).accent);
    if totals.most_stars > 0 {
        figure(ui, &tr!("pack-stars"), format!("{}/{}", totals.stars, totals.most_stars));
        meter(ui, totals.stars as f32 / totals.most_stars as f32, palette(ui).star);
    }
}
