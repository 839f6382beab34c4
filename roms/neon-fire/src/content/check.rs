//! Refuses a level that could not be played, naming the field at fault.

use std::{cell::Cell, ops::RangeInclusive};

use glam::Vec2;
use vectorcade_kit::{ContentError, Source};

use super::level::Level;
use crate::space::Walls;

/// The furthest anything lies from the origin, on either axis.
pub const EXTENT: f32 = 250.0;
pub const MAX_ENEMIES: usize = 64;
/// Of all shapes and paths, once their curves are cut into sides.
pub const MAX_CORNERS: usize = 6000;
/// In any one list.
pub const MAX_THINGS: usize = 128;
const MAX_WIRE_POINTS: usize = 64;

pub type Checked<T = ()> = Result<T, ContentError>;

pub struct Checker<'a> {
    pub source: &'a Source,
    pub level: &'a Level,
    corners: Cell<usize>,
}

impl<'a> Checker<'a> {
    pub fn new(source: &'a Source, level: &'a Level) -> Self {
        Self { source, level, corners: Cell::new(0) }
    }

    /// What needs no walls.
    pub fn heading(&self) -> Checked {
        let level = self.level;
        self.name("title", &level.title)?;
        let aims = [level.goal.is_some(), level.circuit.is_some(), level.waves.is_some()];
        let message = "a level needs just one of `goal`, `circuit` and `waves`";
        self.source.require(aims.iter().filter(|&&it| it).count() == 1, "goal", message)?;
        let (holds, message) = match aims {
            [true, ..] => (!level.rooms.is_empty(), "a level needs a room"),
            [_, true, _] => (level.rooms.is_empty(), "a circuit has no rooms"),
            _ => (level.rooms.len() == 1, "waves need just one room"),
        };
        self.source.require(holds, "rooms", message)?;
        if let Some(medals) = level.medals {
            self.within("medals.gold", medals.gold, 0.0..=3600.0)?;
            self.within("medals.silver", medals.silver, medals.gold..=3600.0)?;
            self.within("medals.bronze", medals.bronze, medals.silver..=3600.0)?;
        }
        self.traps()?;
        self.each("signs", &level.signs, |sign, field| {
            self.place(&field("at"), sign.at)?;
            self.within(&field("angle"), sign.angle, -360.0..=360.0)
        })?;
        Ok(())
    }

    /// What must stand clear of the walls.
    pub fn contents(&self, walls: &Walls) -> Checked {
        let level = self.level;
        level.goal.map_or(Ok(()), |goal| self.in_the_open("goal", goal, walls))?;
        if let Some(waves) = &level.waves {
            self.source.require(!waves.gates.is_empty(), "waves.gates", "needs a gate")?;
            self.at_most("waves.gates", waves.gates.len(), MAX_THINGS, "entries")?;
            self.at_most("waves.enemies", waves.enemies.len(), MAX_THINGS, "entries")?;
            for (index, &gate) in waves.gates.iter().enumerate() {
                self.in_the_open(&format!("waves.gates[{index}]"), gate, walls)?;
            }
            let message = "waves bring their own enemies";
            self.source.require(level.rooms[0].enemies.is_empty(), "rooms[0].enemies", message)?;
        }
        self.each("launchers", &level.launchers, |launcher, field| {
            self.in_the_open(&field("at"), launcher.at, walls)
        })?;
        self.each("switches", &level.switches, |switch, field| {
            self.in_the_open(&field("at"), switch.at, walls)?;
            self.within(&field("countdown"), switch.countdown, 0.5..=600.0)?;
            self.within(&field("charge"), switch.charge, 0.0..=95.0)?;
            let leads =
                level.switches.iter().any(|it| it.after.is_some() && it.after == switch.name);
            let wired = leads || !(switch.opens.is_empty() && switch.closes.is_empty());
            self.source.require(wired, &field("opens"), "this switch is wired to no door")?;
            self.at_most(&field("wire"), switch.wire.len(), MAX_WIRE_POINTS, "points")?;
            self.places(&field("wire"), &switch.wire)
        })?;
        Ok(())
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
        })?;
        self.each("beams", &self.level.beams, |beam, field| {
            self.place(&field("at"), beam.at)?;
            self.within(&field("length"), beam.length, 1.0..=40.0)?;
            self.within(&field("angle"), beam.angle, -360.0..=360.0)?;
            self.within(&field("turn"), beam.turn, -180.0..=180.0)?;
            self.within(&field("sway"), beam.sway, -180.0..=180.0)?;
            self.within(&field("period"), beam.period, 1.0..=60.0)?;
            self.within(&field("dark"), beam.dark, 0.0..=beam.period)?;
            self.within(&field("delay"), beam.delay, 0.0..=60.0)
        })?;
        self.each("wells", &self.level.wells, |well, field| {
            self.place(&field("at"), well.at)?;
            self.within(&field("radius"), well.radius, 2.0..=30.0)?;
            self.within(&field("pull"), well.pull, 0.0..=60.0)
        })?;
        Ok(())
    }

    pub fn spend_corners(&self, field: &str, count: usize) -> Checked {
        self.corners.set(self.corners.get() + count);
        let message = format_args!("takes the level past its limit of {MAX_CORNERS} corners");
        self.source.require(self.corners.get() <= MAX_CORNERS, field, message)
    }

    /// Checks each of a list, passing a function that gives the full path of one of its fields.
    pub fn each<T, Made>(
        &self,
        list: &str,
        things: &[T],
        check: impl Fn(&T, &dyn Fn(&str) -> String) -> Checked<Made>,
    ) -> Checked<Vec<Made>> {
        self.at_most(list, things.len(), MAX_THINGS, "entries")?;
        let checked = things.iter().enumerate().map(|(index, thing)| {
            check(thing, &|field| format!("{list}[{index}].{field}").trim_end_matches('.').into())
        });
        checked.collect()
    }

    pub fn at_most(&self, field: &str, count: usize, limit: usize, what: &str) -> Checked {
        self.source.at_most(field, count, limit, what)
    }

    pub fn within(&self, field: &str, value: f32, range: RangeInclusive<f32>) -> Checked {
        self.source.within(field, value, range)
    }

    pub fn name(&self, field: &str, name: &str) -> Checked {
        self.source.title(field, name)
    }

    pub fn place(&self, field: &str, at: Vec2) -> Checked {
        at.to_array().into_iter().try_for_each(|axis| self.within(field, axis, -EXTENT..=EXTENT))
    }

    pub fn places(&self, field: &str, places: &[Vec2]) -> Checked {
        (0..).zip(places).try_for_each(|(index, &at)| self.place(&format!("{field}[{index}]"), at))
    }

    pub fn apart(&self, field: &str, [from, to]: [Vec2; 2]) -> Checked {
        let holds = (1.0..=30.0).contains(&from.distance(to));
        self.source.require(holds, field, "the two ends must be from 1 to 30 apart")
    }

    pub fn in_the_open(&self, field: &str, at: Vec2, walls: &Walls) -> Checked {
        self.place(field, at)?;
        self.source.require(walls.is_open(at), field, "is inside a wall")?;
        self.source.require(walls.clearance(at, 1.0) >= 1.0, field, "must be 1 or more from a wall")
    }
}
