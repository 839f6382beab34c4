//! The computer porter. It takes a while to spot a bag, is sometimes fooled by a lookalike, and
//! works the switches with a stick, one at a time.

use glam::{IVec2, ivec2};
use vectorcade_kit::{Bot, Button, Pad, Rng, Skill, Stick, math::ticks};

use crate::{
    bag::Bag,
    content::Content,
    hall::Hall,
    rules::{Grabbage, step_from},
};

const WAYS: [IVec2; 8] = [
    ivec2(1, 0),
    ivec2(-1, 0),
    ivec2(0, 1),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, 1),
    ivec2(1, -1),
    ivec2(-1, -1),
];

/// The computer porter.
#[derive(Clone)]
pub struct Porter {
    rng: Rng,
    seat: usize,
    /// Seconds to spot a bag, and more for each lookalike; the chance that one fools it; and ticks
    /// between presses.
    spotting: [f32; 2],
    gullibility: f32,
    reaction: u32,
    /// The traveller's looks and the wrong grabs so far, which say when to look afresh.
    errand: Option<(u32, u32)>,
    /// What it is after, and the tick when it will have found it.
    quarry: Option<(Bag, u32)>,
}

impl Bot<Grabbage> for Porter {
    fn new(_: &Content, seat: usize, skill: Skill, seed: u64) -> Self {
        let (spotting, gullibility, reaction) = match skill {
            Skill::Novice => ([6.0, 1.4], 0.09, 24),
            Skill::Casual => ([3.2, 0.8], 0.04, 12),
            Skill::Expert => ([1.0, 0.25], 0.0, 4),
        };
        Self {
            rng: Rng::new(seed, 1 + seat as u64),
            seat,
            spotting,
            gullibility,
            reaction,
            errand: None,
            quarry: None,
        }
    }

    fn pad(&mut self, content: &Content, game: &Grabbage) -> Pad {
        let desk = &game.desks[self.seat];
        let errand = Some((desk.looks[0], desk.wrong));
        if desk.is_ready() && std::mem::replace(&mut self.errand, errand) != errand {
            let lookalikes = Vec::from_iter(game.bags().filter(|it| it.is_lookalike(desk.wanted)));
            let seconds = (self.spotting[0] + self.spotting[1] * lookalikes.len() as f32)
                * self.rng.range(0.5..1.5);
            let is_fooled = self.rng.chance((self.gullibility * lookalikes.len() as f32).min(0.5));
            let bag = if is_fooled { *self.rng.pick(&lookalikes) } else { desk.wanted };
            self.quarry = Some((bag, game.ticks + ticks(seconds)));
        }
        let quarry = self.quarry.filter(|it| desk.is_ready() && game.ticks >= it.1);
        let Some(place) = quarry.and_then(|it| game.place_of(it.0)) else { return Pad::default() };
        if game.nearest_in_reach(content) == Some(place) {
            return if desk.buttons == 0 {
                Pad::default().holding(Button::Alt)
            } else {
                Pad::default()
            };
        }
        match next_to_throw(&content.hall, game, game.onward(content, place))
            .filter(|_| game.ticks.is_multiple_of(self.reaction))
        {
            Some(switch) if switch == desk.selected => Pad::default().holding(Button::Fire),
            Some(switch) => Pad {
                movement: Stick::new(way_to(&content.hall, desk.selected, switch).as_vec2()),
                ..Pad::default()
            },
            None => Pad::default(),
        }
    }
}

/// The first switch on the quickest way that stands wrong, and is not needed as it is before then.
fn next_to_throw(hall: &Hall, game: &Grabbage, mut place: usize) -> Option<usize> {
    let (beats, mut passed) = (&hall.beats, Vec::new());
    while place != hall.front {
        let here = &hall.places[place];
        place = here.next;
        if let Some((switch, across)) = here.crossing {
            let is_set = game.levers[switch].is_set;
            let should_cross = if beats[across] == beats[here.next] {
                is_set
            } else {
                beats[across] < beats[here.next]
            };
            if should_cross != is_set {
                return Some(switch).filter(|it| !passed.contains(it));
            }
            passed.push(switch);
            place = if should_cross { across } else { place };
        }
    }
    None
}

/// The push that leads to a switch, or else nearest to it.
pub fn way_to(hall: &Hall, from: usize, to: usize) -> IVec2 {
    let left =
        |way: &IVec2| hall.switches[step_from(hall, from, *way)].at.distance(hall.switches[to].at);
    WAYS.into_iter().min_by(|a, b| left(a).total_cmp(&left(b))).unwrap_or(IVec2::X)
}
