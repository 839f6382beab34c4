//! Every room on a server, and who may come in.

use std::collections::BTreeMap;

use vectorcade_kit::{MAX_SEATS, Seat};

use super::room::{Outbox, Room};
use crate::net::protocol::{Entry, Id, LONGEST_TEXT, Notice, Offer, Request, is_plain};

const MOST_ROOMS: usize = 256;
const MOST_LISTED: usize = 50;

/// The rooms, with no sockets: requests go in, and notices collect in the outbox.
#[derive(Default)]
pub struct Hub {
    /// By name, in lower case.
    rooms: BTreeMap<String, Room>,
    whereabouts: BTreeMap<Id, String>,
    /// What is to be sent, and to whom. A connection is closed after [`Notice::Closed`].
    pub outbox: Outbox,
}

impl Hub {
    /// Takes a client's request. One that makes no sense just now is ignored.
    pub fn handle(&mut self, from: Id, request: Request) {
        let room = self.whereabouts.get(&from).and_then(|name| self.rooms.get_mut(name));
        match (request, room) {
            (request, Some(room)) => room.handle(from, request, &mut self.outbox),
            (Request::List(search), None) if is_plain(&search) => {
                let search = search.to_lowercase();
                let found = self.rooms.values().map(Room::listing).filter(|room| {
                    [&room.name, &room.game].iter().any(|it| it.to_lowercase().contains(&search))
                });
                self.outbox.push((from, Notice::Rooms(found.take(MOST_LISTED).collect())));
            }
            (Request::Enter(entry, offer), None) => {
                if let Err(reason) = self.admit(from, entry, offer) {
                    self.outbox.push((from, Notice::Closed(reason)));
                }
            }
            _ => {}
        }
    }

    /// A client has gone.
    pub fn leave(&mut self, id: Id) {
        let Some(name) = self.whereabouts.remove(&id) else { return };
        if self.rooms.get_mut(&name).is_some_and(|room| room.leave(id, &mut self.outbox)) {
            self.rooms.remove(&name);
        }
    }

    /// Tells a client's room how far away it is.
    pub fn note_ping(&mut self, id: Id, milliseconds: u16) {
        if let Some(room) = self.whereabouts.get(&id).and_then(|name| self.rooms.get_mut(name)) {
            room.note_ping(id, milliseconds, &mut self.outbox);
        }
    }

    /// Whether others are waiting for this client's pads.
    pub fn is_playing(&self, id: Id) -> bool {
        self.whereabouts.get(&id).is_some_and(|name| self.rooms[name].is_playing(id))
    }

    fn admit(&mut self, id: Id, entry: Entry, offer: Option<Offer>) -> Result<(), String> {
        let (name, key) = (entry.room.trim(), entry.room.trim().to_lowercase());
        if key.is_empty()
            || ![&entry.room, &entry.password, &entry.edition].iter().all(|it| is_plain(it))
        {
            return Err(format!(
                "a room's name and password are up to {LONGEST_TEXT} plain characters"
            ));
        }
        if !entry.names.iter().all(|name| Seat::is_name(name)) {
            return Err(format!("a name is up to {} letters and digits", Seat::LONGEST_NAME));
        }
        if let Some(offer) = offer {
            if self.rooms.contains_key(&key) {
                return Err(format!("there is already a room called {name}"));
            } else if self.rooms.len() >= MOST_ROOMS {
                return Err(format!("this server has {MOST_ROOMS} rooms open, which is its limit"));
            } else if !is_plain(&offer.game)
                || usize::from(offer.most) > MAX_SEATS
                || !(1..=offer.most).contains(&offer.fewest)
            {
                return Err("that game cannot be offered".into());
            }
            let mut room = Room::new(&entry, offer);
            room.admit(id, entry, &mut self.outbox)?;
            self.rooms.insert(key.clone(), room);
        } else {
            let room = self
                .rooms
                .get_mut(&key)
                .ok_or_else(|| format!("there is no room called {name}"))?;
            room.admit(id, entry, &mut self.outbox)?;
        }
        self.whereabouts.insert(id, key);
        Ok(())
    }
}
