//! Scores, missed flights, and what there is to say.

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Colour, Ink, Medium, Outcome, math::passing};

use super::Canvas;
use crate::{
    palette::{self, ALARM, SIGN, WHITE},
    rules::{Desk, LESSONS, Mode, Verdict},
};

const AEROPLANE: [(f32, f32); 8] = [
    (1.0, 0.0),
    (0.75, 0.14),
    (0.25, 0.14),
    (-0.25, 0.95),
    (-0.2, 0.14),
    (-0.7, 0.12),
    (-0.95, 0.42),
    (-0.88, 0.0),
];

impl Canvas<'_> {
    fn say(&mut self, text: String, at: Vec2, size: f32, align: Align, colour: Colour) {
        let ink = Ink::new(colour * 2.1, 1.2 + 24.0 * size);
        match self.view.medium {
            Medium::Pixels => self.picture.hud.plate(text, at, size, align, ink, colour * 0.7),
            _ => self.picture.hud.text(format!(" {text} "), at, size, align, ink),
        }
    }

    /// Whether the wanted bag is marked: for the tutorial's first two, and a shift's first.
    pub(super) fn points_it_out(&self) -> bool {
        let desk = &self.game.desks[0];
        desk.is_ready()
            && match self.game.mode {
                Mode::Tutorial => desk.served < 2,
                Mode::Shift => desk.served + desk.missed == 0,
                Mode::Contest => false,
            }
    }

    pub(super) fn hud(&mut self) {
        let (game, tuning, is_text) =
            (self.game, &self.content.tuning, self.view.medium != Medium::Pixels);
        let corner = self.view.corner - if is_text { vec2(0.02, 0.04) } else { vec2(0.15, 0.085) };
        for (seat, desk) in game.desks.iter().enumerate() {
            let (side, align) = if seat == 0 { (-1.0, Align::Left) } else { (1.0, Align::Right) };
            let (times, flights) = (
                desk.multiplier(tuning),
                game.misses_allowed.saturating_sub(desk.missed.saturating_sub(desk.forgiven)),
            );
            let mut line = match game.mode {
                Mode::Contest => format!("{} {}/{}", desk.name, desk.served, tuning.round.contest),
                _ if times > 1 => format!("{:06}  x{times}", desk.score),
                _ => format!("{:06}", desk.score),
            };
            if is_text && game.mode != Mode::Tutorial {
                line += &format!("  Chances {flights}");
            } else if game.mode != Mode::Tutorial {
                let row = if game.mode == Mode::Shift {
                    corner
                } else {
                    vec2(corner.x * side, -corner.y)
                };
                (0..flights.min(9)).for_each(|it| {
                    self.aeroplane(row - Vec2::X * row.x.signum() * 0.11 * it as f32);
                });
            }
            self.say(
                line,
                corner * vec2(side, 1.0),
                0.06,
                align,
                if game.mode == Mode::Contest { palette::player(desk.colour) } else { SIGN },
            );
        }
        let heading = match game.mode {
            Mode::Tutorial => {
                format!("Step {} of {LESSONS}", (game.desks[0].served + 1).min(LESSONS))
            }
            _ if self.since(0) < 4.0 => self.content.hall.name.clone(),
            _ => format!("Round {}", game.round + 1),
        };
        self.say(heading, Vec2::Y * corner.y, 0.052, Align::Centre, WHITE * 0.8);

        let advice = game.desks.iter().find_map(|desk| self.advice(desk));
        if let Some((advice, colour)) = advice.filter(|_| game.outcome == Outcome::Unfinished) {
            self.say(
                advice,
                Vec2::Y * if is_text { -corner.y } else { corner.y - 0.112 },
                0.052,
                Align::Centre,
                colour,
            );
        }
        let banner = match (game.outcome, game.winner.and_then(|seat| game.desks.get(seat))) {
            (Outcome::Won, Some(desk)) if game.mode == Mode::Contest => {
                format!("{} wins", desk.name)
            }
            (Outcome::Won, _) => "You're hired".into(),
            (Outcome::Lost, _) => "Gate closed".into(),
            _ => return,
        };
        let shown = passing(self.since(game.ended) + 0.05, f32::INFINITY);
        self.say(
            banner,
            Vec2::Y * 0.15,
            0.16 * shown,
            Align::Centre,
            if game.outcome == Outcome::Lost { ALARM + 0.15 } else { SIGN },
        );
    }

    fn aeroplane(&mut self, at: Vec2) {
        let outline = vectorcade_kit::shapes::mirrored(&AEROPLANE)
            .into_iter()
            .map(|it| at + it.rotate(vec2(0.8, 0.6)) * 0.045);
        self.picture.hud.outline(outline, Ink::new(SIGN * 2.2, 2.4));
    }

    fn advice(&self, desk: &Desk) -> Option<(String, Colour)> {
        let (game, hall) = (self.game, &self.content.hall);
        let place = game.place_of(desk.wanted)?;
        let (is_near, is_in_reach) =
            (hall.places[place].belt == 0, game.nearest_in_reach(self.content) == Some(place));
        let is_learning = game.mode == Mode::Tutorial
            || game.mode == Mode::Shift && desk.served + desk.missed < 2;
        let advice = match desk.verdict.filter(|it| self.since(it.1) < 2.0).map(|it| it.0) {
            Some(Verdict::Wrong(bag)) => {
                let wrong = if bag.shape != desk.wanted.shape {
                    "shape"
                } else if bag.pattern != desk.wanted.pattern {
                    "pattern"
                } else {
                    "tag"
                };
                let cost = if game.mode == Mode::Tutorial {
                    String::new()
                } else {
                    format!(" {} seconds lost.", self.content.tuning.grab.wrong)
                };
                return Some((format!("Wrong {wrong}!{cost}"), ALARM + 0.25));
            }
            Some(Verdict::OutOfReach) => "Out of reach. Bring it to the lit box.",
            None if game.round > 0 && self.since(game.round_began) < 2.5 => {
                "New bags, and faster belts."
            }
            None if desk.leaver.is_some_and(|it| it.bag.is_none()) && desk.ticks < 150 => {
                return Some(("They missed their flight.".into(), ALARM + 0.25));
            }
            None if !is_learning || !desk.is_ready() => return None,
            None if game.mode == Mode::Tutorial && desk.served == 2 => {
                "Now find one yourself, and bring it over."
            }
            None if game.mode == Mode::Tutorial && desk.served > 2 => {
                "Some look alike. Check the pattern and the tag."
            }
            None if !self.points_it_out() => "Find it, and use the switches to bring it over.",
            None if is_in_reach => "Now! Click it, or press button 2.",
            None if is_near && game.levers.iter().any(|it| it.is_set) => {
                "It's across. Unset the switch, or it may go back."
            }
            None if is_near => "That's their bag. Wait until it's in the lit box.",
            None if game.levers.iter().any(|it| it.is_set) => {
                "While a switch is set, bags change belts there."
            }
            None => "It's on the far belt. Click or press the switch.",
        };
        Some((advice.into(), WHITE))
    }
}
