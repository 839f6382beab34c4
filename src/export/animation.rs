//! A stretch of a replay as a GIF, or as an MP4 by way of ffmpeg.

use std::{
    io::{ErrorKind, Write},
    ops::RangeInclusive,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use glam::UVec2;
use image::{
    Delay, DynamicImage,
    codecs::gif::{GifEncoder, Repeat},
};
use vectorcade_kit::TICKS_PER_SECOND;

use super::{Studio, to_image, with_progress};
use crate::{host::files, replay::Playback};

/// GIF counts in hundredths of a second, and three ticks are exactly five of them.
const GIF_STRIDE: u32 = 3;
/// From 1 to 30: how few pixels choose each frame's palette.
const PALETTE_SPEED: i32 = 20;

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
    files::replace(path, |out| {
        let mut encoder = GifEncoder::new_with_speed(out, PALETTE_SPEED);
        encoder.set_repeat(Repeat::Infinite)?;
        let delay = Delay::from_numer_denom_ms(1000 * GIF_STRIDE, TICKS_PER_SECOND);
        for tick in with_progress(ticks, GIF_STRIDE) {
            playback.seek(tick);
            let image =
                DynamicImage::from(to_image(studio.pixels(playback.timeline(), size), size));
            encoder.encode_frame(image::Frame::from_parts(image.into_rgba8(), 0, 0, delay))?;
        }
        Ok(())
    })
}

/// Writes H.264 at 60 frames a second, with the sound from a WAV file.
pub fn write_mp4(
    playback: &mut Playback,
    studio: &mut Studio,
    ticks: RangeInclusive<u32>,
    size: UVec2,
    sound: &Path,
    path: &Path,
) -> Result<()> {
    ensure!(size % 2 == UVec2::ZERO, "an MP4's width and height must be even");
    files::replace_through(path, |draft| {
        let spawned = Command::new("ffmpeg")
            .args(["-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "bgr0"])
            .args(["-video_size", &format!("{}x{}", size.x, size.y)])
            .args(["-framerate", &TICKS_PER_SECOND.to_string(), "-i", "-"])
            .args(["-f", "wav", "-i"])
            .arg(sound)
            .args(["-b:a", "192k"])
            .args(["-vf", "scale=out_color_matrix=bt709,format=yuv420p", "-colorspace", "bt709"])
            .args(["-preset", "veryfast", "-crf", "20", "-movflags", "+faststart", "-f", "mp4"])
            .arg(draft.path())
            .stdin(Stdio::piped())
            .spawn();
        let mut ffmpeg = match spawned {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!(
                    "MP4 needs ffmpeg, which is not on the PATH; install it, or render to .gif or .png"
                )
            }
            spawned => spawned.context("cannot start ffmpeg")?,
        };
        let mut pipe = ffmpeg.stdin.take().expect("stdin is piped");
        let piped = with_progress(ticks, 1).try_for_each(|tick| {
            playback.seek(tick);
            pipe.write_all(bytemuck::cast_slice(studio.pixels(playback.timeline(), size)))
        });
        drop(pipe);
        let status = ffmpeg.wait()?;
        ensure!(status.success(), "ffmpeg failed ({status})");
        Ok(piped?)
    })
}
