//! The contract between a game and the cabinet.

use std::ops::RangeInclusive;

use serde::{Serialize, de::DeserializeOwned};

use crate::{ContentError, Cues, Input, Pad, Picture, Rng, Setup, Skill, Sources, Status, View};

/// A game, implemented on its state.
///
/// The state is cloned every tick and stored in replays as JSON, so keep it small and free of NaN
/// and infinity. It holds the camera, which the pointer aims through, but no particles.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names, modes and built-in content.
    const INFO: Info;

    /// Tuning and level, parsed and validated, with whatever can be worked out from them once.
    type Content: Send + Sync;

    /// The computer player.
    type Bot: Bot<Self>;

    /// Parses and validates content. Whatever it accepts, the other methods must survive.
    fn load(sources: &Sources) -> Result<Self::Content, ContentError>;

    /// The state before the first tick. The mode and the number of seats fit [`Self::INFO`].
    fn start(content: &Self::Content, setup: &Setup) -> Self;

    /// Advances one tick. It may be called after the outcome is known, to let the ending play.
    fn step(&mut self, content: &Self::Content, input: &Input, cues: &mut Cues);

    /// Draws the moment `view.fraction` of the way from `previous` to `self`.
    fn draw(&self, previous: &Self, content: &Self::Content, view: &View, picture: &mut Picture);

    /// The outcome, and how each seat is doing.
    fn status(&self, content: &Self::Content) -> Status;

    /// The rules' random numbers, which replays check every second.
    fn generator(&self) -> &Rng;

    /// Whether a state read from a file is safe to step and draw: its indices are in range.
    fn fits(&self, content: &Self::Content) -> bool;
}

/// A computer player. It holds an ordinary pad, and keeps its memory and dice outside the state.
pub trait Bot<G: Game>: Clone + Send + Sync {
    /// A bot for one seat.
    fn new(content: &G::Content, seat: usize, skill: Skill, seed: u64) -> Self;

    /// What to hold for the next tick. Any search is budgeted in steps, never in time.
    fn pad(&mut self, content: &G::Content, state: &G) -> Pad;
}

/// What the cabinet knows about a game before loading it.
#[derive(Clone, Debug)]
pub struct Info {
    /// The name on the command line and in replays.
    pub id: &'static str,
    /// The name on screen.
    pub title: &'static str,
    /// The revision of the rules. Raise it when the same content and pads would play differently.
    pub rules: u32,
    /// How many can play.
    pub players: RangeInclusive<usize>,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// The text of `tuning.toml`.
    pub tuning: &'static str,
    /// What input scripts call each [`Button`](crate::Button), starting with `fire` and `alt`.
    pub buttons: &'static [&'static str],
    /// Width over height of the area that is always visible. It is two view units tall.
    pub aspect: f32,
}

/// A way to play a game.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// The name on the command line.
    pub name: &'static str,
    /// The first is the default.
    pub levels: &'static [Level],
}

/// A level built into a game.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// The name on the command line.
    pub name: &'static str,
    /// Its TOML.
    pub text: &'static str,
}
