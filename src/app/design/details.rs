//! The words of a puzzle or a pack: title, author and notes.

use egui::{TextEdit, Ui};

use super::DesignAction;
use crate::app::command::Commands;
use crate::app::language::{lacks_font, tr};
use crate::app::theme::{metrics, palette};
use crate::app::widgets::layout::{caption, colored_note};
use crate::puzzle::draft::{Cover, Draft};
use crate::puzzle::{MAX_NOTES, MAX_TITLE, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Title,
    Author,
    Notes,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub part: Part,
    pub is_of_pack: bool,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "heading-title",
            Self::Author => "heading-author",
            Self::Notes => "heading-notes",
        }
    }
}

impl Field {
    fn text(self, draft: &Draft) -> &str {
        let Puzzle { title, author, notes, .. } = &**draft.puzzle();
        let cover = draft.cover.as_ref().filter(|_| self.is_of_pack);
        cover
            .map_or([title, author, notes], |Cover { title, author, notes }| [title, author, notes])
            [self.part as usize]
    }

    pub fn set(self, draft: &mut Draft, text: String) {
        match draft.cover.as_mut().filter(|_| self.is_of_pack) {
            Some(Cover { title, author, notes }) => {
                *[title, author, notes][self.part as usize] = text
            }
            None => draft.edit(|Puzzle { title, author, notes, .. }| {
                *[title, author, notes][self.part as usize] = text
            }),
        }
    }
}

pub fn show(ui: &mut Ui, draft: &Draft, is_of_pack: bool, commands: &mut Commands) {
    for part in [Part::Title, Part::Author, Part::Notes] {
        let (field, label) = (Field { part, is_of_pack }, caption(ui, &tr!(part.name())));
        let mut text = field.text(draft).to_owned();
        let is_unreadable = lacks_font(ui.ctx(), &text);
        let edit = match part {
            Part::Notes => TextEdit::multiline(&mut text).char_limit(MAX_NOTES).desired_rows(5),
            Part::Title | Part::Author => TextEdit::singleline(&mut text).char_limit(MAX_TITLE),
        };
        let margin = egui::Margin::symmetric(10, if metrics(ui).is_short { 4 } else { 8 });
        let edit =
            edit.id_salt((part.name(), is_of_pack)).margin(margin).desired_width(f32::INFINITY);
        let response = ui.add(edit.password(is_unreadable)).labelled_by(label.id);
        if is_unreadable {
            colored_note(ui, &tr!("no-korean-font"), palette(ui).warning);
        }
        if response.changed() {
            commands.ask(DesignAction::Type(field, text));
        }
        if response.lost_focus() {
            commands.ask(DesignAction::EndGesture);
        }
        ui.add_space(4.0);
    }
}
