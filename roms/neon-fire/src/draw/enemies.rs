//! Drones, turrets, and what they fire.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};
use vectorcade_kit::{Blend, Ink, Paint, math};

use super::{Canvas, FLOOR, HIT_FLASH, chevron, placed};
use crate::{
    content::level::EnemyKind,
    models, palette,
    rules::{Enemy, Missile, Shot},
};

/// How long an enemy's nose glows before it may fire, and how long it recoils, in seconds.
const WARNING: f32 = 0.45;
const RECOIL_TIME: f32 = 0.4;
/// Models overhang their colliders a little.
const DRONE_SCALE: f32 = 1.12;

impl Canvas<'_> {
    pub(super) fn enemies(&mut self) {
        for enemy in self.enemies_now() {
            self.telegraph(&enemy);
            if self.shows(enemy.at, 5.0) {
                self.above_walls(|canvas| canvas.enemy(&enemy));
            }
        }
        self.swarm();
        for missile in &self.game.missiles {
            self.missile(missile);
        }
        for shot in self.game.shots.iter().filter(|shot| shot.seat.is_none()) {
            self.dart(shot);
        }
    }

    pub(super) fn enemy(&mut self, enemy: &Enemy) {
        let (tuning, hue) = (&self.content.tuning, palette::enemy(enemy.kind));
        let arrived = (self.since(enemy.age) / tuning.enemies.arrival).min(1.0);
        let radius = enemy.kind.radius(tuning);
        let size = radius * math::ease_out(arrived).max(0.01);
        // A boss is too large to turn white at every tap.
        let muted = if enemy.kind.is_boss() { HIT_FLASH * 0.7 } else { 0.0 };
        let paint = self.actor_paint(hue, enemy.since_hurt + muted);
        let recoil = 1.0 - math::ease_out(self.since(enemy.since_shot) / RECOIL_TIME);
        match enemy.kind {
            EnemyKind::Drone => self.drone(enemy, size * DRONE_SCALE, recoil, arrived, paint),
            EnemyKind::Turret => self.turret(enemy, size, recoil, paint),
            kind if kind.is_boss() => self.boss(enemy, size, recoil, paint),
            _ => self.foe(enemy, size, recoil, paint),
        }
        self.picture.light(enemy.at.extend(FLOOR), 2.6 + radius * 2.0, hue * 0.45 * arrived);

        if arrived < 1.0 {
            // Two triangles close on the place where it will be.
            let ink = Ink::new(hue * 2.2 * math::sin(arrived * TAU / 2.0), 2.6);
            for turn in [arrived * 2.0, TAU / 6.0 - arrived * 2.0] {
                let reach = radius * 1.5 + 2.5 * (1.0 - math::ease_out(arrived));
                let corner =
                    |third: f32| enemy.at + Vec2::from_angle(turn + third * TAU / 3.0) * reach;
                self.picture.world.outline([0.0, 1.0, 2.0].map(corner), ink);
            }
        }
        let health = enemy.health / enemy.kind.health(tuning);
        if health < 1.0 && !enemy.kind.is_boss() {
            let bar = |share: f32| {
                (enemy.at + vec2((share - 0.5) * radius * 2.0, radius + 0.9)).extend(0.6)
            };
            self.picture.world.line(bar(0.0), bar(health), Ink::new(hue * 2.2, 4.5));
            self.picture.world.line(bar(health), bar(1.0), Ink::new(hue * 0.4, 2.0));
        }
    }

    fn drone(&mut self, drone: &Enemy, size: f32, recoil: f32, arrived: f32, paint: Paint) {
        let lean = (drone.velocity / self.content.tuning.drone.speed).clamp_length_max(1.4);
        let turn = Quat::from_scaled_axis((lean.perp() * 0.55).extend(0.0))
            * Quat::from_rotation_z(drone.facing.to_angle())
            * Quat::from_rotation_x((1.0 - math::ease_out(arrived)) * TAU);
        let scale = Vec3::new(1.0 - 0.35 * recoil, 1.0 + 0.25 * recoil, 1.0) * size;
        let pose = Affine3A::from_scale_rotation_translation(scale, turn, drone.at.extend(0.0));
        self.picture.model(&models::DRONE, pose, paint);

        let flame = [
            (-0.6, 0.0, 2.0),
            (-0.8, 0.35, 0.1),
            (-2.0 - 0.4 * self.throb(9.0), 0.0, 0.0),
            (-0.8, -0.35, 0.1),
        ];
        let flame = flame.map(|(x, y, glow)| {
            (pose.transform_point3(Vec3::new(x, y, 0.0)), palette::FIRE * glow)
        });
        self.picture.world.fill(Blend::Glow, flame);
        self.warning(
            pose.transform_point3(Vec3::X * 1.6),
            (1.0 - drone.reload / WARNING).max(recoil),
        );
    }

    fn turret(&mut self, turret: &Enemy, size: f32, recoil: f32, paint: Paint) {
        let base = models::pose(turret.at, Vec2::from_angle(self.spin(0.05)), size);
        let dim = Paint { ink: paint.ink * 0.8, crease: 0.3, fill: paint.fill * 0.45 };
        self.picture.model(&models::TURRET, base, dim);
        let barrel = models::pose(turret.at - turret.facing * recoil * 0.5, turret.facing, size);
        self.picture.model(
            &models::BARREL,
            barrel,
            Paint { ink: Ink::new(paint.ink.colour + palette::DOOR * 0.6, 3.0), ..paint },
        );

        let waiting = self.game.missiles.iter().any(|missile| missile.turret == Some(turret.id));
        let heat = if waiting { recoil } else { 1.0 - turret.reload / WARNING };
        self.warning(barrel.transform_point3(Vec3::new(1.3, 0.0, 0.7)), heat);
        // A ring of teeth on the floor, which is its armour against shots.
        for tooth in 0..15_u8 {
            let out = Vec2::from_angle(f32::from(tooth) * TAU / 15.0 - self.spin(0.04));
            let points =
                chevron(turret.at + out * size * 1.85, out, 0.24).map(|at| at.extend(-0.6));
            self.picture.world.path(points, Ink::new(palette::TURRET * 0.8, 2.0));
        }
    }

    /// A glint at a muzzle that is about to fire.
    pub(super) fn warning(&mut self, at: Vec3, heat: f32) {
        if heat > 0.0 {
            let ink = Ink::new(palette::FIRE * 3.0 * heat, 2.6);
            let arm = Vec2::from_angle(self.spin(0.6)) * 0.42 * heat;
            for arm in [arm, arm.perp()].map(|arm| arm.extend(0.0)) {
                self.picture.world.trail([(at - arm, ink * 0.1), (at, ink), (at + arm, ink * 0.1)]);
            }
        }
    }

    fn missile(&mut self, missile: &Missile) {
        let at = missile.at - missile.facing * self.content.tuning.missile.speed * self.lag;
        let roll = Affine3A::from_rotation_x(self.spin(1.2));
        let hue = palette::TURRET.lerp(palette::DOOR, 0.3);
        let paint = self.actor_paint(hue, f32::MAX);
        let paint = Paint { ink: Ink { width: 2.6, ..paint.ink }, fill: hue * 0.6, ..paint };
        self.picture.model(&models::MISSILE, models::pose(at, missile.facing, 1.1) * roll, paint);
        let flame = [
            (-0.45, 0.0, 3.0),
            (-0.7, 0.22, 0.2),
            (-1.7 - 0.4 * self.throb(13.0), 0.0, 0.0),
            (-0.7, -0.22, 0.2),
        ];
        let flame =
            flame.map(|(x, y, glow)| (placed(at, missile.facing, x, y), palette::FIRE * glow));
        self.picture.world.fill(Blend::Glow, flame);
        self.picture.light(at.extend(FLOOR), 3.4, hue * 0.6);
    }

    fn dart(&mut self, shot: &Shot) {
        let (at, way) = (shot.at - shot.velocity * self.lag, shot.velocity.normalize_or(Vec2::X));
        let (size, left) = (shot.radius(&self.content.tuning), math::ease(shot.range / 1.5));
        let shape = [(1.2, 0.0), (-0.8, 0.8), (-0.3, 0.0), (-0.8, -0.8)];
        let shape = shape.map(|(x, y)| placed(at, way, x * size, y * size));
        let (colour, world) = (palette::DRONE * left, &mut self.picture.world);
        world.outline(shape, Ink::new(colour * 3.4, 3.2));
        world.fill(Blend::Glow, shape.map(|corner| (corner, colour)));
        for (back, glow) in [(1.0, 1.2), (1.9, 0.45)] {
            world.path(
                chevron(at - way * size * back, way, size * 0.55),
                Ink::new(colour * glow, 2.2),
            );
        }
        self.picture.light(at.extend(FLOOR), 2.2, colour * 0.5);
    }
}
