//! The controls for what a puzzle asks: its objective and its move limit.

use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, caption, caption_with};
use crate::reasons::wording;
use egui::{Align2, Popup, PopupCloseBehavior, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::solutions::solutions;
use crate::app::widgets::board::paint_block;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{
    Button, describe, paint_background, paint_current, paint_line,
};
use crate::app::widgets::stepper::Stepper;
use crate::app::widgets::theme::{self, RADIUS, font_size, palette};
use crate::language::tr;
use crate::puzzle::{Aim, AimKind, Objective, Puzzle};
use crate::rules::{Board, Cell, Color, MAX_SIDE};
use crate::state::design::DesignAction;
use crate::state::design::analysis::LiveAnalysis;
use crate::state::messages;
use crate::study::AimCount;

pub const MAX_BLOCKS: usize = MAX_SIDE * MAX_SIDE;
const TILE_HEIGHT: f32 = 40.0;
const TILE_GAP: f32 = 3.0;

/// A first color or size that suits the board.
fn objective_of(kind: AimKind, board: &Board) -> Option<Objective> {
    let count = |&color: &Color| board.count(Cell::Color(color));
    let commonest = Color::ALL.into_iter().rev().max_by_key(count).unwrap_or(Color::ALL[0]);
    match kind {
        AimKind::Score => None,
        AimKind::Clear => Some(Objective::Clear),
        AimKind::Color => Some(Objective::ClearColor(commonest)),
        AimKind::Group => Some(Objective::Group(count(&commonest).max(board.side()).max(2))),
    }
}

/// Shows the aim in words. A click opens the controls, which stay open while aims are tried.
pub fn show(ui: &mut Ui, puzzle: &Puzzle, analysis: &LiveAnalysis, commands: &mut Commands) {
    let words = if puzzle.aim.is_plain() {
        messages::kind_in_full(AimKind::Score)
    } else {
        wording::aim(puzzle.aim)
    };
    let width = ui.available_width();
    caption(ui, &tr!("heading-aim"));
    let button = Button::new(&words).name(tr!("aim-button", aim = &words));
    let response = ui.add(button.width(width));
    let tip = response.rect.right_center() + vec2(-11.0, 3.0);
    let arrow = vec![tip, tip + vec2(-4.0, -6.0), tip + vec2(4.0, -6.0)];
    let text = ui.painter().layout_no_wrap(words, theme::medium(font_size::BODY), palette(ui).text);
    if text.size().x + 40.0 < width {
        ui.painter().add(Shape::convex_polygon(arrow, palette(ui).muted, Stroke::NONE));
    }
    let popup = Popup::from_toggle_button_response(&response);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(width - 16.0);
        show_controls(ui, puzzle, analysis, commands);
    });
}

fn show_controls(ui: &mut Ui, puzzle: &Puzzle, analysis: &LiveAnalysis, commands: &mut Commands) {
    let (objective, limit) = (puzzle.aim.objective, puzzle.aim.move_limit.map_or(0, usize::from));
    let with_limit = |limit| Aim::new(objective, limit);
    let mut chosen = None;
    for kind in AimKind::ALL {
        let is_own = kind == puzzle.aim.kind();
        let button = Button::new(messages::kind_in_full(kind)).width(ui.available_width());
        if ui.add(button.selected(Some(is_own))).clicked() && !is_own {
            chosen = Some(Aim::new(objective_of(kind, &puzzle.board), limit));
        }
    }
    let limits = Stepper::new(tr!("move-limit"), limit, 0..=MAX_BLOCKS / 2);
    if objective.is_none() {
        chosen = limits.show(ui).map(with_limit).or(chosen);
    } else {
        let nearby = analysis.nearby_aims(puzzle);
        let typed = caption_with(ui, &tr!("heading-by-limit"), |ui| {
            limits.field(ui, CAPTION_CONTROL_HEIGHT)
        });
        let clicked = tiles(ui, puzzle.aim, &nearby.limits, |aim| match aim.move_limit {
            Some(limit) => Heading::Text(limit.to_string()),
            None => Heading::Text(tr!("no-limit")),
        });
        chosen = typed.map(with_limit).or(clicked).or(chosen);
        chosen = objectives(ui, puzzle.aim, &nearby.objectives).or(chosen);
    }
    if let Some(aim) = chosen {
        commands.ask(DesignAction::SetAim(aim));
    }
}

/// Shows the colors or the group sizes, if the objective has either.
fn objectives(ui: &mut Ui, own: Aim, counts: &[AimCount]) -> Option<Aim> {
    let typed = match own.objective? {
        Objective::Clear => return None,
        Objective::ClearColor(_) => caption_with(ui, &tr!("heading-by-color"), |_| None),
        Objective::Group(size) => caption_with(ui, &tr!("heading-by-size"), |ui| {
            Stepper::new(tr!("group-size"), size, 2..=MAX_BLOCKS).field(ui, CAPTION_CONTROL_HEIGHT)
        }),
    };
    let clicked = tiles(ui, own, counts, |aim| match aim.objective {
        Some(Objective::ClearColor(color)) => Heading::Block(color),
        Some(Objective::Group(size)) => Heading::Text(size.to_string()),
        Some(Objective::Clear) | None => Heading::Text(String::new()),
    });
    let limit = own.moves_left(0).unwrap_or(0);
    typed.map(|size| Aim::new(Some(Objective::Group(size)), limit)).or(clicked)
}

/// What a tile shows above its number of solutions.
enum Heading {
    Text(String),
    Block(Color),
}

/// Shows a row of aims with their solutions, and returns the one that was clicked.
fn tiles(ui: &mut Ui, own: Aim, counts: &[AimCount], heading: fn(Aim) -> Heading) -> Option<Aim> {
    let palette = palette(ui);
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT));
    let pitch = (row.width() + TILE_GAP) / counts.len() as f32;
    let mut clicked = None;
    for (index, &AimCount { aim, solutions: count }) in counts.iter().enumerate() {
        let corner = row.min + vec2(pitch * index as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - TILE_GAP, TILE_HEIGHT));
        let response = ui.interact(rect, id.with(index), Sense::click());
        let result = count.map(|(count, is_exact)| format!(": {}", solutions(count, is_exact)));
        let name = wording::aim(aim) + &result.unwrap_or_default();
        describe(&response, &name, Some(aim == own));
        paint_background(ui, &response, RADIUS, palette.control);
        if aim == own {
            paint_current(ui, rect, RADIUS);
        }
        let (upper, lower) = rect.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.5);
        match heading(aim) {
            Heading::Text(text) => {
                let font = theme::regular(font_size::SMALL);
                paint_line(ui, upper, Align2::CENTER_CENTER, &text, font, palette.muted);
            }
            Heading::Block(color) => {
                let block = Rect::from_center_size(upper.center(), Vec2::splat(upper.height()));
                paint_block(ui, block, Cell::Color(color), 1.0);
            }
        }
        // A color's tile has room for only three characters.
        let most = if counts.len() == Color::ALL.len() { 99 } else { 9999 };
        let (text, color) = match count {
            None => ("–".into(), palette.muted),
            Some((1, true)) => ("1".into(), palette.accent),
            Some((0, true)) => ("0".into(), palette.muted),
            Some((count, is_exact)) => {
                (messages::count(count.min(most), is_exact && count <= most), palette.text)
            }
        };
        paint_line(ui, lower, Align2::CENTER_CENTER, &text, theme::bold(font_size::SMALL), color);
        clicked = clicked.or(response.on_hover_text(name).clicked().then_some(aim));
    }
    clicked
}
