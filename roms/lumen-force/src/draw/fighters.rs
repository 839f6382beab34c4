//! Fighters, who stride, lean and recoil.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, vec3};
use vectorcade_kit::{
    Ink, Paint,
    math::{ease_out, sin},
    shapes::pose,
};

use super::Canvas;
use crate::{
    models::{self, FIGHTER_SIZE, FLOOR, leaning, on_floor},
    palette,
    rules::{Fighter, Phase},
};

const LEAN: f32 = 0.36;

impl Canvas<'_> {
    pub(super) fn fighters(&mut self) {
        for (seat, _) in self.game.alive() {
            let (fighter, hue) = (self.fighter(seat), self.hue(seat));
            self.figure(seat, &fighter);
            self.aim_line(&fighter, Ink::new(hue * 1.3, 2.0));
            self.picture.light(fighter.at.extend(FLOOR), 2.6, hue * 0.42);
            let base = Ink::new(hue * 1.1, 2.0);
            self.picture.world.circle(on_floor(fighter.at + Vec2::Y * FLOOR * LEAN), 0.62, base);
            if self.game.tick < fighter.safe_until {
                for third in [0.0, 1.0, 2.0] {
                    let start = self.spin(0.8) + third * TAU / 3.0;
                    self.picture.world.arc(
                        fighter.at,
                        0.95,
                        start,
                        1.5,
                        Ink::new(palette::WHITE * 1.8, 2.4),
                    );
                }
            }
        }
    }

    fn figure(&mut self, seat: usize, fighter: &Fighter) {
        let (hurt, kick) = (self.fresh(fighter.hurt, 0.3), self.fresh(fighter.fired, 0.16));
        let hue = self.hue(seat).lerp(palette::WHITE, hurt * 0.7);
        let paint =
            Paint { ink: Ink::new(hue * (2.0 + hurt), 2.2), crease: 0.22, fill: hue * 0.42 };
        let pace = (fighter.velocity / self.tuning.fighter.speed).clamp_length_max(1.0);
        let has_won = matches!(self.game.phase, Phase::Cheer(Some(it)) | Phase::Over(Some(it)) if !self.game.are_rivals(it.into(), seat));
        let hop = if has_won {
            self.wave(1.1, 0.0).abs() * 0.6
        } else {
            sin(fighter.gait).abs() * pace.length() * 0.07
        };
        let arriving = if self.game.phase == Phase::Ready && self.game.round > 1 {
            ease_out(self.since(self.game.since) * 2.5).max(0.05)
        } else {
            1.0
        };
        let stance = leaning(0.0, LEAN)
            * pose(fighter.at.extend(FLOOR + hop), fighter.facing, FIGHTER_SIZE * arriving);

        // The axis that tips it the way that it is going, as the fighter has it.
        let tip = Vec2::new(-fighter.facing.perp_dot(pace), fighter.facing.dot(pace)).extend(0.0);
        for side in [1.0, -1.0] {
            let swing = Quat::from_scaled_axis(tip * side * sin(fighter.gait) * 0.9);
            let hip = Affine3A::from_rotation_translation(swing, vec3(0.0, side * 0.17, 0.52));
            self.picture.model(&models::LEG, stance * hip, paint);
        }
        let lean = Quat::from_scaled_axis(tip * 0.16 - vec3(0.0, 0.12 * kick + 0.2 * hurt, 0.0));
        let upper = stance * Affine3A::from_quat(lean);
        self.picture.model(&models::TORSO, upper, paint);
        self.picture.model(&models::HELMET, upper, paint);
        let visor = [(0.17, 0.16), (0.27, 0.0), (0.17, -0.16)]
            .map(|(x, y)| upper.transform_point3(vec3(x, y, 1.25)));
        self.picture.world.path(visor, Ink::new(palette::WHITE * 3.0, 3.4));

        let beam = palette::weapon(fighter.weapon, self.tuning);
        let barrel = beam.lerp(
            palette::EMBER,
            if fighter.is_locked { 1.0 } else { fighter.heat * fighter.heat },
        );
        let recoil = Affine3A::from_translation(vec3(-0.16 * kick, 0.0, 0.0));
        let paint =
            Paint { ink: Ink::new(barrel * (1.7 + kick), 2.0), crease: 0.4, fill: barrel * 0.3 };
        self.picture.model(&models::GUN, stance * recoil, paint);
    }
}
