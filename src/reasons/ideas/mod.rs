//! Ideas: the named tricks that a solution turns on.
//!
//! Each idea is a test on a solution. Several of the tests ask what would happen otherwise: they
//! play the same blocks again with one thing changed, and see whether they still come together. A
//! puzzle needs an idea only if every one of its solutions passes that idea's test.

mod walls;

use super::Reasoner;
use crate::puzzle::{Game, Objective};
use crate::rules::{Board, Cell, Color, Group, Phase, Pos};

/// A puzzle with more solutions than this needs no idea.
const MOST_SOLUTIONS: usize = 64;
/// In a longer game no single trick stands out.
const MOST_MOVES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Idea {
    /// A block has to be stopped by others in line with a gap in a wall, and slide through it.
    Hole,
    /// A block has to pass a gap in a wall, which it can only while gravity points through that.
    Door,
    /// Two sealed rooms each need the turns that the other's moves give.
    TwoTanks,
    /// A move in one sealed room is played to turn gravity for another.
    SpareRoom,
    /// Blocks of the winning group's color have to be given up first.
    Sacrifice,
    /// The last block of a color has to be brought to a rainbow.
    Rescue,
    /// A black block has to hold a block up over a gap.
    Ledge,
    /// A rainbow that could be taken now is needed by another color later.
    SavedRainbow,
    /// A rainbow is in two groups, and has to go with the one that is no larger.
    SharedRainbow,
    /// A rainbow has to come to lie between two pieces of a color.
    Bridge,
    /// A move is played only to turn the board.
    WaitingMove,
    /// A color that must go has to be taken in two moves.
    TwoBites,
    /// A group lies between two pieces of another, and has to be taken out.
    Separator,
    /// A group that could be taken has to wait for the last block of its color.
    Straggler,
    /// The largest group at the start has to be left for one of at most half its size.
    Bait,
    /// Blocks come together only when they slide, after they have fallen.
    Slide,
}

/// The blocks that an idea is about, by their places at the start of the game.
pub type KeyBlocks = Vec<Pos>;

impl Idea {
    /// The most particular first, so the first that a puzzle needs is the one to name.
    pub const ALL: [Self; 16] = [
        Self::Hole,
        Self::Door,
        Self::TwoTanks,
        Self::SpareRoom,
        Self::Sacrifice,
        Self::Rescue,
        Self::Ledge,
        Self::SavedRainbow,
        Self::SharedRainbow,
        Self::Bridge,
        Self::WaitingMove,
        Self::TwoBites,
        Self::Separator,
        Self::Straggler,
        Self::Bait,
        Self::Slide,
    ];

    /// Its name in JSON, on the command line, and in the keys of its texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hole => "hole",
            Self::Door => "door",
            Self::TwoTanks => "two-tanks",
            Self::SpareRoom => "spare-room",
            Self::Sacrifice => "sacrifice",
            Self::Rescue => "rescue",
            Self::Ledge => "ledge",
            Self::SavedRainbow => "saved-rainbow",
            Self::SharedRainbow => "shared-rainbow",
            Self::Bridge => "bridge",
            Self::WaitingMove => "waiting-move",
            Self::TwoBites => "two-bites",
            Self::Separator => "separator",
            Self::Straggler => "straggler",
            Self::Bait => "bait",
            Self::Slide => "slide",
        }
    }

    /// The daily puzzles draw only from the other ideas, so that list must never change.
    pub fn is_about_walls(self) -> bool {
        matches!(self, Self::Hole | Self::Door | Self::TwoTanks | Self::SpareRoom)
    }

    /// The blocks that show this idea in a won `game`, or `None` if the game does not use it.
    pub fn key_blocks(self, game: &Game, objective: Objective) -> Option<KeyBlocks> {
        let solution = Moves::of(game, objective)?;
        (0..game.played() - 1).find_map(|at| {
            let mut blocks: KeyBlocks = solution
                .before(at)
                .show(self)?
                .into_iter()
                .filter_map(|pos| game.start_of(pos, at))
                .collect();
            blocks.sort_unstable();
            Some(blocks)
        })
    }
}

