//! Bounds on a game that follow from the numbers of blocks alone, wherever those blocks lie.

use crate::engine::Move;
use crate::puzzle::{Aim, Objective};
use crate::rules::{Board, Cell, Color, Group, points};

/// How many loose blocks of each kind there are.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    colors: [u32; 7],
    pub rainbows: u32,
}

impl Tally {
    pub fn of(board: &Board) -> Self {
        Self::of_cells(board.rows().flatten().copied())
    }

    /// Returns a tally for each room that black blocks seal off.
    pub fn of_rooms(board: &Board) -> Vec<Self> {
        let of_room = |room: Vec<_>| Self::of_cells(room.into_iter().map(|pos| board[pos]));
        board.rooms().into_iter().map(of_room).collect()
    }

    pub fn of_cells(cells: impl Iterator<Item = Cell>) -> Self {
        let mut tally = Self::default();
        for cell in cells {
            match cell {
                Cell::Color(color) => tally.colors[color.index()] += 1,
                Cell::Rainbow => tally.rainbows += 1,
                Cell::Empty | Cell::Black => {}
            }
        }
        tally
    }

    pub fn after(mut self, chosen: &Move) -> Self {
        self.colors[chosen.color.index()] -= chosen.size - chosen.rainbows;
        self.rainbows -= chosen.rainbows;
        self
    }

    pub fn without(self, group: &Group) -> Self {
        let (size, rainbows) = (group.size() as u32, group.rainbows() as u32);
        self.after(&Move { reference: group.reference(), color: group.color(), size, rainbows })
    }

    pub fn of_color(&self, color: Color) -> u32 {
        self.colors[color.index()]
    }

    pub fn loose(&self) -> u32 {
        self.colors.iter().sum::<u32>() + self.rainbows
    }

    /// How many colors are present.
    pub fn colors(&self) -> usize {
        self.colors.iter().filter(|&&count| count > 0).count()
    }

    /// The size of the largest group that the blocks could ever form.
    pub fn largest_possible(&self) -> u32 {
        match self.colors.into_iter().fold(0, u32::max) {
            0 => 0,
            most => most + self.rainbows,
        }
    }

    /// An upper bound on the length of a game. Each move takes at least two blocks.
    pub fn most_moves(&self) -> usize {
        self.loose() as usize / 2
    }

    /// An upper bound on the points of `moves` moves. At best each move takes a whole color, and
    /// the largest also takes every rainbow.
    pub fn most_points(&self, moves: usize) -> u32 {
        if moves == 0 {
            return 0;
        }
        let mut colors = self.colors;
        colors.sort_unstable();
        let others = colors.into_iter().rev().take(moves).skip(1);
        points(self.largest_possible()) + others.map(points).sum::<u32>()
    }

    /// Computes [`Objective::shortfall`] for a board with these blocks, after a group of size
    /// `largest`.
    pub fn shortfall(&self, objective: Objective, largest: u32) -> usize {
        match objective {
            Objective::Clear => self.loose() as usize,
            Objective::ClearColor(color) => self.of_color(color) as usize,
            Objective::Group(size) => size.saturating_sub(largest as usize),
        }
    }

    /// A lower bound on the moves of a win, or `None` if no win is possible.
    pub fn moves_needed(&self, objective: Objective) -> Option<usize> {
        match objective {
            Objective::Clear => {
                let lone = self.colors.iter().filter(|&&count| count == 1).count();
                let rainbows_can_go = self.rainbows == 0 || self.colors() > 0;
                (lone <= self.rainbows as usize && rainbows_can_go).then(|| self.colors())
            }
            Objective::ClearColor(color) => match self.of_color(color) {
                1 if self.rainbows == 0 => None,
                count => Some(usize::from(count > 0)),
            },
            Objective::Group(size) => (self.largest_possible() as usize >= size).then_some(1),
        }
    }

    /// False only if no win can come within `moves` moves.
    pub fn may_meet(&self, objective: Objective, moves: usize) -> bool {
        self.moves_needed(objective).is_some_and(|needed| needed.max(1) <= moves)
    }
}

/// Whether the numbers of blocks in each sealed room show that no game meets the objective.
pub fn is_hopeless(board: &Board, aim: Aim) -> bool {
    let Some(objective) = aim.objective else { return false };
    let rooms = Tally::of_rooms(board);
    let needs = rooms.iter().map(|room| room.moves_needed(objective));
    let needed = match objective {
        Objective::Group(_) => needs.flatten().min(),
        Objective::Clear | Objective::ClearColor(_) => needs.sum(),
    };
    needed.is_none_or(|needed| aim.moves_left(0).is_some_and(|left| needed > left))
}
