//! Beams, currents, wells and dampers, and barricades with their launchers.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{Blend, Ink, Paint, math};

use super::{Canvas, FLOOR, chevron, traps::PAINT};
use crate::{
    content::{
        Stream,
        level::{Beam, EnemyKind, Launcher, Well},
    },
    models, palette,
    rules::nearest_ship,
    space::{Area, Capsule, Region, sides},
};

/// For how long a dark beam shows where it will burn, in seconds.
const BEAM_WARNING: f32 = 0.8;
/// Between a current's arrows, and between a damper's crosses.
const ARROW_PITCH: f32 = 3.0;
const CROSS_PITCH: f32 = 1.7;
/// Fields lie this high: above the floor, and below the ships.
const FIELD: f32 = -0.9;

impl Canvas<'_> {
    pub(super) fn fields(&mut self) {
        let content = self.content;
        content.level.beams.iter().for_each(|beam| self.beam(beam));
        content.streams.iter().for_each(|stream| self.stream(stream));
        content.level.wells.iter().for_each(|well| self.well(well));
        content.dampers.iter().for_each(|damper| self.damper(damper));
        content.level.launchers.iter().for_each(|launcher| self.launcher(launcher));
    }

    fn beam(&mut self, beam: &Beam) {
        if !self.shows(beam.at, beam.length) {
            return;
        }
        let (ray, wait) = (beam.ray_at(self.time, &self.content.walls), beam.wait_at(self.time));
        let power =
            if wait == 0.0 { 1.0 } else { 0.08 + 0.45 * (1.0 - wait / BEAM_WARNING).max(0.0) };
        self.laser(&ray, power);
        self.picture.model(&models::EMITTER, models::pose(beam.at, ray.direction, 0.6), PAINT);
    }

    /// It burns at a `power` of 1, and below that is only a dashed warning.
    pub(super) fn laser(&mut self, ray: &Capsule, power: f32) {
        let (hue, flicker, turn) = (palette::TRAP, self.throb(17.0), self.spin(2.0));
        let world = &mut self.picture.world;
        if power < 1.0 {
            for dash in 0..(ray.length / 0.8) as u32 {
                let [from, to] = [0.4, 0.8].map(|it| ray.along(dash as f32 * 0.8 + it));
                world.line(from, to, Ink::new(hue * 3.5 * power, 2.0));
            }
            return;
        }
        world.line(ray.from, ray.to(), Ink::new(hue * (3.4 + 0.3 * flicker), 6.5));
        for side in [-0.5, 0.5].map(|it| ray.direction.perp() * it) {
            let glow =
                [(ray.from, 0.5), (ray.to(), 0.5), (ray.to() + side, 0.0), (ray.from + side, 0.0)];
            world.fill(Blend::Glow, glow.map(|(at, glow)| (at, hue * glow)));
        }
        for spark in 0..5_u8 {
            let out =
                Vec2::from_angle(turn + f32::from(spark) * TAU / 5.0) * (0.5 + 0.25 * flicker);
            let ink = Ink::new(palette::FIRE * 3.0, 2.4);
            world.trail([(ray.to(), ink), (ray.to() + out, ink * 0.1)]);
        }
        self.picture.light(ray.to().extend(FLOOR), 3.0, hue * 0.5);
    }

    /// Arrows and streaks that drift with it.
    fn stream(&mut self, stream: &Stream) {
        if !stream.bounds.overlaps(self.seen) {
            return;
        }
        let (mut start, whole) = (0.0, stream.legs.iter().map(|leg| leg.length).sum::<f32>());
        for leg in &stream.legs {
            let lanes =
                if leg.bounds().overlaps(self.seen) { (leg.radius / 1.3) as i32 } else { -1 };
            for lane in -lanes..=lanes {
                let drift = self.ramp(stream.speed * 0.6 / ARROW_PITCH) + lane.abs() as f32 * -0.3;
                let mut along = (drift * ARROW_PITCH - start).rem_euclid(ARROW_PITCH);
                while along < leg.length {
                    let at = leg.along(along) + leg.direction.perp() * lane as f32 * 1.2;
                    let from_end = if stream.closed {
                        1.0
                    } else {
                        (start + along).min(whole - start - along)
                    };
                    let ink = Ink::new(palette::CURRENT * 1.25 * math::ease(from_end), 2.4);
                    let (tip, tail) = (at.extend(FIELD), (at - leg.direction * 1.7).extend(FIELD));
                    self.picture
                        .world
                        .path(chevron(at, leg.direction, 0.28).map(|it| it.extend(FIELD)), ink);
                    self.picture.world.trail([(tip, ink * 0.6), (tail, ink * 0.0)]);
                    along += ARROW_PITCH;
                }
            }
            start += leg.length;
        }
    }

    /// A funnel of rings and spiral arms, down to a jagged core.
    fn well(&mut self, well: &Well) {
        if !self.shows(well.at, well.radius) {
            return;
        }
        let hue = |depth: f32| palette::WAKE.lerp(palette::TRAP, depth * depth);
        let height = |depth: f32| -0.4 - depth * depth * 1.2;
        for ring in 0..5_u8 {
            let depth = (self.ramp(0.22) + f32::from(ring) / 5.0).fract();
            let ink = Ink::new(hue(depth) * 1.5 * math::sin(depth * PI), 2.0);
            self.picture.world.circle(
                well.at.extend(height(depth)),
                well.radius * (1.0 - depth * 0.9),
                ink,
            );
        }
        for arm in 0..6_u8 {
            let turn = self.spin(0.16) + f32::from(arm) * TAU / 6.0;
            let spiral = (0..=12_u8).map(|step| {
                let depth = f32::from(step) / 13.0;
                let at = well.at
                    + Vec2::from_angle(turn + depth * depth * 3.0) * well.radius * (1.0 - depth);
                (at.extend(height(depth)), Ink::new(hue(depth) * 2.0 * depth, 2.2))
            });
            self.picture.world.trail(spiral);
        }
        let pose = models::pose(well.at, Vec2::from_angle(self.spin(0.7)), Well::CORE * 0.7);
        let mine = models::enemy(EnemyKind::Mine);
        self.picture.model(mine, pose, Paint { fill: Vec3::ZERO, ..PAINT });
        self.picture.light(well.at.extend(FLOOR), well.radius, palette::WAKE * 0.35);
    }

    /// The places on a square lattice that are in view, in a damper and on the floor.
    pub(super) fn lattice(&self, damper: &Region, pitch: f32) -> Vec<Vec2> {
        let Area { min, max } = damper.bounds;
        let [low, high] = [min.max(self.seen.min), max.min(self.seen.max)]
            .map(|it| (it / pitch).round().as_ivec2());
        let places = (low.x..=high.x)
            .flat_map(|x| (low.y..=high.y).map(move |y| vec2(x as f32, y as f32) * pitch));
        places.filter(|&at| damper.contains(at)).collect()
    }

    /// A field of crosses inside a dashed fence.
    fn damper(&mut self, damper: &Region) {
        if !damper.bounds.overlaps(self.seen) {
            return;
        }
        for at in self.lattice(damper, CROSS_PITCH) {
            let flicker = math::sin(self.spin(0.5) + at.x * 0.9 + at.y * 1.7);
            let ink = Ink::new(palette::DAMPER * (0.5 + 0.25 * flicker), 2.0);
            for arm in [vec2(0.17, 0.17), vec2(0.17, -0.17)] {
                self.picture.world.line((at - arm).extend(FIELD), (at + arm).extend(FIELD), ink);
            }
        }
        for side in damper.loops.iter().flat_map(|points| sides(points)) {
            let dashes = side.length.ceil();
            for dash in 0..dashes as u32 {
                let [from, to] =
                    [0.2, 0.8].map(|it| side.along((dash as f32 + it) / dashes * side.length));
                if self.shows(from, 1.0) {
                    self.picture.world.line(
                        from.extend(FIELD),
                        to.extend(FIELD),
                        Ink::new(palette::DAMPER * 1.7, 2.8),
                    );
                }
            }
        }
    }

    fn launcher(&mut self, launcher: &Launcher) {
        if !self.shows(launcher.at, 4.0) {
            return;
        }
        let live = self.game.is_live(launcher, self.content);
        let prey = nearest_ship(&self.game.ships, launcher.at).filter(|_| live);
        let facing = prey
            .map_or(Vec2::X, |seat| (self.game.ships[seat].at - launcher.at).normalize_or(Vec2::X));
        let paint = Paint::new(Ink::new(palette::TURRET * if live { 2.8 } else { 0.7 }, 3.2));
        self.picture.model(
            &models::LAUNCHER,
            models::pose(launcher.at, Vec2::X, Launcher::RADIUS),
            paint,
        );
        self.picture.model(
            &models::BARREL,
            models::pose(launcher.at, facing, Launcher::RADIUS),
            paint,
        );
        if live && self.game.missiles.iter().all(|missile| missile.turret.is_some()) {
            self.warning(
                (launcher.at + facing * 1.5).extend(0.7),
                self.ramp(Launcher::RATE) * 3.0 - 2.0,
            );
        }
    }

    /// In a missile's colour, with a sight on it.
    pub(super) fn barricade(&mut self, door: &Capsule) {
        let hue = palette::TURRET;
        let paint = Paint { ink: Ink::new(hue * 2.6, 3.2), crease: 0.5, fill: hue * 0.25 };
        for pose in models::barricade_poses(door) {
            self.picture.model(&models::BLOCK, pose, paint);
        }
        let (at, ink) =
            (door.middle().extend(1.2), Ink::new(palette::DOOR * (1.6 + self.throb(1.0)), 2.6));
        for quarter in [0.0, 1.0, 2.0, 3.0] {
            let out = Vec2::from_angle((quarter + 0.5) * TAU / 4.0);
            let arrow = chevron(door.middle() + out * (1.0 + 0.25 * self.throb(1.0)), -out, 0.25);
            self.picture.world.path(arrow.map(|point| point.extend(at.z)), ink);
        }
        self.picture.light(door.middle().extend(FLOOR), door.length * 0.8, hue * 0.35);
    }
}
