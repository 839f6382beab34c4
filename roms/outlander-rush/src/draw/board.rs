//! The blocks, and the road that is sunk between them.

use glam::{IVec2, Vec2, Vec3};
use vectorcade_kit::{
    Blend, Colour, Ink, Paint, SIDES, TICK,
    shapes::{chevron, pose, rectangle},
};

use super::Canvas;
use crate::{
    content::Tile,
    models,
    palette::{self, ORANGE},
};

/// Half a block's width: there is a gap between each and the next.
const HALF: f32 = 0.465;

impl Canvas<'_> {
    pub(super) fn board(&mut self) {
        for (cell, &tile) in self.content.map.tiles.iter() {
            match tile {
                Tile::Void => {}
                _ if tile.is_road() => self.road(cell),
                _ => self.block(cell, tile),
            }
        }
    }

    /// The ends of a cell's side.
    fn side(cell: IVec2, side: IVec2, half: f32) -> [Vec2; 2] {
        [-1, 1].map(|end| cell.as_vec2() + (side + side.perp() * end).as_vec2() * half)
    }

    /// A wall that hangs from `ends`, with a colour at its top and at its foot.
    fn wall(&mut self, ends: [Vec3; 2], side: IVec2, drop: f32, colours: [Colour; 2], ink: Ink) {
        if (self.picture.camera.eye() - ends[0]).truncate().dot(side.as_vec2()) > 0.0 {
            let ([a, b], [c, d]) = (ends, ends.map(|end| end - Vec3::Z * drop));
            let ([top, foot], world) = (colours, &mut self.picture.world);
            world.fill(Blend::Solid, [(a, top), (b, top), (d, foot), (c, foot)]);
            world.trail([(a, ink), (c, ink * 0.1)]);
            world.trail([(b, ink), (d, ink * 0.1)]);
        }
    }

    fn block(&mut self, cell: IVec2, tile: Tile) {
        let map = &self.content.map;
        let (hue, height) = (palette::blocks(map.theme), tile.height());
        let (rim, fill) = match tile {
            Tile::Raised => (1.6, 0.13),
            Tile::Block => (1.05, 0.085),
            _ => (0.25, 0.012),
        };
        let top =
            |half: f32| rectangle(cell.as_vec2(), Vec2::splat(half)).map(|it| it.extend(height));
        let shades = [0.45, 0.3, 0.9, 1.2].map(|shade| hue * fill * shade);
        self.picture.world.fill(Blend::Solid, top(HALF).into_iter().zip(shades));
        self.picture.floor.outline(top(HALF), Ink::new(hue * rim, 1.9));
        if tile == Tile::Crystal {
            let facing = Vec2::from_angle((cell.x * 7 + cell.y * 3) as f32);
            let paint = Paint { fill: hue * 0.16, ..Paint::new(Ink::new(hue * 0.7, 1.5)) };
            self.picture.model(&models::CRYSTALS, pose(map.top(cell), facing, 1.0), paint);
        } else {
            // The socket that a tower stands in.
            let socket = SIDES.map(|side| map.top(cell) + side.as_vec2().extend(0.0) * 0.13);
            self.picture.floor.outline(socket, Ink::new(hue * rim * 0.55, 1.5));
        }

        for side in SIDES {
            let ends = Self::side(cell, side, HALF).map(|end| end.extend(height));
            let (beside, ink) = (map.tile(cell + side), Ink::new(hue * rim * 0.8, 1.5));
            let lit = hue * (0.05 + rim * 0.14);
            match beside {
                Tile::Void => {
                    let depth = 0.75 + 0.16 * ((cell.x * 5 + cell.y * 3) % 4) as f32;
                    self.wall(ends, side, height + depth, [lit, hue * 0.004], ink);
                }
                _ if beside.is_road() => {
                    self.wall(ends, side, height, [lit * 0.3, ORANGE * 0.5], ink);
                }
                _ if beside.height() < height => {
                    self.wall(ends, side, height, [lit * 1.3, lit * 0.1], ink);
                }
                _ => {}
            }
        }
    }

    fn road(&mut self, cell: IVec2) {
        let map = &self.content.map;
        let mut routes = map.routes.iter().enumerate();
        let is_lit = routes.any(|(door, route)| route.0.contains(&cell) && self.is_open(door));
        let hue = ORANGE * if is_lit { 1.0 } else { 0.27 };
        let slab = rectangle(cell.as_vec2(), Vec2::splat(0.5));
        self.picture.world.fill(Blend::Solid, slab.map(|corner| (corner, hue * 0.1)));
        for side in SIDES {
            let (beside, ends) = (map.tile(cell + side), Self::side(cell, side, 0.5));
            if beside.is_road() {
                continue;
            }
            // The kerb runs along the top of a block, where nothing hides it.
            let kerb = ends.map(|end| end.extend(Tile::Block.height()));
            self.picture.world.line(kerb[0], kerb[1], Ink::new(hue * 1.9, 2.6));
            if beside == Tile::Void {
                self.wall(kerb, side, 0.55, [hue * 0.3, hue * 0.01], Ink::new(hue, 1.5));
                self.wall(
                    kerb,
                    -side,
                    kerb[0].z,
                    [hue * 0.05, hue * 0.4],
                    Ink::new(hue * 0.5, 1.5),
                );
            }
        }
    }

    /// Arrows that flow down each route in use.
    pub(super) fn routes(&mut self) {
        let (map, flow) = (&self.content.map, (self.clock * TICK * 0.8).fract());
        let mut drawn = map.tiles.map(|_| false);
        for (_, route) in
            Vec::from_iter(map.routes.iter().enumerate().filter(|it| self.is_open(it.0)))
        {
            for (steps, &cell) in (0_u16..).zip(&route.0[..route.0.len() - 1]) {
                let along = f32::from(steps) + flow;
                let ((at, facing), shown) =
                    (route.at(along), along.min(route.length() - along).min(1.0));
                let surge = self.wave(0.5, -along * 0.6).max(0.0);
                if !std::mem::replace(&mut drawn[cell], true) {
                    let ink = Ink::new(ORANGE * (0.7 + surge) * shown, 2.4);
                    let arrow = chevron(at + facing * 0.08, facing, 0.15).map(|it| it.extend(0.08));
                    self.picture.floor.path(arrow, ink);
                }
            }
        }
    }
}
