//! The room that a body takes up, and where new ones go.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::Rng;

use super::{Design, FIELD, Kind, Shape};

/// Places that are tried for each new body.
const TRIES: usize = 24;

/// A box with round corners, which never turns. Every shape is one, and so is the room between any
/// two, so one function finds every contact.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hull {
    /// Half the size of the box within the rounding.
    pub core: Vec2,
    pub radius: f32,
}

impl Hull {
    /// From its middle to its sides.
    pub fn half(self) -> Vec2 {
        self.core + self.radius
    }

    /// Where the middle of `other` cannot be.
    pub fn round(self, other: Self) -> Self {
        Self { core: self.core + other.core, radius: self.radius + other.radius }
    }

    /// How far outside it a point at `offset` is, and the way out.
    pub fn gap(self, offset: Vec2) -> (f32, Vec2) {
        let beyond = offset.abs() - self.core;
        let outside = beyond.max(Vec2::ZERO);
        let distance = outside.length_squared().sqrt();
        let (distance, way) = match distance > 1e-6 {
            true => (distance, outside / distance),
            false if beyond.x > beyond.y => (beyond.x, Vec2::X),
            false => (beyond.y, Vec2::Y),
        };
        (distance - self.radius, way.copysign(offset))
    }

    /// The nearest place at which all of it is in the field.
    pub fn kept_in(self, at: Vec2) -> Vec2 {
        at.clamp(self.half() - FIELD, FIELD - self.half())
    }
}

impl Kind {
    pub fn hull(&self) -> Hull {
        let unit = 0.06 + 0.11 * self.size;
        let (core, radius) = match self.shape {
            Shape::Ball | Shape::Star | Shape::Gem => (Vec2::ZERO, 1.0),
            Shape::Box => (Vec2::splat(0.75), 0.2),
            Shape::Bar => (vec2(3.5, 0.0), 0.4),
            Shape::Post => (vec2(0.0, 3.5), 0.4),
        };
        Hull { core: core * unit, radius: radius * unit }
    }
}

impl Design {
    /// Removes a kind's latest bodies, or scatters more.
    pub fn set_count(&mut self, kind: usize, count: usize) {
        self.kinds[kind].places.truncate(count);
        let more = count - self.kinds[kind].places.len();
        self.scatter(kind, more, [-FIELD, FIELD], &mut Rng::new(count as u64, kind as u64));
    }

    /// Adds bodies within an area, each clear of the rest if a few tries can find room.
    pub fn scatter(&mut self, kind: usize, count: usize, [low, high]: [Vec2; 2], rng: &mut Rng) {
        let hull = self.kinds[kind].hull();
        let (low, high) = (hull.kept_in(low), hull.kept_in(high));
        for _ in 0..count {
            let mut best = (f32::MIN, low);
            for _ in 0..TRIES {
                let at = hull.kept_in(snapped(low + (high - low) * vec2(rng.unit(), rng.unit())));
                let room = self.nearest(at, hull).map_or(f32::MAX, |(gap, ..)| gap);
                best = if room > best.0 { (room, at) } else { best };
                if room > hull.radius / 2.0 {
                    break;
                }
            }
            self.kinds[kind].places.push(best.1);
        }
    }

    /// The least gap from a hull to a body, with that body's kind and place among its kind.
    pub fn nearest(&self, at: Vec2, hull: Hull) -> Option<(f32, usize, usize)> {
        let gaps = self.kinds.iter().enumerate().flat_map(|(kind, it)| {
            let (room, places) = (it.hull().round(hull), it.places.iter().enumerate());
            places.map(move |(index, &place)| (room.gap(at - place).0, kind, index))
        });
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Puts a body at a place, or as near to it as the field allows.
    pub fn put(&mut self, kind: usize, index: usize, at: Vec2) {
        self.kinds[kind].places[index] = self.kinds[kind].hull().kept_in(snapped(at));
    }
}

/// To a twentieth, so that a saved file has short numbers.
pub fn snapped(at: Vec2) -> Vec2 {
    (at * 20.0).round() / 20.0
}
