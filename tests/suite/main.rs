//! The whole product, through its library and its command.
//!
//! Tests marked `#[ignore]` need programs that `.ci/run` installs, or take minutes.

mod arcade;
mod boundaries;
mod commands;
mod controls;
#[cfg(target_os = "linux")]
mod desktop;
mod flashes;
mod frames;
mod frozen;
mod golden;
mod menus;
mod online;
mod party;
mod replay_faults;
mod replays;
mod resuming;
mod saving;
mod scripts;
mod settings;
mod sound;
mod support;
#[cfg(unix)]
mod terminal;
mod viewer;
mod workshop;
