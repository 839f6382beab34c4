//! The game for a terminal: outlines and beams as lines, and everything else as characters.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Colour, Ink, Medium};

use super::Canvas;
use crate::{
    arena::{self, GATES},
    matter::Material,
    palette,
    rules::{Charge, Gift, Goal, Weapon},
};

const SEATS: [&str; 4] = ["(1)", "(2)", "(3)", "(4)"];
const GUNS: [&str; 8] = [">", "/", "^", "\\", "<", "/", "v", "\\"];

fn filler(material: Material) -> &'static str {
    match material {
        Material::Mirror => "=",
        Material::Glass => ":",
        Material::Crystal => "%",
        Material::Stone => "#",
    }
}

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        self.picture.world.outline(arena::corners(), Ink::new(palette::WALL, 2.0));
        self.diagram_bodies();
        self.beams();
        self.dusk();
        self.diagram_marks();

        let (corner, character) = (self.view.corner, self.view.character());
        let row = |row: f32| corner.y.min(1.1) - character.y * (row + 0.5);
        for seat in 0..self.game.players.len() {
            let x = corner.x.min(1.8) * [-0.98, 0.58, -0.54, 0.14][self.column_of(seat)];
            for (line, text) in [0.0, 1.0].into_iter().zip(self.card_text(seat)) {
                self.write(text, vec2(x, row(line)), Align::Left, self.hue(seat));
            }
        }
        let (standing, hue) = self.standing();
        let detail = match self.game.goal {
            Goal::Duel => String::new(),
            Goal::Flags(_) => format!("{}-{}", self.game.captures(0), self.game.captures(1)),
            Goal::Siege(siege) => {
                format!("{:.0}%", siege.health / self.tuning.siege.beacon * 100.0)
            }
        };
        self.write(standing, Vec2::Y * row(0.0), Align::Centre, hue);
        self.write(detail, Vec2::Y * row(1.0), Align::Centre, hue);
        let legend = || ("= mirror  : glass  % crystal  # stone".into(), palette::WHITE * 0.4);
        let (caption, hue) = self.caption().map_or_else(legend, |it| (it.text, it.hue));
        self.write(caption, Vec2::Y * -row(0.0), Align::Centre, hue);
        if let Some(banner) = self.banner() {
            self.write(format!(" {} ", banner.text), Vec2::ZERO, Align::Centre, banner.hue);
        }
    }

    fn write(&mut self, text: String, at: Vec2, align: Align, hue: Colour) {
        self.picture.hud.text(text, at, 0.05, align, Ink::new(hue * 2.0, 2.0));
    }

    fn card_text(&self, seat: usize) -> [String; 2] {
        let (fighter, player) = (&self.game.fighters[seat], &self.game.players[seat]);
        let cells = |share: f32, most: f32| (share.clamp(0.0, 1.0) * most).ceil() as usize;
        let gun =
            if fighter.is_locked { "HOT".into() } else { "~".repeat(cells(fighter.heat, 3.0)) };
        let grenade = match fighter.charge {
            _ if self.game.tick < fighter.next_throw => ' ',
            Charge::Blast => '*',
            Charge::Vacuum => '@',
        };
        let tally = match self.game.goal {
            Goal::Duel => "+".repeat(player.wins.min(5) as usize),
            Goal::Flags(_) => ["<<", ">>"][usize::from(player.side % 2)].into(),
            Goal::Siege(_) => String::new(),
        };
        let health = "#".repeat(cells(fighter.health / self.tuning.fighter.health, 8.0));
        [format!("{} {} {tally}", seat + 1, player.name), format!("[{health:8}]{gun:3} {grenade}")]
    }

    /// Fills each body with its material's character. In braille the outline shows its true slope.
    fn diagram_bodies(&mut self) {
        let pitch = self.view.character() * self.picture.camera.reach * 0.5;
        let is_braille = self.view.medium == Medium::Braille;
        let margin = if is_braille { pitch.y * 0.8 } else { 0.0 };
        for body in &self.game.bodies {
            let hue = palette::material(body.material).lerp(palette::DANGER, body.heat);
            if is_braille {
                self.picture.world.outline(body.outline().0, Ink::new(hue * 1.5, 2.0));
            }
            self.picture.mark(body.at, filler(body.material), hue);
            let steps = (body.radius / pitch).as_ivec2();
            for (x, y) in
                (-steps.y..=steps.y).flat_map(|y| (-steps.x..=steps.x).map(move |x| (x, y)))
            {
                let at = body.at + vec2(x as f32, y as f32) * pitch;
                if body.near(at, 0.0).is_some_and(|it| it.0 < -margin) {
                    self.picture.mark(at, filler(body.material), hue);
                }
            }
        }
    }

    fn diagram_marks(&mut self) {
        let game = self.game;
        for pickup in &game.pickups {
            let text = match pickup.gift {
                Gift::Health => "[+]",
                Gift::Weapon(Weapon::White) => "[W]",
                Gift::Weapon(Weapon::Ruby) => "[R]",
                Gift::Weapon(Weapon::Emerald) => "[E]",
            };
            self.picture.mark(pickup.at, text, palette::gift(pickup.gift, self.tuning) * 2.0);
        }
        for grenade in &game.grenades {
            let text = if grenade.charge == Charge::Blast { "*" } else { "@" };
            self.picture.mark(grenade.at, text, palette::charge(grenade.charge) * 2.0);
        }
        for pest in &game.pests {
            self.picture.mark(
                pest.at,
                ["}{", "}!{", "}O{"][pest.species as usize],
                palette::pest(pest.species) * 2.0,
            );
        }
        if let Some((at, _)) = game.beacon() {
            self.picture.mark(at + Vec2::Y * 0.5, "\\*/", palette::GOLD * 2.0);
            self.picture.mark(at - Vec2::Y * 0.5, "/_\\", palette::GOLD * 2.0);
        }
        if let Goal::Flags(flags) = &game.goal {
            for (side, flag) in (0..).zip(flags) {
                let (hue, lift) =
                    (palette::side(side) * 2.0, Vec2::Y * f32::from(flag.carrier.is_some()));
                self.picture.mark(GATES[usize::from(side)], "(  )", hue);
                self.picture.mark(flag.at + lift, ["<|", "|>"][usize::from(side)], hue);
            }
        }
        for (seat, fighter) in game.alive() {
            let (hue, point) =
                (self.hue(seat) * 2.0, (fighter.facing.to_angle() / FRAC_PI_4).round() as i32);
            if self.view.medium == Medium::Braille {
                self.aim_line(fighter, Ink::new(hue * 0.4, 2.0));
            }
            self.picture.mark(fighter.at + fighter.facing, GUNS[point.rem_euclid(8) as usize], hue);
            self.picture.mark(fighter.at, SEATS[seat], hue);
        }
    }
}
