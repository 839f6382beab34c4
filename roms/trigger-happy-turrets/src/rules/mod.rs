//! Waves, scrap, and winning or losing.

mod drone;
mod robot;
mod turret;

pub use drone::{BUTTONS, Control, Drone, Refusal, control_at};
use glam::Vec2;
pub use robot::Robot;
use serde::{Deserialize, Serialize};
pub use turret::{Laser, MOST_LEVEL, Turret};
use vectorcade_kit::{Cue, Cues, Input, Outcome, Rng, Setup, defence::Spawner, math::ticks};

use crate::{content::Content, palette};

/// Trigger Happy Turrets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TriggerHappyTurrets {
    pub(crate) rng: Rng,
    pub(crate) is_endless: bool,
    /// Of the world, which runs ahead of the game's while it is fast-forwarded.
    pub(crate) ticks: u32,
    pub(crate) drones: Vec<Drone>,
    pub(crate) turrets: Vec<Turret>,
    pub(crate) lasers: Vec<Laser>,
    pub(crate) robots: Vec<Robot>,
    pub(crate) litter: Vec<Scrap>,
    pub(crate) spawner: Spawner,
    /// Ticks before the wave begins.
    pub(crate) rest: u32,
    pub(crate) robots_made: u32,
    pub(crate) safehouse: f32,
    /// In hand, for all the drones.
    pub(crate) scrap: u32,
    pub(crate) score: u32,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Scrap {
    pub at: Vec2,
    pub worth: u32,
    pub age: u32,
}

impl TriggerHappyTurrets {
    pub(crate) fn new(content: &Content, setup: &Setup, is_endless: bool) -> Self {
        let Content { tuning, map } = content;
        let drone = |seat: usize| {
            Drone::new(map.kept_in(map.safehouse.centre() + Vec2::X * seat as f32), tuning)
        };
        Self {
            rng: Rng::new(setup.seed, 0),
            is_endless,
            ticks: 0,
            drones: (0..setup.seats.len()).map(drone).collect(),
            turrets: Vec::new(),
            lasers: Vec::new(),
            robots: Vec::new(),
            litter: Vec::new(),
            spawner: Spawner::new(0),
            rest: ticks(tuning.waves.first),
            robots_made: 0,
            safehouse: tuning.safehouse.health,
            scrap: map.scrap,
            score: 0,
            outcome: Outcome::Unfinished,
        }
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        if self.outcome != Outcome::Unfinished {
            self.ticks = self.ticks.saturating_add(1);
            return;
        }
        (0..self.drones.len())
            .for_each(|seat| self.take_orders(seat, input.pads[seat], content, cues));
        for _ in 0..if self.is_fast() { content.tuning.waves.fast as u32 } else { 1 } {
            if self.outcome == Outcome::Unfinished {
                self.tick(content, cues);
            }
        }
    }

    /// Only while every drone still flying asks for it.
    pub(crate) fn is_fast(&self) -> bool {
        self.drones.iter().filter(|drone| drone.is_flying()).all(|drone| drone.hurries)
            && self.outcome == Outcome::Unfinished
    }

    fn tick(&mut self, content: &Content, cues: &mut Cues) {
        self.ticks = self.ticks.saturating_add(1);
        (0..self.drones.len()).for_each(|seat| self.fly(seat, content, cues));
        self.run_waves(content, cues);
        self.march(content, cues);
        self.guard(content, cues);
        self.fly_lasers(content, cues);
        self.clear_wrecks(content, cues);
        self.litter.retain_mut(|scrap| {
            scrap.age = scrap.age.saturating_add(1);
            scrap.age < ticks(content.tuning.waves.rust)
        });

        if self.safehouse <= 0.0 {
            let at = content.map.safehouse.centre().extend(1.0);
            cues.push(Cue::Flare { at, radius: 3.0, colour: palette::ALARM * 2.4, life: 1.2 });
            cues.push(Cue::burst(
                at,
                9.0,
                90,
                vectorcade_kit::Particle::Spark,
                palette::HAZARD * 2.6,
                1.6,
            ));
        }
        if self.safehouse <= 0.0 || !self.drones.iter().any(Drone::is_flying) {
            self.outcome = Outcome::Lost;
            cues.announce("lose");
            cues.push(Cue::Pulse { strength: 0.6, tint: palette::ALARM, life: 1.0 });
        }
    }

    fn run_waves(&mut self, content: &Content, cues: &mut Cues) {
        let Content { tuning, map } = content;
        if self.rest > 0 {
            self.rest -= 1;
            return if self.rest == 0 {
                cues.announce("siren");
            };
        }
        for arrival in self.spawner.step(&map.waves) {
            self.let_in(arrival, content);
        }
        if !self.robots.is_empty() || !self.spawner.is_done(&map.waves) {
            return;
        }
        (self.spawner, self.rest) =
            (Spawner::new(self.spawner.wave.saturating_add(1)), ticks(tuning.waves.rest));
        self.scrap = self.scrap.saturating_add(tuning.waves.bonus as u32);
        self.earn(tuning.score.wave);
        // A partner who was shot down is rebuilt between waves.
        for drone in self.drones.iter_mut().filter(|drone| !drone.is_flying()) {
            let fallen = std::mem::replace(drone, Drone::new(map.safehouse.centre(), tuning));
            drone.losses = fallen.losses;
        }
        let has_won = !self.is_endless && self.spawner.wave >= map.waves.written();
        cues.announce(if has_won { "win" } else { "cleared" });
        if has_won {
            self.outcome = Outcome::Won;
            self.earn(tuning.score.safehouse * self.safehouse);
        }
    }

    fn earn(&mut self, points: f32) {
        self.score = self.score.saturating_add(points as u32);
    }

    pub(crate) fn is_consistent(&self) -> bool {
        (1..=2).contains(&self.drones.len())
    }
}
