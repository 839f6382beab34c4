//! Looks for rooms, on one server or on the local network.

use anyhow::{Context, Result};
use vectorcade_kit::TICKS_PER_SECOND;

use super::{
    Connection, Wire,
    discovery::Discovery,
    protocol::{Listing, Notice, Request},
};

const MOST_SERVERS: usize = 16;

/// A search that goes on until it is dropped.
pub struct Finder {
    /// Why the server that was named cannot be asked.
    pub trouble: Option<String>,
    search: String,
    discovery: Option<Discovery>,
    servers: Vec<Asked>,
    ticks: u32,
}

struct Asked {
    name: String,
    address: String,
    connection: Connection,
    rooms: Vec<Listing>,
}

impl Finder {
    /// For rooms whose name or game has `search` in it.
    pub fn new(server: Option<&str>, search: &str) -> Result<Self> {
        let discovery = server
            .is_none()
            .then(Discovery::listen)
            .transpose()
            .context("cannot look on the local network")?;
        let servers =
            Vec::from_iter(server.map(|address| Asked::new(String::new(), address.into())));
        Ok(Self { trouble: None, search: search.trim().into(), discovery, servers, ticks: 0 })
    }

    /// Call it sixty times a second.
    pub fn tick(&mut self) {
        for (name, address) in self.discovery.iter().flat_map(Discovery::found) {
            if self.servers.len() < MOST_SERVERS && self.servers.iter().all(|it| it.name != name) {
                self.servers.push(Asked::new(name, address.to_string()));
            }
        }
        self.servers.retain_mut(|server| {
            if self.ticks.is_multiple_of(TICKS_PER_SECOND / 2) {
                server.connection.send(Request::List(self.search.clone()));
            }
            while let Some(notice) = server.connection.receive() {
                match notice {
                    Notice::Rooms(rooms) => server.rooms = rooms,
                    Notice::Closed(reason) => {
                        self.trouble = self.discovery.is_none().then_some(reason);
                        return false;
                    }
                    _ => {}
                }
            }
            true
        });
        self.ticks = self.ticks.wrapping_add(1);
    }

    /// Each, with its server's address.
    pub fn rooms(&self) -> impl Iterator<Item = (&str, &Listing)> {
        self.servers
            .iter()
            .flat_map(|server| server.rooms.iter().map(|room| (&*server.address, room)))
    }
}

impl Asked {
    fn new(name: String, address: String) -> Self {
        Self { name, connection: Connection::open(&address), address, rooms: Vec::new() }
    }
}
