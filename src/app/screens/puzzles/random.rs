//! A random puzzle by aim, size and difficulty.

use egui::{Response, Sense, Ui};

use super::{heading, offers};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, describe, meter, segments, slider};
use crate::app::widgets::layout::{card_frame, colored_note, note, section, within};
use crate::app::widgets::theme::palette;
use crate::language::tr;
use crate::puzzle::AimKind;
use crate::reasons::wording;
use crate::state::action::Action;
use crate::state::library::supply::PuzzleSupply;
use crate::state::messages;
use crate::state::puzzles::PuzzlesAction;
use crate::store::places::RandomChoice;
use crate::study::Difficulty;

pub fn show(
    ui: &mut Ui,
    before: RandomChoice,
    supply: &PuzzleSupply,
    commands: &mut Commands,
) -> Option<Response> {
    heading(ui, &tr!("random-puzzle"), commands, |_, _| {});
    ui.add_space(8.0);
    let mut wish = before;
    let (wanted, space) = (supply.next_random(wish), ui.available_rect_before_wrap());
    let (made, (left, right)) =
        (supply.get(wanted), space.split_left_right_at_x(space.left() + 340.0));
    let controls = |ui: &mut Ui| {
        section(ui, &tr!("heading-objective"));
        wish.aim = segments(ui, wish.aim, &AimKind::ALL, messages::kind).unwrap_or(wish.aim);
        section(ui, &tr!("heading-difficulty"));
        wish.difficulty = segments(ui, wish.difficulty, &Difficulty::ALL, messages::difficulty)
            .unwrap_or(wish.difficulty);
        ui.add_space(8.0);
        ui.add_enabled(
            wish.offers_walls(),
            egui::Checkbox::new(&mut wish.walls, tr!("with-walls")),
        );
        let sides = wish.sides();
        wish.side = wish.side.clamp(*sides.start(), *sides.end());
        slider(ui, &tr!("size"), messages::size(wish.side), &mut wish.side, sides);
        ui.add_space(8.0);
        let width = Button::share(ui, 2);
        let buttons = |ui: &mut Ui| {
            if ui.add(Button::new(tr!("another")).width(width)).clicked() {
                commands.ask(PuzzlesAction::Shuffle);
            }
            ui.add(Button::new(tr!("play-this")).primary().width(width))
        };
        let play = ui.horizontal(buttons).inner;
        match &made {
            None => {
                meter(ui, supply.progress(wanted).max(0.02), palette(ui).accent);
                note(ui, &tr!("searching"))
            }
            Some(Ok(active)) => note(ui, &wording::aim(active.puzzle.aim)),
            Some(Err(gave_up)) => {
                colored_note(ui, &messages::gave_up(*gave_up), palette(ui).warning)
            }
        };
        play
    };
    let play = within(ui, left, |ui| card_frame(ui).inner_margin(16).show(ui, controls).inner);
    if wish != before {
        commands.ask(PuzzlesAction::Wish(wish));
    }
    let mut is_chosen = play.clicked();
    if let Some(Ok(active)) = &made {
        let view =
            BoardView::still(ui, right.with_min_x(right.left() + 20.0), &active.puzzle.board);
        let board = ui.interact(view.panel, ui.scope_id().with("random board"), Sense::CLICK);
        describe(&board, &tr!("random-board"), None);
        offers::for_puzzle(&board, active, None, commands);
        is_chosen |= board.clicked();
    }
    if is_chosen {
        commands.ask(Action::StartWhenMade(wanted));
    }
    Some(play)
}
