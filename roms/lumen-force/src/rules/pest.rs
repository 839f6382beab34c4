//! What the beacon's light draws.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{TICK, math::ticks};

use super::{BEACON_RADIUS, Harm, LumenForce, Phase, Shot, Tick, Weapon, add, effects};
use crate::{
    arena::Chart,
    content::Tuning,
    matter::{cast, squeeze_out},
};

/// Ticks between looks at the way ahead.
const REPLAN: u32 = 15;
/// How near a wasp comes before it hovers and stings.
const STING_RANGE: f32 = 6.5;
/// The energy a second with which a pest that has no way through eats what is in front of it.
const GNAW: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Species {
    /// Flies at the beacon.
    Moth,
    /// Shoots.
    Wasp,
    /// Carries a mirror.
    Scarab,
}

impl Species {
    pub fn radius(self) -> f32 {
        if self == Self::Scarab { 0.6 } else { 0.48 }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pest {
    pub species: Species,
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: f32,
    pub born: u32,
    waypoint: Option<Vec2>,
}

impl Pest {
    pub fn new(species: Species, at: Vec2, born: u32, tuning: &Tuning) -> Self {
        let (facing, health) = ((-at).normalize_or(Vec2::X), tuning.breed(species).health);
        Self { species, at, velocity: Vec2::ZERO, facing, health, born, waypoint: Some(at) }
    }

    /// Whether a scarab's mirror covers the side that faces this way.
    pub fn is_shielded(&self, normal: Vec2) -> bool {
        normal.dot(self.facing) > 0.45
    }
}

impl LumenForce {
    pub(super) fn move_pests(&mut self, tick: &mut Tick) {
        self.pests.retain(|pest| pest.health > 0.0);
        if self.tick.is_multiple_of(REPLAN) && !self.pests.is_empty() {
            let routes = Chart::of(&self.bodies, 0.55).routes_to(Vec2::ZERO);
            self.pests.iter_mut().for_each(|pest| pest.waypoint = routes.waypoint(pest.at));
        }
        for index in 0..self.pests.len() {
            self.fly(index, tick);
            self.bite(index, tick);
        }
    }

    fn fly(&mut self, index: usize, tick: &mut Tick) {
        let (tuning, mut pest) = (tick.tuning, self.pests[index]);
        let mark = self.mark_for(&pest);
        let way =
            (mark.or(pest.waypoint).unwrap_or(Vec2::ZERO) - pest.at).normalize_or(pest.facing);
        let speed = if mark.is_some() { 0.0 } else { tuning.breed(pest.species).speed };
        pest.facing = pest.facing.rotate_towards(way, 4.0 * TICK).normalize();
        pest.velocity = pest.velocity.lerp(way * speed, 5.0 * TICK);
        pest.at += pest.velocity * TICK;
        for other in self.pests.iter().filter(|other| other.born != pest.born) {
            let (out, distance) = (pest.at - other.at).normalize_and_length();
            pest.at += out * (1.0 - distance).max(0.0) * 0.1;
        }

        let mut touched = None;
        squeeze_out(&self.bodies, &mut pest.at, pest.species.radius(), |body, out| {
            touched = body.map(|body| (body, out)).or(touched);
        });
        self.pests[index] = pest;
        if let Some((body, out)) = touched.map(|(body, out)| (&mut self.bodies[body], out)) {
            let (excess, blame) = (body.velocity.dot(out) - tuning.breaking.harmless, body.blame);
            body.absorb(GNAW * TICK * if pest.waypoint.is_none() { 1.0 } else { 0.1 }, tuning);
            if excess > 0.0 {
                self.pests[index].velocity = out * (excess + tuning.breaking.harmless + 2.0);
                self.hurt_pest(index, excess * tuning.breaking.crush, blame, Harm::Rubble, tick);
            }
        }

        let is_loaded =
            self.tick.saturating_sub(pest.born).is_multiple_of(ticks(tuning.siege.sting_interval));
        if mark.is_some() && is_loaded && self.phase == Phase::Fight {
            let mut shot = Shot::fired(Weapon::Ruby, pest.at, pest.facing, None, tuning);
            shot.ray.energy = tuning.siege.sting;
            self.shots.push(shot);
            tick.cues.sound("sting", pest.at);
        }
    }

    /// The nearest thing that a wasp can see to sting.
    fn mark_for(&self, pest: &Pest) -> Option<Vec2> {
        let marks = self.alive().map(|it| it.1.at).chain([Vec2::ZERO]).filter(|&at| {
            let (way, distance) = (at - pest.at).normalize_and_length();
            pest.species == Species::Wasp
                && distance < STING_RANGE
                && cast(self.bodies.iter().enumerate(), pest.at, way, distance).is_none()
        });
        marks.min_by(|one, other| one.distance(pest.at).total_cmp(&other.distance(pest.at)))
    }

    /// A pest spends itself on the first thing that it reaches.
    fn bite(&mut self, index: usize, tick: &mut Tick) {
        let (pest, radius) = (self.pests[index], tick.tuning.fighter.radius);
        let (bite, reach) = (tick.tuning.breed(pest.species).bite, pest.species.radius());
        let bitten =
            self.alive().find(|it| it.1.at.distance(pest.at) < radius + reach).map(|it| it.0);
        match bitten {
            _ if pest.health <= 0.0 => return,
            Some(seat) => self.hurt(seat, bite, None, Harm::Bite, tick),
            None if pest.at.length() < BEACON_RADIUS + reach => self.dim_beacon(bite),
            None => return,
        }
        tick.cues.sound("crush", pest.at);
        self.hurt_pest(index, pest.health, None, Harm::Bite, tick);
    }

    pub(super) fn hurt_pest(
        &mut self,
        index: usize,
        damage: f32,
        by: Option<u8>,
        harm: Harm,
        tick: &mut Tick,
    ) {
        let pest = &mut self.pests[index];
        let was_alive = pest.health > 0.0;
        pest.health -= damage;
        if !was_alive || pest.health > 0.0 {
            return;
        }
        let banked = f32::from(harm == Harm::BankShot);
        let points =
            tick.tuning.score.pest * (1.0 + f32::from(pest.species as u8)) * (1.0 + banked);
        let scorer = by.filter(|_| self.phase == Phase::Fight);
        effects::swat(pest, scorer.map(|_| points as u32), tick.cues);
        if let Some(player) = scorer.map(|seat| &mut self.players[usize::from(seat)]) {
            add(&mut player.score, points);
            add(&mut player.knockouts, 1.0);
            add(&mut player.bank_shots, banked);
        }
    }
}
