//! Towers: flying, restarting, turning and firing.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Cues, TICK,
    defence::{lead, swivel, targets},
    math::{ease, ticks},
};

use super::{OutlanderRush, Robot, Shot, effects};
use crate::content::{Content, Tile, TowerKind};

pub const MOST_TOWERS: usize = 5;
/// Seconds that any flight spends taking off and landing.
const HOP: f32 = 0.35;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub kind: TowerKind,
    /// How many upgrades it has had.
    pub rank: u8,
    /// Where it stands, or will when it lands.
    pub cell: IVec2,
    /// Its last flight, by the battle's clock.
    pub from: Vec3,
    pub leaves: u32,
    pub lands: u32,
    pub angle: f32,
    /// The clock at its last shot, if it has fired, and what that was aimed at.
    pub fired: Option<(u32, Vec2)>,
}

impl Tower {
    /// One that drops from above.
    pub fn new(content: &Content, kind: TowerKind, cell: IVec2, clock: u32) -> Self {
        let (from, lands) = (content.map.top(cell) + Vec3::Z * 2.0, clock + ticks(HOP));
        Self {
            kind,
            rank: 0,
            cell,
            from,
            leaves: clock,
            lands,
            angle: -FRAC_PI_2 / 2.0,
            fired: None,
        }
    }

    pub fn fly(&mut self, content: &Content, to: IVec2, clock: u32) {
        self.from = self.foot(content, clock as f32);
        (self.cell, self.leaves, self.lands) = (to, clock, clock + self.flight(content, to));
    }

    /// The ticks that it would take to fly to a cell.
    pub fn flight(&self, content: &Content, to: IVec2) -> u32 {
        ticks(HOP + self.cell.as_vec2().distance(to.as_vec2()) / content.tuning.towers.flight)
    }

    /// From 0 at take-off to 1 once it has landed.
    pub fn flown(&self, clock: f32) -> f32 {
        let length = self.lands.saturating_sub(self.leaves).max(1);
        ((clock - self.leaves as f32) / length as f32).clamp(0.0, 1.0)
    }

    pub fn foot(&self, content: &Content, clock: f32) -> Vec3 {
        let flown = self.flown(clock);
        self.from.lerp(content.map.top(self.cell), ease(flown))
            + Vec3::Z * 4.0 * flown * (1.0 - flown)
    }

    /// The clock when it can shoot again after its flight.
    pub fn ready(&self, content: &Content) -> u32 {
        self.lands.saturating_add(ticks(content.tuning.towers.restart))
    }

    pub fn range(&self, content: &Content) -> f32 {
        let (tuning, is_raised) = (&content.tuning, content.map.tile(self.cell) == Tile::Raised);
        tuning.weapon(self.kind).range
            + tuning.towers.rank_range * f32::from(self.rank)
            + tuning.towers.raised_range * f32::from(is_raised)
    }

    /// The scrap that its next upgrade takes, unless it has had them all.
    pub fn upgrade_price(&self, content: &Content) -> Option<u32> {
        let towers = &content.tuning.towers;
        [towers.first_upgrade, towers.second_upgrade]
            .get(usize::from(self.rank))
            .map(|&it| it as u32)
    }

    /// Of the robots in range, a lance picks the strongest and the others the least armoured; and
    /// of those, the nearest to the base.
    fn target<'a>(&self, content: &Content, robots: &'a [Robot]) -> Option<&'a Robot> {
        let rank = |robot: &Robot| {
            let breed = content.tuning.breed(robot.kind);
            let choice = if self.kind == TowerKind::Lance { -breed.health } else { breed.armour };
            choice * 100.0 + robot.way_left(content)
        };
        let judge = |robot: &Robot| Some((robot.pose(content).0, rank(robot)));
        targets(self.cell.as_vec2(), self.range(content), robots, judge)
            .next()
            .map(|it| &robots[it])
    }

    fn work(&mut self, content: &Content, robots: &[Robot], clock: u32) -> Option<Shot> {
        let (tuning, from) = (&content.tuning, self.cell.as_vec2());
        let (weapon, robot) = (tuning.weapon(self.kind), self.target(content, robots)?);
        let (at, facing) = robot.pose(content);
        let speed = match self.kind {
            TowerKind::Gun => Some(tuning.shots.bolt_speed),
            TowerKind::Mortar => Some(tuning.shots.shell_speed),
            TowerKind::Lance => None,
        };
        let velocity = facing * robot.speed(content, clock);
        let to = speed.map_or(at, |speed| lead(from, speed, at, velocity));
        let is_aimed = swivel(&mut self.angle, to - from, weapon.turn * TAU * TICK);
        let is_loaded =
            self.fired.is_none_or(|(then, _)| clock.saturating_sub(then) >= ticks(weapon.reload));
        (is_aimed && is_loaded).then(|| {
            self.fired = Some((clock, to));
            Shot {
                kind: self.kind,
                damage: weapon.damage * (1.0 + tuning.towers.rank_damage * f32::from(self.rank)),
                target: robot.id,
                from: self.cell,
                to,
                fired: clock,
                lands: clock + speed.map_or(0, |speed| ticks(from.distance(to) / speed)),
            }
        })
    }
}

impl OutlanderRush {
    pub(crate) fn tower_at(&self, cell: IVec2) -> Option<usize> {
        self.towers.iter().position(|tower| tower.cell == cell)
    }

    pub(super) fn work_towers(&mut self, content: &Content, cues: &mut Cues) {
        for tower in &mut self.towers {
            let ready = tower.ready(content);
            if self.clock == tower.lands {
                effects::tower_lands(cues, content, tower);
            } else if self.clock == ready {
                cues.sound("ready", tower.cell.as_vec2());
            }
            if self.clock >= ready
                && let Some(shot) = tower.work(content, &self.robots, self.clock)
            {
                effects::tower_fires(cues, tower);
                self.shots.push(shot);
            }
        }
    }
}
