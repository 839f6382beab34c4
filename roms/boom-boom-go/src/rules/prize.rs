//! What crates drop.

use glam::IVec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::Cues;

use super::{Round, effects};
use crate::Content;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Power {
    Bomb,
    Range,
    Speed,
    Kick,
    Throw,
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prize {
    pub cell: IVec2,
    pub power: Power,
    /// When it appeared.
    pub tick: u32,
}

impl Round {
    pub(super) fn roll_for_prize(&mut self, content: &Content, cell: IVec2) {
        let (drops, distance) =
            (&content.tuning.drops, content.arena.centre().distance(cell.as_vec2()));
        if distance > 0.0 && !self.rng.chance(drops.chance - drops.falloff * distance) {
            return;
        }
        let odds = [
            (Power::Bomb, drops.bomb),
            (Power::Range, drops.range),
            (Power::Speed, drops.speed),
            (Power::Kick, drops.kick),
            (Power::Throw, drops.throw),
            (Power::Remote, drops.remote),
        ];
        let odds = &odds[..if self.has_tricks { 6 } else { 3 }];
        let mut roll = self.rng.unit() * odds.iter().map(|it| it.1).sum::<f32>();
        let drawn = odds.iter().find(|(_, weight)| {
            roll -= weight;
            roll < 0.0
        });
        self.prizes.push(Prize {
            cell,
            power: drawn.map_or(Power::Bomb, |it| it.0),
            tick: self.tick,
        });
    }

    pub(super) fn collect(&mut self, content: &Content, seat: usize, cues: &mut Cues) {
        let (jester, tuning) = (&mut self.jesters[seat], &content.tuning.jester);
        let Some(index) = self.prizes.iter().position(|it| it.cell == jester.cell()) else {
            return;
        };
        let prize = self.prizes.remove(index);
        match prize.power {
            Power::Bomb => {
                jester.bombs = jester.bombs.saturating_add(1).min(tuning.most_bombs as u8);
            }
            Power::Range => {
                jester.range = jester.range.saturating_add(1).min(tuning.most_range as u8);
            }
            Power::Speed if jester.speed(content) >= tuning.top_speed => {}
            Power::Speed => jester.boots = jester.boots.saturating_add(1),
            Power::Kick => jester.kicks = true,
            Power::Throw => jester.throws = true,
            Power::Remote => jester.has_remote = true,
        }
        jester.earn(content.tuning.score.pick_up);
        jester.latest = Some((prize.power, self.tick));
        effects::pick_up(&prize, cues);
    }
}
