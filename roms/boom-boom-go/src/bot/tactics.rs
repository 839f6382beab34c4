//! What a bot does with bombs. Each move is tried in a copy of the round first.

use glam::IVec2;
use vectorcade_kit::{Button, Cues, SIDES};

use super::{Fool, Sight, forecast::Forecast, foresee};
use crate::{
    Content,
    rules::{Jester, Round},
};

/// A rival this many cells away is close enough to matter.
const NEAR: i32 = 4;
/// Slots that a bot gives itself to get out of the way of someone else's remote bomb.
const REMOTE_DREAD: u32 = 14;

/// What a move would lead to.
struct Prospect {
    round: Round,
    forecast: Forecast,
    /// Whether a rival would newly be in its path, and whether one would have no way out.
    threatens: bool,
    traps: bool,
}

fn apart(a: &Jester, b: &Jester) -> i32 {
    (a.cell() - b.cell()).abs().element_sum()
}

impl Fool {
    /// A button that is worth pressing now. The sight is changed to what would follow.
    pub(super) fn press(&mut self, sight: &mut Sight) -> Option<Button> {
        if self.pressed {
            return None;
        }
        let (content, seat, me) = (sight.content, self.seat, sight.me);
        let is_dead_end =
            |forecast: &Forecast| !forecast.ways_out(content, &me, 1.0, 0).contains(&true);
        if self.would_detonate(sight) {
            return Some(Button::Alt);
        }

        let thrown = self.weigh(sight, 1, |round, cues| round.throw_bomb(content, seat, cues));
        let thrown = thrown.filter(|it| it.threatens || is_dead_end(&sight.forecast));
        let rival =
            sight.round.alive().filter(|it| it.team != me.team).map(|it| apart(it, &me)).min();
        let (digs, rival) = (self.crates_from(sight, me.cell()) > 0, rival.unwrap_or(i32::MAX));
        // Near the middle of its cell, so that this tick's step cannot take it into the next.
        let is_placed = (me.at - me.cell().as_vec2()).abs().max_element() < 0.36;
        let is_tempted = is_placed && (digs || rival <= NEAR) && self.rng.chance(self.wits.nerve);
        let chosen = thrown.or_else(|| {
            let drop = |round: &mut Round, cues: &mut Cues| {
                is_tempted && round.drop_bomb(content, seat, cues)
            };
            let dropped = self.weigh(sight, self.wits.margin + 2, drop)?;
            let presses =
                (dropped.threatens || rival <= 1) && self.rng.chance(0.3 * self.wits.malice);
            let is_prudent = || {
                let feared = self.feared(content, &dropped.round);
                feared.is_none_or(|it| it.ways_out(content, &me, 1.0, 2).contains(&true))
            };
            (dropped.traps || (digs || presses) && is_prudent()).then_some(dropped)
        })?;
        *sight = Sight::new(content, chosen.round, chosen.forecast, seat);
        Some(Button::Fire)
    }

    /// The side of a bomb that is worth kicking: at a rival, or out of the only way out.
    pub(super) fn kick(&self, sight: &Sight, is_cornered: bool) -> Option<IVec2> {
        let (content, cell) = (sight.content, sight.me.cell());
        SIDES
            .into_iter()
            .filter(|&side| sight.me.kicks && sight.round.bomb_in(cell + side).is_some())
            .find(|&side| {
                let kick = |round: &mut Round, cues: &mut Cues| {
                    round.kick_bomb(content, cell + side, side, cues)
                };
                let margin = if is_cornered { 0 } else { self.wits.margin + 4 };
                self.weigh(sight, margin, kick)
                    .is_some_and(|it| is_cornered || it.threatens || it.traps)
            })
    }

    /// The forecast if every rival nearby did its worst now, unless that would change nothing.
    pub(super) fn feared(&self, content: &Content, round: &Round) -> Option<Forecast> {
        let (me, mut worst) = (&round.jesters[self.seat], round.clone());
        for (seat, rival) in round.jesters.iter().enumerate().filter(|_| self.wits.is_wary) {
            if rival.is_alive() && rival.team != me.team && apart(rival, me) <= NEAR {
                let cues = &mut Cues::muted();
                for side in SIDES.into_iter().filter(|_| rival.kicks) {
                    worst.kick_bomb(content, rival.cell() + side, side, cues);
                }
                worst.drop_bomb(content, seat, cues);
            }
        }
        let remotes = || round.bombs.iter().filter(|it| it.is_remote && !it.is_of(self.seat));
        (worst.bombs != round.bombs || remotes().next().is_some()).then(|| {
            let mut forecast = foresee(content, &worst);
            let blasts = remotes().map(|bomb| round.blast_from(bomb.cell(), bomb.range, None));
            for blast in blasts {
                let grace =
                    if blast.cells().any(|cell| cell == me.cell()) { REMOTE_DREAD } else { 0 };
                blast.cells().for_each(|cell| forecast.distrust(cell, grace));
            }
            forecast
        })
    }

    /// What follows from a move, if it can be made and leaves this bot and its team a way out.
    fn weigh(
        &self,
        sight: &Sight,
        margin: u32,
        make: impl FnOnce(&mut Round, &mut Cues) -> bool,
    ) -> Option<Prospect> {
        let (content, me, mut round) = (sight.content, &sight.me, sight.round.clone());
        if !make(&mut round, &mut Cues::muted()) {
            return None;
        }
        let forecast = foresee(content, &round);
        let lives =
            |jester, pace, margin| forecast.ways_out(content, jester, pace, margin).contains(&true);
        let is_exposed = |it: &&Jester| forecast.burns_in(it.cell()).is_some();
        let exposed =
            Vec::from_iter(round.alive().filter(is_exposed).filter(|it| it.colour != me.colour));
        let (partners, rivals): (Vec<_>, Vec<_>) =
            exposed.into_iter().partition(|it| it.team == me.team);
        if !lives(me, self.wits.pace, margin) || !partners.iter().all(|it| lives(it, 0.7, 8)) {
            return None;
        }
        let threatens = rivals.iter().any(|it| sight.forecast.burns_in(it.cell()).is_none());
        let traps = rivals.iter().any(|it| !lives(it, 1.0, 0));
        Some(Prospect { round, forecast, threatens, traps })
    }

    /// Whether setting off its remote bomb now would spare its team, and be of any use.
    fn would_detonate(&self, sight: &Sight) -> bool {
        let (mut round, me) = (sight.round.clone(), &sight.me);
        let oldest =
            round.bombs.iter().find(|bomb| bomb.is_of(self.seat) && bomb.is_remote).copied();
        let Some(bomb) = oldest.filter(|_| round.press_remote(self.seat, &mut Cues::muted()))
        else {
            return false;
        };
        let forecast = foresee(sight.content, &round);
        let is_caught = |it: &Jester| forecast.burns_in(it.cell()).is_some_and(|slots| slots < 2);
        let is_near_flame = |it: &Jester| {
            let mut soon = *it;
            soon.at += it.velocity * 0.04;
            is_caught(it) || round.blocks.contains(soon.cell()) && is_caught(&soon)
        };
        let is_useful = round.alive().any(is_caught) || bomb.age > 100;
        is_useful
            && !round.alive().any(|it| it.team == me.team && is_near_flame(it))
            && forecast.ways_out(sight.content, me, self.wits.pace, 2).contains(&true)
    }
}
