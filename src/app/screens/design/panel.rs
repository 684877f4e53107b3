//! The right panel of Design. The aim and the verdict stay in view above its tabs.

use egui::{Panel, ScrollArea, Ui};

use super::solutions::{self, Preview};
use super::{DesignScreen, aim, details};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, meter, segments};
use crate::app::widgets::layout::{fixed_side_panel, note, panel_margin};
use crate::app::widgets::theme::{metrics, palette};
use crate::language::tr;
use crate::state::State;
use crate::state::command::{Command, DesignCommand, FileCommand, PackCommand};
use crate::state::design::{DesignAction, Tab};
use crate::state::document::Document;

const MAX_WIDTH: f32 = 360.0;

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Solutions => tr!("tab-solutions"),
        Tab::Make => tr!("tab-make"),
        Tab::About | Tab::Pack => tr!("tab-about"),
    }
}

impl DesignScreen {
    /// Returns what the panel wants previewed on the board.
    pub(super) fn show_panel<'a>(
        &mut self,
        ui: &mut Ui,
        state: &'a State,
        commands: &mut Commands,
    ) -> Option<Preview<'a>> {
        let (design, puzzle) = (state.design(), state.document().puzzle());
        let (width, mut preview) = (metrics(ui).right_panel.min(MAX_WIDTH), None);
        let footer = |ui: &mut Ui, commands: &mut Commands| show_footer(ui, state, commands);
        fixed_side_panel(ui, Panel::right("details"), width, commands, footer, |ui, commands| {
            panel_margin(ui).show(ui, |ui| {
                aim::show(ui, puzzle, &design.analysis, commands);
                solutions::show_verdict(ui, puzzle, &design.analysis);
                let tab = if design.tab == Tab::Pack { Tab::About } else { design.tab };
                let tabs = [Tab::Solutions, Tab::Make, Tab::About];
                if let Some(other) = segments(ui, tab, &tabs, tab_name) {
                    commands.ask(DesignAction::Tab(other));
                }
                // Only a small window needs to scroll.
                let area = ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false);
                preview = area.show(ui, |ui| self.show_tab(ui, state, commands)).inner;
            });
        });
        preview
    }

    fn show_tab<'a>(
        &mut self,
        ui: &mut Ui,
        state: &'a State,
        commands: &mut Commands,
    ) -> Option<Preview<'a>> {
        let (design, document) = (state.design(), state.document());
        let puzzle = document.puzzle();
        match design.tab {
            Tab::Solutions => {
                solutions::show(ui, puzzle, &design.analysis, &mut self.line_choice, commands)
            }
            Tab::Make => self.gallery.show(ui, puzzle, &design.gallery, commands),
            Tab::About | Tab::Pack => {
                show_about(ui, document, design.tab == Tab::Pack, commands);
                None
            }
        }
    }
}

fn show_footer(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let all_goals = &state.design().all_goals;
    if all_goals.is_running() {
        let (done, total) = all_goals.progress();
        note(ui, &tr!("goals-progress", done = done, total = total));
        meter(ui, done as f32 / total as f32, palette(ui).accent);
    }
    let (share, width) = (Command::File(FileCommand::Share), Button::share(ui, 3));
    ui.horizontal(|ui| {
        commands.add(ui, share, Button::new(share.label()).width(width));
        let test = Button::new(tr!("test-puzzle")).primary().width(ui.available_width());
        commands.add(ui, Command::Switch, test);
    });
}

fn show_about(ui: &mut Ui, document: &Document, wants_pack: bool, commands: &mut Commands) {
    let pack = |command| Command::Design(DesignCommand::Pack(command));
    let is_pack = document.draft().is_pack();
    let name = |of_pack| tr!(if of_pack { "tab-pack" } else { "tab-puzzle" });
    if is_pack && let Some(of_pack) = segments(ui, wants_pack, &[false, true], name) {
        commands.ask(DesignAction::Tab(if of_pack { Tab::Pack } else { Tab::About }));
    }
    details::show(ui, document.draft(), is_pack && wants_pack, commands);
    if !is_pack {
        commands.row(ui, &[pack(PackCommand::Add)]);
        note(ui, &tr!("pack-invitation"));
    } else if wants_pack {
        commands.row(ui, &[pack(PackCommand::SortByDifficulty)]);
        commands.row(ui, &[pack(PackCommand::SetAllGoals)]);
    }
}
