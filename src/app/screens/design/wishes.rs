//! Ask for: what the designer fixes, where Make would otherwise choose.

use egui::{ComboBox, Rect, Sense, TextEdit, Ui, Vec2, vec2};

use super::toolbox::mirror_sign;
use crate::app::widgets::board::paint_block;
use crate::app::widgets::controls::{Button, describe, paint_current, segments};
use crate::app::widgets::difficulty;
use crate::app::widgets::layout::{caption, caption_with};
use crate::app::widgets::theme::INNER_RADIUS;
use crate::generate::{AimRule, FillRules};
use crate::language::tr;
use crate::puzzle::AimKind;
use crate::reasons::{Idea, wording};
use crate::rules::Cell;
use crate::state::design::gallery::Wishes;
use crate::state::design::{BRUSHES, MIRRORS};
use crate::state::messages;
use crate::study::Difficulty;

/// Shows the wishes, and changes them as the designer does.
pub fn show(ui: &mut Ui, Wishes { rules, seed, .. }: &mut Wishes) {
    choose_aim(ui, &mut rules.aim);
    caption(ui, &tr!("heading-difficulty"));
    rules.difficulty = difficulty::choose(ui, rules.difficulty, &Difficulty::ALL);
    choose_idea(ui, rules);
    caption(ui, &tr!("heading-free-blocks"));
    choose_blocks(ui, &mut rules.blocks);
    caption(ui, &tr!("heading-symmetry"));
    rules.symmetry = segments(ui, rules.symmetry, &MIRRORS, mirror_sign).unwrap_or(rules.symmetry);
    caption_with(ui, &tr!("heading-seed"), |ui| {
        // The seed is edited as text, since a `DragValue` would round a large one.
        let mut digits = seed.to_string();
        ui.add(TextEdit::singleline(&mut digits).desired_width(140.0))
            .accessible_name(tr!("heading-seed"));
        *seed = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(*seed) };
    });
}

/// Shows a list that drops down, across the width that is left.
fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: String,
    chosen: &mut T,
    options: &[T],
    label: impl Fn(T) -> String,
) {
    let list = ComboBox::from_id_salt(&name).width(ui.available_width()).truncate();
    let shown = list.selected_text(label(*chosen)).show_ui(ui, |ui| {
        for &option in options {
            ui.selectable_value(chosen, option, label(option));
        }
    });
    shown.response.accessible_name(name);
}

fn choose_aim(ui: &mut Ui, aim: &mut AimRule) {
    let moves = if let AimRule::Any { moves, .. } = *aim { moves } else { None };
    let kinds = [None].into_iter().chain(AimKind::ALL.map(Some));
    let mut aims = Vec::from_iter(kinds.map(|kind| AimRule::Any { kind, moves }));
    aims.push(AimRule::Own);
    choose(ui, tr!("aim-to-use"), aim, &aims, |aim| match aim {
        AimRule::Own => tr!("own-aim"),
        AimRule::Any { kind, .. } => kind.map_or_else(|| tr!("any-aim"), messages::kind_in_full),
    });
    if let AimRule::Any { moves, .. } = aim {
        caption(ui, &tr!("move-limit"));
        let limits = [None, Some(2), Some(3), Some(4), Some(5), Some(6)];
        let label =
            |it: Option<usize>| it.map_or_else(|| tr!("difficulty-any"), |it| it.to_string());
        *moves = segments(ui, *moves, &limits, label).unwrap_or(*moves);
    }
}

fn choose_idea(ui: &mut Ui, rules: &mut FillRules) {
    let width = Button::share(ui, 2);
    let switch = |key, is_on| Button::new(tr!(key)).width(width).selected(Some(is_on));
    let ideas = Vec::from_iter([None].into_iter().chain(Idea::ALL.map(Some)));
    let label = |idea: Option<Idea>| idea.map_or_else(|| tr!("any-idea"), |it| wording::idea(it).0);
    ui.horizontal(|ui| {
        rules.only_fair ^= ui.add(switch("only-fair", rules.only_fair)).clicked();
        if rules.aim == AimRule::Own {
            rules.walls = false;
        } else {
            rules.walls ^= ui.add(switch("with-walls", rules.walls)).clicked();
        }
    });
    choose(ui, tr!("idea-to-use"), &mut rules.idea, &ideas, label);
}

/// Shows each kind of block as a switch. With none of them on, Make chooses.
fn choose_blocks(ui: &mut Ui, blocks: &mut Option<Vec<Cell>>) {
    let size = ui.available_width() / BRUSHES.len() as f32;
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), size));
    let mut used = Vec::new();
    for (index, cell) in BRUSHES.into_iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(size * index as f32, 0.0), Vec2::splat(size));
        let response = ui.interact(rect, id.with(index), Sense::click());
        let is_used = blocks.as_ref().is_some_and(|blocks| blocks.contains(&cell));
        describe(&response, &tr!("use-block", cell = messages::cell(cell)), Some(is_used));
        paint_block(ui, rect.shrink(3.0), cell, if is_used { 1.0 } else { 0.5 });
        if is_used {
            paint_current(ui, rect.shrink(0.5), INNER_RADIUS);
        }
        if is_used != response.on_hover_text(messages::cell(cell)).clicked() {
            used.push(cell);
        }
    }
    *blocks = Some(used).filter(|used| !used.is_empty());
}
