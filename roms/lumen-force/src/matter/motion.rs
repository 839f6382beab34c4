//! Loose pieces as rigid bodies on a rough floor.

use glam::Vec2;
use vectorcade_kit::TICK;

use super::Body;
use crate::{arena, content::Tuning};

/// Faster than this, a small piece could pass through a mirror in one tick.
const TOP_SPEED: f32 = 14.0;
const TOP_SPIN: f32 = 9.0;
/// Overlaps this shallow are left, so that piles come to rest.
const SLOP: f32 = 0.01;

/// Moves every piece for a tick. Returns the place and speed of the hardest knock.
pub fn slide(bodies: &mut [Body], tuning: &Tuning) -> (Vec2, f32) {
    let (slowing, bounce) = (tuning.breaking.friction * TICK, tuning.breaking.bounce);
    let moving = Vec::from_iter(bodies.iter().map(Body::is_moving));
    for body in bodies.iter_mut().filter(|body| body.is_moving()) {
        body.velocity = body.velocity.clamp_length_max(TOP_SPEED).move_towards(Vec2::ZERO, slowing);
        let spin = (body.spin.abs().min(TOP_SPIN) - slowing * 0.5 / body.radius).max(0.0);
        body.spin = spin.copysign(body.spin);
        body.at += body.velocity * TICK;
        body.facing = Vec2::from_angle(body.spin * TICK).rotate(body.facing).normalize();
    }
    let mut hardest = (Vec2::ZERO, 0.0);
    let mut note =
        |at: Vec2, speed: f32| hardest = if speed > hardest.1 { (at, speed) } else { hardest };
    let mut outlines = vec![None; bodies.len()];
    for one in (0..bodies.len()).filter(|&it| moving[it]) {
        for other in (0..bodies.len()).filter(|&it| it > one || !moving[it]) {
            let reach = bodies[one].radius + bodies[other].radius;
            if bodies[one].at.distance_squared(bodies[other].at) > reach * reach {
                continue;
            }
            for index in [one, other] {
                outlines[index].get_or_insert_with(|| bodies[index].outline());
            }
            let (Some(mine), Some(theirs)) = (&outlines[one], &outlines[other]) else { continue };
            let contact = mine.contact(theirs);
            if let (true, Ok([a, b])) = (contact.gap < -SLOP, bodies.get_disjoint_mut([one, other]))
            {
                let depth = -contact.gap - SLOP;
                note(
                    contact.at,
                    collide(
                        &mut [(a, -contact.normal), (b, contact.normal)],
                        contact.at,
                        depth,
                        bounce,
                    ),
                );
            }
        }
        let body = &mut bodies[one];
        if arena::depth(body.at).0 < body.radius {
            for corner in 0..body.hull.0.len() {
                let at = body.to_world(body.hull.0[corner]);
                let (depth, inward) = arena::depth(at);
                if depth < 0.0 {
                    note(at, collide(&mut [(&mut *body, inward)], at, -depth, bounce));
                }
            }
        }
    }
    hardest
}

/// Parts bodies that meet at a point, each along its own normal. Returns how fast they were closing.
fn collide(sides: &mut [(&mut Body, Vec2)], at: Vec2, depth: f32, bounce: f32) -> f32 {
    // One over the mass and the moment of inertia, which is taken to be a bar's.
    let give = |body: &Body| {
        let per_mass = f32::from(body.is_loose()) / body.area;
        (per_mass, per_mass * 3.0 / (body.radius * body.radius))
    };
    let (mut closing, mut softness, mut lightness) = (0.0, 0.0, 0.0);
    for (body, normal) in sides.iter() {
        let ((per_mass, per_inertia), lever) = (give(body), (at - body.at).perp_dot(*normal));
        closing -= body.velocity_at(at).dot(*normal);
        softness += per_mass + per_inertia * lever * lever;
        lightness += per_mass;
    }
    for (body, normal) in sides.iter_mut().filter(|side| side.0.is_loose()) {
        let (per_mass, per_inertia) = give(body);
        let impulse = *normal * closing.max(0.0) * (1.0 + bounce) / softness;
        body.velocity += impulse * per_mass;
        body.spin += (at - body.at).perp_dot(impulse) * per_inertia;
        body.at += *normal * depth.min(0.2) * per_mass / lightness;
        // A pushed piece must wake, or it would never leave what it was pushed into.
        body.velocity += *normal * depth.min(0.1);
    }
    closing
}

/// Moves a disc out of the bodies and inside the wall, telling `touched` of each and the way out.
pub fn squeeze_out(
    bodies: &[Body],
    at: &mut Vec2,
    radius: f32,
    mut touched: impl FnMut(Option<usize>, Vec2),
) {
    for (index, body) in bodies.iter().enumerate() {
        if let Some((gap, out)) = body.near(*at, radius) {
            *at += out * (radius - gap);
            touched(Some(index), out);
        }
    }
    // Twice, for a corner.
    for _ in 0..2 {
        let (depth, inward) = arena::depth(*at);
        if depth < radius {
            *at += inward * (radius - depth);
            touched(None, inward);
        }
    }
}