impl Reasoner {
    /// The ideas that every solution uses, the most particular first.
    pub fn ideas(&mut self) -> Vec<Idea> {
        let lines = self.solutions(MOST_SOLUTIONS).unwrap_or_default();
        let games: Vec<Game> =
            lines.iter().map(|line| self.aim.replay(self.board.clone(), line)).collect();
        let is_needed = |idea: &Idea| {
            !games.is_empty()
                && games.iter().all(|game| idea.key_blocks(game, self.objective).is_some())
        };
        Idea::ALL.into_iter().filter(is_needed).collect()
    }
}

/// A solution, with the move that takes each block.
struct Moves<'a> {
    game: &'a Game,
    objective: Objective,
    /// Before each move, the blocks that are still to be taken, each with the index of its move.
    waiting: Vec<Vec<(Pos, usize)>>,
}

impl<'a> Moves<'a> {
    fn of(game: &'a Game, objective: Objective) -> Option<Self> {
        if !(2..=MOST_MOVES).contains(&game.played()) {
            return None;
        }
        let rounds = &game.rounds()[..game.played()];
        let taken_by = |mut pos: Pos, from: usize| {
            for (index, round) in rounds.iter().enumerate().skip(from) {
                let Some(next) = round.follow(pos) else { return Some(index) };
                pos = next;
            }
            None
        };
        let waiting = |at: usize| {
            let blocks = game.board_after(at).cells().filter(|(_, cell)| cell.is_loose());
            blocks.filter_map(|(pos, _)| Some((pos, taken_by(pos, at)?))).collect()
        };
        Some(Self { game, objective, waiting: (0..rounds.len()).map(waiting).collect() })
    }

    fn group(&self, index: usize) -> &'a Group {
        self.game.rounds()[index].group()
    }

    fn before(&self, at: usize) -> BeforeMove<'_> {
        BeforeMove { moves: self, at, board: self.game.board_after(at), group: self.group(at) }
    }

    fn last(&self) -> usize {
        self.game.played() - 1
    }
}

/// The position before one move of a solution, which is not its last.
struct BeforeMove<'a> {
    moves: &'a Moves<'a>,
    at: usize,
    board: &'a Board,
    group: &'a Group,
}

/// The pieces that `cells` fall into, where only these cells link them.
fn pieces(side: usize, cells: &[Pos]) -> Vec<Vec<Pos>> {
    let only_these = Board::empty(side)
        .mapped(|pos| if cells.contains(&pos) { Cell::Empty } else { Cell::Black });
    only_these.rooms()
}

/// Whether some row or column leads from a cell of `a` to one of `b` through `wall` alone.
fn is_between(wall: &[Pos], a: &[Pos], b: &[Pos]) -> bool {
    let is_crossed = |from: Pos, to: Pos| {
        let (first, last) = (from.min(to), from.max(to));
        if first.row == last.row {
            (first.col + 1..last.col).all(|col| wall.contains(&Pos::new(first.row, col)))
        } else {
            first.col == last.col
                && (first.row + 1..last.row).all(|row| wall.contains(&Pos::new(row, first.col)))
        }
    };
    a.iter().any(|&from| b.iter().any(|&to| is_crossed(from, to)))
}

