//! The camera that every player shares. It is in the rules because the pointer aims through it.

use glam::{FloatExt, Vec2};
use vectorcade_kit::{Camera, TICK};

use super::{NeonFire, Phase};
use crate::{content::Content, space::Area};

/// How far the view is drawn towards the middle of a fight, and how much it widens.
const ARENA_PULL: f32 = 0.65;
const ARENA_ZOOM: f32 = 0.12;
/// Ships are kept within this much of the view, across and up, in view units.
const FRAME: Vec2 = Vec2::new(0.85, 0.58);
const WIDEST_ZOOM: f32 = 2.4;
const ZOOM_RATE: f32 = 2.2;

impl NeonFire {
    pub(super) fn move_camera(&mut self, content: &Content) {
        let (wanted, camera) = (self.wanted_camera(content), &mut self.camera);
        camera.target = camera.target.lerp(wanted.target, content.tuning.camera.follow_rate * TICK);
        for (now, wanted) in [
            (&mut camera.reach, wanted.reach),
            (&mut camera.distance, wanted.distance),
            (&mut camera.tilt, wanted.tilt),
            (&mut camera.turn, wanted.turn),
        ] {
            *now = now.lerp(wanted, ZOOM_RATE * TICK);
        }
    }

    pub(super) fn wanted_camera(&self, content: &Content) -> Camera {
        let tuning = &content.tuning.camera;
        let (target, zoom, tilt, turn) = match self.phase {
            Phase::Playing => {
                let (target, zoom) = self.framing(content);
                (target, zoom, 0.0, 0.0)
            }
            Phase::Dying | Phase::Lost => {
                let last = self.ships.iter().min_by(|a, b| a.since_hurt.total_cmp(&b.since_hurt));
                (last.map_or(Vec2::ZERO, |ship| ship.at), 0.5, 0.4, 0.25)
            }
            Phase::Won(_) => (content.level.goal, 0.75, 0.55, -0.3),
        };
        let (reach, distance) = (tuning.reach * zoom, tuning.distance * zoom);
        Camera { target: target.extend(0.0), distance, reach, tilt, turn }
    }

    /// The target and zoom that show every ship, where it is going, and the fight.
    fn framing(&self, content: &Content) -> (Vec2, f32) {
        let tuning = &content.tuning.camera;
        let flying = self.ships.iter().filter(|ship| ship.is_flying());
        let fleet = Area::around(flying.map(|ship| ship.at + ship.velocity * tuning.lead));
        let (frame, half_span) = (FRAME * tuning.reach, (fleet.max - fleet.min) / 2.0);
        let zoom =
            (half_span / frame).max_element().clamp(1.0 + ARENA_ZOOM * self.alarm, WIDEST_ZOOM);
        let slack = (frame * zoom - half_span).max(Vec2::ZERO) * 0.95;
        let pull = (content.level.rooms[self.room].area.centre() - fleet.centre()) * ARENA_PULL;
        (fleet.centre() + (pull * self.alarm).min(slack).max(-slack), zoom)
    }
}
