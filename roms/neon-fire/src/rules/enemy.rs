//! What every kind of enemy shares: arriving, being hit and dying.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{LONG_AGO, NeonFire, Shot, Tick, age, effects, nearest_ship, turned};
use crate::content::{Content, level::EnemyKind, tuning::Tuning};

/// In radians a second.
const TURN_RATE: f32 = 7.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// Its place in the room's list.
    pub id: u8,
    pub kind: EnemyKind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: f32,
    /// Seconds until it may fire.
    pub reload: f32,
    /// In seconds.
    pub age: f32,
    pub since_hurt: f32,
    pub since_shot: f32,
    /// Its place on the ring, as a share of a turn.
    pub slot: f32,
    /// Where it is heading, on the way to its slot.
    pub waypoint: Vec2,
}

impl EnemyKind {
    pub fn radius(self, tuning: &Tuning) -> f32 {
        match self {
            Self::Drone => tuning.drone.radius,
            Self::Turret => tuning.turret.radius,
        }
    }

    pub fn health(self, tuning: &Tuning) -> f32 {
        match self {
            Self::Drone => tuning.drone.health,
            Self::Turret => tuning.turret.health,
        }
    }

    fn points(self, tuning: &Tuning) -> f32 {
        match self {
            Self::Drone => tuning.drone.points,
            Self::Turret => tuning.turret.points,
        }
    }
}

impl Enemy {
    pub fn has_arrived(&self, tuning: &Tuning) -> bool {
        self.age >= tuning.enemies.arrival
    }

    pub fn feels_shots(&self) -> bool {
        self.kind != EnemyKind::Turret
    }
}

impl NeonFire {
    pub(super) fn spawn_enemies(&mut self, content: &Content) {
        let (room, tuning) = (&content.level.rooms[self.room], &content.tuning);
        let enemies = (0..).zip(&room.enemies).map(|(id, spawn)| Enemy {
            id,
            kind: spawn.kind,
            at: spawn.at,
            velocity: Vec2::ZERO,
            facing: (room.entrance - spawn.at).normalize_or(Vec2::X),
            health: spawn.kind.health(tuning),
            reload: self.rng.range(0.4..1.2),
            age: 0.0,
            since_hurt: LONG_AGO,
            since_shot: LONG_AGO,
            slot: 0.0,
            waypoint: spawn.at,
        });
        self.enemies = enemies.collect();
        self.form_ring();
    }

    pub(super) fn move_enemies(&mut self, tick: &mut Tick) {
        if !self.enemies.is_empty() {
            self.turn_ring(tick);
        }
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            for timer in [&mut enemy.age, &mut enemy.since_hurt, &mut enemy.since_shot] {
                age(timer, tick.seconds);
            }
            let Some(seat) = nearest_ship(&self.ships, enemy.at) else { continue };
            if enemy.has_arrived(tick.tuning) {
                let prey = self.ships[seat].at;
                let bearing = (prey - enemy.at).normalize_or(enemy.facing);
                enemy.facing = turned(enemy.facing, bearing, TURN_RATE * tick.seconds);
                match enemy.kind {
                    EnemyKind::Drone => self.work_drone(index, prey, tick),
                    EnemyKind::Turret => self.work_turret(index, tick),
                }
            }
        }
    }

    pub(super) fn shoot_enemy(&mut self, index: usize, shot: &Shot, tick: &mut Tick) {
        if !self.enemies[index].feels_shots() {
            return effects::shot_absorbed(tick.cues, shot);
        }
        let push = shot.velocity.normalize_or_zero() * shot.damage * tick.tuning.drone.knockback;
        self.enemies[index].velocity += push;
        self.damage_enemy(index, shot.damage, shot.seat, tick);
    }

    pub(super) fn damage_enemy(
        &mut self,
        index: usize,
        damage: f32,
        by: Option<usize>,
        tick: &mut Tick,
    ) {
        let (enemy, tuning) = (&mut self.enemies[index], tick.tuning);
        (enemy.health, enemy.since_hurt) = (enemy.health - damage, 0.0);
        if enemy.health > 0.0 {
            effects::enemy_hurt(tick.cues, enemy);
            return self.freeze_for(tuning.feel.hit_freeze, tuning);
        }
        let points = enemy.kind.points(tuning);
        effects::enemy_destroyed(tick.cues, enemy, enemy.kind.radius(tuning), points);
        if let Some(seat) = by {
            self.ships[seat].earn(points);
        }
        self.freeze_for(tuning.feel.kill_freeze, tuning);
    }

    pub(super) fn bury_enemies(&mut self, tick: &mut Tick) {
        let before = self.enemies.len();
        self.enemies.retain(|enemy| enemy.health > 0.0);
        if self.enemies.len() < before {
            self.form_ring();
            if self.enemies.is_empty() {
                self.bank_scores();
                effects::room_cleared(tick.cues, tick.content.level.rooms[self.room].area.centre());
            }
        }
    }
}
