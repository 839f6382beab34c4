//! The streets, the blocks between them, and the safehouse.

use glam::{IVec2, Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{
    Align, Beam, Blend, Ink, Paint, Rng, SIDES,
    math::sin,
    shapes::{self, chevron, rectangle},
};

use super::Canvas;
use crate::{
    content::Tile,
    palette::{ALARM, HAZARD, RUIN, SAFE, WHITE},
};

const BLOCK: f32 = 0.62;

impl Canvas<'_> {
    pub(super) fn town(&mut self) {
        self.picture.ambient = RUIN * 0.03;
        let tiles = &self.content.map.tiles;
        for (cell, &tile) in tiles.iter() {
            if tile == Tile::Block {
                self.block(cell);
                continue;
            }
            let corner = cell.as_vec2() - 0.5;
            for way in [Vec2::X, Vec2::Y] {
                let ends = [corner, corner + way].map(|it| it.extend(0.0));
                self.picture.floor.beams.push(Beam {
                    ends,
                    inks: [Ink::new(RUIN * 0.17, 1.6); 2],
                    joined: [true; 2],
                });
            }
        }
        self.routes();
        self.safehouse();
    }

    fn block(&mut self, cell: IVec2) {
        let (tiles, at, world) = (&self.content.map.tiles, cell.as_vec2(), &mut self.picture.world);
        world.fill(
            Blend::Solid,
            rectangle(at, Vec2::splat(0.51)).map(|it| (it.extend(BLOCK), RUIN * 0.035)),
        );
        let mut is_inner = true;
        for side in SIDES.into_iter().filter(|&side| tiles.get(cell + side) != Some(&Tile::Block)) {
            let (out, is_street) = (side.as_vec2() * 0.5, tiles.contains(cell + side));
            let ([from, to], glow) =
                ([at + out - out.perp(), at + out + out.perp()], if is_street { 1.0 } else { 0.3 });
            let wall = [(from, BLOCK, 0.7), (to, BLOCK, 0.7), (to, 0.0, 0.05), (from, 0.0, 0.05)];
            world.fill(
                Blend::Solid,
                wall.map(|(it, height, lit)| (it.extend(height), RUIN * lit * glow)),
            );
            let spill = [(from, 0.16), (to, 0.16), (to - out, 0.0), (from - out, 0.0)];
            world.fill(
                Blend::Glow,
                spill.map(|(it, lit)| (it.extend(BLOCK + 0.08), RUIN * lit * glow)),
            );
            let rim = [from, to].map(|it| it.extend(BLOCK + 0.1));
            world.beams.push(Beam {
                ends: rim,
                inks: [Ink::new((RUIN + 0.12) * 2.2 * glow, 3.4); 2],
                joined: [true, false],
            });
            world.line(from.extend(0.06), to.extend(0.06), Ink::new(RUIN * 0.7 * glow, 1.8));
            is_inner = false;
        }
        // Vents and skylights, a few of them still lit.
        let dice = &mut Rng::new(cell.x as u64 * 977 + 5, cell.y as u64);
        if dice.chance(if is_inner { 0.5 } else { 0.14 }) {
            let (half, colour) = (
                vec2(dice.range(0.12..0.3), dice.range(0.1..0.24)),
                if dice.chance(0.2) { HAZARD * 0.7 } else { RUIN * 0.6 },
            );
            world.outline(
                rectangle(at, half).map(|it| it.extend(BLOCK + 0.12)),
                Ink::new(colour, 1.8),
            );
            world.line(
                (at - half.with_y(0.0)).extend(BLOCK + 0.12),
                (at + half.with_y(0.0)).extend(BLOCK + 0.12),
                Ink::new(colour * 0.6, 1.6),
            );
        }
    }

    /// Brighter from the entrances that the coming wave will use.
    fn routes(&mut self) {
        let (map, game) = (&self.content.map, self.game);
        for (door, route) in map.routes.iter().enumerate() {
            let is_used = map.waves.groups(game.spawner.wave).any(|group| group.door() == door);
            let glow = if !is_used {
                0.15
            } else if game.rest > 0 {
                1.0
            } else {
                0.45
            };
            for (step, pair) in route.windows(2).enumerate() {
                let (way, wave) = (
                    (pair[1] - pair[0]).as_vec2(),
                    0.7 + 0.3 * sin(step as f32 * 0.5 - self.time * 3.0),
                );
                self.picture.floor.path(
                    chevron(pair[0].as_vec2() + way * 0.3, way, 0.13),
                    Ink::new(ALARM * glow * wave * 1.2, 2.2),
                );
            }
            let (at, throb) = (route[0].as_vec2(), 1.0 + 0.2 * sin(self.time * 4.0));
            self.picture.light(at, 3.2, ALARM * glow * throb);
            let mut sign = self.picture.cutout(at.extend(0.3), Vec2::splat(0.5));
            sign.part([(-1.0, -0.2), (1.0, -0.2), (0.0, 1.5)], (ALARM + 0.05) * (0.7 + 1.6 * glow));
            sign.stroke([(0.0, 0.9), (0.0, 0.45)], WHITE * (0.5 + 1.5 * glow));
            sign.dot((0.0, 0.15), WHITE * (0.5 + 1.5 * glow));
        }
    }

    fn safehouse(&mut self) {
        let (area, standing) = (
            self.content.map.safehouse,
            self.game.safehouse / self.content.tuning.safehouse.health,
        );
        let (middle, size) = (area.centre(), area.max - area.min - 0.2);
        let colour = (ALARM + 0.08).lerp(SAFE, standing);
        let height = if standing > 0.0 { 0.95 } else { 0.15 };
        let house = shapes::loft(
            rectangle(Vec2::ZERO, size / 2.0).into(),
            &[(1.0, 0.0), (1.0, height), (1.1, height), (0.0, height * 2.0)],
        );
        self.picture.model(
            &house,
            shapes::pose(middle, Vec2::X, 1.0),
            Paint::new(Ink::new(colour * 2.2, 3.4)),
        );
        self.picture.light(middle, 4.5, colour * 0.6);
        if standing <= 0.0 {
            return;
        }
        let (world, front) = (&mut self.picture.world, middle - Vec2::Y * (size.y / 2.0 + 0.25));
        for (x, half, foot) in [(-0.3, 0.16, 0.35), (0.0, 0.17, 0.0), (0.3, 0.16, 0.35)] {
            let corners = [(-half, foot), (half, foot), (half, 0.75), (-half, 0.75)]
                .map(|(dx, z)| front.extend(z) + Vec3::X * (x * size.x + dx));
            world.fill(Blend::Glow, corners.map(|it| (it, HAZARD * 0.6)));
            world.outline(corners, Ink::new(HAZARD * 1.8, 2.0));
        }
        let mast = middle.extend(height * 2.0);
        world.line(mast, mast + Vec3::Z * 0.9, Ink::new(WHITE * 1.5, 2.2));
        let ping = (self.time * 0.6).fract();
        world.circle(
            mast + vec3(0.0, 0.0, 0.9),
            0.1 + ping * 0.6,
            Ink::new(colour * 2.0 * (1.0 - ping), 2.0),
        );
        if self.view.debug {
            for (cell, _) in self.content.map.tiles.iter() {
                let steps = self
                    .content
                    .map
                    .field
                    .steps(cell)
                    .map_or(String::new(), |steps| steps.to_string());
                self.picture.world.text(
                    steps,
                    cell.as_vec2(),
                    0.3,
                    Align::Centre,
                    Ink::new(SAFE, 1.5),
                );
            }
        }
    }
}
