//! Reading and writing users' files.

use std::{
    fs::File,
    io::{BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::NamedTempFile;

use super::message::warn;
use crate::{
    replay::{Playback, Recording},
    roms,
};

/// How the name of a file starts while it is being written.
pub const DRAFT_PREFIX: &str = ".draft-";

/// The text of a file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= limit, "the file is over the limit of {} MiB", limit >> 20);
        Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
    };
    read().with_context(|| path.display().to_string())
}

/// A replay, as far as it is sound.
pub fn read_recording(path: &Path) -> Result<Recording> {
    let read = || anyhow::Ok(Recording::read(File::open(path)?)?);
    read().with_context(|| path.display().to_string())
}

/// A replay ready to play. If it stops early, the user is told why.
pub fn open_playback(path: &Path) -> Result<Playback> {
    let recording = read_recording(path)?;
    if let Err(flaw) = &recording.end {
        let flaw = anyhow!("{}: {flaw}", path.display());
        ensure!(recording.ticks() > 0, flaw);
        warn(flaw);
    }
    let rom = roms::find(&recording.header.rom);
    rom.and_then(|rom| Playback::new(recording, rom)).with_context(|| path.display().to_string())
}

/// Replaces a file all at once, or not at all.
pub fn replace(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<()> {
    replace_through(path, |draft| {
        let mut out = BufWriter::new(draft.as_file());
        write(&mut out)?;
        Ok(out.flush()?)
    })
}

/// As [`replace`], for a writer that needs the draft's path.
pub fn replace_through(
    path: &Path,
    write: impl FnOnce(&NamedTempFile) -> Result<()>,
) -> Result<()> {
    let replace = || {
        // Through a link, not over it.
        let path = &path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().context("that is not a file's name")?;
        // Made as any other file is, since a temporary file's permissions are private.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        write(&draft)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map_err(|error| error.error)?;
        // So that the new name survives a power cut too, where a folder can be synced.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        anyhow::Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// A new file to record into. An existing one is refused unless `force`.
pub fn create_recording(path: &Path, force: bool) -> Result<File> {
    ensure!(force || !path.exists(), "{} exists; add --force to record over it", path.display());
    let file = if force { File::create(path) } else { File::create_new(path) };
    file.with_context(|| format!("cannot record to {}", path.display()))
}
