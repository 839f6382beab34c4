//! A straight piece of a line in fixed point, worked out once for every band that it crosses.

use glam::{Vec2, vec2};

use crate::{
    band::{Grid, Reach},
    lanes::{BLOCK, ONE},
    prepare::Point,
};

/// Distances are counted in parts of the soft edge, which has this many.
pub const RAMP: i16 = 255;
/// Values that step from block to block have this many bits below that unit.
pub const FRACTION: u32 = 8;
/// With the widest line, this keeps every distance within 16 bits.
const WIDEST_FRINGE: f32 = 12.0;

/// Where a piece lies in the frame, which is the same for both grids.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    direction: Vec2,
    length: f32,
    /// How far red lies to one side, and blue to the other.
    fringe: f32,
}

impl Course {
    /// Aberration moves red and blue away from `centre` by a share of their distance. Across any one
    /// straight line that shift is the same everywhere.
    #[inline(always)]
    pub fn new(from: Vec2, to: Vec2, centre: Vec2, aberration: f32) -> Self {
        let length = from.distance(to);
        let direction = if length > 1e-4 { (to - from) * (1.0 / length) } else { Vec2::X };
        let fringe = aberration * direction.perp_dot(from - centre);
        Self { direction, length, fringe: least(most(fringe, -WIDEST_FRINGE), WIDEST_FRINGE) }
    }
}

/// One cache line. Places are in blocks of its grid.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Segment {
    /// The distance of block (0, 0) across the line and along it from its middle, modulo 2³².
    pub origin: [i32; 2],
    /// How far one column and one row go along it. Across it they go the second negated, and the first.
    pub step: [i32; 2],
    pub half_length: i32,
    /// The strip that it lights: its left edge in its first row, how that moves a row, and its width.
    pub strip: [f32; 3],
    /// The first, and the first past it.
    pub columns: [u16; 2],
    pub rows: [u16; 2],
    /// Red, green, blue and nearness at each end.
    pub shades: [[u16; 4]; 2],
    /// The distance at which coverage reaches zero, at each end.
    pub outer: [u16; 2],
    pub fringe: i16,
    pub joined: [bool; 2],
}

impl Segment {
    /// With the bands that it lights.
    #[inline(always)]
    pub fn new(
        [from, to]: &[Point; 2],
        joined: [bool; 2],
        course: &Course,
        grid: &Grid,
    ) -> (Self, Reach) {
        const PER_BLOCK: f32 = 1.0 / BLOCK as f32;
        /// From a block's middle to its outermost pixel centres, in blocks.
        const SPREAD: f32 = 0.375;

        // A line thinner than the soft edge is drawn that wide, and dimmed to keep its energy.
        let half_ramp = f32::from(RAMP) / 2.0;
        let radii = vec2(from.radius, to.radius) * (grid.scale * grid.units);
        let outer = radii.max(Vec2::splat(half_ramp)) + half_ramp;
        let energy = (radii * (1.0 / half_ramp)).min(Vec2::ONE) * (ONE * 256.0 / 255.0 - 0.2);
        let shade = |point: &Point, energy: f32| {
            let units = [energy, energy, energy, 32767.0];
            std::array::from_fn(|index| rounded(point.shade[index] * units[index]) as u16)
        };
        let fringe = if grid.fringed { course.fringe * grid.units } else { 0.0 };

        // From here on, block (0, 0) has its middle at the origin.
        let [start, end] = [from, to].map(|point| grid.place(point.at) * PER_BLOCK - 0.5);
        let reach = (outer.max_element() + fringe.abs()) * (grid.per_unit * PER_BLOCK);
        // A value rounds to the first block at or past it once a half is added.
        let bounds =
            [start.min(end) - (reach + SPREAD - 0.5), start.max(end) + (reach + SPREAD + 0.5)];
        let [first, past] =
            bounds.map(|corner| corner.max(Vec2::ZERO).min(grid.blocks).to_array().map(rounded));

        let Vec2 { x: run, y: rise } = course.direction;
        let per_rise = 1.0 / most(rise.abs(), 1e-6).copysign(rise);
        let (slope, half_width) =
            (run * per_rise, (reach + SPREAD * run.abs()) * per_rise.abs() + SPREAD);
        let left = start.x + (first[1] as f32 - start.y) * slope - half_width + 1.0;

        let step = course.direction * (grid.units * (BLOCK << FRACTION) as f32);
        let (nearest, [along_x, along_y]) =
            (start.to_array().map(rounded), step.to_array().map(rounded));
        let offset = vec2(nearest[0] as f32, nearest[1] as f32) - start;
        let half_length = rounded(course.length * (grid.scale * grid.units / 2.0));
        let at_origin = |at_nearest: i32, per_column: i32, per_row: i32| {
            at_nearest
                .wrapping_sub(per_column.wrapping_mul(nearest[0]))
                .wrapping_sub(per_row.wrapping_mul(nearest[1]))
        };
        let segment = Self {
            origin: [
                at_origin(rounded(step.perp_dot(offset)), -along_y, along_x),
                at_origin(rounded(step.dot(offset)) - (half_length << FRACTION), along_x, along_y),
            ],
            step: [along_x, along_y],
            half_length,
            strip: [left, slope, 2.0 * half_width],
            columns: [first[0] as u16, past[0] as u16],
            rows: [first[1] as u16, past[1] as u16],
            shades: [shade(from, energy.x), shade(to, energy.y)],
            outer: outer.to_array().map(|outer| rounded(outer) as u16),
            fringe: rounded(fringe) as i16,
            joined,
        };
        (segment, Reach::of_block_rows(first[1], past[1]))
    }
}

/// The nearest whole number, for values under 2²². Unlike `as`, it needs no checks and vectorises.
#[inline(always)]
pub fn rounded(value: f32) -> i32 {
    const SHIFTER: f32 = (3 << 22) as f32;
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) as i32
}

/// One instruction, where `f32::max` is several for the sake of NaN.
#[inline(always)]
pub fn most(value: f32, floor: f32) -> f32 {
    if value > floor { value } else { floor }
}

#[inline(always)]
pub fn least(value: f32, ceiling: f32) -> f32 {
    if value < ceiling { value } else { ceiling }
}
