//! One player's place at the belt, and the travellers who come to it.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cue, Cues, Outcome, Particle, Pointer, Seat, TICK, math::ticks};

use super::{Grabbage, LESSONS, Mode};
use crate::{
    bag::Bag,
    content::{Content, Tuning},
    hall::Hall,
    palette,
};

/// For a traveller to step up, during which their time does not run.
pub const WALK_TICKS: u32 = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Desk {
    pub name: String,
    pub colour: u8,
    pub wanted: Bag,
    /// What the traveller looks like, and the next in the queue.
    pub looks: [u32; 2],
    /// Ticks since they stepped up.
    pub ticks: u32,
    /// Seconds before their flight goes, and how many there were.
    pub patience: [f32; 2],
    pub leaver: Option<Leaver>,
    /// What the last grab came to, and when.
    pub verdict: Option<(Verdict, u32)>,
    pub score: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub served: u32,
    pub wrong: u32,
    pub missed: u32,
    /// Misses before the last credit.
    pub forgiven: u32,
    /// The switch that the first button works.
    pub selected: usize,
    /// The controls a tick ago, and whether the pointer was the last to move.
    pub stick: IVec2,
    pub buttons: u8,
    pub pointer: Option<Pointer>,
    pub is_pointing: bool,
}

/// The last traveller, walking off with their bag or without it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leaver {
    pub looks: u32,
    pub bag: Option<(Bag, Vec2)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Wrong(Bag),
    OutOfReach,
}

impl Desk {
    pub(super) fn new(seat: &Seat, wanted: Bag, looks: u32) -> Self {
        let (ticks, patience, leaver, verdict, selected, stick, buttons, pointer, is_pointing) =
            Default::default();
        let [score, streak, longest_streak, served, wrong, missed, forgiven] = [0; 7];
        let (name, colour, looks) =
            (seat.name.clone(), seat.colour, [looks, looks.rotate_left(13) ^ 0x5bd1_e995]);
        Self {
            name,
            colour,
            wanted,
            looks,
            ticks,
            patience,
            leaver,
            verdict,
            score,
            streak,
            longest_streak,
            served,
            wrong,
            missed,
            forgiven,
            selected,
            stick,
            buttons,
            pointer,
            is_pointing,
        }
    }

    /// Long enough to look, and then to bring a bag from the worst place that it could be.
    pub(super) fn wait(&mut self, tuning: &Tuning, hall: &Hall, round: u32) {
        let (pace, furthest) = (tuning.pace(round), hall.beats.iter().max().copied().unwrap_or(0));
        (self.ticks, self.patience) = (0, [pace.looking + (furthest + 1) as f32 * pace.beat; 2]);
    }

    pub fn multiplier(&self, tuning: &Tuning) -> u32 {
        (1 + self.streak / tuning.score.streak as u32).min(tuning.score.most as u32)
    }

    pub fn is_ready(&self) -> bool {
        self.ticks >= WALK_TICKS
    }
}

