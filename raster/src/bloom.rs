//! Stages 2 and 3: the glow.
//!
//! The scene is drawn again at quarter size, solids and all, so hidden things do not glow and the
//! sharp picture never has to leave the cache to be sampled. That is halved into a pyramid, and the
//! levels are blurred and summed on the way back up. Their weights slide with the frame's height, so
//! the glow is the same share of the picture at any size.
//!
//! The filters are built from rounded averages, in plain loops that the compiler vectorises. Only
//! doubling and weighting, which it does badly, are written in vectors.

use fearless_simd::{Simd, prelude::*, u16x16};
use glam::{UVec2, Vec2};

use crate::{
    Effects, Halo,
    band::Grid,
    effects::within,
    glass::Glass,
    lanes::{ONE, factor, scale},
    segment::rounded,
    sheaf::Real,
};

/// How the glow's light is shared between the levels of a frame 1080 pixels high.
const PROFILE: [f32; 6] = [0.2, 0.2, 0.19, 0.17, 0.14, 0.1];
const LEVELS: usize = 10;
/// Values in a vector.
pub const LANES: usize = 16;

/// One channel of one level.
#[derive(Debug, Default)]
pub struct Plane {
    width: usize,
    height: usize,
    /// From one row to the next.
    stride: usize,
    pub values: Vec<u16>,
}

impl Plane {
    fn resize(&mut self, size: UVec2, stride: usize) {
        (self.width, self.height, self.stride) = (size.x as usize, size.y as usize, stride);
        self.values.resize(stride * self.height, 0);
    }

    /// Rows past either edge repeat it.
    #[inline(always)]
    fn row(&self, y: isize) -> &[u16] {
        &self.values[y.clamp(0, self.height as isize - 1) as usize * self.stride..][..self.width]
    }

    /// A row of this plane halved, through a 1 3 3 1 filter.
    #[inline(always)]
    fn halve_row(&self, y: isize, spare: &mut [u16], out: &mut [u16]) {
        let filter = |a, b, c, d| towards(mean(b, c), mean(a, d));
        let [a, b, c, d] = [-1, 0, 1, 2].map(|row| self.row(2 * y + row));
        let line = padded(
            spare,
            a.iter().zip(b).zip(c).zip(d).map(|(((&a, &b), &c), &d)| filter(a, b, c, d)),
        );
        let pairs = line.as_chunks::<2>().0;
        for ((out, &[a, b]), &[c, d]) in out.iter_mut().zip(pairs).zip(&pairs[1..]) {
            *out = filter(a, b, c, d);
        }
    }

    /// A row of this plane doubled, bilinearly, into as many whole pairs of vectors as `out` holds.
    #[inline(always)]
    fn double_row<S: Simd>(&self, simd: S, y: isize, spare: &mut [u16], out: &mut [u16]) {
        let (near, far) = (self.row(y / 2), self.row(y / 2 + y % 2 * 2 - 1));
        padded(spare, near.iter().zip(far).map(|(&near, &far)| towards(near, far)));
        for (out, line) in out
            .as_chunks_mut::<{ 2 * LANES }>()
            .0
            .iter_mut()
            .zip(spare.windows(LANES + 2).step_by(LANES))
        {
            let middle = u16x16::from_slice(simd, &line[1..=LANES]);
            let (left, right) =
                (u16x16::from_slice(simd, &line[..LANES]), u16x16::from_slice(simd, &line[2..]));
            let own = middle - (middle >> 2);
            let (first, second) = (own + (left >> 2)).interleave(own + (right >> 2));
            first.combine(second).store_array(out);
        }
    }

    /// Adds a row of this plane, through a 1 2 1 filter.
    #[inline(always)]
    fn add_blurred_row<S: Simd>(
        &self,
        simd: S,
        y: isize,
        weight: u16,
        spare: &mut [u16],
        out: &mut [u16],
    ) {
        let filter = |((&a, &b), &c)| mean(mean(a, c), b);
        let [a, b, c] = [-1, 0, 1].map(|row| self.row(y + row));
        padded(spare, a.iter().zip(b).zip(c).map(filter));
        let (weight, out) =
            (u16x16::splat(simd, weight), &mut out[..self.width.next_multiple_of(LANES)]);
        for (out, line) in
            out.as_chunks_mut::<LANES>().0.iter_mut().zip(spare.windows(LANES + 2).step_by(LANES))
        {
            let blurred = std::array::from_fn(|x| filter(((&line[x], &line[x + 1]), &line[x + 2])));
            let added = scale(u16x16::load_array(simd, blurred), weight);
            u16x16::load_array_ref(simd, out).saturating_add(added).store_array(out);
        }
    }
}

/// One channel's levels.
#[derive(Debug, Default)]
pub struct Pyramid {
    /// The scene at a quarter of the frame's size, and at each half of that.
    pub levels: [Plane; LEVELS],
    /// The sum of each level, blurred, and all that are coarser. The finest is left to the bands.
    sums: [Plane; LEVELS],
    weights: [u16; LEVELS],
    /// The vignette's tint in each column of the first sum.
    tints: Vec<u16>,
    spare: Vec<u16>,
}

impl Pyramid {
    pub fn resize(&mut self, frame: UVec2, bloom: f32) {
        let mut size = Grid::glow(frame).size;
        self.spare.resize(Self::row_room(frame), 0);
        for (index, (level, sum)) in self.levels.iter_mut().zip(&mut self.sums).enumerate() {
            level.resize(size, size.x as usize);
            if index > 0 {
                sum.resize(size, (size.x as usize).next_multiple_of(2 * LANES));
            }
            size = size.map(|length| length.div_ceil(2));
        }

        let mut weights = [0.0; LEVELS];
        for (index, share) in PROFILE.into_iter().enumerate() {
            let level =
                within(index as f32 + octaves(frame.y as f32 / 1080.0), LEVELS as f32 - 2.0);
            weights[level as usize] += share * (1.0 - level.fract());
            weights[level as usize + 1] += share * level.fract();
        }
        self.weights = weights.map(|weight| factor(weight * bloom));
    }

