//! The portals and the base.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3};
use vectorcade_kit::{Blend, Ink, Paint, math::ease, shapes::pose};

use super::Canvas;

use crate::{
    models::{self, HOVER},
    palette::{ALARM, BLUE, GOLD, ORANGE, THRUST},
    rules::Phase,
};

impl Canvas<'_> {
    pub(super) fn portals(&mut self) {
        // A win closes them.
        let size = if self.game.phase == Phase::Won {
            1.0 - 0.8 * ease(self.since(self.game.since))
        } else {
            1.0
        };
        for (door, route) in self.content.map.routes.iter().enumerate() {
            let ((at, facing), power) = (route.at(0.0), if self.is_open(door) { 1.0 } else { 0.3 });
            // Half turned to the camera, or a portal at the side would be seen edge on.
            let across = Vec2::new(1.0, facing.x * 0.55).normalize().extend(0.0);
            let (centre, up) = ((at - facing * 0.1).extend(HOVER + 0.12), Vec3::new(0.0, 0.3, 1.0));
            let point = |angle: f32, radius: f32| {
                let way = Vec2::from_angle(angle) * radius * size;
                centre + across * way.x + up * way.y
            };
            let ring = |radius: f32| {
                (0..=20_u8).map(move |step| point(f32::from(step) * TAU / 20.0, radius))
            };
            let (turn, world) = (self.spin(0.5 * power), &mut self.picture.world);
            let throat = ring(0.48).map(|it| (it, BLUE * 0.55 * power));
            world.fill(Blend::Solid, [(centre, BLUE * 0.01)].into_iter().chain(throat));
            world.path(ring(0.48), Ink::new(THRUST * 2.4 * power, 3.0));
            for arm in (0..5_u8).map(|arm| f32::from(arm) * TAU / 5.0) {
                world.trail((0..7_u8).map(|step| f32::from(step) / 6.0).map(|out| {
                    let ink = Ink::new(THRUST.lerp(BLUE, 0.5) * 2.2 * power * out, 2.0);
                    (point(arm + turn - out * 2.4, 0.46 * out), ink)
                }));
            }
            for tooth in (0..8_u8).map(|tooth| f32::from(tooth) * TAU / 8.0 - turn / 4.0) {
                let fang =
                    [point(tooth - 0.24, 0.54), point(tooth, 0.72), point(tooth + 0.24, 0.54)];
                world.fill(Blend::Solid, fang.map(|it| (it, BLUE * 0.2 * power)));
                world.outline(fang, Ink::new(BLUE * 2.4 * power, 2.0));
            }
            self.picture.light(centre, 1.9, BLUE * 1.6 * power);
        }
    }

    pub(super) fn base(&mut self) {
        let foot = self.content.map.top(self.content.map.base);
        let hue = ORANGE.lerp(ALARM, self.fading(self.game.breached, 0.7));
        if self.game.phase == Phase::Lost {
            let ruin =
                Affine3A::from_translation(foot) * Affine3A::from_scale(Vec3::new(1.0, 1.0, 0.3));
            let shown = ease(self.since(self.game.since));
            return self.picture.model(&models::BASE, ruin, Paint::new(Ink::new(hue * shown, 2.0)));
        }
        let paint = Paint { ink: Ink::new(hue * 2.3, 3.0), crease: 0.6, fill: hue * 0.4 };
        self.picture.model(&models::BASE, pose(foot, Vec2::X, 1.0), paint);
        self.picture.light(foot, 2.2, hue * 1.6);

        let top = foot + Vec3::Z * 1.55;
        let flag = [(0.0, 0.0), (0.26, 0.07), (0.52, 0.18), (0.26, 0.29), (0.0, 0.36)];
        let flag = flag.map(|(out, down)| {
            top + Vec3::new(-out, out * 0.2 * self.wave(1.2, -out * 7.0), -down)
        });
        let (world, ink) = (&mut self.picture.world, Ink::new(GOLD * 2.2, 2.4));
        world.line(foot + Vec3::Z * 0.84, top, ink);
        world.fill(Blend::Solid, flag.map(|it| (it, ORANGE * 0.7)));
        world.path(flag, ink);
    }
}
