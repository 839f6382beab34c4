//! A blast: four jagged tongues round a white-hot core.

use glam::{Vec2, Vec3};
use vectorcade_kit::{
    Blend, Ink, SIDES,
    math::{ease, ease_out, sin},
};

use super::Canvas;
use crate::{
    palette,
    rules::{Blast, cell_of},
};

const HEIGHT: f32 = 0.4;
/// Half the width of a tongue at its teeth, and between them.
const WIDTH: [f32; 2] = [0.47, 0.25];
const TEETH_IN_A_CELL: f32 = 2.0;

impl Canvas<'_> {
    pub(super) fn flames(&mut self) {
        let lasts = self.content.tuning.bomb.flame;
        let left_at = |age: f32| 1.0 - ease((age - lasts * 0.7) / (lasts * 0.3 + Blast::EMBERS));
        // Flames that share a cell share its light, or a chain would burn out to white.
        let mut crowd = self.round.blocks.map(|_| 0.0);
        for blast in &self.round.blasts {
            blast.cells().for_each(|cell| crowd[cell] += left_at(self.since(blast.tick)));
        }
        let share = |at: Vec2| crowd.get(cell_of(at)).map_or(1.0, |it: &f32| it.max(1.0).recip());
        for blast in &self.round.blasts {
            let age = self.since(blast.tick).max(0.0);
            let left = left_at(age);
            for (side, length) in SIDES.iter().zip(blast.arms) {
                let length = (f32::from(length) + 0.46) * ease_out(0.3 + age * 12.0);
                self.tongue(blast.cell.as_vec2(), side.as_vec2(), length, [age, left], share);
            }
            for cell in blast.cells().filter(|cell| (*cell - blast.cell).element_sum() % 2 == 0) {
                self.picture.light(
                    cell.as_vec2(),
                    1.9,
                    palette::FIRE * 0.7 * left * share(cell.as_vec2()),
                );
            }
        }
    }

    /// `left` falls from 1 to 0 as it dies.
    fn tongue(
        &mut self,
        root: Vec2,
        way: Vec2,
        length: f32,
        [age, left]: [f32; 2],
        share: impl Fn(Vec2) -> f32,
    ) {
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
            let lit = |colour: Vec3, at: Vec3| colour * left * share(at.truncate());
            world.trail(
                edge.iter().map(|&(at, middle)| (at, Ink::new(lit(hue * 2.5, middle), 2.8))),
            );
            let (hot, cool) = (palette::GOLD.lerp(hue, 0.45) * left, palette::BOMB * 0.4);
            let rib = |(at, middle)| [(middle, lit(hot, middle)), (at, lit(cool, middle))];
            let [middle, side] = rib(edge[0]);
            world.fill(Blend::Glow, [(spine(0.0), middle.1), side, middle]);
            for [[a, b], [d, c]] in edge.windows(2).map(|pair| [rib(pair[0]), rib(pair[1])]) {
                world.fill(Blend::Glow, [a, b, c, d]);
            }
        }
        world.trail((0..=steps / 2).map(|step| {
            let along = step as f32 / (steps / 2) as f32;
            let at = spine(along * length * 0.9);
            let core = palette::GOLD * 3.0 * left * left * share(at.truncate());
            (at, Ink::new(core, 2.0 + 7.0 * left * (1.0 - along)))
        }));
    }
}
