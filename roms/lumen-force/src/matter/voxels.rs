//! The damage inside a body, and the cracks that it makes.

use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Grid, math::atan2, plane::Area};

use super::Hull;

/// A voxel's side.
pub const VOXEL: f32 = 0.22;
const FULL: f32 = 255.0;
/// An island of fewer voxels crumbles where it is.
const LEAST_ISLAND: usize = 3;

/// The voxels whose centres are inside a hull.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Voxels {
    /// The centre of the first cell.
    origin: Vec2,
    /// In 255ths.
    damage: Grid<Option<u8>>,
}

/// What the broken voxels have done to a body.
pub enum Crack {
    /// Parted it along the line through a point, with this normal.
    Line(Vec2, Vec2),
    /// Left nothing whole.
    Ruin,
}

impl Voxels {
    pub fn filling(hull: &Hull) -> Self {
        let bounds = Area::around(hull.0.iter().copied());
        let size = ((bounds.max - bounds.min) / VOXEL).round().max(Vec2::ONE);
        let origin = bounds.centre() - (size - 1.0) * VOXEL / 2.0;
        let fill = |cell: IVec2| hull.contains(origin + cell.as_vec2() * VOXEL).then_some(0);
        Self { origin, damage: Grid::new(size.as_ivec2(), fill) }
    }

    /// Those inside `hull`, measured from `centre`.
    pub fn within(&self, hull: &Hull, centre: Vec2) -> Self {
        let bounds = Area::around(hull.0.iter().copied());
        let (low, high) = (self.cell(bounds.min), self.cell(bounds.max));
        let keep = |cell: IVec2| {
            self.damage.get(low + cell)?.filter(|_| hull.contains(self.centre(low + cell)))
        };
        Self { origin: self.centre(low) - centre, damage: Grid::new(high - low + 1, keep) }
    }

    /// Each one's centre and damage.
    pub fn iter(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let cells = self.damage.iter();
        cells.filter_map(|(cell, &damage)| Some((self.centre(cell), f32::from(damage?) / FULL)))
    }

    /// Follows a line for `length`, a voxel to each row or column, so that a broken line has no
    /// gap. `harm` is given the length in each and its damage, and says how much to add.
    pub fn cross(
        &mut self,
        from: Vec2,
        way: Vec2,
        length: f32,
        mut harm: impl FnMut(f32, f32) -> f32,
    ) {
        let axis = usize::from(way.y.abs() > way.x.abs());
        let [first, last] = [0.0, length].map(|along| self.cell(from + way * along)[axis]);
        let half = VOXEL / way[axis].abs() / 2.0;
        for step in 0..=(last - first).abs() {
            let column = first + step * (last - first).signum();
            let along = (self.origin[axis] + column as f32 * VOXEL - from[axis]) / way[axis];
            let path = ((along + half).min(length) - (along - half).max(0.0)).max(0.0);
            let cell = self.cell(from + way * along);
            if let Some(&Some(old)) = self.damage.get(cell) {
                let added = harm(path, f32::from(old) / FULL);
                self.damage[cell] = Some(old.saturating_add((added * FULL).round() as u8));
            }
        }
    }

    /// Whether the voxels with more damage than `limit` part the rest. Crumbs are broken too.
    pub fn crack(&mut self, limit: f32) -> Option<Crack> {
        let mut whole = self.damage.map(|it| it.is_some_and(|it| f32::from(it) / FULL <= limit));
        let mut islands = Vec::new();
        while let Some(start) = whole.cells().find(|&cell| whole[cell]) {
            let reached = whole.distances([start], |_, to| whole[to].then_some(to));
            let island = Vec::from_iter(reached.cells().filter(|&cell| reached[cell].is_some()));
            island.iter().for_each(|&cell| whole[cell] = false);
            if island.len() >= LEAST_ISLAND {
                islands.push(island);
            } else {
                island.iter().for_each(|&cell| self.damage[cell] = Some(u8::MAX));
            }
        }
        islands.sort_by_key(Vec::len);
        match islands.as_slice() {
            [] => Some(Crack::Ruin),
            [_] => None,
            [.., smaller, larger] => Some(self.line_between(smaller, larger)),
        }
    }

    /// The principal axis of the middles of the narrowest gaps between two islands.
    fn line_between(&self, one: &[IVec2], other: &[IVec2]) -> Crack {
        let bridge = |&cell: &IVec2, to: &[IVec2]| {
            let far = to.iter().copied().min_by_key(|it| it.distance_squared(cell)).unwrap_or(cell);
            (self.centre(cell), self.centre(far))
        };
        let bridges = Vec::from_iter(
            (one.iter().map(|cell| bridge(cell, other)))
                .chain(other.iter().map(|cell| bridge(cell, one))),
        );
        let narrowest = bridges.iter().map(|(a, b)| a.distance(*b)).fold(f32::MAX, f32::min);
        let narrow = bridges.iter().filter(|(a, b)| a.distance(*b) < narrowest + VOXEL * 0.95);
        let middles = Vec::from_iter(narrow.map(|(a, b)| a.midpoint(*b)));
        let mean = middles.iter().sum::<Vec2>() / middles.len() as f32;
        // Squaring as complex numbers doubles each angle, so that opposite arms add.
        let spread = middles.iter().map(|&at| (at - mean).rotate(at - mean)).sum::<Vec2>();
        let middle_of = |island: &[IVec2]| {
            island.iter().map(|&cell| self.centre(cell)).sum::<Vec2>() / island.len() as f32
        };
        let normal = match spread.length() > VOXEL * VOXEL {
            true => Vec2::from_angle(atan2(spread.y, spread.x) / 2.0).perp(),
            false => (middle_of(other) - middle_of(one)).normalize_or(Vec2::X),
        };
        Crack::Line(mean, normal)
    }

    pub fn is_consistent(&self) -> bool {
        self.damage.size().cmple(ivec2(64, 64)).all()
            && self.origin.abs().cmplt(vec2(16.0, 16.0)).all()
    }

    fn cell(&self, at: Vec2) -> IVec2 {
        ((at - self.origin) / VOXEL).round().as_ivec2()
    }

    fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + cell.as_vec2() * VOXEL
    }
}
