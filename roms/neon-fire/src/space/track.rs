//! A closed line, measured by the distance along it.

use glam::Vec2;

use super::{Capsule, sides};

/// How many places behind and ahead of a racer's last are searched for its next.
const WINDOW: i32 = 4;

pub struct Track {
    /// Evenly spaced, about a unit apart.
    places: Vec<Vec2>,
    pitch: f32,
    pub length: f32,
}

impl Track {
    pub fn new(points: &[Vec2]) -> Self {
        let length: f32 = sides(points).map(|side| side.length).sum();
        let (pitch, mut places, mut into) = (length / length.ceil(), Vec::new(), 0.0);
        for side in sides(points) {
            while into < side.length {
                places.push(side.along(into));
                into += pitch;
            }
            into -= side.length;
        }
        places.truncate(length.ceil() as usize);
        Self { places, pitch, length }
    }

    /// The piece that starts so many pitches along, on any lap.
    fn piece(&self, index: i32) -> Capsule {
        let place = |index: i32| self.places[index.rem_euclid(self.places.len() as i32) as usize];
        Capsule::new(place(index), place(index + 1), 0.0)
    }

    pub fn place(&self, distance: f32) -> Vec2 {
        let index = (distance / self.pitch).floor();
        self.piece(index as i32).along(distance - index * self.pitch)
    }

    pub fn direction(&self, distance: f32) -> Vec2 {
        (self.place(distance + 1.0) - self.place(distance - 1.0)).normalize_or(Vec2::X)
    }

    /// How far along `at` is, for something that was lately at `distance`. Looking only nearby
    /// counts the laps, and lets a track cross itself.
    pub fn follow(&self, distance: f32, at: Vec2) -> f32 {
        let (last, count) = ((distance / self.pitch).round() as i32, self.places.len() as i32);
        let gap = |index: &i32| self.places[index.rem_euclid(count) as usize].distance_squared(at);
        let nearest = (last - WINDOW..=last + WINDOW).min_by_key(|it| gap(it).to_bits());
        let (index, piece) =
            nearest.map(|it| (it, self.piece(it))).expect("the window is not empty");
        index as f32 * self.pitch + (at - piece.from).dot(piece.direction).clamp(-1.0, 1.0)
    }
}
