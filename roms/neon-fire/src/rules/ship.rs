//! How a ship faces, flies, and is hurt.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Input, Pad, TICK, math};

use super::{BEATS_PER_TICK, LONG_AGO, NeonFire, Phase, Tick, Trigger, age, effects, turned};
use crate::content::tuning::{Score, Tuning};

/// How quickly the drawn thrust follows the stick, in 1/s.
const LEAN_RATE: f32 = 9.0;
/// Less speed than this, in u/s, is lost to a wall without sparks.
const SOFT_BUMP: f32 = 3.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ship {
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    /// The way the stick was last pushed, which is where a boost goes.
    pub heading: Vec2,
    /// The stick, smoothed, for banking and exhaust.
    pub lean: Vec2,
    /// Health and ammunition. The ship is down at 0.
    pub meter: f32,
    pub trigger: Option<Trigger>,
    pub charge: f32,
    /// The change of velocity from the last shot.
    pub kick: Vec2,
    /// In seconds.
    pub since_shot: f32,
    pub since_hurt: f32,
    /// Newest first, [`Self::TRAIL_TICKS`] apart.
    pub trail: [Vec2; 8],
    /// In view units, while the pointer aims the ship.
    pub cursor: Option<Vec2>,
    /// Once a seat has aimed, its movement stick no longer turns the ship.
    pub has_aimed: bool,
    pub holds_retry: bool,
    pub colour: u8,
    pub score: u32,
    /// The score that a restart goes back to.
    pub banked: u32,
    pub deaths: u32,
    /// Kills in a row, the seconds left for the next, and the highest multiplier reached.
    pub combo: f32,
    pub combo_left: f32,
    pub best_multiplier: u32,
    /// In a race: the distance from the start along the track, and the laps done.
    pub progress: f32,
    pub laps: u32,
}

impl Ship {
    pub const TRAIL_TICKS: u32 = 4;

    pub fn new(colour: u8) -> Self {
        Self { colour, facing: Vec2::Y, heading: Vec2::Y, ..Self::default() }
    }

    pub fn is_flying(&self) -> bool {
        self.meter > 0.0
    }

    pub fn earn(&mut self, points: f32) {
        self.score = self.score.saturating_add(points as u32);
    }

    pub fn multiplier(&self) -> u32 {
        (self.combo as u32).saturating_add(1)
    }

    /// Scores a kill, which then adds `links` to the combo. Returns the points.
    pub(super) fn earn_kill(&mut self, points: f32, links: f32, tuning: &Score) -> f32 {
        let points = points * self.multiplier() as f32;
        self.earn(points);
        self.combo = (self.combo + links).min(tuning.combo_limit - 1.0);
        self.combo_left = tuning.combo_time;
        self.best_multiplier = self.best_multiplier.max(self.multiplier());
        points
    }

    /// Lets go of the controls, once the game is over.
    pub(super) fn stand_down(&mut self) {
        (self.trigger, self.charge, self.cursor) = (None, 0.0, None);
    }

    /// Throws it off something that hurts.
    pub(super) fn bounce(&mut self, away: Vec2, tuning: &Tuning) {
        self.velocity += away * (tuning.traps.bounce - self.velocity.dot(away)).max(0.0);
    }

    /// Puts it at rest somewhere else.
    pub fn place(&mut self, at: Vec2) {
        (self.at, self.trail) = (at, self.trail.map(|_| at));
        (self.velocity, self.lean) = (Vec2::ZERO, Vec2::ZERO);
    }

    pub(super) fn revive(&mut self, at: Vec2, tuning: &Tuning) {
        self.place(at);
        (self.meter, self.trigger, self.charge) = (tuning.meter.full, None, 0.0);
        (self.since_shot, self.since_hurt) = (LONG_AGO, LONG_AGO);
        self.combo = 0.0;
    }

    fn fly(&mut self, stick: Vec2, tick: &mut Tick) {
        let (tuning, seconds) = (&tick.tuning.ship, tick.seconds);
        let drag = (tick.content.flow(self.at) - self.velocity) * tuning.drag;
        self.velocity += (stick * tuning.thrust + drag + tick.content.gravity(self.at)) * seconds;
        self.velocity = self.velocity.clamp_length_max(tuning.speed_limit);
        self.lean = self.lean.lerp(stick, LEAN_RATE * seconds);
        let lost = tick.obstacles.slide(&mut self.at, &mut self.velocity, tuning.radius, seconds);
        if lost.length_squared() > SOFT_BUMP * SOFT_BUMP {
            effects::bump(tick.cues, self, lost, tuning.radius);
        }
    }
}

impl NeonFire {
    pub(super) fn control_ships(&mut self, tick: &mut Tick, input: &Input) {
        for (seat, pad) in input.pads.into_iter().enumerate().take(self.ships.len()) {
            if self.ships[seat].is_flying() {
                let facing = self.facing(seat, pad, tick);
                let ship = &mut self.ships[seat];
                let aims = pad.aim.direction().is_some();
                ship.facing = facing;
                ship.heading = pad.movement.direction().unwrap_or(ship.heading);
                ship.cursor = pad.pointer.filter(|_| !aims).map(|pointer| pointer.position());
                ship.has_aimed |= aims || pad.pointer.is_some();
                self.work_gun(seat, pad, tick);
            }
        }
    }

