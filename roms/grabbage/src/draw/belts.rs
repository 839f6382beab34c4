//! The floor, the belts, their switches, and the bags that ride them.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, Vec3, vec2};
use vectorcade_kit::{
    Align, Beam, Blend, Ink,
    math::{ease, ease_out, sin},
    shapes::{chevron, star},
};

use super::{BELT, Canvas, bags};
use crate::{
    hall::Belt,
    palette::{self, SIGN, STEEL, WHITE},
};

const HALF_WIDTH: f32 = 1.1;
/// Pieces of a belt's outline to each of its places.
const PIECES: usize = 4;
const TILE: f32 = 2.4;

impl Canvas<'_> {
    pub(super) fn hall(&mut self) {
        self.picture.ambient = STEEL * 0.035;
        let columns = (self.view.corner.x.min(3.0) * 15.0 / TILE) as i32 + 1;
        let rows = (self.view.corner.y.min(2.0) * 17.0 / TILE) as i32 + 1;
        for (x, y) in (-columns..columns).flat_map(|x| (-rows..rows).map(move |y| (x, y))) {
            // Laid as diamonds.
            let at = vec2(x as f32, y as f32) * TILE;
            for ends in [[at, at + TILE], [at + Vec2::X * TILE, at + Vec2::Y * TILE]] {
                let beam = Beam {
                    ends: ends.map(|it| it.extend(0.0)),
                    inks: [Ink::new(STEEL * 0.14, 1.6); 2],
                    joined: [true; 2],
                };
                self.picture.floor.beams.push(beam);
            }
        }
        for (number, belt) in (1..).zip(&self.content.hall.belts) {
            self.belt(belt, number);
        }
        (0..self.content.hall.switches.len()).for_each(|switch| self.switch(switch));
    }

    fn belt(&mut self, belt: &Belt, number: u32) {
        let points = Vec::from_iter(
            (0..=belt.slots() * PIECES).map(|piece| belt.point(piece as f32 / PIECES as f32)),
        );
        let edge = |piece: usize, out: f32, height: f32| {
            (points[piece].0 + points[piece].1 * out).extend(height)
        };
        let world = &mut self.picture.world;
        // A straight needs only its ends.
        let is_corner = |&piece: &usize| {
            piece == 0 || piece + 1 == points.len() || points[piece - 1].1 != points[piece + 1].1
        };
        let corners = Vec::from_iter((0..points.len()).filter(is_corner));
        for (from, to) in corners.iter().copied().zip(corners.iter().copied().skip(1)) {
            let mut strip = |[outer, inner]: [(f32, f32, f32); 2]| {
                let quad = [(from, outer), (to, outer), (to, inner), (from, inner)];
                world.fill(
                    Blend::Solid,
                    quad.map(|(piece, (out, height, glow))| {
                        (edge(piece, out, height), STEEL * glow)
                    }),
                );
            };
            strip([(HALF_WIDTH, BELT, 0.03), (-HALF_WIDTH, BELT, 0.012)]);
            strip([(HALF_WIDTH + 0.22, -0.4, 0.04), (HALF_WIDTH, BELT, 0.45)]);
        }
        for (out, height, ink) in [
            (HALF_WIDTH, BELT, Ink::new((STEEL + 0.1) * 1.7, 3.2)),
            (-HALF_WIDTH, BELT, Ink::new(STEEL * 1.1, 2.2)),
            (HALF_WIDTH + 0.22, -0.3, Ink::new(STEEL * 0.6, 1.8)),
        ] {
            world.outline(corners[1..].iter().map(|&piece| edge(piece, out, height + 0.1)), ink);
        }
        // The slats are bowed the way that they go.
        for slat in 0..belt.slots() * 2 {
            let [(back, out), (front, _)] =
                [0.0, 0.13].map(|ahead| belt.point(slat as f32 / 2.0 + self.share + ahead));
            let bow = [back + out * HALF_WIDTH * 0.9, front, back - out * HALF_WIDTH * 0.9];
            world.path(bow.map(|it| it.extend(BELT + 0.25)), Ink::new(STEEL * 0.36, 1.8));
        }
        if belt.size.min_element() > 5.0 {
            world.text(
                number.to_string(),
                belt.centre + Vec2::Y * 0.9,
                1.0,
                Align::Centre,
                Ink::new(SIGN * 0.7, 3.0),
            );
            self.picture.light(belt.centre, belt.size.max_element() * 0.9, STEEL * 0.5);
        }
    }

    /// Its tracks, and a dial that shows two lines side by side, or crossed.
    fn switch(&mut self, index: usize) {
        let (hall, lever) = (&self.content.hall, self.game.levers[index]);
        let (switch, turned) = (
            &hall.switches[index],
            ease_out(self.since(lever.thrown_at) * 7.0 + f32::from(lever.thrown_at == 0)),
        );
        let set = if lever.is_set { turned } else { 1.0 - turned };
        for (own, other) in [(switch.from[0], switch.from[1]), (switch.from[1], switch.from[0])] {
            let track = |share: f32| {
                hall.point(own, share)
                    .lerp(hall.point(other, share), ease(share))
                    .extend(BELT + 0.3)
            };
            let ink = Ink::new(SIGN * (0.22 + 1.5 * set), 3.0 + 3.0 * set);
            self.picture.world.path((0..=10_u8).map(|step| track(f32::from(step) / 10.0)), ink);
            let way = (track(0.9) - track(0.8)).truncate().normalize_or_zero();
            self.picture.world.path(
                chevron(track(0.9).truncate(), way, 0.3).map(|it| it.extend(BELT + 0.3)),
                ink,
            );
        }
        self.picture.light(switch.at, 4.5, SIGN * 0.9 * set);

        let (drawn, across) = (
            self.picture.drawn(),
            (hall.point(switch.from[1], 0.5) - switch.at).normalize_or(Vec2::Y),
        );
        let mut dial = self.picture.cutout(switch.at, Vec2::splat(0.72));
        (dial.fill, dial.width) = (0.06, 3.2);
        dial.part(star(8, &[(0.5, 1.0)]), SIGN * (1.7 + set));
        dial.pose = Affine2::from_angle(across.to_angle());
        for side in [-0.36, 0.36] {
            dial.stroke(
                [(side, -0.55), (side * (1.0 - 2.0 * set), 0.55)],
                (WHITE * 2.0).lerp(SIGN * 2.6, set),
            );
        }
        self.picture.bring_forward(drawn, 6.0);
    }

    pub(super) fn loads(&mut self) {
        for (place, load) in self.game.loads.iter().enumerate() {
            let Some(load) = load.filter(|load| self.since(load.since) > 0.0) else { continue };
            let (hall, falling) =
                (&self.content.hall, 1.0 - (self.since(load.since) * 2.5).min(1.0));
            // Of two that cross, one is tossed over the other.
            let is_tossed = hall.places[place].crossing.is_some_and(|(it, _)| {
                self.game.levers[it].is_crossing && hall.switches[it].from[0] == place
            });
            let toss = if is_tossed { sin(self.share.max(0.0) * PI) } else { 0.0 };
            let at = (self.position(place) - Vec2::Y * 0.65).extend(BELT + 0.3)
                + Vec3::Z * (2.6 * toss + 9.0 * falling * falling);
            let time = self.since(0) % 3600.0;
            bags::bag(
                &mut self.picture.cutout(at, Vec2::splat(1.0 - falling * 0.7)),
                load.bag,
                time,
            );
            if self.view.debug {
                self.picture.world.text(
                    place.to_string(),
                    at + Vec3::Z * 3.0,
                    0.6,
                    Align::Centre,
                    Ink::new(palette::GO * 2.0, 2.0),
                );
            }
        }
    }
}
