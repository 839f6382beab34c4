//! A level as it is written. Replays carry these files, so a field is never renamed or removed.
//!
//! Lengths are world units, times are seconds, and angles are degrees anticlockwise from east.

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use super::hazards::{Beam, Current, Damper, Launcher, Rotor, Saw, Smasher, Spike, Well};
use super::{
    sector::Sector,
    shape::{Corner, Shape, hall_width},
};
use crate::space::Area;

/// It has just one of `goal`, `circuit` and `waves`, which decides its modes.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Level {
    pub title: String,
    pub sector: Sector,
    pub medals: Option<Medals>,
    /// Whether its goal plays the game's ending.
    pub finale: bool,
    pub goal: Option<Vec2>,
    pub circuit: Option<Circuit>,
    pub waves: Option<Waves>,
    /// In the order they are played.
    pub rooms: Vec<Room>,
    /// Carved out of the rock, as well as the rooms' shapes and the circuit.
    pub floors: Vec<Shape>,
    /// Rock put back.
    pub walls: Vec<Shape>,
    pub doors: Vec<Door>,
    pub barricades: Vec<Barricade>,
    pub switches: Vec<Switch>,
    pub spikes: Vec<Spike>,
    pub rotors: Vec<Rotor>,
    pub saws: Vec<Saw>,
    pub smashers: Vec<Smasher>,
    pub beams: Vec<Beam>,
    pub currents: Vec<Current>,
    pub wells: Vec<Well>,
    pub dampers: Vec<Damper>,
    pub launchers: Vec<Launcher>,
    pub signs: Vec<Sign>,
}

/// The times to beat. Each second under bronze also earns points.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    pub gold: f32,
    pub silver: f32,
    pub bronze: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circuit {
    /// The middle of the track, from the start line. It closes by itself.
    pub path: Vec<Corner>,
    #[serde(default = "hall_width")]
    pub width: f32,
    #[serde(default)]
    pub round: f32,
    #[serde(default = "three")]
    pub laps: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waves {
    /// Where enemies come in.
    pub gates: Vec<Vec2>,
    /// The kinds that join the swarm, one more in each wave.
    #[serde(default)]
    pub enemies: Vec<EnemyKind>,
}

/// A ship that comes into its `shape`, which is also floor, or its `area`, begins the room.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    #[serde(default)]
    pub name: String,
    pub shape: Option<Shape>,
    pub area: Option<Area>,
    /// Where ships start and restart.
    pub entrance: Vec2,
    /// Shut while the room's enemies live, and open afterwards. Left out, a room with a shape and
    /// enemies gets one in each of its mouths.
    pub doors: Option<Vec<String>>,
    #[serde(default)]
    pub enemies: Vec<Spawn>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub kind: EnemyKind,
    pub at: Vec2,
    /// It arrives once every lower group is dead.
    #[serde(default = "first")]
    pub group: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EnemyKind {
    Drone,
    Turret,
    Rammer,
    Warden,
    Sniper,
    Splitter,
    Sower,
    Mine,
    Anvil,
    Maelstrom,
    Crucible,
    Eclipse,
}

/// It runs between its `ends`, or by the shortest line from wall to wall through `at`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub name: String,
    pub at: Option<Vec2>,
    pub ends: Option<[Vec2; 2]>,
    /// How it stands when nothing acts on it.
    #[serde(default)]
    pub open: bool,
}

/// A door that only a missile opens, for good.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barricade {
    pub at: Option<Vec2>,
    pub ends: Option<[Vec2; 2]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub name: Option<String>,
    pub at: Vec2,
    pub countdown: f32,
    /// The least charge that throws it.
    #[serde(default)]
    pub charge: f32,
    /// It can be thrown only while the switch of this name, earlier in the list, counts down.
    pub after: Option<String>,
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

fn first() -> u32 {
    1
}

fn three() -> u32 {
    3
}
