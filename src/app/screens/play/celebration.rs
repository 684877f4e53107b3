//! Stars that pop in, their sounds, and confetti, in proportion to what a game has earned.

use std::f32::consts::TAU;

use egui::accesskit::Role;
use egui::{Color32, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::animations::Age;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::icons;
use crate::app::widgets::theme::from_art;
use crate::art::blocks::color_of;
use crate::random::Random;
use crate::rules::Color;
use crate::state::effect::{Cue, Effect};
use crate::state::library::standing::Award;

const STAR_SECONDS: f32 = 0.28;
pub const SECONDS: f32 = 2.6;

/// The moments after the player has ended a game.
#[derive(Default)]
pub struct Celebration {
    age: Age,
    cues_played: usize,
}

impl Celebration {
    /// How far it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.age.seconds / SECONDS).min(1.0)
    }

    /// Sounds the stars as they appear.
    pub fn update(&mut self, ui: &Ui, stars: Option<usize>, commands: &mut Commands) {
        let now = ui.input(|input| input.time);
        let cues: Vec<Cue> = match stars {
            None => Vec::new(),
            Some(0) => vec![Cue::DeadEnd],
            Some(stars) => {
                (0..stars as u8).map(Cue::Star).chain((stars == 3).then_some(Cue::Win)).collect()
            }
        };
        let due = ((self.age.update(now) / STAR_SECONDS) as usize + 1).min(cues.len());
        for &cue in cues.iter().take(due).skip(self.cues_played) {
            commands.effects.push(Effect::Sound(cue));
        }
        self.cues_played = due;
        if self.age.seconds < SECONDS {
            ui.ctx().request_repaint();
        }
    }
}

/// The earned stars pop in one by one.
pub fn show_award(ui: &mut Ui, award: Award, seconds: f32) {
    let has_crown = matches!(award, Award::Stars { crown: true, .. });
    let (rect, response) =
        ui.allocate_exact_size(vec2(200.0, if has_crown { 84.0 } else { 56.0 }), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, award.spoken()));
    let size = |index: usize| {
        let done = (seconds / STAR_SECONDS - index as f32).clamp(0.0, 1.0);
        done * (1.0 + 2.2 * (1.0 - done))
    };
    let Award::Stars { stars, .. } = award else {
        return award.paint_mark(ui, rect.center(), 26.0 * size(0).max(0.05));
    };
    for (index, (x, y, radius)) in
        [(-58.0, -22.0, 22.0), (0.0, -27.0, 28.0), (58.0, -22.0, 22.0)].into_iter().enumerate()
    {
        let middle = rect.center_bottom() + vec2(x, y);
        icons::star(ui, middle, radius, false);
        if index < stars && size(index) > 0.05 {
            icons::star(ui, middle, radius * size(index), true);
        }
    }
    if size(3) > 0.05 {
        award.paint_mark(ui, rect.center_top() + vec2(0.0, 14.0), 14.0 * size(3));
    }
}

/// None for one star, a little for two, and a shower for three.
pub fn confetti(ui: &Ui, space: Rect, stars: usize, seconds: f32) {
    let count = [0, 0, 30, 150][stars.min(3)];
    let painter = ui.painter();
    let (mut random, done) = (Random::new(7, 0), seconds / SECONDS);
    for index in (0..count).filter(|_| done < 1.0) {
        let launch =
            Vec2::angled(TAU * random.unit()) * space.height() * (0.3 + 0.5 * random.unit());
        let fall = vec2(0.0, space.height() * 0.45 * done * done);
        let middle = space.center() + launch * (1.0 - (1.0 - done).powi(5)) + fall;
        let along = Vec2::angled(TAU * random.unit() + seconds * 7.0 * (random.unit() - 0.5)) * 5.0;
        let color = from_art(color_of(Color::ALL[index % 7])).lerp_to_gamma(Color32::WHITE, 0.2);
        painter.line_segment(
            [middle - along, middle + along],
            (6.0, color.gamma_multiply((4.0 * (1.0 - done)).min(1.0))),
        );
    }
}
