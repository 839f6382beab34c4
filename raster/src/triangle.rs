//! Triangles, as a span of pixels on each row.
//!
//! An edge is always followed from its upper end, so two triangles that share it find the same
//! crossing and meet exactly. Colour and nearness are planes in 15 bits. They are stepped with
//! wrapping arithmetic: outside the triangle they may overflow, but those lanes are masked.

use fearless_simd::{Simd, f32x16, i16x16, i32x16, prelude::*, u16x16};
use glam::{DVec2, Vec2};

use crate::{
    Blend,
    band::{BAND_BLOCKS, BAND_ROWS, Band, Grid, Reach},
    lanes::{self, BLOCK, ONE, scale},
    prepare::Point,
};

/// The nearness of the nearest solid: short of a line's, and of overflow by rounding.
const NEAREST: f64 = 32_700.0;
/// A triangle thinner than this, in a grid's pixels, is shaded flat; its planes would be too steep.
const THINNEST: f64 = 0.1;
/// A solid is pushed back by what it slopes over this many pixels, so that its edges show whole.
const EDGE_ROOM: f64 = 3.0;
/// Rows whose spans are worked out together.
const ROWS: usize = 16;

/// A triangle in a grid's pixels, worked out once for every band that it crosses.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    /// From top to bottom.
    corners: [Vec2; 3],
    /// Of the edges from top to bottom, top to middle, and middle to bottom.
    slopes: [f32; 3],
    /// Red, green, blue and nearness.
    planes: [Plane; 4],
}

/// A value that is linear over a grid, with 16 bits of fraction, modulo 2³².
#[derive(Clone, Copy, Debug)]
struct Plane {
    /// At the centre of the first pixel.
    origin: u32,
    per_x: u32,
    per_y: u32,
}

impl Facet {
    /// From corners in order from top to bottom. With the bands that it covers, unless there are none.
    pub fn new(points: &[Point; 3], blend: Blend, grid: &Grid) -> Option<(Self, Reach)> {
        let corners =
            [grid.place(points[0].at), grid.place(points[1].at), grid.place(points[2].at)];
        let reach = Reach::of_heights(corners[0].y - 0.01..corners[2].y + 0.01, grid)?;
        let slope = |from: usize, to: usize| {
            (corners[to].x - corners[from].x) / (corners[to].y - corners[from].y).max(1e-12)
        };

        let apex = DVec2::from(corners[0]);
        let (b, c) = (DVec2::from(corners[1]) - apex, DVec2::from(corners[2]) - apex);
        let (area, longest_squared) =
            (b.perp_dot(c), b.length_squared().max(c.length_squared()).max(b.distance_squared(c)));
        let per_area =
            if area * area > longest_squared * (THINNEST * THINNEST) { 1.0 / area } else { 0.0 };
        let plane = |index: usize, unit: f64, is_pushed_back: bool| {
            let at = |corner: usize| f64::from(points[corner].shade[index]) * unit;
            let gradient = (b.perp() * (at(2) - at(0)) - c.perp() * (at(1) - at(0))) * per_area;
            let range = || at(0).max(at(1)).max(at(2)) - at(0).min(at(1)).min(at(2));
            let push = if is_pushed_back {
                (gradient.abs().element_sum() * EDGE_ROOM).min(range()) + 2.0
            } else {
                0.0
            };
            let fixed = |value: f64| (value * 65536.0) as i64 as u32;
            Plane {
                origin: fixed(at(0) + gradient.dot(0.5 - apex) + 0.5 - push),
                per_x: fixed(gradient.x),
                per_y: fixed(gradient.y),
            }
        };
        let channel = |index| plane(index, f64::from(ONE) / 2.0, false);
        let planes =
            [channel(0), channel(1), channel(2), plane(3, NEAREST, blend == Blend::Opaque)];
        Some((Self { corners, slopes: [slope(0, 2), slope(0, 1), slope(1, 2)], planes }, reach))
    }

    /// The first pixel inside, and the first past it, on each of the rows from `top`. An empty row
    /// starts past every other and ends before them.
    #[inline(always)]
    fn spans<S: Simd>(&self, simd: S, top: f32, width: f32) -> [i16x16<S>; 2] {
        let [upper, middle, lower] = self.corners;
        let y = f32x16::from_fn(simd, |row| row as f32 + 0.5) + top;
        let long = (y - upper.y) * self.slopes[0] + upper.x;
        let (above, below) =
            ((y - upper.y) * self.slopes[1] + upper.x, (y - middle.y) * self.slopes[2] + middle.x);
        let short = (y.simd_ge(upper.y) & y.simd_lt(lower.y))
            .select(y.simd_lt(middle.y).select(above, below), long);
        let (left, right) =
            (first_pixel_from(long.min(short), width), first_pixel_from(long.max(short), width));
        let is_filled = right.simd_gt(left);
        [is_filled.select(left, i16x16::splat(simd, i16::MAX)), right & is_filled.to_vector()]
    }
}

