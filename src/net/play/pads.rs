//! A pad as it travels.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Pad, Pointer, Stick};

const BUTTONS: u8 = 0x0f;
const HAS_POINTER: u8 = 0x80;

/// Always [`Self::SIZE`] bytes in ggrs's encoding, and any such bytes are a pad.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedPad(Stick, Stick, Pointer, u8);

impl PackedPad {
    pub const SIZE: usize = 9;
}

impl Default for PackedPad {
    fn default() -> Self {
        Pad::default().into()
    }
}

impl From<Pad> for PackedPad {
    fn from(Pad { movement, aim, pointer, buttons }: Pad) -> Self {
        let flags = buttons & BUTTONS | if pointer.is_some() { HAS_POINTER } else { 0 };
        Self(movement, aim, pointer.unwrap_or(Pointer::new(Vec2::ZERO)), flags)
    }
}

impl From<PackedPad> for Pad {
    fn from(PackedPad(movement, aim, pointer, flags): PackedPad) -> Self {
        Self {
            movement,
            aim,
            pointer: (flags & HAS_POINTER != 0).then_some(pointer),
            buttons: flags & BUTTONS,
        }
    }
}
