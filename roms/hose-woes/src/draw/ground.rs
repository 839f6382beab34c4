//! The lawn, the fertiliser that lies on it, and the hedges.

use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use vectorcade_kit::{Beam, Blend, Colour, Ink, Layer, math::sin, shapes::star};

use super::{Canvas, dice, props};
use crate::{
    lattice::contour,
    palette::{GOO, GRASS, HEDGE, PETALS, WHITE},
    rules::CLEAR,
};

/// The heights of the fertiliser's skin, of what floats on it, and of a hedge.
const SKIN: f32 = 0.3;
const FROTH: f32 = 0.55;
const HEDGE_TOP: f32 = 1.5;
const HEDGE_DEPTH: f32 = 1.7;
/// Rows between stepping stones.
const STONE_ROWS: usize = 3;

impl Canvas<'_> {
    pub(super) fn ground(&mut self) {
        self.picture.ambient = GRASS * 0.035 + Vec3::Z * 0.012;
        let (low, high) = (self.seen.min.floor().as_ivec2(), self.seen.max.ceil().as_ivec2());
        for y in low.y..high.y {
            // Whole squares of fertiliser are filled a run at a time.
            let mut run = low.x;
            for x in low.x..=high.x {
                let corner = ivec2(x, y);
                let depths = self.game.fertiliser.depths.square(corner, u8::MAX);
                let is_whole = depths.iter().all(|&depth| depth >= CLEAR);
                if is_whole {
                    froth(&mut self.picture.world, corner, self.time);
                } else {
                    self.shore(corner, depths);
                }
                if !is_whole || x == high.x {
                    let (from, to) =
                        (vec2(run as f32, y as f32) - 0.02, corner.as_vec2() + vec2(0.02, 1.02));
                    let corners = [from, from.with_x(to.x), to, from.with_y(to.y)]
                        .into_iter()
                        .filter(|_| run < x);
                    self.picture
                        .world
                        .fill(Blend::Solid, corners.map(|at| (at.extend(SKIN), deep())));
                    run = x + 1;
                }
            }
        }
        self.stones();
        self.hedges();
    }

    /// A square that is at least partly clear.
    fn shore(&mut self, corner: IVec2, depths: [u8; 4]) {
        let patch = contour(corner, depths.map(|depth| f32::from(depth) - f32::from(CLEAR) + 0.5));
        let is_open = self.game.garden.room.square(corner, -1.0).iter().all(|&room| room > 0.0);
        let shade = |(at, is_edge): (Vec2, bool)| {
            (at.extend(SKIN), if is_edge && is_open { GOO * 0.55 } else { deep() })
        };
        let world = &mut self.picture.world;
        world.fill(Blend::Solid, patch.corners.into_iter().flatten().map(shade));
        for ends in patch.edges.into_iter().flatten().filter(|_| is_open) {
            let ink =
                Ink::new((GOO + 0.12) * (2.2 + 0.4 * sin(self.time * 2.0 + ends[0].x * 0.7)), 3.6);
            world.beams.push(Beam {
                ends: ends.map(|end| end.extend(SKIN + 0.05)),
                inks: [ink; 2],
                joined: [true, false],
            });
        }
        // Things grow as the last of it goes.
        let growth = 1.0 - f32::from(depths.into_iter().max().unwrap_or(0)) / f32::from(CLEAR);
        if is_open && growth > 0.0 {
            self.lawn(corner, 0.4 + 0.6 * growth);
        }
    }

    fn lawn(&mut self, corner: IVec2, growth: f32) {
        let mut dice = dice(corner);
        let (at, kind) = (corner.as_vec2() + vec2(dice.unit(), dice.unit()), dice.unit());
        let sway = sin(self.time * 1.7 + at.x * 0.5 + at.y * 0.3) * 0.1;
        if kind < 0.06 {
            let petals = *dice.pick(&PETALS);
            props::flower(
                &mut self.picture.cutout(at, Vec2::splat(growth * dice.range(0.7..1.0))),
                petals,
                sway,
            );
        } else if kind < 0.7 {
            let colour = GRASS.with_x(dice.range(0.02..0.4)) * dice.range(0.3..0.7);
            for blade in [-1.0, 0.1, 1.0] {
                let tip = vec3(blade * 0.2 + sway, 0.3, 0.36 - 0.1 * blade * blade) * growth;
                let foot = at.extend(0.0) + Vec3::X * blade * 0.07;
                self.picture.floor.line(foot, foot + tip, Ink::new(colour, 1.9));
            }
        }
    }

    /// Down the middle of each path, which tells a path from a bay.
    fn stones(&mut self) {
        let plan = &self.game.garden.plan;
        for (path, rows) in plan.paths.iter().enumerate() {
            for row in (0..rows.len() - 2).step_by(STONE_ROWS) {
                let at = plan.place(path, row as f32 / (rows.len() - 1) as f32, 0.0);
                if self.seen.contains(at) && self.game.fertiliser.reveals(at, 1.5) {
                    let mut dice = dice(ivec2(path as i32, row as i32));
                    let corners = Vec::from_iter(
                        star(7, &[(dice.unit(), 0.75)])
                            .into_iter()
                            .map(|it| at + it * dice.range(0.8..1.15)),
                    );
                    self.picture
                        .world
                        .fill(Blend::Glow, corners.iter().map(|&it| (it, WHITE * 0.05)));
                    self.picture.floor.outline(corners, Ink::new(WHITE * 0.55, 2.2));
                }
            }
        }
    }

    /// Only where the ground at its foot is clear.
    fn hedges(&mut self) {
        let (garden, fertiliser) = (&self.game.garden, &self.game.fertiliser);
        for &ends in garden.hedges.iter().filter(|ends| self.seen.contains(ends[0])) {
            let inward = ends.map(|end| garden.inward(end));
            let shown = [0, 1].map(|end| {
                (2.6 - 3.0 * fertiliser.depth_at(ends[end] + inward[end] * 1.3)).clamp(0.0, 1.0)
            });
            if shown == [0.0; 2] {
                continue;
            }
            let tier = |back: f32, height: f32, colour: Colour| {
                [0, 1].map(|end| {
                    // Clipped, but not lately.
                    let shag = 1.0 + 0.16 * sin(ends[end].x * 2.3) * sin(ends[end].y * 2.9);
                    let at = (ends[end] - inward[end] * back * shag)
                        .extend(SKIN + height * shag * shown[end]);
                    (at, deep().lerp(colour, shown[end]))
                })
            };
            let tiers = [
                tier(-0.75, 0.04, HEDGE * 0.03),
                tier(0.25, HEDGE_TOP, HEDGE * 0.5),
                tier(HEDGE_DEPTH, HEDGE_TOP, HEDGE * 0.07),
                tier(HEDGE_DEPTH + 0.5, 0.0, deep()),
            ];
            let world = &mut self.picture.world;
            for pair in tiers.windows(2) {
                world.fill(Blend::Solid, [pair[0][0], pair[0][1], pair[1][1], pair[1][0]]);
            }
            for (tier, colour, width) in [
                (tiers[0], HEDGE * 0.5, 1.8),
                (tiers[1], (HEDGE + 0.14) * 2.2, 3.6),
                (tiers[2], HEDGE * 0.8, 2.0),
            ] {
                let inks = shown.map(|shown| Ink::new(colour * shown, width));
                world.beams.push(Beam {
                    ends: tier.map(|it| it.0 + Vec3::Z * 0.15),
                    inks,
                    joined: [true, false],
                });
            }
            let (leaf, turn) = (
                tiers[1][0].0.lerp(tiers[2][1].0, 0.3 + ends[0].x.abs().fract() * 0.4)
                    + Vec3::Z * 0.3,
                Vec2::from_angle(ends[0].y * 9.0),
            );
            world.path(
                [vec2(-0.2, 0.16), Vec2::ZERO, vec2(0.2, 0.16)]
                    .map(|it| leaf + turn.rotate(it).extend(0.0)),
                Ink::new(HEDGE * 1.1 * shown[0], 1.8),
            );
        }
    }
}

