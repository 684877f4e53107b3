//! Buttons, choices, sliders, meters and single lines of text. They are egui's own widgets in the
//! app's style, with names for screen readers.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::emath::Numeric;
use egui::style::WidgetVisuals;
use egui::{
    Align, Align2, Color32, FontId, Galley, Layout, Rect, Response, RichText, Sense, Ui, Widget,
    WidgetInfo, vec2,
};

use super::fonts::drawable;
use super::theme::{
    self, GAP, INNER_RADIUS, Palette, RADIUS, SMALL_RADIUS, font_size, metrics, palette,
};
use crate::language::one_line;

const BUTTON_PADDING: f32 = 14.0;
const METER_HEIGHT: f32 = 7.0;
/// The height of a figure's row, and of a slider's.
const FIGURE_HEIGHT: f32 = 18.0;

/// A button of the theme's height, whose label shrinks if it is too long for a given width.
#[derive(Default)]
pub struct Button {
    text: String,
    name: Option<String>,
    width: Option<f32>,
    height: Option<f32>,
    selected: Option<bool>,
    primary: bool,
}

impl Button {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Returns the width of each of `count` equal buttons that fill a row.
    pub fn share(ui: &Ui, count: usize) -> f32 {
        ((ui.available_width() + GAP) / count as f32 - GAP).floor().max(0.0)
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Sets the name for screen readers, where the text is a sign or makes no sense alone.
    pub fn name(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Makes this a toggle that is on or off. With `None` it is a plain button.
    pub fn selected(self, selected: Option<bool>) -> Self {
        Self { selected, ..self }
    }

    /// Fills the button with the accent color.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let height = self.height.unwrap_or(metrics(ui).control_height);
        let width = self.width.unwrap_or_else(|| {
            text_width(ui, &self.text, theme::medium(font_size::BODY)) + 2.0 * BUTTON_PADDING
        });
        let response = ui.add_sized([width, height], |ui: &mut Ui| {
            let palette = palette(ui);
            let mut style = ButtonStyle::new(palette, palette.control);
            if self.primary && ui.is_enabled() || self.selected == Some(true) {
                style.fill = palette.accent;
                style.hovered_fill = palette.accent.lerp_to_gamma(palette.text, 0.18);
                style.text = palette.on_accent;
                style.hovered_text = palette.on_accent;
            }
            style.add(ui, egui::Button::new(fitted_label(ui, &self.text, font_size::BODY, width)))
        });
        describe(&response, self.name.as_ref().unwrap_or(&self.text), self.selected);
        response
    }
}

/// The colors and the shape that one of egui's buttons is given.
pub struct ButtonStyle {
    fill: Color32,
    hovered_fill: Color32,
    text: Color32,
    hovered_text: Color32,
    radius: u8,
    /// The space to the left and to the right of the content.
    padding: f32,
}

impl ButtonStyle {
    pub fn new(palette: &Palette, fill: Color32) -> Self {
        Self {
            fill,
            hovered_fill: palette.control_hovered,
            text: palette.text,
            hovered_text: palette.text,
            radius: RADIUS,
            padding: 0.0,
        }
    }

    pub fn padding(self, padding: f32) -> Self {
        Self { padding, ..self }
    }

