//! The computer player: it picks an errand, finds a way, dodges what it sees coming, and looks for
//! a shot, straight or banked.

mod aim;
mod errand;
mod steer;

use glam::Vec2;
use vectorcade_kit::{Bot, Button, Pad, Rng, Skill, Stick, TICK};

use crate::{
    Content, LumenForce,
    arena::Chart,
    rules::{Goal, Phase},
};

/// Ticks between plans. Seats take turns.
const REPLAN: u32 = 12;

/// What a skill comes to.
#[derive(Clone, Copy)]
struct Knack {
    /// Ticks between looks at its target and at what is coming.
    reaction: u32,
    /// The most that its aim is off, in radians.
    tremor: f32,
    /// The chance that it notices danger at a look.
    alertness: f32,
    /// The share of the time that it is willing to fire.
    zeal: f32,
    banks: bool,
}

/// A bot for Lumen Force.
#[derive(Clone)]
pub struct Optician {
    seat: usize,
    knack: Knack,
    rng: Rng,
    /// Where it is making for next.
    waypoint: Vec2,
    /// Whether there was no way to its goal, so that it must cut one.
    is_walled_in: bool,
    /// Which way round it circles: 1 or -1.
    hand: f32,
    movement: Vec2,
    aim: Vec2,
    fires: bool,
    throws: bool,
    is_cooling: bool,
}

impl Bot<LumenForce> for Optician {
    fn new(_: &Content, seat: usize, skill: Skill, seed: u64) -> Self {
        let knack = match skill {
            Skill::Novice => {
                Knack { reaction: 20, tremor: 0.22, alertness: 0.15, zeal: 0.5, banks: false }
            }
            Skill::Casual => {
                Knack { reaction: 12, tremor: 0.1, alertness: 0.55, zeal: 0.8, banks: true }
            }
            Skill::Expert => {
                Knack { reaction: 4, tremor: 0.015, alertness: 1.0, zeal: 1.0, banks: true }
            }
        };
        Self {
            seat,
            knack,
            rng: Rng::new(seed, 1 + seat as u64),
            waypoint: Vec2::ZERO,
            is_walled_in: false,
            hand: 1.0,
            movement: Vec2::ZERO,
            aim: Vec2::ZERO,
            fires: false,
            throws: false,
            is_cooling: false,
        }
    }

    fn pad(&mut self, content: &Content, game: &LumenForce) -> Pad {
        let me = &game.fighters[self.seat];
        if game.phase != Phase::Fight || !me.is_alive() {
            (self.movement, self.fires, self.throws) = Default::default();
            return Pad::default();
        }
        let turn = game.tick.wrapping_add(self.seat as u32 * 3);
        if turn.is_multiple_of(REPLAN) {
            self.plan(content, game);
        }
        if turn.is_multiple_of(self.knack.reaction) {
            self.look(content, game);
        }
        if turn.is_multiple_of(self.knack.reaction.min(6)) {
            let is_alert = self.rng.chance(self.knack.alertness);
            self.movement = steer::best(game, &content.tuning, self.seat, self.waypoint, is_alert);
        }
        let mut pad = Pad {
            movement: Stick::new(self.movement),
            aim: Stick::new(self.aim),
            ..Pad::default()
        };
        if self.fires {
            pad = pad.holding(Button::Fire);
        }
        if std::mem::take(&mut self.throws) { pad.holding(Button::Alt) } else { pad }
    }
}

impl Optician {
    fn plan(&mut self, content: &Content, game: &LumenForce) {
        if self.rng.chance(0.07) {
            self.hand = -self.hand;
        }
        let (at, goal) = (
            game.fighters[self.seat].at,
            errand::goal(game, &content.tuning, self.seat, self.hand),
        );
        let chart = Chart::of(&game.bodies, content.tuning.fighter.radius + 0.04);
        let waypoint = chart.routes_to(goal).waypoint(at);
        self.is_walled_in = waypoint.is_none();
        self.waypoint = waypoint.filter(|_| at.distance(goal) > 1.0).unwrap_or(goal);
    }

    fn look(&mut self, content: &Content, game: &LumenForce) {
        let (tuning, me) = (&content.tuning, &game.fighters[self.seat]);
        let found = aim::best(game, tuning, self.seat, self.knack.banks);
        let tunnel = (self.waypoint - me.at).try_normalize().filter(|_| self.is_walled_in);
        let way = found.map(|it| it.way).or(tunnel);
        let tremor = Vec2::from_angle(self.rng.range(-1.0..1.0) * self.knack.tremor);
        self.aim = way.map_or(self.movement, |way| tremor.rotate(way));

        // It lets the gun cool before it locks, and all but an expert go easy at first.
        let limit = if self.is_cooling { 0.45 } else { 0.98 - tuning.gun(me.weapon).heat };
        self.is_cooling = me.heat > limit;
        let is_rival = !matches!(game.goal, Goal::Siege(_));
        let warmth = if is_rival && self.knack.zeal < 1.0 {
            (0.3 + game.tick as f32 * TICK / 80.0).min(1.0)
        } else {
            1.0
        };
        self.fires = way.is_some() && !self.is_cooling && self.rng.chance(self.knack.zeal * warmth);
        let is_in_range = found.is_some_and(|it| it.suits_grenade);
        self.throws =
            is_in_range && self.rng.chance(0.007 * self.knack.reaction as f32 * warmth * warmth);
    }
}
