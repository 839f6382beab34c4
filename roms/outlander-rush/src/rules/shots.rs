//! Bolts, shells and beams, and what they do when they land.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, math::ticks};

use super::{OutlanderRush, Robot, effects};
use crate::content::{Content, TowerKind};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub kind: TowerKind,
    pub damage: f32,
    /// The robot that it was aimed at. Only a shell can miss it, or hit another.
    pub target: u32,
    pub from: IVec2,
    pub to: Vec2,
    /// By the battle's clock.
    pub fired: u32,
    pub lands: u32,
}

impl Shot {
    fn hits(&self, content: &Content, robot: &Robot) -> bool {
        match self.kind {
            TowerKind::Mortar => {
                robot.pose(content).0.distance(self.to) <= content.tuning.shots.blast
            }
            _ => robot.id == self.target,
        }
    }
}

impl OutlanderRush {
    pub(super) fn land_shots(&mut self, content: &Content, cues: &mut Cues) {
        let (tuning, clock) = (&content.tuning, self.clock);
        for shot in self.shots.extract_if(.., |shot| shot.lands <= clock) {
            if shot.kind == TowerKind::Mortar {
                effects::shell_bursts(cues, content, shot.to);
            }
            for robot in self.robots.iter_mut().filter(|robot| shot.hits(content, robot)) {
                let armour =
                    tuning.breed(robot.kind).armour * (1.0 - tuning.weapon(shot.kind).pierce);
                let damage = (shot.damage - armour).max(shot.damage * tuning.shots.least);
                (robot.health, robot.hit) = (robot.health - damage, clock);
                if shot.kind == TowerKind::Lance {
                    robot.slowed_until = clock + ticks(tuning.shots.slow_time);
                }
                effects::robot_is_hit(cues, content, robot, &shot, damage < shot.damage / 2.0);
            }
        }
        self.clear_wrecks(content, cues);
    }
}
