//! Endless waves: a swarm that grows, with more kinds of enemy in it each time.

use serde::{Deserialize, Serialize};

use super::{Mite, NeonFire, Tick, effects};
use crate::content::{Content, level::EnemyKind};

/// Enemies other than mites, alive at once.
const MOST_LEADERS: usize = 16;
/// A wave's mites come in over about this many ticks.
const ENTRY_TICKS: u32 = 240;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Wave {
    /// From 1, and 0 before the first.
    pub number: u32,
    /// Seconds until the next.
    pub wait: f32,
    /// Mites yet to come in, and how many there were.
    pub waiting: u32,
    pub size: u32,
}

impl NeonFire {
    pub(super) fn waves_past(&self) -> f32 {
        self.wave.map_or(0.0, |wave| wave.number.saturating_sub(1) as f32)
    }

    /// Makes the current wave come again.
    pub(super) fn rewind_wave(&mut self, content: &Content) {
        if let Some(wave) = &mut self.wave {
            let (number, wait) = (wave.number.saturating_sub(1), content.tuning.waves.pause);
            *wave = Wave { number, wait, ..Wave::default() };
        }
    }

    pub(super) fn run_waves(&mut self, tick: &mut Tick) {
        let (Some(mut wave), Some(plan)) = (self.wave, &tick.content.level.waves) else { return };
        let tuning = &tick.tuning.waves;
        wave.wait -= tick.seconds;
        let only_mines = self.enemies.iter().all(|enemy| enemy.kind == EnemyKind::Mine);
        if only_mines && self.swarm.is_empty() && wave.waiting == 0 && wave.wait > tuning.pause {
            wave.wait = tuning.pause;
            effects::room_cleared(tick.cues, tick.content.rooms[0].zone.bounds.centre());
        }

        if wave.wait <= 0.0 {
            let number = wave.number.saturating_add(1);
            let crew = 0.7 + 0.3 * self.ships.len() as f32;
            let mites = (tuning.mites + tuning.growth * number as f32) * number as f32 * crew;
            let size = mites.min(Mite::MOST as f32 * 2.0) as u32;
            wave = Wave { number, wait: tuning.length, waiting: size, size };
            self.send_leaders(number, tick);
            for seat in 0..self.ships.len() {
                if !self.ships[seat].is_flying() {
                    self.rejoin(seat, tick);
                }
            }
            self.bank_scores();
            effects::room_entered(tick.cues, &self.enemies);
        }

        let rate = wave.size.max(60) as f32 / ENTRY_TICKS as f32;
        for _ in 0..(rate + self.rng.unit()) as u32 {
            if wave.waiting > 0 && self.swarm.len() < Mite::MOST {
                wave.waiting -= 1;
                // Early waves use a few of the gates.
                let turn = self.rng.below(wave.number.min(plan.gates.len() as u32 - 1) + 1);
                self.add_mite(
                    plan.gates[(wave.number as usize + turn as usize) % plan.gates.len()],
                );
            }
        }
        self.wave = Some(wave);
    }

    /// The newest kind always comes, and the others by chance.
    fn send_leaders(&mut self, number: u32, tick: &Tick) {
        let Some(plan) = &tick.content.level.waves else { return };
        let known = plan.enemies.len().min(number as usize - 1) as u32;
        let first_gate = self.rng.below(plan.gates.len() as u32) as usize;
        let room = MOST_LEADERS.saturating_sub(self.enemies.len());
        for place in (0..room.min(number as usize * 2 / 3)).filter(|_| known > 0) {
            let newest = place == 0 && known == number - 1;
            let kind =
                plan.enemies[if newest { known - 1 } else { self.rng.below(known) } as usize];
            let at = plan.gates[(first_gate + place) % plan.gates.len()];
            let scatter = self.rng.direction() * 0.1;
            self.spawn(kind, at + scatter, tick.tuning);
        }
        self.form_ring();
    }
}
