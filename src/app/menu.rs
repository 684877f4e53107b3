//! The bar at the top: menus, the three screens, and the name of what is open.

use egui::containers::menu::{MenuButton, SubMenuButton};
use egui::{Align2, Frame, Margin, Panel, Rect, RichText, Ui, UiBuilder, vec2};

use super::command::{
    Command, Commands, DesignCommand, Export, FileCommand, PlayCommand, TextForm, ViewCommand,
    shortcut_text,
};
use super::language::{drawable, lacks_font, tr};
use super::theme::{self, metrics, palette};
use super::widgets::controls::{clipped, describe};
use crate::rules::Color;
use crate::store::settings::{Language, Screen, Theme};

pub fn show(ui: &mut Ui, screen: Screen, heading: &str, commands: &mut Commands) {
    let (metrics, palette) = (metrics(ui), palette(ui));
    let frame = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(10, 8));
    Panel::top("menu")
        .exact_size(metrics.control_height + 16.0)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, |ui| {
            let bar = ui.max_rect();
            egui::MenuBar::new().ui(ui, |ui| {
                ui.set_min_height(bar.height());
                ui.spacing_mut().button_padding = vec2(8.0, 5.0);
                ui.spacing_mut().item_spacing.x = 2.0;
                menus(ui, screen, commands);
            });
            let tabs = Rect::from_center_size(
                bar.center(),
                vec2(if metrics.is_narrow { 250.0 } else { 294.0 }, bar.height()),
            );
            let screens = [Screen::Puzzles, Screen::Design, Screen::Play].map(Command::Show);
            commands.row(&mut ui.new_child(UiBuilder::new().max_rect(tabs)), &screens);
            let name = clipped(
                ui,
                &drawable(ui.ctx(), heading),
                theme::medium(14.0),
                palette.text,
                bar.right() - tabs.right() - 30.0,
                1,
            );
            ui.painter().galley(
                Align2::RIGHT_CENTER
                    .anchor_size(bar.right_center() - vec2(10.0, 0.0), name.size())
                    .min,
                name,
                palette.text,
            );
        });
}

fn menu(ui: &mut Ui, name: String, content: impl FnOnce(&mut Ui)) {
    MenuButton::new(RichText::new(name).color(palette(ui).muted)).ui(ui, |ui| roomy(ui, content));
}

fn submenu(ui: &mut Ui, name: String, commands: &mut Commands, items: &[Command]) {
    SubMenuButton::new(name).ui(ui, |ui| roomy(ui, |ui| add(ui, commands, items)));
}

fn roomy(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.y) = (vec2(8.0, 3.0), 1.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.set_min_width(190.0);
    content(ui);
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
            commands.asked.push(command);
            ui.close();
        }
    }
}

fn menus(ui: &mut Ui, screen: Screen, commands: &mut Commands) {
    use {Command as C, DesignCommand as D, FileCommand as F, PlayCommand as P, ViewCommand as V};
    menu(ui, tr!("menu-file"), |ui| {
        add(ui, commands, &[F::New, F::Open, F::OpenFolder].map(C::File));
        ui.separator();
        add(ui, commands, &[F::Save, F::SaveAs].map(C::File));
        let exports = [
            Export::Sharing,
            Export::Text(TextForm::Judge),
            Export::Text(TextForm::Compact),
            Export::Png,
            Export::Gif,
        ];
        submenu(ui, tr!("menu-export"), commands, &exports.map(F::Export).map(C::File));
        ui.separator();
        add(ui, commands, &[C::File(F::Quit)]);
    });
    menu(ui, tr!("menu-edit"), |ui| {
        add(ui, commands, &[C::Undo, C::Redo]);
        ui.separator();
        if screen == Screen::Design {
            add(ui, commands, &[D::Cut, D::Copy, D::Paste, D::Delete, D::SelectAll].map(C::Design));
            ui.separator();
            add(
                ui,
                commands,
                &[D::Rotate, D::FlipLeftRight, D::FlipTopBottom, D::Settle, D::Clear]
                    .map(C::Design),
            );
            submenu(ui, tr!("command-swap"), commands, &Color::ALL.map(D::Swap).map(C::Design));
        } else {
            add(ui, commands, &[C::Play(P::Restart), C::DesignCopy, C::DesignFromPosition]);
        }
        ui.separator();
        add(ui, commands, &[TextForm::Judge, TextForm::Compact].map(C::CopyAs));
    });
    menu(ui, tr!("menu-view"), |ui| {
        submenu(
            ui,
            tr!("menu-theme"),
            commands,
            &[Theme::System, Theme::Light, Theme::Dark].map(V::Theme).map(C::View),
        );
        submenu(
            ui,
            tr!("menu-language"),
            commands,
            &[Language::System, Language::English, Language::Korean].map(V::Language).map(C::View),
        );
        add(ui, commands, &[C::View(V::Motion), C::Play(P::Numbers)]);
        ui.separator();
        add(ui, commands, &[V::ZoomIn, V::ZoomOut, V::ZoomReset].map(C::View));
    });
    menu(ui, tr!("menu-help"), |ui| add(ui, commands, &[V::Rules, V::Keys].map(C::View)));
}
