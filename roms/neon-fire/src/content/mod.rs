//! Tuning and a level, checked, with everything that can be worked out from them once.

mod arena;
mod check;
mod hazards;
mod inspect;
mod layout;
pub mod level;
pub mod sector;
mod shape;
pub mod tuning;

pub use check::{EXTENT, MAX_ENEMIES};
pub use layout::{Stream, Wiring};
use vectorcade_kit::{ContentError, Sources};

use self::{
    arena::Arena, check::Checker, layout::Layout, level::Level, sector::Palette, tuning::Tuning,
};
use crate::{
    draw::Scenery,
    space::{Capsule, Region, Track, Walls},
};

/// A bit for each of the level's doors.
pub type DoorSet = u128;

/// A level and its tuning, ready to play.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) level: Level,
    pub(crate) palette: Palette,
    pub(crate) walls: Walls,
    pub(crate) scenery: Scenery,
    pub(crate) track: Option<Track>,
    /// These five run parallel to the level's lists, and the first two may run on past them.
    pub(crate) doors: Vec<Capsule>,
    pub(crate) rooms: Vec<Arena>,
    pub(crate) switches: Vec<Wiring>,
    pub(crate) streams: Vec<Stream>,
    pub(crate) dampers: Vec<Region>,
    pub(crate) barricades: DoorSet,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        let tuning = Tuning::parse(&sources.tuning)?;
        let level: Level = sources.level.parse()?;
        let checker = Checker::new(&sources.level, &level);
        checker.heading()?;
        let Layout { walls, track, doors, barricades, rooms, switches } =
            checker.layout(&tuning)?;
        let (streams, dampers) = (checker.streams()?, checker.regions("dampers", &level.dampers)?);
        let (scenery, palette) = (Scenery::new(&walls), level.sector.palette());
        Ok(Self {
            tuning,
            level,
            palette,
            walls,
            scenery,
            track,
            doors,
            rooms,
            switches,
            streams,
            dampers,
            barricades,
        })
    }

    /// The doors in a set, with their indices.
    pub(crate) fn doors_in(&self, set: DoorSet) -> impl Iterator<Item = (usize, &Capsule)> {
        self.doors.iter().enumerate().filter(move |door| includes(set, door.0))
    }
}

pub fn includes(set: DoorSet, door: usize) -> bool {
    set >> door & 1 == 1
}
