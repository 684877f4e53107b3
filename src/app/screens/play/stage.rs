//! The stage of the Play screen: the sea, the board, the shark, and the strip of lines.

use egui::{Align2, CentralPanel, Frame, Pos2, Rect, Ui, pos2, vec2};

use super::animations::Animations;
use super::celebration::{Celebration, confetti};
use super::header::Header;
use super::layout::Layout;
use super::panel::Pointed;
use crate::app::widgets::board::{BoardView, RULER_ROOM, announce};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{note, question, within};
use crate::app::widgets::lines::{self, PointedMove};
use crate::app::widgets::sea::Sea;
use crate::app::widgets::shark;
use crate::app::widgets::theme::{QUESTION_WIDTH, metrics};
use crate::art::shark::Mood;
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::rules::Group;
use crate::state::State;
use crate::state::command::{Command, FileCommand};
use crate::state::library::standing::Award;
use crate::state::navigation::Navigation;
use crate::state::play::Play;
use crate::state::play::commands::PlayAction;
use crate::store::places::Screen;

/// What one frame of the screen is drawn from.
pub struct Stage<'a> {
    pub state: &'a State,
    pub play: &'a Play,
    pub navigation: &'a Navigation,
    pub animations: &'a Animations,
    pub celebration: Option<&'a Celebration>,
}

