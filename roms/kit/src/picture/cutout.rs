//! Flat figures that stand in the world and face the camera.
//!
//! At a few dozen pixels, a drawing of a snail is a snail sooner than any model of one.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, Vec3};

use super::{Blend, Colour, Ink, Layer, Picture, Place};

/// Each part lies this share of the way nearer the eye than the last, which is what depth can tell.
const LAYER: f32 = 0.0035;
const OVAL_SIDES: u8 = 14;

/// A figure being drawn, from the back to the front, with x to the right and y up.
pub struct Cutout<'a> {
    layer: &'a mut Layer,
    /// None in the HUD, where nothing can hide anything.
    eye: Option<Vec3>,
    foot: Vec3,
    axes: [Vec3; 2],
    nearness: f32,
    /// Moves what is drawn next, within the figure.
    pub pose: Affine2,
    /// How wide its lines are.
    pub width: f32,
    /// A part's inside, as a share of its outline's colour.
    pub fill: f32,
}

impl Picture {
    /// Starts a figure whose origin is at `foot`. A negative `size.x` mirrors it.
    pub fn cutout(&mut self, foot: impl Place, size: Vec2) -> Cutout<'_> {
        let (eye, [right, up]) = (self.camera.eye(), self.camera.axes());
        Cutout::new(&mut self.world, Some(eye), foot.place(), [right * size.x, up * size.y])
    }

    /// The same in the HUD, where its parts show through each other.
    pub fn hud_cutout(&mut self, foot: Vec2, size: Vec2) -> Cutout<'_> {
        Cutout::new(&mut self.hud, None, foot.place(), [Vec3::X * size.x, Vec3::Y * size.y])
    }
}

impl<'a> Cutout<'a> {
    fn new(layer: &'a mut Layer, eye: Option<Vec3>, foot: Vec3, axes: [Vec3; 2]) -> Self {
        Self {
            layer,
            eye,
            foot,
            axes,
            nearness: 0.0,
            pose: Affine2::IDENTITY,
            width: 2.8,
            fill: 0.1,
        }
    }

    /// A part in front of all so far. Every corner must be in sight of its middle.
    pub fn part<P: Into<Vec2>>(&mut self, corners: impl IntoIterator<Item = P>, colour: Colour) {
        self.nearness += LAYER;
        self.patch(corners, colour);
    }

    /// A part level with the last, for one that does not overlap it or need not hide it.
    pub fn patch<P: Into<Vec2>>(&mut self, corners: impl IntoIterator<Item = P>, colour: Colour) {
        let corners = Vec::from_iter(corners.into_iter().map(|corner| self.place(corner)));
        let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
        let rim = corners.iter().chain(corners.first()).map(|&at| (at, colour * self.fill));
        self.layer.fill(Blend::Solid, [(middle, colour * self.fill * 0.45)].into_iter().chain(rim));
        self.layer.outline(corners, Ink::new(colour, self.width));
    }

    /// An oval [`Self::part`].
    pub fn oval(&mut self, middle: impl Into<Vec2>, radii: impl Into<Vec2>, colour: Colour) {
        self.part(oval(middle.into(), radii.into()), colour);
    }

    /// A line on the last part.
    pub fn stroke<P: Into<Vec2>>(&mut self, points: impl IntoIterator<Item = P>, colour: Colour) {
        self.thick_stroke(points, colour, 1.0);
    }

    /// The same, so many times as wide.
    pub fn thick_stroke<P: Into<Vec2>>(
        &mut self,
        points: impl IntoIterator<Item = P>,
        colour: Colour,
        times: f32,
    ) {
        let points = Vec::from_iter(points.into_iter().map(|point| self.place(point)));
        self.layer.path(points, Ink::new(colour, self.width * times));
    }

    /// A spot on the last part.
    pub fn dot(&mut self, at: impl Into<Vec2>, colour: Colour) {
        self.thick_stroke([at.into(); 2], colour, 2.0);
    }

    /// Where a point of the figure is in the world.
    pub fn place(&self, point: impl Into<Vec2>) -> Vec3 {
        let point = self.pose.transform_point2(point.into());
        let flat = self.foot + self.axes[0] * point.x + self.axes[1] * point.y;
        self.eye.map_or(flat, |eye| flat.lerp(eye, self.nearness))
    }
}

/// The corners of an oval.
fn oval(middle: Vec2, radii: Vec2) -> impl Iterator<Item = Vec2> {
    let step = Vec2::from_angle(TAU / f32::from(OVAL_SIDES));
    let arms = std::iter::successors(Some(Vec2::X), move |&arm| Some(step.rotate(arm)));
    arms.take(OVAL_SIDES.into()).map(move |arm| middle + arm * radii)
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::*;
    use crate::Camera;

    #[test]
    fn a_later_part_is_nearer_but_seen_in_the_same_place() {
        let mut picture =
            Picture { camera: Camera { tilt: 0.7, ..Camera::default() }, ..Picture::default() };
        let mut figure = picture.cutout(vec3(4.0, 2.0, 0.0), vec2(-2.0, 2.0));
        (0..2).for_each(|_| figure.part([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)], Vec3::ONE));
        let projection = picture.camera.projection();
        let [back, front] =
            [2, 5].map(|beam| projection.homogeneous(picture.world.beams[beam].ends[0]));
        assert!(front.z < back.z && (front / front.z).abs_diff_eq(back / back.z, 1e-5));
        let along = picture.world.beams[0].ends;
        assert!(along[1].x < along[0].x, "it is mirrored");
    }
}
