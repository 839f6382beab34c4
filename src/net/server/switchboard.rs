//! Who is connected, how each is reached, and how much each may send.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

use tokio::sync::mpsc;

use super::Hub;
use crate::net::{
    connection::PROOF_LIFE,
    protocol::{Datagram, Id, LARGEST_MESSAGE, Notice, Request, decode, encode},
};

const MOST_CONNECTIONS: usize = 2000;
/// This machine is exempt, since behind a proxy everyone comes from it.
const MOST_FROM_ONE_ADDRESS: usize = 32;
/// Messages and bytes in a second. A player sends about 45 messages, and may send three seconds'
/// worth at once after a hold-up.
const ALLOWANCE: (u32, usize) = (300, 2 * LARGEST_MESSAGE);
/// Notices that may wait for a client that is not reading.
const BACKLOG: usize = 512;
/// For a connection that says nothing, and for a player who sends no pads, even idle ones.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Switchboard {
    hub: Hub,
    udp: UdpSocket,
    lines: BTreeMap<Id, Line>,
    tokens: BTreeMap<u128, Id>,
    last_id: Id,
}

struct Line {
    from: IpAddr,
    token: u128,
    notices: mpsc::Sender<Notice>,
    /// An address that has shown the token, and what it must send back.
    challenge: Option<(SocketAddr, u64)>,
    proof: Option<(SocketAddr, Instant)>,
    /// Messages and bytes in this second.
    spent: (u32, usize),
    heard: Instant,
    played: Instant,
}

impl Line {
    fn can_afford(&mut self, bytes: usize) -> bool {
        self.spent = (self.spent.0.saturating_add(1), self.spent.1.saturating_add(bytes));
        self.spent.0 <= ALLOWANCE.0 && self.spent.1 <= ALLOWANCE.1
    }

    fn proved_address(&self) -> Option<SocketAddr> {
        self.proof.filter(|proof| proof.1.elapsed() < PROOF_LIFE).map(|proof| proof.0)
    }
}

impl Switchboard {
    pub fn new(udp: UdpSocket) -> Self {
        Self {
            hub: Hub::default(),
            udp,
            lines: BTreeMap::new(),
            tokens: BTreeMap::new(),
            last_id: 0,
        }
    }

    /// An id and its notices, which end when the client is dropped; `None` if there is no room.
    pub fn connect(&mut self, from: IpAddr) -> Option<(Id, mpsc::Receiver<Notice>)> {
        let neighbours = self.lines.values().filter(|line| line.from == from).count();
        if self.lines.len() >= MOST_CONNECTIONS
            || neighbours >= MOST_FROM_ONE_ADDRESS && !from.to_canonical().is_loopback()
        {
            return None;
        }
        let token = u128::from(getrandom::u64().ok()?) << 64 | u128::from(getrandom::u64().ok()?);
        let ((notices, receiver), now) = (mpsc::channel(BACKLOG), Instant::now());
        notices.try_send(Notice::Ticket(token, self.udp.local_addr().ok()?.port())).ok()?;
        self.last_id = (1..)
            .map(|step| self.last_id.wrapping_add(step))
            .find(|id| !self.lines.contains_key(id))?;
        self.lines.insert(
            self.last_id,
            Line {
                from,
                token,
                notices,
                challenge: None,
                proof: None,
                spent: (0, 0),
                heard: now,
                played: now,
            },
        );
        self.tokens.insert(token, self.last_id);
        Some((self.last_id, receiver))
    }

    pub fn close(&mut self, id: Id, reason: &str) {
        self.hub.outbox.push((id, Notice::Closed(reason.into())));
        self.deliver();
    }

    pub fn take_message(&mut self, id: Id, bytes: &[u8]) {
        let Some(line) = self.lines.get_mut(&id) else { return };
        match (line.can_afford(bytes.len()), decode(bytes)) {
            (false, _) => self.close(id, "you sent the server too much, too fast"),
            (_, None) => self.close(id, "the server did not understand you"),
            (_, Some(Request::Prove(answer))) => {
                if let Some((address, _)) = line.challenge.take_if(|it| it.1 == answer) {
                    line.proof = Some((address, Instant::now()));
                }
            }
            (_, Some(request)) => self.pass_on(id, request),
        }
    }

    /// Nothing is sent in answer to a stranger, nor more than a challenge to an unproved address.
    pub fn take_datagram(&mut self, from: SocketAddr, bytes: &[u8]) {
        let Some((token, packet)) = bytes.split_first_chunk() else { return };
        let Some(&id) = self.tokens.get(&u128::from_le_bytes(*token)) else { return };
        let Some(line) = self.lines.get_mut(&id) else { return };
        if !line.can_afford(bytes.len()) {
            return;
        }
        if packet.is_empty() {
            line.challenge = getrandom::u64().ok().map(|challenge| (from, challenge));
            if let Some((_, challenge)) = line.challenge {
                _ = self.udp.send_to(&encode(&Datagram::Challenge(challenge)), from);
            }
        } else if line.proved_address() == Some(from) {
            self.pass_on(id, Request::Relay(packet.into()));
        }
    }

    /// Any frame but a message; `ping` if it is the answer to one.
    pub fn take_control(&mut self, id: Id, ping: Option<Duration>) {
        let Some(line) = self.lines.get_mut(&id) else { return };
        if !line.can_afford(0) {
            self.close(id, "you sent the server too much, too fast");
        } else if let Some(ping) = ping {
            line.heard = Instant::now();
            self.hub.note_ping(id, ping.as_millis().try_into().unwrap_or(u16::MAX));
            self.deliver();
        }
    }

    /// Call it for each client every second.
    pub fn check_on(&mut self, id: Id) {
        let Some(line) = self.lines.get_mut(&id) else { return };
        line.spent = (0, 0);
        if !self.hub.is_playing(id) {
            line.played = Instant::now();
        }
        if line.heard.min(line.played).elapsed() > PATIENCE {
            self.close(id, "the server stopped hearing from you");
        }
    }

    fn pass_on(&mut self, id: Id, request: Request) {
        if let Some(line) = self.lines.get_mut(&id).filter(|_| matches!(request, Request::Relay(_)))
        {
            line.played = Instant::now();
        }
        self.hub.handle(id, request);
        self.deliver();
    }

    fn deliver(&mut self) {
        while !self.hub.outbox.is_empty() {
            for (id, notice) in std::mem::take(&mut self.hub.outbox) {
                let Some(line) = self.lines.get(&id) else { continue };
                if let (Notice::Relay(from, packet), Some(address)) =
                    (&notice, line.proved_address())
                {
                    _ = self.udp.send_to(&encode(&Datagram::Relay(*from, packet)), address);
                    continue;
                }
                let is_last = matches!(notice, Notice::Closed(_));
                if line.notices.try_send(notice).is_err() || is_last {
                    self.tokens.remove(&line.token);
                    self.lines.remove(&id);
                    self.hub.leave(id);
                }
            }
        }
    }
}
