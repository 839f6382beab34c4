//! Shortest ways round the walls of one room.
//!
//! A shortest path bends only at jutting corners. The distance between every two is worked out
//! once, so a query needs no search and the state holds no path.

use glam::Vec2;

use super::{Area, Walls, corners};

/// How far waypoints stand off the walls, and how tight a gap counts as clear, in radii.
const STAND_OFF: f32 = 1.5;
const SQUEEZE: f32 = 0.8;

/// From nearer than this, any waypoint may be the way out.
const CLOSE: f32 = 3.0;

#[derive(Clone, Copy)]
struct Waypoint {
    at: Vec2,
    /// The directions of the two sides that meet at its corner.
    sides: [Vec2; 2],
}

impl Waypoint {
    /// A shortest way only ever grazes a corner, which spares most tests against the walls.
    fn is_grazed_from(&self, from: Vec2) -> bool {
        let line = self.at - from;
        let [one, other] = self.sides.map(|side| side.perp_dot(line));
        one * other <= line.length_squared() * 0.02 || line.length_squared() < CLOSE * CLOSE
    }
}

#[derive(Default)]
pub struct Routes {
    waypoints: Vec<Waypoint>,
    /// From each waypoint to each, row by row.
    distances: Vec<f32>,
    radius: f32,
}

impl Routes {
    pub const MAX_CORNERS: usize = 160;

    /// For a disc of `radius`, unless `area` holds more than [`Self::MAX_CORNERS`].
    pub fn new(walls: &Walls, area: Area, radius: f32) -> Option<Self> {
        let mut waypoints = Vec::new();
        let mut jutting = 0;
        for [before, corner, after] in walls.floor.loops.iter().flat_map(|points| corners(points)) {
            let (arriving, leaving) = ((corner - before).normalize(), (after - corner).normalize());
            if arriving.perp_dot(leaving) < 0.0 && area.grown(radius * 2.0).contains(corner) {
                jutting += 1;
                // A sharp corner needs a waypoint off each side, or the way round would graze it.
                let outward = (arriving - leaving).normalize_or(arriving.perp());
                let arms = if arriving.dot(leaving) < 0.1 {
                    &[arriving.perp() + arriving * 0.7, leaving.perp() - leaving * 0.7][..]
                } else {
                    &[outward]
                };
                let places = arms.iter().map(|&arm| corner + arm * radius * STAND_OFF);
                let places = places.filter(|&at| walls.clearance(at, radius * 2.0) >= radius);
                waypoints.extend(places.map(|at| Waypoint { at, sides: [arriving, leaving] }));
            }
        }
        if jutting > Self::MAX_CORNERS {
            return None;
        }

        let mut routes = Self { waypoints, distances: Vec::new(), radius: radius * SQUEEZE };
        let legs = routes.waypoints.iter().flat_map(|from| routes.legs(walls, from.at));
        let (count, mut distances) = (routes.waypoints.len(), legs.collect::<Vec<_>>());
        for via in 0..count {
            for from in 0..count {
                for to in 0..count {
                    let round = distances[from * count + via] + distances[via * count + to];
                    distances[from * count + to] = distances[from * count + to].min(round);
                }
            }
        }
        routes.distances = distances;
        Some(routes)
    }

    pub fn waypoint_count(&self) -> usize {
        self.waypoints.len()
    }

    /// Where to head next: `to` itself if the way is clear, or if there is no way at all.
    pub fn next(&self, walls: &Walls, from: Vec2, to: Vec2) -> Vec2 {
        if walls.is_clear(from, to, self.radius) {
            return to;
        }
        let last_legs: Vec<f32> = self.legs(walls, to).collect();
        let mut best = (f32::INFINITY, to);
        for (index, first_leg) in self.legs(walls, from).enumerate() {
            if first_leg == f32::INFINITY {
                continue;
            }
            let onward = self.distances[index * last_legs.len()..].iter().zip(&last_legs);
            let rest = onward.map(|(middle, last)| middle + last).fold(f32::INFINITY, f32::min);
            // The discount prefers the furthest waypoint in sight to the one underfoot.
            let length = first_leg * 0.95 + rest;
            if length < best.0 && first_leg > self.radius / 2.0 {
                best = (length, self.waypoints[index].at);
            }
        }
        best.1
    }

    /// The straight distance to each waypoint, or infinity where a wall is in the way.
    fn legs(&self, walls: &Walls, from: Vec2) -> impl Iterator<Item = f32> {
        self.waypoints.iter().map(move |to| {
            let open = to.is_grazed_from(from) && walls.is_clear(from, to.at, self.radius);
            if open { from.distance(to.at) } else { f32::INFINITY }
        })
    }
}
