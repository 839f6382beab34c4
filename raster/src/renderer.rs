//! The four stages of a frame, and the memory that they reuse.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::dispatch;
use glam::UVec2;
use rayon::prelude::*;

use crate::{
    Curvature, Effects, Scene, SimdLevel,
    band::{BAND_ROWS, Band, Grid},
    bloom::Pyramid,
    glass::Glass,
    lanes::{BLOCK, Block},
    prepare::{Batch, Layout},
    resolve::{Finish, Resolver, Tube},
};

/// The parts of a frame's work, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Clipping and bending primitives, and putting them into fixed point.
    Prepare,
    /// Drawing the scene at quarter size.
    Glow,
    /// Blurring that.
    Bloom,
    /// Drawing each band at full size and turning it into pixels.
    Bands,
}

impl Stage {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Prepare => "prepare",
            Self::Glow => "glow",
            Self::Bloom => "bloom",
            Self::Bands => "bands",
        }
    }
}

/// Draws scenes, on the current rayon pool.
///
/// It keeps nothing from one frame to the next but memory: once it has drawn a scene, drawing one
/// like it allocates nothing.
#[derive(Debug)]
pub struct Renderer {
    level: SimdLevel,
    batches: Vec<Batch>,
    pyramids: [Pyramid; 3],
    tube: Tube,
    /// One for each thread, so never contended.
    desks: Vec<Mutex<Desk>>,
}

#[derive(Debug, Default)]
struct Desk {
    band: Band,
    resolver: Resolver,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new(SimdLevel::best())
    }
}

impl Renderer {
    /// The longest side of a frame, in pixels.
    pub const LONGEST_SIDE: u32 = 8192;

    /// A renderer that uses the given instructions.
    pub fn new(level: SimdLevel) -> Self {
        let (batches, pyramids, tube, desks) = Default::default();
        Self { level, batches, pyramids, tube, desks }
    }

    /// The instructions that it uses.
    pub fn simd_level(&self) -> SimdLevel {
        self.level
    }

    /// Fills `pixels`, a row at a time from the top, with `0x00RRGGBB`.
    ///
    /// Without effects, light from 0 to 1 maps straight to 0 to 255.
    ///
    /// # Panics
    /// If `pixels` is not `size.x * size.y` long, or a side is over [`Self::LONGEST_SIDE`].
    pub fn draw(
        &mut self,
        scene: &Scene,
        effects: Option<&Effects>,
        size: UVec2,
        pixels: &mut [u32],
    ) {
        self.draw_in_stages(scene, effects, size, pixels, |_| {});
    }

    /// As [`Self::draw`], calling `finished` after each stage so that the caller can time them.
    pub fn draw_in_stages(
        &mut self,
        scene: &Scene,
        effects: Option<&Effects>,
        size: UVec2,
        pixels: &mut [u32],
        mut finished: impl FnMut(Stage),
    ) {
        assert!(size.max_element() <= Self::LONGEST_SIDE, "{size} is too large a frame");
        assert_eq!(pixels.len(), size.element_product() as usize, "wrong length for {size}");
        if pixels.is_empty() {
            return;
        }
        let effects = effects.map(Effects::bounded);
        let glass = Glass::new(effects.map_or(Curvature::FLAT, |effects| effects.curvature), size);
        // The tone curve steepens a bright line's edge, so it is drawn softer to begin with.
        let ramp = if effects.is_some() { (size.y as f32 / 720.0).clamp(1.2, 2.5) } else { 1.0 };
        let glow = effects.is_some_and(|effects| effects.bloom > 0.0).then(|| Grid::glow(size));
        let aberration = effects.map_or(0.0, |effects| effects.aberration) * size.y as f32
            / glass.centre.length();

        let sharp = Grid::sharp(size, ramp, aberration > 0.0);

        self.prepare(scene, &Layout { glass, aberration, sharp, glow });
        finished(Stage::Prepare);

        if let Some(effects) = &effects {
            for pyramid in &mut self.pyramids {
                pyramid.resize(size, effects.bloom);
            }
            if let Some(glow) = &glow {
                self.draw_glow(glow);
            }
            finished(Stage::Glow);

            let build = |(channel, pyramid): (usize, &mut Pyramid)| {
                dispatch!(self.level.0, simd => pyramid.build(simd, channel, effects, &scene.halos, &glass));
            };
            rayon::join(
                || self.pyramids.par_iter_mut().enumerate().for_each(build),
                || self.tube.prepare(effects, size),
            );
            finished(Stage::Bloom);
        }

        let finish =
            effects.map(|_| Finish { tube: &self.tube, glass: &glass, pyramids: &self.pyramids });
        let width = size.x as usize;
        pixels.par_chunks_mut(width * BAND_ROWS).with_max_len(1).enumerate().for_each(|(number, pixels)| {
            let Desk { band, resolver } = &mut *own(&self.desks);
            band.draw(self.level.0, &sharp, number, &self.batches);
            dispatch!(self.level.0, simd => resolver.resolve(simd, band, number, finish.as_ref(), pixels, width));
        });
        finished(Stage::Bands);
    }

