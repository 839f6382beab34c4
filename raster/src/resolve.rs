//! The end of stage 4: a band's light becomes pixels, while it is still in the cache.
//!
//! The glow is added, the tone curve applied, scanlines, vignette and the tube's edge multiplied in
//! and grain added, all in one pass that is the frame's only write to main memory.

use fearless_simd::{Simd, prelude::*, u16x16, u32x8};
use glam::UVec2;

use crate::{
    Effects,
    band::{BAND_BLOCKS, Band},
    bloom::{LANES, Pyramid},
    glass::Glass,
    lanes::{BLOCK, Block, by_column, by_row, factor, prefetch, scale},
};

/// White, after the tone curve; a shift by 6 makes it a byte.
const WHITE: u16 = (1 << 14) - 1;
/// Scanlines from the top of the picture to the bottom, as nearly as whole pixels allow.
const SCANLINES: f32 = 270.0;
/// Blocks of grain. Each row starts somewhere else among them, which hides the repeat.
const GRAIN_BLOCKS: usize = 256;
/// An ordered dither, in sixteenths of a step.
const DITHER: [u16; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/// The tables that every band of a frame shares.
#[derive(Debug, Default)]
pub struct Tube {
    /// The vignette in each column of pixels.
    column_gains: Vec<[u16; BLOCK]>,
    /// The vignette and scanlines in each row.
    row_gains: Vec<[u16; BLOCK]>,
    grain: Vec<Block>,
    grain_seed: u32,
}

impl Tube {
    pub fn prepare(&mut self, effects: &Effects, size: UVec2) {
        let grain = (effects.grain * f32::from(WHITE)) as u32;
        // Light is dimmed by as much as grain can add, so that the sum needs no clamp.
        let headroom = 1.0 - (grain + 64) as f32 / f32::from(WHITE);
        let vignette = |pixel: usize, length: u32| {
            let from_centre = (2 * pixel + 1) as f32 / length as f32 - 1.0;
            1.0 - effects.vignette * from_centre * from_centre
        };
        let period = ((size.y as f32 / SCANLINES).round() as usize).max(2);
        let scanline = |y: usize| {
            1.0 - effects.scanlines * (2.0 * (y % period) as f32 / period as f32 - 1.0).abs()
        };
        tabulate(&mut self.column_gains, size.x, |x| vignette(x, size.x));
        tabulate(&mut self.row_gains, size.y, |y| vignette(y, size.y) * scanline(y) * headroom);

        self.grain_seed = scramble(effects.grain_seed);
        self.grain.clear();
        self.grain.extend((0..GRAIN_BLOCKS).map(|block| {
            Block(std::array::from_fn(|lane| {
                let noise = scramble((block * 16 + lane) as u32 ^ self.grain_seed) >> 16;
                DITHER[lane] * 4 + ((noise * grain) >> 16) as u16
            }))
        }));
    }
}

fn tabulate(gains: &mut Vec<[u16; BLOCK]>, pixels: u32, gain: impl Fn(usize) -> f32) {
    let block = |block: usize| std::array::from_fn(|pixel| factor(gain(block * BLOCK + pixel)));
    gains.clear();
    gains.extend((0..(pixels as usize).div_ceil(BLOCK)).map(block));
}

#[inline(always)]
fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    bits ^ bits >> 16
}

/// What a frame with effects is finished with.
pub struct Finish<'a> {
    pub tube: &'a Tube,
    pub glass: &'a Glass,
    pub pyramids: &'a [Pyramid; 3],
}

/// One thread's working rows.
#[derive(Debug, Default)]
pub struct Resolver {
    /// Each channel's glow along the top and the bottom of a row of blocks, a value a pixel.
    glow: [[Vec<[u16; BLOCK]>; 3]; 2],
    quarter_row: Vec<u16>,
    spare: Vec<u16>,
    /// Takes a row of blocks that overhangs the frame.
    overhang: Vec<u32>,
}

impl Resolver {
    pub fn reserve(&mut self, size: UVec2) {
        let columns = (size.x as usize).div_ceil(BLOCK);
        for row in self.glow.iter_mut().flatten() {
            row.resize(columns.next_multiple_of(LANES), [0; BLOCK]);
        }
        self.quarter_row.resize(Pyramid::row_room(size), 0);
        self.spare.resize(Pyramid::row_room(size), 0);
        self.overhang.resize(columns * BLOCK * BLOCK, 0);
    }

