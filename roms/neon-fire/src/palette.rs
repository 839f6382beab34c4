//! Hues, each with its brightest channel at 1. Safe things are cold, and dangers warm.

use glam::vec3;
use vectorcade_kit::{Colour, MAX_SEATS};

use crate::content::level::EnemyKind;

pub const WHITE: Colour = vec3(0.75, 0.85, 1.0);
pub const DRONE: Colour = vec3(1.0, 0.07, 0.08);
pub const MITE: Colour = vec3(1.0, 0.1, 0.42);
pub const CURRENT: Colour = vec3(0.1, 0.6, 1.0);
pub const DAMPER: Colour = vec3(0.8, 0.75, 0.2);
pub const TURRET: Colour = vec3(1.0, 0.33, 0.04);
pub const TRAP: Colour = vec3(1.0, 0.03, 0.16);
pub const FIRE: Colour = vec3(1.0, 0.5, 0.08);
pub const DOOR: Colour = vec3(1.0, 0.78, 0.14);
pub const SWITCH: Colour = vec3(0.06, 1.0, 0.42);
pub const GOAL: Colour = vec3(0.25, 1.0, 0.85);
pub const METER: Colour = vec3(1.0, 0.1, 0.8);
pub const CHARGE: Colour = vec3(1.0, 0.55, 0.08);
pub const WAKE: Colour = vec3(0.3, 0.1, 1.0);
pub const ALARM: Colour = vec3(1.0, 0.05, 0.55);

const SHIPS: [Colour; MAX_SEATS] =
    [vec3(0.14, 0.72, 1.0), vec3(0.3, 1.0, 0.2), vec3(0.62, 0.35, 1.0), vec3(0.8, 0.9, 1.0)];

pub fn ship(colour: u8) -> Colour {
    SHIPS[usize::from(colour) % MAX_SEATS]
}

pub fn enemy(kind: EnemyKind) -> Colour {
    match kind {
        EnemyKind::Drone => DRONE,
        EnemyKind::Turret | EnemyKind::Crucible => TURRET,
        EnemyKind::Rammer | EnemyKind::Anvil => vec3(1.0, 0.2, 0.03),
        EnemyKind::Warden | EnemyKind::Eclipse => vec3(1.0, 0.06, 0.26),
        EnemyKind::Sniper => vec3(1.0, 0.6, 0.05),
        EnemyKind::Splitter | EnemyKind::Maelstrom => MITE,
        EnemyKind::Sower | EnemyKind::Mine => vec3(1.0, 0.42, 0.14),
    }
}
