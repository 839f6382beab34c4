//! A drawing board in sea green, and bright things upon it.

use glam::vec3;
use vectorcade_kit::Colour;

use crate::design::Hue;

pub const FRAME: Colour = vec3(0.02, 0.85, 0.62);
pub const PAPER: Colour = vec3(0.02, 0.42, 0.6);
pub const GOAL: Colour = vec3(1.0, 0.74, 0.16);
pub const ALARM: Colour = vec3(1.0, 0.12, 0.16);
pub const ICE: Colour = vec3(0.62, 0.86, 1.0);
pub const POINTER: Colour = vec3(0.9, 1.0, 0.95);

/// The parts of speech.
pub const TEXT: Colour = vec3(0.56, 0.66, 0.68);
pub const INPUT: Colour = vec3(0.3, 1.0, 0.72);
pub const RESULT: Colour = vec3(1.0, 0.86, 0.62);
pub const NUMBER: Colour = vec3(0.9, 0.95, 1.0);
pub const BUTTON: Colour = vec3(0.42, 0.95, 0.85);

pub fn of(hue: Hue) -> Colour {
    match hue {
        Hue::Cyan => vec3(0.1, 0.78, 1.0),
        Hue::Pink => vec3(1.0, 0.2, 0.66),
        Hue::Yellow => vec3(1.0, 0.88, 0.12),
        Hue::Green => vec3(0.3, 1.0, 0.16),
        Hue::Orange => vec3(1.0, 0.42, 0.06),
        Hue::Violet => vec3(0.62, 0.3, 1.0),
        Hue::Red => vec3(1.0, 0.12, 0.12),
        Hue::Blue => vec3(0.2, 0.38, 1.0),
        Hue::White => vec3(0.86, 0.9, 0.95),
    }
}
