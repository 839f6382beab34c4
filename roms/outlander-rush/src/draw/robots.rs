//! Robots, their thrusters and their health.

use glam::{Affine3A, Vec2, Vec3, vec3};
use vectorcade_kit::{Blend, Ink, Paint, math::ease_out, shapes::pose};

use super::Canvas;
use crate::{
    content::{RobotKind, TowerKind},
    models::{self, HOVER, Hull},
    palette::{self, ALARM, THRUST, WHITE},
    rules::Robot,
};

impl Canvas<'_> {
    pub(super) fn robots(&mut self) {
        for robot in &self.game.robots {
            self.robot(&self.between_ticks(robot));
        }
    }

    fn robot(&mut self, robot: &Robot) {
        let (hull, (at, facing)) = (models::robot(robot.kind), robot.pose(self.content));
        let (phase, size) = (robot.id as f32 * 2.4, 0.2 + 0.8 * ease_out(robot.along * 1.6));
        let centre = at.extend(HOVER + 0.04 * self.wave(1.1, phase));
        let ahead = Robot { along: robot.along + 0.4, ..*robot }.pose(self.content).1;
        // One that crosses the screen shows its face.
        let turned = if robot.kind == RobotKind::Runner { 0.0 } else { 0.7 * facing.x.abs() };
        let flinch = self.fading(Some(robot.hit), 0.1);
        let posture = match robot.kind {
            RobotKind::Swarmer => Affine3A::from_rotation_z(self.spin(1.5) + phase),
            // It banks into corners, and a hit rocks it back.
            _ => {
                Affine3A::from_rotation_x(-0.6 * facing.perp_dot(ahead))
                    * Affine3A::from_rotation_y(0.1 - 0.3 * flinch)
            }
        };
        // It leans away from the camera, which would otherwise see only its head.
        let lean = Affine3A::from_translation(centre) * Affine3A::from_rotation_x(-0.4);
        let pose =
            lean * pose(Vec3::ZERO, (facing - Vec2::Y * turned).normalize(), size * 1.12) * posture;
        let hue = palette::robot(robot.kind).lerp(WHITE, flinch * 0.35);
        let paint = Paint { ink: Ink::new(hue * 2.3, 2.4), crease: 0.4, fill: hue * 0.26 };
        self.picture.model(&hull.body, pose, paint);

        let Vec3 { x, y, z } = hull.eye;
        let visor =
            [vec3(x, y, z), vec3(x + y * 0.6, y, z), vec3(x + y * 0.6, -y, z), vec3(x, -y, z)];
        self.picture.world.path(
            visor.map(|it| pose.transform_point3(it)),
            Ink::new(ALARM * 2.2, 6.0 * (hull.radius * 3.0).min(1.2)),
        );
        self.thrusters(hull, pose, facing, phase);
        if robot.kind != RobotKind::Swarmer {
            self.picture.light(at, hull.radius * 3.2, hue * 0.5);
            self.health_bar(robot, centre, hull);
        }
        if self.game.clock < robot.slowed_until {
            let ink = Ink::new(palette::tower(TowerKind::Lance) * 1.8, 2.0);
            for side in [0.0, std::f32::consts::PI] {
                self.picture.world.arc(centre, hull.radius + 0.08, self.spin(2.0) + side, 1.8, ink);
            }
        }
    }

    fn thrusters(&mut self, hull: &Hull, pose: Affine3A, facing: Vec2, phase: f32) {
        let width = Vec3::X * hull.radius * 0.3 / (hull.thrusters.len() as f32).sqrt();
        for (index, &nozzle) in (0_u8..).zip(hull.thrusters) {
            let length =
                hull.radius.min(0.34) * (1.25 + 0.25 * self.wave(9.0, phase + f32::from(index)));
            let from = pose.transform_point3(nozzle);
            let tip = from - (facing * 0.6).extend(1.0) * length;
            let hue = THRUST * (hull.radius * 3.0).min(1.0);
            let (hot, cold) = (Ink::new(hue * 3.2, 3.2), Ink::new(hue * 0.5, 1.2));
            let world = &mut self.picture.world;
            world.fill(
                Blend::Glow,
                [(from - width, hue * 1.6), (from + width, hue * 1.6), (tip, hue * 0.2)],
            );
            world.trail([(from, hot), (tip, cold)]);
        }
    }

    fn health_bar(&mut self, robot: &Robot, centre: Vec3, hull: &Hull) {
        let share = robot.health / self.content.health(robot.kind, self.game.spawner.wave);
        if share < 1.0 {
            let middle = centre + vec3(0.0, 0.16, hull.crown + 0.14);
            let [left, right] = [-0.8, 0.8].map(|end| middle + Vec3::X * hull.radius * end);
            let (end, world) = (left.lerp(right, share), &mut self.picture.world);
            world.line(left, end, Ink::new(THRUST.lerp(WHITE, 0.4) * 1.9, 5.0));
            world.line(end, right, Ink::new(ALARM * 0.8, 4.0));
        }
    }
}
