//! The pointer, which a mouse places and a stick steers.

use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Pad, Pointer, TICK};

use crate::{
    content::Steering,
    screen::{CORNER, start_hand, to_view},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cursor {
    /// In view units.
    pub at: Vec2,
    /// The mouse and the buttons, a tick ago.
    mouse: Option<Pointer>,
    buttons: u8,
    /// For how long the stick has been pushed.
    steered: u32,
}

/// What a pad has newly done in a tick.
pub struct Moves {
    pressed: Pad,
    pub let_go_of_stick: bool,
}

impl Moves {
    pub fn pressed(&self, button: Button) -> bool {
        self.pressed.holds(button)
    }
}

impl Cursor {
    pub fn new() -> Self {
        Self { at: to_view(start_hand().at), mouse: None, buttons: 0, steered: 0 }
    }

    pub fn follow(&mut self, pad: Pad, steering: &Steering) -> Moves {
        let stick = (pad.movement.vector() + pad.aim.vector()).clamp_length_max(1.0);
        let was_steered = self.steered > 0;
        self.steered = if stick == Vec2::ZERO { 0 } else { self.steered.saturating_add(1) };
        match pad.pointer {
            Some(mouse) if pad.pointer != self.mouse => self.at = mouse.position(),
            _ if stick == Vec2::ZERO => {}
            _ => {
                let speed = steering
                    .slow
                    .lerp(steering.fast, (self.steered as f32 * TICK / steering.ramp).min(1.0));
                self.at = (self.at + stick * speed * TICK).clamp(-CORNER, CORNER);
            }
        }
        let pressed = Pad { buttons: pad.buttons & !self.buttons, ..pad };
        (self.mouse, self.buttons) = (pad.pointer, pad.buttons);
        Moves { pressed, let_go_of_stick: was_steered && self.steered == 0 }
    }
}
