//! The fields for a score puzzle's star goals.

use egui::{DragValue, Sense, Ui, vec2};

use super::aim::MAX_BLOCKS;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::icons;
use crate::app::widgets::layout::caption;
use crate::app::widgets::theme::metrics;
use crate::language::tr;
use crate::puzzle::Goals;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::DesignAction;

pub fn show(ui: &mut Ui, goals: Option<Goals>, commands: &mut Commands) {
    caption(ui, &tr!("heading-goals"));
    let scores = goals.map_or([0; 3], Goals::scores);
    let width = Button::share(ui, 3);
    let field = |ui: &mut Ui, star: usize, commands: &mut Commands| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (above, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
        for n in 0..=star {
            let middle = above.center() + vec2(14.0 * n as f32 - 7.0 * star as f32, 0.0);
            icons::star(ui, middle, 6.5, goals.is_some());
        }
        // The goal changes only when typing ends. Otherwise its first digit would lower the others.
        let mut own = scores[star];
        let field =
            DragValue::new(&mut own).range(0..=MAX_BLOCKS.pow(2)).update_while_editing(false);
        let response = ui
            .add_sized([width, metrics(ui).control_height - 2.0], field)
            .accessible_name(tr!("goal-name", stars = star + 1));
        if response.changed() {
            let ordered = std::array::from_fn(|other| match other.cmp(&star) {
                std::cmp::Ordering::Less => scores[other].min(own),
                std::cmp::Ordering::Equal => own,
                std::cmp::Ordering::Greater => scores[other].max(own),
            });
            commands
                .ask(DesignAction::TypeGoals(Goals::new(ordered).filter(|_| ordered != [0; 3])));
        }
        if response.lost_focus() || response.drag_stopped() {
            commands.ask(DesignAction::EndGesture);
        }
    };
    ui.horizontal(|ui| {
        for star in 0..3 {
            ui.vertical(|ui| field(ui, star, commands));
        }
    });
    commands.row(ui, &[DesignCommand::SetGoals, DesignCommand::RemoveGoals].map(Command::Design));
}
