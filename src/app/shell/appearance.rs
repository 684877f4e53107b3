//! Putting the settings for language, theme, zoom and motion into effect.

use egui::ThemePreference;

use crate::app::widgets::fonts::has_korean_font;
use crate::language::{Language, tr, use_korean};
use crate::state::action::Action;
use crate::state::notices::Tone;
use crate::store::settings::{Settings, Theme};

/// The layout needs this many points, so the zoom is lowered where the window would have fewer.
const MIN_LAYOUT_SIZE: egui::Vec2 = egui::vec2(720.0, 520.0);

pub struct Appearance {
    system_locale: Option<String>,
    /// The language setting that is in effect. Looking for a font is slow, so it is done on a
    /// change.
    applied_language: Option<Language>,
}

impl Appearance {
    pub fn new(locale: Option<&str>, settings: &Settings) -> Self {
        use_korean(settings.language.is_korean(locale));
        Self { system_locale: locale.map(String::from), applied_language: None }
    }

    /// Returns a warning if the chosen language cannot be shown.
    pub fn apply(&mut self, ctx: &egui::Context, settings: &Settings) -> Option<Action> {
        let mut warning = None;
        if self.applied_language.replace(settings.language) != Some(settings.language) {
            let wanted = settings.language.is_korean(self.system_locale.as_deref());
            let possible = wanted && has_korean_font(ctx);
            use_korean(possible);
            if wanted && !possible {
                warning = Some(Action::Notify(Tone::Warning, tr!("no-korean-font")));
            }
        }
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        // The largest zoom that fits is rounded down to a twentieth.
        let room = (ctx.content_rect().size() * ctx.zoom_factor() / MIN_LAYOUT_SIZE).min_elem();
        let zoom =
            settings.zoom.min((room * 20.0 + 0.01).floor() / 20.0).max(*Settings::ZOOMS.start());
        ctx.set_zoom_factor(zoom);
        let animation_time = if settings.motion { 0.12 } else { 0.0 };
        if ctx.global_style().animation_time != animation_time {
            let scroll = if settings.motion {
                egui::style::ScrollAnimation::default()
            } else {
                egui::style::ScrollAnimation::none()
            };
            ctx.all_styles_mut(|style| {
                style.animation_time = animation_time;
                style.scroll_animation = scroll;
            });
        }
        warning
    }
}
