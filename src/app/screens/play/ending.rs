//! What the side panel shows at the end of a game that is won or scored. The board stays in sight.

use egui::{RichText, Sense, Ui, Vec2};

use super::celebration::{SECONDS, show_award};
use super::plan;
use super::stage::Stage;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, figure};
use crate::app::widgets::layout::{colored_note, note};
use crate::app::widgets::lines;
use crate::app::widgets::theme::{self, font_size, metrics, palette};
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Attempt, Mover};
use crate::reasons::wording;
use crate::state::command::{Command, FileCommand, PlayCommand, Sharing};
use crate::state::library::standing::{Award, Totals};
use crate::state::lines::ShownLine;
use crate::state::navigation::NextPuzzle;
use crate::store::places::PuzzleSource;

impl Stage<'_> {
    /// How long the celebration has run. Without motion it is over at once.
    pub(super) fn seconds_celebrated(&self) -> f32 {
        let celebration = self.celebration.filter(|_| self.state.settings().motion);
        celebration.map_or(SECONDS, |it| it.progress() * SECONDS)
    }

    pub(super) fn show_ending(&self, ui: &mut Ui, attempt: &Attempt) {
        let play = self.play;
        if play.replayed.game().played() == 0 {
            ui.heading(tr!("no-moves-left"));
            note(ui, &tr!("no-opening"));
            return;
        }
        ui.vertical_centered(|ui| {
            self.show_verdict(ui, attempt);
            self.show_remarks(ui, attempt);
        });
        if play.replayed.aim().objective.is_none() {
            self.show_figures(ui, attempt);
        }
        if let Some(idea) = play.idea_of_win() {
            let (name, about) = wording::idea(idea);
            ui.separator();
            ui.label(RichText::new(name).font(theme::bold(font_size::CARD_TITLE)));
            note(ui, &about);
        }
        if play.ends_with_plan() {
            self.show_best_plan(ui);
        }
        if play.own_result(attempt).is_some() {
            self.show_finale(ui);
        }
    }

    fn show_verdict(&self, ui: &mut Ui, attempt: &Attempt) {
        let (palette, game, award) =
            (palette(ui), self.play.replayed.game(), self.play.award(attempt));
        let has_won = self.play.replayed.outcome() == Outcome::Won;
        let title = match award {
            Some(Award::FirstTry) => tr!("ending-first-try"),
            _ if has_won => tr!("ending-solved"),
            Some(Award::Stars { crown: true, .. }) => tr!("ending-perfect"),
            Some(Award::Stars { stars: 3, .. }) => tr!("ending-three"),
            Some(Award::Stars { stars: 2, .. }) => tr!("ending-two"),
            Some(Award::Stars { stars: 1, .. }) => tr!("ending-one"),
            _ => tr!("game-over"),
        };
        let (size, color) = match award.map(Award::cheers) {
            Some(3) => (font_size::HEADING, palette.warning),
            Some(2) => (font_size::NARROW_TITLE, palette.text),
            _ => (font_size::SUBHEADING, palette.muted),
        };
        ui.label(RichText::new(title).font(theme::bold(size)).color(color));
        if let Some(award) =
            award.filter(|&it| it != Award::Unsolved && attempt.mover() == Mover::Player)
        {
            show_award(ui, award, self.seconds_celebrated());
        }
        if has_won {
            note(ui, &tr!("ending-moves", moves = game.played()));
        } else {
            ui.label(RichText::new(game.score().to_string()).font(theme::bold(font_size::BANNER)));
        }
    }

    fn show_remarks(&self, ui: &mut Ui, attempt: &Attempt) {
        let (play, palette, score) = (self.play, palette(ui), self.play.replayed.game().score());
        let own = play.own_result(attempt);
        if let Some(rating) = play.rating(self.state.profile()) {
            colored_note(ui, &rating, palette.accent);
        }
        if matches!(play.active().source, PuzzleSource::Daily(..)) && own.is_some() {
            let streak = self.state.profile().progress().streak(self.state.today());
            colored_note(ui, &tr!("streak", days = streak), palette.accent);
        }
        if play.is_new_record(attempt) {
            colored_note(ui, &tr!("ending-record"), palette.accent);
        }
        let mut goals = play.active().puzzle.star_goals().into_iter().flat_map(|it| it.scores());
        let remark = match attempt.mover() {
            Mover::Solver => Some(tr!("ending-solver")),
            Mover::Rival => Some(tr!("ending-rival")),
            Mover::Player => goals
                .find(|&goal| goal > score)
                .map(|goal| tr!("ending-next-star", points = goal - score)),
        };
        if let Some(remark) = remark {
            colored_note(ui, &remark, palette.warning);
        }
        if let Some((rival, own)) = play.rival.as_ref().zip(own) {
            let key = match own.compare(rival) {
                std::cmp::Ordering::Greater => "rival-beaten",
                std::cmp::Ordering::Equal => "rival-tied",
                std::cmp::Ordering::Less => "rival-ahead",
            };
            colored_note(ui, &tr!(key, result = plan::result(rival)), palette.text);
        }
    }

    fn show_figures(&self, ui: &mut Ui, attempt: &Attempt) {
        let record = attempt.record().map_or("–".into(), |record| record.score.to_string());
        figure(ui, &tr!("personal-best"), record);
        if self.play.shows_more {
            figure(ui, &tr!("command-classic"), self.play.replayed.classic().score());
        }
        let best = self.play.best_known();
        let key = if best.is_some_and(|(_, proved)| proved) { "best-proved" } else { "best-known" };
        figure(ui, &tr!(key), best.map_or("…".into(), |(best, _)| best.to_string()));
    }

    /// The starting board, with the blocks of Best's great group lit.
    fn show_best_plan(&self, ui: &mut Ui) {
        let puzzle = &self.play.active().puzzle;
        let line = ShownLine::replay(&puzzle.board, puzzle.aim, &puzzle.best);
        ui.separator();
        ui.label(RichText::new(tr!("bests-plan")).font(theme::bold(font_size::CARD_TITLE)));
        let size = if metrics(ui).is_short { 120.0 } else { 190.0 };
        let (rect, _) =
            ui.allocate_exact_size(Vec2::new(ui.available_width(), size), Sense::hover());
        lines::paint_plan(ui, &BoardView::still(ui, rect, &puzzle.board), &line, 0);
        lines::show_plan(ui, &line, 0);
    }

    fn show_finale(&self, ui: &mut Ui) {
        if let Some(Totals { done, count, first_tries, .. }) = self.navigation.graduation {
            ui.separator();
            let title =
                RichText::new(tr!("graduation-title")).font(theme::bold(font_size::HEADING));
            ui.label(title.color(palette(ui).warning));
            let text = tr!("graduation", done = done, count = count, first = first_tries);
            colored_note(ui, &text, palette(ui).text);
        } else if let Some((title, totals)) = &self.navigation.finale {
            ui.separator();
            let key = if totals.done == totals.count { "pack-complete" } else { "pack-end" };
            let text = tr!(key, name = title, done = totals.done, count = totals.count);
            colored_note(ui, &text, palette(ui).accent);
        }
    }

    /// One button to look back, one to share, and one to go on.
    pub(super) fn show_ending_buttons(
        &self,
        ui: &mut Ui,
        attempt: &Attempt,
        commands: &mut Commands,
    ) {
        let (play, width) = (self.play, Button::share(ui, 2));
        let (back, name) = match play.idea_of_win() {
            Some(_) => (PlayCommand::ShowIdea, tr!("command-idea")),
            None => (PlayCommand::FindMistake, tr!("review-game")),
        };
        let (share, text) = match play.active().source {
            PuzzleSource::Daily(..) => (Command::Share(Sharing::Puzzle), tr!("share-result")),
            _ => (Command::File(FileCommand::Share), tr!("command-share-dialog")),
        };
        ui.horizontal(|ui| {
            let label =
                tr!(if back == PlayCommand::ShowIdea { "replay" } else { "command-review" });
            commands.add(ui, Command::Play(back), Button::new(label).name(name).width(width));
            commands.add(ui, share, Button::new(text).width(width));
        });
        let next = play.command_to_go_on(self.navigation, attempt);
        let text = match next {
            Command::Next => {
                self.navigation.next.as_ref().map(NextPuzzle::label).unwrap_or_default()
            }
            Command::Play(PlayCommand::Restart) => tr!("retry"),
            _ => next.label(),
        };
        commands.add(ui, next, Button::new(text).primary().width(ui.available_width()));
    }
}
