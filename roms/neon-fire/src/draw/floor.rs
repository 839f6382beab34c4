//! The hexagon floor and the wave that travels through it.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, vec2};
use vectorcade_kit::{Beam, Blend, Ink, Rng, math};

use super::{Canvas, FLOOR, scenery::TILE};
use crate::palette;

/// The wave's direction over its length, and how many pass in a second.
const WAVE: Vec2 = vec2(0.045, 0.028);
const WAVE_RATE: f32 = 0.22;
/// The share of tiles that light up as a crest passes.
const LIT_TILES: f32 = 0.2;

impl Canvas<'_> {
    pub(super) fn floor(&mut self) {
        let alarm = self.previous.alarm.lerp(self.game.alarm, self.view.fraction);
        let calm = self.content.level.palette.floor;
        let crest_hue = calm.lerp(palette::ALARM, 0.04 + alarm * 0.22);
        self.picture.ambient = crest_hue.lerp(self.content.level.palette.wall, 0.3) * 0.05;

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
        for tile in self.content.scenery.tiles_in(self.seen.grown(TILE)) {
            // Each tile draws its upper three sides, and its neighbours the rest.
            let corners = [0, 1, 2, 3].map(|corner| {
                let (at, crest) = (tile + arms[corner], crest(tile + arms[corner]));
                (at.extend(FLOOR), Ink::new(calm * 0.13 + crest_hue * crest * 0.95, 1.8))
            });
            self.picture.floor.beams.extend(corners.windows(2).map(|side| Beam {
                ends: [side[0].0, side[1].0],
                inks: [side[0].1, side[1].1],
                joined: [true; 2],
            }));

            let dice = Rng::new(tile.x.to_bits().into(), tile.y.to_bits().into()).unit();
            let glow = crest(tile) - 0.15;
            if dice < LIT_TILES && glow > 0.0 {
                let colour = crest_hue * glow * (0.1 + dice * 0.9);
                let inlay = arms.map(|arm| ((tile + arm * 0.8).extend(FLOOR), colour));
                self.picture.floor.fill(Blend::Glow, inlay);
            }
        }
    }
}
