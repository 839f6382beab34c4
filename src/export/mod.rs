//! Replays as other kinds of file, and golden frames that must stay the same.

mod gif;
pub mod golden;
mod inputs;
mod mp4;
mod size;
mod sound;
mod still;

use std::ops::RangeInclusive;

pub use gif::write_gif;
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
pub use inputs::write_script;
pub use mp4::write_mp4;
pub use size::Size;
pub use sound::write_wav;
pub use still::{Studio, to_image, write_png};

fn with_progress(ticks: RangeInclusive<u32>, stride: u32) -> impl Iterator<Item = u32> {
    let ticks = (*ticks.start()..ticks.end() + 1).step_by(stride as usize);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .expect("a valid template");
    let bar = ProgressBar::new(ticks.len() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    ticks.progress_with(bar)
}
