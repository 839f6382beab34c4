//! Rammers, wardens, snipers, splitters, sowers, mines and mites, and the warnings that they give.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use vectorcade_kit::{Blend, Ink, Paint, math};

use super::{Canvas, FLOOR, chevron, placed};
use crate::{
    content::level::EnemyKind,
    models, palette,
    rules::{Act, Enemy, HATCHING},
    space::Capsule,
};

impl Canvas<'_> {
    /// How far through its wind-up an enemy is, from 0 to 1; 0 in any other act.
    pub(super) fn heat(&self, enemy: &Enemy) -> f32 {
        let foe = enemy.kind.foe(&self.content.tuning).filter(|_| enemy.act == Act::WindUp);
        foe.map_or(0.0, |foe| (1.0 - (enemy.reload + self.lag) / foe.wind_up).clamp(0.01, 1.0))
    }

    /// Banked into its motion, and reeling if stunned.
    pub(super) fn flying_pose(&self, enemy: &Enemy, scale: Vec3) -> Affine3A {
        let lean = (enemy.velocity / 4.0).clamp_length_max(1.0);
        let reel = if enemy.act == Act::Stunned { enemy.reload.min(0.35) } else { 0.0 };
        let lean = lean * 0.4 + Vec2::from_angle(self.spin(1.4)) * reel;
        let turn = Quat::from_scaled_axis(lean.perp().extend(0.0))
            * Quat::from_rotation_z(enemy.facing.to_angle());
        let shudder = enemy.facing.perp() * self.heat(enemy) * 0.12 * (self.throb(16.0) - 0.5);
        Affine3A::from_scale_rotation_translation(scale, turn, (enemy.at + shudder).extend(0.0))
    }

    pub(super) fn foe(&mut self, enemy: &Enemy, size: f32, recoil: f32, paint: Paint) {
        let (heat, hue) = (self.heat(enemy), palette::enemy(enemy.kind));
        let squash = vec3(1.0 - 0.25 * recoil - 0.15 * heat, 1.0 + 0.2 * recoil, 1.0);
        let mut pose = self.flying_pose(enemy, squash * size);
        let paint = Paint { fill: paint.fill + hue * heat * 0.6, ..paint };
        match enemy.kind {
            EnemyKind::Rammer => self.armour(enemy, pose),
            EnemyKind::Warden => {
                self.shield(enemy, size);
                self.warning(pose.transform_point3(Vec3::X * 2.1), heat);
            }
            EnemyKind::Sniper => self.warning(pose.transform_point3(Vec3::X * 3.2), heat),
            EnemyKind::Splitter => {
                let swell = 1.0 + 0.06 * self.throb(2.0) + 0.3 * heat;
                pose *= models::pose(Vec2::ZERO, Vec2::from_angle(self.spin(0.25)), swell);
                for third in [0.0, 1.0, 2.0] {
                    let out = Vec2::from_angle(third * TAU / 3.0);
                    let seed = Affine3A::from_translation(Vec3::Z * 0.6)
                        * models::pose(out * 0.85, out, 0.2);
                    self.picture.model(
                        &models::MITE,
                        pose * seed,
                        Paint::new(Ink::new(palette::FIRE * 2.6, 2.0)),
                    );
                }
            }
            EnemyKind::Sower => {
                let held = models::pose(
                    Vec2::X * 1.05,
                    Vec2::from_angle(self.spin(0.5)),
                    0.12 + 0.35 * heat,
                );
                let paint = Paint::new(Ink::new(palette::DOOR * 2.6, 2.2));
                self.picture.model(models::enemy(EnemyKind::Mine), pose * held, paint);
            }
            _ => {
                let spin = Vec2::from_angle(self.spin(0.3));
                pose *= models::pose(Vec2::ZERO, spin, 1.0 + 0.4 * heat);
            }
        }
        self.picture.model(models::enemy(enemy.kind), pose, paint);
    }

    pub(super) fn shield(&mut self, enemy: &Enemy, size: f32) {
        let hue = palette::DOOR;
        let paint = Paint {
            ink: Ink::new(hue * 3.0, 3.4),
            crease: 0.3,
            fill: hue * (0.4 + 0.2 * self.throb(2.0)),
        };
        self.picture.model(&models::SHIELD, models::pose(enemy.at, enemy.facing, size), paint);
    }

    /// Plates and a flame while it is armoured, and a bare core while it is not.
    pub(super) fn armour(&mut self, enemy: &Enemy, pose: Affine3A) {
        if !enemy.is_armoured() {
            return self.weak_spot(enemy);
        }
        for x in [0.05, 0.4] {
            let plate = chevron(Vec2::X * x, Vec2::X, 0.36)
                .map(|it| pose.transform_point3(it.extend(0.56)));
            self.picture.world.path(plate, Ink::new(palette::DOOR * 2.6, 3.4));
        }
        let length = if enemy.is_charging() { 4.5 } else { 1.7 + self.heat(enemy) };
        let flame = [
            (-0.9, 0.0, 2.4),
            (-1.1, 0.5, 0.1),
            (-length - 0.4 * self.throb(11.0), 0.0, 0.0),
            (-1.1, -0.5, 0.1),
        ];
        let flame = flame
            .map(|(x, y, glow)| (pose.transform_point3(vec3(x, y, 0.0)), palette::FIRE * glow));
        self.picture.world.fill(Blend::Glow, flame);
    }

    /// A green core in a sight, like a switch: shoot here.
    pub(super) fn weak_spot(&mut self, enemy: &Enemy) {
        let (radius, hue) = (enemy.kind.radius(&self.content.tuning), palette::SWITCH);
        let (at, shown) = (enemy.at.extend(radius * 0.6), math::ease(enemy.reload * 5.0).max(0.05));
        let pose = Affine3A::from_translation(at)
            * Affine3A::from_scale(Vec3::splat(radius * 0.3 * shown));
        self.picture.model(
            &models::ORB,
            pose,
            Paint { ink: Ink::new(hue * 3.0, 2.6), crease: 0.2, fill: hue * 1.2 },
        );
        for quarter in [0.0, 1.0, 2.0, 3.0] {
            let start = self.spin(0.4) + quarter * TAU / 4.0;
            self.picture.world.arc(
                at,
                radius * 0.6 + 0.2,
                start,
                0.9,
                Ink::new(hue * 2.4 * shown, 3.0),
            );
        }
    }

    /// The line that an enemy is about to charge or fire along.
    pub(super) fn line_of_attack(&self, enemy: &Enemy) -> Option<Capsule> {
        let foe = enemy.kind.foe(&self.content.tuning).filter(|_| enemy.act == Act::WindUp)?;
        let (length, radius) = match enemy.kind {
            EnemyKind::Rammer | EnemyKind::Splitter | EnemyKind::Anvil => {
                (foe.force * foe.attack + foe.radius, foe.radius)
            }
            EnemyKind::Sniper | EnemyKind::Eclipse => (22.0, 0.0),
            _ => return None,
        };
        Some(self.content.walls.cast(enemy.at, enemy.facing, length, radius))
    }

    /// Where it is about to strike, brighter once its aim is fixed.
    pub(super) fn telegraph(&mut self, enemy: &Enemy) {
        let (heat, tuning) = (self.heat(enemy), &self.content.tuning);
        let (hue, fixed) = (palette::enemy(enemy.kind), enemy.is_committed(tuning));
        let ink =
            Ink::new(hue * math::ease(heat * 5.0) * if fixed { 2.6 } else { 0.6 + heat }, 2.6);
        let (line, world) = (self.line_of_attack(enemy), &mut self.picture.world);
        if enemy.kind == EnemyKind::Mine {
            let rim = |step: u8| {
                Vec2::from_angle(f32::from(step) * TAU / 24.0) * (1.0 - f32::from(step % 2) * 0.1)
            };
            let blast =
                |share: f32| (0..24).map(move |it| enemy.at + rim(it) * tuning.mine.force * share);
            world.outline(
                blast(1.0).map(|at| at.extend(-0.3)),
                Ink::new(hue * (0.55 + 1.6 * heat), 1.8),
            );
            if heat > 0.0 {
                world.outline(blast(heat), ink);
            }
        } else if let Some(line) = line.filter(|line| line.radius == 0.0) {
            world.line(line.from, line.to(), Ink { width: if fixed { 4.0 } else { 1.8 }, ..ink });
            for side in [-1.0, 1.0] {
                let edge = line.from
                    + Vec2::from_angle(side * 0.16 * (1.0 - heat)).rotate(line.to() - line.from);
                world.trail([(line.from, ink * 0.5), (edge, ink * 0.0)]);
            }
        } else if let Some(lane) = line {
            let at = |along, side: f32| {
                placed(lane.from, lane.direction, along, side * lane.radius).extend(-0.5)
            };
            let corners = [(0.0, -1.0), (lane.length, -1.0), (lane.length, 1.0), (0.0, 1.0)];
            world.fill(
                Blend::Glow,
                corners.map(|(along, side)| (at(along, side), ink.colour * 0.06)),
            );
            for side in [-1.0, 1.0] {
                world.line(at(0.0, side), at(lane.length, side), ink * 0.6);
            }
            for row in 1..(lane.length * heat / 1.5) as u32 {
                let arrow = chevron(
                    lane.along(lane.radius + row as f32 * 1.5),
                    lane.direction,
                    lane.radius * 0.6,
                );
                world.path(arrow.map(|point| point.extend(-0.5)), ink);
            }
        }
        for beam in enemy.beams(&self.content.walls) {
            self.laser(&beam, if enemy.act == Act::Attack { 1.0 } else { heat * 0.5 });
        }
    }

    pub(super) fn swarm(&mut self) {
        let (radius, hue) = (self.content.tuning.mite.radius, palette::MITE);
        let paint = Paint { ink: Ink::new(hue * 2.7, 2.6), crease: 0.35, fill: hue * 0.3 };
        for (index, mite) in self.game.swarm.iter().enumerate() {
            let (at, way) =
                (mite.at - mite.velocity * self.lag, mite.velocity.normalize_or(Vec2::X));
            if self.shows(at, 1.0) {
                let size =
                    radius * 1.15 * math::ease_out(mite.age as f32 / HATCHING as f32).max(0.1);
                let roll = Affine3A::from_rotation_x(math::sin(mite.age as f32 * 0.2) * 0.7);
                self.picture.model(&models::MITE, models::pose(at, way, size) * roll, paint);
                let streak = Ink::new(palette::FIRE * 0.9, 1.8);
                self.picture.world.trail([
                    (at - way * size * 0.5, streak),
                    (at - mite.velocity * 0.2, streak * 0.0),
                ]);
                if index < 12 {
                    self.picture.light(at.extend(FLOOR), 2.2, hue * 0.25);
                }
            }
        }
    }
}
