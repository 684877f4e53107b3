//! Spreads a burst of input over several frames.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key};

use crate::platform::input_method::{self, InputMethod};

/// A click waits no longer than this for the input method.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

/// Input that waits for a later frame.
///
/// A frame takes all its events against one focus and one layout. After a slow frame, a click on a
/// field, some typing and Escape would arrive together, and the typing would run as shortcuts. So a
/// frame gets only one press or release of a button, one key that moves the focus or is a shortcut, or one run of
/// other keys. A slider, too, would miss a tap that came whole in one frame.
#[derive(Default)]
pub struct Backlog {
    waiting: Vec<Event>,
    pub input_method: Option<InputMethod>,
    syllable: Syllable,
}

/// A click may leave a text field, so the syllable that is being composed there must come first.
#[derive(Clone, Copy, Default, PartialEq)]
enum Syllable {
    #[default]
    NotAskedFor,
    AwaitedUntil(Instant),
    Received,
}

#[derive(Clone, Copy, PartialEq)]
enum InputKind {
    Button,
    Focus,
    Typing,
}

impl Backlog {
    /// Puts the waiting events before `events`, and holds back those that need a frame of their
    /// own.
    pub fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        if let Syllable::AwaitedUntil(deadline) = self.syllable {
            let is_last =
                |event: &Event| matches!(event, Event::Key { key: input_method::LAST_KEY, .. });
            if events.iter().any(is_last) || Instant::now() > deadline {
                self.syllable = Syllable::Received;
            }
            self.waiting.extend(events.extract_if(.., |event| !matches!(event, Event::Ime(_))));
            return ctx.request_repaint();
        }
        events.splice(..0, self.waiting.drain(..));
        self.hold_back_all_but_the_first(ctx, events);
        let has_press =
            events.iter().any(|event| matches!(event, Event::PointerButton { pressed: true, .. }));
        if has_press
            && std::mem::take(&mut self.syllable) == Syllable::NotAskedFor
            && ctx.text_edit_focused()
            && self.input_method.as_ref().is_some_and(|send_last_key| send_last_key())
        {
            self.syllable = Syllable::AwaitedUntil(Instant::now() + LONGEST_WAIT);
            self.waiting.splice(..0, events.drain(..));
            ctx.request_repaint();
        }
    }

    fn hold_back_all_but_the_first(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let kind = |event: &Event| match event {
            Event::PointerButton { .. } => Some(InputKind::Button),
            Event::Key { key: Key::Escape | Key::Tab, pressed: true, .. } => Some(InputKind::Focus),
            Event::Key { pressed: true, modifiers, .. } if modifiers.command => {
                Some(InputKind::Focus)
            }
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::Ime(_) | Event::Paste(_) => {
                Some(InputKind::Typing)
            }
            _ => None,
        };
        let mut kinds =
            events.iter().enumerate().filter_map(|(index, event)| Some((index, kind(event)?)));
        let first = kinds.next().map(|(_, kind)| kind);
        if let Some((index, _)) =
            kinds.find(|&(_, kind)| kind != InputKind::Typing || Some(kind) != first)
        {
            self.waiting = events.split_off(index);
            ctx.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{ImeEvent, Modifiers};

    use super::*;

    #[test]
    fn a_shortcut_waits_until_the_syllable_before_it_is_in_its_field() {
        let syllable = Event::Ime(ImeEvent::Commit("글".into()));
        let modifiers = Modifiers::COMMAND;
        let save =
            Event::Key { key: Key::S, physical_key: None, pressed: true, repeat: false, modifiers };
        let mut events = vec![syllable.clone(), save];
        Backlog::default().pace(&Context::default(), &mut events);
        assert_eq!(events, [syllable]);
    }

    #[test]
    fn a_tap_takes_two_frames_and_a_key_after_it_keeps_its_turn() {
        let button = |pressed| Event::PointerButton {
            pos: egui::Pos2::ZERO,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let (ctx, mut backlog, typed) =
            (Context::default(), Backlog::default(), Event::Text("a".into()));
        let mut frame = |mut events| {
            backlog.pace(&ctx, &mut events);
            events
        };
        assert_eq!(frame(vec![button(true), button(false), typed.clone()]), [button(true)]);
        assert_eq!(frame(Vec::new()), [button(false)]);
        assert_eq!(frame(Vec::new()), [typed]);
    }
}
