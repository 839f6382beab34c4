//! What races and waves add to the floor: the start line, the way round, and the gates.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3};
use vectorcade_kit::{Align, Blend, Ink, Paint};

use super::{Canvas, FLOOR, chevron, placed};
use crate::{models, palette, space::Track};

const ARROW_PITCH: f32 = 7.0;

impl Canvas<'_> {
    pub(super) fn markings(&mut self) {
        if let (Some(track), Some(circuit)) = (&self.content.track, &self.content.level.circuit) {
            self.track(track, circuit.width);
        }
        for &gate in self.content.level.waves.iter().flat_map(|waves| &waves.gates) {
            self.gate(gate);
        }
    }

    fn track(&mut self, track: &Track, width: f32) {
        let (start, way, half) =
            (track.place(0.0), track.direction(0.0), (width / 2.0).ceil() as i32);
        for (row, column) in (0..3).flat_map(|row| (-half..half).map(move |it| (row, it))) {
            if (row + column) % 2 == 0 && self.shows(start, width) {
                let corner = |(x, y)| {
                    placed(start, way, (row + x) as f32, (column + y) as f32).extend(FLOOR)
                };
                let square = [(0, 0), (1, 0), (1, 1), (0, 1)].map(corner);
                self.picture.floor.fill(Blend::Glow, square.map(|at| (at, palette::WHITE * 0.55)));
            }
        }
        for distance in (1..(track.length / ARROW_PITCH) as u32).map(|it| it as f32 * ARROW_PITCH) {
            let (at, way) = (track.place(distance), track.direction(distance));
            if self.shows(at, 2.0) {
                let pulse = 1.0 - (self.ramp(0.8) - distance / 56.0).rem_euclid(1.0);
                let ink = Ink::new(palette::SWITCH * (0.5 + pulse * pulse * pulse), 3.0);
                self.picture.floor.path(chevron(at, way, 0.7).map(|it| it.extend(FLOOR)), ink);
            }
        }
    }

    /// Each racer's place, over its ship.
    pub(super) fn places(&mut self) {
        for (place, seat) in self.game.standings().into_iter().enumerate() {
            let (ship, before) = (&self.game.ships[seat], &self.previous.ships[seat]);
            let at = before.at.lerp(ship.at, self.view.fraction) + Vec2::Y * 1.8;
            let ink = Ink::new(palette::ship(ship.colour) * 2.4, 2.8);
            let size = self.picture.camera.reach * 0.045;
            self.picture.world.text(
                (place + 1).to_string(),
                at.extend(1.1),
                size,
                Align::Centre,
                ink,
            );
        }
    }

    /// A toothed iris, which flares before a wave and while one comes in.
    fn gate(&mut self, at: Vec2) {
        let heat = self
            .game
            .wave
            .map_or(0.0, |it| if it.waiting > 0 { 1.0 } else { (1.0 - it.wait / 1.5).max(0.0) });
        let (hue, turn) = (palette::MITE * (0.7 + 1.5 * heat), self.spin(0.12));
        for tooth in 0..8_u8 {
            let out = Vec2::from_angle(turn + f32::from(tooth) * TAU / 8.0);
            let pose = Affine3A::from_translation(Vec3::Z * -1.2)
                * models::pose(at + out * (1.0 + 0.6 * heat), -out, 0.3);
            self.picture.model(&models::MITE, pose, Paint::new(Ink::new(hue, 2.2)));
        }
        self.picture.light(at.extend(FLOOR), 4.0, hue * 0.25);
    }
}
