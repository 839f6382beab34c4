//! The four sectors, which give a level its colours, floor and song.

use glam::vec3;
use serde::Deserialize;
use vectorcade_kit::Colour;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Sector {
    #[default]
    Ignition,
    Undertow,
    Furnace,
    Redline,
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub wall: Colour,
    /// The walls' top edge.
    pub rim: Colour,
    pub floor: Colour,
}

impl Sector {
    /// Also its song's.
    pub fn name(self) -> &'static str {
        ["ignition", "undertow", "furnace", "redline"][self as usize]
    }

    pub fn palette(self) -> Palette {
        let [wall, rim, floor] = match self {
            Self::Ignition => [vec3(0.035, 0.33, 1.0), vec3(0.11, 0.6, 1.0), vec3(0.42, 0.08, 1.0)],
            Self::Undertow => {
                [vec3(0.01, 0.62, 0.5), vec3(0.08, 0.95, 0.72), vec3(0.03, 0.36, 1.0)]
            }
            Self::Furnace => [vec3(0.42, 0.06, 1.0), vec3(0.62, 0.2, 1.0), vec3(0.8, 0.24, 0.05)],
            Self::Redline => [vec3(0.3, 0.37, 0.55), vec3(0.62, 0.7, 0.9), vec3(0.8, 0.04, 0.42)],
        };
        Palette { wall, rim, floor }
    }
}
