//! Light in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    TICK,
    plane::{Area, Capsule},
};

use super::{Harm, LumenForce, Species, Tick, Weapon, effects};
use crate::{
    content::Tuning,
    light::{Leg, Ray, Split},
    matter::{Index, Struck, cast},
};

/// Energy alone keeps the number far below this, unless the tuning is wild.
pub const MOST_SHOTS: usize = 4000;
/// Ticks for which the way that light took still glows.
pub const AFTERGLOW: u32 = 36;
const MOST_AFTERGLOWS: usize = 200;
/// Of the hits in one tick, only this many are seen and heard.
const MOST_EFFECTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Straight from a gun, so that it cannot yet hit whoever fired it.
    Fresh,
    Reflected,
    Transmitted,
    Diffuse,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub ray: Ray,
    /// Since it last turned.
    pub flown: f32,
    pub stage: Stage,
    pub weapon: Weapon,
    /// None for a pest's.
    pub owner: Option<u8>,
}

#[derive(Clone, Copy)]
enum Target {
    Fighter(usize),
    Pest(usize),
    Beacon,
}

impl Shot {
    pub fn fired(weapon: Weapon, at: Vec2, way: Vec2, owner: Option<u8>, tuning: &Tuning) -> Self {
        let gun = tuning.gun(weapon);
        let wavelength = Some(gun.wavelength as u16).filter(|&it| it > 0);
        let ray = Ray { at, way, energy: gun.energy, wavelength };
        Self { ray, flown: 0.0, stage: Stage::Fresh, weapon, owner }
    }

    /// The stretch that it is on, so far.
    pub fn leg(&self) -> Leg {
        Leg {
            ray: Ray { at: self.ray.at - self.ray.way * self.flown, ..self.ray },
            length: self.flown,
        }
    }

    fn spares(&self, target: Target) -> bool {
        self.stage == Stage::Fresh
            && match target {
                Target::Fighter(seat) => self.owner == Some(seat as u8),
                Target::Pest(_) => self.owner.is_none(),
                Target::Beacon => false,
            }
    }

    /// The first of `targets` within `reach`, how far off it is, and its normal there.
    fn first_of(&self, targets: &[(Target, Capsule)], reach: f32) -> Option<(Target, f32, Vec2)> {
        let Ray { at, way, .. } = self.ray;
        let is_close = |disc: &Capsule| {
            at.distance_squared(disc.from) < (disc.radius + reach) * (disc.radius + reach)
        };
        let hits = targets.iter().filter(|(target, disc)| is_close(disc) && !self.spares(*target));
        hits.filter_map(|(target, disc)| {
            disc.sweep(at, way * reach, 0.0).map(|hit| (*target, hit.share * reach, hit.normal))
        })
        .min_by(|one, other| one.1.total_cmp(&other.1))
    }
}

impl LumenForce {
    pub(super) fn move_shots(&mut self, tick: &mut Tick) {
        let (stride, radius) = (tick.tuning.light.speed * TICK, tick.tuning.fighter.radius);
        let fighters =
            self.alive().map(|(seat, it)| (Target::Fighter(seat), Capsule::disc(it.at, radius)));
        let pests = self.pests.iter().enumerate();
        let pests = pests
            .map(|(index, it)| (Target::Pest(index), Capsule::disc(it.at, it.species.radius())));
        let beacon = self.beacon().map(|(at, radius)| (Target::Beacon, Capsule::disc(at, radius)));
        let targets = Vec::from_iter(fighters.chain(pests).chain(beacon));

        let (index, mut shots, mut hits) =
            (Index::of(&self.bodies), std::mem::take(&mut self.shots), 0);
        shots.retain_mut(|shot| {
            let Ray { at, way, .. } = shot.ray;
            let near =
                index.near(Area::from([at, at + way * stride])).map(|it| (it, &self.bodies[it]));
            let struck = cast(near, at, way, stride);
            let reach = struck.map_or(stride, |it| it.distance);
            let target = shot.first_of(&targets, reach);
            let distance = target.map_or(reach, |it| it.1);
            shot.ray.at += way * distance;
            shot.flown += distance;

            let is_shown = shot.stage != Stage::Diffuse && hits < MOST_EFFECTS;
            match (target, struck) {
                (Some((target, _, normal)), _) => {
                    self.hit_target(shot, target, normal, is_shown, tick);
                }
                (None, Some(struck)) => self.hit_obstacle(shot, struck, is_shown, tick),
                (None, None) => return true,
            }
            hits += usize::from(is_shown);
            if shot.stage != Stage::Diffuse {
                self.afterglow.push((shot.leg(), self.tick));
            }
            false
        });
        shots.append(&mut self.shots);
        shots.truncate(MOST_SHOTS);
        self.shots = shots;
        let faded =
            self.afterglow.partition_point(|it| self.tick.saturating_sub(it.1) >= AFTERGLOW);
        self.afterglow.drain(..faded.max(self.afterglow.len().saturating_sub(MOST_AFTERGLOWS)));
    }

