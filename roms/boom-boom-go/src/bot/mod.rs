//! The computer player. A few times a second it forecasts the flames, tries each button in a copy
//! of the round, and steps towards the best cell that it can live to leave.

mod forecast;
mod goals;
mod tactics;

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use vectorcade_kit::{Bot, Button, Pad, Rng, SIDES, Skill, Stick, TICK, math::ticks};

use self::forecast::Forecast;
use crate::{
    BoomBoomGo, Content,
    rules::{Bomb, Jester, Phase, Round},
};

/// Two careful bots could dodge each other to a draw every time. So they tire, from sudden death
/// or after this many seconds, by this many more lapses a second for each second.
const STAMINA: f32 = 70.0;
const FATIGUE: f32 = 0.04;
/// Decisions after which it gives up on a cell where it has found nothing to do.
const PATIENCE: u32 = 8;

/// What sets the strengths apart.
#[derive(Clone, Copy)]
struct Wits {
    /// Ticks between decisions.
    thinks_every: u32,
    /// Seconds before it notices someone else's bomb.
    reaction: f32,
    /// How far it tilts the stick.
    pace: f32,
    /// Slots that it likes to keep ahead of a flame.
    margin: u32,
    /// How many times a second it stops to stare.
    lapses: f32,
    /// The chance, at each decision, that it drops a bomb that is worth dropping.
    nerve: f32,
    /// How much it wants to be near a rival.
    malice: f32,
    /// Whether it allows for bombs that rivals have yet to drop.
    is_wary: bool,
}

impl Wits {
    fn of(skill: Skill) -> Self {
        let (thinks_every, reaction, pace, margin, lapses, nerve, malice) = match skill {
            Skill::Novice => (10, 1.1, 0.8, 4, 0.6, 0.25, 0.5),
            Skill::Casual => (6, 0.45, 0.95, 4, 0.2, 0.4, 0.8),
            Skill::Expert => (4, 0.0, 1.0, 5, 0.0, 1.0, 1.0),
        };
        let is_wary = skill == Skill::Expert;
        Self { thinks_every, reaction, pace, margin, lapses, nerve, malice, is_wary }
    }
}

/// A bot for Boom Boom Go.
#[derive(Clone)]
pub struct Fool {
    seat: usize,
    wits: Wits,
    rng: Rng,
    /// The cell that it decided in, and the one that it is making for.
    from: IVec2,
    target: IVec2,
    /// Ticks until it decides again, and until it stops staring.
    next_thought: u32,
    staring: u32,
    /// Changes now and then, to vary which of two equal cells it prefers.
    whim: u32,
    pressed: bool,
    /// How long it has stood with a bomb to spare, and the cells where that came to nothing.
    idle: u32,
    futile: VecDeque<IVec2>,
}

/// What a decision is made from.
struct Sight<'a> {
    content: &'a Content,
    /// Without the bombs that have not been noticed yet.
    round: Round,
    me: Jester,
    forecast: Forecast,
    /// The crates that lit bombs will break.
    doomed: Vec<IVec2>,
}

impl<'a> Sight<'a> {
    fn new(content: &'a Content, round: Round, forecast: Forecast, seat: usize) -> Self {
        let struck =
            |it: &Bomb| round.struck_by(round.blast_from(it.cell(), it.range, None), it.range);
        let doomed = round.bombs.iter().flat_map(struck).collect();
        Self { content, me: round.jesters[seat], round, forecast, doomed }
    }
}

impl Bot<BoomBoomGo> for Fool {
    fn new(_: &Content, seat: usize, skill: Skill, seed: u64) -> Self {
        let (from, target, next_thought, staring, whim, pressed, idle, futile) = Default::default();
        let (wits, rng) = (Wits::of(skill), Rng::new(seed, 1 + seat as u64));
        Self { seat, wits, rng, from, target, next_thought, staring, whim, pressed, idle, futile }
    }

