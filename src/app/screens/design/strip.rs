//! A pack's puzzles, in a strip under the board.

use egui::{Align2, Rect, Response, ScrollArea, Sense, Stroke, Ui, vec2};

use super::solutions::solutions;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::context_menu::context_menu;
use crate::app::widgets::controls::{
    Button, describe, paint_background, paint_current, paint_line,
};
use crate::app::widgets::layout::{note, within};
use crate::app::widgets::theme::{self, CARD_RADIUS, RADIUS, font_size, metrics, palette};
use crate::language::{one_line, tr};
use crate::puzzle::Puzzle;
use crate::puzzle::draft::Draft;
use crate::reasons::wording;
use crate::state::command::{Command, DesignCommand, PackCommand};
use crate::state::design::DesignAction;
use crate::state::design::overview::{Figures, Overview};
use crate::state::messages;

const ADD_WIDTH: f32 = 48.0;
const LINE_HEIGHT: f32 = 14.0;
/// How fast the strip scrolls while a puzzle is dragged past its end, in points a second.
const DRAG_SCROLL_SPEED: f32 = 900.0;

pub fn height(ui: &Ui) -> f32 {
    if metrics(ui).is_short { 96.0 } else { 136.0 }
}

/// Returns the distance from the window's bottom to the strip's top.
pub fn clearance(ui: &Ui) -> f32 {
    height(ui) + f32::from(metrics(ui).margin)
}

fn command(command: PackCommand) -> Command {
    Command::Design(DesignCommand::Pack(command))
}

pub fn show(ui: &mut Ui, card: Rect, draft: &Draft, overview: &Overview, commands: &mut Commands) {
    ui.painter().rect_filled(card, CARD_RADIUS, palette(ui).surface);
    let inner = card.shrink(8.0);
    within(ui, inner.with_min_x(inner.right() - ADD_WIDTH), |ui| {
        let add = command(PackCommand::Add);
        let button = Button::new("+").name(add.label()).width(ADD_WIDTH).height(inner.height());
        commands.add(ui, add, button);
    });
    within(ui, inner.with_max_x(inner.right() - ADD_WIDTH - 8.0), |ui| {
        // A strip has only one way to scroll, so the plain wheel moves it.
        ui.style_mut().always_scroll_the_only_direction = true;
        let area = ScrollArea::horizontal().id_salt("pack").auto_shrink(false);
        area.show_viewport(ui, |ui, seen| {
            thumbnails(ui, seen, inner.height(), draft, overview, commands)
        });
    });
}

/// Shows the puzzles that lie in the `seen` part of the strip, and lets them be dragged.
fn thumbnails(
    ui: &mut Ui,
    seen: Rect,
    height: f32,
    draft: &Draft,
    overview: &Overview,
    commands: &mut Commands,
) {
    let count = draft.puzzles().len();
    let size = vec2(if metrics(ui).is_short { 84.0 } else { 100.0 }, height);
    let pitch = size.x + 4.0;
    let (id, whole) = ui.allocate_space(vec2(pitch * count as f32, height));
    let place =
        |index: usize| Rect::from_min_size(whole.min + vec2(pitch * index as f32, 0.0), size);
    // Scroll to the selected puzzle when the selection or the width of the strip has changed.
    let view = (draft.selected(), seen.width().round());
    if ui.data_mut(|data| data.get_temp_mut_or_default::<Option<_>>(id).replace(view)) != Some(view)
    {
        ui.scroll_to_rect(place(draft.selected()), None);
    }
    let in_sight = (seen.left() / pitch) as usize..((seen.right() / pitch) as usize + 1).min(count);
    // The selected puzzle is always built, or a drag would end when it scrolls out of sight.
    let selected = Some(draft.selected()).filter(|index| !in_sight.contains(index));
    for index in in_sight.chain(selected) {
        let rect = place(index);
        let puzzle = &draft.puzzles()[index];
        let is_selected = index == draft.selected();
        let response = ui.interact(rect, id.with(index), Sense::click_and_drag());
        let name =
            format!("{} {}", tr!("puzzle-number", number = index + 1), one_line(&puzzle.title));
        let figures = overview.figures_at(index);
        let name =
            [name.trim_end().into()].into_iter().chain(figures.into_iter().flat_map(spelled_out));
        let name = Vec::from_iter(name).join(", ");
        describe(&response, &name, Some(is_selected));
        paint_thumbnail(ui, &response, puzzle, index + 1, figures);
        if is_selected {
            paint_current(ui, rect, RADIUS);
        }
        if response.clicked() || response.secondary_clicked() || response.drag_started() {
            commands.ask(DesignAction::Select(index));
        }
        if let Some(point) = released_at(ui)
            .or(response.interact_pointer_pos())
            .filter(|_| response.dragged() || response.drag_stopped())
        {
            let gap = (((point.x - whole.left()) / pitch).round() as usize).min(count);
            if response.drag_stopped() {
                commands.ask(DesignAction::Select(index));
                commands.ask(DesignAction::MoveTo(gap - usize::from(gap > index)));
            } else {
                let x = (place(gap).left() - 2.0).max(whole.left() + 2.0);
                ui.painter().vline(x, rect.y_range(), Stroke::new(4.0, palette(ui).star));
                scroll_at_edges(ui, point.x);
            }
        }
        use PackCommand::{Duplicate, MoveEarlier, MoveLater, Remove};
        let items = [Duplicate, MoveEarlier, MoveLater, Remove].map(command);
        context_menu(&response, commands, || items.map(|it| (it.label(), it.into())).into());
        response.on_hover_ui(|ui| {
            note(ui, &format!("{name}\n{}", wording::aim(puzzle.aim)));
        });
    }
}

