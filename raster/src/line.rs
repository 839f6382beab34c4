//! Lines, by each pixel's distance from a capsule.
//!
//! Distances across and along a line are linear in a pixel's place, so a block needs one scalar for
//! each and a vector of offsets that the whole line shares. They are 16-bit, in 255ths of the soft
//! edge, which turns distance into coverage with one saturating subtraction. Aberration is one more
//! offset for red and for blue.
//!
//! A row of a line is two or three blocks long, unpredictably, and a loop over each row would spend
//! more on missed branches than on pixels. So the rows are first laid end to end in a list, by wide
//! stores that overlap, and one loop shades the list.

use fearless_simd::{Simd, f32x8, i16x8, i16x16, i32x8, prelude::*, u16x16};

use crate::{
    band::{BAND_BLOCKS, Band, MOST_BLOCKS, picked},
    lanes::{self, Block, factor, scale},
    segment::{FRACTION, RAMP, Segment},
};

/// Blocks listed by one store.
const GROUP: usize = 8;
/// Further than this from both ends, they make no difference to a group. The middle of a longer line
/// is cut out of the distance along it, which keeps that within 16 bits.
const NEAR_END: i32 = 54 * RAMP as i32;
/// The way from start to end, for shading.
const WHOLE_WAY: i16 = 4096;

/// The blocks that one segment may light, with where the middle of each lies.
#[derive(Debug)]
pub struct BlockList {
    index: [i16; MOST_BLOCKS + GROUP],
    across: [i16; MOST_BLOCKS + GROUP],
    along: [i16; MOST_BLOCKS + GROUP],
    way: [i16; MOST_BLOCKS + GROUP],
}

impl Default for BlockList {
    fn default() -> Self {
        Self { index: [0; _], across: [0; _], along: [0; _], way: [0; _] }
    }
}

impl Band {
    /// Adds the light of the chosen segments.
    #[inline(always)]
    pub fn stroke_all<S: Simd, const FRINGED: bool>(
        &mut self,
        simd: S,
        all: &[Segment],
        chosen: &[u32],
    ) {
        for segment in picked(simd, all, chosen) {
            // Most lines in a crowd are plain, and get a loop with nothing else in it.
            if segment.shades[0] == segment.shades[1] && segment.outer[0] == segment.outer[1] {
                if segment.joined == [false; 2] && !self.has_solids {
                    self.stroke::<S, FRINGED, false, false>(simd, segment);
                } else {
                    self.stroke::<S, FRINGED, true, false>(simd, segment);
                }
            } else {
                self.stroke::<S, FRINGED, true, true>(simd, segment);
            }
        }
    }

    #[inline(always)]
    fn stroke<S: Simd, const FRINGED: bool, const MEETS: bool, const GRADED: bool>(
        &mut self,
        simd: S,
        segment: &Segment,
    ) {
        let way_scale = if GRADED { way_scale(segment) } else { 0 };
        let count = self.list_blocks::<S, GRADED>(simd, segment, way_scale);
        let pen = Pen::new::<GRADED>(simd, segment, way_scale);
        let (list, light, nearness) = (&*self.list, &mut self.light[..], &self.nearness[..]);
        let (is_tested, is_joined) =
            (MEETS && self.has_solids, MEETS && segment.joined != [false; 2]);
        for entry in 0..count.min(MOST_BLOCKS) {
            let index = list.index[entry] as u16 as usize;
            let place = [list.across[entry], list.along[entry], list.way[entry]];
            let solids = if is_tested { Some(&nearness[index]) } else { None };
            pen.shade::<FRINGED, GRADED>(place, is_joined, solids, &mut light[index]);
        }
    }

