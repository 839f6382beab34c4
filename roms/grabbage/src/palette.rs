//! A terminal after dark: steel and amber, so that the bags are the only colour in it.

use glam::vec3;
use vectorcade_kit::{Character, Colour, MAX_SEATS};

use crate::bag::COLOURS;

pub const STEEL: Colour = vec3(0.3, 0.45, 0.95);
pub const SIGN: Colour = vec3(1.0, 0.7, 0.12);
pub const WHITE: Colour = vec3(0.92, 0.95, 1.0);
pub const ALARM: Colour = vec3(1.0, 0.14, 0.16);
pub const GO: Colour = vec3(0.2, 1.0, 0.5);

pub const CAST: [Character; MAX_SEATS] = [
    Character { name: "Trolley", colour: "green", hue: GO },
    Character { name: "Skycap", colour: "pink", hue: vec3(1.0, 0.3, 0.75) },
    Character { name: "Redcap", colour: "orange", hue: vec3(1.0, 0.45, 0.1) },
    Character { name: "Bellhop", colour: "blue", hue: vec3(0.2, 0.75, 1.0) },
];

/// All bright, since a dark bag is lost on a dark belt.
const BAGS: [Colour; COLOURS as usize] = [
    vec3(1.0, 0.18, 0.16),
    vec3(1.0, 0.48, 0.06),
    vec3(1.0, 0.92, 0.12),
    vec3(0.22, 1.0, 0.2),
    vec3(0.08, 0.88, 1.0),
    vec3(0.68, 0.36, 1.0),
    vec3(1.0, 0.3, 0.72),
];

pub fn bag(colour: u8) -> Colour {
    BAGS[usize::from(colour) % BAGS.len()]
}

pub fn player(colour: u8) -> Colour {
    CAST[usize::from(colour) % MAX_SEATS].hue
}
