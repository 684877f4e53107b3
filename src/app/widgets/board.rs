//! The one board widget, for Design, Play, previews and thumbnails.

use egui::accesskit::{Live, Role};
use egui::emath::GuiRounding;
use egui::epaint::RectShape;
use egui::{
    Align2, Color32, Mesh, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::commands::Commands;
use super::contour::contours;
use super::textures::block_texture;
use super::theme::{self, ON_BLOCK_DARK, ON_BLOCK_LIGHT, palette};
use crate::art::motion::Scene;
use crate::language::tr;
use crate::puzzle::Symmetry;
use crate::rules::{Board, Cell, Pos};
use crate::state::action::Action;
use crate::state::cursor::Cursor;
use crate::state::messages;

pub const RULER_ROOM: f32 = 16.0;
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Where a board lies on the screen. Every cell starts and ends on a whole pixel.
#[derive(Clone, Copy)]
pub struct BoardView {
    /// The cells and the margin around them.
    pub panel: Rect,
    grid: Rect,
    side: usize,
    pub cell: f32,
    /// How many quarter turns the picture leaves out, if it keeps the board still.
    hidden_turns: Option<usize>,
}

/// Paints one block outside any board, as on a brush.
pub fn paint_block(ui: &Ui, rect: Rect, cell: Cell, opacity: f32) {
    let rect = rect.round_to_pixels(ui.pixels_per_point());
    let texture =
        block_texture(ui.ctx(), cell, (rect.width() * ui.pixels_per_point()).round() as u32);
    ui.painter().image(texture, rect, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity));
}

impl BoardView {
    /// The largest board that fits in the middle of `space`.
    pub fn fit(ui: &Ui, space: Rect, side: usize) -> Self {
        let (scale, room) = (ui.pixels_per_point(), space.size().min_elem().max(0.0));
        let margin = (room * 0.018).clamp(2.0, 12.0).round_to_pixels(scale);
        let cell = ((room - 2.0 * margin) * scale / side as f32).floor().max(1.0) / scale;
        let size = Vec2::splat(cell * side as f32);
        let grid = Rect::from_min_size((space.center() - size / 2.0).round_to_pixels(scale), size);
        Self { panel: grid.expand(margin), grid, side, cell, hidden_turns: None }
    }

    /// Draws `board` at rest in `space`.
    pub fn still(ui: &Ui, space: Rect, board: &Board) -> Self {
        let view = Self::fit(ui, space, board.side());
        if ui.is_rect_visible(space) {
            view.paint(ui, &Scene::still(board));
        }
        view
    }

    /// The same view, with the picture turned back by this many quarter turns.
    pub fn without_turns(self, hidden_turns: Option<usize>) -> Self {
        Self { hidden_turns, ..self }
    }

    fn turns_back(&self) -> usize {
        self.hidden_turns.unwrap_or(0) % 4
    }

    /// The view of the board before the last move, which only a still board tells from this one.
    pub fn before_last_turn(self) -> Self {
        self.without_turns(self.hidden_turns.map(|turns| turns.saturating_sub(1)))
    }

    /// The cell of the picture that shows `pos`.
    fn pictured(&self, pos: Pos) -> Pos {
        (0..self.turns_back()).fold(pos, |pos, _| pos.turned_back(self.side))
    }

    /// Where a point of a scene lies on the screen.
    fn point(&self, scene: &Scene, at: [f32; 2]) -> Pos2 {
        let offset = (0..self.turns_back())
            .fold(Vec2::from(scene.place(at)), |offset, _| vec2(-offset.y, offset.x));
        self.grid.center() + self.cell * offset
    }