    /// Adds `button` in this style. The style stays on `ui`, so give each button a `Ui` of its own,
    /// as [`Ui::add_sized`] and [`Ui::place`] do.
    pub fn add(self, ui: &mut Ui, button: egui::Button) -> Response {
        let is_pressed =
            ui.input(|input| input.pointer.any_down()) && ui.rect_contains_pointer(ui.max_rect());
        let style = ui.style_mut();
        style.spacing.button_padding = vec2(self.padding, 0.0);
        style.spacing.interact_size.y = 0.0;
        let widgets = &mut style.visuals.widgets;
        widgets.inactive.weak_bg_fill = self.fill;
        widgets.inactive.fg_stroke.color = self.text;
        widgets.hovered.weak_bg_fill = self.hovered_fill;
        widgets.hovered.fg_stroke.color = self.hovered_text;
        widgets.noninteractive = widgets.inactive;
        // egui calls a button active both while it is pressed and while it has the focus. A pressed
        // button sinks a little, and a focused one only gets the ring of `paint_focus`.
        widgets.active = if is_pressed {
            WidgetVisuals { expansion: -1.0, ..widgets.hovered }
        } else {
            widgets.inactive
        };
        ui.add(button.corner_radius(self.radius))
    }
}

/// Names a button for screen readers, and scrolls to it when the keyboard reaches it.
pub fn describe(response: &Response, name: &str, selected: Option<bool>) {
    response.widget_info(|| match selected {
        Some(selected) => WidgetInfo::selected(Role::Button, response.enabled(), selected, name),
        None => WidgetInfo::labeled(Role::Button, response.enabled(), name),
    });
    if is_newly_focused(response) {
        response.scroll_to_me(None);
    }
}

/// Tells whether the widget got the focus in this pass. [`Response::gained_focus`] would miss a
/// focus that came by an arrow key.
pub fn is_newly_focused(response: &Response) -> bool {
    if !response.has_focus() {
        return false;
    }
    let now = response.ctx.cumulative_pass_nr();
    response.ctx.data_mut(|data| {
        // These are the first and the last pass in which the widget has held the focus unbroken.
        let (first, last) = data.get_temp_mut_or(response.id.with("focus"), (now, now));
        if *last + 1 < now {
            *first = now;
        }
        *last = now;
        *first == now
    })
}

/// Lays out at most `rows` rows of text, which end in an ellipsis if there is more.
pub fn clipped(
    ui: &Ui,
    text: &str,
    font: FontId,
    color: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple(text.into(), font, color, width.max(0.0));
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    ui.painter().layout_job(job)
}

fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// Lays out the label of a button that is `width` wide. A long translation shrinks before it is cut.
fn fitted_label(ui: &Ui, text: &str, size: f32, width: f32) -> Arc<Galley> {
    let natural = text_width(ui, text, theme::medium(size));
    let fitting = (size * (width - 8.0) / natural.max(1.0)).floor();
    let font = theme::medium(fitting.clamp(font_size::SMALLEST, size));
    clipped(ui, text, font, Color32::PLACEHOLDER, width - 2.0, 1)
}

/// One part of a segmented control.
pub struct Segment {
    pub text: String,
    /// The name for screen readers.
    pub name: String,
    pub is_chosen: bool,
}

/// Shows a segmented control across the available width, and returns each part's response.
pub fn segment_row(ui: &mut Ui, segments: &[Segment]) -> Vec<Response> {
    let palette = palette(ui);
    let (_, track) = ui.allocate_space(vec2(ui.available_width(), metrics(ui).control_height));
    let edge = egui::Stroke::new(1.0, palette.control);
    ui.painter().rect(track, RADIUS, palette.well, edge, egui::StrokeKind::Inside);
    // Each part is as wide as its text needs, and they share what is left.
    let font = theme::medium(font_size::ITEM);
    let widths: Vec<f32> =
        segments.iter().map(|segment| text_width(ui, &segment.text, font.clone())).collect();
    let mut rest = track.shrink(3.0);
    let spare = (rest.width() - widths.iter().sum::<f32>()) / segments.len() as f32;
    let part = |(segment, width): (&Segment, f32)| {
        let rect = rest.with_max_x(rest.left() + (width + spare).max(0.0));
        rest.min.x = rect.right();
        let fill = if segment.is_chosen { palette.raised } else { Color32::TRANSPARENT };
        let text = if segment.is_chosen { palette.text } else { palette.muted };
        let style = ButtonStyle {
            hovered_fill: fill,
            text,
            radius: INNER_RADIUS,
            ..ButtonStyle::new(palette, fill)
        };
        let label = fitted_label(ui, &segment.text, font_size::ITEM, rect.width() + 4.0);
        let response = ui.place(rect, |ui: &mut Ui| style.add(ui, egui::Button::new(label)));
        describe(&response, &segment.name, Some(segment.is_chosen));
        response
    };
    segments.iter().zip(widths).map(part).collect()
}

/// Shows `options` as a segmented control. Returns the one that was clicked, unless it is `current`.
pub fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    current: T,
    options: &[T],
    label: impl Fn(T) -> String,
) -> Option<T> {
    let segment = |&option: &T| Segment {
        text: label(option),
        name: label(option),
        is_chosen: option == current,
    };
    let responses = segment_row(ui, &options.iter().map(segment).collect::<Vec<_>>());
    let clicked = options[responses.iter().position(Response::clicked)?];
    ui.ctx().request_repaint();
    (clicked != current).then_some(clicked)
}

/// Shows a check box without a label in the middle of `rect`. A click anywhere in `rect` counts.
pub fn check_box(ui: &mut Ui, rect: Rect, name: &str, is_checked: bool) -> Response {
    let palette = palette(ui);
    let response = ui.place(rect, |ui: &mut Ui| {
        let style = ui.style_mut();
        style.spacing.icon_width = 16.0;
        style.spacing.icon_width_inner = 9.0;
        style.spacing.interact_size.y = 16.0;
        let widgets = &mut style.visuals.widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.bg_fill = if is_checked { palette.accent } else { Color32::TRANSPARENT };
            widget.bg_stroke = egui::Stroke::new(if is_checked { 0.0 } else { 1.5 }, palette.muted);
            widget.fg_stroke = egui::Stroke::new(2.0, palette.on_accent);
            widget.corner_radius = SMALL_RADIUS.into();
        }
        ui.add(egui::Checkbox::without_text(&mut { is_checked }))
    });
    describe(&response, name, Some(is_checked));
    response
}

