//! What every kind of enemy shares: arriving, being hit and dying.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{LONG_AGO, NeonFire, Shot, Tick, age, effects, nearest_ship, turned};
use crate::content::{
    Content, MAX_ENEMIES,
    level::{EnemyKind, Spawn},
    tuning::{Foe, Tuning},
};

/// In radians a second.
const TURN_RATE: f32 = 7.0;
/// A shield covers this many radians to either side of the nose.
pub const SHIELD_ARC: f32 = 1.3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// Counted from the start of the room.
    pub id: u32,
    pub kind: EnemyKind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: f32,
    pub act: Act,
    /// Seconds left of its act, or until it may fire.
    pub reload: f32,
    /// In seconds.
    pub age: f32,
    pub since_hurt: f32,
    pub since_shot: f32,
    /// As a share of a turn: a drone's place on the ring, or where a boss's arms point.
    pub slot: f32,
    /// Where it is heading next.
    pub waypoint: Vec2,
    /// A boss's phase, from 0, and its attacks since it last rested.
    pub stage: u8,
    pub attacks: u8,
}

/// Where an enemy is in its cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Stalk,
    WindUp,
    Attack,
    Stunned,
    /// A boss between phases, or dying.
    Roar,
}

impl EnemyKind {
    /// The figures of a kind that follows the cycle of [`Act`]s.
    pub fn foe(self, tuning: &Tuning) -> Option<&Foe> {
        Some(match self {
            Self::Drone | Self::Turret => return None,
            Self::Rammer => &tuning.rammer,
            Self::Warden => &tuning.warden,
            Self::Sniper => &tuning.sniper,
            Self::Splitter => &tuning.splitter,
            Self::Sower => &tuning.sower,
            Self::Mine => &tuning.mine,
            Self::Anvil => &tuning.anvil,
            Self::Maelstrom => &tuning.maelstrom,
            Self::Crucible => &tuning.crucible,
            Self::Eclipse => &tuning.eclipse,
        })
    }

    /// Radius, health and points.
    fn body(self, tuning: &Tuning) -> [f32; 3] {
        let (drone, turret) = (&tuning.drone, &tuning.turret);
        match self.foe(tuning) {
            Some(foe) => [foe.radius, foe.health, foe.points],
            None if self == Self::Drone => [drone.radius, drone.health, drone.points],
            None => [turret.radius, turret.health, turret.points],
        }
    }

    pub fn radius(self, tuning: &Tuning) -> f32 {
        self.body(tuning)[0]
    }

    pub fn health(self, tuning: &Tuning) -> f32 {
        self.body(tuning)[1]
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Anvil | Self::Maelstrom | Self::Crucible | Self::Eclipse)
    }

    /// Whether it stands still, and is as solid as a wall.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Turret | Self::Maelstrom | Self::Crucible)
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

impl Enemy {
    pub fn has_arrived(&self, tuning: &Tuning) -> bool {
        self.age >= tuning.enemies.arrival
    }

    /// Whether any shot can ever harm it.
    pub fn feels_shots(&self) -> bool {
        !matches!(self.kind, EnemyKind::Turret | EnemyKind::Crucible)
    }

    /// Whether no shot can harm it now.
    pub fn is_armoured(&self) -> bool {
        match self.kind {
            EnemyKind::Rammer | EnemyKind::Anvil => self.act != Act::Stunned,
            EnemyKind::Maelstrom => self.act != Act::Attack,
            _ => self.act == Act::Roar || !self.feels_shots(),
        }
    }

    pub fn is_shielded(&self) -> bool {
        self.kind == EnemyKind::Warden
            || self.kind == EnemyKind::Eclipse && self.act != Act::Stunned
    }

    fn stops(&self, shot: &Shot, tuning: &Tuning) -> bool {
        self.is_armoured()
            || self.is_shielded()
                && self.facing.angle_to(-shot.velocity).abs() < SHIELD_ARC
                && shot.damage < tuning.enemies.shield_breaker
    }

    /// Whether its aim is fixed, which is the moment to dodge.
    pub fn is_committed(&self, tuning: &Tuning) -> bool {
        match self.act {
            Act::Stalk => false,
            Act::WindUp => self.reload < tuning.enemies.commitment,
            _ => true,
        }
    }
}

impl NeonFire {
    /// Starts the room's fight from its first group.
    pub(super) fn spawn_enemies(&mut self, content: &Content) {
        self.enemies.clear();
        self.swarm.clear();
        (self.spawned, self.group) = (0, 0);
        self.spawn_next_group(content);
    }

    /// Every enemy of every room, where it will arrive.
    pub(crate) fn roster(&self, content: &Content) -> Vec<Enemy> {
        let mut game = self.clone();
        let spawns = content.level.rooms.iter().flat_map(|room| &room.enemies);
        let arrive = |spawn: &Spawn| {
            game.enemies.clear();
            game.spawn(spawn.kind, spawn.at, &content.tuning)
                .map(|it| Enemy { age: LONG_AGO, ..*it })
        };
        spawns.filter_map(arrive).collect()
    }

