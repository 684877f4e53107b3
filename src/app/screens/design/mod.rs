//! The Design screen: its layout, and its board.

mod aim;
mod details;
mod gallery;
mod goals;
mod panel;
mod solutions;
mod strip;
mod toolbox;
mod warnings;
mod wishes;

pub use self::strip::clearance as strip_clearance;

use std::collections::BTreeSet;

use egui::{Event, Panel, PointerButton, Rect, Ui, Vec2};

use self::gallery::GalleryView;
use self::solutions::Preview;
use crate::app::widgets::board::{BoardView, RULER_ROOM, attended_cell};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::name_area;
use crate::app::widgets::icons::padlock;
use crate::app::widgets::layout::{center, side_panel};
use crate::app::widgets::theme::{WRONG, metrics, palette};
use crate::art::motion::Scene;
use crate::language::tr;
use crate::rules::Pos;
use crate::state::State;
use crate::state::design::{DesignAction, Tab};
use crate::state::lines::LineChoice;

#[derive(Default)]
pub struct DesignScreen {
    /// Whether a button of the pointer is down for a stroke.
    is_stroking: bool,
    line_choice: LineChoice,
    gallery: GalleryView,
}

/// What the large board shows.
#[derive(Clone, Copy)]
enum Shown {
    /// The puzzle's own board, and the cell under the pointer or the keyboard's cursor.
    Own { attended: Option<Pos> },
    /// A preview or an unfinished stroke.
    Other,
}

impl DesignScreen {
    pub fn show(&mut self, ui: &mut Ui, state: &State, commands: &mut Commands) {
        let side = state.document().puzzle().board.side();
        let tools = |ui: &mut Ui, commands: &mut Commands| toolbox::show(ui, side, commands);
        side_panel(ui, Panel::left("toolbox"), metrics(ui).left_panel, commands, |_, _| {}, tools);
        let preview = self.show_panel(ui, state, commands);
        center(ui, |ui| self.show_center(ui, state, preview.as_ref(), commands));
    }

    /// Shows the board, the warnings under it and, for a pack, the strip of its puzzles.
    fn show_center(
        &mut self,
        ui: &mut Ui,
        state: &State,
        preview: Option<&Preview>,
        commands: &mut Commands,
    ) {
        let document = state.document();
        let puzzle = document.puzzle();
        let analysis = &state.design().analysis;
        let mut space = ui.max_rect();
        if document.draft().is_pack() {
            let card = space.with_min_y(space.bottom() - strip::height(ui));
            strip::show(ui, card, document.draft(), &state.design().overview, commands);
            space.max.y = card.top();
        }
        let (space, band) = space.split_top_bottom_at_y(space.bottom() - warnings::HEIGHT - 4.0);
        let band = band.with_min_y(band.top() + 4.0);
        let space = Rect::from_min_max(space.min + Vec2::splat(RULER_ROOM), space.max);
        let view = BoardView::fit(ui, space, puzzle.board.side());
        let shown = self.show_board(ui, space, state, preview, commands);
        view.rulers(ui);
        let shows_marks = state.settings().openings && state.design().tab == Tab::Solutions;
        let study = analysis.counted(puzzle).filter(|_| shows_marks);
        let mut failing = None;
        if let (Some(study), Shown::Own { attended }) = (study, shown) {
            failing = attended.and_then(|pos| solutions::why_it_fails(study, &puzzle.board, pos));
            solutions::paint_openings(ui, &view, &study.census);
        }
        if let Some((group, reason)) = failing {
            view.outline(ui, group.cells(), WRONG);
            warnings::show_reason(ui, band, &reason);
        } else {
            if let (Some(obstacle), Shown::Own { .. }) = (analysis.obstacle(), shown) {
                view.rings(ui, obstacle.blocks());
            }
            view.outline(
                ui,
                &warnings::show(ui, band, puzzle, analysis, study.is_some()),
                palette(ui).danger,
            );
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        space: Rect,
        state: &State,
        preview: Option<&Preview>,
        commands: &mut Commands,
    ) -> Shown {
        let design = state.design();
        let puzzle = state.document().puzzle();
        let view = BoardView::fit(ui, space, puzzle.board.side());
        let response = view.interact(ui, &puzzle.board, &design.cursor);
        self.follow_pointer(ui, &view, design.canvas.is_placing(), commands);
        let current_cell =
            attended_cell(&response, design.cursor, view.pointed(&response), commands);
        let (board, selection) = design.canvas.outcome(&puzzle.board);
        if let Some(preview) = preview.filter(|_| !response.contains_pointer()) {
            preview.paint(ui, space, &puzzle.board);
            if !matches!(preview, Preview::Step(..)) {
                paint_locks(ui, &view, &puzzle.locked);
            }
            return Shown::Other;
        }
        view.paint(ui, &Scene::still(&board));
        view.slots(ui, &board);
        // Only the pointer previews the brush. The keyboard's cursor rests on a cell, and would hide it.
        if let Some(pos) =
            current_cell.filter(|_| !design.canvas.is_dragging() && design.cursor.shown().is_none())
        {
            let painted = design.canvas.preview(puzzle, pos);
            for (pos, cell) in painted.cells().filter(|&(pos, cell)| cell != board[pos]) {
                view.ghost(ui, pos, cell);
            }
        }
        view.mirror_lines(ui, design.canvas.mirror);
        paint_locks(ui, &view, &design.canvas.locks(puzzle));
        if board == puzzle.board {
            solutions::paint_pinned_line(ui, &view, puzzle);
        }
        if let Some(area) = selection {
            view.frame(ui, area.first, area.last);
        }
        if let Some(pos) = current_cell {
            view.frame(ui, pos, pos);
        }
        if board == puzzle.board { Shown::Own { attended: current_cell } } else { Shown::Other }
    }

    /// Goes through the frame's events one by one, so that a fast drag loses none of its points.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        view: &BoardView,
        is_placing: bool,
        commands: &mut Commands,
    ) {
        let is_free = |point| {
            ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
                && !egui::Popup::is_any_open(ui.ctx())
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed: true,
                    ..
                } => {
                    if let Some(pos) =
                        view.cell_at(pos).filter(|_| is_free(pos) && !self.is_stroking)
                    {
                        let erases = button == PointerButton::Secondary;
                        commands.ask(DesignAction::Press { pos, erases });
                        self.is_stroking = true;
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false)
                    if std::mem::take(&mut self.is_stroking) =>
                {
                    commands.ask(DesignAction::Release)
                }
                Event::PointerMoved(pos) if self.is_stroking || is_placing => {
                    commands.ask(DesignAction::DragTo(view.nearest_cell(pos)))
                }
                _ => {}
            }
        }
    }
}

fn paint_locks(ui: &Ui, view: &BoardView, locked: &BTreeSet<Pos>) {
    for &pos in locked {
        padlock(ui, view.rect(pos));
        name_area(ui, view.rect(pos), ("lock", pos), &tr!("lock-at", row = pos.row, col = pos.col));
    }
}
