//! Shots in flight, from either side.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Act, NeonFire, Tick, effects};
use crate::{
    content::{level::Switch, tuning::Tuning},
    space::Capsule,
};

/// Wells pull shots this many times as hard as ships.
const WELL_BEND: f32 = 2.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub at: Vec2,
    pub velocity: Vec2,
    pub damage: f32,
    /// How much further it will fly.
    pub range: f32,
    /// Who fired it, if not an enemy.
    pub seat: Option<usize>,
}

#[derive(Clone, Copy)]
enum Target {
    Ship(usize),
    Enemy(usize),
    Switch(usize),
    Missile,
}

impl Shot {
    pub const MOST: usize = 512;

    pub fn radius(&self, tuning: &Tuning) -> f32 {
        tuning.shot.radius_at(self.damage)
    }
}

impl NeonFire {
    pub(super) fn add_shot(&mut self, shot: Shot) {
        if self.shots.len() == Shot::MOST {
            self.shots.remove(0);
        }
        self.shots.push(shot);
    }

    pub(super) fn move_shots(&mut self, tick: &mut Tick) {
        let mut shots = std::mem::take(&mut self.shots);
        clash(&mut shots, tick);
        shots.retain_mut(|shot| shot.range > 0.0 && self.move_shot(shot, tick));
        // A boss that ends a phase wipes out what it has fired.
        if self.boss().is_some_and(|boss| boss.act == Act::Roar) {
            shots.retain(|shot| shot.seat.is_some());
        }
        self.shots = shots;
    }

    /// Returns whether it flies on.
    fn move_shot(&mut self, shot: &mut Shot, tick: &mut Tick) -> bool {
        shot.velocity += tick.content.gravity(shot.at) * WELL_BEND * tick.seconds;
        shot.velocity = shot.velocity.clamp_length_max(tick.tuning.ship.speed_limit * 2.0);
        let step = shot.velocity * tick.seconds;
        let wall = tick.obstacles.ray(shot.at, step);
        let path = Capsule::new(shot.at, shot.at + step * wall.map_or(1.0, |hit| hit.share), 0.0);
        (shot.at, shot.range) = (path.to(), shot.range - path.length);
        self.plough(shot, &path, tick);
        if shot.damage <= 0.0 {
            return false;
        }
        match (self.first_target(shot, &path, tick), wall) {
            (Some(Target::Ship(seat)), _) if shot.seat.is_some() => {
                let shove =
                    shot.velocity.normalize_or_zero() * shot.damage * tick.tuning.race.shove;
                self.ships[seat].velocity += shove;
                effects::shot_absorbed(tick.cues, shot);
            }
            (Some(Target::Ship(seat)), _) => self.hurt(seat, shot.damage, tick),
            (Some(Target::Enemy(index)), _) => self.shoot_enemy(index, shot, tick),
            (Some(Target::Switch(index)), _) => self.shoot_switch(index, shot.damage, tick),
            (Some(Target::Missile), _) => effects::shot_absorbed(tick.cues, shot),
            (None, Some(hit)) => effects::shot_hit_wall(tick.cues, shot, hit.normal),
            (None, None) => return true,
        }
        false
    }

    fn first_target(&self, shot: &Shot, path: &Capsule, tick: &Tick) -> Option<Target> {
        let (tuning, mut first) = (tick.tuning, None::<(f32, Target)>);
        let mut consider = |target, at: Vec2, radius: f32| {
            let distance = at.distance_squared(path.from);
            if path.reaches(at, radius + shot.radius(tuning))
                && first.is_none_or(|(nearest, _)| distance < nearest)
                // A wide shot must not reach through a thin wall.
                && tick.obstacles.sees(path.from, at)
            {
                first = Some((distance, target));
            }
        };
        if shot.seat.is_none() || tick.content.track.is_some() {
            for (seat, ship) in self.ships.iter().enumerate() {
                if ship.is_flying() && shot.seat != Some(seat) {
                    consider(Target::Ship(seat), ship.at, tuning.ship.radius);
                }
            }
        }
        if shot.seat.is_some() {
            for (index, enemy) in self.enemies.iter().enumerate() {
                if enemy.has_arrived(tuning) && enemy.health > 0.0 {
                    consider(Target::Enemy(index), enemy.at, enemy.kind.radius(tuning));
                }
            }
            for missile in &self.missiles {
                consider(Target::Missile, missile.at, tuning.missile.radius);
            }
            for (index, switch) in tick.content.level.switches.iter().enumerate() {
                consider(Target::Switch(index), switch.at, Switch::RADIUS);
            }
        }
        first.map(|(_, target)| target)
    }
}

/// Where opposing shots meet during this tick, the weaker is spent; if they are equal, both are.
fn clash(shots: &mut [Shot], tick: &mut Tick) {
    for ours in 0..shots.len() {
        if shots[ours].seat.is_none() {
            continue;
        }
        for theirs in 0..shots.len() {
            let (one, other) = (shots[ours], shots[theirs]);
            if other.seat.is_some() || one.range <= 0.0 || other.range <= 0.0 {
                continue;
            }
            let relative_end = one.at + (one.velocity - other.velocity) * tick.seconds;
            let path = Capsule::new(one.at, relative_end, one.radius(tick.tuning));
            if path.reaches(other.at, other.radius(tick.tuning)) {
                effects::shots_clashed(tick.cues, one.at.midpoint(other.at));
                for (index, rival) in [(ours, other), (theirs, one)] {
                    if shots[index].damage <= rival.damage {
                        shots[index].range = 0.0;
                    }
                }
            }
        }
    }
}
