//! The stage between rounds, where each jester stands on a drum as tall as its wins.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{
    Align, Blend, Camera, Ink, Rng, Text,
    math::{ease, ease_out},
    shapes::star,
};

use super::{
    Canvas,
    blocks::Column,
    figure::{Mood, Pose},
    icons,
};
use crate::{
    palette,
    rules::{AWARD, STAGE},
};

const SPACING: f32 = 2.15;
const CONFETTI: u64 = 140;

impl Canvas<'_> {
    pub(super) fn scoreboard(&mut self) {
        self.picture.camera = Camera {
            target: STAGE.extend(1.05),
            distance: 13.0,
            reach: 3.5,
            tilt: 1.22,
            turn: 0.0,
        };
        self.picture.ambient = self.palette.floor * 0.014;
        self.stage();
        let seats = self.game.players.len();
        for seat in 0..seats {
            self.standing(
                seat,
                STAGE + Vec2::X * (seat as f32 - (seats - 1) as f32 / 2.0) * SPACING,
            );
        }

        let ((verdict, hue), shown) = (self.verdict(), 1.0 - self.picture.fade);
        let size = 0.115_f32.min(2.3 / Text::width(&verdict, 1.0));
        let ink = Ink::new(hue * 2.9 * shown, 5.0);
        self.picture.hud.plate(verdict, Vec2::Y * 0.8, size, Align::Centre, ink, hue * shown);
        if self.game.champion(self.content).is_some() {
            self.confetti();
        }
    }

    /// The wins to show, which rise to the true number as the star is handed over.
    pub(super) fn wins_so_far(&self, seat: usize) -> f32 {
        let has_won = self.round.victors() == Some(self.round.jesters[seat].team);
        let owed = 1.0 - ease((self.phase_time() - AWARD + 0.3) / 0.3);
        self.game.players[seat].wins as f32 - if has_won { owed } else { 0.0 }
    }

    /// A ring to stand in, under a striped roof with bunting.
    fn stage(&mut self) {
        let (wall, floor) = (self.palette.wall, self.palette.floor);
        for (radius, ink) in [(5.4, Ink::new(wall * 1.1, 3.0)), (5.8, Ink::new(wall * 0.6, 2.0))] {
            self.picture.floor.arc(STAGE + Vec2::Y * 0.5, radius, -0.3, TAU / 2.0 + 0.6, ink);
        }
        let (peak, hem) = (STAGE.extend(9.0) + Vec3::Y * 3.0, |step: i32| {
            let way = Vec2::from_angle(FRAC_PI_2 + step as f32 * 0.13);
            (STAGE + way * vec2(11.0, 7.0)).extend(0.0)
        });
        for step in -12..12 {
            let (hue, world) = (if step % 2 == 0 { wall } else { floor }, &mut self.picture.world);
            world.trail([(hem(step), Ink::new(hue * 0.25, 1.8)), (peak, Ink::new(hue * 1.6, 1.8))]);
            world.fill(
                Blend::Glow,
                [(hem(step), Vec3::ZERO), (hem(step + 1), Vec3::ZERO), (peak, hue * 0.3)],
            );
        }
        let string = |step: i32| {
            let sag = ((step + 24) % 12) as f32 / 6.0 - 1.0;
            STAGE.extend(2.75 + 0.55 * sag * sag) + vec3(step as f32 * 0.45, 3.0, 0.0)
        };
        for step in -24..24 {
            let (from, to, hue) =
                (string(step), string(step + 1), palette::jester(step.rem_euclid(4) as u8));
            let flag = [
                from,
                to,
                (from + to) / 2.0 + vec3(0.04 * self.wave(0.6, step as f32), 0.0, -0.42),
            ];
            self.picture.world.outline(flag, Ink::new(hue * 0.95, 1.8));
            self.picture.world.fill(Blend::Glow, flag.map(|corner| (corner, hue * 0.1)));
        }
    }

    fn standing(&mut self, seat: usize, at: Vec2) {
        let (jester, player) = (&self.round.jesters[seat], &self.game.players[seat]);
        let (hue, goal, wins) = (
            palette::jester(jester.colour),
            self.content.tuning.round.wins,
            self.wins_so_far(seat),
        );
        let height = 0.2 + 1.05 * (wins / goal).clamp(0.0, 1.0);
        let outline = star(16, &[(0.0, 0.82)]);
        self.column(&Column {
            outline: &outline,
            foot: at.extend(0.0),
            height,
            hue,
            rim: 2.5,
            glow: 0.55,
        });
        let lacing = (8..=16)
            .map(|it| (at + outline[it % 16]).extend(if it % 2 == 0 { height } else { 0.0 }));
        self.picture.world.path(lacing, Ink::new(hue * 0.8, 1.8));

        let (foot, has_won) = (at.extend(height), self.round.victors() == Some(jester.team));
        let mut pose = self.idling(foot, jester.colour);
        if has_won {
            pose = self.crowing(foot, self.phase_time());
            let beam = [
                (foot + vec3(0.0, 1.0, 7.0), 0.12),
                (foot + vec3(-1.0, 0.5, 0.0), 0.03),
                (foot + vec3(1.0, 0.5, 0.0), 0.03),
            ];
            self.picture.world.fill(
                Blend::Glow,
                beam.map(|(at, glow)| (at, hue.lerp(palette::WHITE, 0.5) * glow)),
            );
            self.picture.light(foot + Vec3::Z, 2.6, hue * 0.7);
        } else {
            pose = Pose { mood: Mood::Glum, bow: 0.2, bells: pose.bells - Vec2::Y * 0.13, ..pose };
        }
        self.figure(jester.colour, &Pose { size: 1.2, ..pose }, if has_won { 1.0 } else { 0.9 });

        let Some(seen) = self.picture.camera.projection().project(at.extend(0.0)) else { return };
        let (shown, label) = (1.0 - self.picture.fade, self.label(seat));
        let (hud, ink) = (&mut self.picture.hud, Ink::new(hue * 2.4 * shown, 3.2));
        let size = 0.062_f32.min(0.44 / Text::width(&label, 1.0));
        let start = vec2(seen.x - Text::width(&label, size) / 2.0 - 0.02, -0.53);
        hud.outline(icons::suit(jester.colour).map(|it| start + it * 0.034), ink * 0.9);
        hud.text(label, start + Vec2::X * 0.065, size, Align::Left, ink);
        for round in (0..goal as u8).map(f32::from) {
            let won = (wins - round).clamp(0.0, 1.0);
            let swell = if won > 0.0 && won < 1.0 { 2.0 - ease_out(won) } else { 1.0 };
            let at = vec2(seen.x + (round + 0.5 - goal / 2.0) * 0.5 / goal, -0.67);
            hud.star(at, 0.044 * swell * shown, hue * shown, won * shown);
        }
        let (score, white) = (
            player.score.saturating_add(jester.score),
            Ink::new(palette::WHITE * 1.7 * shown, 2.6),
        );
        hud.text(score.to_string(), vec2(seen.x, -0.8), 0.052, Align::Centre, white);
    }

    fn confetti(&mut self) {
        let time = self.phase_time() - AWARD;
        for flake in 0..CONFETTI {
            let mut dice = Rng::new(flake, 7);
            let fallen = time * dice.range(0.2..0.32) - dice.unit();
            if fallen < 0.0 {
                continue;
            }
            let drift = vec2(
                dice.range(-7.0..7.0) + 0.3 * self.wave(0.5, flake as f32),
                dice.range(-2.0..2.0),
            );
            let at = (STAGE + drift).extend(5.5 - 6.0 * fallen.fract());
            let half = Vec2::from_angle(self.spin(0.8) + flake as f32) * 0.06;
            let (half, hue) = (vec3(half.x, 0.0, half.y), palette::jester(flake as u8));
            self.picture.world.line(
                at - half,
                at + half,
                Ink::new(hue * 2.2 * ease(8.0 - 8.0 * fallen.fract()), 4.0),
            );
        }
    }
}
