//! The Design screen.

mod analysis;
mod canvas;
mod details;
mod generator;
mod toolbox;

use egui::{Event, Panel, PointerButton, Ui};

use self::analysis::LiveAnalysis;
use self::canvas::Canvas;
use self::generator::Generator;
use super::Services;
use super::command::{Command, Commands, DesignCommand, Status, TextForm, Tool};
use super::language::tr;
use super::theme::{metrics, palette};
use super::widgets::board::BoardView;
use super::widgets::controls::Button;
use super::widgets::cursor::Cursor;
use super::widgets::layout::{center, side_panel};
use crate::art::motion::Scene;
use crate::puzzle::document::Document;
use crate::puzzle::tools::{self, Area, Clip, Transform};
use crate::puzzle::{Puzzle, Symmetry};
use crate::rules::{Board, Cell, MAX_SIDE};

const MIRRORS: [Symmetry; 4] =
    [Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::FourWays];

#[derive(Default)]
pub struct Design {
    canvas: Canvas,
    cursor: Cursor,
    /// Whether the drag under way is the pointer's, and so ends with its button.
    is_held: bool,
    /// The cells last copied here. A square of them would otherwise paste as a whole board.
    copied: Option<Clip>,
    analysis: LiveAnalysis,
    generator: Generator,
}

fn set_board(document: &mut Document, board: Board) {
    document.edit(|puzzle| puzzle.board = board);
}

impl Design {
    pub fn status(&self, command: DesignCommand, document: &Document) -> Status {
        let puzzle = document.puzzle();
        match command {
            DesignCommand::Generator => Status::chosen(self.generator.is_open),
            // The generator's preview covers the document, so edits would go unseen.
            _ if self.generator.is_open => Status::when(false),
            DesignCommand::Brush(cell) => Status::chosen(cell == self.canvas.brush),
            DesignCommand::Tool(tool) => Status::chosen(tool == self.canvas.tool),
            DesignCommand::Mirror(mirror) => Status::chosen(mirror == self.canvas.mirror),
            DesignCommand::Grow => Status::when(puzzle.board.side() < MAX_SIDE),
            DesignCommand::Shrink => Status::when(puzzle.board.side() > 1),
            DesignCommand::Swap(other) => {
                Status::when(matches!(self.canvas.brush, Cell::Color(own) if own != other))
            }
            DesignCommand::Cut | DesignCommand::Delete => {
                Status::when(self.canvas.selection.is_some())
            }
            DesignCommand::SetGoals => Status::when(
                self.analysis
                    .result(&puzzle.board)
                    .is_some_and(|analysis| analysis.goals().is_some()),
            ),
            DesignCommand::RemoveGoals => Status::when(puzzle.goals.is_some()),
            _ => Status::when(true),
        }
    }

    /// Ends what is under way, as the screen or the document is about to change.
    pub fn leave(&mut self) {
        self.canvas.cancel();
        self.generator.close();
        self.analysis = LiveAnalysis::default();
    }

    /// Takes `text` as cells to place, unless it is for the reader of whole boards.
    pub fn paste(&mut self, text: &str, document: &Document) -> bool {
        let is_part = |clip: &Clip| self.copied.as_ref() == Some(clip) || clip.is_oblong();
        let Some(clip) = Clip::from_text(text).filter(is_part) else { return false };
        self.generator.close();
        self.canvas.tool = Tool::Select;
        self.canvas.place(clip, self.cursor.wake(document.puzzle().board.side()));
        true
    }

    pub fn run(&mut self, command: Command, document: &mut Document, services: &mut Services) {
        let board = &document.puzzle().board;
        match command {
            Command::Dismiss if self.generator.is_open => self.generator.close(),
            Command::Activate if self.generator.is_open => self.generator.accept(document),
            Command::Dismiss => self.canvas.cancel(),
            Command::Undo | Command::Redo => {
                self.canvas.cancel();
                self.generator.close();
                if command == Command::Undo { document.undo() } else { document.redo() }
            }
            Command::Cursor(direction) => {
                self.canvas.drag_to(self.cursor.step(direction, board.side()))
            }
            Command::Activate => {
                let after = self.canvas.activate(board, self.cursor.wake(board.side()));
                set_board(document, after);
            }
            Command::Design(command) => self.edit(command, document, services),
            _ => {}
        }
    }

