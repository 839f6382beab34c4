//! Sound, synthesised from data.
//!
//! A game's cues become [`Heard`] messages, which hold only names and numbers. The [`Library`] turns
//! those into [`Command`]s, synthesising each sound and note the first time it is needed. The
//! [`Mixer`] then only plays samples, which is why it is cheap and never allocates. A speaker and a
//! WAV file are fed by the same three steps.

mod feed;
mod library;
mod listener;
mod mixer;
mod patch;
mod sample;
mod song;
mod voice;

pub use feed::Feed;
pub use library::Library;
pub use listener::{Bank, Heard, listen};
pub use mixer::{Command, Mixer};

/// Samples a second, for synthesis and mixing.
pub const RATE: u32 = 48_000;
