//! Which control does what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use vectorcade_kit::MAX_SEATS;

use super::Control;

/// What a control can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "they are what they say")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    AimUp,
    AimLeft,
    AimDown,
    AimRight,
    Fire,
    Alt,
    Third,
    Fourth,
    Start,
    Coin,
}

impl Action {
    /// Up, left, down and right.
    pub const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    /// The same for the second stick.
    pub const AIMS: [Self; 4] = [Self::AimUp, Self::AimLeft, Self::AimDown, Self::AimRight];
    /// In the order of a pad's buttons.
    pub const BUTTONS: [Self; 4] = [Self::Fire, Self::Alt, Self::Third, Self::Fourth];

    /// As menus name it.
    pub fn label(self) -> &'static str {
        const LABELS: [&str; 14] = [
            "Up",
            "Left",
            "Down",
            "Right",
            "Aim up",
            "Aim left",
            "Aim down",
            "Aim right",
            "Fire",
            "Button 2",
            "Button 3",
            "Button 4",
            "Start",
            "Coin",
        ];
        LABELS[self as usize]
    }

    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::MOVES, Self::AIMS, Self::BUTTONS]
            .into_iter()
            .flatten()
            .chain([Self::Start, Self::Coin])
    }
}

/// The controls for each action of one seat.
pub type ControlMap = BTreeMap<Action, Vec<Control>>;
/// Every map, by the name that settings give it.
pub type Bindings = BTreeMap<String, ControlMap>;

/// What the keyboard is. Each has its own maps, since WASD is a panel's second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// A keyboard and mouse, with room for two.
    Desktop,
    /// An arcade panel.
    Panel,
    /// A terminal.
    Terminal,
}

/// Controls that one player can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A part of the keyboard.
    Keys(usize),
    /// The pad in this slot. Pads take slots in the order that they are first used.
    Pad(usize),
}

impl Profile {
    /// The keyboard's parts, then the pads.
    pub fn sources(self) -> impl Iterator<Item = Source> {
        (0..self.key_maps().len()).map(Source::Keys).chain((0..MAX_SEATS).map(Source::Pad))
    }

    /// The name of a source's map.
    pub fn map_name(self, source: Source) -> &'static str {
        match source {
            Source::Keys(part) => self.key_maps().get(part).unwrap_or(&""),
            Source::Pad(slot) => ["pad-1", "pad-2", "pad-3", "pad-4"][slot],
        }
    }

    fn key_maps(self) -> &'static [&'static str] {
        match self {
            Self::Desktop => &["desktop-1", "desktop-2"],
            Self::Panel => &["panel-1", "panel-2", "panel-3", "panel-4"],
            Self::Terminal => &["terminal"],
        }
    }
}

impl Source {
    /// The seat that it belongs to on a panel.
    pub fn seat(self) -> usize {
        let (Self::Keys(seat) | Self::Pad(seat)) = self;
        seat
    }
}
