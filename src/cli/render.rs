use std::{
    io::{BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Result, bail, ensure};
use glam::uvec2;
use vectorcade_kit::Medium;

use super::{
    Exit,
    options::{Display, Global},
};
use crate::{
    audio::{Bank, Library},
    export::{self, Studio},
    host::{files, message::warn},
    roms,
};

/// Turn a replay into a picture, a film, its sound or an input script
#[derive(clap::Args)]
pub struct Render {
    /// A replay
    file: PathBuf,
    /// A .png, .txt, .gif, .wav, .mp4 or .inputs file
    #[arg(short, long = "out", value_name = "OUT")]
    out: PathBuf,
    /// The one tick to draw [default: the last]
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "to"])]
    tick: Option<u32>,
    /// A film's first tick [default: 0]
    #[arg(long, value_name = "N")]
    from: Option<u32>,
    /// A film's last tick [default: the replay's]
    #[arg(long, value_name = "N")]
    to: Option<u32>,
}

impl Render {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let out = &self.out;
        let mut playback = files::open_playback(&self.file)?;
        ensure!(
            out.canonicalize().ok() != self.file.canonicalize().ok(),
            "that would overwrite the replay"
        );
        let rom = roms::find(&playback.recording().header.rom)?;
        let end = playback.recording().ticks();
        let (from, to) =
            (self.tick.or(self.from).unwrap_or(0), self.tick.or(self.to).unwrap_or(end));
        ensure!(from.max(to) <= end, "tick {} is past the end: the last is {end}", from.max(to));
        ensure!(from <= to, "--from {from} is after --to {to}");

        let mut studio = Studio::new(rom.info.aspect, global.simd);
        (studio.rotation, studio.debug) = (global.rotate.unwrap_or_default(), global.debug);
        let size = |width, height| global.size.map_or(uvec2(width, height), |size| size.0);
        let (bank, library) =
            (Bank::of(&rom.info), Library::with_replacements(&global.folders()?.sounds()));
        let is_stretch = self.from.or(self.to).is_some();
        match out.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" | "txt" if is_stretch => {
                bail!("a still is of one --tick; --from and --to are for films")
            }
            "inputs" if is_stretch || self.tick.is_some() => {
                bail!("a script is always of the whole replay")
            }
            "wav" | "gif" | "mp4" if self.tick.is_some() => {
                bail!("--tick is for stills; use --from and --to")
            }
            "png" => {
                playback.seek(to);
                let size = size(1920, 1080);
                export::write_png(
                    &export::to_image(studio.pixels(playback.timeline(), size), size),
                    out,
                )?;
            }
            "txt" => {
                playback.seek(to);
                let medium = if global.display == Display::Terminal {
                    Medium::Braille
                } else {
                    Medium::Ascii
                };
                let text = studio.text(playback.timeline(), size(80, 24), medium)?;
                files::replace(out, |out| Ok(out.write_all(text.as_bytes())?))?;
            }
            "gif" => export::write_gif(&mut playback, &mut studio, from..=to, size(480, 270), out)?,
            "wav" => files::replace(out, |out| {
                export::write_wav(&mut playback, bank, library, from..=to, out)
            })?,
            "mp4" => {
                let sound = tempfile::NamedTempFile::new()?;
                export::write_wav(
                    &mut playback,
                    bank,
                    library,
                    from..=to,
                    BufWriter::new(sound.as_file()),
                )?;
                export::write_mp4(
                    &mut playback,
                    &mut studio,
                    from..=to,
                    size(1280, 720),
                    sound.path(),
                    out,
                )?;
            }
            "inputs" => export::write_script(playback.recording(), rom, out)?,
            _ => bail!("{} must end in .png, .txt, .gif, .wav, .mp4 or .inputs", out.display()),
        }
        if playback.has_drifted() {
            warn(
                "this replay plays differently under today's rules, so it was drawn from its stored states",
            );
        }
        Ok(Exit::Success)
    }
}
