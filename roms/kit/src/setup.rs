//! The choices made before a game starts.

use serde::{Deserialize, Serialize};

use crate::Mode;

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
    /// The names of the mode's [`Switch`](crate::Switch)es that are on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub switches: Vec<String>,
}

impl Setup {
    /// A game of `mode` with its usual switches and, if it has teams, its usual teams.
    pub fn new(mode: &Mode, seed: u64, mut seats: Vec<Seat>) -> Self {
        let first_half = seats.len().div_ceil(2);
        for (index, seat) in seats.iter_mut().enumerate().filter(|_| mode.teams) {
            seat.team = u8::from(index >= first_half);
        }
        let switches = mode.switches.iter().filter(|it| it.on).map(|it| it.name.into()).collect();
        Self { mode: mode.name.into(), seed, seats, lives: None, switches }
    }

    /// Whether the switch with this name is on.
    pub fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|name| name == switch)
    }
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
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 8;

    /// Whether a name is short enough to show, and plain enough for a list or a script.
    pub fn is_name(name: &str) -> bool {
        (1..=Self::LONGEST_NAME).contains(&name.chars().count())
            && name.trim() == name
            && name.chars().all(|it| it.is_alphanumeric() || " .-_'!?".contains(it))
    }

    /// The seat at `index`, with a colour and a team of its own.
    pub fn numbered(index: usize, bot: Option<Skill>) -> Self {
        Self { name: format!("P{}", index + 1), colour: index as u8, team: index as u8, bot }
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Slow to react, and often misses.
    Novice,
    /// Reacts in about 200 ms, and aims within a few degrees.
    Casual,
    /// As well as it can.
    Expert,
}
