//! The laws: Snell's, Fresnel's, Cauchy's and Beer's. Wavelengths are in nanometres.

use std::f32::consts::PI;

use glam::Vec2;

use crate::content::Substance;

/// What white light is taken to be, where it is not split.
pub const MIDDLE: u16 = 550;
/// What white light is split into, in equal shares. They are evenly spaced in Cauchy's law.
pub const SPECTRUM: [u16; 7] = [660, 597, 550, 512, 481, 455, 433];

/// The share of unpolarised light that a surface reflects. `cosine` is that of the angle from the
/// normal, and `index + i extinction` is relative to the side that the light is on.
pub fn reflectance(cosine: f32, index: f32, extinction: f32) -> f32 {
    let cosine = cosine.clamp(1e-4, 1.0);
    let (cos2, sin2) = (cosine * cosine, 1.0 - cosine * cosine);
    let real = index * index - extinction * extinction - sin2;
    let modulus = (real * real + 4.0 * index * index * extinction * extinction).sqrt();
    let cross = 2.0 * cosine * ((modulus + real) / 2.0).max(0.0).sqrt();
    let across = (modulus + cos2 - cross) / (modulus + cos2 + cross);
    let (sum, cross) = (cos2 * modulus + sin2 * sin2, cross * sin2);
    across * (1.0 + (sum - cross) / (sum + cross)) / 2.0
}

impl Substance {
    pub fn index_at(&self, wavelength: u16) -> f32 {
        let per_square_micrometre =
            |wavelength: u16| 1e6 / (f32::from(wavelength) * f32::from(wavelength));
        let excess = per_square_micrometre(wavelength) - per_square_micrometre(MIDDLE);
        (self.index + self.dispersion * excess).max(1.0)
    }

    /// How many times light falls by e in a unit of length, when 550 nm stands for `depth`.
    pub fn attenuation(&self, wavelength: u16, depth: f32) -> f32 {
        4.0 * PI * self.extinction * f32::from(MIDDLE) / (f32::from(wavelength) * depth)
    }
}

/// Snell's law, unless the light is totally reflected. `normal` faces the light.
pub fn refract(way: Vec2, normal: Vec2, index: f32) -> Option<Vec2> {
    way.refract(normal, 1.0 / index).try_normalize()
}
