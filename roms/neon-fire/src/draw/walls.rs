//! Walls as solids: glowing sides, a lit rim, and a dark top that hides the floor.

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{Beam, Blend, Ink, Layer};

use super::{Canvas, FLOOR, WALL_TOP, scenery::WallFace};
use crate::space::Area;

/// The distance between ribs on a long side, and between studs on the top.
const RIB_PITCH: f32 = 3.0;
const STUD_PITCH: f32 = 2.5;
/// Where a side's glow has mostly faded.
const WAIST: f32 = -0.35;
/// What lies on the top is this high, so as not to fight it for depth.
const INLAY: f32 = WALL_TOP + 0.03;

impl Canvas<'_> {
    pub(super) fn walls(&mut self) {
        let (scenery, hue) = (&self.content.scenery, self.content.palette.wall);
        let top = hue * 0.035 + 0.008;
        for triangle in scenery.tops.iter().filter(|it| Area::around(**it).overlaps(self.seen)) {
            self.picture.world.fill(Blend::Solid, triangle.map(|at| (at.extend(WALL_TOP), top)));
        }
        let eye = self.picture.camera.eye();
        for face in &scenery.faces {
            if Area::from(face.ends).grown(2.0).overlaps(self.seen) {
                self.wall_rim(face);
                let ([from, to], [foot, _]) = (face.at_height(WALL_TOP), face.at_height(FLOOR));
                if (to - from).cross(foot - from).dot(eye - from) > 0.0 {
                    self.wall_side(face);
                }
            }
        }
    }

    fn wall_rim(&mut self, face: &WallFace) {
        let (hue, world) = (self.content.palette.wall, &mut self.picture.world);
        let rim = face.at_height(WALL_TOP);
        let inset = |share: f32| {
            [0, 1].map(|end| {
                rim[end].with_z(INLAY) + face.mitres[end].extend(0.0) * face.depth * share
            })
        };
        band(world, rim, Ink::new(self.content.palette.rim * 2.6, 4.6));
        band(world, inset(0.4), Ink::new(hue * 0.55, 1.7));
        let ([from, to], [inner_from, inner_to]) = (inset(0.0), inset(1.0));
        let spill = [(from, 0.2), (to, 0.2), (inner_to, 0.0), (inner_from, 0.0)];
        world.fill(Blend::Glow, spill.map(|(at, glow)| (at, hue * glow)));
    }

    fn wall_side(&mut self, face: &WallFace) {
        let (colours, world) = (&self.content.palette, &mut self.picture.world);
        let ([from, to], hue) = (face.ends, colours.wall);
        // Sides that face different ways differ a little, so that a corner reads as one.
        let shade = 0.9 + 0.18 * (to - from).normalize().dot(vec2(-0.8, -0.6));
        let foot = hue.lerp(colours.floor, 0.45);
        let tiers = [(WALL_TOP, hue * 1.0), (WAIST, hue * 0.36), (FLOOR, foot * 0.09)];
        let tiers = tiers.map(|(height, glow)| face.at_height(height).map(|at| (at, glow * shade)));
        for pair in tiers.windows(2) {
            world.fill(Blend::Solid, [pair[0][0], pair[0][1], pair[1][1], pair[1][0]]);
        }

        // Lines stand a little proud of the side, which is seen almost edge on.
        let proud = |height| face.at_height(height).map(|at| at + Vec3::Z * 0.1);
        let (tops, feet) = (face.at_height(WALL_TOP), proud(FLOOR));
        band(world, feet, Ink::new(foot * 1.5, 2.4));
        let ribs = (from.distance(to) / RIB_PITCH).round().max(1.0);
        for rib in 0..ribs as u32 {
            let [top, bottom] = [tops, feet].map(|[from, to]| from.lerp(to, rib as f32 / ribs));
            let ink = if rib == 0 { Ink::new(hue * 1.9, 2.2) } else { Ink::new(hue * 0.7, 1.6) };
            if self.seen.contains(top.truncate()) {
                world.trail([(top, ink), (bottom, ink * 0.35)]);
            }
        }
    }

    /// Faint crosses on the wide tops, which show their height and the ship's speed.
    pub(super) fn studs(&mut self) {
        let ink = Ink::new(self.content.palette.wall * 0.5, 1.7);
        let [low, high] =
            [self.seen.min, self.seen.max].map(|it| (it / STUD_PITCH).round().as_ivec2());
        for (x, y) in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| (x, y))) {
            let at = vec2(x as f32, y as f32) * STUD_PITCH;
            if self.content.scenery.tiles_in(Area::square(at, 1.3)).next().is_none() {
                for arm in [Vec2::X * 0.13, Vec2::Y * 0.13] {
                    self.picture.world.line(
                        (at - arm).extend(INLAY),
                        (at + arm).extend(INLAY),
                        ink,
                    );
                }
            }
        }
    }
}

/// One piece of a level line that runs right round a wall.
fn band(layer: &mut Layer, ends: [Vec3; 2], ink: Ink) {
    layer.beams.push(Beam { ends, inks: [ink; 2], joined: [true, false] });
}
