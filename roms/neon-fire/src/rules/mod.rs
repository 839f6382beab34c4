//! The state, and one tick of the rules.

mod boss;
mod camera;
mod door;
mod drone;
mod effects;
mod enemy;
mod field;
mod foe;
mod gun;
mod lives;
mod race;
mod room;
mod ship;
mod shot;
mod swarm;
pub mod trap;
mod turret;
mod wave;

pub use boss::STAGES;
pub use enemy::{Act, Enemy, SHIELD_ARC};
use glam::Vec2;
pub use gun::Trigger;
use lives::Lives;
pub use room::GOAL_RADIUS;
use serde::{Deserialize, Serialize};
pub use ship::Ship;
pub use shot::Shot;
pub use swarm::{HATCHING, Mite};
pub use turret::Missile;
use vectorcade_kit::{
    Button, Camera, Cues, Event, Input, MAX_SEATS, Rng, Setup, TICK, math::ticks,
};
use wave::Wave;

use crate::{
    content::{
        Content, EXTENT, MAX_ENEMIES,
        level::{Launcher, Smasher},
        tuning::Tuning,
    },
    space::{Area, Capsule, Obstacles},
};

/// The world's clock counts beats, so that slow motion is a whole number of them a tick.
pub const BEATS_PER_TICK: u32 = 4;
/// Timers that count up stop here, in seconds.
const LONG_AGO: f32 = 60.0;
/// Further than any shot flies.
const SURROUNDINGS: f32 = 26.0;
/// From one large flash to the next, so that there are never more than three in a second.
const FLASH_TICKS: u32 = 21;

/// Super Neon Fire, at one moment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NeonFire {
    pub(crate) rng: Rng,
    /// Ticks played before the goal.
    pub(crate) elapsed: u32,
    /// Beats, which stop in a freeze and slow down in death.
    pub(crate) clock: u32,
    pub(crate) phase: Phase,
    /// Ticks since the phase began or the room restarted.
    pub(crate) phase_ticks: u32,
    /// Ticks of hit freeze left, and until another may begin.
    pub(crate) freeze: u32,
    pub(crate) freeze_wait: u32,
    /// Ticks until there may be another large flash.
    pub(crate) flash_wait: u32,
    pub(crate) lives: Option<Lives>,
    pub(crate) camera: Camera,
    /// The furthest room reached, and the tick of reaching it.
    pub(crate) room: usize,
    pub(crate) room_began: u32,
    /// The tick of reaching each room after the first; 0 for one that was skipped.
    pub(crate) splits: Vec<u32>,
    /// The group of the room's enemies that came last, and how many enemies have come.
    pub(crate) group: u32,
    pub(crate) spawned: u32,
    pub(crate) wave: Option<Wave>,
    /// Eases to 1 while a fight lasts.
    pub(crate) alarm: f32,
    /// Where the first slot on the drones' ring lies, in radians.
    pub(crate) ring_angle: f32,
    pub(crate) ships: Vec<Ship>,
    pub(crate) enemies: Vec<Enemy>,
    pub(crate) swarm: Vec<Mite>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) missiles: Vec<Missile>,
    /// How open each door is, from 0 to 1.
    pub(crate) doors: Vec<f32>,
    /// Seconds left on each switch.
    pub(crate) countdowns: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Playing,
    /// Every ship is down, and the room is about to restart.
    Dying,
    /// This seat reached the goal.
    Won(usize),
    /// No life is left.
    Lost,
}

/// What every rule needs during one tick.
struct Tick<'a> {
    content: &'a Content,
    tuning: &'a Tuning,
    obstacles: Obstacles<'a>,
    cues: &'a mut Cues,
    /// Of the world's time.
    seconds: f32,
}

