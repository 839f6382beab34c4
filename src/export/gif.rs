//! A stretch of a replay as a GIF.
//!
//! Choosing and searching a palette costs far more than drawing, so a few frames share each one.

use std::{
    ops::RangeInclusive,
    path::Path,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use anyhow::Result;
use color_quant::NeuQuant;
use glam::UVec2;
use rayon::prelude::*;
use vectorcade_kit::TICKS_PER_SECOND;

use super::{Studio, with_progress};
use crate::{host::files, replay::Playback};

/// GIF counts in hundredths of a second, and three ticks are exactly five of them.
const STRIDE: u32 = 3;
const FRAMES_A_PALETTE: usize = 4;
/// About this many pixels choose a palette, whatever the size.
const SAMPLES: usize = 8000;
/// Colours whose place in the palette is remembered.
const REMEMBERED_BITS: u32 = 17;

/// Writes a looping GIF at 20 frames a second.
pub fn write_gif(
    playback: &mut Playback,
    studio: &mut Studio,
    ticks: RangeInclusive<u32>,
    size: UVec2,
    path: &Path,
) -> Result<()> {
    // Noise is most of what a GIF would spend its bytes on.
    (studio.look.grain, studio.look.scanlines) = (0.0, 0.0);
    let (width, height) = (size.x.try_into()?, size.y.try_into()?);
    let mut pictures = with_progress(ticks, STRIDE)
        .map(|tick| {
            playback.seek(tick);
            studio.pixels(playback.timeline(), size).to_vec()
        })
        .fuse();
    files::replace(path, |out| {
        let mut encoder = gif::Encoder::new(out, width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        loop {
            let batch = Vec::from_iter(pictures.by_ref().take(FRAMES_A_PALETTE));
            if batch.is_empty() {
                return Ok(());
            }
            let palette = Palette::of(&batch);
            let encode = |pixels: &Vec<u32>| {
                let indices = Vec::from_iter(pixels.iter().map(|&pixel| palette.index_of(pixel)));
                let mut frame = gif::Frame::from_palette_pixels(
                    width,
                    height,
                    indices,
                    palette.colours.color_map_rgb(),
                    None,
                );
                frame.delay = (100 * STRIDE / TICKS_PER_SECOND) as u16;
                frame.make_lzw_pre_encoded();
                frame
            };
            for frame in batch.par_iter().map(encode).collect::<Vec<_>>() {
                encoder.write_lzw_pre_encoded_frame(&frame)?;
            }
        }
    })
}

struct Palette {
    colours: NeuQuant,
    /// A colour and its index, in a slot that the colour chooses.
    remembered: Vec<AtomicU32>,
}

impl Palette {
    fn of(pictures: &[Vec<u32>]) -> Self {
        // An odd stride does not stay in a few columns.
        let stride = (pictures.len() * pictures[0].len() / SAMPLES) | 1;
        let samples = pictures.iter().flatten().step_by(stride).flat_map(|&pixel| rgba(pixel));
        let colours = NeuQuant::new(1, 256, &Vec::from_iter(samples));
        let black = colours.index_of(&rgba(0)) as u32;
        Self {
            colours,
            remembered: (0..1 << REMEMBERED_BITS).map(|_| AtomicU32::new(black)).collect(),
        }
    }

    fn index_of(&self, pixel: u32) -> u8 {
        let slot =
            &self.remembered[(pixel.wrapping_mul(0x9e37_79b1) >> (32 - REMEMBERED_BITS)) as usize];
        let mut entry = slot.load(Relaxed);
        if entry >> 8 != pixel {
            entry = pixel << 8 | self.colours.index_of(&rgba(pixel)) as u32;
            slot.store(entry, Relaxed);
        }
        entry as u8
    }
}

fn rgba(pixel: u32) -> [u8; 4] {
    (pixel << 8 | 0xff).to_be_bytes()
}
