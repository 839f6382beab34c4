//! Online play, for any game with more than one seat.
//!
//! A [`Server`] keeps rooms and passes packets on, and knows no game. Each [`Client`] runs the whole
//! game, guesses the others' pads, and rolls back when it guessed wrong. The rooms ([`Hub`]) and the
//! client touch no socket or clock, so a test can join them by any [`Wire`] it likes.

mod client;
mod connection;
mod discovery;
mod finder;
mod play;
pub mod protocol;
mod server;

pub use client::{Client, Invitation, Room, Visitor};
pub use connection::{Connection, Wire};
pub use finder::Finder;
pub use play::{Ending, Match, Pace};
pub use server::{Hub, Server};
