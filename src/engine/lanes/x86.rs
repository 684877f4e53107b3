//! Eight lanes of AVX2 and sixteen of AVX-512.
//!
//! The lane types are private, and only the two `run_*` functions name them, after they have seen
//! that the processor has the instructions. That is the reason behind every `unsafe` here.
#![allow(unsafe_code)]

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Floats, Lanes, MAX_LANES, operator};
use crate::engine::Job;

pub(crate) fn has_avx2() -> bool {
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("fma") && has!("popcnt")
}

pub(crate) fn has_avx512() -> bool {
    has_avx2() && has!("avx512f") && has!("avx512dq") && has!("avx512vpopcntdq")
}

pub(crate) fn run_avx2<J: Job>(job: J) -> J::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,fma,popcnt")]
    fn entry<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }
    assert!(has_avx2());
    // SAFETY: the line above saw every feature that `entry` enables.
    unsafe { entry(job) }
}

pub(crate) fn run_avx512<J: Job>(job: J) -> J::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,fma,popcnt,avx512f,avx512dq,avx512vpopcntdq")]
    fn entry<J: Job>(job: J) -> J::Output {
        job.run::<Avx512>()
    }
    assert!(has_avx512());
    // SAFETY: the line above saw every feature that `entry` enables.
    unsafe { entry(job) }
}

/// Evaluates register-only intrinsics inside a method of one of this file's types.
macro_rules! simd {
    ($intrinsics:expr) => {
        // SAFETY: these types are used only below `run_avx2` and `run_avx512`, which check the
        // processor, and no intrinsic here touches memory.
        unsafe { $intrinsics }
    };
}

