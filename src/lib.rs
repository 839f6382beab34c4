//! Vectorcade: a neon vector arcade, drawn entirely on the CPU.
//!
//! Devices become pads ([`input`]), pads step a game along a [`timeline`] that a [`replay`]
//! records, and [`show`] turns the game's picture into pixels or characters. The [`cabinet`] puts
//! menus round that, and [`net`] shares a game among machines. Clocks, windows and files belong to
//! [`host`] and [`cli`].

pub mod audio;
pub mod cabinet;
pub mod cli;
pub mod export;
pub mod host;
pub mod input;
pub mod lineup;
pub mod machine;
pub mod net;
pub mod replay;
pub mod roms;
pub mod show;
pub mod store;
pub mod timeline;
