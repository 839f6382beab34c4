//! The arena's fixed places, and what is built between them.

mod chart;
mod generate;
mod structures;
mod survey;

use std::f32::consts::FRAC_1_SQRT_2;

pub use chart::Chart;
pub use generate::generate;
use glam::{Vec2, vec2};
pub use survey::{faults, has_line_of_fire};
use vectorcade_kit::MAX_SEATS;

use crate::matter::Struck;

/// From the middle to the walls.
pub const HALF: Vec2 = vec2(14.0, 8.0);
/// How much of each side a corner cuts off.
pub const CHAMFER: f32 = 2.0;
pub const FLOOR_AREA: f32 = 4.0 * HALF.x * HALF.y - 2.0 * CHAMFER * CHAMFER;
/// The even ones are on the left, and each pair are opposite.
pub const STARTS: [Vec2; MAX_SEATS] =
    [vec2(-10.0, -6.0), vec2(10.0, 6.0), vec2(-10.0, 6.0), vec2(10.0, -6.0)];
/// Where flags stand, on the left and the right, and then two more. Pests come in by all four.
pub const GATES: [Vec2; 4] = [vec2(-12.8, 0.0), vec2(12.8, 0.0), vec2(0.0, 7.0), vec2(0.0, -7.0)];

/// The outward normal of each wall of the top right quarter, and its distance from the middle.
const WALLS: [(Vec2, f32); 3] = [
    (Vec2::X, HALF.x),
    (Vec2::Y, HALF.y),
    (Vec2::splat(FRAC_1_SQRT_2), (HALF.x + HALF.y - CHAMFER) * FRAC_1_SQRT_2),
];

/// Anticlockwise.
pub fn corners() -> [Vec2; 8] {
    let ([x, y], cut) = (HALF.to_array(), CHAMFER);
    let upper = [vec2(x, y - cut), vec2(x - cut, y), vec2(cut - x, y), vec2(-x, y - cut)];
    std::array::from_fn(|index| if index < 4 { upper[index] } else { -upper[index - 4] })
}

/// How far inside the wall a point is, and the way further in.
#[inline]
pub fn depth(point: Vec2) -> (f32, Vec2) {
    let depths = WALLS.map(|(out, distance)| (distance - point.abs().dot(out), out));
    let (depth, out) =
        depths.into_iter().fold(depths[0], |best, it| if it.0 < best.0 { it } else { best });
    (depth, -out * point.signum())
}

/// Where a ray meets the wall, if that is within `reach`.
#[inline]
pub fn exit(from: Vec2, way: Vec2, reach: f32) -> Option<Struck> {
    if depth(from + way * reach).0 > 0.0 {
        return None;
    }
    let other_diagonal = (WALLS[2].0.perp(), WALLS[2].1);
    let crossings = WALLS.into_iter().chain([other_diagonal]).filter_map(|(out, distance)| {
        let out = out * out.dot(way).signum();
        let distance = ((distance - from.dot(out)) / way.dot(out)).max(0.0);
        (way.dot(out) > 1e-6).then_some(Struck { distance, normal: -out, body: None })
    });
    crossings.min_by(|one, other| one.distance.total_cmp(&other.distance))
}

/// Whether a place or a velocity read from a file is of a size that play could give it.
pub fn is_near(point: Vec2) -> bool {
    point.abs().max_element() < 200.0
}
