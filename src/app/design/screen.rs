//! The layout of the Design screen, and its board.

use egui::{Event, Panel, PointerButton, Rect, Ui};

use super::solutions::{self, Preview};
use super::{Design, DesignAction, aim, details, strip, toolbox, warnings};
use crate::app::Services;
use crate::app::command::{
    Command, Commands, DesignCommand, Export, FileCommand, PackCommand, Sharing,
};
use crate::app::document::Document;
use crate::app::language::tr;
use crate::app::theme::{metrics, palette};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::controls::{Button, segments};
use crate::app::widgets::layout::{center, note, side_panel};
use crate::art::motion::Scene;
use crate::puzzle::Puzzle;
use crate::rules::{Board, Pos};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Puzzle,
    About,
    Pack,
}

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Puzzle => tr!("tab-puzzle"),
        Tab::About => tr!("tab-about"),
        Tab::Pack => tr!("tab-pack"),
    }
}

impl Design {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        commands: &mut Commands,
        services: &Services,
    ) {
        let (metrics, puzzle) = (metrics(ui), document.puzzle());
        side_panel(
            ui,
            Panel::left("toolbox"),
            metrics.left_panel,
            commands,
            |_, _| {},
            |ui, commands| {
                ui.add_enabled_ui(!self.generator.is_open, |ui| {
                    toolbox::show(ui, puzzle.board.side(), commands)
                });
                commands.row(
                    ui,
                    &[DesignCommand::Clear, DesignCommand::Generator].map(Command::Design),
                );
            },
        );
        let (right, width) = (Panel::right("details"), metrics.right_panel.min(360.0));
        if self.generator.is_open {
            side_panel(
                ui,
                right,
                width,
                &mut self.generator,
                |ui, it| it.show_footer(ui, commands),
                |ui, it| it.show(ui),
            );
            return center(ui, |ui| {
                BoardView::still(
                    ui,
                    ui.max_rect(),
                    &self.generator.preview().unwrap_or(puzzle).board,
                );
            });
        }
        let analysis = std::mem::take(&mut self.analysis);
        let (all_goals, mut preview) = (&self.all_goals, None);
        let footer = |ui: &mut Ui, commands: &mut Commands| {
            all_goals.show(ui);
            let width = Button::share(ui, 3);
            ui.horizontal(|ui| {
                commands.add(
                    ui,
                    Command::Share(Sharing::Puzzle),
                    Button::new(tr!("share")).width(width),
                );
                commands.add(
                    ui,
                    Command::Switch,
                    Button::new(tr!("test-puzzle")).primary().width(ui.available_width()),
                );
            });
        };
        side_panel(ui, right, width, commands, footer, |ui, commands| {
            let tabs = &[Tab::Puzzle, Tab::About, Tab::Pack]
                [..2 + usize::from(document.draft().is_pack())];
            let tab = if tabs.contains(&self.tab) { self.tab } else { Tab::Puzzle };
            self.tab = segments(ui, tab, tabs, tab_name).unwrap_or(tab);
            ui.add_space(metrics.section_gap);
            match tab {
                Tab::Puzzle => {
                    aim::show(
                        ui,
                        puzzle,
                        analysis.counted(puzzle).and_then(|study| study.census.fewest_moves),
                        commands,
                    );
                    preview = solutions::show(
                        ui,
                        puzzle,
                        &analysis,
                        &mut self.shows_all_solutions,
                        commands,
                    );
                }
                Tab::About | Tab::Pack => about(ui, document, tab == Tab::Pack, commands),
            }
        });
        center(ui, |ui| {
            let mut space = ui.max_rect();
            if document.draft().is_pack() {
                let card = space.with_min_y(space.bottom() - strip::height(ui));
                strip::show(ui, card, document.draft(), commands);
                space.max.y = card.top();
            }
            let (space, band) =
                space.split_top_bottom_at_y(space.bottom() - warnings::HEIGHT - 4.0);
            let flagged = warnings::show(ui, band.with_min_y(band.top() + 4.0), puzzle, &analysis);
            let is_plain = self.show_board(ui, space, puzzle, preview.as_ref(), &flagged, commands);
            if let Some(study) =
                analysis.counted(puzzle).filter(|_| is_plain && services.profile.settings.openings)
            {
                solutions::paint_openings(
                    ui,
                    &BoardView::fit(ui, space, puzzle.board.side()),
                    &study.census,
                );
            }
        });
        self.analysis = analysis;
    }

    /// Whether it shows the puzzle's own board, and not a preview or a stroke under way.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        space: Rect,
        puzzle: &Puzzle,
        preview: Option<&Preview>,
        flagged: &[Pos],
        commands: &mut Commands,
    ) -> bool {
        let view = BoardView::fit(ui, space, puzzle.board.side());
        self.cursor.fit(puzzle.board.side());
        let response = view.interact(ui, &puzzle.board, &self.cursor);
        let painted = self.follow_pointer(ui, &view, &puzzle.board);
        let attention = self.cursor.attention(&response, view.pointed(&response));
        let (board, selection) = self.canvas.outcome(painted.as_ref().unwrap_or(&puzzle.board));
        if let Some(painted) = painted {
            commands.ask(DesignAction::SetBoard(painted));
        }
        if let Some(preview) = preview.filter(|_| !response.contains_pointer()) {
            preview.paint(ui, space, &puzzle.board);
            return false;
        }
        view.paint(ui, &Scene::still(&board));
        view.slots(ui, &board);
        // The keys' cursor stays put, so a preview there would hide its cell for good.
        if let Some(pos) =
            attention.filter(|_| !self.canvas.is_dragging() && self.cursor.shown().is_none())
        {
            for (pos, cell) in
                self.canvas.preview(&board, pos).cells().filter(|&(pos, cell)| cell != board[pos])
            {
                view.ghost(ui, pos, cell);
            }
        }
        view.mirror_lines(ui, self.canvas.mirror);
        view.outline(ui, flagged, palette(ui).danger);
        if let Some(area) = selection {
            view.frame(ui, area.first, area.last);
        }
        if let Some(pos) = attention {
            view.frame(ui, pos, pos);
        }
        board == puzzle.board
    }

    /// Goes through the frame's events one by one, so that a fast drag loses none of its points.
    /// Gives the board after a stroke that has ended.
    fn follow_pointer(&mut self, ui: &Ui, view: &BoardView, board: &Board) -> Option<Board> {
        let is_free = |point| {
            ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
                && !egui::Popup::is_any_open(ui.ctx())
        };
        let mut painted = None;
        for event in ui.input(|input| input.events.clone()) {
            let latest = painted.as_ref().unwrap_or(board);
            match event {
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed: true,
                    ..
                } => {
                    if let Some(cell) = view.cell_at(pos).filter(|_| is_free(pos) && !self.is_held)
                    {
                        self.canvas.press(latest, cell, button == PointerButton::Secondary);
                        self.is_held = true;
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false)
                    if std::mem::take(&mut self.is_held) =>
                {
                    painted = Some(self.canvas.release(latest));
                }
                Event::PointerMoved(pos) if self.is_held || self.canvas.is_placing() => {
                    self.canvas.drag_to(view.nearest_cell(pos))
                }
                _ => {}
            }
        }
        painted
    }
}

fn about(ui: &mut Ui, document: &Document, is_of_pack: bool, commands: &mut Commands) {
    let pack = |command| Command::Design(DesignCommand::Pack(command));
    details::show(ui, document.draft(), is_of_pack, commands);
    ui.add_space(metrics(ui).section_gap);
    if is_of_pack {
        commands.row(ui, &[pack(PackCommand::SetAllGoals)]);
        commands.add(
            ui,
            Command::File(FileCommand::Export(Export::Sharing)),
            Button::new(tr!("check-pack")).width(ui.available_width()),
        );
    } else if !document.draft().is_pack() {
        commands.row(ui, &[pack(PackCommand::Add)]);
        note(ui, &tr!("pack-invitation"));
    }
}
