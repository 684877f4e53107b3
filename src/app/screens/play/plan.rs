//! The side panel's usual content: the board after a move, the blocks that are left, and the games to beat.

use egui::{Align2, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::preview::{Preview, room_left};
use crate::app::widgets::board::paint_block;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, figure, name_area, paint_line};
use crate::app::widgets::layout::section;
use crate::app::widgets::theme::{self, font_size, metrics, palette};
use crate::language::tr;
use crate::puzzle::{Objective, Solution};
use crate::rules::{Board, Cell, Color};
use crate::state::command::{Command, PlayCommand, ViewCommand};
use crate::state::messages;

fn change(now: usize, after: Option<usize>) -> String {
    after
        .filter(|&after| after != now)
        .map_or_else(|| now.to_string(), |after| format!("{now} → {after}"))
}

pub fn show(ui: &mut Ui, preview: &Preview, commands: &mut Commands) {
    if let Some(held) = &preview.play.held {
        return preview.show_held(ui, held, commands);
    }
    if preview.play.shows_twin() {
        preview.show(ui, room_left(ui) / 2.0);
        return preview.show_twin(ui);
    }
    let (replayed, board, round) =
        (&preview.play.replayed, preview.play.board_shown(), preview.round);
    let kinds = Color::ALL.map(Cell::Color).into_iter().chain([Cell::Rainbow]);
    let kinds: Vec<Cell> = kinds.filter(|&kind| replayed.start().count(kind) > 0).collect();
    let height = if metrics(ui).is_short { 22.0 } else { 28.0 };
    let rows = kinds.len().div_ceil(2) as f32;
    // The size of a group matters only to a score and to an objective that asks for one.
    let shows_largest =
        !matches!(replayed.aim().objective, Some(Objective::Clear | Objective::ClearColor(_)));
    let other_rows = 2.0 + f32::from(shows_largest) + f32::from(preview.play.rival.is_some());
    preview.show(ui, (rows + other_rows) * height + metrics(ui).section_gap + 8.0);

    let mut is_still = preview.play.keeps_board_still(preview.settings);
    let still = Command::View(ViewCommand::StillBoard(Some(!is_still)));
    let label = RichText::new(tr!("command-still-board")).font(theme::regular(font_size::NOTE));
    ui.spacing_mut().interact_size.y = 0.0;
    commands.bind(still, ui.checkbox(&mut is_still, label).on_hover_text(tr!("still-board-about")));

    section(ui, &tr!("heading-blocks"));
    let (grid, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), rows * height), Sense::hover());
    let size = vec2(grid.width() / 2.0, height);
    for (index, &kind) in kinds.iter().enumerate() {
        let rect = Rect::from_min_size(
            grid.min + size * vec2((index % 2) as f32, (index / 2) as f32),
            size,
        );
        let now = board.count(kind);
        let text = change(now, round.map(|round| round.after().count(kind)));
        let block = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(height - 2.0), rect);
        paint_block(ui, block, kind, if now == 0 { 0.35 } else { 1.0 });
        paint_line(
            ui,
            rect.with_min_x(block.right() + 8.0),
            Align2::LEFT_CENTER,
            &text,
            theme::bold(font_size::BODY),
            palette(ui).text,
        );
        name_area(ui, rect, index, &format!("{}: {text}", messages::cell(kind)));
    }
    if !shows_largest {
        return;
    }
    let largest = |board: &Board| board.groups().first().map_or(0, |group| group.size());
    figure(
        ui,
        &tr!("largest-group"),
        change(largest(board), round.map(|round| largest(round.after()))),
    );
}

pub fn result(line: &Solution) -> String {
    if line.is_win() { tr!("won-in", moves = line.moves.len()) } else { line.score.to_string() }
}

/// The player's record and the game that came with the puzzle, each to be watched.
pub fn records(
    ui: &mut Ui,
    record: Option<&Solution>,
    rival: Option<&Solution>,
    commands: &mut Commands,
) {
    let own = record.map(|record| (tr!("personal-best"), result(record), PlayCommand::WatchRecord));
    let other = rival.map(|line| (tr!("to-beat"), result(line), PlayCommand::WatchRival));
    for (name, result, command) in other.into_iter().chain(own) {
        ui.horizontal(|ui| {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width() - 70.0, 26.0), Sense::hover());
            let text = format!("{name}: {result}");
            paint_line(
                ui,
                rect,
                Align2::LEFT_CENTER,
                &text,
                theme::medium(font_size::ITEM),
                palette(ui).warning,
            );
            name_area(ui, rect, &name, &text);
            let command = Command::Play(command);
            commands.add(
                ui,
                command,
                Button::new(tr!("watch")).name(command.label()).width(64.0).height(26.0),
            );
        });
    }
}