fn deep() -> Colour {
    vec3(0.046, 0.0, 0.07)
}

/// Bubbles that swell and pop, and slow ripples.
fn froth(world: &mut Layer, corner: IVec2, time: f32) {
    let mut dice = dice(corner);
    let (at, kind) = (
        (corner.as_vec2() + vec2(dice.unit(), dice.unit()) * 0.4 + 0.3).extend(FROTH),
        dice.unit(),
    );
    let age = (time * dice.range(0.12..0.3) + dice.unit()).fract();
    if kind < 0.1 {
        let (radius, glow) =
            (dice.range(0.25..0.7) * (0.25 + age), (age * 4.0).min((1.0 - age) * 14.0).min(1.0));
        let rim = (0..10_u8)
            .map(|it| at + (Vec2::from_angle(f32::from(it) * 0.628) * radius).extend(0.0));
        world.outline(rim, Ink::new(GOO * 0.85 * glow, 2.0));
        world.line(
            at + vec3(-0.5, 0.2, 0.0) * radius,
            at + vec3(-0.25, 0.5, 0.0) * radius,
            Ink::new((GOO + 0.4) * glow, 2.0),
        );
    } else if kind < 0.2 {
        let wave = (-2..=2)
            .map(|it| it as f32)
            .map(|x| at + vec3(x * 0.35, 0.1 * sin(x * 1.6 + age * 12.57), 0.0));
        world.path(wave, Ink::new(GOO * 0.34, 1.8));
    } else if kind < 0.3 {
        world.line(at, at, Ink::new((GOO + 0.2) * 4.0 * age * (1.0 - age), 3.4));
    }
}
