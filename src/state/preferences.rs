//! What the View menu and the sliders do to the settings.

use super::command::{Status, ViewCommand};
use super::context::Context;
use super::effect::{Cue, Effect};
use crate::store::settings::{PictureStyle, Settings, WindowPlace};

const ZOOM_STEP: f32 = 0.1;

/// A change to a setting that needs a value, which a command cannot carry.
pub enum Setting {
    Volume(f32),
    Speed(f32),
    Picture(PictureStyle),
    Window(WindowPlace),
}

impl Setting {
    pub fn apply(self, Context { profile, effects, .. }: &mut Context) {
        let settings = &mut profile.settings;
        match self {
            Self::Volume(volume) => {
                (settings.volume, settings.muted) = (volume, false);
                effects.push(Effect::Sound(Cue::Pop { size: 4 }));
            }
            Self::Picture(style) => settings.picture = style,
            Self::Window(place) => settings.window = Some(place),
            Self::Speed(speed) => settings.speed = speed,
        }
    }
}

pub fn status(command: ViewCommand, settings: &Settings) -> Status {
    match command {
        ViewCommand::Theme(theme) => Status::chosen(theme == settings.theme),
        ViewCommand::Language(language) => Status::chosen(language == settings.language),
        ViewCommand::Motion => Status::chosen(settings.motion),
        ViewCommand::StillBoard(choice) => Status::chosen(settings.keeps_still == choice),
        ViewCommand::Sound => Status::chosen(!settings.muted),
        ViewCommand::Openings => Status::chosen(settings.openings),
        ViewCommand::ZoomIn
        | ViewCommand::ZoomOut
        | ViewCommand::ZoomReset
        | ViewCommand::FullScreen => Status::when(true),
    }
}

pub fn run(command: ViewCommand, Context { profile, effects, .. }: &mut Context) {
    let settings = &mut profile.settings;
    let zoomed = |by: f32| {
        ((settings.zoom / ZOOM_STEP + by).round() * ZOOM_STEP)
            .clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end())
    };
    match command {
        ViewCommand::Theme(theme) => settings.theme = theme,
        ViewCommand::Language(language) => settings.language = language,
        ViewCommand::ZoomIn => settings.zoom = zoomed(1.0),
        ViewCommand::ZoomOut => settings.zoom = zoomed(-1.0),
        ViewCommand::ZoomReset => settings.zoom = 1.0,
        ViewCommand::FullScreen => effects.push(Effect::ToggleFullScreen),
        ViewCommand::Motion => settings.motion ^= true,
        ViewCommand::StillBoard(choice) => settings.keeps_still = choice,
        ViewCommand::Sound => settings.muted ^= true,
        ViewCommand::Openings => settings.openings ^= true,
    }
}
