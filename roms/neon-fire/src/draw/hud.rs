//! The meters, clock, score, room, countdown and cursor.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Blend, Ink, Layer, TICK, math};

use super::{Canvas, chevron};
use crate::{
    palette,
    rules::{STAGES, Ship},
};

/// All in view units.
const MARGIN: Vec2 = vec2(0.14, 0.125);
const METER_SIZE: Vec2 = vec2(0.68, 0.04);
const METER_CELLS: u8 = 20;
/// How long a room's name stays bright, in seconds.
const TITLE_TIME: f32 = 3.0;

impl Canvas<'_> {
    pub(super) fn hud(&mut self) {
        let corner = self.view.corner - MARGIN;
        for (row, ship) in (0..4_u8).zip(&self.game.ships) {
            self.meter(ship, vec2(-corner.x, corner.y - f32::from(row) * 0.11));
        }
        let (white, wall) = (Ink::new(palette::WHITE * 2.3, 3.2), self.content.palette.wall);
        let in_room = self.game.elapsed.saturating_sub(self.game.room_began) as f32 * TICK;
        let fresh = 1.0 - math::ease(in_room - TITLE_TIME);
        let label =
            Ink::new(wall.lerp(palette::WHITE, 0.35 + 0.4 * fresh) * (1.5 + 0.8 * fresh), 2.6);
        let (clock, score, room) = (self.clock_text(), self.score_text(), self.room_text());
        self.plate(clock, vec2(0.0, corner.y), 0.06, Align::Centre, white);
        self.plate(score, corner - Vec2::X * 0.04, 0.06, Align::Right, white);
        self.plate(room, Vec2::X * 0.04 - corner, 0.05, Align::Left, label);

        if let Some(lives) = self.lives_text() {
            self.plate(lives, vec2(corner.x - 0.04, -corner.y), 0.05, Align::Right, white);
        }
        if let Some(banner) = self.banner() {
            let ink = Ink::new(banner.hue * 2.8 * banner.shown, 5.0);
            let size = banner.size * (0.8 + 0.2 * banner.shown);
            self.picture.hud.text(banner.text, Vec2::Y * 0.45, size, Align::Centre, ink);
        }
        self.combo(corner - vec2(0.04, 0.14));
        self.boss_bar(vec2(0.0, corner.y - 0.13));

        self.door_countdown();
        for cursor in self.ships_now().filter_map(|ship| Some((ship.cursor?, ship.charge))) {
            let (at, power) = (cursor.0, cursor.1 / self.content.tuning.meter.full);
            let (ink, hud) = (Ink::new(palette::CHARGE * 2.2, 2.8), &mut self.picture.hud);
            hud.circle(at, 0.03, ink);
            hud.line(at, at + Vec2::X * 0.001, ink);
            if power > 0.0 {
                hud.arc(at, 0.048, FRAC_PI_2, -TAU * power, ink);
            }
        }
    }

    /// Text on a dark slanted plate, so that it reads over a wall.
    fn plate(&mut self, text: String, at: Vec2, size: f32, align: Align, ink: Ink) {
        self.picture.hud.plate(text, at, size, align, ink, self.content.palette.wall);
    }

    /// The multiplier, over a bar of the time left to keep it.
    fn combo(&mut self, right: Vec2) {
        let Some(ship) = self.hottest_ship() else { return };
        let left = ship.combo_left / self.content.tuning.score.combo_time;
        let ink = Ink::new(palette::CHARGE * 2.6 * math::ease(left * 8.0), 3.6);
        let size = 0.07 + 0.02 * math::ease((left - 0.95) * 20.0);
        self.picture.hud.text(format!("x{}", ship.multiplier()), right, size, Align::Right, ink);
        self.picture.hud.line(
            right - vec2(0.18, 0.0),
            right - vec2(0.18 + 0.24 * left, 0.0),
            Ink { width: 6.0, ..ink },
        );
    }

    /// A segment for each phase.
    fn boss_bar(&mut self, middle: Vec2) {
        let Some(boss) = self.game.boss() else { return };
        let (hue, stages) = (palette::enemy(boss.kind), f32::from(STAGES));
        let health = (boss.health / boss.kind.health(&self.content.tuning)).min(boss.age) * stages;
        for stage in (0..STAGES).map(f32::from) {
            let at = |share: f32| {
                middle + Vec2::X * ((stage + 0.04 + share * 0.92) / stages - 0.5) * 0.9
            };
            self.picture.hud.line(at(0.0), at(1.0), Ink::new(hue * 0.4, 9.0));
            if health - stage > 0.01 {
                self.picture.hud.line(
                    at(0.0),
                    at((health - stage).min(1.0)),
                    Ink::new(hue * 2.4, 9.0),
                );
            }
        }
    }

    /// Slanted cells: what is left in magenta, and what is going into the shot in amber.
    fn meter(&mut self, ship: &Ship, left: Vec2) {
        let full = self.content.tuning.meter.full;
        let (kept, charged) = (ship.meter / full, (ship.meter + ship.charge) / full);
        let beat = if kept < 0.3 { self.throb(3.0) } else { 0.0 };
        let hurt = 1.0 - math::ease(self.since(ship.since_hurt) / 0.4);
        let hue =
            if self.game.ships.len() > 1 { palette::ship(ship.colour) } else { palette::METER };
        let at = |x: f32, y: f32| {
            left + vec2(x * METER_SIZE.x + y * METER_SIZE.y * Layer::SLANT, y * METER_SIZE.y)
        };
        let hue = if self.game.ships.len() == 1 && self.content.is_damped(ship.at) {
            hue.lerp(palette::DAMPER, 0.8)
        } else {
            hue
        };
        let (hud, frame) = (&mut self.picture.hud, hue.lerp(palette::DRONE, hurt.max(beat)));

        let case = [at(0.0, -1.0), at(1.03, -1.0), at(1.06, 0.3), at(1.03, 1.0), at(0.0, 1.0)];
        hud.fill(Blend::Solid, case.map(|corner| (corner, frame * 0.04)));
        hud.outline(case, Ink::new(frame * (2.2 + hurt + beat), 2.8));
        for cell in 0..METER_CELLS {
            let share =
                |level: f32| (level * f32::from(METER_CELLS) - f32::from(cell)).clamp(0.0, 1.0);
            let colour = hue * (0.16 + 2.2 * share(kept))
                + palette::CHARGE * 2.8 * (share(charged) - share(kept));
            let x = 0.04 + 0.96 * f32::from(cell) / f32::from(METER_CELLS - 1);
            hud.line(at(x, -0.42), at(x, 0.42), Ink::new(colour, 8.0));
        }
    }

    /// The countdown, and an arrow at the edge of the screen towards what it has unlocked.
    fn door_countdown(&mut self) {
        let Some(switch) = self.game.urgent_switch(self.content) else { return };
        let (left, whole) = (self.countdown(switch), self.content.level.switches[switch].countdown);
        let shown = math::ease((whole - left) * 6.0).min(math::ease(left * 8.0));
        let hue = palette::CHARGE.lerp(palette::SWITCH, math::ease(left - 1.0));
        let ink = Ink::new(hue * 2.4 * shown, 3.8);
        // It slides up from the bottom edge.
        let middle = vec2(0.0, MARGIN.y * (2.6 * shown - 1.0) - self.view.corner.y);
        self.plate(format!("{left:.1}"), middle, 0.095, Align::Centre, ink);
        let (above, bar) = (middle + Vec2::Y * 0.12, Vec2::X * 0.36 * left / whole);
        self.picture.hud.line(above - bar, above + bar, Ink { width: 6.0, ..ink });

        let (projection, edge) =
            (self.picture.camera.projection(), self.view.corner - MARGIN * 1.6);
        let content = self.content;
        let doors = content.doors_in(content.switches[switch].opens).map(|(_, door)| door.middle());
        let next = content
            .level
            .switches
            .iter()
            .zip(&content.switches)
            .filter(|it| it.1.after == Some(switch));
        for place in doors.chain(next.map(|it| it.0.at)) {
            let Some(seen) = projection.project(place.extend(0.0)) else { continue };
            let beyond = (seen / edge).abs().max_element();
            if beyond > 1.0 {
                let (way, ink) = (seen.normalize(), ink * math::ease((beyond - 1.0) * 4.0));
                for (back, glow) in [(0.0, 1.0), (0.04, 0.45)] {
                    self.picture
                        .hud
                        .path(chevron(seen / beyond - way * back, way, 0.04), ink * glow);
                }
            }
        }
    }
}
