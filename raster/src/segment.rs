//! A straight piece of a line in fixed point, worked out once for every band that it crosses.

use fearless_simd::{Simd, f32x8, i32x8, prelude::*};
use glam::Vec2;

use crate::{
    Line,
    band::{Grid, Reach},
    lanes::{BLOCK, ONE},
    prepare::Placed,
    sheaf::{Ends, lanes_of},
};

/// Distances are counted in parts of the soft edge, which has this many.
pub const RAMP: i16 = 255;
/// Values that step from block to block have this many bits below that unit.
pub const FRACTION: u32 = 8;
/// With the widest line, this keeps every distance within 16 bits.
const WIDEST_FRINGE: f32 = 12.0;
/// Adding this leaves a value's nearest whole number in its lowest bits, if it is under 2²².
const SHIFTER: f32 = (3 << 22) as f32;

/// A sheaf of pieces as they lie in the frame, which is the same for both grids.
pub struct Courses<S: Simd> {
    from: Ends<S>,
    to: Ends<S>,
    direction: [f32x8<S>; 2],
    length: f32x8<S>,
    /// How far red lies to one side, and blue to the other.
    fringe: f32x8<S>,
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

impl<S: Simd> Courses<S> {
    /// Aberration moves red and blue away from `centre` by a share of their distance. Across any one
    /// straight line that shift is the same everywhere.
    #[inline(always)]
    pub fn new(from: Ends<S>, to: Ends<S>, centre: Vec2, aberration: f32) -> Self {
        let (run, rise) = (to.at[0] - from.at[0], to.at[1] - from.at[1]);
        let length = (run * run + rise * rise).sqrt();
        let (is_long, one) = (length.simd_gt(1e-4), f32x8::splat(length.simd, 1.0));
        let per_length = one / length;
        let (x, y) =
            (is_long.select(run * per_length, one), is_long.select(rise * per_length, one * 0.0));
        let fringe = (x * (from.at[1] - centre.y) - y * (from.at[0] - centre.x)) * aberration;
        Self {
            from,
            to,
            direction: [x, y],
            length,
            fringe: fringe.max(-WIDEST_FRINGE).min(WIDEST_FRINGE),
        }
    }

