//! The fertiliser, which is the fog of war and the measure of progress.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{
    garden::{Garden, HOME},
    lattice::{Lattice, disc},
};

/// Ground with less than this on it is clear.
pub const CLEAR: u8 = 128;
const DEEPEST: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fertiliser {
    /// It never changes within a hedge.
    pub depths: Lattice<u8>,
    /// How many points are clear. Whatever changes a depth keeps this, so nothing has to count.
    pub clear: u32,
}

impl Fertiliser {
    /// Over everything but home.
    pub fn new(garden: &Garden) -> Self {
        let mut fertiliser =
            Self { depths: Lattice::new(garden.room.reach, |_| DEEPEST), clear: 0 };
        fertiliser.change(garden, Vec2::ZERO, HOME + 1.5, -900.0, 0);
        fertiliser
    }

    /// From 0 to 1.
    pub fn depth_at(&self, at: Vec2) -> f32 {
        self.depths.sample(at, DEEPEST) / f32::from(DEEPEST)
    }

    pub fn covers(&self, point: IVec2) -> bool {
        self.depths.at(point, DEEPEST) >= CLEAR
    }

    /// Whether any ground near a place is clear, so that what stands there can be seen.
    pub fn reveals(&self, at: Vec2, radius: f32) -> bool {
        disc(at, radius).any(|(point, _)| !self.covers(point))
    }

    /// Whether any lies on open ground near a place.
    pub fn feeds(&self, garden: &Garden, at: Vec2, radius: f32) -> bool {
        disc(at, radius).any(|(point, _)| self.covers(point) && garden.room.at(point, 0.0) > 0.0)
    }

    /// Adds `depth` at the centre, and less towards the rim. Less than a whole step is dithered by
    /// `tick`.
    pub fn change(&mut self, garden: &Garden, centre: Vec2, radius: f32, depth: f32, tick: u32) {
        let dither = (tick.wrapping_mul(5) % 8) as f32 / 8.0;
        for (point, nearness) in disc(centre, radius).filter(|it| garden.room.at(it.0, 0.0) > 0.0) {
            let before = self.depths.at(point, DEEPEST);
            let after = (f32::from(before) + depth * nearness + dither) as u8;
            self.depths.set(point, after);
            self.clear = self
                .clear
                .saturating_add_signed(i32::from(after < CLEAR) - i32::from(before < CLEAR));
        }
    }
}
