//! Every color, size and font of the window.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle, Theme,
    Ui, vec2,
};

use crate::art::blocks::{PANEL, Rgb};

pub struct Palette {
    pub backdrop: Color32,
    pub surface: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    /// The background of a segmented control.
    pub well: Color32,
    /// The chosen part of a segmented control.
    pub raised: Color32,
    pub border: Color32,
    pub board: Color32,
    /// A line that must stand out against the board.
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub star: Color32,
    pub star_off: Color32,
    pub classic: Color32,
    pub warning: Color32,
    pub danger: Color32,
    pub shadow: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const fn from_art([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const DARK: Palette = Palette {
    backdrop: hex(0x0b1625),
    surface: hex(0x111f33),
    control: hex(0x1b2d47),
    control_hovered: hex(0x284063),
    well: hex(0x0b1625),
    raised: hex(0x284668),
    border: hex(0x2a3f5e),
    board: from_art(PANEL),
    outline: hex(0xffffff),
    text: hex(0xe6edf7),
    muted: hex(0x93a5bf),
    accent: hex(0x40d0c8),
    on_accent: hex(0x06202a),
    star: hex(0xffcf66),
    star_off: hex(0x4a5f80),
    classic: hex(0x56b4e9),
    warning: hex(0xffcf66),
    danger: hex(0xff8a80),
    shadow: Color32::from_black_alpha(110),
};

const LIGHT: Palette = Palette {
    backdrop: hex(0xe9f0f7),
    surface: hex(0xffffff),
    control: hex(0xe0e9f3),
    control_hovered: hex(0xcbd9e9),
    well: hex(0xd9e3ef),
    raised: hex(0xffffff),
    border: hex(0xc3d1e2),
    board: hex(0xc4d7ea),
    outline: hex(0x10223a),
    text: hex(0x14243a),
    muted: hex(0x52667f),
    accent: hex(0x087f7a),
    on_accent: hex(0xffffff),
    star: hex(0xe09600),
    star_off: hex(0xb4c3d6),
    classic: hex(0x1f78b4),
    warning: hex(0x935c00),
    danger: hex(0xb3261e),
    shadow: Color32::from_black_alpha(45),
};

/// Blocks look the same in both themes, so the marks on them do too.
pub const ON_BLOCK_LIGHT: Color32 = DARK.text;
pub const ON_BLOCK_DARK: Color32 = DARK.backdrop;
pub const HINT: Color32 = DARK.star;
pub const NEXT_MOVE: Color32 = DARK.accent;
pub const CLASSIC: Color32 = DARK.classic;
pub const WRONG: Color32 = DARK.danger;

/// The corner radius of buttons and list rows.
pub const RADIUS: u8 = 8;
/// The corner radius of text fields, menu items and the parts of a segmented control.
pub const INNER_RADIUS: u8 = 6;
/// The corner radius of table rows and check boxes.
pub const SMALL_RADIUS: u8 = 4;
pub const CARD_RADIUS: u8 = 12;
/// The space between neighboring controls.
pub const GAP: f32 = 6.0;
/// The space between neighboring cards.
pub const CARD_GAP: f32 = 14.0;
/// The space between a card's edge and its content.
pub const CARD_PADDING: f32 = 12.0;
/// The room to leave for a scroll bar, which floats over the right edge of its content.
pub const SCROLL_BAR_ROOM: f32 = 12.0;
/// The width of a question that has only a sentence or two.
pub const QUESTION_WIDTH: f32 = 440.0;
/// The width of a question that holds a list or a path.
pub const WIDE_QUESTION_WIDTH: f32 = 560.0;

/// The sizes of text in points, for [`regular`], [`medium`] and [`bold`].
pub mod font_size {
    /// A label that is too long for its button shrinks no further than this.
    pub const SMALLEST: f32 = 10.0;
    /// A key or a number beside a small picture.
    pub const TINY: f32 = 11.0;
    pub const CAPTION: f32 = 11.5;
    pub const SMALL: f32 = 12.0;
    /// A value or an explanation that accompanies a larger text.
    pub const DETAIL: f32 = 12.5;
    pub const NOTE: f32 = 13.0;
    /// A list row, or a part of a segmented control.
    pub const ITEM: f32 = 13.5;
    pub const BODY: f32 = 14.0;
    pub const CARD_TITLE: f32 = 15.0;
    pub const BOARD_TITLE: f32 = 16.0;
    pub const SUBHEADING: f32 = 17.0;
    /// A title or a banner where there is little room.
    pub const NARROW_TITLE: f32 = 19.0;
    pub const HEADING: f32 = 20.0;
    pub const TITLE: f32 = 24.0;
    pub const BANNER: f32 = 28.0;
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// Sizes that shrink in a small window, so that the board stays the largest thing in it.
pub struct Metrics {
    pub control_height: f32,
    pub margin: i8,
    pub section_gap: f32,
    pub left_panel: f32,
    pub right_panel: f32,
    pub is_narrow: bool,
    pub is_short: bool,
    pub is_tall: bool,
}

pub fn metrics(ui: &Ui) -> Metrics {
    let size = ui.ctx().content_rect().size();
    let is_narrow = size.x < 1100.0;
    let is_short = size.y < 740.0;
    Metrics {
        control_height: if is_short { 27.0 } else { 34.0 },
        margin: if is_narrow || is_short { 12 } else { 20 },
        section_gap: if is_short { 5.0 } else { 14.0 },
        left_panel: (size.x * 0.18).clamp(176.0, 260.0).round(),
        right_panel: (size.x * 0.25).clamp(240.0, 400.0).round(),
        is_narrow,
        is_short,
        is_tall: size.y >= 1000.0,
    }
}

const WEIGHTS: [(&str, f32); 3] = [("regular", 400.0), ("medium", 520.0), ("bold", 680.0)];

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn medium(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("medium".into()))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Gives egui our fonts, and our style for both themes.
pub fn install(ctx: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, weight) in WEIGHTS {
        let mut data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        data.tweak.coords.push(b"wght", weight);
        fonts.font_data.insert(name.into(), Arc::new(data));
        let family = if name == "regular" {
            FontFamily::Proportional
        } else {
            FontFamily::Name(name.into())
        };
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Dark, |style| apply(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| apply(style, &LIGHT));
    // Our own commands handle the zoom keys, so that the zoom is saved with the settings.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn apply(style: &mut egui::Style, palette: &Palette) {
    let sizes = [
        (TextStyle::Small, regular(font_size::SMALL)),
        (TextStyle::Body, regular(font_size::BODY)),
        (TextStyle::Button, regular(font_size::BODY)),
        (TextStyle::Heading, bold(font_size::HEADING)),
    ];
    style.text_styles.extend(sizes);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(40.0, 24.0);
    spacing.menu_margin = Margin::same(8);
    spacing.window_margin = Margin::same(18);
    spacing.slider_rail_height = 5.0;
    spacing.tooltip_width = 320.0;
    spacing.extra_text_line_spacing = 2.0;
    spacing.scroll.dormant_handle_opacity = 0.35;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.surface;
    visuals.window_fill = palette.surface;
    visuals.extreme_bg_color = palette.backdrop;
    visuals.weak_text_color = Some(palette.muted);
    visuals.faint_bg_color = palette.control;
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(1.0, palette.on_accent);
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.text_cursor.stroke.color = palette.accent;
    visuals.window_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.window_shadow = Shadow { offset: [0, 8], blur: 28, spread: 0, color: palette.shadow };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: palette.shadow };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette.surface),
        (&mut widgets.inactive, palette.control),
        (&mut widgets.hovered, palette.control_hovered),
        (&mut widgets.active, palette.control_hovered),
        (&mut widgets.open, palette.control),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = CornerRadius::same(INNER_RADIUS);
        widget.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.border);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_web_page_has_the_colors_of_the_window() {
        let style = include_str!("../../../web/style/base.css");
        for palette in [DARK, LIGHT] {
            for (name, color) in [
                ("backdrop", palette.backdrop),
                ("surface", palette.surface),
                ("control", palette.control),
                ("control-hovered", palette.control_hovered),
                ("board", palette.board),
                ("text", palette.text),
                ("muted", palette.muted),
                ("accent", palette.accent),
                ("on-accent", palette.on_accent),
                ("star", palette.star),
                ("star-off", palette.star_off),
                ("danger", palette.danger),
            ] {
                let line = format!("--{name}: {};", &color.to_hex()[.."#rrggbb".len()]);
                assert!(style.contains(&line), "web/style/base.css lacks {line}");
            }
        }
    }
}
