//! The picture and sound of every event. Nothing here can change the state.

mod enemies;

use std::f32::consts::PI;

pub use enemies::*;
use glam::Vec2;
use vectorcade_kit::{Colour, Cue, Cues, Particle};

use super::{Enemy, Missile, Ship, Shot};
use crate::{
    content::{Content, level::Smasher},
    models, palette,
    space::Capsule,
};

const FIREWORK_TICKS: u32 = 22;
const FIREWORKS: u32 = 12;

/// Effects at one place, in one hue.
struct Spot<'a> {
    cues: &'a mut Cues,
    at: Vec2,
    hue: Colour,
}

fn spot(cues: &mut Cues, at: Vec2, hue: Colour) -> Spot<'_> {
    Spot { cues, at, hue }
}

impl Spot<'_> {
    fn cue(self, cue: Cue) -> Self {
        self.cues.push(cue);
        self
    }

    fn spray(self, direction: Vec2, spread: f32, reach: f32, count: u16) -> Self {
        let (at, colour, life) = (self.at.extend(0.0), self.hue * 2.6, 0.25 + reach * 0.12);
        let particle = Particle::Spark;
        self.cue(Cue::Burst { at, direction, spread, reach, count, particle, colour, life })
    }

    fn sparks(self, reach: f32, count: u16) -> Self {
        self.spray(Vec2::X, PI, reach, count)
    }

    fn ring(self, radius: f32) -> Self {
        let (at, colour) = (self.at.extend(0.0), self.hue * 2.0);
        self.cue(Cue::Ring { at, radius, colour, life: 0.22 + radius * 0.08 })
    }

    fn flare(self, radius: f32) -> Self {
        let (at, colour) = (self.at.extend(0.3), self.hue * 3.0);
        self.cue(Cue::Flare { at, radius, colour, life: 0.1 + radius * 0.17 })
    }

    fn ripple(self, radius: f32) -> Self {
        let (at, colour) = (self.at, self.hue * self.hue * 0.85);
        self.cue(Cue::Ripple { at, radius, colour, life: 0.4 + radius * 0.06 })
    }

    fn explosion(self, size: f32) -> Self {
        self.flare(size)
            .ring(size * 2.6)
            .sparks(size * 3.8, (size.sqrt() * 56.0) as u16)
            .ripple(size * 6.0)
    }

    fn pulse(self, allowed: bool, strength: f32, life: f32) -> Self {
        if allowed { self.cue(Cue::Pulse { strength, tint: palette::DRONE, life }) } else { self }
    }

    fn shake(self, distance: f32, life: f32) -> Self {
        self.cue(Cue::Shake { distance, life })
    }

    fn points(self, points: f32) -> Self {
        let (at, colour) = ((self.at + Vec2::Y * 1.5).extend(1.2), palette::WHITE * 1.8);
        if points < 1.0 {
            self
        } else {
            self.cue(Cue::Points { at, points: points as u32, colour })
        }
    }

    fn sound(self, name: &'static str) {
        self.tone(name, 1.0, 1.0);
    }

    fn tone(self, name: &'static str, pitch: f32, volume: f32) {
        self.cues.push(Cue::Sound { name, at: Some(self.at), pitch, volume });
    }
}

fn announce(cues: &mut Cues, name: &'static str, pitch: f32) {
    cues.push(Cue::Sound { name, at: None, pitch, volume: 1.0 });
}

fn at_ship<'a>(cues: &'a mut Cues, ship: &Ship, offset: Vec2) -> Spot<'a> {
    spot(cues, ship.at + offset, palette::ship(ship.colour))
}

/// `power` is the charge as a share of the full meter.
pub fn charging(cues: &mut Cues, ship: &Ship, power: f32) {
    at_ship(cues, ship, Vec2::ZERO).tone("charge", 1.0 + 2.0 * power, 0.5 + 0.5 * power);
}

