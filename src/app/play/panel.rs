//! The side panel of Play: its tabs, and the help at its foot.

use egui::{Panel, Ui};

use super::{Play, PlayAction, Tab, plan};
use crate::app::Services;
use crate::app::command::{Command, Commands, PlayCommand};
use crate::app::itinerary::{Itinerary, Onward};
use crate::app::language::tr;
use crate::app::theme::{metrics, palette};
use crate::app::widgets::controls::{Button, segments};
use crate::app::widgets::layout::{colored_note, side_panel};
use crate::puzzle::attempt::{Attempt, Mover};
use crate::rules::{Group, Pos};
use crate::store::settings::Home;

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Plan => tr!("tab-plan"),
        Tab::Auto => tr!("heading-auto"),
        Tab::Explain => tr!("command-explain"),
    }
}

impl Play {
    /// `attended` is the group to look ahead from. Gives a group that Explain's list points at.
    pub(super) fn show_panel(
        &self,
        ui: &mut Ui,
        attended: Option<&Group>,
        itinerary: &Itinerary,
        commands: &mut Commands,
        services: &Services,
    ) -> Option<Pos> {
        let (attempt, mut listed) = (services.profile.attempt(self.key), None);
        let round =
            attended.and_then(|group| self.course.game().board().play(group.reference()).ok());
        let footer =
            |ui: &mut Ui, commands: &mut Commands| self.show_help(ui, attempt, itinerary, commands);
        side_panel(
            ui,
            Panel::right("game"),
            metrics(ui).right_panel,
            commands,
            footer,
            |ui, commands| {
                if let Some(tab) =
                    segments(ui, self.tab, &[Tab::Plan, Tab::Auto, Tab::Explain], tab_name)
                {
                    commands.ask(PlayAction::Tab(tab));
                }
                ui.add_space(metrics(ui).section_gap);
                match (self.tab, &self.review) {
                    (Tab::Plan, Some(review)) => review.show(ui, &self.course, commands),
                    (Tab::Plan, None) => {
                        plan::show(ui, &self.course, self.board_shown(), round.as_ref());
                        plan::records(ui, attempt.record(), self.rival.as_ref(), commands);
                    }
                    (Tab::Auto, _) => {
                        self.auto.show(
                            ui,
                            &self.advisor,
                            &self.course,
                            commands,
                            &services.profile.settings,
                        );
                        plan::preview(ui, round.as_ref(), 80.0);
                        plan::records(ui, attempt.record(), self.rival.as_ref(), commands);
                    }
                    (Tab::Explain, _) => listed = self.explain.show(ui, &self.course, commands),
                }
            },
        );
        listed
    }

    /// What it says grows upward, so the buttons stay where they are.
    fn show_help(
        &self,
        ui: &mut Ui,
        attempt: &Attempt,
        itinerary: &Itinerary,
        commands: &mut Commands,
    ) {
        let is_capped = attempt.marked || attempt.mover() != Mover::Player;
        self.advice.show(ui, &self.subject.puzzle, is_capped, commands);
        let has_stars = self.subject.puzzle.gives_stars();
        let standing = match attempt.mover() {
            Mover::Solver => Some(tr!("standing-solver")),
            Mover::Rival => Some(tr!("standing-rival")),
            Mover::Player => (attempt.marked && has_stars).then(|| tr!("standing-marked")),
        };
        if let Some(text) = standing {
            colored_note(ui, &text, palette(ui).muted);
        }
        let is_done = self.course.is_over() || self.review.is_some();
        let first = Command::Play(if is_done { PlayCommand::Review } else { PlayCommand::OnTrack });
        let mut others = vec![(Command::Play(PlayCommand::Hint), tr!("command-hint"))];
        if let (Home::Endless(_), Some(onward)) = (&self.subject.home, &itinerary.onward) {
            others.push((Command::Next, Onward::label(onward)));
        }
        let width = Button::share(ui, 2 + others.len()).min(72.0);
        let wide =
            ui.available_width() - (width + ui.spacing().item_spacing.x) * others.len() as f32;
        ui.horizontal(|ui| {
            commands.add(ui, first, Button::new(first.label()).width(wide));
            for (command, text) in others {
                commands.add(ui, command, Button::new(text).width(width));
            }
        });
    }
}
