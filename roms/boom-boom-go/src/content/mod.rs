//! Tuning and an arena, checked.

mod arena;
mod inspect;
mod tuning;

pub use arena::{Arena, Theme, Tile};
use vectorcade_kit::{ContentError, Sources};

use self::tuning::Tuning;

/// An arena and its tuning, ready to play.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) arena: Arena,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        Ok(Self { tuning: Tuning::parse(&sources.tuning)?, arena: Arena::parse(&sources.level)? })
    }
}
