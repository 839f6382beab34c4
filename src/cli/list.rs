use anyhow::{Result, ensure};
use serde::Serialize;

use super::{Exit, print, print_json};
use crate::roms::ROMS;

/// List the games, with their modes and levels
#[derive(clap::Args)]
pub struct List {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// List this mode's levels, for the games that have it
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
}

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    title: &'static str,
    players: [usize; 2],
    modes: Vec<&'static str>,
    levels: Vec<&'static str>,
}

impl List {
    pub fn run(self) -> Result<Exit> {
        let entries = Vec::from_iter(ROMS.iter().filter_map(|rom| {
            Some(Entry {
                id: rom.info.id,
                title: rom.info.title,
                players: rom.info.players().into_inner().into(),
                modes: rom.info.modes.iter().map(|mode| mode.name).collect(),
                levels: rom
                    .mode(self.mode.as_deref())
                    .ok()?
                    .levels
                    .iter()
                    .map(|level| level.name)
                    .collect(),
            })
        }));
        ensure!(!entries.is_empty(), "no game has a mode `{}`", self.mode.unwrap_or_default());
        if self.json {
            print_json(&entries)?;
            return Ok(Exit::Success);
        }
        for Entry { id, title, players: [fewest, most], modes, levels } in entries {
            print(format_args!("{id}: {title}, for {fewest} to {most} players"))?;
            print(format_args!("  modes: {}\n  levels: {}", modes.join(", "), levels.join(", ")))?;
        }
        Ok(Exit::Success)
    }
}
