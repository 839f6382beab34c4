//! Cuts lines and triangles to a rectangle.

use std::ops::Range;

use glam::{DVec2, Vec2};

use crate::prepare::Point;

/// One side of the clipping rectangle.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    limit: f32,
    outward: f32,
}

impl Side {
    fn all(bounds: &Range<Vec2>) -> impl Iterator<Item = Self> {
        let sides =
            |axis| {
                [(bounds.start, -1.0), (bounds.end, 1.0)].map(|(corner, outward): (Vec2, f32)| {
                    Self { axis, limit: corner[axis], outward }
                })
            };
        (0..2).flat_map(sides)
    }

    fn keeps(self, point: &Point) -> bool {
        point.at[self.axis] * self.outward <= self.limit * self.outward
    }

    /// In double precision, since either end may be far outside.
    fn crossing(self, kept: Point, lost: Point) -> Point {
        let (from, to): (DVec2, DVec2) = (kept.at.into(), lost.at.into());
        let share = (f64::from(self.limit) - from[self.axis]) / (to[self.axis] - from[self.axis]);
        let mut at = (from + (to - from) * share)
            .as_vec2()
            .clamp(kept.at.min(lost.at), kept.at.max(lost.at));
        at[self.axis] = self.limit;
        kept.mixed(lost, at, share as f32)
    }
}

/// Whether anything is left.
pub fn clip_line(ends: &mut [Point; 2], bounds: &Range<Vec2>) -> bool {
    for side in Side::all(bounds) {
        match ends.each_ref().map(|end| side.keeps(end)) {
            [true, true] => {}
            [true, false] => ends[1] = side.crossing(ends[0], ends[1]),
            [false, true] => ends[0] = side.crossing(ends[1], ends[0]),
            [false, false] => return false,
        }
    }
    true
}

/// A convex polygon, and how many corners it has. Each side adds at most one; there is room to
/// spare in case rounding dents it.
pub fn clip_triangle(corners: [Point; 3], bounds: &Range<Vec2>) -> ([Point; 14], usize) {
    let (mut polygon, mut count) = ([Point::default(); 14], 3);
    polygon[..3].copy_from_slice(&corners);
    for side in Side::all(bounds) {
        let (before, count_before) = (polygon, std::mem::take(&mut count));
        let mut keep = |point| {
            polygon[count] = point;
            count += 1;
        };
        for index in 0..count_before {
            let (from, to) = (before[index], before[(index + 1) % count_before]);
            match (side.keeps(&from), side.keeps(&to)) {
                (true, true) => keep(from),
                (true, false) => [from, side.crossing(from, to)].into_iter().for_each(&mut keep),
                (false, true) => keep(side.crossing(to, from)),
                (false, false) => {}
            }
        }
    }
    (polygon, count)
}
