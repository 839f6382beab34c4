//! How view units map onto a screen of any shape, either way up.

use glam::{Affine2, Mat2, UVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Medium, View};

use super::Look;

/// How far the picture is turned clockwise, for a monitor that is mounted turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub struct Rotation {
    quarters: u16,
}

impl Rotation {
    /// A quarter turn further, or back if `step` is negative.
    #[must_use]
    pub fn turned(self, step: i32) -> Self {
        Self { quarters: (i32::from(self.quarters) + step).rem_euclid(4) as u16 }
    }
}

impl From<Rotation> for u16 {
    fn from(rotation: Rotation) -> Self {
        rotation.quarters * 90
    }
}

impl TryFrom<u16> for Rotation {
    type Error = &'static str;

    fn try_from(degrees: u16) -> Result<Self, Self::Error> {
        match degrees {
            0 | 90 | 180 | 270 => Ok(Self { quarters: degrees / 90 }),
            _ => Err("must be 0, 90, 180 or 270"),
        }
    }
}

/// A screen, fitted round the area that must stay visible.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// In pixels, or in a terminal's braille dots.
    pub size: UVec2,
    /// Pixels in a view unit.
    pub scale: f32,
    /// The top right corner, in view units.
    pub corner: Vec2,
    to_pixels: Affine2,
}

impl Viewport {
    /// For a picture that must show `aspect` units either side of the centre, and 1 above and below.
    pub fn new(size: UVec2, rotation: Rotation, aspect: f32) -> Self {
        let half = size.max(UVec2::ONE).as_vec2() / 2.0;
        let upright = if rotation.quarters.is_multiple_of(2) { half } else { vec2(half.y, half.x) };
        let scale = (upright.x / aspect).min(upright.y);
        let right = (0..rotation.quarters).fold(Vec2::X, |right, _| right.perp());
        let axes = Mat2::from_cols(right, -right.perp()) * scale;
        Self {
            size,
            scale,
            corner: upright / scale,
            to_pixels: Affine2::from_mat2_translation(axes, half),
        }
    }

    /// A view through this viewport, at the end of a tick.
    pub fn view(&self, medium: Medium) -> View {
        View { pixel: self.scale.recip(), ..View::new(self.corner, medium) }
    }

    /// From view units.
    #[inline]
    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.to_pixels.transform_point2(point)
    }

    /// What a pointer at this pixel points at, through the curve of the glass.
    pub fn pointer(&self, pixel: Vec2, look: &Look) -> Vec2 {
        self.to_view(look.glass().unbend(pixel, self.size))
    }

    /// From pixels.
    pub fn to_view(&self, pixel: Vec2) -> Vec2 {
        self.to_pixels.inverse().transform_point2(pixel)
    }
}