impl BeforeMove<'_> {
    /// The blocks on this board that show `idea`, if this step does.
    fn show(&self, idea: Idea) -> Option<Vec<Pos>> {
        match idea {
            Idea::Hole => self.passage(true),
            Idea::Door => self.passage(false),
            Idea::TwoTanks => self.two_tanks(),
            Idea::SpareRoom => self.spare_room(),
            Idea::Sacrifice => self.sacrifice(),
            Idea::Rescue => self.rescue(),
            Idea::Ledge => self.ledge(),
            Idea::SavedRainbow => self.saved_rainbow(),
            Idea::SharedRainbow => self.shared_rainbow(),
            Idea::Bridge => self.bridge(),
            Idea::WaitingMove => self.waiting_move(),
            Idea::TwoBites => self.two_bites(),
            Idea::Separator => self.separator(),
            Idea::Straggler => self.straggler(),
            Idea::Bait => self.bait(),
            Idea::Slide => self.slide(),
        }
    }

    /// The blocks on this board that the move with this index takes.
    fn blocks_of(&self, index: usize) -> Vec<Pos> {
        let waiting = self.moves.waiting[self.at].iter();
        waiting.filter(|&&(_, taken)| taken == index).map(|&(pos, _)| pos).collect()
    }

    fn later_moves(&self) -> impl Iterator<Item = (usize, &Group)> {
        (self.at + 1..=self.moves.last()).map(|index| (index, self.moves.group(index)))
    }

    fn colored(&self, cells: &[Pos]) -> Vec<Pos> {
        cells.iter().copied().filter(|&pos| self.board[pos] != Cell::Rainbow).collect()
    }

    fn is_in_one_piece(&self, cells: &[Pos]) -> bool {
        pieces(self.board.side(), cells).len() == 1
    }

    fn must_go(&self, color: Color) -> bool {
        self.moves.objective.clears(color)
    }

    /// Whether the later moves could still take their blocks, if this move left `board` to fall and
    /// turn in place of what it really leaves.
    fn rest_holds_on(&self, mut board: Board) -> bool {
        let mut waiting = self.moves.waiting[self.at].clone();
        waiting.retain(|&(_, taken)| taken > self.at);
        self.later_moves().all(|(index, _)| {
            let turned = board.settled().rotated();
            for (pos, _) in &mut waiting {
                *pos = turned.resting_place(board.resting_place(*pos).turned(board.side()));
            }
            board = turned.settled();
            let taken: Vec<Pos> = waiting
                .extract_if(.., |&mut (_, taken)| taken == index)
                .map(|(pos, _)| pos)
                .collect();
            for &pos in &taken {
                board[pos] = Cell::Empty;
            }
            self.is_in_one_piece(&taken)
        })
    }

    /// The board after this phase of the move.
    fn board_at(&self, phase: Phase) -> &Board {
        self.moves.game.rounds()[self.at].board(phase)
    }

    /// Whether the rest of the solution would work if this move only turned the board.
    fn could_be_skipped(&self) -> bool {
        self.rest_holds_on(self.board.clone())
    }

    fn sacrifice(&self) -> Option<Vec<Pos>> {
        let (last, color) = (self.moves.last(), self.group.color());
        let is_given_up = !self.must_go(color) && color == self.moves.group(last).color();
        is_given_up.then(|| self.blocks_of(last))
    }

    fn rescue(&self) -> Option<Vec<Pos>> {
        self.later_moves().find_map(|(index, group)| {
            let blocks = self.blocks_of(index);
            let is_lone =
                self.must_go(group.color()) && self.board.count(Cell::Color(group.color())) == 1;
            (is_lone && !self.is_in_one_piece(&blocks)).then_some(blocks)
        })
    }

    fn ledge(&self) -> Option<Vec<Pos>> {
        let side = self.board.side();
        let [removed, fallen, turned, after] = Phase::ALL.map(|phase| self.board_at(phase));
        // The black block under `pos`, if there is a gap under that.
        let ledge_under = |board: &Board, pos: Pos| {
            let below = |rows| Pos::new(pos.row + rows, pos.col);
            let is_ledge = board.get(below(1)) == Some(Cell::Black)
                && board.get(below(2)) == Some(Cell::Empty);
            is_ledge.then(|| below(1))
        };
        let later = self.moves.waiting[self.at].iter().filter(|&&(_, taken)| taken > self.at);
        later.into_iter().find_map(|&(pos, _)| {
            let first = removed.resting_place(pos);
            let second = turned.resting_place(first.turned(side));
            let ledges = [
                ledge_under(fallen, first),
                ledge_under(after, second).map(|black| black.turned_back(side)),
            ];
            let is_needed = |&black: &Pos| {
                let mut without = removed.clone();
                without[black] = Cell::Empty;
                !self.rest_holds_on(without)
            };
            ledges.into_iter().flatten().find(is_needed).map(|black| vec![pos, black])
        })
    }

    fn saved_rainbow(&self) -> Option<Vec<Pos>> {
        let groups = self.board.groups();
        self.later_moves().find_map(|(index, later)| {
            let then = self.moves.game.board_after(index);
            let colored: Vec<Pos> =
                later.cells().iter().copied().filter(|&pos| then[pos] != Cell::Rainbow).collect();
            let is_too_small = match self.moves.objective {
                Objective::Group(size) if index == self.moves.last() => later.size() == size,
                Objective::Clear | Objective::ClearColor(_) | Objective::Group(_) => {
                    colored.len() < 2
                }
            };
            let is_at_risk = |&pos: &Pos| {
                self.board[pos] == Cell::Rainbow
                    && groups
                        .iter()
                        .any(|rival| rival.color() != later.color() && rival.contains(pos))
            };
            let rainbow = self.blocks_of(index).into_iter().find(is_at_risk)?;
            let is_needed = is_too_small || !self.is_in_one_piece(&colored);
            is_needed.then(|| vec![rainbow])
        })
    }

    fn shared_rainbow(&self) -> Option<Vec<Pos>> {
        let mut rivals = self.board.groups();
        rivals.retain(|rival| rival != self.group && rival.size() >= self.group.size());
        let is_shared = |&&pos: &&Pos| rivals.iter().any(|rival| rival.contains(pos));
        self.group.cells().iter().find(is_shared).map(|&rainbow| vec![rainbow])
    }

    fn bridge(&self) -> Option<Vec<Pos>> {
        let (next, then) =
            (self.moves.group(self.at + 1), self.moves.game.board_after(self.at + 1));
        let colored: Vec<Pos> =
            next.cells().iter().copied().filter(|&pos| then[pos] != Cell::Rainbow).collect();
        let blocks = self.blocks_of(self.at + 1);
        if self.is_in_one_piece(&colored) || self.is_in_one_piece(&blocks) {
            return None;
        }
        Some(blocks)
    }

    fn waiting_move(&self) -> Option<Vec<Pos>> {
        let (last, color) = (self.moves.last(), self.group.color());
        let is_idle = !self.must_go(color)
            && color != self.moves.group(last).color()
            && self.group.rainbows() == 0;
        (is_idle && self.could_be_skipped()).then(|| self.blocks_of(last))
    }

    fn two_bites(&self) -> Option<Vec<Pos>> {
        let color = self.group.color();
        let (second, _) = self.later_moves().find(|(_, later)| later.color() == color)?;
        if !self.must_go(color) {
            return None;
        }
        Some(self.colored(&[self.group.cells(), &self.blocks_of(second)].concat()))
    }

    fn separator(&self) -> Option<Vec<Pos>> {
        let blocks = self.blocks_of(self.at + 1);
        let (group, parts) = (self.group.cells(), pieces(self.board.side(), &blocks));
        let lies_between = parts.len() > 1
            && parts.iter().all(|part| {
                parts.iter().any(|other| other != part && is_between(group, part, other))
            });
        (lies_between && !self.could_be_skipped()).then_some(blocks)
    }

    fn straggler(&self) -> Option<Vec<Pos>> {
        let groups = self.board.groups();
        self.later_moves().filter(|(_, later)| self.must_go(later.color())).find_map(
            |(index, later)| {
                let mut blocks = self.blocks_of(index);
                let is_all_but_one = |group: &&Group| {
                    group.color() == later.color()
                        && group.size() + 1 == blocks.len()
                        && group.cells().iter().all(|pos| blocks.contains(pos))
                };
                let ready = groups.iter().find(is_all_but_one)?;
                let own = self.board.count(Cell::Color(later.color()));
                let is_whole_color = self.colored(&blocks).len() == own;
                blocks.retain(|&pos| !ready.contains(pos));
                let late = self.colored(&blocks);
                if is_whole_color && !late.is_empty() { Some(late) } else { None }
            },
        )
    }

    fn bait(&self) -> Option<Vec<Pos>> {
        if self.at > 0 {
            return None;
        }
        let largest = self.board.groups().into_iter().next()?;
        let tempts = self.must_go(largest.color()) && largest.size() >= 2 * self.group.size();
        tempts.then(|| largest.cells().into())
    }

    fn slide(&self) -> Option<Vec<Pos>> {
        let (blocks, removed) = (self.blocks_of(self.at + 1), self.board_at(Phase::Removed));
        let fallen: Vec<Pos> = blocks.iter().map(|&pos| removed.resting_place(pos)).collect();
        if self.is_in_one_piece(&fallen) { None } else { Some(blocks) }
    }
}
