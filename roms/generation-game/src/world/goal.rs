//! How near the bodies are to the goal.

use glam::Vec2;

use super::{Body, World};
use crate::design::{Aim, Design};

impl World {
    /// The bodies that the goal is about, each with its index.
    pub fn subjects<'a>(&'a self, design: &'a Design) -> impl Iterator<Item = (usize, &'a Body)> {
        self.bodies.iter().enumerate().filter(|(_, body)| design.concerns(body.kind))
    }

    pub fn meets_goal(&self, design: &Design) -> bool {
        let mut subjects = self.subjects(design).peekable();
        subjects.peek().is_some() && subjects.all(|(index, _)| self.shortfall(design, index) <= 0.0)
    }

    /// How far a body's middle is from doing its part; zero or less once it is.
    pub fn shortfall(&self, design: &Design, index: usize) -> f32 {
        let body = &self.bodies[index];
        match design.goal.aim {
            Aim::Above(height) => height - body.at.y,
            Aim::Colour(hue) => f32::from(body.hue != hue),
            Aim::Zone { centre, half } => {
                ((body.at - centre).abs() - half).max(Vec2::ZERO).length()
            }
            Aim::Apart(gap) => {
                let others = self.subjects(design).filter(|&(other, _)| other != index);
                gap - others
                    .map(|(_, it)| it.at.distance_squared(body.at))
                    .fold(gap * gap, f32::min)
                    .sqrt()
            }
        }
    }
}
