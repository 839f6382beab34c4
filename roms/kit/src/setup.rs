//! The choices made before a game starts.

use serde::{Deserialize, Serialize};

/// Everything but content that decides how a game starts. Replays record it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// One of the game's modes.
    pub mode: String,
    /// Seeds the rules' random numbers.
    pub seed: u64,
    /// Who plays, in the order of their pads.
    pub seats: Vec<Seat>,
    /// How many deaths lose the game, in a cabinet; otherwise the mode's own rule holds.
    pub lives: Option<u32>,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// The name shown for this player.
    pub name: String,
    /// Which of the game's player colours to use; below [`MAX_SEATS`](crate::MAX_SEATS).
    pub colour: u8,
    /// Seats with the same number are on one side.
    pub team: u8,
    /// The bot's skill, or `None` for a person. Rules must not depend on it.
    pub bot: Option<Skill>,
}

impl Seat {
    /// The seat at `index`, with a colour and a team of its own.
    pub fn numbered(index: usize, bot: Option<Skill>) -> Self {
        Self { name: format!("P{}", index + 1), colour: index as u8, team: index as u8, bot }
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Slow to react, and often misses.
    Novice,
    /// Reacts in about 200 ms, and aims within a few degrees.
    Casual,
    /// As well as it can.
    Expert,
}
