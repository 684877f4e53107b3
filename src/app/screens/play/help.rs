//! The foot of the side panel: why the game is lost, the hints, and their buttons.

use egui::{Align2, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use super::stage::Stage;
use super::why;
use crate::app::widgets::board::announce;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, name_area, paint_bar, paint_line, segments};
use crate::app::widgets::layout::{caption, colored_note, note};
use crate::app::widgets::theme::{self, GAP, font_size, palette};
use crate::language::tr;
use crate::puzzle::Solution;
use crate::puzzle::attempt::{Attempt, Mover};
use crate::reasons::hint::{Hint, MOST_WRONG_MOVES};
use crate::reasons::wording::{self, Form};
use crate::reasons::{Reason, Target, Track, Why, WrongMove};
use crate::solver::Verdict;
use crate::state::command::{Command, PlayCommand};
use crate::state::play::commands::PlayAction;
use crate::state::play::hints::Rung;
use crate::store::places::PuzzleSource;

/// The share of the window's height that the words may take before they scroll.
const MOST_HEIGHT: f32 = 0.45;
/// The names of a hint's wrong moves. Followed blocks have the first letters of the alphabet.
pub const WRONG_LABELS: [&str; MOST_WRONG_MOVES] = ["X", "Y", "Z"];
const SMALL_BUTTON_WIDTH: f32 = 72.0;

impl Stage<'_> {
    /// The words grow upward, so the buttons stay where they are.
    pub(super) fn show_help(&self, ui: &mut Ui, attempt: &Attempt, commands: &mut Commands) {
        let play = self.play;
        let is_asked = play.hints.shown().is_some() || play.hints.is_thinking();
        // Analysis says all of this and more, and needs the room.
        if self.shows_analysis() && !is_asked {
            return;
        }
        if play.watch.is_none() {
            let most = ui.ctx().content_rect().height() * MOST_HEIGHT;
            let words = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
            words.show(ui, |ui| self.show_words(ui, commands));
        }
        let standing = match attempt.mover() {
            Mover::Solver => Some(tr!("standing-solver")),
            Mover::Rival => Some(tr!("standing-rival")),
            Mover::Player => None,
        };
        if let Some(text) = standing {
            note(ui, &text);
        }
        if play.is_first_try_at_stake(attempt) {
            colored_note(ui, &tr!("first-try-at-stake"), palette(ui).warning);
        }
        if let Some(rating) = play.rating(self.state.profile()) {
            note(ui, &rating);
        }
        self.show_help_buttons(ui, commands);
    }

    fn show_words(&self, ui: &mut Ui, commands: &mut Commands) {
        let (play, game) = (self.play, self.play.replayed.game());
        if let Some((hint, rung)) = play.hints.shown() {
            self.show_hint(ui, hint, rung, commands);
        } else if play.hints.is_thinking() {
            note(ui, &tr!("thinking"));
        } else if self.animations.is_moving() {
            // The reason speaks of the board at rest.
        } else if let Some((after, reason)) = play.replayed.loss() {
            self.show_loss(ui, after, reason, commands);
        } else if let Some(goals) = play.active().puzzle.goals
            && play.replayed.aim().objective.is_none()
            && !play.replayed.is_over()
            && let Some(why) = Why::goal_is_lost(game, play.replayed.aim(), goals.scores())
        {
            colored_note(ui, &wording::why(&why, Form::Sentence), palette(ui).warning);
        }
    }

    fn show_loss(&self, ui: &mut Ui, after: usize, reason: Reason, commands: &mut Commands) {
        let is_latest = after == self.play.replayed.game().played();
        let title = if is_latest { tr!("lost-now") } else { tr!("lost-since", number = after) };
        let text = wording::reason(reason, Form::Sentence);
        ui.label(
            RichText::new(&title)
                .font(theme::bold(font_size::CARD_TITLE))
                .color(palette(ui).danger),
        );
        colored_note(ui, &text, palette(ui).text);
        announce(ui, "help", &format!("{title}. {text}"));
        let width = Button::share(ui, 2);
        ui.horizontal(|ui| {
            commands.button(
                ui,
                Button::new(tr!("take-back")).width(width),
                PlayAction::Seek(after - 1),
            );
            let review = Button::new(tr!("find-mistake")).primary().width(width);
            commands.add(ui, Command::Play(PlayCommand::FindMistake), review);
        });
    }

    fn show_hint(&self, ui: &mut Ui, hint: &Hint, rung: Rung, commands: &mut Commands) {
        let (game, palette) = (self.play.replayed.game(), palette(ui));
        let say = |ui: &mut Ui, text: &str| {
            announce(ui, "help", text);
            colored_note(ui, text, palette.text);
        };
        let Some(line) = &hint.line else {
            self.show_track(ui, hint, commands);
            if let Some(obstacle) = self.play.obstacle() {
                say(ui, &wording::obstacle(obstacle));
            } else if let Some(why) = &hint.why_lost {
                why::show(
                    ui,
                    "",
                    why,
                    game.board(),
                    self.play.hidden_turns(self.state.settings()).unwrap_or(0),
                );
            }
            return;
        };
        show_ladder(ui, rung);
        match rung {
            Rung::Idea => {
                self.show_track(ui, hint, commands);
                let clues: Vec<String> =
                    hint.clues.iter().map(|&(clue, _)| wording::clue(clue)).collect();
                say(ui, &clues.join("\n"));
            }
            Rung::WhatFails if hint.has_no_wrong_move => say(ui, &tr!("hint-all-win")),
            Rung::WhatFails if hint.wrong_moves.is_empty() => say(ui, &tr!("hint-nothing-plain")),
            Rung::WhatFails => self.show_wrong_move(ui, commands),
            Rung::Move => say(ui, &reach(line, game.played())),
        }
    }

    fn show_wrong_move(&self, ui: &mut Ui, commands: &mut Commands) {
        let (wrong_moves, chosen) = (self.play.hints.wrong_moves(), self.play.hints.chosen);
        let indexes: Vec<usize> = (0..wrong_moves.len()).collect();
        if indexes.len() > 1
            && let Some(index) =
                segments(ui, chosen, &indexes, |index| tr!("why-not", label = WRONG_LABELS[index]))
        {
            commands.ask(PlayAction::ChooseWrongMove(index));
        }
        let Some(WrongMove { group, why }) = wrong_moves.get(chosen) else { return };
        if let Ok(round) = self.play.replayed.game().board().play(group.reference()) {
            let opening =
                tr!("wrong-move", label = WRONG_LABELS[chosen], group = wording::group(group))
                    + " ";
            why::show(
                ui,
                &opening,
                why,
                round.after(),
                self.play.hidden_turns(self.state.settings()).unwrap_or(0) + 1,
            );
        }
    }

    /// Says whether the target is within reach, and offers the way back to where it last was.
    fn show_track(&self, ui: &mut Ui, hint: &Hint, commands: &mut Commands) {
        let target = match hint.target {
            Target::Win => tr!("target-win"),
            Target::Score(score) if self.play.active().puzzle.goals.is_none() => {
                tr!("target-best", score = score)
            }
            Target::Score(score) => tr!("target-score", score = score),
        };
        let (text, color) = match hint.track {
            Track::Yes => (tr!("track-yes", target = target), palette(ui).accent),
            Track::No { .. } if hint.is_impossible => (tr!("track-never"), palette(ui).warning),
            Track::No { .. } => (tr!("track-no", target = target), palette(ui).warning),
            Track::Unknown { .. } => (tr!("track-unknown", target = target), palette(ui).warning),
        };
        announce(ui, "track", &text);
        colored_note(ui, &text, color);
        if let Some(last) = self.play.hints.way_back() {
            let button =
                Button::new(tr!("track-back", moves = last)).primary().width(ui.available_width());
            commands.button(ui, button, PlayAction::Seek(last));
        }
    }

    fn show_help_buttons(&self, ui: &mut Ui, commands: &mut Commands) {
        let play = self.play;
        let is_done = play.replayed.is_over() && !play.is_lost();
        let first =
            Command::Play(if is_done { PlayCommand::FindMistake } else { PlayCommand::Hint });
        let text = match play.hints.shown() {
            Some((hint, Rung::Move)) if hint.line.is_some() => tr!("play-hint"),
            Some((hint, _)) if !is_done && !hint.is_impossible => tr!("next-hint"),
            _ => first.label(),
        };
        let mut others = Vec::new();
        if let (PuzzleSource::Endless(_), Some(next)) =
            (&play.active().source, &self.navigation.next)
        {
            others.push((Command::Next, next.label()));
        }
        if !play.active().is_own() {
            others.push((Command::Play(PlayCommand::More), tr!("more")));
        }
        let wide = ui.available_width() - (SMALL_BUTTON_WIDTH + GAP) * others.len() as f32;
        ui.horizontal(|ui| {
            commands.add(ui, first, Button::new(text).name(first.label()).width(wide));
            for (command, text) in others {
                commands.add(ui, command, Button::new(text).width(SMALL_BUTTON_WIDTH));
            }
        });
    }
}