/// Defines methods that are one expression of intrinsics each.
macro_rules! methods {
    ($(fn $name:ident($($arguments:tt)*) -> $output:ty = $body:expr;)+) => {$(
        #[inline(always)]
        fn $name($($arguments)*) -> $output {
            $body
        }
    )+};
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx2Floats(__m256);

operator! { Avx2:
    BitAnd bitand Self, |a, b| simd!(_mm256_and_si256(a, b.0));
    BitOr bitor Self, |a, b| simd!(_mm256_or_si256(a, b.0));
    BitXor bitxor Self, |a, b| simd!(_mm256_xor_si256(a, b.0));
    Shl shl u32, |a, by| simd!(_mm256_sllv_epi32(a, Self::splat(by).0));
    Shr shr u32, |a, by| simd!(_mm256_srlv_epi32(a, Self::splat(by).0));
}

impl std::ops::Not for Avx2 {
    type Output = Self;
    methods! { fn not(self) -> Self = self ^ Self::splat(!0); }
}

impl Lanes for Avx2 {
    const COUNT: usize = 8;
    type Floats = Avx2Floats;

    methods! {
        fn splat(value: u32) -> Self = Self(simd!(_mm256_set1_epi32(value as i32)));
        fn load(values: &[u32; MAX_LANES]) -> Self = Self(cast::<_, [__m256i; 2]>(*values)[0]);
        fn store(self) -> [u32; MAX_LANES] = cast([self.0; 2]);
        fn plus(self, other: Self) -> Self = Self(simd!(_mm256_add_epi32(self.0, other.0)));
        fn minus(self, other: Self) -> Self = Self(simd!(_mm256_sub_epi32(self.0, other.0)));
        fn times(self, other: Self) -> Self = Self(simd!(_mm256_mullo_epi32(self.0, other.0)));
        fn equals(self, other: Self) -> Self = Self(simd!(_mm256_cmpeq_epi32(self.0, other.0)));
        fn exceeds(self, other: Self) -> Self = Self(simd!(_mm256_cmpgt_epi32(self.0, other.0)));
        fn any(self) -> bool = simd!(_mm256_testz_si256(self.0, self.0)) == 0;
        fn floats(self) -> Avx2Floats = Avx2Floats(simd!(_mm256_cvtepi32_ps(self.0)));
        fn larger(self, other: Self) -> Self = Self(simd!(_mm256_max_epi32(self.0, other.0)));
        fn pick(self, sources: Self) -> Self =
            Self(simd!(_mm256_permutevar8x32_epi32(self.0, sources.0)));
        fn popcount(self) -> Self = self.start_count().finish_count();
    }

    /// Counts each byte by itself.
    #[inline(always)]
    fn start_count(self) -> Self {
        const BITS_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let table: __m256i = cast([BITS_IN_NIBBLE; 2]);
        let nibbles = Self::splat(0x0f0f_0f0f);
        let low = Self(simd!(_mm256_shuffle_epi8(table, (self & nibbles).0)));
        let high = Self(simd!(_mm256_shuffle_epi8(table, ((self >> 4) & nibbles).0)));
        low.plus(high)
    }

    #[inline(always)]
    fn finish_count(self) -> Self {
        let halves = simd!(_mm256_maddubs_epi16(self.0, _mm256_set1_epi8(1)));
        Self(simd!(_mm256_madd_epi16(halves, _mm256_set1_epi16(1))))
    }
}

operator! { Avx2Floats:
    Add add Self, |a, b| simd!(_mm256_add_ps(a, b.0));
    Sub sub Self, |a, b| simd!(_mm256_sub_ps(a, b.0));
    Mul mul Self, |a, b| simd!(_mm256_mul_ps(a, b.0));
    Div div Self, |a, b| simd!(_mm256_div_ps(a, b.0));
}

impl Floats for Avx2Floats {
    methods! {
        fn splat(value: f32) -> Self = Self(simd!(_mm256_set1_ps(value)));
        fn store(self) -> [f32; MAX_LANES] = cast([self.0; 2]);
        fn at_least(self, floor: Self) -> Self = Self(simd!(_mm256_max_ps(self.0, floor.0)));
        fn root(self) -> Self = Self(simd!(_mm256_sqrt_ps(self.0)));
        fn masked(self, mask: u32) -> Self = Self(cast((Avx2(cast(self.0)) & Avx2::splat(mask)).0));
        fn plus_exact_product(self, a: Self, b: Self) -> Self =
            Self(simd!(_mm256_fmadd_ps(a.0, b.0, self.0)));
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

#[derive(Clone, Copy)]
struct Avx512Floats(__m512);

operator! { Avx512:
    BitAnd bitand Self, |a, b| simd!(_mm512_and_si512(a, b.0));
    BitOr bitor Self, |a, b| simd!(_mm512_or_si512(a, b.0));
    BitXor bitxor Self, |a, b| simd!(_mm512_xor_si512(a, b.0));
    Shl shl u32, |a, by| simd!(_mm512_sllv_epi32(a, Self::splat(by).0));
    Shr shr u32, |a, by| simd!(_mm512_srlv_epi32(a, Self::splat(by).0));
}

impl std::ops::Not for Avx512 {
    type Output = Self;
    methods! { fn not(self) -> Self = self ^ Self::splat(!0); }
}

impl Lanes for Avx512 {
    const COUNT: usize = 16;
    type Floats = Avx512Floats;

    methods! {
        fn splat(value: u32) -> Self = Self(simd!(_mm512_set1_epi32(value as i32)));
        fn load(values: &[u32; MAX_LANES]) -> Self = Self(cast(*values));
        fn store(self) -> [u32; MAX_LANES] = cast(self.0);
        fn plus(self, other: Self) -> Self = Self(simd!(_mm512_add_epi32(self.0, other.0)));
        fn minus(self, other: Self) -> Self = Self(simd!(_mm512_sub_epi32(self.0, other.0)));
        fn times(self, other: Self) -> Self = Self(simd!(_mm512_mullo_epi32(self.0, other.0)));
        fn popcount(self) -> Self = Self(simd!(_mm512_popcnt_epi32(self.0)));
        fn equals(self, other: Self) -> Self =
            Self(simd!(_mm512_movm_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0))));
        fn exceeds(self, other: Self) -> Self =
            Self(simd!(_mm512_movm_epi32(_mm512_cmpgt_epi32_mask(self.0, other.0))));
        fn any(self) -> bool = simd!(_mm512_test_epi32_mask(self.0, self.0)) != 0;
        fn floats(self) -> Avx512Floats = Avx512Floats(simd!(_mm512_cvtepi32_ps(self.0)));
        fn larger(self, other: Self) -> Self = Self(simd!(_mm512_max_epi32(self.0, other.0)));
        fn pick(self, sources: Self) -> Self =
            Self(simd!(_mm512_permutexvar_epi32(sources.0, self.0)));
    }
}

operator! { Avx512Floats:
    Add add Self, |a, b| simd!(_mm512_add_ps(a, b.0));
    Sub sub Self, |a, b| simd!(_mm512_sub_ps(a, b.0));
    Mul mul Self, |a, b| simd!(_mm512_mul_ps(a, b.0));
    Div div Self, |a, b| simd!(_mm512_div_ps(a, b.0));
}

impl Floats for Avx512Floats {
    methods! {
        fn splat(value: f32) -> Self = Self(simd!(_mm512_set1_ps(value)));
        fn store(self) -> [f32; MAX_LANES] = cast(self.0);
        fn at_least(self, floor: Self) -> Self = Self(simd!(_mm512_max_ps(self.0, floor.0)));
        fn root(self) -> Self = Self(simd!(_mm512_sqrt_ps(self.0)));
        fn masked(self, mask: u32) -> Self = Self(cast((Avx512(cast(self.0)) & Avx512::splat(mask)).0));
        fn plus_exact_product(self, a: Self, b: Self) -> Self =
            Self(simd!(_mm512_fmadd_ps(a.0, b.0, self.0)));
    }
}
