//! Buttons, choices, sliders and meters in the app's look.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::emath::Numeric;
use egui::{
    Align, Color32, FontId, Galley, Layout, Rect, Response, RichText, Sense, Ui, Widget,
    WidgetInfo, vec2,
};

use crate::app::theme::{self, GAP, RADIUS, metrics, palette};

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
        Self {
            text: text.into(),
            name: None,
            width: None,
            height: None,
            selected: None,
            primary: false,
        }
    }

    /// The width of each of `count` buttons that fill a row.
    pub fn share(ui: &Ui, count: usize) -> f32 {
        ((ui.available_width() + GAP) / count as f32 - GAP).floor().max(0.0)
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// For screen readers, where the text is only a sign or makes no sense alone.
    pub fn name(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn selected(self, selected: Option<bool>) -> Self {
        Self { selected, ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

/// Names a custom widget, and scrolls to it when the keyboard reaches it.
pub fn describe(response: &Response, name: &str, selected: Option<bool>) {
    response.widget_info(|| match selected {
        Some(selected) => WidgetInfo::selected(Role::Button, response.enabled(), selected, name),
        None => WidgetInfo::labeled(Role::Button, response.enabled(), name),
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// At most `rows` rows of text, ending in an ellipsis where there is more.
pub fn clipped(
    ui: &Ui,
    text: &str,
    font: FontId,
    color: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple(text.into(), font, color, width.max(0.0));
    (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
    ui.painter().layout_job(job)
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = palette(ui);
        let lit = self.primary || self.selected == Some(true);
        let color = if lit { palette.on_accent } else { palette.text };
        let natural =
            ui.painter().layout_no_wrap(self.text.clone(), theme::medium(14.0), color).size().x;
        let size = vec2(
            self.width.unwrap_or(natural + 28.0),
            self.height.unwrap_or(metrics(ui).control_height),
        );
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        describe(&response, self.name.as_ref().unwrap_or(&self.text), self.selected);
        let fill = match (lit, response.hovered()) {
            (true, true) => palette.accent.lerp_to_gamma(palette.text, 0.18),
            (true, false) => palette.accent,
            (false, true) => palette.control_hovered,
            (false, false) => palette.control,
        };
        ui.painter().rect_filled(
            rect.shrink(if response.is_pointer_button_down_on() { 1.0 } else { 0.0 }),
            RADIUS,
            fill,
        );
        // A label that is too long in some language shrinks before it is cut.
        let font_size = (14.0 * (size.x - 10.0) / natural.max(1.0)).clamp(10.0, 14.0).floor();
        let galley = clipped(ui, &self.text, theme::medium(font_size), color, size.x - 4.0, 1);
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, color);
        response
    }
}

/// A row of buttons of which one is chosen. Tells whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    current: &mut T,
    options: &[T],
    label: impl Fn(T) -> String,
) -> bool {
    let (width, before) = (Button::share(ui, options.len()), *current);
    ui.horizontal(|ui| {
        for &option in options {
            if ui
                .add(Button::new(label(option)).width(width).selected(Some(option == before)))
                .clicked()
            {
                *current = option;
            }
        }
    });
    *current != before
}

/// A name on the left and a value on the right.
pub fn figure(ui: &mut Ui, name: &str, value: impl ToString) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 18.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.label(RichText::new(value.to_string()).font(theme::bold(14.0)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(name).truncate())
            });
        },
    );
}

/// A slider across the available width, under its name and `shown` value.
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
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) =
            (ui.available_width(), 18.0);
        let response =
            ui.add(egui::Slider::new(value, range).show_value(false).logarithmic(!T::INTEGRAL));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.accessible_name(name)
    };
    ui.vertical(rail).inner
}

/// Paints a bar that is `share` full, over whatever is there.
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

pub fn meter(ui: &mut Ui, share: f32, color: Color32) {
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    paint_bar(ui, track, 1.0, palette(ui).control);
    paint_bar(ui, track, share, color);
}

/// One ring for whatever has the keyboard's focus.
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
