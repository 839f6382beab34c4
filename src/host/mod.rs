//! Everything that touches the outside: files, clocks, windows and terminals.

pub mod files;
pub mod launch;
pub mod message;
