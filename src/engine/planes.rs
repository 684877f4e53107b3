//! Sliding and turning bit planes, which have one word for each column and zeros past the side.

use super::lanes::Lanes;

/// The bits of a column that are on the board.
#[inline(always)]
pub(crate) fn inside<L: Lanes>(side: usize) -> L {
    L::splat(u32::MAX >> (32 - side))
}

/// Gravity toward column 0. A block is a cell that is set in any of the `planes`.
///
/// A block moves by the number of gaps between it and the black block or wall on its left. Step `n`
/// moves the blocks whose number has bit `n` set, which is the parity of the gaps still counted.
#[inline(always)]
pub(crate) fn slide_left<L: Lanes, const COUNT: usize, const SPAN: usize>(
    mut planes: [&mut [L; SPAN]; COUNT],
    black: &[L; SPAN],
    side: usize,
) {
    let (side, inside) = (side.min(SPAN), inside::<L>(side));
    // Each gap is noted in the cell on its right.
    let mut gaps = [L::zero(); SPAN];
    for x in 1..side {
        let mut filled = black[x - 1] | black[x];
        for plane in &planes {
            filled = filled | plane[x - 1];
        }
        gaps[x] = inside & !filled;
    }
    let mut distance = 1;
    loop {
        let (mut odd, mut left) = (L::zero(), L::zero());
        for x in distance..side {
            odd = (odd ^ gaps[x]) & !black[x];
            gaps[x] = gaps[x] & !odd;
            left = left | gaps[x];
            for plane in &mut planes {
                let moving = plane[x] & odd;
                plane[x] = plane[x] ^ moving;
                plane[x - distance] = plane[x - distance] | moving;
            }
        }
        if !left.any() {
            return;
        }
        distance *= 2;
    }
}

/// Swaps bit `i` of word `j` with bit `j` of word `i`, in blocks of halving size.
#[inline(always)]
pub(crate) fn transpose<L: Lanes, const SPAN: usize>(words: &mut [L; SPAN], side: usize) {
    if let Some(words) = words.first_chunk_mut::<32>().filter(|_| side > 16) {
        swap_blocks::<L, 32, 16>(words, 0x0000_ffff);
    }
    if side > 8 {
        for sixteen in words.as_chunks_mut::<16>().0.iter_mut().take(side.div_ceil(16)) {
            swap_blocks::<L, 16, 8>(sixteen, 0x00ff_00ff);
        }
    }
    // The last three stages stay within eight words, which fit in registers.
    for eight in words.as_chunks_mut::<8>().0.iter_mut().take(side.div_ceil(8)) {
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
        let differing = ((a >> BLOCK as u32) ^ b) & low;
        words[first] = a ^ (differing << BLOCK as u32);
        words[first + BLOCK] = b ^ differing;
    }
}
