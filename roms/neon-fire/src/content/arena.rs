//! Works out what a room needs for a fight: its zone, its doors and the ways round its walls.

use glam::{Vec2, vec2};

use super::{
    DoorSet,
    check::{Checked, Checker, MAX_ENEMIES, MAX_THINGS},
    layout::DOOR_THICKNESS,
    level::Room,
    tuning::Tuning,
};
use crate::space::{Area, Capsule, Region, Routes, Walls, sides};

/// The longest side of a room with enemies.
const MAX_ARENA: f32 = 120.0;
/// In all rooms with enemies together, which bounds the time to load.
const MAX_WAYPOINTS: usize = 2500;
/// A room's own doors stand this far outside it, so that a ship which has come in is clear of them.
const PORCH: f32 = 1.1;

/// A room, ready to play.
pub struct Arena {
    pub zone: Region,
    pub entrance: Vec2,
    pub locks: DoorSet,
    /// The doors that stand open once this room is clear, with no countdown running.
    pub open_when_clear: DoorSet,
    pub routes: Routes,
}

impl Checker<'_> {
    pub fn zone(&self, room: &Room, field: &dyn Fn(&str) -> String) -> Checked<Region> {
        self.name(&field("name"), &room.name)?;
        match (&room.shape, room.area) {
            (Some(shape), None) => self.region(&field("shape"), shape),
            (None, Some(Area { min, max })) => {
                self.places(&field("area"), &[min, max])?;
                Ok(Region::within(vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y)]))
            }
            _ => Err(self.source.error(&field(""), "needs just one of `shape` and `area`")),
        }
    }

    pub fn arenas(
        &self,
        zones: Vec<Region>,
        walls: &Walls,
        doors: &mut Vec<Capsule>,
        tuning: &Tuning,
    ) -> Checked<Vec<Arena>> {
        let (mut arenas, mut open, mut waypoints) = (Vec::new(), self.open_at_first(), 0);
        for (index, (room, zone)) in self.level.rooms.iter().zip(zones).enumerate() {
            let field = |name: &str| format!("rooms[{index}].{name}");
            let inside = |field: &str, at| {
                self.in_the_open(field, at, walls)?;
                self.source.require(zone.contains(at), field, "must lie in its room")
            };
            inside(&field("entrance"), room.entrance)?;
            self.at_most(&field("enemies"), room.enemies.len(), MAX_ENEMIES, "enemies")?;
            self.each(&field("enemies"), &room.enemies, |enemy, field| {
                self.within(&field("group"), enemy.group as f32, 1.0..=64.0)?;
                inside(&field("at"), enemy.at)
            })?;

            let mut locks = self.door_set(&field("doors"), room.doors.as_deref().unwrap_or(&[]))?;
            let mut routes = Routes::default();
            if !room.enemies.is_empty() || self.level.waves.is_some() {
                let (bounds, outline) =
                    (zone.bounds, field(if room.shape.is_some() { "shape" } else { "area" }));
                let message = format_args!("a room with enemies may be {MAX_ARENA} across");
                self.source.require(
                    (bounds.max - bounds.min).max_element() <= MAX_ARENA,
                    &outline,
                    message,
                )?;
                routes = Routes::new(walls, bounds, tuning.drone.radius).ok_or_else(|| {
                    let limit = Routes::MAX_CORNERS;
                    let message = format!("a room with enemies may hold {limit} jutting corners");
                    self.source.error(&outline, message)
                })?;
                waypoints += routes.waypoint_count();
                self.at_most(
                    &outline,
                    waypoints,
                    MAX_WAYPOINTS,
                    "jutting corners in fights so far",
                )?;
            }
            if !room.enemies.is_empty() && room.shape.is_some() && room.doors.is_none() {
                let mut mouths = mouths(&zone, walls);
                self.at_most(
                    &field("shape"),
                    doors.len() + mouths.len(),
                    MAX_THINGS,
                    "doors so far",
                )?;
                mouths.sort_by_key(|door| door.middle().distance(room.entrance).to_bits());
                for (rank, mouth) in mouths.into_iter().enumerate() {
                    locks |= 1 << doors.len();
                    if rank == 0 {
                        // The way in stands open until then.
                        let earlier =
                            arenas.iter_mut().map(|it: &mut Arena| &mut it.open_when_clear);
                        earlier.for_each(|open| *open |= 1 << doors.len());
                    }
                    doors.push(mouth);
                }
            }
            open |= locks;
            let entrance = room.entrance;
            arenas.push(Arena { zone, entrance, locks, open_when_clear: open, routes });
        }
        Ok(arenas)
    }
}

/// A door across each stretch of a room's outline that has floor beyond it.
fn mouths(zone: &Region, walls: &Walls) -> Vec<Capsule> {
    let mut doors = Vec::new();
    for points in &zone.loops {
        let beyond = sides(points).flat_map(|side| {
            let (steps, out) = ((side.length * 2.0).ceil(), -side.direction.perp() * PORCH);
            (0..steps as u32)
                .map(move |step| (side.along((step as f32 + 0.5) / steps * side.length), out))
        });
        let mut porches: Vec<Option<Vec2>> = beyond
            .map(|(at, out)| {
                let joined = walls.clearance(at, 0.5) >= 0.5 && walls.is_open(at);
                (joined && walls.is_clear(at, at + out, 0.01) && !zone.contains(at + out))
                    .then_some(at + out)
            })
            .collect();
        let rock = porches.iter().position(Option::is_none).unwrap_or(0);
        porches.rotate_left(rock);
        for mouth in porches.split(Option::is_none).filter(|mouth| !mouth.is_empty()) {
            let span = mouth[mouth.len() / 2].and_then(|middle| walls.span(middle, 15.0));
            doors.extend(span.map(|[from, to]| Capsule::new(from, to, DOOR_THICKNESS)));
        }
    }
    doors
}
