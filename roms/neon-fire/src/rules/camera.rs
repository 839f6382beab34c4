//! The camera that every player shares. It is in the rules because the pointer aims through it.

use std::ops::Range;

use glam::{FloatExt, Vec2};
use vectorcade_kit::{Camera, TICK};

use super::{NeonFire, Phase, Ship};
use crate::{content::Content, space::Area};

/// How far the view is drawn towards the middle of a fight, and how much it widens.
const ARENA_PULL: f32 = 0.65;
const ARENA_ZOOM: Range<f32> = 1.12..1.55;
/// The view units that a room with a fight should fit in.
const ARENA_FRAME: Vec2 = Vec2::new(3.0, 2.05);
/// The view keeps the place this far from the ships to a boss.
const BOSS_PULL: f32 = 0.8;
const RACE_ZOOM: f32 = 1.45;
/// Ships are kept within this much of the view, across and up, in view units.
const FRAME: Vec2 = Vec2::new(0.85, 0.58);
const WIDEST_ZOOM: f32 = 2.6;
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
            Phase::Won(_) => (self.podium(content), 0.75, 0.55, -0.3),
        };
        let (reach, distance) = (tuning.reach * zoom, tuning.distance * zoom);
        Camera { target: target.extend(0.0), distance, reach, tilt, turn }
    }

    /// The target and zoom that show every ship, where it is going, and the fight.
    fn framing(&self, content: &Content) -> (Vec2, f32) {
        let tuning = &content.tuning.camera;
        // A racer that has crashed comes back nearby, and perhaps every one of them has.
        let flying = self.ships.iter().filter(|ship| ship.is_flying() || content.track.is_some());
        let lead =
            |ship: &Ship| if ship.is_flying() { ship.velocity * tuning.lead } else { Vec2::ZERO };
        let fleet = Area::around(flying.map(|ship| ship.at + lead(ship)));
        let boss = self.boss().map(|boss| fleet.centre().lerp(boss.at, BOSS_PULL * self.alarm));
        let fleet = Area::around([fleet.min, fleet.max].into_iter().chain(boss));
        let (frame, half_span) = (FRAME * tuning.reach, (fleet.max - fleet.min) / 2.0);
        let room = content.rooms[self.room].zone.bounds;
        let whole_room = ((room.max - room.min) / ARENA_FRAME / tuning.reach).max_element();
        let arena = whole_room.clamp(ARENA_ZOOM.start, ARENA_ZOOM.end);
        let nearest = if content.track.is_some() { RACE_ZOOM } else { 1.0.lerp(arena, self.alarm) };
        let zoom = (half_span / frame).max_element().clamp(nearest, WIDEST_ZOOM);
        let slack = (frame * zoom - half_span).max(Vec2::ZERO) * 0.95;
        let pull = (room.centre() - fleet.centre()) * ARENA_PULL;
        (fleet.centre() + (pull * self.alarm).min(slack).max(-slack), zoom)
    }
}
