mod belts;
mod grabbing;
mod shifts;

use vectorcade_kit::{Bout, Button, Pad, Pointer};

use crate::{
    Grabbage, SHIFT,
    rules::{CAMERA, WALK_TICKS},
};

type Shift = Bout<Grabbage>;

fn airports() -> impl Iterator<Item = &'static str> {
    SHIFT.levels.iter().map(|level| level.name)
}

/// With the first traveller at the belt.
fn shift() -> Shift {
    let mut shift = Shift::of("shift", "island-airstrip", 1, &[None]);
    shift.wait(WALK_TICKS);
    shift
}

fn press(shift: &mut Shift, pad: Pad) -> &mut Shift {
    shift.input.pads[0] = pad;
    shift.step();
    shift.input.pads[0] = Pad { pointer: pad.pointer, ..Pad::default() };
    shift.wait(1)
}

fn click(shift: &mut Shift, at: glam::Vec3) -> &mut Shift {
    let pointer = CAMERA.projection().project(at).map(Pointer::new);
    press(shift, Pad { pointer, ..Pad::default() }.holding(Button::Fire))
}

fn grab(shift: &mut Shift) -> &mut Shift {
    press(shift, Pad::default().holding(Button::Alt))
}

fn is_wanted_in_reach(shift: &Shift) -> bool {
    shift.game.nearest_in_reach(&shift.content) == shift.game.place_of(shift.game.desks[0].wanted)
}

/// Puts the wanted bag where a button would grab it.
fn bring(shift: &mut Shift) -> &mut Shift {
    shift.until(99, |it| it.game.desks[0].is_ready() && it.game.share < 0.3);
    let (from, to) =
        (shift.game.place_of(shift.game.desks[0].wanted).unwrap(), shift.content.hall.front);
    shift.game.loads.swap(from, to);
    shift
}
