//! The robots: marching, freezing, bashing and breaking.

use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Cue, Cues, Particle, TICK,
    defence::Arrival,
    math::{cos, pow, ticks},
};

use super::{Scrap, TriggerHappyTurrets};
use crate::{
    content::{Content, Make, Species, Tuning},
    palette,
};

/// It bashes the safehouse from this near.
const ARM: f32 = 0.45;
const BLINK_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Robot {
    pub id: u32,
    pub make: Make,
    pub at: Vec2,
    pub velocity: Vec2,
    /// What it has, and what it came with.
    pub health: [f32; 2],
    /// The cell that it is making for, the step that led there, and its own place within a cell.
    cell: IVec2,
    heading: IVec2,
    lane: Vec2,
    pub is_frozen: bool,
    /// Ticks for which it has been watched without a break.
    watched: u32,
    pub is_bashing: bool,
    /// The tick when it was last hit.
    pub hit: u32,
}

impl Robot {
    pub(super) fn take(&mut self, damage: f32, tuning: &Tuning, now: u32) {
        self.health[0] -= (damage - tuning.build(self.make).armour).max(damage * 0.1);
        self.hit = now;
    }

    pub fn steps_left(&self, content: &Content) -> f32 {
        f32::from(content.map.field.steps(self.cell).unwrap_or(0))
            + self.at.distance(self.cell.as_vec2())
    }
}

impl TriggerHappyTurrets {
    pub(crate) fn let_in(
        &mut self,
        Arrival { kind: make, door }: Arrival<Make>,
        Content { tuning, map }: &Content,
    ) {
        let (wave, cell) = (self.spawner.wave, map.routes[door][0]);
        let toughness = (1.0 + tuning.waves.tougher * wave as f32)
            * pow(tuning.waves.endless, map.waves.beyond(wave).min(100) as f32);
        let lane = vec2(self.rng.range(-0.3..0.3), self.rng.range(-0.3..0.3));
        self.robots_made = self.robots_made.wrapping_add(1);
        self.robots.push(Robot {
            id: self.robots_made,
            make,
            at: cell.as_vec2() + lane,
            velocity: Vec2::ZERO,
            health: [(tuning.build(make).health * toughness).min(1e30); 2],
            cell,
            heading: IVec2::ZERO,
            lane,
            is_frozen: false,
            watched: 0,
            is_bashing: false,
            hit: 0,
        });
    }

    /// By a cat that is awake, or by a drone's light. A horse sleeps, and a roomba has no eyes.
    fn is_watched(&self, at: Vec2, tuning: &Tuning) -> bool {
        let cats =
            self.turrets.iter().filter(|it| it.species == Species::Cat && it.is_armed(tuning));
        let cats = cats.map(|cat| (cat.at, Vec2::from_angle(cat.angle), tuning.cat.range));
        let lights = self
            .drones
            .iter()
            .filter(|it| it.is_flying())
            .map(|it| (it.at, it.facing, tuning.gaze.light));
        let cone = cos(tuning.gaze.cone);
        cats.chain(lights).any(|(eye, facing, range)| {
            eye.distance(at) <= range && (at - eye).normalize_or(facing).dot(facing) >= cone
        })
    }

    pub(super) fn march(&mut self, Content { tuning, map }: &Content, cues: &mut Cues) {
        for index in 0..self.robots.len() {
            let mut robot = self.robots[index];
            let build = tuning.build(robot.make);
            let is_watched = robot.make == Make::Peeper && self.is_watched(robot.at, tuning);
            robot.watched = if is_watched { robot.watched.wrapping_add(1) } else { 0 };
            // Every stare blinks, or a wave could be held for ever.
            let is_frozen = is_watched
                && robot.watched % (ticks(tuning.gaze.stare) + BLINK_TICKS)
                    < ticks(tuning.gaze.stare);
            if is_frozen && !robot.is_frozen {
                cues.sound("freeze", robot.at);
            }
            (robot.is_frozen, robot.is_bashing) =
                (is_frozen, !is_frozen && map.gap_to_safehouse(robot.at) < ARM);
            let target = robot.cell.as_vec2() + robot.lane;
            let speed = build.speed * f32::from(!is_frozen && !robot.is_bashing);
            robot.velocity = (target - robot.at).normalize_or_zero() * speed;
            robot.at += robot.velocity * TICK;
            if let Some(step) = (robot.at.distance(target) < 0.35)
                .then(|| map.field.onward(robot.cell, robot.heading))
                .flatten()
            {
                (robot.cell, robot.heading) = (robot.cell + step, step);
            }
            if robot.is_bashing {
                self.safehouse = (self.safehouse - build.bash * TICK).max(0.0);
                if self.ticks.wrapping_add(robot.id.wrapping_mul(7)).is_multiple_of(36) {
                    cues.sound("bash", robot.at);
                    cues.push(Cue::burst(
                        robot.at.extend(0.7),
                        1.2,
                        8,
                        Particle::Spark,
                        palette::ALARM * 2.4,
                        0.35,
                    ));
                }
            }
            self.robots[index] = robot;
        }
    }

    /// Scrap falls where its robot did, which is to say within range of whatever shot it.
    pub(super) fn clear_wrecks(&mut self, Content { tuning, .. }: &Content, cues: &mut Cues) {
        for Robot { at, make, .. } in
            Vec::from_iter(self.robots.extract_if(.., |robot| robot.health[0] <= 0.0))
        {
            let (worth, size) =
                (tuning.build(make).scrap, if make == Make::Dozer { 1.6 } else { 1.0 });
            self.litter.push(Scrap { at, worth: worth as u32, age: 0 });
            self.earn(worth * tuning.score.scrap);
            let (middle, colour) = (at.extend(0.6), palette::robot(make) * 2.4);
            cues.push(Cue::pitched("wreck", at, 1.25 / size));
            cues.push(Cue::Flare { at: middle, radius: 0.55 * size, colour, life: 0.35 });
            cues.push(Cue::burst(
                middle,
                2.0 * size,
                (9.0 * size) as u16,
                Particle::Triangle(0.1),
                colour,
                0.7,
            ));
        }
    }
}
