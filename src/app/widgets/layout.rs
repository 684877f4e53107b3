//! Panels, headings and questions.

use egui::{
    Align, Color32, Frame, Layout, Margin, Panel, Rect, Response, RichText, ScrollArea, Ui,
    UiBuilder,
};

use super::controls::Button;
use super::fonts::drawable;
use super::theme::{self, CARD_PADDING, CARD_RADIUS, font_size, metrics, palette};
use crate::language::{one_line, tr};

/// Shows a side panel of fixed width, with `footer` always in sight and `content` scrolling above
/// it. Both get `shared`, since two closures could not each borrow it mutably.
pub fn side_panel<T>(
    ui: &mut Ui,
    panel: Panel,
    width: f32,
    shared: &mut T,
    footer: impl FnOnce(&mut Ui, &mut T),
    content: impl FnOnce(&mut Ui, &mut T),
) {
    fixed_side_panel(ui, panel, width, shared, footer, |ui, shared| {
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show(ui, |ui| panel_margin(ui).show(ui, |ui| content(ui, shared)));
    });
}

/// Like [`side_panel`], for `content` that fits the height by itself.
pub fn fixed_side_panel<T>(
    ui: &mut Ui,
    panel: Panel,
    width: f32,
    shared: &mut T,
    footer: impl FnOnce(&mut Ui, &mut T),
    content: impl FnOnce(&mut Ui, &mut T),
) {
    let margin = metrics(ui).margin;
    let panel = panel.exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(Frame::new().fill(palette(ui).surface)).show(ui, |ui| {
        let frame = Frame::new().inner_margin(Margin { top: 0, ..Margin::same(margin) });
        Panel::bottom(ui.scope_id().with("footer"))
            .resizable(false)
            .min_size(0.0)
            .show_separator_line(false)
            .frame(frame)
            .show(ui, |ui| footer(ui, shared));
        ui.shrink_clip_rect(ui.available_rect_before_wrap());
        content(ui, shared);
    });
}

/// The margin around a side panel's content.
pub fn panel_margin(ui: &Ui) -> Frame {
    Frame::new().inner_margin(Margin { bottom: 6, ..Margin::same(metrics(ui).margin) })
}

/// Shows `content` in the space between the panels.
pub fn center<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(palette(ui).backdrop).inner_margin(metrics(ui).margin);
    egui::CentralPanel::default().frame(frame).show(ui, content).inner
}

/// Lays out `content` from the top of `rect`, whatever else is in `ui`.
pub fn within<R>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> R) -> R {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

pub fn card_frame(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).surface).corner_radius(CARD_RADIUS).inner_margin(CARD_PADDING)
}

pub fn caption(ui: &mut Ui, text: &str) -> Response {
    let text = RichText::new(text.to_uppercase()).font(theme::bold(font_size::CAPTION));
    ui.label(text.color(palette(ui).muted).extra_letter_spacing(0.4))
}

/// The height of a button or a field beside a caption.
pub const CAPTION_CONTROL_HEIGHT: f32 = 24.0;

/// Shows a caption with `controls` at its right. They are added from right to left.
pub fn caption_with<R>(ui: &mut Ui, text: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let size = egui::vec2(ui.available_width(), CAPTION_CONTROL_HEIGHT);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = CAPTION_CONTROL_HEIGHT;
        ui.spacing_mut().button_padding.y = 0.0;
        let result = controls(ui);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| caption(ui, text));
        result
    };
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row).inner
}

pub fn close_button() -> Button {
    Button::new("×").name(tr!("close")).width(CAPTION_CONTROL_HEIGHT).height(CAPTION_CONTROL_HEIGHT)
}

/// Shows a caption with a Close button at its right, and returns the button's response.
pub fn closable_caption(ui: &mut Ui, text: &str) -> Response {
    caption_with(ui, text, |ui| ui.add(close_button()))
}

/// A caption with space above it.
pub fn section(ui: &mut Ui, text: &str) -> Response {
    ui.add_space(metrics(ui).section_gap);
    caption(ui, text)
}

pub fn colored_note(ui: &mut Ui, text: &str, color: Color32) -> Response {
    let text = RichText::new(drawable(ui.ctx(), text)).font(theme::regular(font_size::NOTE));
    ui.add(egui::Label::new(text.color(color)).wrap())
}

pub fn note(ui: &mut Ui, text: &str) -> Response {
    colored_note(ui, text, palette(ui).muted)
}

/// Shows a modal question, and returns the answer once one is chosen. The first of `answers` is the
/// default. The last is Cancel, which Escape chooses too.
pub fn question<T: Copy>(
    ctx: &egui::Context,
    title: &str,
    width: f32,
    answers: &[(String, T)],
    body: impl FnOnce(&mut Ui),
) -> Option<T> {
    let frame = Frame::window(&ctx.global_style());
    let modal = egui::Modal::new(egui::Id::unique(("question", title))).frame(frame);
    let modal = modal.show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 80.0));
        let heading = RichText::new(drawable(ctx, &one_line(title))).heading();
        ui.add(egui::Label::new(heading).truncate());
        ui.add_space(4.0);
        // However long the text, the buttons stay on the screen.
        let room = ctx.content_rect().height() - 220.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, body);
        ui.add_space(12.0);
        let size = egui::vec2(ui.available_width(), metrics(ui).control_height);
        let layout = Layout::right_to_left(Align::Center);
        ui.allocate_ui_with_layout(size, layout, |ui| answer_buttons(ui, answers)).inner
    });
    let escaped =
        ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    modal.inner.or(answers.last().filter(|_| escaped).map(|&(_, cancel)| cancel))
}

fn answer_buttons<T: Copy>(ui: &mut Ui, answers: &[(String, T)]) -> Option<T> {
    let mut chosen = None;
    for (index, (label, answer)) in answers.iter().enumerate() {
        let is_default = index == 0 && answers.len() > 1;
        let button = Button::new(label);
        let response = ui.add(if is_default { button.primary() } else { button });
        let is_focus_free = ui.memory(|memory| memory.focused().is_none());
        if is_default && is_focus_free && !ui.input(|input| input.pointer.any_down()) {
            response.request_focus();
        }
        chosen = chosen.or(response.clicked().then_some(*answer));
    }
    chosen
}
