//! Flat outlines, anticlockwise, and the solids that are raised from them.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};

use super::{Model, Place};

/// An outline from its left side, which runs from the nose to the tail.
pub fn mirrored(side: &[(f32, f32)]) -> Vec<Vec2> {
    let other = side[1..side.len() - 1].iter().rev().map(|&(x, y)| vec2(x, -y));
    side.iter().copied().map(Vec2::from).chain(other).collect()
}

/// An outline that repeats `points` times. Each corner is a share of one repeat, and a radius.
pub fn star(points: u8, corners: &[(f32, f32)]) -> Vec<Vec2> {
    let corner = |point: u8, (share, radius): (f32, f32)| {
        Vec2::from_angle((f32::from(point) + share) * TAU / f32::from(points)) * radius
    };
    (0..points).flat_map(|point| corners.iter().map(move |&it| corner(point, it))).collect()
}

/// From the bottom left.
pub fn rectangle(centre: Vec2, half: Vec2) -> [Vec2; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| centre + half * vec2(x, y))
}

/// The three points of a `>`, with its tip at `tip`.
pub fn chevron(tip: Vec2, facing: Vec2, size: f32) -> [Vec2; 3] {
    [tip + facing.rotate(vec2(-size, size)), tip, tip + facing.rotate(vec2(-size, -size))]
}

/// Skins copies of an outline. Each tier, from the bottom up, is a scale and a height; a scale of
/// 0 is a single point. The top is closed by a fan from its middle, so it need not be convex.
pub fn loft(outline: Vec<Vec2>, tiers: &[(f32, f32)]) -> Model {
    let lid = tiers.last().filter(|top| top.0 > 0.0).map(|top| (0.0, top.1));
    let (points, faces) = skin(&outline, tiers.iter().chain(&lid));
    Model::new(points, faces, &[])
}

/// A profile of radii and heights, from the bottom up, turned about z in `sides` steps.
pub fn lathe(sides: u8, profile: &[(f32, f32)]) -> Model {
    loft(star(sides, &[(0.5, 1.0)]), profile)
}

/// A convex outline raised from `bottom` to `top`, with a plain face at each end.
pub fn prism(outline: &[Vec2], bottom: f32, top: f32) -> Model {
    let (points, mut faces) = skin(outline, [(1.0, bottom), (1.0, top)].iter());
    faces.extend([(0..outline.len()).rev().collect(), (outline.len()..points.len()).collect()]);
    Model::new(points, faces, &[])
}

/// A box that stands on the origin.
pub fn cuboid(size: Vec3) -> Model {
    prism(&rectangle(Vec2::ZERO, size.truncate() / 2.0), 0.0, size.z)
}

/// Upright, with x along `facing`.
pub fn pose(at: impl Place, facing: Vec2, scale: f32) -> Affine3A {
    let turn = Quat::from_rotation_z(facing.to_angle());
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, at.place())
}

fn skin<'a>(
    outline: &[Vec2],
    tiers: impl Iterator<Item = &'a (f32, f32)>,
) -> (Vec<Vec3>, Vec<Vec<usize>>) {
    let (mut points, mut rings) = (Vec::new(), Vec::<Vec<usize>>::new());
    for &(scale, height) in tiers {
        let (first, count) = (points.len(), if scale > 0.0 { outline.len() } else { 1 });
        points.extend(outline[..count].iter().map(|&at| (at * scale).extend(height)));
        rings.push((0..=outline.len()).map(|corner| first + corner % count).collect());
    }
    let mut faces = Vec::new();
    for pair in rings.windows(2) {
        for (low, high) in pair[0].windows(2).zip(pair[1].windows(2)) {
            let mut face = vec![low[0], low[1], high[1], high[0]];
            face.dedup();
            faces.push(face);
        }
    }
    (points, faces)
}