    /// Adds the segments of the `chosen` lanes in one grid.
    #[inline(always)]
    pub fn place(&self, lines: &[Line], chosen: u64, grid: &Grid, placed: &mut Placed<Segment>) {
        /// From a block's middle to its outermost pixel centres, in blocks.
        const SPREAD: f32 = 0.375;

        let (from, to) = (Tip::new(&self.from, grid), Tip::new(&self.to, grid));
        let fringe = self.fringe * if grid.fringed { grid.units } else { 0.0 };
        let reach = (from.outer.max(to.outer) + fringe.abs()) * (grid.per_unit / BLOCK as f32);
        let columns = span(from.x, to.x, reach + SPREAD, grid.blocks.x);
        let rows = span(from.y, to.y, reach + SPREAD, grid.blocks.y);

        let [run, rise] = self.direction;
        let per_rise = f32x8::splat(run.simd, 1.0) / rise.abs().max(1e-6).copysign(rise);
        let (slope, half_width) =
            (run * per_rise, (reach + run.abs() * SPREAD) * per_rise.abs() + SPREAD);
        let left = from.x + (rows[0].to_float::<f32x8<S>>() - from.y) * slope - half_width + 1.0;

        // Distances are taken at the block nearest the start, and stepped back to the origin exactly.
        let per_block = grid.units * (BLOCK << FRACTION) as f32;
        let (step_x, step_y) = (run * per_block, rise * per_block);
        let (per_column, per_row) = (round(step_x), round(step_y));
        let (column, row) = (round(from.x), round(from.y));
        let (off_x, off_y) =
            (column.to_float::<f32x8<S>>() - from.x, row.to_float::<f32x8<S>>() - from.y);
        let half_length = round(self.length * (grid.scale * grid.units / 2.0));
        let across = round(step_x * off_y - step_y * off_x) + per_row * column - per_column * row;
        let along = round(step_x * off_x + step_y * off_y)
            - (half_length << FRACTION)
            - per_column * column
            - per_row * row;

        let (columns, rows) = (paired(columns[0], columns[1]), paired(rows[0], rows[1]));
        let (outer, fringe, width) =
            (paired(round(from.outer), round(to.outer)), round(fringe), half_width * 2.0);
        let parted =
            |pairs: &i32x8<S>, lane: usize| [pairs[lane] as u16, (pairs[lane] >> 16) as u16];
        let shade = |tip: &Tip<S>, lane| {
            let ([red, green], [blue, nearness]) =
                (parted(&tip.shade[0], lane), parted(&tip.shade[1], lane));
            [red, green, blue, nearness]
        };
        for lane in lanes_of(chosen) {
            let segment = Segment {
                origin: [across[lane], along[lane]],
                step: [per_column[lane], per_row[lane]],
                half_length: half_length[lane],
                strip: [left[lane], slope[lane], width[lane]],
                columns: parted(&columns, lane),
                rows: parted(&rows, lane),
                shades: [shade(&from, lane), shade(&to, lane)],
                outer: parted(&outer, lane),
                fringe: fringe[lane] as i16,
                joined: lines[lane].joined,
            };
            placed.push(segment, Reach::of_block_rows(segment.rows));
        }
    }
}

/// One end of each piece in a grid, where block (0, 0) has its middle at the origin.
struct Tip<S: Simd> {
    x: f32x8<S>,
    y: f32x8<S>,
    outer: f32x8<S>,
    /// Red paired with green, and blue with nearness.
    shade: [i32x8<S>; 2],
}

impl<S: Simd> Tip<S> {
    #[inline(always)]
    fn new(ends: &Ends<S>, grid: &Grid) -> Self {
        // A line thinner than the soft edge is drawn that wide, and dimmed to keep its energy.
        let half_ramp = f32::from(RAMP) / 2.0;
        let radius = ends.width * (grid.scale * grid.units / 2.0);
        let energy = (radius * (1.0 / half_ramp)).min(1.0) * (ONE * 256.0 / 255.0 - 0.2);
        let [red, green, blue, nearness] = ends.shade;
        Self {
            x: grid.place(ends.at[0]) * (1.0 / BLOCK as f32) - 0.5,
            y: grid.place(ends.at[1]) * (1.0 / BLOCK as f32) - 0.5,
            outer: radius.max(half_ramp) + half_ramp,
            shade: [
                paired(round(red * energy), round(green * energy)),
                paired(round(blue * energy), round(nearness * 32767.0)),
            ],
        }
    }
}

/// The first block within `reach` of two places on an axis, and the first past those.
#[inline(always)]
fn span<S: Simd>(from: f32x8<S>, to: f32x8<S>, reach: f32x8<S>, blocks: f32) -> [i32x8<S>; 2] {
    // A value rounds to the first block at or past it once a half is added.
    let (first, past) = (from.min(to) - (reach - 0.5), from.max(to) + (reach + 0.5));
    [round(first.max(0.0).min(blocks)), round(past.max(0.0).min(blocks))]
}

/// Two 16-bit values in each lane, so that one move takes both into a segment.
#[inline(always)]
fn paired<S: Simd>(low: i32x8<S>, high: i32x8<S>) -> i32x8<S> {
    low & 0xffff | high << 16
}

#[inline(always)]
fn round<S: Simd>(values: f32x8<S>) -> i32x8<S> {
    (values + SHIFTER).bitcast::<i32x8<S>>() - SHIFTER.to_bits() as i32
}

/// The nearest whole number. Unlike `as`, it needs no checks and vectorises.
#[inline(always)]
pub fn rounded(value: f32) -> i32 {
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) as i32
}
