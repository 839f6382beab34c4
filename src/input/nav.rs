//! Steps through a menu, from anyone's controls.

use glam::IVec2;

use super::{Action, Controls};

/// A held direction repeats after this many ticks, and then this often.
const REPEAT: [u32; 2] = [22, 5];

/// What the players asked of a menu in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nav {
    /// Right and down.
    pub step: IVec2,
    /// Fire, start, Enter or Space.
    pub confirm: bool,
    /// The second button, or Esc.
    pub back: bool,
    /// The left mouse button, which only acts on what it points at.
    pub click: bool,
    held_for: u32,
}

impl Nav {
    /// Reads this tick's presses.
    pub fn update(&mut self, controls: &Controls) {
        let way = |is_on: &dyn Fn(Action) -> bool| {
            let [up, left, down, right] = Action::MOVES.map(|action| i32::from(is_on(action)));
            // One axis at a time, so that a sloppy diagonal does not change a setting in passing.
            if down == up { IVec2::new(right - left, 0) } else { IVec2::new(0, down - up) }
        };
        let (pressed, held) =
            (way(&|action| controls.pressed(action)), way(&|action| controls.held(action)));
        self.held_for =
            if held == IVec2::ZERO || pressed != IVec2::ZERO { 0 } else { self.held_for + 1 };
        let repeats = self
            .held_for
            .checked_sub(REPEAT[0])
            .is_some_and(|since| since.is_multiple_of(REPEAT[1]));
        self.step = if repeats { held } else { pressed };

        self.click = controls.key_pressed("mouseleft");
        let by_key = controls.key_pressed("enter") || controls.key_pressed("space");
        self.confirm = by_key
            || !self.click && (controls.pressed(Action::Fire) || controls.pressed(Action::Start));
        self.back =
            !self.confirm && (controls.key_pressed("escape") || controls.pressed(Action::Alt));
    }
}
