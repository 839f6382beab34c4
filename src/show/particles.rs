//! What each cue looks like at a given age.
//!
//! A particle is a formula of its cue, its index and its age, so none is stored. Its random numbers
//! come from where the cue stands in the log, which a seek or a rollback reproduces.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};
use vectorcade_kit::{
    Align, Blend, Colour, Cue, Ink, Layer, Medium, Model, Particle, Picture, Rng,
    math::{ease, ease_out, sin},
};

use super::{Frame, floor};
use crate::timeline::Logged;

const POINTS_LIFE: f32 = 0.9;
/// A streak shows where its spark was over this long.
const STREAK_SECONDS: f32 = 0.045;
/// In a terminal a burst is thinned to this many, or it would hide everything else.
const MOST_IN_TEXT: u16 = 10;

/// Adds a cue to the frame, if it is still alive.
pub fn play(logged: &Logged, age: f32, medium: Medium, frame: &mut Frame) {
    let life = match logged.cue {
        Cue::Burst { life, .. }
        | Cue::Ring { life, .. }
        | Cue::Flare { life, .. }
        | Cue::Shatter { life, .. }
        | Cue::Ripple { life, .. }
        | Cue::Shake { life, .. }
        | Cue::Pulse { life, .. } => life.min(Cue::LONGEST_LIFE),
        Cue::Points { .. } => POINTS_LIFE,
        Cue::Sound { .. } | Cue::Errand(_) => 0.0,
    };
    if age >= life {
        return;
    }
    let (progress, left) = (age / life, 1.0 - age / life);
    let rng = &mut Rng::new(logged.tick.into(), logged.index.into());
    let picture = &mut frame.picture;
    match logged.cue {
        Cue::Burst { at, direction, spread, reach, count, particle, colour, .. } => {
            let heading = direction.try_normalize().unwrap_or(Vec2::X);
            for _ in 0..if medium == Medium::Pixels { count } else { count.min(MOST_IN_TEXT) } {
                let flat = Vec2::from_angle(rng.range(-spread..spread)).rotate(heading);
                let throw =
                    flat.extend(rng.range(-0.15..0.35)) * (reach * rng.range(0.05..1.0).sqrt());
                let flight = Flight { at, throw, life: life * rng.range(0.45..1.0), age };
                match particle {
                    Particle::Spark => spark(&flight, colour, rng, &mut picture.world),
                    Particle::Triangle(size) => {
                        triangle(&flight, size, colour, rng, &mut picture.world);
                    }
                }
            }
        }
        Cue::Ring { at, radius, colour, .. } => {
            let radius = radius * ease_out(progress);
            picture.world.circle(at, radius, Ink::new(colour * left * left, 1.5 + 4.0 * left));
            if medium == Medium::Pixels {
                picture.world.circle(
                    at,
                    radius * (0.72 + 0.24 * progress),
                    Ink::new(colour * left * left * 0.22, 2.0),
                );
            }
        }
        Cue::Flare { at, radius, colour, .. } => flare(at, radius, colour, progress, rng, picture),
        Cue::Shatter { model, pose, drift, colour, .. } if medium != Medium::Ascii => {
            shatter(model, pose, drift, colour, progress, rng, &mut picture.world);
        }
        Cue::Ripple { at, radius, colour, .. } => {
            floor::ripple(
                picture,
                at,
                radius * (1.0 - left * left),
                left * ease(progress * 8.0),
                colour,
            );
        }
        Cue::Points { at, points, colour } => {
            let unit = picture.camera.reach;
            let at = at + Vec3::Y * unit * (0.06 + 0.09 * ease_out(progress));
            let size = unit * 0.05 * (0.5 + 0.5 * ease_out(progress * 5.0));
            picture.world.text(
                points.to_string(),
                at,
                size,
                Align::Centre,
                Ink::new(colour * ease(left * 2.0), 2.4),
            );
        }
        Cue::Shake { distance, .. } => {
            // A kick and a swing back, at under three a second. A faster tremble would make every
            // bright wall flicker.
            let wobble = vec2(sin(age * 18.0), sin(age * 11.0) * 0.4);
            frame.shake += rng.direction().rotate(wobble) * (distance * left * left);
        }
        Cue::Pulse { strength, tint, .. } => {
            let strength = strength * ease(left * 1.3);
            if strength > frame.pulse {
                // Only the hue is the game's: a brighter vignette would be a full-screen flash.
                (frame.pulse, frame.tint) = (strength, tint * (0.4 / tint.max_element().max(0.4)));
            }
        }
        Cue::Shatter { .. } | Cue::Sound { .. } | Cue::Errand(_) => {}
    }
}

