//! Moving a disc against a thick line.

use glam::Vec2;

use super::Area;

/// A line segment with thickness. A disc is one of no length.
#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    /// Where its centre line starts.
    pub from: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// Of its centre line.
    pub length: f32,
    /// Half its thickness.
    pub radius: f32,
}

/// Where a moving disc first touches something.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// How much of the move was made, from 0 to 1.
    pub share: f32,
    /// Out of what was touched.
    pub normal: Vec2,
}

impl Hit {
    /// Whichever comes first.
    pub fn earlier(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        match (one, other) {
            (Some(one), Some(other)) if other.share < one.share => Some(other),
            _ => one.or(other),
        }
    }
}

impl Capsule {
    /// Between two points.
    pub fn new(from: Vec2, to: Vec2, radius: f32) -> Self {
        let (direction, length) = (to - from).normalize_and_length();
        Self { from, direction, length, radius }
    }

    /// One of no length.
    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self { from: centre, direction: Vec2::X, length: 0.0, radius }
    }

    /// Where its centre line ends.
    pub fn to(&self) -> Vec2 {
        self.along(self.length)
    }

    /// Half way along.
    pub fn middle(&self) -> Vec2 {
        self.along(self.length / 2.0)
    }

    /// The point of its centre line so far from the start.
    pub fn along(&self, distance: f32) -> Vec2 {
        self.from + self.direction * distance
    }

    /// The least area that holds it.
    pub fn bounds(&self) -> Area {
        Area::from([self.from, self.to()]).grown(self.radius)
    }

    /// From the nearest point of the centre line to `point`.
    pub fn offset(&self, point: Vec2) -> Vec2 {
        point - self.along((point - self.from).dot(self.direction).min(self.length).max(0.0))
    }

    /// Whether a disc overlaps it.
    pub fn reaches(&self, centre: Vec2, radius: f32) -> bool {
        let reach = self.radius + radius;
        self.offset(centre).length_squared() < reach * reach
    }

    /// Whether the two centre lines cross, or all but.
    pub fn touches(&self, other: &Self) -> bool {
        const HAIR: f32 = 0.01;
        self.bounds().grown(HAIR).overlaps(other.bounds())
            && (self.reaches(other.from, HAIR)
                || self.sweep(other.from, other.direction * other.length, HAIR).is_some())
    }

    /// Moves a disc by `step`. One that already overlaps is stopped only from going deeper.
    pub fn sweep(&self, start: Vec2, step: Vec2, radius: f32) -> Option<Hit> {
        let (offset, reach) = (self.offset(start), self.radius + radius);
        // Distance from a convex shape never falls again once it has begun to rise.
        if offset.dot(step) >= 0.0 {
            return None;
        }
        let (gap_squared, furthest) = (offset.length_squared(), reach + step.abs().element_sum());
        if gap_squared > furthest * furthest {
            return None;
        }
        if gap_squared <= reach * reach {
            return Some(Hit { share: 0.0, normal: offset.normalize_or(self.direction.perp()) });
        }

        let height = self.direction.perp().dot(start - self.from);
        let normal = self.direction.perp() * height.signum();
        let (gap, closing) = ((height.abs() - reach).max(0.0), -step.dot(normal));
        if closing > gap {
            let share = gap / closing;
            let along = (start + step * share - self.from).dot(self.direction);
            if (0.0..=self.length).contains(&along) {
                return Some(Hit { share, normal });
            }
        }
        let end = |centre| sweep_point(start - centre, step, reach);
        Hit::earlier(end(self.from), end(self.to()))
    }
}

/// Moves a point from outside a circle about the origin.
fn sweep_point(start: Vec2, step: Vec2, radius: f32) -> Option<Hit> {
    let (closing, step_squared) = (-start.dot(step), step.length_squared());
    let miss = start.perp_dot(step);
    let discriminant = step_squared * radius * radius - miss * miss;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let share = (closing - discriminant.sqrt()) / step_squared;
    (share <= 1.0).then(|| Hit {
        share: share.max(0.0),
        normal: (start + step * share).normalize_or(Vec2::X),
    })
}
