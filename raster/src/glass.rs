//! The curved glass of the tube: where it moves a point, and where its edge falls.
//!
//! Geometry is bent before it is drawn. That spares a full-screen resample, and lines stay sharp.

use fearless_simd::{Simd, f32x16, i32x16, prelude::*, u16x16};
use glam::{UVec2, Vec2};

use crate::{lanes::BLOCK, sheaf::Real};

/// How far the glass bulges: about the share by which the corners draw in. Negative is hollow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curvature(f32);

impl Curvature {
    /// No bulge, and square corners.
    pub const FLAT: Self = Self(0.0);
    /// Past this the picture would fold over in its corners.
    const MOST: f32 = 0.1;

    /// A bulge of up to 0.1 either way.
    pub fn new(amount: f32) -> Self {
        Self(if amount.is_nan() { 0.0 } else { amount.clamp(-Self::MOST, Self::MOST) })
    }

    /// What it was made with.
    pub fn amount(self) -> f32 {
        self.0
    }

    /// The pixel where a point of the scene appears, in a frame of this size.
    pub fn bend(self, point: Vec2, size: UVec2) -> Vec2 {
        Glass::new(self, size).bend(point)
    }

    /// The point of the scene that appears at a pixel: what a pointer there points at.
    pub fn unbend(self, pixel: Vec2, size: UVec2) -> Vec2 {
        let glass = Glass::new(self, size);
        // The bend is close to the identity, so correcting by the miss converges.
        (0..24).fold(pixel, |guess, _| guess + pixel - glass.bend(guess))
    }
}

/// A curvature fitted to a frame. The middle of each edge stays where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glass {
    pub centre: Vec2,
    per_half_size: Vec2,
    amount: f32,
    /// The share by which a point moves in, per unit of squared radius past 1.
    pull: f32,
}

impl Glass {
    /// The squared radius past which the bend stops growing, so that it never folds back.
    const RIM: f32 = 2.6;
    /// How far a straight piece may stray from the true curve, in pixels.
    const TOLERANCE: f32 = 0.35;

    pub fn new(Curvature(amount): Curvature, size: UVec2) -> Self {
        let centre = size.max(UVec2::ONE).as_vec2() / 2.0;
        Self { centre, per_half_size: centre.recip(), amount, pull: amount / (1.0 - amount) }
    }

    #[inline(always)]
    pub fn bend(&self, point: Vec2) -> Vec2 {
        self.bend_each(point.to_array()).into()
    }

    #[inline(always)]
    pub fn bend_each<T: Real>(&self, [x, y]: [T; 2]) -> [T; 2] {
        let [u, v] = self.on_unit_square([x, y]);
        let pull = ((u * u + v * v).at_most(Self::RIM) - 1.0) * self.pull;
        [x - (x - self.centre.x) * pull, y - (y - self.centre.y) * pull]
    }

    #[inline(always)]
    fn on_unit_square<T: Real>(&self, [x, y]: [T; 2]) -> [T; 2] {
        [(x - self.centre.x) * self.per_half_size.x, (y - self.centre.y) * self.per_half_size.y]
    }

    /// How much a chord sags once bent, against the tolerance and squared: over 1 is too much.
    /// It depends on the two ends alone, so triangles and lines split a shared edge alike.
    #[inline(always)]
    pub fn sag<T: Real>(&self, from: [T; 2], to: [T; 2]) -> T {
        let (from, to) = (self.on_unit_square(from), self.on_unit_square(to));
        let (run, rise) = (to[0] - from[0], to[1] - from[1]);
        let sag = (from[0] * to[1] - from[1] * to[0])
            * self.pull
            * (self.centre.max_element() / (4.0 * Self::TOLERANCE));
        sag * sag * (run * run + rise * rise)
    }

    /// How much of each pixel of a block lies inside the tube's rounded edge.
    #[inline(always)]
    pub fn coverage<S: Simd>(&self, simd: S, column: usize, row: usize) -> u16x16<S> {
        if self.amount <= 0.0 {
            return u16x16::splat(simd, u16::MAX);
        }
        let lane_x = f32x16::from_fn(simd, |lane| (lane % BLOCK) as f32 + 0.5);
        let lane_y = f32x16::from_fn(simd, |lane| (lane / BLOCK) as f32 + 0.5);
        let x = (lane_x + ((column * BLOCK) as f32 - self.centre.x)).abs();
        let y = (lane_y + ((row * BLOCK) as f32 - self.centre.y)).abs();
        let (u, v) = (x * self.per_half_size.x, y * self.per_half_size.y);

        // The distance to a rounded rectangle whose sides are parabolas.
        let corner = (self.amount * 5.0).min(0.12) * self.centre.min_element() + 2.0;
        let past_x = (x + v * v * (self.pull * self.centre.x) + (corner - self.centre.x)).max(0.0);
        let past_y = (y + u * u * (self.pull * self.centre.y) + (corner - self.centre.y)).max(0.0);
        let distance = (past_x * past_x + past_y * past_y).sqrt();
        let inside = ((distance - corner) * -0.5).max(0.0).min(1.0);
        let (upper, lower) = (inside * 65535.0).to_int::<i32x16<S>>().split();
        upper.narrow(lower).bitcast()
    }
}
