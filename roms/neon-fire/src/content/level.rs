//! A level as it is written. Replays carry these files, so a field is never renamed or removed.
//!
//! Lengths are world units, times are seconds, and angles are degrees anticlockwise from east.

use glam::{Vec2, Vec3, vec3};
use serde::{Deserialize, Serialize};

use crate::space::Area;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub title: String,
    /// Finishing sooner earns points.
    #[serde(default)]
    pub par: f32,
    pub goal: Vec2,
    #[serde(default)]
    pub palette: Palette,
    /// The first surrounds the level, and the rest are solid blocks inside it.
    pub walls: Vec<Wall>,
    /// In the order they are played.
    pub rooms: Vec<Room>,
    #[serde(default)]
    pub doors: Vec<Door>,
    #[serde(default)]
    pub switches: Vec<Switch>,
    #[serde(default)]
    pub spikes: Vec<Spike>,
    #[serde(default)]
    pub rotors: Vec<Rotor>,
    #[serde(default)]
    pub saws: Vec<Saw>,
    #[serde(default)]
    pub smashers: Vec<Smasher>,
    #[serde(default)]
    pub signs: Vec<Sign>,
}

/// Red, green and blue, from 0 to 1.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Palette {
    pub wall: Vec3,
    pub floor: Vec3,
}

impl Default for Palette {
    fn default() -> Self {
        Self { wall: vec3(0.035, 0.33, 1.0), floor: vec3(0.42, 0.08, 1.0) }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// The corners of a closed loop, in either direction.
    pub points: Vec<Vec2>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub name: String,
    /// A ship that comes in here begins the room.
    pub area: Area,
    /// Where ships start and restart.
    pub entrance: Vec2,
    /// Shut while the room's enemies live, and open afterwards.
    #[serde(default)]
    pub doors: Vec<String>,
    #[serde(default)]
    pub enemies: Vec<Spawn>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub kind: EnemyKind,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EnemyKind {
    Drone,
    Turret,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub name: String,
    pub ends: [Vec2; 2],
    /// How it stands when nothing acts on it.
    #[serde(default)]
    pub open: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub at: Vec2,
    pub countdown: f32,
    #[serde(default)]
    pub opens: Vec<String>,
    #[serde(default)]
    pub closes: Vec<String>,
    /// A line on the floor, from the switch through these points, that shows the way.
    #[serde(default)]
    pub wire: Vec<Vec2>,
}

impl Switch {
    pub const RADIUS: f32 = 0.8;
}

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

/// A glyph on the floor.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub kind: SignKind,
    pub at: Vec2,
    /// The way it points.
    #[serde(default)]
    pub angle: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SignKind {
    Move,
    Fire,
    Boost,
    Lure,
}

fn one() -> f32 {
    1.0
}
