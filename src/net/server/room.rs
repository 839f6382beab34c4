//! One room: its members, and the match among them.

use std::collections::BTreeMap;

use vectorcade_kit::MAX_SEATS;

use crate::net::protocol::{Entry, Id, LARGEST_PACKET, Listing, Member, Notice, Offer, Request};

const MOST_WATCHERS: usize = 8;

pub type Outbox = Vec<(Id, Notice)>;

pub struct Room {
    name: String,
    password: String,
    edition: String,
    offer: Offer,
    members: Vec<Member>,
    matches: u32,
    /// These two are empty between matches.
    players: Vec<Id>,
    watchers: Vec<Id>,
    epoch: u8,
    /// How far each player has got, while they regroup.
    reached: Option<BTreeMap<Id, u32>>,
    /// The tick that the watchers have been sent up to.
    streamed: u32,
}

impl Room {
    pub fn new(host: &Entry, offer: Offer) -> Self {
        let (members, matches, players, watchers, epoch, reached, streamed) = Default::default();
        let (name, password, edition) =
            (host.room.trim().into(), host.password.clone(), host.edition.clone());
        Self {
            name,
            password,
            edition,
            offer,
            members,
            matches,
            players,
            watchers,
            epoch,
            reached,
            streamed,
        }
    }

    pub fn listing(&self) -> Listing {
        Listing {
            name: self.name.clone(),
            game: self.offer.game.clone(),
            people: self.colours().count() as u8,
            seats: self.offer.most,
            is_locked: !self.password.is_empty(),
            is_playing: !self.players.is_empty(),
        }
    }

    pub fn is_playing(&self, id: Id) -> bool {
        self.players.contains(&id)
    }

    pub fn admit(&mut self, id: Id, entry: Entry, out: &mut Outbox) -> Result<(), String> {
        let free = usize::from(self.offer.most) - self.colours().count();
        let watchers = self.members.iter().filter(|it| it.people.is_empty()).count();
        if !self.password.is_empty() && entry.password != self.password {
            return Err(if entry.password.is_empty() {
                "that room needs a password"
            } else {
                "that is not the room's password"
            }
            .into());
        } else if entry.edition != self.edition {
            return Err(format!(
                "the host has Vectorcade {}, and you have {}",
                self.edition, entry.edition
            ));
        } else if entry.names.len() > free {
            return Err(format!(
                "that room has {free} of its {} seats free; you can still watch",
                self.offer.most
            ));
        } else if entry.names.is_empty() && watchers >= MOST_WATCHERS {
            return Err(format!("that room has {MOST_WATCHERS} watchers, which is its limit"));
        }
        let untaken = (0..).filter(|&colour| self.colours().all(|taken| taken != colour));
        let people = entry.names.into_iter().zip(untaken).collect();
        self.members.push(Member { id, people, is_ready: false, ping: 0 });
        out.push((id, Notice::Welcome(id, self.name.clone(), self.offer.clone())));
        self.take_stock(out);
        Ok(())
    }

    pub fn handle(&mut self, from: Id, request: Request, out: &mut Outbox) {
        let others = || self.players.iter().filter(|&&id| id != from);
        match request {
            Request::Wear(person, colour)
                if usize::from(colour) < MAX_SEATS && self.colours().all(|it| it != colour) =>
            {
                if let Some(person) = self.member(from).people.get_mut(usize::from(person)) {
                    person.1 = colour;
                }
                self.take_stock(out);
            }
            Request::Ready(is_ready) => {
                self.member(from).is_ready = is_ready;
                self.take_stock(out);
            }
            _ if !self.is_playing(from) => {}
            Request::Relay(packet) if packet.len() <= LARGEST_PACKET => {
                tell(others(), Notice::Relay(from, packet), out);
            }
            Request::Settled(tick, digest) => {
                tell(others().chain(&self.watchers), Notice::Settled(tick, digest), out);
            }
            // Every player streams, so that it does not matter who leaves; the first copy counts.
            Request::Stream(first, end, pads)
                if first == self.streamed && pads.len() <= LARGEST_PACKET =>
            {
                self.streamed = end;
                tell(&self.watchers, Notice::Stream(pads), out);
            }
            Request::Reached(epoch, tick) if epoch == self.epoch => {
                self.reached.as_mut().map(|reached| reached.insert(from, tick));
                if let Some(reached) = self.reached.take_if(|it| it.len() == self.players.len()) {
                    let agreed = reached.into_values().fold(tick, u32::min);
                    tell(&self.players, Notice::Resume(epoch, agreed, self.players.clone()), out);
                }
            }
            Request::Finished => self.withdraw(from, out),
            _ => {}
        }
    }

    /// Whether that leaves it empty.
    pub fn leave(&mut self, id: Id, out: &mut Outbox) -> bool {
        self.members.retain(|member| member.id != id);
        self.watchers.retain(|&watcher| watcher != id);
        if self.is_playing(id) {
            self.withdraw(id, out);
        }
        self.take_stock(out);
        self.members.is_empty()
    }

    pub fn note_ping(&mut self, id: Id, milliseconds: u16, out: &mut Outbox) {
        self.member(id).ping = milliseconds;
        out.push((id, Notice::Roster(self.members.clone())));
    }

    fn withdraw(&mut self, id: Id, out: &mut Outbox) {
        self.players.retain(|&player| player != id);
        (self.epoch, self.reached) = (self.epoch.wrapping_add(1), Some(BTreeMap::new()));
        tell(&self.players, Notice::Regroup(self.epoch), out);
        if self.players.is_empty() {
            self.watchers.clear();
            tell(self.members.iter().map(|it| &it.id), Notice::Over, out);
            self.take_stock(out);
        }
    }

    /// Starts a match if one is due, and tells everyone who is here.
    fn take_stock(&mut self, out: &mut Outbox) {
        let (watchers, players): (Vec<_>, Vec<_>) =
            self.members.iter().partition(|it| it.people.is_empty());
        let is_full_enough = self.colours().count() >= self.offer.fewest.into();
        if self.players.is_empty() && is_full_enough && players.iter().all(|it| it.is_ready) {
            [self.players, self.watchers] =
                [players, watchers].map(|members| members.iter().map(|it| it.id).collect());
            tell(
                self.players.iter().chain(&self.watchers),
                Notice::Start(self.matches, self.epoch, self.members.clone()),
                out,
            );
            (self.matches, self.reached, self.streamed) = (self.matches.wrapping_add(1), None, 0);
            self.members.iter_mut().for_each(|member| member.is_ready = false);
        }
        tell(self.members.iter().map(|it| &it.id), Notice::Roster(self.members.clone()), out);
    }

    fn colours(&self) -> impl Iterator<Item = u8> {
        self.members.iter().flat_map(|member| &member.people).map(|person| person.1)
    }

    fn member(&mut self, id: Id) -> &mut Member {
        self.members.iter_mut().find(|member| member.id == id).expect("the hub knows who is where")
    }
}

fn tell<'a>(ids: impl IntoIterator<Item = &'a Id>, notice: Notice, out: &mut Outbox) {
    out.extend(ids.into_iter().map(|&id| (id, notice.clone())));
}
