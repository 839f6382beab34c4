//! From names on a command line or in a script to the header of a new game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use vectorcade_kit::{MAX_SEATS, Mode, Seat, Setup, Skill, Source};

use super::files::read_text;
use crate::{
    machine::{Rom, level_source},
    replay::{Header, Script},
    roms::listed,
};

/// What has been chosen; whatever has not takes its default.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// A mode's name.
    pub mode: Option<String>,
    /// A level's name, or a file.
    pub level: Option<PathBuf>,
    /// The seed; 1 by default.
    pub seed: Option<u64>,
    /// Seats for people; one by default.
    pub players: Option<usize>,
    /// Further seats for bots; by default, as many as the game needs.
    pub bots: Option<usize>,
    /// How well bots play; expert by default.
    pub skill: Option<Skill>,
    /// Whether bots take the people's seats too.
    pub unattended: bool,
}

impl Choice {
    /// Reads a script, and takes from it whatever has not been chosen.
    pub fn follow_script(&mut self, rom: &Rom, path: &Path) -> Result<Script> {
        let text = read_text(path, Script::MAX_BYTES)?;
        let script =
            Script::parse(&text, rom.info.buttons).with_context(|| path.display().to_string())?;
        if let Some(other) = script.rom.as_ref().filter(|id| !id.eq_ignore_ascii_case(rom.info.id))
        {
            bail!("{} is a script for {other}, not {}", path.display(), rom.info.id);
        }
        let players = *self.players.get_or_insert(script.players);
        ensure!(players >= script.players, "{} needs {} players", path.display(), script.players);
        self.seed = self.seed.or(script.seed);
        self.mode = self.mode.take().or(script.mode.clone());
        let mode = rom.mode(self.mode.as_deref())?;
        let beside_script = |level: &String| match built_in(mode, Path::new(level)) {
            Some(_) => level.into(),
            None => path.with_file_name(level),
        };
        self.level = self.level.take().or(script.level.as_ref().map(beside_script));
        Ok(script)
    }

    /// The header of the chosen game.
    pub fn header(&self, rom: &Rom) -> Result<Header> {
        let mode = rom.mode(self.mode.as_deref())?;
        let people = self.players.unwrap_or(1);
        let seats = people
            .saturating_add(self.bots.unwrap_or(rom.info.players.start().saturating_sub(people)));
        ensure!(seats <= MAX_SEATS, "there are at most {MAX_SEATS} seats, bots included");
        let skill = self.skill.unwrap_or(Skill::Expert);
        let seat =
            |index| Seat::numbered(index, (self.unattended || index >= people).then_some(skill));
        let setup = Setup {
            mode: mode.name.into(),
            seed: self.seed.unwrap_or(1),
            seats: (0..seats).map(seat).collect(),
        };

        let path = self.level.as_deref().unwrap_or(Path::new(mode.levels[0].name));
        if let Some(level) = built_in(mode, path) {
            return Ok(Header::new(rom, level.name, level_source(level), setup));
        }
        ensure!(
            path.exists(),
            "`{}` is neither a file nor a level of {}, which has {}",
            path.display(),
            mode.name,
            listed(mode.levels.iter().map(|level| level.name))
        );
        // The name alone, since a replay is shared and the path is private.
        let [name, stem] = [path.file_name(), path.file_stem()]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        Ok(Header::new(rom, &stem, Source::new(name, read_text(path, Source::MAX_BYTES)?), setup))
    }
}

fn built_in(mode: &Mode, name: &Path) -> Option<&'static vectorcade_kit::Level> {
    mode.levels.iter().find(|level| name.as_os_str().eq_ignore_ascii_case(level.name))
}
