//! A blast: four jagged tongues round a white-hot core.

use glam::{Vec2, Vec3};
use vectorcade_kit::{
    Blend, Ink, SIDES,
    math::{ease, ease_out, sin},
};

use super::Canvas;
use crate::{palette, rules::Blast};

const HEIGHT: f32 = 0.4;
/// Half the width of a tongue at its teeth, and between them.
const WIDTH: [f32; 2] = [0.47, 0.25];
const TEETH_IN_A_CELL: f32 = 2.0;

impl Canvas<'_> {
    pub(super) fn flames(&mut self) {
        let lasts = self.content.tuning.bomb.flame;
        for blast in &self.round.blasts {
            let age = self.since(blast.tick).max(0.0);
            let left = 1.0 - ease((age - lasts * 0.7) / (lasts * 0.3 + Blast::EMBERS));
            for (side, length) in SIDES.iter().zip(blast.arms) {
                let length = (f32::from(length) + 0.46) * ease_out(0.3 + age * 12.0);
                self.tongue(blast.cell.as_vec2(), side.as_vec2(), length, age, left);
            }
            for cell in blast.cells().filter(|cell| (*cell - blast.cell).element_sum() % 2 == 0) {
                self.picture.light(cell.as_vec2(), 1.9, palette::FIRE * 0.7 * left);
            }
        }
    }

    /// `left` falls from 1 to 0 as it dies.
    fn tongue(&mut self, root: Vec2, way: Vec2, length: f32, age: f32, left: f32) {
        let (world, steps) =
            (&mut self.picture.world, (length * TEETH_IN_A_CELL).ceil() as usize * 2);
        let hue = palette::BOMB.lerp(palette::FIRE, left);
        let spine = |along: f32| (root + way * along).extend(HEIGHT);
        let tip = spine(length);
        for flank in [way.perp(), -way.perp()] {
            let edge = (0..steps).map(|step| {
                let along = 0.26 + (length - 0.3).max(0.0) * step as f32 / steps as f32;
                let lick = 0.85 + 0.15 * sin(age * 26.0 - along * 5.0 + flank.element_sum() * 2.0);
                let taper = ease_out((length - along) / 0.9) * (0.3 + 0.7 * left);
                let is_tooth = step % 2 == 1;
                // Teeth lean outwards and upwards, as if blown.
                let (width, lean) =
                    if is_tooth { (WIDTH[0] * lick, 0.14) } else { (WIDTH[1], 0.0) };
                (spine(along + lean) + (flank * width).extend(lean * 1.5) * taper, spine(along))
            });
            let edge = Vec::from_iter(edge.chain([(tip, tip)]));
            world.path(edge.iter().map(|it| it.0), Ink::new(hue * 2.9 * left, 2.8));
            let (hot, cool) = (palette::GOLD.lerp(hue, 0.4) * 1.3 * left * left, hue * 0.3 * left);
            world.fill(Blend::Glow, [(spine(0.0), hot), (edge[0].0, cool), (edge[0].1, hot)]);
            for pair in edge.windows(2) {
                world.fill(
                    Blend::Glow,
                    [(pair[0].1, hot), (pair[0].0, cool), (pair[1].0, cool), (pair[1].1, hot)],
                );
            }
        }
        let core =
            Ink::new((palette::GOLD + Vec3::splat(0.2)) * 3.0 * left * left, 2.0 + 7.0 * left);
        world.trail([(spine(0.0), core), (spine(length * 0.9), Ink { width: 2.0, ..core })]);
    }
}
