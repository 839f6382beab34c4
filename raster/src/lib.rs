#![doc = include_str!("../README.md")]

mod band;
mod bloom;
mod clip;
mod effects;
mod glass;
mod lanes;
mod line;
mod prepare;
mod renderer;
mod resolve;
mod scene;
mod segment;
mod sheaf;
mod simd_level;
mod triangle;

pub use effects::Effects;
pub use glam;
pub use glass::Curvature;
pub use renderer::{Renderer, Stage};
pub use scene::{Blend, Halo, Line, Scene, Triangle, Vertex};
pub use simd_level::SimdLevel;
