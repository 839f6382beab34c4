//! The computer gardener. It fetches each upgrade in turn, mops up until the share is clear, and
//! goes home. It knows the garden's plan, as someone who had studied the preview would.

use glam::{IVec2, Vec2};
use vectorcade_kit::{Bot, Button, Pad, Rng, SIDES, Skill, Stick, TICK};

use crate::{
    content::Content,
    garden::HOME,
    lattice::Lattice,
    rules::{Errand, HoseWoes, Kind, Nozzle, Phase, RADIUS, TAP_REACH, Tactic},
};

/// Ticks between working out routes.
const ROUTE_TICKS: u32 = 30;
/// It turns back for water at this share of a tank.
const LOW: f32 = 0.06;
const DIRECTIONS: u8 = 16;

/// The computer gardener.
#[derive(Clone)]
pub struct Handyman {
    rng: Rng,
    /// Ticks between decisions, and the error of its aim in radians.
    reaction: u32,
    error: f32,
    /// Steps to where it is going.
    route: Option<Lattice<Option<u16>>>,
    is_thirsty: bool,
    held: Pad,
}

impl Bot<HoseWoes> for Handyman {
    fn new(_: &Content, seat: usize, skill: Skill, seed: u64) -> Self {
        let (reaction, error) = match skill {
            Skill::Novice => (30, 0.4),
            Skill::Casual => (15, 0.2),
            Skill::Expert => (3, 0.03),
        };
        Self {
            rng: Rng::new(seed, 1 + seat as u64),
            reaction,
            error,
            route: None,
            is_thirsty: false,
            held: Pad::default(),
        }
    }

    fn pad(&mut self, content: &Content, game: &HoseWoes) -> Pad {
        if game.phase != Phase::Gardening {
            // It looks at the plan, and at enough of the opening to show that there is one.
            let skips =
                game.phase_ticks == 60 && matches!(game.phase, Phase::Preview | Phase::Opening);
            return if skips { Pad::default().holding(Button::Fire) } else { Pad::default() };
        }
        if game.ticks.is_multiple_of(ROUTE_TICKS) || self.route.is_none() {
            self.route = Some(game.garden.distances(self.destinations(content, game), RADIUS));
        }
        if !game.ticks.is_multiple_of(self.reaction) {
            return Pad { buttons: self.held.buttons & 1, ..self.held };
        }
        let way = self.onward(game);
        let (target, nozzle) = target(content, game, way);
        let aim =
            Vec2::from_angle(self.rng.range(-self.error..self.error)).rotate(target.unwrap_or(way));
        let dodge = dodge(content, game);
        // It does not outwalk its hose.
        let is_wading = game.fertiliser.depth_at(game.gardener.at + way * 1.5) > 0.5
            && game.gardener.water > 1.0
            && !self.is_thirsty;
        let movement = if dodge != Vec2::ZERO {
            (dodge + way * 0.3).normalize_or_zero()
        } else if is_wading {
            way * 0.3
        } else {
            way
        };

        self.held = Pad { movement: Stick::new(movement), aim: Stick::new(aim), ..Pad::default() };
        if game.gardener.nozzle != nozzle {
            self.held = self.held.holding(Button::Alt);
        } else if target.is_some() {
            self.held = self.held.holding(Button::Fire);
        }
        self.held
    }
}

impl Handyman {
    fn destinations(&mut self, content: &Content, game: &HoseWoes) -> Vec<Vec2> {
        let (gardener, plan, tuning) = (&game.gardener, &game.garden.plan, &content.tuning);
        let (water, can_heal) =
            (gardener.water / gardener.capacity(tuning), game.errand != Errand::SeeHimOff);
        self.is_thirsty = match self.is_thirsty {
            true => water < 0.9 || can_heal && gardener.hearts < tuning.gardener.hearts - 1.0,
            false => water < LOW || can_heal && gardener.hearts <= 1.0,
        };
        let doorsteps = SIDES.map(|side| side.as_vec2() * (HOME - 1.5));
        let nearest_tip = (0..4).filter(|&path| !gardener.found[path]).map(|path| plan.tip(path));
        let nearest_tip =
            nearest_tip.min_by(|a, b| a.distance(gardener.at).total_cmp(&b.distance(gardener.at)));
        match (game.errand, nearest_tip) {
            (Errand::SeeHimOff, _) if !self.is_thirsty => {
                let him = game.pests.iter().filter(|pest| pest.kind == Kind::Neighbour);
                him.map(|it| game.garden.settle(it.at.normalize_or(Vec2::X) * (HOME - 1.5), 1.2))
                    .collect()
            }
            (Errand::GoHome | Errand::SeeHimOff, _) => doorsteps.into(),
            _ if self.is_thirsty => plan.taps.iter().copied().chain(doorsteps).collect(),
            (_, Some(tip)) => vec![tip],
            // Patches big enough to be worth the walk, or failing those any speck.
            (_, None) => [2, 1, 0]
                .into_iter()
                .map(|size| patches(game, size))
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
        }
    }

