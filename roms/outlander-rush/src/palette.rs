//! Hues, each with its brightest channel at 1. Earth's side is orange, and the outlanders blue.

use glam::vec3;
use vectorcade_kit::Colour;

use crate::content::{RobotKind, Theme, TowerKind};

pub const ORANGE: Colour = vec3(1.0, 0.33, 0.03);
pub const AMBER: Colour = vec3(1.0, 0.48, 0.1);
pub const GOLD: Colour = vec3(1.0, 0.72, 0.12);
pub const FLAME: Colour = vec3(1.0, 0.45, 0.08);
pub const WHITE: Colour = vec3(0.9, 0.92, 1.0);
pub const ALARM: Colour = vec3(1.0, 0.05, 0.08);
pub const BLUE: Colour = vec3(0.07, 0.33, 1.0);
pub const THRUST: Colour = vec3(0.25, 0.8, 1.0);

pub fn tower(kind: TowerKind) -> Colour {
    match kind {
        TowerKind::Gun => vec3(1.0, 0.8, 0.12),
        TowerKind::Mortar => vec3(1.0, 0.14, 0.42),
        TowerKind::Lance => vec3(0.25, 1.0, 0.2),
    }
}

pub fn robot(kind: RobotKind) -> Colour {
    match kind {
        RobotKind::Trooper => vec3(0.04, 0.5, 1.0),
        RobotKind::Runner => vec3(0.08, 0.85, 1.0),
        RobotKind::Swarmer => vec3(0.25, 0.45, 1.0),
        RobotKind::Armoured => vec3(0.2, 0.42, 1.0),
        RobotKind::Boss => vec3(0.1, 0.25, 1.0),
    }
}

pub fn blocks(theme: Theme) -> Colour {
    match theme {
        Theme::Teal => vec3(0.05, 0.8, 1.0),
        Theme::Violet => vec3(0.55, 0.26, 1.0),
        Theme::Slate => vec3(0.4, 0.5, 1.0),
        Theme::Rose => vec3(0.9, 0.24, 1.0),
    }
}
