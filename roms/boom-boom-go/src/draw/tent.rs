//! What is round the arena: its wall, a string of lamps, and the rays of the big top.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use vectorcade_kit::{Blend, Ink, shapes::rectangle};

use super::Canvas;
use crate::palette;

/// The wall's thickness and height.
pub const WALL: f32 = 0.5;
const HEIGHT: f32 = 0.55;
const RAYS: u8 = 36;

impl Canvas<'_> {
    pub(super) fn tent(&mut self) {
        let (centre, half) =
            (self.content.arena.centre(), self.content.arena.tiles.size().as_vec2() / 2.0);
        let hue = if self.round.is_closing() { palette::DOOM } else { self.palette.wall };
        self.picture.ambient = self.palette.floor * 0.012;
        self.rays(centre, half + WALL);

        let (inner, outer) = (rectangle(centre, half), rectangle(centre, half + WALL));
        let world = &mut self.picture.world;
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let top = [inner[from], inner[to], outer[to], outer[from]];
            world.fill(Blend::Solid, top.map(|corner| (corner.extend(HEIGHT), hue * 0.06)));
            for (rim, glow) in [(inner, 0.8), (outer, 0.7)] {
                let side = [(from, HEIGHT), (to, HEIGHT), (to, 0.0), (from, 0.0)];
                let shade = |z: f32| hue * (0.04 + glow * z / HEIGHT);
                world.fill(Blend::Solid, side.map(|(at, z)| (rim[at].extend(z), shade(z))));
            }
            world.line(inner[from].extend(0.0), inner[from].extend(HEIGHT), Ink::new(hue, 2.0));
        }
        world.outline(inner.map(|it| it.extend(HEIGHT)), Ink::new(hue * 3.0, 4.6));
        world.outline(outer.map(|it| it.extend(HEIGHT)), Ink::new(hue * 2.2, 3.2));
        world.outline(inner, Ink::new(hue * 0.8, 1.8));
        world.outline(outer, Ink::new(hue * 0.6, 1.8));

        let string = rectangle(centre, half + WALL / 2.0);
        let mut count = 0.0;
        for (from, to) in string.into_iter().zip(string.into_iter().cycle().skip(1)) {
            let lamps = (from.distance(to) / 0.7).round();
            for lamp in 0..lamps as u32 {
                let at = from.lerp(to, lamp as f32 / lamps).extend(HEIGHT + 0.03);
                let lit = self.wave(0.8, count * TAU / 4.0).max(0.0);
                let ink = Ink::new(palette::GOLD.lerp(hue, 0.3) * (1.1 + 2.2 * lit), 8.5);
                self.picture.world.line(at, at + vec2(0.004, 0.0).extend(0.0), ink);
                count += 1.0;
            }
        }
    }

    /// Stripes that turn slowly, from the edge of a box outwards.
    pub(super) fn rays(&mut self, centre: Vec2, half: Vec2) {
        let (turn, hues) = (self.spin(0.004), [self.palette.wall, self.palette.floor]);
        let edge = |ray: u8| {
            let way = Vec2::from_angle(turn + f32::from(ray) * TAU / f32::from(RAYS));
            let near = 1.0 / (way / half).abs().max_element();
            [near + 0.1, half.length() * 2.1].map(|out| (centre + way * out).extend(-0.3))
        };
        for ray in 0..RAYS {
            let ([near, far], [next_near, next_far]) = (edge(ray), edge(ray + 1));
            let (hue, floor) = (hues[usize::from(ray % 2)], &mut self.picture.floor);
            floor.trail([(near, Ink::new(hues[0] * 0.4, 1.8)), (far, Ink::new(hue * 0.0, 1.8))]);
            if ray % 2 == 0 {
                let shades = [(near, 0.05), (next_near, 0.05), (next_far, 0.0), (far, 0.0)];
                floor.fill(Blend::Glow, shades.map(|(at, glow)| (at, hue * glow)));
            }
        }
    }
}
