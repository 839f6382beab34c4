//! Replays as other kinds of file, and golden frames that must stay the same.

mod animation;
pub mod golden;
mod inputs;
mod size;
mod still;

pub use animation::{write_gif, write_mp4};
pub use inputs::write_script;
pub use size::Size;
pub use still::{Studio, to_image, write_png};
