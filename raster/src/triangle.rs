//! Triangles, as a span of pixels on each row.
//!
//! An edge is always followed from its upper end, so two triangles that share it find the same
//! crossing and meet exactly. Colour and nearness are planes in 15 bits. They are stepped with
//! wrapping arithmetic: outside the triangle they may overflow, but those lanes are masked.

use fearless_simd::{Simd, f32x16, i16x16, i32x16, prelude::*, u16x16};
use glam::{DVec2, Vec2};

use crate::{
    Blend,
    band::{BAND_BLOCKS, BAND_ROWS, Band, Grid, Reach, picked},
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
    /// Whether none of them changes along a row.
    is_level: bool,
    /// The first row of blocks, and the first past it.
    rows: [u16; 2],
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
        let [first, past] =
            [corners[0].y + 0.49, corners[2].y + 0.51].map(|y| (y as u32).min(grid.size.y));
        if first >= past {
            return None;
        }
        let rows = [first / BLOCK as u32, past.div_ceil(BLOCK as u32)].map(|row| row as u16);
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
        let (slopes, is_level) =
            ([slope(0, 2), slope(0, 1), slope(1, 2)], planes.iter().all(|plane| plane.per_x == 0));

        Some((Self { corners, slopes, planes, is_level, rows }, Reach::of_block_rows(rows)))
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
        for facet in picked(simd, all, chosen) {
            // Most of a picture's solid area is the flat tops of things, which need no shading.
            match facet.is_level {
                true => self.fill::<S, OPAQUE, true>(simd, facet),
                false => self.fill::<S, OPAQUE, false>(simd, facet),
            }
        }
    }

    #[inline(always)]
    fn fill<S: Simd, const OPAQUE: bool, const LEVEL: bool>(&mut self, simd: S, facet: &Facet) {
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
        let [first_row, past_rows] = facet
            .rows
            .map(|row| (i32::from(row) - self.first_row).clamp(0, BAND_BLOCKS as i32) as usize);
        for row in first_row..past_rows {
            let (left, right) =
                (lefts.as_chunks::<BLOCK>().0[row], rights.as_chunks::<BLOCK>().0[row]);
            let first = usize::from(left[0].min(left[1]).min(left[2].min(left[3]))) / BLOCK;
            let past =
                usize::from(right[0].max(right[1]).max(right[2].max(right[3]))).div_ceil(BLOCK);
            if first >= past {
                continue;
            }
            // Left of the span a pixel's place in it wraps round, so one comparison tests both ends.
            let (left, right) = (lanes::by_row(simd, left), lanes::by_row(simd, right));
            let length = (right.saturating_sub(left) ^ 0x8000).cast_signed();
            let mut x = ((lanes::columns(simd).cast_unsigned() + (first * BLOCK) as u16 - left)
                ^ 0x8000)
                .cast_signed();
            let place = [first, self.first_row as usize + row];
            let mut nearness = Walk::<S, LEVEL>::new(nearness, place, offsets[3]);
            let mut colours = [
                Walk::<S, LEVEL>::new(red, place, offsets[0]),
                Walk::new(green, place, offsets[1]),
                Walk::new(blue, place, offsets[2]),
            ];

            let blocks = row * self.columns + first..row * self.columns + past;
            for (light, solids) in
                self.light[blocks.clone()].iter_mut().zip(&mut self.nearness[blocks])
            {
                let mut shown = length.simd_gt(x);
                x += BLOCK as i16;
                if is_tested {
                    let (own, nearest) = (nearness.next(), solids.load(simd).cast_signed());
                    shown &= !nearest.simd_gt(own);
                    if OPAQUE {
                        solids.store(nearest.max(own & shown.to_vector()).cast_unsigned());
                    }
                }
                for channel in 0..3 {
                    let colour = colours[channel].next().cast_unsigned() << 1;
                    if OPAQUE {
                        light[channel].store(shown.select(colour, light[channel].load(simd)));
                    } else {
                        light[channel].add(colour & shown.to_vector().cast_unsigned());
                    }
                }
            }
        }
    }
}

impl Plane {
    /// What each pixel of a block adds to the value at its first.
    #[inline(always)]
    fn offsets<S: Simd>(&self, simd: S) -> i16x16<S> {
        let (x, y) = (lanes::columns(simd).cast_unsigned(), lanes::rows(simd).cast_unsigned());
        let fractions = scale(x << 4, u16x16::splat(simd, self.per_x as u16))
            + scale(y << 4, u16x16::splat(simd, self.per_y as u16));
        (x * (self.per_x >> 16) as u16 + y * (self.per_y >> 16) as u16 + ((fractions + 8) >> 4))
            .cast_signed()
    }
}

/// A plane's values, block by block along a row. If it is `LEVEL` they are the same for each.
struct Walk<S: Simd, const LEVEL: bool> {
    first_pixel: u32,
    per_block: u32,
    offsets: i16x16<S>,
}

impl<S: Simd, const LEVEL: bool> Walk<S, LEVEL> {
    #[inline(always)]
    fn new(plane: &Plane, [column, row]: [usize; 2], offsets: i16x16<S>) -> Self {
        let per_block = if LEVEL { 0 } else { plane.per_x.wrapping_mul(BLOCK as u32) };
        let down = plane.per_y.wrapping_mul((row * BLOCK) as u32);
        let first_pixel =
            plane.origin.wrapping_add(per_block.wrapping_mul(column as u32)).wrapping_add(down);
        Self { first_pixel, per_block, offsets }
    }

    #[inline(always)]
    fn next(&mut self) -> i16x16<S> {
        let values = (self.offsets + (self.first_pixel >> 16) as i16).max(0);
        self.first_pixel = self.first_pixel.wrapping_add(self.per_block);
        values
    }
}
