//! The four bosses.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec3};
use vectorcade_kit::{Ink, Paint, math};

use super::{Canvas, chevron};
use crate::{
    content::level::EnemyKind,
    models, palette,
    rules::{Act, Enemy},
};

impl Canvas<'_> {
    pub(super) fn boss(&mut self, boss: &Enemy, size: f32, recoil: f32, paint: Paint) {
        let (heat, hue) = (self.heat(boss), palette::enemy(boss.kind));
        // It burns hotter with each phase.
        let rage = f32::from(boss.stage) * 0.12 + heat * 0.3;
        let paint = Paint {
            ink: Ink { width: 4.6, ..paint.ink },
            crease: 0.36,
            fill: paint.fill * 0.6 + hue * rage,
        };
        let size = size * if boss.act == Act::Roar { 1.0 + 0.05 * self.throb(12.0) } else { 1.0 };
        let flying =
            self.flying_pose(boss, vec3(1.0 - 0.15 * recoil, 1.0 + 0.1 * recoil, 1.0) * size);
        let standing = models::pose(boss.at, Vec2::from_angle(boss.slot * TAU), size);
        let pose = if boss.kind.is_fixed() { standing } else { flying };
        self.picture.model(models::enemy(boss.kind), pose, paint);
        let trim = Paint { ink: Ink::new(paint.ink.colour + palette::DOOR * 0.8, 3.0), ..paint };
        match boss.kind {
            EnemyKind::Anvil => {
                self.armour(boss, pose);
                for (horn, side) in (0..=boss.stage).flat_map(|it| [(it, -1.0), (it, 1.0)]) {
                    let at = Vec2::new(-0.05 - f32::from(horn) * 0.3, side * 0.72);
                    let mount = models::pose(at, Vec2::new(-0.5, side).normalize(), 0.2);
                    self.picture.model(&models::MITE, pose * mount, trim);
                }
            }
            EnemyKind::Maelstrom => self.shell(boss, pose, heat, trim),
            EnemyKind::Crucible => {
                let at = boss.at - boss.facing * recoil * 0.6;
                let barrel = models::pose(at, boss.facing, size * 0.8);
                self.picture.model(&models::BARREL, barrel, trim);
                self.warning(barrel.transform_point3(vec3(1.7, 0.0, 0.7)), heat);
                for way in boss.arms(if boss.stage > 0 { 8 } else { 0 }) {
                    self.warning((boss.at + way * size * 1.4).extend(0.3), heat);
                }
            }
            _ => {
                if boss.is_shielded() {
                    self.shield(boss, size * 0.95);
                } else {
                    self.weak_spot(boss);
                }
                // The same dial as a player's.
                let dial = Ink::new(palette::CHARGE * 2.4, 4.2);
                if heat > 0.0 {
                    self.picture.world.arc(boss.at, size * 2.3, TAU / 4.0, -TAU * heat, dial);
                }
            }
        }
    }

    /// Six petals that part to bare the core, and the draught as it breathes in.
    fn shell(&mut self, boss: &Enemy, pose: Affine3A, heat: f32, paint: Paint) {
        let open = match boss.act {
            Act::Attack => 1.0,
            Act::Stunned => math::ease(boss.reload * 2.0 - 0.6),
            _ => math::ease(heat) * 0.6,
        };
        for sixth in 0..6_u8 {
            let out = Vec2::from_angle(f32::from(sixth) * TAU / 6.0);
            let facing = Vec2::from_angle(open * 0.9).rotate(out);
            let mount = Affine3A::from_translation(Vec3::Z * 0.15)
                * models::pose(out * (0.62 + 0.5 * open), facing, 0.95);
            self.picture.model(&models::PETAL, pose * mount, paint);
        }
        if boss.act == Act::Attack {
            self.weak_spot(boss);
        } else if boss.act == Act::Stalk {
            for way in boss.arms(boss.spiral_arms()) {
                self.warning(
                    (boss.at + way * 2.9).extend(0.3),
                    self.since(boss.since_shot).min(0.4) * 2.5,
                );
            }
        }
        for (spoke, ring) in
            (0..14_u8).flat_map(|it| (0..3_u8).map(move |ring| (it, ring))).filter(|_| open > 0.0)
        {
            let drawn = (self.ramp(0.7) + f32::from(ring) / 3.0).fract();
            let out = Vec2::from_angle((f32::from(spoke) + f32::from(ring) / 3.0) * TAU / 14.0);
            let ink = Ink::new(palette::MITE * 1.3 * open * math::sin(drawn * TAU / 2.0), 2.2);
            let arrow = chevron(boss.at + out * (11.0 - 7.5 * drawn), -out, 0.32);
            self.picture.world.path(arrow.map(|point| point.extend(-0.8)), ink);
        }
    }
}
