//! The player's cursor, which a mouse places and a stick steps, and the presses that give orders.

use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cues, Pad, Pointer};

use super::{Order, OutlanderRush, Refusal};
use crate::{
    content::{Content, Map, TowerKind},
    screen::{self, Control},
};

/// Ticks before a held stick steps again, and between the steps after that.
const FIRST_REPEAT: u32 = 13;
const REPEAT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    Board,
    Dock(Control),
    Away,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hand {
    pub focus: Focus,
    /// The cell in focus, or the last that was.
    pub cell: IVec2,
    /// What would be built.
    pub kind: TowerKind,
    /// The tower that is waiting to be told where to go. It goes on fighting meanwhile.
    pub held: Option<usize>,
    /// The last order refused, and the tick.
    pub refused: Option<(Refusal, u32)>,
    /// Where the mouse is, unless the stick was used after it.
    pub arrow: Option<Vec2>,
    /// The pad a tick ago, and the ticks until its stick repeats.
    mouse: Option<Pointer>,
    buttons: u8,
    push: IVec2,
    wait: u32,
}

impl Hand {
    pub fn new(map: &Map) -> Self {
        let from_centre = |cell: &IVec2| (*cell * 2 + 1 - map.tiles.size()).length_squared();
        Self {
            focus: Focus::Board,
            cell: map.spots().min_by_key(from_centre).unwrap_or(map.base),
            kind: TowerKind::Gun,
            held: None,
            refused: None,
            arrow: None,
            mouse: None,
            buttons: 0,
            push: IVec2::ZERO,
            wait: 0,
        }
    }

    /// The step that the stick makes on this tick.
    fn stride(&mut self, pad: Pad) -> IVec2 {
        let stick = pad.movement.axes() + pad.aim.axes();
        let push = stick.clamp(Vec2::NEG_ONE, Vec2::ONE).round().as_ivec2();
        let before = std::mem::replace(&mut self.push, push);
        // Only an axis newly pushed steps at once, so that rolling off a diagonal adds no step.
        let fresh = IVec2::select(push.cmpeq(before), IVec2::ZERO, push);
        let (stride, wait) = match self.wait {
            _ if fresh != IVec2::ZERO => (fresh, FIRST_REPEAT),
            0 | 1 => (push, REPEAT),
            wait => (IVec2::ZERO, wait - 1),
        };
        self.wait = wait;
        stride
    }

    /// The dock lies below the bottom row, and above the top one.
    fn step(&mut self, map: &Map, stride: IVec2) {
        let (size, slots) = (map.tiles.size(), Control::ALL.len() as i32);
        let slot = |index: i32| Focus::Dock(Control::ALL[index.rem_euclid(slots) as usize]);
        self.arrow = None;
        self.focus = match self.focus {
            Focus::Board if !(0..size.y).contains(&(self.cell.y + stride.y)) => {
                slot(self.cell.x * slots / size.x)
            }
            Focus::Board => {
                self.cell = (self.cell + stride).clamp(IVec2::ZERO, size - 1);
                Focus::Board
            }
            Focus::Dock(control) if stride.y == 0 => {
                let index = Control::ALL.iter().position(|&it| it == control).unwrap_or(0);
                slot(index as i32 + stride.x)
            }
            Focus::Dock(_) => {
                self.cell.y = if stride.y > 0 { 0 } else { size.y - 1 };
                Focus::Board
            }
            Focus::Away => Focus::Board,
        };
    }
}

impl OutlanderRush {
    pub(super) fn handle(&mut self, content: &Content, pad: Pad, cues: &mut Cues) {
        let stride = self.hand.stride(pad);
        if let Some(mouse) = pad.pointer.filter(|_| pad.pointer != self.hand.mouse) {
            self.point(content, mouse.position());
        } else if stride != IVec2::ZERO {
            self.hand.step(&content.map, stride);
            cues.announce("step");
        }
        let pressed = Pad { buttons: pad.buttons & !self.hand.buttons, ..pad };
        let released = Pad { buttons: self.hand.buttons & !pad.buttons, ..pad };
        (self.hand.mouse, self.hand.buttons) = (pad.pointer, pad.buttons);

        for button in Button::ALL.into_iter().filter(|&button| pressed.holds(button)) {
            if let Some(order) = self.order(content, button) {
                self.obey(content, order, cues);
            }
        }
        // A mouse can drag a tower, too.
        if released.holds(Button::Fire)
            && self.hand.arrow.is_some()
            && let Some(order @ Order::Send(_)) = self.order(content, Button::Fire)
        {
            self.obey(content, order, cues);
        }
    }

    fn point(&mut self, content: &Content, pointer: Vec2) {
        // A tower stands in front of the block behind it.
        let is_on_turret = |&cell: &IVec2| {
            let turret = content.map.top(cell) + Vec3::Z * 0.35;
            let seen = content.camera.projection().unproject(pointer, turret.z);
            seen.is_some_and(|it| it.distance(turret.truncate()) < 0.36)
        };
        let tower = self.towers.iter().map(|it| it.cell).find(is_on_turret);
        let cell = tower.or_else(|| screen::cell_under(content, pointer));
        self.hand.arrow = Some(pointer);
        self.hand.focus = match (Control::under(pointer), cell) {
            (Some(control), _) => Focus::Dock(control),
            (None, Some(cell)) => {
                self.hand.cell = cell;
                Focus::Board
            }
            (None, None) => Focus::Away,
        };
    }
}
