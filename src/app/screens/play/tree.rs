//! The lines that were tried, as a tree with a row for each.

use egui::epaint::CubicBezierShape;
use egui::{
    Align2, Color32, Pos2, Rect, Response, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::why::THUMBNAIL_SIZE;
use crate::app::widgets::board::{BoardView, paint_block};
use crate::app::widgets::controls::{describe, name_area, paint_line};
use crate::app::widgets::layout::{colored_note, note};
use crate::app::widgets::theme::{self, SCROLL_BAR_ROOM, font_size, palette};
use crate::art::motion::Scene;
use crate::language::tr;
use crate::puzzle::attempt::shared_start;
use crate::puzzle::{Game, Outcome};
use crate::reasons::wording::{self, Form};
use crate::rules::{Cell, Pos};
use crate::state::play::replayed::{DrawnLine, ReplayedAttempt};

const BLOCK_NODE_SIZE: f32 = 18.0;
/// In the enlarged tree, each node is the board at that place, if the board is small enough to read.
const BOARD_NODE_SIZE: f32 = 54.0;
const LARGEST_PICTURED_SIDE: usize = 8;
const ROW_GAP: f32 = 6.0;
const LONGEST_LINK: f32 = 46.0;
/// The room after a line for its reason, and for its score.
const REASON_WIDTH: f32 = 220.0;
const SCORE_WIDTH: f32 = 130.0;
/// It stands for the moves that are not tried, so that their row is arranged like any other.
const UNTRIED: Pos = Pos::new(usize::MAX, usize::MAX);

/// One row of the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Branch {
    line: usize,
    /// How many of its moves lie in rows above.
    fork: usize,
    /// The row that has the last of those moves.
    parent: usize,
}

/// Each line goes below the older ones that it shares most with, so no branches cross.
fn arrange(lines: &[&[Pos]]) -> Vec<Branch> {
    let mut order: Vec<usize> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let closest = (0..order.len()).max_by_key(|&row| shared_start(lines[order[row]], line));
        order.insert(closest.map_or(0, |row| row + 1), index);
    }
    let branch = |(row, &line): (usize, &usize)| {
        let with = |other: usize| shared_start(lines[order[other]], lines[line]);
        let fork = row.checked_sub(1).map_or(0, with);
        Branch { line, fork, parent: (0..row).find(|&other| with(other) >= fork).unwrap_or(0) }
    };
    order.iter().enumerate().map(branch).collect()
}

/// Where the nodes lie on the screen.
struct Grid {
    rect: Rect,
    step: f32,
    node_size: f32,
}

impl Grid {
    fn row_height(&self) -> f32 {
        self.node_size + ROW_GAP
    }

    fn square(&self, middle: Pos2) -> Rect {
        Rect::from_center_size(middle, Vec2::splat(self.node_size))
    }

    fn ring(&self, ui: &Ui, row: usize, depth: usize, color: Color32) {
        let size = if depth == 0 { BLOCK_NODE_SIZE } else { self.node_size };
        let rect = Rect::from_center_size(self.node(row, depth), Vec2::splat(size));
        ui.painter().rect_stroke(rect, 5.0, Stroke::new(2.0, color), StrokeKind::Outside);
    }

    fn node(&self, row: usize, depth: usize) -> Pos2 {
        self.rect.min
            + vec2(10.0 + self.step * depth as f32, self.row_height() * (row as f32 + 0.5))
    }

    fn row(&self, row: usize) -> Rect {
        let top = self.rect.top() + self.row_height() * row as f32;
        self.rect.with_min_y(top).with_max_y(top + self.row_height())
    }

    fn depth_at(&self, point: Pos2) -> usize {
        ((point.x - self.node(0, 0).x) / self.step).round() as usize
    }

    /// The curve from a branch's parent to its own first node.
    fn fork(
        &self,
        row: usize,
        Branch { fork, parent, .. }: Branch,
        stroke: Stroke,
    ) -> CubicBezierShape {
        let (from, to) = (self.node(parent, fork), self.node(row, fork + 1));
        let middle = (from.x + to.x) / 2.0;
        let points = [from, pos2(middle, from.y), pos2(middle, to.y), to];
        CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke)
    }

    /// Writes `text` after the node at this depth, and gives the place that it takes.
    fn label(&self, ui: &Ui, row: usize, depth: usize, text: &str, color: Color32) -> Rect {
        let room = self.row(row).with_min_x(self.square(self.node(row, depth)).right() + 9.0);
        paint_line(ui, room, Align2::LEFT_CENTER, text, theme::medium(font_size::SMALL), color)
    }
}

/// The row that draws the node which the line of `row` has at this depth.
fn owner(branches: &[Branch], row: usize, depth: usize) -> usize {
    let mut ancestors =
        std::iter::successors(Some(row), |&row| (row > 0).then_some(branches[row].parent));
    ancestors.find(|&row| branches[row].fork < depth).unwrap_or(0)
}

pub struct Tree<'a> {
    pub replayed: &'a ReplayedAttempt,
    /// The player's line, and how many of its moves are played.
    pub current: (usize, usize),
    pub keeps_still: bool,
    pub is_large: bool,
}

