//! What a game draws: lines, solids and text, with no notion of pixels.
//!
//! The world has x to the right, y up the screen and z towards a camera that looks straight down.
//! The HUD is in view units from the centre of the screen, with y up.

mod camera;
mod layer;
mod model;

pub use camera::{Camera, Projection};
use glam::{Affine3A, Vec2, Vec3};
pub use layer::{Align, Beam, Blend, Face, Ink, Layer, Place, Text};
pub use model::{Model, Paint};

/// Red, green and blue light, which adds. The brightest channel sets the rank: 0.1 is barely
/// there, 1 is a strong pure colour, 2 is full brightness, and from there to 4 it burns to white.
pub type Colour = Vec3;

/// One frame of a game.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// Set it before drawing models, which are outlined as it sees them.
    pub camera: Camera,
    /// The colour of emptiness.
    pub ambient: Colour,
    /// How far the floor and the world have faded to black, from 0 to 1.
    pub fade: f32,
    /// World space. Its lines take up [`Light`]s and ride on ripples; a terminal leaves it out.
    pub floor: Layer,
    /// World space.
    pub world: Layer,
    /// View units, over everything else; z is ignored.
    pub hud: Layer,
    /// Pools of soft light.
    pub lights: Vec<Light>,
    /// Characters that stand for things in a terminal.
    pub marks: Vec<Mark>,
}

impl Picture {
    /// Empties the picture, keeping its memory.
    pub fn clear(&mut self) {
        (self.camera, self.ambient, self.fade) = Default::default();
        self.floor.clear();
        self.world.clear();
        self.hud.clear();
        self.lights.clear();
        self.marks.clear();
    }

    /// Adds a posed model to the world.
    pub fn model(&mut self, model: &Model, pose: Affine3A, paint: Paint) {
        model.draw(pose, paint, self.camera.eye(), &mut self.world);
    }

    /// Adds a [`Light`].
    pub fn light(&mut self, at: impl Place, radius: f32, colour: Colour) {
        self.lights.push(Light { at: at.place(), radius, colour });
    }

    /// Adds a [`Mark`].
    pub fn mark(&mut self, at: impl Place, text: &'static str, colour: Colour) {
        self.marks.push(Mark { at: at.place(), text, colour });
    }
}

/// A soft glow that also brightens the floor's lines beneath it.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    /// Its centre in the world.
    pub at: Vec3,
    /// Where it has faded to nothing, in world units.
    pub radius: f32,
    /// What it adds to a floor line at its centre; the glow is a fraction of that.
    pub colour: Colour,
}

/// A few ASCII characters centred on a place in the world. Only a terminal shows them.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Its place in the world.
    pub at: Vec3,
    /// The characters. Later marks cover earlier ones, and all cover lines.
    pub text: &'static str,
    /// Their colour, where the terminal has colour.
    pub colour: Colour,
}

/// How a picture will be seen. Nothing here can reach the rules.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// How far from the previous state to the current one, from 0 to 1.
    pub fraction: f32,
    /// The screen's top right corner in view units: at least (`Info::aspect`, 1).
    pub corner: Vec2,
    /// What the picture becomes.
    pub medium: Medium,
    /// Whether to draw colliders, paths and the like.
    pub debug: bool,
}

/// What a picture becomes. A terminal shows text, marks and the brighter lines of the world and
/// the HUD, and no faces; a game may simplify itself further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Pixels.
    Pixels,
    /// Coloured braille dots, as few as 160 by 96.
    Braille,
    /// `- | / \` with no colour, as few as 80 by 24.
    Ascii,
}
