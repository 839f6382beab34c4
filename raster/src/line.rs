//! Lines, by each pixel's distance from a capsule.
//!
//! Distances across and along a line are linear in the pixel's position, so a block needs one scalar
//! for each and a vector of offsets that the whole line shares. They are 16-bit, in 255ths of the
//! soft edge, which turns distance into coverage with one saturating subtraction.
//!
//! Aberration moves red and blue away from the centre of the frame. Across any one straight line
//! that shift is the same everywhere, so it is one more offset for each of those channels.

use std::ops::Range;

use fearless_simd::{Simd, f32x4, f32x8, f32x16, i16x16, i32x4, i32x8, i32x16, prelude::*, u16x16};
use glam::{Vec2, vec2};

use crate::{
    band::{BAND_BLOCKS, Band, Grid},
    lanes::{BLOCK, Block, ONE, factor, scale},
    prepare::{Layout, Point},
};

/// Distance units in the soft edge.
const RAMP: i16 = 255;
/// With the widest line, this keeps every distance within 16 bits.
const WIDEST_FRINGE: f32 = 24.0;
/// Further along than this from an end, the end makes no difference.
const FAR: i32 = 15_000;
/// The way from start to end, for shading.
const WHOLE_WAY: i16 = 4096;
/// The scalars that step from block to block have this many bits below the lanes' unit.
const FRACTION: u32 = 8;

/// A straight piece of a line, in the frame's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    start: Vec2,
    direction: Vec2,
    length: f32,
    /// How far red lies to one side, and blue to the other.
    fringe: f32,
    radii: [f32; 2],
    shades: [[f32; 4]; 2],
    joined: [bool; 2],
    /// Whether colour or width changes along it.
    graded: bool,
}

impl Segment {
    #[inline(always)]
    pub fn new([from, to]: [Point; 2], joined: [bool; 2], layout: &Layout) -> Self {
        let length = from.at.distance(to.at);
        let direction = if length > 1e-4 { (to.at - from.at) / length } else { Vec2::X };
        let fringe = layout.aberration * direction.perp_dot(from.at - layout.glass.centre);
        Self {
            start: from.at,
            direction,
            length,
            fringe: fringe.clamp(-WIDEST_FRINGE, WIDEST_FRINGE),
            radii: [from.radius, to.radius],
            shades: [from.shade, to.shade],
            joined,
            graded: from.shade[..3] != to.shade[..3] || from.radius != to.radius,
        }
    }

    /// The heights in a grid between which it sheds any light.
    #[inline(always)]
    pub fn rows_reached(&self, grid: &Grid) -> Range<f32> {
        let bounds = self.bounds(grid);
        bounds.start.y..bounds.end.y
    }

    #[inline(always)]
    fn bounds(&self, grid: &Grid) -> Range<Vec2> {
        let start = grid.place(self.start);
        let end = start + self.direction * (self.length * grid.scale);
        start.min(end) - self.reach(grid)..start.max(end) + self.reach(grid)
    }

    /// How far from its axis it sheds any light.
    #[inline(always)]
    fn reach(&self, grid: &Grid) -> f32 {
        let radius = Vec2::from(self.radii).max_element() * grid.scale;
        vec2(radius, grid.ramp / 2.0).max_element() + grid.ramp / 2.0 + self.fringe(grid).abs()
    }

    #[inline(always)]
    fn fringe(&self, grid: &Grid) -> f32 {
        if grid.fringed { self.fringe } else { 0.0 }
    }
}

impl Band {
    /// Adds the light of the chosen segments.
    #[inline(always)]
    pub fn stroke_all<S: Simd>(&mut self, simd: S, grid: &Grid, all: &[Segment], chosen: &[u32]) {
        for &index in chosen {
            let segment = &all[index as usize];
            let tested = self.has_solids && segment.shades[0][3] + segment.shades[1][3] < 2.0;
            let graded = segment.graded || tested && segment.shades[0][3] != segment.shades[1][3];
            match (graded, segment.fringe(grid) != 0.0) {
                (false, false) => self.stroke::<S, false, false>(simd, grid, segment, tested),
                (false, true) => self.stroke::<S, false, true>(simd, grid, segment, tested),
                (true, false) => self.stroke::<S, true, false>(simd, grid, segment, tested),
                (true, true) => self.stroke::<S, true, true>(simd, grid, segment, tested),
            }
        }
    }