/// Paints a card's title, which shrinks a little before it is cut.
pub fn paint_title(ui: &Ui, rect: Rect, title: &str) {
    let color = palette(ui).text;
    let usual = font_size::CARD_TITLE;
    let natural = text_width(ui, &drawable(ui.ctx(), title), theme::bold(usual));
    let size =
        (usual * rect.width() / natural.max(1.0) - 0.2).floor().clamp(font_size::SMALL, usual);
    paint_line(ui, rect, Align2::LEFT_CENTER, title, theme::bold(size), color);
}

/// Paints one line of text, aligned in `rect` and cut to its width, and returns where it lies.
/// Screen readers do not see it, so it suits text that is already part of a button's name.
pub fn paint_line(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    let galley = clipped(ui, &drawable(ui.ctx(), &one_line(text)), font, color, rect.width(), 1);
    let place = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    place
}

/// Like [`paint_line`], but as a label, which screen readers see and which can have a tooltip.
pub fn label_line(
    ui: &mut Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) -> Response {
    let galley = clipped(ui, &drawable(ui.ctx(), &one_line(text)), font, color, rect.width(), 1);
    let place = align.align_size_within_rect(galley.size(), rect);
    let response = ui.place(place, egui::Label::new(galley).show_tooltip_when_elided(false));
    // A screen reader can speak even the letters that no font can draw.
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// Fills the background of a clickable card or row with `color`, or lights it under the pointer.
pub fn paint_background(ui: &Ui, response: &Response, radius: u8, color: Color32) {
    let fill = if response.hovered() { palette(ui).control_hovered } else { color };
    ui.painter().rect_filled(response.rect, radius, fill);
}

/// Marks the current one of several cards with a border in the accent color.
pub fn paint_current(ui: &Ui, rect: Rect, radius: u8) {
    let stroke = egui::Stroke::new(2.0, palette(ui).accent);
    ui.painter().rect_stroke(rect, radius, stroke, egui::StrokeKind::Inside);
}

/// Gives something that was painted in `rect` a name for screen readers.
pub fn name_area(
    ui: &Ui,
    rect: Rect,
    id: impl std::hash::Hash + std::fmt::Debug,
    text: &str,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// Shows a name on the left and its value on the right.
pub fn figure(ui: &mut Ui, name: &str, value: impl ToString) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), FIGURE_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.label(RichText::new(value.to_string()).font(theme::bold(font_size::BODY)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(name).truncate())
            });
        },
    );
}

/// Shows a slider across the available width, under its name and its value, worded as `shown`.
pub fn slider<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    shown: impl ToString,
    value: &mut T,
    range: RangeInclusive<T>,
) -> Response {
    let rail = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        figure(ui, name, shown);
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = FIGURE_HEIGHT;
        let response =
            ui.add(egui::Slider::new(value, range).show_value(false).logarithmic(!T::INTEGRAL));
        if is_newly_focused(&response) {
            response.scroll_to_me(None);
        }
        response.accessible_name(name)
    };
    ui.vertical(rail).inner
}

/// Paints the left `share` of `track` as a bar. Several bars can lie over each other.
pub fn paint_bar(ui: &Ui, track: Rect, share: f32, color: Color32) {
    if share > 0.0 {
        let width = (track.width() * share.min(1.0)).max(track.height());
        ui.painter().rect_filled(
            Rect::from_min_size(track.min, vec2(width, track.height())),
            track.height() / 2.0,
            color,
        );
    }
}

/// Shows a progress bar across the available width. `share` runs from 0 to 1.
pub fn meter(ui: &mut Ui, share: f32, color: Color32) {
    ui.add_sized([ui.available_width(), METER_HEIGHT], |ui: &mut Ui| {
        ui.visuals_mut().extreme_bg_color = palette(ui).control;
        // egui would draw a dot in an empty bar.
        let fill = if share > 0.0 { color } else { Color32::TRANSPARENT };
        let bar = egui::ProgressBar::new(share.max(0.0)).fill(fill);
        ui.add(bar.desired_width(ui.available_width()).desired_height(METER_HEIGHT))
    });
}

/// Paints a ring around the widget that has the keyboard's focus, whatever its kind.
pub fn paint_focus(ui: &Ui) {
    let Some(response) =
        ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id))
    else {
        return;
    };
    let stroke = egui::Stroke::new(2.0, palette(ui).text);
    if response.interact_rect.is_positive() {
        ui.ctx().layer_painter(response.layer_id).rect_stroke(
            response.interact_rect.expand(1.0),
            RADIUS,
            stroke,
            egui::StrokeKind::Outside,
        );
    }
}

/// A switch that is on or off.
pub fn switch(ui: &mut Ui, name: &str, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(egui::vec2(44.0, 24.0), egui::Sense::click());
    describe(&response, name, Some(is_on));
    let palette = palette(ui);
    paint_background(ui, &response, 12, if is_on { palette.accent } else { palette.star_off });
    let knob = egui::lerp(
        rect.left() + 12.0..=rect.right() - 12.0,
        ui.ctx().animate_bool(response.id, is_on),
    );
    let color = if is_on { palette.on_accent } else { palette.text };
    ui.painter().circle_filled(egui::pos2(knob, rect.center().y), 8.0, color);
    response
}
