//! Cover. Each material has its own form as well as its own colour: stone is coursed and dark, a
//! mirror is tall and glints, glass is seen through, and crystal rises to a point.

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{
    Blend, Colour, Ink, Model, Paint,
    math::ease,
    plane::sides,
    shapes::{pose, rectangle},
};

use super::Canvas;
use crate::{
    light::optics::SPECTRUM,
    matter::{Body, Material, Scar, VOXEL},
    models::{self, FLOOR, leaning},
    palette,
};

/// Seconds that a cut face glows.
const COOLING: f32 = 3.5;
/// What lies on a face stands this far off it, so as not to fight it for depth.
const PROUD: f32 = 0.04;
const RISING: f32 = 0.6;
const BRICK: f32 = 0.75;

/// From dull red at 0, through orange, to yellow at 1.
fn incandescence(damage: f32) -> Colour {
    Colour::new(1.0, 0.04 + 0.42 * damage * damage, 0.02 + 0.04 * damage) * damage * 1.7
}

fn top_of(body: &Body) -> f32 {
    match body.material {
        Material::Stone if body.statue.is_some() => -0.1,
        Material::Stone => 0.35,
        Material::Mirror => 0.6,
        Material::Glass => 0.3,
        Material::Crystal => 0.05,
    }
}

/// An upright side of a body.
struct Side {
    ends: [Vec2; 2],
    out: Vec2,
    top: f32,
    is_seen: bool,
}

impl Side {
    /// x and y run from 0 to 1, along it and up it.
    fn at(&self, x: f32, y: f32) -> Vec3 {
        self.ends[0].lerp(self.ends[1], x).extend(FLOOR + (self.top - FLOOR) * y)
    }

    fn proud(&self, x: f32, y: f32) -> Vec3 {
        self.at(x, y) + (self.out * PROUD).extend(0.0)
    }

    fn length(&self) -> f32 {
        self.ends[0].distance(self.ends[1])
    }

    fn shaded(&self, low: Colour, high: Colour) -> [(Vec3, Colour); 4] {
        [
            (self.at(0.0, 0.0), low),
            (self.at(1.0, 0.0), low),
            (self.at(1.0, 1.0), high),
            (self.at(0.0, 1.0), high),
        ]
    }
}

