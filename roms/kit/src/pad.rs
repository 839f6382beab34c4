//! One seat's controls for one tick, quantised so that a recording holds exactly what was played.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{MAX_SEATS, Source};

/// Everything from outside that reaches the rules in one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// One for each seat; the rest are idle.
    pub pads: [Pad; MAX_SEATS],
    /// Something that the cabinet has decided.
    pub event: Option<Event>,
}

/// Something from outside that is not a control. Replays record it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// A credit was paid to go on with a lost game: lives are refilled and scores start again.
    /// A game that is not lost ignores it.
    Continue,
    /// Characters typed while [`Game::is_typing`](crate::Game::is_typing), with backspace, enter
    /// and escape as `\u{8}`, `\n` and `\u{1b}`.
    Typed(String),
    /// The names of the game's saved documents, the latest first: when first asked for, and
    /// whenever an [`Errand`](crate::Errand) finds them changed.
    Listed(Vec<String>),
    /// The document that was asked for.
    Opened(Source),
    /// The document of this name is safely saved.
    Saved(String),
    /// Why an errand could not be run.
    Failed(String),
}

impl Input {
    /// `pad` in `seat`, with every other seat idle.
    pub fn only(seat: usize, pad: Pad) -> Self {
        let mut input = Self::default();
        input.pads[seat] = pad;
        input
    }
}

/// What one seat holds. A game that wants presses compares it with the tick before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// The left stick, or the movement keys.
    pub movement: Stick,
    /// The right stick.
    pub aim: Stick,
    /// The mouse or a finger, if the seat is using one.
    pub pointer: Option<Pointer>,
    /// A bit for each [`Button`], lowest first.
    pub buttons: u8,
}

impl Pad {
    /// Whether `button` is down.
    pub fn holds(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }

    /// The same pad with `button` down as well.
    #[must_use]
    pub fn holding(self, button: Button) -> Self {
        Self { buttons: self.buttons | button.bit(), ..self }
    }
}

/// A pad's buttons. Every game can be played with the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    /// The main action.
    Fire,
    /// The second action.
    Alt,
    /// A short cut that the game names.
    Third,
    /// Another.
    Fourth,
}

impl Button {
    /// In the order of [`Info::buttons`](crate::Info::buttons).
    pub const ALL: [Self; 4] = [Self::Fire, Self::Alt, Self::Third, Self::Fourth];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A stick's position, with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stick([i8; 2]);

impl Stick {
    const STEPS: f32 = 127.0;

    /// The nearest position. A vector that leaves the square from -1 to 1 keeps its direction.
    pub fn new(position: Vec2) -> Self {
        let inside = position / position.abs().max_element().max(1.0);
        Self((inside * Self::STEPS).round().to_array().map(|axis| axis as i8))
    }

    /// The position within the square, as it was given.
    pub fn axes(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) / Self::STEPS
    }

    /// The position within the unit circle, so that diagonals are no stronger.
    pub fn vector(self) -> Vec2 {
        self.axes().clamp_length_max(1.0)
    }

    /// The unit direction, unless the stick is centred.
    pub fn direction(self) -> Option<Vec2> {
        self.axes().try_normalize()
    }
}

/// A place on the screen, in view units from its centre, with y up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer([i16; 2]);

impl Pointer {
    /// A step is a quarter of a pixel at 4K.
    const STEPS: f32 = 4096.0;
    /// The furthest place on either axis.
    pub const REACH: f32 = 8.0;

    /// The nearest place within [`Self::REACH`].
    pub fn new(position: Vec2) -> Self {
        Self((position * Self::STEPS).round().to_array().map(|axis| axis as i16))
    }

    /// In view units.
    pub fn position(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) / Self::STEPS
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_diagonal_is_no_stronger_than_an_axis() {
        assert!((Stick::new(Vec2::ONE).vector().length() - 1.0).abs() < 1e-6);
        assert_eq!(Stick::new(Vec2::X).vector(), Vec2::X);
    }

    #[test]
    fn a_long_vector_keeps_its_direction() {
        let direction = Stick::new(vec2(30.0, -40.0)).direction().unwrap();
        assert!(direction.abs_diff_eq(vec2(0.6, -0.8), 0.005));
    }

    #[test]
    fn nonsense_is_a_centred_stick() {
        assert_eq!(Stick::new(Vec2::NAN).direction(), None);
    }
}
