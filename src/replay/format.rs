//! The lines of a replay, and the running checksum that seals each one.

use std::fmt;

use anyhow::Result;
use flate2::Crc;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use vectorcade_kit::{Event, Pointer, Setup, Source, Sources, Status, Stick, TICKS_PER_SECOND};

use crate::{machine::Rom, timeline::Timeline};

/// The version that this release writes.
pub const VERSION: u32 = 1;
/// The longest replay.
pub const MOST_TICKS: u32 = 12 * 3600 * TICKS_PER_SECOND;
/// The largest replay, unpacked.
pub const MOST_BYTES: u64 = 128 << 20;
/// The longest line: room for two documents of the largest size, escaped.
pub const LONGEST_LINE: u64 = 8 << 20;

/// The first line: everything needed to start the same game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The format's version.
    pub vectorcade_replay: u32,
    /// The release that recorded it.
    pub release: String,
    /// The game's id.
    pub rom: String,
    /// The revision of the game's rules.
    pub rules: u32,
    /// The level's name.
    pub level: String,
    /// Whether it began as another replay, in which case it earns no score.
    pub taken_over: bool,
    /// Mode, seed and seats.
    pub setup: Setup,
    /// The tuning and the level themselves.
    pub content: Sources,
}

impl Header {
    /// For a new game of `rom`, on a level with this name and text.
    pub fn new(rom: &Rom, name: &str, level: Source, setup: Setup) -> Self {
        Self {
            vectorcade_replay: VERSION,
            release: env!("CARGO_PKG_VERSION").into(),
            rom: rom.info.id.into(),
            rules: rom.info.rules,
            level: name.into(),
            taken_over: false,
            setup,
            content: rom.sources(level),
        }
    }

    /// The game at tick 0, with nobody at the controls.
    pub fn start(&self, rom: &Rom) -> Result<Timeline> {
        Ok(Timeline::new(rom.start(&self.content, &self.setup)?))
    }

    /// The game at tick 0, with a bot in each seat that the setup gives to one.
    pub fn start_with_bots(&self, rom: &Rom) -> Result<Timeline> {
        let mut timeline = self.start(rom)?;
        self.seat_bots(&mut timeline);
        Ok(timeline)
    }

    /// Puts a bot in each seat that the setup gives to one.
    pub fn seat_bots(&self, timeline: &mut Timeline) {
        for (index, seat) in self.setup.seats.iter().enumerate() {
            if let Some(skill) = seat.bot {
                timeline.machine.seat_bot(index, skill, self.setup.seed);
            }
        }
    }

    /// The result line for this game as it stands.
    pub fn report(&self, timeline: &Timeline) -> Report {
        Report {
            rom: self.rom.clone(),
            level: self.level.clone(),
            seed: self.setup.seed,
            ticks: timeline.tick(),
            digest: Digest(timeline.machine.digest()),
            status: timeline.machine.status(),
        }
    }
}

/// Every later line: one second of play, or the part of one that ends the game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Second {
    /// The tick at its end.
    pub tick: u32,
    pub pads: Vec<PadChange>,
    /// Ticks into the second, and the event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<(u8, Event)>,
    pub check: Digest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Box<RawValue>>,
    /// Only on the last line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Report>,
}

/// Ticks into the second, seat, and then the pad: move, aim, pointer and buttons.
pub type PadChange = (u8, u8, Stick, Stick, Option<Pointer>, u8);

/// How a game stands: the result line of `run` and `verify`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The game's id.
    pub rom: String,
    /// The level's name.
    pub level: String,
    /// The seed.
    pub seed: u64,
    /// How many were played.
    pub ticks: u32,
    /// Of the whole state.
    pub digest: Digest,
    /// Outcome, winner and seats.
    #[serde(flatten)]
    pub status: Status,
}

/// A hash, written as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Digest(pub u64);

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

/// The CRC-32 of every line so far, up to its `sum` field.
#[derive(Debug, Default)]
pub struct Seal(Crc);

impl Seal {
    const ENDING_LENGTH: usize = r#","sum":"01234567"}"#.len() + 1;

    /// A value as a line of JSON that ends in the sum.
    pub fn close(&mut self, value: &impl Serialize) -> Vec<u8> {
        let mut line = serde_json::to_vec(value).expect("replay lines are plain data");
        line.pop();
        let ending = self.ending(&line);
        line.extend(ending.bytes());
        line
    }

    /// Whether this line ends in the sum that it should.
    pub fn holds(&mut self, line: &[u8]) -> bool {
        let (body, ending) = line.split_at(line.len().saturating_sub(Self::ENDING_LENGTH));
        self.ending(body).as_bytes() == ending
    }

    fn ending(&mut self, body: &[u8]) -> String {
        self.0.update(body);
        format!(",\"sum\":\"{:08x}\"}}\n", self.0.sum())
    }
}
