//! A pointer clicks a switch or a bag. A stick steps from switch to switch, for the first button to
//! work. The second button grabs whatever is nearest.

use glam::{IVec2, Vec2};
use vectorcade_kit::{Button, Cue, Cues, Pad, Pointer};

use super::{CAMERA, Grabbage, Verdict};
use crate::{content::Content, hall::Hall};

/// How near a pointer must be, on the screen, in view units.
const SWITCH_REACH: f32 = 0.12;
const BAG_REACH: f32 = 0.13;
/// The height that shows level with the middle of a bag.
const BAG_MIDDLE: f32 = 2.2;

/// The switch that a push of the stick goes to: the nearest that way, and the more in line the better.
pub fn step_from(hall: &Hall, from: usize, way: IVec2) -> usize {
    let cost = |&to: &usize| {
        let offset = hall.switches[to].at - hall.switches[from].at;
        let alignment = offset.normalize_or_zero().dot(way.as_vec2().normalize());
        (alignment > 0.3).then(|| offset.length() / (alignment * alignment))
    };
    let reached = (0..hall.switches.len()).filter_map(|to| Some((cost(&to)?, to)));
    reached.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |it| it.1)
}

/// The nearest of some things to a pointer, if it is within `reach`.
fn pointed(
    pointer: Pointer,
    reach: f32,
    height: f32,
    things: impl Iterator<Item = (usize, Vec2)>,
) -> Option<usize> {
    let projection = CAMERA.projection();
    let gaps = things.filter_map(|(index, at)| {
        Some((projection.project(at.extend(height))?.distance(pointer.position()), index))
    });
    gaps.filter(|it| it.0 < reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

impl Grabbage {
    pub(crate) fn pointed_switch(&self, seat: usize, content: &Content) -> Option<usize> {
        let desk = &self.desks[seat];
        let switches = content.hall.switches.iter().map(|switch| switch.at).enumerate();
        pointed(desk.pointer.filter(|_| desk.is_pointing)?, SWITCH_REACH, 0.0, switches)
    }

    pub(crate) fn pointed_bag(&self, seat: usize, content: &Content) -> Option<usize> {
        let (desk, loaded) =
            (&self.desks[seat], (0..self.loads.len()).filter(|&place| self.loads[place].is_some()));
        let bags = loaded.map(|place| (place, self.position(content, place, self.share)));
        pointed(desk.pointer.filter(|_| desk.is_pointing)?, BAG_REACH, BAG_MIDDLE, bags)
    }

    pub(super) fn work_controls(
        &mut self,
        seat: usize,
        pad: Pad,
        content: &Content,
        cues: &mut Cues,
    ) {
        let (desk, hall) = (&mut self.desks[seat], &content.hall);
        let (pressed, stick) = (
            Pad { buttons: pad.buttons & !desk.buttons, ..pad },
            pad.movement.vector().round().as_ivec2(),
        );
        desk.is_pointing =
            pad.pointer.is_some() && (desk.is_pointing || pad.pointer != desk.pointer);
        if stick != IVec2::ZERO && desk.stick == IVec2::ZERO && !hall.switches.is_empty() {
            (desk.selected, desk.is_pointing) = (step_from(hall, desk.selected, stick), false);
            cues.sound("select", hall.switches[desk.selected].at);
        }
        (desk.stick, desk.buttons, desk.pointer) = (stick, pad.buttons, pad.pointer);

        let switch = match desk.is_pointing {
            true => self.pointed_switch(seat, content),
            false => (!hall.switches.is_empty()).then_some(desk.selected),
        };
        self.desks[seat].selected = switch.unwrap_or(self.desks[seat].selected);
        if let Some(switch) = switch.filter(|_| pressed.holds(Button::Fire)) {
            let lever = &mut self.levers[switch];
            (lever.is_set, lever.thrown_at) = (!lever.is_set, self.ticks);
            cues.push(Cue::pitched(
                "switch",
                hall.switches[switch].at,
                if lever.is_set { 1.25 } else { 0.94 },
            ));
        } else if pressed.holds(Button::Fire) {
            match self.pointed_bag(seat, content) {
                Some(place) if self.gap(place, content) <= content.tuning.grab.reach => {
                    self.grab(seat, place, content, cues);
                }
                Some(_) => {
                    self.desks[seat].verdict = Some((Verdict::OutOfReach, self.ticks));
                    cues.announce("select");
                }
                None => {}
            }
        }
        if let Some(place) =
            pressed.holds(Button::Alt).then(|| self.nearest_in_reach(content)).flatten()
        {
            self.grab(seat, place, content, cues);
        }
    }
}
