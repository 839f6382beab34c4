//! Where things are on the screen, which the rules need in order to know what is pointed at.

use glam::{IVec2, Vec2, vec2, vec3};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Camera, plane::Area};

use crate::content::{Content, Map, Tile, TowerKind};

pub const ASPECT: f32 = 1.5;
/// The height of the row of controls under the board.
pub const DOCK: f32 = -0.835;

/// One of the controls under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Tower(TowerKind),
    Wave,
    Speed,
}

impl Control {
    /// From the left.
    pub const ALL: [Self; 5] = [
        Self::Tower(TowerKind::Gun),
        Self::Tower(TowerKind::Mortar),
        Self::Tower(TowerKind::Lance),
        Self::Wave,
        Self::Speed,
    ];

    /// Its middle, and half its size.
    pub fn place(self) -> (Vec2, Vec2) {
        let (x, half_width) = match self {
            Self::Tower(kind) => (-1.17 + 0.5 * f32::from(kind as u8), 0.235),
            Self::Wave => (0.61, 0.515),
            Self::Speed => (1.28, 0.125),
        };
        (vec2(x, DOCK), vec2(half_width, 0.1))
    }

    pub fn under(pointer: Vec2) -> Option<Self> {
        Self::ALL.into_iter().find(|control| {
            let (middle, half) = control.place();
            Area::around([middle - half, middle + half]).contains(pointer)
        })
    }
}

/// Shows the whole map within `half` view units of a point `lift` up the screen.
pub fn framing(map: &Map, half: Vec2, lift: f32) -> Camera {
    let edge = map.tiles.size().as_vec2() / 2.0;
    let (target, distance) = (map.centre().extend(0.0), edge.max_element() * 5.0);
    let (front, back) = (vec3(edge.x + 0.15, -edge.y, -0.2), vec3(0.0, edge.y - 0.5, 1.0));
    Camera { target, distance, tilt: 0.84, ..Camera::default() }.fitted(front, back, half, lift)
}

pub fn camera(map: &Map) -> Camera {
    framing(map, vec2(ASPECT - 0.03, 0.715), 0.105)
}

/// The cell whose top is seen at `pointer`.
pub fn cell_under(content: &Content, pointer: Vec2) -> Option<IVec2> {
    let projection = content.camera.projection();
    let seen = [Tile::Raised, Tile::Block, Tile::Road].into_iter().find_map(|level| {
        let cell = projection.unproject(pointer, level.height())?.round().as_ivec2();
        (content.map.tile(cell).height() >= level.height()).then_some(cell)
    });
    seen.filter(|&cell| content.map.tiles.contains(cell))
}
