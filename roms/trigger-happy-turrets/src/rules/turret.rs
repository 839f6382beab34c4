//! The cat, the horse and the roomba with a gun. None can tell friend from foe: only what moves
//! from what does not.

use std::f32::consts::PI;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Cue, Cues, Particle, TICK,
    defence::{swivel, targets},
    math::{ticks, turn},
};

use super::TriggerHappyTurrets;
use crate::{
    content::{Content, Species, Tuning},
    palette,
};

pub const MOST_LEVEL: u8 = 3;
/// A roomba turns back this far short of a wall.
const BUMPER: f32 = 0.4;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turret {
    pub species: Species,
    pub at: Vec2,
    pub level: u8,
    pub age: u32,
    /// Where a cat looks, a horse will fire, or a roomba is going.
    pub angle: f32,
    /// A cat's two pistols; the others use the first.
    pub guns: [Gun; 2],
    /// How near it is to firing at each drone, from 0 to 1.
    pub suspicion: [f32; 2],
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    /// Ticks until it can fire.
    pub reload: u32,
    pub target: Option<Vec2>,
    /// Where it last hit, and when.
    pub shot: Option<(Vec2, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Laser {
    pub at: Vec2,
    pub direction: Vec2,
    damage: f32,
    /// It goes on through, and hits each once: robots by their ids, and drones by seat.
    robots_hit: Vec<u32>,
    drones_hit: [bool; 2],
}

#[derive(Clone, Copy)]
enum Target {
    Robot(usize),
    Drone(usize),
}

impl Turret {
    pub fn new(species: Species, at: Vec2, facing: Vec2) -> Self {
        Self {
            species,
            at,
            level: 1,
            age: 0,
            angle: facing.to_angle(),
            guns: [Gun::default(); 2],
            suspicion: [0.0; 2],
        }
    }

    pub fn is_armed(&self, tuning: &Tuning) -> bool {
        self.age >= ticks(tuning.turrets.arming)
    }

    pub fn is_rearing(&self, tuning: &Tuning) -> bool {
        self.species == Species::Horse
            && self.is_armed(tuning)
            && self.guns[0].reload <= ticks(tuning.lasers.warning)
    }

    fn damage(&self, tuning: &Tuning) -> f32 {
        tuning.gun(self.species).damage
            * (1.0 + tuning.turrets.upgrade * (f32::from(self.level) - 1.0))
    }
}

impl TriggerHappyTurrets {
    pub(super) fn guard(&mut self, content: &Content, cues: &mut Cues) {
        for index in 0..self.turrets.len() {
            let mut turret = self.turrets[index];
            turret.age = turret.age.saturating_add(1);
            match turret.species {
                Species::Horse => self.doze(&mut turret, &content.tuning, cues),
                _ if !turret.is_armed(&content.tuning) => {}
                Species::Cat => self.shoot(&mut turret, 2, content, cues),
                Species::Roomba => {
                    self.shoot(&mut turret, 1, content, cues);
                    roam(&mut turret, content, cues);
                }
            }
            self.turrets[index] = turret;
        }
    }

    /// What moves within range: any drone first, and then the robots nearest the safehouse.
    fn sense(
        &self,
        turret: &mut Turret,
        content: &Content,
        cues: &mut Cues,
    ) -> Vec<(Target, Vec2)> {
        let (tuning, range) = (&content.tuning, content.tuning.gun(turret.species).range);
        let mut seen = Vec::new();
        for (seat, (drone, suspicion)) in self.drones.iter().zip(&mut turret.suspicion).enumerate()
        {
            if drone.is_moving(tuning) && drone.at.distance(turret.at) <= range {
                if *suspicion == 0.0 {
                    cues.sound("notice", turret.at);
                }
                *suspicion = (*suspicion + TICK / tuning.turrets.notice).min(1.0);
                seen.push((Target::Drone(seat), drone.at));
            } else {
                *suspicion = (*suspicion - TICK / tuning.turrets.forget).max(0.0);
            }
        }
        let robots = targets(turret.at, range, &self.robots, |robot| {
            (!robot.is_frozen && robot.health[0] > 0.0)
                .then(|| (robot.at, robot.steps_left(content)))
        });
        seen.extend(robots.take(2).map(|index| (Target::Robot(index), self.robots[index].at)));
        seen
    }

    fn shoot(&mut self, turret: &mut Turret, guns: usize, content: &Content, cues: &mut Cues) {
        let (tuning, seen) = (&content.tuning, self.sense(turret, content, cues));
        let (stats, damage, is_cat) =
            (tuning.gun(turret.species), turret.damage(tuning), turret.species == Species::Cat);
        // A cat must look before it shoots, which is how a peeper cheats it.
        let has_looked = match seen.first() {
            _ if !is_cat => true,
            Some(first) => swivel(&mut turret.angle, first.1 - turret.at, tuning.gaze.turn * TICK),
            None => {
                turret.angle = turn(0.0, turret.angle + tuning.gaze.scan * TICK);
                false
            }
        };
        for (index, gun) in turret.guns.iter_mut().enumerate().take(guns) {
            // With one robot in sight both pistols take it, but a drone never gets two.
            let target =
                seen.get(index).or(seen.first().filter(|it| matches!(it.0, Target::Robot(_))));
            (gun.reload, gun.target) = (gun.reload.saturating_sub(1), target.map(|it| it.1));
            let Some(&(target, at)) = target.filter(|_| gun.reload == 0 && has_looked) else {
                continue;
            };
            match target {
                Target::Robot(robot) => self.robots[robot].take(damage, tuning, self.ticks),
                Target::Drone(seat)
                    if turret.suspicion[seat] >= 1.0 && self.drones[seat].is_flying() =>
                {
                    turret.suspicion[seat] = 0.0;
                    self.hurt_drone(seat, stats.hurt, cues);
                }
                Target::Drone(_) => continue,
            }
            (gun.reload, gun.shot) = (ticks(stats.reload), Some((at, self.ticks)));
            cues.push(Cue::pitched(
                if is_cat { "pistol" } else { "shotgun" },
                turret.at,
                1.0 + 0.15 * index as f32,
            ));
            cues.push(Cue::burst(
                at.extend(0.7),
                damage.sqrt() * 0.25,
                if is_cat { 3 } else { 14 },
                Particle::Spark,
                palette::turret(turret.species) * 2.6,
                0.3,
            ));
        }
    }

    fn doze(&mut self, horse: &mut Turret, tuning: &Tuning, cues: &mut Cues) {
        let (lasers, is_armed) = (&tuning.lasers, horse.is_armed(tuning));
        let gun = &mut horse.guns[0];
        gun.reload = gun.reload.saturating_sub(is_armed.into());
        if gun.reload == ticks(lasers.warning) && is_armed {
            cues.push(Cue::pitched("neigh", horse.at, self.rng.range(0.9..1.15)));
        }
        if gun.reload > 0 {
            return;
        }
        gun.reload = ticks(lasers.warning + tuning.horse.reload * self.rng.range(0.5..1.5)).max(1);
        if horse.age > 1 {
            horse.guns[0].shot = Some((horse.at, self.ticks));
            for laser in 0..lasers.count as u8 {
                let direction = Vec2::from_angle(
                    horse.angle
                        + lasers.spread
                            * (2.0 * f32::from(laser) / (lasers.count.floor() - 1.0) - 1.0),
                );
                self.lasers.push(Laser {
                    at: horse.at,
                    direction,
                    damage: horse.damage(tuning),
                    robots_hit: Vec::new(),
                    drones_hit: [false; 2],
                });
            }
            cues.sound("laser", horse.at);
        }
        horse.angle = self.rng.range(-PI..PI);
    }

    pub(super) fn fly_lasers(&mut self, Content { tuning, map }: &Content, cues: &mut Cues) {
        let mut lasers = std::mem::take(&mut self.lasers);
        for laser in &mut lasers {
            laser.at += laser.direction * tuning.lasers.speed * TICK;
            let touches =
                |at: Vec2| at.distance_squared(laser.at) < tuning.horse.range * tuning.horse.range;
            for robot in self.robots.iter_mut().filter(|robot| touches(robot.at)) {
                if !laser.robots_hit.contains(&robot.id) {
                    laser.robots_hit.push(robot.id);
                    robot.take(laser.damage, tuning, self.ticks);
                    cues.sound("sizzle", robot.at);
                }
            }
            for seat in 0..self.drones.len() {
                let drone = &self.drones[seat];
                if drone.is_moving(tuning)
                    && touches(drone.at)
                    && !std::mem::replace(&mut laser.drones_hit[seat], true)
                {
                    self.hurt_drone(seat, tuning.horse.hurt, cues);
                }
            }
        }
        lasers.retain(|laser| map.kept_in(laser.at).distance(laser.at) < 1.5);
        self.lasers = lasers;
    }
}

fn roam(roomba: &mut Turret, Content { tuning, map }: &Content, cues: &mut Cues) {
    let way = Vec2::from_angle(roomba.angle);
    let is_clear = |axis: Vec2| {
        way.dot(axis).abs() < 1e-4 || map.is_open(roomba.at + axis * way.signum() * BUMPER)
    };
    let bounce = Vec2::select([Vec2::X, Vec2::Y].map(is_clear).into(), Vec2::ONE, Vec2::NEG_ONE);
    let pace = tuning.roaming.speed
        * if roomba.guns[0].target.is_some() { tuning.roaming.firing } else { 1.0 };
    let next = roomba.at + way * pace * TICK;
    if bounce == Vec2::ONE && map.is_open(next) {
        roomba.at = next;
    } else {
        // A corner met head on sends it straight back.
        roomba.angle = (way * if bounce == Vec2::ONE { Vec2::NEG_ONE } else { bounce }).to_angle();
        cues.sound("bump", roomba.at);
    }
}
