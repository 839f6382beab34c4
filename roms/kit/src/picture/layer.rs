//! Lines, faces and text, and the ways to add them.

use std::{f32::consts::TAU, ops::Mul};

use glam::{Vec2, Vec3};

use super::Colour;

/// A point, or a flat one at z = 0.
pub trait Place: Copy {
    /// In three dimensions.
    fn place(self) -> Vec3;
}

impl Place for Vec2 {
    fn place(self) -> Vec3 {
        self.extend(0.0)
    }
}

impl Place for Vec3 {
    fn place(self) -> Vec3 {
        self
    }
}

/// What a line is drawn with. Multiplying it changes its brightness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// Its light.
    pub colour: Colour,
    /// In pixels at 1080p, whatever the distance; it scales with the picture.
    pub width: f32,
}

impl Ink {
    /// A colour and a width.
    pub const fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width }
    }
}

impl Mul<f32> for Ink {
    type Output = Self;

    fn mul(self, brightness: f32) -> Self {
        Self { colour: self.colour * brightness, ..self }
    }
}

/// A straight line of light with round ends.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// Where it starts and ends.
    pub ends: [Vec3; 2],
    /// The ink at each end.
    pub inks: [Ink; 2],
    /// Whether another line already lights each end, where a second cap would show as a bead.
    pub joined: [bool; 2],
}

/// A shaded triangle, seen from both sides.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// Its corners.
    pub corners: [Vec3; 3],
    /// The colour at each.
    pub colours: [Colour; 3],
    /// What it does to things behind it.
    pub blend: Blend,
}

/// What a face does to things behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Hides them.
    Solid,
    /// Adds its light to theirs.
    Glow,
}

/// One line of text, lying flat. A terminal shows it as real characters.
#[derive(Clone, Debug)]
pub struct Text {
    /// The characters. Each is about 0.85 of `size` wide, spacing included.
    pub text: String,
    /// Half way up a capital, at the end that `align` names.
    pub at: Vec3,
    /// The height of a capital. In the HUD, 0.05 is the least that reads at 640×480.
    pub size: f32,
    /// Which part of the text is at `at`.
    pub align: Align,
    /// Its strokes.
    pub ink: Ink,
}

/// Which part of a text is anchored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

impl Align {
    /// How much of the text lies before the anchor.
    pub fn share_before(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// Shapes in one space. The order in which they are added makes no difference.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// The lines.
    pub beams: Vec<Beam>,
    /// The triangles.
    pub faces: Vec<Face>,
    /// The text.
    pub texts: Vec<Text>,
}

impl Layer {
    /// Straight pieces in a whole circle.
    const CIRCLE_PIECES: f32 = 40.0;

    /// Empties the layer, keeping its memory.
    pub fn clear(&mut self) {
        self.beams.clear();
        self.faces.clear();
        self.texts.clear();
    }

    /// One line.
    pub fn line(&mut self, from: impl Place, to: impl Place, ink: Ink) {
        self.trail([(from.place(), ink), (to.place(), ink)]);
    }

    /// Joined lines through `points`, with the ink changing smoothly from each to the next.
    pub fn trail<P: Place>(&mut self, points: impl IntoIterator<Item = (P, Ink)>) {
        let mut points = points.into_iter();
        let Some(mut from) = points.next() else { return };
        for (index, to) in points.enumerate() {
            self.beams.push(Beam {
                ends: [from.0.place(), to.0.place()],
                inks: [from.1, to.1],
                joined: [index > 0, false],
            });
            from = to;
        }
    }

    /// Joined lines through `points`.
    pub fn path<P: Place>(&mut self, points: impl IntoIterator<Item = P>, ink: Ink) {
        self.trail(points.into_iter().map(|point| (point, ink)));
    }

    /// Joined lines through `points` and back to the first.
    pub fn outline<P: Place>(&mut self, points: impl IntoIterator<Item = P>, ink: Ink) {
        let mut points = points.into_iter().peekable();
        let (first_point, first_beam) = (points.peek().copied(), self.beams.len());
        self.path(points.chain(first_point), ink);
        if let Some(beam) = self.beams.get_mut(first_beam) {
            beam.joined[0] = true;
        }
    }

    /// Part of a flat circle, from angle `start` through `sweep` radians anticlockwise.
    pub fn arc(&mut self, centre: impl Place, radius: f32, start: f32, sweep: f32, ink: Ink) {
        let sweep = sweep.clamp(-TAU, TAU);
        let pieces = (sweep.abs() / TAU * Self::CIRCLE_PIECES).ceil().max(1.0);
        self.path(
            round(centre.place(), radius, start, sweep / pieces).take(pieces as usize + 1),
            ink,
        );
    }

    /// A flat circle.
    pub fn circle(&mut self, centre: impl Place, radius: f32, ink: Ink) {
        let points = round(centre.place(), radius, 0.0, TAU / Self::CIRCLE_PIECES);
        self.outline(points.take(Self::CIRCLE_PIECES as usize), ink);
    }

    /// A fan of triangles from the first corner: any convex polygon, shaded between its corners.
    pub fn fill<P: Place>(&mut self, blend: Blend, corners: impl IntoIterator<Item = (P, Colour)>) {
        let mut corners = corners.into_iter().map(|(at, colour)| (at.place(), colour));
        let (Some(hub), Some(mut last)) = (corners.next(), corners.next()) else { return };
        for next in corners {
            self.faces.push(Face {
                corners: [hub.0, last.0, next.0],
                colours: [hub.1, last.1, next.1],
                blend,
            });
            last = next;
        }
    }

    /// One line of [`Text`].
    pub fn text(
        &mut self,
        text: impl Into<String>,
        at: impl Place,
        size: f32,
        align: Align,
        ink: Ink,
    ) {
        self.texts.push(Text { text: text.into(), at: at.place(), size, align, ink });
    }
}

/// Points round a circle, `step` radians apart, without end.
fn round(centre: Vec3, radius: f32, start: f32, step: f32) -> impl Iterator<Item = Vec3> {
    let step = Vec2::from_angle(step);
    std::iter::successors(Some(Vec2::from_angle(start) * radius), move |&arm| {
        Some(step.rotate(arm))
    })
    .map(move |arm| centre + arm.extend(0.0))
}
