//! The player's taste in effects.

use glam::{Mat3, Vec3, vec3};
use serde::{Deserialize, Serialize};
use vectorcade_kit::Colour;
use vectorcade_raster::{Curvature, Effects};

use super::Frame;

/// The strength of each effect: 0 is off, 1 is as designed, and 2 is strong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The glow.
    pub bloom: f32,
    /// Colour fringes.
    pub aberration: f32,
    /// The bulge of the glass.
    pub curvature: f32,
    /// Dark lines between rows.
    pub scanlines: f32,
    /// Noise.
    pub grain: f32,
    /// Dark corners.
    pub vignette: f32,
    /// The camera's trembling.
    pub shake: f32,
    /// The tube's pulse on a hit, and pools of light.
    pub flashes: f32,
    /// Moves the difference between red and green onto an axis that more people see.
    pub colour_blind: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            bloom: 1.0,
            aberration: 1.0,
            curvature: 1.0,
            scanlines: 1.0,
            grain: 1.0,
            vignette: 1.0,
            shake: 1.0,
            flashes: 1.0,
            colour_blind: false,
        }
    }
}

impl Look {
    /// Reds go to orange and greens to sky blue, and blue stays.
    const COLOUR_BLIND: Mat3 =
        Mat3::from_cols(vec3(1.0, 0.32, -0.25), vec3(-0.1, 0.68, 0.55), Vec3::Z);

    /// The highest strength.
    pub const STRONGEST: f32 = 2.0;

    /// Each strength, under the name that the options give it.
    pub fn strengths(&mut self) -> [(&'static str, &mut f32); 8] {
        [
            ("Glow", &mut self.bloom),
            ("Colour fringes", &mut self.aberration),
            ("Curvature", &mut self.curvature),
            ("Scanlines", &mut self.scanlines),
            ("Grain", &mut self.grain),
            ("Vignette", &mut self.vignette),
            ("Shake", &mut self.shake),
            ("Flashes", &mut self.flashes),
        ]
    }

    /// The rasterizer's effects for a frame.
    pub fn effects(&self, frame: &Frame) -> Effects {
        let designed = Effects::default();
        let pulse = (frame.pulse * self.flashes).min(1.0);
        Effects {
            bloom: designed.bloom * self.bloom,
            aberration: designed.aberration * self.aberration * (1.0 + 9.0 * pulse),
            curvature: Curvature::new(self.glass().amount() * (1.0 - 2.0 * pulse)),
            scanlines: designed.scanlines * self.scanlines,
            grain: designed.grain * self.grain * (1.0 + 5.0 * pulse),
            grain_seed: frame.seed,
            vignette: designed.vignette * self.vignette,
            tint: (designed.tint * self.vignette).lerp(self.colour(frame.tint), pulse),
            ambient: self.colour(frame.picture.ambient) * (1.0 - frame.picture.fade),
        }
    }

    /// The glass at rest, which the pointer is read through.
    pub fn glass(&self) -> Curvature {
        Curvature::new(Effects::default().curvature.amount() * self.curvature)
    }

    /// A colour in the chosen palette.
    #[inline]
    pub fn colour(&self, colour: Colour) -> Colour {
        if self.colour_blind { (Self::COLOUR_BLIND * colour).max(Vec3::ZERO) } else { colour }
    }
}