    /// Empties band `number` into its rows of the frame.
    #[inline(always)]
    pub fn resolve<S: Simd>(
        &mut self,
        simd: S,
        band: &mut Band,
        number: usize,
        finish: Option<&Finish>,
        pixels: &mut [u32],
        width: usize,
    ) {
        let first_row = number * BAND_BLOCKS;
        if let Some(finish) = finish {
            self.advance_glow(simd, finish, first_row);
        }
        let mut rows = band.rows();
        for (row, (pixels, blocks)) in
            (first_row..).zip(pixels.chunks_mut(width * BLOCK).zip(&mut rows))
        {
            if let Some(finish) = finish {
                self.advance_glow(simd, finish, row + 1);
            }
            let overhangs = pixels.len() != self.overhang.len();
            let mut out =
                Rows::new(if overhangs { &mut self.overhang } else { &mut *pixels }, blocks.len());
            match finish {
                Some(finish) => finish_row(simd, finish, &self.glow, row, blocks, &mut out),
                None => copy_row(simd, blocks, &mut out),
            }
            if overhangs {
                for (to, from) in
                    pixels.chunks_mut(width).zip(self.overhang.chunks(blocks.len() * BLOCK))
                {
                    to.copy_from_slice(&from[..width]);
                }
            }
        }
        for below_the_frame in rows {
            below_the_frame.fill(Default::default());
        }
    }

    /// The bottom edge becomes the top, and row `y` of the glow, stretched, the new bottom.
    #[inline(always)]
    fn advance_glow<S: Simd>(&mut self, simd: S, finish: &Finish, y: usize) {
        self.glow.swap(0, 1);
        for (pyramid, stretched) in finish.pyramids.iter().zip(&mut self.glow[1]) {
            pyramid.row(simd, y, &mut self.spare, &mut self.quarter_row);
            let stretched =
                stretched.as_flattened_mut().as_chunks_mut::<LANES>().0.as_chunks_mut::<BLOCK>().0;
            for (out, corners) in
                stretched.iter_mut().zip(self.quarter_row.windows(LANES + 1).step_by(LANES))
            {
                // The pixels lie one, three, five and seven eighths of the way between two corners.
                let (left, right) = (
                    u16x16::from_slice(simd, &corners[..LANES]) >> 3,
                    u16x16::from_slice(simd, &corners[1..]) >> 3,
                );
                let (first, step) = ((left << 3) + right - left, (right - left) << 1);
                let (early, late) = (
                    first.interleave(first + step + step),
                    (first + step).interleave(first + step + step + step),
                );
                let (low, high) = (early.0.interleave(late.0), early.1.interleave(late.1));
                for (out, pixels) in out.iter_mut().zip([low.0, low.1, high.0, high.1]) {
                    pixels.store_array(out);
                }
            }
        }
    }
}

/// The four rows of pixels under a row of blocks.
struct Rows<'a>([&'a mut [[u32; BLOCK]]; BLOCK]);

impl<'a> Rows<'a> {
    #[inline(always)]
    fn new(pixels: &'a mut [u32], columns: usize) -> Self {
        let (first, rest) = pixels.as_chunks_mut().0.split_at_mut(columns);
        let (second, rest) = rest.split_at_mut(columns);
        let (third, rest) = rest.split_at_mut(columns);
        Self([first, second, third, &mut rest[..columns]])
    }

    /// Takes channels from 0 to [`WHITE`].
    #[inline(always)]
    fn store<S: Simd>(&mut self, column: usize, [red, green, blue]: [u16x16<S>; 3]) {
        let (upper, lower) = ((blue >> 6) | (green << 2) & 0xff00).interleave(red >> 6);
        let (upper, lower) =
            (upper.bitcast::<u32x8<S>>().split(), lower.bitcast::<u32x8<S>>().split());
        upper.0.store_array(&mut self.0[0][column]);
        upper.1.store_array(&mut self.0[1][column]);
        lower.0.store_array(&mut self.0[2][column]);
        lower.1.store_array(&mut self.0[3][column]);
        // A block is a cache line's worth, so this fetches all of the next four rows in time.
        prefetch(red.simd, self.0[3].as_ptr_range().end.wrapping_add(column * BLOCK));
    }
}

#[inline(always)]
fn copy_row<S: Simd>(simd: S, blocks: &mut [[Block; 3]], out: &mut Rows) {
    for (column, [red, green, blue]) in blocks.iter_mut().enumerate() {
        out.store(
            column,
            [red.take(simd).min(WHITE), green.take(simd).min(WHITE), blue.take(simd).min(WHITE)],
        );
    }
}

