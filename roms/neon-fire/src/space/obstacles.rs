//! Everything solid during one tick, and how a disc moves among it.

use glam::Vec2;

use super::{Capsule, Hit, Walls};

/// The gap left after a contact, so that rounding never starts the next move inside.
const SKIN: f32 = 0.002;
const SIGHT_RADIUS: f32 = 0.05;
const MOST_CONTACTS: usize = 3;

pub struct Obstacles<'a> {
    pub walls: &'a Walls,
    /// Walls that come and go.
    pub barriers: Vec<Capsule>,
    /// Things that stop a hull, but not a line of sight.
    pub bodies: Vec<Capsule>,
}

impl Obstacles<'_> {
    /// Against walls and barriers.
    pub fn sweep(&self, start: Vec2, step: Vec2, radius: f32) -> Option<Hit> {
        first_hit(self.walls.sweep(start, step, radius), &self.barriers, start, step, radius)
    }

    pub fn ray(&self, start: Vec2, step: Vec2) -> Option<Hit> {
        self.sweep(start, step, SIGHT_RADIUS)
    }

    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.ray(from, to - from).is_none()
    }

    /// Moves a disc for `seconds`, sliding along whatever it meets. Returns the velocity it lost.
    pub fn slide(&self, at: &mut Vec2, velocity: &mut Vec2, radius: f32, seconds: f32) -> Vec2 {
        let before = *velocity;
        let mut step = before * seconds + self.way_out(*at, radius);
        for _ in 0..MOST_CONTACTS {
            let hit = first_hit(self.sweep(*at, step, radius), &self.bodies, *at, step, radius);
            let Some(Hit { share, normal }) = hit else {
                *at += step;
                break;
            };
            *at += step * share;
            step *= 1.0 - share;
            step += normal * (SKIN - step.dot(normal));
            *velocity -= normal * velocity.dot(normal).min(0.0);
        }
        before - *velocity
    }

    /// The push that frees a disc from anything that has closed on it.
    fn way_out(&self, at: Vec2, radius: f32) -> Vec2 {
        let overlapping =
            self.barriers.iter().chain(&self.bodies).filter(|it| it.reaches(at, radius));
        overlapping
            .map(|solid| {
                let offset = solid.offset(at);
                let depth = solid.radius + radius - offset.length();
                offset.normalize_or(solid.direction.perp()) * (depth + SKIN)
            })
            .sum()
    }
}

fn first_hit(
    so_far: Option<Hit>,
    solids: &[Capsule],
    start: Vec2,
    step: Vec2,
    radius: f32,
) -> Option<Hit> {
    solids.iter().fold(so_far, |first, solid| Hit::earlier(first, solid.sweep(start, step, radius)))
}
