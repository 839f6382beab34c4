//! Grenades that blast and grenades that pull.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{TICK, math::ticks};

use super::{Fighter, Harm, LumenForce, Tick, effects};
use crate::{content::Tuning, matter::squeeze_out};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Charge {
    Blast,
    Vacuum,
}

impl Charge {
    pub fn other(self) -> Self {
        if self == Self::Blast { Self::Vacuum } else { Self::Blast }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Grenade {
    pub charge: Charge,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    pub owner: u8,
}

impl Grenade {
    pub const RADIUS: f32 = 0.26;

    pub fn thrown(fighter: &Fighter, owner: u8, tuning: &Tuning) -> Self {
        let velocity = fighter.facing * tuning.grenade.speed;
        Self { charge: fighter.charge, at: fighter.at, velocity, age: 0, owner }
    }
}

/// From 1 at the middle to 0 at `reach`.
fn nearness(at: Vec2, middle: Vec2, reach: f32) -> f32 {
    (1.0 - at.distance(middle) / reach).max(0.0)
}

impl LumenForce {
    pub(super) fn move_grenades(&mut self, tick: &mut Tick) {
        let (tuning, mut grenades) = (&tick.tuning.grenade, std::mem::take(&mut self.grenades));
        let fuse = ticks(tuning.fuse);
        grenades.retain_mut(|grenade| {
            grenade.age = grenade.age.saturating_add(1);
            let (at, by) = (grenade.at, Some(grenade.owner));
            match grenade.charge {
                _ if grenade.age < fuse => self.roll(grenade, tick),
                Charge::Vacuum if grenade.age < fuse + ticks(tuning.pull_time) => {
                    if grenade.age == fuse {
                        grenade.velocity = Vec2::ZERO;
                        tick.cues.sound("vacuum", at);
                    }
                    self.push_all(at, tuning.reach * 1.4, -tuning.pull * TICK, by);
                }
                Charge::Vacuum => {
                    effects::implosion(at, tick.cues);
                    self.hurt_all(
                        at,
                        tuning.reach * 0.4,
                        tuning.damage * 0.6,
                        by,
                        Harm::Blast,
                        tick,
                    );
                    return false;
                }
                Charge::Blast => {
                    self.blast(at, by, tick);
                    return false;
                }
            }
            true
        });
        self.grenades = grenades;
    }

    fn roll(&self, grenade: &mut Grenade, tick: &mut Tick) {
        let (tuning, Grenade { at, velocity, .. }) = (&tick.tuning.grenade, grenade);
        *velocity *= 1.0 - tuning.drag * TICK;
        *at += *velocity * TICK;
        let from = *at;
        squeeze_out(&self.bodies, at, Grenade::RADIUS, |_, out| {
            let closing = -velocity.dot(out).min(0.0);
            *velocity += out * closing * (1.0 + tuning.bounce);
            if closing > 1.0 {
                tick.cues.sound("bounce", from);
            }
        });
    }

    fn blast(&mut self, at: Vec2, by: Option<u8>, tick: &mut Tick) {
        let tuning = &tick.tuning.grenade;
        effects::blast(at, tuning.reach, tick.cues);
        for body in self.bodies.iter_mut().filter(|body| body.near(at, tuning.cracks).is_some()) {
            body.score(at, (body.at - at).normalize_or(Vec2::X));
            body.blame = by;
        }
        self.push_all(at, tuning.reach * 1.4, tuning.blast, by);
        self.hurt_all(at, tuning.reach, tuning.damage, by, Harm::Blast, tick);
    }

    /// Speeds everything loose away from a point, by up to `speed`.
    pub(super) fn push_all(&mut self, from: Vec2, reach: f32, speed: f32, by: Option<u8>) {
        let push =
            |at: Vec2| (at - from).normalize_or_zero() * speed * nearness(at, from, reach).sqrt();
        for body in self.bodies.iter_mut().filter(|it| it.is_loose() && push(it.at) != Vec2::ZERO) {
            let change = push(body.at) / body.area.sqrt().max(1.0);
            body.velocity += change;
            body.spin += change.perp_dot(body.facing) * 0.3;
            body.blame = by;
        }
        let fighters =
            self.fighters.iter_mut().filter(|it| it.is_alive()).map(|it| (it.at, &mut it.velocity));
        for (at, velocity) in
            fighters.chain(self.pests.iter_mut().map(|it| (it.at, &mut it.velocity)))
        {
            *velocity = (*velocity + push(at) * 1.3).clamp_length_max(16.0);
        }
    }

    /// Hurts everything near a point, by up to `damage`.
    pub(super) fn hurt_all(
        &mut self,
        from: Vec2,
        reach: f32,
        damage: f32,
        by: Option<u8>,
        harm: Harm,
        tick: &mut Tick,
    ) {
        for seat in 0..self.fighters.len() {
            self.hurt(seat, damage * nearness(self.fighters[seat].at, from, reach), by, harm, tick);
        }
        for index in 0..self.pests.len() {
            self.hurt_pest(
                index,
                damage * nearness(self.pests[index].at, from, reach),
                by,
                harm,
                tick,
            );
        }
        self.dim_beacon(damage * nearness(Vec2::ZERO, from, reach));
    }
}
