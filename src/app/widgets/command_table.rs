//! The one table of commands that feeds the menus, the buttons, the keys and the help page.

use std::sync::LazyLock;

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::language::{Language, tr};
use crate::puzzle::Symmetry;
use crate::rules::{Cell, Color};
use crate::state::command::{
    BoardCommand, Command, DesignCommand, Direction, FileCommand, HelpPage, PackCommand,
    PlayCommand, Sharing, TextForm, Tool, ViewCommand,
};
use crate::state::messages;
use crate::store::places::Screen;
use crate::store::settings::Theme;

struct Entry {
    command: Command,
    label: &'static str,
    keys: Vec<KeyboardShortcut>,
}

#[rustfmt::skip]
static TABLE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    use {BoardCommand as B, Command::*, DesignCommand as D, FileCommand as F, PackCommand as K, PlayCommand as P, ViewCommand as V};
    let key = |key| KeyboardShortcut::new(Modifiers::NONE, key);
    let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
    let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
    let ctrl_shift = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
    let rows: &[(Command, &str, &[KeyboardShortcut])] = &[
        (File(F::New),                                      "command-new",             &[ctrl(Key::N)]),
        (File(F::Open),                                     "command-open",            &[ctrl(Key::O)]),
        (File(F::OpenFolder),                               "command-open-folder",     &[ctrl_shift(Key::O)]),
        (File(F::Save),                                     "command-save",            &[ctrl(Key::S)]),
        (File(F::SaveAs),                                   "command-save-as",         &[ctrl_shift(Key::S)]),
        (File(F::Revert),                                   "command-revert",          &[]),
        (File(F::Share),                                    "command-share-dialog",    &[ctrl(Key::E)]),
        (File(F::ExportText(TextForm::Judge)),              "command-export-judge",    &[]),
        (File(F::ExportText(TextForm::Compact)),            "command-export-compact",  &[]),
        (File(F::Quit),                                     "command-quit",            &[ctrl(Key::Q)]),
        (File(F::ChooseProgram),                            "command-choose-program",  &[]),
        (Share(Sharing::Puzzle),                            "command-share",           &[ctrl(Key::K)]),
        (Share(Sharing::Challenge),                         "command-challenge",       &[ctrl_shift(Key::K)]),
        (Check,                                             "command-check",           &[]),
        (Show(Screen::Puzzles),                             "command-puzzles",         &[ctrl(Key::Num1)]),
        (Show(Screen::Design),                              "command-design",          &[ctrl(Key::Num2)]),
        (Show(Screen::Play),                                "command-play",            &[ctrl(Key::Num3)]),
        (Switch,                                            "command-switch",          &[key(Key::T)]),
        (Board(B::Undo),                                    "command-undo",            &[ctrl(Key::Z)]),
        (Board(B::Redo),                                    "command-redo",            &[ctrl_shift(Key::Z), ctrl(Key::Y)]),
        (CopyAs(TextForm::Judge),                           "command-copy-judge",      &[]),
        (CopyAs(TextForm::Compact),                         "command-copy-compact",    &[]),
        (DesignCopy,                                        "command-design-copy",     &[]),
        (AddToPack,                                         "add-to-pack",             &[]),
        (DesignFromPosition,                                "command-design-position", &[ctrl(Key::D)]),
        (Board(B::Cursor(Direction::Up)),                   "command-cursor",          &[key(Key::ArrowUp)]),
        (Board(B::Cursor(Direction::Down)),                 "command-cursor",          &[key(Key::ArrowDown)]),
        (Board(B::Cursor(Direction::Left)),                 "command-cursor",          &[key(Key::ArrowLeft)]),
        (Board(B::Cursor(Direction::Right)),                "command-cursor",          &[key(Key::ArrowRight)]),
        (Board(B::Activate),                                "command-activate",        &[key(Key::Enter)]),
        (Board(B::Dismiss),                                 "command-dismiss",         &[key(Key::Escape)]),
        (View(V::Theme(Theme::System)),                     "command-theme-system",    &[]),
        (View(V::Theme(Theme::Light)),                      "command-theme-light",     &[]),
        (View(V::Theme(Theme::Dark)),                       "command-theme-dark",      &[]),
        (View(V::Language(Language::System)),               "command-language-system", &[]),
        (View(V::Language(Language::English)),              "command-english",         &[]),
        (View(V::Language(Language::Korean)),               "command-korean",          &[]),
        (View(V::ZoomIn),                                   "command-zoom-in",         &[ctrl(Key::Plus), ctrl(Key::Equals)]),
        (View(V::ZoomOut),                                  "command-zoom-out",        &[ctrl(Key::Minus)]),
        (View(V::ZoomReset),                                "command-zoom-reset",      &[ctrl(Key::Num0)]),
        (View(V::FullScreen),                               "command-full-screen",     &[key(Key::F11)]),
        (View(V::Motion),                                   "command-motion",          &[]),
        (View(V::StillBoard(None)),                         "command-board-by-aim",    &[]),
        (View(V::StillBoard(Some(true))),                   "command-still-board",     &[]),
        (View(V::StillBoard(Some(false))),                  "command-turn-board",      &[]),
        (View(V::Sound),                                    "command-sound",           &[ctrl(Key::M)]),
        (View(V::Openings),                                 "command-openings",        &[key(Key::O)]),
        (Help(HelpPage::Rules),                             "command-rules",           &[key(Key::F1)]),
        (Help(HelpPage::Keys),                              "command-keys",            &[key(Key::F2)]),
        (Design(D::Brush(Cell::Rainbow)),                   "cell-rainbow",            &[key(Key::Num0)]),
        (Design(D::Brush(Cell::Black)),                     "cell-black",              &[key(Key::B)]),
        (Design(D::Brush(Cell::Empty)),                     "command-eraser",          &[key(Key::E)]),
        (Design(D::Tool(Tool::Pencil)),                     "command-pencil",          &[key(Key::P)]),
        (Design(D::Tool(Tool::Fill)),                       "command-fill",            &[key(Key::F)]),
        (Design(D::Tool(Tool::Line)),                       "command-line",            &[key(Key::L)]),
        (Design(D::Tool(Tool::Rectangle)),                  "command-rectangle",       &[key(Key::R)]),
        (Design(D::Tool(Tool::Select)),                     "command-select",          &[key(Key::S)]),
        (Design(D::Tool(Tool::Pick)),                       "command-pick",            &[key(Key::I)]),
        (Design(D::Tool(Tool::Lock)),                       "command-lock",            &[key(Key::K)]),
        (Design(D::LockAll),                                "command-lock-all",        &[shift(Key::K)]),
        (Design(D::Mirror(Symmetry::None)),                 "command-mirror-off",      &[]),
        (Design(D::Mirror(Symmetry::LeftRight)),            "command-left-right",      &[]),
        (Design(D::Mirror(Symmetry::TopBottom)),            "command-top-bottom",      &[]),
        (Design(D::Mirror(Symmetry::FourWays)),             "command-four-ways",       &[]),
        (Design(D::NextMirror),                             "command-next-mirror",     &[key(Key::M)]),
        (Design(D::Grow),                                   "command-grow",            &[key(Key::Plus), key(Key::Equals)]),
        (Design(D::Shrink),                                 "command-shrink",          &[key(Key::Minus)]),
        (Design(D::Rotate),                                 "command-rotate",          &[shift(Key::R)]),
        (Design(D::FlipLeftRight),                          "command-flip-left-right", &[shift(Key::H)]),
        (Design(D::FlipTopBottom),                          "command-flip-top-bottom", &[shift(Key::V)]),
        (Design(D::Settle),                                 "command-settle",          &[shift(Key::S)]),
        (Design(D::Clear),                                  "command-clear",           &[shift(Key::C)]),
        (Design(D::SelectAll),                              "command-select-all",      &[ctrl(Key::A)]),
        (Design(D::Cut),                                    "command-cut",             &[ctrl(Key::X)]),
        (Design(D::Copy),                                   "command-copy",            &[ctrl(Key::C)]),
        (Design(D::Paste),                                  "command-paste",           &[ctrl(Key::V)]),
        (Design(D::Delete),                                 "command-delete",          &[key(Key::Delete), key(Key::Backspace)]),
        (Design(D::Make),                                   "command-make",            &[key(Key::G), key(Key::C)]),
        (PinLine,                                           "command-pin",             &[shift(Key::P)]),
        (Design(D::UnpinLine),                              "command-unpin",           &[]),
        (Design(D::SearchLonger),                           "command-search-longer",   &[]),
        (Design(D::SetGoals),                               "command-set-goals",       &[shift(Key::G)]),
        (Design(D::RemoveGoals),                            "command-remove-goals",    &[]),
        (Design(D::Pack(K::Add)),                           "command-add-puzzle",      &[key(Key::N)]),
        (Design(D::Pack(K::Duplicate)),                     "command-duplicate",       &[key(Key::D)]),
        (Design(D::Pack(K::Remove)),                        "command-remove-puzzle",   &[shift(Key::D)]),
        (Design(D::Pack(K::Previous)),                      "command-turn-pack",       &[key(Key::PageUp)]),
        (Design(D::Pack(K::Next)),                          "command-turn-pack",       &[key(Key::PageDown)]),
        (Design(D::Pack(K::MoveEarlier)),                   "command-move-earlier",    &[shift(Key::PageUp)]),
        (Design(D::Pack(K::MoveLater)),                     "command-move-later",      &[shift(Key::PageDown)]),
        (Design(D::Pack(K::SortByDifficulty)),              "command-sort-pack",       &[]),
        (Design(D::Pack(K::SetAllGoals)),                   "command-set-all-goals",   &[]),
        (Play(P::Step),                                     "command-step",            &[key(Key::Space)]),
        (Play(P::Run),                                      "command-run",             &[key(Key::P)]),
        (Play(P::Finish),                                   "command-finish",          &[key(Key::F)]),
        (Play(P::UseClassic),                               "command-classic",         &[key(Key::C)]),
        (Play(P::UseBest),                                  "command-best",            &[key(Key::B)]),
        (Play(P::StopOrGoOn),                               "command-stop",            &[key(Key::S)]),
        (Play(P::Hint),                                     "command-hint",            &[key(Key::H)]),
        (Play(P::ShowIdea),                                 "command-idea",            &[key(Key::I)]),
        (Play(P::Follow),                                   "command-follow",          &[key(Key::M)]),
        (Play(P::EnlargeTree),                              "command-enlarge",         &[key(Key::L)]),
        (Play(P::More),                                     "command-more",            &[key(Key::O)]),
        (Play(P::Restart),                                  "command-restart",         &[key(Key::R)]),
        (Play(P::Hold),                                     "command-hold",            &[shift(Key::Enter), key(Key::Q)]),
        (Play(P::PreviousLine),                             "command-other-line",      &[key(Key::PageUp)]),
        (Play(P::NextLine),                                 "command-other-line",      &[key(Key::PageDown)]),
        (Play(P::WatchRecord),                              "command-watch-record",    &[key(Key::W)]),
        (Play(P::WatchRival),                               "command-watch-rival",     &[shift(Key::W)]),
        (Next,                                              "command-next",            &[key(Key::N)]),
        (Play(P::ClassicSteps),                             "command-steps",           &[key(Key::X)]),
        (Play(P::Analysis),                                 "command-analysis",        &[key(Key::A)]),
        (Play(P::FindMistake),                              "command-review",          &[key(Key::V)]),
        (Play(P::PhaseBack),                                "command-phase-back",      &[key(Key::Comma)]),
        (Play(P::PhaseForward),                             "command-phase-forward",   &[key(Key::Period)]),
        (Play(P::Numbers),                                  "command-numbers",         &[shift(Key::X)]),
    ];
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];
    let by_color = Color::ALL.into_iter().zip(digits).flat_map(|(color, digit)| [
        Entry { command: Design(D::Brush(Cell::Color(color))), label: "command-colors", keys: vec![key(digit)] },
        Entry { command: Design(D::Swap(color)), label: "command-swap", keys: vec![] },
    ]);
    by_color.chain(rows.iter().map(|&(command, label, keys)| Entry { command, label, keys: keys.into() })).collect()
});

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|entry| entry.command)
    }

    fn entry(self) -> Option<&'static Entry> {
        TABLE.iter().find(|entry| entry.command == self)
    }

    /// Commands that differ only in a color or a direction share a name, and one line in the help.
    pub fn family_name(self) -> String {
        self.entry().map(|entry| tr!(entry.label)).unwrap_or_default()
    }

    pub fn label(self) -> String {
        match self {
            Self::Design(DesignCommand::Brush(cell @ Cell::Color(_))) => messages::cell(cell),
            Self::Design(DesignCommand::Swap(color)) => tr!("with-color", number = color.number()),
            _ => self.family_name(),
        }
    }

    pub fn keys(self) -> &'static [KeyboardShortcut] {
        self.entry().map_or(&[], |entry| &entry.keys)
    }

    /// Finds the command for a key. Some layouts need Shift to type a digit or a sign, so Shift is
    /// ignored if no shortcut uses it.
    pub fn for_key(key: Key, held: Modifiers, screen: Screen) -> Option<Self> {
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits = |shortcut: &KeyboardShortcut| {
                shortcut.logical_key == key && matches(&held, shortcut.modifiers)
            };
            Self::all().find(|command| {
                command.screen().is_none_or(|own| own == screen) && command.keys().iter().any(fits)
            })
        };
        find(Modifiers::matches_exact)
            .or_else(|| find(Modifiers::matches_logically).filter(|_| !held.alt))
    }
}

pub fn shortcut_text(ctx: &egui::Context, shortcut: &KeyboardShortcut) -> String {
    let names = ctx.format_shortcut(shortcut);
    let signs = [
        ("Plus", "+"),
        ("Equals", "="),
        ("Minus", "−"),
        ("Comma", ","),
        ("Period", "."),
        ("Escape", "Esc"),
    ];
    let arrows = [("Up", "↑"), ("Down", "↓"), ("Left", "←"), ("Right", "→")];
    signs.into_iter().chain(arrows).fold(names, |text, (name, sign)| text.replace(name, sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_one_row() {
        for command in enum_iterator::all::<Command>() {
            assert_eq!(Command::all().filter(|&row| row == command).count(), 1, "{command:?}");
        }
    }

    #[test]
    fn every_key_leads_to_its_own_command_on_every_screen() {
        for screen in [Screen::Puzzles, Screen::Design, Screen::Play] {
            for command in
                Command::all().filter(|command| command.screen().is_none_or(|own| own == screen))
            {
                for shortcut in command.keys() {
                    assert_eq!(
                        Command::for_key(shortcut.logical_key, shortcut.modifiers, screen),
                        Some(command)
                    );
                }
            }
        }
    }
}