impl Tree<'_> {
    /// Gives the place that is clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<(usize, usize)> {
        if self.replayed.lines().is_empty() {
            let (rect, font) =
                (ui.max_rect().shrink2(vec2(8.0, 0.0)), theme::regular(font_size::NOTE));
            paint_line(ui, rect, Align2::LEFT_CENTER, &tr!("lines-empty"), font, palette(ui).muted);
            return None;
        }
        let height = ui.available_height();
        let area =
            ScrollArea::vertical().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| self.show_rows(ui, height)).inner
    }

    fn shows_boards(&self) -> bool {
        self.is_large && self.replayed.start().side() <= LARGEST_PICTURED_SIDE
    }

    fn view(&self, ui: &Ui, rect: Rect, depth: usize) -> BoardView {
        BoardView::fit(ui, rect, self.replayed.start().side())
            .without_turns(self.keeps_still.then_some(depth))
    }

    /// The moves up to the last place on the player's path that is still open, and how many moves
    /// are not tried there.
    fn open_place(&self) -> Option<(Vec<Pos>, usize)> {
        let (game, loss) = (self.replayed.game(), self.replayed.loss());
        let depth = loss.map_or(game.played(), |(after, _)| after - 1);
        let moves = game.played_moves()[..depth].to_vec();
        let untried = self.replayed.untried(&moves, game.board_after(depth));
        (untried > 0 && (loss.is_some() || !self.replayed.is_over())).then_some((moves, untried))
    }

    fn show_rows(&self, ui: &mut Ui, height: f32) -> Option<(usize, usize)> {
        let (lines, aim, (own, played)) =
            (self.replayed.lines(), self.replayed.aim(), self.current);
        let open = self.open_place();
        // At the tip of a line the count of untried moves follows it, and needs no row.
        let stub = open.as_ref().filter(|(moves, _)| moves.len() < lines[own].moves().len());
        let stub = stub.map(|(moves, _)| [moves, &[UNTRIED][..]].concat());
        let paths: Vec<&[Pos]> =
            lines.iter().map(DrawnLine::moves).chain(stub.as_deref()).collect();
        let branches = arrange(&paths);

        let node_size = if self.shows_boards() { BOARD_NODE_SIZE } else { BLOCK_NODE_SIZE };
        let rows_height = (node_size + ROW_GAP) * paths.len() as f32;
        ui.add_space(((height - rows_height) / 2.0).max(0.0));
        let (id, rect) =
            ui.allocate_space(vec2(ui.available_width() - SCROLL_BAR_ROOM, rows_height));
        // The steps keep their length as a line grows toward a short move limit.
        let limit = aim.move_limit.map_or(1, |limit| usize::from(limit).min(12));
        let longest = paths.iter().map(|path| path.len()).fold(limit, usize::max);
        let label_width = if aim.objective.is_some() { REASON_WIDTH } else { SCORE_WIDTH };
        let step = ((rect.width() - label_width).max(rect.width() / 3.0) / longest as f32)
            .min(node_size + LONGEST_LINK);
        let grid = Grid { rect, step, node_size };

        self.paint_paths(ui, &grid, &branches);
        let (mut clicked, mut here) = (None, 0);
        for (row, &branch) in branches.iter().enumerate() {
            if branch.line == own {
                here = owner(&branches, row, played);
            }
            let has_count = branch.line == if stub.is_some() { lines.len() } else { own };
            if let Some((_, untried)) = open.as_ref().filter(|_| has_count) {
                let text = tr!(
                    if stub.is_some() { "others-not-tried" } else { "moves-not-tried" },
                    count = untried
                );
                let place = grid.label(ui, row, paths[branch.line].len(), &text, palette(ui).muted);
                name_area(ui, place, "untried", &text);
            }
            if branch.line < lines.len() && ui.is_rect_visible(grid.row(row).expand(node_size)) {
                let response = ui.interact(grid.row(row), id.with(branch.line), Sense::CLICK);
                clicked = clicked.or(self.show_line(ui, &grid, &branches, row, response));
            }
        }
        grid.ring(ui, here, played, palette(ui).text);
        let seen =
            ui.data_mut(|data| data.get_temp_mut_or_default::<Option<_>>(id).replace(self.current));
        if seen != Some(self.current) {
            ui.scroll_to_rect(grid.square(grid.node(here, played)).expand(grid.row_height()), None);
        }
        clicked
    }

    /// Paints every branch, and over them the path that is played.
    fn paint_paths(&self, ui: &Ui, grid: &Grid, branches: &[Branch]) {
        let (lines, palette, (own, played)) = (self.replayed.lines(), palette(ui), self.current);
        let (plain, lit) = (Stroke::new(1.5, palette.star_off), Stroke::new(2.5, palette.accent));
        for (stroke, path) in [(plain, None), (lit, Some(&lines[own].moves()[..played]))] {
            for (row, &branch) in branches.iter().enumerate() {
                let Some(line) = lines.get(branch.line) else {
                    let curve = grid.fork(row, branch, plain).flatten(Some(0.2));
                    ui.painter().extend(Shape::dashed_line(&curve, plain, 3.0, 4.0));
                    continue;
                };
                let end = shared_start(line.moves(), path.unwrap_or(line.moves()));
                if end > branch.fork {
                    ui.painter().add(grid.fork(row, branch, stroke));
                    ui.painter().line_segment(
                        [grid.node(row, branch.fork + 1), grid.node(row, end)],
                        stroke,
                    );
                }
            }
        }
        ui.painter().circle_filled(grid.node(0, 0), 5.0, palette.text);
    }

    /// Shows the nodes and the ending of one row, and gives the place on it that is clicked.
    fn show_line(
        &self,
        ui: &Ui,
        grid: &Grid,
        branches: &[Branch],
        row: usize,
        response: Response,
    ) -> Option<(usize, usize)> {
        let (Branch { line: index, fork, .. }, palette) = (branches[row], palette(ui));
        let line = &self.replayed.lines()[index];
        let length = line.moves().len();
        // Of a long line, only as many moves are drawn as there is room for.
        let every = (grid.node_size / grid.step).ceil().max(1.0) as usize;
        let game = self
            .shows_boards()
            .then(|| self.replayed.aim().replay(self.replayed.start().clone(), line.moves()));
        for depth in (fork + 1..=length).rev().step_by(every) {
            let node = grid.square(grid.node(row, depth));
            if let Some(game) = &game {
                self.view(ui, node, depth).paint(ui, &Scene::still(game.board_after(depth)));
                continue;
            }
            let is_past_hope = line.loss.is_some_and(|(after, _)| depth > after);
            paint_block(
                ui,
                node,
                Cell::Color(line.colors[depth - 1]),
                if is_past_hope { 0.4 } else { 1.0 },
            );
        }
        let (ending, color) = match (line.loss, line.outcome) {
            (Some((_, reason)), _) => {
                (format!("× {}", wording::reason(reason, Form::Brief)), palette.danger)
            }
            (None, Outcome::Won) => (tr!("line-won"), palette.warning),
            (None, Outcome::Ended) => (line.score().to_string(), palette.text),
            (None, Outcome::Open) => (String::new(), palette.muted),
        };
        grid.label(ui, row, length, &ending, color);
        let name = tr!("line-name", number = index + 1, moves = length, ending = ending);
        describe(&response, name.trim_end(), Some(index == self.current.0));

        let depth_at =
            |point: Option<Pos2>| point.map_or(length, |point| grid.depth_at(point).min(length));
        let clicked =
            response.clicked().then(|| (index, depth_at(response.interact_pointer_pos())));
        if response.hovered() || response.has_focus() {
            let depth = depth_at(response.hover_pos());
            grid.ring(ui, owner(branches, row, depth), depth, palette.muted);
            let above = pos2(grid.node(row, depth).x, ui.clip_rect().top() - 14.0);
            let area = egui::Area::new(egui::Id::unique("place"))
                .order(egui::Order::Tooltip)
                .interactable(false);
            area.pivot(Align2::CENTER_BOTTOM).fixed_pos(above).show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style()).show(ui, |ui| self.show_place(ui, line, depth));
            });
        }
        clicked
    }

    /// Shows the board after this many moves of a line, and why it is lost or what is left to try.
    fn show_place(&self, ui: &mut Ui, line: &DrawnLine, depth: usize) {
        let (aim, moves) = (self.replayed.aim(), &line.moves()[..depth]);
        let game: Game = aim.replay(self.replayed.start().clone(), moves);
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL_SIZE), Sense::hover());
        ui.set_max_width(THUMBNAIL_SIZE);
        let view = self.view(ui, rect, depth);
        view.paint(ui, &Scene::still(game.board()));
        if let Some((after, reason)) = line.loss.filter(|&(after, _)| after <= depth) {
            if let Some(objective) = aim.objective.filter(|_| after == depth) {
                view.rings(ui, &reason.blocks(game.board(), objective));
            }
            let text = format!(
                "{}: {}",
                tr!("move-number", number = after),
                wording::reason(reason, Form::Sentence)
            );
            colored_note(ui, &text, palette(ui).text);
        } else if aim.outcome(&game) == Outcome::Open {
            note(ui, &tr!("moves-not-tried", count = self.replayed.untried(moves, game.board())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_goes_below_its_kin_and_hangs_from_the_row_with_the_shared_move() {
        let columns: [&[usize]; 4] = [&[1, 1, 1], &[2], &[1, 2], &[1, 1, 2]];
        let lines =
            columns.map(|line| line.iter().map(|&col| Pos::new(0, col)).collect::<Vec<_>>());
        let branches = arrange(&lines.each_ref().map(Vec::as_slice));
        let rows: Vec<_> =
            branches.iter().map(|branch| (branch.line, branch.fork, branch.parent)).collect();
        assert_eq!(rows, [(0, 0, 0), (3, 2, 0), (2, 1, 0), (1, 0, 0)]);
    }
}
