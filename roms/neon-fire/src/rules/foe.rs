//! The enemies that rest, wind up, attack and lie stunned, and what each does in that cycle.

use glam::Vec2;

use super::{Act, Enemy, NeonFire, Shot, Tick, effects, nearest_ship};
use crate::content::{level::EnemyKind, tuning::Foe};

/// How quickly an enemy that is not under way comes to rest, in 1/s.
const DRAG: f32 = 3.0;
const MOST_MINES: usize = 10;
/// Touching a body that is not attacking costs this share of its damage.
const GRAZE: f32 = 0.4;

impl Enemy {
    pub(super) fn begin(&mut self, act: Act, seconds: f32) {
        (self.act, self.reload) = (act, seconds);
    }

    pub fn is_charging(&self) -> bool {
        let charges =
            matches!(self.kind, EnemyKind::Rammer | EnemyKind::Splitter | EnemyKind::Anvil);
        charges && self.act == Act::Attack
    }

    /// Moves the cycle on, and returns the act that has just begun.
    fn cycle(&mut self, foe: &Foe, prey: Vec2, tick: &Tick) -> Option<Act> {
        self.reload = (self.reload - tick.seconds).max(0.0);
        if self.reload > 0.0 {
            return None;
        }
        let in_sight = || self.kind.is_boss() || tick.obstacles.sees(self.at, prey);
        match self.act {
            Act::Stalk if self.at.distance(prey) > foe.range || !in_sight() => return None,
            Act::Stalk => self.begin(Act::WindUp, foe.wind_up),
            Act::WindUp => self.begin(Act::Attack, foe.attack),
            Act::Attack => self.begin(Act::Stunned, foe.stun),
            Act::Stunned | Act::Roar => self.begin(Act::Stalk, foe.rest),
        }
        Some(self.act)
    }
}

impl NeonFire {
    pub(super) fn work_foe(&mut self, index: usize, foe: &Foe, prey: Vec2, tick: &mut Tick) {
        let mut enemy = self.enemies[index];
        let began = enemy.cycle(foe, prey, tick);
        match began {
            Some(Act::WindUp) => effects::wound_up(tick.cues, &enemy),
            Some(Act::Attack) => {
                enemy.since_shot = 0.0;
                effects::attacked(tick.cues, &enemy, foe.radius);
                self.attack(&mut enemy, foe, tick);
            }
            _ => {}
        }
        if enemy.kind.is_boss() {
            self.work_boss(&mut enemy, foe, began, tick);
        }
        if !enemy.kind.is_fixed() {
            self.move_foe(&mut enemy, foe, prey, tick);
        }
        self.enemies[index] = enemy;
        if enemy.kind != EnemyKind::Mine && !matches!(enemy.act, Act::Stunned | Act::Roar) {
            let damage = foe.damage * if enemy.is_charging() { 1.0 } else { GRAZE };
            self.strike(enemy.at, foe.radius + 0.05, damage, tick);
        }
    }

    fn attack(&mut self, enemy: &mut Enemy, foe: &Foe, tick: &mut Tick) {
        match enemy.kind {
            EnemyKind::Warden => self.fan(enemy, foe, 3, 0.3),
            EnemyKind::Sniper => {
                self.fan(enemy, foe, 1, 0.0);
                enemy.velocity -= enemy.facing * 6.0;
            }
            EnemyKind::Sower => self.lay_mine(enemy.at, enemy.facing * foe.force * 2.0, tick),
            EnemyKind::Mine => enemy.health = 0.0,
            _ => {}
        }
    }

