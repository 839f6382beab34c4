use std::net::SocketAddr;

use anyhow::{Result, ensure};

use super::{
    Exit,
    online::{Attendance, Venue},
    options::{GameOptions, Global},
};
use crate::{
    host::message::warn,
    net::{Invitation, Server},
    roms,
};

/// Open a room for online play. It waits for --players people [default: 2]
#[derive(clap::Args)]
pub struct Host {
    #[command(flatten)]
    game: GameOptions,
    /// The room's name [default: the game's id]
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// Where this machine's own server listens
    #[arg(long, value_name = "ADDR", default_value_t = Server::ANYWHERE)]
    listen: SocketAddr,
    /// Use this server instead: HOST, HOST:PORT or a wss:// address
    #[arg(long, value_name = "ADDR", conflicts_with = "listen")]
    server: Option<String>,
    #[command(flatten)]
    attendance: Attendance,
}

impl Host {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let (rom, mut choice) = (roms::find(&self.game.rom)?, self.game.choice());
        ensure!(
            choice.lineup.names.is_empty() && choice.lineup.colours.is_empty(),
            "online, each player gives their own --name, and chooses a colour in the room"
        );
        let people = *choice.players.get_or_insert(2);
        // The first mode may be for one player.
        if choice.mode.is_none() && choice.level.is_none() {
            choice.mode = rom
                .info
                .modes
                .iter()
                .find(|it| *it.players.end() >= people.max(2))
                .map(|it| it.name.into());
        }
        choice.skill.get_or_insert(vectorcade_kit::Skill::Casual);
        let mut header = choice.header(rom)?;
        if choice.seed.is_none() && !rom.mode(Some(&header.setup.mode))?.daily {
            header.setup.seed = (getrandom::u32()? % crate::cabinet::SEEDS).into();
        }
        let invitation = Invitation::new(rom, &header, people, self.attendance.ticks)?;

        self.attendance.attend(
            global,
            || self.game.recording(),
            || {
                let own = self.server.is_none().then(|| Server::start(self.listen)).transpose()?;
                own.iter().for_each(|server| warn(format_args!("listening on {}", server.address)));
                let address = own
                    .as_ref()
                    .map(Server::own_address)
                    .or(self.server.clone())
                    .unwrap_or_default();
                let room = self.room.clone().unwrap_or(rom.info.id.into());
                Ok(Venue {
                    address,
                    room,
                    invitation: Some(invitation),
                    server: own,
                    is_watching: false,
                })
            },
        )
    }
}
