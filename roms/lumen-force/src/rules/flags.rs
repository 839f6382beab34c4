//! Capture the flag.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::math::ticks;

use super::{Goal, LumenForce, News, Tick, add, effects};
use crate::{arena::GATES, matter::squeeze_out, palette};

const REACH: f32 = 1.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flag {
    pub at: Vec2,
    pub carrier: Option<u8>,
    /// When it was last held, unless it is at home.
    pub held: Option<u32>,
}

pub fn post(side: u8) -> Vec2 {
    GATES[usize::from(side % 2)]
}

impl Flag {
    pub fn home(side: u8) -> Self {
        Self { at: post(side), carrier: None, held: None }
    }
}

impl LumenForce {
    pub(crate) fn carries_flag(&self, seat: usize) -> bool {
        matches!(&self.goal, Goal::Flags(flags) if flags.iter().any(|it| it.carrier == Some(seat as u8)))
    }

    pub(crate) fn captures(&self, side: u8) -> u32 {
        self.players.iter().find(|player| player.side == side).map_or(0, |player| player.wins)
    }

    pub(super) fn judge_flags(&mut self, tick: &mut Tick) {
        let Goal::Flags([left, right]) = self.goal else { return };
        let left = self.tend_flag(0, left, right, tick);
        self.goal = Goal::Flags([left, self.tend_flag(1, right, left, tick)]);

        let (tuning, [left, right]) = (&tick.tuning.flags, [0, 1].map(|side| self.captures(side)));
        if left.max(right) >= tuning.captures as u32
            || left != right && self.age() >= ticks(tuning.clock)
            || self.age() >= ticks(tuning.clock + tuning.overtime)
        {
            let winner = self.leader();
            let has_played = self.players[usize::from(winner)].score > 0;
            self.finish(has_played.then_some(winner), tick);
        } else if self.age() == ticks(tuning.clock) {
            tick.cues.announce("alarm");
            self.tell(News::Overtime);
        }
    }

    fn tend_flag(&mut self, side: u8, mut flag: Flag, other: Flag, tick: &mut Tick) -> Flag {
        let carrier = flag.carrier.filter(|&seat| self.fighters[usize::from(seat)].is_alive());
        if let Some(seat) = carrier {
            let at = self.fighters[usize::from(seat)].at;
            // A capture needs the carrier's own flag to be at home.
            if other.held.is_some() || at.distance(post(1 - side)) > REACH {
                return Flag { at, carrier, held: Some(self.tick) };
            }
            self.players
                .iter_mut()
                .filter(|it| it.side != side)
                .for_each(|it| add(&mut it.wins, 1.0));
            self.reward(1 - side, tick.tuning.score.capture);
            effects::capture(at, palette::side(1 - side), tick.cues);
            self.tell(News::Captured(seat));
            return Flag::home(side);
        }

        flag.carrier = None;
        squeeze_out(&self.bodies, &mut flag.at, 0.4, |_, _| {});
        let has_business = |seat: usize| self.players[seat].side != side || flag.held.is_some();
        let toucher =
            self.alive().find(|(seat, it)| has_business(*seat) && it.at.distance(flag.at) < REACH);
        let is_stale =
            |held: u32| self.tick.saturating_sub(held) >= ticks(tick.tuning.flags.returns);
        match toucher.map(|(seat, _)| (seat as u8, self.players[seat].side == side)) {
            Some((seat, false)) => {
                tick.cues.announce("taken");
                self.tell(News::Taken(seat));
                return Flag { carrier: Some(seat), held: Some(self.tick), ..flag };
            }
            Some((seat, true)) => self.tell(News::Returned(seat)),
            None if flag.held.is_some_and(is_stale) => {}
            None => return flag,
        }
        effects::arrive(post(side), palette::side(side), "revive", tick.cues);
        Flag::home(side)
    }
}