impl Grabbage {
    /// The place of the bag that a button would grab: the nearest within reach.
    pub(crate) fn nearest_in_reach(&self, content: &Content) -> Option<usize> {
        let gap = |&place: &usize| self.gap(place, content);
        let within = (0..self.loads.len()).filter(|place| {
            self.loads[*place].is_some() && gap(place) <= content.tuning.grab.reach
        });
        within.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    pub(super) fn gap(&self, place: usize, content: &Content) -> f32 {
        self.position(content, place, self.share).distance(content.hall.spot())
    }

    pub(super) fn grab(&mut self, seat: usize, place: usize, content: &Content, cues: &mut Cues) {
        let (tuning, at, now) =
            (&content.tuning, self.position(content, place, self.share), self.ticks);
        let desk = &mut self.desks[seat];
        let is_fumbling = matches!(desk.verdict, Some((Verdict::Wrong(_), then)) if now.saturating_sub(then) < ticks(tuning.grab.fumble));
        let Some(load) = self.loads[place].filter(|_| desk.is_ready() && !is_fumbling) else {
            return;
        };
        if load.bag != desk.wanted {
            // It goes straight back, so it is still there for whoever does want it.
            (desk.streak, desk.wrong, desk.verdict) =
                (0, desk.wrong.saturating_add(1), Some((Verdict::Wrong(load.bag), now)));
            desk.patience[0] -= tuning.grab.wrong;
            cues.sound("wrong", at);
            cues.push(Cue::Shake { distance: 0.2, life: 0.3 });
            return cues.push(Cue::Ring {
                at: at.extend(1.0),
                radius: 3.0,
                colour: palette::ALARM * 2.4,
                life: 0.4,
            });
        }
        let speed = (desk.patience[0] / desk.patience[1]).clamp(0.0, 1.0);
        let points = ((tuning.score.bag + tuning.score.speed * speed) as u32)
            .saturating_mul(desk.multiplier(tuning));
        cues.push(Cue::pitched("grab", at, 1.0 + 0.06 * desk.streak.min(12) as f32));
        cues.push(Cue::Points { at: at.extend(4.0), points, colour: palette::SIGN * 2.4 });
        cues.push(Cue::burst(
            at.extend(1.5),
            6.0,
            30,
            Particle::Triangle(0.25),
            palette::bag(load.bag.colour) * 2.2,
            0.9,
        ));
        cues.push(Cue::Ripple {
            at,
            radius: 12.0,
            colour: palette::player(desk.colour) * 0.8,
            life: 0.8,
        });
        (desk.score, desk.served, desk.streak) = (
            desk.score.saturating_add(points),
            desk.served.saturating_add(1),
            desk.streak.saturating_add(1),
        );
        desk.longest_streak = desk.longest_streak.max(desk.streak);
        self.loads[place] = None;
        self.see_off(seat, Some((load.bag, at)), content, cues);
    }

    pub(super) fn keep_waiting(&mut self, seat: usize, content: &Content, cues: &mut Cues) {
        let desk = &mut self.desks[seat];
        desk.ticks = desk.ticks.saturating_add(1);
        if desk.ticks == WALK_TICKS {
            cues.sound("think", content.hall.spot());
        }
        if !desk.is_ready() || self.mode == Mode::Tutorial {
            return;
        }
        let before = desk.patience[0];
        desk.patience[0] -= TICK;
        if before < 5.0 && before.floor() != desk.patience[0].floor() {
            cues.announce("hurry");
        }
        if desk.patience[0] <= 0.0 {
            (desk.streak, desk.missed) = (0, desk.missed.saturating_add(1));
            cues.announce("missed");
            cues.push(Cue::Pulse { strength: 0.3, tint: palette::ALARM, life: 0.6 });
            self.see_off(seat, None, content, cues);
        }
    }

    fn see_off(
        &mut self,
        seat: usize,
        bag: Option<(Bag, Vec2)>,
        content: &Content,
        cues: &mut Cues,
    ) {
        let (round, desk) = (&content.tuning.round, &self.desks[seat]);
        let (before, has_lost) = (
            desk.served.saturating_add(desk.missed),
            desk.missed.saturating_sub(desk.forgiven) >= self.misses_allowed,
        );
        let has_won = match self.mode {
            Mode::Shift => false,
            Mode::Tutorial => desk.served >= LESSONS,
            Mode::Contest => desk.served >= round.contest as u32,
        };
        if self.outcome == Outcome::Unfinished && (has_won || has_lost) {
            let is_contest = self.mode == Mode::Contest;
            self.outcome = if has_won || is_contest { Outcome::Won } else { Outcome::Lost };
            self.winner = (self.outcome == Outcome::Won).then_some(if has_won {
                seat
            } else {
                (seat + 1) % self.desks.len()
            });
            self.ended = self.ticks;
            cues.announce(if self.outcome == Outcome::Won { "win" } else { "closed" });
        }

        self.dealt_with = self.dealt_with.saturating_add(1);
        if self.dealt_with as usize >= round.travellers as usize * self.desks.len() {
            self.next_round(content);
            cues.announce("chime");
        }
        let (wanted, looks) = (self.choose_wanted(content, before), self.rng.bits());
        let desk = &mut self.desks[seat];
        (desk.leaver, desk.verdict) = (Some(Leaver { looks: desk.looks[0], bag }), None);
        (desk.wanted, desk.looks) = (wanted, [desk.looks[1], looks]);
        desk.wait(&content.tuning, &content.hall, self.round);
    }
}
