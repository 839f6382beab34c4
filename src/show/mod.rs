//! Turns a game's picture and cues into something to look at: pixels, or a terminal's cells.

mod cells;
mod floor;
mod look;
mod particles;
mod pixels;
mod viewport;

pub use cells::{Cell, Cells};
use glam::{Vec2, Vec3};
pub use look::Look;
pub use pixels::Painter;
use vectorcade_kit::{Colour, Picture, View};
pub use viewport::{Rotation, Viewport};

use crate::timeline::Timeline;

/// In view units, however many blows fall together.
const WIDEST_SHAKE: f32 = 0.04;

/// A picture with its cues worked in, ready for either medium.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// What the game drew, with particles added; menus draw on top.
    pub picture: Picture,
    /// How far the camera is shaken, in world units.
    pub shake: Vec2,
    /// How hard the tube has been hit, from 0 to 1.
    pub pulse: f32,
    /// The vignette's colour at full pulse.
    pub tint: Colour,
    /// Chooses the grain.
    pub seed: u32,
}

impl Frame {
    /// Empties the frame, keeping its memory.
    pub fn clear(&mut self) {
        self.picture.clear();
        (self.shake, self.pulse, self.tint, self.seed) = (Vec2::ZERO, 0.0, Vec3::ZERO, 0);
    }

    /// Draws a game as it stands. Only the timeline and the view matter: never an earlier frame.
    pub fn draw(&mut self, timeline: &Timeline, view: &View) {
        self.clear();
        timeline.machine.draw(view, &mut self.picture);
        self.seed = timeline.tick();
        for (logged, age) in timeline.cues(view.fraction) {
            particles::play(logged, age, view.medium, self);
        }
        self.shake = self.shake.clamp_length_max(self.picture.camera.reach * WIDEST_SHAKE);
        floor::light(&mut self.picture);
    }
}
