//! Collision and path finding in the plane. Nothing here knows the game.

mod area;
mod capsule;
mod obstacles;
mod routes;
mod walls;

pub use area::{Area, Grid};
pub use capsule::{Capsule, Hit};
pub use obstacles::Obstacles;
pub use routes::Routes;
pub use walls::{Walls, corners, encloses, sides};
