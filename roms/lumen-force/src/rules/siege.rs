//! Defending the beacon against waves.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::math::ticks;

use super::{Goal, LumenForce, News, Pest, Phase, Species, Tick, effects};
use crate::{arena::GATES, content::Tuning, palette};

pub const BEACON_RADIUS: f32 = 0.85;
const MOST_PESTS: usize = 40;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Siege {
    pub health: f32,
    pub hurt: Option<u32>,
    /// From 1, or 0 before the first.
    pub wave: u32,
    /// How many of the wave are still to come.
    pub waiting: u32,
    /// Ticks until the next of them, or the next wave.
    delay: u32,
}

impl Siege {
    pub fn new(tuning: &Tuning) -> Self {
        Self { health: tuning.siege.beacon, hurt: None, wave: 0, waiting: 0, delay: 0 }
    }

    /// How many are open. Those above and below are near the beacon, so they open late.
    pub fn gates(&self) -> usize {
        if self.wave >= 4 { 4 } else { 2 }
    }
}

impl LumenForce {
    /// Its place and radius, while there is one.
    pub(crate) fn beacon(&self) -> Option<(Vec2, f32)> {
        matches!(self.goal, Goal::Siege(siege) if siege.health > 0.0)
            .then_some((Vec2::ZERO, BEACON_RADIUS))
    }

    pub(super) fn dim_beacon(&mut self, damage: f32) {
        if let (Goal::Siege(siege), Phase::Fight) = (&mut self.goal, self.phase) {
            siege.health = (siege.health - damage).max(0.0);
            siege.hurt = if damage >= 1.0 { Some(self.tick) } else { siege.hurt };
        }
    }

    pub(super) fn judge_siege(&mut self, menace: f32, tick: &mut Tick) {
        let (Goal::Siege(mut siege), tuning) = (self.goal.clone(), &tick.tuning.siege) else {
            return;
        };
        if siege.health <= 0.0 {
            effects::blast(Vec2::ZERO, 7.0, tick.cues);
            return self.finish(None, tick);
        }
        // Bigger parties get bigger waves, which come in faster.
        let crowd = menace * (0.5 + 0.5 * self.players.len() as f32);
        if siege.waiting == 0 && self.pests.is_empty() {
            if siege.wave > 0 {
                self.reward(0, tick.tuning.score.wave);
                siege.health = (siege.health + tuning.repair).min(tuning.beacon);
            }
            if siege.wave >= tuning.waves as u32 {
                return self.finish(Some(self.leader()), tick);
            }
            siege.waiting =
                ((tuning.swarm + tuning.growth * siege.wave as f32) * crowd).ceil() as u32;
            siege.delay = ticks(tuning.rest * if siege.wave == 0 { 0.4 } else { 1.0 });
            siege.wave += 1;
            tick.cues.announce("wave");
            self.tell(News::Wave);
        } else if siege.delay > 0 {
            siege.delay -= 1;
        } else if siege.waiting > 0 && self.pests.len() < MOST_PESTS {
            siege.waiting -= 1;
            siege.delay = ticks(tuning.interval * 4.0 / (1.0 + siege.wave as f32 * 0.6) / crowd);
            self.admit(&siege, tick);
        }
        self.goal = Goal::Siege(siege);
    }

    fn admit(&mut self, siege: &Siege, tick: &mut Tick) {
        let species = match siege.waiting {
            turn if siege.wave >= 3 && turn % 6 == 1 => Species::Scarab,
            turn if siege.wave >= 2 && turn % 4 == 2 => Species::Wasp,
            _ => Species::Moth,
        };
        let gate = GATES[self.rng.below(siege.gates() as u32) as usize];
        let at = gate + self.rng.direction() * 0.4;
        effects::arrive(at, palette::pest(species), "hatch", tick.cues);
        self.pests.push(Pest::new(species, at, self.tick, tick.tuning));
    }
}
