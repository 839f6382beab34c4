//! Fighters, pests and statues. A fighter or a pest faces along x; a statue faces the camera.

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3A, vec3};
use vectorcade_kit::{
    Model,
    shapes::{cuboid, lathe, loft, mirrored, prism, star},
};

use crate::{matter::Statue, rules::Species};

/// Light flies at z = 0, which is this far above the floor.
pub const FLOOR: f32 = -0.8;
pub const FIGHTER_SIZE: f32 = 1.2;

type Lazy = LazyLock<Model>;

fn outline(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().copied().map(Vec2::from).collect()
}

fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

fn scaled(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_scale(vec3(x, y, z))
}

fn ball(sides: u8, radius: f32) -> Model {
    let profile = [(0.0, -1.0), (0.85, -0.5), (0.95, 0.35), (0.5, 0.9)];
    lathe(sides, &profile.map(|(wide, high)| (wide * radius, high * radius)))
}

/// A convex outline in x and z, `y` from the middle, on both sides of a statue.
fn both_sides(points: &[(f32, f32)], y: f32, thickness: f32) -> [(Model, Affine3A); 2] {
    let upright = at(0.0, y, 0.0) * Affine3A::from_quat(Quat::from_rotation_x(FRAC_PI_2));
    [1.0, -1.0]
        .map(|side| (prism(&outline(points), 0.0, thickness), scaled(side, 1.0, 1.0) * upright))
}

pub static TORSO: Lazy = Lazy::new(|| {
    let chest = loft(star(6, &[(0.0, 1.0)]), &[(0.15, 0.48), (0.3, 0.88), (0.2, 0.98)]);
    let shoulder = |side: f32| (lathe(4, &[(0.19, 0.0), (0.11, 0.16)]), at(0.0, side * 0.36, 0.8));
    let pack = (cuboid(vec3(0.16, 0.34, 0.4)), at(-0.3, 0.0, 0.58));
    Model::joined([(chest, scaled(0.8, 1.15, 1.0)), shoulder(1.0), shoulder(-1.0), pack])
});
pub static HELMET: Lazy = Lazy::new(|| Model::joined([(ball(6, 0.22), at(0.03, 0.0, 1.23))]));
/// Hangs from the hip.
pub static LEG: Lazy = Lazy::new(|| {
    let boot = outline(&[(-0.1, -0.09), (0.16, -0.07), (0.16, 0.07), (-0.1, 0.09)]);
    loft(boot, &[(1.15, -0.52), (0.7, -0.02)])
});
pub static GUN: Lazy = Lazy::new(|| {
    prism(&mirrored(&[(0.82, 0.0), (0.74, 0.055), (0.3, 0.1), (0.15, 0.0)]), 0.62, 0.73)
});

pub static GEM: Lazy = Lazy::new(|| lathe(4, &[(0.0, -1.0), (0.8, 0.0), (0.0, 1.0)]));
pub static ORB: Lazy = Lazy::new(|| ball(6, 1.0));
pub static MINE: Lazy = Lazy::new(|| {
    loft(star(5, &[(0.0, 1.35), (0.5, 0.65)]), &[(0.0, -0.8), (1.0, 0.0), (0.0, 0.8)])
});
pub static LIGHTHOUSE: Lazy =
    Lazy::new(|| lathe(6, &[(0.9, 0.0), (0.85, 0.3), (0.55, 0.45), (0.36, 1.5), (0.58, 1.7)]));

/// A body, and the outline of its left wing.
pub fn pest(species: Species) -> (&'static Model, &'static [(f32, f32)]) {
    static BODIES: LazyLock<[Model; 3]> = LazyLock::new(|| {
        let sides: [&[(f32, f32)]; 3] = [
            &[(0.42, 0.0), (0.2, 0.13), (-0.15, 0.11), (-0.45, 0.0)],
            &[(0.55, 0.0), (0.35, 0.16), (0.08, 0.07), (-0.25, 0.22), (-0.8, 0.0)],
            &[(0.45, 0.0), (0.35, 0.36), (-0.1, 0.5), (-0.5, 0.34), (-0.65, 0.0)],
        ];
        sides.map(|side| loft(mirrored(side), &[(0.0, -0.2), (1.0, 0.0), (0.5, 0.22)]))
    });
    let wings: [&[(f32, f32)]; 3] = [
        &[(0.15, 0.1), (0.5, 0.72), (0.0, 0.62), (-0.08, 0.4), (-0.48, 0.5), (-0.22, 0.1)],
        &[(0.2, 0.1), (0.0, 0.55), (-0.38, 0.75), (0.05, 0.1)],
        &[(0.2, 0.4), (0.3, 0.7), (-0.1, 0.5), (-0.15, 0.78), (-0.35, 0.42), (-0.62, 0.62)],
    ];
    (&BODIES[species as usize], wings[species as usize])
}

/// It stands on the origin, within its plinth.
pub fn statue(statue: Statue) -> &'static Model {
    static ANGEL: Lazy = Lazy::new(|| {
        let robe = lathe(6, &[(0.56, 0.0), (0.22, 1.25), (0.4, 1.85), (0.1, 2.02)]);
        let feathers: [&[(f32, f32)]; 3] = [
            &[(0.25, 1.55), (1.1, 2.05), (1.4, 3.0), (0.5, 2.3)],
            &[(0.25, 1.35), (1.0, 1.45), (1.4, 2.1), (0.3, 1.75)],
            &[(0.25, 1.1), (0.7, 0.85), (1.22, 1.25), (0.3, 1.5)],
        ];
        let wings = (0_u8..)
            .zip(feathers)
            .flat_map(|(row, it)| both_sides(it, 0.2 + f32::from(row) * 0.07, 0.06));
        let figure = [(robe, scaled(1.0, 0.75, 1.0)), (ball(6, 0.24), at(0.0, -0.05, 2.32))];
        Model::joined(wings.chain(figure))
    });
    static OWL: Lazy = Lazy::new(|| {
        let body = lathe(6, &[(0.4, 0.0), (0.72, 0.7), (0.5, 1.5), (0.74, 1.95), (0.55, 2.4)]);
        let eye = Vec::from_iter(
            star(6, &[(0.0, 0.23)]).iter().map(|it| (it.x + 0.28, it.y * 1.25 + 1.95)),
        );
        let parts = [
            both_sides(&[(0.45, 1.45), (0.75, 0.35), (1.35, 0.55), (1.15, 1.35)], 0.15, 0.14),
            both_sides(&[(0.2, 2.35), (0.62, 2.25), (0.72, 2.95)], 0.0, 0.1),
            both_sides(&eye, -0.54, 0.04),
            both_sides(&[(0.0, 1.3), (0.13, 1.68), (0.0, 1.78)], -0.56, 0.05),
        ];
        Model::joined(parts.into_iter().flatten().chain([(body, scaled(1.0, 0.7, 1.0))]))
    });
    if statue == Statue::Angel { &ANGEL } else { &OWL }
}

/// Shears what is above a height away from the camera, so that a figure shows more of its front.
pub fn leaning(pivot: f32, slope: f32) -> Affine3A {
    Affine3A::from_cols(Vec3A::X, Vec3A::Y, Vec3A::new(0.0, slope, 1.0), Vec3A::Y * -slope * pivot)
}

/// A point on the floor, just clear of it.
pub fn on_floor(at: Vec2) -> Vec3 {
    at.extend(FLOOR + 0.03)
}
