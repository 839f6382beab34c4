//! Vines, snails, hives and bees.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Colour, Cue, Cues, Particle, Rng, TICK,
    math::{sin, ticks},
};

use super::{Cause, HoseWoes, RADIUS, Tactic};
use crate::{
    content::{Content, Tuning},
    garden::{Garden, HOME},
    palette,
};

/// Pests further than this from the gardener lie still, so that a trail lasts.
const AWAKE: f32 = 26.0;
/// Nothing that hurts starts nearer the house.
const GENTLE: f32 = 27.0;
/// Between the vines of a thicket.
const THICKET_PITCH: f32 = 2.1;
/// A bee winds up to dart from this near.
const DART_RANGE: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Vine,
    Snail,
    Hive,
    Bee,
    Neighbour,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pest {
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    /// A vine with none is a root, waiting to grow again.
    pub health: f32,
    pub tactic: Tactic,
    /// Since the tactic began, or since a vine fell or rose.
    pub ticks: u32,
    /// Where it is going, as a unit vector.
    pub heading: Vec2,
    /// Ticks left of showing that it was hit.
    pub wet: u8,
}

impl Kind {
    pub fn radius(self) -> f32 {
        match self {
            Self::Vine | Self::Hive => 1.0,
            Self::Snail => 1.2,
            Self::Bee => 0.6,
            Self::Neighbour => 1.7,
        }
    }

    pub fn health(self, tuning: &Tuning) -> f32 {
        match self {
            Self::Vine => tuning.vine.health,
            Self::Snail => tuning.snail.health,
            Self::Hive => tuning.hive.health,
            Self::Bee => tuning.bee.health,
            Self::Neighbour => tuning.neighbour.health,
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Vine => palette::VINE,
            Self::Snail => palette::SHELL,
            Self::Hive | Self::Bee => palette::BEE,
            Self::Neighbour => palette::HEART,
        }
    }
}

impl Pest {
    pub fn new(kind: Kind, at: Vec2, tuning: &Tuning) -> Self {
        let ticks = if kind == Kind::Vine { 600 } else { 0 };
        Self {
            kind,
            at,
            velocity: Vec2::ZERO,
            health: kind.health(tuning),
            tactic: Tactic::Roam,
            ticks,
            heading: Vec2::NEG_X,
            wet: 0,
        }
    }

    pub fn is_up(&self) -> bool {
        self.health > 0.0
    }

    pub fn blocks(&self) -> bool {
        self.is_up() && matches!(self.kind, Kind::Vine | Kind::Hive)
    }

    pub(super) fn soak(&mut self, harm: f32, push: Vec2) {
        (self.health, self.wet) = (self.health - harm, 8);
        self.velocity += push
            * match self.kind {
                Kind::Bee => 2.0,
                Kind::Snail => 0.4,
                _ => 0.0,
            };
        if !self.is_up() {
            self.ticks = 0;
        }
    }

    pub(super) fn begin(&mut self, tactic: Tactic) {
        (self.tactic, self.ticks) = (tactic, 0);
    }
}