    #[inline(always)]
    fn stroke<S: Simd, const GRADED: bool, const FRINGED: bool>(
        &mut self,
        simd: S,
        grid: &Grid,
        segment: &Segment,
        tested: bool,
    ) {
        let spans = Spans::new(simd, grid, segment, self);
        let pen = Pen::<S, GRADED, FRINGED>::new(simd, grid, segment, self.top);
        for row in spans.rows.clone() {
            let (first, end) = (spans.first[row % BAND_BLOCKS], spans.end[row % BAND_BLOCKS]);
            let blocks = row * self.columns + first as usize..row * self.columns + end as usize;
            let mut position = pen.position(first, row as i32);
            for (light, solids) in self.light[blocks.clone()].iter_mut().zip(&self.nearness[blocks])
            {
                pen.shade(position, light, tested.then_some(solids));
                position = pen.next(position);
            }
        }
    }
}

/// The blocks of a band that a segment may light.
struct Spans {
    rows: Range<usize>,
    first: [i32; BAND_BLOCKS],
    end: [i32; BAND_BLOCKS],
}

impl Spans {
    #[inline(always)]
    fn new<S: Simd>(simd: S, grid: &Grid, segment: &Segment, band: &Band) -> Self {
        const PER_BLOCK: f32 = 1.0 / BLOCK as f32;
        // A block is lit from its first pixel centre to its last.
        const FIRST: f32 = 0.5;
        const PAST_LAST: f32 = BLOCK as f32 - 0.5;

        let (bounds, start) = (segment.bounds(grid), grid.place(segment.start));
        let rise = segment.direction.y;
        let per_rise = 1.0 / if rise.abs() > 1e-6 { rise } else { 1e-6 };
        let slope = segment.direction.x * per_rise;
        let half_span =
            segment.reach(grid) * per_rise.abs() + (PAST_LAST - FIRST) / 2.0 * slope.abs();

        let middles = f32x8::from_fn(simd, |row| (row * BLOCK + BLOCK / 2) as f32);
        let axis = (middles + (band.top - start.y)) * slope + start.x;
        let left = (axis - half_span).max(bounds.start.x);
        let right = (axis + half_span).min(bounds.end.x);
        let first = ((left + FIRST) * PER_BLOCK).max(0.0).min(band.columns as f32);
        let end = ((right + PAST_LAST) * PER_BLOCK).min(band.columns as f32).max(first);

        let heights = [bounds.start.y + FIRST, bounds.end.y + PAST_LAST, 0.0, 0.0];
        let rows = (f32x4::load_array(simd, heights) - band.top) * PER_BLOCK;
        let rows = rows.max(0.0).min(BAND_BLOCKS as f32).to_int::<i32x4<S>>();
        Self {
            rows: rows[0] as usize..rows[1] as usize,
            first: first.to_int::<i32x8<S>>().to_array(),
            end: end.to_int::<i32x8<S>>().to_array(),
        }
    }
}

/// Where the middle of a block lies: across the line, along it, and as a share of the way.
type Position = [i32; 3];

/// A value that changes along the line: `least + range * way`, with the way reversed if it falls.
#[derive(Clone, Copy)]
struct Gradient<S: Simd> {
    least: u16x16<S>,
    range: u16x16<S>,
    reverse: u16x16<S>,
}

impl<S: Simd> Gradient<S> {
    #[inline(always)]
    fn new(simd: S, from: i32, to: i32) -> Self {
        Self {
            least: u16x16::splat(simd, from.min(to) as u16),
            range: u16x16::splat(simd, from.abs_diff(to) as u16),
            reverse: u16x16::splat(simd, if from > to { u16::MAX } else { 0 }),
        }
    }

