//! The Play screen.

mod analysis;
mod animations;
mod auto;
mod board;
mod celebration;
mod chart;
mod clock;
mod ending;
mod header;
mod help;
mod layout;
mod panel;
mod plan;
mod preview;
mod stage;
mod steps;
mod strip;
mod tree;
mod watch;
mod why;

use egui::Ui;

use self::animations::Animations;
use self::celebration::Celebration;
pub use self::layout::strip_clearance;
use self::stage::Stage;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::sea::Sea;
use crate::puzzle::attempt::Mover;
use crate::state::State;
use crate::state::effect::MoveToAnimate;
use crate::state::library::standing::Award;
use crate::state::navigation::Navigation;
use crate::state::play::Animation;
use crate::state::play::commands::PlayAction;

/// What the screen keeps between frames, all of which is motion.
#[derive(Default)]
pub struct PlayScreen {
    animations: Animations,
    celebration: Option<Celebration>,
}

impl PlayScreen {
    pub fn animate(&mut self, played: &MoveToAnimate, state: &State) {
        self.animations.start(played, state.play().keeps_board_still(state.settings()));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        navigation: &Navigation,
        sea: &mut Sea,
        commands: &mut Commands,
    ) {
        let play = state.play();
        match play.animation {
            Animation::None => self.animations = Animations::default(),
            Animation::Moving => {}
            Animation::Landed => self.animations.finish(),
        }
        self.animations.update(ui, commands);
        if play.animation == Animation::Moving && !self.animations.is_moving() {
            commands.ask(PlayAction::CameToRest);
        }
        self.celebration = play.has_just_ended.then(|| self.celebration.take().unwrap_or_default());
        if let Some(celebration) = self.celebration.as_mut().filter(|_| play.shows_result()) {
            let attempt = state.profile().attempt(play.key());
            let stars =
                play.award(attempt).map(Award::cheers).filter(|_| attempt.mover() == Mover::Player);
            celebration.update(ui, stars, commands);
        }
        let (animations, celebration) = (&self.animations, self.celebration.as_ref());
        Stage { state, play, navigation, animations, celebration }.show(ui, sea, commands);
    }
}
