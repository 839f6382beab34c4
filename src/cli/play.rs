use anyhow::Result;

use super::{
    Exit,
    options::{GameOptions, Global},
    screen::Screen,
};
use crate::roms;

/// Go straight into a game
#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    game: GameOptions,
    /// Go on with the game that was left unfinished last
    #[arg(long, conflicts_with_all = ["level", "mode", "seed", "record"])]
    resume: bool,
}

impl Play {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let (rom, choice) = (roms::find(&self.game.rom)?, self.game.choice());
        // A mistake in the level is worth hearing of even where it could not be shown.
        choice.header(rom)?.start(rom)?;
        let screen = Screen::find(global)?;
        let mut cabinet = screen.cabinet(global)?;
        if self.resume {
            cabinet.resume(rom)?;
        } else {
            cabinet.play(rom, choice, || self.game.recording())?;
        }
        screen.show(cabinet, global)
    }
}
