//! Finding a shot.

use glam::Vec2;
use vectorcade_kit::plane::{Capsule, sides};

use crate::{
    LumenForce, arena,
    content::Tuning,
    matter::{Material, Struck, cast},
    rules::{Goal, Species},
};

/// Further than this, a bank shot is hopeless.
const LONGEST: f32 = 24.0;
/// Cover this near is worth cutting down.
const CUTTING_RANGE: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Aim {
    pub way: Vec2,
    pub suits_grenade: bool,
}

struct Gunner<'a> {
    game: &'a LumenForce,
    tuning: &'a Tuning,
    seat: usize,
    at: Vec2,
}

/// A straight shot at one of the nearest foes, or else a banked one, or else one at its cover.
pub fn best(game: &LumenForce, tuning: &Tuning, seat: usize, banks: bool) -> Option<Aim> {
    let gunner = Gunner { game, tuning, seat, at: game.fighters[seat].at };
    let mut foes = Vec::from_iter(game.foes(seat));
    let urgency =
        |at: Vec2| at.distance(gunner.at) + game.beacon().map_or(0.0, |it| it.0.distance(at));
    foes.sort_by(|one, other| urgency(one.0).total_cmp(&urgency(other.0)));
    foes.truncate(3);
    let straight = || foes.iter().find_map(|&foe| gunner.straight(foe));
    let banked = || foes.iter().filter(|_| banks).find_map(|&foe| gunner.banked(foe));
    straight().or_else(banked).or_else(|| gunner.at_cover(foes.first()?.0))
}

impl Gunner<'_> {
    fn straight(&self, foe: (Vec2, Vec2)) -> Option<Aim> {
        let to = self.lead(foe, foe.0.distance(self.at));
        let (way, distance) = (to - self.at).normalize_and_length();
        let is_safe_to_bomb = self.game.beacon().is_none() || to.length() > 6.0;
        (self.is_clear(self.at, to) && !self.is_shielded(foe.0, way)).then_some(Aim {
            way,
            suits_grenade: (5.0..9.0).contains(&distance) && is_safe_to_bomb,
        })
    }

    /// Aims at the foe's image in each mirror and wall, and keeps the strongest shot that gets there.
    fn banked(&self, foe: (Vec2, Vec2)) -> Option<Aim> {
        let mirrors = self.game.bodies.iter().filter(|body| body.material == Material::Mirror);
        let outlines = Vec::from_iter(mirrors.map(|body| body.outline()));
        let walls = arena::corners();
        let faces = outlines.iter().flat_map(|it| sides(&it.0)).map(|side| (side, 1.0));
        let shots =
            faces.chain(sides(&walls).map(|side| (side, 1.6))).filter_map(|(side, cost)| {
                let normal = side.direction.perp();
                let image = |at: Vec2| at - normal * 2.0 * (at - side.from).dot(normal);
                let to = self.lead(foe, image(foe.0).distance(self.at));
                let (way, distance) = (image(to) - self.at).normalize_and_length();
                let struck = self.cast(self.at, way, distance).filter(|_| distance < LONGEST)?;
                let bounce = self.at + way * struck.distance + struck.normal * 0.01;
                let comes_back =
                    Capsule::new(bounce, to, 0.3).reaches(self.at, self.tuning.fighter.radius);
                (side.reaches(bounce, 0.05)
                    && !comes_back
                    && !self.is_shielded(foe.0, way.reflect(normal))
                    && self.is_clear(self.at, bounce)
                    && self.is_clear(bounce, to))
                .then_some((way, distance * cost))
            });
        shots
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(way, _)| Aim { way, suits_grenade: false })
    }

    fn at_cover(&self, foe: Vec2) -> Option<Aim> {
        let (way, distance) = (foe - self.at).normalize_and_length();
        let struck = self.cast(self.at, way, distance.min(CUTTING_RANGE))?;
        let suits_grenade = struck.distance > 4.5 && !matches!(self.game.goal, Goal::Siege(_));
        (self.game.bodies[struck.body?].material != Material::Mirror
            && self.is_clear(self.at, self.at + way * (struck.distance - 0.01)))
        .then_some(Aim { way, suits_grenade })
    }

    /// Where a foe will be, or most of the way there, when light has gone `distance`.
    fn lead(&self, (at, velocity): (Vec2, Vec2), distance: f32) -> Vec2 {
        at + velocity * (distance / self.tuning.light.speed).min(0.7) * 0.8
    }

    fn cast(&self, from: Vec2, way: Vec2, reach: f32) -> Option<Struck> {
        cast(self.game.bodies.iter().enumerate(), from, way, reach)
    }

    /// Of obstacles, and of anything on its own side.
    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let (game, line) = (self.game, Capsule::new(from, to, 0.2));
        let mates =
            game.alive().filter(|it| it.0 != self.seat && !game.are_rivals(it.0, self.seat));
        let mut friends =
            mates.map(|it| (it.1.at, self.tuning.fighter.radius)).chain(game.beacon());
        self.cast(from, line.direction, line.length).is_none()
            && !friends.any(|(at, radius)| line.reaches(at, radius))
    }

    fn is_shielded(&self, foe: Vec2, way: Vec2) -> bool {
        self.game
            .pests
            .iter()
            .any(|it| it.at == foe && it.species == Species::Scarab && it.is_shielded(-way))
    }
}
