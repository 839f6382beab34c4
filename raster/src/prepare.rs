//! Stage 1: primitives are clipped, bent over the glass and put into the form that bands draw.
//!
//! The scene is dealt into batches, one a task. Bands read the batches in order, so the picture
//! does not depend on how many there are.

use std::ops::Range;

use fearless_simd::Simd;
use glam::{Vec2, Vec3};

use crate::{
    Blend, Line, Triangle, Vertex,
    band::{Grid, Reach, Reaches},
    clip::{clip_line, clip_triangle},
    effects::within,
    glass::Glass,
    segment::{Courses, Segment},
    sheaf::{Ends, SHEAF, lanes_of},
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

impl Layout {
    #[inline(always)]
    fn grids(&self) -> impl Iterator<Item = &Grid> {
        std::iter::once(&self.sharp).chain(&self.glow)
    }
}

/// A share of the scene, ready to draw.
#[derive(Debug, Default)]
pub struct Batch {
    /// For each grid.
    pub segments: [Placed<Segment>; 2],
    /// For each grid, and in that for each blend.
    pub facets: [[Placed<Facet>; 2]; 2],
    /// The pieces of lines that were not plain.
    mended: Vec<Line>,
}

/// Primitives in one grid, and the bands that each reaches.
#[derive(Debug)]
pub struct Placed<T> {
    pub all: Vec<T>,
    pub reaches: Reaches,
}

impl Batch {
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        lines: &[Line],
        triangles: &[Triangle],
    ) {
        self.segments.iter_mut().for_each(Placed::clear);
        self.facets.iter_mut().flatten().for_each(Placed::clear);
        self.mended.clear();
        let bounds = Vec2::splat(-GUARD)..layout.glass.centre * 2.0 + GUARD;
        for lines in lines.chunks(SHEAF) {
            let (from, to) = (Ends::of(simd, lines, 0), Ends::of(simd, lines, 1));
            let plain = Ends::plain(&from, &to, &bounds, &layout.glass);
            for lane in lanes_of(every(lines) & !plain) {
                mend(&lines[lane], &layout.glass, &bounds, &mut self.mended);
            }
            add_lines(layout, [from, to], lines, every(lines) & plain, &mut self.segments);
        }
        for lines in self.mended.chunks(SHEAF) {
            let ends = [Ends::of(simd, lines, 0), Ends::of(simd, lines, 1)];
            add_lines(layout, ends, lines, every(lines), &mut self.segments);
        }
        self.add_triangles(layout, triangles, &bounds);
        self.segments.iter_mut().for_each(|segments| segments.reaches.finish());
        self.facets.iter_mut().flatten().for_each(|facets| facets.reaches.finish());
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
        let sags = |edge: usize| corners[edge].sags_to(&corners[(edge + 1) % 3], &layout.glass);
        let length = |edge: usize| corners[edge].at.distance_squared(corners[(edge + 1) % 3].at);
        let longest_sagging =
            (0..3).filter(|&edge| sags(edge)).max_by(|&a, &b| length(a).total_cmp(&length(b)));
        if let Some(edge) = longest_sagging.filter(|_| splits > 0) {
            corners.rotate_left(edge);
            let [from, to, apex] = corners;
            self.add_triangle(layout, [from, from.halfway(to), apex], blend, splits - 1);
            self.add_triangle(layout, [from.halfway(to), to, apex], blend, splits - 1);
            return;
        }

        corners.iter_mut().for_each(|corner| corner.at = layout.glass.bend(corner.at));
        corners.sort_unstable_by(|a, b| a.at.y.total_cmp(&b.at.y));
        for grid in layout.grids() {
            if let Some((facet, reach)) = Facet::new(&corners, blend, grid) {
                self.facets[grid.index][blend as usize].push(facet, reach);
            }
        }
    }
}

/// A bit for each line of a sheaf.
#[inline(always)]
fn every(lines: &[Line]) -> u64 {
    (1 << lines.len()) - 1
}

#[inline(always)]
fn add_lines<S: Simd>(
    layout: &Layout,
    [mut from, mut to]: [Ends<S>; 2],
    lines: &[Line],
    chosen: u64,
    segments: &mut [Placed<Segment>; 2],
) {
    (from.at, to.at) = (layout.glass.bend_each(from.at), layout.glass.bend_each(to.at));
    let courses = Courses::new(from, to, layout.glass.centre, layout.aberration);
    for grid in layout.grids() {
        courses.place(lines, chosen, grid, &mut segments[grid.index]);
    }
}

/// Makes plain pieces of a line, if any of it can be drawn.
#[inline(never)]
fn mend(line: &Line, glass: &Glass, bounds: &Range<Vec2>, pieces: &mut Vec<Line>) {
    let mut ends = [0, 1].map(|end| Point::new(&line.ends[end], line.widths[end]));
    if line.ends.iter().all(is_finite)
        && Vec2::from(line.widths).is_finite()
        && clip_line(&mut ends, bounds)
    {
        split(ends, line.joined, glass, MOST_SPLITS, pieces);
    }
}

fn split(
    [from, to]: [Point; 2],
    joined: [bool; 2],
    glass: &Glass,
    splits: u32,
    pieces: &mut Vec<Line>,
) {
    if splits > 0 && from.sags_to(&to, glass) {
        let middle = from.halfway(to);
        split([from, middle], [joined[0], false], glass, splits - 1, pieces);
        split([middle, to], [true, joined[1]], glass, splits - 1, pieces);
    } else {
        pieces.push(Line {
            ends: [from.vertex(), to.vertex()],
            widths: [from.width, to.width],
            joined,
        });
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
    pub fn push(&mut self, primitive: T, reach: Reach) {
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
    /// A line's, here.
    width: f32,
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
            width: within(width, Line::WIDEST),
        }
    }

    #[inline(always)]
    fn is_inside(&self, bounds: &Range<Vec2>) -> bool {
        (self.at.cmpge(bounds.start) & self.at.cmple(bounds.end)).all()
    }

    fn sags_to(&self, other: &Self, glass: &Glass) -> bool {
        glass.sag(self.at.to_array(), other.at.to_array()) > 1.0
    }

    fn vertex(self) -> Vertex {
        let [red, green, blue, nearness] = self.shade;
        Vertex { at: self.at, colour: Vec3::new(red, green, blue), nearness }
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
            width: mix(self.width, other.width),
        }
    }
}

#[inline(always)]
fn is_finite(vertex: &Vertex) -> bool {
    // Zero times anything finite is zero; times anything else it is NaN.
    (vertex.at * 0.0).element_sum() + (vertex.colour * 0.0).element_sum() + vertex.nearness * 0.0
        == 0.0
}
