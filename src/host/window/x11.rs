//! What winit does not do on X11.

use glam::{UVec2, uvec2};
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::xproto::{AtomEnum, ConnectionExt, InputFocus, Screen, ScreenSaver},
    rust_connection::RustConnection,
};

use super::events;
use crate::input::Event;

/// An X keycode is a Linux scancode plus this.
const FIRST_KEYCODE: u8 = 8;
/// The keys that have characters on them are among the first this many.
const CHARACTER_KEYS: u8 = 56;

/// A second connection to the display. None of what it does is worth failing for.
pub struct Server {
    connection: RustConnection,
    screen: Screen,
}

impl Server {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        Some(Self { screen: connection.setup().roots.get(screen)?.clone(), connection })
    }

    /// The screen's size if there is no window manager to fill it for us, as under a bare `xinit`.
    pub fn unmanaged_size(&self) -> Option<UVec2> {
        let mark = self
            .connection
            .intern_atom(false, b"_NET_SUPPORTING_WM_CHECK")
            .ok()?
            .reply()
            .ok()?
            .atom;
        let manager = self
            .connection
            .get_property(false, self.screen.root, mark, AtomEnum::ANY, 0, 1)
            .ok()?
            .reply()
            .ok()?;
        manager
            .value
            .is_empty()
            .then(|| uvec2(self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into()))
    }

    /// With no window manager, nothing else would give the window the keyboard.
    pub fn focus_if_unmanaged(&self, window: u64) {
        if self.unmanaged_size().is_some() {
            _ = self
                .connection
                .set_input_focus(InputFocus::POINTER_ROOT, window as u32, CURRENT_TIME)
                .map(|sent| sent.check());
        }
    }

    /// What is printed on the keys, before any has been pressed.
    pub fn labels(&self) -> Vec<Event> {
        let mapping = self
            .connection
            .get_keyboard_mapping(FIRST_KEYCODE, CHARACTER_KEYS)
            .ok()
            .and_then(|sent| sent.reply().ok());
        let Some(mapping) = mapping else { return Vec::new() };
        let label = |(scancode, symbols): (u32, &[u32])| {
            // The symbols below 256 are Latin-1.
            events::label(
                events::control_at(PhysicalKey::from_scancode(scancode))?,
                u8::try_from(symbols[0]).ok()?.into(),
            )
        };
        (0..)
            .zip(mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)))
            .filter_map(label)
            .collect()
    }

    pub fn reset_screen_saver(&self) {
        _ = self.connection.force_screen_saver(ScreenSaver::RESET).map(|sent| sent.check());
    }
}
