//! The left panel of Design: brushes, tools, mirrors and changes to the whole board.

use egui::{Align2, Popup, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::widgets::board::paint_block;
use crate::app::widgets::command_table::shortcut_text;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, describe, slider};
use crate::app::widgets::layout::{caption, section};
use crate::app::widgets::theme::{self, font_size, metrics, palette};
use crate::language::tr;
use crate::puzzle::Symmetry;
use crate::rules::{Cell, MAX_SIDE};
use crate::state::command::{Command, DesignCommand, Tool};
use crate::state::design::{BRUSHES, DesignAction, MIRRORS};
use crate::state::messages;

const BRUSHES_PER_ROW: usize = 5;

pub fn show(ui: &mut Ui, mut side: usize, commands: &mut Commands) {
    caption(ui, &tr!("heading-brush"));
    for row in BRUSHES.chunks(BRUSHES_PER_ROW) {
        let width = ui.available_width() / BRUSHES_PER_ROW as f32;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for &cell in row {
                brush(ui, cell, width.floor(), commands);
            }
        });
    }
    section(ui, &tr!("heading-tool"));
    for pair in
        [[Tool::Pencil, Tool::Fill], [Tool::Line, Tool::Rectangle], [Tool::Select, Tool::Pick]]
    {
        commands.row(ui, &pair.map(DesignCommand::Tool).map(Command::Design));
    }
    commands
        .row(ui, &[DesignCommand::Tool(Tool::Lock), DesignCommand::LockAll].map(Command::Design));
    section(ui, &tr!("heading-mirror"));
    commands.segments(ui, &MIRRORS.map(DesignCommand::Mirror).map(Command::Design), |command| {
        let Command::Design(DesignCommand::Mirror(mirror)) = command else {
            return command.label();
        };
        mirror_sign(mirror)
    });

    section(ui, &tr!("heading-board"));
    let response = slider(ui, &tr!("size"), messages::size(side), &mut side, 1..=MAX_SIDE);
    if response.changed() {
        commands.ask(DesignAction::Resize(side));
    }
    if response.drag_stopped() || response.lost_focus() {
        commands.ask(DesignAction::EndGesture);
    }
    let width = Button::share(ui, 2);
    ui.horizontal(|ui| {
        let clear = Command::Design(DesignCommand::Clear);
        commands.add(ui, clear, Button::new(clear.label()).width(width));
        let more = ui.add(Button::new(tr!("more")).name(tr!("more-changes")).width(width));
        Popup::menu(&more).show(|ui| {
            use DesignCommand::{FlipLeftRight, FlipTopBottom, Rotate, Settle};
            ui.set_width(180.0);
            for command in [Settle, Rotate, FlipLeftRight, FlipTopBottom] {
                commands.row(ui, &[Command::Design(command)]);
            }
        });
    });
}

pub fn mirror_sign(mirror: Symmetry) -> String {
    match mirror {
        Symmetry::None => tr!("command-mirror-off"),
        Symmetry::LeftRight => "↔".into(),
        Symmetry::TopBottom => "↕".into(),
        Symmetry::FourWays => "↔↕".into(),
    }
}

fn brush(ui: &mut Ui, cell: Cell, width: f32, commands: &mut Commands) {
    let palette = palette(ui);
    let command = Command::Design(DesignCommand::Brush(cell));
    let selected = commands.status(command).selected;
    let key_height = if metrics(ui).is_short { 10.0 } else { 14.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(width, width + key_height), Sense::click());
    describe(&response, &command.label(), selected);
    let block = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(1.0);
    if cell == Cell::Empty {
        ui.painter().rect_filled(block.shrink(width * 0.05), width * 0.17, palette.board);
    }
    paint_block(ui, block, cell, 1.0);
    if selected == Some(true) || response.hovered() {
        let color = if selected == Some(true) { palette.outline } else { palette.muted };
        let stroke = Stroke::new(2.5, color);
        ui.painter().rect_stroke(block.expand(1.0), width * 0.22, stroke, StrokeKind::Inside);
    }
    let key = command.keys().first().map(|keys| shortcut_text(ui.ctx(), keys)).unwrap_or_default();
    let below = block.center_bottom() + vec2(0.0, 1.0);
    ui.painter().text(
        below,
        Align2::CENTER_TOP,
        key,
        theme::regular(font_size::TINY),
        palette.muted,
    );
    commands.bind(command, response);
}
