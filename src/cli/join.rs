use std::path::PathBuf;

use anyhow::{Result, bail};
use vectorcade_kit::TICKS_PER_SECOND;

use super::{
    Exit,
    online::{Attendance, TICK, Venue},
    options::Global,
};
use crate::{host::files, net::Finder, roms::listed};

const SEARCH_SECONDS: u32 = 10;

/// Join a room for online play
#[derive(clap::Args)]
pub struct Join {
    /// The server: HOST, HOST:PORT or a wss:// address [default: any on the local network]
    #[arg(value_name = "ADDR")]
    server: Option<String>,
    /// The room's name [default: the only one]
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// Watch, and take no seat
    #[arg(long, conflicts_with_all = ["bot", "name"])]
    watch: bool,
    /// Write a replay of the first match here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace a file
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    attendance: Attendance,
}

impl Join {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let recording = || {
            self.record.as_deref().map(|path| files::create_recording(path, self.force)).transpose()
        };
        self.attendance.attend(global, recording, || self.find())
    }

    fn find(&self) -> Result<Venue> {
        let wanted = self.room.as_deref().unwrap_or_default().trim().to_lowercase();
        let mut finder = Finder::new(self.server.as_deref(), &wanted)?;
        for tick in 0..SEARCH_SECONDS * TICKS_PER_SECOND {
            finder.tick();
            if let Some(trouble) = finder.trouble {
                bail!(trouble);
            }
            let rooms = Vec::from_iter(
                finder.rooms().filter(|it| wanted.is_empty() || it.1.name.to_lowercase() == wanted),
            );
            // On a local network, the first server to answer may not be the only one.
            match rooms[..] {
                _ if self.server.is_none() && tick < 2 * TICKS_PER_SECOND => {}
                [] => {}
                [(address, room)] => {
                    return Ok(Venue {
                        address: address.into(),
                        room: room.name.clone(),
                        invitation: None,
                        server: None,
                        is_watching: self.watch,
                    });
                }
                _ => {
                    let choices = Vec::from_iter(
                        rooms.iter().map(|(address, room)| format!("{} at {address}", room.name)),
                    );
                    bail!(
                        "choose a room with its address and --room: {}",
                        listed(choices.iter().map(String::as_str))
                    );
                }
            }
            std::thread::sleep(TICK);
        }
        let called = self.room.as_ref().map_or(String::new(), |name| format!(" called {name}"));
        bail!("found no room{called} on {}", self.server.as_deref().unwrap_or("the local network"))
    }
}
