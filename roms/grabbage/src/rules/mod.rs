//! The belts turning, round after round.

mod controls;
mod desk;
mod stock;

pub use controls::step_from;
pub use desk::{Desk, Verdict, WALK_TICKS};
use glam::{Vec2, vec3};
use serde::{Deserialize, Serialize};
pub use stock::Load;
use vectorcade_kit::{Camera, Cues, Event, Input, Outcome, Rng, Setup, TICK, math::ease};

use crate::content::Content;

pub const CAMERA: Camera =
    Camera { target: vec3(0.0, 0.6, 0.0), distance: 75.0, reach: 12.6, tilt: 0.5, turn: 0.0 };
/// How many travellers the tutorial has.
pub const LESSONS: u32 = 4;

/// Grabbage.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grabbage {
    pub(crate) rng: Rng,
    pub(crate) mode: Mode,
    pub(crate) ticks: u32,
    /// What is leaving each place, and how far it has got towards the next.
    pub(crate) loads: Vec<Option<Load>>,
    pub(crate) share: f32,
    /// Beats since the start.
    pub(crate) beats: u32,
    pub(crate) levers: Vec<Lever>,
    pub(crate) desks: Vec<Desk>,
    pub(crate) round: u32,
    pub(crate) round_began: u32,
    /// Travellers who have left in this round.
    pub(crate) dealt_with: u32,
    /// How many missed flights lose the game.
    pub(crate) misses_allowed: u32,
    pub(crate) outcome: Outcome,
    pub(crate) winner: Option<usize>,
    /// The tick of the outcome.
    pub(crate) ended: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Shift,
    Tutorial,
    Contest,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Lever {
    pub is_set: bool,
    /// As it was on the beat: a bag that has begun to cross goes on.
    pub is_crossing: bool,
    pub thrown_at: u32,
}

impl Grabbage {
    pub(crate) fn new(content: &Content, setup: &Setup, mode: Mode) -> Self {
        let mut game = Self {
            rng: Rng::new(setup.seed, 0),
            mode,
            ticks: 0,
            loads: vec![None; content.hall.places.len()],
            share: 0.0,
            beats: 0,
            levers: vec![Lever::default(); content.hall.switches.len()],
            desks: Vec::new(),
            round: 0,
            round_began: 0,
            dealt_with: 0,
            misses_allowed: setup.lives.unwrap_or(content.tuning.round.misses as u32),
            outcome: Outcome::Unfinished,
            winner: None,
            ended: 0,
        };
        game.fill_gaps(content);
        for (index, seat) in setup.seats.iter().enumerate() {
            let wanted = game.choose_wanted(content, 0);
            game.desks.push(Desk::new(seat, wanted, game.rng.bits()));
            game.desks[index].wait(&content.tuning, &content.hall, 0);
        }
        game
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.ticks = self.ticks.saturating_add(1);
        if input.event == Some(Event::Continue) && self.outcome == Outcome::Lost {
            self.outcome = Outcome::Unfinished;
            self.desks.iter_mut().for_each(|desk| (desk.score, desk.forgiven) = (0, desk.missed));
        }
        if self.outcome == Outcome::Unfinished {
            // Who goes first takes turns, so that neither seat wins every tie.
            for turn in 0..self.desks.len() {
                let seat = (turn + self.ticks as usize) % self.desks.len();
                self.work_controls(seat, input.pads[seat], content, cues);
                self.keep_waiting(seat, content, cues);
            }
        }
        self.share += TICK / content.tuning.pace(self.round).beat;
        if self.share >= 1.0 {
            self.beat(content, cues);
        }
    }

    fn beat(&mut self, content: &Content, cues: &mut Cues) {
        let mut moved = vec![None; self.loads.len()];
        for (place, &load) in self.loads.iter().enumerate() {
            moved[self.onward(content, place)] = load;
        }
        (self.loads, self.share, self.beats) =
            (moved, self.share.fract(), self.beats.wrapping_add(1));
        cues.push(vectorcade_kit::Cue::pitched(
            "belt",
            Vec2::ZERO,
            1.0 + 0.12 * (self.beats % 2) as f32,
        ));
        for (lever, switch) in self.levers.iter_mut().zip(&content.hall.switches) {
            lever.is_crossing = lever.is_set;
            if lever.is_crossing && switch.from.iter().any(|&place| self.loads[place].is_some()) {
                cues.sound("cross", switch.at);
            }
        }
    }

    /// Where what is leaving a place is bound.
    pub(crate) fn onward(&self, content: &Content, place: usize) -> usize {
        let place = &content.hall.places[place];
        place
            .crossing
            .filter(|&(switch, _)| self.levers[switch].is_crossing)
            .map_or(place.next, |it| it.1)
    }

    /// Where it is, a share of the way there.
    pub(crate) fn position(&self, content: &Content, place: usize, share: f32) -> Vec2 {
        let (hall, onward) = (&content.hall, self.onward(content, place));
        match onward == hall.places[place].next {
            true => hall.point(place, share),
            false => hall.point(place, share).lerp(hall.point(onward, share - 1.0), ease(share)),
        }
    }

    pub(crate) fn is_consistent(&self, content: &Content) -> bool {
        let hall = &content.hall;
        (self.loads.len(), self.levers.len()) == (hall.places.len(), hall.switches.len())
            && (1..=2).contains(&self.desks.len())
            && self.loads.iter().flatten().count() > self.desks.len()
            && self.desks.iter().all(|desk| desk.selected < hall.switches.len().max(1))
    }
}
