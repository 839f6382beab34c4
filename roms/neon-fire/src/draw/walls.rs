//! Walls as solids: glowing sides, a lit rim, and a dark top that hides the floor.

use glam::Vec2;
use vectorcade_kit::{Beam, Blend, Ink, Layer};

use super::{Canvas, FLOOR, WALL_TOP, scenery::WallFace};
use crate::{palette, space::Area};

/// The distance between ribs on a long side.
const RIB_PITCH: f32 = 3.0;
/// Where a side's glow has mostly faded.
const WAIST: f32 = -0.25;

impl Canvas<'_> {
    pub(super) fn walls(&mut self) {
        let (scenery, hue) = (&self.content.scenery, self.content.level.palette.wall);
        let top = hue * 0.018 + 0.006;
        for triangle in scenery.tops.iter().filter(|it| Area::around(**it).overlaps(self.seen)) {
            self.picture.world.fill(Blend::Solid, triangle.map(|at| (at.extend(WALL_TOP), top)));
        }
        let eye = self.picture.camera.eye().truncate();
        for face in &scenery.faces {
            let [from, to] = face.ends;
            if Area::from(face.ends).grown(1.0).overlaps(self.seen) {
                self.wall_rim(face);
                if (to - from).perp_dot(eye - from) > 0.0 {
                    self.wall_side(face);
                }
            }
        }
    }

    fn wall_rim(&mut self, face: &WallFace) {
        let (hue, world) = (self.content.level.palette.wall, &mut self.picture.world);
        let inset = |depth: f32| [0, 1].map(|end| face.ends[end] + face.mitres[end] * depth);
        let rim = Ink::new(hue.lerp(palette::ship(0), 0.35) * 2.2, 4.0);
        band(world, face.ends, WALL_TOP, rim);
        band(world, inset(face.depth * 0.45), WALL_TOP + 0.02, Ink::new(hue * 0.42, 1.6));

        let ([from, to], [inner_from, inner_to]) = (face.ends, inset(face.depth));
        let spill = [(from, 0.14), (to, 0.14), (inner_to, 0.0), (inner_from, 0.0)];
        world.fill(Blend::Glow, spill.map(|(at, glow)| (at.extend(WALL_TOP + 0.02), hue * glow)));
    }

    fn wall_side(&mut self, face: &WallFace) {
        let (colours, world) = (&self.content.level.palette, &mut self.picture.world);
        let ([from, to], hue) = (face.ends, colours.wall);
        // Sides that face different ways differ a little, so that a corner reads as one.
        let shade = 0.88 + 0.2 * (to - from).normalize().dot(Vec2::new(-0.8, -0.6));
        let foot = hue.lerp(colours.floor, 0.5);
        let tiers = [(WALL_TOP, hue * 0.6), (WAIST, hue * 0.17), (FLOOR, foot * 0.04)];
        for pair in tiers.windows(2) {
            let corners = [(from, pair[0]), (to, pair[0]), (to, pair[1]), (from, pair[1])];
            world.fill(
                Blend::Solid,
                corners.map(|(at, (z, colour))| (at.extend(z), colour * shade)),
            );
        }

        // Lines stand a little proud of the side, which is seen almost edge on.
        let proud = [0, 1].map(|end| face.ends[end] - face.mitres[end] * 0.03);
        band(world, proud, FLOOR, Ink::new(foot * 0.95, 2.2));
        let ribs = (from.distance(to) / RIB_PITCH).round().max(1.0);
        for rib in 0..ribs as u32 {
            let at = proud[0].lerp(proud[1], rib as f32 / ribs);
            let ink = if rib == 0 { Ink::new(hue * 1.3, 2.0) } else { Ink::new(hue * 0.5, 1.5) };
            if self.seen.contains(at) {
                world.trail([(at.extend(WALL_TOP), ink), (at.extend(FLOOR), ink * 0.3)]);
            }
        }
    }
}

/// One piece of a level line that runs right round a wall.
fn band(layer: &mut Layer, ends: [Vec2; 2], height: f32, ink: Ink) {
    let ends = ends.map(|end| end.extend(height));
    layer.beams.push(Beam { ends, inks: [ink; 2], joined: [true, false] });
}
