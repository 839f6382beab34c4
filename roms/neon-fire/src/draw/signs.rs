//! Glyphs on the floor, each a small looping demonstration of one idea.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{Align, Ink, math};

use super::{Canvas, FLOOR, chevron};
use crate::{
    content::level::{Sign, SignKind},
    palette,
};

const CHALK: Ink = Ink::new(vec3(0.4, 0.75, 1.25), 2.6);
/// Demonstrations a second.
const LOOP_RATE: f32 = 0.36;
/// How far into its loop the boost is let go.
const RELEASE: f32 = 0.5;

impl SignKind {
    /// The word under it, `progress` of the way through its loop.
    pub(super) fn caption(self, progress: f32) -> &'static str {
        match self {
            Self::Move => "MOVE",
            Self::Fire => "FIRE",
            Self::Boost if progress < RELEASE => "HOLD",
            Self::Boost => "RELEASE",
            Self::Lure => "LURE",
        }
    }
}

impl Sign {
    /// A point in its own frame, on the floor.
    fn place(&self, local: Vec2) -> Vec3 {
        (self.at + Vec2::from_angle(self.angle.to_radians()).rotate(local)).extend(FLOOR)
    }
}

impl Canvas<'_> {
    pub(super) fn signs(&mut self) {
        for sign in &self.content.level.signs {
            if self.shows(sign.at, 5.0) {
                let progress = self.sign_progress();
                match sign.kind {
                    SignKind::Move => self.keys(sign, progress),
                    SignKind::Fire => self.firing(sign, progress),
                    SignKind::Boost => self.boosting(sign, progress),
                    SignKind::Lure => self.luring(sign, progress),
                }
                let under = (sign.at - Vec2::Y * 1.6).extend(FLOOR);
                self.picture.floor.text(
                    sign.kind.caption(progress),
                    under,
                    0.52,
                    Align::Centre,
                    CHALK,
                );
            }
        }
    }

    pub(super) fn sign_progress(&self) -> f32 {
        self.ramp(LOOP_RATE)
    }

    fn chalk(&mut self, sign: &Sign, points: impl IntoIterator<Item = Vec2>, ink: Ink) {
        self.picture.floor.path(points.into_iter().map(|point| sign.place(point)), ink);
    }

    fn keys(&mut self, sign: &Sign, progress: f32) {
        let keys = [
            (Vec2::Y, vec2(0.0, 0.75)),
            (Vec2::X, vec2(1.2, -0.45)),
            (-Vec2::Y, vec2(0.0, -0.45)),
            (-Vec2::X, vec2(-1.2, -0.45)),
        ];
        for (turn, (way, centre)) in (0..4_u8).zip(keys) {
            let ink = CHALK
                * (0.8 + 1.2 * math::sin((progress * 4.0 - f32::from(turn)).clamp(0.0, 1.0) * PI));
            let corners = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter();
            let cap = corners
                .flat_map(|out| [-0.38, 0.38].map(|it| centre + out * 0.5 + out.perp() * it));
            self.picture.floor.outline(cap.map(|point| sign.place(point)), ink);
            self.chalk(sign, chevron(centre + way * 0.13, way, 0.22), ink);
        }
    }

    fn little_ship(&mut self, sign: &Sign, x: f32, facing: f32, ink: Ink) {
        let back = (0..=10_u8)
            .map(|step| Vec2::from_angle(1.0 + f32::from(step) * (TAU - 2.0) / 10.0) * 0.36);
        let hull =
            back.chain([Vec2::X * 0.7]).map(|point| sign.place(point * facing + Vec2::X * x));
        self.picture.floor.outline(hull, ink);
    }

    fn little_shot(&mut self, sign: &Sign, x: f32, facing: f32, size: f32, ink: Ink) {
        let heading = sign.angle.to_radians() + if facing < 0.0 { PI } else { 0.0 };
        for (back, glow) in [(0.0, 1.5), (0.25, 0.7)] {
            let centre = sign.place(Vec2::X * (x - back * facing));
            self.picture.floor.arc(centre, size, heading - 1.0, 2.0, ink * glow);
        }
    }

    fn firing(&mut self, sign: &Sign, progress: f32) {
        let flown = (progress * 3.0).fract();
        self.little_ship(sign, -0.5, 1.0, CHALK);
        self.little_shot(sign, 0.2 + flown * 2.6, 1.0, 0.35, CHALK * math::sin(flown * PI));
    }

    fn boosting(&mut self, sign: &Sign, progress: f32) {
        let flown = math::ease_out((progress - RELEASE) / (1.0 - RELEASE));
        let ink = CHALK * math::ease(progress * 10.0).min(math::ease((1.0 - progress) * 8.0));
        self.little_ship(sign, flown * 3.4 - 0.8, -1.0, ink * 1.3);
        if progress < RELEASE {
            let dial = Ink::new(palette::CHARGE * 1.1, 3.0);
            self.picture.floor.arc(
                sign.place(Vec2::X * -0.8),
                0.95,
                FRAC_PI_2,
                -TAU * progress / RELEASE,
                dial,
            );
        } else {
            self.little_shot(sign, -1.2 - flown * 1.6, -1.0, 0.7, CHALK * (1.0 - flown));
        }
        for x in [0.9, 1.5, 2.1] {
            self.chalk(sign, chevron(Vec2::X * x, Vec2::X, 0.35), CHALK * 0.7);
        }
    }

    /// A missile leaves a turret and comes round to hit it.
    fn luring(&mut self, sign: &Sign, progress: f32) {
        let (warm, turret) = (Ink::new(palette::TURRET * 0.9, 2.4), vec2(-1.3, 0.1));
        let course =
            |share: f32| turret + vec2(math::sin(share * PI) * 3.0, math::sin(share * TAU) * -0.9);
        for dash in (2..19_u8).map(|dash| f32::from(dash) / 20.0) {
            self.chalk(sign, [course(dash - 0.012), course(dash + 0.012)], CHALK * 0.8);
        }
        let flown = (progress * 1.25).min(1.0);
        let way = (course(flown) - course(flown - 0.02)).normalize_or(Vec2::X);
        self.chalk(
            sign,
            chevron(course(flown), way, 0.24),
            warm * 2.0 * math::ease((1.0 - flown) * 15.0),
        );
        let blast = math::sin((progress * 5.0 - 4.0).max(0.0) * PI);
        let star = (0..=10_u8).map(|step| {
            let reach = if step % 2 == 0 { 0.6 + 0.5 * blast } else { 0.33 };
            turret + Vec2::from_angle(f32::from(step) * TAU / 10.0) * reach
        });
        self.chalk(sign, star, warm * (1.0 + blast));
    }
}
