//! What a game draws: lines, solids and text, with no notion of pixels.
//!
//! The world has x to the right, y up the screen and z towards a camera that looks straight down.
//! The HUD is in view units from the centre of the screen, with y up.

mod camera;
mod cutout;
pub mod font;
mod hud;
mod layer;
mod model;
pub mod shapes;

pub use camera::{Camera, Projection};
pub use cutout::Cutout;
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

    /// How much the world holds so far, for [`Self::bring_forward`].
    pub fn drawn(&self) -> [usize; 2] {
        [self.world.beams.len(), self.world.faces.len()]
    }

    /// Shrinks what has been added to the world since [`Self::drawn`] towards the eye, until it is
    /// `height` higher. It looks the same, but what it leans on cannot hide it.
    pub fn bring_forward(&mut self, [beams, faces]: [usize; 2], height: f32) {
        let (eye, world) = (self.camera.eye(), &mut self.world);
        let ends = world.beams[beams..].iter_mut().flat_map(|beam| &mut beam.ends);
        let corners = world.faces[faces..].iter_mut().flat_map(|face| &mut face.corners);
        ends.chain(corners).for_each(|point| *point = point.lerp(eye, height / eye.z));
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
    /// The size of a pixel, or of a braille dot, in view units.
    pub pixel: f32,
}

impl View {
    /// The end of a tick, on a screen of this shape: at 1080p, or in a terminal of 24 rows.
    pub fn new(corner: Vec2, medium: Medium) -> Self {
        let pixel = if medium == Medium::Pixels { 1.0 / 540.0 } else { 1.0 / 48.0 };
        Self { fraction: 1.0, corner, medium, debug: false, pixel }
    }

    /// The size of a terminal's character, in view units.
    pub fn character(&self) -> Vec2 {
        Vec2::new(2.0, 4.0) * self.pixel
    }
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
