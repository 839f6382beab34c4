//! The tank, the hearts, the share that is clear, and a line of advice.

use glam::{Vec2, vec2};
use vectorcade_kit::{
    Align, Blend, Colour, Ink, TICK, TICKS_PER_SECOND,
    shapes::{mirrored, rectangle},
};

use super::{Canvas, props};
use crate::{
    garden::HOME,
    palette::{GOO, GRASS, HEART, SUN, WATER, WHITE},
    rules::{Cause, Errand, Kind, News, Nozzle, Phase},
};

/// For how long news is shown, in seconds.
const NEWS: f32 = 6.0;
/// For how long pests are explained.
const LESSON_TICKS: u32 = 100 * TICKS_PER_SECOND;
const HALF_HEART: [(f32, f32); 6] =
    [(0.45, 0.0), (0.9, 0.35), (0.85, 0.8), (0.4, 1.0), (-0.15, 0.8), (-1.0, 0.0)];

pub fn name(nozzle: Nozzle) -> &'static str {
    match nozzle {
        Nozzle::Hose => "Hose",
        Nozzle::Fan => "Fan",
        Nozzle::Jet => "Jet",
        Nozzle::Balloon => "Balloons",
        Nozzle::Sprinkler => "Sprinkler",
    }
}

impl Canvas<'_> {
    pub(super) fn write(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        size: f32,
        align: Align,
        colour: Colour,
    ) {
        self.picture.hud.text(text, at, size, align, Ink::new(colour, 1.2 + 24.0 * size));
    }

    /// On a plate, since the garden is busy.
    fn label(&mut self, text: String, at: Vec2, size: f32, align: Align, colour: Colour) {
        self.picture.hud.plate(
            text,
            at,
            size,
            align,
            Ink::new(colour * 2.0, 1.2 + 24.0 * size),
            colour * 0.5,
        );
    }

    pub(super) fn caption(&mut self, text: &str, y: f32, colour: Colour) {
        match self.is_text() {
            true => {
                self.write(format!(" {text} "), Vec2::Y * y, 0.056, Align::Centre, colour * 2.0);
            }
            false => self.label(text.into(), Vec2::Y * y, 0.056, Align::Centre, colour),
        }
    }

    pub(super) fn hud(&mut self) {
        let (game, tuning) = (self.game, &self.content.tuning);
        let (gardener, corner) = (&game.gardener, self.view.corner - vec2(0.12, 0.11));
        let (water, share) = (gardener.water / gardener.capacity(tuning), game.share_clear());
        let seconds = game.ticks / TICKS_PER_SECOND;
        let (score, clock) =
            (game.score(self.content), format!("{}:{:02}", seconds / 60, seconds % 60));
        let him = game.pests.iter().find(|pest| pest.kind == Kind::Neighbour);
        let (label, filled, colour) = match him {
            Some(him) => ("The neighbour".into(), him.health / tuning.neighbour.health, HEART),
            None => (
                format!("Clear {:.0}% of {}%", share.floor(), self.content.level.share),
                share / self.content.level.share,
                GRASS,
            ),
        };
        let lives = game.lives.map_or(String::new(), |[left, _]| format!("  Lives {left}"));
        if self.is_text() {
            let (tenths, row) = (
                (water * 10.0).ceil() as usize,
                self.view.corner.y - self.view.character().y / 2.0,
            );
            let line = format!(
                " Water [{:<10}] {}  Hearts {}{lives}  {label}  {score}  {clock} ",
                "#".repeat(tenths.min(10)),
                name(gardener.nozzle),
                gardener.hearts.ceil()
            );
            self.write(line, Vec2::Y * row, 0.05, Align::Centre, WHITE * 2.0);
        } else {
            let left = vec2(-corner.x, corner.y);
            self.gauge(left + Vec2::X * 0.3, 0.3, water, if water < 0.2 { HEART } else { WATER });
            self.hearts(left - Vec2::Y * 0.105);
            self.gauge(Vec2::Y * corner.y, 0.42, filled.min(1.0), colour);
            self.label(
                label,
                Vec2::Y * (corner.y - 0.095),
                0.052,
                Align::Centre,
                colour.lerp(WHITE, 0.4),
            );
            self.label(score.to_string(), corner - Vec2::X * 0.04, 0.07, Align::Right, WHITE);
            self.label(clock + &lives, corner - vec2(0.08, 0.125), 0.05, Align::Right, WHITE * 0.7);
            self.nozzles(-corner + vec2(0.07, 0.03));
        }
        if let Some((advice, colour)) = self.advice().filter(|_| game.phase == Phase::Gardening) {
            self.caption(advice, 0.21 - corner.y, colour);
        }
    }

    fn gauge(&mut self, middle: Vec2, half: f32, filled: f32, colour: Colour) {
        let hud = &mut self.picture.hud;
        let rim = [(1.0, 0.0), (0.94, 1.0), (-0.94, 1.0), (-1.0, 0.0), (-0.94, -1.0), (0.94, -1.0)]
            .map(|(x, y)| middle + vec2(x * half, y * 0.034));
        hud.panel(&rim, colour * 0.02, Ink::new(colour * 1.9, 2.8));
        let length = half * 0.91 * filled;
        let bar = rectangle(middle + Vec2::X * (length - half * 0.91), vec2(length, 0.019));
        hud.fill(Blend::Glow, bar.into_iter().zip([0.5, 1.2, 1.9, 0.9].map(|it| colour * it)));
    }

    fn hearts(&mut self, left: Vec2) {
        for heart in 0..self.content.tuning.gardener.hearts as u8 {
            let is_whole = f32::from(heart) < self.game.gardener.hearts;
            let mut figure = self
                .picture
                .hud_cutout(left + Vec2::X * (0.05 + 0.09 * f32::from(heart)), Vec2::splat(0.034));
            figure.fill = if is_whole { 0.5 } else { 0.0 };
            figure.part(
                mirrored(&HALF_HEART).into_iter().map(Vec2::perp),
                (HEART + 0.06) * if is_whole { 2.2 } else { 0.6 },
            );
        }
    }

    fn nozzles(&mut self, left: Vec2) {
        let (owned, held) = (self.game.nozzles(), self.game.gardener.nozzle);
        for (slot, nozzle) in (0_u8..).zip(owned.clone()) {
            let (at, lit) =
                (left + Vec2::X * 0.16 * f32::from(slot), if nozzle == held { 2.4 } else { 0.8 });
            self.picture.hud.panel(
                &rectangle(at, Vec2::splat(0.066)),
                GOO * 0.01,
                Ink::new(WHITE * lit * lit * 0.25, 2.0),
            );
            props::nozzle(&mut self.picture.hud_cutout(at, Vec2::splat(0.055)), nozzle, lit);
        }
        self.label(
            name(held).into(),
            left + Vec2::X * (0.16 * owned.count() as f32 - 0.02),
            0.052,
            Align::Left,
            SUN,
        );
    }

    /// Each lesson comes when it is needed, and stops once it is learnt.
    fn advice(&self) -> Option<(&'static str, Colour)> {
        let (game, gardener, tuning) = (self.game, &self.game.gardener, &self.content.tuning);
        let (news, is_early) = (
            Some(game.news.0)
                .filter(|_| game.ticks.saturating_sub(game.news.1) as f32 * TICK < NEWS),
            game.ticks < LESSON_TICKS,
        );
        let is_near = |kind: Kind, range: f32| {
            is_early
                && game
                    .pests
                    .iter()
                    .any(|it| it.kind == kind && it.is_up() && it.at.distance(gardener.at) < range)
        };
        let first_sweep = game.fertiliser.clear < 230;
        Some(match (news, game.errand) {
            (Some(News::Found(Nozzle::Fan)), _) => {
                ("The Fan sweeps wide. Button 2 swaps nozzles.", SUN)
            }
            (Some(News::Found(Nozzle::Jet)), _) => {
                ("The Jet cuts through pests. Button 2 swaps.", SUN)
            }
            (Some(News::Found(Nozzle::Balloon)), _) => {
                ("Balloons sail over anything. Button 2 swaps.", SUN)
            }
            (Some(News::Found(_)), _) => ("Sprinklers work alone. Button 2 swaps.", SUN),
            (Some(News::Errand), Errand::SeeHimOff) => {
                ("He has come for the house. Soak him!", HEART + 0.2)
            }
            _ if gardener.water < 0.12 * gardener.capacity(tuning) && !gardener.is_refilling => {
                ("Nearly dry. Refill at home or at a tap.", WATER + 0.2)
            }
            (_, Errand::GoHome) => ("That's enough! Follow your trail home.", GRASS),
            _ if first_sweep => ("Hold fire to hose the fertiliser away.", WHITE),
            _ if is_near(Kind::Bee, 10.0) => ("Bees dart in a line. Step aside, and spray.", SUN),
            _ if is_near(Kind::Snail, 8.0) => ("Snails lay more of it. Spray them small.", SUN),
            _ if is_near(Kind::Vine, 4.5) => ("Vines grow back unless you wash round them.", SUN),
            _ if game.ticks < 45 * TICKS_PER_SECOND && gardener.at.length() < 2.0 * HOME => {
                ("Four paths leave from the lawn's corners.", WHITE)
            }
            _ => return None,
        })
    }

    pub(super) fn explanation(&mut self, cause: Cause) {
        let (why, cost) = (
            match cause {
                Cause::Bee => "Stung once too often",
                Cause::Snail => "Run over by a snail",
                Cause::Sack => "Felled by a sack",
                Cause::Spreader => "Mown down by the neighbour",
            },
            &self.content.tuning.fainting,
        );
        let shown = vectorcade_kit::math::ease(self.time * 2.0 - 1.0);
        self.write(why, Vec2::Y * 0.2, 0.1, Align::Centre, (HEART + 0.2) * 2.2 * shown);
        let lines = match self.game.phase {
            Phase::Lost(_) => {
                ["The neighbour gets the house.".into(), String::new(), String::new()]
            }
            _ => [
                "You come round where you fell.".into(),
                "The fertiliser has crept back round you,".into(),
                format!(
                    "and you lose {} points and {:.0}% of your water.",
                    cost.points,
                    cost.water * 100.0
                ),
            ],
        };
        for (row, line) in (0_u8..).zip(lines) {
            self.write(
                line,
                Vec2::Y * (-0.01 - 0.11 * f32::from(row)),
                0.056,
                Align::Centre,
                WHITE * 1.7 * shown,
            );
        }
    }
}
