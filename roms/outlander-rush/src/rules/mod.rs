//! The state of a game, and its tick.

mod effects;
mod hand;
mod orders;
mod robots;
mod shots;
mod towers;

pub use hand::{Focus, Hand};
pub use orders::{Order, Refusal};
pub use robots::Robot;
use serde::{Deserialize, Serialize};
pub use shots::Shot;
pub use towers::{MOST_TOWERS, Tower};
use vectorcade_kit::{Cues, Pad, Rng, defence::Spawner, math::ticks};

use crate::content::Content;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Rest,
    Wave,
    Won,
    Lost,
}

/// A game of Outlander Rush.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OutlanderRush {
    pub(crate) rng: Rng,
    pub(crate) is_endless: bool,
    /// Real ticks, and the battle's own, which fast-forward hurries.
    pub(crate) ticks: u32,
    pub(crate) clock: u32,
    pub(crate) is_fast: bool,
    pub(crate) phase: Phase,
    /// The clock when the phase began.
    pub(crate) since: u32,
    /// The wave under way or, in a rest, the one to come.
    pub(crate) spawner: Spawner,
    pub(crate) health: u32,
    /// The clock when a robot last reached the base.
    pub(crate) breached: Option<u32>,
    pub(crate) scrap: u32,
    pub(crate) score: u32,
    pub(crate) spawned: u32,
    pub(crate) kills: u32,
    pub(crate) moves: u32,
    pub(crate) hand: Hand,
    pub(crate) towers: Vec<Tower>,
    /// In the order that they came in.
    pub(crate) robots: Vec<Robot>,
    pub(crate) shots: Vec<Shot>,
}

impl OutlanderRush {
    pub(crate) fn new(content: &Content, seed: u64, is_endless: bool) -> Self {
        Self {
            rng: Rng::new(seed, 0),
            is_endless,
            ticks: 0,
            clock: 0,
            is_fast: false,
            phase: Phase::Rest,
            since: 0,
            spawner: Spawner::new(0),
            health: content.tuning.base.health as u32,
            breached: None,
            scrap: content.map.scrap.into(),
            score: 0,
            spawned: 0,
            kills: 0,
            moves: 0,
            hand: Hand::new(&content.map),
            towers: Vec::new(),
            robots: Vec::new(),
            shots: Vec::new(),
        }
    }

    pub(crate) fn advance(&mut self, content: &Content, pad: Pad, cues: &mut Cues) {
        self.ticks += 1;
        if !self.is_over() {
            self.handle(content, pad, cues);
        }
        for _ in 0..if self.is_fast { content.tuning.waves.fast as u32 } else { 1 } {
            self.battle(content, cues);
        }
    }

    pub(crate) fn battle(&mut self, content: &Content, cues: &mut Cues) {
        self.clock += 1;
        match self.phase {
            Phase::Rest if self.rest_left(content) == 0 => self.begin_wave(content, cues),
            Phase::Wave => {
                self.admit_robots(content, cues);
                self.move_robots(content, cues);
            }
            _ => {}
        }
        if self.phase != Phase::Lost {
            self.work_towers(content, cues);
        }
        self.land_shots(content, cues);
        if self.phase == Phase::Wave {
            self.judge(content, cues);
        }
    }

    fn begin_wave(&mut self, content: &Content, cues: &mut Cues) {
        self.enter(Phase::Wave);
        effects::wave_begins(cues, content, self.spawner.wave);
    }

    fn judge(&mut self, content: &Content, cues: &mut Cues) {
        if self.health == 0 {
            self.enter(Phase::Lost);
            effects::base_falls(cues, content);
        } else if self.robots.is_empty() && self.spawner.is_done(&content.map.waves) {
            if let Some(wave) = self.next_wave(content) {
                self.spawner = Spawner::new(wave);
                self.enter(Phase::Rest);
                cues.announce("clear");
            } else {
                self.earn(content.tuning.base.points * self.health as f32);
                self.enter(Phase::Won);
                effects::victory(cues, content);
            }
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.since) = (phase, self.clock);
        // A rest is for moving towers, and would be gone before the player had slowed down.
        self.is_fast &= phase == Phase::Wave;
    }

    fn earn(&mut self, points: f32) {
        self.score = self.score.saturating_add(points as u32);
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.phase != Phase::Rest || self.spawner.wave > 0
    }

    /// Ticks until the next wave comes by itself; 0 outside a rest.
    pub(crate) fn rest_left(&self, content: &Content) -> u32 {
        let pacing = &content.tuning.waves;
        let length = match self.phase {
            Phase::Rest if self.has_begun() => pacing.rest,
            Phase::Rest => pacing.first_rest,
            _ => 0.0,
        };
        ticks(length).saturating_sub(self.clock - self.since)
    }

    /// The wave that has yet to begin, if there is one.
    pub(crate) fn next_wave(&self, content: &Content) -> Option<u32> {
        let wave = self.spawner.wave + u32::from(self.phase != Phase::Rest);
        (self.is_endless || wave < content.map.waves.written()).then_some(wave)
    }

    /// Three for all of the base's health, two for half, and one for any.
    pub(crate) fn stars(&self, content: &Content) -> usize {
        let full = content.tuning.base.health as u32;
        [1, full.div_ceil(2), full].into_iter().filter(|&needed| self.health >= needed).count()
    }

    pub(crate) fn is_consistent(&self, content: &Content) -> bool {
        let map = &content.map;
        let counts =
            [self.ticks, self.clock, self.spawner.wave, self.spawned, self.kills, self.moves];
        counts.iter().all(|&count| count < u32::MAX / 2)
            && self.since <= self.clock
            && self.towers.len() <= MOST_TOWERS
            && self.towers.iter().all(|it| map.tile(it.cell).holds_a_tower() && it.rank <= 2)
            && self.robots.iter().all(|it| usize::from(it.door) < map.routes.len())
            && map.tiles.contains(self.hand.cell)
            && self.hand.held.is_none_or(|held| held < self.towers.len())
    }
}
