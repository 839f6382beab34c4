//! A plan: a few seconds of intent, which becomes a pad afresh on each tick.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use vectorcade_kit::{Pad, Rng, Stick};

use super::mission::{Mission, Task};
use crate::{
    NeonFire,
    content::{Content, level::EnemyKind},
    rules::{Enemy, Ship, Trigger, turned},
};

/// How near a switch the bot stops to shoot it.
pub const SWITCH_RANGE: f32 = 7.5;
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

/// Who flies a plan, and where.
#[derive(Clone, Copy)]
pub struct Cockpit<'a> {
    pub content: &'a Content,
    pub mission: &'a Mission,
    pub seat: usize,
    /// Whether to keep to an eight-way stick and two buttons.
    pub one_stick: bool,
}

impl Plan {
    pub fn random(rng: &mut Rng, task: Task, ship: &Ship) -> Self {
        let mut plan = Self::default();
        if rng.chance(if task == Task::Fight { 0.8 } else { 0.5 }) {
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

    /// A quick shot at the target.
    pub fn tap() -> Self {
        Self {
            trigger: Some(Trigger::Fire),
            press: 12,
            release: 14,
            detour_ends: 14,
            ..Self::default()
        }
    }

    pub fn is_shooting(&self) -> bool {
        self.trigger == Some(Trigger::Fire)
    }

    fn boost(&self, cockpit: Cockpit, game: &NeonFire, ship: &Ship) -> Vec2 {
        let way = match cockpit.mission.task {
            Task::Fight if self.detour != Vec2::ZERO => self.detour,
            Task::Fight => cockpit.course(game, ship),
            _ => cockpit.mission.field.ahead(ship.at, self.foresight) - ship.at,
        };
        Vec2::from_angle(self.skew).rotate(way.normalize_or(ship.heading))
    }
}

impl Cockpit<'_> {
    /// The thrust that serves the mission, with no thought of danger.
    fn course(&self, game: &NeonFire, ship: &Ship) -> Vec2 {
        let field = &self.mission.field;
        let arrived = match self.mission.task {
            Task::Travel => game.room != self.mission.room,
            Task::Throw(switch) => self.can_throw(switch, ship),
            Task::Fight => match self.station(game, ship) {
                Some(station) => return (station - ship.at) - ship.velocity * 0.5,
                None => game.enemies.is_empty(),
            },
            Task::Stranded => true,
        };
        if arrived {
            return -ship.velocity;
        }
        let way = (field.ahead(ship.at, 2.5) - ship.at).normalize_or_zero();
        (way - ship.velocity.reject_from_normalized(way) * 0.3).normalize_or_zero()
    }

    pub fn can_throw(&self, switch: usize, ship: &Ship) -> bool {
        let at = self.content.level.switches[switch].at;
        at.distance(ship.at) < SWITCH_RANGE && self.content.walls.is_clear(ship.at, at, 0.4)
    }

    /// Where to be in a fight: with the turret between the ship and its missile, or else at a
    /// fair range from the nearest enemy. Nowhere if a wall is in the way.
    fn station(&self, game: &NeonFire, ship: &Ship) -> Option<Vec2> {
        let enemy = nearest(game.enemies.iter(), ship.at)?;
        let outward = (ship.at - enemy.at).normalize_or(Vec2::X);
        let missile = game.missiles.iter().find(|missile| missile.turret == enemy.id);
        let arm = match missile {
            Some(missile) if enemy.kind == EnemyKind::Turret => {
                turned(outward, (enemy.at - missile.at).normalize_or(outward), 1.0) * 3.0
            }
            _ => outward * 5.0,
        };
        self.content.walls.is_clear(ship.at, enemy.at, 0.1).then(|| enemy.at + arm)
    }

    /// The direction to shoot in, leading a target that moves.
    fn target(&self, game: &NeonFire, ship: &Ship) -> Option<Vec2> {
        let at = match self.mission.task {
            Task::Throw(switch) => Some(self.content.level.switches[switch].at)
                .filter(|at| at.distance(ship.at) < SWITCH_RANGE * 1.5)?,
            Task::Fight => {
                let enemy = nearest(game.enemies.iter().filter(|it| it.feels_shots()), ship.at)?;
                let speed = self.content.tuning.shot.speed_at(ship.charge);
                enemy.at + enemy.velocity * enemy.at.distance(ship.at) / speed
            }
            Task::Travel | Task::Stranded => return None,
        };
        (at - ship.at).try_normalize()
    }
}

pub fn nearest<'a>(enemies: impl Iterator<Item = &'a Enemy>, to: Vec2) -> Option<&'a Enemy> {
    enemies
        .min_by(|one, other| one.at.distance_squared(to).total_cmp(&other.at.distance_squared(to)))
}
