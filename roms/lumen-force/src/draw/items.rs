//! Grenades and pick-ups.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use vectorcade_kit::{
    Blend, Ink, Paint, TICK,
    math::{ease, ease_out, sin},
    shapes::pose,
};

use super::Canvas;
use crate::{
    models::{self, FLOOR, on_floor},
    palette,
    rules::{Charge, Gift, Grenade, Pickup},
};

/// One arm of a cross; the others are it turned.
const CROSS_ARM: [(f32, f32); 3] = [(0.36, -0.12), (0.36, 0.12), (0.12, 0.12)];

impl Canvas<'_> {
    pub(super) fn items(&mut self) {
        self.game.grenades.iter().for_each(|grenade| self.grenade(grenade));
        self.game.pickups.iter().for_each(|pickup| self.pickup(pickup));
    }

    fn grenade(&mut self, grenade: &Grenade) {
        let (tuning, hue) = (&self.tuning.grenade, palette::charge(grenade.charge));
        let (at, age) =
            (grenade.at - grenade.velocity * self.lag, grenade.age as f32 * TICK - self.lag);
        let burnt = (age / tuning.fuse).clamp(0.0, 1.0);
        let height = FLOOR + 0.35 + sin(burnt * 9.0 + 1.0).abs() * (1.0 - burnt) * 0.8;
        let model = if grenade.charge == Charge::Blast { &*models::MINE } else { &*models::ORB };
        let paint = Paint::new(Ink::new(hue * (2.2 + burnt), 2.4));
        self.picture.model(
            model,
            pose(at.extend(height), Vec2::from_angle(age * 9.0), Grenade::RADIUS * 1.25),
            paint,
        );
        self.picture.light(at.extend(FLOOR), 1.5 + 2.0 * burnt, hue * 0.5);
        if burnt < 1.0 {
            let ink = Ink::new(hue * 1.5 * burnt, 2.0);
            return self.picture.world.arc(on_floor(at), 0.8, 0.0, TAU * (1.0 - burnt), ink);
        }
        // A vacuum at work: streaks spiral in.
        let strength = ease((age - tuning.fuse) * 6.0);
        for arm in (0..22_u8).map(f32::from) {
            let drawn = (age * 1.7 + arm * 0.37).fract();
            let points = (0..5_u8).map(|step| {
                let along = (drawn + f32::from(step) * 0.06).min(1.0);
                let way = Vec2::from_angle(arm * TAU / 22.0 + along * along * 2.0);
                let ink = Ink::new(
                    hue * strength * ease(drawn * 3.0) * (0.4 + f32::from(step) * 0.55),
                    2.2,
                );
                ((at + way * tuning.reach * (1.05 - along)).extend(height), ink)
            });
            self.picture.world.trail(points);
        }
    }

    fn pickup(&mut self, pickup: &Pickup) {
        let (hue, size) = (
            palette::gift(pickup.gift, self.tuning),
            ease_out(self.since(pickup.born) * 3.0).max(0.05),
        );
        let (at, ink) =
            (pickup.at.extend(0.1 + 0.12 * self.wave(0.7, pickup.at.x)), Ink::new(hue * 2.4, 2.6));
        for half in [0.0, TAU / 2.0] {
            self.picture.world.arc(
                on_floor(pickup.at),
                0.62 * size,
                self.spin(0.3) + half,
                2.5,
                ink * 0.6,
            );
        }
        self.picture.light(pickup.at.extend(FLOOR), 2.0, hue * 0.35 * size);
        if pickup.gift == Gift::Health {
            let place = |it: Vec2| at + vec3(it.x, it.y * 0.83, it.y * 0.55) * size * 1.15;
            let arms = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
                .map(|way| CROSS_ARM.map(|it| place(way.rotate(it.into()))));
            let cross: &[Vec3] = arms.as_flattened();
            self.picture.world.outline(cross.iter().copied(), ink);
            self.flat(
                Blend::Glow,
                [at].iter().chain(cross).chain(&cross[..1]).copied(),
                hue * 0.45,
            );
        } else {
            let pose = pose(at, Vec2::from_angle(self.spin(0.4)), 0.52 * size);
            self.picture.model(&models::GEM, pose, Paint { ink, crease: 0.6, fill: hue * 0.4 });
        }
    }
}
