//! A plan: a few seconds of intent, which becomes a pad afresh on each tick.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use vectorcade_kit::{Pad, Rng, Stick};

use super::{cockpit::Cockpit, mission::Task};
use crate::{
    NeonFire,
    rules::{Ship, Trigger, turned},
};

/// How far the bot's nose swings in a tick, in radians.
const SWING: f32 = 0.3;

/// A detour, then the mission's own course; and perhaps one shot. Times are ticks from now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// The way to thrust; zero to hold still.
    detour: Vec2,
    detour_ends: u32,
    trigger: Option<Trigger>,
    press: u32,
    release: u32,
    /// How far along the course a boost aims, and how far off that, in radians.
    foresight: f32,
    skew: f32,
}

impl Plan {
    pub fn random(rng: &mut Rng, task: Task, ship: &Ship) -> Self {
        let mut plan = Self::default();
        if rng.chance(if matches!(task, Task::Fight | Task::Breach(_)) { 0.8 } else { 0.5 }) {
            plan.detour = if rng.chance(0.3) { Vec2::ZERO } else { rng.direction() };
            plan.detour_ends = 6 + rng.below(100);
        }
        if ship.trigger.is_some() || rng.chance(0.75) {
            let fires = task == Task::Fight && rng.chance(0.6);
            plan.trigger =
                ship.trigger.or(Some(if fires { Trigger::Fire } else { Trigger::Boost }));
            plan.press = if ship.trigger.is_some() || rng.chance(0.5) { 0 } else { rng.below(50) };
            plan.release = plan.press + rng.below(60) + if ship.trigger.is_some() { 0 } else { 12 };
            plan.foresight = rng.range(3.0..14.0);
            plan.skew = rng.range(-1.0..1.0) * rng.unit() * 0.6;
            if plan.detour == Vec2::ZERO && plan.detour_ends > 0 {
                plan.detour_ends = plan.release.saturating_sub(rng.below(20));
            }
        }
        plan
    }

    /// Nearly the same plan.
    pub fn varied(mut self, rng: &mut Rng) -> Self {
        let mut nudge = |ticks: u32| (ticks + rng.below(13)).saturating_sub(6);
        (self.detour_ends, self.release) = (nudge(self.detour_ends), nudge(self.release));
        self.detour = Vec2::from_angle(rng.range(-0.4..0.4)).rotate(self.detour);
        self.skew += rng.range(-0.15..0.15);
        self
    }

    /// The pad for this tick, after which the plan is a tick shorter.
    pub fn fly(&mut self, cockpit: Cockpit, game: &NeonFire) -> Pad {
        let ship = &game.ships[cockpit.seat];
        let mut movement = match (self.detour_ends, self.detour) {
            (0, _) => cockpit.course(game, ship),
            (_, Vec2::ZERO) => -ship.velocity,
            (_, detour) => detour,
        };
        let target = cockpit.target(game, ship);
        let mut aim = turned(ship.facing, target.unwrap_or(ship.heading), SWING);
        let mut pad = Pad::default();
        if let Some(trigger) = self.trigger.filter(|_| self.press == 0) {
            match trigger {
                Trigger::Boost if self.release == 0 => movement = self.boost(cockpit, game, ship),
                Trigger::Fire if self.release < 12 && cockpit.one_stick => {
                    movement = target.unwrap_or(movement);
                }
                Trigger::Fire if self.release == 0 => aim = target.unwrap_or(aim),
                _ => {}
            }
            if self.release > 0 {
                pad = pad.holding(trigger.button());
            } else {
                self.trigger = None;
            }
        }
        for ticks in [&mut self.detour_ends, &mut self.press, &mut self.release] {
            *ticks = ticks.saturating_sub(1);
        }

        if !cockpit.one_stick {
            pad.aim = Stick::new(aim);
            pad.movement = Stick::new(movement);
        } else if movement.length() > 0.4 {
            let eighth = (movement.to_angle() / FRAC_PI_4).round() * FRAC_PI_4;
            pad.movement = Stick::new(Vec2::from_angle(eighth).round());
        }
        pad
    }

    /// A shot at the target, held for `ticks`.
    pub fn shot(rng: &mut Rng, ship: &Ship, ticks: u32) -> Self {
        let press = if ship.trigger.is_some() { 0 } else { 6 + rng.below(20) };
        let (detour, detour_ends) = (rng.direction(), rng.below(80).saturating_sub(40));
        Self {
            trigger: Some(Trigger::Fire),
            press,
            release: press + ticks,
            detour,
            detour_ends,
            ..Self::default()
        }
    }

    pub fn is_shooting(&self) -> bool {
        self.trigger == Some(Trigger::Fire)
    }

    fn boost(&self, cockpit: Cockpit, game: &NeonFire, ship: &Ship) -> Vec2 {
        let way = match cockpit.mission.task {
            Task::Fight if self.detour != Vec2::ZERO => self.detour,
            Task::Breach(_) if self.detour != Vec2::ZERO => self.detour,
            Task::Fight => cockpit.course(game, ship),
            _ => cockpit.mission.ahead(cockpit.content, ship, self.foresight) - ship.at,
        };
        Vec2::from_angle(self.skew).rotate(way.normalize_or(ship.heading))
    }
}