    /// Fills the list, and says how long it is.
    #[inline(always)]
    fn list_blocks<S: Simd, const GRADED: bool>(
        &mut self,
        simd: S,
        segment: &Segment,
        way_scale: i32,
    ) -> usize {
        let [left, slope, width] = segment.strip;
        let [first_column, past_columns] = segment.columns.map(f32::from);
        let [first_row, past_rows] = segment.rows.map(|row| i32::from(row) - self.first_row);
        let rows = f32x8::from_fn(simd, |row| row as f32);
        let left = (rows - first_row as f32) * slope + left;
        let firsts = left.max(first_column).min(past_columns);
        let pasts = (left + width).min(past_columns).max(firsts).to_int::<i32x8<S>>();
        let firsts = firsts.to_int::<i32x8<S>>();

        let [per_column, per_row] = segment.step;
        let rows = rows.to_int::<i32x8<S>>();
        let starts = [
            rows * self.columns as i32 + firsts,
            (rows + self.first_row) * per_column - firsts * per_row + segment.origin[0],
            (rows + self.first_row) * per_row + firsts * per_column + segment.origin[1],
            pasts - firsts,
        ];
        let [indices, acrosses, alongs, lengths] = [
            starts[0].to_array(),
            starts[1].to_array(),
            starts[2].to_array(),
            starts[3].to_array(),
        ];

        let ordinals = i16x8::from_fn(simd, |block| block as i16);
        let (across_steps, along_steps) = (steps(ordinals, -per_row), steps(ordinals, per_column));
        let way_steps = steps(ordinals, to_way(per_column, way_scale));
        let middle = segment.half_length - NEAR_END;
        let (list, mut count) = (&mut *self.list, 0);
        for row in first_row.max(0) as usize..past_rows.clamp(0, BAND_BLOCKS as i32) as usize {
            let (mut index, mut across, mut along, mut left) =
                (indices[row], acrosses[row], alongs[row], lengths[row] as usize);
            loop {
                let cut = if middle > 0 {
                    ((along + 4 * per_column) >> FRACTION).clamp(-middle, middle)
                } else {
                    0
                };
                let place = count % MOST_BLOCKS..count % MOST_BLOCKS + GROUP;
                (ordinals + index as i16).store_slice(&mut list.index[place.clone()]);
                (across_steps + (across >> FRACTION) as i16)
                    .store_slice(&mut list.across[place.clone()]);
                (along_steps + ((along >> FRACTION) - cut) as i16)
                    .store_slice(&mut list.along[place.clone()]);
                if GRADED {
                    (way_steps + to_way(along >> FRACTION, way_scale) as i16)
                        .store_slice(&mut list.way[place]);
                }
                if left <= GROUP {
                    count += left;
                    break;
                }
                (count, left, index) = (count + GROUP, left - GROUP, index + GROUP as i32);
                (across, along) =
                    (across - per_row * GROUP as i32, along + per_column * GROUP as i32);
            }
        }
        count
    }
}

/// What each of a group of blocks adds to the first one's value.
#[inline(always)]
fn steps<S: Simd>(ordinals: i16x8<S>, per_column: i32) -> i16x8<S> {
    ordinals * (per_column >> FRACTION) as i16
        + ((ordinals * (per_column & ((1 << FRACTION) - 1)) as i16 + (1 << FRACTION) - 1)
            >> FRACTION)
}

/// From distance along a line to the way along it, with 24 bits of fraction. A stub is shaded as if
/// it were a little longer, or the way would overflow round its ends.
#[inline(always)]
fn way_scale(segment: &Segment) -> i32 {
    let reach = i32::from(segment.outer[0].max(segment.outer[1])) + i32::from(segment.fringe.abs());
    (f32::from(WHOLE_WAY) * (1 << 24) as f32
        / (2 * segment.half_length).max(reach / 4 + 2 * i32::from(RAMP)) as f32) as i32
}

#[inline(always)]
fn to_way(along: i32, way_scale: i32) -> i32 {
    ((i64::from(along) * i64::from(way_scale)) >> 24) as i32
}

/// A value that changes along the line: `least + range * way`, with the way reversed if it falls.
#[derive(Clone, Copy)]
struct Gradient<S: Simd> {
    least: u16x16<S>,
    range: u16x16<S>,
    reverse: u16x16<S>,
}

impl<S: Simd> Gradient<S> {
    #[inline(always)]
    fn new<const GRADED: bool>(simd: S, from: u16, to: u16) -> Self {
        let (from, to) =
            (u16x16::splat(simd, from), u16x16::splat(simd, if GRADED { to } else { from }));
        let (fall, rise) = (from.saturating_sub(to), to.saturating_sub(from));
        Self {
            least: from - fall,
            range: fall | rise,
            reverse: rise.simd_eq(0).to_vector().bitcast(),
        }
    }

    #[inline(always)]
    fn at<const GRADED: bool>(&self, way: u16x16<S>) -> u16x16<S> {
        if GRADED { self.least + scale(self.range, way ^ self.reverse) } else { self.least }
    }
}

/// A segment spread over the lanes of a block.
struct Pen<S: Simd> {
    /// How far each pixel is from the middle of its block.
    across: i16x16<S>,
    along: i16x16<S>,
    way: i16x16<S>,
    half_length: i16x16<S>,
    fringe: i16x16<S>,
    /// Far for an end that keeps its disc, which puts the disc out of reach.
    keeps_disc: [i16x16<S>; 2],
    outer: Gradient<S>,
    shades: [Gradient<S>; 4],
}

