//! From names on a command line or in a script to the header of a new game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use vectorcade_kit::{Asset, MAX_SEATS, Mode, Seat, Setup, Skill, Source};

use super::files::read_text;
use crate::{
    lineup::Lineup,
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
    /// The seed; by default 1, or the day's in a daily mode.
    pub seed: Option<u64>,
    /// Seats for people; one by default.
    pub players: Option<usize>,
    /// Further seats for bots; by default, as many as the game needs.
    pub bots: Option<usize>,
    /// How well bots play; expert by default.
    pub skill: Option<Skill>,
    /// How many deaths lose the game.
    pub lives: Option<u32>,
    /// Who each seat is, and which switches are on.
    pub lineup: Lineup,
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
        (self.seed, self.lives) = (self.seed.or(script.seed), script.lives);
        // A script that counts its seats holds every pad, so none is left for the mode to fill.
        self.bots = self.bots.or(script.has_every_seat.then_some(0));
        self.lineup.fall_back_on(&script.lineup);
        self.mode = self.mode.take().or(script.mode.clone());
        let beside_script = |level: &String| match rom
            .info
            .modes
            .iter()
            .find_map(|mode| built_in(mode, Path::new(level)))
        {
            Some(_) => level.into(),
            None => path.with_file_name(level),
        };
        self.level = self.level.take().or(script.level.as_ref().map(beside_script));
        Ok(script)
    }

    /// The header of the chosen game. With no mode chosen, it is the first that has the level.
    pub fn header(&self, rom: &Rom) -> Result<Header> {
        let modes = match &self.mode {
            Some(name) => std::slice::from_ref(rom.mode(Some(name))?),
            None => rom.info.modes,
        };
        let path = self.level.as_deref().unwrap_or(Path::new(modes[0].levels[0].name));
        if let Some((mode, level)) =
            modes.iter().find_map(|mode| Some((mode, built_in(mode, path)?)))
        {
            return Ok(Header::new(rom, level.name, level_source(level), self.setup(rom, mode)?));
        }
        ensure!(
            path.exists(),
            "`{}` is neither a file nor a level of {}, which has {}",
            path.display(),
            modes[0].name,
            listed(modes[0].levels.iter().map(|level| level.name))
        );
        // The name alone, since a replay is shared and the path is private.
        let [name, stem] = [path.file_name(), path.file_stem()]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        let level = Source::new(name, read_text(path, Source::MAX_BYTES)?);
        let mode = match self.mode {
            Some(_) => &modes[0],
            None => rom.modes_for(level.clone())?.first().copied().unwrap_or(&modes[0]),
        };
        Ok(Header::new(rom, &stem, level, self.setup(rom, mode)?))
    }

    fn setup(&self, rom: &Rom, mode: &Mode) -> Result<Setup> {
        let people = self.players.unwrap_or(1);
        let seats =
            people.saturating_add(self.bots.unwrap_or(mode.filled_seats.saturating_sub(people)));
        ensure!(seats <= MAX_SEATS, "there are at most {MAX_SEATS} seats, bots included");
        let skill = self.skill.unwrap_or(Skill::Expert);
        let seat =
            |index| Seat::numbered(index, (self.unattended || index >= people).then_some(skill));
        let seed = self.seed.unwrap_or_else(|| if mode.daily { today() } else { 1 });
        let usual = Setup::new(mode, seed, (0..seats).map(seat).collect());
        self.lineup.apply(&rom.info, mode, Setup { lives: self.lives, ..usual })
    }
}

fn built_in(mode: &Mode, name: &Path) -> Option<&'static Asset> {
    mode.levels.iter().find(|level| name.as_os_str().eq_ignore_ascii_case(level.name))
}

/// The date in UTC as a number, such as 20270102, so that everyone has the same day.
fn today() -> u64 {
    let date = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now());
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day()))
        .unsigned_abs()
}
