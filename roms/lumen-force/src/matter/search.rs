//! What a ray meets first.

use glam::{UVec2, Vec2};
use vectorcade_kit::plane::Area;

use super::Body;
use crate::arena::{self, HALF};

/// One for each bit of a cell of the [`Index`].
pub const MOST_BODIES: usize = 128;
const CELL: f32 = 1.0;
const COLUMNS: usize = (2.0 * HALF.x / CELL) as usize;
const ROWS: usize = (2.0 * HALF.y / CELL) as usize;

#[derive(Clone, Copy, Debug)]
pub struct Struck {
    pub distance: f32,
    /// Towards where the ray came from.
    pub normal: Vec2,
    /// None for the arena's wall.
    pub body: Option<usize>,
}

/// The first of `bodies`, or else the wall, within `reach`. A ray that starts in one strikes it at once.
#[inline]
pub fn cast<'a>(
    bodies: impl IntoIterator<Item = (usize, &'a Body)>,
    from: Vec2,
    way: Vec2,
    reach: f32,
) -> Option<Struck> {
    let mut first = arena::exit(from, way, reach);
    for (index, body) in bodies {
        let (reach, to_body) = (first.map_or(reach, |it| it.distance), body.at - from);
        if way.perp_dot(to_body).abs() > body.radius
            || !(-body.radius..reach + body.radius).contains(&way.dot(to_body))
        {
            continue;
        }
        let chord = body.hull.chord(body.to_local(from), body.unturned(way));
        if let Some(chord) = chord.filter(|it| it.enters.0 < reach && it.leaves.0 > 0.0) {
            let normal = body.facing.rotate(chord.enters.1.normalize_or(Vec2::X));
            first = Some(Struck { distance: chord.enters.0.max(0.0), normal, body: Some(index) });
        }
    }
    first
}

/// Which bodies may be in each cell of the arena, so that a shot need not try them all.
pub struct Index([[u128; COLUMNS]; ROWS]);

impl Index {
    pub fn of(bodies: &[Body]) -> Self {
        let mut cells = [[0; COLUMNS]; ROWS];
        for (index, body) in bodies.iter().enumerate() {
            let [low, high] = span(Area::square(body.at, body.radius));
            for row in &mut cells[low.y as usize..=high.y as usize] {
                row[low.x as usize..=high.x as usize].iter_mut().for_each(|it| *it |= 1 << index);
            }
        }
        Self(cells)
    }

    #[inline]
    pub fn near(&self, area: Area) -> impl Iterator<Item = usize> {
        let ([low, high], mut bits) = (span(area), 0);
        for row in &self.0[low.y as usize..=high.y as usize] {
            row[low.x as usize..=high.x as usize].iter().for_each(|cell| bits |= cell);
        }
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

#[inline]
fn span(area: Area) -> [UVec2; 2] {
    let last = UVec2::new(COLUMNS as u32, ROWS as u32) - 1;
    [area.min, area.max].map(|at| ((at + HALF) / CELL).as_uvec2().min(last))
}