fn show_ladder(ui: &mut Ui, reached: Rung) {
    caption(ui, &tr!("heading-hints"));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    let (palette, width) = (palette(ui), rect.width() / Rung::ALL.len() as f32);
    let names = [tr!("rung-idea"), tr!("rung-fails"), tr!("rung-move")];
    for (rung, name) in Rung::ALL.into_iter().zip(&names) {
        let part = Rect::from_min_size(
            rect.min + vec2(width * f32::from(rung as u8), 0.0),
            vec2(width - 4.0, rect.height()),
        );
        let fill = if rung <= reached { palette.accent } else { palette.control };
        paint_bar(ui, part.with_max_y(part.top() + 5.0), 1.0, fill);
        let color = if rung == reached { palette.text } else { palette.muted };
        paint_line(ui, part, Align2::LEFT_BOTTOM, name, theme::regular(font_size::SMALL), color);
    }
    name_area(ui, rect, "rung", &names[reached as usize]);
}

/// What the marked move leads to, where `played` moves of `line` have been made.
fn reach(line: &Solution, played: usize) -> String {
    match line.verdict() {
        Verdict::Scored { proved: true } => tr!("hint-proved", score = line.score),
        Verdict::Scored { proved: false } => tr!("hint-found", score = line.score),
        Verdict::Won { .. } | Verdict::Missed { .. } => {
            tr!("hint-wins", moves = line.moves.len() - played)
        }
    }
}
