//! The game as characters, each where the mouse would find the thing that it stands for.

use glam::{IVec2, Vec2, vec2};
use vectorcade_kit::{Align, Colour, Ink, Mark, SIDES, shapes::rectangle};

use super::{Canvas, hud::HINT, words};
use crate::{
    content::{RobotKind, Tile, TowerKind},
    palette::{self, AMBER, BLUE, GOLD, ORANGE, THRUST, WHITE},
    rules::{Focus, Phase},
    screen::Control,
};

/// By kind and rank.
const TOWERS: [[&str; 3]; 3] =
    [["(G)", "(G2)", "(G3)"], ["(M)", "(M2)", "(M3)"], ["(L)", "(L2)", "(L3)"]];

fn sprite(kind: RobotKind) -> &'static str {
    ["@", "%", "x", "#", "{W}"][kind as usize]
}

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        self.ground();
        self.actors();
        self.readouts();
    }

    fn write(&mut self, text: impl Into<String>, at: Vec2, align: Align, hue: Colour) {
        self.picture.hud.text(text, at, 0.05, align, Ink::new(hue * 2.0, 2.0));
    }

    fn ground(&mut self) {
        let (map, hue) = (&self.content.map, palette::blocks(self.content.map.theme));
        for (cell, &tile) in map.tiles.iter() {
            match tile {
                Tile::Block => self.picture.mark(map.top(cell), ".", hue),
                Tile::Raised => self.picture.mark(map.top(cell), "_._", hue * 2.0),
                _ => {}
            }
            let onward = [IVec2::X, IVec2::Y].map(|side| cell + side);
            for next in onward.into_iter().filter(|&it| tile.is_road() && map.tile(it).is_road()) {
                let [from, to] = [cell, next].map(|it| it.as_vec2().extend(Tile::Block.height()));
                self.picture.world.line(from, to, Ink::new(ORANGE * 0.9, 2.0));
            }
        }
        for (door, route) in map.routes.iter().enumerate() {
            let is_open = self.is_open(door);
            for pair in route.0.windows(2).step_by(2).filter(|_| is_open) {
                let side = SIDES.iter().position(|&side| side == pair[1] - pair[0]).unwrap_or(0);
                let at = pair[0].as_vec2().extend(Tile::Block.height());
                self.picture.mark(at, [">", "^", "<", "v"][side], ORANGE * 2.0);
            }
            let at = route.at(0.0).0.extend(Tile::Block.height());
            let label = self.portal_label(door).map_or("(())".into(), |it| format!("(({it}))"));
            self.write(
                label,
                self.on_screen(at),
                Align::Centre,
                if is_open { THRUST } else { BLUE },
            );
        }
        self.write(
            "BASE",
            self.on_screen(map.top(map.base).with_z(Tile::Block.height())),
            Align::Centre,
            ORANGE,
        );
    }

    fn actors(&mut self) {
        let (game, map, level) = (self.game, &self.content.map, Tile::Block.height());
        for shot in &game.shots {
            self.picture.mark(self.shot_at(shot, 0.0), "*", palette::tower(shot.kind) * 2.0);
        }
        for tower in &game.towers {
            let (foot, hue) =
                (tower.foot(self.content, self.clock), palette::tower(tower.kind) * 2.0);
            let is_ready = game.clock >= tower.ready(self.content);
            let text =
                if is_ready { TOWERS[tower.kind as usize][usize::from(tower.rank)] } else { "(z)" };
            let beam = tower.fired.filter(|_| tower.kind == TowerKind::Lance);
            if let Some((_, aim)) = beam.filter(|it| self.since(it.0) < 0.25) {
                self.picture.world.line(foot, aim.extend(level), Ink::new(hue, 2.0));
            }
            self.picture.mark(foot, text, hue);
        }
        for robot in &game.robots {
            let at = self.between_ticks(robot).pose(self.content).0.extend(level);
            self.picture.mark(
                at,
                sprite(robot.kind),
                palette::robot(robot.kind).lerp(WHITE, 0.3) * 2.0,
            );
        }
        if game.hand.focus == Focus::Board && !game.is_over() {
            let top = map.top(game.hand.cell);
            if let Some((tower, _)) = self.previewed() {
                for step in 0..24_u8 {
                    let arm = Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 24.0);
                    let at = top + (arm * tower.range(self.content)).extend(0.0);
                    self.picture
                        .marks
                        .insert(0, Mark { at, text: ":", colour: palette::tower(tower.kind) });
                }
            }
            let ends = if game.hand.held.is_some() { ["{", "}"] } else { ["[", "]"] };
            for (text, side) in ends.into_iter().zip([-2.0, 2.0]) {
                let at = self.on_screen(top) + Vec2::X * side * self.view.character().x;
                self.write(text, at, Align::Centre, WHITE);
            }
        }
    }

    fn readouts(&mut self) {
        let (game, character) = (self.game, self.view.character());
        let corner = self.view.corner - character * vec2(1.0, 0.5);
        let full = self.content.tuning.base.health as usize;
        let bar = "#".repeat(full.min(game.health as usize));
        self.write(format!("Base [{bar:-<full$}]"), corner * vec2(-1.0, 1.0), Align::Left, ORANGE);
        self.write(self.wave_label(), corner * Vec2::Y, Align::Centre, AMBER);
        self.write(format!("Scrap {}   {:06}", game.scrap, game.score), corner, Align::Right, GOLD);

        for control in Control::ALL {
            let (label, hue) = match control {
                Control::Tower(kind) => (words::name(kind).into(), palette::tower(kind)),
                Control::Speed => (">>".into(), AMBER),
                Control::Wave => {
                    let counts = self
                        .preview()
                        .into_iter()
                        .map(|(kind, count)| format!(" {count}{}", sprite(kind)));
                    (self.call_label() + &String::from_iter(counts), AMBER)
                }
            };
            let lamp = if self.is_lit(control) { "*" } else { "" };
            let text = match game.hand.focus == Focus::Dock(control) {
                true => format!("[{lamp}{label}]"),
                false => format!(" {lamp}{label} "),
            };
            self.write(text, control.place().0, Align::Centre, hue);
        }
        let (hint, hue) = self.hint();
        self.write(hint, Vec2::Y * HINT, Align::Centre, hue);

        if let Some((heading, mut line, hue, _)) = self.banner() {
            if game.phase == Phase::Won {
                line = format!("{} of 3 stars", game.stars(self.content));
            }
            let band = rectangle(Vec2::ZERO, vec2(self.view.corner.x * 1.1, character.y * 1.5));
            self.picture.hud.texts.retain(|text| text.at.y.abs() > character.y * 2.0);
            self.picture.hud.panel(&band, Colour::ZERO, Ink::new(ORANGE * 2.0, 2.0));
            self.write(heading, Vec2::Y * character.y * 0.5, Align::Centre, hue);
            self.write(line, Vec2::Y * character.y * -0.5, Align::Centre, AMBER);
        }
    }
}
