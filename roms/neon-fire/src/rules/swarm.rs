//! Mites, which come in hundreds and so have a lean state and rules of their own.

use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::math;

use super::{NeonFire, Shot, Tick, effects, nearest_ship};
use crate::space::Capsule;

/// Mites are counted into a grid that wraps round. Each is pressed towards the emptier cells beside
/// its own and elbows one other in it, so a crowd keeps its spacing at a cost linear in its size.
const CELLS: i32 = 32;
const CELL: f32 = 1.3;
/// In u/s², for each mite of difference and for each unit of overlap.
const PRESSURE: f32 = 5.0;
const ELBOW: f32 = 40.0;
/// Ticks for which a new one is harmless.
pub const HATCHING: u32 = 40;
/// Ten mites add as much to the combo as one other enemy.
const LINKS: f32 = 0.1;

/// Stored as a bare list, since field names would double a large wave's state.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "(Vec2, Vec2, u32)", into = "(Vec2, Vec2, u32)")]
pub struct Mite {
    pub at: Vec2,
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
}

impl From<(Vec2, Vec2, u32)> for Mite {
    fn from((at, velocity, age): (Vec2, Vec2, u32)) -> Self {
        Self { at, velocity, age }
    }
}

impl From<Mite> for (Vec2, Vec2, u32) {
    fn from(mite: Mite) -> Self {
        (mite.at, mite.velocity, mite.age)
    }
}

impl Mite {
    pub const MOST: usize = 400;
}

impl NeonFire {
    /// Throws `count` mites out from one place.
    pub(super) fn hatch(&mut self, at: Vec2, count: u32, tick: &mut Tick) {
        tick.cues.sound("hatch", at);
        (0..count).for_each(|_| self.add_mite(at));
    }

    pub(super) fn add_mite(&mut self, at: Vec2) {
        if self.swarm.len() < Mite::MOST {
            let velocity = self.rng.direction() * self.rng.range(4.0..7.0);
            self.swarm.push(Mite { at, velocity, age: 0 });
        }
    }

    pub(super) fn move_swarm(&mut self, tick: &mut Tick) {
        if self.swarm.is_empty() {
            return;
        }
        let (tuning, mut swarm) = (&tick.tuning.mite, std::mem::take(&mut self.swarm));
        let mut occupants = [u16::MAX; (CELLS * CELLS) as usize];
        let speed = tuning.speed * (1.0 + self.waves_past() * tick.tuning.waves.haste).min(2.0);
        // The grid shifts, so that neighbours across a boundary meet too.
        let shift = (self.elapsed % 3) as f32 / 3.0;
        let cell = |at: Vec2, beside: IVec2| {
            let place = ((at / CELL + shift).floor().as_ivec2() + beside) & (CELLS - 1);
            (place.y * CELLS + place.x) as usize
        };
        let mut crowd = [0_u16; (CELLS * CELLS) as usize];
        swarm.iter().for_each(|mite| crowd[cell(mite.at, IVec2::ZERO)] += 1);
        for index in 0..swarm.len() {
            let mut mite = swarm[index];
            let prey = nearest_ship(&self.ships, mite.at).map_or(mite.at, |it| self.ships[it].at);
            let way = (prey - mite.at).normalize_or_zero();
            let weave = way.perp() * math::sin(mite.age as f32 * 0.035) * 0.6;
            let wanted = (way + weave).normalize_or_zero() * speed;
            mite.velocity = mite.velocity.move_towards(wanted, tuning.acceleration * tick.seconds);

            let crowding = |x, y| f32::from(crowd[cell(mite.at, ivec2(x, y))]);
            let thinner = vec2(crowding(-1, 0) - crowding(1, 0), crowding(0, -1) - crowding(0, 1));
            mite.velocity += thinner * PRESSURE * tick.seconds;
            let neighbour =
                std::mem::replace(&mut occupants[cell(mite.at, IVec2::ZERO)], index as u16);
            if let Some(other) = swarm.get_mut(usize::from(neighbour)) {
                let (away, gap) = (mite.at - other.at).normalize_and_length();
                let push = away * (CELL - gap).max(0.0) * ELBOW * tick.seconds;
                (mite.velocity, other.velocity) = (mite.velocity + push, other.velocity - push);
            }
            let lost =
                tick.obstacles.slide(&mut mite.at, &mut mite.velocity, tuning.radius, tick.seconds);
            // What a wall takes goes into skimming along it, so that none rests behind one.
            mite.velocity += lost.perp() * lost.perp().dot(mite.velocity).signum();
            mite.velocity = mite.velocity.clamp_length_max(speed * 1.6);
            mite.age = mite.age.saturating_add(1);
            swarm[index] = mite;
        }
        swarm.retain_mut(|mite| !self.meet_ship(mite, tick));
        self.swarm = swarm;
    }

    /// A mite dies on a ship, and stings it unless that is flying fast. It bounces off one just stung.
    fn meet_ship(&mut self, mite: &mut Mite, tick: &mut Tick) -> bool {
        let (tuning, reach) =
            (&tick.tuning.mite, tick.tuning.mite.radius + tick.tuning.ship.radius);
        let touches = |seat: &usize| self.ships[*seat].at.distance_squared(mite.at) < reach * reach;
        let Some(seat) = nearest_ship(&self.ships, mite.at).filter(touches) else { return false };
        if self.ships[seat].velocity.length() >= tuning.crush_speed {
            self.kill_mite(mite, seat, tick);
        } else if mite.age >= HATCHING && self.ships[seat].since_hurt >= tick.tuning.ship.grace {
            effects::mite_popped(tick.cues, mite.at);
            self.wound(
                seat,
                tuning.damage * (1.0 + self.waves_past() * tick.tuning.waves.fury),
                tick,
            );
        } else {
            mite.velocity = (mite.at - self.ships[seat].at).normalize_or(Vec2::X) * tuning.speed;
            return false;
        }
        true
    }

    /// A ship's shot kills every mite in its path, for as long as its charge lasts.
    pub(super) fn plough(&mut self, shot: &mut Shot, path: &Capsule, tick: &mut Tick) {
        let (Some(seat), mite_tuning) = (shot.seat, &tick.tuning.mite) else { return };
        // Its bow wave is wider than its core.
        let reach = shot.radius(tick.tuning) * 1.6 + mite_tuning.radius;
        let mut swarm = std::mem::take(&mut self.swarm);
        swarm.retain(|mite| {
            let hit = shot.damage > 0.0 && path.reaches(mite.at, reach);
            if hit {
                shot.damage -= mite_tuning.health;
                self.kill_mite(mite, seat, tick);
            }
            !hit
        });
        self.swarm = swarm;
    }

    fn kill_mite(&mut self, mite: &Mite, seat: usize, tick: &mut Tick) {
        let (ship, tuning) = (&mut self.ships[seat], tick.tuning);
        ship.earn_kill(tuning.mite.points, LINKS, &tuning.score);
        if ship.is_flying() {
            let room = (tuning.meter.full - ship.meter - ship.charge).max(0.0);
            ship.meter += tuning.mite.refund.min(room);
        }
        effects::mite_popped(tick.cues, mite.at);
    }
}