    #[inline(always)]
    fn at<const GRADED: bool>(&self, way: u16x16<S>) -> u16x16<S> {
        if GRADED { self.least + scale(self.range, way ^ self.reverse) } else { self.least }
    }
}

/// A segment in fixed point, for one band.
struct Pen<S: Simd, const GRADED: bool, const FRINGED: bool> {
    origin: Position,
    origin_column: i32,
    per_column: Position,
    per_row: Position,
    across: i16x16<S>,
    along: i16x16<S>,
    way: i16x16<S>,
    length: i32,
    fringe: i16x16<S>,
    /// [`FAR`] for an end that keeps its disc, which puts the disc out of reach.
    keeps_disc: [i16x16<S>; 2],
    joined: bool,
    /// The distance at which coverage reaches zero.
    outer: Gradient<S>,
    channels: [Gradient<S>; 3],
    nearness: Gradient<S>,
}

impl<S: Simd, const GRADED: bool, const FRINGED: bool> Pen<S, GRADED, FRINGED> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid, segment: &Segment, top: f32) -> Self {
        let whole =
            |values: [f32; 4]| f32x4::load_array(simd, values).to_int::<i32x4<S>>().to_array();
        let units = f32::from(RAMP) / grid.ramp;
        let (start, length) = (grid.place(segment.start), segment.length * grid.scale);
        let way_units = if GRADED { f32::from(WHOLE_WAY) / length.max(1.0) } else { 0.0 };
        let (across, along) = (segment.direction.perp() * units, segment.direction * units);
        let way = segment.direction * way_units;
        let fixed = |offset: Vec2| {
            let offset = offset * (1 << FRACTION) as f32;
            let [across, along, way, _] =
                whole([across.dot(offset), along.dot(offset), way.dot(offset), 0.0]);
            [across, along, way]
        };

        // A line thinner than the soft edge is drawn that wide, and dimmed to keep its energy.
        let radii = Vec2::from(segment.radii) * (grid.scale * units);
        let half_ramp = f32::from(RAMP) / 2.0;
        let outer = radii.max(Vec2::splat(half_ramp)) + half_ramp;
        let energy = (radii * (1.0 / half_ramp)).min(Vec2::ONE) * (ONE * 256.0 / 255.0 - 0.01);
        let shade = |end: usize| {
            let [red, green, blue, nearness] = segment.shades[end];
            whole([red * energy[end], green * energy[end], blue * energy[end], nearness * 32767.0])
        };
        let from = shade(0);
        let to = if GRADED { shade(1) } else { from };
        let gradient = |index: usize| Gradient::new(simd, from[index], to[index]);

