//! Robots: in at a portal, along its route, and into the base.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, TICK, defence::Arrival};

use super::{OutlanderRush, effects};
use crate::content::{Content, RobotKind, Route};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Robot {
    pub id: u32,
    pub kind: RobotKind,
    pub door: u8,
    /// Blocks along the route, and to the left of its middle.
    pub along: f32,
    pub lane: f32,
    pub health: f32,
    /// The clock when it was last hit, and when it gets its speed back.
    pub hit: u32,
    pub slowed_until: u32,
}

impl Robot {
    fn route<'a>(&self, content: &'a Content) -> &'a Route {
        &content.map.routes[usize::from(self.door)]
    }

    /// Where it is, and the way that it faces.
    pub fn pose(&self, content: &Content) -> (Vec2, Vec2) {
        let (at, facing) = self.route(content).at(self.along);
        (at + facing.perp() * self.lane, facing)
    }

    /// Blocks to the base.
    pub fn way_left(&self, content: &Content) -> f32 {
        self.route(content).length() - self.along
    }

    pub fn speed(&self, content: &Content, clock: u32) -> f32 {
        let share = if clock < self.slowed_until { content.tuning.shots.slow } else { 1.0 };
        content.tuning.breed(self.kind).speed * share
    }
}

impl OutlanderRush {
    pub(super) fn admit_robots(&mut self, content: &Content, cues: &mut Cues) {
        for Arrival { kind, door } in self.spawner.step(&content.map.waves) {
            let scatter = if kind == RobotKind::Swarmer { 0.28 } else { 0.05 };
            let robot = Robot {
                id: self.spawned,
                kind,
                door: door as u8,
                along: 0.0,
                lane: self.rng.range(-scatter..scatter),
                health: content.health(kind, self.spawner.wave),
                hit: 0,
                slowed_until: 0,
            };
            effects::robot_enters(cues, content, &robot);
            self.robots.push(robot);
            self.spawned += 1;
        }
    }

    pub(super) fn move_robots(&mut self, content: &Content, cues: &mut Cues) {
        for robot in &mut self.robots {
            robot.along += robot.speed(content, self.clock) * TICK;
        }
        // It meets the base's wall, not its middle.
        for robot in self.robots.extract_if(.., |robot| robot.way_left(content) <= 0.35) {
            self.health = self.health.saturating_sub(content.tuning.breed(robot.kind).harm as u32);
            self.breached = Some(self.clock);
            effects::robot_arrives(cues, content, &robot);
        }
    }

    pub(super) fn clear_wrecks(&mut self, content: &Content, cues: &mut Cues) {
        for robot in Vec::from_iter(self.robots.extract_if(.., |robot| robot.health <= 0.0)) {
            let breed = content.tuning.breed(robot.kind);
            self.scrap = self.scrap.saturating_add(breed.scrap as u32);
            self.kills += 1;
            self.earn(breed.points);
            effects::robot_dies(cues, content, &robot);
        }
    }
}
