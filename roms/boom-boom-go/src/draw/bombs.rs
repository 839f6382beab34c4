//! Bombs that swell as their fuses spark, and the prizes that they uncover.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{
    Ink, Rng, TICK,
    math::{ease, ease_out, sin},
};

use super::{Canvas, JUMP, icons};
use crate::{
    palette,
    rules::{Bomb, Power},
};

const RADIUS: f32 = 0.34;
const SPARKS: u64 = 8;

impl Canvas<'_> {
    pub(super) fn bombs(&mut self) {
        for bomb in &self.round.bombs {
            let is_same =
                |it: &&Bomb| it.age.saturating_add(1) == bomb.age && it.at.distance(bomb.at) < JUMP;
            let before = self
                .before
                .bombs
                .iter()
                .filter(is_same)
                .min_by(|a, b| a.at.distance(bomb.at).total_cmp(&b.at.distance(bomb.at)));
            let [from, to] = [before.unwrap_or(bomb), bomb].map(|it| it.at.extend(it.height()));
            let (at, left) =
                (from.lerp(to, self.fraction), (bomb.fuse as f32 + 1.0 - self.fraction) * TICK);
            let age = (bomb.age as f32 + self.fraction) * TICK;
            let burnt = if bomb.is_keg {
                age / (age + left)
            } else {
                (1.0 - left / self.content.tuning.bomb.fuse).max(0.0)
            };
            if bomb.is_flying() {
                self.picture.floor.circle(at.truncate(), 0.25, Ink::new(palette::BOMB, 2.0));
            } else {
                let blast = self.round.blast_from(bomb.cell(), bomb.range, None);
                self.warning(
                    blast,
                    if bomb.is_remote { 0.5_f32.max(burnt) } else { 0.15 + 0.85 * burnt * burnt }
                        * ease(age * 4.0),
                );
            }
            if bomb.is_keg {
                self.keg(at.truncate(), burnt);
            } else {
                self.bomb(bomb, at, age, burnt);
            }
        }
    }

    fn bomb(&mut self, bomb: &Bomb, foot: Vec3, age: f32, burnt: f32) {
        // It beats faster and faster, and swells to bursting at the last.
        let beat = sin((age * 1.2 + burnt * burnt * burnt * 2.5) * TAU);
        let last = ease((burnt - 0.82) / 0.18);
        let radius =
            RADIUS * ease_out(age * 7.0 + 0.3) * (1.0 + 0.06 * beat + 0.1 * burnt + 0.22 * last);
        let (at, [right, up]) = (foot + Vec3::Z * RADIUS, self.screen_axes());
        let hue = palette::BOMB.lerp(palette::GOLD, last * 0.7);
        let drawn = self.picture.drawn();
        self.disc(
            at,
            radius,
            hue * (0.16 + 0.25 * burnt + 0.8 * last),
            Ink::new(hue * (2.6 + 0.8 * burnt), 3.8),
        );

        let front = at + right.cross(up) * 0.05;
        let place = |point: Vec2| front + (right * point.x + up * point.y) * radius;
        let (world, white) = (&mut self.picture.world, Ink::new(palette::WHITE * 1.8, 2.4));
        world.path([1.9, 2.2, 2.5, 2.8].map(|angle| place(Vec2::from_angle(angle) * 0.68)), white);
        if let Some(owner) = bomb.owner.map(|seat| &self.round.jesters[usize::from(seat)]) {
            let ink = Ink::new(palette::jester(owner.colour) * 1.9, 2.0);
            world.outline(
                icons::suit(owner.colour).map(|it| place(it * 0.36 + vec2(0.08, -0.1))),
                ink,
            );
        }
        let neck = [(0.12, 0.99), (0.22, 1.25), (0.66, 1.08), (0.56, 0.83)];
        world.path(neck.map(|it| place(it.into())), Ink::new(hue * 2.4, 3.0));

        let wick = |share: f32| {
            place(vec2(
                0.44 + 0.25 * share + 0.55 * share * share,
                1.17 + 0.85 * share - 0.4 * share * share,
            ))
        };
        if bomb.is_remote {
            let (tip, ink) = (vec2(0.7, 1.9), Ink::new(palette::power(Power::Remote) * 2.4, 2.4));
            world.line(wick(0.0), place(tip), ink);
            let pulse = (age * 1.5).fract();
            let wave = (0..5_u8).map(|it| {
                place(tip + Vec2::from_angle(0.2 + f32::from(it) * 0.5) * (0.15 + 0.5 * pulse))
            });
            world.path(wave, ink * (1.0 - pulse));
        } else {
            let length = 1.0 - 0.9 * burnt;
            world.path([0.0, 0.33, 0.66, 1.0].map(|share| wick(share * length)), white);
            self.sparks(wick(length), age);
        }
        self.picture.bring_forward(drawn, 0.12);
        self.picture.light(foot, 1.5, hue * (0.5 + 0.6 * burnt));
    }

    fn sparks(&mut self, at: Vec3, age: f32) {
        let ([right, up], hue) = (self.screen_axes(), palette::GOLD);
        self.picture.world.line(at, at + right * 0.004, Ink::new(hue * 4.0, 9.0));
        for spark in 0..SPARKS {
            let life = age * 4.5 + spark as f32 / SPARKS as f32;
            let (way, flown) = (Rng::new(life as u64, spark).direction(), life.fract());
            let place =
                |share: f32| at + (right * way.x + up * (way.y + 0.3 - 0.4 * share)) * 0.36 * share;
            let ink = Ink::new(hue * 3.2 * (1.0 - flown * flown), 2.0);
            self.picture.world.trail([(place(flown * 0.55), ink * 0.3), (place(flown), ink)]);
        }
    }

    pub(super) fn prizes(&mut self) {
        let [right, up] = self.screen_axes();
        for prize in &self.round.prizes {
            let (size, hue) =
                (ease_out((self.since(prize.tick) - 0.25) * 3.0), palette::power(prize.power));
            if size == 0.0 {
                continue;
            }
            let bob = self.wave(0.7, prize.cell.element_sum() as f32);
            let (at, drawn) = (prize.cell.as_vec2().extend(0.4 + 0.06 * bob), self.picture.drawn());
            self.disc(at, 0.35 * size, hue * 0.14, Ink::new(hue * 2.2, 2.8));
            let place =
                |it: Vec2| at + right.cross(up) * 0.05 + (right * it.x + up * it.y) * 0.22 * size;
            let ink = Ink::new(hue.lerp(palette::WHITE, 0.6) * 2.3, 2.4);
            icons::power(prize.power, &mut self.picture.world, place, ink);
            self.picture.bring_forward(drawn, 0.3);
            self.picture.light(prize.cell.as_vec2(), 1.1, hue * 0.6 * size);
        }
    }
}
