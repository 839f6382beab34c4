//! Where the arena is seen from. Nothing is aimed through it, so it can suit the screen.

use glam::{Vec2, vec2, vec3};
use vectorcade_kit::{
    Camera, TICK,
    math::{ease, ease_out},
};

use super::{Canvas, tent::WALL};
use crate::{Content, rules::Phase};

const TILT: f32 = 0.66;

/// A camera that shows the whole arena within `half` view units of a point `lift` up the screen.
pub fn fitted(content: &Content, half: Vec2, lift: f32) -> Camera {
    let (centre, size) = (content.arena.centre(), content.arena.tiles.size().as_vec2());
    let edge = size / 2.0 + WALL;
    let (front, back) = (vec3(edge.x, -edge.y, 0.0), vec3(0.0, edge.y - 0.2, 1.5));
    let distance = size.max_element() * 2.6;
    Camera { target: centre.extend(0.0), distance, tilt: TILT, ..Camera::default() }
        .fitted(front, back, half, lift)
}

impl Canvas<'_> {
    pub(super) fn camera(&self) -> Camera {
        let (half, lift) = self.room_for_arena();
        let (wide, time) = (fitted(self.content, half, lift), self.phase_time());
        let close = |at: Vec2, reach: f32, turn: f32| Camera {
            target: at.extend(0.6),
            distance: reach * 3.2,
            reach,
            tilt: TILT + 0.12,
            turn,
        };
        match self.game.phase {
            Phase::Ready => {
                let far =
                    Camera { reach: wide.reach * 1.25, tilt: TILT + 0.25, turn: 0.12, ..wide };
                let length = self.game.ready_ticks(self.content) as f32 * TICK;
                far.lerp(&wide, ease_out(time / (length * 0.6)))
            }
            Phase::Cheer => match self.round.alive().next() {
                Some(victor) => wide.lerp(&close(victor.at, 3.2, 0.0), ease(time / 0.9)),
                None => wide,
            },
            Phase::Replay => {
                let fallen = self.game.round.last_fallen().map(|it| it.0.at);
                let centre = self.content.arena.centre();
                let at =
                    fallen.unwrap_or(centre).clamp(vec2(2.0, 1.0), centre * 2.0 - vec2(2.0, 0.0));
                close(at, 4.4, 0.2).lerp(&close(at, 3.0, -0.14), ease(time / 3.2))
            }
            _ => wide,
        }
    }
}
