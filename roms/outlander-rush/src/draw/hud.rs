//! Health, scrap, wave and score along the top; the hint, the banner and the mouse's arrow.

use glam::{Vec2, vec2};
use vectorcade_kit::{
    Align, Blend, Ink, Layer, font,
    math::ease_out,
    shapes::{rectangle, star},
};

use super::Canvas;
use crate::{
    palette::{ALARM, AMBER, BLUE, GOLD, ORANGE, THRUST, WHITE},
    rules::Phase,
};

pub const SMALL: f32 = 0.054;
pub const HINT: f32 = -0.672;

impl Canvas<'_> {
    pub(super) fn hud(&mut self) {
        let corner = self.view.corner.min(vec2(2.0, 1.3)) - vec2(0.1, 0.105);
        self.health(vec2(-corner.x, corner.y));
        let (wave, ink) = (self.wave_label(), Ink::new(AMBER * 2.4, 3.2));
        let hud = &mut self.picture.hud;
        hud.plate(wave, Vec2::Y * corner.y, 0.062, Align::Centre, ink, ORANGE);
        hud.text(format!("{:06}", self.game.score), corner, 0.07, Align::Right, ink);

        let (nut, gold) = (vec2(corner.x - 0.86, corner.y), Ink::new(GOLD * 2.3, 3.0));
        for radius in [0.042, 0.016] {
            hud.outline(star(6, &[(0.0, radius)]).into_iter().map(|it| nut + it), gold * 0.8);
        }
        hud.text(self.game.scrap.to_string(), nut + Vec2::X * 0.075, 0.07, Align::Left, gold);

        self.dock();
        self.portal_labels();
        let (hint, hue) = self.hint();
        self.picture.hud.text(
            hint,
            Vec2::Y * HINT,
            SMALL,
            Align::Centre,
            Ink::new(hue.lerp(WHITE, 0.2) * 2.1, 2.6),
        );
        self.headline();
        self.arrow();
    }

    fn health(&mut self, left: Vec2) {
        let (full, stars) = (self.content.tuning.base.health as u32, self.game.stars(self.content));
        let alarm = if stars < 2 {
            0.75 + 0.25 * self.wave(1.5, 0.0)
        } else {
            self.fading(self.game.breached, 0.7)
        };
        let (hue, hud) = (ORANGE.lerp(ALARM, alarm), &mut self.picture.hud);
        let slanted = |from: f32, to: f32, half: f32| {
            rectangle(Vec2::X * (from + to) / 2.0, vec2((to - from) / 2.0, half))
                .map(|it| left + it + Vec2::X * it.y * Layer::SLANT)
        };
        hud.panel(&slanted(0.0, 0.7, 0.046), hue * 0.02, Ink::new(hue * 2.0, 2.6));
        for point in 0..full {
            let [from, to] =
                [0.15, 0.85].map(|it| 0.012 + (point as f32 + it) * 0.676 / full as f32);
            let glow = if point < self.game.health { 1.0 } else { 0.08 };
            hud.fill(Blend::Glow, slanted(from, to, 0.024).map(|it| (it, hue * glow)));
            hud.outline(slanted(from, to, 0.024), Ink::new(hue * glow, 1.8));
        }
        for index in (0..3_u8).filter(|_| !self.game.is_endless) {
            let won = f32::from(usize::from(index) < stars);
            hud.star(left + Vec2::X * (0.79 + 0.085 * f32::from(index)), 0.036, ORANGE, won);
        }
    }

    fn portal_labels(&mut self) {
        for (door, route) in self.content.map.routes.iter().enumerate() {
            if let Some(label) = self.portal_label(door) {
                let at = self.on_screen(route.at(0.0).0.extend(0.62));
                let ink = Ink::new(THRUST.lerp(WHITE, 0.5) * 2.4, 2.8);
                self.picture.hud.plate(label, at, 0.05, Align::Centre, ink, BLUE);
            }
        }
    }

    fn headline(&mut self) {
        let Some((heading, line, hue, shown)) = self.banner() else { return };
        let (age, stars) = (self.since(self.game.since), self.game.stars(self.content));
        let (band, hud) = (vec2(self.view.corner.x * 1.2, 0.23 * shown), &mut self.picture.hud);
        hud.panel(
            &rectangle(Vec2::Y * 0.1, band),
            ORANGE * 0.025,
            Ink::new(ORANGE * 2.2 * shown, 3.0),
        );
        let size = 0.16_f32.min(2.6 / font::width(&heading, 1.0));
        hud.text(
            heading,
            Vec2::Y * (0.1 + 0.07 * shown),
            size,
            Align::Centre,
            Ink::new(hue * 3.0 * shown, 6.5),
        );
        hud.text(
            line,
            Vec2::Y * -0.03,
            0.06,
            Align::Centre,
            Ink::new(AMBER * 2.6 * shown * shown, 2.8),
        );
        for index in (0..3_u8).filter(|_| self.game.phase == Phase::Won) {
            let won = ease_out((age - 1.0 - 0.4 * f32::from(index)) * 4.0)
                * f32::from(usize::from(index) < stars);
            hud.star(
                vec2(0.22 * (f32::from(index) - 1.0), -0.025),
                (0.06 + 0.02 * won) * shown,
                ORANGE,
                won,
            );
        }
    }

    fn arrow(&mut self) {
        let Some(now) = self.game.hand.arrow.filter(|_| !self.game.is_over()) else { return };
        let tip =
            self.previous.hand.arrow.map_or(now, |before| before.lerp(now, self.view.fraction));
        let arrow = [tip, tip + vec2(0.008, -0.066), tip + vec2(0.048, -0.044)];
        self.picture.hud.panel(&arrow, WHITE * 0.2, Ink::new(WHITE * 2.4, 2.6));
    }
}
