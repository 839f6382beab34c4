//! The cursor on the board, and a preview of what it would do there.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{Blend, Button, Colour, Ink, shapes::rectangle};

use super::Canvas;
use crate::{
    models::HOVER,
    palette::{self, ALARM, WHITE},
    rules::{Focus, Order, Refusal, Tower},
};

impl Canvas<'_> {
    /// The tower under the cursor, or the one that a press would put there, and whether it is real.
    pub(super) fn previewed(&self) -> Option<(Tower, bool)> {
        let (game, cell) = (self.game, self.game.hand.cell);
        match game.order(self.content, Button::Fire).filter(|_| game.hand.focus == Focus::Board)? {
            Order::Build => Some((Tower::new(self.content, game.hand.kind, cell, 0), false)),
            Order::Send(held) => Some((Tower { cell, fired: None, ..game.towers[held] }, false)),
            _ => game.tower_at(cell).map(|index| (game.towers[index], true)),
        }
    }

    pub(super) fn cursor(&mut self) {
        let (game, map) = (self.game, &self.content.map);
        if game.is_over() || game.hand.focus != Focus::Board {
            return;
        }
        let top = map.top(game.hand.cell);
        if let Some((tower, is_real)) = self.previewed() {
            if !is_real && game.tower_at(tower.cell).is_none() {
                self.tower_model(&tower, top, 0.36, 0.0);
            }
            self.range(&tower);
        }
        if let Some(held) = game.hand.held.map(|held| &game.towers[held]) {
            self.flight_path(held, top);
        }

        let order = game.order(self.content, Button::Fire);
        let is_barred = matches!(order, Some(Order::Refuse(Refusal::Road | Refusal::NoFooting)));
        let ink = Ink::new(if is_barred { ALARM } else { WHITE } * 2.4, 3.2);
        let drawn = self.picture.drawn();
        for corner in rectangle(Vec2::ZERO, Vec2::splat(0.5 + 0.02 * self.wave(1.2, 0.0))) {
            let bracket = [vec2(0.5, 1.0), Vec2::ONE, vec2(1.0, 0.5)];
            self.picture.world.path(bracket.map(|it| top + (corner * it).extend(0.0)), ink);
        }
        self.picture.bring_forward(drawn, 0.6);
    }

    /// Drawn at the height of the robots' thrusters, and in front of the blocks.
    fn range(&mut self, tower: &Tower) {
        let (hue, range) = (palette::tower(tower.kind), tower.range(self.content));
        let (centre, drawn) = (tower.cell.as_vec2().extend(HOVER * 0.6), self.picture.drawn());
        let at = |step: u8, radius: f32| {
            centre + (Vec2::from_angle(f32::from(step) * TAU / 40.0) * radius).extend(0.0)
        };
        self.picture.world.circle(centre, range, Ink::new(hue * 1.6, 2.4));
        for step in 0..40 {
            let [rim, next] = [step, step + 1].map(|it| (at(it, range), hue * 0.13));
            let [inner, other] = [step + 1, step].map(|it| (at(it, range - 0.5), Colour::ZERO));
            self.picture.world.fill(Blend::Glow, [rim, next, inner, other]);
        }
        self.picture.bring_forward(drawn, 1.0);
    }

    fn flight_path(&mut self, tower: &Tower, to: Vec3) {
        let (from, march) = (tower.foot(self.content, self.clock), self.spin(1.5) / TAU);
        let dashes = (from.distance(to) * 2.5).ceil();
        let at = |dash: f32| {
            let share = (dash / dashes).min(1.0);
            from.lerp(to, share) + Vec3::Z * (0.5 + 4.0 * share * (1.0 - share))
        };
        for dash in (0..dashes as u8).map(|dash| f32::from(dash) + march) {
            self.picture.world.line(
                at(dash),
                at(dash + 0.5),
                Ink::new(palette::tower(tower.kind) * 2.2, 3.0),
            );
        }
    }
}
