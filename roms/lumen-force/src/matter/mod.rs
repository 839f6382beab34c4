//! Cover that can be cut apart.
//!
//! A body is a convex outline filled with voxels. The voxels keep the damage and decide when and
//! where it is cut; the outline gives light and motion a true surface. A cut is a straight line
//! fitted to the crack, so the pieces are convex too.

mod body;
mod hull;
mod motion;
mod search;
mod voxels;

pub use body::{Body, Material, Scar, Statue};
pub use hull::Hull;
pub use motion::{slide, squeeze_out};
pub use search::{Index, MOST_BODIES, Struck, cast};
pub use voxels::{VOXEL, Voxels};
