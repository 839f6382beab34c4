//! Traps. Each is a formula of the time, so none is in the state.

use glam::Vec2;
use vectorcade_kit::math::{self, spin};

use super::{NeonFire, Tick, effects};
use crate::{
    content::{
        Content,
        level::{Beam, Rotor, Saw, Smasher, Well},
        tuning,
    },
    space::{Area, Capsule, Walls},
};

/// The very tips of a round trap do not count, so that a near miss is a miss.
const BITE: f32 = 0.88;
const BLADE_RADIUS: f32 = 0.25;
pub const BEAM_RADIUS: f32 = 0.12;
/// Traps further than this from the camera are neither heard nor felt.
const EARSHOT: f32 = 20.0;

const HUM_TICKS: u32 = 24;

impl Rotor {
    pub fn angle_at(&self, time: f64) -> f32 {
        self.angle.to_radians() + spin(time, self.turn / 360.0)
    }
}

impl Saw {
    pub fn place_at(&self, time: f64) -> Vec2 {
        self.at + self.sway * math::sin(spin(time, 1.0 / self.period))
    }
}

impl Beam {
    pub fn direction_at(&self, time: f64) -> Vec2 {
        let time = time - f64::from(self.delay);
        let swing = self.sway * math::sin(spin(time, 1.0 / self.period));
        Vec2::from_angle((self.angle + swing).to_radians() + spin(time, self.turn / 360.0))
    }

    /// Seconds until it burns; 0 while it does.
    pub fn wait_at(&self, time: f64) -> f32 {
        let into = (time - f64::from(self.delay)).rem_euclid(self.period.into());
        (self.dark - into as f32).max(0.0)
    }

    pub fn ray_at(&self, time: f64, walls: &Walls) -> Capsule {
        walls.cast(self.at, self.direction_at(time), self.length, BEAM_RADIUS)
    }
}

/// A part of a smasher's cycle, and how far through it is, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    WindUp(f32),
    Slam(f32),
    Hold(f32),
    Retract(f32),
}

impl Stroke {
    /// How far out the smasher is, from 0 to 1.
    pub fn extension(self) -> f32 {
        match self {
            Self::WindUp(_) => 0.0,
            Self::Slam(progress) => progress * progress,
            Self::Hold(_) => 1.0,
            Self::Retract(progress) => 1.0 - math::ease(progress),
        }
    }
}

impl Smasher {
    pub fn stroke(&self, timing: &tuning::Smasher, time: f64) -> Stroke {
        let tuning::Smasher { wind_up, slam, hold, retract } = *timing;
        let cycles = (time - f64::from(self.delay)) / f64::from(wind_up + slam + hold + retract);
        match (cycles - cycles.floor()) as f32 * (wind_up + slam + hold + retract) {
            into if into < wind_up => Stroke::WindUp(into / wind_up),
            into if into < wind_up + slam => Stroke::Slam((into - wind_up) / slam),
            into if into < wind_up + slam + hold => Stroke::Hold((into - wind_up - slam) / hold),
            into => Stroke::Retract((into - wind_up - slam - hold) / retract),
        }
    }

    /// The line that the middle of its face travels.
    pub fn track(&self) -> Capsule {
        Capsule::new(self.from, self.to, 0.0)
    }

    /// Its two sides, which are as harmless as walls.
    pub fn flanks(&self, timing: &tuning::Smasher, time: f64) -> [Capsule; 2] {
        let track = self.track();
        let length = track.length * self.stroke(timing, time).extension();
        [-0.5, 0.5].map(|side| Capsule {
            from: self.from + track.direction.perp() * self.width * side,
            length,
            ..track
        })
    }

    fn crushes(&self, at: Vec2, radius: f32, timing: &tuning::Smasher, time: f64) -> bool {
        let (track, offset) = (self.track(), at - self.from);
        let depth = offset.dot(track.direction);
        track.direction.perp_dot(offset).abs() < self.width / 2.0 && depth >= 0.0 && {
            let face = track.length * self.stroke(timing, time).extension();
            face > 0.0 && depth < track.length.min(face + radius * BITE)
        }
    }
}

