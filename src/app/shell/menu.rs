//! The bar at the top: menus, the three screens, and the name of what is open.

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton};
use egui::{
    Align2, Area, Frame, Id, Margin, Order, Panel, Popup, PopupCloseBehavior, Rect, RichText,
    Sense, Ui, UiBuilder, vec2,
};

use crate::app::widgets::command_table::shortcut_text;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::context_menu::style_menu;
use crate::app::widgets::controls::{describe, label_line, slider};
use crate::app::widgets::fonts::{drawable, lacks_font};
use crate::app::widgets::theme::{self, font_size, metrics, palette};
use crate::language::{Language, tr};
use crate::rules::Color;
use crate::state::State;
use crate::state::action::Action;
use crate::state::command::{
    BoardCommand, Command, DesignCommand, FileCommand, HelpPage, PackCommand, PlayCommand,
    TextForm, ViewCommand,
};
use crate::state::messages::file_name;
use crate::state::preferences::Setting;
use crate::store::places::Screen;
use crate::store::settings::Theme;

fn bar_height(ui: &Ui) -> f32 {
    metrics(ui).control_height + 16.0
}

pub fn show(ui: &mut Ui, state: &State, heading: &str, commands: &mut Commands) {
    cover_screen(ui);
    let palette = palette(ui);
    let frame = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(10, 8));
    let panel = Panel::top("menu").exact_size(bar_height(ui)).resizable(false);
    panel.show_separator_line(false).frame(frame).show(ui, |ui| {
        let bar = ui.max_rect();
        let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        egui::MenuBar::new().config(config).ui(ui, |ui| {
            ui.set_min_height(bar.height());
            ui.spacing_mut().button_padding = vec2(8.0, 5.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            menus(ui, state, commands);
        });
        let tabs_width = if metrics(ui).is_narrow { 250.0 } else { 294.0 };
        let tabs = Rect::from_center_size(bar.center(), vec2(tabs_width, bar.height()));
        let screens = [Screen::Puzzles, Screen::Design, Screen::Play].map(Command::Show);
        commands.row(&mut ui.new_child(UiBuilder::new().max_rect(tabs)), &screens);
        let room = bar.shrink2(vec2(10.0, 0.0)).with_min_x(tabs.right() + 20.0);
        let font = theme::medium(font_size::BODY);
        label_line(ui, room, Align2::RIGHT_CENTER, heading, font, palette.text);
    });
}

/// Covers the screen while a menu is open, so that the click that closes it does nothing else.
fn cover_screen(ui: &Ui) {
    if Popup::is_any_open(ui.ctx()) {
        let cover = ui.ctx().content_rect().with_min_y(bar_height(ui));
        let area = Area::new(Id::unique("menu cover"))
            .order(Order::Middle)
            .fixed_pos(cover.min)
            .default_size(cover.size());
        let shown = area.show(ui.ctx(), |ui| ui.allocate_rect(cover, Sense::CLICK | Sense::DRAG));
        ui.ctx().move_to_top(shown.response.layer_id);
    }
}

fn menu(ui: &mut Ui, name: String, content: impl FnOnce(&mut Ui)) {
    MenuButton::new(RichText::new(name).color(palette(ui).muted)).ui(ui, |ui| {
        style_menu(ui);
        content(ui);
    });
}

fn submenu(ui: &mut Ui, name: String, commands: &mut Commands, items: &[Command]) {
    SubMenuButton::new(name).ui(ui, |ui| {
        style_menu(ui);
        add(ui, commands, items);
    });
}

fn add(ui: &mut Ui, commands: &mut Commands, items: &[Command]) {
    for &command in items {
        let status = commands.status(command);
        let label = Some(command.label())
            .filter(|label| !lacks_font(ui.ctx(), label))
            .unwrap_or_else(|| tr!("korean-without-font"));
        let keys = command.keys().first().map(|shortcut| shortcut_text(ui.ctx(), shortcut));
        let check = if status.selected == Some(true) { "  ✓" } else { "" };
        let button =
            egui::Button::new(format!("{label}{check}")).shortcut_text(keys.unwrap_or_default());
        let response = ui.add_enabled(status.enabled, button);
        describe(&response, &label, status.selected);
        if response.clicked() {
            commands.ask(command);
            ui.close();
        }
    }
}

