//! The computer player.
//!
//! A flow field over the level's geometry says where to go. Several times a second the bot flies
//! a few dozen plans through copies of the game and keeps the best. It knows no level, and no trap
//! or enemy beyond where to stand: whatever hurts in a rehearsal is avoided.

mod chart;
mod mission;
mod plan;
mod rehearsal;

use std::{collections::VecDeque, sync::Arc};

use glam::Vec2;
use vectorcade_kit::{Bot, Button, Cues, Input, Pad, Rng, Skill, Stick};

use self::{
    chart::Chart,
    mission::{Mission, Task},
    plan::{Cockpit, Plan},
    rehearsal::rehearse,
};
use crate::{NeonFire, content::Content, rules::Phase};

/// A new plan must beat the one in hand by this much, so that the bot does not dither.
const LOYALTY: f32 = 0.4;
/// Ticks between fresh looks at the map, in a fight or when stranded.
const SURVEY_TICKS: u32 = 90;
/// Ticks with no way on before it restarts the room.
const PATIENCE: u32 = 900;

#[derive(Clone, Copy)]
struct Talent {
    /// Ticks from seeing to doing.
    reaction: usize,
    /// The most that its aim is off, in degrees.
    aim_error: f32,
    /// Ticks between searches, plans in each, and ticks in each plan.
    interval: u32,
    plans: u32,
    horizon: u32,
}

impl From<Skill> for Talent {
    fn from(skill: Skill) -> Self {
        let (reaction, aim_error, interval, plans, horizon) = match skill {
            Skill::Novice => (21, 11.0, 24, 10, 80),
            Skill::Casual => (12, 5.0, 15, 16, 100),
            Skill::Expert => (0, 0.0, 10, 32, 130),
        };
        Self { reaction, aim_error, interval, plans, horizon }
    }
}

/// A computer player for one seat.
#[derive(Clone)]
pub struct Pilot {
    seat: usize,
    talent: Talent,
    one_stick: bool,
    rng: Rng,
    chart: Arc<Chart>,
    mission: Option<Mission>,
    mission_ticks: u32,
    stranded_ticks: u32,
    plan: Plan,
    /// The turn that spoils its aim until the next search.
    wobble: Vec2,
    /// Pads decided, which its hands have yet to catch up with.
    pending: VecDeque<Pad>,
}

impl Bot<NeonFire> for Pilot {
    fn new(content: &Content, seat: usize, skill: Skill, seed: u64) -> Self {
        let talent = Talent::from(skill);
        Self {
            seat,
            talent,
            one_stick: false,
            rng: Rng::new(seed, 1 + seat as u64),
            chart: Arc::new(Chart::new(content)),
            mission: None,
            mission_ticks: 0,
            stranded_ticks: 0,
            plan: Plan::default(),
            wobble: Vec2::X,
            pending: vec![Pad::default(); talent.reaction].into(),
        }
    }

    fn pad(&mut self, content: &Content, state: &NeonFire) -> Pad {
        // It imagines the moment when this pad will land, with dice of its own and a true aim.
        let mut expected = state.clone();
        expected.rng = Rng::new(self.rng.bits().into(), 0);
        for &pad in &self.pending {
            expected.advance(content, &Input::only(self.seat, pad), &mut Cues::muted());
        }
        let decided = self.decide(content, &expected);
        self.pending.push_back(decided);
        let mut pad = self.pending.pop_front().unwrap_or_default();
        if self.talent.aim_error > 0.0 && !self.one_stick {
            for stick in [&mut pad.aim, &mut pad.movement] {
                *stick = Stick::new(self.wobble.rotate(stick.axes()));
            }
        }
        pad
    }
}

impl Pilot {
    /// The same bot, keeping to an eight-way stick, fire and alt.
    #[must_use]
    pub fn with_one_stick(self) -> Self {
        Self { one_stick: true, ..self }
    }

    fn decide(&mut self, content: &Content, game: &NeonFire) -> Pad {
        let seat = self.seat;
        if game.phase != Phase::Playing || !game.ships[seat].is_flying() {
            self.mission = None;
            return Pad::default();
        }
        let kept = self.mission.take().filter(|mission| {
            let shifting = matches!(mission.task, Task::Fight | Task::Stranded);
            mission.is_current(content, game, seat)
                && !(shifting && self.mission_ticks >= SURVEY_TICKS)
        });
        self.mission_ticks = if kept.is_some() { self.mission_ticks + 1 } else { 0 };
        let mission = kept.unwrap_or_else(|| Mission::new(&self.chart, content, game, seat));

        let cockpit = Cockpit { content, mission: &mission, seat, one_stick: self.one_stick };
        if self.mission_ticks.is_multiple_of(self.talent.interval) {
            self.search(cockpit, game);
        }
        let pad = self.plan.fly(cockpit, game);
        self.stranded_ticks =
            if mission.task == Task::Stranded { self.stranded_ticks + 1 } else { 0 };
        self.mission = Some(mission);
        if self.stranded_ticks % PATIENCE == PATIENCE - 1 {
            pad.holding(Button::Third)
        } else {
            pad
        }
    }

    fn search(&mut self, cockpit: Cockpit, game: &NeonFire) {
        let Talent { aim_error, plans, horizon, .. } = self.talent;
        let (task, ship) = (cockpit.mission.task, &game.ships[self.seat]);
        self.wobble = Vec2::from_angle(self.rng.range(-aim_error..aim_error).to_radians());

        if let Task::Throw(switch) = task {
            // It starts a race only with the meter to finish it.
            let rested = ship.meter > cockpit.content.tuning.meter.full * 0.99;
            if self.plan.is_shooting() {
                return;
            } else if rested && ship.trigger.is_none() && cockpit.can_throw(switch, ship) {
                self.plan = Plan::tap();
                return;
            }
        }

        // A race is short, and worth more thought.
        let plans = plans * if game.urgent_switch(cockpit.content).is_some() { 3 } else { 1 };
        let mut best = rehearse(self.plan, cockpit, game, horizon) + LOYALTY;
        for attempt in 0..plans {
            let plan = match attempt {
                0 => Plan::default(),
                _ if attempt >= plans * 3 / 4 => self.plan.varied(&mut self.rng),
                _ => Plan::random(&mut self.rng, task, ship),
            };
            let score = rehearse(plan, cockpit, game, horizon);
            if score > best {
                (best, self.plan) = (score, plan);
            }
        }
    }
}