/// Every path gets the same, in different places.
pub fn infest(garden: &Garden, content: &Content, rng: &mut Rng) -> Vec<Pest> {
    let (plan, wanted, mut pests) = (&garden.plan, &content.level.pests, Vec::<Pest>::new());
    let is_precious = |at: Vec2| {
        plan.taps
            .iter()
            .copied()
            .chain((0..4).map(|path| plan.tip(path)))
            .any(|it| it.distance(at) < 3.0)
    };
    for path in 0..4 {
        for thicket in 0..wanted.thickets {
            let along = 0.25
                + 0.68 * (f32::from(thicket) + rng.range(0.5..1.0)) / f32::from(wanted.thickets);
            let [from, to] = [-1.0, 1.0].map(|side| plan.place(path, along, side));
            let count = (from.distance(to) / THICKET_PITCH).ceil();
            let places = (0..count as u32)
                .map(|it| from.lerp(to, (it as f32 + 0.5) / count) + rng.direction() * 0.25);
            pests.extend(
                places
                    .filter(|&at| !is_precious(at))
                    .map(|at| Pest::new(Kind::Vine, at, &content.tuning)),
            );
        }
        for (kind, count) in
            [(Kind::Hive, wanted.hives), (Kind::Snail, wanted.snails), (Kind::Vine, wanted.vines)]
        {
            for index in 0..count {
                let mut tries = (0..12).map(|_| {
                    let along = 0.08 + 0.85 * (f32::from(index) + rng.unit()) / f32::from(count);
                    plan.place(
                        path,
                        if kind == Kind::Vine { along * along.sqrt() } else { 0.25 + 0.75 * along },
                        rng.range(-0.75..0.75),
                    )
                });
                let nearest = if kind == Kind::Vine { HOME + 5.0 } else { GENTLE };
                let is_free = |at: &Vec2| {
                    at.length() > nearest
                        && !is_precious(*at)
                        && pests.iter().all(|it| it.at.distance(*at) > 2.5)
                };
                let at = tries.find(is_free);
                pests.extend(at.map(|at| Pest::new(kind, at, &content.tuning)));
            }
        }
    }
    pests
}

impl HoseWoes {
    pub(super) fn stir_pests(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let mut index = 0;
        while let Some(&(mut pest)) = self.pests.get(index) {
            let is_awake = pest.at.distance_squared(self.gardener.at) < AWAKE * AWAKE
                || pest.kind == Kind::Neighbour;
            let has_fallen = !pest.is_up() && pest.ticks == 0;
            (pest.ticks, pest.wet) = (pest.ticks.saturating_add(1), pest.wet.saturating_sub(1));
            if has_fallen {
                self.wash_away(&pest, tuning, cues);
            }
            match pest.kind {
                Kind::Vine => self.regrow(&mut pest, tuning, cues),
                _ if !is_awake || !pest.is_up() => {}
                Kind::Snail => self.crawl(&mut pest, tuning, cues),
                Kind::Hive => self.hatch(&mut pest, tuning, cues),
                Kind::Bee => self.chase(&mut pest, tuning, cues),
                Kind::Neighbour => self.drive(&mut pest, tuning, cues),
            }
            self.pests[index] = pest;
            index += 1;
        }
        self.pests.retain(|pest| pest.is_up() || pest.kind == Kind::Vine);
    }

    fn wash_away(&mut self, pest: &Pest, tuning: &Tuning, cues: &mut Cues) {
        let (at, colour, size) =
            (pest.at.extend(1.2), pest.kind.colour() * 2.2, pest.kind.radius());
        cues.sound(if pest.kind == Kind::Vine { "wilt" } else { "shrink" }, pest.at);
        cues.push(Cue::burst(
            at,
            3.5 * size,
            (16.0 * size) as u16,
            Particle::Triangle(0.28),
            colour,
            0.9,
        ));
        cues.push(Cue::Ring { at, radius: 2.4 * size, colour, life: 0.4 });
        // What grows or hatches again would be points without end.
        match pest.kind {
            Kind::Snail | Kind::Hive => self.earn(tuning.score.pest, pest.at, cues),
            Kind::Neighbour => self.win(pest.at, tuning, cues),
            Kind::Vine | Kind::Bee => {}
        }
    }

    fn regrow(&mut self, vine: &mut Pest, tuning: &Tuning, cues: &mut Cues) {
        if vine.is_up() || vine.ticks < ticks(tuning.vine.regrow) {
            return;
        }
        let is_underfoot = vine.at.distance(self.gardener.at) < RADIUS + vine.kind.radius() + 0.5;
        vine.ticks = 1;
        if !is_underfoot && self.fertiliser.feeds(&self.garden, vine.at, tuning.vine.root) {
            vine.health = tuning.vine.health;
            cues.sound("sprout", vine.at);
        }
    }

