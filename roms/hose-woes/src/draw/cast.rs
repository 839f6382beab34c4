//! Everything that stands in the garden, and the water in the air.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, Vec3, vec2};
use vectorcade_kit::{
    Blend, Colour, Ink, TICK,
    math::{ease, ease_out, sin, ticks},
    shapes::{chevron, star},
};

use super::{
    Canvas, creatures,
    people::{self, Stance},
    props,
};
use crate::{
    garden::{HOME, HOUSE},
    palette::{GOO, GRASS, HEART, SUN, VINE, WATER, WHITE},
    rules::{CHARGING, Drop, Kind, Nozzle, Pest, Phase, RADIUS, TAP_REACH, Tactic},
};

/// Signs on the ground lie above the fertiliser.
const SIGN: f32 = 0.7;
/// The height that shows level with the gardener's hands.
const HANDS: f32 = 2.7;

impl Canvas<'_> {
    pub(super) fn cast(&mut self) {
        self.landmarks();
        for pest in &self.game.pests {
            if self.shows(pest.at) && self.is_revealed(pest) {
                self.pest(pest);
            }
        }
        self.gardener();
        for sprinkler in &self.game.sprinklers {
            let size = vec2(sprinkler.aim(&self.content.tuning).x.signum(), 1.0);
            props::nozzle(
                &mut self.picture.cutout(sprinkler.at.extend(1.0), size),
                Nozzle::Sprinkler,
                2.0,
            );
        }
        self.game.drops.iter().for_each(|drop| self.drop(drop));
        self.sacks();
    }

    /// Whatever can hurt shows itself before it can.
    pub(super) fn is_revealed(&self, pest: &Pest) -> bool {
        let is_near =
            pest.at.distance(self.game.gardener.at) < if pest.blocks() { 4.0 } else { 9.0 };
        is_near && pest.is_up()
            || matches!(pest.kind, Kind::Bee | Kind::Neighbour)
            || self.game.fertiliser.reveals(pest.at, if pest.is_up() { 3.2 } else { 0.9 })
    }

    fn dashes(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let count = (radius * 5.0) as u8;
        for start in
            (0..count).map(|dash| self.time * 0.2 + f32::from(dash) * TAU / f32::from(count))
        {
            let [from, to] =
                [0.0, 0.55 / radius].map(|sweep| centre + Vec2::from_angle(start + sweep) * radius);
            self.picture.world.line(from, to, Ink::new(colour, 2.4));
        }
    }

    fn landmarks(&mut self) {
        let (game, time) = (self.game, self.time);
        if self.seen.grown(8.0).contains(Vec2::ZERO) {
            props::house(&mut self.picture.cutout(Vec2::Y * -HOUSE.y, Vec2::ONE), time);
            self.picture.light(Vec2::Y * -HOUSE.y, 9.0, SUN * 0.5);
            self.dashes(Vec2::ZERO, HOME, WATER * 0.9);
        }
        for &at in &game.garden.plan.taps {
            if self.shows(at) {
                // A tap gleams through the fertiliser before it can be seen.
                self.picture.light(at, 4.0, WATER * 0.9);
                if game.fertiliser.reveals(at, 3.5) {
                    props::tap(&mut self.picture.cutout(at, Vec2::ONE), time);
                    self.dashes(at, TAP_REACH, WATER * 1.3);
                }
            }
        }
        for (path, nozzle) in Nozzle::UPGRADES.into_iter().enumerate() {
            let at = game.garden.plan.tip(path);
            if self.shows(at) && !game.gardener.found[path] {
                self.picture.light(at, 6.0, SUN * 1.2);
                let mut figure =
                    self.picture.cutout(at.extend(2.4 + 0.3 * sin(time * 2.5)), Vec2::splat(1.3));
                for ray in star(10, &[(time * 0.5, 1.0)]) {
                    figure.stroke([ray * 1.25, ray * 1.6], SUN * 1.5);
                }
                props::nozzle(&mut figure, nozzle, 2.4);
            }
        }
    }

    fn pest(&mut self, pest: &Pest) {
        let (tuning, time) = (
            &self.content.tuning,
            self.time + pest.kind.radius() * pest.at.x.floor() * f32::from(pest.blocks()),
        );
        let (at, health) =
            (self.moving(pest.at, pest.velocity), pest.health / pest.kind.health(tuning));
        let (lit, facing) = (2.0 + 0.1 * f32::from(pest.wet), vec2(pest.heading.x.signum(), 1.0));
        // Water shrinks them back towards their proper size.
        let size = 0.62 + 0.38 * health;
        match pest.kind {
            Kind::Vine if !pest.is_up() => {
                let is_fed = self.game.fertiliser.feeds(&self.game.garden, at, tuning.vine.root);
                let ripeness = pest.ticks as f32 * TICK / tuning.vine.regrow;
                let colour = if is_fed { (GOO + 0.2) * (1.0 + 1.4 * ripeness) } else { VINE * 0.4 };
                return creatures::root(&mut self.picture.cutout(at, Vec2::ONE), colour);
            }
            Kind::Vine => {
                let grown = size * ease_out(0.1 + pest.ticks as f32 * TICK * 1.5);
                creatures::vine(
                    &mut self.picture.cutout(at, Vec2::ONE),
                    self.time,
                    at.x * 3.0 + at.y,
                    grown,
                    lit * 0.85,
                );
            }
            Kind::Snail => creatures::snail(
                &mut self.picture.cutout(at, facing * size),
                time,
                1.0 - f32::from(pest.wet) / 8.0,
                lit,
            ),
            Kind::Hive => creatures::hive(&mut self.picture.cutout(at, Vec2::splat(size)), lit),
            Kind::Bee => {
                let mut figure =
                    self.picture.cutout(at.extend(2.0 + 0.25 * sin(time * 6.0)), facing * size);
                figure.pose = Affine2::from_angle(
                    pest.heading.y * 0.6 * f32::from(pest.tactic != Tactic::Roam),
                );
                creatures::bee(&mut figure, time, pest.tactic != Tactic::Roam, lit);
                self.picture.world.circle(
                    at.extend(SIGN),
                    0.4,
                    Ink::new(pest.kind.colour() * 0.5, 1.6),
                );
            }
            Kind::Neighbour => people::spreader(
                &mut self.picture.cutout(at, facing),
                time * 4.0,
                1.0 - health,
                lit,
            ),
        }
        if !pest.blocks() {
            self.picture.light(at, 3.6, pest.kind.colour() * 0.5);
        }
        if pest.tactic == Tactic::WindUp {
            let is_bee = pest.kind == Kind::Bee;
            let length = if is_bee {
                tuning.bee.dart * tuning.bee.dart_time
            } else {
                tuning.neighbour.charge * CHARGING
            };
            for step in 1..=(length / 1.3) as u32 {
                let tip = at + pest.heading * step as f32 * 1.3;
                let ink = Ink::new(HEART * 2.2 * ease(pest.ticks as f32 * 0.5 - step as f32), 3.0);
                self.picture.world.path(
                    chevron(tip, pest.heading, pest.kind.radius() * 0.6).map(|it| it.extend(SIGN)),
                    ink,
                );
            }
        }
    }

    fn gardener(&mut self) {
        let (gardener, at, time) = (&self.game.gardener, self.gardener_at(), self.time);
        let stance = Stance {
            stride: gardener.stride * TAU / 3.2,
            swing: (gardener.velocity.length() / 6.0).min(0.7),
            hose: Some((
                gardener.nozzle,
                vec2(gardener.aim.x.abs(), gardener.aim.y * 0.8).normalize_or(Vec2::X),
            )),
            water: gardener.water / gardener.capacity(&self.content.tuning),
            brightness: if gardener.mercy > 0 { 1.3 + 0.5 * sin(time * 16.0) } else { 2.1 },
        };
        let drawn = self.picture.drawn();
        let mut figure = self.picture.cutout(at, vec2(gardener.aim.x.signum(), 1.0));
        if gardener.hearts <= 0.0 {
            figure.pose = Affine2::from_angle(1.5 * ease(time * 2.5));
        }
        people::gardener(&mut figure, &stance);
        // Neither the house nor a thicket may hide the player.
        self.picture.bring_forward(drawn, 4.0);
        self.picture.light(at, 7.0, GRASS.lerp(WHITE, 0.3) * 0.6);

        if self.game.phase == Phase::Gardening {
            let reach = gardener.nozzle.spray(&self.content.tuning).reach;
            let mark = at + gardener.aim * gardener.range.unwrap_or(reach);
            for arm in star(4, &[(0.5, 1.0)]) {
                self.picture.world.line(
                    (mark + arm * 0.25).extend(SIGN),
                    (mark + arm * 0.55).extend(SIGN),
                    Ink::new(WHITE * 1.8, 2.6),
                );
            }
        }
        if gardener.is_refilling {
            for rise in [0.0, 0.33, 0.67].map(|it: f32| (it + time * 1.2).fract()) {
                self.picture.world.circle(
                    at.extend(rise * 4.0),
                    1.2,
                    Ink::new(WATER * 5.0 * rise * (1.0 - rise), 2.2),
                );
            }
        }
    }

    fn drop(&mut self, drop: &Drop) {
        let at = self.moving(drop.at, drop.velocity);
        let (start, arch) = match drop.nozzle {
            Nozzle::Balloon => (HANDS, 16.0),
            Nozzle::Sprinkler => (1.4, 6.0),
            Nozzle::Jet => (HANDS, 1.0),
            Nozzle::Hose | Nozzle::Fan => (HANDS, 3.0),
        };
        let place = |ago: f32| {
            let age = (drop.age as f32 - 1.0 + self.view.fraction).max(0.0);
            let (ago, share) = (ago.min(age), (age - ago).max(0.0) / drop.life as f32);
            (at - drop.velocity * TICK * ago).extend((start + arch * share) * (1.0 - share) + 0.5)
        };
        if drop.nozzle == Nozzle::Balloon {
            let mut figure = self.picture.cutout(place(0.0), Vec2::ONE);
            figure.pose = Affine2::from_angle(drop.age as f32 * 0.15);
            props::nozzle(&mut figure, Nozzle::Balloon, 2.4);
            let landing =
                drop.at + drop.velocity * TICK * drop.life.saturating_sub(drop.age) as f32;
            return self.picture.world.circle(
                landing.extend(SIGN),
                self.content.tuning.balloon.radius * 0.8,
                Ink::new(WATER * 0.7, 1.8),
            );
        }
        let (share, ink) = (
            drop.age as f32 / drop.life as f32,
            Ink::new((WATER + 0.2) * 2.1, 7.0 * drop.strength.sqrt()),
        );
        let ink = Ink {
            width: ink.width
                * if drop.nozzle == Nozzle::Hose || drop.nozzle == Nozzle::Jet { 1.0 } else { 0.6 },
            ..ink
        };
        let spots = [2.2, 1.1, 0.0].map(place);
        // It breaks up as it goes.
        let spray = drop.velocity.normalize_or_zero().perp().extend(0.3)
            * share
            * 0.6
            * sin(drop.velocity.x * 91.0 + drop.velocity.y * 57.0);
        let world = &mut self.picture.world;
        world.trail([(spots[0], ink * (1.0 - share) * 0.6), (spots[2], ink)]);
        for side in [1.0, -0.7] {
            world.line(
                spots[1] + spray * side,
                spots[2] + spray * side * 1.2,
                Ink::new(WATER * 2.0, 2.6),
            );
        }
        if drop.age == drop.life / 2 + 3 {
            self.picture.light(at, 3.5, WATER * 0.45);
        }
    }

    fn sacks(&mut self) {
        let habits = &self.content.tuning.neighbour;
        for sack in &self.game.sacks {
            let share = (sack.age as f32 + self.view.fraction) / ticks(habits.flight) as f32;
            let mut figure = self.picture.cutout(
                sack.from.lerp(sack.to, share).extend((3.0 + 30.0 * share) * (1.0 - share)),
                Vec2::ONE,
            );
            figure.pose = Affine2::from_angle(share * 7.0);
            props::sack(&mut figure);
            let world = &mut self.picture.world;
            world.circle(sack.to.extend(SIGN), habits.splat, Ink::new(HEART * 2.0, 3.0));
            let filling = star(16, &[(0.0, habits.splat * share)])
                .into_iter()
                .map(|it| ((sack.to + it).extend(SIGN), HEART * 0.2));
            world.fill(Blend::Glow, filling);
        }
    }

    pub(super) fn colliders(&mut self) {
        let pests = self
            .game
            .pests
            .iter()
            .filter(|pest| pest.is_up())
            .map(|pest| (pest.at, pest.kind.radius()));
        let (world, ink) = (&mut self.picture.world, Ink::new(Vec3::Y * 2.0, 1.5));
        for (at, radius) in
            pests.chain([(self.game.gardener.at, RADIUS)]).filter(|it| self.seen.contains(it.0))
        {
            world.circle(at.extend(SIGN), radius, ink);
        }
        for [from, to] in self.game.garden.hedges.iter().filter(|it| self.seen.contains(it[0])) {
            world.line(from.extend(SIGN), to.extend(SIGN), ink);
        }
    }
}
