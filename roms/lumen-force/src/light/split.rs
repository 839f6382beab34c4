//! One hit, divided into parts that add up to the whole.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::math::exp;

use super::optics::{MIDDLE, SPECTRUM, reflectance, refract};
use crate::{content::Tuning, matter::Body};

/// Light that has crossed a body this often is trapped there.
const MOST_CROSSINGS: usize = 6;
/// Light leaves from this far off a surface, so as not to strike it again.
const HAIR: f32 = 2e-3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ray {
    pub at: Vec2,
    pub way: Vec2,
    pub energy: f32,
    /// None for white.
    pub wavelength: Option<u16>,
}

/// A straight stretch that light has finished.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leg {
    /// As it set out.
    pub ray: Ray,
    pub length: f32,
}

#[derive(Debug, Default)]
pub struct Split {
    pub reflected: Option<Ray>,
    pub diffuse: f32,
    pub transmitted: Vec<Ray>,
    pub absorbed: f32,
    /// The ways that light took inside.
    pub inside: Vec<Leg>,
}

impl Split {
    /// A hit on something that lets nothing through, and is not harmed.
    pub fn off_metal(ray: Ray, normal: Vec2, index: f32, extinction: f32, tuning: &Tuning) -> Self {
        let energy = ray.energy * reflectance(-ray.way.dot(normal), index, extinction);
        let way = ray.way.reflect(normal).normalize_or(normal);
        let reflected = Ray { at: ray.at + normal * HAIR, way, energy, ..ray };
        let reflected = (energy >= tuning.light.faintest).then_some(reflected);
        Self {
            reflected,
            absorbed: ray.energy - reflected.map_or(0.0, |it| it.energy),
            ..Self::default()
        }
    }

    /// A hit on a body, which takes the damage. `bite` multiplies that to the voxels crossed.
    pub fn by_body(body: &mut Body, ray: Ray, normal: Vec2, bite: f32, tuning: &Tuning) -> Self {
        let substance = tuning.substance(body.material);
        let index = substance.index_at(ray.wavelength.unwrap_or(MIDDLE));
        let mut split = Self::off_metal(ray, normal, index, substance.extinction, tuning);
        split.diffuse = split.absorbed * substance.scatter;
        split.absorbed -= split.diffuse;

        let (whole, rainbow) = ([ray.wavelength], SPECTRUM.map(Some));
        let disperses = ray.wavelength.is_none() && substance.dispersion > 0.0;
        let bands = if disperses { &rainbow[..] } else { &whole[..] };
        let energy = split.absorbed / bands.len() as f32;
        for &wavelength in bands {
            let index = substance.index_at(wavelength.unwrap_or(MIDDLE));
            let way = refract(ray.way, normal, index).unwrap_or(-normal);
            split.traverse(body, Ray { at: ray.at, way, energy, wavelength }, bite, tuning);
        }
        let through = split.transmitted.iter().map(|ray| ray.energy).sum::<f32>();
        split.absorbed = (split.absorbed - through).max(0.0);
        body.absorb(split.absorbed, tuning);
        split
    }

    /// Follows light inside a body until it has all left or faded.
    fn traverse(&mut self, body: &mut Body, mut ray: Ray, bite: f32, tuning: &Tuning) {
        let (substance, wavelength) =
            (tuning.substance(body.material), ray.wavelength.unwrap_or(MIDDLE));
        let attenuation = substance.attenuation(wavelength, tuning.light.depth);
        let (index, broken) =
            (1.0 / substance.index_at(wavelength), tuning.breaking.threshold - body.heat);
        for _ in 0..MOST_CROSSINGS {
            let (from, way) = (body.to_local(ray.at), body.unturned(ray.way));
            let Some(chord) = body.hull.chord(from, way).filter(|it| it.leaves.0 > 0.0) else {
                return;
            };
            let (length, out) =
                (chord.leaves.0, body.facing.rotate(chord.leaves.1.normalize_or(way)));
            self.inside.push(Leg { ray, length });

            // A broken voxel takes nothing, so each shot bores deeper than the last.
            let (mut energy, mut unaccounted) = (ray.energy, length);
            Arc::make_mut(&mut body.voxels).cross(from, way, length, |path, damage| {
                let harm = energy * bite / substance.toughness;
                energy *= if damage > broken { 1.0 } else { exp(-attenuation * path) };
                unaccounted -= path;
                harm
            });
            energy *= exp(-attenuation * unaccounted.max(0.0));

            let (at, kept) = (ray.at + ray.way * length, reflectance(ray.way.dot(out), index, 0.0));
            let leaving = refract(ray.way, -out, index).map(|way| Ray {
                at: at + out * HAIR,
                way,
                energy: energy * (1.0 - kept),
                ..ray
            });
            self.transmitted.extend(leaving.filter(|it| it.energy >= tuning.light.faintest));
            let way = ray.way.reflect(out).normalize_or(-out);
            ray = Ray { at, way, energy: energy * kept, ..ray };
            if ray.energy < tuning.light.faintest * 2.0 {
                return;
            }
        }
    }
}
