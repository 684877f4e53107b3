//! What makes a move feel good. Effects draw between two states and own neither.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Id, LayerId, Order, Pos2, Ui, Vec2, vec2};

use crate::app::theme::{self, ON_BLOCK_DARK, from_art};
use crate::app::widgets::board::BoardView;
use crate::art::blocks::color_of;
use crate::art::motion::{Motion, Scene};
use crate::random::Random;
use crate::rules::{Board, Group, Round};

const BURST_SECONDS: f32 = 0.7;
const FLIGHT_SECONDS: f32 = 0.85;
const MOST_SPARKS: usize = 240;
/// Above this many rounds a second, animation is only flicker.
const FASTEST: f32 = 8.0;

/// Seconds since the first frame that showed something.
#[derive(Default)]
struct Age(Option<f64>);

impl Age {
    fn at(&mut self, now: f64) -> f32 {
        (now - *self.0.get_or_insert(now)) as f32
    }
}

#[derive(Default)]
pub struct Effects {
    /// With how much faster than usual it plays.
    round: Option<(Motion, f32, Age)>,
    bursts: Vec<(Group, Age)>,
}

impl Effects {
    /// `speed` is the rounds a second that the animation must keep up with.
    pub fn start(&mut self, before: &Board, round: &Round, speed: f32) {
        self.round = (speed <= FASTEST).then(|| {
            let motion = Motion::new(before, round);
            self.bursts.push((round.group().clone(), Age::default()));
            let rate = (motion.seconds() * speed * 1.05).max(1.0);
            (motion, rate, Age::default())
        });
    }

    pub fn finish(&mut self) {
        self.round = None;
    }

    pub fn is_moving(&self) -> bool {
        self.round.is_some()
    }

    /// The board in motion, or `None` at rest.
    pub fn scene(&mut self, ui: &Ui) -> Option<Scene> {
        let (motion, rate, age) = self.round.as_mut()?;
        let time = age.at(ui.input(|input| input.time)) * *rate;
        let scene = (time < motion.seconds()).then(|| motion.scene(time));
        ui.ctx().request_repaint();
        self.round.take_if(|_| scene.is_none());
        scene
    }

    /// Sparks from each removed group, and its points on their way to the score at `target`.
    pub fn paint(&mut self, ui: &Ui, view: &BoardView, target: Pos2) {
        let now = ui.input(|input| input.time);
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("effects")));
        self.bursts.retain_mut(|(group, age)| {
            let age = age.at(now);
            sparks(&painter, view, group, age / BURST_SECONDS);
            let middle = group
                .cells()
                .iter()
                .fold(Vec2::ZERO, |sum, &pos| sum + view.rect(pos).center().to_vec2())
                / group.size() as f32;
            let done = (age / FLIGHT_SECONDS).min(1.0);
            let at = (middle.to_pos2() - vec2(0.0, 30.0 * done.sqrt())).lerp(target, done.powi(4));
            // Few font sizes keep the glyph atlas small.
            let font = theme::bold((24.0 + 4.0 * (group.size() as f32).sqrt().floor()).min(56.0));
            let (text, fade) = (format!("+{}", group.points()), ((1.0 - done) * 10.0).min(1.0));
            for offset in [vec2(-1.5, -1.5), vec2(1.5, -1.5), vec2(-1.5, 2.0), vec2(1.5, 2.0)] {
                painter.text(
                    at + offset,
                    Align2::CENTER_CENTER,
                    &text,
                    font.clone(),
                    ON_BLOCK_DARK.gamma_multiply(fade),
                );
            }
            painter.text(at, Align2::CENTER_CENTER, text, font, theme::HINT.gamma_multiply(fade));
            ui.ctx().request_repaint();
            done < 1.0
        });
    }
}

/// A larger group throws more sparks, and farther.
fn sparks(painter: &egui::Painter, view: &BoardView, group: &Group, done: f32) {
    let (mut random, size) = (Random::new(group.size() as u64, 0), group.size());
    let reach = view.cell * (0.6 + 0.4 * (size as f32).sqrt());
    let color = from_art(color_of(group.color()));
    for _ in (0..(size * 5).min(MOST_SPARKS)).filter(|_| done < 1.0) {
        let origin = view.rect(group.cells()[random.below(size)]).center();
        let flight = Vec2::angled(TAU * random.unit())
            * reach
            * (0.3 + 0.7 * random.unit())
            * (1.0 - (1.0 - done).powi(3));
        let radius = (view.cell * 0.09).clamp(2.0, 9.0) * (0.5 + random.unit()) * (1.0 - done);
        let tint = color.lerp_to_gamma(Color32::WHITE, 0.5 * random.unit());
        painter.circle_filled(origin + flight + vec2(0.0, reach * 0.4 * done * done), radius, tint);
    }
}