#[inline(always)]
fn finish_row<S: Simd>(
    simd: S,
    finish: &Finish,
    [above, below]: &[[Vec<[u16; BLOCK]>; 3]; 2],
    row: usize,
    blocks: &mut [[Block; 3]],
    out: &mut Rows,
) {
    let columns = blocks.len();
    let shader = RowShader {
        above: [&above[0][..columns], &above[1][..columns], &above[2][..columns]],
        below: [&below[0][..columns], &below[1][..columns], &below[2][..columns]],
        column_gains: &finish.tube.column_gains[..columns],
        row_gain: by_row(simd, finish.tube.row_gains[row]),
        grain: finish.tube.grain.first_chunk().expect("the tube is prepared"),
        grain_start: scramble(row as u32 ^ finish.tube.grain_seed) as usize % GRAIN_BLOCKS,
    };

    // The tube is convex, so its edge is worked out from each side only until a block is clear of it.
    let mut clear = 0..columns;
    for from_left in [true, false] {
        while let Some(column) = if from_left { clear.next() } else { clear.next_back() } {
            let inside = finish.glass.coverage(simd, column, row);
            let [red, green, blue] =
                shader.expose(column, shader.gather(column, &mut blocks[column])).colour();
            out.store(
                column,
                [scale(red + 1, inside), scale(green + 1, inside), scale(blue + 1, inside)],
            );
            if inside.simd_eq(u16::MAX).all_true() {
                break;
            }
        }
    }
    let (first, past) = (clear.start, clear.end.min(columns));
    if past < first + 2 {
        for (column, block) in (first..past).zip(&mut blocks[first..]) {
            out.store(column, shader.expose(column, shader.gather(column, block)).colour());
        }
        return;
    }

    // One block is a long chain of multiplies, so three are kept in hand, each a step further on.
    let mut exposed = shader.expose(first, shader.gather(first, &mut blocks[first]));
    let mut light = shader.gather(first + 1, &mut blocks[first + 1]);
    for column in first..past - 2 {
        out.store(column, exposed.colour());
        exposed = shader.expose(column + 1, light);
        light = shader.gather(column + 2, &mut blocks[column + 2]);
    }
    out.store(past - 2, exposed.colour());
    out.store(past - 1, shader.expose(past - 1, light).colour());
}

struct RowShader<'a, S: Simd> {
    above: [&'a [[u16; BLOCK]]; 3],
    below: [&'a [[u16; BLOCK]]; 3],
    column_gains: &'a [[u16; BLOCK]],
    row_gain: u16x16<S>,
    grain: &'a [Block; GRAIN_BLOCKS],
    grain_start: usize,
}

impl<S: Simd> RowShader<'_, S> {
    /// A block's own light and its glow.
    #[inline(always)]
    fn gather(&self, column: usize, block: &mut [Block; 3]) -> [u16x16<S>; 3] {
        [
            self.with_glow(0, column, block),
            self.with_glow(1, column, block),
            self.with_glow(2, column, block),
        ]
    }

    #[inline(always)]
    fn expose(&self, column: usize, light @ [red, green, blue]: [u16x16<S>; 3]) -> Exposed<S> {
        let simd = self.row_gain.simd;

        // The curve is 1 - (1 - m)⁴ of the brightest channel, m. Scaling all three by curve / m keeps
        // the hue, and that ratio factors into (1 + u)(1 + u²) with u = 1 - m: no division.
        let brightest = red.max(green).max(blue);
        let squared = scale(brightest, brightest);
        let ratio = scale(!(brightest >> 1), !brightest + (squared >> 1));
        let gain = scale(ratio, scale(by_column(simd, &self.column_gains[column]), self.row_gain));

        // A share m² of the colour burns to white.
        let burnt = scale(gain, squared);
        let grain = self.grain[(self.grain_start + column) % GRAIN_BLOCKS].load(simd);
        Exposed { light, gain: gain - burnt, white: scale(brightest, burnt) + grain }
    }

    #[inline(always)]
    fn with_glow(&self, channel: usize, column: usize, block: &mut [Block; 3]) -> u16x16<S> {
        let simd = self.row_gain.simd;
        let down = by_row(simd, [0x2000, 0x6000, 0xa000, 0xe000]);
        let above = scale(by_column(simd, &self.above[channel][column]), !down);
        let below = scale(by_column(simd, &self.below[channel][column]), down);
        block[channel].take(simd).saturating_add(above + below)
    }
}

/// A block's light, with what the tone curve and the tube do to it.
struct Exposed<S: Simd> {
    light: [u16x16<S>; 3],
    gain: u16x16<S>,
    white: u16x16<S>,
}

impl<S: Simd> Exposed<S> {
    #[inline(always)]
    fn colour(&self) -> [u16x16<S>; 3] {
        let Self { light: [red, green, blue], gain, white } = *self;
        [scale(red, gain) + white, scale(green, gain) + white, scale(blue, gain) + white]
    }
}