    fn crawl(&mut self, snail: &mut Pest, tuning: &Tuning, cues: &mut Cues) {
        let way = self.gardener.at - snail.at;
        if way.length() < tuning.snail.sight {
            snail.heading = snail.heading.rotate_towards(way, 0.03).normalize_or(Vec2::X);
            // It gathers itself and slides, and draws in its horns under water.
            let pace = tuning.snail.speed
                * (1.0 + 0.6 * sin(snail.ticks as f32 * 0.09))
                * f32::from(snail.wet == 0);
            snail.velocity = snail.velocity.lerp(snail.heading * pace, 0.12);
            snail.at = self.garden.settle(snail.at + snail.velocity * TICK, snail.kind.radius());
            self.fertiliser.change(
                &self.garden,
                snail.at - snail.heading * 1.2,
                tuning.snail.trail,
                tuning.snail.lay,
                self.ticks,
            );
        }
        self.touch(snail, Cause::Snail, tuning, cues);
    }

    fn hatch(&mut self, hive: &mut Pest, tuning: &Tuning, cues: &mut Cues) {
        let bees = self
            .pests
            .iter()
            .filter(|it| it.kind == Kind::Bee && it.at.distance(hive.at) < AWAKE)
            .count();
        let is_disturbed = hive.at.distance(self.gardener.at) < tuning.bee.sight;
        if is_disturbed
            && hive.ticks >= ticks(tuning.hive.interval)
            && (bees as f32) < tuning.hive.most
        {
            hive.ticks = 0;
            self.release_bee(hive.at, tuning, cues);
        }
    }

    pub(super) fn release_bee(&mut self, at: Vec2, tuning: &Tuning, cues: &mut Cues) {
        self.pests.push(Pest {
            velocity: self.rng.direction() * 8.0,
            ..Pest::new(Kind::Bee, at, tuning)
        });
        cues.sound("buzz", at);
    }

    fn chase(&mut self, bee: &mut Pest, tuning: &Tuning, cues: &mut Cues) {
        let (way, habits, seconds) =
            (self.gardener.at - bee.at, &tuning.bee, bee.ticks as f32 * TICK);
        let wanted = match bee.tactic {
            Tactic::Roam if way.length() > habits.sight * 1.5 => Vec2::ZERO,
            Tactic::Roam => {
                bee.heading = way.normalize_or(Vec2::X);
                if way.length() < DART_RANGE && seconds > habits.rest {
                    bee.begin(Tactic::WindUp);
                    cues.push(Cue::pitched("buzz", bee.at, 1.5));
                }
                let closing = (way.length() - DART_RANGE * 0.8).clamp(-1.0, 1.0);
                (bee.heading * closing + bee.heading.perp() * 0.7 * sin(seconds * 4.0))
                    * habits.speed
            }
            Tactic::WindUp if seconds >= habits.windup => {
                bee.begin(Tactic::Charge);
                bee.heading * habits.dart
            }
            Tactic::WindUp => -bee.heading,
            Tactic::Charge if seconds >= habits.dart_time => {
                bee.begin(Tactic::Roam);
                Vec2::ZERO
            }
            Tactic::Charge => bee.heading * habits.dart,
        };
        bee.velocity =
            bee.velocity.lerp(wanted, if bee.tactic == Tactic::Charge { 0.4 } else { 0.1 });
        bee.at += bee.velocity * TICK;
        if bee.tactic == Tactic::Charge {
            self.touch(bee, Cause::Bee, tuning, cues);
        }
    }

    pub(super) fn touch(&mut self, pest: &Pest, cause: Cause, tuning: &Tuning, cues: &mut Cues) {
        // A little kinder than it looks.
        if pest.at.distance(self.gardener.at) < (pest.kind.radius() + RADIUS) * 0.85 {
            self.hurt(pest.at, cause, tuning, cues);
        }
    }
}
