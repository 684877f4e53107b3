//! What the solutions panel paints on the large board: previews, and tags on the first moves.

use egui::{Rect, Ui};

use super::suggestions::changed;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::controls::name_area;
use crate::app::widgets::theme::{HINT, ON_BLOCK_DARK, ON_BLOCK_LIGHT};
use crate::language::tr;
use crate::puzzle::Game;
use crate::reasons::wording::{self, Form};
use crate::reasons::{Why, WrongMove};
use crate::rules::{Board, Group, Pos};
use crate::solver::{Census, Opening};
use crate::state::messages;
use crate::study::{Study, Suggestion};

/// On smaller cells only the best openings are marked.
const ROOMY_CELL: f32 = 34.0;

/// What takes the place of the puzzle's own board while something is pointed at.
pub enum Preview<'a> {
    /// A game before the move with this index, or after its last.
    Step(&'a Game, usize),
    Change(Suggestion),
    Board(&'a Board),
}

impl Preview<'_> {
    pub fn paint(&self, ui: &Ui, space: Rect, board: &Board) {
        match *self {
            Self::Step(game, step) => {
                let view = BoardView::still(ui, space, game.board_after(step));
                if let Some(group) = game.rounds().get(step).map(|round| round.group()) {
                    view.spotlight(ui, game.board_after(step), group.cells(), HINT);
                    let text = tr!("move-of", number = step + 1, count = game.played());
                    view.badge(ui, group.cells()[0], text, HINT);
                }
            }
            Self::Board(other) => {
                BoardView::still(ui, space, other);
            }
            Self::Change(suggestion) => {
                let board = changed(board, suggestion);
                BoardView::still(ui, space, &board).spotlight(ui, &board, &[suggestion.pos], HINT);
            }
        }
    }
}

/// The first move at `pos` and why it loses, if it is proved to.
pub fn why_it_fails(study: &Study, board: &Board, pos: Pos) -> Option<(Group, String)> {
    let group = board.group_at(pos)?;
    let opening = study.census.openings.iter().find(|it| it.reference == group.reference())?;
    let insight = study.insight.as_ref().filter(|_| opening.proved && opening.wins == 0)?;
    let why = insight.wrong_openings.iter().find(|wrong| wrong.group == group).map(|it| &it.why);
    let mut reason = why.map_or_else(|| tr!("opening-no-win"), |it| wording::why(it, Form::Brief));
    if let Some(Why::Replies(replies)) = why
        && replies.len() > 1
    {
        let brief = |WrongMove { group, why }: &WrongMove| {
            format!("{}: {}", wording::group(group), wording::why(why, Form::Brief))
        };
        reason += &format!(" ({})", Vec::from_iter(replies.iter().map(brief)).join("; "));
    }
    let text = tr!("opening-fails", group = wording::group(&group), why = reason);
    Some((group, text))
}

/// Paints a tag on each first move that wins, or on each with its best total.
pub fn paint_openings(ui: &Ui, view: &BoardView, census: &Census) {
    for &Opening { reference, wins, best_total, proved } in census.openings.iter().rev() {
        let is_best = wins > 0 || best_total == Some(census.best.score);
        let text = match (best_total, wins) {
            (Some(total), _) => messages::count(total.into(), proved),
            (None, 0) => continue,
            (None, _) => tr!("opening-wins", count = wins, shown = messages::count(wins, proved)),
        };
        if is_best || view.cell >= ROOMY_CELL {
            let (fill, ink) =
                if is_best { (HINT, ON_BLOCK_DARK) } else { (ON_BLOCK_DARK, ON_BLOCK_LIGHT) };
            let rect = view.tag(ui, reference, &text, fill, ink);
            let name = tr!("opening-name", row = reference.row, col = reference.col, result = text);
            name_area(ui, rect, reference, &name);
        }
    }
}
