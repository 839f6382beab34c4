//! Builds an arena from a level's recipe.
//!
//! Structures are placed in opposite pairs, so that no side is favoured, and each keeps a corridor
//! from every other and from the wall, so that the floor stays in one piece. The first go between
//! the starts.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};
use vectorcade_kit::Rng;

use super::{FLOOR_AREA, GATES, HALF, STARTS, depth, has_line_of_fire, structures::build};
use crate::{
    content::{Level, Structure},
    matter::{Body, MOST_BODIES},
};

const FRESH_STARTS: usize = 48;
const TRIES: usize = 60;
const FILLER_TRIES: usize = 260;
/// Pairs of starts; the rest are their opposites.
const RIVALS: [[usize; 2]; 4] = [[0, 2], [0, 1], [2, 3], [0, 3]];

struct Site<'a> {
    level: &'a Level,
    rng: &'a mut Rng,
    bodies: Vec<Body>,
    built: Vec<Structure>,
}

pub fn generate(level: &Level, rng: &mut Rng) -> Vec<Body> {
    let given = Vec::from_iter(level.objects.iter().flat_map(|object| {
        build(object.kind, object.at, Vec2::from_angle(object.turn.to_radians()), None)
    }));
    if level.cover == 0.0 {
        return given;
    }
    let mut site = Site { level, rng, bodies: Vec::new(), built: Vec::new() };
    for attempt in 0..FRESH_STARTS {
        (site.bodies, site.built) = (given.clone(), Vec::new());
        // In a cramped recipe, variety gives way before fairness does.
        if site.screen_starts() && (attempt >= FRESH_STARTS / 3 || site.build_one_of_each()) {
            break;
        }
    }
    for _ in 0..FILLER_TRIES {
        let kind = site.choose();
        site.try_anywhere(kind);
    }
    site.bodies
}

impl Site<'_> {
    fn screen_starts(&mut self) -> bool {
        RIVALS.iter().all(|pair| self.screen(pair.map(|it| STARTS[it])))
    }

    /// Says whether there was room. Pillars are only for filling gaps.
    fn build_one_of_each(&mut self) -> bool {
        let mut wanted =
            self.level.mix.iter().filter(|it| *it.1 > 0.0 && *it.0 != Structure::Pillar);
        wanted.all(|(&kind, _)| {
            // A ruin has its window, so a pane can be done without.
            self.built.contains(&kind)
                || (0..TRIES * 2).any(|_| self.try_anywhere(kind))
                || kind == Structure::Pane
        })
    }

    fn screen(&mut self, [from, to]: [Vec2; 2]) -> bool {
        let is_blocked = |bodies: &[Body]| {
            !has_line_of_fire(bodies, from, to) && !has_line_of_fire(bodies, -from, -to)
        };
        is_blocked(&self.bodies)
            || (0..TRIES * 2).any(|attempt| {
                let kind = if attempt < TRIES { self.choose() } else { Structure::Pillar };
                let at = from.lerp(to, self.rng.range(0.15..0.85))
                    + self.rng.direction() * self.rng.range(0.0..0.9);
                self.try_at(kind, at, is_blocked)
            })
    }

    /// By weight, favouring what is not yet there.
    fn choose(&mut self) -> Structure {
        let weights = self.level.mix.iter().map(|(&kind, weight)| {
            let built = self.built.iter().filter(|&&it| it == kind).count() as f32;
            (kind, weight / (1.0 + 3.0 * built))
        });
        let mut left = self.rng.unit() * weights.clone().map(|it| it.1).sum::<f32>();
        let chosen = weights.into_iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        chosen.map_or(Structure::Pillar, |it| it.0)
    }

    fn try_anywhere(&mut self, kind: Structure) -> bool {
        let at = (HALF - 2.2) * vec2(self.rng.unit(), self.rng.range(-1.0..1.0));
        self.try_at(kind, at, |_| true)
    }

    fn try_at(&mut self, kind: Structure, at: Vec2, serves: impl Fn(&[Body]) -> bool) -> bool {
        let angle = match kind {
            // A statue faces the camera, and a house is square to the walls.
            Structure::Statue => self.rng.range(-0.2..0.2),
            Structure::Ruin => self.rng.below(4) as f32 * FRAC_PI_2,
            _ => self.rng.below(24) as f32 * PI / 12.0,
        };
        let parts = build(kind, at, Vec2::from_angle(angle), Some(self.rng));
        let opposite = |body: &Body| {
            let facing = if body.statue.is_some() { body.facing } else { -body.facing };
            Body { at: -body.at, facing, ..body.clone() }
        };
        let area =
            self.bodies.iter().chain(&parts).chain(&parts).map(|body| body.area).sum::<f32>();
        let before = self.bodies.len();
        let mut fits =
            area <= self.level.cover * FLOOR_AREA && before + 2 * parts.len() <= MOST_BODIES;
        for parts in [Vec::from_iter(parts.iter().map(opposite)), parts] {
            fits = fits && parts.iter().all(|part| self.has_room(part));
            self.bodies.extend(parts);
        }
        fits = fits && serves(&self.bodies);
        if fits {
            self.built.push(kind);
        } else {
            self.bodies.truncate(before);
        }
        fits
    }

    fn has_room(&self, part: &Body) -> bool {
        let (outline, corridor) = (part.outline(), self.level.corridor);
        let places = STARTS.map(|at| (at, 1.3)).into_iter().chain(GATES.map(|at| (at, 1.1)));
        outline.0.iter().all(|&corner| depth(corner).0 >= corridor.min(1.6))
            && places.chain([(Vec2::ZERO, 2.3)]).all(|(at, clear)| part.near(at, clear).is_none())
            && self.bodies.iter().all(|other| part.is_clear_of(other, corridor))
    }
}
