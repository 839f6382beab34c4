//! A strip of the frame, small enough to stay in one core's cache while it is drawn.
//!
//! Primitives are not sorted into bands. Each has two bytes that say which bands it reaches, and a
//! band scans those 64 at a time, which is quicker than the branches that sorting would miss.

use std::ops::{Add, Mul};

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};
use glam::{UVec2, Vec2};

use crate::{
    Blend, Renderer,
    lanes::{BLOCK, Block, prefetch},
    line::BlockList,
    prepare::Batch,
    segment::RAMP,
};

/// A band's height, in blocks.
pub const BAND_BLOCKS: usize = 8;
/// A band's height, in pixels.
pub const BAND_ROWS: usize = BAND_BLOCKS * BLOCK;
/// The blocks in the widest band.
pub const MOST_BLOCKS: usize = Renderer::LONGEST_SIDE as usize / BLOCK * BAND_BLOCKS;

/// One of the two pictures that the scene is drawn into, by the same code.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Which of a batch's parts is this grid's.
    pub index: usize,
    pub size: UVec2,
    /// Its columns and rows of blocks.
    pub blocks: Vec2,
    /// This grid's pixels in one of the frame's.
    pub scale: f32,
    offset: f32,
    /// Units of distance from a line in one of this grid's pixels, and the reverse.
    pub units: f32,
    pub per_unit: f32,
    /// Whether it shows aberration.
    pub fringed: bool,
}

impl Grid {
    /// The frame itself, where a line's soft edge is `ramp` pixels wide.
    pub fn sharp(size: UVec2, ramp: f32, fringed: bool) -> Self {
        let (blocks, units) =
            (size.map(|pixels| pixels.div_ceil(BLOCK as u32)).as_vec2(), f32::from(RAMP) / ramp);
        Self {
            index: 0,
            size,
            blocks,
            scale: 1.0,
            offset: 0.0,
            units,
            per_unit: 1.0 / units,
            fringed,
        }
    }

    /// What the bloom is made from: a pixel centred on each corner of the frame's blocks.
    pub fn glow(frame: UVec2) -> Self {
        let size = frame.map(|pixels| pixels.div_ceil(BLOCK as u32) + 1);
        Self { index: 1, scale: 1.0 / BLOCK as f32, offset: 0.5, ..Self::sharp(size, 1.0, false) }
    }

    #[inline(always)]
    pub fn place<T: Mul<f32, Output = T> + Add<f32, Output = T>>(&self, in_frame: T) -> T {
        in_frame * self.scale + self.offset
    }

    pub fn columns(&self) -> usize {
        self.blocks.x as usize
    }
}

/// The first band that a primitive touches, and the last.
#[derive(Clone, Copy, Debug)]
pub struct Reach(u8, u8);

impl Reach {
    const NONE: Self = Self(u8::MAX, 0);

    /// From the first row of blocks to the first past it.
    #[inline(always)]
    pub fn of_block_rows([first, past]: [u16; 2]) -> Self {
        let band = |row: u16| (row / BAND_BLOCKS as u16) as u8;
        if first < past { Self(band(first), band(past - 1)) } else { Self::NONE }
    }
}

/// The reach of each of a list of primitives.
#[derive(Debug, Default)]
pub struct Reaches {
    firsts: Vec<u8>,
    lasts: Vec<u8>,
}

impl Reaches {
    pub fn clear(&mut self) {
        self.firsts.clear();
        self.lasts.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, Reach(first, last): Reach) {
        self.firsts.push(first);
        self.lasts.push(last);
    }

    /// Pads it to whole vectors; call it once all are in.
    pub fn finish(&mut self) {
        while !self.firsts.len().is_multiple_of(64) {
            self.push(Reach::NONE);
        }
    }