    /// The one of `cells` that comes first in the picture. There must be at least one.
    pub fn topmost(&self, cells: &[Pos]) -> Pos {
        cells.iter().copied().min_by_key(|&pos| self.pictured(pos)).unwrap_or_default()
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        let pos = self.pictured(pos);
        Rect::from_min_size(
            self.grid.min + self.cell * vec2(pos.col as f32, pos.row as f32),
            Vec2::splat(self.cell),
        )
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Pos> {
        self.grid.contains(point).then(|| self.nearest_cell(point))
    }

    pub fn nearest_cell(&self, point: Pos2) -> Pos {
        let index = |offset: f32| ((offset / self.cell) as usize).min(self.side - 1);
        let pictured =
            Pos::new(index(point.y - self.grid.top()), index(point.x - self.grid.left()));
        (0..self.turns_back()).fold(pictured, |pos, _| pos.turned(self.side))
    }

    /// The cell under the pointer, unless something covers the board.
    pub fn pointed(&self, response: &Response) -> Option<Pos> {
        self.cell_at(response.ctx.pointer_hover_pos().filter(|_| response.contains_pointer())?)
    }

    /// Makes the board clickable and focusable, and names it and its cells for screen readers.
    pub fn interact(&self, ui: &Ui, board: &Board, cursor: &Cursor) -> Response {
        let response = ui.interact(self.panel, board_id(), Sense::click_and_drag());
        let arrows = egui::EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Grid, true, tr!("board-name", side = self.side))
        });
        // Naming every cell is slow, so do it only while a screen reader is listening.
        if ui.ctx().accesskit_node_builder(response.id, |_| ()).is_some() {
            for (pos, cell) in board.cells() {
                let named = ui.interact(self.rect(pos), response.id.with(pos), Sense::hover());
                named.widget_info(|| {
                    WidgetInfo::labeled(Role::Cell, true, messages::cell_at(pos, cell))
                });
            }
            let spoken = cursor.shown().and_then(|pos| {
                Some(tr!("cursor-at", cell = messages::cell_at(pos, board.get(pos)?)))
            });
            announce(ui, "cursor", spoken.as_deref().unwrap_or_default());
        }
        response
    }

    pub fn paint(&self, ui: &Ui, scene: &Scene) {
        let (middle, zoom) = (self.grid.center(), scene.zoom());
        let radius = (self.panel.width() * 0.028).clamp(4.0, 18.0);
        let panel = Rect::from_center_size(middle, self.panel.size() * zoom);
        ui.painter().add(
            RectShape::filled(panel, radius, palette(ui).board)
                .with_angle_and_pivot(-scene.angle, middle),
        );

        let pixels = (self.cell * ui.pixels_per_point()).round() as u32;
        // An empty cell's dot cannot be seen under a block that rests on it.
        let mut is_covered = vec![false; self.side * self.side];
        for sprite in scene.sprites.iter().filter(|sprite| sprite.scale >= 1.0) {
            let [col, row] = sprite.at.map(|offset| offset as usize);
            if let Some(cell) = is_covered.get_mut(row * self.side + col) {
                *cell |= sprite.at == [col as f32, row as f32];
            }
        }
        let dots = (0..self.side * self.side)
            .filter(|&index| !is_covered[index])
            .map(|index| [(index % self.side) as f32, (index / self.side) as f32]);
        let dots = dots.filter(|_| pixels >= 10).map(|at| (Cell::Empty, at, 1.0));
        // Three points fix where every other lies, which saves a sine and a cosine for each block.
        let corner = self.point(scene, [0.0, 0.0]);
        let [across, down] = [[1.0, 0.0], [0.0, 1.0]].map(|at| self.point(scene, at) - corner);
        // One mesh for each kind of cell. The dots come first, so they lie under the blocks.
        let mut meshes: Vec<(Cell, Mesh)> = Vec::new();
        for (cell, at, scale) in
            dots.chain(scene.sprites.iter().map(|sprite| (sprite.cell, sprite.at, sprite.scale)))
        {
            let index = meshes.iter().position(|(kind, _)| *kind == cell).unwrap_or_else(|| {
                let mut mesh = Mesh::with_texture(block_texture(ui.ctx(), cell, pixels));
                // A mesh that grows block by block would be copied many times.
                let expected = self.side * self.side / 3;
                mesh.reserve_vertices(4 * expected);
                mesh.reserve_triangles(2 * expected);
                meshes.push((cell, mesh));
                meshes.len() - 1
            });
            let rect = Rect::from_center_size(
                corner + across * at[0] + down * at[1],
                Vec2::splat(self.cell * scale * zoom),
            );
            meshes[index].1.add_rect_with_uv(rect, WHOLE_TEXTURE, Color32::WHITE);
        }
        for (_, mesh) in meshes {
            ui.painter().add(mesh);
        }
    }

    /// Paints a faint tile in each empty cell, which makes a blank board easier to draw on.
    pub fn slots(&self, ui: &Ui, board: &Board) {
        let color = palette(ui).outline.gamma_multiply(0.06);
        for (pos, _) in board.cells().filter(|&(_, cell)| cell == Cell::Empty) {
            ui.painter().rect_filled(
                self.rect(pos).shrink(self.cell * 0.048 + 0.5),
                self.cell * 0.17,
                color,
            );
        }
    }

    /// Shows what a cell would become, in its middle, so that what it holds now can still be seen.
    pub fn ghost(&self, ui: &Ui, pos: Pos, cell: Cell) {
        let rect = self.rect(pos).shrink(self.cell * 0.24);
        ui.painter().rect_filled(rect, self.cell * 0.1, palette(ui).board);
        paint_block(ui, rect, cell, 1.0);
    }

    /// Paints the axes that strokes are mirrored across.
    pub fn mirror_lines(&self, ui: &Ui, mirror: Symmetry) {
        let stroke = Stroke::new(2.0, palette(ui).accent.gamma_multiply(0.55));
        if matches!(mirror, Symmetry::LeftRight | Symmetry::FourWays) {
            ui.painter().vline(self.grid.center().x, self.panel.y_range(), stroke);
        }
        if matches!(mirror, Symmetry::TopBottom | Symmetry::FourWays) {
            ui.painter().hline(self.panel.x_range(), self.grid.center().y, stroke);
        }
    }

    fn line_width(&self) -> f32 {
        (self.cell * 0.055).clamp(1.5, 5.0)
    }

    /// Paints one line around `cells`. Its dark edge shows on every color.
    pub fn outline(&self, ui: &Ui, cells: &[Pos], color: Color32) {
        let width = self.line_width();
        let mut cells: Vec<Pos> = cells.iter().map(|&pos| self.pictured(pos)).collect();
        cells.sort_unstable();
        let loops: Vec<Vec<Pos2>> = contours(&cells, 0.015, 0.22)
            .into_iter()
            .map(|points| points.into_iter().map(|at| self.grid.min + self.cell * at).collect())
            .collect();
        for stroke in [Stroke::new(width + 3.0, ON_BLOCK_DARK), Stroke::new(width, color)] {
            ui.painter()
                .extend(loops.iter().map(|points| Shape::closed_line(points.clone(), stroke)));
        }
    }

    /// Rings the blocks that a reason speaks of. A light ring stands out on every color.
    pub fn rings(&self, ui: &Ui, cells: &[Pos]) {
        for &pos in cells {
            self.ring(ui, self.rect(pos).center(), ON_BLOCK_LIGHT);
        }
    }

    fn ring(&self, ui: &Ui, middle: Pos2, color: Color32) {
        let width = self.line_width();
        for stroke in [Stroke::new(width + 3.0, ON_BLOCK_DARK), Stroke::new(width, color)] {
            ui.painter().circle_stroke(middle, self.cell * 0.36 - stroke.width / 2.0, stroke);
        }
    }

    /// Rings the blocks of `scene` that came from the `followed` places, and gives each its letter if
    /// it has one.
    pub fn letters(&self, ui: &Ui, scene: &Scene, followed: &[(Option<char>, Pos)]) {
        for &(letter, from) in followed {
            let sprite =
                scene.sprites.iter().find(|sprite| sprite.from == from && sprite.scale > 0.5);
            let Some(middle) = sprite.map(|sprite| self.point(scene, sprite.at)) else { continue };
            let Some(letter) = letter else {
                self.ring(ui, middle, theme::HINT);
                continue;
            };
            let radius = (self.cell * 0.3).clamp(6.0, 18.0).round();
            ui.painter().circle(middle, radius, ON_BLOCK_LIGHT, Stroke::new(2.0, ON_BLOCK_DARK));
            ui.painter().text(
                middle,
                Align2::CENTER_CENTER,
                letter,
                theme::bold(radius + 3.0),
                ON_BLOCK_DARK,
            );
        }
    }

    /// Paints arrowheads on the side that the blocks fall to, and a fainter one where they then slide.
    pub fn gravity(&self, ui: &Ui) {
        let ways = [Vec2::DOWN, Vec2::LEFT, Vec2::UP, Vec2::RIGHT];
        for (later, places, opacity) in [(0, &[-0.3, 0.0, 0.3][..], 1.0), (1, &[0.0], 0.5)] {
            let way = ways[(self.turns_back() + later) % 4];
            for place in places {
                let base = self.panel.center()
                    + (way * 0.5 + way.rot90() * *place) * self.panel.width()
                    - way * 7.0;
                let corners =
                    vec![base - way.rot90() * 14.0, base + way.rot90() * 14.0, base + way * 11.0];
                ui.painter().add(Shape::convex_polygon(
                    corners,
                    palette(ui).accent.gamma_multiply(opacity),
                    Stroke::new(1.0, ON_BLOCK_DARK),
                ));
            }
        }
    }

    /// Outlines `cells`, which must be sorted, and dims all others.
    pub fn spotlight(&self, ui: &Ui, board: &Board, cells: &[Pos], color: Color32) {
        self.veil(ui, board, cells, 0.5);
        self.outline(ui, cells, color);
    }

    /// Makes `cells` stand out, however scattered they are. They must be sorted.
    pub fn light(&self, ui: &Ui, board: &Board, cells: &[Pos]) {
        self.veil(ui, board, cells, 0.66);
    }

    /// Dims all but `cells`.
    fn veil(&self, ui: &Ui, board: &Board, cells: &[Pos], opacity: f32) {
        let mut veil = Mesh::default();
        for pos in board.positions().filter(|pos| cells.binary_search(pos).is_err()) {
            veil.add_colored_rect(self.rect(pos), palette(ui).board.gamma_multiply(opacity));
        }
        ui.painter().add(veil);
    }

    /// Frames the rectangle of cells from `first` to `last`, in colors that show on any background.
    pub fn frame(&self, ui: &Ui, first: Pos, last: Pos) {
        let (rect, width) = (self.rect(first).union(self.rect(last)), self.line_width());
        ui.painter().rect_stroke(
            rect,
            width,
            Stroke::new(width + 2.0, ON_BLOCK_DARK),
            StrokeKind::Middle,
        );
        ui.painter().rect_stroke(
            rect,
            width,
            Stroke::new(width, ON_BLOCK_LIGHT),
            StrokeKind::Middle,
        );
    }

    /// Paints a label above the cell at `pos`.
    pub fn badge(&self, ui: &Ui, pos: Pos, text: String, fill: Color32) {
        let galley = ui.painter().layout_no_wrap(text, theme::bold(16.0), ON_BLOCK_DARK);
        let size = galley.size() + vec2(22.0, 9.0);
        let wanted = self.rect(pos).center_top() - vec2(0.0, size.y / 2.0 + 4.0);
        let rect = Rect::from_center_size(
            self.panel
                .expand(2.0)
                .shrink2(size / 2.0)
                .union(Rect::from_pos(self.panel.center()))
                .clamp(wanted),
            size,
        );
        ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, size.y / 2.0));
        ui.painter().rect_filled(rect, size.y / 2.0, fill);
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ON_BLOCK_DARK);
    }

    /// Paints a small label on the upper edge of the cell at `pos`.
    pub fn tag(&self, ui: &Ui, pos: Pos, text: &str, fill: Color32, ink: Color32) {
        self.paint_tag(ui, self.tag_rect(ui, pos, text), text, fill, ink);
    }

    fn tag_font(&self) -> egui::FontId {
        theme::bold((self.cell * 0.2).clamp(11.0, 14.0).round())
    }

    /// On a small cell, the tag stands above the block so that it does not hide it.
    pub fn tag_rect(&self, ui: &Ui, pos: Pos, text: &str) -> Rect {
        let text = ui.painter().layout_no_wrap(text.into(), self.tag_font(), ON_BLOCK_DARK).size();
        let size = text + vec2(text.y * 0.7, 2.0);
        let down = (self.cell * 0.3 - size.y).min(self.cell * 0.03) + size.y / 2.0;
        let middle = self.rect(pos).center_top() + vec2(0.0, down);
        Rect::from_center_size(middle, size)
    }

    pub fn paint_tag(&self, ui: &Ui, rect: Rect, text: &str, fill: Color32, ink: Color32) {
        let edge = Stroke::new(1.5, ON_BLOCK_DARK);
        ui.painter().rect(rect, rect.height() / 2.0, fill, edge, StrokeKind::Outside);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, self.tag_font(), ink);
    }

    /// Paints each block's number in the judge's input.
    pub fn numbers(&self, ui: &Ui, board: &Board) {
        let (painter, size) = (ui.painter(), (self.cell * 0.34).clamp(8.0, 22.0).round());
        for (pos, cell) in board.cells().filter(|&(_, cell)| cell != Cell::Empty) {
            painter.circle_filled(
                self.rect(pos).center(),
                (size * 0.85).min(self.cell * 0.45),
                ON_BLOCK_DARK,
            );
            painter.text(
                self.rect(pos).center(),
                Align2::CENTER_CENTER,
                cell.number(),
                theme::bold(size),
                ON_BLOCK_LIGHT,
            );
        }
    }

    /// Numbers the rows and the columns from 0. It needs [`RULER_ROOM`] above the board and on its left.
    pub fn rulers(&self, ui: &Ui) {
        let (painter, font) =
            (ui.painter(), theme::regular((self.cell * 0.6).clamp(8.0, 12.0).round()));
        for index in 0..self.side {
            let middle = self.rect(Pos::new(index, index)).center();
            painter.text(
                pos2(middle.x, self.panel.top() - 2.0),
                Align2::CENTER_BOTTOM,
                index,
                font.clone(),
                palette(ui).muted,
            );
            painter.text(
                pos2(self.panel.left() - 4.0, middle.y),
                Align2::RIGHT_CENTER,
                index,
                font.clone(),
                palette(ui).muted,
            );
        }
    }
}

/// Adds an invisible text that screen readers speak whenever it changes.
pub fn announce(ui: &Ui, name: &str, text: &str) {
    let response = ui.interact(
        Rect::from_pos(ui.min_rect().min),
        egui::Id::unique(("announcement", name)),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Returns the id of the board that takes input. There is only one at a time.
pub fn board_id() -> egui::Id {
    egui::Id::unique("board")
}

/// Returns the cell under the keyboard's cursor or under the pointer, whichever moved last. It also
/// asks to hide the cursor when the pointer moves, and to show it when the board gets the focus.
pub fn attended_cell(
    board: &Response,
    cursor: Cursor,
    pointed: Option<Pos>,
    commands: &mut Commands,
) -> Option<Pos> {
    let pointer_moved = pointed.is_some()
        && board
            .ctx
            .input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed());
    let shows_cursor = !pointer_moved && (cursor.is_visible || board.gained_focus());
    if shows_cursor != cursor.is_visible {
        commands.ask(Action::ShowCursor(shows_cursor));
    }
    cursor.shown().filter(|_| shows_cursor).or(pointed)
}
