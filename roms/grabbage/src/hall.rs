//! The belts and their switches.
//!
//! Every belt is a ring of evenly spaced places, and on each beat every bag moves on one. A switch
//! joins a place on one belt to a place on another; while it is set, the bags that leave those two
//! change belts. So bags never bunch or collide, and a route is a search over places.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use serde::Deserialize;
use vectorcade_kit::{ContentError, Source};

/// About how far apart bags ride.
const PITCH: f32 = 2.7;
/// Where the middle of a belt may run, and still be seen with its bags.
const BOUNDS: [Vec2; 2] = [vec2(-15.0, -5.0), vec2(15.0, 11.5)];
/// How near and how far two belts may be at a switch.
const SWITCH_GAP: [f32; 2] = [2.6, 6.5];
/// Half of all the bags that can be told apart, so that a new one is quickly found.
const MOST_PLACES: usize = 60;
/// Enough for a round of a contest, and something left to choose from.
const FEWEST_PLACES: usize = 16;
/// Bags stand up the screen, so a switch is worked from a little behind its middle.
const CLEAR_OF_BAGS: f32 = 0.55;
const MOST_BELTS: usize = 8;
const MOST_SWITCHES: usize = 9;

pub struct Hall {
    pub name: String,
    /// Travellers stand at the first.
    pub belts: Vec<Belt>,
    pub places: Vec<Place>,
    pub switches: Vec<Switch>,
    /// The place in front of the travellers. Rivals share it, since one upstream would have an edge.
    pub front: usize,
    /// The fewest beats from each place to that, with the switches worked as well as they can be.
    pub beats: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    belts: Vec<Belt>,
    #[serde(default)]
    switches: Vec<Vec2>,
}

/// A loop with round ends.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Belt {
    pub centre: Vec2,
    pub size: Vec2,
    #[serde(default)]
    pub clockwise: bool,
}

pub struct Place {
    pub belt: usize,
    /// Its number on that belt.
    pub slot: usize,
    pub next: usize,
    /// The switch that a bag passes on leaving, and where that sends it if set.
    pub crossing: Option<(usize, usize)>,
}

pub struct Switch {
    pub at: Vec2,
    /// The places before it.
    pub from: [usize; 2],
}

impl Belt {
    fn length(&self) -> f32 {
        let (short, long) = (self.size.min_element(), self.size.max_element());
        PI * short + 2.0 * (long - short)
    }

    pub fn slots(&self) -> usize {
        (self.length() / PITCH).round() as usize
    }

    /// A point so many places round it, and the way out from there.
    pub fn point(&self, places: f32) -> (Vec2, Vec2) {
        let (radius, axis) = (
            self.size.min_element() / 2.0,
            if self.size.x >= self.size.y { Vec2::X } else { Vec2::Y },
        );
        let (straight, share) =
            (self.size.max_element() - 2.0 * radius, places / self.slots() as f32);
        // Each half is a straight and then a bend, and the second is the first turned about.
        let halves = (if self.clockwise { -share } else { share } * 2.0 + straight / self.length())
            .rem_euclid(2.0);
        let (along, axis) =
            (halves.fract() * self.length() / 2.0, if halves < 1.0 { axis } else { -axis });
        let out = axis.rotate(Vec2::from_angle((along - straight).max(0.0) / radius - TAU / 4.0));
        (self.centre + axis * (along.min(straight) - straight / 2.0) + out * radius, out)
    }
}

