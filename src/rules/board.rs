use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, Pos};

/// The side of the largest board.
pub const MAX_SIDE: usize = 32;

/// A square grid of cells, with a side from 1 to [`MAX_SIDE`].
///
/// It parses from and prints as compact rows joined by `/`:
///
/// ```
/// use shark_school::rules::Board;
///
/// let board: Board = "1113/3233/12#3/##11".parse()?;
/// assert_eq!(board.classic_rounds().map(|round| round.points()).sum::<u32>(), 33);
/// # Ok::<(), shark_school::rules::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    side: usize,
    cells: Box<[Cell]>,
}

/// Why some cells make no board. Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BoardError {
    #[error("a board's side must be from 1 to {MAX_SIDE}, not {0}")]
    Side(usize),
    #[error("row {row} has {found} cells, but a square board of {side} rows needs {side}")]
    RowLength { row: usize, found: usize, side: usize },
    #[error("row {row} has the unknown cell {symbol:?}; cells are 1 to 7, *, # and .")]
    Symbol { row: usize, symbol: char },
}

impl Board {
    /// A board whose cell at each position is `cell(position)`, asked row by row.
    pub fn from_fn(side: usize, mut cell: impl FnMut(Pos) -> Cell) -> Result<Self, BoardError> {
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(BoardError::Side(side));
        }
        let mut cells = Vec::with_capacity(side * side);
        for row in 0..side {
            cells.extend((0..side).map(|col| cell(Pos::new(row, col))));
        }
        Ok(Self { side, cells: cells.into() })
    }

    /// A board with no blocks. A side out of range becomes the nearest valid one.
    pub fn empty(side: usize) -> Self {
        let side = side.clamp(1, MAX_SIDE);
        Self { side, cells: vec![Cell::Empty; side * side].into() }
    }

    /// The board with these compact rows, top first.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let side = rows.len();
        let mut board = Self::from_fn(side, |_| Cell::Empty)?;
        for (row, text) in rows.iter().enumerate() {
            let symbols = text.as_ref().chars();
            let cells: Vec<Cell> = symbols
                .map(|symbol| Cell::from_symbol(symbol).ok_or(BoardError::Symbol { row, symbol }))
                .collect::<Result<_, _>>()?;
            if cells.len() != side {
                return Err(BoardError::RowLength { row, found: cells.len(), side });
            }
            board.cells[row * side..][..side].copy_from_slice(&cells);
        }
        Ok(board)
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The cell at `pos`, or `None` outside the board.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        (pos.row < self.side && pos.col < self.side).then(|| self[pos])
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks_exact(self.side)
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Cell]> {
        self.cells.chunks_exact_mut(self.side)
    }

    /// The rows in the compact form, top first.
    pub fn compact_rows(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| (0..side).map(move |col| Pos::new(row, col)))
    }

    /// Every position with its cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.positions().zip(self.cells.iter().copied())
    }

    pub(crate) fn count(&self, kind: Cell) -> usize {
        self.cells.iter().filter(|&&cell| cell == kind).count()
    }

    /// The board after a quarter turn counter-clockwise.
    pub fn rotated(&self) -> Self {
        self.mapped(|pos| self[Pos::new(pos.col, self.side - 1 - pos.row)])
    }

    /// A board of the same side with the cells that `cell` gives.
    pub(crate) fn mapped(&self, cell: impl FnMut(Pos) -> Cell) -> Self {
        Self { side: self.side, cells: self.positions().map(cell).collect() }
    }

    /// The positions edge-connected to `start` through cells that `joins` accepts, `start` first.
    pub(crate) fn flood(&self, start: Pos, joins: impl Fn(Cell) -> bool) -> Vec<Pos> {
        let mut seen = PosSet::default();
        seen.insert(start);
        let mut found = vec![start];
        let mut next = 0;
        while let Some(&Pos { row, col }) = found.get(next) {
            next += 1;
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for (row, col) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                let pos = Pos::new(row, col);
                if self.get(pos).is_some_and(&joins) && seen.insert(pos) {
                    found.push(pos);
                }
            }
        }
        found
    }

    /// Splits the board into connected parts. A part starts at each cell that `starts` accepts and
    /// that is in no earlier part. `joins` is given that first cell and a neighbor, and says
    /// whether the neighbor belongs.
    pub(super) fn components(
        &self,
        starts: impl Fn(Cell) -> bool,
        joins: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Vec<Pos>> {
        let mut seen = PosSet::default();
        let mut components = Vec::new();
        for (start, first) in self.cells() {
            if starts(first) && seen.insert(start) {
                let component = self.flood(start, |cell| joins(first, cell));
                for &pos in &component {
                    seen.insert(pos);
                }
                components.push(component);
            }
        }
        components
    }

    /// The rooms that black blocks and the edge seal off. No block ever leaves its room.
    pub(crate) fn rooms(&self) -> Vec<Vec<Pos>> {
        self.components(|cell| cell != Cell::Black, |_, cell| cell != Cell::Black)
    }
}

#[derive(Default)]
struct PosSet([u32; MAX_SIDE]);

impl PosSet {
    /// Adds `pos`, and returns whether it was new.
    fn insert(&mut self, pos: Pos) -> bool {
        let new = self.0[pos.row] & (1 << pos.col) == 0;
        self.0[pos.row] |= 1 << pos.col;
        new
    }
}

/// Panics outside the board; [`Board::get`] does not.
impl Index<Pos> for Board {
    type Output = Cell;

    fn index(&self, pos: Pos) -> &Cell {
        &self.cells[pos.row * self.side..][..self.side][pos.col]
    }
}

impl IndexMut<Pos> for Board {
    fn index_mut(&mut self, pos: Pos) -> &mut Cell {
        &mut self.cells[pos.row * self.side..][..self.side][pos.col]
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(&text.split('/').collect::<Vec<_>>())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.compact_rows().join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
