//! What any game can say about how it is going.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The outcome so far, and how each seat is doing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Whether the game is over.
    pub outcome: Outcome,
    /// The seat that won, if one has.
    pub winner: Option<usize>,
    /// One for each seat.
    pub seats: Vec<SeatStatus>,
}

/// Whether a game is over. A match between players is won once it has a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Still being played.
    Unfinished,
    /// Over, and won.
    Won,
    /// Over, and lost.
    Lost,
}

/// How one seat is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatStatus {
    /// Points so far.
    pub score: u32,
    /// In world units.
    pub position: Vec2,
    /// In the game's own units.
    pub health: f32,
    /// Lives lost so far.
    pub deaths: u32,
}

/// A game's own part of the results screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// What the run earned.
    pub medal: Option<Medal>,
    /// The time on the game's own clock, if that is not every tick since the start.
    pub ticks: Option<u32>,
    /// Up to four labels and their values.
    pub lines: Vec<(String, String)>,
    /// How long the game's ending plays before the results, in seconds. A button cuts it short.
    pub ending: f32,
}

impl Default for Summary {
    fn default() -> Self {
        Self { medal: None, ticks: None, lines: Vec::new(), ending: 2.0 }
    }
}

/// From least to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are what they say")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}
