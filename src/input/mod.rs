//! From keys, mice and pads to the pads that games read, and to steps through a menu.

mod bindings;
mod control;
mod controls;
mod nav;

pub use bindings::{Action, Bindings, ControlMap, Profile, Source};
pub use control::Control;
pub use controls::{Controls, Device, Event};
pub use nav::Nav;