fn spelled_out(figures: Figures) -> impl Iterator<Item = String> {
    let band = figures.rating.map(|rating| messages::difficulty(rating.band));
    let count = solutions(figures.solutions, figures.is_exact);
    [Some(count), band, figures.is_guesswork.then(|| tr!("guesswork"))].into_iter().flatten()
}

fn paint_thumbnail(
    ui: &Ui,
    response: &Response,
    puzzle: &Puzzle,
    number: usize,
    figures: Option<Figures>,
) {
    let palette = palette(ui);
    paint_background(ui, response, RADIUS, palette.control);
    let inner = response.rect.shrink(if response.dragged() { 8.0 } else { 4.0 });
    let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 2.0 * LINE_HEIGHT);
    BoardView::still(ui, picture, &puzzle.board);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.5);
    let title = if puzzle.title.trim().is_empty() { &tr!("untitled") } else { &puzzle.title };
    paint_line(
        ui,
        upper,
        Align2::CENTER_CENTER,
        title,
        theme::medium(font_size::TINY),
        palette.text,
    );
    let text = figures.map_or("…".into(), |figures| {
        let count = messages::count(figures.solutions, figures.is_exact);
        match figures.rating {
            _ if figures.is_guesswork => format!("{count} · {}", tr!("guesswork")),
            Some(rating) => format!("{count} · {}", messages::difficulty(rating.band)),
            None => count,
        }
    });
    let has_flaw = puzzle.aim.objective.is_some()
        && figures.is_some_and(|figures| figures.solutions != 1 || figures.is_guesswork);
    let color = if has_flaw { palette.warning } else { palette.muted };
    paint_line(ui, lower, Align2::CENTER_CENTER, &text, theme::regular(font_size::TINY), color);
    let number =
        ui.painter().layout_no_wrap(number.to_string(), theme::bold(font_size::TINY), palette.text);
    let chip = Rect::from_min_size(response.rect.shrink(2.0).min, number.size() + vec2(8.0, 0.0));
    ui.painter().rect_filled(chip, 5.0, palette.surface);
    ui.painter().galley(chip.min + vec2(4.0, 0.0), number, palette.text);
}

fn scroll_at_edges(ui: &Ui, x: f32) {
    let range = ui.clip_rect().x_range();
    let step = DRAG_SCROLL_SPEED * ui.input(|input| input.stable_dt.min(0.05));
    if !range.shrink(12.0).contains(x) {
        ui.scroll_with_delta(vec2(if x < range.center() { step } else { -step }, 0.0));
        ui.ctx().request_repaint();
    }
}

/// Returns where a button was released in this frame. The pointer may have moved on since.
fn released_at(ui: &Ui) -> Option<egui::Pos2> {
    let release = |event: &egui::Event| match *event {
        egui::Event::PointerButton { pos, pressed: false, .. } => Some(pos),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(release))
}
