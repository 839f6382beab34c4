//! Everything that touches the outside: files, clocks, devices, windows and terminals.

pub mod files;
pub mod launch;
pub mod message;
pub mod pads;
mod peripherals;
pub mod speaker;
pub mod terminal;
mod timings;
pub mod window;

use std::time::Instant;

use glam::UVec2;
pub use timings::percentile;
use vectorcade_raster::SimdLevel;

/// What the command line asks of a host.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// A window's size.
    pub size: Option<UVec2>,
    /// The instructions that draw.
    pub simd: SimdLevel,
    /// Whether to leave the sound device alone.
    pub mute: bool,
    /// When the program started, if it is to report its frame times as it ends.
    pub stats_since: Option<Instant>,
}
