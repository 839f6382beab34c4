//! What a game sounds like, and the sparks that it throws.

use glam::Vec2;
use vectorcade_kit::{Colour, Cue, Cues, Particle, TICKS_PER_SECOND, math::ticks};

use crate::{
    design::{Deed, Design, Property},
    palette,
    world::{Hand, Happening, World},
};

/// In a crowd, only so many things a tick are seen and heard.
const MOST_A_TICK: usize = 3;
const SOFTEST_KNOCK: f32 = 1.5;
/// Each rule has a note of this scale.
const PENTATONIC: [f32; 5] = [1.0, 1.125, 1.25, 1.5, 1.667];

/// What a tick is compared with.
pub struct Before {
    fired: u64,
    held: u32,
}

impl Before {
    pub fn of(world: &World) -> Self {
        Self { fired: world.fired, held: world.held }
    }
}

pub fn announce(
    before: &Before,
    world: &World,
    design: &Design,
    hand: Hand,
    happenings: &[Happening],
    cues: &mut Cues,
) {
    let is_loud = |it: &&Happening| !matches!(it, Happening::Knock(_, _, ..SOFTEST_KNOCK));
    for happening in happenings.iter().filter(is_loud).take(MOST_A_TICK) {
        match *happening {
            Happening::Knock(body, at, speed) => {
                let pitch = 0.5 / body.hull.half().max_element().sqrt() + 0.3;
                cues.push(Cue::Sound {
                    name: "knock",
                    at: Some(at),
                    pitch,
                    volume: (speed / 8.0).min(1.0),
                });
                cues.push(sparks(at, speed * 0.1, speed as u16, palette::of(body.hue)));
            }
            Happening::Done(body, deed) => {
                let (sound, colour) = match deed {
                    Deed::Colour(hue) => ("paint", palette::of(hue)),
                    Deed::Toggle(Property::Freeze) => ("freeze", palette::ICE),
                    Deed::Toggle(_) => ("toggle", palette::RESULT),
                    _ => ("kick", palette::of(body.hue)),
                };
                let radius = body.hull.half().max_element() + 0.7;
                cues.sound(sound, body.at);
                cues.push(Cue::Ring {
                    at: body.at.extend(0.2),
                    radius,
                    colour: colour * 2.0,
                    life: 0.35,
                });
                cues.push(sparks(body.at, radius, 12, colour));
            }
        }
    }
    let begun = world.fired & !before.fired;
    if begun != 0 {
        let pitch = PENTATONIC[begun.trailing_zeros() as usize % PENTATONIC.len()];
        cues.push(Cue::Sound { name: "rule", at: None, pitch, volume: 1.0 });
    }
    if hand.clicks {
        cues.push(Cue::Ripple {
            at: hand.at,
            radius: 2.5,
            colour: palette::FRAME * 0.5,
            life: 0.5,
        });
    }

    let left = ticks(design.seconds).saturating_sub(world.ticks);
    let (name, pitch) = match (world.held, before.held) {
        (0, 20..) => ("slip", 1.0),
        (1.., _) if world.held % 15 == 5 => {
            ("hold", 1.0 + world.held as f32 / (ticks(design.goal.hold) + 1) as f32)
        }
        _ if left <= 5 * TICKS_PER_SECOND && left.is_multiple_of(TICKS_PER_SECOND) => {
            ("clock", 1.0)
        }
        _ => return,
    };
    cues.push(Cue::Sound { name, at: None, pitch, volume: 1.0 });
}

pub fn verdict(won: bool, world: &World, design: &Design, cues: &mut Cues) {
    cues.announce(if won { "win" } else { "lose" });
    if !won {
        return cues.push(Cue::Pulse { strength: 0.35, tint: palette::ALARM, life: 0.6 });
    }
    cues.push(Cue::Ripple { at: Vec2::ZERO, radius: 9.0, colour: palette::GOAL * 0.8, life: 1.4 });
    for (_, body) in world.subjects(design).take(12) {
        let (at, colour) = (body.at.extend(0.5), palette::of(body.hue) * 2.0);
        cues.push(Cue::Flare { at, radius: 0.8, colour, life: 0.6 });
        cues.push(Cue::burst(at, 4.0, 22, Particle::Triangle(0.13), colour, 1.8));
    }
}

fn sparks(at: Vec2, reach: f32, count: u16, colour: Colour) -> Cue {
    Cue::burst(at.extend(0.2), reach, count, Particle::Spark, colour * 2.2, 0.4)
}
