//! Collision and path finding in the plane. Nothing here knows the game.

mod area;
mod capsule;
mod obstacles;
mod region;
mod routes;
mod track;
mod walls;

pub use area::{Area, Grid};
pub use capsule::{Capsule, Hit};
pub use obstacles::Obstacles;
pub use region::{Region, carve, mitre, signed_area};
pub use routes::Routes;
pub use track::Track;
pub use walls::{Walls, corners, sides};
