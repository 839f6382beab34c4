//! Triangles, as a span of pixels on each row.
//!
//! An edge is always followed from its upper end, so two triangles that share it find the same
//! crossing and meet exactly. Colour and nearness are planes in 15 bits. They are stepped with
//! wrapping arithmetic: outside the triangle they may overflow, but those lanes are masked.

use std::ops::Range;

use fearless_simd::{Simd, f32x4, i16x16, i32x4, i32x8, i32x16, prelude::*, u16x16};
use glam::{DVec2, Vec2, vec2};

use crate::{
    Blend,
    band::{BAND_BLOCKS, Band, Grid},
    lanes::{self, BLOCK, ONE},
    prepare::Point,
};

/// The nearness of the nearest solid: short of a line's, and of overflow by rounding.
const NEAREST: f64 = 32_700.0;
/// A triangle thinner than this, in a grid's pixels, is shaded flat; its planes would be too steep.
const THINNEST: f64 = 0.1;
/// A solid is pushed back by what it slopes over this many pixels, so that its edges show whole.
const EDGE_ROOM: f64 = 3.0;

/// A triangle in the frame's pixels, with its corners from top to bottom.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    corners: [Vec2; 3],
    shades: [[f32; 4]; 3],
}

impl Facet {
    /// `None` if it has no height.
    pub fn new(mut corners: [Point; 3]) -> Option<Self> {
        corners.sort_unstable_by(|a, b| a.at.y.total_cmp(&b.at.y));
        (corners[0].at.y < corners[2].at.y).then(|| Self {
            corners: corners.map(|corner| corner.at),
            shades: corners.map(|corner| corner.shade),
        })
    }

    /// The heights in a grid between which it covers anything, with room for rounding.
    #[inline(always)]
    pub fn heights(&self, grid: &Grid) -> Range<f32> {
        grid.place(self.corners[0]).y - 0.01..grid.place(self.corners[2]).y + 0.01
    }
}

