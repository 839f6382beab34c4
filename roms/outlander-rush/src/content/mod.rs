//! Tuning and a map, parsed and checked.

mod map;
mod tuning;

pub use map::{Map, Route, Theme, Tile};
pub use tuning::{RobotKind, TowerKind, Tuning};
use vectorcade_kit::{Camera, ContentError, Sources, math::pow};

use crate::screen;

/// Everything that stays the same through a game.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) map: Map,
    /// It never moves, so that what is under the pointer stays there.
    pub(crate) camera: Camera,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        let (tuning, map) = (Tuning::parse(&sources.tuning)?, Map::parse(&sources.level)?);
        Ok(Self { camera: screen::camera(&map), tuning, map })
    }

    /// The health that a robot of this wave comes in with.
    pub(crate) fn health(&self, kind: RobotKind, wave: u32) -> f32 {
        let pacing = &self.tuning.waves;
        // The cap keeps health finite, long after any tower could dent it.
        let endless = pow(1.0 + pacing.endless, self.map.waves.beyond(wave).min(100) as f32);
        let toughening = 1.0 + pacing.toughening * wave as f32;
        self.tuning.breed(kind).health * self.map.toughness * toughening * endless
    }
}