#[inline(always)]
fn first_pixel_from<S: Simd>(x: f32x16<S>, width: f32) -> i16x16<S> {
    let (upper, lower) = (x - 0.5).max(0.0).min(width).ceil().to_int::<i32x16<S>>().split();
    upper.saturating_narrow(lower)
}

impl Band {
    /// Draws the chosen facets.
    #[inline(always)]
    pub fn fill_all<S: Simd, const OPAQUE: bool>(
        &mut self,
        simd: S,
        all: &[Facet],
        chosen: &[u32],
    ) {
        for &index in chosen {
            self.fill::<S, OPAQUE>(simd, &all[index as usize]);
        }
    }

    #[inline(always)]
    fn fill<S: Simd, const OPAQUE: bool>(&mut self, simd: S, facet: &Facet) {
        // Every span first, so that no row's loop waits on floating point to learn its length.
        let (mut lefts, mut rights) = ([0; BAND_ROWS], [0; BAND_ROWS]);
        for start in (0..BAND_ROWS).step_by(ROWS) {
            let top = (self.first_row as usize * BLOCK + start) as f32;
            let [left, right] = facet.spans(simd, top, (self.columns * BLOCK) as f32);
            left.cast_unsigned().store_slice(&mut lefts[start..][..ROWS]);
            right.cast_unsigned().store_slice(&mut rights[start..][..ROWS]);
        }
        let [red, green, blue, nearness] = &facet.planes;
        let offsets =
            [red.offsets(simd), green.offsets(simd), blue.offsets(simd), nearness.offsets(simd)];

        let is_tested = OPAQUE || self.has_solids;
        for (row, (left, right)) in (0..BAND_BLOCKS)
            .zip(lefts.as_chunks::<BLOCK>().0.iter().zip(rights.as_chunks::<BLOCK>().0))
        {
            let first = usize::from(left[0].min(left[1]).min(left[2].min(left[3]))) / BLOCK;
            let past =
                usize::from(right[0].max(right[1]).max(right[2].max(right[3]))).div_ceil(BLOCK);
            if first >= past {
                continue;
            }
            let (left, right) = (
                lanes::by_row(simd, *left).cast_signed(),
                lanes::by_row(simd, *right).cast_signed(),
            );
            let mut x = lanes::columns(simd) + (first * BLOCK) as i16;
            let at_first = |plane: &Plane| plane.at(first, self.first_row as usize + row);
            let mut values = [at_first(red), at_first(green), at_first(blue), at_first(nearness)];

            let blocks = row * self.columns + first..row * self.columns + past;
            for (light, solids) in
                self.light[blocks.clone()].iter_mut().zip(&mut self.nearness[blocks])
            {
                let mut hidden = left.simd_gt(x) | !right.simd_gt(x);
                x += BLOCK as i16;
                if is_tested {
                    let (own, nearest) = (
                        nearness.take(&mut values[3], offsets[3]),
                        solids.load(simd).cast_signed(),
                    );
                    hidden |= nearest.simd_gt(own);
                    if OPAQUE {
                        solids.store(hidden.select(nearest, own).cast_unsigned());
                    }
                }
                for channel in 0..3 {
                    let colour = facet.planes[channel]
                        .take(&mut values[channel], offsets[channel])
                        .cast_unsigned()
                        << 1;
                    if OPAQUE {
                        light[channel].store(hidden.select(light[channel].load(simd), colour));
                    } else {
                        light[channel].add(colour & !hidden.to_vector().cast_unsigned());
                    }
                }
            }
        }
    }
}

impl Plane {
    /// At the first pixel of a block.
    #[inline(always)]
    fn at(&self, column: usize, row: usize) -> u32 {
        let steps = self
            .per_x
            .wrapping_mul(column as u32)
            .wrapping_add(self.per_y.wrapping_mul(row as u32));
        self.origin.wrapping_add(steps.wrapping_mul(BLOCK as u32))
    }

    /// What each pixel of a block adds to that.
    #[inline(always)]
    fn offsets<S: Simd>(&self, simd: S) -> i16x16<S> {
        let (x, y) = (lanes::columns(simd).cast_unsigned(), lanes::rows(simd).cast_unsigned());
        let fractions = scale(x << 4, u16x16::splat(simd, self.per_x as u16))
            + scale(y << 4, u16x16::splat(simd, self.per_y as u16));
        (x * (self.per_x >> 16) as u16 + y * (self.per_y >> 16) as u16 + ((fractions + 8) >> 4))
            .cast_signed()
    }

    /// Its values over a block, moving `value` on to the next.
    #[inline(always)]
    fn take<S: Simd>(&self, value: &mut u32, offsets: i16x16<S>) -> i16x16<S> {
        let first =
            std::mem::replace(value, value.wrapping_add(self.per_x.wrapping_mul(BLOCK as u32)));
        (offsets + (first >> 16) as i16).max(0)
    }
}
