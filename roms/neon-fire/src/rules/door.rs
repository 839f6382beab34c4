//! Doors, and the switches and fights that move them.

use glam::Vec2;

use super::{NeonFire, Tick, effects};
use crate::{
    content::{Content, DoorSet, Wiring, includes},
    space::Capsule,
};

/// A door that is less open than this is a wall.
const PASSABLE: f32 = 0.3;

impl NeonFire {
    /// The doors that are open or opening.
    pub(crate) fn open_doors(&self, content: &Content) -> DoorSet {
        let room = &content.rooms[self.room];
        let (mut open, mut shut) = (room.open_when_clear, 0);
        if self.is_fighting() {
            shut = room.locks;
        }
        if content.barricades != 0 {
            let broken = content.doors_in(content.barricades).filter(|it| self.doors[it.0] > 0.0);
            open |= broken.map(|(door, _)| 1 << door).sum::<DoorSet>();
        }
        for (wiring, _) in content.switches.iter().zip(&self.countdowns).filter(|it| *it.1 > 0.0) {
            open |= wiring.opens;
            shut |= wiring.closes;
        }
        open & !shut
    }

    /// The running switch that will run out first, leaving out those in rooms already passed.
    pub(crate) fn urgent_switch(&self, content: &Content) -> Option<usize> {
        let matters = |&switch: &usize| {
            let followed = |(next, wiring): (usize, &Wiring)| {
                wiring.after == Some(switch) && self.countdowns[next] > 0.0
            };
            self.countdowns[switch] > 0.0
                && content.switches[switch].room.is_none_or(|room| room >= self.room)
                && !content.switches.iter().enumerate().any(followed)
        };
        (0..self.countdowns.len()).filter(matters).min_by_key(|&it| self.countdowns[it].to_bits())
    }

    pub(super) fn shut_doors(&self, content: &Content) -> impl Iterator<Item = Capsule> {
        // A fight's doors hold from the moment it starts, so that no one is locked out of it.
        let locks = if self.is_fighting() { content.rooms[self.room].locks } else { 0 };
        let shut = move |&door: &usize| self.doors[door] < PASSABLE || includes(locks, door);
        (0..self.doors.len()).filter(shut).map(|door| content.doors[door])
    }

    /// Whether the switch before this one, if it has one, is counting down.
    pub(crate) fn is_primed(&self, switch: usize, content: &Content) -> bool {
        content.switches[switch].after.is_none_or(|before| self.countdowns[before] > 0.0)
    }

    /// For a missile that has exploded at `at`.
    pub(super) fn break_barricades(&mut self, at: Vec2, tick: &mut Tick) {
        for (index, door) in tick.content.doors_in(tick.content.barricades) {
            if self.doors[index] == 0.0 && door.reaches(at, tick.tuning.missile.blast) {
                self.doors[index] = 1.0;
                effects::barricade_broken(tick.cues, door);
            }
        }
    }

    /// Stops every countdown, and puts the doors where they belong at once.
    pub(super) fn settle_doors(&mut self, content: &Content) {
        self.countdowns.fill(0.0);
        let open = self.open_doors(content);
        for (index, openness) in self.doors.iter_mut().enumerate() {
            *openness = includes(open, index).into();
        }
    }

    pub(super) fn shoot_switch(&mut self, index: usize, charge: f32, tick: &mut Tick) {
        let switch = &tick.content.level.switches[index];
        if self.countdowns[index] > 0.0 {
            return tick.cues.sound("absorb", switch.at);
        } else if charge < switch.charge || !self.is_primed(index, tick.content) {
            return effects::switch_refused(tick.cues, switch.at);
        }
        self.countdowns[index] = switch.countdown;
        effects::switch_thrown(tick.cues, switch.at);
    }

    pub(super) fn move_doors(&mut self, tick: &mut Tick) {
        let urgent = self.urgent_switch(tick.content);
        for (index, left) in self.countdowns.iter_mut().enumerate() {
            let switch = &tick.content.level.switches[index];
            if *left > 0.0 {
                let before = std::mem::replace(left, (*left - tick.seconds).max(0.0));
                // Beats fall evenly in the square root of the time left, and so quicken.
                let beat = |left: f32| ((left * switch.countdown).sqrt() * 2.6).ceil();
                if beat(before) != beat(*left) && urgent == Some(index) {
                    effects::countdown_beat(tick.cues, *left / switch.countdown);
                }
            }
        }
        let (open, timing) = (self.open_doors(tick.content), &tick.tuning.door);
        for (index, (openness, door)) in self.doors.iter_mut().zip(&tick.content.doors).enumerate()
        {
            let (start, sound, rate) = if includes(open, index) {
                (0.0, "door-open", 1.0 / timing.opening)
            } else {
                (1.0, "door-close", -1.0 / timing.closing)
            };
            if *openness == start {
                tick.cues.sound(sound, door.middle());
            }
            *openness = (*openness + rate * tick.seconds).clamp(0.0, 1.0);
        }
    }
}
