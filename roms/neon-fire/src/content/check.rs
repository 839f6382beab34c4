//! Refuses a level that could not be played, naming the field at fault.

use std::ops::RangeInclusive;

use glam::Vec2;
use vectorcade_kit::{ContentError, Source};

use super::{
    level::{Level, Wall},
    require_within,
};
use crate::space::{Capsule, Walls, encloses, sides};

/// The furthest anything lies from the origin, on either axis.
pub const EXTENT: f32 = 250.0;
pub const MAX_ENEMIES: usize = 64;
const MAX_CORNERS: usize = 4000;
/// Of rooms, of doors, of switches, of signs and of each kind of trap.
const MAX_THINGS: usize = 128;
/// The longest side of a room with enemies.
const MAX_ARENA: f32 = 120.0;
const MAX_WIRE_POINTS: usize = 64;
const MAX_NAME: usize = 24;
const SHORTEST_SIDE: f32 = 0.1;

type Checked = Result<(), ContentError>;

pub struct Checker<'a> {
    pub source: &'a Source,
    pub level: &'a Level,
}

impl Checker<'_> {
    /// The walls are simple loops, with every block inside the first and outside the others.
    pub fn walls(&self) -> Checked {
        let walls = &self.level.walls;
        self.source.require(!walls.is_empty(), "walls", "a level needs a wall round it")?;
        let corners = walls.iter().map(|wall| wall.points.len()).sum();
        self.at_most("walls", corners, MAX_CORNERS, "corners")?;

        let mut earlier: Vec<(usize, usize, Capsule)> = Vec::new();
        for (index, Wall { points }) in walls.iter().enumerate() {
            let field = format!("walls[{index}].points");
            self.source.require(points.len() >= 3, &field, "needs three or more corners")?;
            self.places(&field, points)?;
            if let Some(corner) = sides(points).position(|side| side.length < SHORTEST_SIDE) {
                let message = "is within 0.1 of the next corner; a wall closes by itself";
                return Err(self.source.error(&format!("{field}[{corner}]"), message));
            }
            for (corner, side) in sides(points).enumerate() {
                for &(other_wall, other_corner, other) in &earlier {
                    let apart = if other_wall == index { corner - other_corner } else { 0 };
                    let neighbours = apart == 1 || apart == points.len() - 1;
                    let doubles_back = side.direction.dot(other.direction) < -0.9999;
                    let crosses = if neighbours { doubles_back } else { side.touches(&other) };
                    if crosses {
                        let message = format!("crosses walls[{other_wall}].points[{other_corner}]");
                        return Err(self.source.error(&format!("{field}[{corner}]"), message));
                    }
                }
                earlier.push((index, corner, side));
            }
        }
        for (index, block) in walls.iter().enumerate().skip(1) {
            let within = |other: usize| encloses(&walls[other].points, block.points[0]);
            self.source.require(
                within(0) && !(1..walls.len()).any(|other| other != index && within(other)),
                &format!("walls[{index}].points"),
                "must lie inside the first wall and outside the others",
            )?;
        }
        Ok(())
    }

    /// Everything but the walls, which have passed.
    pub fn contents(&self, walls: &Walls) -> Checked {
        let level = self.level;
        self.name("title", &level.title)?;
        self.within("par", level.par, 0.0..=3600.0)?;
        self.in_the_open("goal", level.goal, walls)?;
        for (field, colour) in
            [("palette.wall", level.palette.wall), ("palette.floor", level.palette.floor)]
        {
            colour.to_array().into_iter().try_for_each(|c| self.within(field, c, 0.0..=1.0))?;
        }
        self.rooms(walls)?;
        self.doors_and_switches(walls)?;
        self.traps()?;
        self.each("signs", &level.signs, |sign, field| {
            self.place(&field("at"), sign.at)?;
            self.within(&field("angle"), sign.angle, -360.0..=360.0)
        })
    }

    fn rooms(&self, walls: &Walls) -> Checked {
        self.source.require(!self.level.rooms.is_empty(), "rooms", "a level needs a room")?;
        self.each("rooms", &self.level.rooms, |room, field| {
            self.name(&field("name"), &room.name)?;
            self.places(&field("area"), &[room.area.min, room.area.max])?;
            self.in_the_open(&field("entrance"), room.entrance, walls)?;
            let outside = "must lie in the room's area";
            self.source.require(room.area.contains(room.entrance), &field("entrance"), outside)?;
            if !room.enemies.is_empty() {
                let small = (room.area.max - room.area.min).max_element() <= MAX_ARENA;
                let message = format_args!("a room with enemies may be {MAX_ARENA} across");
                self.source.require(small, &field("area"), message)?;
                let arenas = self.level.rooms.iter().filter(|other| !other.enemies.is_empty());
                let alone = arenas.filter(|other| other.area.overlaps(room.area)).count() == 1;
                self.source.require(alone, &field("area"), "overlaps another room with enemies")?;
            }
            self.at_most(&field("enemies"), room.enemies.len(), MAX_ENEMIES, "enemies")?;
            self.each(&field("enemies"), &room.enemies, |enemy, field| {
                self.in_the_open(&field("at"), enemy.at, walls)?;
                self.source.require(room.area.contains(enemy.at), &field("at"), outside)
            })
        })
    }

    fn doors_and_switches(&self, walls: &Walls) -> Checked {
        let doors = &self.level.doors;
        self.each("doors", doors, |door, field| {
            self.name(&field("name"), &door.name)?;
            let namesakes = doors.iter().filter(|other| other.name == door.name).count();
            self.source.require(namesakes == 1, &field("name"), "another door has this name")?;
            self.places(&field("ends"), &door.ends)?;
            self.apart(&field("ends"), door.ends)
        })?;
        self.each("switches", &self.level.switches, |switch, field| {
            self.in_the_open(&field("at"), switch.at, walls)?;
            self.within(&field("countdown"), switch.countdown, 0.5..=600.0)?;
            let wired = !(switch.opens.is_empty() && switch.closes.is_empty());
            self.source.require(wired, &field("opens"), "this switch is wired to no door")?;
            self.at_most(&field("wire"), switch.wire.len(), MAX_WIRE_POINTS, "points")?;
            self.places(&field("wire"), &switch.wire)
        })
    }

    fn traps(&self) -> Checked {
        let round = |field: &dyn Fn(&str) -> String, at, radius| {
            self.place(&field("at"), at)?;
            self.within(&field("radius"), radius, 0.3..=12.0)
        };
        self.each("spikes", &self.level.spikes, |spike, field| {
            round(field, spike.at, spike.radius)
        })?;
        self.each("rotors", &self.level.rotors, |rotor, field| {
            round(field, rotor.at, rotor.radius)?;
            self.within(&field("turn"), rotor.turn, -360.0..=360.0)?;
            self.within(&field("angle"), rotor.angle, -360.0..=360.0)
        })?;
        self.each("saws", &self.level.saws, |saw, field| {
            round(field, saw.at, saw.radius)?;
            self.within(&field("sway"), saw.sway.abs().max_element(), 0.0..=30.0)?;
            self.within(&field("period"), saw.period, 0.5..=60.0)
        })?;
        self.each("smashers", &self.level.smashers, |smasher, field| {
            self.place(&field("from"), smasher.from)?;
            self.place(&field("to"), smasher.to)?;
            self.apart(&field("to"), [smasher.from, smasher.to])?;
            self.within(&field("width"), smasher.width, 1.0..=30.0)?;
            self.within(&field("delay"), smasher.delay, 0.0..=60.0)
        })
    }

    /// Checks each of a list, passing a function that gives the full path of one of its fields.
    fn each<T>(
        &self,
        list: &str,
        things: &[T],
        check: impl Fn(&T, &dyn Fn(&str) -> String) -> Checked,
    ) -> Checked {
        self.at_most(list, things.len(), MAX_THINGS, "entries")?;
        things.iter().enumerate().try_for_each(|(index, thing)| {
            check(thing, &|field| format!("{list}[{index}].{field}"))
        })
    }

    fn at_most(&self, field: &str, count: usize, limit: usize, what: &str) -> Checked {
        let message = format_args!("has {count} {what}, and the limit is {limit}");
        self.source.require(count <= limit, field, message)
    }

    fn within(&self, field: &str, value: f32, range: RangeInclusive<f32>) -> Checked {
        require_within(self.source, field, value, range)
    }

    fn name(&self, field: &str, name: &str) -> Checked {
        self.source.require(!name.contains(char::is_control), field, "has a control character")?;
        self.at_most(field, name.chars().count(), MAX_NAME, "characters")
    }

    fn place(&self, field: &str, at: Vec2) -> Checked {
        at.to_array().into_iter().try_for_each(|axis| self.within(field, axis, -EXTENT..=EXTENT))
    }

    fn places(&self, field: &str, places: &[Vec2]) -> Checked {
        (0..).zip(places).try_for_each(|(index, &at)| self.place(&format!("{field}[{index}]"), at))
    }

    fn apart(&self, field: &str, [from, to]: [Vec2; 2]) -> Checked {
        let holds = (1.0..=30.0).contains(&from.distance(to));
        self.source.require(holds, field, "the two ends must be from 1 to 30 apart")
    }

    fn in_the_open(&self, field: &str, at: Vec2, walls: &Walls) -> Checked {
        self.place(field, at)?;
        self.source.require(walls.is_open(at), field, "is inside a wall")?;
        self.source.require(walls.clearance(at, 1.0) >= 1.0, field, "must be 1 or more from a wall")
    }
}
