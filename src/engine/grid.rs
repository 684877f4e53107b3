//! Boards as bit planes, and the phases of a round on them.

use super::lanes::{Lanes, MAX_LANES};
use crate::rules::MAX_SIDE;

/// Some cells of each lane's board: one word a column, with bit 0 at the bottom.
pub(crate) type Mask<L> = [L; MAX_SIDE];

/// One column of each lane's board, with bit 0 at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Column<L> {
    /// The three bits of a block's color number. Zero for a rainbow, and where no loose block is.
    pub color: [L; 3],
    /// The blocks that fall.
    pub loose: L,
    pub black: L,
}

impl<L: Lanes> Column<L> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self { color: [L::zero(); 3], loose: L::zero(), black: L::zero() }
    }

    #[inline(always)]
    pub fn colored(&self) -> L {
        self.color[0] | self.color[1] | self.color[2]
    }

    #[inline(always)]
    pub fn rainbows(&self) -> L {
        self.loose & !self.colored()
    }

    /// The cells whose color bits equal the three conditions in `color`.
    #[inline(always)]
    pub fn of_color(&self, color: [L; 3]) -> L {
        !((self.color[0] ^ color[0]) | (self.color[1] ^ color[1]) | (self.color[2] ^ color[2]))
    }

    /// Moves the `moving` blocks down by `distance`. Their old color bits stay behind.
    #[inline(always)]
    fn lower(&mut self, moving: L, distance: u32) {
        let landing = moving >> distance;
        self.loose = (self.loose ^ moving) | landing;
        for plane in &mut self.color {
            *plane = landing.choose(*plane >> distance, *plane);
        }
    }

    #[inline(always)]
    fn clear_stale_colors(&mut self) {
        for plane in &mut self.color {
            *plane = *plane & self.loose;
        }
    }

    /// The runs of loose blocks directly above a gap: adding a run's lowest bit carries through it.
    #[inline(always)]
    fn unsupported(&self) -> L {
        let above_gap = !(self.loose | self.black) << 1;
        self.loose & !self.loose.plus(above_gap)
    }

    /// Gravity, one cell at a time. Quick for the short drops after a removal.
    #[inline(always)]
    fn settle_stepwise(&mut self) {
        let mut moving = self.unsupported();
        while moving.any() {
            self.lower(moving, 1);
            moving = self.unsupported();
        }
        self.clear_stale_colors();
    }

    /// Gravity without branches, for sides up to `2^STEPS`. Quick for the long drops after a turn.
    ///
    /// A block drops by the number of gaps between it and the black block or floor below. Step `n`
    /// moves the blocks whose number has bit `n` set, which is the parity of the gaps still counted.
    #[inline(always)]
    fn settle_by_halving<const STEPS: usize>(&mut self) {
        // `open[n]` marks the cells with no black block among the 2ⁿ cells that end there.
        let mut open = [!self.black; STEPS];
        for n in 1..STEPS {
            open[n] = open[n - 1] & (open[n - 1] << (1 << (n - 1)));
        }
        let mut gaps = (!(self.loose | self.black) << 1) & open[0];
        for step in 0..STEPS {
            let mut odd = gaps;
            for (n, &open) in open.iter().enumerate() {
                odd = odd ^ ((odd << (1 << n)) & open);
            }
            self.lower(odd & self.loose, 1 << step);
            gaps = gaps & !odd;
        }
        self.clear_stale_colors();
    }
}

/// One board in each lane, all of one side. Columns and bits past the side are zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<L> {
    side: usize,
    columns: [Column<L>; MAX_SIDE],
}

impl<L: Lanes> Grid<L> {
    #[inline(always)]
    pub fn empty(side: usize) -> Self {
        Self { side, columns: [Column::empty(); MAX_SIDE] }
    }

    #[inline(always)]
    pub fn side(&self) -> usize {
        // Lets the compiler drop the bounds checks of every loop over the columns.
        self.side.min(MAX_SIDE)
    }

    #[inline(always)]
    pub fn columns(&self) -> &[Column<L>] {
        &self.columns[..self.side()]
    }

    #[inline(always)]
    pub fn columns_mut(&mut self) -> &mut [Column<L>] {
        let side = self.side();
        &mut self.columns[..side]
    }

