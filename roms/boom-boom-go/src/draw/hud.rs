//! A card for each player, the clock, names overhead, and banners.

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Blend, Ink, Text, math::ease, shapes::rectangle};

use super::{Canvas, icons, jesters::SIZE};
use crate::{
    palette,
    rules::{Phase, Power},
};

/// Half a card, in view units.
const CARD: Vec2 = vec2(0.255, 0.135);
/// On a screen this wide, cards stand beside the arena and not above it.
const WIDE: f32 = 1.7;

impl Canvas<'_> {
    /// Half the size of what the HUD leaves free, and how far up the screen its middle is.
    pub(super) fn room_for_arena(&self) -> (Vec2, f32) {
        let corner = self.view.corner;
        if corner.x >= WIDE {
            (vec2(corner.x - 0.42, 0.925), -0.01)
        } else {
            (vec2(corner.x - 0.07, corner.y - 0.215), -0.155)
        }
    }

    pub(super) fn hud(&mut self) {
        if self.game.phase == Phase::Replay {
            return self.letterbox();
        }
        let corner = self.view.corner;
        let top = corner.y.min(1.4) - 0.065 - CARD.y;
        for seat in 0..self.round.jesters.len() {
            // Beside the corner that it starts in.
            let (x, y) = [(-1.0, 1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0)][seat];
            let at = match corner.x >= WIDE {
                true => vec2(x * (corner.x.min(2.0) - 0.075 - CARD.x), 0.59 + y * 0.16),
                false => vec2(x * (0.72 + y * 0.275), top),
            };
            self.card(seat, at);
            self.overhead(seat);
        }
        let ((clock, hue), wall) = (self.clock(), self.palette.wall);
        let at = Vec2::Y * if corner.x >= WIDE { -0.915 } else { top };
        self.picture.hud.plate(clock, at, 0.062, Align::Centre, Ink::new(hue * 2.4, 3.2), wall);

        if let Some(banner) = self.banner() {
            let y = if self.game.phase == Phase::Cheer { -0.62 } else { 0.02 };
            let size =
                0.16_f32.min(2.2 / Text::width(&banner.text, 1.0)) * (0.7 + 0.3 * banner.shown);
            let (hud, ink) =
                (&mut self.picture.hud, Ink::new(banner.hue * 2.9 * banner.shown, 6.0));
            hud.plate(
                banner.text,
                Vec2::Y * y,
                size,
                Align::Centre,
                ink,
                banner.hue * banner.shown,
            );
            if !banner.hint.is_empty() {
                let ink = Ink::new(palette::WHITE * 2.2 * banner.shown, 2.8);
                hud.plate(
                    banner.hint,
                    Vec2::Y * (y - 0.23),
                    0.055,
                    Align::Centre,
                    ink,
                    wall * banner.shown,
                );
            }
        }
    }

    fn card(&mut self, seat: usize, at: Vec2) {
        let (jester, player) = (&self.round.jesters[seat], &self.game.players[seat]);
        let life =
            jester.death.map_or(1.0, |death| 1.0 - 0.65 * ease(self.since(death.tick) * 2.0));
        let (hue, hud) = (palette::jester(jester.colour) * life, &mut self.picture.hud);
        let ([a, b, c, d], cut) = (rectangle(at, CARD), 0.035);
        let rim =
            [a, b - Vec2::X * cut, b + Vec2::Y * cut, c, d + Vec2::X * cut, d - Vec2::Y * cut];
        hud.panel(&rim, hue * 0.022, Ink::new(hue * 1.4, 2.2));

        let (left, ink) = (at.x - CARD.x + 0.06, Ink::new(hue * 2.4, 2.8));
        hud.outline(
            icons::suit(jester.colour).map(|it| vec2(left, at.y + 0.078) + it * 0.03),
            ink * 0.9,
        );
        let size = 0.052_f32.min(0.38 / Text::width(&player.name, 1.0));
        hud.text(&player.name, vec2(left + 0.055, at.y + 0.078), size, Align::Left, ink);
        let goal = self.content.tuning.round.wins as u32;
        for round in 0..goal {
            let x = left + round as f32 * (0.3 / goal as f32);
            hud.star(vec2(x, at.y - 0.002), 0.026, hue, f32::from(round < player.wins));
        }

        let white = Ink::new(palette::WHITE * 1.7 * life, 2.2);
        let counts = [
            (Power::Bomb, jester.bombs),
            (Power::Range, jester.range),
            (Power::Speed, jester.boots.saturating_add(1)),
        ];
        for (column, (power, count)) in (0_u8..).zip(counts) {
            let at = vec2(left + f32::from(column) * 0.135, at.y - 0.08);
            icons::power(
                power,
                hud,
                |it| at + it * 0.025,
                Ink::new(palette::power(power) * 1.7 * life, 2.0),
            );
            hud.text(count.to_string(), at + Vec2::X * 0.058, 0.05, Align::Centre, white);
        }
        let tricks = [
            (Power::Kick, jester.kicks),
            (Power::Throw, jester.throws),
            (Power::Remote, jester.has_remote),
        ];
        let places = [vec2(0.325, -0.002), vec2(0.395, -0.002), vec2(0.395, -0.075)];
        for ((power, _), place) in tricks.into_iter().filter(|it| it.1).zip(places) {
            let ink = Ink::new(palette::power(power) * 2.2 * life, 2.0);
            icons::power(power, hud, |it| vec2(left, at.y) + place + it * 0.025, ink);
        }
    }

    fn overhead(&mut self, seat: usize) {
        let (jester, [_, up]) = (self.jester(seat), self.screen_axes());
        let seen =
            self.picture.camera.projection().project(jester.at.extend(0.0) + up * 1.78 * SIZE);
        if let Some(at) = seen.filter(|_| jester.is_alive() && self.game.phase != Phase::Cheer) {
            let (label, hue) = (self.label(seat), palette::jester(jester.colour));
            let ink =
                Ink::new(hue.lerp(palette::WHITE, 0.3) * 2.4 * (1.0 - self.picture.fade), 2.4);
            let shade = rectangle(at, vec2(Text::width(&label, 0.04) / 2.0 + 0.008, 0.032));
            self.picture.hud.fill(Blend::Solid, shade.map(|corner| (corner, hue * 0.015)));
            self.picture.hud.text(label, at, 0.04, Align::Centre, ink);
        }
    }

    fn letterbox(&mut self) {
        let (corner, caption) = (self.view.corner * 1.1, self.final_blow());
        let (y, hud) = (self.view.corner.y - 0.14, &mut self.picture.hud);
        for (side, text, hue) in
            [(1.0, "FINAL BLOW".into(), palette::GOLD), (-1.0, caption, palette::WHITE)]
        {
            let bar = rectangle(Vec2::Y * side * (y + 0.18), vec2(corner.x, 0.3));
            hud.panel(&bar, self.palette.floor * 0.015, Ink::new(self.palette.wall * 1.8, 2.6));
            hud.text(text, Vec2::Y * side * y, 0.085, Align::Centre, Ink::new(hue * 2.6, 4.0));
        }
    }
}
