//! A stretch of a replay as an MP4, by way of ffmpeg.

use std::{
    io::{ErrorKind, Write},
    ops::RangeInclusive,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use glam::UVec2;
use vectorcade_kit::TICKS_PER_SECOND;

use super::{Studio, with_progress};
use crate::{host::files, replay::Playback};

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