impl Hall {
    pub fn read(source: &Source) -> Result<Self, ContentError> {
        let File { name, belts, switches } = source.parse()?;
        source.title("name", &name)?;
        source.at_most("belts", belts.len(), MOST_BELTS, "belts")?;
        source.at_most("switches", switches.len(), MOST_SWITCHES, "switches")?;
        let mut places = Vec::new();
        for (index, belt) in belts.iter().enumerate() {
            source.require(
                belt.size.min_element() >= 3.0,
                &format!("belts[{index}].size"),
                "must be at least 3 each way",
            )?;
            let is_seen = (belt.centre - belt.size / 2.0).cmpge(BOUNDS[0]).all()
                && (belt.centre + belt.size / 2.0).cmple(BOUNDS[1]).all();
            source.require(
                is_seen,
                &format!("belts[{index}].centre"),
                format_args!("the belt must lie between {} and {}", BOUNDS[0], BOUNDS[1]),
            )?;
            let (first, slots) = (places.len(), belt.slots());
            places.extend((0..slots).map(|slot| Place {
                belt: index,
                slot,
                next: first + (slot + 1) % slots,
                crossing: None,
            }));
        }
        source.require(
            (FEWEST_PLACES..=MOST_PLACES).contains(&places.len()),
            "belts",
            format_args!(
                "hold {} bags, and must hold {FEWEST_PLACES} to {MOST_PLACES}",
                places.len()
            ),
        )?;
        let front = &belts[0];
        source.require(front.size.x >= 12.0 && front.centre.x.abs() <= 1.0 && front.centre.y - front.size.y / 2.0 <= -4.0, "belts[0].centre", "travellers stand at the first belt, which must be central, 12 wide or more, and reach down to y = -4")?;

        let mut hall =
            Self { name, belts, places, switches: Vec::new(), front: 0, beats: Vec::new() };
        for (index, at) in switches.into_iter().enumerate() {
            hall.add_switch(at)
                .map_err(|message| source.error(&format!("switches[{index}]"), message))?;
        }
        let gap = |&place: &usize| hall.point(place, 0.0).distance(Vec2::Y * (BOUNDS[0].y - 3.0));
        hall.front =
            (0..hall.belts[0].slots()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
        let cut_off = |place: &Place| {
            source.error(
                &format!("belts[{}]", place.belt),
                "no switches lead from this belt to the first",
            )
        };
        let beats = hall
            .beats_to(hall.front)
            .into_iter()
            .zip(&hall.places)
            .map(|(beats, place)| beats.ok_or_else(|| cut_off(place)));
        hall.beats = beats.collect::<Result<_, _>>()?;
        Ok(hall)
    }

    fn add_switch(&mut self, near: Vec2) -> Result<(), &'static str> {
        let nearest = |other_than: Option<usize>| {
            let places =
                (0..self.places.len()).filter(|&it| Some(self.places[it].belt) != other_than);
            places.min_by(|&a, &b| {
                self.point(a, 0.5).distance(near).total_cmp(&self.point(b, 0.5).distance(near))
            })
        };
        let one = nearest(None).unwrap_or(0);
        let from = [one, nearest(Some(self.places[one].belt)).ok_or("needs two belts")?];
        let [a, b] = from.map(|place| self.point(place, 0.5));
        if !(SWITCH_GAP[0]..=SWITCH_GAP[1]).contains(&a.distance(b))
            || near.distance(a.midpoint(b)) > PITCH
        {
            return Err("must lie between two belts that pass within 2.6 to 6.5 of each other");
        } else if from.iter().any(|&place| self.places[place].crossing.is_some()) {
            return Err("is too near another switch");
        }
        for (own, other) in [(from[0], from[1]), (from[1], from[0])] {
            self.places[own].crossing = Some((self.switches.len(), self.places[other].next));
        }
        self.switches.push(Switch { at: a.midpoint(b) + Vec2::Y * CLEAR_OF_BAGS, from });
        Ok(())
    }

    /// A share of the way from a place to the next on its belt.
    pub fn point(&self, place: usize, share: f32) -> Vec2 {
        let Place { belt, slot, .. } = self.places[place];
        self.belts[belt].point(slot as f32 + share).0
    }

    /// The middle of the travellers' reach.
    pub fn spot(&self) -> Vec2 {
        self.point(self.front, 0.0)
    }

    fn beats_to(&self, goal: usize) -> Vec<Option<u32>> {
        let mut beats = vec![None; self.places.len()];
        beats[goal] = Some(0);
        for beat in 0..self.places.len() as u32 {
            for (index, place) in self.places.iter().enumerate() {
                let mut onward = [place.next].into_iter().chain(place.crossing.map(|it| it.1));
                if beats[index].is_none() && onward.any(|next| beats[next] == Some(beat)) {
                    beats[index] = Some(beat + 1);
                }
            }
        }
        beats
    }
}
