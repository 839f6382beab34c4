//! The contract between a game and the cabinet.

use glam::Vec2;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    ContentError, Cues, Info, Input, Pad, Picture, Rng, Setup, Skill, Sources, Status, Summary,
    View,
};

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

    /// Where the game is heard from, and what music plays.
    fn hearing(&self, content: &Self::Content) -> Hearing;

    /// What the results screen adds to the score and the time, once the outcome is known.
    fn summary(&self, _content: &Self::Content) -> Summary {
        Summary::default()
    }

    /// Adds the player's best run to a picture that [`Self::draw`] has made, in a mode that has a
    /// ghost. The rules never see it.
    fn draw_ghost(
        &self,
        _ghost: Ghost<Self>,
        _content: &Self::Content,
        _view: &View,
        _picture: &mut Picture,
    ) {
    }

    /// Whether the keyboard is text for now, and arrives as [`Event::Typed`](crate::Event::Typed).
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether a player who left now would want to go on from here another day.
    fn is_worth_resuming(&self) -> bool {
        false
    }

    /// Whether the level can be played in this mode.
    fn suits(_content: &Self::Content, _mode: &str) -> bool {
        true
    }

    /// Mistakes that do not stop a level from loading but spoil it, for `vectorcade check`.
    fn inspect(_content: &Self::Content, _sources: &Sources) -> Vec<ContentError> {
        Vec::new()
    }

    /// Draws the whole level, fitted to the view. By default it is the first frame.
    fn draw_map(&self, content: &Self::Content, view: &View, picture: &mut Picture) {
        self.draw(self, content, view, picture);
    }
}

/// The listener, and the music.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hearing {
    /// The middle of the screen, in the world.
    pub at: Vec2,
    /// How far away the side of the screen is. Sounds are fully panned there, and fade beyond it.
    pub reach: f32,
    /// The name of one of [`Info::songs`].
    pub song: &'static str,
    /// From 0, calm, to 1, combat: which of the song's tracks play.
    pub intensity: f32,
}

/// Another run of the same level, at the same tick.
#[derive(Debug)]
pub struct Ghost<'a, G> {
    /// Its state now, which is its last once it has finished.
    pub now: &'a G,
    /// Its state a tick ago.
    pub previous: &'a G,
    /// Its final state.
    pub finish: &'a G,
}

/// A computer player. It holds an ordinary pad, and keeps its memory and dice outside the state.
pub trait Bot<G: Game>: Clone + Send + Sync {
    /// A bot for one seat.
    fn new(content: &G::Content, seat: usize, skill: Skill, seed: u64) -> Self;

    /// What to hold for the next tick. Any search is budgeted in steps, never in time.
    fn pad(&mut self, content: &G::Content, state: &G) -> Pad;
}