impl Canvas<'_> {
    pub(super) fn bodies(&mut self) {
        for body in &self.game.bodies {
            let facing = Vec2::from_angle(-body.spin * self.lag).rotate(body.facing);
            let [beams, faces] = self.picture.drawn();
            self.body(&Body { at: body.at - body.velocity * self.lag, facing, ..body.clone() });
            let (sunk, world) = (self.fresh(body.raised, RISING), &mut self.picture.world);
            if sunk > 0.0 {
                let ends = world.beams[beams..].iter_mut().flat_map(|beam| &mut beam.ends);
                let corners = world.faces[faces..].iter_mut().flat_map(|face| &mut face.corners);
                ends.chain(corners).for_each(|point| point.z += (FLOOR - point.z) * sunk);
                world.beams[beams..]
                    .iter_mut()
                    .flat_map(|beam| &mut beam.inks)
                    .for_each(|ink| *ink = *ink * (1.0 - sunk));
            }
        }
    }

    fn body(&mut self, body: &Body) {
        let (outline, top, eye) =
            (body.outline().0, top_of(body), self.picture.camera.eye().truncate());
        let heat = (body.heat / self.tuning.breaking.threshold).min(1.0);
        let hue = palette::material(body.material).lerp(palette::DANGER, heat * heat * 0.85);
        let sides = Vec::from_iter(sides(&outline).map(|side| {
            let out = -side.direction.perp();
            Side { ends: [side.from, side.to()], out, top, is_seen: out.dot(eye - side.from) > 0.0 }
        }));
        let lid = outline.iter().map(|at| at.extend(top));
        let rim = match body.material {
            Material::Stone => Ink::new(hue * 1.9, 2.5),
            Material::Mirror => Ink::new(hue * 1.9, 2.6),
            Material::Glass | Material::Crystal => Ink::new(hue * 1.8, 2.4),
        };
        self.picture.world.outline(lid.clone(), rim);
        let edge = Ink::new(rim.colour * 0.55, 1.7);
        for (index, side) in sides.iter().enumerate() {
            let shows = |is_seen: bool| {
                if is_seen { Some(edge) } else { body.material.is_clear().then(|| edge * 0.4) }
            };
            if let Some(ink) = shows(side.is_seen) {
                self.picture.world.line(side.proud(0.0, 0.0), side.proud(1.0, 0.0), ink);
            }
            if let Some(ink) = shows(side.is_seen || sides[(index + 1) % sides.len()].is_seen) {
                self.picture.world.line(side.at(1.0, 0.0), side.at(1.0, 1.0), ink);
            }
        }
        let seen = sides.iter().filter(|side| side.is_seen);
        match body.material {
            Material::Stone => {
                self.flat(Blend::Solid, lid, hue * 0.08 + incandescence(heat) * 0.1);
                seen.for_each(|side| self.masonry(side, hue));
            }
            Material::Mirror => {
                self.flat(Blend::Solid, lid, hue * 0.34);
                seen.for_each(|side| self.silvering(side, hue));
            }
            Material::Glass => {
                self.flat(Blend::Glow, lid, hue * 0.11);
                seen.for_each(|side| {
                    self.picture.world.fill(Blend::Glow, side.shaded(hue * 0.02, hue * 0.15));
                });
                for (offset, length) in [(-0.1, 0.3), (0.1, 0.18)]
                    .map(|(a, b)| (a * body.area.min(2.0), b * body.area.min(1.0)))
                {
                    let [from, to] = [-1.0, 1.0].map(|end| {
                        body.to_world(Vec2::X * offset + Vec2::splat(end * length * 0.5))
                    });
                    self.picture.world.line(from.extend(top), to.extend(top), edge);
                }
            }
            Material::Crystal => self.facets(body, &sides, hue),
        }
        self.voxels(body, top);
        self.scars(body, &sides);
        self.statue(body, top, hue);
    }

    fn masonry(&mut self, side: &Side, hue: Colour) {
        let (world, ink) = (&mut self.picture.world, Ink::new(hue * 0.85, 1.5));
        let shade = hue * (0.22 - 0.08 * side.out.x);
        world.fill(Blend::Solid, side.shaded(shade * 0.35, shade));
        let (bricks, courses) =
            ((side.length() / BRICK).round().max(1.0), ((side.top - FLOOR) / 0.38).round());
        for course in (0..courses as u8).map(f32::from) {
            let [low, high] = [course / courses, (course + 1.0) / courses];
            if course > 0.0 {
                world.line(side.proud(0.0, low), side.proud(1.0, low), ink);
            }
            let joints = (0..bricks as u8)
                .map(|brick| (f32::from(brick) + 0.5 + course % 2.0 * 0.5) / bricks);
            joints
                .filter(|&x| x < 0.99)
                .for_each(|x| world.line(side.proud(x, low), side.proud(x, high), ink));
        }
    }

    /// Bright bands slide along it, as a reflection would.
    fn silvering(&mut self, side: &Side, hue: Colour) {
        self.picture.world.fill(Blend::Solid, side.shaded(hue * 0.02, hue * 0.16));
        if side.length() > 0.7 {
            let drift = 0.12 * self.wave(0.13, side.ends[0].x);
            for (start, width) in
                [(0.2, 0.13), (0.39, 0.04)].map(|(start, width)| (start + drift, width))
            {
                let band = [
                    (start, 0.0, 0.15),
                    (start + width, 0.0, 0.15),
                    (start + width + 0.25, 1.0, 0.9),
                    (start + 0.25, 1.0, 0.9),
                ];
                self.picture
                    .world
                    .fill(Blend::Glow, band.map(|(x, y, light)| (side.proud(x, y), hue * light)));
            }
        }
    }

    fn facets(&mut self, body: &Body, sides: &[Side], hue: Colour) {
        let (world, peak) =
            (&mut self.picture.world, body.at.extend(top_of(body) + body.area.sqrt() * 0.55));
        for (index, side) in sides.iter().enumerate() {
            let tint =
                |step: usize| palette::light(Some(SPECTRUM[(index + step) * 3 % SPECTRUM.len()]));
            let [from, to] = [side.at(0.0, 1.0), side.at(1.0, 1.0)];
            world.fill(
                Blend::Glow,
                [(from, tint(0) * 0.24), (to, tint(1) * 0.24), (peak, hue * 0.12)],
            );
            world.trail([
                (from, Ink::new(tint(0) * 1.2, 1.7)),
                (peak, Ink::new(palette::WHITE * 0.9, 1.7)),
            ]);
            if side.is_seen {
                world.fill(Blend::Glow, side.shaded(hue * 0.02, hue * 0.17));
            }
        }
    }

    /// Each damaged voxel, as a hot tile on the top.
    fn voxels(&mut self, body: &Body, top: f32) {
        let (threshold, mut glow) = (self.tuning.breaking.threshold, body.heat);
        for (at, damage) in body.voxels.iter().filter(|it| it.1 > 0.12) {
            let (damage, is_broken) =
                ((damage + body.heat).min(1.0), damage + body.heat > threshold);
            let tile = rectangle(at, Vec2::splat(VOXEL * if is_broken { 0.44 } else { 0.36 }));
            let colour = incandescence(damage) * if is_broken { 0.85 } else { 0.6 };
            self.flat(
                Blend::Glow,
                tile.map(|corner| body.to_world(corner).extend(top + PROUD)),
                colour,
            );
            glow += damage * 0.02;
        }
        if glow > 0.25 {
            self.picture.light(
                body.at.extend(FLOOR),
                body.radius + 1.2,
                palette::EMBER * (glow - 0.25).min(0.5),
            );
        }
    }

    /// It dies away at last, so that old rubble shows its material and does not look dangerous.
    fn scar_glow(&self, scar: &Scar) -> Colour {
        let warmth = self.fresh(Some(scar.tick), COOLING);
        incandescence(0.55 + 0.45 * warmth)
            * (0.9 + warmth)
            * (1.0 - 0.85 * ease(self.since(scar.tick) - COOLING))
    }

    fn scars(&mut self, body: &Body, sides: &[Side]) {
        for scar in &body.scars {
            let (normal, warmth) =
                (body.facing.rotate(scar.normal), self.fresh(Some(scar.tick), COOLING));
            if let Some(side) = sides.iter().find(|side| side.out.dot(normal) > 0.9999) {
                let colour = self.scar_glow(scar);
                self.picture.world.line(
                    side.proud(0.0, 1.0),
                    side.proud(1.0, 1.0),
                    Ink::new(colour, 2.4 + 2.0 * warmth),
                );
                let face =
                    rectangle(vec2(0.5, 0.5), vec2(0.5, 0.5)).map(|it| side.proud(it.x, it.y));
                self.flat(Blend::Glow, face, colour * 0.25 * warmth);
            }
        }
    }

    /// The part of a statue that stands over this piece of its plinth.
    fn statue(&mut self, body: &Body, top: f32, hue: Colour) {
        let Some((statue, offset)) = body.statue else { return };
        let (pose, whole) = (
            leaning(top, 0.22) * pose(body.to_world(offset).extend(top), body.facing, 1.0),
            models::statue(statue),
        );
        let mut part: Option<Model> = None;
        for (index, scar) in body.scars.iter().enumerate() {
            let (origin, normal) =
                ((scar.normal * scar.height - offset).extend(0.0), scar.normal.extend(0.0));
            let (rest, faces) = part.as_ref().unwrap_or(whole).sliced(origin, normal);
            part = Some(rest);
            // Only the last cut's faces are sure to be whole.
            for face in faces.iter().filter(|_| index + 1 == body.scars.len()) {
                let colour = self.scar_glow(scar);
                let corners = face.iter().map(|&at| pose.transform_point3(at + normal * PROUD));
                self.picture.world.outline(corners.clone(), Ink::new(colour, 2.6));
                self.flat(Blend::Glow, corners, colour * 0.3);
            }
        }
        let marble = hue.lerp(palette::WHITE, 0.22);
        let paint = Paint { ink: Ink::new(marble * 1.8, 2.0), crease: 0.35, fill: marble * 0.24 };
        self.picture.model(part.as_ref().unwrap_or(whole), pose, paint);
    }
}