    /// The length that a row and its spare need.
    pub fn row_room(frame: UVec2) -> usize {
        (Grid::glow(frame).size.x as usize + LANES).next_multiple_of(2 * LANES)
    }

    /// Works out all but the finest sum from the finest level, and adds the light that is already
    /// soft: the ambient, the vignette's tint and the halos.
    #[inline(always)]
    pub fn build<S: Simd>(
        &mut self,
        simd: S,
        channel: usize,
        effects: &Effects,
        halos: &[Halo],
        glass: &Glass,
    ) {
        let used =
            self.weights.iter().rposition(|&weight| weight > 0).map_or(1, |last| last.max(1));
        for index in 1..=used {
            let [finer, level] =
                self.levels.get_disjoint_mut([index - 1, index]).expect("two levels");
            for (y, row) in (0..).zip(level.values.chunks_exact_mut(level.width)) {
                finer.halve_row(y, &mut self.spare, row);
            }
        }
        for index in (1..=used).rev() {
            let (sums, coarser) = self.sums.split_at_mut(index + 1);
            let sum = &mut sums[index];
            for (y, row) in (0..).zip(sum.values.chunks_exact_mut(sum.stride)) {
                if index < used {
                    coarser[0].double_row(simd, y, &mut self.spare, row);
                } else {
                    row.fill(0);
                }
                self.levels[index].add_blurred_row(
                    simd,
                    y,
                    self.weights[index],
                    &mut self.spare,
                    row,
                );
            }
        }

        self.add_wash(effects.ambient[channel], effects.tint[channel], glass);
        for halo in halos {
            if halo.centre.is_finite() && halo.radius.is_finite() && halo.colour.is_finite() {
                self.add_halo(glass.bend(halo.centre), halo.radius, halo.colour[channel]);
            }
        }
    }

    /// A row of the finished glow, at quarter size.
    #[inline(always)]
    pub fn row<S: Simd>(&self, simd: S, y: usize, spare: &mut [u16], out: &mut [u16]) {
        self.sums[1].double_row(simd, y as isize, spare, out);
        if self.weights[0] > 0 {
            self.levels[0].add_blurred_row(simd, y as isize, self.weights[0], spare, out);
        }
    }

    #[inline(always)]
    fn add_wash(&mut self, ambient: f32, tint: f32, glass: &Glass) {
        let sum = &mut self.sums[1];
        let tint_at = |index: usize, centre: f32| {
            let from_centre = (pixel_of(index) - centre) / centre;
            tint * from_centre * from_centre / 2.0
        };
        self.tints.clear();
        self.tints.extend((0..sum.width).map(|x| (tint_at(x, glass.centre.x) * ONE) as u16));
        for (y, row) in sum.values.chunks_exact_mut(sum.stride).enumerate() {
            let base = ((ambient + tint_at(y, glass.centre.y)) * ONE) as u16;
            for (value, &tint) in row.iter_mut().zip(&self.tints) {
                *value = value.saturating_add(base).saturating_add(tint);
            }
        }
    }

    #[inline(always)]
    fn add_halo(&mut self, centre: Vec2, radius: f32, light: f32) {
        const SPACING: f32 = pixel_of(1) - pixel_of(0);

        let sum = &mut self.sums[1];
        let (radius, light) = (radius.clamp(SPACING, 1e6), within(light, 4.0) * ONE);
        let span = |centre: f32, length: usize| {
            let index = |pixel: f32| (((pixel - pixel_of(0)) / SPACING + 1.0) as usize).min(length);
            index(centre - radius)..index(centre + radius)
        };
        let (columns, per_radius_squared) = (span(centre.x, sum.width), 1.0 / (radius * radius));
        for y in span(centre.y, sum.height) {
            let down = pixel_of(y) - centre.y;
            let row = &mut sum.values[y * sum.stride..][columns.clone()];
            for (value, x) in row.iter_mut().zip(columns.start as i32..) {
                let right = x as f32 * SPACING + (pixel_of(0) - centre.x);
                let inside =
                    1.0 - ((right * right + down * down) * per_radius_squared).at_most(1.0);
                *value = value.saturating_add(rounded(light * inside * inside * inside) as u16);
            }
        }
    }
}

/// Where in the frame a column or row of the first sum is centred.
const fn pixel_of(index: usize) -> f32 {
    index as f32 * 8.0 + 2.0
}

/// Close to log2, exact at powers of two, and the same on every machine.
fn octaves(ratio: f32) -> f32 {
    (ratio.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32
}

#[inline(always)]
fn mean(a: u16, b: u16) -> u16 {
    ((u32::from(a) + u32::from(b) + 1) >> 1) as u16
}

/// A quarter of the way from `near` to `far`.
#[inline(always)]
fn towards(near: u16, far: u16) -> u16 {
    mean(near, mean(near, far))
}

/// The values in `spare`, with the first repeated once before them and the last twice after.
#[inline(always)]
fn padded(spare: &mut [u16], values: impl ExactSizeIterator<Item = u16>) -> &[u16] {
    let count = values.len();
    let line = &mut spare[..count + 3];
    for (place, value) in line[1..].iter_mut().zip(values) {
        *place = value;
    }
    (line[0], line[count + 1], line[count + 2]) = (line[1], line[count], line[count]);
    line
}
