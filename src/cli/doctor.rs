use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use vectorcade_raster::SimdLevel;

use super::{Exit, options::Global, print};
use crate::{
    host::{
        message::printable,
        pads::Pads,
        speaker, terminal,
        window::{Desktop, has_graphics_hardware},
    },
    roms::listed,
    store::{Folders, Settings},
};

/// Report on the display, sound, pads and data folder, and what to do about each problem
#[derive(clap::Args)]
pub struct Doctor {}

impl Doctor {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let levels = SimdLevel::available();
        let processor = format!(
            "{} of {}, on {} threads",
            global.simd,
            listed(levels.iter().map(|level| level.name())),
            rayon::current_num_threads()
        );
        let findings = [
            (
                "display",
                window(),
                "Run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY. X11 also needs libxkbcommon-x11.",
            ),
            (
                "terminal",
                terminal::check().map(|()| "can show the game".into()),
                "To play without a display, run it in a terminal, with no pipe.",
            ),
            (
                "sound",
                speaker::describe(),
                "Check that `aplay -l` lists a card, or that PulseAudio or PipeWire runs. The game plays without.",
            ),
            (
                "pads",
                pads(),
                "Plug one in at any time. On Linux you need to be able to read /dev/input/event*.",
            ),
            ("simd", Ok(processor), ""),
            (
                "data",
                global.folders().and_then(|folders| data(&folders)),
                "Give a folder that can be written with --data-dir. The game plays without saving.",
            ),
            (
                "settings",
                global.folders().and_then(|folders| settings(&folders)),
                "Mend or delete those lines; the rest of the file is in force.",
            ),
            ("ffmpeg", ffmpeg(), "Install ffmpeg if you want to render MP4."),
        ];
        for (subject, finding, remedy) in findings {
            _ = match finding {
                Ok(good) => print(printable(&format!("ok       {subject:9}{good}")))?,
                Err(problem) => print(format_args!(
                    "problem  {subject:9}{}\n{:18}{remedy}",
                    printable(&format!("{problem:#}")),
                    ""
                ))?,
            };
        }
        Ok(Exit::Success)
    }
}

fn window() -> Result<String> {
    Desktop::connect()?;
    let adapter = if has_graphics_hardware() {
        "a graphics adapter will be tried"
    } else {
        "no graphics adapter, and none is needed"
    };
    Ok(format!("windows can be opened; {adapter}"))
}

fn pads() -> Result<String> {
    let names = Pads::open()?.names();
    ensure!(!names.is_empty(), "none found");
    Ok(names.join(", "))
}

fn data(folders: &Folders) -> Result<String> {
    folders.lock()?;
    Ok(folders.data.display().to_string())
}

fn settings(folders: &Folders) -> Result<String> {
    let (path, mistakes) = (folders.settings(), Settings::mistakes(&folders.settings()));
    ensure!(mistakes.is_empty(), mistakes.join("; "));
    Ok(format!(
        "{}{}",
        path.display(),
        if path.exists() { "" } else { " (written when an option is first changed)" }
    ))
}

fn ffmpeg() -> Result<String> {
    let status =
        Command::new("ffmpeg").arg("-version").stdout(Stdio::null()).stderr(Stdio::null()).status();
    ensure!(status.is_ok_and(|status| status.success()), "not on the PATH");
    Ok("found".into())
}
