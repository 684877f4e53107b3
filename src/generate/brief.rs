//! What a designer asks of Make, and the tries that follow from it.
//!
//! Few aims suit a given drawing, and one cannot tell which without trying. So where the aim is left
//! open, each try draws its own aim, its own colors, and the part of the board that it fills.

use super::climb::{Climb, Ingredient, ObjectiveRule};
use super::walls;
use crate::puzzle::{Aim, AimKind, Objective, Puzzle, Symmetry};
use crate::random::Random;
use crate::reasons::Idea;
use crate::rules::{Board, Cell, Color, Pos};
use crate::study::Difficulty;

/// The lengths of a solution that Make chooses among.
const MOVES: [usize; 4] = [3, 4, 5, 6];
/// With more free cells than this, a try starts from patches of color.
const MOST_SCATTERED: usize = 36;

/// Which aims the puzzles may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AimRule {
    /// The puzzle's own objective and move limit.
    #[default]
    Own,
    /// Make chooses whatever is `None` here.
    Any {
        /// The kind of aim.
        kind: Option<AimKind>,
        /// The move limit.
        moves: Option<usize>,
    },
}

impl AimRule {
    /// Make chooses everything.
    pub const ANY: Self = Self::Any { kind: None, moves: None };
}

/// What a designer asks of the puzzles, beside the locks and the intended line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FillRules {
    /// Which aims they may have.
    pub aim: AimRule,
    /// The kinds of block for the free cells. With `None`, Make chooses.
    pub blocks: Option<Vec<Cell>>,
    /// Which free cells mirror each other.
    pub symmetry: Symmetry,
    /// Whether only fair puzzles will do. They are tried first in any case.
    pub only_fair: bool,
    /// Whether the puzzles get a plan of walls, and real choices. It applies where Make chooses the aim.
    pub walls: bool,
    /// An idea that the solution must need.
    pub idea: Option<Idea>,
    /// The band that the rating must be in.
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Brief {
    pub puzzle: Puzzle,
    pub rules: FillRules,
}

impl Brief {
    /// Whether the puzzles may have this kind of aim.
    pub fn allows(&self, kind: AimKind) -> bool {
        let FillRules { aim, only_fair, idea, walls, .. } = self.rules;
        let is_asked = match aim {
            AimRule::Own => kind == self.puzzle.aim.kind(),
            AimRule::Any { kind: asked, .. } => asked.is_none_or(|asked| asked == kind),
        };
        is_asked
            && idea.is_none_or(|it| it.suits(kind))
            && !((only_fair || walls) && kind == AimKind::Score)
    }

    pub fn objective_kinds(&self) -> Vec<AimKind> {
        let kinds = [AimKind::Clear, AimKind::Color, AimKind::Group];
        kinds.into_iter().filter(|&kind| self.allows(kind)).collect()
    }

    /// The move limit, if the designer has fixed one.
    pub fn move_limit(&self) -> Option<usize> {
        match self.rules.aim {
            AimRule::Own => self.puzzle.aim.moves_left(0),
            AimRule::Any { moves, .. } => moves,
        }
    }

    pub fn free_cells(&self) -> Vec<Pos> {
        self.puzzle.board.positions().filter(|pos| !self.puzzle.locked.contains(pos)).collect()
    }

    fn colors_in(&self, locked_cells: bool) -> Vec<Cell> {
        let colors = Color::ALL.map(Cell::Color).into_iter();
        colors.filter(|&color| self.holds(color, locked_cells)).collect()
    }

    fn holds(&self, kind: Cell, locked_cells: bool) -> bool {
        let Puzzle { board, locked, .. } = &self.puzzle;
        board.cells().any(|(pos, cell)| cell == kind && locked.contains(&pos) == locked_cells)
    }

    /// The colors that are not locked anywhere, and so set off the drawing.
    fn unused_colors(&self) -> Vec<Cell> {
        Color::ALL.map(Cell::Color).into_iter().filter(|&it| !self.holds(it, true)).collect()
    }

    /// The blocks under the puzzle's own aim. Unless they are named, they are the kinds that the free
    /// cells hold now. If those hold no color, it adds colors that the move limit has room for.
    pub fn own_blocks(&self) -> Vec<Cell> {
        if let Some(blocks) = &self.rules.blocks {
            return blocks.clone();
        }
        let (aim, mut blocks) = (self.puzzle.aim, self.colors_in(false));
        if blocks.is_empty() {
            let drawn = self.colors_in(true);
            let limit = aim.moves_left(0).filter(|_| aim.objective == Some(Objective::Clear));
            let room = limit.map_or(usize::MAX, |limit| limit.saturating_sub(drawn.len()));
            let added = if room > 3 { 3 } else { room.min(2) };
            blocks.extend(self.unused_colors().into_iter().take(added));
            // A large group needs more of its color, and one color alone makes no puzzle.
            if blocks.len() < 2 || aim.rewards_large_groups() {
                blocks.extend(drawn);
            }
        }
        blocks.extend([Cell::Rainbow, Cell::Black].into_iter().filter(|&it| self.holds(it, false)));
        blocks
    }

    /// Blocks for one try, such that the board has at most `most_colors` if the drawing allows that.
    fn draw_blocks(&self, most_colors: usize, random: &mut Random) -> Vec<Cell> {
        if let Some(blocks) = &self.rules.blocks {
            return blocks.clone();
        }
        let (drawn, mut blocks) = (self.colors_in(true), self.unused_colors());
        let room = most_colors.saturating_sub(drawn.len());
        blocks.truncate(room - random.below(2).min(room.saturating_sub(1)));
        if blocks.len() < 2 || random.below(2) == 0 {
            blocks.extend(drawn);
        }
        blocks.extend([Cell::Rainbow, Cell::Black].into_iter().filter(|_| random.below(3) > 0));
        blocks
    }

