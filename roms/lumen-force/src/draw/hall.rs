//! The floor, ruled like an optical bench, and the wall round it.

use std::{f32::consts::TAU, sync::LazyLock};

use glam::{Vec2, vec2};
use vectorcade_kit::{Blend, Colour, Ink, Layer, plane::corners};

use super::Canvas;
use crate::{
    arena::{self, HALF},
    models::FLOOR,
    palette,
};

const PITCH: f32 = 1.5;
const WALL_TOP: f32 = 0.45;
/// The near wall is low, so that it hides nothing.
const SILL: f32 = -0.45;
const THICKNESS: f32 = 0.36;

/// Triangles, and a protractor in the middle.
static RULINGS: LazyLock<Layer> = LazyLock::new(|| {
    let (mut layer, ink) = (Layer::default(), Ink::new(palette::FLOOR * 0.11, 1.6));
    let ways = [0.0, 1.0, 2.0].map(|sixths| Vec2::from_angle(sixths * TAU / 6.0) * PITCH);
    for (row, column) in (-7..=7).flat_map(|row| (-14..=14).map(move |column| (row, column))) {
        let from = ways[0] * column as f32 + ways[1] * row as f32;
        for to in ways.map(|way| from + way) {
            let (depths, middle) = ([from, to].map(|it| arena::depth(it).0), from.midpoint(to));
            if depths[0].max(depths[1]) > 0.0 && middle.length() > 2.9 {
                let wall = from.lerp(to, depths[0] / (depths[0] - depths[1]));
                let ends = [(from, depths[0]), (to, depths[1])]
                    .map(|(at, depth)| if depth < 0.0 { wall } else { at });
                layer.line(ends[0].extend(FLOOR), ends[1].extend(FLOOR), ink);
            }
        }
    }
    for radius in [3.0, 1.2] {
        layer.circle(Vec2::ZERO.extend(FLOOR), radius, ink * 2.6);
    }
    for mark in 0..72_u8 {
        let way = Vec2::from_angle(f32::from(mark) * TAU / 72.0);
        let inner = if mark % 18 == 0 {
            1.2
        } else if mark % 3 == 0 {
            2.55
        } else {
            2.8
        };
        layer.line((way * inner).extend(FLOOR), (way * 3.0).extend(FLOOR), ink * 2.4);
    }
    layer
});

impl Canvas<'_> {
    pub(super) fn hall(&mut self) {
        self.picture.ambient = Colour::new(0.0, 0.009, 0.014);
        self.picture.floor.beams.extend_from_slice(&RULINGS.beams);
        let top = |at: Vec2| if at.y < -HALF.y + 0.1 { SILL } else { WALL_TOP };
        let inner = arena::corners();
        let grown = |by: f32| {
            let mitre = |[before, at, after]: [Vec2; 3]| {
                let [one, other] = [before - at, at - after].map(|it| it.normalize().perp());
                (at + (one + other) / (1.0 + one.dot(other)) * by).extend(top(at))
            };
            Vec::from_iter(corners(&inner).map(mitre))
        };
        let ([rim, outer, glow], hue) = ([0.0, THICKNESS, 1.6].map(grown), palette::WALL);
        let world = &mut self.picture.world;
        world.outline(rim.iter().copied(), Ink::new(hue * 2.2, 3.8));
        world.outline(outer.iter().copied(), Ink::new(hue * 0.9, 2.0));
        world.outline(inner.map(|at| at.extend(FLOOR + 0.04)), Ink::new(hue * 0.9, 2.0));
        for (beyond, light) in [(1.1, 0.2), (2.2, 0.11), (3.6, 0.06)] {
            world.outline(grown(beyond), Ink::new(hue * light, 1.6));
        }
        for (from, to) in (0..8).map(|index| (index, (index + 1) % 8)) {
            let [foot_from, foot_to] = [from, to].map(|it| inner[it].extend(FLOOR));
            let (high, low) = (hue * 0.34, palette::FLOOR * 0.05);
            world.fill(
                Blend::Solid,
                [(rim[from], high), (rim[to], high), (foot_to, low), (foot_from, low)],
            );
            world.fill(
                Blend::Solid,
                [rim[from], rim[to], outer[to], outer[from]].map(|at| (at, hue * 0.05)),
            );
            let spill =
                [(outer[from], 0.05), (outer[to], 0.05), (glow[to], 0.0), (glow[from], 0.0)];
            world.fill(Blend::Glow, spill.map(|(at, light)| (at, hue * light)));

            // The wall is made of mirror tiles, each with a glint.
            let tiles = (inner[from].distance(inner[to]) / 2.0).round();
            let proud = ((inner[to] - inner[from]).normalize().perp() * 0.04).extend(0.0);
            let at = |place: Vec2| {
                let share = place.x / tiles;
                foot_from.lerp(foot_to, share).lerp(rim[from].lerp(rim[to], share), place.y) + proud
            };
            for tile in (0..tiles as u8).map(|tile| Vec2::X * f32::from(tile)) {
                world.line(at(tile), at(tile + Vec2::Y), Ink::new(hue * 0.8, 1.6));
                for start in [tile + vec2(0.3, 0.2), tile + vec2(0.42, 0.2)] {
                    world.line(at(start), at(start + vec2(0.22, 0.6)), Ink::new(hue * 0.45, 1.5));
                }
            }
        }
    }
}