    fn spawn_next_group(&mut self, content: &Content) {
        let Some(room) = content.level.rooms.get(self.room) else { return };
        let later = room.enemies.iter().map(|spawn| spawn.group).filter(|&it| it > self.group);
        let Some(group) = later.min() else { return };
        self.group = group;
        for spawn in room.enemies.iter().filter(|spawn| spawn.group == group) {
            self.spawn(spawn.kind, spawn.at, &content.tuning);
        }
        self.form_ring();
    }

    pub(super) fn spawn(
        &mut self,
        kind: EnemyKind,
        at: Vec2,
        tuning: &Tuning,
    ) -> Option<&mut Enemy> {
        if self.enemies.len() >= MAX_ENEMIES {
            return None;
        }
        let prey = nearest_ship(&self.ships, at).map_or(at, |seat| self.ships[seat].at);
        self.enemies.push(Enemy {
            id: self.spawned,
            kind,
            at,
            velocity: Vec2::ZERO,
            facing: (prey - at).normalize_or(Vec2::X),
            health: kind.health(tuning),
            act: Act::Stalk,
            reload: self.rng.range(0.4..1.2),
            age: 0.0,
            since_hurt: LONG_AGO,
            since_shot: LONG_AGO,
            slot: 0.0,
            waypoint: at,
            stage: 0,
            attacks: 0,
        });
        self.spawned = self.spawned.wrapping_add(1);
        self.enemies.last_mut()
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
            if !enemy.has_arrived(tick.tuning) {
                continue;
            }
            let prey = self.ships[seat].at;
            if !enemy.is_committed(tick.tuning) {
                let slow = enemy.is_shielded();
                let rate = if slow { tick.tuning.enemies.shield_turn } else { TURN_RATE };
                let bearing = (prey - enemy.at).normalize_or(enemy.facing);
                enemy.facing = turned(enemy.facing, bearing, rate * tick.seconds);
            }
            match enemy.kind.foe(tick.tuning) {
                Some(foe) => self.work_foe(index, foe, prey, tick),
                None if enemy.kind == EnemyKind::Drone => self.work_drone(index, prey, tick),
                None => self.work_turret(index, tick),
            }
        }
    }

    pub(super) fn shoot_enemy(&mut self, index: usize, shot: &Shot, tick: &mut Tick) {
        let (enemy, tuning) = (&mut self.enemies[index], tick.tuning);
        if enemy.stops(shot, tuning) {
            return effects::shot_absorbed(tick.cues, shot);
        }
        if !enemy.kind.is_boss() {
            let push = shot.velocity.normalize_or_zero() * shot.damage * tuning.drone.knockback;
            enemy.velocity += push;
        }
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
        if enemy.health <= 0.0 || enemy.act == Act::Roar {
            return;
        }
        (enemy.health, enemy.since_hurt) = (enemy.health - damage, 0.0);
        let (kind, at) = (enemy.kind, enemy.at);
        let beaten = if kind.is_boss() { self.wear_boss(index, tick) } else { enemy.health <= 0.0 };
        if !beaten {
            effects::enemy_hurt(tick.cues, &self.enemies[index]);
            return self.freeze_for(tuning.feel.hit_freeze, tuning);
        }
        if kind == EnemyKind::Splitter && damage < tuning.enemies.vaporiser {
            self.hatch(at, tuning.enemies.brood as u32, tick);
        }
        if let Some(seat) = by {
            let links = if kind == EnemyKind::Mine { 0.25 } else { 1.0 };
            let points = self.ships[seat].earn_kill(kind.body(tuning)[2], links, &tuning.score);
            effects::scored(tick.cues, at, points);
        }
        self.freeze_for(tuning.feel.kill_freeze, tuning);
    }

    /// `was_fighting` is from the start of the tick.
    pub(super) fn bury_enemies(&mut self, was_fighting: bool, tick: &mut Tick) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health <= 0.0) {
            let enemy = self.enemies.remove(index);
            if enemy.kind == EnemyKind::Mine {
                self.detonate(enemy.at, tick);
            } else {
                let radius = enemy.kind.radius(tick.tuning);
                effects::enemy_destroyed(tick.cues, &enemy, radius, self.may_flash());
            }
            self.form_ring();
        }
        let only_mines = self.enemies.iter().all(|enemy| enemy.kind == EnemyKind::Mine);
        if !(was_fighting && only_mines && self.swarm.is_empty()) || self.wave.is_some() {
            return;
        }
        self.enemies.drain(..).for_each(|mine| effects::enemy_hurt(tick.cues, &mine));
        self.spawn_next_group(tick.content);
        if self.enemies.is_empty() {
            self.bank_scores();
            effects::room_cleared(tick.cues, tick.content.rooms[self.room].zone.bounds.centre());
        } else {
            effects::room_entered(tick.cues, &self.enemies);
        }
    }
}
