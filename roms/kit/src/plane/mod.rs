//! Flat geometry: rectangles, capsules and closed loops of points.

mod area;
mod capsule;

pub use area::Area;
pub use capsule::{Capsule, Hit};
use glam::Vec2;

/// The sides of a closed loop.
pub fn sides(points: &[Vec2]) -> impl Iterator<Item = Capsule> {
    corners(points).map(|[_, from, to]| Capsule::new(from, to, 0.0))
}

/// Each point of a closed loop, between the one before and the one after.
pub fn corners(points: &[Vec2]) -> impl Iterator<Item = [Vec2; 3]> {
    let count = points.len();
    (0..count).map(move |index| [count - 1, 0, 1].map(|ahead| points[(index + ahead) % count]))
}

/// Positive for an anticlockwise loop.
pub fn signed_area(points: &[Vec2]) -> f32 {
    corners(points).map(|[_, from, to]| (from - points[0]).perp_dot(to - points[0])).sum::<f32>()
        / 2.0
}
