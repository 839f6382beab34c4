//! What each event looks and sounds like.

use glam::{IVec2, Vec2, Vec3};
use vectorcade_kit::{Cue, Cues, Particle, SIDES, shapes::pose};

use super::{Blast, Bomb, Jester, Power, Prize};
use crate::{Content, models, palette};

/// Of a chain in one tick, only this many are heard and ripple the floor.
const LOUDEST_CHAIN: usize = 2;

fn above(cell: IVec2, height: f32) -> Vec3 {
    cell.as_vec2().extend(height)
}

/// A small difference from cell to cell, so that many at once do not sound like one.
fn variety(cell: IVec2) -> f32 {
    0.9 + ((cell.x * 7 + cell.y * 3) % 9) as f32 * 0.025
}

pub fn footstep(jester: &Jester, on_ice: bool, cues: &mut Cues) {
    let pitch = 0.9 + 0.07 * f32::from(jester.colour) + if jester.gait < 0.5 { 0.1 } else { 0.0 };
    cues.push(Cue::pitched(if on_ice { "skate" } else { "step" }, jester.at, pitch));
}

/// A hiss that rises as the fuse burns down.
pub fn fuse(bomb: &Bomb, cues: &mut Cues) {
    if bomb.age % 24 == 1 {
        cues.push(Cue::pitched("fuse", bomb.at, 1.35 - (bomb.fuse as f32 / 360.0).min(0.5)));
    }
}

pub fn fizzle(bomb: &Bomb, cues: &mut Cues) {
    let (pose, colour) = (pose(bomb.at.extend(0.4), Vec2::X, 0.35), palette::BOMB * 1.2);
    cues.push(Cue::Shatter { model: &models::BALL, pose, drift: Vec2::ZERO, colour, life: 0.5 });
}

pub fn kick(bomb: &Bomb, cues: &mut Cues) {
    cues.sound("kick", bomb.at);
    cues.push(Cue::Ring {
        at: bomb.at.extend(0.3),
        radius: 0.7,
        colour: palette::WHITE * 2.0,
        life: 0.25,
    });
}

/// `earlier` have already gone off in this tick.
pub fn explosion(blast: &Blast, earlier: usize, cues: &mut Cues) {
    let (at, fire) = (above(blast.cell, 0.6), palette::FIRE * if earlier == 0 { 2.5 } else { 1.6 });
    cues.push(Cue::burst(at, 2.0, 26, Particle::Spark, fire, 0.7));
    for (side, length) in SIDES.iter().zip(blast.arms).filter(|it| it.1 > 0) {
        cues.push(Cue::Burst {
            at,
            direction: side.as_vec2(),
            spread: 0.12,
            reach: f32::from(length) + 0.7,
            count: 6 + 3 * u16::from(length),
            particle: Particle::Spark,
            colour: fire,
            life: 0.65,
        });
    }
    if earlier < LOUDEST_CHAIN {
        let name = if blast.owner.is_some() { "blast" } else { "vent" };
        cues.push(Cue::pitched(name, at.truncate(), variety(blast.cell)));
    }
    if blast.owner.is_some() {
        cues.push(Cue::Flare { at: at.with_z(0.8), radius: 0.75, colour: fire, life: 0.4 });
        cues.push(Cue::Ring { at: at.with_z(0.7), radius: 1.7, colour: fire * 0.6, life: 0.45 });
    }
    if blast.owner.is_some() && earlier == 0 {
        cues.push(Cue::Shake { distance: 0.045, life: 0.3 });
    }
}

pub fn splinters(content: &Content, cell: IVec2, cues: &mut Cues) {
    let colour = content.arena.theme.palette().crates * 2.4;
    let pose = pose(above(cell, 0.0), Vec2::X, 1.0);
    cues.push(Cue::Shatter { model: &models::CRATE, pose, drift: Vec2::ZERO, colour, life: 0.75 });
    cues.push(Cue::burst(above(cell, 0.5), 1.1, 5, Particle::Triangle(0.1), colour, 0.7));
    cues.push(Cue::pitched("crate", cell.as_vec2(), variety(cell)));
}

pub fn pick_up(prize: &Prize, cues: &mut Cues) {
    let (at, colour) = (above(prize.cell, 0.5), palette::power(prize.power) * 2.4);
    cues.push(Cue::Ring { at, radius: 0.9, colour, life: 0.4 });
    cues.push(Cue::burst(at, 1.0, 14, Particle::Spark, colour, 0.45));
    cues.sound(if prize.power >= Power::Kick { "trick" } else { "pick-up" }, at.truncate());
}

pub fn warp(jester: &Jester, from: IVec2, cues: &mut Cues) {
    let colour = palette::jester(jester.colour) * 2.4;
    for at in [from.as_vec2(), jester.at] {
        for height in [0.1, 0.6, 1.1] {
            cues.push(Cue::Ring {
                at: at.extend(height),
                radius: 0.9 - height * 0.3,
                colour,
                life: 0.5,
            });
        }
    }
    cues.sound("warp", jester.at);
}

pub fn knockout(jester: &Jester, cues: &mut Cues) {
    let (at, hue) = (jester.at.extend(0.8), palette::jester(jester.colour));
    cues.push(Cue::burst(at, 2.6, 22, Particle::Triangle(0.13), hue * 2.8, 1.5));
    cues.push(Cue::Ring { at, radius: 2.6, colour: hue * 2.6, life: 0.7 });
    cues.push(Cue::Ripple { at: jester.at, radius: 7.0, colour: hue * 1.2, life: 0.9 });
    cues.push(Cue::Shake { distance: 0.12, life: 0.4 });
    cues.push(Cue::Pulse { strength: 0.15, tint: hue, life: 0.4 });
    cues.push(Cue::pitched("knockout", jester.at, 0.88 + 0.08 * f32::from(jester.colour)));
}

pub fn landing(cell: IVec2, cues: &mut Cues) {
    cues.push(Cue::burst(above(cell, 0.2), 1.2, 10, Particle::Spark, palette::DOOM * 2.4, 0.4));
    cues.sound("thud", cell.as_vec2());
}
