//! Collision and path finding in the plane. Nothing here knows the game.

mod grid;
mod obstacles;
mod region;
mod routes;
mod track;
mod walls;

pub use grid::Grid;
pub use obstacles::Obstacles;
pub use region::{Region, carve, mitre};
pub use routes::Routes;
pub use track::Track;
pub use vectorcade_kit::plane::{Area, Capsule, Hit, corners, sides, signed_area};
pub use walls::Walls;
