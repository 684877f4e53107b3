//! What the evaluation sees of a board: counts of small bit patterns, as ratios.
//!
//! Colors are taken from the commonest down. The *saved* blocks are the commonest color and the
//! rainbows, which good play keeps for one large group.

use crate::engine::lanes::{Floats, Lanes};
use crate::engine::{Column, Grid};
use crate::rules::MAX_SIDE;

/// The number of inputs to the network.
pub const FEATURES: usize = 64;

/// A mask with one empty column before the board and two after it.
type Padded<L> = [L; MAX_SIDE + 3];

/// The view of each lane's board. It serves boards of one side only.
pub(super) struct Survey<L: Lanes> {
    pub features: [L::Floats; FEATURES],
    /// No game from here scores more.
    pub ceiling: L,
    /// A condition: a group is left.
    pub playable: L,
    /// The saved blocks, then the second and third colors.
    sets: [Padded<L>; 3],
    loose: Padded<L>,
    terrain: [Terrain<L>; MAX_SIDE],
    core: Padded<L>,
}

/// What surrounds the cells of one column.
#[derive(Clone, Copy)]
struct Terrain<L> {
    by_black: L,
    /// Black or the edge on two sides that meet.
    cornered: L,
    by_gap: L,
    /// The next turn makes left the way down.
    gap_on_left: L,
}

/// Counts that do not follow one set of blocks.
#[derive(Clone, Copy)]
struct Others<L> {
    stacked: L,
    abreast: L,
    diagonal: L,
    alone: L,
    alone_by_black: L,
    by_rainbow: L,
    by_saved: L,
    stray_rainbows: L,
}

#[inline(always)]
fn count<L: Lanes>(total: &mut L, cells: L) {
    *total = total.plus(cells.popcount());
}

#[inline(always)]
fn reciprocal<L: Lanes>(count: L) -> L::Floats {
    L::Floats::splat(1.0) / count.floats().at_least(L::Floats::splat(1.0))
}

#[inline(always)]
fn color_conditions<L: Lanes>(number: L) -> [L; 3] {
    let (a, b, c) = (number & L::splat(1), number & L::splat(2), number & L::splat(4));
    [a.nonzero(), b.nonzero(), c.nonzero()]
}

/// Each color's count, shifted left by three bits over its number, largest first.
#[inline(always)]
fn ranked_colors<L: Lanes>(columns: &[Column<L>]) -> [L; 7] {
    let mut ranked = [L::zero(); 7];
    for column in columns {
        let [a, b, c] = column.color;
        let colors =
            [a & !b & !c, !a & b & !c, a & b & !c, !a & !b & c, a & !b & c, !a & b & c, a & b & c];
        for n in 0..7 {
            count(&mut ranked[n], colors[n]);
        }
    }
    for (total, number) in ranked.iter_mut().zip(1..) {
        *total = (*total << 3) | L::splat(number);
    }
    for placed in 1..7 {
        for n in (0..placed).rev() {
            let larger = ranked[n].larger(ranked[n + 1]);
            (ranked[n], ranked[n + 1]) = (larger, ranked[n] ^ ranked[n + 1] ^ larger);
        }
    }
    ranked
}

