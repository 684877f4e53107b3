//! The choice of a difficulty, for the table's filter and for the generator.

use egui::Ui;

use super::controls::segments;
use crate::language::tr;
use crate::state::messages;
use crate::study::Difficulty;

/// Shows the choice, and returns it as it is after this frame. `None` stands for any difficulty.
pub fn choose(
    ui: &mut Ui,
    current: Option<Difficulty>,
    offered: &[Difficulty],
) -> Option<Difficulty> {
    let options: Vec<_> = [None].into_iter().chain(offered.iter().copied().map(Some)).collect();
    let label =
        |option: Option<_>| option.map_or_else(|| tr!("difficulty-any"), messages::difficulty);
    segments(ui, current, &options, label).unwrap_or(current)
}
