//! Last one standing, with a dark that closes in so that every round ends.

use vectorcade_kit::{TICK, math::ticks};

use super::{Goal, Harm, LumenForce, News, Phase, Tick, add};
use crate::{arena::HALF, content::Tuning};

/// How far from the middle it is still light, once the dark has begun to close.
pub fn lit_radius(game: &LumenForce, tuning: &Tuning) -> Option<f32> {
    let late = game.age() as f32 * TICK - tuning.duel.dusk;
    let is_dusk = matches!(game.goal, Goal::Duel) && game.phase == Phase::Fight && late >= 0.0;
    is_dusk.then(|| HALF.length() * (1.0 - late / tuning.duel.closing).max(0.0))
}

impl LumenForce {
    pub(super) fn judge_duel(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        if self.age() == ticks(tuning.duel.dusk) {
            tick.cues.announce("alarm");
            self.tell(News::Dusk);
        }
        let lit = lit_radius(self, tuning).unwrap_or(f32::MAX);
        for seat in 0..self.fighters.len() {
            if self.fighters[seat].at.length() >= lit {
                self.hurt(seat, tuning.duel.burn * TICK, None, Harm::Dark, tick);
            }
        }
        if self.alive().count() > 1 {
            return;
        }
        let survivor = self.alive().next().map(|(seat, _)| seat as u8);
        if let Some(seat) = survivor {
            add(&mut self.players[usize::from(seat)].wins, 1.0);
            self.reward(seat, tuning.score.round);
        }
        let leader = self.leader();
        let wins = self.players[usize::from(leader)].wins;
        if wins >= tuning.duel.wins as u32 || self.round >= tuning.duel.rounds as u32 {
            self.finish(Some(leader).filter(|_| wins > 0), tick);
        } else {
            tick.cues.announce(if survivor.is_some() { "win" } else { "lost" });
            self.enter(Phase::Cheer(survivor));
        }
    }
}
