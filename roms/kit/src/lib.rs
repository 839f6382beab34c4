//! What a Vectorcade game is made from.
//!
//! A game implements [`Game`]: [`Pad`]s go in, and a [`Picture`] and [`Cue`]s come out. It never
//! sees a clock, a file, a thread or a pixel, which is why the cabinet can record, seek, export
//! and show any game in a terminal without the game's help.

mod bout;
mod content;
mod cue;
pub mod defence;
mod game;
mod grid;
mod info;
pub mod math;
mod pad;
mod picture;
pub mod plane;
mod rng;
mod setup;
mod status;
mod tuning;

pub use bout::Bout;
pub use content::{ContentError, Source, Sources};
pub use cue::{Cue, Cues, Errand, Particle};
pub use game::{Bot, Game, Ghost, Hearing};
pub use grid::{Drawing, Grid, SIDES};
pub use info::{Asset, Character, Info, Mode, Ranking, Switch};
pub use pad::{Button, Event, Input, Pad, Pointer, Stick};
pub use picture::{
    Align, Beam, Blend, Camera, Colour, Cutout, Face, Ink, Layer, Light, Mark, Medium, Model,
    Paint, Picture, Place, Projection, Text, View, font, shapes,
};
pub use rng::Rng;
pub use setup::{Seat, Setup, Skill};
pub use status::{Medal, Outcome, SeatStatus, Status, Summary};

/// How often [`Game::step`] runs.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The most players in one game.
pub const MAX_SEATS: usize = 4;