impl NeonFire {
    pub(crate) fn new(content: &Content, setup: &Setup) -> Self {
        let mut game = Self {
            rng: Rng::new(setup.seed, 0),
            elapsed: 0,
            clock: 0,
            phase: Phase::Playing,
            phase_ticks: 0,
            freeze: 0,
            freeze_wait: 0,
            // A race ends by itself.
            lives: setup
                .lives
                .filter(|_| content.track.is_none())
                .map(|full| Lives { left: full, full }),
            camera: Camera::default(),
            room: 0,
            room_began: 0,
            splits: Vec::new(),
            group: 0,
            spawned: 0,
            wave: content.level.waves.as_ref().map(|_| Wave::default()),
            flash_wait: 0,
            swarm: Vec::new(),
            alarm: 0.0,
            ring_angle: 0.0,
            ships: setup.seats.iter().map(|seat| Ship::new(seat.colour)).collect(),
            enemies: Vec::new(),
            shots: Vec::new(),
            missiles: Vec::new(),
            doors: vec![0.0; content.doors.len()],
            countdowns: vec![0.0; content.switches.len()],
        };
        game.reset_room(content, true);
        game
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        self.freeze_wait = self.freeze_wait.saturating_sub(1);
        self.flash_wait = self.flash_wait.saturating_sub(1);
        if self.phase == Phase::Lost && input.event == Some(Event::Continue) {
            return self.spend_credit(content, cues);
        } else if !self.is_over() {
            self.elapsed = self.elapsed.saturating_add(1);
            let dive_over =
                self.phase == Phase::Dying && self.phase_ticks >= ticks(content.tuning.feel.death);
            if let Some(seat) = self.retry_pressed(input).filter(|_| content.level.goal.is_some()) {
                return self.retry(seat, content, cues);
            } else if dive_over {
                return self.restart(content, cues);
            }
        }

        let beats =
            if matches!(self.phase, Phase::Dying | Phase::Lost) { 1 } else { BEATS_PER_TICK };
        let seconds = TICK * beats as f32 / BEATS_PER_TICK as f32;
        let obstacles = self.obstacles(content);
        let tick = &mut Tick { content, tuning: &content.tuning, obstacles, cues, seconds };

        // Controls are read even in a freeze, which would otherwise swallow a quick tap.
        if self.phase == Phase::Playing {
            self.control_ships(tick, input);
        }
        if self.freeze > 0 {
            self.freeze -= 1;
            return;
        }
        self.clock = self.clock.wrapping_add(beats);
        let was_fighting = self.is_fighting();
        self.move_ships(tick, input);
        self.move_enemies(tick);
        self.move_swarm(tick);
        self.work_launchers(tick);
        self.move_missiles(tick);
        self.move_shots(tick);
        self.bury_enemies(was_fighting, tick);
        self.move_doors(tick);
        self.sound_traps(tick);
        self.follow_progress(tick);
        self.move_camera(content);
    }

    /// The world's time, in seconds.
    pub(crate) fn time(&self) -> f64 {
        f64::from(self.clock) * f64::from(TICK) / f64::from(BEATS_PER_TICK)
    }

