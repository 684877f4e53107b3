//! Drops clicks that were not meant for what is under the pointer now.
//!
//! Otherwise a double click on Cancel would paint the board behind the question, one on a group would
//! play two moves, and a click could land on a board that appeared while the button was down.

use egui::{Context, LayerId, Pos2};

use crate::state::State;
use crate::state::action::Action;
use crate::state::command::{Command, PlayCommand};
use crate::state::play::Animation;
use crate::state::play::commands::PlayAction;
use crate::state::puzzles::Page;
use crate::store::places::Screen;
use crate::store::progress::PuzzleKey;

const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// A hand moves a little between the two clicks.
const DOUBLE_CLICK_REACH: f32 = 6.0;

/// What lies under a point of the window.
#[derive(PartialEq)]
struct UnderPointer {
    screen: Screen,
    page: Page,
    puzzle: PuzzleKey,
    /// A question, a menu or a card.
    layer: Option<LayerId>,
}

impl UnderPointer {
    fn at(point: Pos2, ctx: &Context, state: &State) -> Self {
        Self {
            screen: state.screen(),
            page: state.puzzles().page().clone(),
            puzzle: state.play().key(),
            layer: ctx.layer_id_at(point),
        }
    }
}

struct Click {
    point: Pos2,
    time: f64,
    target: UnderPointer,
    /// Whether the same click again would go further, by another move or another hint.
    goes_on: bool,
}

/// A puzzle, and how many of its moves are played.
type BoardInPlay = (PuzzleKey, usize);

#[derive(Default)]
pub struct ClickGuard {
    last_click: Option<Click>,
    /// The present press is the second half of a double click, whose first half changed things.
    is_second_half: bool,
    /// The board that stood still in the last frame, and the one that did when the button went down.
    last_drawn: Option<BoardInPlay>,
    seen_at_press: Option<BoardInPlay>,
}

impl ClickGuard {
    /// Call this after drawing, with what the widgets have asked for.
    pub fn filter(&mut self, ctx: &Context, state: &State, asked: &mut Vec<Action>) {
        let (now, pointer) = ctx.input(|input| (input.time, input.pointer.clone()));
        self.last_click.take_if(|click| now - click.time >= DOUBLE_CLICK_SECONDS);
        if let Some(point) = pointer.interact_pos()
            && pointer.primary_pressed()
        {
            self.seen_at_press = self.last_drawn;
            self.is_second_half = self.last_click.as_ref().is_some_and(|first| {
                let has_changed =
                    first.goes_on || first.target != UnderPointer::at(first.point, ctx, state);
                has_changed && first.point.distance(point) <= DOUBLE_CLICK_REACH
            });
        }
        let play = state.play();
        let is_still = state.screen() == Screen::Play && play.animation != Animation::Moving;
        self.last_drawn = is_still.then(|| (play.key(), play.game_shown().played()));
        if pointer.primary_released() && self.seen_at_press != self.last_drawn {
            asked.retain(|action| !matches!(action, Action::Play(PlayAction::Click(_))));
        }
        if self.is_second_half {
            asked.clear();
            self.is_second_half = pointer.primary_down();
        } else if let Some(point) = pointer.interact_pos()
            && pointer.primary_clicked()
        {
            let (target, goes_on) =
                (UnderPointer::at(point, ctx, state), asked.iter().any(goes_on));
            self.last_click = Some(Click { point, time: now, target, goes_on });
        }
        if self.last_click.is_some() {
            // egui notices that a layer has closed only two frames later, so keep the frames coming.
            ctx.request_repaint();
        }
    }
}

fn goes_on(action: &Action) -> bool {
    matches!(
        action,
        Action::Play(PlayAction::Click(_)) | Action::Command(Command::Play(PlayCommand::Hint))
    )
}