    fn facing(&self, seat: usize, pad: Pad, tick: &Tick) -> Vec2 {
        let ship = &self.ships[seat];
        let chosen = if let Some(aim) = pad.aim.direction() {
            Some(aim)
        } else if let Some(pointer) = pad.pointer {
            let cursor = self.camera.projection().unproject(pointer.position(), 0.0);
            cursor.and_then(|cursor| (cursor - ship.at).try_normalize())
        } else if ship.has_aimed {
            None
        } else {
            // A lone stick has eight directions, so fire holds the nose on what lies between them.
            let firing = pad.holds(Button::Fire) || ship.trigger == Some(Trigger::Fire);
            let steer =
                |stick| turned(ship.facing, stick, tick.tuning.ship.steer_rate * tick.seconds);
            let locked = firing.then(|| self.assisted_aim(ship, tick)).flatten();
            locked.or_else(|| pad.movement.direction().map(steer))
        };
        chosen.unwrap_or(ship.facing)
    }

    /// The direction of the target in sight that is most nearly ahead.
    fn assisted_aim(&self, ship: &Ship, tick: &Tick) -> Option<Vec2> {
        let tuning = &tick.tuning.ship;
        let enemies = self.enemies.iter().filter(|enemy| enemy.feels_shots()).map(|enemy| enemy.at);
        let switches = tick.content.level.switches.iter().zip(&self.countdowns);
        let idle_switches = switches.filter(|(_, left)| **left == 0.0).map(|(switch, _)| switch.at);
        let least_ahead = math::cos(tuning.assist_angle.to_radians());
        enemies
            .chain(self.swarm.iter().map(|mite| mite.at))
            .chain(idle_switches)
            .filter(|&at| at.distance(ship.at) < tuning.assist_range)
            .filter(|&at| tick.obstacles.sees(ship.at, at))
            .filter_map(|at| (at - ship.at).try_normalize())
            .filter(|aim| aim.dot(ship.facing) >= least_ahead)
            .max_by(|one, other| one.dot(ship.facing).total_cmp(&other.dot(ship.facing)))
    }

    /// Seconds since the ships last added to their trails.
    pub(crate) fn trail_age(&self) -> f32 {
        (self.clock / BEATS_PER_TICK % Ship::TRAIL_TICKS) as f32 * TICK
    }

    pub(super) fn move_ships(&mut self, tick: &mut Tick, input: &Input) {
        let (leaves_trail, on_grid) = (self.trail_age() == 0.0, self.ticks_to_go(tick.content) > 0);
        for (seat, pad) in input.pads.into_iter().enumerate().take(self.ships.len()) {
            let ship = &mut self.ships[seat];
            age(&mut ship.since_hurt, tick.seconds);
            if !ship.is_flying() {
                continue;
            }
            let from = ship.at;
            ship.regenerate(&tick.tuning.meter, tick.content.is_damped(from), tick.seconds);
            ship.combo_left = (ship.combo_left - tick.seconds).max(0.0);
            if ship.combo_left == 0.0 {
                ship.combo = 0.0;
            }
            if on_grid {
                ship.velocity = Vec2::ZERO;
            } else if let (Phase::Won(_), Some(goal)) = (self.phase, tick.content.level.goal) {
                // The goal draws the ship into a tightening spiral.
                let inward = goal - ship.at;
                ship.velocity = ship.velocity.lerp(inward * 0.9 - inward.perp() * 3.0, 0.15);
                ship.facing = turned(ship.facing, ship.velocity.normalize_or(ship.facing), 0.2);
                ship.fly(Vec2::ZERO, tick);
            } else if matches!(self.phase, Phase::Won(_) | Phase::Lost) {
                ship.fly(Vec2::ZERO, tick);
            } else {
                ship.fly(pad.movement.vector(), tick);
            }
            if leaves_trail {
                ship.trail.rotate_right(1);
                ship.trail[0] = ship.at;
            }
            self.touch_traps(seat, from, tick);
        }
    }

    /// Takes from the meter, unless the ship was hurt a moment ago.
    pub(super) fn hurt(&mut self, seat: usize, damage: f32, tick: &mut Tick) {
        if self.ships[seat].since_hurt >= tick.tuning.ship.grace {
            self.wound(seat, damage, tick);
        }
    }

    pub(super) fn wound(&mut self, seat: usize, damage: f32, tick: &mut Tick) {
        let ship = &mut self.ships[seat];
        if !ship.is_flying() || self.phase != Phase::Playing {
            return;
        }
        (ship.meter, ship.since_hurt) = ((ship.meter - damage).max(0.0), 0.0);
        ship.combo = 0.0;
        let (flash, ship) = (self.may_flash(), &mut self.ships[seat]);
        if ship.is_flying() {
            effects::ship_hurt(tick.cues, ship, damage, flash);
            return self.freeze_for(tick.tuning.feel.hit_freeze, tick.tuning);
        }
        (ship.trigger, ship.charge) = (None, 0.0);
        effects::ship_lost(tick.cues, ship, flash);
        if tick.content.track.is_none() && !self.ships.iter().any(Ship::is_flying) {
            self.enter_phase(Phase::Dying);
        }
        self.lose_life(seat, tick.cues);
        if self.phase == Phase::Dying && self.wave.is_some() && self.lives.is_none() {
            self.lose(tick.cues);
        }
    }
}
