//! Games as files: recording, reading, playing back and verifying them, and input scripts.
//!
//! `docs/formats.md` describes the formats.

mod format;
mod playback;
mod reader;
mod recorder;
mod script;
mod verify;

pub use format::{Digest, Header, Report};
pub use playback::Playback;
pub use reader::{Flaw, Recording, Unreadable};
pub use recorder::Recorder;
pub use script::{Script, ScriptError};
pub use verify::{Fault, verify};