        let [outer_from, outer_to, fringe, origin_column] =
            whole([outer.x, outer.y, segment.fringe * units, start.x / BLOCK as f32]);
        let origin = vec2((origin_column * BLOCK as i32) as f32, top) + BLOCK as f32 / 2.0;
        let keeps_disc =
            |end: usize| i16x16::splat(simd, if segment.joined[end] { 0 } else { FAR as i16 });
        Self {
            origin: fixed(origin - start),
            origin_column,
            per_column: fixed(Vec2::X * BLOCK as f32),
            per_row: fixed(Vec2::Y * BLOCK as f32),
            across: offsets(simd, across),
            along: offsets(simd, along),
            way: offsets(simd, way),
            length: whole([length * units; 4])[0],
            fringe: i16x16::splat(simd, fringe as i16),
            keeps_disc: [keeps_disc(0), keeps_disc(1)],
            joined: segment.joined != [false; 2],
            outer: Gradient::new(simd, outer_from, if GRADED { outer_to } else { outer_from }),
            channels: [gradient(0), gradient(1), gradient(2)],
            nearness: gradient(3),
        }
    }

    #[inline(always)]
    fn position(&self, column: i32, row: i32) -> Position {
        let column = column - self.origin_column;
        let at = |index: usize| {
            let across_columns = self.per_column[index].wrapping_mul(column);
            self.origin[index].wrapping_add(across_columns).wrapping_add(self.per_row[index] * row)
        };
        [at(0), at(1), at(2)]
    }

    #[inline(always)]
    fn next(&self, position: Position) -> Position {
        let at = |index: usize| position[index].wrapping_add(self.per_column[index]);
        [at(0), at(1), at(2)]
    }

    #[inline(always)]
    fn shade(&self, position: Position, light: &mut [Block; 3], solids: Option<&Block>) {
        let simd = self.across.simd;
        let near = |value: i32| value.clamp(-FAR, FAR) as i16;
        let across = self.across + (position[0] >> FRACTION) as i16;
        let distance = across.abs();
        let way = (self.way + near(position[2] >> FRACTION)).max(0).min(WHOLE_WAY - 1);
        let way = way.bitcast::<u16x16<S>>() << 4;
        let mut outer: i16x16<S> = self.outer.at::<GRADED>(way).bitcast();
        if let Some(solids) = solids {
            let nearness: i16x16<S> = self.nearness.at::<GRADED>(way).bitcast();
            outer &= !solids.load(simd).bitcast::<i16x16<S>>().simd_gt(nearness).to_vector();
        }

        // Near an end the line is narrower by however much further the end is than the axis.
        let along = position[1] >> FRACTION;
        let before_start = i16x16::splat(simd, near(-along)) - self.along;
        let past_end = self.along + near(along - self.length);
        let overshoot = before_start.max(past_end).max(0);
        let edge = outer + distance - hypotenuse(distance, overshoot);
        let disc_edge = self.joined.then(
            #[inline(always)]
            || {
                let to_start = before_start.abs().max(self.keeps_disc[0]);
                let to_end = past_end.abs().max(self.keeps_disc[1]);
                outer + distance - hypotenuse(distance, to_start.min(to_end))
            },
        );

        let green = coverage(distance, edge, disc_edge);
        let [red, blue] = if FRINGED {
            let (red, blue) = ((across - self.fringe).abs(), (across + self.fringe).abs());
            [coverage(red, edge, disc_edge), coverage(blue, edge, disc_edge)]
        } else {
            [green; 2]
        };
        light[0].add(scale(self.channels[0].at::<GRADED>(way), red));
        light[1].add(scale(self.channels[1].at::<GRADED>(way), green));
        light[2].add(scale(self.channels[2].at::<GRADED>(way), blue));
    }
}

/// How much a linear value differs at each pixel from its value at the middle of the block.
#[inline(always)]
fn offsets<S: Simd>(simd: S, gradient: Vec2) -> i16x16<S> {
    let x = f32x16::from_fn(simd, |lane| (lane % BLOCK) as f32 - 1.5);
    let y = f32x16::from_fn(simd, |lane| (lane / BLOCK) as f32 - 1.5);
    let (upper, lower) = (x * gradient.x + y * gradient.y).to_int::<i32x16<S>>().split();
    upper.saturating_narrow(lower)
}

/// The capsule's coverage, less that of the disc at a joined end, as a factor.
#[inline(always)]
fn coverage<S: Simd>(
    distance: i16x16<S>,
    edge: i16x16<S>,
    disc_edge: Option<i16x16<S>>,
) -> u16x16<S> {
    let within = |edge: i16x16<S>| {
        let inside =
            edge.max(0).bitcast::<u16x16<S>>().saturating_sub(distance.bitcast::<u16x16<S>>());
        inside.bitcast::<i16x16<S>>().min(RAMP).bitcast::<u16x16<S>>()
    };
    match disc_edge {
        Some(disc_edge) => within(edge).saturating_sub(within(disc_edge)) << 8,
        None => within(edge) << 8,
    }
}

/// Within 2.2%, and exact when either side is zero.
#[inline(always)]
fn hypotenuse<S: Simd>(a: i16x16<S>, b: i16x16<S>) -> i16x16<S> {
    let share =
        |side: i16x16<S>, share| scale(side.bitcast(), u16x16::splat(a.simd, factor(share)));
    let (long, short) = (a.max(b), a.min(b));
    long.max((share(long, 0.898) + share(short, 0.486)).bitcast::<i16x16<S>>())
}
