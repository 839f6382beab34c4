use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::uvec2;
use vectorcade_kit::{Mode, Source};

use super::{Exit, options::Global, print};
use crate::{
    export::{Studio, to_image, write_png},
    host::{
        files,
        launch::Choice,
        message::{printable, warn},
    },
    machine::Rom,
    roms::{self, listed},
};

/// Validate a level file, and draw its overview
#[derive(clap::Args)]
pub struct Check {
    /// A level
    file: PathBuf,
    /// Draw the whole level into this file
    #[arg(long, value_name = "PNG")]
    map: Option<PathBuf>,
    /// The game that it is for [default: whichever it fits best]
    #[arg(long, value_name = "ROM")]
    rom: Option<String>,
}

impl Check {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let level = Source::new(
            self.file.display().to_string(),
            files::read_text(&self.file, Source::MAX_BYTES)?,
        );
        let roms = match &self.rom {
            Some(id) => vec![roms::find(id)?],
            None => roms::likeliest_for(&level),
        };
        // Of those, it is taken to be for the first that reads furthest.
        let inspected = roms.into_iter().rev().map(|rom| (rom, rom.inspect(level.clone())));
        let best = inspected.max_by_key(|(_, inspection)| {
            inspection.as_ref().map_or_else(|error| error.line, |_| usize::MAX)
        });
        let (rom, inspection) = best.context("there are no games")?;
        let inspection = inspection?;

        inspection.mistakes.iter().for_each(warn);
        if let Some(map) = &self.map {
            self.draw_map(rom, inspection.modes.first().context("it suits no mode")?, map, global)?;
        }
        if !inspection.mistakes.is_empty() {
            return Ok(Exit::CheckFailed);
        }
        let modes = listed(inspection.modes.iter().map(|mode| mode.name));
        print(printable(&format!(
            "{}: a sound level of {}, for {modes}",
            level.name, rom.info.id
        )))?;
        Ok(Exit::Success)
    }

    fn draw_map(&self, rom: &Rom, mode: &Mode, path: &Path, global: &Global) -> Result<()> {
        let choice = Choice {
            mode: Some(mode.name.into()),
            level: Some(std::path::absolute(&self.file)?),
            ..Choice::default()
        };
        let (timeline, size) =
            (choice.header(rom)?.start(rom)?, global.size.map_or(uvec2(1920, 1080), |size| size.0));
        let mut studio = Studio::new(rom.info.aspect, global.simd);
        write_png(&to_image(studio.map(&timeline, size), size), path)
    }
}
