//! The computer pilot. It builds where the routes are thickest, fetches scrap, and freezes when a
//! turret is about to fire.

use glam::{IVec2, Vec2};
use vectorcade_kit::{Bot, Button, Pad, SIDES, Skill, Stick};

use crate::{
    content::{Content, Species},
    rules::{Drone, MOST_LEVEL, TriggerHappyTurrets},
};

/// What it buys, over and over.
const SHOPPING: [Species; 7] = [
    Species::Cat,
    Species::Cat,
    Species::Roomba,
    Species::Cat,
    Species::Roomba,
    Species::Horse,
    Species::Roomba,
];

/// The computer pilot.
#[derive(Clone)]
pub struct Survivor {
    seat: usize,
    /// Ticks between decisions, and the suspicion at which it freezes.
    reaction: u32,
    nerve: f32,
    pub(crate) shopping: &'static [Species],
    /// What it means to set down, where and facing which way, and how much had been bought by then.
    plan: Option<(Species, Vec2, Vec2, usize)>,
    is_frozen: bool,
    is_mending: bool,
    held: Pad,
    ticks: u32,
}

impl Bot<TriggerHappyTurrets> for Survivor {
    fn new(_: &Content, seat: usize, skill: Skill, _: u64) -> Self {
        let (reaction, nerve) = match skill {
            Skill::Novice => (22, 0.55),
            Skill::Casual => (12, 0.6),
            Skill::Expert => (2, 0.75),
        };
        let (plan, is_frozen, is_mending, held, ticks) = Default::default();
        Self {
            seat,
            reaction,
            nerve,
            shopping: &SHOPPING,
            plan,
            is_frozen,
            is_mending,
            held,
            ticks,
        }
    }

    fn pad(&mut self, content: &Content, game: &TriggerHappyTurrets) -> Pad {
        self.ticks += 1;
        let (drone, tuning) = (&game.drones[self.seat], &content.tuning);
        self.is_mending =
            drone.health < tuning.drone.health * if self.is_mending { 0.9 } else { 0.4 };
        // Steering is by feel; it is noticing that takes time.
        if self.ticks.is_multiple_of(self.reaction) {
            let suspicion =
                game.turrets.iter().map(|turret| turret.suspicion[self.seat]).fold(0.0, f32::max);
            let is_in_line = game.lasers.iter().any(|laser| {
                (laser.at + laser.direction * 0.4).distance(drone.at + drone.facing * 0.5) < 1.5
            });
            self.is_frozen =
                is_in_line || suspicion > if self.is_frozen { 0.1 } else { self.nerve };
        }
        let last = self.held;
        self.held = self.act(content, game, drone);
        self.held.buttons &= !last.buttons;
        if self.is_frozen {
            self.held.movement = Stick::default();
        }
        self.held
    }
}

impl Survivor {
    fn act(&mut self, content: &Content, game: &TriggerHappyTurrets, drone: &Drone) -> Pad {
        let towards = |to: Vec2| Pad {
            movement: Stick::new(((to - drone.at) * 2.0).clamp_length_max(1.0)),
            ..Pad::default()
        };
        let bought = game.turrets.iter().map(|turret| usize::from(turret.level)).sum();
        if self.plan.is_none_or(|plan| plan.3 != bought) {
            let species = self.shopping[bought % self.shopping.len()];
            self.plan =
                site(species, content, game).map(|(at, facing)| (species, at, facing, bought));
        }
        // With two drones, the first builds and the second only gathers.
        let is_builder = game.drones[..self.seat].iter().all(|other| !other.is_flying());
        let plan = self
            .plan
            .filter(|plan| is_builder && game.scrap as f32 >= content.tuning.gun(plan.0).cost);
        let scrap = game
            .litter
            .iter()
            .min_by(|a, b| a.at.distance(drone.at).total_cmp(&b.at.distance(drone.at)));
        match (plan, scrap) {
            _ if self.is_mending => towards(content.map.safehouse.centre()),
            (Some((species, at, facing, _)), scrap)
                if scrap.is_none_or(|it| it.at.distance(drone.at) > 2.5) =>
            {
                if drone.choice != Some(species) {
                    towards(at).holding(Button::Alt)
                } else if drone.at.distance(at) > 0.3 || self.is_frozen {
                    towards(at)
                } else if species == Species::Roomba && drone.facing.dot(facing) < 0.999 {
                    Pad { movement: Stick::new(facing * 0.1), ..Pad::default() }
                } else {
                    Pad::default().holding(Button::Fire)
                }
            }
            (_, Some(scrap)) => towards(scrap.at),
            _ => Pad::default(),
        }
    }
}

/// The best cell for a turret, and which way a roomba should set off from it.
fn site(
    species: Species,
    Content { tuning, map }: &Content,
    game: &TriggerHappyTurrets,
) -> Option<(Vec2, Vec2)> {
    let range = if species == Species::Horse { 5.0 } else { tuning.gun(species).range };
    let alike = Vec::from_iter(game.turrets.iter().filter(|turret| turret.species == species));
    // Where a route is already guarded it counts for less, and near the safehouse for more.
    let weights = Vec::from_iter(map.routes.iter().flatten().map(|&cell| {
        let guards: u32 = alike
            .iter()
            .filter(|it| it.at.distance(cell.as_vec2()) <= range)
            .map(|it| u32::from(it.level))
            .sum();
        let nearness = 1.0 + 12.0 / (8.0 + f32::from(map.field.steps(cell).unwrap_or(0)));
        (cell.as_vec2(), nearness / (2.0 + guards as f32))
    }));
    let cover = |at: Vec2| {
        weights
            .iter()
            .filter(|it| it.0.distance_squared(at) <= range * range)
            .map(|it| it.1)
            .sum::<f32>()
    };
    let worth = |(cell, facing): (IVec2, IVec2)| {
        let at = cell.as_vec2();
        let there =
            game.turrets.iter().find(|turret| turret.species != Species::Roomba && turret.at == at);
        let worth = match (species, there) {
            (Species::Roomba, _) => {
                let run = |way: Vec2| {
                    (0..).map(move |step| at + way * step as f32).take_while(|&it| map.is_open(it))
                };
                let beat =
                    Vec::from_iter(run(facing.as_vec2()).chain(run(-facing.as_vec2()).skip(1)));
                beat.iter().map(|&it| cover(it)).sum::<f32>() / beat.len() as f32
            }
            (_, None) => cover(at),
            (_, Some(turret)) if turret.species == species && turret.level < MOST_LEVEL => {
                cover(at) * 1.1
            }
            _ => 0.0,
        };
        (worth, at, facing.as_vec2())
    };
    let open = map.tiles.cells().filter(|cell| map.is_open(cell.as_vec2()));
    let sites = open.flat_map(|cell| {
        SIDES
            .into_iter()
            .take(if species == Species::Roomba { 2 } else { 1 })
            .map(move |facing| (cell, facing))
    });
    sites
        .map(worth)
        .filter(|it| it.0 > 0.0)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|it| (it.1, it.2))
}
