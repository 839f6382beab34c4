//! What there is to draw.

use glam::{Vec2, Vec3};

/// Everything in one frame. Any values are safe: what is off screen is clipped, and a primitive
/// with a NaN or an infinity in it is left out.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// Their order makes no difference.
    pub lines: Vec<Line>,
    /// Of two solids at one depth, the later shows.
    pub triangles: Vec<Triangle>,
    /// Drawn only with [`Effects`](crate::Effects).
    pub halos: Vec<Halo>,
}

impl Scene {
    /// Empties the scene, keeping its memory.
    pub fn clear(&mut self) {
        self.lines.clear();
        self.triangles.clear();
        self.halos.clear();
    }
}

/// An end of a line, or a corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In pixels from the top left corner of the frame; the first pixel's centre is (0.5, 0.5).
    pub at: Vec2,
    /// Red, green and blue light. Without effects 1 is full; with them, see
    /// [`Effects`](crate::Effects). Light past [`Self::BRIGHTEST`] is dimmed to it, keeping its hue.
    pub colour: Vec3,
    /// From 0, far, to 1, near, in 15 bits. It is interpolated across the screen, so under
    /// perspective make it proportional to 1 / distance.
    pub nearness: f32,
}

impl Vertex {
    /// The most light that a channel holds.
    pub const BRIGHTEST: f32 = 4.0;

    /// A vertex in front of everything.
    pub fn flat(at: Vec2, colour: Vec3) -> Self {
        Self { at, colour, nearness: 1.0 }
    }
}

/// An anti-aliased line with round ends, which adds its light to whatever is behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// Where it starts and ends.
    pub ends: [Vertex; 2],
    /// In pixels at each end, up to [`Self::WIDEST`]. A line thinner than a pixel is dimmed instead.
    pub widths: [f32; 2],
    /// Leaves out the disc round an end that another line already lights. Of the lines that meet
    /// at a point, set it on all but one, and the joint shows no bead.
    pub joined: [bool; 2],
}

impl Line {
    /// The widest line, in pixels.
    pub const WIDEST: f32 = 64.0;

    /// A line of one colour and width, in front of everything.
    pub fn flat(from: Vec2, to: Vec2, width: f32, colour: Vec3) -> Self {
        let ends = [from, to].map(|at| Vertex::flat(at, colour));
        Self { ends, widths: [width; 2], joined: [false; 2] }
    }
}

/// A shaded triangle of either winding. Triangles that share an edge neither overlap nor leave a
/// gap. Their edges are not anti-aliased: outline them, or shade them to black.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    /// Its corners.
    pub corners: [Vertex; 3],
    /// What it does to things behind it.
    pub blend: Blend,
}

/// What a triangle does to things behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Hides them, and their glow. Lines along its own surface still show.
    Opaque,
    /// Adds its light to theirs.
    Additive,
}

/// A pool of soft light, added to the bloom. Nothing hides it, and it costs almost nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Halo {
    /// In pixels.
    pub centre: Vec2,
    /// Where it has faded to nothing, in pixels.
    pub radius: f32,
    /// The light at its centre.
    pub colour: Vec3,
}
