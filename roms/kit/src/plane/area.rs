//! Rectangles.

use glam::Vec2;
use serde::Deserialize;

/// An upright rectangle, written as any two opposite corners.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "[Vec2; 2]")]
pub struct Area {
    /// The bottom left.
    pub min: Vec2,
    /// The top right.
    pub max: Vec2,
}

impl From<[Vec2; 2]> for Area {
    fn from([one, other]: [Vec2; 2]) -> Self {
        Self { min: one.min(other), max: one.max(other) }
    }
}

impl Area {
    /// The least that holds all of `points`.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().fold(Self { min: Vec2::MAX, max: Vec2::MIN }, |area, point| Self {
            min: area.min.min(point),
            max: area.max.max(point),
        })
    }

    /// All within `reach` of `centre` on both axes.
    pub fn square(centre: Vec2, reach: f32) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    /// Larger on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Its middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Edges count.
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self { min: point, max: point })
    }

    /// Touching counts.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}
