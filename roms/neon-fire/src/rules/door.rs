//! Doors, and the switches and fights that move them.

use super::{NeonFire, Tick, effects};
use crate::{
    content::{Content, DoorSet, includes},
    space::Capsule,
};

/// A door that is less open than this is a wall.
const PASSABLE: f32 = 0.3;

impl NeonFire {
    /// The doors that are open or opening.
    pub(crate) fn open_doors(&self, content: &Content) -> DoorSet {
        let room = &content.rooms[self.room];
        let (mut open, mut shut) = (room.open_when_clear, 0);
        if !self.enemies.is_empty() {
            shut = room.locks;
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
            let (at, rooms) = (content.level.switches[switch].at, &content.level.rooms);
            let room = || rooms.iter().rposition(|room| room.area.contains(at));
            self.countdowns[switch] > 0.0 && room().is_none_or(|room| room >= self.room)
        };
        (0..self.countdowns.len()).filter(matters).min_by_key(|&it| self.countdowns[it].to_bits())
    }

    pub(super) fn shut_doors(&self, content: &Content) -> impl Iterator<Item = Capsule> {
        content.doors.iter().zip(&self.doors).filter(|it| *it.1 < PASSABLE).map(|(door, _)| *door)
    }

    /// Stops every countdown, and puts the doors where they belong at once.
    pub(super) fn settle_doors(&mut self, content: &Content) {
        self.countdowns.fill(0.0);
        let open = self.open_doors(content);
        for (index, openness) in self.doors.iter_mut().enumerate() {
            *openness = includes(open, index).into();
        }
    }

    pub(super) fn shoot_switch(&mut self, index: usize, tick: &mut Tick) {
        let switch = &tick.content.level.switches[index];
        if self.countdowns[index] > 0.0 {
            return tick.cues.sound("absorb", switch.at);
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
