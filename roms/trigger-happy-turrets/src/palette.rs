//! A blacked-out town in sodium yellow, with red machines coming through it.

use glam::vec3;
use vectorcade_kit::Colour;

use crate::content::{Make, Species};

pub const HAZARD: Colour = vec3(1.0, 0.84, 0.1);
pub const RUIN: Colour = vec3(0.42, 0.3, 1.0);
pub const SAFE: Colour = vec3(0.2, 1.0, 0.5);
pub const ALARM: Colour = vec3(1.0, 0.12, 0.14);
pub const WHITE: Colour = vec3(0.9, 0.94, 1.0);

pub fn drone(seat: usize) -> Colour {
    [vec3(0.35, 0.9, 1.0), vec3(0.75, 1.0, 0.3)][seat % 2]
}

pub fn turret(species: Species) -> Colour {
    match species {
        Species::Cat => vec3(1.0, 0.62, 0.16),
        Species::Horse => vec3(1.0, 0.45, 0.95),
        Species::Roomba => vec3(0.15, 1.0, 0.72),
    }
}

pub fn robot(make: Make) -> Colour {
    match make {
        Make::Clanker => vec3(1.0, 0.16, 0.16),
        Make::Zipper => vec3(1.0, 0.3, 0.12),
        Make::Dozer => vec3(1.0, 0.1, 0.3),
        Make::Peeper => vec3(1.0, 0.4, 0.45),
    }
}
