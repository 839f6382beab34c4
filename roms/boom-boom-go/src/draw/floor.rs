//! The harlequin floor, and the hazards that lie in it.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};
use vectorcade_kit::{
    Blend, Ink, SIDES, TICK,
    math::ease,
    shapes::{chevron, rectangle, star},
};

use super::Canvas;
use crate::{
    content::Tile,
    palette,
    rules::{Blast, Block},
};

/// Seconds for which a vent shows what it is about to burn.
const VENT_WARNING: f32 = 1.6;

impl Canvas<'_> {
    pub(super) fn floor(&mut self) {
        let arena = &self.content.arena;
        let board = rectangle(arena.centre(), arena.tiles.size().as_vec2() / 2.0 + 0.4);
        let dark = self.palette.floor * 0.014;
        self.picture.floor.fill(Blend::Solid, board.map(|corner| (corner.extend(-0.04), dark)));

        for (cell, &tile) in arena.tiles.iter() {
            let (at, block) = (cell.as_vec2(), self.round.blocks[cell]);
            match tile {
                _ if matches!(block, Block::Pillar | Block::Fallen) => {}
                Tile::Ice | Tile::CrateOnIce => self.ice(at),
                Tile::Belt(way) => self.belt(at, way.as_vec2()),
                Tile::Warp(number) => self.warp(at, number),
                Tile::Vent => self.vent(cell),
                _ if block != Block::None => {}
                _ => {
                    let (diamond, hue) =
                        (SIDES.map(|side| at + side.as_vec2() * 0.5), self.palette.floor);
                    self.picture.floor.outline(diamond, Ink::new(hue * 0.5, 1.7));
                    self.picture
                        .floor
                        .fill(Blend::Glow, diamond.map(|corner| (corner, hue * 0.03)));
                }
            }
        }
    }

    /// Marks the floor where a blast is going to reach.
    pub(super) fn warning(&mut self, blast: Blast, strength: f32) {
        let (hue, floor) = (palette::BOMB * strength, &mut self.picture.floor);
        for (side, length) in SIDES.iter().zip(blast.arms) {
            for step in 1..=i32::from(length) {
                let (at, way) = ((blast.cell + side * step).as_vec2(), side.as_vec2());
                let points = chevron(at + way * 0.1, way, 0.17).map(|it| it.extend(0.03));
                floor.path(points, Ink::new(hue * 1.9, 2.8));
                floor
                    .fill(Blend::Glow, rectangle(at, Vec2::splat(0.44)).map(|it| (it, hue * 0.09)));
            }
        }
    }

    fn ice(&mut self, at: Vec2) {
        let glint = 0.5 + 0.5 * self.wave(0.25, -(at.x + at.y) * 0.6);
        let (floor, pane) = (&mut self.picture.floor, rectangle(at, Vec2::splat(0.5)));
        let shades = [0.06, 0.1, 0.15 + 0.06 * glint, 0.1];
        floor.fill(Blend::Glow, pane.into_iter().zip(shades.map(|it| palette::ICE * it)));
        floor.outline(pane, Ink::new(palette::ICE * 0.25, 1.4));
        for (from, length) in [(vec2(-0.3, -0.1), 0.4), (vec2(-0.02, -0.22), 0.26)] {
            floor.line(
                at + from,
                at + from + length,
                Ink::new(palette::WHITE * (0.3 + 0.6 * glint), 1.8),
            );
        }
    }

    fn belt(&mut self, at: Vec2, way: Vec2) {
        let travel = self.spin(self.content.tuning.hazards.belt_speed) / TAU;
        let (floor, hue) = (&mut self.picture.floor, palette::BELT);
        floor.fill(Blend::Glow, rectangle(at, Vec2::splat(0.5)).map(|it| (it, hue * 0.045)));
        for rail in [way.perp() * 0.42, way.perp() * -0.42] {
            floor.line(at + rail - way * 0.5, at + rail + way * 0.5, Ink::new(hue * 0.7, 2.2));
        }
        for slat in [0.0, 0.5] {
            let along = (travel + slat).fract();
            let shown = ease(along * 5.0).min(ease((1.0 - along) * 5.0));
            floor.path(
                chevron(at + way * (along - 0.4), way, 0.22),
                Ink::new(hue * 1.5 * shown, 2.8),
            );
        }
    }

    /// A pair has a colour, and a number of arms, of its own.
    fn warp(&mut self, at: Vec2, number: u8) {
        let (hue, turn) = (palette::WARPS[usize::from(number - 1)], self.spin(0.4));
        self.picture.light(at, 1.3, hue * 0.6);
        let (world, arms) = (&mut self.picture.world, number + 1);
        world.outline(rectangle(at, Vec2::splat(0.45)), Ink::new(hue * 2.0, 2.8));
        for arm in 0..arms {
            world.trail((0..8_u8).map(|step| {
                let share = f32::from(step) / 7.0;
                let angle = turn + f32::from(arm) * TAU / f32::from(arms) - share * 2.6;
                (
                    at + Vec2::from_angle(angle) * 0.42 * share,
                    Ink::new(hue * (2.4 - 1.4 * share), 2.2),
                )
            }));
        }
        let rise = self.spin(0.6) / TAU;
        let ink = Ink::new(hue * 1.4 * (1.0 - rise) * ease(rise * 6.0), 2.0);
        let frame = rectangle(at, Vec2::splat(0.45 - 0.1 * rise));
        self.picture.world.outline(frame.map(|it| it.extend(rise * 0.6)), ink);
    }

    fn vent(&mut self, cell: IVec2) {
        let left = self.round.until_vents(self.content) as f32 * TICK;
        let heat = if self.round.tick > 0 { ease(1.0 - left / VENT_WARNING) } else { 0.0 };
        let (at, hue) = (cell.as_vec2(), palette::FIRE);
        let teeth = star(8, &[(0.0, 0.45), (0.5, 0.24)]).into_iter().map(|it| at + it);
        self.picture.world.outline(teeth, Ink::new(hue * (1.3 + 1.6 * heat), 2.4));
        self.picture.world.circle(at, 0.12, Ink::new(hue * (0.9 + 2.6 * heat), 2.4 + 4.0 * heat));
        self.picture.light(at, 1.3, hue * (0.3 + heat));
        if heat > 0.0 {
            let range = self.content.tuning.hazards.vent_range as u8;
            self.warning(self.round.blast_from(cell, range, None), heat);
        }
    }
}
