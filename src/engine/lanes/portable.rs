//! Four lanes in safe code: NEON on ARM, SSE2 on x86-64, plain integers elsewhere.

use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use super::{Floats, Lanes, MAX_LANES, operator};

#[derive(Clone, Copy)]
pub(crate) struct Portable(u32x4);

operator! { Portable:
    BitAnd bitand Self, |a, b| a & b.0;
    BitOr bitor Self, |a, b| a | b.0;
    BitXor bitxor Self, |a, b| a ^ b.0;
    Shl shl u32, |a, by| a << by;
    Shr shr u32, |a, by| a >> by;
}

impl std::ops::Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Lanes for Portable {
    const COUNT: usize = 4;
    type Floats = f32x4;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(u32x4::splat(value))
    }

    #[inline(always)]
    fn load(values: &[u32; MAX_LANES]) -> Self {
        Self(cast::<_, [u32x4; 4]>(*values)[0])
    }

    #[inline(always)]
    fn store(self) -> [u32; MAX_LANES] {
        cast([self.0; 4])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }

    #[inline(always)]
    fn popcount(self) -> Self {
        // The compiler turns the four counts into the target's best vector sequence.
        let [a, b, c, d] = self.0.to_array();
        Self(u32x4::from_array([a.count_ones(), b.count_ones(), c.count_ones(), d.count_ones()]))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(self.0.simd_eq(other.0))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(cast(cast::<_, i32x4>(self.0).simd_gt(cast::<_, i32x4>(other.0))))
    }

    #[inline(always)]
    fn any(self) -> bool {
        cast::<_, u128>(self.0) != 0
    }

    #[inline(always)]
    fn floats(self) -> f32x4 {
        cast::<_, i32x4>(self.0).round_float()
    }
}

impl Floats for f32x4 {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::splat(value)
    }

    #[inline(always)]
    fn store(self) -> [f32; MAX_LANES] {
        cast([self; 4])
    }

    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        self.fast_max(floor)
    }

    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn masked(self, mask: u32) -> Self {
        cast(cast::<_, u32x4>(self) & u32x4::splat(mask))
    }
}