    /// Puts one board in each lane. Lanes left over are empty.
    #[inline(always)]
    pub fn gather<'a>(&mut self, boards: impl Iterator<Item = &'a [Column<u32>]> + Clone) {
        for (x, column) in self.columns_mut().iter_mut().enumerate() {
            let mut words = [[0; MAX_LANES]; 5];
            for (lane, board) in boards.clone().take(L::COUNT).enumerate() {
                let Column { color: [a, b, c], loose, black } = board[x];
                for (plane, word) in words.iter_mut().zip([a, b, c, loose, black]) {
                    plane[lane] = word;
                }
            }
            column.color = [L::load(&words[0]), L::load(&words[1]), L::load(&words[2])];
            (column.loose, column.black) = (L::load(&words[3]), L::load(&words[4]));
        }
    }

    /// Copies the first lanes out, one to each of `boards`.
    #[inline(always)]
    pub fn scatter(&self, boards: &mut [&mut [Column<u32>]]) {
        for (x, column) in self.columns().iter().enumerate() {
            let [a, b, c] = column.color;
            let [a, b, c] = [a.store(), b.store(), c.store()];
            let (loose, black) = (column.loose.store(), column.black.store());
            for (lane, board) in boards.iter_mut().take(L::COUNT).enumerate() {
                let color = [a[lane], b[lane], c[lane]];
                board[x] = Column { color, loose: loose[lane], black: black[lane] };
            }
        }
    }

    /// Writes to `after` the boards that follow from removing `group`: gravity, a turn, gravity.
    #[inline(always)]
    pub fn play(&self, group: &Mask<L>, after: &mut Self) {
        match self.side {
            ..=8 => self.play_within::<8, 3>(group, after),
            9..=16 => self.play_within::<16, 4>(group, after),
            _ => self.play_within::<32, 5>(group, after),
        }
    }

    #[inline(always)]
    fn play_within<const SPAN: usize, const STEPS: usize>(
        &self,
        group: &Mask<L>,
        after: &mut Self,
    ) {
        let side = self.side.min(SPAN);
        let mut planes = [[L::zero(); SPAN]; 5];
        for x in 0..side {
            let mut column = self.columns[x];
            column.loose = column.loose & !group[x];
            column.settle_stepwise();
            [planes[0][x], planes[1][x], planes[2][x]] = column.color;
            (planes[3][x], planes[4][x]) = (column.loose, column.black);
        }
        for plane in &mut planes {
            transpose(plane);
        }
        // A transpose with the columns in reverse order is a quarter turn.
        for x in 0..side {
            let from = side - 1 - x;
            let color = [planes[0][from], planes[1][from], planes[2][from]];
            let mut column = Column { color, loose: planes[3][from], black: planes[4][from] };
            column.settle_by_halving::<STEPS>();
            after.columns[x] = column;
        }
    }
}

/// Swaps bit `i` of word `j` with bit `j` of word `i`, in blocks of halving size.
#[inline(always)]
fn transpose<L: Lanes, const SPAN: usize>(words: &mut [L; SPAN]) {
    if SPAN > 16 {
        swap_blocks::<L, SPAN, 16>(words, 0x0000_ffff);
    }
    if SPAN > 8 {
        swap_blocks::<L, SPAN, 8>(words, 0x00ff_00ff);
    }
    // The last three stages stay within eight words, which fit in registers.
    for eight in words.as_chunks_mut::<8>().0 {
        swap_blocks::<L, 8, 4>(eight, 0x0f0f_0f0f);
        swap_blocks::<L, 8, 2>(eight, 0x3333_3333);
        swap_blocks::<L, 8, 1>(eight, 0x5555_5555);
    }
}

#[inline(always)]
fn swap_blocks<L: Lanes, const SPAN: usize, const BLOCK: usize>(words: &mut [L; SPAN], low: u32) {
    let low = L::splat(low);
    for pair in 0..SPAN / 2 {
        let first = pair / BLOCK * 2 * BLOCK + pair % BLOCK;
        let (a, b) = (words[first], words[first + BLOCK]);
        words[first] = low.choose(a, b << BLOCK as u32);
        words[first + BLOCK] = low.choose(a >> BLOCK as u32, b);
    }
}
