//! What lights and ripples do to the floor's lines.

use glam::{Vec2, Vec3};
use vectorcade_kit::{Colour, Picture};

/// A ripple is this wide either side of its crest, in world units.
const RIPPLE_WIDTH: f32 = 1.6;
/// How far a fresh crest pushes the floor out and up.
const RIPPLE_HEIGHT: f32 = 0.55;
/// Beams that are added together mostly lie together, so a light is tested against this many at once.
const PATCH: usize = 24;

/// Brightens the floor under each light.
pub fn light(picture: &mut Picture) {
    for patch in picture.floor.beams.chunks_mut(PATCH) {
        let ends = patch.iter().flat_map(|beam| beam.ends).map(Vec3::truncate);
        let (low, high) =
            ends.fold((Vec2::MAX, Vec2::MIN), |(low, high), end| (low.min(end), high.max(end)));
        for light in &picture.lights {
            let (centre, per_radius_squared) =
                (light.at.truncate(), 1.0 / (light.radius * light.radius));
            let inside = |at: Vec2| 1.0 - at.distance_squared(centre) * per_radius_squared;
            if inside(centre.max(low).min(high)) > 0.0 {
                touch(patch, |at, colour| {
                    let inside = inside(at.truncate());
                    if inside > 0.0 {
                        *colour += light.colour * (inside * inside);
                    }
                });
            }
        }
    }
}

/// Lifts and lights the floor along a circle, by `strength` from 0 to 1.
pub fn ripple(picture: &mut Picture, centre: Vec2, crest: f32, strength: f32, glow: Colour) {
    let reach_squared = (crest + RIPPLE_WIDTH) * (crest + RIPPLE_WIDTH);
    touch(picture.floor.beams.as_mut_slice(), |at, colour| {
        let outward = at.truncate() - centre;
        if outward.length_squared() < reach_squared {
            let off_crest = (outward.length() - crest) / RIPPLE_WIDTH;
            let near = (1.0 - off_crest * off_crest).max(0.0);
            let lift = near * near * strength;
            *at += (outward.normalize_or_zero() * 0.5).extend(1.0) * (lift * RIPPLE_HEIGHT);
            *colour += glow * lift;
        }
    });
}

fn touch(beams: &mut [vectorcade_kit::Beam], mut change: impl FnMut(&mut Vec3, &mut Colour)) {
    for beam in beams {
        for (at, ink) in beam.ends.iter_mut().zip(&mut beam.inks) {
            change(at, &mut ink.colour);
        }
    }
}
