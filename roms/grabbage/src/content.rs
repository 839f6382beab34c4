//! The tuning, and the airport.

use vectorcade_kit::{ContentError, Sources, math::pow};

use crate::hall::Hall;

vectorcade_kit::tuning! {
    beat: Beat { first: 0.1..=5.0, last: 0.1..=5.0, keep: 0.0..=1.0, }
    looking: Looking { first: 0.0..=120.0, last: 0.0..=120.0, keep: 0.0..=1.0, }
    twins: Twins { first: 0.0..=1.0, last: 0.0..=1.0, keep: 0.0..=1.0, }
    round: Round { travellers: 1.0..=5.0, unclaimed: 0.0..=20.0, misses: 1.0..=9.0, contest: 1.0..=99.0, }
    grab: Grab { reach: 1.5..=10.0, wrong: 0.0..=60.0, fumble: 0.0..=5.0, }
    score: Scoring { bag: 0.0..=10_000.0, speed: 0.0..=10_000.0, streak: 1.0..=20.0, most: 1.0..=99.0, }
}

/// The tuning, and the airport.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) hall: Hall,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        Ok(Self { tuning: Tuning::parse(&sources.tuning)?, hall: Hall::read(&sources.level)? })
    }
}

/// How hard a round is.
pub struct Pace {
    pub beat: f32,
    pub looking: f32,
    pub twins: f32,
}

impl Tuning {
    /// Rounds count from 0.
    pub fn pace(&self, round: u32) -> Pace {
        let eased =
            |first: f32, last: f32, keep: f32| last + (first - last) * pow(keep, round as f32);
        let Self { beat, looking, twins, .. } = self;
        Pace {
            beat: eased(beat.first, beat.last, beat.keep),
            looking: eased(looking.first, looking.last, looking.keep),
            twins: eased(twins.first, twins.last, twins.keep),
        }
    }
}
