use anyhow::Result;

use super::{
    Exit,
    options::Global,
    screen::{self, Screen},
};
use crate::{input::Profile, roms};

/// Run as an arcade cabinet: fullscreen, with panel keys, credits and an attract loop
#[derive(clap::Args)]
pub struct Cabinet {
    /// Offer only this game
    rom: Option<String>,
}

impl Cabinet {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let only = self.rom.as_deref().map(roms::find).transpose()?;
        let found = Screen::find(global)?;
        found.show(screen::cabinet(global, Profile::Panel, only)?, global)
    }
}
