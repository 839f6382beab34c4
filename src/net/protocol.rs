//! What clients and servers say to each other, encoded by postcard.

use serde::{Deserialize, Serialize};

/// For both TCP and UDP.
pub const DEFAULT_PORT: u16 = 7457;
/// The WebSocket's path, which changes whenever this file's encoding does.
pub const PATH: &str = "/rooms/1";
/// The largest message, which is to say the largest level and tuning.
pub const LARGEST_MESSAGE: usize = 256 << 10;
/// The largest packet of pads.
pub const LARGEST_PACKET: usize = 1200;
/// In a room's name, its password or its description.
pub const LONGEST_TEXT: usize = 64;

/// One connection, which may seat several people.
pub type Id = u32;

/// From a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// For the rooms whose name or game has this in it.
    List(String),
    /// To join a room, or to open it if there is an offer.
    Enter(Entry, Option<Offer>),
    /// Which of this client's people wants which colour.
    Wear(u8, u8),
    /// Whether it is ready for the next match.
    Ready(bool),
    /// The challenge that came by UDP, which proves the address that it came to.
    Prove(u64),
    /// A packet of pads, for the other players.
    Relay(Vec<u8>),
    /// In answer to [`Notice::Regroup`]: its epoch, and the ticks for which every pad is known.
    Reached(u8, u32),
    /// A tick that will never be played again, and the digest after it.
    Settled(u32, u64),
    /// For watchers: settled pads, from a tick up to a tick.
    Stream(u32, u32, Vec<u8>),
    /// It has no more to do with this match.
    Finished,
}

/// From a server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// In answer to [`Request::List`].
    Rooms(Vec<Listing>),
    /// Why the connection is over.
    Closed(String),
    /// The token that begins each of this client's datagrams, and the port for them.
    Ticket(u128, u16),
    /// The client's id, and the room's name and game.
    Welcome(Id, String, Offer),
    /// Who is in the room.
    Roster(Vec<Member>),
    /// A match begins, with its number in this room, its first epoch and who is in it.
    Start(u32, u8, Vec<Member>),
    /// A player's packet.
    Relay(Id, Vec<u8>),
    /// Somebody has left, so a new epoch begins: stop, and say how far you have got.
    Regroup(u8),
    /// Go on in this epoch, from this tick, with these players.
    Resume(u8, u32, Vec<Id>),
    /// Another player's [`Request::Settled`].
    Settled(u32, u64),
    /// The next pads, for a watcher.
    Stream(Vec<u8>),
    /// Every player has finished or left.
    Over,
}

/// A datagram from a server.
#[derive(Debug, Serialize, Deserialize)]
pub enum Datagram<'a> {
    /// The answer to a bare token, and shorter than it.
    Challenge(u64),
    /// As [`Notice::Relay`].
    Relay(Id, &'a [u8]),
}

/// Who wants to come in, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The release and its content, which must be the host's.
    pub edition: String,
    /// In either case.
    pub room: String,
    /// Empty for none.
    pub password: String,
    /// The people at this machine; none, to watch.
    pub names: Vec<String>,
}

/// What a room plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// For the list of rooms.
    pub game: String,
    /// How many people it waits for.
    pub fewest: u8,
    /// How many it has seats for.
    pub most: u8,
    /// A match stops after this many ticks, if not before.
    pub ticks: u32,
    /// A replay's header as JSON, which only clients read.
    pub header: String,
}

/// A room, from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Listing {
    pub name: String,
    pub game: String,
    pub people: u8,
    pub seats: u8,
    pub is_locked: bool,
    pub is_playing: bool,
}

/// A client in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Member {
    pub id: Id,
    /// Names and colours. A watcher has none.
    pub people: Vec<(String, u8)>,
    pub is_ready: bool,
    /// Milliseconds to the server and back.
    pub ping: u16,
}

/// A message as bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

/// A message from bytes, if they are one.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Whether text is short, and has nothing in it that a terminal would obey.
pub fn is_plain(text: &str) -> bool {
    text.chars().count() <= LONGEST_TEXT && !text.chars().any(char::is_control)
}
