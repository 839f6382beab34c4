//! Golden frames: folders of pictures that a game must go on drawing exactly.

use std::{
    fmt, fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use glam::{UVec2, uvec2};
use image::{Rgb, RgbImage};
use serde::Deserialize;
use vectorcade_kit::{Medium, Source};
use vectorcade_raster::SimdLevel;

use super::{Size, Studio, to_image, write_png};
use crate::{
    host::{files, launch::Choice},
    replay::{Playback, Recorder, Recording},
    roms,
};

const CASE_FILE: &str = "case.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// Needed with a script.
    rom: Option<String>,
    inputs: Option<PathBuf>,
    replay: Option<PathBuf>,
    ticks: Vec<u32>,
    #[serde(default)]
    sizes: Vec<Size>,
    #[serde(default)]
    ascii: Vec<Size>,
    #[serde(default)]
    braille: Vec<Size>,
}

/// One expected frame, and how it fared.
#[derive(Debug)]
pub struct Compared {
    /// The reference file.
    pub path: PathBuf,
    /// How the frame differed from it, if it did.
    pub mismatch: Option<Mismatch>,
}

/// How a frame differs from its reference.
#[derive(Debug, PartialEq)]
pub enum Mismatch {
    /// The reference is missing, unreadable or another size.
    Unusable(String),
    /// Some pixels or characters differ.
    Differs {
        /// How many.
        count: usize,
        /// The largest difference in a channel; `None` for text.
        largest: Option<u8>,
        /// The top left and bottom right of those that do.
        region: [UVec2; 2],
    },
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unusable(reason) => out.write_str(reason),
            Self::Differs { count, largest, region: [from, to] } => {
                match largest {
                    Some(largest) => write!(out, "{count} pixels differ, by up to {largest}")?,
                    None => write!(out, "{count} characters differ")?,
                }
                write!(out, ", from {},{} to {},{}", from.x, from.y, to.x, to.y)
            }
        }
    }
}

/// Compares every case in or under `folder`. A frame that differs is written beside its reference
/// or, with `update`, over it.
pub fn compare(folder: &Path, update: bool, simd: SimdLevel) -> Result<Vec<Compared>> {
    let mut compared = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_name() == CASE_FILE {
            compare_case(entry.path(), update, simd, &mut compared)?;
        }
    }
    ensure!(!compared.is_empty(), "there is no {CASE_FILE} in or under {}", folder.display());
    Ok(compared)
}

fn compare_case(
    case_file: &Path,
    update: bool,
    simd: SimdLevel,
    compared: &mut Vec<Compared>,
) -> Result<()> {
    let source = Source::new(
        case_file.display().to_string(),
        files::read_text(case_file, Source::MAX_BYTES)?,
    );
    // As plain messages, since a broken case is an unreadable file and not a failed check.
    let case: Case = source.parse().map_err(|error| anyhow!("{error}"))?;
    let require = |holds, field, message: &str| {
        source.require(holds, field, message).map_err(|error| anyhow!("{error}"))
    };
    let mut playback = case.playback(case_file).with_context(|| source.name.clone())?;
    let end = playback.recording().ticks();
    require(!case.ticks.is_empty(), "ticks", "name at least one tick")?;
    require(
        case.ticks.iter().all(|&tick| tick <= end),
        "ticks",
        &format!("the game ends at tick {end}"),
    )?;
    require(
        case.sizes.len() + case.ascii.len() + case.braille.len() > 0,
        "sizes",
        "give sizes, ascii or braille",
    )?;

    let mut studio = Studio::new(roms::find(&playback.recording().header.rom)?.info.aspect, simd);
    for &tick in &case.ticks {
        playback.seek(tick);
        for size in &case.sizes {
            let image = to_image(studio.pixels(playback.timeline(), size.0), size.0);
            let path = case_file.with_file_name(format!("{tick}-{size}.png"));
            compared.push(Compared { mismatch: settle_image(&image, &path, update)?, path });
        }
        for (sizes, medium, suffix) in
            [(&case.ascii, Medium::Ascii, ""), (&case.braille, Medium::Braille, "-braille")]
        {
            for size in sizes {
                let text = studio.text(playback.timeline(), size.0, medium)?;
                let path = case_file.with_file_name(format!("{tick}-{size}{suffix}.txt"));
                compared.push(Compared { mismatch: settle_text(&text, &path, update)?, path });
            }
        }
    }
    Ok(())
}

