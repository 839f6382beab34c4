//! A garden at night: green where it is yours, and a poisonous magenta where it is not.

use glam::vec3;
use vectorcade_kit::Colour;

pub const GOO: Colour = vec3(0.82, 0.1, 1.0);
pub const GRASS: Colour = vec3(0.16, 0.9, 0.3);
pub const HEDGE: Colour = vec3(0.03, 0.8, 0.42);
pub const WATER: Colour = vec3(0.16, 0.66, 1.0);
pub const SUN: Colour = vec3(1.0, 0.78, 0.22);
pub const WHITE: Colour = vec3(0.86, 0.92, 1.0);
pub const SKIN: Colour = vec3(1.0, 0.68, 0.48);
pub const HEART: Colour = vec3(1.0, 0.14, 0.24);
pub const VINE: Colour = vec3(0.62, 1.0, 0.05);
pub const SHELL: Colour = vec3(1.0, 0.4, 0.08);
pub const BEE: Colour = vec3(1.0, 0.84, 0.05);
pub const PETALS: [Colour; 4] =
    [vec3(1.0, 0.42, 0.6), WHITE, vec3(1.0, 0.85, 0.3), vec3(0.4, 0.6, 1.0)];