    /// The indices of those that touch a band, using `room`.
    #[inline(always)]
    fn select<'a, S: Simd>(&self, simd: S, band: u8, room: &'a mut Vec<u32>) -> &'a [u32] {
        /// Indices are written this many at a time whether they are wanted or not, to save branches.
        const EAGER: usize = 4;
        if room.len() < self.firsts.len() + EAGER {
            room.resize(self.firsts.len() + EAGER, 0);
        }
        let (band, mut count) = (u8x64::splat(simd, band), 0);
        for (start, (firsts, lasts)) in
            (0..).step_by(64).zip(self.firsts.as_chunks().0.iter().zip(self.lasts.as_chunks().0))
        {
            let (firsts, lasts) =
                (u8x64::load_array_ref(simd, firsts), u8x64::load_array_ref(simd, lasts));
            let mut bits =
                (firsts.saturating_sub(band) | band.saturating_sub(lasts)).simd_eq(0).to_bitmask();
            loop {
                for _ in 0..EAGER {
                    room[count] = start + bits.trailing_zeros();
                    count += usize::from(bits != 0);
                    bits &= bits.wrapping_sub(1);
                }
                if bits == 0 {
                    break;
                }
            }
        }
        &room[..count]
    }
}

/// The chosen primitives. They lie far apart, often in another core's cache, so each is sent for early.
#[inline(always)]
pub fn picked<'a, S: Simd, T>(
    simd: S,
    all: &'a [T],
    chosen: &'a [u32],
) -> impl Iterator<Item = &'a T> {
    const AHEAD: usize = 6;
    chosen.iter().enumerate().map(move |(place, &index)| {
        let soon = chosen[(place + AHEAD).min(chosen.len() - 1)];
        prefetch(simd, all.as_ptr().wrapping_add(soon as usize));
        &all[index as usize]
    })
}

/// The light and depth of one band. Whoever reads the light leaves it dark.
#[derive(Debug, Default)]
pub struct Band {
    /// Red, green and blue for each block, a row of blocks at a time.
    pub light: Vec<[Block; 3]>,
    /// The nearness of the nearest solid; stale unless `has_solids`.
    pub nearness: Vec<Block>,
    pub has_solids: bool,
    /// Blocks in a row.
    pub columns: usize,
    /// Its first row of blocks in the grid.
    pub first_row: i32,
    pub list: Box<BlockList>,
    chosen: Vec<u32>,
}

impl Band {
    /// Makes room for the widest grid.
    pub fn reserve(&mut self, grid: &Grid) {
        self.light.resize(grid.columns() * BAND_BLOCKS, Default::default());
        self.nearness.resize(grid.columns() * BAND_BLOCKS, Default::default());
    }

    /// Draws everything that touches band `number` of the grid: solids, then what they may hide.
    pub fn draw(&mut self, level: Level, grid: &Grid, number: usize, batches: &[Batch]) {
        (self.columns, self.first_row, self.has_solids) =
            (grid.columns(), (number * BAND_BLOCKS) as i32, false);
        let mut room = std::mem::take(&mut self.chosen);
        for blend in [Blend::Opaque, Blend::Additive] {
            for facets in batches.iter().map(|batch| &batch.facets[grid.index][blend as usize]) {
                let chosen =
                    dispatch!(level, simd => facets.reaches.select(simd, number as u8, &mut room));
                if blend == Blend::Opaque
                    && !chosen.is_empty()
                    && !std::mem::replace(&mut self.has_solids, true)
                {
                    self.nearness[..self.columns * BAND_BLOCKS].fill(Block::default());
                }
                match blend {
                    Blend::Opaque => {
                        dispatch!(level, simd => self.fill_all::<_, true>(simd, &facets.all, chosen));
                    }
                    Blend::Additive => {
                        dispatch!(level, simd => self.fill_all::<_, false>(simd, &facets.all, chosen));
                    }
                }
            }
        }
        for segments in batches.iter().map(|batch| &batch.segments[grid.index]) {
            let chosen =
                dispatch!(level, simd => segments.reaches.select(simd, number as u8, &mut room));
            match grid.fringed {
                true => {
                    dispatch!(level, simd => self.stroke_all::<_, true>(simd, &segments.all, chosen));
                }
                false => {
                    dispatch!(level, simd => self.stroke_all::<_, false>(simd, &segments.all, chosen));
                }
            }
        }
        self.chosen = room;
    }

    /// The blocks of each row.
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [[Block; 3]]> {
        self.light.chunks_exact_mut(self.columns).take(BAND_BLOCKS)
    }
}