    pub(crate) fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Won(_))
    }

    pub(crate) fn is_fighting(&self) -> bool {
        !(self.enemies.is_empty() && self.swarm.is_empty()) || self.wave.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won(_) | Phase::Lost)
    }

    pub(crate) fn obstacles<'a>(&self, content: &'a Content) -> Obstacles<'a> {
        // What is far from the room and from every ship can touch nothing this tick.
        let ships = Area::around(self.ships.iter().map(|ship| ship.at)).grown(SURROUNDINGS);
        let room = content.rooms[self.room].zone.bounds.grown(3.0);
        let matters = |shape: Area| ships.overlaps(shape) || room.overlaps(shape);
        let mut barriers = Vec::with_capacity(16);
        barriers.extend(self.shut_doors(content).filter(|door| matters(door.bounds())));
        let near = |it: &&Smasher| matters(Area::from([it.from, it.to]).grown(it.width));
        for smasher in content.level.smashers.iter().filter(near) {
            barriers.extend(smasher.flanks(&content.tuning.smasher, self.time()));
        }
        let fixed = self.enemies.iter().filter(|enemy| enemy.kind.is_fixed());
        let bodies = fixed.map(|it| Capsule::disc(it.at, it.kind.radius(&content.tuning)));
        let launchers =
            content.level.launchers.iter().map(|it| Capsule::disc(it.at, Launcher::RADIUS));
        let bodies = bodies.chain(launchers);
        Obstacles { walls: &content.walls, barriers, bodies: bodies.collect() }
    }

    pub(crate) fn is_consistent(&self, content: &Content) -> bool {
        let world = Area::square(Vec2::ZERO, EXTENT * 2.0);
        let moving = |at, velocity| world.contains(at) && world.contains(velocity);
        let metered = |level| (0.0..=content.tuning.meter.full * 2.0).contains(&level);
        let seated = |seat: usize| seat < self.ships.len();
        (1..=MAX_SEATS).contains(&self.ships.len())
            && self.room < content.rooms.len()
            && self.doors.len() == content.doors.len()
            && self.countdowns.len() == content.switches.len()
            && self.enemies.len() <= MAX_ENEMIES
            && self.missiles.len() <= MAX_ENEMIES * 4
            && self.swarm.len() <= Mite::MOST
            && self.splits.len() < content.rooms.len()
            && self.wave.is_some() == content.level.waves.is_some()
            && self.wave.is_none_or(|wave| wave.size as usize <= Mite::MOST * 2)
            && self.shots.len() <= Shot::MOST
            && !matches!(self.phase, Phase::Won(seat) if !seated(seat))
            && world.contains(self.camera.target.truncate())
            && (1.0..=60.0).contains(&self.camera.reach)
            && (1.0..=500.0).contains(&self.camera.distance)
            && self.doors.iter().chain([&self.alarm]).all(|share| (0.0..=1.0).contains(share))
            && self.ships.iter().all(|ship| moving(ship.at, ship.velocity))
            && self.ships.iter().all(|ship| metered(ship.meter) && metered(ship.charge))
            && self
                .enemies
                .iter()
                .all(|enemy| moving(enemy.at, enemy.velocity) && enemy.stage <= STAGES)
            && self.swarm.iter().all(|mite| moving(mite.at, mite.velocity))
            && self.ships.iter().all(|ship| ship.progress.abs() < 1e7 && ship.laps < 1000)
            && self.shots.iter().all(|it| moving(it.at, it.velocity) && it.seat.is_none_or(seated))
    }

    fn retry_pressed(&mut self, input: &Input) -> Option<usize> {
        let mut pressed = None;
        for (seat, (ship, pad)) in self.ships.iter_mut().zip(input.pads).enumerate() {
            let held = pad.holds(Button::Third);
            pressed = pressed.or((held && !ship.holds_retry).then_some(seat));
            ship.holds_retry = held;
        }
        pressed
    }

    fn enter_phase(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    /// Whether there may be a large flash now. Asking uses the chance up.
    fn may_flash(&mut self) -> bool {
        let free = self.flash_wait == 0;
        if free {
            self.flash_wait = FLASH_TICKS;
        }
        free
    }

    /// Stops the world for a moment, unless that would stutter or interrupt another player.
    fn freeze_for(&mut self, seconds: f32, tuning: &Tuning) {
        if self.ships.len() == 1 && self.freeze_wait == 0 {
            self.freeze = ticks(seconds);
            self.freeze_wait = ticks(tuning.feel.freeze_interval);
        }
    }
}

/// The seat of the nearest ship that is flying.
pub fn nearest_ship(ships: &[Ship], to: Vec2) -> Option<usize> {
    let distance = |seat: usize| ships[seat].at.distance_squared(to);
    (0..ships.len())
        .filter(|&seat| ships[seat].is_flying())
        .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
}

/// Turns a unit vector towards another by at most `radians`.
pub fn turned(facing: Vec2, towards: Vec2, radians: f32) -> Vec2 {
    let limit = Vec2::from_angle(radians.min(std::f32::consts::PI));
    if facing.dot(towards) >= limit.x {
        return towards;
    }
    let side = facing.perp_dot(towards).signum();
    Vec2::new(limit.x, limit.y * side).rotate(facing).normalize_or(towards)
}

fn age(timer: &mut f32, seconds: f32) {
    *timer = (*timer + seconds).min(LONG_AGO);
}
