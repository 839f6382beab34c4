//! Blocks of 4×4 pixels, and the vector operations on them that `fearless_simd` lacks.
//!
//! One channel of a block is one vector of sixteen 16-bit lanes. A square wastes as few lanes on a
//! steep line as on a shallow one, which a row of sixteen pixels does not.

use fearless_simd::{Simd, i16x16, prelude::*, u16x16, u64x4};

/// A block's width and height.
pub const BLOCK: usize = 4;
/// Light of 1.0. A channel saturates just above four times this, and a shift by 6 makes it 255.
pub const ONE: f32 = 255.0 * 64.0;

/// One channel of one block, row by row.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Block(pub [u16; BLOCK * BLOCK]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u16x16<S> {
        u16x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, value: u16x16<S>) {
        value.store_array(&mut self.0);
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, light: u16x16<S>) {
        self.store(self.load(light.simd).saturating_add(light));
    }

    /// Reads the block and leaves it dark, so that the next band needs no clearing.
    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S) -> u16x16<S> {
        std::mem::take(self).load(simd)
    }
}

/// Each lane's column within its block.
#[inline(always)]
pub fn columns<S: Simd>(simd: S) -> i16x16<S> {
    i16x16::load_array(simd, [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3])
}

/// Each lane's row within its block.
#[inline(always)]
pub fn rows<S: Simd>(simd: S) -> i16x16<S> {
    i16x16::load_array(simd, [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3])
}

/// A value for each column, repeated down the block.
#[inline(always)]
pub fn by_column<S: Simd>(simd: S, values: &[u16; BLOCK]) -> u16x16<S> {
    let [a, b, c, d] = values;
    let packed = u64::from(*a) | u64::from(*b) << 16 | u64::from(*c) << 32 | u64::from(*d) << 48;
    u64x4::splat(simd, packed).bitcast()
}

/// A value for each row, repeated across the block.
#[inline(always)]
pub fn by_row<S: Simd>(simd: S, [a, b, c, d]: [u16; BLOCK]) -> u16x16<S> {
    u16x16::load_array(simd, [a, a, a, a, b, b, b, b, c, c, c, c, d, d, d, d])
}

/// A share from 0 to 1 as a factor for [`scale`].
#[inline(always)]
pub fn factor(share: f32) -> u16 {
    (share * 65536.0) as u16
}

/// `value * factor / 65536`, rounded down.
#[inline(always)]
pub fn scale<S: Simd>(value: u16x16<S>, factor: u16x16<S>) -> u16x16<S> {
    #[cfg(target_arch = "x86_64")]
    {
        let simd = value.simd;
        if let Some(avx2) = simd.level().as_avx2() {
            return x86::scale_avx2(avx2, value.into(), factor.into()).simd_into(simd);
        }
        if simd.level().as_sse2().is_some() {
            let (values, factors) = (value.split(), factor.split());
            let low = x86::scale_sse2(values.0.into(), factors.0.into());
            let high = x86::scale_sse2(values.1.into(), factors.1.into());
            return fearless_simd::u16x8::simd_from(simd, low).combine(high);
        }
    }
    let (low, high) = value.widening_mul(factor);
    (low >> 16).narrow(high >> 16)
}

/// Asks for memory that will soon be used. Any address will do, since nothing is read.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<S: Simd, T>(simd: S, address: *const T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        x86::prefetch(sse2, address.cast());
    }
}

/// The multiply is spelt out. Its intrinsic reaches LLVM as a widening multiply, and once the
/// widening of a constant has been hoisted out of a loop it compiles to six.
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "inline assembly")]
mod x86 {
    use std::arch::{
        asm,
        x86_64::{__m128i, __m256i, _MM_HINT_T1, _mm_prefetch},
    };

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn prefetch(_sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T1>(address);
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn scale_avx2(_avx2: Avx2, value: __m256i, factor: __m256i) -> __m256i {
            let product;
            // SAFETY: the token proves AVX2, and the instruction touches only these registers.
            unsafe {
                asm!("vpmulhuw {}, {}, {}", lateout(ymm_reg) product, in(ymm_reg) value, in(ymm_reg) factor, options(pure, nomem, nostack, preserves_flags));
            }
            product
        }
    );

    #[inline(always)]
    pub fn scale_sse2(mut value: __m128i, factor: __m128i) -> __m128i {
        // SAFETY: every x86-64 processor has SSE2, and the instruction touches only these registers.
        unsafe {
            asm!("pmulhuw {}, {}", inout(xmm_reg) value, in(xmm_reg) factor, options(pure, nomem, nostack, preserves_flags));
        }
        value
    }
}
