use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, options::Global, screen::Screen};
use crate::host::files;

/// Watch a replay
#[derive(clap::Args)]
pub struct Replay {
    /// A replay
    file: PathBuf,
}

impl Replay {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let playback = files::open_playback(&self.file)?;
        let screen = Screen::find(global)?;
        let mut cabinet = screen.cabinet(global)?;
        cabinet.watch(playback, self.file)?;
        screen.show(cabinet, global)
    }
}