    fn onward(&self, game: &HoseWoes) -> Vec2 {
        let (Some(route), at) = (&self.route, game.gardener.at) else { return Vec2::ZERO };
        if self.is_thirsty
            && game.garden.plan.taps.iter().any(|tap| tap.distance(at) < TAP_REACH - 1.0)
        {
            return Vec2::ZERO;
        }
        // Steps are square, so it heads for where several of them lead, taking turns at a tie.
        let mut point = at.round().as_ivec2();
        for step in 0..4 {
            let sides = SIDES.into_iter().cycle().skip(step).take(4);
            point = [point]
                .into_iter()
                .chain(sides.map(|side| point + side))
                .min_by_key(|&it| route.at(it, None).unwrap_or(u16::MAX))
                .unwrap_or(point);
        }
        match route.at(point, None) {
            Some(_) => (point.as_vec2() - at).clamp_length_max(1.0),
            // It is pressed against a hedge or the house, where no route runs.
            None if at.length() < HOME => at.normalize_or_zero(),
            None => game.garden.inward(at),
        }
    }
}

/// The middles of fertiliser that reaches `size` each way.
fn patches(game: &HoseWoes, size: i32) -> Vec<Vec2> {
    let is_dirty =
        |point: IVec2| game.garden.room.at(point, 0.0) > 0.0 && game.fertiliser.covers(point);
    let is_patch =
        |&point: &IVec2| is_dirty(point) && SIDES.iter().all(|side| is_dirty(point + side * size));
    game.garden.room.points().filter(is_patch).map(|point| point.as_vec2()).collect()
}

/// Which way to spray, if any, and with what.
fn target(content: &Content, game: &HoseWoes, way: Vec2) -> (Option<Vec2>, Nozzle) {
    let (at, owned) = (game.gardener.at, |nozzle| {
        game.nozzles().find(|&it| it == nozzle).unwrap_or(Nozzle::Hose)
    });
    let reach = owned(Nozzle::Jet).spray(&content.tuning).reach;
    let threats = game.pests.iter().filter(|pest| {
        let offset = pest.at - at;
        pest.is_up()
            && match pest.kind {
                Kind::Vine => {
                    offset.length() < 2.2 || offset.length() < 3.5 && offset.dot(way) > 0.0
                }
                Kind::Neighbour => offset.length() < reach + 1.0,
                _ => {
                    offset.length() < reach.min(8.0) && game.garden.room_at(at + offset / 2.0) > 0.0
                }
            }
    });
    if let Some(pest) = threats.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at))) {
        return (
            Some((pest.at + pest.velocity * 0.15 - at).normalize_or(Vec2::X)),
            owned(Nozzle::Jet),
        );
    }

    let nozzle = owned(Nozzle::Fan);
    let dirt = |aim: &Vec2| {
        let places =
            (1..=nozzle.spray(&content.tuning).reach as u32).map(|step| at + aim * step as f32);
        let open = places.take_while(|&it| game.garden.room_at(it) > 0.0);
        open.filter(|&it| game.fertiliser.depth_at(it) > 0.47).count() as f32 * (2.0 + aim.dot(way))
    };
    let aims = (0..DIRECTIONS)
        .map(|it| Vec2::from_angle(f32::from(it) * std::f32::consts::TAU / f32::from(DIRECTIONS)));
    (
        aims.max_by(|a, b| dirt(a).total_cmp(&dirt(b)))
            .filter(|aim| dirt(aim) > 0.0 && game.errand == Errand::Clear),
        nozzle,
    )
}

/// Away from whatever is about to hurt.
fn dodge(content: &Content, game: &HoseWoes) -> Vec2 {
    let (at, splat) = (game.gardener.at, content.tuning.neighbour.splat);
    let sacks = game.sacks.iter().filter(|sack| sack.to.distance(at) < splat + 0.6);
    let from_sacks = sacks
        .map(|sack| (at - sack.to + at.normalize_or_zero().perp() * 0.5).normalize_or(Vec2::X));
    let from_pests = game.pests.iter().filter(|pest| pest.is_up() && !pest.blocks()).map(|pest| {
        let (offset, room) = (
            at - pest.at - pest.velocity * 20.0 * TICK * f32::from(pest.tactic == Tactic::Roam),
            pest.kind.radius() + RADIUS + 1.0,
        );
        let aside = pest.heading.perp_dot(offset);
        match pest.tactic {
            Tactic::Roam if offset.length() < room => offset.normalize_or(Vec2::X),
            Tactic::WindUp | Tactic::Charge
                if aside.abs() < room && pest.heading.dot(offset) > 0.0 =>
            {
                pest.heading.perp() * aside.signum()
            }
            _ => Vec2::ZERO,
        }
    });
    from_sacks.chain(from_pests).sum()
}