fn recent_files(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let files = &state.settings().recent;
    let list = |ui: &mut Ui| {
        style_menu(ui);
        for path in files {
            let name = drawable(ui.ctx(), &file_name(path)).to_string();
            if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                commands.ask(Action::Open(path.clone(), state.screen_for_files()));
                ui.close();
            }
        }
    };
    ui.add_enabled_ui(!files.is_empty(), |ui| SubMenuButton::new(tr!("menu-recent")).ui(ui, list));
}

fn menus(ui: &mut Ui, state: &State, commands: &mut Commands) {
    use {Command as C, DesignCommand as D, FileCommand as F, PlayCommand as P, ViewCommand as V};
    let screen = state.screen();
    menu(ui, tr!("menu-file"), |ui| {
        add(ui, commands, &[F::New, F::Open, F::OpenFolder].map(C::File));
        recent_files(ui, state, commands);
        ui.separator();
        if screen == Screen::Design {
            add(ui, commands, &[C::Design(D::Pack(PackCommand::Add))]);
        }
        add(ui, commands, &[F::Save, F::SaveAs, F::Revert, F::Share].map(C::File));
        ui.separator();
        let forms = [TextForm::Judge, TextForm::Compact];
        let exports = forms.map(F::ExportText).map(C::File);
        let tools = [C::Check, C::Play(P::ClassicSteps), C::Play(P::Numbers)];
        submenu(
            ui,
            tr!("menu-programmers"),
            commands,
            &[&tools[..], &forms.map(C::CopyAs), &exports].concat(),
        );
        ui.separator();
        add(ui, commands, &[C::File(F::Quit)]);
    });
    menu(ui, tr!("menu-edit"), |ui| {
        add(ui, commands, &[BoardCommand::Undo, BoardCommand::Redo].map(C::Board));
        ui.separator();
        if screen == Screen::Design {
            add(ui, commands, &[D::Cut, D::Copy, D::Paste, D::Delete, D::SelectAll].map(C::Design));
            ui.separator();
            let changes = [D::Rotate, D::FlipLeftRight, D::FlipTopBottom, D::Settle, D::Clear];
            add(ui, commands, &changes.map(C::Design));
            submenu(ui, tr!("command-swap"), commands, &Color::ALL.map(D::Swap).map(C::Design));
            ui.separator();
            add(ui, commands, &[D::LockAll, D::Make].map(C::Design));
            add(ui, commands, &[C::PinLine, C::Design(D::UnpinLine)]);
            use PackCommand::{
                Add, Duplicate, MoveEarlier, MoveLater, Remove, SetAllGoals, SortByDifficulty,
            };
            let pack =
                [Add, Duplicate, Remove, MoveEarlier, MoveLater, SortByDifficulty, SetAllGoals];
            submenu(ui, tr!("tab-pack"), commands, &pack.map(D::Pack).map(C::Design));
        } else {
            add(ui, commands, &[P::Restart, P::WatchRecord].map(C::Play));
            ui.separator();
            add(ui, commands, &[P::Analysis, P::FindMistake].map(C::Play));
            ui.separator();
            add(ui, commands, &[C::DesignCopy, C::DesignFromPosition, C::AddToPack, C::PinLine]);
        }
    });
    menu(ui, tr!("menu-view"), |ui| {
        let themes = [Theme::System, Theme::Light, Theme::Dark];
        submenu(ui, tr!("menu-theme"), commands, &themes.map(V::Theme).map(C::View));
        let languages = [Language::System, Language::English, Language::Korean];
        submenu(ui, tr!("menu-language"), commands, &languages.map(V::Language).map(C::View));
        let ways = [None, Some(true), Some(false)];
        submenu(ui, tr!("menu-board"), commands, &ways.map(V::StillBoard).map(C::View));
        add(ui, commands, &[V::FullScreen, V::Motion, V::Openings].map(C::View));
        ui.separator();
        add(ui, commands, &[C::View(V::Sound)]);
        Frame::new().inner_margin(Margin::symmetric(8, 2)).show(ui, |ui| {
            ui.set_max_width(200.0);
            let mut percent = (state.settings().volume * 100.0).round() as u32;
            if slider(ui, &tr!("volume"), format!("{percent}%"), &mut percent, 0..=100).changed() {
                commands.ask(Setting::Volume(percent as f32 / 100.0));
            }
        });
        ui.separator();
        add(ui, commands, &[V::ZoomIn, V::ZoomOut, V::ZoomReset].map(C::View));
    });
    menu(ui, tr!("menu-help"), |ui| {
        add(ui, commands, &[HelpPage::Rules, HelpPage::Keys].map(C::Help));
    });
}
