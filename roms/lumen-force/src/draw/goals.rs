//! What each mode adds: the closing dark, flags, or the beacon and its pests.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use vectorcade_kit::{
    Blend, Ink, Paint,
    math::{ease, ease_out},
    shapes::{chevron, pose},
};

use super::Canvas;
use crate::{
    arena::{self, GATES},
    models::{self, FLOOR, on_floor},
    palette,
    rules::{Flag, Goal, Pest, Siege, Species, lit_radius},
};

impl Canvas<'_> {
    pub(super) fn goal(&mut self) {
        match &self.game.goal {
            Goal::Duel => self.dusk(),
            Goal::Flags(flags) => (0..).zip(flags).for_each(|(side, flag)| self.flag(side, flag)),
            Goal::Siege(siege) => self.beacon(siege),
        }
        self.game.pests.iter().for_each(|pest| self.pest(pest));
    }

    /// A fence of fire, with teeth that point the way to go.
    pub(super) fn dusk(&mut self) {
        const POSTS: u8 = 96;
        let Some(radius) = lit_radius(self.game, self.tuning) else { return };
        let (world, hue) = (&mut self.picture.world, palette::DANGER);
        for post in 0..POSTS {
            let ways =
                [post, post + 1].map(|it| Vec2::from_angle(f32::from(it) * TAU / f32::from(POSTS)));
            let [from, to] = ways.map(|way| way * radius);
            if arena::depth(from).0.min(arena::depth(to).0) > 0.0 {
                let [far_from, far_to] = ways.map(|way| {
                    way * arena::exit(Vec2::ZERO, way, radius + 2.5)
                        .map_or(radius + 2.5, |it| it.distance)
                });
                world.line(on_floor(from), on_floor(to), Ink::new(hue * 2.4, 3.6));
                let glow = [(from, 0.3), (to, 0.3), (far_to, 0.0), (far_from, 0.0)];
                world.fill(Blend::Glow, glow.map(|(at, light)| (on_floor(at), hue * light)));
                if post % 4 == 0 {
                    world.path(
                        chevron(from + ways[0] * 0.3, -ways[0], 0.22).map(on_floor),
                        Ink::new(hue * 1.8, 2.2),
                    );
                }
            }
        }
    }

    fn flag(&mut self, side: u8, flag: &Flag) {
        let (hue, post) = (palette::side(side), GATES[usize::from(side)]);
        let ink = Ink::new(hue * 2.6, 3.0);
        self.picture.world.circle(on_floor(post), 1.0, ink * 0.8);
        self.picture.world.arc(on_floor(post), 0.75, self.spin(0.25), 4.5, ink * 0.4);
        let carrier = flag.carrier.map(|seat| self.fighter(seat.into()));
        let foot = carrier.map_or(on_floor(flag.at), |it| (it.at - it.facing * 0.4).extend(0.0));
        let (pole, fly) = (Vec3::Z * 2.7, -foot.x.signum());
        self.picture.world.line(foot, foot + pole, Ink::new(palette::WHITE * 2.0, 2.6));
        let cloth = [0.0, 0.25, 0.5, 0.75, 1.0].map(|along: f32| {
            let middle = foot
                + pole
                + vec3(fly * along * 1.3, 0.16 * along * self.wave(1.3, -along * 5.0), -0.65);
            [1.0, -1.0].map(|edge| middle + Vec3::Z * edge * 0.65 * (1.0 - along))
        });
        for pair in cloth.windows(2) {
            self.flat(Blend::Solid, [pair[0][0], pair[1][0], pair[1][1], pair[0][1]], hue * 0.6);
        }
        let rim = cloth.iter().map(|it| it[0]).chain(cloth.iter().rev().skip(1).map(|it| it[1]));
        self.picture.world.path(rim, ink);
        self.picture.light(foot.with_z(FLOOR), 3.0, hue * 0.5);
    }

    fn beacon(&mut self, siege: &Siege) {
        for gate in &GATES[..siege.gates()] {
            let (inward, ink) = (
                -gate.normalize(),
                Ink::new(palette::DANGER * (1.1 + 0.4 * self.wave(0.8, 0.0)), 2.4),
            );
            for step in [0.0, 0.5] {
                self.picture
                    .world
                    .path(chevron(*gate + inward * step, inward, 0.5).map(on_floor), ink);
            }
        }
        let share = (siege.health / self.tuning.siege.beacon).clamp(0.0, 1.0);
        let hue = palette::GOLD.lerp(palette::DANGER, self.fresh(siege.hurt, 0.5));
        let paint = Paint {
            ink: Ink::new(hue * if share > 0.0 { 1.9 } else { 0.5 }, 2.4),
            crease: 0.45,
            fill: hue * 0.14,
        };
        self.picture.model(&models::LIGHTHOUSE, pose(on_floor(Vec2::ZERO), Vec2::X, 1.0), paint);
        if share == 0.0 {
            return;
        }
        let (lamp, turn) = (Vec3::Z * (FLOOR + 2.35), self.spin(0.12));
        let paint = Paint { ink: Ink::new(hue * 3.2, 2.8), crease: 0.7, fill: hue * 1.2 };
        self.picture.model(&models::GEM, pose(lamp, Vec2::from_angle(turn), 0.6), paint);
        for start in [turn, turn + TAU / 2.0] {
            let edge = |angle: f32| {
                (lamp + (Vec2::from_angle(start + angle) * 3.6).extend(0.0), Vec3::ZERO)
            };
            self.picture.world.fill(Blend::Glow, [(lamp, hue * 0.4), edge(-0.16), edge(0.16)]);
        }
        self.picture.world.arc(
            on_floor(Vec2::ZERO),
            1.45,
            TAU / 4.0,
            TAU * share,
            Ink::new(hue * 2.0, 4.5),
        );
        self.picture.light(on_floor(Vec2::ZERO), 3.0 + 3.0 * share, hue * 0.35);
    }

    fn pest(&mut self, pest: &Pest) {
        let ((body, wing), hue) = (models::pest(pest.species), palette::pest(pest.species));
        let health = pest.health / self.tuning.breed(pest.species).health;
        let ink = Ink::new(hue.lerp(palette::GOLD, 0.6 * ease(1.0 - health)) * 2.5, 2.4);
        let (at, size) =
            (pest.at - pest.velocity * self.lag, ease_out(self.since(pest.born) * 3.0).max(0.05));
        let pose = pose(at, pest.facing, size);
        self.picture.model(body, pose, Paint { ink, crease: 0.4, fill: hue * 0.25 });
        let beat = self
            .wave(if pest.species == Species::Wasp { 6.0 } else { 2.6 }, (pest.born % 7) as f32);
        let flap = Vec2::from_angle(0.3 + beat * 0.6);
        for side in [1.0, -1.0] {
            let points = wing.iter().map(|&(x, y)| match pest.species {
                Species::Scarab => vec3(x + side * beat * (y - 0.4) * 0.4, side * y, -0.1),
                _ => vec3(x, side * y * flap.x, y * flap.y),
            });
            let points = points.map(|it| pose.transform_point3(it));
            self.picture.world.path(points.clone(), ink * 0.85);
            self.flat(Blend::Glow, points, hue * 0.18);
        }
        if pest.species == Species::Scarab {
            let silver = Ink::new(palette::WHITE * 2.2, 3.4);
            for height in [-0.25, 0.0, 0.25] {
                self.picture.world.arc(
                    at.extend(height),
                    0.68 * size,
                    pest.facing.to_angle() - 1.1,
                    2.2,
                    silver * 0.7,
                );
            }
        }
    }
}
