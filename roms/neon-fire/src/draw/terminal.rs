//! The game as a diagram, for a terminal: each wall once, and a few characters for each thing.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Colour, Ink, Medium};

use super::{Canvas, placed};
use crate::{
    content::{includes, level::EnemyKind},
    palette,
    rules::{Act, Enemy, Ship, trap::blades},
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

/// The nearest of the four.
fn arrow(way: Vec2) -> &'static str {
    NOSES[((way.to_angle() / (FRAC_PI_4 * 2.0)).round() as i32).rem_euclid(4) as usize * 2]
}

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        self.diagram_fields();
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
        if let Some(banner) = self.banner() {
            texts.push((format!(" {} ", banner.text), Vec2::Y * 0.45, Align::Centre, banner.hue));
        }
        if let Some(ship) = self.hottest_ship() {
            texts.push((
                format!(" x{}", ship.multiplier()),
                corner - Vec2::Y * CELL.y,
                Align::Right,
                palette::CHARGE,
            ));
        }
        if let Some(boss) = self.game.boss() {
            let cells =
                (boss.health / boss.kind.health(&self.content.tuning) * 15.0).clamp(0.0, 15.0);
            let text = format!(" {} [{:15}] ", boss.kind.name(), "#".repeat(cells.ceil() as usize));
            texts.push((
                text,
                vec2(0.0, corner.y - CELL.y),
                Align::Centre,
                palette::enemy(boss.kind),
            ));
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
        let (content, game) = (self.content, self.game);
        for side in content.walls.sides().filter(|side| side.bounds().overlaps(self.seen)) {
            self.picture.world.line(side.from, side.to(), ink(content.palette.wall));
        }
        for sign in &content.level.signs {
            self.mark(sign.at, sign.kind.caption(self.sign_progress()), palette::WHITE * 0.3);
        }
        for (index, door) in content.doors.iter().enumerate().filter(|it| game.doors[it.0] < 1.0) {
            let length = door.length / 2.0 * (1.0 - self.game.doors[index]);
            let (text, hue) = if includes(content.barricades, index) {
                ("%", palette::TURRET)
            } else {
                ("=", palette::DOOR)
            };
            for (from, direction) in [(door.from, door.direction), (door.to(), -door.direction)] {
                self.mark_along(&Capsule { from, direction, length, ..*door }, text, hue);
            }
        }
        for (index, switch) in content.level.switches.iter().enumerate() {
            let text = match self.place_in_order(index) {
                _ if self.game.countdowns[index] > 0.0 => "(*)",
                Some(place @ 1..=5) if switch.charge == 0.0 => {
                    ["(1)", "(2)", "(3)", "(4)", "(5)"][place - 1]
                }
                _ if switch.charge > 0.0 => "((S))",
                _ => "(S)",
            };
            let primed = self.game.is_primed(index, content);
            self.mark(switch.at, text, if primed { palette::SWITCH } else { palette::WHITE * 0.4 });
        }
        let level = &content.level;
        level.launchers.iter().for_each(|it| self.mark(it.at, "[L]", palette::TURRET));
        level.goal.into_iter().for_each(|goal| self.mark(goal, "(GOAL)", palette::GOAL));
        level
            .waves
            .iter()
            .flat_map(|it| &it.gates)
            .for_each(|&at| self.mark(at, "{ }", palette::MITE));
    }

    fn diagram_fields(&mut self) {
        let (content, time) = (self.content, self.time);
        for at in content.dampers.iter().flat_map(|it| self.lattice(it, 2.0)).collect::<Vec<_>>() {
            if content.walls.is_open(at) {
                self.mark(at, ":", palette::DAMPER * 0.5);
            }
        }
        for leg in content.streams.iter().flat_map(|stream| &stream.legs) {
            for step in 0..(leg.length / 2.5).ceil() as u32 {
                self.mark(leg.along(step as f32 * 2.5), arrow(leg.direction), palette::CURRENT);
            }
        }
        for well in &content.level.wells {
            for out in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                self.mark(well.at + out * well.radius * 0.6, arrow(-out), palette::MITE);
            }
        }
        for beam in content.level.beams.iter().filter(|it| it.dark > 0.0 && it.wait_at(time) < 0.8)
        {
            self.mark_along(&beam.ray_at(self.time, &content.walls), ".", palette::TRAP);
        }
        if let Some(track) = &content.track {
            for distance in (1..(track.length / 6.0) as u32).map(|it| it as f32 * 6.0) {
                self.mark(
                    track.place(distance),
                    arrow(track.direction(distance)),
                    palette::SWITCH * 0.5,
                );
            }
            self.mark(track.place(0.0), "START", palette::WHITE);
        }
    }

    fn diagram_enemy(&mut self, enemy: &Enemy) {
        let hue = palette::enemy(enemy.kind);
        if let Some(line) = self.line_of_attack(enemy) {
            self.mark_along(
                &line,
                if enemy.is_committed(&self.content.tuning) { "!" } else { "." },
                hue,
            );
        }
        for beam in enemy.beams(&self.content.walls) {
            self.mark_along(&beam, if enemy.act == Act::Attack { "X" } else { "." }, palette::TRAP);
        }
        let radius = enemy.kind.radius(&self.content.tuning);
        if enemy.kind.is_boss() {
            self.picture.world.circle(enemy.at, radius, ink(hue));
        }
        for turn in [-0.9, -0.45, 0.0, 0.45, 0.9].into_iter().filter(|_| enemy.is_shielded()) {
            let out = Vec2::from_angle(turn).rotate(enemy.facing);
            self.mark(enemy.at + out * (radius + 0.9), "#", palette::DOOR);
        }
        let text = match (enemy.kind, enemy.is_armoured()) {
            (EnemyKind::Drone, _) => "<E>",
            (EnemyKind::Turret, _) => "[[T]]",
            (EnemyKind::Rammer, true) => "[R]",
            (EnemyKind::Rammer, false) => "<r>",
            (EnemyKind::Warden, _) => "<W>",
            (EnemyKind::Sniper, _) => "<N>",
            (EnemyKind::Splitter, _) => "<%>",
            (EnemyKind::Sower, _) => "<Y>",
            (EnemyKind::Mine, _) if enemy.act == Act::WindUp => "!+!",
            (EnemyKind::Mine, _) => "-+-",
            (_, true) => "[BOSS]",
            (_, false) => "<boss>",
        };
        self.mark(enemy.at, text, hue);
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
        self.game.swarm.iter().for_each(|mite| self.mark(mite.at, "w", palette::MITE));
        self.enemies_now().for_each(|enemy| self.diagram_enemy(&enemy));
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
            let numbered = ["@1", "@2", "@3", "@4"][usize::from(ship.colour) % 4];
            self.mark(ship.at, if self.game.ships.len() > 1 { numbered } else { "(@)" }, hue);
        }
    }
}
