//! Health, scrap, the coming wave, the turrets to choose from, and advice.

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Blend, Colour, Ink, Medium, Outcome, TICK, shapes::rectangle};

use super::{
    Canvas, robots,
    turrets::{self, Manner},
};
use crate::{
    content::{Make, Species},
    palette::{self, ALARM, HAZARD, SAFE, WHITE},
    rules::{BUTTONS, Control, Refusal, control_at},
};

impl Canvas<'_> {
    fn is_text(&self) -> bool {
        self.view.medium != Medium::Pixels
    }

    fn write(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        size: f32,
        align: Align,
        colour: Colour,
    ) {
        self.picture.hud.text(text, at, size, align, Ink::new(colour, 1.2 + 24.0 * size));
    }

    fn announce(&mut self, text: &str, y: f32, size: f32, colour: Colour) {
        match self.is_text() {
            true => self.write(format!(" {text} "), Vec2::Y * y, size, Align::Centre, colour * 2.0),
            false => self.picture.hud.plate(
                text.into(),
                Vec2::Y * y,
                size,
                Align::Centre,
                Ink::new(colour * 2.1, 1.2 + 24.0 * size),
                colour,
            ),
        }
    }

    pub(super) fn hud(&mut self) {
        let (game, tuning) = (self.game, &self.content.tuning);
        let corner = if self.is_text() {
            self.view.corner - vec2(0.02, 0.04)
        } else {
            self.view.corner.min(vec2(1.6, 1.0)) - vec2(0.12, 0.085)
        };
        let drones = game.drones.iter().enumerate().map(|(seat, drone)| {
            ("Drone", drone.health / tuning.drone.health, palette::drone(seat))
        });
        let bars =
            [("House", game.safehouse / tuning.safehouse.health, SAFE)].into_iter().chain(drones);
        for (row, (label, share, colour)) in (0_u8..).zip(bars) {
            self.bar(
                label,
                vec2(-corner.x, corner.y - 0.083 * f32::from(row)),
                share,
                if share < 0.3 { ALARM + 0.1 } else { colour },
            );
        }
        self.write(format!("Scrap {}", game.scrap), corner, 0.066, Align::Right, HAZARD * 2.3);
        self.write(
            game.score.to_string(),
            corner - Vec2::Y * 0.095,
            0.05,
            Align::Right,
            WHITE * 1.4,
        );
        self.waves(corner.y);
        if game.spawner.wave == 0 && game.rest > 0 && game.turrets.is_empty() {
            self.announce(&self.content.map.name, 0.55, 0.09, SAFE);
        }
        BUTTONS.into_iter().for_each(|(control, middle)| self.button(control, middle));

        match game.outcome {
            Outcome::Won => self.announce("The safehouse stands", 0.1, 0.12, SAFE),
            Outcome::Lost if game.safehouse <= 0.0 => {
                self.announce("The robots got in", 0.1, 0.12, ALARM + 0.15);
            }
            Outcome::Lost => self.announce("Shot by your own turrets", 0.1, 0.11, ALARM + 0.15),
            Outcome::Unfinished => self
                .advice()
                .into_iter()
                .for_each(|advice| self.announce(advice, -0.7, 0.05, WHITE * 0.9)),
        }
    }

    fn bar(&mut self, label: &str, left: Vec2, share: f32, colour: Colour) {
        if self.is_text() {
            return self.write(
                format!("{label} {:.0}%", share * 100.0),
                left,
                0.05,
                Align::Left,
                colour * 2.0,
            );
        }
        self.write(label, left, 0.046, Align::Left, colour * 1.8);
        let (start, hud) = (left + Vec2::X * 0.23, &mut self.picture.hud);
        hud.panel(
            &rectangle(start + Vec2::X * 0.18, vec2(0.19, 0.025)),
            colour * 0.02,
            Ink::new(colour * 1.6, 2.2),
        );
        hud.fill(
            Blend::Glow,
            rectangle(start + Vec2::X * 0.18 * share, vec2(0.18 * share, 0.014))
                .map(|it| (it, colour * 1.3)),
        );
    }

    /// This wave's number, and who is in the next to come.
    fn waves(&mut self, y: f32) {
        let (game, waves) = (self.game, &self.content.map.waves);
        let wave =
            if game.outcome == Outcome::Won { game.spawner.wave - 1 } else { game.spawner.wave };
        let of = if game.is_endless { String::new() } else { format!("/{}", waves.written()) };
        let due = if game.rest > 0 && game.outcome == Outcome::Unfinished {
            format!(" in {:.0}", (game.rest as f32 * TICK).ceil())
        } else {
            String::new()
        };
        self.write(
            format!("Wave {}{of}{due}", wave + 1),
            Vec2::Y * y,
            0.06,
            Align::Centre,
            WHITE * 2.0,
        );
        let next = game.spawner.wave + u32::from(game.rest == 0);
        if !game.is_endless && next >= waves.written() {
            return;
        }
        let (census, row) = (waves.census(next), y - if self.is_text() { 0.083 } else { 0.115 });
        if self.is_text() {
            let counts =
                Vec::from_iter(census.iter().map(|(make, count)| format!("{count} {make:?}")));
            return self.write(
                format!("Next: {}", counts.join(", ")),
                Vec2::Y * row,
                0.05,
                Align::Centre,
                ALARM * 2.0 + 0.6,
            );
        }
        let left = 0.06 - 0.115 * census.len() as f32;
        self.write("Next", vec2(left - 0.02, row), 0.046, Align::Right, WHITE * 1.2);
        for (slot, (make, count)) in (0_u8..).zip(census) {
            let at = vec2(left + 0.06 + 0.23 * f32::from(slot), row);
            robots::robot(
                &mut self.picture.hud_cutout(at - Vec2::Y * 0.04, Vec2::splat(0.07)),
                make,
                0.0,
                false,
                1.9,
            );
            self.write(count.to_string(), at + Vec2::X * 0.08, 0.048, Align::Left, WHITE * 1.7);
        }
    }

    fn button(&mut self, control: Control, middle: Vec2) {
        let (game, tuning) = (self.game, &self.content.tuning);
        let (label, colour, choosers, is_possible) = match control {
            Control::Choose(species) => {
                let (cost, choosers) = (
                    tuning.gun(species).cost,
                    game.drones.iter().map(|it| it.choice == Some(species)).collect(),
                );
                (
                    format!("{species:?} {cost}"),
                    palette::turret(species),
                    choosers,
                    game.scrap as f32 >= cost,
                )
            }
            Control::Hurry => (
                ">> Fast".into(),
                WHITE,
                Vec::from_iter(game.drones.iter().map(|it| it.hurries)),
                true,
            ),
        };
        let is_pointed =
            game.drones.iter().any(|drone| drone.pointer.and_then(control_at) == Some(control));
        let lit = if is_possible { 2.0 } else { 0.7 };
        if self.is_text() {
            let text = if choosers.contains(&true) {
                format!(">[{label}]<")
            } else {
                format!("[{label}]")
            };
            return self.write(text, middle, 0.05, Align::Centre, colour * lit);
        }
        self.picture.hud.panel(
            &rectangle(middle, Control::HALF),
            colour * if is_pointed { 0.07 } else { 0.012 },
            Ink::new(colour * 0.3 * lit, 2.0),
        );
        for (seat, _) in choosers.into_iter().enumerate().filter(|it| it.1) {
            self.picture.hud.outline(
                rectangle(middle, Control::HALF + 0.012 * seat as f32),
                Ink::new(palette::drone(seat) * 2.4, 4.0),
            );
        }
        let mut text_at = middle;
        if let Control::Choose(species) = control {
            let foot =
                middle + vec2(-0.195, if species == Species::Roomba { -0.035 } else { -0.068 });
            turrets::turret(
                &mut self.picture.hud_cutout(foot, Vec2::splat(0.085)),
                species,
                &Manner::posed(self.time, lit * 0.8),
            );
            text_at.x += 0.09;
        }
        self.write(label, text_at, 0.047, Align::Centre, colour * lit);
    }

    fn advice(&self) -> Option<&'static str> {
        let (game, drone) = (self.game, &self.game.drones[0]);
        let refusal =
            game.drones.iter().filter_map(|drone| drone.refusal).find(|it| self.since(it.1) < 2.0);
        let (is_early, waves) = (game.spawner.wave < 2, &self.content.map.waves);
        let is_new = |make: Make| {
            game.rest > 0
                && (0..=game.spawner.wave.min(50))
                    .position(|wave| waves.groups(wave).any(|it| it.kind == make))
                    == Some(game.spawner.wave as usize)
        };
        Some(match refusal.map(|it| it.0) {
            Some(Refusal::TooDear) => "Not enough scrap.",
            Some(Refusal::NoRoom) => "There is no room for it there.",
            Some(Refusal::FullyGrown) => "That one is as good as it gets.",
            Some(Refusal::TooMany) => "No more turrets. Set one on another to improve it.",
            None if is_early && game.turrets.iter().any(|it| it.suspicion[0] > 0.0) => {
                "It has seen you. Keep still!"
            }
            None if drone.is_flying() && drone.health < 0.3 * self.content.tuning.drone.health => {
                "Mend the drone over the safehouse."
            }
            None if game.turrets.is_empty() && drone.pointer.is_some() => {
                "Hold the button to fly to the red road and build."
            }
            None if game.turrets.is_empty() => "Fly to the red road, and set a cat down.",
            None if is_early
                && game.turrets.iter().any(|it| !it.is_armed(&self.content.tuning)) =>
            {
                "Get out of its ring before it wakes."
            }
            None if is_early && !game.litter.is_empty() => {
                "Fetch the yellow scrap, in short dashes."
            }
            None if is_new(Make::Dozer) => "Dozers shrug off pistols. A roomba hits harder.",
            None if is_new(Make::Peeper) => "Peepers freeze when watched. Cats can't hit them.",
            None if game.spawner.wave == 2 && game.rest > 0 => {
                "Set a cat or a horse on its like to improve it."
            }
            None => return None,
        })
    }
}
