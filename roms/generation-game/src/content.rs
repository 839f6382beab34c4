//! The tuning, and the game that a session starts with.

use std::sync::Arc;

use vectorcade_kit::{ContentError, Sources};

use crate::design::Design;

vectorcade_kit::tuning! {
    physics: Physics {
        gravity: 0.0..=60.0,
        drag: 0.0..=20.0,
        top_speed: 1.0..=30.0,
        bounce: 0.0..=1.0,
        friction: 0.0..=2.0,
    }
    rules: Strengths {
        near: 0.5..=8.0,
        push: 0.0..=20.0,
        kick: 0.0..=5.0,
        elastic: 0.0..=100.0,
        elastic_drag: 0.0..=20.0,
    }
    stick: Steering {
        slow: 0.1..=5.0,
        fast: 0.1..=5.0,
        ramp: 0.05..=5.0,
    }
    play: Play {
        reading: 0.0..=600.0,
        win: 0.0..=100_000.0,
        second_left: 0.0..=1000.0,
    }
    generator: Generator {
        seconds: 5.0..=60.0,
        slice: 1000.0..=500_000.0,
games: 1.0..=100.0,
lives: 1.0..=100.0,
    }
}

/// The tuning, and the game that a session starts with.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) design: Arc<Design>,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        let (tuning, design) = (Tuning::parse(&sources.tuning)?, Design::read(&sources.level)?);
        Ok(Self { tuning, design: design.into() })
    }
}