impl Band {
    /// Draws the chosen facets.
    #[inline(always)]
    pub fn fill_all<S: Simd, const OPAQUE: bool>(
        &mut self,
        simd: S,
        grid: &Grid,
        all: &[Facet],
        chosen: &[u32],
    ) {
        for &index in chosen {
            self.fill(
                simd,
                grid,
                &all[index as usize],
                if OPAQUE { Blend::Opaque } else { Blend::Additive },
            );
        }
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, grid: &Grid, facet: &Facet, blend: Blend) {
        let top = (self.first_row * BLOCK as i32) as f32;
        let corners = [0, 1, 2].map(|corner| grid.place(facet.corners[corner]));
        let outline = Outline::new(corners, grid);
        let planes = Plane::all(simd, corners, &facet.shades, top, blend);
        let row_of = |height: f32| (((height - top) / BLOCK as f32) as usize).min(BAND_BLOCKS - 1);

        for row in row_of(corners[0].y)..=row_of(corners[2].y) {
            let (left, right) = outline.spans(simd, top + (row * BLOCK) as f32);
            let filled = left.simd_lt(right);
            let first =
                filled.select(left, i32x4::splat(simd, i32::MAX)).reduce_min() as usize / BLOCK;
            let end =
                (filled.select(right, i32x4::splat(simd, 0)).reduce_max() as usize).div_ceil(BLOCK);
            if first >= end {
                continue;
            }
            let (left, right) = (by_row(left), by_row(right));

            let blocks = row * self.columns + first..row * self.columns + end;
            let blocks = self.light[blocks.clone()].iter_mut().zip(&mut self.nearness[blocks]);
            let mut x = lanes::columns(simd) + (first * BLOCK) as i16;
            for (column, (light, solids)) in (first..).zip(blocks) {
                let mut shown = !left.simd_gt(x) & right.simd_gt(x);
                x += BLOCK as i16;
                let nearness = planes[3].at(column, row);
                if self.has_solids {
                    let nearest: i16x16<S> = solids.load(simd).bitcast();
                    shown &= !nearest.simd_gt(nearness);
                    if blend == Blend::Opaque {
                        solids.store(shown.select(nearness, nearest).bitcast::<u16x16<S>>());
                    }
                }
                for (channel, plane) in light.iter_mut().zip(&planes) {
                    let colour = plane.at(column, row).bitcast::<u16x16<S>>() << 1;
                    match blend {
                        Blend::Opaque => channel.store(shown.select(colour, channel.load(simd))),
                        Blend::Additive => {
                            channel.add(colour & shown.to_vector().bitcast::<u16x16<S>>())
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn by_row<S: Simd>(x: i32x4<S>) -> i16x16<S> {
    lanes::by_row(x.simd, [x[0] as u16, x[1] as u16, x[2] as u16, x[3] as u16]).cast_signed()
}

/// A triangle's three edges.
struct Outline {
    corners: [Vec2; 3],
    /// From top to bottom, top to middle, and middle to bottom.
    slopes: [f32; 3],
    width: f32,
}

impl Outline {
    #[inline(always)]
    fn new(corners: [Vec2; 3], grid: &Grid) -> Self {
        let slope = |from: usize, to: usize| {
            let edge = corners[to] - corners[from];
            edge.x / edge.y.max(1e-12)
        };
        let width = (grid.columns() * BLOCK) as f32;
        Self { corners, slopes: [slope(0, 2), slope(0, 1), slope(1, 2)], width }
    }

    /// The first pixel inside, and the first past it, on each of four rows.
    #[inline(always)]
    fn spans<S: Simd>(&self, simd: S, top: f32) -> (i32x4<S>, i32x4<S>) {
        let [upper, middle, lower] = self.corners;
        let y = f32x4::load_array(simd, [0.5, 1.5, 2.5, 3.5]) + top;
        let long = (y - upper.y) * self.slopes[0] + upper.x;
        let (above, below) =
            ((y - upper.y) * self.slopes[1] + upper.x, (y - middle.y) * self.slopes[2] + middle.x);
        let short = (y.simd_ge(upper.y) & y.simd_lt(lower.y))
            .select(y.simd_lt(middle.y).select(above, below), long);
        let both = (long.min(short).combine(long.max(short)) - 0.5).max(0.0).min(self.width);
        both.ceil().to_int::<i32x8<S>>().split()
    }
}

/// A value that is linear over a band, with 16 bits of fraction.
#[derive(Clone, Copy)]
struct Plane<S: Simd> {
    origin: u32,
    per_column: u32,
    per_row: u32,
    offsets: i16x16<S>,
}

impl<S: Simd> Plane<S> {
    /// Red, green, blue and nearness.
    #[inline(always)]
    fn all(
        simd: S,
        corners: [Vec2; 3],
        shades: &[[f32; 4]; 3],
        top: f32,
        blend: Blend,
    ) -> [Self; 4] {
        let [apex, b, c] = corners.map(DVec2::from);
        let (b, c) = (b - apex, c - apex);
        let area = b.perp_dot(c);
        let longest_squared = b.length_squared().max(c.length_squared()).max(b.distance_squared(c));
        let per_area =
            if area * area > longest_squared * (THINNEST * THINNEST) { 1.0 / area } else { 0.0 };
        let origin = DVec2::from(vec2(0.5, top + 0.5)) - apex;

        let fit = |index: usize, unit: f64| {
            let [at_apex, at_b, at_c] = shades.map(|shade| f64::from(shade[index]) * unit);
            let gradient = (b.perp() * (at_c - at_apex) - c.perp() * (at_b - at_apex)) * per_area;
            let range = at_apex.max(at_b).max(at_c) - at_apex.min(at_b).min(at_c);
            (at_apex + gradient.dot(origin) + 0.5, gradient, range)
        };
        let [red, green, blue] = [0, 1, 2].map(|index| fit(index, f64::from(ONE) / 2.0));
        let (nearness, gradient, range) = fit(3, NEAREST);
        let pushed_back = match blend {
            Blend::Opaque => (gradient.abs().element_sum() * EDGE_ROOM).min(range) + 2.0,
            Blend::Additive => 0.0,
        };
        [
            Self::new(simd, red.0, red.1),
            Self::new(simd, green.0, green.1),
            Self::new(simd, blue.0, blue.1),
            Self::new(simd, nearness - pushed_back, gradient),
        ]
    }

    #[inline(always)]
    fn new(simd: S, origin: f64, gradient: DVec2) -> Self {
        let fixed = |value: f64| (value * 65536.0) as i64 as u32;
        let (per_x, per_y) = (fixed(gradient.x), fixed(gradient.y));
        let x = i32x16::from_fn(simd, |lane| (lane % BLOCK) as i32);
        let y = i32x16::from_fn(simd, |lane| (lane / BLOCK) as i32);
        let (upper, lower) = ((x * per_x as i32 + y * per_y as i32 + 0x8000) >> 16).split();
        Self {
            origin: fixed(origin),
            per_column: per_x.wrapping_mul(BLOCK as u32),
            per_row: per_y.wrapping_mul(BLOCK as u32),
            offsets: upper.saturating_narrow(lower),
        }
    }

    #[inline(always)]
    fn at(&self, column: usize, row: usize) -> i16x16<S> {
        let row_start = self.origin.wrapping_add(self.per_row.wrapping_mul(row as u32));
        let corner = row_start.wrapping_add(self.per_column.wrapping_mul(column as u32));
        (self.offsets + (corner >> 16) as i16).max(0)
    }
}
