//! Works out a level's walls, rooms, doors and fields from what is written.

use glam::Vec2;

use super::{
    DoorSet,
    arena::Arena,
    check::{Checked, Checker, MAX_THINGS},
    shape::Shape,
    tuning::Tuning,
};
use crate::space::{Area, Capsule, Region, Routes, Track, Walls, carve, sides, signed_area};

pub const DOOR_THICKNESS: f32 = 0.2;

pub struct Wiring {
    pub opens: DoorSet,
    pub closes: DoorSet,
    /// The switch that must be counting down first.
    pub after: Option<usize>,
    /// The room that it stands in.
    pub room: Option<usize>,
}

/// A current, as straight legs.
pub struct Stream {
    pub legs: Vec<Capsule>,
    pub bounds: Area,
    pub speed: f32,
    pub closed: bool,
}

pub struct Layout {
    pub walls: Walls,
    pub track: Option<Track>,
    /// The level's doors, then its barricades, then those that rooms make for themselves.
    pub doors: Vec<Capsule>,
    pub barricades: DoorSet,
    pub rooms: Vec<Arena>,
    pub switches: Vec<Wiring>,
}

impl Checker<'_> {
    pub fn layout(&self, tuning: &Tuning) -> Checked<Layout> {
        let level = self.level;
        let zones = self.each("rooms", &level.rooms, |room, field| self.zone(room, field))?;
        let shaped =
            zones.iter().enumerate().filter(|(index, _)| level.rooms[*index].shape.is_some());
        let mut floors: Vec<(String, Region)> =
            shaped.map(|(index, zone)| (format!("rooms[{index}].shape"), zone.clone())).collect();
        let mut track = None;
        if let Some(circuit) = &level.circuit {
            self.within("circuit.width", circuit.width, 5.0..=30.0)?;
            self.within("circuit.round", circuit.round, 0.0..=50.0)?;
            self.within("circuit.laps", circuit.laps as f32, 1.0..=20.0)?;
            let line = self.ring("circuit.path", &circuit.path, circuit.round)?;
            let length: f32 = sides(&line.points).map(|side| side.length).sum();
            let message = "must be from 60 to 3,000 long";
            self.source.require((60.0..=3000.0).contains(&length), "circuit.path", message)?;
            floors.push(("circuit.path".into(), Region::along(&line.points, circuit.width, true)));
            track = Some(Track::new(&line.points));
        }
        let named = self.regions("floors", &level.floors)?.into_iter().enumerate();
        floors.extend(named.map(|(index, floor)| (format!("floors[{index}]"), floor)));
        let walls = self.walls(floors)?;
        self.contents(&walls)?;

        let mut doors = self.each("doors", &level.doors, |door, field| {
            self.name(&field("name"), &door.name)?;
            let namesakes = level.doors.iter().filter(|other| other.name == door.name).count();
            self.source.require(namesakes == 1, &field("name"), "another door has this name")?;
            self.door(door.at, door.ends, field, &walls)
        })?;
        doors.extend(self.each("barricades", &level.barricades, |barricade, field| {
            self.door(barricade.at, barricade.ends, field, &walls)
        })?);
        self.at_most("barricades", doors.len(), MAX_THINGS, "doors and barricades")?;
        let barricades = (level.doors.len()..doors.len()).map(|door| 1 << door).sum();

        let mut rooms = self.arenas(zones, &walls, &mut doors, tuning)?;
        if let Some(track) = &track {
            let (zone, entrance) = (walls.floor.clone(), track.place(0.0));
            for back in [0.0, 2.0, 4.0, 6.0] {
                self.in_the_open("circuit.path[0]", track.place(-back), &walls)?;
            }
            let (open_when_clear, routes) = (self.open_at_first(), Routes::default());
            rooms.push(Arena { zone, entrance, locks: 0, open_when_clear, routes });
        }
        let switches = self.wiring(&rooms)?;
        Ok(Layout { walls, track, doors, barricades, rooms, switches })
    }

    pub fn regions(&self, list: &str, shapes: &[Shape]) -> Checked<Vec<Region>> {
        self.each(list, shapes, |shape, field| self.region(&field(""), shape))
    }

    pub fn streams(&self) -> Checked<Vec<Stream>> {
        self.each("currents", &self.level.currents, |current, field| {
            self.within(&field("width"), current.width, 1.0..=30.0)?;
            self.within(&field("round"), current.round, 0.0..=50.0)?;
            self.within(&field("speed"), current.speed, 0.5..=30.0)?;
            let line = self.path(&field("path"), &current.path, current.round)?;
            let bounds = Area::around(line.points.iter().copied()).grown(current.width / 2.0);
            Ok(Stream {
                legs: line.legs(current.width / 2.0),
                bounds,
                speed: current.speed,
                closed: line.closed,
            })
        })
    }

    fn walls(&self, floors: Vec<(String, Region)>) -> Checked<Walls> {
        let (fields, floors): (Vec<String>, Vec<Region>) = floors.into_iter().unzip();
        let tangled =
            || self.source.error("floors", "the shapes cross too often; move some a little");
        let loops =
            carve(&floors, &self.regions("walls", &self.level.walls)?).ok_or_else(tangled)?;
        let (mut outer, blocks): (Vec<_>, Vec<_>) =
            loops.into_iter().partition(|points| signed_area(points) > 0.0);
        self.source.require(!outer.is_empty(), "floors", "the level has no floor")?;
        outer.sort_by(|one, other| signed_area(other).total_cmp(&signed_area(one)));
        if let Some(&stray) = outer.get(1).map(|points| &points[0]) {
            let gap = |floor: &Region| {
                let sides = floor.loops.iter().flat_map(|points| sides(points));
                sides.map(|side| side.offset(stray).length().to_bits()).min()
            };
            let nearest = (0..floors.len()).min_by_key(|&it| gap(&floors[it])).unwrap_or(0);
            let message =
                format!("the floor at [{:.0}, {:.0}] is cut off from the rest", stray.x, stray.y);
            return Err(self.source.error(&fields[nearest], message));
        }
        outer.extend(blocks);
        Ok(Walls::new(outer))
    }

    fn door(
        &self,
        at: Option<Vec2>,
        ends: Option<[Vec2; 2]>,
        field: &dyn Fn(&str) -> String,
        walls: &Walls,
    ) -> Checked<Capsule> {
        let [from, to] = match (at, ends) {
            (None, Some(ends)) => {
                self.places(&field("ends"), &ends)?;
                self.apart(&field("ends"), ends)?;
                ends
            }
            (Some(at), None) => {
                self.in_the_open(&field("at"), at, walls)?;
                let lost =
                    || self.source.error(&field("at"), "needs a wall within 15 on each side");
                walls.span(at, 15.0).ok_or_else(lost)?
            }
            _ => return Err(self.source.error(&field(""), "needs just one of `at` and `ends`")),
        };
        Ok(Capsule::new(from, to, DOOR_THICKNESS))
    }

    pub fn open_at_first(&self) -> DoorSet {
        (0..).zip(&self.level.doors).map(|(bit, door)| DoorSet::from(door.open) << bit).sum()
    }

    pub fn door_set(&self, field: &str, names: &[String]) -> Checked<DoorSet> {
        names.iter().enumerate().try_fold(0, |set: DoorSet, (index, name)| {
            let door = self.level.doors.iter().position(|door| door.name == *name);
            let unknown =
                || self.source.error(&format!("{field}[{index}]"), "no door has this name");
            door.map(|door| set | 1 << door).ok_or_else(unknown)
        })
    }

    fn wiring(&self, rooms: &[Arena]) -> Checked<Vec<Wiring>> {
        let switches = &self.level.switches;
        let wire = |index: usize| {
            let (switch, field) = (&switches[index], |name| format!("switches[{index}].{name}"));
            let named = |name: &Option<String>| {
                switches[..index].iter().position(|it| name.is_some() && it.name == *name)
            };
            self.source.require(
                named(&switch.name).is_none(),
                &field("name"),
                "another switch has this name",
            )?;
            let after = named(&switch.after);
            let message = "no earlier switch has this name";
            self.source.require(
                after.is_some() == switch.after.is_some(),
                &field("after"),
                message,
            )?;
            Ok(Wiring {
                opens: self.door_set(&field("opens"), &switch.opens)?,
                closes: self.door_set(&field("closes"), &switch.closes)?,
                after,
                room: rooms.iter().rposition(|room| room.zone.contains(switch.at)),
            })
        };
        (0..switches.len()).map(wire).collect()
    }
}
