//! A match: the state, and the order of a tick.

mod breaking;
mod duel;
mod effects;
mod fighter;
mod flags;
mod grenade;
mod pest;
mod pickup;
mod shot;
mod siege;

pub use duel::lit_radius;
pub use fighter::{Fighter, Harm, Weapon};
pub use flags::Flag;
use glam::{Vec2, vec3};
pub use grenade::{Charge, Grenade};
pub use pest::{Pest, Species};
pub use pickup::{Gift, Pickup};
use serde::{Deserialize, Serialize};
pub use shot::{AFTERGLOW, MOST_SHOTS, Shot, Stage};
pub use siege::{BEACON_RADIUS, Siege};
use vectorcade_kit::{Camera, Cues, Input, MAX_SEATS, Rng, Setup, math::ticks};

use crate::{
    CAPTURE, Content, DEFENCE,
    arena::{self, STARTS, is_near},
    content::Tuning,
    light::Leg,
    matter::{Body, MOST_BODIES},
};

/// The pointer aims through it, so it is the same on every screen. Light flies at z = 0.
pub const CAMERA: Camera =
    Camera { target: vec3(0.0, 0.55, 0.0), distance: 60.0, reach: 9.15, tilt: 0.58, turn: 0.0 };
/// Seconds between the end of a round and the next.
pub const CHEER: f32 = 2.6;

/// A match of Lumen Force.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LumenForce {
    pub(crate) players: Vec<Player>,
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) bodies: Vec<Body>,
    pub(crate) shots: Vec<Shot>,
    /// Where light has just been, and on which tick it got to the end.
    pub(crate) afterglow: Vec<(Leg, u32)>,
    pub(crate) grenades: Vec<Grenade>,
    pub(crate) pickups: Vec<Pickup>,
    pub(crate) pests: Vec<Pest>,
    pub(crate) goal: Goal,
    pub(crate) phase: Phase,
    /// When the phase began.
    pub(crate) since: u32,
    pub(crate) tick: u32,
    /// From 1.
    pub(crate) round: u32,
    pub(crate) news: Option<(News, u32)>,
    pub(crate) rng: Rng,
}

/// What a seat keeps for the whole match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub colour: u8,
    /// Rivals differ in it. With flags it is 0 on the left and 1 on the right.
    pub side: u8,
    /// Rounds, or the side's captures.
    pub wins: u32,
    pub score: u32,
    pub deaths: u32,
    pub knockouts: u32,
    pub bank_shots: u32,
    pub cuts: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Goal {
    Duel,
    Flags([Flag; 2]),
    Siege(Siege),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Ready,
    Fight,
    /// A round has ended, with this winner.
    Cheer(Option<u8>),
    /// So has the match.
    Over(Option<u8>),
}

/// Something to tell everyone. Numbers are seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Knockout { seat: u8, by: Option<u8>, harm: Harm },
    Taken(u8),
    Returned(u8),
    Captured(u8),
    Wave,
    Dusk,
    Overtime,
}

/// What every part of a tick needs.
pub struct Tick<'a> {
    pub tuning: &'a Tuning,
    pub cues: &'a mut Cues,
}

/// Counts up without overflowing, whatever a file said.
fn add(count: &mut u32, more: f32) {
    *count = count.saturating_add(more.round() as u32);
}

impl LumenForce {
    pub(crate) fn new(content: &Content, setup: &Setup) -> Self {
        let goal = match setup.mode.as_str() {
            mode if mode == CAPTURE.name => Goal::Flags([0, 1].map(Flag::home)),
            mode if mode == DEFENCE.name => Goal::Siege(Siege::new(&content.tuning)),
            _ => Goal::Duel,
        };
        let first_team = setup.seats[0].team;
        let has_teams = setup.seats.iter().any(|seat| seat.team != first_team);
        let players = (0..).zip(&setup.seats).map(|(index, seat)| Player {
            name: seat.name.clone(),
            colour: seat.colour,
            side: match goal {
                Goal::Duel => index,
                Goal::Flags(_) if has_teams => u8::from(seat.team != first_team),
                Goal::Flags(_) => index % 2,
                Goal::Siege(_) => 0,
            },
            ..Player::default()
        });
        let mut game = Self {
            players: players.collect(),
            fighters: Vec::new(),
            bodies: Vec::new(),
            shots: Vec::new(),
            afterglow: Vec::new(),
            grenades: Vec::new(),
            pickups: Vec::new(),
            pests: Vec::new(),
            goal,
            phase: Phase::Ready,
            since: 0,
            tick: 0,
            round: 0,
            news: None,
            rng: Rng::new(setup.seed, 0),
        };
        game.next_round(content);
        game
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        add(&mut self.tick, 1.0);
        let tick = &mut Tick { tuning: &content.tuning, cues };
        match self.phase {
            Phase::Ready if self.age() >= self.ready_ticks(tick.tuning) => {
                tick.cues.announce("go");
                self.enter(Phase::Fight);
            }
            Phase::Ready if self.age() == 1 => tick.cues.announce("ready"),
            Phase::Cheer(_) if self.age() >= ticks(CHEER) => self.next_round(content),
            _ => {}
        }
        for (seat, &pad) in input.pads.iter().enumerate().take(self.fighters.len()) {
            self.control(seat, pad, tick);
        }
        self.move_pests(tick);
        self.move_grenades(tick);
        self.move_bodies(tick);
        self.move_shots(tick);
        self.break_bodies(tick);
        if self.phase == Phase::Fight {
            self.tend_pickups(tick);
            let is_due =
                self.age().saturating_add(1).is_multiple_of(ticks(tick.tuning.breaking.regrowth));
            if is_due && !matches!(self.goal, Goal::Duel) {
                self.regrow(&content.level, tick);
            }
            match self.goal {
                Goal::Duel => self.judge_duel(tick),
                Goal::Flags(_) => self.judge_flags(tick),
                Goal::Siege(_) => self.judge_siege(content.level.menace, tick),
            }
        }
    }