/// The shape and damage of every spike, rotor, saw, well and beam that may reach into `area`.
pub fn blades(content: &Content, time: f64, area: Area) -> impl Iterator<Item = (Capsule, f32)> {
    let (level, tuning) = (&content.level, &content.tuning.traps);
    let near = move |at, reach| area.grown(reach).contains(at);
    let spikes = level.spikes.iter().filter(move |spike| near(spike.at, spike.radius));
    let rotors = level.rotors.iter().filter(move |rotor| near(rotor.at, rotor.radius));
    let saws =
        level.saws.iter().filter(move |it| near(it.at, it.radius + it.sway.abs().max_element()));
    let wells = level.wells.iter().filter(move |well| near(well.at, Well::CORE));
    let beams = level.beams.iter().filter(move |beam| {
        let reach = area.min.distance(area.max) / 2.0;
        let unstopped = || Capsule {
            from: beam.at,
            direction: beam.direction_at(time),
            length: beam.length,
            radius: BEAM_RADIUS,
        };
        near(beam.at, beam.length)
            && beam.wait_at(time) == 0.0
            && unstopped().reaches(area.centre(), reach)
    });
    let blade = move |rotor: &Rotor| {
        let arm = Vec2::from_angle(rotor.angle_at(time)) * (rotor.radius - BLADE_RADIUS);
        Capsule::new(rotor.at - arm, rotor.at + arm, BLADE_RADIUS)
    };
    let disc = move |saw: &Saw| Capsule::disc(saw.place_at(time), saw.radius * BITE);
    (spikes.map(|spike| (Capsule::disc(spike.at, spike.radius * BITE), tuning.spike_damage)))
        .chain(rotors.map(move |rotor| (blade(rotor), tuning.rotor_damage)))
        .chain(saws.map(move |saw| (disc(saw), tuning.saw_damage)))
        .chain(wells.map(|well| (Capsule::disc(well.at, Well::CORE * BITE), tuning.well_damage)))
        .chain(beams.map(move |beam| (beam.ray_at(time, &content.walls), tuning.beam_damage)))
}

impl NeonFire {
    /// For a ship that has just moved from `from`.
    pub(super) fn touch_traps(&mut self, seat: usize, from: Vec2, tick: &mut Tick) {
        let (time, to, radius) = (self.time(), self.ships[seat].at, tick.tuning.ship.radius);
        for (blade, damage) in blades(tick.content, time, Area::from([from, to]).grown(radius)) {
            let touch = blade.sweep(from, to - from, radius).map(|hit| (hit.share, hit.normal));
            let overrun = || (1.0, blade.offset(to).normalize_or(blade.direction.perp()));
            if let Some((share, away)) = touch.or_else(|| blade.reaches(to, radius).then(overrun)) {
                let ship = &mut self.ships[seat];
                // A ship that slid round a corner did not fly this line, which may cross a wall.
                if tick.obstacles.sees(from, to) {
                    ship.at = from.lerp(to, share);
                }
                ship.bounce(away, tick.tuning);
                self.hurt(seat, damage, tick);
            }
        }
        if self.phase_ticks.is_multiple_of(HUM_TICKS) {
            effects::hum(tick.cues, to, tick.content);
        }
        let smashers = &tick.content.level.smashers;
        if smashers.iter().any(|smasher| smasher.crushes(to, radius, &tick.tuning.smasher, time)) {
            self.wound(seat, tick.tuning.meter.full, tick);
        }
    }

    pub(super) fn sound_traps(&self, tick: &mut Tick) {
        let ear = self.camera.target.truncate();
        for beam in tick
            .content
            .level
            .beams
            .iter()
            .filter(|it| it.dark > 0.0 && it.at.distance(ear) < EARSHOT)
        {
            if beam.wait_at(self.time()) == 0.0
                && beam.wait_at(self.time() - f64::from(tick.seconds)) > 0.0
            {
                tick.cues.sound("beam", beam.at);
            }
        }
        for smasher in &tick.content.level.smashers {
            let nearness = 1.0 - smasher.to.distance(ear) / EARSHOT;
            if nearness > 0.0 {
                let stroke =
                    |ago| smasher.stroke(&tick.tuning.smasher, self.time() - f64::from(ago));
                match (stroke(tick.seconds), stroke(0.0)) {
                    (Stroke::Retract(_), Stroke::WindUp(_)) => {
                        tick.cues.sound("smasher-wind", smasher.from);
                    }
                    (Stroke::Slam(_), Stroke::Hold(_)) => {
                        effects::smasher_slammed(tick.cues, smasher, nearness);
                    }
                    _ => {}
                }
            }
        }
    }
}
