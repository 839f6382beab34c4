//! A card for each player, gauges overhead, labels and banners.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use vectorcade_kit::{
    Align, Blend, Colour, Ink, Layer, TICK, Text,
    math::{ease, passing},
    shapes::{rectangle, star},
};

use super::Canvas;
use crate::{
    matter::{Body, Material},
    palette,
    rules::{Charge, Gift, Goal, Phase},
};

/// Half a card, in view units.
const CARD: Vec2 = vec2(0.33, 0.095);
/// Seconds for which materials and players are named at the start.
const INTRODUCTION: f32 = 4.5;

/// A slanted bar that is filled from the left.
fn bar(hud: &mut Layer, middle: Vec2, half: Vec2, share: f32, hue: Colour) {
    let corners = |share: f32| {
        let filled = rectangle(Vec2::X * half.x * (share - 1.0), vec2(half.x * share, half.y));
        filled.map(|it| middle + it + Vec2::X * it.y * Layer::SLANT)
    };
    hud.panel(&corners(1.0), hue * 0.04, Ink::new(hue * 0.6, 1.3));
    hud.fill(Blend::Glow, corners(share.clamp(0.0, 1.0)).map(|at| (at, hue * 1.3)));
}

impl Canvas<'_> {
    pub(super) fn hud(&mut self) {
        // A screen that is taller than 16:9 has room for larger words.
        let roomy = ((self.view.corner.y - 1.0) * 3.0).clamp(0.0, 1.0);
        let (scale, top) = (1.0 + 0.3 * roomy, 0.835 + 0.115 * roomy);
        for seat in 0..self.game.players.len() {
            let column = [-1.35, 1.35, -0.63, 0.63][self.column_of(seat)];
            self.card(seat, vec2(column, top + 0.04 * roomy), scale);
            self.overhead(seat, scale);
        }
        self.labels(scale);
        self.scoreline(top, scale);
        if let Some(caption) = self.caption() {
            let (ink, at) = (
                Ink::new(caption.hue * 2.2 * caption.shown, 2.6),
                Vec2::Y * (-0.91 - 0.155 * roomy),
            );
            self.picture.hud.plate(
                caption.text,
                at,
                0.046 * scale * scale,
                Align::Centre,
                ink,
                palette::WALL * caption.shown,
            );
        }
        if let Some(banner) = self.banner() {
            let size =
                0.14_f32.min(2.4 / Text::width(&banner.text, 1.0)) * (0.7 + 0.3 * banner.shown);
            let ink = Ink::new(banner.hue * 2.9 * banner.shown, 5.5);
            self.picture.hud.plate(
                banner.text,
                Vec2::ZERO,
                size,
                Align::Centre,
                ink,
                banner.hue * banner.shown,
            );
        }
    }

    /// Even columns are on the left. A team's cards are on its own side, if they fit there.
    pub(super) fn column_of(&self, seat: usize) -> usize {
        let sides = self.game.players.iter().map(|player| usize::from(player.side));
        let (side, on_left) = (
            usize::from(self.game.players[seat].side),
            sides.clone().filter(|&it| it == 0).count(),
        );
        let fits = on_left <= 2 && self.game.players.len() - on_left <= 2;
        match self.game.goal {
            Goal::Flags(_) if fits => side + 2 * sides.take(seat).filter(|&it| it == side).count(),
            _ => seat,
        }
    }

    fn card(&mut self, seat: usize, at: Vec2, scale: f32) {
        let (fighter, player, tuning) =
            (&self.game.fighters[seat], &self.game.players[seat], self.tuning);
        let life =
            if fighter.is_alive() { 1.0 } else { 0.35 + 0.65 * self.fresh(fighter.fell, 0.5) };
        let (hue, hurt) = (self.hue(seat) * life, self.fresh(fighter.hurt, 0.3));

        let wait = fighter.next_throw.saturating_sub(self.game.tick) as f32 * TICK
            / tuning.grenade.recharge;
        let (hud, place) = (&mut self.picture.hud, |x: f32, y: f32| at + vec2(x, y * scale));
        let corners = rectangle(Vec2::ZERO, CARD).map(|it| place(it.x + it.y * 0.25, it.y));
        hud.panel(&corners, hue * 0.02, Ink::new(hue * 1.2, 2.0));

        let score = player.score.to_string();
        let size = (0.046 * scale)
            .min(0.58 / (Text::width(&player.name, 1.0) + Text::width(&score, 1.0) + 0.5));
        hud.text(&player.name, place(-0.285, 0.047), size, Align::Left, Ink::new(hue * 2.4, 2.6));
        hud.text(
            score,
            place(0.31, 0.047),
            size,
            Align::Right,
            Ink::new(palette::WHITE * 1.7 * life, 2.2),
        );
        let health = fighter.health / tuning.fighter.health;
        bar(
            hud,
            place(-0.055, -0.014),
            vec2(0.24, 0.016 * scale),
            health,
            hue.lerp(palette::WHITE, hurt),
        );
        let gun = if fighter.is_locked {
            palette::DANGER
        } else {
            palette::weapon(fighter.weapon, tuning).lerp(palette::EMBER, fighter.heat)
        };
        bar(hud, place(-0.185, -0.06), vec2(0.12, 0.009 * scale), fighter.heat, gun * life);

        let (ink, spot) = (
            Ink::new(
                palette::charge(fighter.charge) * life * if wait > 0.0 { 0.7 } else { 2.4 },
                2.0,
            ),
            place(0.255, -0.04),
        );
        hud.arc(spot, 0.038, TAU / 4.0, TAU * (1.0 - wait).max(0.0), ink);
        match fighter.charge {
            Charge::Blast => hud.outline(
                star(5, &[(0.25, 0.026), (0.75, 0.011)]).into_iter().map(|it| spot + it),
                ink,
            ),
            Charge::Vacuum => hud.path(
                (0..14_u8).map(f32::from).map(|it| spot + Vec2::from_angle(it * 0.8) * it * 0.0019),
                ink,
            ),
        }
        for round in (0..tuning.duel.wins as u8).filter(|_| matches!(self.game.goal, Goal::Duel)) {
            let pip = star(4, &[(0.0, 0.018)])
                .into_iter()
                .map(|it| place(-0.015 + f32::from(round) * 0.047, -0.06) + it);
            let is_won = u32::from(round) < player.wins;
            hud.outline(
                pip.clone(),
                Ink::new(if is_won { palette::GOLD * 2.4 } else { hue * 0.6 }, 1.6),
            );
            hud.fill(Blend::Glow, pip.map(|it| (it, palette::GOLD * 1.5 * f32::from(is_won))));
        }
    }

    fn scoreline(&mut self, top: f32, scale: f32) {
        let ((text, hue), hud) = (self.standing(), &mut self.picture.hud);
        let (high, low) = (top + 0.045 * scale * scale, top - 0.045);
        let y = if matches!(self.game.goal, Goal::Duel) { high.midpoint(low) } else { high };
        hud.text(text, Vec2::Y * y, 0.07, Align::Centre, Ink::new(hue * 2.4, 3.2));
        match self.game.goal {
            Goal::Duel => {}
            Goal::Flags(_) => {
                for (side, x) in [(0, -0.12), (1, 0.12)] {
                    let ink = Ink::new(palette::side(side) * 2.8, 4.0);
                    hud.text(
                        self.game.captures(side).to_string(),
                        vec2(x, low - 0.015),
                        0.085,
                        Align::Centre,
                        ink,
                    );
                }
            }
            Goal::Siege(siege) => {
                bar(
                    hud,
                    Vec2::Y * low,
                    vec2(0.24, 0.02),
                    siege.health / self.tuning.siege.beacon,
                    palette::GOLD,
                );
            }
        }
    }

    /// Health and heat, where the eye already is.
    fn overhead(&mut self, seat: usize, scale: f32) {
        let (fighter, lit) = (self.fighter(seat), 1.0 - self.picture.fade);
        if !fighter.is_alive() {
            return;
        }
        let (at, hue) = (self.seen(fighter.at.extend(1.0)) + Vec2::Y * 0.075, self.hue(seat) * lit);
        let hud = &mut self.picture.hud;
        bar(hud, at, vec2(0.06, 0.007), fighter.health / self.tuning.fighter.health, hue);
        if fighter.heat > 0.5 || fighter.is_locked {
            let from = at + vec2(-0.06, 0.02);
            hud.line(
                from,
                from + Vec2::X * 0.12 * fighter.heat,
                Ink::new(palette::EMBER * 2.4 * lit, 3.0),
            );
        }
        let named = if self.game.phase == Phase::Ready {
            1.0
        } else {
            self.fresh(Some(self.game.since), 1.5)
        };
        if fighter.is_locked {
            self.label("HOT", at + Vec2::Y * 0.065, palette::EMBER, scale, lit);
        } else {
            self.label(&self.game.players[seat].name, at + Vec2::Y * 0.055, hue, scale, named);
        }
    }

    /// Names the pick-ups and, at first, each material.
    fn labels(&mut self, scale: f32) {
        let shown = ease((INTRODUCTION - self.since(0)) * 3.0);
        for material in [Material::Mirror, Material::Glass, Material::Crystal, Material::Stone] {
            let bodies =
                self.game.bodies.iter().filter(|it| it.material == material && it.statue.is_none());
            // A big one, and clear of the title.
            let merit = |body: &&Body| (body.area.min(2.0) + body.at.y.abs().min(3.0)) as u32;
            if let Some(body) = bodies.max_by_key(merit) {
                let at = self.seen(body.at.extend(0.0)) - Vec2::Y * 0.13;
                self.label(
                    &format!("{material:?}").to_uppercase(),
                    at,
                    palette::material(material),
                    scale,
                    shown,
                );
            }
        }
        for pickup in &self.game.pickups {
            let name =
                if let Gift::Weapon(weapon) = pickup.gift { weapon.name() } else { "HEALTH" };
            let (at, hue) =
                (self.seen(pickup.at.extend(1.6)), palette::gift(pickup.gift, self.tuning));
            self.label(name, at, hue, scale, passing(self.since(pickup.born), 3.0));
        }
    }

    fn label(&mut self, text: &str, at: Vec2, hue: Colour, scale: f32, shown: f32) {
        if shown > 0.05 {
            let size = 0.038 * scale;
            let shade = rectangle(
                at,
                vec2(Text::width(text, size) / 2.0 + 0.01, size * 0.8 * shown.sqrt()),
            );
            self.picture.hud.fill(Blend::Solid, shade.map(|corner| (corner, hue * 0.015)));
            self.picture.hud.text(text, at, size, Align::Centre, Ink::new(hue * 2.2 * shown, 2.3));
        }
    }
}
