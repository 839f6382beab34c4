//! Analogue movement among solid cells, which slides round corners so that nobody snags.

use glam::{IVec2, Vec2};

use super::cell_of;

/// Slack for rounding, so that a jester flush with a wall does not count as in it.
const SLACK: f32 = 1e-3;
/// A push this much weaker than the other axis's is a stick held a little askew.
const ASKEW: f32 = 0.45;

/// A square that moves by less than half a cell at a time.
pub struct Stride<F> {
    pub radius: f32,
    pub is_solid: F,
}

impl<F: Fn(IVec2) -> bool> Stride<F> {
    /// Where a step ends. What a wall takes from it is spent going along or round the wall.
    pub fn walk(&self, from: Vec2, step: Vec2) -> Vec2 {
        if step == Vec2::ZERO {
            return from;
        }
        let major = step.abs().max_position();
        let minor = 1 - major;
        let ahead = self.advance(from, major, step[major]);
        let at = self.advance(ahead, minor, step[minor]);
        let spare = step.length() - at.distance(from);
        if spare < 1e-5 {
            at
        } else if (ahead[major] - from[major]).abs() > step[major].abs() - 1e-5 {
            self.advance(at, major, spare.copysign(step[major]))
        } else if step[minor].abs() > step[major].abs() * ASKEW {
            self.advance(at, minor, spare.copysign(step[minor]))
        } else if let Some(lane) = self.open_lane(ahead, major, step[major]) {
            let left = step.length() - ahead.distance(from);
            self.advance(ahead, minor, (lane - ahead[minor]).clamp(-left.max(0.0), left.max(0.0)))
        } else {
            at
        }
    }

    /// As far along one axis as is free. Something that has closed in on the square stops it, but
    /// never pushes it back.
    fn advance(&self, mut at: Vec2, axis: usize, distance: f32) -> Vec2 {
        let (sign, across) = (distance.signum(), Vec2::AXES[1 - axis] * (self.radius - SLACK));
        let forward = IVec2::AXES[axis] * sign as i32;
        let is_barred =
            [across, -across].iter().any(|&it| (self.is_solid)(cell_of(at + it) + forward));
        let room = (cell_of(at)[axis] as f32 - at[axis]) * sign + 0.5 - self.radius;
        at[axis] +=
            sign * if is_barred { distance.abs().min(room.max(0.0)) } else { distance.abs() };
        at
    }

    /// The middle of the nearest lane that the square overlaps and could go on along.
    fn open_lane(&self, at: Vec2, axis: usize, distance: f32) -> Option<f32> {
        let (cell, other) = (cell_of(at), 1 - axis);
        let forward = IVec2::AXES[axis] * distance.signum() as i32;
        let offset = at[other] - cell[other] as f32;
        let beside = cell + IVec2::AXES[other] * offset.signum() as i32;
        if !(self.is_solid)(cell + forward) {
            return Some(cell[other] as f32);
        }
        let overlaps = offset.abs() > 0.5 - self.radius + SLACK;
        (overlaps && !(self.is_solid)(beside) && !(self.is_solid)(beside + forward))
            .then_some(beside[other] as f32)
    }
}
