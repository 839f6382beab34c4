//! What light does when it meets matter.

pub mod optics;
mod split;

pub use split::{Leg, Ray, Split};
