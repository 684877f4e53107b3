//! The rules with pictures, and the keys.

use egui::{Align2, RichText, ScrollArea, Ui, Vec2};

use crate::app::widgets::board::BoardView;
use crate::app::widgets::command_table::shortcut_text;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, segments};
use crate::app::widgets::layout::{note, section};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::language::tr;
use crate::rules::{Board, Phase};
use crate::state::command::{Command, HelpPage};
use crate::state::messages;
use crate::store::places::Screen;

const CLOSE_WIDTH: f32 = 90.0;
/// The width of the column of keys, to the left of the commands' names.
const KEYS_WIDTH: f32 = 140.0;

pub fn show(ctx: &egui::Context, page: HelpPage, commands: &mut Commands) {
    let size = (ctx.content_rect().size() - egui::vec2(80.0, 130.0)).min(egui::vec2(700.0, 680.0));
    let shade = ctx.global_style().visuals.window_shadow.color;
    ctx.layer_painter(egui::LayerId::background()).rect_filled(ctx.content_rect(), 0.0, shade);
    let area = egui::Area::new(egui::Id::unique("help"))
        .order(egui::Order::Middle)
        .anchor(Align2::CENTER_CENTER, [0.0, 16.0]);
    area.show(ctx, |ui| {
        egui::Frame::window(ui.style()).show(ui, |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            ui.horizontal(|ui| {
                let pages = |ui: &mut Ui| {
                    let label = |page| Command::Help(page).label();
                    if let Some(other) =
                        segments(ui, page, &[HelpPage::Rules, HelpPage::Keys], label)
                    {
                        commands.ask(Command::Help(other));
                    }
                };
                ui.allocate_ui(egui::vec2(240.0, theme::metrics(ui).control_height), pages);
                ui.add_space(ui.available_width() - CLOSE_WIDTH);
                // The command of the open page closes the help.
                commands.button(
                    ui,
                    Button::new(tr!("close")).width(CLOSE_WIDTH),
                    Command::Help(page),
                );
            });
            ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
                scroll_by_keys(ui);
                ui.set_width(size.x - 14.0);
                if page == HelpPage::Rules { rules(ui) } else { keys(ui) }
            });
        });
    });
}

fn scroll_by_keys(ui: &Ui) {
    let pages = ui.input(|input| {
        input.num_presses(egui::Key::PageUp) as f32 - input.num_presses(egui::Key::PageDown) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(egui::vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}

/// Shows a board over its caption. `rank` picks a group to outline, where 0 is Classic's choice.
fn picture(ui: &mut Ui, board: &Board, rank: Option<usize>, width: f32, caption: &str) {
    let layout = egui::Layout::top_down(egui::Align::Center);
    ui.allocate_ui_with_layout(egui::vec2(width, 0.0), layout, |ui| {
        let (_, space) = ui.allocate_space(Vec2::splat(width));
        let view = BoardView::still(ui, space, board);
        if let Some(group) = rank.and_then(|rank| board.groups().into_iter().nth(rank)) {
            view.spotlight(ui, board, group.cells(), theme::ON_BLOCK_LIGHT);
        }
        note(ui, caption);
    });
}

fn rules(ui: &mut Ui) {
    let (Ok(sample), Ok(shared)) =
        ("22#31/332*#/***12/#3132/*3221".parse::<Board>(), "3#2/1*2/1#3".parse::<Board>())
    else {
        return;
    };
    let width = Button::share(ui, 5);
    section(ui, &tr!("rules-round-title"));
    ui.label(tr!("rules-round"));
    ui.horizontal_top(|ui| {
        picture(ui, &sample, Some(0), width, &tr!("rules-take"));
        if let Some(round) = sample.classic_rounds().next() {
            for phase in Phase::ALL {
                picture(ui, round.board(phase), None, width, &messages::phase(phase));
            }
        }
    });
    section(ui, &tr!("rules-blocks-title"));
    ui.horizontal_top(|ui| {
        for rank in 0..2 {
            picture(ui, &shared, Some(rank), width, "+9");
        }
        ui.add(egui::Label::new(tr!("rules-blocks")).wrap());
    });
    for (title, text) in [
        ("rules-aims-title", "rules-aims"),
        ("rules-goal-title", "rules-goal"),
        ("rules-help-title", "rules-help"),
        ("rules-solvers-title", "rules-solvers"),
    ] {
        section(ui, &tr!(title));
        ui.label(tr!(text));
    }
    ui.add_space(12.0);
    note(ui, &tr!("about", version = env!("CARGO_PKG_VERSION")));
}

fn keys(ui: &mut Ui) {
    for screen in [None, Some(Screen::Play), Some(Screen::Design)] {
        let title = screen.map_or_else(|| tr!("keys-everywhere"), |it| Command::Show(it).label());
        section(ui, &title);
        let commands: Vec<Command> = Command::all()
            .filter(|command| command.screen() == screen && !command.keys().is_empty())
            .collect();
        let families: Vec<&[Command]> =
            commands.chunk_by(|a, b| a.family_name() == b.family_name()).collect();
        let halves = families.chunks(families.len().div_ceil(2));
        ui.columns(2, |columns| {
            for (ui, half) in columns.iter_mut().zip(halves) {
                for family in half {
                    key_line(ui, family);
                }
            }
        });
    }
    ui.add_space(8.0);
    note(ui, &tr!("keys-focus"));
}

/// Shows the keys of commands that share a name, such as the four arrows, on one line.
fn key_line(ui: &mut Ui, family: &[Command]) {
    let shortcuts = family.iter().flat_map(|command| command.keys());
    let keys: Vec<String> = shortcuts.map(|keys| shortcut_text(ui.ctx(), keys)).collect();
    let keys = RichText::new(keys.join("  ")).font(theme::bold(font_size::DETAIL));
    ui.horizontal(|ui| {
        let keys = ui.label(keys.color(palette(ui).accent));
        ui.add_space((KEYS_WIDTH - keys.rect.width()).max(0.0));
        ui.add(egui::Label::new(family[0].family_name()).truncate());
    });
}