    fn hit_target(
        &mut self,
        shot: &Shot,
        target: Target,
        normal: Vec2,
        is_shown: bool,
        tick: &mut Tick,
    ) {
        let (mut energy, tuning) = (shot.ray.energy, tick.tuning);
        let harm = if shot.stage == Stage::Reflected && energy >= tuning.light.threshold {
            Harm::BankShot
        } else {
            Harm::Shot
        };
        match target {
            Target::Fighter(seat) => self.hurt(seat, energy, shot.owner, harm, tick),
            Target::Beacon => self.dim_beacon(energy),
            Target::Pest(index) => {
                let pest = &self.pests[index];
                if pest.species == Species::Scarab
                    && pest.is_shielded(normal)
                    && energy >= tuning.light.threshold
                {
                    let split = Split::off_metal(
                        shot.ray,
                        normal,
                        tuning.mirror.index,
                        tuning.mirror.extinction,
                        tuning,
                    );
                    energy = split.absorbed;
                    self.release(shot, split, normal, tuning);
                }
                self.hurt_pest(index, energy, shot.owner, harm, tick);
            }
        }
        if is_shown {
            effects::wound(&shot.ray, normal, tick.cues);
        }
    }

    fn hit_obstacle(&mut self, shot: &Shot, struck: Struck, is_shown: bool, tick: &mut Tick) {
        let (tuning, ray, normal) = (tick.tuning, shot.ray, struck.normal);
        let body = struck.body.map(|index| &mut self.bodies[index]);
        let is_weak = shot.stage != Stage::Fresh && ray.energy < tuning.light.threshold;
        if shot.stage == Stage::Diffuse || is_weak {
            if let Some(body) = body {
                body.absorb(ray.energy, tuning);
            }
            return;
        }
        let material = body.as_ref().map(|body| body.material);
        let split = match body {
            Some(body) => {
                body.blame = shot.owner;
                Split::by_body(body, ray, normal, tuning.gun(shot.weapon).bite, tuning)
            }
            None => {
                Split::off_metal(ray, normal, tuning.wall.index, tuning.wall.extinction, tuning)
            }
        };
        if is_shown {
            effects::glance(&ray, normal, material, tick.cues);
        }
        if material.is_some_and(|it| it.is_clear()) {
            self.afterglow.extend(split.inside.iter().map(|&leg| (leg, self.tick)));
        }
        self.release(shot, split, normal, tuning);
    }

    /// Sends a split's parts on their ways.
    fn release(&mut self, shot: &Shot, split: Split, normal: Vec2, tuning: &Tuning) {
        let child = |stage| move |ray| Shot { ray, flown: 0.0, stage, ..*shot };
        self.shots.extend(split.reflected.map(child(Stage::Reflected)));
        self.shots.extend(split.transmitted.into_iter().map(child(Stage::Transmitted)));
        let count = if split.diffuse > 0.0 { tuning.light.diffuse_shots.round() } else { 0.0 };
        for slice in 0..count as u8 {
            // Lambert's law: the sines of the angles from the normal are evenly spread.
            let sine = ((f32::from(slice) + self.rng.unit()) / count * 2.0 - 1.0) * 0.98;
            let way = normal.rotate(Vec2::new((1.0 - sine * sine).sqrt(), sine));
            let ray = Ray {
                at: shot.ray.at + normal * 0.01,
                way,
                energy: split.diffuse / count,
                ..shot.ray
            };
            self.shots.push(child(Stage::Diffuse)(ray));
        }
    }
}