impl Stage<'_> {
    pub fn show(&self, ui: &mut Ui, sea: &mut Sea, commands: &mut Commands) {
        let whole = ui.available_rect_before_wrap();
        let is_bare = self.play.is_bare();
        let stage =
            if is_bare { whole } else { whole.with_max_x(whole.right() - metrics(ui).right_panel) };
        let speech = self.play.speech();
        let layout = Layout::new(ui, stage, self.play, !speech.is_empty());
        let has_rulers = self.play.steps.shows_numbers
            || self.shows_analysis() && !self.play.keeps_board_still(self.state.settings());
        let space = if has_rulers {
            layout.board.with_min_y(layout.board.top() + RULER_ROOM).shrink2(vec2(RULER_ROOM, 0.0))
        } else {
            layout.board
        };
        // The board takes its input first, so that the panel never lags the pointer by a frame.
        let view = BoardView::fit(ui, space, self.play.replayed.start().side())
            .without_turns(self.play.hidden_turns(self.state.settings()));
        let attention = self.attend_to_board(ui, &view, commands);
        let attended = self.group_at(attention.or(self.play.marked_move()));
        let pointed =
            if is_bare { Pointed::default() } else { self.show_panel(ui, attended, commands) };

        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            sea.paint(ui, stage, 0, self.navigation.depth, commands);
            let header = Header {
                puzzle: &self.play.active().puzzle,
                game: self.play.game_shown(),
                is_moving: self.animations.is_moving(),
                classic: self.play.replayed.classic().score(),
                largest: self
                    .play
                    .replayed
                    .groups()
                    .first()
                    .filter(|_| self.play.watch.is_none())
                    .map_or(0, Group::points),
                turns: self.play.hidden_turns(self.state.settings()).unwrap_or(0),
                motion: self.state.profile().settings.motion,
            };
            let score = header.show(ui, layout.header);
            announce(ui, "round", &header.spoken());
            self.show_shark(ui, &layout, &speech);
            match pointed.line_move {
                Some(PointedMove { game, index, .. }) => {
                    let turns = self.play.keeps_board_still(self.state.settings()).then_some(index);
                    lines::paint_move(ui, &view.without_turns(turns), game, index);
                }
                None => self.paint_board(ui, &view, attention, pointed.group),
            }
            if has_rulers {
                view.rulers(ui);
            }
            self.animations.paint(ui, &view.before_last_turn(), score);
            if is_bare {
                show_other_uses(ui, layout.strip, commands);
            } else {
                self.show_strip(ui, layout.strip, commands);
            }
            if self.shows_ending() {
                confetti(ui, view.panel, self.cheers().unwrap_or(0), self.seconds_celebrated());
            }
        });
        self.show_question(ui.ctx(), commands);
    }

    fn cheers(&self) -> Option<usize> {
        self.play.award(self.state.profile().attempt(self.play.key())).map(Award::cheers)
    }

    /// The shark's face, and how many beats its tail has made in what is going on.
    fn mood(&self, is_speaking: bool) -> (Mood, f32) {
        let game = self.play.game_shown();
        if let Some(done) = self.animations.amazement().filter(|_| !self.play.shows_result()) {
            return (Mood::Amazed, 2.0 * done);
        }
        let mood = match self.play.replayed.aim().outcome(game) {
            _ if self.play.hints.is_thinking() || self.play.analyst.is_thinking() => Mood::Thinking,
            _ if self.animations.is_moving() => Mood::Calm,
            _ if game.played() == 0 && is_speaking => Mood::Talking,
            Outcome::Open if self.play.is_lost() => Mood::Sad,
            Outcome::Open => Mood::Calm,
            Outcome::Ended if self.play.replayed.aim().objective.is_some() => Mood::Sad,
            Outcome::Won | Outcome::Ended => match self.cheers() {
                Some(3) => Mood::Proud,
                Some(0) if self.play.replayed.aim().objective.is_none() => Mood::Calm,
                _ => Mood::Happy,
            },
        };
        let cheering =
            self.celebration.filter(|_| mood != Mood::Sad && self.state.profile().settings.motion);
        let beats = self
            .animations
            .progress()
            .map(|done| 2.0 * done)
            .or(cheering.map(|it| 4.0 * it.progress()));
        (mood, beats.unwrap_or(0.0))
    }

    fn show_shark(&self, ui: &mut Ui, layout: &Layout, speech: &str) {
        let Some(room) = layout.shark else { return };
        let (mood, beats) = self.mood(!speech.is_empty());
        if layout.is_banner {
            let width = 76.0;
            shark::paint(ui, room.left_center() + vec2(width / 2.0, 0.0), width, mood, beats);
            let bubble = within(ui, room.with_min_x(room.left() + width + 12.0), |ui| {
                shark::bubble(ui, speech, 12.5, room.height() - 18.0)
            });
            return shark::point(ui, bubble.left_center(), bubble.left_center() - vec2(9.0, -3.0));
        }
        let room = room.with_min_x(room.left().max(room.right() - 320.0));
        let width = (room.width().min(300.0) / 8.0).floor() * 8.0;
        let mut middle = Pos2::new(room.center().x, room.center().y - 20.0);
        if !speech.is_empty() {
            let (most, size) = (
                room.height() - shark::height(width) - 40.0,
                if room.width() > 280.0 { 16.0 } else { 14.5 },
            );
            let bubble = within(ui, room.with_min_y(room.top() + 8.0), |ui| {
                shark::bubble(ui, speech, size, most)
            });
            let root = pos2(bubble.right() - 64.0, bubble.bottom() - 1.0);
            shark::point(ui, root, root + vec2(8.0, 16.0));
            middle.y = bubble.bottom() + 12.0 + shark::height(width) / 2.0;
        }
        shark::paint(ui, middle, width, mood, beats);
    }

    fn show_question(&self, ctx: &egui::Context, commands: &mut Commands) {
        if !self.play.asks_about_skip {
            return;
        }
        let answers = [(tr!("skip-yes"), true), (tr!("cancel"), false)];
        let body = |ui: &mut Ui| drop(note(ui, &tr!("skip-text")));
        if let Some(agrees) = question(ctx, &tr!("skip-title"), QUESTION_WIDTH, &answers, body) {
            commands.ask(PlayAction::Agree(agrees));
        }
    }
}

/// The very first screen also shows the way to the program's two other uses.
fn show_other_uses(ui: &mut Ui, strip: Rect, commands: &mut Commands) {
    let row = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(400.0, metrics(ui).control_height), strip);
    within(ui, row, |ui| {
        let design = (Button::new(tr!("way-to-design")), Command::Show(Screen::Design).into());
        let solve = (Button::new(tr!("way-to-solve")), Command::File(FileCommand::Open).into());
        commands.button_row(ui, vec![design, solve]);
    });
}
