//! Pillars, crates, kegs, and the blocks that sudden death drops.

use std::sync::LazyLock;

use glam::{Affine3A, IVec2, Vec2, Vec3, vec2};
use vectorcade_kit::{
    Blend, Colour, Ink, Paint, TICK,
    math::{ease, ease_out},
    shapes::{rectangle, star},
};

use super::Canvas;
use crate::{
    content::Theme,
    models::{self, CRATE_SIZE},
    palette,
    rules::{Block, Phase, Round},
};

const PILLAR_HEIGHT: f32 = 0.56;

/// Outlines for pillars, and the emblems on top of them.
type Outline = LazyLock<Vec<Vec2>>;
static DRUM: Outline = Outline::new(|| star(12, &[(0.5, 0.47)]));
static HEXAGON: Outline = Outline::new(|| star(6, &[(0.0, 0.5)]));
static OCTAGON: Outline = Outline::new(|| star(4, &[(0.36, 0.56), (0.64, 0.56)]));
static STAR: Outline = Outline::new(|| star(5, &[(0.25, 0.27), (0.75, 0.11)]));
static FLAKE: Outline = Outline::new(|| star(6, &[(0.0, 0.3), (0.5, 0.08)]));
static COG: Outline =
    Outline::new(|| star(6, &[(0.0, 0.26), (0.3, 0.26), (0.45, 0.17), (0.85, 0.17)]));
static DIAMOND: Outline = Outline::new(|| star(2, &[(0.0, 0.2), (0.5, 0.3)]));

/// A column with a dark top and sides that glow from it downwards.
pub struct Column<'a> {
    pub outline: &'a [Vec2],
    pub foot: Vec3,
    pub height: f32,
    pub hue: Colour,
    /// The brightness of its upper edge, and of its sides.
    pub rim: f32,
    pub glow: f32,
}

