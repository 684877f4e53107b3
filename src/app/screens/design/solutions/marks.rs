//! What the solutions panel paints on the large board: previews, and tags on the first moves.

use egui::{Rect, Ui};

use super::suggestions::changed;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::controls::name_area;
use crate::app::widgets::lines::{self, Mark};
use crate::app::widgets::theme::HINT;
use crate::art::motion::Scene;
use crate::language::tr;
use crate::puzzle::{Game, Puzzle};
use crate::reasons::wording::{self, Form};
use crate::reasons::{Why, WrongMove};
use crate::rules::{Board, Group, Pos};
use crate::solver::{Census, Opening};
use crate::state::lines::ShownLine;
use crate::state::messages;
use crate::study::{Study, Suggestion};

/// On smaller cells only the best openings are marked.
const ROOMY_CELL: f32 = 34.0;

/// What takes the place of the puzzle's own board while something is pointed at.
pub enum Preview<'a> {
    /// A game before the move with this index.
    Step(&'a Game, usize),
    /// A line's plan, with the great group of this rank lit.
    Plan(&'a ShownLine, usize),
    Change(Suggestion),
    Board(&'a Board),
}

impl Preview<'_> {
    pub fn paint(&self, ui: &Ui, space: Rect, board: &Board) {
        match *self {
            Self::Step(game, step) => {
                lines::paint_move(ui, &BoardView::fit(ui, space, board.side()), game, step)
            }
            Self::Plan(line, rank) => {
                lines::paint_plan(ui, &BoardView::still(ui, space, board), line, rank)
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

/// Marks each first move that wins, or each with its best total.
pub fn paint_openings(ui: &Ui, view: &BoardView, census: &Census) {
    let mut marks = Vec::new();
    for &Opening { reference: pos, wins, fewest_moves, best_total, proved } in &census.openings {
        let is_best = wins > 0 || best_total == Some(census.best.score);
        let mut text = match (best_total, fewest_moves) {
            (Some(total), _) => format!("{}{total}", if proved { "" } else { "≥" }),
            (None, Some(moves)) => tr!(if proved { "win-in" } else { "win-within" }, moves = moves),
            (None, None) => continue,
        };
        if best_total.is_none() && wins > 1 {
            text += &format!(" ×{}", messages::count(wins, proved));
        }
        if is_best || view.cell >= ROOMY_CELL {
            marks.push(Mark { pos, text, fill: is_best.then_some(HINT) });
        }
    }
    marks.sort_by_key(|mark| mark.fill.is_none());
    lines::paint_marks(ui, view, &marks);
}

/// Numbers the block that each pinned move is made on, where it lies at the start.
pub fn paint_pinned_line(ui: &Ui, view: &BoardView, puzzle: &Puzzle) {
    let game = puzzle.aim.replay(puzzle.board.clone(), &puzzle.intended);
    let mut numbered = Vec::new();
    for ((index, &pos), digit) in
        puzzle.intended.iter().enumerate().take(game.played()).zip('1'..='9')
    {
        let Some(start) = game.start_of(pos, index) else { continue };
        numbered.push((Some(digit), start));
        name_area(ui, view.rect(start), ("pinned", index), &tr!("pinned-move", number = index + 1));
    }
    view.letters(ui, &Scene::still(&puzzle.board), &numbered);
}
