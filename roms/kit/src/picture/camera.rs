//! A perspective camera, described by what it looks at.

use glam::{FloatExt, Mat3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Where the world is seen from. It is the same at every size and aspect: a wider screen only
/// sees further to the sides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The point at the centre of the screen.
    pub target: Vec3,
    /// From the eye to the target. Nearer gives stronger perspective.
    pub distance: f32,
    /// World units in a view unit, at the target.
    pub reach: f32,
    /// Radians from straight down towards the horizon at the top of the screen.
    pub tilt: f32,
    /// Radians anticlockwise about z.
    pub turn: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { target: Vec3::ZERO, distance: 20.0, reach: 10.0, tilt: 0.0, turn: 0.0 }
    }
}

impl Camera {
    /// Where the camera is.
    pub fn eye(&self) -> Vec3 {
        self.projection().eye
    }

    /// `share` of the way to another.
    #[must_use]
    pub fn lerp(&self, to: &Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(to.target, share),
            distance: self.distance.lerp(to.distance, share),
            reach: self.reach.lerp(to.reach, share),
            tilt: self.tilt.lerp(to.tilt, share),
            turn: self.turn.lerp(to.turn, share),
        }
    }

    /// Slid and zoomed until a board fills `half` view units either side of a point `lift` up the
    /// screen. `front` is its near right corner and `back` its highest far point, from the target.
    #[must_use]
    pub fn fitted(self, front: Vec3, back: Vec3, half: Vec2, lift: f32) -> Self {
        let mut camera = Self { target: Vec3::ZERO, reach: 1.0, ..self };
        for _ in 0..6 {
            let [front, back] =
                [front, back].map(|it| camera.projection().project(it).unwrap_or(Vec2::ONE));
            camera.target.y += ((front.y + back.y) / 2.0 - lift) * camera.reach;
            camera.reach *= (Vec2::new(front.x, (back.y - front.y) / 2.0) / half).max_element();
        }
        Self { target: camera.target + self.target, ..camera }
    }

    /// The screen's right and up, in the world.
    pub fn axes(&self) -> [Vec3; 2] {
        [self.orientation().x_axis, self.orientation().y_axis]
    }

    fn orientation(&self) -> Mat3 {
        Mat3::from_rotation_z(self.turn) * Mat3::from_rotation_x(self.tilt)
    }

    /// The camera worked out for projecting many points.
    pub fn projection(&self) -> Projection {
        let to_world = self.orientation();
        Projection {
            eye: self.target + to_world.z_axis * self.distance,
            to_camera: to_world.transpose(),
            focal_length: self.distance / self.reach,
        }
    }
}

/// Maps between the world and view units.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    eye: Vec3,
    to_camera: Mat3,
    focal_length: f32,
}

impl Projection {
    /// View units times depth in x and y, and depth in front of the eye in z. This is linear in
    /// the world, so it is the space to clip in.
    #[inline]
    pub fn homogeneous(&self, point: Vec3) -> Vec3 {
        let seen = self.to_camera * (point - self.eye);
        (seen.truncate() * self.focal_length).extend(-seen.z)
    }

    /// Where a point appears, in view units, unless it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let seen = self.homogeneous(point);
        (seen.z > 0.0).then(|| seen.truncate() / seen.z)
    }

    /// The point at height `z` that appears at `view`, unless that is above the horizon.
    pub fn unproject(&self, view: Vec2, z: f32) -> Option<Vec2> {
        let ray = self.to_camera.transpose() * view.extend(-self.focal_length);
        let along = (z - self.eye.z) / ray.z;
        (along > 0.0 && along.is_finite()).then(|| (self.eye + ray * along).truncate())
    }
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::*;

    #[test]
    fn reach_is_one_view_unit_at_the_target() {
        let camera = Camera { target: vec3(3.0, 4.0, 0.0), reach: 7.0, ..Camera::default() };
        let seen = camera.projection().project(vec3(3.0, 11.0, 0.0)).unwrap();
        assert!(seen.abs_diff_eq(Vec2::Y, 1e-6));
    }

    #[test]
    fn unprojecting_undoes_projecting_under_a_tilt() {
        let projection = Camera { tilt: 0.7, turn: 0.3, ..Camera::default() }.projection();
        let seen = projection.project(vec3(5.0, -2.0, 1.0)).unwrap();
        assert!(projection.unproject(seen, 1.0).unwrap().abs_diff_eq(vec2(5.0, -2.0), 1e-4));
        assert_eq!(projection.unproject(vec2(0.0, 7.0), 0.0), None);
    }
}