    fn pad(&mut self, content: &Content, game: &BoomBoomGo) -> Pad {
        let (round, me) = (&game.round, game.round.jesters[self.seat]);
        if game.phase != Phase::Fight || !me.is_alive() {
            // A button must be seen up before it can be pressed.
            (self.next_thought, self.staring, self.pressed) = (0, 0, true);
            return Pad::default();
        }
        let tiring =
            round.tick.saturating_sub(round.deadline.unwrap_or(ticks(STAMINA))) as f32 * TICK;
        if self.rng.chance((self.wits.lapses + (tiring * FATIGUE).min(1.0)) * TICK) {
            self.staring = ticks(self.rng.range(0.25..0.7));
        }
        if round.tick % 128 == 0 {
            self.whim = self.rng.bits();
            self.futile.pop_front();
        }
        let is_idle = self.target == me.cell() && round.spare_bombs(self.seat) > 0;
        self.idle = if is_idle { self.idle + 1 } else { 0 };
        if self.idle == self.wits.thinks_every * PATIENCE {
            self.futile.push_back(me.cell());
            self.futile.drain(..self.futile.len().saturating_sub(4));
        }
        self.staring = self.staring.saturating_sub(1);
        self.next_thought = self.next_thought.saturating_sub(1);

        let mut button = None;
        if self.staring > 0 {
            (self.target, self.next_thought) = (me.cell(), 0);
        } else if self.next_thought == 0 || me.cell() != self.from {
            let mut sight = self.look(content, round);
            button = self.press(&mut sight);
            (self.from, self.target) = (me.cell(), me.cell() + self.choose_side(&sight));
            self.next_thought = if button.is_some() { 1 } else { self.wits.thinks_every };
        }
        self.pressed = button.is_some();
        // A throw goes the way that the jester already faces, and a remote is pressed from safety.
        let throws = button == Some(Button::Fire) && round.bomb_in(me.cell()).is_some();
        let stick = if throws || button == Some(Button::Alt) {
            Vec2::ZERO
        } else {
            self.steer(content, &me)
        };
        let pad = Pad { movement: Stick::new(stick), ..Pad::default() };
        button.map_or(pad, |button| pad.holding(button))
    }
}

impl Fool {
    fn look<'a>(&self, content: &'a Content, round: &Round) -> Sight<'a> {
        let mut round = round.clone();
        let reaction = ticks(self.wits.reaction);
        round.bombs.retain(|bomb| bomb.is_of(self.seat) || bomb.is_keg || bomb.age >= reaction);
        let forecast = foresee(content, &round);
        Sight::new(content, round, forecast, self.seat)
    }

    /// The best step among the safest kind that there is; zero to stay.
    fn choose_side(&mut self, sight: &Sight) -> IVec2 {
        let Sight { content, me, forecast, .. } = sight;
        let (sides, pace, margin) =
            ([IVec2::ZERO].into_iter().chain(SIDES), self.wits.pace, self.wits.margin);
        let feared = self.feared(content, &sight.round);
        let cautions = [
            (feared.as_ref(), 2),
            (Some(forecast), margin),
            (Some(forecast), 1),
            (Some(forecast), 0),
        ];
        let real = forecast.ways_out(content, me, pace, margin);
        let ways = cautions.into_iter().enumerate().find_map(|(rank, (forecast, margin))| {
            let mut ways =
                if rank == 1 { real } else { forecast?.ways_out(content, me, pace, margin) };
            ways.iter_mut().zip(real).for_each(|(way, real)| *way &= real || rank > 0);
            ways.contains(&true).then_some(ways)
        });
        if let Some(side) = self.kick(sight, ways.is_none()) {
            return side;
        }

        let goals = self.goals(sight);
        let merit = |side: IVec2| match ways {
            Some(_) => goals.merit(sight, side),
            // With no way out, the latest flame leaves the most time for luck.
            None if side != IVec2::ZERO && forecast.is_barred(me.cell() + side) => f32::MIN,
            None => forecast.burns_in(me.cell() + side).map_or(99.0, |slots| slots as f32),
        };
        let allowed = sides.zip(ways.unwrap_or([true; 5])).filter(|it| it.1);
        let merits = allowed.map(|(side, _)| {
            let is_planned = me.cell() + side == self.target;
            (side, merit(side) + self.rng.unit() * 0.01 + if is_planned { 0.05 } else { 0.0 })
        });
        merits.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(IVec2::ZERO, |it| it.0)
    }

    fn steer(&self, content: &Content, me: &Jester) -> Vec2 {
        let tile = content.arena.tiles[me.cell()];
        // A warp is only taken by walking to its middle.
        let is_entering = content.arena.exits[me.cell()].is_some() && !me.has_warped;
        let target = if is_entering { me.cell() } else { self.target };
        let (way, stays) = (target.as_vec2() - me.at, target == me.cell());
        if tile.is_icy() {
            let wanted =
                if stays { (way * 2.0).clamp_length_max(1.0) } else { way.normalize_or_zero() };
            let push = wanted + (wanted - me.velocity / me.speed(content)) * 2.0;
            // In coarse steps, as a thumb would, which also keeps a replay small.
            return (push.clamp_length_max(1.0) * 4.0).round() / 4.0 * self.wits.pace;
        }
        let axis = way.abs().max_position();
        let is_there = stays && way[axis].abs() < if tile.belt().is_some() { 0.25 } else { 0.12 };
        if is_there { Vec2::ZERO } else { Vec2::AXES[axis] * way[axis].signum() * self.wits.pace }
    }
}

/// A remote bomb is taken to have an ordinary fuse, which never burns down.
fn foresee(content: &Content, round: &Round) -> Forecast {
    let (mut round, fuse) = (round.clone(), ticks(content.tuning.bomb.fuse));
    round.bombs.iter_mut().for_each(|bomb| bomb.fuse = bomb.fuse.min(fuse));
    Forecast::new(content, round)
}
