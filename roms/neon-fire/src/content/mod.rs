//! Tuning and a level, checked, with everything that can be worked out from them once.

mod check;
pub mod level;
pub mod tuning;

use std::ops::RangeInclusive;

pub use check::{EXTENT, MAX_ENEMIES};
use vectorcade_kit::{ContentError, Source, Sources};

use self::{check::Checker, level::Level, tuning::Tuning};
use crate::{
    draw::Scenery,
    space::{Capsule, Routes, Walls},
};

const DOOR_THICKNESS: f32 = 0.2;

/// A bit for each of the level's doors.
pub type DoorSet = u128;

/// A level and its tuning, ready to play.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) level: Level,
    pub(crate) walls: Walls,
    pub(crate) scenery: Scenery,
    /// These three run parallel to the level's lists.
    pub(crate) doors: Vec<Capsule>,
    pub(crate) rooms: Vec<Arena>,
    pub(crate) switches: Vec<Wiring>,
}

/// What a room's fight needs.
pub struct Arena {
    pub locks: DoorSet,
    /// The doors that stand open once this room is clear, with no countdown running.
    pub open_when_clear: DoorSet,
    pub routes: Routes,
}

pub struct Wiring {
    pub opens: DoorSet,
    pub closes: DoorSet,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        let tuning = Tuning::parse(&sources.tuning)?;
        let source = &sources.level;
        let level: Level = source.parse()?;
        let checker = Checker { source, level: &level };
        checker.walls()?;
        let walls = Walls::new(level.walls.iter().map(|wall| wall.points.clone()).collect());
        checker.contents(&walls)?;

        let door_set = |field: String, names: &[String]| {
            names.iter().enumerate().try_fold(0, |set: DoorSet, (index, name)| {
                let door = level.doors.iter().position(|door| door.name == *name);
                door.map(|door| set | 1 << door).ok_or_else(|| {
                    source.error(&format!("{field}[{index}]"), "no door has this name")
                })
            })
        };

        let mut open =
            (0..).zip(&level.doors).map(|(bit, door)| DoorSet::from(door.open) << bit).sum();
        let mut rooms = Vec::new();
        for (index, room) in level.rooms.iter().enumerate() {
            let locks = door_set(format!("rooms[{index}].doors"), &room.doors)?;
            open |= locks;
            let routes = if room.enemies.is_empty() {
                Routes::default()
            } else {
                Routes::new(&walls, room.area, tuning.drone.radius).ok_or_else(|| {
                    let limit = Routes::MAX_CORNERS;
                    let message = format!("a room with enemies may hold {limit} jutting corners");
                    source.error(&format!("rooms[{index}].area"), message)
                })?
            };
            rooms.push(Arena { locks, open_when_clear: open, routes });
        }

        let mut switches = Vec::new();
        for (index, switch) in level.switches.iter().enumerate() {
            switches.push(Wiring {
                opens: door_set(format!("switches[{index}].opens"), &switch.opens)?,
                closes: door_set(format!("switches[{index}].closes"), &switch.closes)?,
            });
        }

        let doors = level.doors.iter();
        let doors = doors.map(|door| Capsule::new(door.ends[0], door.ends[1], DOOR_THICKNESS));
        let (doors, scenery) = (doors.collect(), Scenery::new(&walls));
        Ok(Self { tuning, level, walls, scenery, doors, rooms, switches })
    }
}

pub fn includes(set: DoorSet, door: usize) -> bool {
    set >> door & 1 == 1
}

fn require_within(
    source: &Source,
    field: &str,
    value: f32,
    range: RangeInclusive<f32>,
) -> Result<(), ContentError> {
    let message = format_args!("must be from {} to {}", range.start(), range.end());
    source.require(range.contains(&value), field, message)
}
