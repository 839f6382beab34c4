//! A replay as an input script.

use std::{io::Write, path::Path};

use anyhow::{Result, ensure};
use vectorcade_kit::Source;

use crate::{
    host::{files, message::warn},
    machine::Rom,
    replay::{Recording, Script},
};

/// Writes the script and, unless the level is a built-in one, the level beside it.
pub fn write_script(recording: &Recording, rom: &Rom, path: &Path) -> Result<()> {
    let header = &recording.header;
    let write =
        |path: &Path, text: &str| files::replace(path, |out| Ok(out.write_all(text.as_bytes())?));
    let levels = rom.mode(Some(&header.setup.mode))?.levels;
    let level = if levels
        .iter()
        .any(|level| level.name == header.level && level.text == header.content.level.text)
    {
        header.level.clone()
    } else {
        let beside = path.with_extension("level.toml");
        let is_free = !beside.exists()
            || files::read_text(&beside, Source::MAX_BYTES)
                .is_ok_and(|text| text == header.content.level.text);
        ensure!(
            is_free,
            "the script needs its level beside it, but {} is another",
            beside.display()
        );
        write(&beside, &header.content.level.text)?;
        warn(format_args!("the script needs its level, which is in {}", beside.display()));
        beside.file_name().unwrap_or_default().to_string_lossy().into_owned()
    };
    if header.content.tuning.text != rom.info.tuning || header.rules != rom.info.rules {
        warn(
            "the game has been retuned since this was recorded, so the script may play differently",
        );
    }
    write(path, &Script::of(recording, &rom.info, &level).to_text(rom.info.buttons))
}