impl<S: Simd> Pen<S> {
    #[inline(always)]
    fn new<const GRADED: bool>(simd: S, segment: &Segment, way_scale: i32) -> Self {
        let ([per_column, per_row], [from, to]) = (segment.step, segment.shades);
        let keeps_disc = segment.joined.map(|joined| if joined { 0 } else { NEAR_END as i16 });
        Self {
            across: offsets::<S, 4>(simd, -per_row, per_column),
            along: offsets::<S, 4>(simd, per_column, per_row),
            way: offsets::<S, 1>(simd, to_way(per_column, way_scale), to_way(per_row, way_scale))
                + WHOLE_WAY / 2,
            half_length: i16x16::splat(simd, segment.half_length.min(NEAR_END) as i16),
            fringe: i16x16::splat(simd, segment.fringe),
            keeps_disc: [i16x16::splat(simd, keeps_disc[0]), i16x16::splat(simd, keeps_disc[1])],
            outer: Gradient::new::<GRADED>(simd, segment.outer[0], segment.outer[1]),
            shades: [
                Gradient::new::<GRADED>(simd, from[0], to[0]),
                Gradient::new::<GRADED>(simd, from[1], to[1]),
                Gradient::new::<GRADED>(simd, from[2], to[2]),
                Gradient::new::<GRADED>(simd, from[3], to[3]),
            ],
        }
    }

    #[inline(always)]
    fn shade<const FRINGED: bool, const GRADED: bool>(
        &self,
        place: [i16; 3],
        is_joined: bool,
        solids: Option<&Block>,
        light: &mut [Block; 3],
    ) {
        let (across, along) = (self.across + place[0], self.along + place[1]);
        let way = (self.way + place[2]).max(0).min(WHOLE_WAY - 1).cast_unsigned() << 4;
        let distance = across.abs();
        let mut outer = self.outer.at::<GRADED>(way);
        if let Some(solids) = solids {
            let nearness = self.shades[3].at::<GRADED>(way).cast_signed();
            outer &= !solids
                .load(across.simd)
                .cast_signed()
                .simd_gt(nearness)
                .to_vector()
                .cast_unsigned();
        }

        // Near an end the line is narrower, by however much further off the end is than the axis.
        let overshoot =
            along.abs().cast_unsigned().saturating_sub(self.half_length.cast_unsigned());
        let edge = outer.saturating_sub(detour(distance, overshoot.cast_signed()));
        let disc_edge = if is_joined {
            let to_start = along.saturating_add(self.half_length).abs().max(self.keeps_disc[0]);
            let to_end = along.saturating_sub(self.half_length).abs().max(self.keeps_disc[1]);
            Some(outer.saturating_sub(detour(distance, to_start.min(to_end).min(NEAR_END as i16))))
        } else {
            None
        };

        let green = coverage(distance, edge, disc_edge);
        let red =
            if FRINGED { coverage((across - self.fringe).abs(), edge, disc_edge) } else { green };
        let blue =
            if FRINGED { coverage((across + self.fringe).abs(), edge, disc_edge) } else { green };
        light[0].add(scale(red, self.shades[0].at::<GRADED>(way)));
        light[1].add(scale(green, self.shades[1].at::<GRADED>(way)));
        light[2].add(scale(blue, self.shades[2].at::<GRADED>(way)));
    }
}

/// How much a value that steps so from block to block differs at each pixel from its value at the
/// middle. It is worked out with `EXTRA` bits of fraction, as many as there is room for.
#[inline(always)]
fn offsets<S: Simd, const EXTRA: u32>(simd: S, per_column: i32, per_row: i32) -> i16x16<S> {
    // In half pixels, which are an eighth of a block.
    let per_half_pixel = |per_block: i32| (((per_block >> (FRACTION + 2 - EXTRA)) + 1) >> 1) as i16;
    let (x, y) = (lanes::columns(simd) * 2 - 3, lanes::rows(simd) * 2 - 3);
    (x * per_half_pixel(per_column) + y * per_half_pixel(per_row) + (1 << EXTRA >> 1)) >> EXTRA
}

/// The capsule's coverage, less that of the disc at a joined end, as a factor.
#[inline(always)]
fn coverage<S: Simd>(
    distance: i16x16<S>,
    edge: u16x16<S>,
    disc_edge: Option<u16x16<S>>,
) -> u16x16<S> {
    let capsule =
        edge.saturating_sub(distance.cast_unsigned()).cast_signed().min(RAMP).cast_unsigned();
    let Some(disc_edge) = disc_edge else { return capsule << 8 };
    capsule.saturating_sub(disc_edge.saturating_sub(distance.cast_unsigned())) << 8
}

/// How much longer a right triangle's hypotenuse is than side `a`: within 2.2% of the hypotenuse,
/// and exact when either side is zero.
#[inline(always)]
fn detour<S: Simd>(a: i16x16<S>, b: i16x16<S>) -> u16x16<S> {
    let (long, short) = (a.max(b).cast_unsigned(), a.min(b).cast_unsigned());
    let [long_loses, short_adds] =
        [u16x16::splat(a.simd, factor(0.102)), u16x16::splat(a.simd, factor(0.486))];
    long - a.cast_unsigned() + scale(short, short_adds).saturating_sub(scale(long, long_loses))
}
