//! How light becomes a picture on a tube.

use glam::{Vec3, vec3};

use crate::Curvature;

/// The look of one frame. Each effect is off at zero, and scales with the frame's height.
///
/// Light passes through a tone curve that keeps its hue: 0.1 shows at a tenth of full brightness, 1
/// at two thirds and 2 at nearly full, and from there to 4 it burns to white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effects {
    /// The light in a thing's glow, as a multiple of its own; up to 3.
    pub bloom: f32,
    /// How far red and blue lines part from green in the corners, as a share of the height.
    pub aberration: f32,
    /// The bulge of the glass, which also rounds the picture's edge.
    pub curvature: Curvature,
    /// How dark the gaps between scanlines are, up to 1.
    pub scanlines: f32,
    /// The strength of the noise, as a share of white. There is always enough to hide banding.
    pub grain: f32,
    /// Picks the pattern of the grain; change it each frame.
    pub grain_seed: u32,
    /// How much darker the middle of each edge is than the centre, up to 1.
    pub vignette: f32,
    /// Light that rises from nothing at the centre to this in the corners.
    pub tint: Vec3,
    /// Light added everywhere.
    pub ambient: Vec3,
}

impl Effects {
    /// The tone curve alone.
    pub const PLAIN: Self = Self {
        bloom: 0.0,
        aberration: 0.0,
        curvature: Curvature::FLAT,
        scanlines: 0.0,
        grain: 0.0,
        grain_seed: 0,
        vignette: 0.0,
        tint: Vec3::ZERO,
        ambient: Vec3::ZERO,
    };

    /// The same, with every value finite and in range.
    pub(crate) fn bounded(&self) -> Self {
        let light = |colour: Vec3| colour.map(|channel| within(channel, 1.0));
        Self {
            bloom: within(self.bloom, 3.0),
            aberration: within(self.aberration, 1.0),
            scanlines: within(self.scanlines, 1.0),
            grain: within(self.grain, 0.5),
            vignette: within(self.vignette, 1.0),
            tint: light(self.tint),
            ambient: light(self.ambient),
            ..*self
        }
    }
}

impl Default for Effects {
    /// A well-kept arcade monitor.
    fn default() -> Self {
        Self {
            bloom: 1.45,
            aberration: 0.0007,
            curvature: Curvature::new(0.022),
            scanlines: 0.12,
            grain: 0.012,
            vignette: 0.09,
            tint: vec3(0.006, 0.0, 0.02),
            ..Self::PLAIN
        }
    }
}

/// From zero to `most`; NaN is zero.
pub(crate) fn within(value: f32, most: f32) -> f32 {
    if value > 0.0 { value.min(most) } else { 0.0 }
}
