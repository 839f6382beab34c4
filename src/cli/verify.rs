use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Exit, print_json};
use crate::{
    host::{files, message::warn},
    replay::{Fault, verify},
    roms,
};

/// Resimulate replays, and print each result or where it differs
#[derive(clap::Args)]
pub struct Verify {
    /// Replays
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        let exits = self.files.iter().map(|path| verify_file(path).unwrap_or_else(Exit::report));
        Ok(exits.max().unwrap_or(Exit::Success))
    }
}

fn verify_file(path: &Path) -> Result<Exit> {
    let recording = files::read_recording(path)?;
    let verified = roms::find(&recording.header.rom).and_then(|rom| verify(&recording, rom));
    let (report, fault) = verified.with_context(|| path.display().to_string())?;
    // What there is of a file that was cut short has been proved, so it has a result too.
    if matches!(fault, None | Some(Fault::Flawed(crate::replay::Flaw::CutShort(_)))) {
        print_json(&report)?;
    }
    let Some(fault) = fault else { return Ok(Exit::Success) };
    warn(format_args!("{}: {fault}", path.display()));
    Ok(Exit::CheckFailed)
}
