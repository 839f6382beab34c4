//! Moving, aiming, firing and being hurt.

use std::f32::consts::PI;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Button, Pad, TICK,
    math::{cos, ticks},
};

use super::{CAMERA, Charge, Goal, Grenade, LumenForce, News, Phase, Shot, Tick, add, effects};
use crate::{content::Tuning, matter::squeeze_out, palette};

/// Ticks after being struck by a piece in which no piece hurts.
const REELING: u32 = 24;
/// How hard walking into a piece pushes it.
const SHOVE: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    White,
    Ruby,
    Emerald,
}

impl Weapon {
    pub const ALL: [Self; 3] = [Self::White, Self::Ruby, Self::Emerald];

    pub fn name(self) -> &'static str {
        ["WHITE", "RUBY", "EMERALD"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    Shot,
    BankShot,
    Rubble,
    Blast,
    Bite,
    Dark,
}

/// Times are ticks of the match.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fighter {
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: f32,
    pub weapon: Weapon,
    /// From 0 to 1, where the gun locks until it is cold.
    pub heat: f32,
    pub is_locked: bool,
    /// The kind of the next grenade; they take turns.
    pub charge: Charge,
    pub next_throw: u32,
    pub fired: Option<u32>,
    pub hurt: Option<u32>,
    pub fell: Option<u32>,
    pub safe_until: u32,
    /// Strides taken, as an angle.
    pub gait: f32,
    /// Whether it has ever used a second stick or a pointer.
    pub has_aimed: bool,
    pub held_fire: bool,
    pub reels_until: u32,
}

impl Fighter {
    pub fn new(at: Vec2, tuning: &Tuning) -> Self {
        Self {
            at,
            velocity: Vec2::ZERO,
            facing: (-at).normalize_or(Vec2::X),
            health: tuning.fighter.health,
            weapon: Weapon::White,
            heat: 0.0,
            is_locked: false,
            charge: Charge::Blast,
            next_throw: 0,
            fired: None,
            hurt: None,
            fell: None,
            safe_until: 0,
            gait: 0.0,
            has_aimed: false,
            held_fire: false,
            reels_until: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.fell.is_none()
    }
}

impl LumenForce {
    pub(super) fn control(&mut self, seat: usize, pad: Pad, tick: &mut Tick) {
        if let Some(fell) = self.fighters[seat].fell {
            return self.revive(seat, fell, tick);
        }
        let facing = self.facing(seat, pad, tick.tuning);
        let fighter = &mut self.fighters[seat];
        fighter.facing = facing;
        fighter.has_aimed |= pad.aim.direction().is_some() || pad.pointer.is_some();
        let is_playing = self.phase == Phase::Fight;
        fighter.held_fire = pad.holds(Button::Fire);
        self.walk(seat, if is_playing { pad.movement.vector() } else { Vec2::ZERO }, tick);
        self.shoot(seat, is_playing && pad.holds(Button::Fire), tick);

        let fighter = &mut self.fighters[seat];
        if is_playing && pad.holds(Button::Alt) && self.tick >= fighter.next_throw {
            self.grenades.push(Grenade::thrown(fighter, seat as u8, tick.tuning));
            fighter.next_throw = self.tick.saturating_add(ticks(tick.tuning.grenade.recharge));
            fighter.charge = fighter.charge.other();
            tick.cues.sound("throw", fighter.at);
        }
    }

    fn facing(&self, seat: usize, pad: Pad, tuning: &Tuning) -> Vec2 {
        let fighter = &self.fighters[seat];
        let chosen = if let Some(aim) = pad.aim.direction() {
            Some(aim)
        } else if let Some(pointer) = pad.pointer {
            let cursor = CAMERA.projection().unproject(pointer.position(), 0.0);
            cursor.and_then(|cursor| (cursor - fighter.at).try_normalize())
        } else if !pad.holds(Button::Fire) {
            let most = tuning.fighter.turn.to_radians() * TICK;
            let steer = pad.movement.direction().filter(|_| !fighter.has_aimed);
            steer.map(|way| fighter.facing.rotate_towards(way, most).normalize())
        } else if fighter.held_fire || fighter.has_aimed {
            None
        } else {
            // A lone stick has eight directions, so pressing fire picks out what lies between them.
            let ways = self.foes(seat).filter_map(|(at, _)| (at - fighter.at).try_normalize());
            let ahead = |way: &Vec2| way.dot(fighter.facing);
            let ways = ways.filter(|way| ahead(way) >= cos(tuning.fighter.assist.to_radians()));
            ways.max_by(|one, other| ahead(one).total_cmp(&ahead(other)))
        };
        chosen.unwrap_or(fighter.facing)
    }

