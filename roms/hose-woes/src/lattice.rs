//! Values at whole points round the origin, read smoothly between them.

use glam::{FloatExt, IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::Grid;

/// A square's corners, anticlockwise.
pub const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lattice<T> {
    /// From the origin to each side.
    pub reach: i32,
    grid: Grid<T>,
}

impl<T: Copy> Lattice<T> {
    pub fn new(reach: i32, mut fill: impl FnMut(IVec2) -> T) -> Self {
        Self { reach, grid: Grid::new(IVec2::splat(2 * reach + 1), |cell| fill(cell - reach)) }
    }

    pub fn is_like<U>(&self, other: &Lattice<U>) -> bool {
        self.reach == other.reach && self.grid.size() == other.grid.size()
    }

    pub fn points(&self) -> impl Iterator<Item = IVec2> + use<T> {
        let reach = self.reach;
        self.grid.cells().map(move |cell| cell - reach)
    }

    #[inline]
    pub fn at(&self, point: IVec2, outside: T) -> T {
        self.grid.get(point.saturating_add(IVec2::splat(self.reach))).copied().unwrap_or(outside)
    }

    pub fn set(&mut self, point: IVec2, value: T) {
        self.grid[point + self.reach] = value;
    }

    /// The values at a square's [`CORNERS`].
    #[inline]
    pub fn square(&self, corner: IVec2, outside: T) -> [T; 4] {
        CORNERS.map(|offset| self.at(corner.saturating_add(offset), outside))
    }

    pub fn sample(&self, at: Vec2, outside: T) -> f32
    where
        T: Into<f32>,
    {
        let ([a, b, c, d], within) =
            (self.square(at.floor().as_ivec2(), outside).map(Into::into), at - at.floor());
        a.lerp(b, within.x).lerp(d.lerp(c, within.x), within.y)
    }

    pub fn distances(
        &self,
        starts: impl Iterator<Item = IVec2>,
        is_open: impl Fn(IVec2) -> bool,
    ) -> Lattice<Option<u16>> {
        let starts = starts
            .map(|start| start.saturating_add(IVec2::splat(self.reach)))
            .filter(|&it| self.grid.contains(it));
        Lattice {
            reach: self.reach,
            grid: self.grid.distances(starts, |_, to| is_open(to - self.reach).then_some(to)),
        }
    }
}

/// The whole points within `radius` of a place, each with how near it is: from 0 at the rim to 1.
pub fn disc(centre: Vec2, radius: f32) -> impl Iterator<Item = (IVec2, f32)> {
    let (low, high) = ((centre - radius).ceil().as_ivec2(), (centre + radius).floor().as_ivec2());
    let points = (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y)));
    points
        .map(move |point| {
            (point, 1.0 - point.as_vec2().distance_squared(centre) / (radius * radius))
        })
        .filter(|it| it.1 > 0.0)
}

/// The part of a square where a value is positive.
pub struct Patch {
    /// Its corners, and whether each is on the contour.
    pub corners: [Option<(Vec2, bool)>; 8],
    /// Its sides along the contour, with the patch on their left.
    pub edges: [Option<[Vec2; 2]>; 2],
}

/// Marching squares.
pub fn contour(corner: IVec2, values: [f32; 4]) -> Patch {
    let mut patch = Patch { corners: [None; 8], edges: [None; 2] };
    let Some(first) = (0..4).find(|&it| values[it] > 0.0) else { return patch };
    let (mut left_at, mut edges) = (Vec2::ZERO, 0);
    for (step, from) in (first..first + 4).map(|it| it % 4).enumerate() {
        let ([a, b], to) =
            ([from, (from + 1) % 4].map(|it| (corner + CORNERS[it]).as_vec2()), (from + 1) % 4);
        patch.corners[2 * step] = (values[from] > 0.0).then_some((a, false));
        if (values[from] > 0.0) != (values[to] > 0.0) {
            let crossing = a.lerp(b, values[from] / (values[from] - values[to]));
            patch.corners[2 * step + 1] = Some((crossing, true));
            if values[from] > 0.0 {
                left_at = crossing;
            } else {
                patch.edges[edges] = Some([left_at, crossing]);
                edges += 1;
            }
        }
    }
    patch
}
