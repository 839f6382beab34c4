//! What each jester is doing: idling, walking, dropping, falling or crowing.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{
    Ink,
    math::{cos, ease, ease_out, sin},
};

use super::{
    Canvas,
    figure::{Mood, Pose},
};
use crate::{
    palette,
    rules::{Jester, Phase},
};

pub const SIZE: f32 = 1.04;
/// In seconds.
const STOOP: f32 = 0.28;
const FALL: f32 = 1.5;

impl Canvas<'_> {
    pub(super) fn jesters(&mut self) {
        for seat in 0..self.round.jesters.len() {
            let (jester, drawn) = (self.jester(seat), self.picture.drawn());
            let (pose, shown) = match jester.death.map(|death| self.since(death.tick).max(0.0)) {
                Some(age) if age >= FALL => continue,
                Some(age) => (falling(&jester, age / FALL), ease((1.0 - age / FALL) * 3.0)),
                None if self.game.phase == Phase::Cheer => {
                    (self.crowing(jester.at.extend(0.0), self.phase_time()), 1.0)
                }
                None => (self.moving(&jester), 1.0),
            };
            self.figure(jester.colour, &pose, shown);
            self.picture.bring_forward(drawn, if jester.is_alive() { 0.7 } else { 1.6 });

            let hue = palette::jester(jester.colour) * shown;
            self.picture.light(jester.at, 1.7, hue * 0.7);
            if jester.is_alive() {
                self.picture.floor.circle(jester.at, 0.36, Ink::new(hue * 0.5, 2.0));
            }
        }
    }

    /// Bouncing on the spot.
    pub(super) fn idling(&self, foot: Vec3, colour: u8) -> Pose {
        let phase = f32::from(colour) * 1.7;
        let (bounce, rock) = (self.wave(1.5, phase), self.wave(0.75, phase / 2.0));
        Pose {
            foot,
            size: SIZE,
            facing: -FRAC_PI_2,
            tumble: 0.04 * rock,
            crouch: 0.16 + 0.16 * bounce,
            hands: [1.0, -1.0].map(|side| Vec3::Z * (0.05 + 0.05 * rock * side)),
            bells: vec2(
                0.05 * self.wave(0.75, phase / 2.0 - 1.2),
                0.03 * self.wave(1.5, phase + 1.0),
            ),
            ..Pose::default()
        }
    }

    /// Star jumps, with a pirouette in every other one.
    pub(super) fn crowing(&self, foot: Vec3, time: f32) -> Pose {
        let jumps = time * 1.7;
        let lift = sin(jumps.fract() * PI);
        let twirl = if jumps as u32 % 2 == 1 { ease(jumps.fract()) * TAU } else { 0.0 };
        Pose {
            foot: foot + Vec3::Z * lift * 0.5,
            size: SIZE,
            facing: twirl - FRAC_PI_2,
            crouch: (1.0 - lift * 3.0).max(0.0),
            hands: [1.0, -1.0].map(|side| vec3(0.0, 0.12 * side, 0.2 + 0.28 * lift)),
            feet: [1.0, -1.0].map(|side| vec3(0.0, 0.15 * side, 0.07) * lift),
            bells: vec2(0.04 * sin(jumps * PI), -0.12 * cos(jumps.fract() * PI)),
            ..Pose::default()
        }
    }

    fn moving(&self, jester: &Jester) -> Pose {
        let idle = self.idling(jester.at.extend(0.0), jester.colour);
        let pace = ease(jester.velocity.length() / self.content.tuning.jester.speed);
        let (swing, rise) = (sin(jester.gait * TAU) * pace, cos(jester.gait * TAU) * pace);
        let stoop =
            jester.stooped.map_or(0.0, |tick| sin((self.since(tick) / STOOP).clamp(0.0, 1.0) * PI));
        let limbs = [0, 1].map(|index| (index, 1.0 - 2.0 * index as f32));
        Pose {
            foot: idle.foot + Vec3::Z * 0.09 * swing.abs(),
            facing: jester.facing,
            bow: 0.16 * pace + 0.45 * stoop,
            tumble: idle.tumble + 0.07 * swing,
            crouch: (idle.crouch * (1.0 - pace)).max(stoop),
            hands: limbs.map(|(index, side)| {
                let walking = idle.hands[index] + vec3(-0.2 * swing * side, 0.0, 0.06 * pace);
                walking.lerp(vec3(0.24, -0.16 * side, -0.05), stoop)
            }),
            feet: limbs
                .map(|(_, side)| vec3(0.2 * swing * side, 0.0, 0.13 * (rise * side).max(0.0))),
            bells: idle.bells
                + jester.sway * Vec2::new(1.0, 0.5)
                + Vec2::Y * (0.05 * cos(jester.gait * TAU * 2.0) * pace + 0.1 * stoop),
            ..idle
        }
    }
}

/// Blown head over heels, as `share` goes from 0 to 1.
fn falling(jester: &Jester, share: f32) -> Pose {
    let (flown, flail) = (ease_out(share), sin(share * 30.0));
    let away = if jester.colour.is_multiple_of(2) { 1.0 } else { -1.0 };
    let tumble = away * flown * TAU * 1.1;
    // It turns about its middle, not its feet.
    let middle =
        jester.at.extend(0.0) + vec3(away * 0.7 * flown, 0.0, 2.6 * sin(share.sqrt() * PI * 0.8));
    Pose {
        foot: middle
            + vec3(-sin(tumble), (1.0 - cos(tumble)) * 0.6, (1.0 - cos(tumble)) * 0.8) * 0.6,
        size: SIZE * (1.0 + 0.2 * flown),
        facing: -FRAC_PI_2,
        tumble,
        hands: [1.0, -1.0].map(|side| vec3(0.0, 0.12 * side, 0.3 + 0.1 * flail * side)),
        feet: [1.0, -1.0].map(|side| vec3(0.0, 0.17 * side, 0.08 + 0.05 * flail * side)),
        bells: vec2(0.08 * flail, 0.2 * (1.0 - share)),
        mood: Mood::Out,
        ..Pose::default()
    }
}
