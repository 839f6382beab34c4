//! The solids, in cells. Each stands on the origin, except that a ball is centred on it.

use std::{f32::consts::PI, sync::LazyLock};

use glam::vec3;
use vectorcade_kit::{
    Model,
    math::{cos, sin},
    shapes::{cuboid, lathe, loft, star},
};

type Lazy = LazyLock<Model>;

pub const CRATE_SIZE: glam::Vec3 = vec3(0.76, 0.76, 0.5);
pub static CRATE: Lazy = Lazy::new(|| cuboid(CRATE_SIZE));

/// Of radius 1.
pub static BALL: Lazy = Lazy::new(|| {
    let tier = |step: u8| {
        let angle = f32::from(step) * PI / 5.0;
        (if step.is_multiple_of(5) { 0.0 } else { sin(angle) }, -cos(angle))
    };
    lathe(8, &Vec::from_iter((0..=5).map(tier)))
});

pub static KEG: Lazy =
    Lazy::new(|| lathe(8, &[(0.3, 0.0), (0.41, 0.22), (0.41, 0.46), (0.3, 0.68)]));

/// A jester's collar.
pub static RUFF: Lazy =
    Lazy::new(|| loft(star(7, &[(0.0, 0.34), (0.5, 0.17)]), &[(1.0, -0.07), (0.0, 0.05)]));

/// A jester's coat, from the hem up.
pub static COAT: Lazy =
    Lazy::new(|| lathe(6, &[(0.0, -0.04), (0.22, 0.0), (0.14, 0.15), (0.15, 0.34)]));
