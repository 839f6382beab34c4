//! Convex outlines.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::plane::{corners, sides, signed_area};

/// Corners nearer than this are one.
const GRAIN: f32 = 0.01;

/// Anticlockwise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hull(pub Vec<Vec2>);

/// Where a line goes in and out, as distances along it, with outward normals of any length.
pub struct Chord {
    pub enters: (f32, Vec2),
    pub leaves: (f32, Vec2),
}

/// How two hulls lie, across the side that best parts them.
pub struct Contact {
    /// Negative if they overlap.
    pub gap: f32,
    /// From the first towards the second.
    pub normal: Vec2,
    pub at: Vec2,
}

impl Hull {
    /// Each side's start and its outward normal, which is as long as the side.
    #[inline]
    pub fn faces(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let mut last = self.0[self.0.len() - 1];
        self.0.iter().map(move |&to| {
            let from = std::mem::replace(&mut last, to);
            (from, (from - to).perp())
        })
    }

    pub fn area(&self) -> f32 {
        signed_area(&self.0)
    }

    pub fn centroid(&self) -> Vec2 {
        let moments = corners(&self.0).map(|[_, from, to]| (from + to) * from.perp_dot(to));
        moments.sum::<Vec2>() / (6.0 * self.area())
    }

    pub fn map(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.faces().all(|(from, out)| (point - from).dot(out) <= 0.0)
    }

    #[inline]
    pub fn chord(&self, start: Vec2, way: Vec2) -> Option<Chord> {
        let mut chord = Chord { enters: (f32::MIN, -way), leaves: (f32::MAX, way) };
        for (from, out) in self.faces() {
            let (depth, rising) = ((from - start).dot(out), way.dot(out));
            if rising == 0.0 && depth < 0.0 {
                return None;
            } else if rising < 0.0 && depth / rising > chord.enters.0 {
                chord.enters = (depth / rising, out);
            } else if rising > 0.0 && depth / rising < chord.leaves.0 {
                chord.leaves = (depth / rising, out);
            }
        }
        (chord.enters.0 <= chord.leaves.0).then_some(chord)
    }

    /// How far a point is from the surface, negative inside, and the way out.
    pub fn clearance(&self, point: Vec2) -> (f32, Vec2) {
        let offsets = sides(&self.0).map(|side| (side.offset(point), -side.direction.perp()));
        let (offset, out) = offsets
            .min_by(|one, other| one.0.length_squared().total_cmp(&other.0.length_squared()))
            .unwrap_or_default();
        match self.contains(point) {
            true => (-offset.length(), out),
            false => (offset.length(), offset.normalize_or(out)),
        }
    }

    /// The part that is no further than `height` along `normal`, if there is any.
    pub fn below(&self, normal: Vec2, height: f32) -> Option<Self> {
        let mut kept = Vec::new();
        for [_, from, to] in corners(&self.0) {
            let [over_from, over_to] = [from, to].map(|at| at.dot(normal) - height);
            kept.extend((over_from <= 0.0).then_some(from));
            if (over_from <= 0.0) != (over_to <= 0.0) {
                kept.push(from.lerp(to, over_from / (over_from - over_to)));
            }
        }
        let distinct = corners(&kept).filter(|[_, at, next]| at.distance(*next) > GRAIN);
        let hull = Self(distinct.map(|[_, at, _]| at).collect());
        (hull.0.len() >= 3 && hull.area() > GRAIN).then_some(hull)
    }

    pub fn contact(&self, other: &Self) -> Contact {
        let (mine, theirs) = (self.best_side(other), other.best_side(self));
        if mine.gap >= theirs.gap { mine } else { Contact { normal: -theirs.normal, ..theirs } }
    }

    fn best_side(&self, other: &Self) -> Contact {
        let across = |(from, out): (Vec2, Vec2)| {
            let normal = out.normalize_or_zero();
            let nearest = other.0.iter().min_by(|a, b| a.dot(normal).total_cmp(&b.dot(normal)));
            let at = nearest.copied().unwrap_or(from);
            Contact { gap: (at - from).dot(normal), normal, at }
        };
        let best = self.faces().map(across).max_by(|one, other| one.gap.total_cmp(&other.gap));
        best.expect("a hull has sides")
    }
}
