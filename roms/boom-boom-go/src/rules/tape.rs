//! The last seconds of a round, kept as two old copies of it and the hands played since, so that
//! the final blow can be played again by the same rules.

use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, MAX_SEATS};

use super::{Hand, Round};
use crate::Content;

/// The ticks that are played again.
const LENGTH: u32 = 110;
/// Slow motion starts this many ticks before the blow, and lasts this many after it.
const SLOW: [u32; 2] = [10, 16];
const SLOW_SPEED: f32 = 0.25;

/// While it plays, `older` and `newer` are the two ticks being shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tape {
    pub older: Round,
    pub newer: Round,
    /// Each change of hands, and the tick that it followed.
    hands: Vec<(u32, [Hand; MAX_SEATS])>,
    /// The ticks of the final blow and of the decision.
    pub blow: u32,
    end: u32,
    /// How far it has played from `older` to `newer`.
    into: f32,
}

impl Tape {
    pub(super) fn new(round: &Round) -> Self {
        Self {
            older: round.clone(),
            newer: round.clone(),
            hands: Vec::new(),
            blow: 0,
            end: 0,
            into: 0.0,
        }
    }

    /// Notes the hands that `round` is about to be stepped with.
    pub(super) fn record(&mut self, round: &Round, hands: [Hand; MAX_SEATS]) {
        if round.tick >= self.newer.tick + LENGTH {
            self.older = std::mem::replace(&mut self.newer, round.clone());
            self.hands.drain(..self.changes_by(self.older.tick).saturating_sub(1));
        }
        if self.hands.last().is_none_or(|last| last.1 != hands) {
            self.hands.push((round.tick, hands));
        }
    }

    pub(super) fn stop(&mut self, round: &Round) {
        (self.blow, self.end) = (round.last_fallen().map_or(round.tick, |it| it.1), round.tick);
    }

    pub(super) fn rewind(&mut self, content: &Content) {
        self.newer.clone_from(&self.older);
        for _ in 0..self.end.saturating_sub(self.newer.tick + LENGTH).min(LENGTH) {
            self.step(content, &mut Cues::muted());
        }
    }

    /// Plays on for a tick of real time, and says whether there is more.
    pub(super) fn play(&mut self, content: &Content, cues: &mut Cues) -> bool {
        self.into += self.speed();
        if self.into >= 1.0 {
            self.into = 0.0;
            self.step(content, cues);
        }
        self.newer.tick < self.end
    }

    /// How far from `older` to `newer` it is, this far through a tick of real time.
    pub fn fraction(&self, real: f32) -> f32 {
        (self.into + real * self.speed()).clamp(0.0, 1.0)
    }

    /// Of the round, until its decision.
    pub fn ticks_left(&self) -> u32 {
        self.end.saturating_sub(self.newer.tick)
    }

    pub(super) fn is_consistent(&self, content: &Content, seats: usize) -> bool {
        self.older.is_consistent(content, seats) && self.newer.is_consistent(content, seats)
    }

    fn speed(&self) -> f32 {
        let slow = self.blow.saturating_sub(SLOW[0])..self.blow.saturating_add(SLOW[1]);
        if slow.contains(&self.newer.tick) { SLOW_SPEED } else { 1.0 }
    }

    fn step(&mut self, content: &Content, cues: &mut Cues) {
        let hands = self.hands[..self.changes_by(self.newer.tick)].last().map(|it| it.1);
        self.older.clone_from(&self.newer);
        self.newer.step(content, &hands.unwrap_or_default(), cues);
    }

    fn changes_by(&self, tick: u32) -> usize {
        self.hands.partition_point(|change| change.0 <= tick)
    }
}
