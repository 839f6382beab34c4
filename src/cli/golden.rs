use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, options::Global, print};
use crate::{export::golden, host::message::printable};

/// Compare golden frames exactly
#[derive(clap::Args)]
pub struct Golden {
    /// A case, or a folder of them
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Rewrite the references that differ, and no others
    #[arg(long)]
    update: bool,
}

impl Golden {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let frames = golden::compare(&self.folder, self.update, global.simd)?;
        let verb = if self.update { "updated" } else { "failed" };
        let mut differing = 0;
        for frame in &frames {
            if let Some(mismatch) = &frame.mismatch {
                print(printable(&format!("{verb} {}: {mismatch}", frame.path.display())))?;
                differing += 1;
            }
        }
        print(format_args!("{} frames match, {differing} {verb}", frames.len() - differing))?;
        Ok(if differing == 0 || self.update { Exit::Success } else { Exit::CheckFailed })
    }
}
