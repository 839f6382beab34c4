//! Functions that give the same bits on every target, which the standard library's do not.

use std::f32::consts::{PI, TAU};

pub use libm::{
    atan2f as atan2, cosf as cos, expf as exp, log2f as log2, powf as pow, sinf as sin, tanf as tan,
};

use crate::TICKS_PER_SECOND;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// An angle that has made `rate` turns a second for `time` seconds. It stays exact for hours.
pub fn spin(time: f64, rate: f32) -> f32 {
    ((time * f64::from(rate)).fract() * std::f64::consts::TAU) as f32
}

/// The shortest turn from one angle to another, from -π to π.
pub fn turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// From 0 to 1, slow at both ends; `progress` is clamped.
pub fn ease(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// From 0 to 1, fast and then slow; `progress` is clamped.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// From 0 up to 1 and back, over `length` seconds.
pub fn passing(age: f32, length: f32) -> f32 {
    ease(age * 7.0).min(ease((length - age) * 5.0))
}