    fn prepare(&mut self, scene: &Scene, layout: &Layout) {
        let threads = rayon::current_num_threads();
        self.desks.resize_with(threads, Default::default);
        for desk in &mut self.desks {
            let desk = desk.get_mut().unwrap_or_else(PoisonError::into_inner);
            desk.band.reserve(&layout.sharp);
            desk.resolver.reserve(layout.sharp.size);
        }

        // More batches than threads, since some shares of a scene cost more than others.
        let batches = if threads == 1 { 1 } else { (threads * 2).min(16) };
        self.batches.resize_with(batches, Batch::default);
        self.batches.par_iter_mut().with_max_len(1).enumerate().for_each(|(index, batch)| {
            let share = |count: usize| count * index / batches..count * (index + 1) / batches;
            let (lines, triangles) = (&scene.lines, &scene.triangles);
            dispatch!(self.level.0, simd => batch.fill(simd, layout, &lines[share(lines.len())], &triangles[share(triangles.len())]));
        });
    }

    fn draw_glow(&mut self, grid: &Grid) {
        let width = grid.size.x as usize;
        let [red, green, blue] = self
            .pyramids
            .each_mut()
            .map(|pyramid| pyramid.levels[0].values.par_chunks_mut(width * BAND_ROWS));
        (red, green, blue).into_par_iter().with_max_len(1).enumerate().for_each(
            |(number, planes)| {
                let band = &mut own(&self.desks).band;
                band.draw(self.level.0, grid, number, &self.batches);
                for (channel, plane) in <[_; 3]>::from(planes).into_iter().enumerate() {
                    for (rows, blocks) in plane.chunks_mut(width * BLOCK).zip(band.rows()) {
                        unblock(blocks, channel, rows, width);
                    }
                }
                band.rows().for_each(|blocks| blocks.fill(Default::default()));
            },
        );
    }
}

/// The calling thread's desk.
fn own(desks: &[Mutex<Desk>]) -> MutexGuard<'_, Desk> {
    desks[rayon::current_thread_index().unwrap_or(0)].lock().unwrap_or_else(PoisonError::into_inner)
}

/// Copies one channel of a row of blocks into rows of a plane.
fn unblock(blocks: &[[Block; 3]], channel: usize, rows: &mut [u16], width: usize) {
    for (y, row) in rows.chunks_mut(width).take(BLOCK).enumerate() {
        let of = |block: &[Block; 3]| block[channel].0.as_chunks::<BLOCK>().0[y];
        let (whole, rest) = row.as_chunks_mut();
        for (values, block) in whole.iter_mut().zip(blocks) {
            *values = of(block);
        }
        rest.copy_from_slice(&of(&blocks[blocks.len() - 1])[..rest.len()]);
    }
}
