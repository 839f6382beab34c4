//! Eight lines side by side, one to a lane, so that setting them up is vector work too.

use std::ops::{Add, Mul, Range, Sub};

use fearless_simd::{Simd, f32x8, mask32x8, prelude::*};
use glam::Vec2;

use crate::{Line, Vertex, glass::Glass};

/// Lines in a sheaf.
pub const SHEAF: usize = 8;

/// A number, or one for each line of a sheaf.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
{
    fn at_most(self, ceiling: f32) -> Self;
}

impl Real for f32 {
    #[inline(always)]
    fn at_most(self, ceiling: f32) -> Self {
        if self < ceiling { self } else { ceiling }
    }
}

impl<S: Simd> Real for f32x8<S> {
    #[inline(always)]
    fn at_most(self, ceiling: f32) -> Self {
        self.min(ceiling)
    }
}

/// One end of each line.
#[derive(Clone, Copy)]
pub struct Ends<S: Simd> {
    pub at: [f32x8<S>; 2],
    /// Red, green, blue and nearness.
    pub shade: [f32x8<S>; 4],
    pub width: f32x8<S>,
}

impl<S: Simd> Ends<S> {
    /// From up to [`SHEAF`] lines. The last fills any lanes left over.
    #[inline(always)]
    pub fn of(simd: S, lines: &[Line], end: usize) -> Self {
        let lines: [&Line; SHEAF] = std::array::from_fn(|lane| &lines[lane.min(lines.len() - 1)]);
        let vertex = |lane: usize| &lines[lane].ends[end];
        Self {
            at: [
                f32x8::from_fn(simd, |lane| vertex(lane).at.x),
                f32x8::from_fn(simd, |lane| vertex(lane).at.y),
            ],
            shade: [
                f32x8::from_fn(simd, |lane| vertex(lane).colour.x),
                f32x8::from_fn(simd, |lane| vertex(lane).colour.y),
                f32x8::from_fn(simd, |lane| vertex(lane).colour.z),
                f32x8::from_fn(simd, |lane| vertex(lane).nearness),
            ],
            width: f32x8::from_fn(simd, |lane| lines[lane].widths[end]),
        }
    }

    /// A bit for each line that needs no clipping, splitting or limiting.
    #[inline(always)]
    pub fn plain(from: &Self, to: &Self, bounds: &Range<Vec2>, glass: &Glass) -> u64 {
        (from.in_range(bounds) & to.in_range(bounds) & glass.sag(from.at, to.at).simd_le(1.0))
            .to_bitmask()
    }

    #[inline(always)]
    fn in_range(&self, bounds: &Range<Vec2>) -> mask32x8<S> {
        let [red, green, blue, nearness] = self.shade;
        between(self.at[0], bounds.start.x, bounds.end.x)
            & between(self.at[1], bounds.start.y, bounds.end.y)
            & between(red, 0.0, Vertex::BRIGHTEST)
            & between(green, 0.0, Vertex::BRIGHTEST)
            & between(blue, 0.0, Vertex::BRIGHTEST)
            & between(nearness, 0.0, 1.0)
            & between(self.width, 0.0, Line::WIDEST)
    }
}

/// False for NaN.
#[inline(always)]
fn between<S: Simd>(value: f32x8<S>, least: f32, most: f32) -> mask32x8<S> {
    value.simd_ge(least) & value.simd_le(most)
}

/// The place of each bit that is set.
#[inline(always)]
pub fn lanes_of(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % SHEAF);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