    /// Ticks in this phase.
    pub(crate) fn age(&self) -> u32 {
        self.tick.saturating_sub(self.since)
    }

    /// The first round waits longer, while everyone finds themselves and reads the labels.
    pub(crate) fn ready_ticks(&self, tuning: &Tuning) -> u32 {
        ticks(tuning.duel.ready * if self.round == 1 { 1.0 } else { 0.6 })
    }

    /// The living, with their seats.
    pub(crate) fn alive(&self) -> impl Iterator<Item = (usize, &Fighter)> + Clone {
        self.fighters.iter().enumerate().filter(|(_, fighter)| fighter.is_alive())
    }

    /// The place and velocity of everything that a seat should shoot.
    pub(crate) fn foes(&self, seat: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
        let rivals = self.alive().filter(move |&(other, _)| self.are_rivals(seat, other));
        let pests = self.pests.iter().map(|pest| (pest.at, pest.velocity));
        rivals.map(|(_, rival)| (rival.at, rival.velocity)).chain(pests)
    }

    pub(crate) fn are_rivals(&self, one: usize, other: usize) -> bool {
        self.players[one].side != self.players[other].side
    }

    pub(crate) fn start_of(&self, seat: usize) -> Vec2 {
        let side = self.players[seat].side;
        let mates_before = self.players[..seat].iter().filter(|it| it.side == side).count();
        match self.goal {
            Goal::Flags(_) if mates_before >= 2 => flags::post(side),
            Goal::Flags(_) => STARTS[usize::from(side % 2) + 2 * mates_before],
            _ => STARTS[seat],
        }
    }

    pub(crate) fn is_consistent(&self) -> bool {
        let seats = self.players.len();
        let is_seat = |seat: Option<u8>| seat.is_none_or(|seat| usize::from(seat) < seats);
        let rays =
            self.shots.iter().map(|it| &it.ray).chain(self.afterglow.iter().map(|it| &it.0.ray));
        (1..=MAX_SEATS).contains(&seats)
            && self.fighters.len() == seats
            && self
                .fighters
                .iter()
                .all(|it| is_near(it.at) && is_near(it.velocity) && it.facing.is_normalized())
            && self.bodies.len() <= MOST_BODIES
            && self.bodies.iter().all(|body| body.is_consistent() && is_seat(body.blame))
            && self.shots.len() <= MOST_SHOTS
            && self.shots.iter().all(|shot| is_seat(shot.owner))
            && rays
                .into_iter()
                .all(|ray| is_near(ray.at) && ray.way.is_normalized() && ray.wavelength != Some(0))
            && self
                .grenades
                .iter()
                .all(|it| is_seat(Some(it.owner)) && is_near(it.at) && is_near(it.velocity))
            && self
                .pests
                .iter()
                .all(|it| is_near(it.at) && is_near(it.velocity) && it.facing.is_normalized())
            && !matches!(self.phase, Phase::Cheer(seat) | Phase::Over(seat) if !is_seat(seat))
            && match &self.goal {
                Goal::Flags(flags) => {
                    flags.iter().all(|flag| is_seat(flag.carrier) && is_near(flag.at))
                        && self.players.iter().all(|player| player.side < 2)
                }
                _ => true,
            }
            && match self.news {
                Some((News::Knockout { seat, by, .. }, _)) => is_seat(Some(seat)) && is_seat(by),
                Some((News::Taken(seat) | News::Returned(seat) | News::Captured(seat), _)) => {
                    is_seat(Some(seat))
                }
                _ => true,
            }
    }

    fn next_round(&mut self, content: &Content) {
        let fighter = |seat: usize| Fighter {
            has_aimed: self.fighters.get(seat).is_some_and(|it| it.has_aimed),
            ..Fighter::new(self.start_of(seat), &content.tuning)
        };
        self.fighters = (0..self.players.len()).map(fighter).collect();
        self.bodies = arena::generate(&content.level, &mut self.rng);
        (self.shots, self.afterglow, self.grenades, self.pickups, self.news) = Default::default();
        add(&mut self.round, 1.0);
        self.enter(Phase::Ready);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.since) = (phase, self.tick);
    }

    fn tell(&mut self, news: News) {
        self.news = Some((news, self.tick));
    }

    /// Gives points to every seat on a side.
    fn reward(&mut self, side: u8, points: f32) {
        self.players
            .iter_mut()
            .filter(|it| it.side == side)
            .for_each(|it| add(&mut it.score, points));
    }

    /// The seat with the most wins, and then the most points.
    fn leader(&self) -> u8 {
        let seats = self.players.iter().enumerate().rev();
        seats.max_by_key(|(_, player)| (player.wins, player.score)).map_or(0, |it| it.0 as u8)
    }

    fn finish(&mut self, winner: Option<u8>, tick: &mut Tick) {
        if let Some(seat) = winner {
            self.reward(self.players[usize::from(seat)].side, tick.tuning.score.victory);
        }
        tick.cues.announce(if winner.is_some() { "fanfare" } else { "lost" });
        self.enter(Phase::Over(winner));
    }
}
