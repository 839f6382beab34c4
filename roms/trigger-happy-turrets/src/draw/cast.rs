//! Everything in the streets, and what shows who is watching whom.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{
    Align, Blend, Colour, Ink, TICK,
    math::{ease, ease_out, sin, ticks},
    shapes::{chevron, star},
};

use super::{
    Canvas, robots,
    turrets::{self, Manner},
};
use crate::{
    content::Species,
    palette::{self, ALARM, HAZARD, WHITE},
    rules::{Drone, Turret, control_at},
};

/// The heights of what is marked on the ground, which must clear the blocks; of shots; and of flight.
const MARKS: f32 = 0.06;
const SHOTS: f32 = 1.2;
const FLIGHT: f32 = 2.0;
/// How much larger than their drawings things stand, to be read at 640×480.
const SIZE: f32 = 1.12;

impl Canvas<'_> {
    pub(super) fn cast(&mut self) {
        let (game, tuning) = (self.game, &self.content.tuning);
        for scrap in &game.litter {
            let (left, turn) =
                (tuning.waves.rust - scrap.age as f32 * TICK, self.time * 0.3 + scrap.at.x);
            let size = (0.13 + 0.03 * (scrap.worth as f32).sqrt())
                * ease_out(scrap.age as f32 / 10.0 + 0.1);
            let mut nut = self.picture.cutout(scrap.at.extend(0.25), Vec2::splat(size));
            (nut.fill, nut.width) = (0.25, 2.2);
            nut.part(star(6, &[(turn, 1.0)]), HAZARD * (0.5 + 1.7 * ease(left / 8.0)));
            nut.dot(Vec2::ZERO, HAZARD);
        }
        for robot in &game.robots {
            let (at, health) =
                (robot.at - robot.velocity * self.lag, robot.health[0] / robot.health[1]);
            let stride = if robot.is_bashing { self.time * 14.0 } else { (at.x + at.y) * 7.0 };
            let flash = (1.0 - self.since(robot.hit) * 8.0).max(0.0) * f32::from(robot.hit > 0);
            let mut figure = self
                .picture
                .cutout(at - Vec2::Y * 0.25, vec2(robot.velocity.x.signum(), 1.0) * SIZE * 0.92);
            robots::robot(&mut figure, robot.make, stride, robot.is_frozen, 2.1 + flash);
            if health < 1.0 {
                figure.thick_stroke([(-0.3 * health, 1.5), (0.3 * health, 1.5)], ALARM * 2.0, 1.4);
            }
        }
        game.turrets.iter().enumerate().for_each(|(index, turret)| self.turret(index, turret));
        for laser in &game.lasers {
            let (at, colour) = (
                laser.at - laser.direction * tuning.lasers.speed * self.lag,
                palette::turret(Species::Horse),
            );
            let ends = [(-0.8, Ink::new(colour * 0.3, 2.0)), (0.25, Ink::new(colour * 3.0, 7.0))];
            self.picture
                .world
                .trail(ends.map(|(along, ink)| ((at + laser.direction * along).extend(0.85), ink)));
        }
        game.drones
            .iter()
            .enumerate()
            .filter(|it| it.1.is_flying())
            .for_each(|(seat, drone)| self.drone(seat, drone));
    }

    /// Dashed, and lifted over any block that it crosses.
    fn range(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        let count = (radius * 12.0) as u8;
        for start in
            (0..count).map(|dash| self.time * 0.15 + f32::from(dash) * TAU / f32::from(count))
        {
            let [from, to] =
                [0.0, 0.3 / radius].map(|sweep| centre + Vec2::from_angle(start + sweep) * radius);
            let drawn = self.picture.drawn();
            self.picture.world.line(from, to, ink);
            self.picture.bring_forward(drawn, 1.0);
        }
    }

    fn cone(&mut self, from: Vec2, facing: Vec2, length: f32, colour: Colour) {
        let cone = self.content.tuning.gaze.cone;
        let rim = [-1.0, -0.35, 0.35, 1.0].map(|side| {
            (from + Vec2::from_angle(cone * side).rotate(facing) * length, colour * 0.12)
        });
        self.picture.world.fill(
            Blend::Glow,
            [(from, colour)].into_iter().chain(rim).map(|(at, colour)| (at.extend(MARKS), colour)),
        );
    }

    fn turret(&mut self, index: usize, turret: &Turret) {
        let (tuning, colour) = (&self.content.tuning, palette::turret(turret.species));
        let at = self
            .previous
            .turrets
            .get(index)
            .map_or(turret.at, |before| before.at.lerp(turret.at, self.view.fraction));
        let (gaze, is_armed) = (Vec2::from_angle(turret.angle), turret.is_armed(tuning));
        let suspicion = turret.suspicion[0].max(turret.suspicion[1]);
        let mut manner = Manner {
            gaze,
            is_asleep: !is_armed,
            alarm: suspicion,
            ..Manner::posed(self.time + index as f32, if is_armed { 2.1 } else { 1.2 })
        };
        for (gun, shown) in
            turret.guns.iter().zip(if turret.species == Species::Cat { [0, 1] } else { [1, 0] })
        {
            let kick = gun.shot.map_or(0.0, |(_, then)| (1.0 - self.since(then) * 8.0).max(0.0));
            let idle = if turret.species == Species::Cat { manner.guns[shown].0 } else { gaze };
            manner.guns[shown] = (gun.target.map_or(idle, |it| (it - at).normalize_or(idle)), kick);
            if let Some((to, _)) =
                gun.shot.filter(|_| kick > 0.0 && turret.species != Species::Horse)
            {
                let ink = Ink::new(
                    (colour + 0.3) * 2.6 * kick,
                    if turret.species == Species::Cat { 3.0 } else { 8.0 },
                );
                self.picture.world.trail([
                    ((at + manner.guns[shown].0 * 0.8).extend(SHOTS), ink),
                    (to.extend(0.8), ink * 0.5),
                ]);
            }
        }

        if turret.species == Species::Horse {
            manner.alarm = if turret.is_rearing(tuning) {
                ease((ticks(tuning.lasers.warning) - turret.guns[0].reload) as f32 / 14.0)
            } else {
                0.0
            };
            manner.is_asleep = !turret.is_rearing(tuning);
            for (step, side) in (1..4_u8)
                .flat_map(|step| [-1.0, 0.0, 1.0].map(|side| (step, side)))
                .filter(|_| !manner.is_asleep)
            {
                let way = Vec2::from_angle(side * tuning.lasers.spread).rotate(gaze);
                self.picture.world.path(
                    chevron(at + way * (0.5 + f32::from(step) * 0.7), way, 0.14)
                        .map(|it| it.extend(0.85)),
                    Ink::new(colour * 1.6 * manner.alarm, 2.4),
                );
            }
        } else {
            let (range, arming) = (
                tuning.gun(turret.species).range,
                (turret.age as f32 / ticks(tuning.turrets.arming).max(1) as f32).min(1.0),
            );
            let ink = Ink::new((colour * 0.75).lerp(ALARM * 2.6, suspicion), 2.0 + 2.0 * suspicion);
            self.range(at, range * (0.15 + 0.85 * arming), ink);
            if turret.species == Species::Cat && is_armed {
                self.cone(at, gaze, range, colour * 0.2);
            }
        }
        self.picture.light(at, 2.4, colour * 0.45);
        let (drawn, fall) = (self.picture.drawn(), 1.0 - ease_out(turret.age as f32 / 14.0));
        let mut figure =
            self.picture.cutout((at - Vec2::Y * 0.25).extend(FLIGHT * fall), Vec2::splat(SIZE));
        turrets::turret(&mut figure, turret.species, &manner);
        (1..turret.level.min(4)).for_each(|rank| {
            figure.stroke(
                chevron(vec2(0.0, -0.04 - 0.17 * f32::from(rank)), Vec2::Y, 0.16),
                HAZARD * 2.4,
            );
        });
        let above = figure.place((0.45, 1.75));
        self.picture.bring_forward(drawn, 0.8);
        if manner.is_asleep {
            let drift = (manner.time * 0.6).fract();
            self.picture.world.text(
                "z",
                above + Vec3::Y * drift * 0.5,
                0.3 + 0.2 * drift,
                Align::Centre,
                Ink::new(WHITE * 1.6 * (1.0 - drift), 2.0),
            );
        }
        self.warning(turret, at, above);
    }

    /// An exclamation mark, and a sight line that reddens as it is about to fire.
    fn warning(&mut self, turret: &Turret, at: Vec2, above: Vec3) {
        for (drone, &suspicion) in
            self.game.drones.iter().zip(&turret.suspicion).filter(|it| *it.1 > 0.0)
        {
            let ink = Ink::new(
                HAZARD.lerp(ALARM + 0.1, suspicion) * (1.2 + 2.0 * suspicion),
                2.0 + 3.0 * suspicion,
            );
            let (world, to) = (&mut self.picture.world, drone.at.extend(FLIGHT));
            world.text(
                "!",
                above + Vec3::Z,
                0.5 + 0.5 * suspicion,
                Align::Centre,
                Ink { width: 6.0, ..ink },
            );
            world.line(at.extend(SHOTS), at.extend(SHOTS).lerp(to, suspicion), ink);
            world.circle(to, 1.5 - 0.7 * suspicion, ink * suspicion);
        }
    }

    fn drone(&mut self, seat: usize, drone: &Drone) {
        let (tuning, colour) = (&self.content.tuning, palette::drone(seat));
        let (at, is_moving) = (drone.at - drone.velocity * self.lag, drone.is_moving(tuning));
        self.cone(at, drone.facing, tuning.gaze.light, colour * 0.24);
        self.picture.light(at, 3.0, colour * if is_moving { 0.8 } else { 0.35 });
        let drawn = self.picture.drawn();
        self.picture.world.circle(at, 0.26, Ink::new(colour * 1.2, 2.0));
        self.picture.world.trail([
            (at.extend(0.0), Ink::new(colour * 0.8, 1.6)),
            (at.extend(FLIGHT), Ink::new(colour * 0.1, 1.6)),
        ]);
        let mut figure =
            self.picture.cutout(at.extend(FLIGHT + 0.08 * sin(self.time * 3.0)), Vec2::splat(SIZE));
        robots::drone(
            &mut figure,
            colour * if is_moving { 2.6 } else { 1.7 },
            -drone.velocity.x * 0.06,
            self.time,
        );
        self.picture.bring_forward(drawn, 4.0);
        if let Some(pointer) = drone.pointer {
            self.picture.hud.circle(pointer.position(), 0.016, Ink::new((colour + 0.4) * 2.2, 3.2));
        }

        let Some(species) = drone.choice.filter(|_| drone.pointer.and_then(control_at).is_none())
        else {
            return;
        };
        let site = drone.site(self.content).round();
        let fits = self.game.judge_site(species, site, self.content).is_ok();
        let ink = Ink::new(if fits { palette::turret(species) * 1.7 } else { WHITE * 0.3 }, 2.4);
        let drawn = self.picture.drawn();
        self.picture.world.outline(vectorcade_kit::shapes::rectangle(site, Vec2::splat(0.46)), ink);
        match species {
            // Its range is the whole map, every way.
            Species::Horse => star(8, &[(0.0, 1.0)]).into_iter().for_each(|way| {
                self.picture.world.trail([(site + way, ink), (site + way * 6.0, ink * 0.0)]);
            }),
            _ => self.picture.world.circle(site, tuning.gun(species).range, ink),
        }
        if species == Species::Roomba {
            let facing = if drone.pointer.is_some() {
                (site - at).normalize_or(drone.facing)
            } else {
                drone.facing
            };
            [1.0, 1.4].into_iter().for_each(|ahead| {
                self.picture.world.path(chevron(site + facing * ahead, facing, 0.2), ink);
            });
        }
        self.picture.bring_forward(drawn, 1.0);
        if fits && drone.pointer.is_some() {
            turrets::turret(
                &mut self.picture.cutout(site - Vec2::Y * 0.25, Vec2::splat(SIZE)),
                species,
                &Manner::posed(self.time, 0.8),
            );
        }
    }
}