    fn walk(&mut self, seat: usize, stick: Vec2, tick: &mut Tick) {
        let (tuning, mut fighter) = (tick.tuning, self.fighters[seat]);
        let (radius, burden) = (
            tuning.fighter.radius,
            if self.carries_flag(seat) { tuning.flags.burden } else { 1.0 },
        );
        fighter.velocity = fighter
            .velocity
            .lerp(stick * tuning.fighter.speed * burden, tuning.fighter.grip * TICK);
        fighter.at += fighter.velocity * TICK;
        fighter.gait = (fighter.gait + fighter.velocity.length() * TICK * 2.6) % (2.0 * PI);

        let others = self.alive().filter(|it| it.0 != seat).map(|it| (it.1.at, radius));
        for (at, reach) in others.chain(self.beacon()) {
            let (out, distance) = (fighter.at - at).normalize_and_length();
            fighter.at += out * (radius + reach - distance).max(0.0) * 0.5;
        }

        let mut touches = Vec::new();
        squeeze_out(&self.bodies, &mut fighter.at, radius, |body, out| touches.push((body, out)));
        let mut blow = None;
        for (index, out) in touches {
            let mut surface_speed = 0.0;
            if let Some(body) =
                index.map(|index| &mut self.bodies[index]).filter(|it| it.is_loose())
            {
                surface_speed = body.velocity_at(fighter.at - out * radius).dot(out).max(0.0);
                if surface_speed > tuning.breaking.harmless && self.tick >= fighter.reels_until {
                    blow = Some((surface_speed - tuning.breaking.harmless, body.blame));
                    fighter.reels_until = self.tick.saturating_add(REELING);
                }
                if body.velocity.length() < 1.2 {
                    body.velocity += out * stick.dot(out).min(0.0) * SHOVE / body.area.max(0.6);
                }
            }
            fighter.velocity +=
                out * (surface_speed.min(12.0) - fighter.velocity.dot(out)).max(0.0);
        }
        self.fighters[seat] = fighter;
        if let Some((speed, blame)) = blow {
            tick.cues.sound("crush", fighter.at);
            self.hurt(seat, speed * tuning.breaking.crush, blame, Harm::Rubble, tick);
        }
    }

    fn shoot(&mut self, seat: usize, is_held: bool, tick: &mut Tick) {
        let (tuning, fighter) = (tick.tuning, &mut self.fighters[seat]);
        let gun = tuning.gun(fighter.weapon);
        if fighter.fired.is_some_and(|fired| self.tick.saturating_sub(fired) < ticks(gun.interval))
        {
            return;
        }
        if !is_held || fighter.is_locked {
            fighter.heat = (fighter.heat - tuning.fighter.cooling * TICK).max(0.0);
            if fighter.is_locked && fighter.heat == 0.0 {
                fighter.is_locked = false;
                tick.cues.sound("cooled", fighter.at);
            }
            return;
        }
        (fighter.heat, fighter.fired) = ((fighter.heat + gun.heat).min(1.0), Some(self.tick));
        fighter.is_locked = fighter.heat >= 1.0;
        effects::fire(fighter, tick.cues);
        let shot =
            Shot::fired(fighter.weapon, fighter.at, fighter.facing, Some(seat as u8), tuning);
        self.shots.push(shot);
    }

    pub(super) fn hurt(
        &mut self,
        seat: usize,
        damage: f32,
        by: Option<u8>,
        harm: Harm,
        tick: &mut Tick,
    ) {
        let fighter = &mut self.fighters[seat];
        if self.phase != Phase::Fight || !fighter.is_alive() || self.tick < fighter.safe_until {
            return;
        }
        let taken = damage.min(fighter.health);
        fighter.health -= taken;
        if taken >= 1.0 {
            fighter.hurt = Some(self.tick);
        }
        let is_out = fighter.health <= 0.0;
        if is_out {
            fighter.fell = Some(self.tick);
            effects::knockout(&self.fighters[seat], palette::fighter(self, seat), tick.cues);
            add(&mut self.players[seat].deaths, 1.0);
            self.tell(News::Knockout { seat: seat as u8, by, harm });
        }
        if let Some(by) = by.map(usize::from).filter(|&by| self.are_rivals(by, seat)) {
            let (player, score, banked) =
                (&mut self.players[by], &tick.tuning.score, f32::from(harm == Harm::BankShot));
            add(
                &mut player.score,
                taken * score.hit * (1.0 + banked) + f32::from(is_out) * score.knockout,
            );
            add(&mut player.bank_shots, banked);
            add(&mut player.knockouts, is_out.into());
        }
    }

    fn revive(&mut self, seat: usize, fell: u32, tick: &mut Tick) {
        let is_due = self.tick.saturating_sub(fell) >= ticks(tick.tuning.fighter.respawn);
        if is_due && self.phase == Phase::Fight && !matches!(self.goal, Goal::Duel) {
            self.fighters[seat] = Fighter {
                safe_until: self.tick.saturating_add(ticks(tick.tuning.fighter.shield)),
                has_aimed: self.fighters[seat].has_aimed,
                ..Fighter::new(self.start_of(seat), tick.tuning)
            };
            effects::arrive(
                self.fighters[seat].at,
                palette::fighter(self, seat),
                "revive",
                tick.cues,
            );
        }
    }
}