impl<L: Lanes> Survey<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let zero = L::zero();
        let blank = [zero; MAX_SIDE + 3];
        let open = Terrain { by_black: zero, cornered: zero, by_gap: zero, gap_on_left: zero };
        Self {
            features: [L::Floats::splat(0.0); FEATURES],
            ceiling: zero,
            playable: zero,
            sets: [blank; 3],
            loose: blank,
            terrain: [open; MAX_SIDE],
            core: blank,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, grid: &Grid<L>) {
        let side = grid.side();
        let ranked = ranked_colors(grid.columns());
        let (blocks, black) = self.map(grid, &ranked);
        let mut colors = ranked;
        let mut rainbows = blocks;
        for total in &mut colors {
            *total = *total >> 3;
            rainbows = rainbows.minus(*total);
        }
        let saved = colors[0].plus(rainbows);
        self.ceiling = saved.times(saved);
        for &total in &colors[1..] {
            self.ceiling = self.ceiling.plus(total.times(total));
        }

        let (per_block, per_saved) = (reciprocal(blocks), reciprocal(saved));
        let per_other = reciprocal(blocks.minus(saved));
        let cells = L::splat((side * side) as u32);
        let others = self.others(grid);
        let core = self.core_size(side).floats() * per_saved;
        let third = self.shape(&self.sets[2], colors[2], side);
        let shapes = [
            self.shape(&self.sets[0], saved, side),
            self.shape(&self.sets[1], colors[1], side),
            self.shape(&self.loose, blocks, side),
        ];
        let rest = [
            third[0],
            third[1],
            third[2],
            third[3],
            others.stacked.floats() * per_other,
            others.abreast.floats() * per_other,
            others.diagonal.floats() * per_other,
            others.alone.floats() * per_other,
            others.alone_by_black.floats() * per_other,
            others.by_rainbow.floats() * per_other,
            others.by_saved.floats() * per_other,
            others.stray_rainbows.floats() * per_saved,
            core,
            core * core,
            blocks.floats() * reciprocal(cells.minus(black)),
            black.floats() * reciprocal(cells) * L::Floats::splat(4.0),
            L::Floats::splat(5.0 / side as f32),
            per_block.root() * L::Floats::splat(3.0),
            rainbows.floats() * per_saved,
            saved.floats() * per_block,
            colors[1].floats() * per_saved,
            colors[1].floats() * per_other,
            colors[2].floats() * per_other,
            colors[3].floats() * per_other,
            colors[4].floats() * per_other,
        ];
        let (first, last) = self.features.split_at_mut(3 * SHAPE);
        first.copy_from_slice(shapes.as_flattened());
        last.copy_from_slice(&rest);
    }

    /// The saved blocks of column `x` and of the columns on either side.
    #[inline(always)]
    pub fn saved_around(&self, x: usize) -> [L; 3] {
        [self.sets[0][x], self.sets[0][x + 1], self.sets[0][x + 2]]
    }

    /// Fills the masks, and counts the loose and the black blocks.
    #[inline(always)]
    fn map(&mut self, grid: &Grid<L>, ranked: &[L; 7]) -> (L, L) {
        let side = grid.side();
        let inside = L::splat(u32::MAX >> (32 - side));
        let top_and_bottom = L::splat(1 | 1 << (side - 1));
        let colors =
            [color_conditions(ranked[0]), color_conditions(ranked[1]), color_conditions(ranked[2])];
        let (mut blocks, mut blacks) = (L::zero(), L::zero());
        for (x, here) in grid.columns().iter().enumerate() {
            self.sets[0][x + 1] = here.of_color(colors[0]) | here.rainbows();
            self.sets[1][x + 1] = here.of_color(colors[1]);
            self.sets[2][x + 1] = here.of_color(colors[2]);
            self.loose[x + 1] = here.loose;
            count(&mut blocks, here.loose);
            count(&mut blacks, here.black);

            let (left, right) = grid.beside(x);
            let gap_on_left = if x > 0 { !(left.loose | left.black) } else { L::zero() };
            let gap_on_right = if x + 1 < side { !(right.loose | right.black) } else { L::zero() };
            let gap_above = (inside & !(here.loose | here.black)) >> 1;
            let (upright, across) =
                ((here.black << 1) | (here.black >> 1), left.black | right.black);
            let walled = if x == 0 || x + 1 == side { inside } else { across };
            self.terrain[x] = Terrain {
                by_black: upright | across,
                cornered: (upright | top_and_bottom) & walled,
                by_gap: gap_on_left | gap_on_right | gap_above,
                gap_on_left,
            };
        }
        (blocks, blacks)
    }

    /// How the `size` blocks of `set` lie.
    #[inline(always)]
    fn shape(&self, set: &Padded<L>, size: L, side: usize) -> [L::Floats; SHAPE] {
        let mut totals = [L::zero(); SHAPE - 2];
        // Running sums of running sums give the moments of the columns without a multiplication.
        let mut sums = [L::zero(); 3];
        for x in 0..side {
            let (left, here, right, beyond) = (set[x], set[x + 1], set[x + 2], set[x + 3]);
            let (terrain, abreast) = (self.terrain[x], here & right);
            let patterns = [
                here >> 1,
                right,
                abreast & (abreast >> 1),
                !((here >> 1) | (here << 1) | left | right),
                (right >> 1) | (right << 1),
                here >> 2,
                beyond,
                terrain.by_black,
                terrain.cornered,
                terrain.by_gap,
                terrain.gap_on_left,
            ];
            for n in 0..SHAPE - 2 {
                count(&mut totals[n], here & patterns[n]);
            }
            count(&mut sums[0], here);
            sums[1] = sums[1].plus(sums[0]);
            sums[2] = sums[2].plus(sums[1]);
        }
        let (each, per_side) = (reciprocal(size), L::Floats::splat(1.0 / side as f32));
        let mut shape = [each; SHAPE];
        for n in 0..SHAPE - 2 {
            shape[n] = totals[n].floats() * each;
        }
        let mean = sums[1].floats() * each * per_side;
        let square = (sums[2] << 1).minus(sums[1]).floats() * each * per_side * per_side;
        shape[SHAPE - 2] = mean;
        shape[SHAPE - 1] = (square - mean * mean) * L::Floats::splat(8.0);
        shape
    }

    /// How easily the blocks that are not saved can be cleared away.
    #[inline(always)]
    fn others(&mut self, grid: &Grid<L>) -> Others<L> {
        let mut totals = [L::zero(); 8];
        let mut grouped = L::zero();
        for (x, here) in grid.columns().iter().enumerate() {
            let links = grid.links(x);
            grouped = grouped | links.grouped();
            let saved = self.sets[0][x + 1];
            let by_saved = (saved << 1) | (saved >> 1) | self.sets[0][x] | self.sets[0][x + 2];
            let others = here.loose & !saved;
            let [a, b, c] = grid.beside(x).1.color;
            let diagonal =
                here.of_color([a << 1, b << 1, c << 1]) | here.of_color([a >> 1, b >> 1, c >> 1]);
            let alone = others & !(links.up | links.down | links.left | links.right);
            let patterns = [
                others & links.up,
                others & links.right,
                others & diagonal,
                alone,
                alone & self.terrain[x].by_black,
                others & links.rainbow,
                others & by_saved,
                here.rainbows() & !by_saved,
            ];
            for n in 0..8 {
                count(&mut totals[n], patterns[n]);
            }
        }
        self.playable = grouped.nonzero();
        let [
            stacked,
            abreast,
            diagonal,
            alone,
            alone_by_black,
            by_rainbow,
            by_saved,
            stray_rainbows,
        ] = totals;
        Others {
            stacked,
            abreast,
            diagonal,
            alone,
            alone_by_black,
            by_rainbow,
            by_saved,
            stray_rainbows,
        }
    }

    /// The saved blocks that a few sweeps reach from where they are densest: a cheap stand-in for
    /// their largest group.
    #[inline(always)]
    fn core_size(&mut self, side: usize) -> L {
        let (saved, zero) = (&self.sets[0], L::zero());
        let (mut densest, mut seed, mut seed_column) = (zero, zero, zero);
        for x in 1..side + 1 {
            let abreast = saved[x] & saved[x + 1];
            let squares = abreast & (abreast >> 1);
            let density = (squares.popcount() << 2)
                .plus((abreast & saved[x - 1]).popcount())
                .plus(abreast.popcount());
            let denser = density.exceeds(densest);
            densest = denser.choose(density, densest);
            seed = denser.choose(squares.nonzero().choose(squares, abreast), seed);
            seed_column = denser.choose(L::splat(x as u32), seed_column);
        }
        for x in 1..side + 1 {
            self.core[x] = seed.lowest_bit() & seed_column.equals(L::splat(x as u32));
        }
        for _ in 0..3 {
            let mut behind = zero;
            for x in 0..side {
                behind = spread(self.core[x + 1], self.core[x + 2], behind, saved[x + 1]);
                self.core[x + 1] = behind;
            }
            behind = zero;
            for x in (0..side).rev() {
                behind = spread(self.core[x + 1], self.core[x], behind, saved[x + 1]);
                self.core[x + 1] = behind;
            }
        }
        let mut size = zero;
        for x in 1..side + 1 {
            count(&mut size, self.core[x]);
        }
        size
    }
}

/// The number of features that describe one set of blocks.
const SHAPE: usize = 13;

/// Grows `cells` up through whole runs, down by three, and sideways by one.
#[inline(always)]
fn spread<L: Lanes>(cells: L, ahead: L, behind: L, joinable: L) -> L {
    let cells = (cells | ahead) & joinable;
    let down_one = cells | ((cells >> 1) & joinable);
    let down_three = down_one | ((down_one >> 2) & (joinable >> 1));
    ((!joinable.plus(cells) | down_three) | behind) & joinable
}