/// One particle's path, which slows to a stop as it dies.
struct Flight {
    at: Vec3,
    throw: Vec3,
    life: f32,
    age: f32,
}

impl Flight {
    fn place(&self, age: f32) -> Vec3 {
        self.at + self.throw * ease_out(age / self.life)
    }

    fn left(&self) -> f32 {
        1.0 - self.age / self.life
    }
}

fn spark(flight: &Flight, colour: Colour, rng: &mut Rng, layer: &mut Layer) {
    let (left, vigour) = (flight.left(), rng.range(0.6..1.2));
    if left > 0.0 {
        let heat = Vec3::splat(colour.max_element() * 0.45 * left * left * left);
        let head =
            Ink::new((colour + heat) * (vigour * ease(left * 1.5)), 1.6 + 1.8 * left * vigour);
        let tail = Ink::new(colour * (0.12 * left), 1.0);
        layer.trail([
            (flight.place(flight.age - STREAK_SECONDS), tail),
            (flight.place(flight.age), head),
        ]);
    }
}

fn triangle(flight: &Flight, size: f32, colour: Colour, rng: &mut Rng, layer: &mut Layer) {
    let (left, angle) = (flight.left(), rng.range(0.0..TAU) + rng.range(-5.0..5.0) * flight.age);
    let size = size * rng.range(0.6..1.2) * (0.4 + 0.6 * left) * ease_out(flight.age * 12.0);
    if left > 0.0 {
        let corner = |third: f32| {
            flight.place(flight.age)
                + (Vec2::from_angle(angle + third * TAU / 3.0) * size).extend(0.0)
        };
        layer.outline([0.0, 1.0, 2.0].map(corner), Ink::new(colour * left, 1.8));
    }
}

fn flare(
    at: Vec3,
    radius: f32,
    colour: Colour,
    progress: f32,
    rng: &mut Rng,
    picture: &mut Picture,
) {
    const SPIKES: usize = 9;
    let left = 1.0 - progress;
    let size = radius * ease_out(progress * 5.0) * (0.35 + 0.65 * ease(left * 1.4));
    let hot = (colour + Vec3::splat(colour.max_element() * 0.4 * left)) * ease(left * 2.0);
    let turn = rng.range(0.0..TAU) + progress * 0.5;
    let star: [Vec3; SPIKES * 2] = std::array::from_fn(|index| {
        let length = if index % 2 == 0 { rng.range(0.65..1.0) } else { 0.3 };
        let angle = turn + (index as f32 + rng.range(-0.2..0.2)) * TAU / (SPIKES * 2) as f32;
        at + (Vec2::from_angle(angle) * (size * length)).extend(0.0)
    });
    picture.world.outline(star, Ink::new(hot, 3.2));
    let rim = star.into_iter().chain([star[0]]).map(|corner| (corner, colour * (0.12 * left)));
    picture.world.fill(Blend::Glow, [(at, hot * left)].into_iter().chain(rim));
    picture.light(at, radius * 4.5, colour * (0.45 * left * left));
}

fn shatter(
    model: &Model,
    pose: Affine3A,
    drift: Vec2,
    colour: Colour,
    progress: f32,
    rng: &mut Rng,
    layer: &mut Layer,
) {
    let (centre, flown) = (Vec3::from(pose.translation), ease_out(progress));
    for ends in model.edges() {
        let [from, to] = ends.map(|end| pose.transform_point3(end));
        let middle = (from + to) / 2.0;
        let scatter = rng.direction().extend(rng.range(-0.3..0.8)) * from.distance(to) * 0.6;
        let throw = (middle - centre) * rng.range(1.5..4.5) + scatter + drift.extend(0.0);
        let spin =
            Quat::from_scaled_axis(rng.direction().extend(rng.range(-2.0..2.0)) * (2.5 * flown));
        let left = 1.0 - progress / rng.range(0.6..1.0);
        if left > 0.0 {
            let (middle, half) =
                (middle + throw * flown, spin * (to - middle) * (0.4 + 0.6 * left));
            layer.line(middle - half, middle + half, Ink::new(colour * ease(left * 1.3), 2.6));
        }
    }
}
