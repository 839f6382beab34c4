//! Mistakes that let a level load, but spoil it.

use std::f32::consts::TAU;

use glam::Vec2;
use vectorcade_kit::{ContentError, Source};

use super::{Content, DoorSet, level::Launcher};
use crate::{
    bot::{Chart, Field},
    rules::trap::blades,
    space::Area,
};

impl Content {
    pub(crate) fn mistakes(&self, source: &Source) -> Vec<ContentError> {
        let (level, mut mistakes) = (&self.level, Vec::new());
        let mut note = |holds: bool, field: String, message: &str| {
            mistakes.extend(source.require(holds, &field, message).err());
        };
        let field = self.explore();
        let reached = |at: Vec2| field.distance(at).is_finite();
        let cut_off = "cannot be reached: a gap is too narrow, or a door never opens";
        note(level.goal.is_none_or(reached), "goal".into(), cut_off);
        for (index, room) in level.rooms.iter().enumerate() {
            let (at, radius) = (room.entrance, self.tuning.ship.radius);
            let field = || format!("rooms[{index}].entrance");
            note(reached(at), field(), cut_off);
            let mut harms = blades(self, 0.0, Area::square(at, radius));
            note(!harms.any(|(blade, _)| blade.reaches(at, radius)), field(), "is inside a trap");
        }
        for (index, switch) in level.switches.iter().enumerate() {
            let message = "cannot be shot from anywhere that a ship can reach";
            note(self.can_shoot(switch.at, &field), format!("switches[{index}].at"), message);
        }
        for (index, (door, _)) in self.doors_in(self.barricades).enumerate() {
            let message = format!("needs a launcher within {}", Launcher::RANGE);
            note(self.can_break(door), format!("barricades[{index}]"), &message);
        }
        for (index, gate) in level.waves.iter().flat_map(|waves| &waves.gates).enumerate() {
            note(reached(*gate), format!("waves.gates[{index}]"), cut_off);
        }
        if let (Some(track), Some(circuit)) = (&self.track, &level.circuit) {
            let passable = |distance: f32| {
                let across = track.direction(distance).perp() * circuit.width / 10.0;
                (-4..=4_i8).any(|lane| reached(track.place(distance) + across * f32::from(lane)))
            };
            let whole = (0..track.length as u32 * 2).all(|step| passable(step as f32 / 2.0));
            note(whole, "circuit.path".into(), "a wall blocks the track");
        }

        let traps = [
            ("spikes", level.spikes.iter().map(|it| (it.at, it.radius)).collect::<Vec<_>>()),
            ("rotors", level.rotors.iter().map(|it| (it.at, it.radius)).collect()),
            ("saws", level.saws.iter().map(|it| (it.at, it.radius + it.sway.length())).collect()),
            ("wells", level.wells.iter().map(|it| (it.at, it.radius)).collect()),
            ("beams", level.beams.iter().map(|it| (it.at, 0.0)).collect()),
        ];
        for (list, traps) in traps {
            for (index, (at, reach)) in traps.into_iter().enumerate() {
                let shows = self.walls.is_open(at) || self.walls.clearance(at, reach + 1.0) < reach;
                note(shows, format!("{list}[{index}].at"), "is buried in a wall");
            }
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        mistakes
    }

    /// Everywhere a ship can go from the start, opening what it can and taking its time.
    fn explore(&self) -> Field {
        let (chart, start) = (Chart::new(self), &self.rooms[0]);
        let mut open = start.open_when_clear;
        loop {
            let field = chart.field(self, start.entrance, open, None);
            let rooms = self.rooms.iter().filter(|it| field.distance(it.entrance).is_finite());
            let mut opened = rooms.fold(open, |open, room| open | room.open_when_clear);
            let mut thrown: Vec<bool> = Vec::new();
            for (switch, wiring) in self.level.switches.iter().zip(&self.switches) {
                let throws =
                    wiring.after.is_none_or(|it| thrown[it]) && self.can_shoot(switch.at, &field);
                opened |= if throws { wiring.opens } else { 0 };
                thrown.push(throws);
            }
            let broken = self.doors_in(self.barricades).filter(|(door, _)| self.can_break(*door));
            opened |= broken.map(|(door, _)| 1 << door).sum::<DoorSet>();
            if opened == open {
                return field;
            }
            open = opened;
        }
    }

    /// Shut doors stop shots, and are all counted, since one that opens lets the ship nearer.
    fn can_shoot(&self, at: Vec2, field: &Field) -> bool {
        let ways = (0..32_u8).map(|step| Vec2::from_angle(f32::from(step) * TAU / 32.0));
        ways.flat_map(|way| [0.0, 2.0, 5.0, 9.0, 14.0, 19.0].map(|range| way * range)).any(|arm| {
            field.distance(at + arm).is_finite()
                && self.walls.is_clear(at, at + arm, 0.05)
                && self.doors.iter().all(|door| door.sweep(at, arm, 0.05).is_none())
        })
    }

    fn can_break(&self, door: usize) -> bool {
        self.level.launchers.iter().any(|launcher| launcher.serves(&self.doors[door]))
    }
}