pub fn ship_fired(cues: &mut Cues, ship: &Ship, direction: Vec2, power: f32) {
    let muzzle = at_ship(cues, ship, direction)
        .flare(0.4 + power)
        .ring(0.8 + 3.0 * power)
        .spray(direction, 0.55, 2.0 + 6.0 * power, 7 + (60.0 * power) as u16)
        .shake(0.04 + 0.5 * power, 0.2 + 0.35 * power);
    let muzzle = if power > 0.15 { muzzle.ripple(3.0 + 10.0 * power) } else { muzzle };
    muzzle.tone("shot", 1.3 - 0.8 * power, 0.5 + 0.5 * power);
}

pub fn bump(cues: &mut Cues, ship: &Ship, lost: Vec2, radius: f32) {
    let (inward, speed) = lost.normalize_and_length();
    let force = (speed / 25.0).min(1.0);
    at_ship(cues, ship, inward * radius)
        .spray(-inward, 1.5, 1.0 + 3.0 * force, 5 + (24.0 * force) as u16)
        .shake(0.25 * force, 0.2)
        .tone("bump", 1.0, 0.3 + 0.7 * force);
}

pub fn ship_hurt(cues: &mut Cues, ship: &Ship, damage: f32, flash: bool) {
    let force = (damage / 60.0).min(1.0);
    spot(cues, ship.at, palette::DRONE)
        .sparks(2.0 + 2.0 * force, 24)
        .ring(2.0)
        .shake(0.2 + 0.3 * force, 0.3)
        .pulse(flash, 0.6 + 0.4 * force, 0.25)
        .sound("hurt");
}

pub fn ship_lost(cues: &mut Cues, ship: &Ship, flash: bool) {
    let (pose, colour) =
        (models::pose(ship.at, ship.facing, 1.0), palette::ship(ship.colour) * 3.0);
    let drift = ship.velocity.clamp_length_max(6.0) * 0.3;
    at_ship(cues, ship, Vec2::ZERO)
        .explosion(1.4)
        .cue(Cue::Shatter { model: &models::SHIP, pose, drift, colour, life: 1.1 })
        .pulse(flash, 1.0, 0.6)
        .shake(0.5, 0.5)
        .sound("death");
}

pub fn ship_arrived(cues: &mut Cues, ship: &Ship) {
    at_ship(cues, ship, Vec2::ZERO).ring(2.5).ripple(8.0).sound("respawn");
}

fn at_shot<'a>(cues: &'a mut Cues, shot: &Shot) -> Spot<'a> {
    spot(cues, shot.at, if shot.seat.is_some() { palette::ship(0) } else { palette::DRONE })
}

pub fn shot_hit_wall(cues: &mut Cues, shot: &Shot, normal: Vec2) {
    let force = (shot.damage / 60.0).min(1.0);
    at_shot(cues, shot)
        .spray(normal, 1.3, 1.4 + 3.0 * force, 7 + (30.0 * force) as u16)
        .flare(0.3 + 0.6 * force)
        .tone("shot-wall", 1.0, 0.4 + 0.6 * force);
}

pub fn shot_absorbed(cues: &mut Cues, shot: &Shot) {
    let back = -shot.velocity.normalize_or_zero();
    at_shot(cues, shot).spray(back, 1.2, 1.5, 8).ring(0.9).sound("absorb");
}

pub fn shots_clashed(cues: &mut Cues, at: Vec2) {
    spot(cues, at, palette::METER).flare(0.6).sparks(2.0, 16).sound("clash");
}

pub fn missile_launched(cues: &mut Cues, from: Vec2, facing: Vec2) {
    let muzzle = spot(cues, from + facing * 1.8, palette::TURRET);
    muzzle.flare(0.7).ring(1.4).spray(facing, 0.6, 2.5, 14).sound("missile-launch");
}

pub fn missile_exhaust(cues: &mut Cues, missile: &Missile, tick: u32) {
    cues.push(Cue::Burst {
        at: (missile.at - missile.facing * 0.6).extend(0.0),
        direction: -missile.facing,
        spread: 0.7,
        reach: 0.6,
        count: 1,
        particle: Particle::Triangle(0.2),
        colour: palette::TURRET * 2.0,
        life: 1.3,
    });
    if tick.is_multiple_of(24) {
        cues.sound("missile-beep", missile.at);
    }
}

pub fn missile_exploded(cues: &mut Cues, missile: &Missile) {
    spot(cues, missile.at, palette::FIRE).explosion(1.1).shake(0.25, 0.3).sound("missile-explode");
}

