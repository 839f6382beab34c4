//! Rectangles cut into cells.

use glam::{UVec2, Vec2, uvec2};

use super::Area;

/// Square cells, numbered row by row. A point outside belongs to the nearest.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    origin: Vec2,
    pitch: f32,
    size: UVec2,
}

impl Grid {
    pub fn new(area: Area, pitch: f32) -> Self {
        Self { origin: area.min, pitch, size: ((area.max - area.min) / pitch).as_uvec2() + 1 }
    }

    pub fn count(&self) -> usize {
        self.size.element_product() as usize
    }

    pub fn columns(&self) -> usize {
        self.size.x as usize
    }

    pub fn cell(&self, point: Vec2) -> usize {
        let UVec2 { x, y } = self.column_and_row(point);
        (y * self.size.x + x) as usize
    }

    pub fn centre(&self, cell: usize) -> Vec2 {
        let place = uvec2(cell as u32 % self.size.x, cell as u32 / self.size.x);
        self.origin + (place.as_vec2() + 0.5) * self.pitch
    }

    /// The cells that `area` overlaps.
    pub fn cells(&self, area: Area) -> impl Iterator<Item = usize> + use<> {
        let (low, high) = (self.column_and_row(area.min), self.column_and_row(area.max) + 1);
        let columns = self.size.x;
        (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| (y * columns + x) as usize))
    }

    fn column_and_row(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) / self.pitch).as_uvec2().min(self.size - 1)
    }
}
