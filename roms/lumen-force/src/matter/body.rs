//! One object, or one piece of one.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Hull, VOXEL, Voxels, voxels::Crack};
use crate::{arena::is_near, content::Tuning};

/// Half the width of what a cut removes.
const KERF: f32 = VOXEL * 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Material {
    Mirror,
    Glass,
    Crystal,
    Stone,
}

impl Material {
    pub fn is_clear(self) -> bool {
        matches!(self, Self::Glass | Self::Crystal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Statue {
    Angel,
    Owl,
}

/// A face that a cut left: the points at `height` along `normal`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Scar {
    pub normal: Vec2,
    pub height: f32,
    pub tick: u32,
}

/// Its shape is measured from its centroid, and shared between ticks until it changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    pub material: Material,
    pub hull: Arc<Hull>,
    pub voxels: Arc<Voxels>,
    /// The damage that absorbed energy has added to every voxel.
    pub heat: f32,
    pub radius: f32,
    pub area: f32,
    pub at: Vec2,
    pub facing: Vec2,
    pub velocity: Vec2,
    /// Radians a second.
    pub spin: f32,
    /// An object is fixed to the floor until it is cut.
    pub scars: Vec<Scar>,
    /// What stands on it, and where.
    pub statue: Option<(Statue, Vec2)>,
    /// The seat that last cut, heated or threw it.
    pub blame: Option<u8>,
    /// Whether it has been damaged since it was last looked over.
    pub is_stricken: bool,
    /// When it rose from the floor, if it was not there from the start.
    pub raised: Option<u32>,
}

impl Body {
    /// `outline` is measured from `at`, with x along `facing`.
    pub fn new(material: Material, outline: &Hull, at: Vec2, facing: Vec2) -> Self {
        let centre = outline.centroid();
        let hull = outline.map(|corner| corner - centre);
        Self {
            material,
            voxels: Voxels::filling(&hull).into(),
            heat: 0.0,
            radius: hull.0.iter().map(|corner| corner.length()).fold(0.0, f32::max),
            area: hull.area(),
            hull: hull.into(),
            at: at + facing.rotate(centre),
            facing,
            velocity: Vec2::ZERO,
            spin: 0.0,
            scars: Vec::new(),
            statue: None,
            blame: None,
            is_stricken: false,
            raised: None,
        }
    }

    pub fn is_loose(&self) -> bool {
        !self.scars.is_empty()
    }

    pub fn is_moving(&self) -> bool {
        self.velocity != Vec2::ZERO || self.spin != 0.0
    }

    /// A direction in the world, as the body has it.
    pub fn unturned(&self, way: Vec2) -> Vec2 {
        Vec2::new(self.facing.dot(way), self.facing.perp_dot(way))
    }

    pub fn to_local(&self, point: Vec2) -> Vec2 {
        self.unturned(point - self.at)
    }

    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.at + self.facing.rotate(point)
    }

    pub fn outline(&self) -> Hull {
        self.hull.map(|corner| self.to_world(corner))
    }

    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.at).perp() * self.spin
    }

    /// How far a point is from it and the way out, if that is less than `within`.
    #[inline]
    pub fn near(&self, point: Vec2, within: f32) -> Option<(f32, Vec2)> {
        if point.distance_squared(self.at) > (self.radius + within) * (self.radius + within) {
            return None;
        }
        let (gap, out) = self.hull.clearance(self.to_local(point));
        (gap < within).then(|| (gap, self.facing.rotate(out)))
    }

    pub fn is_clear_of(&self, other: &Self, gap: f32) -> bool {
        self.at.distance(other.at) > self.radius + other.radius + gap
            || self.outline().contact(&other.outline()).gap >= gap
    }

    /// Spreads energy evenly over its voxels.
    pub fn absorb(&mut self, energy: f32, tuning: &Tuning) {
        let capacity = tuning.substance(self.material).capacity * self.area / (VOXEL * VOXEL);
        (self.heat, self.is_stricken) = ((self.heat + energy / capacity).min(1.0), true);
    }

    /// Breaks every voxel on a line through it.
    pub fn score(&mut self, through: Vec2, way: Vec2) {
        let (from, way) = (self.to_local(through), self.unturned(way));
        if let Some(chord) = self.hull.chord(from, way) {
            let (start, length) = (from + way * chord.enters.0, chord.leaves.0 - chord.enters.0);
            Arc::make_mut(&mut self.voxels).cross(start, way, length, |_, _| 1.0);
            self.is_stricken = true;
        }
    }

    /// What it has broken into, if it has: the halves of a cut, or nothing if it has exploded.
    pub fn pieces(&mut self, tuning: &Tuning, tick: u32) -> Option<Vec<Self>> {
        let limit = tuning.breaking.threshold - self.heat;
        let Crack::Line(through, normal) = Arc::make_mut(&mut self.voxels).crack(limit)? else {
            return Some(Vec::new());
        };
        let half = |normal: Vec2| {
            let scar = Scar { normal, height: through.dot(normal) - KERF, tick };
            let mut piece = self.piece(scar)?;
            // The smaller half goes the faster, and an uneven push turns it.
            let speed = tuning.breaking.push * (1.5 - piece.area / self.area);
            let push = self.facing.rotate(-normal) * speed;
            let arm = self.to_world(through) - piece.at;
            piece.velocity = self.velocity_at(piece.at) + push;
            piece.spin = self.spin + arm.perp_dot(push) / piece.radius + normal.x * 0.9;
            Some(piece)
        };
        Some([normal, -normal].into_iter().filter_map(half).collect())
    }

    fn piece(&self, scar: Scar) -> Option<Self> {
        let hull = self.hull.below(scar.normal, scar.height)?;
        let centre = hull.centroid();
        let shows = |scar: &&Scar| hull.0.iter().any(|at| at.dot(scar.normal) > scar.height - KERF);
        let moved = |scar: &Scar| Scar { height: scar.height - centre.dot(scar.normal), ..*scar };
        Some(Self {
            voxels: self.voxels.within(&hull, centre).into(),
            scars: self.scars.iter().filter(shows).chain([&scar]).map(moved).collect(),
            statue: self.statue.map(|(statue, at)| (statue, at - centre)),
            heat: self.heat,
            blame: self.blame,
            ..Self::new(self.material, &hull, self.at, self.facing)
        })
    }

    pub fn is_consistent(&self) -> bool {
        (3..=64).contains(&self.hull.0.len())
            && self.hull.0.iter().chain([&self.at, &self.velocity]).all(|&at| is_near(at))
            && self.facing.is_normalized()
            && [self.radius, self.area].iter().all(|size| (0.01..=64.0).contains(size))
            && self.scars.len() <= 64
            && self.voxels.is_consistent()
    }
}
