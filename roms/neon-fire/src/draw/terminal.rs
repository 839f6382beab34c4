//! The game as a diagram, for a terminal: each wall once, and a few characters for each thing.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Colour, Ink, Medium};

use super::{Canvas, placed};
use crate::{
    content::level::EnemyKind,
    palette,
    rules::{Phase, Ship, trap::blades},
    space::Capsule,
};

/// A cell at 80 by 24, in view units.
const CELL: Vec2 = vec2(0.042, 0.084);
const METER_CELLS: usize = 14;
/// By eighths of a turn from east.
const NOSES: [&str; 8] = [">", "/", "^", "\\", "<", "/", "v", "\\"];

fn ink(hue: Colour) -> Ink {
    Ink::new(hue * 2.0, 2.0)
}

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        self.diagram_level();
        self.diagram_traps();
        self.diagram_actors();

        let corner = self.view.corner - CELL * vec2(1.0, 0.5);
        let meters = (0..4_u8).zip(&self.game.ships).map(|(row, ship)| {
            let at = vec2(-corner.x, corner.y - f32::from(row) * CELL.y);
            (self.meter_text(ship), at, Align::Left, palette::METER)
        });
        let countdown = self.game.urgent_switch(self.content).map(|switch| {
            let text = format!(" DOOR {:.1} ", self.countdown(switch));
            (text, vec2(0.0, corner.y - CELL.y), Align::Centre, palette::SWITCH)
        });
        let mut texts = vec![
            (
                format!(" {} ", self.clock_text()),
                vec2(0.0, corner.y),
                Align::Centre,
                palette::WHITE,
            ),
            (format!(" {}", self.score_text()), corner, Align::Right, palette::WHITE),
            (format!("{} ", self.room_text()), -corner, Align::Left, palette::WHITE),
        ];
        texts.extend(meters.chain(countdown));
        if let Some(lives) = self.lives_text() {
            texts.push((
                format!(" {lives}"),
                vec2(corner.x, -corner.y),
                Align::Right,
                palette::WHITE,
            ));
        }
        if self.game.phase == Phase::Lost {
            texts.push((" GAME OVER ".into(), Vec2::Y * 0.4, Align::Centre, palette::DRONE));
        }
        for (text, at, align, hue) in texts {
            self.picture.hud.text(text, at, 0.05, align, ink(hue));
        }
    }

    fn meter_text(&self, ship: &Ship) -> String {
        let cells = |level: f32| {
            ((level / self.content.tuning.meter.full * METER_CELLS as f32).ceil() as usize)
                .min(METER_CELLS)
        };
        let (kept, charged) = (cells(ship.meter), cells(ship.meter + ship.charge));
        let bar = "#".repeat(kept) + &"=".repeat(charged.saturating_sub(kept));
        format!("[{bar:METER_CELLS$}] {:.0} ", ship.meter.ceil())
    }

    fn mark(&mut self, at: Vec2, text: &'static str, hue: Colour) {
        if self.shows(at, 1.0) {
            self.picture.mark(at, text, hue * 2.0);
        }
    }

    /// A character in every cell along a line.
    fn mark_along(&mut self, line: &Capsule, text: &'static str, hue: Colour) {
        let steps = (line.length * 4.0).ceil().max(1.0);
        for step in 0..=steps as u32 {
            self.mark(line.along(line.length * step as f32 / steps), text, hue);
        }
    }

    fn diagram_level(&mut self) {
        let content = self.content;
        for side in content.walls.sides().filter(|side| side.bounds().overlaps(self.seen)) {
            self.picture.world.line(side.from, side.to(), ink(content.level.palette.wall));
        }
        for sign in &content.level.signs {
            self.mark(sign.at, sign.kind.caption(self.sign_progress()), palette::WHITE * 0.3);
        }
        for (door, open) in content.doors.iter().zip(&self.game.doors).filter(|it| *it.1 < 1.0) {
            let length = door.length / 2.0 * (1.0 - open);
            for (from, direction) in [(door.from, door.direction), (door.to(), -door.direction)] {
                self.mark_along(&Capsule { from, direction, length, ..*door }, "=", palette::DOOR);
            }
        }
        for (switch, &left) in content.level.switches.iter().zip(&self.game.countdowns) {
            self.mark(switch.at, if left > 0.0 { "(*)" } else { "(S)" }, palette::SWITCH);
        }
        self.mark(content.level.goal, "(GOAL)", palette::GOAL);
    }

    fn diagram_traps(&mut self) {
        for (blade, _) in blades(self.content, self.time, self.seen) {
            self.mark_along(&blade, "X", palette::TRAP);
            if blade.length == 0.0 {
                let teeth = (blade.radius * 12.0).ceil();
                for tooth in 0..teeth as u32 {
                    let out = Vec2::from_angle(tooth as f32 * TAU / teeth);
                    self.mark(blade.from + out * blade.radius, "x", palette::TRAP);
                }
            }
        }
        for smasher in &self.content.level.smashers {
            let [left, right] = smasher.flanks(&self.content.tuning.smasher, self.time);
            if !left.bounds().grown(smasher.width).overlaps(self.seen) {
                continue;
            }
            for depth in (1..(left.length * 3.0) as u32).map(|row| row as f32 / 3.0) {
                self.mark_along(
                    &Capsule::new(left.along(depth), right.along(depth), 0.0),
                    "#",
                    palette::TRAP,
                );
            }
            self.mark_along(&Capsule::new(left.to(), right.to(), 0.0), "X", palette::TRAP);
        }
    }

    fn diagram_actors(&mut self) {
        for shot in &self.game.shots {
            let (text, hue) = match shot.seat {
                Some(_) => (if shot.damage < 20.0 { "o" } else { "O" }, palette::WHITE),
                None => ("*", palette::DRONE),
            };
            self.mark(shot.at, text, hue);
        }
        for enemy in self.enemies_now() {
            let text = match enemy.kind {
                EnemyKind::Drone => "<E>",
                EnemyKind::Turret => "[[T]]",
            };
            self.mark(enemy.at, text, palette::enemy(enemy.kind));
        }
        for missile in &self.game.missiles {
            self.mark(placed(missile.at, missile.facing, -0.8, 0.0), "~", palette::TURRET);
            self.mark(missile.at, "M", palette::TURRET);
        }
        for ship in self.ships_now() {
            let (hue, out) = (palette::ship(ship.colour), ship.facing);
            if let Some(cursor) = ship.cursor {
                self.picture.hud.text("+", cursor, 0.05, Align::Centre, ink(palette::CHARGE));
            }
            if self.view.medium == Medium::Braille {
                self.picture.world.line(ship.at + out * 0.8, ship.at + out * 2.0, ink(hue));
            } else {
                let eighth = (out.to_angle() / FRAC_PI_4).round();
                let step = Vec2::from_angle(eighth * FRAC_PI_4).round() * vec2(2.0, 1.0);
                let nose = ship.at + step * CELL * self.picture.camera.reach;
                self.mark(nose, NOSES[(eighth as i32).rem_euclid(8) as usize], hue);
            }
            self.mark(ship.at, "(@)", hue);
        }
    }
}
