//! The computer player.
//!
//! A flow field over the level's geometry says where to go. Several times a second the bot flies
//! a few dozen plans through copies of the game and keeps the best. It knows no level, and no trap
//! or enemy beyond where to stand: whatever hurts in a rehearsal is avoided.

mod chart;
mod cockpit;
mod mission;
mod plan;
mod rehearsal;

use std::{collections::VecDeque, sync::Arc};

use glam::Vec2;
use vectorcade_kit::{Bot, Button, Cues, Input, Pad, Rng, Skill, Stick, math::ticks};

pub use self::chart::{Chart, Field};
use self::{
    cockpit::Cockpit,
    mission::{Mission, Task},
    plan::Plan,
    rehearsal::rehearse,
};
use crate::{
    NeonFire,
    content::Content,
    rules::{Act, BEATS_PER_TICK, Enemy, Phase, Trigger},
};

/// A new plan must beat the one in hand by this much, so that the bot does not dither.
const LOYALTY: f32 = 0.4;
/// Ticks between fresh looks at the map, in a fight or when stranded.
const SURVEY_TICKS: u32 = 90;
/// Ticks with no way on before it restarts the room.
const PATIENCE: u32 = 1200;
/// Ticks with no progress before it saves up for one bold move.
const HESITATION: u32 = 150;
/// Seconds by which a bot that needs time to react underrates an enemy's readiness.
const UNSUSPECTING: f32 = 2.0;
/// It thinks about only so many of the nearest mites and enemies.
const MITES_IN_MIND: usize = 20;
const ENEMIES_IN_MIND: usize = 6;
/// Among more enemies than this it looks less far ahead. Two mites or four shots count as one.
const CROWD: u32 = 13;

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
            Skill::Expert => (0, 0.0, 4, 12, 130),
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
    /// The nearest that it has come to what it is making for, and the ticks since.
    nearest: f32,
    stranded_ticks: u32,
    plan: Plan,
    /// The turn that spoils its aim until the next search.
    wobble: Vec2,
    /// How far off its sense of time is until then, in beats.
    mistiming: i32,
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
            nearest: f32::INFINITY,
            stranded_ticks: 0,
            plan: Plan::default(),
            wobble: Vec2::X,
            mistiming: 0,
            pending: vec![Pad::default(); talent.reaction].into(),
        }
    }

    fn pad(&mut self, content: &Content, state: &NeonFire) -> Pad {
        // It imagines the moment when this pad will land, with dice of its own and a true aim.
        let (mut expected, seat) = imagine(content, state, self.seat);
        expected.rng = Rng::new(self.rng.bits().into(), 0);
        if self.talent.reaction > 0 {
            // It cannot see an attack coming before the wind-up, and misjudges a trap's rhythm.
            let calm = expected.enemies.iter_mut().filter(|enemy| enemy.act == Act::Stalk);
            calm.for_each(|enemy| enemy.reload += UNSUSPECTING);
            expected.clock = expected.clock.saturating_add_signed(self.mistiming);
        }
        for &pad in &self.pending {
            expected.advance(content, &Input::only(seat, pad), &mut Cues::muted());
        }
        let decided = self.decide(content, &expected, seat);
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

    fn decide(&mut self, content: &Content, game: &NeonFire, seat: usize) -> Pad {
        let ship = &game.ships[seat];
        if game.phase != Phase::Playing || !ship.is_flying() {
            self.mission = None;
            return Pad::default();
        }
        let last = self.mission.as_ref().map(|mission| (mission.task, mission.room));
        let kept = self.mission.take().filter(|mission| {
            let shifting = matches!(mission.task, Task::Fight | Task::Stranded);
            mission.is_current(content, game, seat)
                && !(shifting && self.mission_ticks >= SURVEY_TICKS)
        });
        self.mission_ticks = if kept.is_some() { self.mission_ticks + 1 } else { 0 };
        let mission = kept.unwrap_or_else(|| Mission::new(&self.chart, content, game, seat));

        let distance = match mission.task {
            Task::Race => -ship.progress,
            _ => mission.field.distance(ship.at),
        };
        self.stranded_ticks += 1;
        if mission.task == Task::Fight
            || last != Some((mission.task, mission.room))
            || distance < self.nearest - 1.5
        {
            (self.nearest, self.stranded_ticks) = (distance, 0);
        }
        let rested = ship.meter + ship.charge > content.tuning.meter.full * 0.88;
        let thrift = match self.stranded_ticks {
            ..HESITATION => 1.0,
            _ if rested || content.is_damped(ship.at) => 0.2,
            _ => 2.0,
        };

        let cockpit =
            Cockpit { content, mission: &mission, seat, one_stick: self.one_stick, thrift };
        // Seats take turns, so that their searches do not fall on one tick.
        let turn = (self.mission_ticks + self.seat as u32).is_multiple_of(self.talent.interval);
        if turn || self.mission_ticks == 0 && self.seat == 0 {
            self.search(cockpit, game);
        }
        let pad = self.plan.fly(cockpit, game);
        self.mission = Some(mission);
        if self.stranded_ticks < PATIENCE {
            return pad;
        }
        self.mission = None;
        pad.holding(Button::Third)
    }

    fn search(&mut self, cockpit: Cockpit, game: &NeonFire) {
        let Talent { aim_error, plans, horizon, .. } = self.talent;
        let (content, task, ship) =
            (cockpit.content, cockpit.mission.task, &game.ships[cockpit.seat]);
        self.wobble = Vec2::from_angle(self.rng.range(-aim_error..aim_error).to_radians());
        let slip = (self.talent.reaction as u32 * BEATS_PER_TICK) as f32 / 3.0;
        self.mistiming = self.rng.range(-slip..slip) as i32;

        // A run for a door is short and worth more thought, and a crowd is slow to rehearse.
        let urgent = game.urgent_switch(content).is_some();
        let crowd = (game.enemies.len() + game.swarm.len() / 2 + game.shots.len() / 4) as u32;
        let effort = if urgent {
            18
        } else if task == Task::Race {
            3
        } else {
            6
        };
        let plans = (plans * effort / crowd.saturating_add(3).max(6)).max(5);
        let throw = self.ticks_to_hold(cockpit, game, urgent);
        let horizon = if crowd > CROWD { horizon / 2 + 10 } else { horizon };
        let horizon = horizon.max(throw.map_or(0, |ticks| ticks + 50));
        let mut best = rehearse(self.plan, cockpit, game, horizon) + LOYALTY;
        for attempt in 0..plans {
            let plan = match (attempt, throw) {
                (0, _) => Plan::default(),
                (1 | 2, Some(ticks)) => Plan::shot(&mut self.rng, ship, ticks),
                _ if attempt >= plans * 3 / 4 => self.plan.varied(&mut self.rng),
                _ => Plan::random(&mut self.rng, task, ship),
            };
            let score = rehearse(plan, cockpit, game, horizon);
            if score > best {
                (best, self.plan) = (score, plan);
            }
        }
    }

    /// For how long to hold fire to throw its switch or break a shield, if now is the time.
    fn ticks_to_hold(&self, cockpit: Cockpit, game: &NeonFire, urgent: bool) -> Option<u32> {
        let (content, ship) = (cockpit.content, &game.ships[cockpit.seat]);
        let held_for = |charge: f32| {
            ticks((charge - ship.charge).max(0.0) / content.tuning.meter.charge_rate) + 2
        };
        let Task::Throw(switch) = cockpit.mission.task else {
            let breaker = content.tuning.enemies.shield_breaker;
            let affordable =
                ship.meter + ship.charge > breaker + 15.0 && ship.trigger != Some(Trigger::Boost);
            return (affordable && game.enemies.iter().any(Enemy::is_shielded))
                .then(|| held_for(breaker));
        };
        // It starts a countdown only from rest, and with the meter to beat it.
        let rested = ship.meter > content.tuning.meter.full * 0.99 || content.is_damped(ship.at);
        let settled = ship.velocity.length() < 2.0 + content.flow(ship.at).length();
        let ready = match ship.trigger {
            None => (rested && settled || urgent) && cockpit.can_throw(switch, ship),
            Some(trigger) => trigger == Trigger::Fire,
        };
        ready.then(|| held_for(content.level.switches[switch].charge))
    }
}

/// As much of the game as the bot thinks about, and its seat there. This bounds a rehearsal's cost.
fn imagine(content: &Content, state: &NeonFire, seat: usize) -> (NeonFire, usize) {
    let (mut game, at) = (state.clone(), state.ships[seat].at);
    if game.swarm.len() > MITES_IN_MIND {
        game.swarm.sort_by_key(|mite| mite.at.distance_squared(at).to_bits());
        game.swarm.truncate(MITES_IN_MIND);
    }
    if game.enemies.len() > ENEMIES_IN_MIND {
        game.enemies.sort_by_key(|it| (!it.kind.is_boss(), it.at.distance_squared(at).to_bits()));
        game.enemies.truncate(ENEMIES_IN_MIND);
    }
    if let Some(wave) = &mut game.wave {
        (wave.waiting, wave.wait) = (0, f32::MAX);
    }
    if content.track.is_none() {
        return (game, seat);
    }
    (game.ships, game.shots) = (vec![state.ships[seat].clone()], Vec::new());
    (game, 0)
}