impl Case {
    fn playback(&self, case_file: &Path) -> Result<Playback> {
        let (rom, script) = match (&self.rom, &self.inputs, &self.replay) {
            (_, None, Some(replay)) => {
                return files::open_playback(&case_file.with_file_name(replay));
            }
            (Some(rom), Some(script), None) => (roms::find(rom)?, case_file.with_file_name(script)),
            _ => bail!("give either `replay`, or `rom` and `inputs`"),
        };
        let mut choice = Choice::default();
        let script = choice.follow_script(rom, &script)?;
        let header = choice.header(rom)?;
        let mut timeline = header.start_with_bots(rom)?;
        let mut recorder = Recorder::new(Vec::new(), header)?;
        for mut input in script.inputs() {
            timeline.machine.ask_bots(&mut input);
            timeline.step(&input);
            recorder.record(&input, &timeline)?;
        }
        Playback::new(Recording::read(Cursor::new(recorder.finish(&timeline)?))?, rom)
    }
}

fn settle_image(actual: &RgbImage, path: &Path, update: bool) -> Result<Option<Mismatch>> {
    let (actual_path, difference_path) =
        (path.with_extension("actual.png"), path.with_extension("difference.png"));
    // Left by an earlier failure, if they are there at all.
    _ = (fs::remove_file(&actual_path), fs::remove_file(&difference_path));

    let mismatch = match image::open(path).map(|expected| expected.into_rgb8()) {
        Err(error) => Some(Mismatch::Unusable(format!("no usable reference: {error}"))),
        Ok(expected) if expected.dimensions() != actual.dimensions() => Some(Mismatch::Unusable(
            format!("the reference is {}", Size(expected.dimensions().into())),
        )),
        Ok(expected) => {
            let error = |x, y| {
                (0..3)
                    .map(|channel| expected[(x, y)][channel].abs_diff(actual[(x, y)][channel]))
                    .max()
                    .unwrap_or(0)
            };
            let errors =
                actual.enumerate_pixels().map(|(x, y, _)| (uvec2(x, y), Some(error(x, y))));
            let mismatch = summarise(errors.filter(|(_, error)| *error != Some(0)));
            if mismatch.is_some() && !update {
                // Even the least difference is plain to see, over a dim grey copy of the frame.
                let shown = |x, y| match error(x, y) {
                    0 => Rgb([actual[(x, y)].0.into_iter().max().unwrap_or(0) / 4; 3]),
                    error => Rgb([255, error, 0]),
                };
                write_png(
                    &RgbImage::from_fn(actual.width(), actual.height(), shown),
                    &difference_path,
                )?;
            }
            mismatch
        }
    };
    if mismatch.is_some() {
        write_png(actual, if update { path } else { &actual_path })?;
    }
    Ok(mismatch)
}

fn settle_text(actual: &str, path: &Path, update: bool) -> Result<Option<Mismatch>> {
    let actual_path = path.with_extension("actual.txt");
    _ = fs::remove_file(&actual_path);

    let mismatch = match files::read_text(path, 4 << 20) {
        Err(error) => {
            Some(Mismatch::Unusable(format!("no usable reference: {}", error.root_cause())))
        }
        Ok(expected) => {
            // As grids, so that line ends and trailing spaces, which editors change, do not count.
            let [expected, actual] = [&expected, actual]
                .map(|text| Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.chars()))));
            let at = |grid: &[Vec<char>], x: usize, y: usize| {
                grid.get(y).and_then(|row| row.get(x)).copied().unwrap_or(' ')
            };
            let width = |y: usize| {
                [&expected, &actual]
                    .iter()
                    .filter_map(|grid| grid.get(y))
                    .map(Vec::len)
                    .max()
                    .unwrap_or(0)
            };
            let places = (0..expected.len().max(actual.len()))
                .flat_map(|y| (0..width(y)).map(move |x| (x, y)));
            let differing = places.filter(|&(x, y)| at(&expected, x, y) != at(&actual, x, y));
            summarise(differing.map(|(x, y)| (uvec2(x as u32, y as u32), None)))
        }
    };
    if mismatch.is_some() {
        files::replace(if update { path } else { &actual_path }, |out| {
            Ok(out.write_all(actual.as_bytes())?)
        })?;
    }
    Ok(mismatch)
}

fn summarise(errors: impl Iterator<Item = (UVec2, Option<u8>)>) -> Option<Mismatch> {
    let (mut count, mut largest, mut region) = (0, None, [UVec2::MAX, UVec2::ZERO]);
    for (at, error) in errors {
        (count, largest, region) =
            (count + 1, largest.max(error), [region[0].min(at), region[1].max(at)]);
    }
    (count > 0).then_some(Mismatch::Differs { count, largest, region })
}