pub fn smasher_slammed(cues: &mut Cues, smasher: &Smasher, nearness: f32) {
    let forward = smasher.track().direction;
    for side in [forward.perp(), -forward.perp()] {
        let corner = smasher.to + side * smasher.width / 2.0 - forward * 0.3;
        spot(cues, corner, palette::FIRE).spray((side - forward * 0.6).normalize(), 0.6, 3.5, 22);
    }
    let face = spot(cues, smasher.to, palette::TRAP);
    face.ripple(9.0).shake(0.25 * nearness * nearness, 0.25).sound("smasher-slam");
}

pub fn switch_thrown(cues: &mut Cues, at: Vec2) {
    spot(cues, at, palette::SWITCH).ring(3.0).sparks(2.5, 24).ripple(12.0).sound("switch");
}

/// `left` is the share of the countdown that remains.
pub fn countdown_beat(cues: &mut Cues, left: f32) {
    if left > 0.0 {
        announce(cues, "countdown", 1.5 - 0.5 * left);
    } else {
        announce(cues, "countdown-end", 1.0);
    }
}

pub fn room_entered(cues: &mut Cues, enemies: &[Enemy]) {
    for enemy in enemies {
        spot(cues, enemy.at, palette::enemy(enemy.kind)).ripple(6.0);
    }
    announce(cues, if enemies.is_empty() { "checkpoint" } else { "alarm" }, 1.0);
}

pub fn room_cleared(cues: &mut Cues, centre: Vec2) {
    spot(cues, centre, palette::SWITCH).ripple(18.0);
    announce(cues, "room-clear", 1.0);
}

pub fn goal_reached(cues: &mut Cues, goal: Vec2, points: f32) {
    spot(cues, goal, palette::GOAL).explosion(2.0).points(points);
    announce(cues, "goal", 1.0);
}

/// `ticks` counts from reaching the goal.
pub fn fireworks(cues: &mut Cues, goal: Vec2, ticks: u32) {
    let number = ticks / FIREWORK_TICKS;
    if ticks.is_multiple_of(FIREWORK_TICKS) && number <= FIREWORKS {
        let hue = [palette::GOAL, palette::METER, palette::DOOR][number as usize % 3];
        let place = spot(cues, goal + Vec2::from_angle(number as f32 * 2.4) * 2.0, hue);
        place.sparks(4.0, 50).ring(2.0).ripple(6.0).tone(
            "firework",
            1.0 + number as f32 * 0.06,
            0.7,
        );
    }
}

pub fn game_lost(cues: &mut Cues) {
    announce(cues, "game-over", 1.0);
}

pub fn switch_refused(cues: &mut Cues, at: Vec2) {
    spot(cues, at, palette::DOOR).ring(1.6).sparks(1.5, 10).sound("refuse");
}

pub fn barricade_broken(cues: &mut Cues, door: &Capsule) {
    for (pose, drift) in models::barricade_poses(door).zip([1.5, -1.5].into_iter().cycle()) {
        let (drift, colour) = (door.direction.perp() * drift, palette::TURRET * 3.0);
        cues.push(Cue::Shatter { model: &models::BLOCK, pose, drift, colour, life: 1.4 });
    }
    spot(cues, door.middle(), palette::FIRE)
        .sparks(6.0, 80)
        .ripple(14.0)
        .shake(0.5, 0.5)
        .sound("breach");
}

/// What a ship hears of the field that it is in.
pub fn hum(cues: &mut Cues, at: Vec2, content: &Content) {
    let pull = (content.gravity(at).length() / 10.0).min(1.0);
    let flow = (content.flow(at).length() / 10.0).min(1.0);
    for (name, volume) in
        [("well", pull), ("current", flow), ("damper", content.is_damped(at).into())]
    {
        if volume > 0.0 {
            cues.push(Cue::Sound { name, at: Some(at), pitch: 1.0, volume });
        }
    }
}

pub fn starting_light(cues: &mut Cues, go: bool) {
    announce(cues, if go { "switch" } else { "countdown" }, if go { 1.5 } else { 0.75 });
}
