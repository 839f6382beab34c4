//! Tuning and a level, checked.

mod level;
mod tuning;

pub use level::{Level, Structure};
pub use tuning::{Substance, Tuning};
use vectorcade_kit::{ContentError, Sources};

/// A level and its tuning, ready to play.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) level: Level,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        Ok(Self { tuning: Tuning::load(&sources.tuning)?, level: Level::parse(&sources.level)? })
    }
}
