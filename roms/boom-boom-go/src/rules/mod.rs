//! A match: rounds, and the show between them.

mod blast;
mod bomb;
mod effects;
mod jester;
mod prize;
mod round;
mod stride;
mod tape;

pub use blast::Blast;
pub use bomb::{Bomb, Motion};
use glam::{IVec2, Vec2, vec2};
pub use jester::{Death, Hand, Jester};
pub use prize::{Power, Prize};
pub use round::{Block, Round};
use serde::{Deserialize, Serialize};
pub use tape::Tape;
use vectorcade_kit::{Button, Cues, Input, MAX_SEATS, Rng, Setup, TICKS_PER_SECOND, math::ticks};

use crate::{CLASSIC, Content, SUDDEN_DEATH, TEAMS};

/// Where the scoreboard stands: far enough away that no spark from the arena shows there.
pub const STAGE: Vec2 = vec2(200.0, 0.0);
/// In seconds.
pub const CHEER: f32 = 1.7;
pub const SCORES: f32 = 3.6;
/// When the scoreboard hands over the round's star.
pub const AWARD: f32 = 0.9;
/// Presses before this are the tail of the fight, not a wish to skip.
const UNSKIPPABLE: f32 = 0.6;

/// A match of Boom Boom Go.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoomBoomGo {
    pub(crate) players: Vec<Player>,
    pub(crate) round: Round,
    /// From 1.
    pub(crate) number: u32,
    pub(crate) phase: Phase,
    pub(crate) phase_ticks: u32,
    pub(crate) ticks: u32,
    pub(crate) tape: Tape,
    pub(crate) in_teams: bool,
    has_sudden_death: bool,
    /// Whether anyone has touched a control in this round.
    is_attended: bool,
    held_fire: [bool; MAX_SEATS],
}

/// What a seat carries from round to round. The score and deaths are those of earlier rounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub wins: u32,
    pub score: u32,
    pub deaths: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Ready,
    Fight,
    Cheer,
    /// The final blow again.
    Replay,
    Scores,
    Over,
}

impl Phase {
    pub fn is_on_stage(self) -> bool {
        matches!(self, Self::Scores | Self::Over)
    }
}

/// The cell that a point is in.
pub fn cell_of(at: Vec2) -> IVec2 {
    // Rounding by a cast is far quicker, and nothing strays a whole cell below zero.
    (at + 1.5).as_ivec2() - 1
}

impl BoomBoomGo {
    pub(crate) fn new(content: &Content, setup: &Setup) -> Self {
        let (in_teams, has_sudden_death) = (setup.mode == TEAMS.name, setup.has(SUDDEN_DEATH.name));
        let sides = (0..)
            .zip(&setup.seats)
            .map(|(index, seat)| (seat.colour, if in_teams { seat.team } else { index }));
        let (rng, has_tricks) = (Rng::new(setup.seed, 0), setup.mode != CLASSIC.name);
        let round = Round::new(content, sides, rng, has_tricks, has_sudden_death);
        let player = |name: &String| Player { name: name.clone(), wins: 0, score: 0, deaths: 0 };
        Self {
            players: setup.seats.iter().map(|seat| player(&seat.name)).collect(),
            tape: Tape::new(&round),
            round,
            number: 1,
            phase: Phase::Ready,
            phase_ticks: 0,
            ticks: 0,
            in_teams,
            has_sudden_death,
            is_attended: false,
            held_fire: [false; MAX_SEATS],
        }
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.ticks = self.ticks.saturating_add(1);
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        let fire = input.pads.map(|pad| pad.holds(Button::Fire));
        let pressed = fire.iter().zip(self.held_fire).any(|(&now, before)| now && !before);
        self.held_fire = fire;
        let (age, hands) = (self.phase_ticks, input.pads.map(Hand::of));

        match self.phase {
            Phase::Ready if age >= self.ready_ticks(content) => {
                cues.announce("go");
                self.enter(Phase::Fight);
            }
            Phase::Ready if age == 1 => cues.announce("ready"),
            Phase::Fight => {
                self.is_attended |= hands != [Hand::default(); MAX_SEATS];
                self.tape.record(&self.round, hands);
                self.round.step(content, &hands, cues);
                if self.round.is_decided(content) {
                    self.award(content, cues);
                }
            }
            Phase::Cheer if age >= ticks(CHEER) => {
                self.tape.rewind(content);
                cues.announce("rewind");
                self.enter(Phase::Replay);
            }
            Phase::Cheer => self.round.rest(content),
            Phase::Replay => {
                if !self.tape.play(content, cues) || pressed && age > ticks(UNSKIPPABLE) {
                    self.enter(Phase::Scores);
                }
            }
            Phase::Scores if age == ticks(AWARD) && self.round.victors().is_some() => {
                let is_last = self.champion(content).is_some();
                cues.announce(if is_last { "fanfare" } else { "star" });
            }
            Phase::Scores
                if age >= ticks(SCORES) || pressed && age > ticks(AWARD + UNSKIPPABLE) =>
            {
                // A round that nobody played ends the match, or a cabinet would draw for ever.
                if self.champion(content).is_some() || !self.is_attended {
                    self.phase = Phase::Over;
                } else {
                    self.next_round(content);
                }
            }
            Phase::Ready | Phase::Scores | Phase::Over => {}
        }
    }

    /// The first round waits a second longer, while everyone finds their corner.
    pub(crate) fn ready_ticks(&self, content: &Content) -> u32 {
        ticks(content.tuning.round.ready) + if self.number == 1 { TICKS_PER_SECOND } else { 0 }
    }

    /// The first seat that has won enough rounds.
    pub(crate) fn champion(&self, content: &Content) -> Option<usize> {
        self.players.iter().position(|player| player.wins >= content.tuning.round.wins as u32)
    }

    pub(crate) fn is_consistent(&self, content: &Content) -> bool {
        let seats = self.players.len();
        (1..=MAX_SEATS).contains(&seats)
            && self.round.is_consistent(content, seats)
            && self.tape.is_consistent(content, seats)
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    fn award(&mut self, content: &Content, cues: &mut Cues) {
        let (victors, tuning) = (self.round.victors(), &content.tuning);
        for (player, jester) in self.players.iter_mut().zip(&self.round.jesters) {
            if victors == Some(jester.team) {
                player.wins = player.wins.saturating_add(1);
                let is_last = player.wins >= tuning.round.wins as u32;
                let points = tuning.score.round + if is_last { tuning.score.victory } else { 0.0 };
                player.score = player.score.saturating_add(points as u32);
            }
        }
        cues.announce(if victors.is_some() { "win" } else { "draw" });
        self.tape.stop(&self.round);
        self.round.bombs.drain(..).for_each(|bomb| effects::fizzle(&bomb, cues));
        self.enter(Phase::Cheer);
    }

    fn next_round(&mut self, content: &Content) {
        for (player, jester) in self.players.iter_mut().zip(&self.round.jesters) {
            player.score = player.score.saturating_add(jester.score);
            player.deaths = player.deaths.saturating_add((!jester.is_alive()).into());
        }
        let Round { jesters, rng, has_tricks, .. } = &self.round;
        let sides = jesters.iter().map(|jester| (jester.colour, jester.team));
        self.round = Round::new(content, sides, rng.clone(), *has_tricks, self.has_sudden_death);
        self.tape = Tape::new(&self.round);
        (self.number, self.is_attended) = (self.number.saturating_add(1), false);
        self.enter(Phase::Ready);
    }
}
