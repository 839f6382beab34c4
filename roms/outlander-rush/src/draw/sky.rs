//! What the board floats in front of: stars, and dawn over the Earth.

use std::f32::consts::{PI, TAU};

use glam::{Mat3, Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{Blend, Colour, Ink, Rng};

use super::Canvas;
use crate::palette::{self, ORANGE, WHITE};

/// The planet, in view units.
const CENTRE: Vec2 = vec2(0.55, -3.05);
const RADIUS: f32 = 3.45;

impl Canvas<'_> {
    pub(super) fn sky(&mut self) {
        self.picture.ambient = vec3(0.006, 0.004, 0.016);
        let (camera, corner) = (self.picture.camera, self.view.corner * 1.1);
        let (eye, [right, up]) = (camera.eye(), camera.axes());
        // Twice as far off as the board, and facing the camera.
        let far =
            |at: Vec2| eye.lerp(camera.target + (right * at.x + up * at.y) * camera.reach, 2.0);

        let mut dice = Rng::new(1, 1);
        for _ in 0..130 {
            let at = vec2(dice.range(-1.0..1.0), dice.range(-1.0..1.0)) * corner;
            let (size, twinkle) = (dice.unit(), self.wave(0.3, dice.unit() * TAU));
            if at.distance(CENTRE) > RADIUS + 0.05 {
                let ink = Ink::new(WHITE * (0.35 + size * size + 0.2 * twinkle), 1.6 + size * 1.6);
                self.picture.world.line(far(at), far(at + 0.001), ink);
            }
        }

        let (turned, world) = (self.spin(0.002), &mut self.picture.world);
        let limb =
            Vec::from_iter((0..=48_u8).map(|step| Vec2::from_angle(f32::from(step) * PI / 48.0)));
        let dawn = |way: Vec2| ORANGE * (0.25 + 0.75 * (0.6 + way.x).clamp(0.0, 1.0));
        world.trail(
            limb.iter().map(|&way| (far(CENTRE + way * RADIUS), Ink::new(dawn(way) * 1.1, 2.4))),
        );
        for pair in limb.windows(2) {
            for (height, glow) in [(0.13, 0.16), (-0.3, 0.07)] {
                let lit = |way: Vec2| (far(CENTRE + way * RADIUS), dawn(way) * glow);
                let dark = |way: Vec2| (far(CENTRE + way * (RADIUS + height)), Colour::ZERO);
                world.fill(Blend::Glow, [lit(pair[0]), lit(pair[1]), dark(pair[1]), dark(pair[0])]);
            }
        }

        let hue = palette::blocks(self.content.map.theme).lerp(ORANGE, 0.25);
        let axis = Mat3::from_rotation_z(0.35)
            * Mat3::from_rotation_x(-1.62)
            * Mat3::from_rotation_z(turned);
        let globe = |meridian: u8, parallel: u8| {
            let round = Vec2::from_angle(f32::from(meridian) * TAU / 36.0);
            let down = Vec2::from_angle(f32::from(parallel) * PI / 24.0);
            axis * (round * down.y).extend(down.x)
        };
        let seen = |point: Vec3| {
            (
                far(CENTRE + point.truncate() * RADIUS),
                Ink::new(hue * 0.3 * (point.z * 5.0).clamp(0.0, 1.0), 1.4),
            )
        };
        for (meridian, parallel) in
            (0..36).flat_map(|it| (1..10).map(move |parallel| (it, parallel)))
        {
            let from = globe(meridian, parallel);
            for to in [globe(meridian + 1, parallel), globe(meridian, parallel + 1)] {
                if from.z > 0.0 && to.z > 0.0 {
                    world.trail([seen(from), seen(to)]);
                }
            }
        }
    }
}