impl Canvas<'_> {
    pub(super) fn blocks(&mut self) {
        let (outline, emblem) = match self.content.arena.theme {
            Theme::Circus | Theme::Finale => (&DRUM, &STAR),
            Theme::Ice => (&HEXAGON, &FLAKE),
            Theme::Factory => (&OCTAGON, &COG),
            Theme::Mirrors => (&HEXAGON, &DIAMOND),
            Theme::Fire => (&DRUM, &DIAMOND),
            Theme::Powder => (&OCTAGON, &STAR),
        };
        for (cell, block) in self.round.blocks.iter() {
            let (foot, hue) = (cell.as_vec2().extend(0.0), self.palette.pillars);
            match block {
                Block::Pillar => {
                    self.column(&Column {
                        outline,
                        foot,
                        height: PILLAR_HEIGHT,
                        hue,
                        rim: 2.6,
                        glow: 0.8,
                    });
                    let emblem = emblem.iter().map(|it| foot + it.extend(PILLAR_HEIGHT));
                    self.picture.world.outline(emblem, Ink::new(hue * 1.3, 1.9));
                    continue;
                }
                Block::Crate => self.crate_box(cell),
                Block::Keg => self.keg(foot.truncate(), 0.0),
                Block::Fallen => self.weight(foot, 1.0),
                Block::None => {}
            }
            let Some(fall) = self.round.fall_of(self.content, cell) else { continue };
            let left = -self.since(fall) / (Round::FALL as f32 * TICK);
            if (0.0..1.0).contains(&left)
                && *block != Block::Fallen
                && self.game.phase != Phase::Cheer
            {
                let shadow = rectangle(foot.truncate(), Vec2::splat(0.2 + 0.26 * (1.0 - left)));
                let (floor, red) =
                    (&mut self.picture.floor, palette::DOOM * ease((1.0 - left) * 3.0));
                floor.outline(shadow, Ink::new(red * 2.6, 3.0));
                floor.fill(Blend::Glow, shadow.map(|corner| (corner, red * 0.3)));
                let above = left / 0.4;
                if above < 1.0 {
                    self.weight(foot.with_z(3.0 * above * (2.0 - above)), ease(3.0 - above * 3.0));
                }
            }
        }
    }

    pub(super) fn column(&mut self, column: &Column) {
        let &Column { outline, foot, height, hue, rim, glow } = column;
        let (eye, world) = (self.picture.camera.eye(), &mut self.picture.world);
        let top = outline.iter().map(|corner| foot + corner.extend(height));
        world.fill(Blend::Solid, top.clone().map(|corner| (corner, hue * 0.07 * glow)));
        world.outline(top, Ink::new(hue * rim, 1.4 + rim * 0.6));

        let mut last_showed = false;
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let (outward, [a, b]) =
                (-(to - from).perp().normalize(), [from, to].map(|it| foot + it.extend(0.0)));
            let (shows, up) = (outward.dot((eye - a).truncate()) > 0.0, Vec3::Z * height);
            if shows {
                let lit = hue * glow * (0.75 + 0.35 * outward.dot(vec2(-0.8, -0.6)));
                world.fill(
                    Blend::Solid,
                    [(a + up, lit), (b + up, lit), (b, lit * 0.08), (a, lit * 0.08)],
                );
                world.line(a, b, Ink::new(hue * rim * 0.3, 1.5));
            }
            if (shows || last_showed) && outline.len() <= 8 {
                world.trail([
                    (a + up, Ink::new(hue * rim * 0.6, 1.7)),
                    (a, Ink::new(hue * rim * 0.25, 1.5)),
                ]);
            }
            last_showed = shows;
        }
    }

    /// `heat` rises from 0 to 1 once it is lit.
    pub(super) fn keg(&mut self, at: Vec2, heat: f32) {
        let hue = palette::BOMB.lerp(palette::GOLD, heat);
        let paint = Paint {
            ink: Ink::new(hue * (2.0 + heat), 2.6),
            crease: 0.35,
            fill: hue * (0.25 + heat),
        };
        let pose = Affine3A::from_translation(at.extend(0.0))
            * Affine3A::from_scale(Vec3::splat(1.0 + 0.2 * heat));
        self.picture.model(&models::KEG, pose, paint);
        let (world, ink) = (&mut self.picture.world, Ink::new(palette::GOLD * 2.0, 2.2));
        for (radius, height) in [(0.43, 0.22), (0.43, 0.46), (0.3, 0.69)] {
            let hoop = star(8, &[(0.5, radius)]).into_iter();
            world.outline(hoop.map(|it| pose.transform_point3(it.extend(height))), ink * 0.7);
        }
        for stroke in [[0.18, -0.03], [-0.15, -0.16]] {
            world.path(stroke.map(|y| pose.transform_point3(Vec3::new(0.0, y, 0.7))), ink * 1.5);
        }
    }

    /// Crates spring up, from the middle outwards, while a round gets ready.
    fn crate_box(&mut self, cell: IVec2) {
        let (at, hue) = (cell.as_vec2(), self.palette.crates);
        let delay = at.distance(self.content.arena.centre()) * 0.06;
        let is_rising = self.game.phase == Phase::Ready && self.game.number > 1;
        let size = if is_rising { ease_out((self.phase_time() - delay) * 3.0) } else { 1.0 };
        if size < 0.05 {
            return;
        }
        let (outline, height) =
            (rectangle(Vec2::ZERO, CRATE_SIZE.truncate() * size / 2.0), CRATE_SIZE.z * size);
        self.column(&Column {
            outline: &outline,
            foot: at.extend(0.0),
            height,
            hue,
            rim: 1.45,
            glow: 0.3,
        });
        let (world, ink) = (&mut self.picture.world, Ink::new(hue * 0.45, 1.5));
        let [a, b, c, d] = outline.map(|corner| (at + corner).extend(height));
        for (from, to) in [(a, c), (b, d), (a, b.with_z(0.0))] {
            world.line(from, to, ink);
        }
    }

    fn weight(&mut self, foot: Vec3, size: f32) {
        let (hue, height) = (palette::DOOM, 0.6 * size);
        let outline = &rectangle(Vec2::ZERO, Vec2::splat(0.44 * size.max(0.01)));
        self.column(&Column { outline, foot, height, hue, rim: 1.7, glow: 0.5 });
        let mark = star(4, &[(0.0, 0.3), (0.5, 0.1)]).into_iter();
        let ink = Ink::new(hue * 0.8, 1.7);
        self.picture.world.outline(mark.map(|it| foot + (it * size).extend(height)), ink);
    }
}
