//! What makes an arena fit to play in.

use glam::Vec2;

use super::{Chart, FLOOR_AREA, GATES, STARTS};
use crate::{
    Content,
    matter::{Body, cast},
};

/// The most of the floor that may be covered.
const CROWDED: f32 = 0.2;
/// A line of fire may end this far to either side of a fighter's middle.
const SHOULDER: f32 = 0.55;

/// Whether a straight shot from either place could hit a fighter at the other, through glass or not.
pub fn has_line_of_fire(bodies: &[Body], one: Vec2, other: Vec2) -> bool {
    let side = (other - one).normalize_or_zero().perp() * SHOULDER;
    let lines =
        [-1.0, -0.5, 0.0, 0.5, 1.0].map(|it| [(one, other + side * it), (other, one + side * it)]);
    lines.as_flattened().iter().any(|&(from, to)| {
        let opaque = bodies.iter().enumerate().filter(|(_, body)| !body.material.is_clear());
        let (way, distance) = (to - from).normalize_and_length();
        cast(opaque, from, way, distance).is_none()
    })
}

pub fn faults(content: &Content, bodies: &[Body]) -> Vec<String> {
    let mut faults = Vec::new();
    let cover = bodies.iter().map(|body| body.area).sum::<f32>() / FLOOR_AREA;
    if cover > CROWDED {
        faults.push(format!(
            "covers {:.0}% of the floor, and the limit is {:.0}%",
            cover * 100.0,
            CROWDED * 100.0
        ));
    }
    let radius = content.tuning.fighter.radius;
    let routes = Chart::of(bodies, radius).routes_to(Vec2::ZERO);
    for at in STARTS.into_iter().chain(GATES).chain([Vec2::ZERO]) {
        if bodies.iter().any(|body| body.near(at, radius).is_some()) {
            faults
                .push(format!("has an object on {at}, where fighters, flags or the beacon stand"));
        } else if routes.steps(at).is_none() {
            faults.push(format!("has no way from {at} to the middle"));
        }
    }
    for (index, &one) in STARTS.iter().enumerate() {
        let seen = STARTS[..index].iter().filter(|&&other| has_line_of_fire(bodies, one, other));
        faults.extend(
            seen.map(|other| format!("has a line of fire between the starts at {one} and {other}")),
        );
    }
    faults
}
