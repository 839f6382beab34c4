//! Traps and fields, as a level writes them.

use glam::Vec2;
use serde::Deserialize;

use super::shape::{Corner, Shape, hall_width};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spike {
    pub at: Vec2,
    #[serde(default = "one")]
    pub radius: f32,
}

/// A blade that turns about its middle.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rotor {
    pub at: Vec2,
    /// From the middle to either tip.
    pub radius: f32,
    /// Degrees a second.
    pub turn: f32,
    /// At the start.
    #[serde(default)]
    pub angle: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saw {
    pub at: Vec2,
    #[serde(default = "one")]
    pub radius: f32,
    /// It swings this far to either side of `at`.
    #[serde(default)]
    pub sway: Vec2,
    /// Of a whole swing, there and back.
    #[serde(default = "one")]
    pub period: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Smasher {
    /// The middle of its face when drawn back.
    pub from: Vec2,
    /// The middle of its face when shut.
    pub to: Vec2,
    pub width: f32,
    /// How far its cycle lags.
    #[serde(default)]
    pub delay: f32,
}

/// A laser, which walls stop.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    pub at: Vec2,
    #[serde(default = "twelve")]
    pub length: f32,
    /// At the start.
    #[serde(default)]
    pub angle: f32,
    /// Degrees a second.
    #[serde(default)]
    pub turn: f32,
    /// It swings this many degrees to either side, once in each `period`.
    #[serde(default)]
    pub sway: f32,
    #[serde(default = "four")]
    pub period: f32,
    /// Seconds at the start of each `period` for which it is dark.
    #[serde(default)]
    pub dark: f32,
    /// How far its cycle lags.
    #[serde(default)]
    pub delay: f32,
}

/// A band that carries ships along its path.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Current {
    pub path: Vec<Corner>,
    #[serde(default = "hall_width")]
    pub width: f32,
    #[serde(default)]
    pub round: f32,
    pub speed: f32,
}

/// It draws ships and shots towards a core that hurts.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Well {
    pub at: Vec2,
    pub radius: f32,
    /// In u/s² at the middle, falling to nothing at `radius`.
    #[serde(default = "twelve")]
    pub pull: f32,
}

impl Well {
    pub const CORE: f32 = 0.8;
}

/// A field in which the meter does not refill.
pub type Damper = Shape;

/// It fires missiles for as long as a barricade stands within its range.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launcher {
    pub at: Vec2,
}

impl Launcher {
    pub const RADIUS: f32 = 0.9;
    pub const RANGE: f32 = 22.0;
}

fn one() -> f32 {
    1.0
}

fn four() -> f32 {
    4.0
}

fn twelve() -> f32 {
    12.0
}
