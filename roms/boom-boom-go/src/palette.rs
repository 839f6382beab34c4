//! Hues, each with its brightest channel at 1. Jesters and prizes are cold, and dangers warm.

use glam::vec3;
use vectorcade_kit::{Character, Colour, MAX_SEATS};

use crate::{content::Theme, rules::Power};

pub const WHITE: Colour = vec3(0.8, 0.87, 1.0);
pub const GOLD: Colour = vec3(1.0, 0.72, 0.12);
pub const FIRE: Colour = vec3(1.0, 0.36, 0.04);
pub const BOMB: Colour = vec3(1.0, 0.1, 0.05);
pub const DOOM: Colour = vec3(1.0, 0.04, 0.14);
pub const ICE: Colour = vec3(0.2, 0.65, 1.0);
pub const BELT: Colour = vec3(0.15, 0.9, 0.8);
pub const WARPS: [Colour; 4] =
    [vec3(0.1, 1.0, 0.6), vec3(0.1, 0.6, 1.0), vec3(0.75, 0.35, 1.0), vec3(0.8, 0.9, 1.0)];

pub const CAST: [Character; MAX_SEATS] = [
    Character { name: "Pip", colour: "blue", hue: vec3(0.06, 0.7, 1.0) },
    Character { name: "Motley", colour: "pink", hue: vec3(1.0, 0.13, 0.62) },
    Character { name: "Zany", colour: "green", hue: vec3(0.22, 1.0, 0.14) },
    Character { name: "Tumble", colour: "yellow", hue: vec3(1.0, 0.88, 0.1) },
];

pub fn jester(colour: u8) -> Colour {
    CAST[usize::from(colour) % MAX_SEATS].hue
}

pub fn power(power: Power) -> Colour {
    match power {
        Power::Bomb => vec3(0.15, 0.6, 1.0),
        Power::Range => vec3(0.1, 1.0, 0.75),
        Power::Speed => vec3(0.45, 1.0, 0.3),
        Power::Kick | Power::Throw | Power::Remote => vec3(0.8, 0.5, 1.0),
    }
}

/// An arena's own.
pub struct Palette {
    pub wall: Colour,
    pub pillars: Colour,
    pub crates: Colour,
    pub floor: Colour,
}

impl Theme {
    pub fn palette(self) -> Palette {
        let [wall, pillars, crates, floor] = match self {
            Self::Circus => {
                [[1.0, 0.06, 0.4], [0.3, 0.16, 1.0], [1.0, 0.42, 0.1], [0.4, 0.08, 1.0]]
            }
            Self::Ice => [[0.1, 0.5, 1.0], [0.25, 0.55, 1.0], [0.72, 0.3, 1.0], [0.08, 0.2, 1.0]],
            Self::Factory => {
                [[0.05, 1.0, 0.55], [0.06, 0.45, 1.0], [1.0, 0.5, 0.1], [0.05, 0.4, 1.0]]
            }
            Self::Mirrors => {
                [[0.55, 0.15, 1.0], [0.5, 0.5, 1.0], [1.0, 0.15, 0.5], [0.25, 0.12, 1.0]]
            }
            Self::Fire => [[1.0, 0.2, 0.04], [0.6, 0.08, 1.0], [0.1, 0.6, 1.0], [1.0, 0.06, 0.4]],
            Self::Powder => {
                [[1.0, 0.55, 0.08], [0.1, 0.3, 1.0], [0.08, 1.0, 0.7], [0.1, 0.25, 1.0]]
            }
            Self::Finale => {
                [[0.1, 0.7, 1.0], [0.55, 0.12, 1.0], [1.0, 0.25, 0.6], [0.5, 0.08, 1.0]]
            }
        }
        .map(Colour::from);
        Palette { wall, pillars, crates, floor }
    }
}
