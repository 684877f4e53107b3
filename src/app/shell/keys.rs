//! Which keys are commands, and which belong to the widget that has the focus.

use egui::{Context, Event, Key, Modifiers, Popup};

use crate::app::widgets::board::board_id;
use crate::state::State;
use crate::state::action::Action;
use crate::state::command::{Command, DesignCommand, TextForm};
use crate::store::places::Screen;

/// A key that is held down must not press the button or close the question that it has brought up.
pub fn drop_repeats_that_confirm(ctx: &Context) {
    let confirms = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter | Key::Space | Key::Escape, repeat: true, .. })
    };
    ctx.input_mut(|input| input.events.retain(|event| !confirms(event)));
}

/// Removes the first of this frame's events that stands for an action, and returns the action.
/// While a menu is open, all keys but those of files are left to the menu.
pub fn take_next(ctx: &Context, state: &State) -> Option<Action> {
    let is_menu_open = Popup::is_any_open(ctx);
    let screen = state.screen();
    let is_typing = ctx.text_edit_focused();
    let is_widget_focused =
        ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board_id());
    let for_key = |key: Key, held: Modifiers| {
        let operates_widget = matches!(
            key,
            Key::Enter
                | Key::Space
                | Key::ArrowUp
                | Key::ArrowDown
                | Key::ArrowLeft
                | Key::ArrowRight
        );
        let edits_text = !held.command && !matches!(key, Key::F1 | Key::F2) || key == Key::A;
        let taken = is_typing && edits_text || is_widget_focused && operates_widget;
        Command::for_key(key, held, screen).filter(|_| !taken)
    };
    let for_event = |event: &Event| {
        let command = match event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                let command = for_key(intended_key(*key, *physical_key, *modifiers), *modifiers);
                command.filter(|command| !repeat || command.may_repeat())
            }
            _ if is_typing || is_menu_open => None,
            Event::Paste(text) if !state.is_asking() => return Some(Action::Paste(text.clone())),
            Event::Cut => Some(Command::Design(DesignCommand::Cut)),
            Event::Copy if screen == Screen::Design => Some(Command::Design(DesignCommand::Copy)),
            Event::Copy => Some(Command::CopyAs(TextForm::Judge)),
            _ => None,
        };
        let command = command.filter(|it| !is_menu_open || matches!(it, Command::File(_)));
        command.filter(|&command| state.accepts_key(command)).map(Action::Command)
    };
    let action = ctx.input_mut(|input| {
        let (index, found) = input
            .events
            .iter()
            .enumerate()
            .find_map(|(index, event)| Some((index, for_event(event)?)))?;
        input.events.remove(index);
        Some(found)
    })?;
    Popup::close_all(ctx);
    Some(action)
}

/// Reads a key of the digit row as its digit, so that the brush keys work on every layout: a French
/// 6, for one, types a minus. There are two exceptions. With Ctrl that minus still zooms, as in
/// other programs, and with NumLock off the keypad's keys remain arrows and the like.
fn intended_key(logical: Key, physical: Option<Key>, held: Modifiers) -> Key {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7};
    let is_zoom = held.command && matches!(logical, Key::Minus | Key::Plus | Key::Equals);
    let is_arrow =
        matches!(logical, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    let is_jump =
        matches!(logical, Key::Home | Key::End | Key::PageUp | Key::PageDown | Key::Insert);
    match physical {
        _ if is_zoom || is_arrow || is_jump => logical,
        Some(digit @ (Num0 | Num1 | Num2 | Num3 | Num4 | Num5 | Num6 | Num7)) => digit,
        _ => logical,
    }
}
