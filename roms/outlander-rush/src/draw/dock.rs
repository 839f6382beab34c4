//! The controls under the board: the three towers, the next wave and fast-forward.

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{
    Align, Beam, Camera, Colour, Ink, Model, Paint, Picture, font,
    shapes::{chevron, pose, rectangle},
};

use super::{Canvas, hud::SMALL, words};
use crate::{
    models,
    palette::{self, AMBER, ORANGE, WHITE},
    rules::{Focus, Phase},
    screen::Control,
};

impl Canvas<'_> {
    /// Whether a control is chosen, switched on or waiting to be pressed.
    pub(super) fn is_lit(&self, control: Control) -> bool {
        let game = self.game;
        match control {
            Control::Tower(kind) => {
                kind == game.hand.held.map_or(game.hand.kind, |it| game.towers[it].kind)
            }
            Control::Wave => game.phase == Phase::Rest,
            Control::Speed => game.is_fast,
        }
    }

    pub(super) fn dock(&mut self) {
        for control in Control::ALL {
            let ((middle, half), is_lit) = (control.place(), self.is_lit(control));
            let rim = match is_lit {
                _ if self.game.hand.focus == Focus::Dock(control) => Ink::new(WHITE * 2.4, 3.4),
                true => Ink::new(ORANGE * 2.4, 3.0),
                false => Ink::new(ORANGE * 0.7, 2.0),
            };
            let ([a, b, c, d], cut) = (rectangle(middle, half), 0.035);
            let corners =
                [a + Vec2::X * cut, b, c - Vec2::Y * cut, c - Vec2::X * cut, d, a + Vec2::Y * cut];
            self.picture.hud.panel(&corners, ORANGE * if is_lit { 0.06 } else { 0.015 }, rim);

            let (left, ink) =
                (middle - Vec2::X * half.x, Ink::new(AMBER * if is_lit { 2.5 } else { 1.5 }, 2.7));
            match control {
                Control::Tower(kind) => {
                    let turret = &models::turret(kind).body;
                    self.portrait(turret, left + vec2(0.078, -0.01), 0.15, palette::tower(kind));
                    self.picture.hud.text(
                        words::name(kind),
                        middle + Vec2::X * 0.08,
                        SMALL,
                        Align::Centre,
                        ink,
                    );
                }
                Control::Wave => self.wave_control(left, half.x * 2.0, ink),
                Control::Speed => {
                    for x in [0.0, 0.045] {
                        self.picture.hud.path(chevron(middle + Vec2::X * x, Vec2::X, 0.042), ink);
                    }
                }
            }
        }
    }

    fn wave_control(&mut self, left: Vec2, width: f32, ink: Ink) {
        let (label, preview) = (self.call_label(), self.preview());
        self.picture.hud.text(label, left + Vec2::X * 0.04, 0.058, Align::Left, ink);
        // With many kinds, each count goes under its robot.
        let (room, is_crowded) = ((width - 0.31) / preview.len().max(2) as f32, preview.len() > 2);
        for (index, (kind, count)) in (0_u8..).zip(preview) {
            let (hull, hue, count) = (models::robot(kind), palette::robot(kind), count.to_string());
            let middle = left + Vec2::X * (0.3 + room * (f32::from(index) + 0.5));
            let (size, at, text) = match is_crowded {
                true => (0.75, vec2(0.0, 0.03), vec2(0.0, -0.058)),
                false => {
                    (1.0, vec2(-font::width(&count, SMALL) / 2.0 - 0.03, -0.015), vec2(0.095, 0.0))
                }
            };
            self.portrait(
                &hull.body,
                middle + at,
                size * 0.1 / (hull.radius + hull.crown * 0.4),
                hue,
            );
            self.picture.hud.text(
                count,
                middle + text,
                SMALL,
                Align::Centre,
                Ink::new(hue.lerp(WHITE, 0.4) * 2.2, 2.6),
            );
        }
    }

    /// A model's lines in the HUD, with `scale` view units to a block.
    fn portrait(&mut self, model: &Model, at: Vec2, scale: f32, hue: Colour) {
        let camera = Camera { reach: 1.0 / scale, tilt: 1.05, ..Camera::default() };
        let (mut studio, projection) =
            (Picture { camera, ..Picture::default() }, camera.projection());
        let turned = pose(Vec3::ZERO, vec2(0.8, -0.6), 1.0);
        studio.model(model, turned, Paint { crease: 0.3, ..Paint::new(Ink::new(hue * 2.0, 1.8)) });
        self.picture.hud.beams.extend(studio.world.beams.into_iter().map(|beam| {
            let ends =
                beam.ends.map(|end| (at + projection.project(end).unwrap_or_default()).extend(0.0));
            Beam { ends, ..beam }
        }));
    }
}
