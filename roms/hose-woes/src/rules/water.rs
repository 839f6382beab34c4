//! The hose and its nozzles, and the water in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cue, Cues, Pad, Particle, TICK, math::ticks};

use super::HoseWoes;
use crate::{
    content::{Spray, Tuning},
    palette,
};

/// From the gardener's middle to the end of the nozzle.
const SPOUT: f32 = 0.5;
/// A drop hits a pest from this far outside it.
const DROP_RADIUS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nozzle {
    Hose,
    /// Wide and short.
    Fan,
    /// Long and hard, through whatever it hits, with a kick.
    Jet,
    /// Lobbed over vines and hedges.
    Balloon,
    /// Planted, and left to work.
    Sprinkler,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Drop {
    pub nozzle: Nozzle,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    pub life: u32,
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sprinkler {
    pub at: Vec2,
    pub age: u32,
}

impl Nozzle {
    /// At the tip of each path.
    pub const UPGRADES: [Self; 4] = [Self::Fan, Self::Jet, Self::Balloon, Self::Sprinkler];

    pub fn spray(self, tuning: &Tuning) -> &Spray {
        match self {
            Self::Hose => &tuning.hose,
            Self::Fan => &tuning.fan,
            Self::Jet => &tuning.jet,
            Self::Balloon => &tuning.balloon,
            Self::Sprinkler => &tuning.sprinkler,
        }
    }
}

impl Sprinkler {
    pub fn aim(&self, tuning: &Tuning) -> Vec2 {
        Vec2::from_angle(self.age as f32 * TICK * tuning.planting.turn)
    }
}

impl HoseWoes {
    /// The hose, and the upgrades that have been found.
    pub(crate) fn nozzles(&self) -> impl Iterator<Item = Nozzle> + Clone {
        let found = Nozzle::UPGRADES.into_iter().zip(self.gardener.found).filter(|it| it.1);
        [Nozzle::Hose].into_iter().chain(found.map(|it| it.0))
    }

    pub(super) fn use_hose(&mut self, tuning: &Tuning, pad: Pad, pressed: Pad, cues: &mut Cues) {
        if pressed.holds(Button::Alt) {
            let next = self.nozzles().skip_while(|&it| it != self.gardener.nozzle).nth(1);
            self.gardener.nozzle = next.unwrap_or(Nozzle::Hose);
            cues.announce("nozzle");
        }
        let gardener = &mut self.gardener;
        (gardener.is_spraying, gardener.reload) =
            (pad.holds(Button::Fire), gardener.reload.saturating_sub(1));
        if gardener.is_spraying && gardener.reload == 0 {
            // An empty tank still dribbles, so that nobody is walled in for good.
            let is_dry = gardener.water < gardener.nozzle.spray(tuning).cost;
            let (nozzle, strength) =
                if is_dry { (Nozzle::Hose, tuning.tank.dribble) } else { (gardener.nozzle, 1.0) };
            let (spray, at, aim, range) =
                (nozzle.spray(tuning), gardener.at, gardener.aim, gardener.range);
            gardener.water = (gardener.water - spray.cost).max(0.0);
            gardener.reload = ticks(if nozzle == Nozzle::Sprinkler { 1.0 } else { spray.interval });
            let (sound, every) = match nozzle {
                _ if is_dry => ("sputter", 14),
                Nozzle::Sprinkler => ("plant", 1),
                Nozzle::Balloon => ("lob", 1),
                Nozzle::Jet => ("jet", 8),
                Nozzle::Hose | Nozzle::Fan => ("spray", 8),
            };
            if self.ticks % every < gardener.reload {
                cues.push(Cue::pitched(sound, at, if nozzle == Nozzle::Fan { 1.3 } else { 1.0 }));
            }
            if nozzle == Nozzle::Sprinkler {
                let spare =
                    (self.sprinklers.len() + 1).saturating_sub(tuning.planting.most as usize);
                self.sprinklers.drain(..spare);
                self.sprinklers
                    .push(Sprinkler { at: self.garden.settle(at + aim * 2.0, 0.5), age: 0 });
            } else {
                let reach = range
                    .filter(|_| nozzle == Nozzle::Balloon)
                    .map_or(spray.reach, |it| it.max(2.0).min(spray.reach));
                self.throw(
                    nozzle,
                    spray,
                    at + aim * SPOUT,
                    aim * reach * strength.sqrt(),
                    strength,
                );
            }
        }

        self.sprinklers.retain_mut(|sprinkler| {
            sprinkler.age = sprinkler.age.saturating_add(1);
            sprinkler.age < ticks(tuning.planting.life)
        });
        for sprinkler in self.sprinklers.clone() {
            let spray = &tuning.sprinkler;
            if sprinkler.age.is_multiple_of(ticks(spray.interval)) {
                self.throw(
                    Nozzle::Sprinkler,
                    spray,
                    sprinkler.at,
                    sprinkler.aim(tuning) * spray.reach,
                    1.0,
                );
            }
            if sprinkler.age.is_multiple_of(16) {
                cues.sound("tick", sprinkler.at);
            }
        }
    }

    /// Each stream has its own share of the spread.
    fn throw(&mut self, nozzle: Nozzle, spray: &Spray, at: Vec2, way: Vec2, strength: f32) {
        let life = ticks(way.length() / spray.speed).max(1);
        for stream in 0..spray.streams as u8 {
            let within = if nozzle == Nozzle::Sprinkler { 0.5 } else { self.rng.unit() };
            let turn =
                ((f32::from(stream) + within) / spray.streams.floor() * 2.0 - 1.0) * spray.spread;
            let velocity = Vec2::from_angle(turn).rotate(way) / (life as f32 * TICK);
            self.drops.push(Drop { nozzle, at, velocity, age: 0, life, strength });
        }
    }

    pub(super) fn fly_drops(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let clear_before = self.fertiliser.clear;
        let mut drops = std::mem::take(&mut self.drops);
        drops.retain_mut(|drop| self.fly(drop, tuning, cues));
        self.drops = drops;
        if self.fertiliser.clear / 12 > clear_before / 12 {
            // It climbs a scale as the work goes on.
            let note = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0][self.fertiliser.clear as usize / 12 % 6];
            cues.push(Cue::pitched("clean", self.gardener.at, note));
        }
    }

    /// False once it is spent.
    fn fly(&mut self, drop: &mut Drop, tuning: &Tuning, cues: &mut Cues) -> bool {
        let (spray, before) = (drop.nozzle.spray(tuning), drop.at);
        (drop.at, drop.age) = (drop.at + drop.velocity * TICK, drop.age.saturating_add(1));
        let (is_balloon, has_landed) = (drop.nozzle == Nozzle::Balloon, drop.age >= drop.life);
        if is_balloon && !has_landed {
            return true;
        }
        self.fertiliser.change(
            &self.garden,
            drop.at,
            spray.radius,
            -spray.wash * drop.strength,
            self.ticks.wrapping_add(drop.life).wrapping_add(drop.age),
        );

        let mut is_stopped = self.garden.room_at(drop.at) < -0.5;
        for pest in self.pests.iter_mut().filter(|pest| pest.is_up()) {
            let reach = pest.kind.radius() + if is_balloon { spray.radius } else { DROP_RADIUS };
            let is_within = |at: Vec2| at.distance_squared(pest.at) < reach * reach;
            // A jet goes on through, and counts only as it enters.
            if is_within(drop.at)
                && !(drop.nozzle == Nozzle::Jet && drop.age > 1 && is_within(before))
            {
                let away = if is_balloon { pest.at - drop.at } else { drop.velocity };
                pest.soak(spray.harm * drop.strength, away.normalize_or_zero() * spray.push);
                is_stopped |= drop.nozzle != Nozzle::Jet;
            }
        }
        let at = drop.at.extend(0.4);
        if is_balloon {
            cues.sound("burst", drop.at);
            cues.push(Cue::Ring {
                at,
                radius: spray.radius,
                colour: palette::WATER * 2.2,
                life: 0.5,
            });
            cues.push(Cue::burst(
                at,
                spray.radius * 1.3,
                46,
                Particle::Spark,
                palette::WATER * 2.4,
                0.7,
            ));
        } else if (has_landed || is_stopped) && self.rng.chance(0.4) {
            let is_lifting = self.fertiliser.depth_at(drop.at) > 0.3;
            let colour = if is_lifting { palette::GOO * 2.2 } else { palette::WATER * 1.8 };
            cues.push(Cue::burst(at, 1.9, 5, Particle::Spark, colour, 0.45));
        }
        !has_landed && !is_stopped
    }
}
