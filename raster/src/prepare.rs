//! Stage 1: primitives are clipped, bent over the glass and put into the form that bands draw.
//!
//! The scene is dealt into batches, one a task. Bands read the batches in order, so the picture
//! does not depend on how many there are.

use std::ops::Range;

use glam::{Vec2, Vec3};

use crate::{
    Blend, Line, Triangle, Vertex,
    band::{Grid, Reach, Reaches},
    clip::{clip_line, clip_triangle},
    glass::Glass,
    segment::{Course, Segment, least, most},
    triangle::Facet,
};

/// Geometry is kept this far outside the frame, for wide lines and for the glass to draw in.
const GUARD: f32 = 80.0;
/// A bound on halving, far above what any frame needs.
const MOST_SPLITS: u32 = 24;

/// What every batch of a frame shares.
pub struct Layout {
    pub glass: Glass,
    /// Pixels of aberration for each pixel from the centre.
    pub aberration: f32,
    pub sharp: Grid,
    /// If there is any bloom.
    pub glow: Option<Grid>,
}

/// A share of the scene, ready to draw.
#[derive(Debug, Default)]
pub struct Batch {
    /// For each grid.
    pub segments: [Placed<Segment>; 2],
    /// For each grid, and in that for each blend.
    pub facets: [[Placed<Facet>; 2]; 2],
}

/// Primitives in one grid, and the bands that each reaches.
#[derive(Debug)]
pub struct Placed<T> {
    pub all: Vec<T>,
    pub reaches: Reaches,
}

impl Batch {
    #[inline(always)]
    pub fn fill(&mut self, layout: &Layout, lines: &[Line], triangles: &[Triangle]) {
        self.segments.iter_mut().for_each(Placed::clear);
        self.facets.iter_mut().flatten().for_each(Placed::clear);
        let bounds = Vec2::splat(-GUARD)..layout.glass.centre * 2.0 + GUARD;
        for line in lines {
            let ends = [
                Point::new(&line.ends[0], line.widths[0]),
                Point::new(&line.ends[1], line.widths[1]),
            ];
            let is_finite = is_finite(&line.ends[0])
                & is_finite(&line.ends[1])
                & Vec2::from(line.widths).is_finite();
            if is_finite & ends[0].is_inside(&bounds) & ends[1].is_inside(&bounds) {
                self.add_line(layout, ends, line.joined, MOST_SPLITS);
            } else if is_finite {
                self.add_clipped_line(layout, line, &bounds);
            }
        }
        self.add_triangles(layout, triangles, &bounds);
        self.segments.iter_mut().for_each(|segments| segments.reaches.finish());
        self.facets.iter_mut().flatten().for_each(|facets| facets.reaches.finish());
    }

    #[inline(always)]
    fn add_line(&mut self, layout: &Layout, mut ends: [Point; 2], joined: [bool; 2], splits: u32) {
        if layout.glass.is_curved() {
            if layout.glass.sag(ends[0].at, ends[1].at) > 1.0 && splits > 0 {
                return self.split_line(layout, ends[0], ends[1], joined, splits - 1);
            }
            ends = [ends[0].bent(layout), ends[1].bent(layout)];
        }
        let course = Course::new(ends[0].at, ends[1].at, layout.glass.centre, layout.aberration);
        self.segments[0].push(Segment::new(&ends, joined, &course, &layout.sharp));
        if let Some(glow) = &layout.glow {
            self.segments[1].push(Segment::new(&ends, joined, &course, glow));
        }
    }

    #[inline(never)]
    fn add_clipped_line(&mut self, layout: &Layout, line: &Line, bounds: &Range<Vec2>) {
        let mut ends = [0, 1].map(|end| Point::new(&line.ends[end], line.widths[end]));
        if clip_line(&mut ends, bounds) {
            self.add_line(layout, ends, line.joined, MOST_SPLITS);
        }
    }

    #[inline(never)]
    fn split_line(
        &mut self,
        layout: &Layout,
        from: Point,
        to: Point,
        joined: [bool; 2],
        splits: u32,
    ) {
        let middle = from.halfway(to);
        for (ends, joined) in
            [([from, middle], [joined[0], false]), ([middle, to], [true, joined[1]])]
        {
            self.add_line(layout, ends, joined, splits);
        }
    }

    fn add_triangles(&mut self, layout: &Layout, triangles: &[Triangle], bounds: &Range<Vec2>) {
        for triangle in triangles.iter().filter(|triangle| triangle.corners.iter().all(is_finite)) {
            let corners = triangle.corners.each_ref().map(|corner| Point::new(corner, 0.0));
            if corners.iter().all(|corner| corner.is_inside(bounds)) {
                self.add_triangle(layout, corners, triangle.blend, MOST_SPLITS);
            } else {
                let (polygon, count) = clip_triangle(corners, bounds);
                for last in 2..count {
                    self.add_triangle(
                        layout,
                        [polygon[0], polygon[last - 1], polygon[last]],
                        triangle.blend,
                        MOST_SPLITS,
                    );
                }
            }
        }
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

        corners.iter_mut().for_each(|corner| *corner = corner.bent(layout));
        corners.sort_unstable_by(|a, b| a.at.y.total_cmp(&b.at.y));
        for grid in [&layout.sharp].into_iter().chain(&layout.glow) {
            if let Some(placed) = Facet::new(&corners, blend, grid) {
                self.facets[grid.index][blend as usize].push(placed);
            }
        }
    }
}

impl<T> Default for Placed<T> {
    fn default() -> Self {
        Self { all: Vec::new(), reaches: Reaches::default() }
    }
}

impl<T> Placed<T> {
    fn clear(&mut self) {
        self.all.clear();
        self.reaches.clear();
    }

    #[inline(always)]
    fn push(&mut self, (primitive, reach): (T, Reach)) {
        self.all.push(primitive);
        self.reaches.push(reach);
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
            shade: colour.extend(least(most(vertex.nearness, 0.0), 1.0)).to_array(),
            radius: least(most(width, 0.0), Line::WIDEST) / 2.0,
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

    pub fn mixed(self, other: Self, at: Vec2, share: f32) -> Self {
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
