//! Finds a game worth playing, a slice at a time.
//!
//! Most random games are dull, so each candidate goes through trials, the cheapest first. It must
//! not be won by doing nothing or by waving the pointer about, each of its rules must matter, and
//! the bot must win it.

mod dice;

pub use dice::mutate;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Rng, Skill, math::ticks};

use crate::{
    content::Tuning,
    design::{Aim, Design, FIELD},
    pilot::Pilot,
    screen::start_hand,
    world::{Hand, World},
};

/// Runs of random waving that a candidate must withstand.
const WAVINGS: u64 = 6;
/// The bot gives a candidate up after this many periods without progress.
const PATIENCE: u32 = 4;
/// A game is too slight if the bot wins it sooner, and too tight for a person if later; in shares
/// of the time limit.
const FAIR_WIN: std::ops::Range<f32> = 0.11..0.45;
/// A rule has made a difference once a body is this far from where it would have been.
const DIFFERENCE: f32 = 0.2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    rng: Rng,
    pub candidate: Design,
    trial: Trial,
    pub tally: Tally,
}

/// What has been thrown out, and why.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub idle: u32,
    pub lucky: u32,
    pub slight: u32,
    pub hard: u32,
    pub rules: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Trial {
    Idle,
    Waving(u64),
    /// The game beside itself without one rule.
    Without(usize),
    Bot(Box<(Pilot, World)>),
}

impl Search {
    pub fn new(seed: u64, tuning: &Tuning) -> Self {
        let mut rng = Rng::new(seed, 2);
        let candidate = dice::candidate(&mut rng, tuning);
        Self { rng, candidate, trial: Trial::Idle, tally: Tally::default() }
    }

    pub fn fits(&self) -> bool {
        let fits = |(pilot, world): &(Pilot, World)| {
            pilot.fits(&self.candidate) && world.fits(&self.candidate)
        };
        self.candidate.check().is_ok() && !matches!(&self.trial, Trial::Bot(bot) if !fits(bot))
    }

    /// Does one slice of work; true once the candidate has passed every trial.
    pub fn advance(&mut self, tuning: &Tuning) -> bool {
        let mut work = 0;
        while (work as f32) < tuning.generator.slice {
            let design = &self.candidate;
            let reject = |count: &mut u32| {
                *count = count.saturating_add(1);
                None
            };
            let next = match &mut self.trial {
                Trial::Idle
                    if is_won_by(design, tuning, &mut work, start_hand)
                        || is_won_by(design, tuning, &mut work, aside) =>
                {
                    reject(&mut self.tally.idle)
                }
                Trial::Idle => Some(Trial::Waving(0)),
                Trial::Waving(WAVINGS..) => Some(Trial::Without(0)),
                Trial::Waving(seed) if is_won_by(design, tuning, &mut work, waving(*seed)) => {
                    reject(&mut self.tally.lucky)
                }
                Trial::Waving(seed) => Some(Trial::Waving(*seed + 1)),
                Trial::Without(index) => match design.rule_places().get(*index) {
                    Some(&(kind, rule)) => {
                        let mut without = design.clone();
                        without.kinds[kind].rules.remove(rule);
                        if differ(design, &without, tuning, &mut work) {
                            Some(Trial::Without(*index + 1))
                        } else {
                            (self.candidate, self.tally.rules) =
                                (without, self.tally.rules.saturating_add(1));
                            Some(Trial::Idle)
                        }
                    }
                    None if *index < 2 => reject(&mut self.tally.slight),
                    None => Some(Trial::Bot(Box::new((
                        Pilot::new(Skill::Expert, design),
                        World::new(design),
                    )))),
                },
                Trial::Bot(bot) => {
                    let (pilot, world) = &mut **bot;
                    let (hand, spent) = pilot.hand(world, design, tuning);
                    world.rehearse(design, tuning, hand);
                    work += spent + world.work();
                    let share = world.ticks as f32 / ticks(design.seconds) as f32;
                    match world.is_won(design) {
                        true if FAIR_WIN.contains(&share) => return true,
                        true => reject(&mut self.tally.slight),
                        false if pilot.stalled > PATIENCE || share >= FAIR_WIN.end => {
                            reject(&mut self.tally.hard)
                        }
                        false => continue,
                    }
                }
            };
            self.trial = next.unwrap_or_else(|| {
                self.candidate = dice::candidate(&mut self.rng, tuning);
                Trial::Idle
            });
        }
        false
    }
}

/// Plays a whole game with the hands that `hand` gives, adding to `work`.
pub fn is_won_by(
    design: &Design,
    tuning: &Tuning,
    work: &mut u32,
    mut hand: impl FnMut() -> Hand,
) -> bool {
    let mut world = World::new(design);
    while !world.is_over(design) {
        *work += world.work();
        world.rehearse(design, tuning, hand());
    }
    world.is_won(design)
}

/// A hand left over the rules.
pub fn aside() -> Hand {
    Hand { at: FIELD.with_y(0.0) * 1.8, clicks: false }
}

/// A hand that goes from one random place to another, lingering and clicking.
pub fn waving(seed: u64) -> impl FnMut() -> Hand {
    let (mut rng, mut at) = (Rng::new(seed, 3), start_hand().at);
    let (mut target, mut speed) = (at, 0.2);
    move || {
        if at == target && rng.chance(0.06) {
            target = vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0)) * FIELD;
            speed = rng.range(0.06..0.3);
        }
        at = at.move_towards(target, speed);
        Hand { at, clicks: rng.chance(0.06) }
    }
}

/// Whether anything that the goal is about goes differently in two games, under a hand that visits
/// and clicks each body in turn.
pub fn differ(one: &Design, other: &Design, tuning: &Tuning, work: &mut u32) -> bool {
    let (mut world, mut twin, mut at) = (World::new(one), World::new(other), Vec2::ZERO);
    let by_colour = matches!(one.goal.aim, Aim::Colour(_));
    let mut wave = waving(WAVINGS);
    while world.ticks < ticks(one.seconds) {
        let (turn, moment) = (world.ticks as usize / 60, world.ticks % 60);
        let visited =
            world.bodies.get(turn / 2 % world.bodies.len().max(1)).filter(|_| turn % 2 == 0);
        at = at.move_towards(visited.map_or(wave().at, |body| body.at + 0.1), 0.35);
        let hand = Hand { at, clicks: moment == 50 };
        *work += 2 * world.work();
        world.rehearse(one, tuning, hand);
        twin.rehearse(other, tuning, hand);
        if world.subjects(one).any(|(index, body)| {
            let twin = &twin.bodies[index];
            body.at.distance_squared(twin.at) > DIFFERENCE * DIFFERENCE
                || by_colour && body.hue != twin.hue
        }) {
            return true;
        }
    }
    false
}
