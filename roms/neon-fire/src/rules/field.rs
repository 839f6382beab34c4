//! What the place does to a ship: currents, wells and dampers.

use glam::Vec2;

use crate::content::{Content, Stream};

impl Stream {
    /// Its velocity at a place. Its ends are square, and its bends round.
    pub fn flow(&self, at: Vec2) -> Option<Vec2> {
        if !self.bounds.contains(at) {
            return None;
        }
        let nearest = self
            .legs
            .iter()
            .enumerate()
            .min_by_key(|(_, leg)| leg.offset(at).length_squared().to_bits());
        let (index, leg) = nearest.filter(|(_, leg)| leg.reaches(at, 0.0))?;
        let (along, last) = ((at - leg.from).dot(leg.direction), self.legs.len() - 1);
        let past_end = index == 0 && along < 0.0 || index == last && along > leg.length;
        (self.closed || !past_end).then_some(leg.direction * self.speed)
    }
}

impl Content {
    /// The velocity that drag works towards.
    pub(crate) fn flow(&self, at: Vec2) -> Vec2 {
        self.streams.iter().find_map(|stream| stream.flow(at)).unwrap_or(Vec2::ZERO)
    }

    /// The wells' pull, in u/s².
    pub(crate) fn gravity(&self, at: Vec2) -> Vec2 {
        let near =
            self.level.wells.iter().filter(|it| it.at.distance_squared(at) < it.radius * it.radius);
        near.map(|well| {
            let (inward, distance) = (well.at - at).normalize_and_length();
            inward * well.pull * (1.0 - distance / well.radius)
        })
        .sum()
    }

    pub(crate) fn is_damped(&self, at: Vec2) -> bool {
        self.dampers.iter().any(|damper| damper.contains(at))
    }
}