    fn edit(&mut self, command: DesignCommand, document: &mut Document, services: &mut Services) {
        let (canvas, board) = (&mut self.canvas, document.puzzle().board.clone());
        let transform = match (command, canvas.brush) {
            (DesignCommand::Grow, _) => Some(Transform::Resize(board.side() + 1)),
            (DesignCommand::Shrink, _) => Some(Transform::Resize(board.side() - 1)),
            (DesignCommand::Rotate, _) => Some(Transform::Rotate),
            (DesignCommand::FlipLeftRight, _) => Some(Transform::FlipLeftRight),
            (DesignCommand::FlipTopBottom, _) => Some(Transform::FlipTopBottom),
            (DesignCommand::Swap(other), Cell::Color(own)) => Some(Transform::Swap(own, other)),
            (DesignCommand::Settle, _) => Some(Transform::Settle),
            (DesignCommand::Clear, _) => Some(Transform::Clear),
            _ => None,
        };
        if let Some(transform) = transform {
            canvas.cancel();
            return set_board(document, transform.apply(&board));
        }
        match command {
            DesignCommand::Brush(cell) => {
                canvas.brush = cell;
                if matches!(canvas.tool, Tool::Select | Tool::Pick) {
                    self.edit(DesignCommand::Tool(Tool::Pencil), document, services);
                }
            }
            DesignCommand::Tool(tool) => {
                canvas.cancel();
                canvas.tool = tool;
            }
            DesignCommand::Mirror(mirror) => canvas.mirror = mirror,
            DesignCommand::NextMirror => {
                canvas.mirror = MIRRORS
                    .into_iter()
                    .skip_while(|&other| other != canvas.mirror)
                    .nth(1)
                    .unwrap_or_default()
            }
            DesignCommand::SelectAll => {
                canvas.cancel();
                (canvas.tool, canvas.selection) = (Tool::Select, Some(Area::whole(&board)));
            }
            DesignCommand::Copy => {
                self.copied = canvas.selection.map(|area| area.copy(&board));
                services.copy(
                    self.copied
                        .as_ref()
                        .map_or_else(|| TextForm::Judge.text(&board), Clip::to_text),
                );
            }
            DesignCommand::Cut => [DesignCommand::Copy, DesignCommand::Delete]
                .into_iter()
                .for_each(|step| self.edit(step, document, services)),
            DesignCommand::Delete => {
                let cells = canvas.selection.into_iter().flat_map(Area::cells);
                document.edit(|puzzle| {
                    tools::paint(&mut puzzle.board, cells, Cell::Empty, Symmetry::None)
                });
            }
            DesignCommand::Generator if self.generator.is_open => self.generator.close(),
            DesignCommand::Generator => {
                canvas.cancel();
                self.generator.open(board.side());
            }
            DesignCommand::SetGoals => {
                if let Some(analysis) = self.analysis.result(&board) {
                    document.edit(|puzzle| {
                        (puzzle.goals, puzzle.best) =
                            (analysis.goals(), analysis.best.moves.clone())
                    });
                }
            }
            DesignCommand::RemoveGoals => document.edit(|puzzle| puzzle.goals = None),
            _ => {}
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        commands: &mut Commands,
        services: &mut Services,
    ) {
        let metrics = metrics(ui);
        self.analysis.follow(document.puzzle(), &services.jobs);
        self.generator.update(&services.jobs);
        side_panel(
            ui,
            Panel::left("toolbox"),
            metrics.left_panel,
            commands,
            |_, _| {},
            |ui, commands| {
                ui.add_enabled_ui(!self.generator.is_open, |ui| {
                    toolbox::show(ui, document, commands)
                });
                commands.row(
                    ui,
                    &[DesignCommand::Clear, DesignCommand::Generator].map(Command::Design),
                );
            },
        );
        let (right, width) = (Panel::right("details"), metrics.right_panel.min(340.0) - 14.0);
        let mut flagged = Vec::new();
        if self.generator.is_open {
            side_panel(
                ui,
                right,
                width,
                &mut self.generator,
                |ui, generator| generator.show_buttons(ui, document),
                |ui, generator| generator.show(ui),
            );
        } else {
            let test = |ui: &mut Ui, commands: &mut Commands| {
                commands.add(
                    ui,
                    Command::Switch,
                    Button::new(tr!("test-puzzle")).primary().width(ui.available_width()),
                )
            };
            side_panel(ui, right, width, commands, test, |ui, commands| {
                details::texts(ui, document);
                flagged = self.analysis.show(ui);
                details::goals(ui, document, self.analysis.best_score(), commands);
            });
        }
        center(ui, |ui| match self.generator.preview() {
            Some(Puzzle { board, .. }) => drop(BoardView::still(ui, ui.max_rect(), board)),
            None => self.show_board(ui, document, &flagged),
        });
    }

    fn show_board(&mut self, ui: &mut Ui, document: &mut Document, flagged: &[crate::rules::Pos]) {
        let side = document.puzzle().board.side();
        let view = BoardView::fit(ui, ui.max_rect(), side);
        self.cursor.fit(side);
        let response = view.interact(ui, &document.puzzle().board, &self.cursor);
        self.follow_pointer(ui, &view, document);
        let attention = self.cursor.attention(&response, view.pointed(&response));

        let (board, selection) = self.canvas.outcome(&document.puzzle().board);
        view.paint(ui, &Scene::still(&board));
        view.slots(ui, &board);
        if let Some(pos) = attention.filter(|_| !self.canvas.is_dragging()) {
            let preview = self.canvas.preview(&board, pos);
            preview
                .cells()
                .filter(|&(pos, cell)| cell != board[pos])
                .for_each(|(pos, cell)| view.ghost(ui, pos, cell));
        }
        view.mirror_lines(ui, self.canvas.mirror);
        view.outline(ui, flagged, palette(ui).danger);
        selection.into_iter().for_each(|area| view.frame(ui, area.first, area.last));
        attention.into_iter().for_each(|pos| view.frame(ui, pos, pos));
    }

    /// Goes through the frame's events one by one, so that a fast drag loses none of its points.
    fn follow_pointer(&mut self, ui: &Ui, view: &BoardView, document: &mut Document) {
        let is_free = |point| {
            ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
                && !ui.ctx().any_popup_open()
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed: true,
                    ..
                } => {
                    if let Some(cell) = view.cell_at(pos).filter(|_| is_free(pos) && !self.is_held)
                    {
                        self.canvas.press(
                            &document.puzzle().board,
                            cell,
                            button == PointerButton::Secondary,
                        );
                        self.is_held = true;
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false)
                    if std::mem::take(&mut self.is_held) =>
                {
                    let after = self.canvas.release(&document.puzzle().board);
                    set_board(document, after);
                    ui.ctx().request_repaint();
                }
                Event::PointerMoved(pos) if self.is_held || self.canvas.is_placing() => {
                    self.canvas.drag_to(view.nearest_cell(pos))
                }
                _ => {}
            }
        }
    }
}