    /// A climb over all the free cells.
    pub fn climb(&self, target: ObjectiveRule, moves: Option<usize>, blocks: &[Cell]) -> Climb {
        Climb {
            board: self.puzzle.board.clone(),
            free: self.free_cells(),
            ingredients: blocks.iter().copied().map(ingredient).collect(),
            symmetry: self.rules.symmetry,
            target,
            move_limit: moves,
            intended: self.puzzle.intended.clone(),
            fair: true,
            least_choices: if self.rules.walls { walls::LEAST_CHOICES } else { 0 },
            idea: self.rules.idea,
            points: self.rules.difficulty.map_or(0..=100, Difficulty::points),
        }
    }

    /// Every aim that the board could have as it stands, the longest solutions first.
    pub fn aims_as_drawn(&self) -> Vec<Aim> {
        let board = &self.puzzle.board;
        let mut objectives = vec![Objective::Clear];
        for color in Color::ALL.into_iter().filter(|&it| board.count(Cell::Color(it)) > 0) {
            let whole = board.count(Cell::Color(color)) + board.count(Cell::Rainbow);
            objectives.push(Objective::ClearColor(color));
            objectives.extend((whole.saturating_sub(3).max(3)..=whole).map(Objective::Group));
        }
        objectives.retain(|&objective| self.allows(AimKind::of(Some(objective))));
        let limits = self.move_limit().map_or(MOVES.to_vec(), |limit| vec![limit]);
        let aims = |limit| objectives.iter().map(move |&it| Aim::new(Some(it), limit));
        limits.into_iter().rev().flat_map(aims).collect()
    }

    /// One try under an aim of its own: a climb, and the board to start it from.
    pub fn draw_try(&self, kind: AimKind, random: &mut Random) -> (Climb, Board) {
        let moves = self.move_limit().unwrap_or_else(|| match self.rules.difficulty {
            Some(band) => MOVES[(band as usize + random.below(2)).min(3)],
            None => MOVES[random.below(MOVES.len())],
        });
        let most_colors = if kind == AimKind::Clear { moves.min(5) } else { 4 + random.below(2) };
        let blocks = self.draw_blocks(most_colors, random);
        let target = match kind {
            AimKind::Score | AimKind::Clear => ObjectiveRule::Fixed(Objective::Clear),
            AimKind::Color => {
                let is_there = |&it: &Color| {
                    blocks.contains(&Cell::Color(it)) || self.holds(Cell::Color(it), true)
                };
                let colors = Vec::from_iter(Color::ALL.into_iter().filter(is_there));
                match colors.get(random.below(colors.len() + 1)) {
                    Some(&color) => ObjectiveRule::Fixed(Objective::ClearColor(color)),
                    None => ObjectiveRule::CommonestColor,
                }
            }
            AimKind::Group => ObjectiveRule::WholeColor { spare: random.below(3) },
        };
        let mut climb = self.climb(target, Some(moves), &blocks);
        let wants_walls = self.rules.walls || self.rules.idea.is_some_and(Idea::is_about_walls);
        if wants_walls
            && !walls::has_walls(&climb.board)
            && climb.board.side() >= *walls::SIDES.start()
        {
            let plan = walls::plan_for(self.rules.idea, climb.board.side(), random);
            for pos in climb.free.extract_if(.., |&mut pos| plan[pos] == Cell::Black) {
                climb.board[pos] = Cell::Black;
            }
        }
        if wants_walls {
            climb.ingredients.retain(|it| it.cell != Cell::Black);
            return self.filled(climb, random);
        }
        if self.puzzle.locked.is_empty() || random.below(3) == 0 {
            return self.filled(climb, random);
        }
        if random.below(2) == 0 {
            let floor = self.puzzle.board.side() / 2 + random.below(self.puzzle.board.side() / 2);
            climb.free.retain(|pos| pos.row >= floor);
            return self.filled(climb, random);
        }
        // The picture stays as it is, but for the few blocks that the climb finds a use for.
        let mut left_alone = self.colors_in(false);
        left_alone.extend(self.holds(Cell::Empty, false).then_some(Cell::Empty));
        let weight = 3 * climb.ingredients.iter().map(|it| it.weight).sum::<usize>();
        climb
            .ingredients
            .extend(left_alone.last().map(|&it| Ingredient { weight, ..ingredient(it) }));
        (climb, self.puzzle.board.clone())
    }

    fn filled(&self, climb: Climb, random: &mut Random) -> (Climb, Board) {
        let start = if climb.free.len() > MOST_SCATTERED {
            climb.patches(8 + random.below(10), random)
        } else {
            climb.scattered(random)
        };
        (climb, start)
    }

    /// A board whose free cells are filled at random.
    pub fn draw_board(&self, random: &mut Random) -> Board {
        let colors = match self.rules.difficulty {
            Some(Difficulty::Easy) => 3,
            Some(Difficulty::Medium) => 4,
            _ => 5,
        };
        let blocks = match self.rules.aim {
            AimRule::Own => self.own_blocks(),
            AimRule::Any { .. } => self.draw_blocks(colors, random),
        };
        self.climb(ObjectiveRule::CommonestColor, None, &blocks).scattered(random)
    }
}

fn ingredient(cell: Cell) -> Ingredient {
    let weight = match cell {
        Cell::Color(_) | Cell::Empty => 6,
        Cell::Black => 2,
        Cell::Rainbow => 1,
    };
    Ingredient { cell, weight, amount: 0..=usize::MAX }
}
