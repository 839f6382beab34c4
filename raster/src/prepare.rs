//! Stage 1: primitives are clipped, bent over the glass and sorted into bands.
//!
//! The scene is dealt into batches, one a task. Bands read the batches in order, so the picture
//! does not depend on how many there are.

use std::ops::Range;

use glam::{DVec2, Vec2, Vec3};

use crate::{
    Blend, Line, Triangle, Vertex, band::Grid, effects::within, glass::Glass, line::Segment,
    triangle::Facet,
};

/// What every batch of a frame shares.
pub struct Layout {
    pub glass: Glass,
    /// Pixels of aberration for each pixel from the centre.
    pub aberration: f32,
    /// The sharp picture, and the quarter-size one if there is any bloom.
    pub grids: [Option<Grid>; 2],
}

/// What touches one band, as indices into its batch.
#[derive(Debug, Default)]
pub struct Bin {
    pub segments: Vec<u32>,
    pub opaque: Vec<u32>,
    pub additive: Vec<u32>,
}

/// A share of the scene, ready to draw.
#[derive(Debug, Default)]
pub struct Batch {
    pub segments: Vec<Segment>,
    pub facets: Vec<Facet>,
    /// For each grid, a bin a band.
    pub bins: [Vec<Bin>; 2],
}

/// Geometry is kept this far outside the frame, for wide lines and for the glass to draw in.
const GUARD: f32 = 80.0;
/// A bound on halving, far above what any frame needs.
const MOST_SPLITS: u32 = 24;

impl Batch {
    pub fn fill(&mut self, layout: &Layout, lines: &[Line], triangles: &[Triangle]) {
        self.segments.clear();
        self.facets.clear();
        for (bins, grid) in self.bins.iter_mut().zip(&layout.grids) {
            bins.resize_with(grid.map_or(0, |grid| grid.bands()), Bin::default);
            for bin in bins {
                bin.segments.clear();
                bin.opaque.clear();
                bin.additive.clear();
            }
        }

        let bounds = Vec2::splat(-GUARD)..layout.glass.centre * 2.0 + GUARD;
        for line in lines {
            let mut ends = [
                Point::new(&line.ends[0], line.widths[0]),
                Point::new(&line.ends[1], line.widths[1]),
            ];
            let finite = is_finite(&line.ends[0])
                & is_finite(&line.ends[1])
                & Vec2::from(line.widths).is_finite();
            let inside = ends[0].is_inside(&bounds) & ends[1].is_inside(&bounds);
            if finite && (inside || clip_line(&mut ends, &bounds)) {
                self.add_line(layout, ends, line.joined, MOST_SPLITS);
            }
        }
        for triangle in triangles.iter().filter(|triangle| triangle.corners.iter().all(is_finite)) {
            let corners = triangle.corners.each_ref().map(|corner| Point::new(corner, 0.0));
            if corners.iter().all(|corner| corner.is_inside(&bounds)) {
                self.add_triangle(layout, corners, triangle.blend, MOST_SPLITS);
            } else {
                let (polygon, count) = clip_triangle(corners, &bounds);
                for last in 2..count {
                    let corners = [polygon[0], polygon[last - 1], polygon[last]];
                    self.add_triangle(layout, corners, triangle.blend, MOST_SPLITS);
                }
            }
        }
    }

    #[inline(always)]
    fn add_line(&mut self, layout: &Layout, ends: [Point; 2], joined: [bool; 2], splits: u32) {
        if layout.glass.sag(ends[0].at, ends[1].at) > 1.0 && splits > 0 {
            return self.split_line(layout, ends, joined, splits - 1);
        }
        let segment = Segment::new([ends[0].bent(layout), ends[1].bent(layout)], joined, layout);
        let index = self.segments.len() as u32;
        for (bins, grid) in self.bins.iter_mut().zip(&layout.grids) {
            let Some(grid) = grid else { continue };
            for bin in &mut bins[grid.bands_over(segment.rows_reached(grid))] {
                bin.segments.push(index);
            }
        }
        self.segments.push(segment);
    }

    fn split_line(
        &mut self,
        layout: &Layout,
        [from, to]: [Point; 2],
        joined: [bool; 2],
        splits: u32,
    ) {
        let middle = from.halfway(to);
        self.add_line(layout, [from, middle], [joined[0], false], splits);
        self.add_line(layout, [middle, to], [true, joined[1]], splits);
    }

    fn add_triangle(
        &mut self,
        layout: &Layout,
        mut corners: [Point; 3],
        blend: Blend,
        splits: u32,
    ) {
        let sag = |edge: usize| layout.glass.sag(corners[edge].at, corners[(edge + 1) % 3].at);
        let length = |edge: usize| corners[edge].at.distance_squared(corners[(edge + 1) % 3].at);
        let longest_sagging =
            (0..3).filter(|&edge| sag(edge) > 1.0).max_by(|&a, &b| length(a).total_cmp(&length(b)));
        if let Some(edge) = longest_sagging.filter(|_| splits > 0) {
            corners.rotate_left(edge);
            let [from, to, apex] = corners;
            self.add_triangle(layout, [from, from.halfway(to), apex], blend, splits - 1);
            self.add_triangle(layout, [from.halfway(to), to, apex], blend, splits - 1);
            return;
        }

        let Some(facet) = Facet::new(corners.map(|corner| corner.bent(layout))) else { return };
        let index = self.facets.len() as u32;
        for (bins, grid) in self.bins.iter_mut().zip(&layout.grids) {
            let Some(grid) = grid else { continue };
            for bin in &mut bins[grid.bands_over(facet.rows_reached(grid))] {
                match blend {
                    Blend::Opaque => bin.opaque.push(index),
                    Blend::Additive => bin.additive.push(index),
                }
            }
        }
        self.facets.push(facet);
    }
}