    fn move_foe(&mut self, enemy: &mut Enemy, foe: &Foe, prey: Vec2, tick: &mut Tick) {
        if enemy.is_charging() {
            enemy.velocity = enemy.facing * foe.force;
        } else if enemy.kind != EnemyKind::Mine
            && (enemy.act == Act::Stalk || enemy.kind == EnemyKind::Sower)
        {
            if self.is_thinking(enemy) {
                let (post, routes) =
                    (post(enemy, prey, tick), &tick.content.rooms[self.room].routes);
                enemy.waypoint = routes.next(&tick.content.walls, enemy.at, post);
            }
            self.steer(enemy, foe.speed, tick);
        } else {
            enemy.velocity *= 1.0 - DRAG * tick.seconds;
        }
        let lost =
            tick.obstacles.slide(&mut enemy.at, &mut enemy.velocity, foe.radius, tick.seconds);
        if enemy.is_charging() && lost.length() > foe.force * 0.5 {
            (enemy.reload, enemy.velocity) = (0.0, lost * -0.25);
            effects::crashed(tick.cues, enemy, foe.radius);
        }
    }

    /// `count` shots about its nose, `step` radians apart.
    pub(super) fn fan(&mut self, enemy: &Enemy, foe: &Foe, count: u8, step: f32) {
        for shot in 0..count {
            let turn = (f32::from(shot) - f32::from(count - 1) / 2.0) * step;
            let way = Vec2::from_angle(turn).rotate(enemy.facing);
            self.add_shot(Shot {
                at: enemy.at + way * foe.radius * 0.8,
                velocity: way * foe.force,
                damage: foe.damage,
                range: (foe.range + 6.0).min(24.0),
                seat: None,
            });
        }
    }

    pub(super) fn lay_mine(&mut self, at: Vec2, velocity: Vec2, tick: &Tick) {
        if self.enemies.iter().filter(|it| it.kind == EnemyKind::Mine).count() < MOST_MINES
            && let Some(mine) = self.spawn(EnemyKind::Mine, at, tick.tuning)
        {
            (mine.velocity, mine.age) = (velocity, tick.tuning.enemies.arrival);
            mine.reload = tick.tuning.mine.rest;
        }
    }

    /// A mine hurts both sides.
    pub(super) fn detonate(&mut self, at: Vec2, tick: &mut Tick) {
        let mine = &tick.tuning.mine;
        effects::mine_exploded(tick.cues, at, mine.force);
        self.strike(at, mine.force - tick.tuning.ship.radius, mine.damage, tick);
        let by = nearest_ship(&self.ships, at);
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.at.distance(at) < mine.force && !enemy.is_armoured() {
                self.damage_enemy(index, mine.damage, by, tick);
            }
        }
    }

    /// Hurts every ship that touches a disc, and throws it clear.
    fn strike(&mut self, at: Vec2, radius: f32, damage: f32, tick: &mut Tick) {
        for seat in 0..self.ships.len() {
            let ship = &mut self.ships[seat];
            let reach = radius + tick.tuning.ship.radius;
            if ship.at.distance_squared(at) < reach * reach && tick.obstacles.sees(at, ship.at) {
                ship.bounce((ship.at - at).normalize_or(Vec2::X), tick.tuning);
                self.hurt(seat, damage, tick);
            }
        }
    }
}

/// Where an enemy wants to be: on the way to a ship that it cannot see, or else at its own range.
fn post(enemy: &Enemy, prey: Vec2, tick: &Tick) -> Vec2 {
    if !tick.obstacles.sees(enemy.at, prey) {
        return prey;
    }
    let (range, swing) = match enemy.kind {
        EnemyKind::Sniper => (12.0, 0.0),
        EnemyKind::Sower => (7.5, if enemy.id.is_multiple_of(2) { 0.5 } else { -0.5 }),
        EnemyKind::Eclipse => (6.5, 0.4),
        EnemyKind::Rammer | EnemyKind::Anvil => (6.0, 0.0),
        _ => (3.0, 0.0),
    };
    let arm = Vec2::from_angle(swing).rotate((enemy.at - prey).normalize_or(Vec2::X)) * range;
    let hit = tick.obstacles.sweep(prey, arm, tick.tuning.drone.radius);
    prey + arm * hit.map_or(1.0, |hit| hit.share * 0.9)
}
