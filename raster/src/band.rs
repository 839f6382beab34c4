//! A strip of the frame, small enough to stay in one core's cache while it is drawn.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use glam::{UVec2, Vec2};

use crate::{
    Blend,
    lanes::{BLOCK, Block},
    prepare::Batch,
};

/// A band's height, in blocks.
pub const BAND_BLOCKS: usize = 8;
/// A band's height, in pixels.
pub const BAND_ROWS: usize = BAND_BLOCKS * BLOCK;

/// One of the two pictures that the scene is drawn into, by the same code.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Which of a batch's bins are this grid's.
    pub index: usize,
    pub size: UVec2,
    /// This grid's pixels in one of the frame's.
    pub scale: f32,
    offset: f32,
    /// The width of a line's soft edge, in this grid's pixels.
    pub ramp: f32,
    /// Whether aberration is fine enough to show.
    pub fringed: bool,
}

impl Grid {
    /// The frame itself.
    pub fn sharp(size: UVec2, ramp: f32) -> Self {
        Self { index: 0, size, scale: 1.0, offset: 0.0, ramp, fringed: true }
    }

    /// What the bloom is made from: a pixel centred on each corner of the frame's blocks.
    pub fn glow(frame: UVec2) -> Self {
        let size = frame.map(|pixels| pixels.div_ceil(BLOCK as u32) + 1);
        Self { index: 1, size, scale: 1.0 / BLOCK as f32, offset: 0.5, ramp: 1.0, fringed: false }
    }

    #[inline(always)]
    pub fn place(&self, in_frame: Vec2) -> Vec2 {
        in_frame * self.scale + self.offset
    }

    pub fn columns(&self) -> usize {
        (self.size.x as usize).div_ceil(BLOCK)
    }

    pub fn bands(&self) -> usize {
        (self.size.y as usize).div_ceil(BAND_ROWS)
    }

    /// The bands with a pixel centre between two heights.
    #[inline(always)]
    pub fn bands_over(&self, rows: Range<f32>) -> Range<usize> {
        let first = (rows.start + 0.5) as u32;
        let end = ((rows.end + 0.5) as u32).min(self.size.y);
        if first < end {
            first as usize / BAND_ROWS..(end as usize).div_ceil(BAND_ROWS)
        } else {
            0..0
        }
    }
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
    /// The height of its top edge in the grid.
    pub top: f32,
}

impl Band {
    /// Makes room for the widest grid.
    pub fn reserve(&mut self, grid: &Grid) {
        self.light.resize(grid.columns() * BAND_BLOCKS, Default::default());
        self.nearness.resize(grid.columns() * BAND_BLOCKS, Default::default());
    }

    /// Draws everything that touches band `number` of the grid: solids, then what they may hide.
    pub fn draw(&mut self, level: Level, grid: &Grid, number: usize, batches: &[Batch]) {
        let bins = || batches.iter().map(|batch| (batch, &batch.bins[grid.index][number]));
        self.columns = grid.columns();
        self.top = (number * BAND_ROWS) as f32;
        self.has_solids = bins().any(|(_, bin)| !bin.opaque.is_empty());
        if self.has_solids {
            self.nearness[..self.columns * BAND_BLOCKS].fill(Block::default());
        }
        for (batch, bin) in bins() {
            dispatch!(level, simd => self.fill_all(simd, grid, &batch.facets, &bin.opaque, Blend::Opaque));
        }
        for (batch, bin) in bins() {
            dispatch!(level, simd => self.fill_all(simd, grid, &batch.facets, &bin.additive, Blend::Additive));
            dispatch!(level, simd => self.stroke_all(simd, grid, &batch.segments, &bin.segments));
        }
    }

    /// The blocks of each row.
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [[Block; 3]]> {
        self.light.chunks_exact_mut(self.columns).take(BAND_BLOCKS)
    }
}