/// A vertex whose values are in range.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub at: Vec2,
    /// Red, green, blue and nearness.
    pub shade: [f32; 4],
    /// Half a line's width.
    pub radius: f32,
}

impl Point {
    #[inline(always)]
    fn new(vertex: &Vertex, width: f32) -> Self {
        let mut colour = vertex.colour.max(Vec3::ZERO);
        let brightest = colour.max_element();
        if brightest > Vertex::BRIGHTEST {
            colour *= Vertex::BRIGHTEST / brightest;
        }
        Self {
            at: vertex.at,
            shade: colour.extend(within(vertex.nearness, 1.0)).to_array(),
            radius: within(width, Line::WIDEST) / 2.0,
        }
    }

    #[inline(always)]
    fn is_inside(&self, bounds: &Range<Vec2>) -> bool {
        (self.at.cmpge(bounds.start) & self.at.cmple(bounds.end)).all()
    }

    #[inline(always)]
    fn bent(self, layout: &Layout) -> Self {
        Self { at: layout.glass.bend(self.at), ..self }
    }

    /// The same bits from either end, so that neighbours agree.
    fn halfway(self, other: Self) -> Self {
        self.mixed(other, (self.at + other.at) / 2.0, 0.5)
    }

    fn mixed(self, other: Self, at: Vec2, share: f32) -> Self {
        let mix = |from: f32, to: f32| from * (1.0 - share) + to * share;
        Self {
            at,
            shade: std::array::from_fn(|index| mix(self.shade[index], other.shade[index])),
            radius: mix(self.radius, other.radius),
        }
    }
}

#[inline(always)]
fn is_finite(vertex: &Vertex) -> bool {
    // Zero times anything finite is zero; times anything else it is NaN.
    (vertex.at * 0.0).element_sum() + (vertex.colour * 0.0).element_sum() + vertex.nearness * 0.0
        == 0.0
}

/// One side of the clipping rectangle.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    limit: f32,
    outward: f32,
}

impl Side {
    fn all(bounds: &Range<Vec2>) -> impl Iterator<Item = Self> {
        let sides =
            |axis| {
                [(bounds.start, -1.0), (bounds.end, 1.0)].map(|(corner, outward): (Vec2, f32)| {
                    Self { axis, limit: corner[axis], outward }
                })
            };
        (0..2).flat_map(sides)
    }

    fn keeps(self, point: &Point) -> bool {
        point.at[self.axis] * self.outward <= self.limit * self.outward
    }

    /// In double precision, since either end may be far outside.
    fn crossing(self, kept: Point, lost: Point) -> Point {
        let (from, to): (DVec2, DVec2) = (kept.at.into(), lost.at.into());
        let share = (f64::from(self.limit) - from[self.axis]) / (to[self.axis] - from[self.axis]);
        let mut at = (from + (to - from) * share)
            .as_vec2()
            .clamp(kept.at.min(lost.at), kept.at.max(lost.at));
        at[self.axis] = self.limit;
        kept.mixed(lost, at, share as f32)
    }
}

/// Whether anything is left.
fn clip_line(ends: &mut [Point; 2], bounds: &Range<Vec2>) -> bool {
    for side in Side::all(bounds) {
        match ends.each_ref().map(|end| side.keeps(end)) {
            [true, true] => {}
            [true, false] => ends[1] = side.crossing(ends[0], ends[1]),
            [false, true] => ends[0] = side.crossing(ends[1], ends[0]),
            [false, false] => return false,
        }
    }
    true
}

/// A convex polygon, and how many corners it has. Each side adds at most one; there is room to
/// spare in case rounding dents it.
fn clip_triangle(corners: [Point; 3], bounds: &Range<Vec2>) -> ([Point; 14], usize) {
    let (mut polygon, mut count) = ([Point::default(); 14], 3);
    polygon[..3].copy_from_slice(&corners);
    for side in Side::all(bounds) {
        let (before, count_before) = (polygon, std::mem::take(&mut count));
        let mut keep = |point| {
            polygon[count] = point;
            count += 1;
        };
        for index in 0..count_before {
            let (from, to) = (before[index], before[(index + 1) % count_before]);
            match (side.keeps(&from), side.keeps(&to)) {
                (true, true) => keep(from),
                (true, false) => [from, side.crossing(from, to)].into_iter().for_each(&mut keep),
                (false, true) => keep(side.crossing(to, from)),
                (false, false) => {}
            }
        }
    }
    (polygon, count)
}
