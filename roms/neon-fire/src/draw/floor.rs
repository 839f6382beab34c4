//! The floor, in hexagons, scales, triangles or chevrons, and the wave that travels through it.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, vec2};
use vectorcade_kit::{Beam, Blend, Ink, Rng, math};

use super::{Canvas, FLOOR, scenery::TILE};
use crate::{content::sector::Sector, palette};

/// The wave's direction over its length, and how many pass in a second.
const WAVE: Vec2 = vec2(0.045, 0.028);
const WAVE_RATE: f32 = 0.22;
/// The share of tiles that light up as a crest passes.
const LIT_TILES: f32 = 0.2;

impl Canvas<'_> {
    pub(super) fn floor(&mut self) {
        let alarm = self.previous.alarm.lerp(self.game.alarm, self.view.fraction);
        let calm = self.content.palette.floor;
        let crest_hue = calm.lerp(palette::ALARM, 0.04 + alarm * 0.22);
        self.picture.ambient = crest_hue.lerp(self.content.palette.wall, 0.3) * 0.05;

        let passed = self.ramp(WAVE_RATE);
        let crest = |at: Vec2| {
            let bend = 0.07 * math::sin(WAVE.perp_dot(at) * TAU);
            let phase = WAVE.dot(at) + bend - passed;
            // A sharp front and a long tail.
            let behind = phase.ceil() - phase;
            let tail = 1.0 - behind;
            math::ease(behind * 9.0) * tail * tail * tail * 1.4
        };
        let arms = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|it| Vec2::from_angle(it * TAU / 6.0) * TILE);
        let scale = [0.0, 1.0, 2.0, 3.0, 4.0]
            .map(|it| Vec2::from_angle(it * TAU / -8.0) * vec2(1.5, 0.866) * TILE);
        for tile in self.content.scenery.tiles_in(self.seen.grown(TILE)) {
            let dice = Rng::new(tile.x.to_bits().into(), tile.y.to_bits().into()).unit();
            let floor = &mut self.picture.floor;
            let mut stroke = |points: &[Vec2]| {
                let lit = |arm: &Vec2| {
                    let colour = calm * 0.13 + crest_hue * crest(tile + arm) * 0.95;
                    ((tile + arm).extend(FLOOR), Ink::new(colour, 1.8))
                };
                let mut from = lit(&points[0]);
                for to in points[1..].iter().map(lit) {
                    floor.beams.push(Beam {
                        ends: [from.0, to.0],
                        inks: [from.1, to.1],
                        joined: [true; 2],
                    });
                    from = to;
                }
            };
            // From the centre to the middle of a side, anticlockwise from north-east.
            let side = |it: usize| arms[it % 6].midpoint(arms[(it + 1) % 6]);
            let inlay: &[Vec2] = match self.content.level.sector {
                // Each tile draws its upper three sides, and its neighbours the rest.
                Sector::Ignition => {
                    stroke(&arms[..4]);
                    &arms.map(|arm| arm * 0.8)
                }
                Sector::Undertow => {
                    stroke(&scale);
                    &scale.map(|arm| arm * vec2(0.5, 0.75))
                }
                Sector::Furnace => {
                    stroke(&[side(0) * 2.0, Vec2::ZERO, side(1) * 2.0]);
                    stroke(&[Vec2::ZERO, side(2) * 2.0]);
                    &[Vec2::ZERO, side(0) * 2.0, side(1) * 2.0].map(|it| it.lerp(arms[1], 0.2))
                }
                Sector::Redline => {
                    stroke(
                        &[vec2(-0.45, -0.7), vec2(0.45, 0.0), vec2(-0.45, 0.7)].map(|it| it * TILE),
                    );
                    &[(-0.3, 0.5), (-0.75, 0.5), (-0.2, 0.0), (0.25, 0.0)]
                        .map(|it| Vec2::from(it) * TILE)
                }
            };
            let glow = crest(tile) - 0.15;
            if dice < LIT_TILES && glow > 0.0 {
                let colour = crest_hue * glow * (0.1 + dice * 0.9);
                floor.fill(
                    Blend::Glow,
                    inlay.iter().map(|arm| ((tile + arm).extend(FLOOR), colour)),
                );
            }
        }
    }
}
