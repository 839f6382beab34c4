//! The fixed walls, filed in a grid so that a query costs the same in a level of any size.

use glam::Vec2;

use super::{Area, Capsule, Grid, Hit, Region, sides};

const CELL: f32 = 4.0;

pub struct Walls {
    /// The outer wall and then the blocks, each wound with open space on its left.
    pub floor: Region,
    grid: Grid,
    cells: Vec<Vec<Capsule>>,
}

impl Walls {
    pub fn new(mut loops: Vec<Vec<Vec2>>) -> Self {
        for points in &mut loops {
            // Start from the same corner however it was written, so that it plays the same.
            let key = |&corner: &usize| (points[corner].x.to_bits(), points[corner].y.to_bits());
            let first = (0..points.len()).min_by_key(key).unwrap_or(0);
            points.rotate_left(first);
        }
        let bounds = Area::around(loops[0].iter().copied());
        let grid = Grid::new(bounds, CELL);
        let mut cells = vec![Vec::new(); grid.count()];
        for side in loops.iter().flat_map(|points| sides(points)) {
            for cell in grid.cells(side.bounds()) {
                if side.reaches(grid.centre(cell), CELL * 0.75) {
                    cells[cell].push(side);
                }
            }
        }
        Self { floor: Region::new(loops), grid, cells }
    }

    pub fn sides(&self) -> impl Iterator<Item = Capsule> {
        self.floor.loops.iter().flat_map(|points| sides(points))
    }

    pub fn is_open(&self, point: Vec2) -> bool {
        self.floor.contains(point)
    }

    /// The distance to the nearest wall, or `limit` if that is less.
    pub fn clearance(&self, point: Vec2, limit: f32) -> f32 {
        let gaps = self.near(Area::square(point, limit)).map(|side| side.offset(point));
        gaps.map(Vec2::length_squared).fold(limit * limit, f32::min).sqrt()
    }

    pub fn sweep(&self, start: Vec2, step: Vec2, radius: f32) -> Option<Hit> {
        self.near(Area::from([start, start + step]).grown(radius))
            .fold(None, |first, side| Hit::earlier(first, side.sweep(start, step, radius)))
    }

    /// A line from `from` that stops at the first wall.
    pub fn cast(&self, from: Vec2, direction: Vec2, length: f32, radius: f32) -> Capsule {
        let share = self.sweep(from, direction * length, 0.01).map_or(1.0, |hit| hit.share);
        Capsule { from, direction, length: length * share, radius }
    }

    /// The shortest line from wall to wall through `point`, if one is within `limit` to each side.
    pub fn span(&self, point: Vec2, limit: f32) -> Option<[Vec2; 2]> {
        let end = |arm: Vec2| self.sweep(point, arm, 0.01).map(|hit| point + arm * hit.share);
        let arms = (0..90_u8).map(|step| Vec2::from_angle((f32::from(step) * 2.0).to_radians()));
        let spans = arms.filter_map(|arm| Some([end(arm * limit)?, end(-arm * limit)?]));
        spans.min_by_key(|[from, to]| from.distance(*to).to_bits())
    }

    /// Whether a disc can move straight from one place to another.
    pub fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let mut near = self.near(Area::from([from, to]).grown(radius));
        near.all(|side| side.sweep(from, to - from, radius).is_none())
    }

    /// Every side that enters `area`, some more than once, and a few that do not.
    fn near(&self, area: Area) -> impl Iterator<Item = &Capsule> {
        self.grid.cells(area).flat_map(|cell| &self.cells[cell])
    }
}
