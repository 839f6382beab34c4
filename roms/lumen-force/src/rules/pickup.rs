//! Health and weapons, which appear on open floor.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::math::ticks;

use super::{LumenForce, Tick, Weapon, effects};
use crate::{arena::HALF, matter::squeeze_out, palette};

const MOST: usize = 3;
const REACH: f32 = 0.9;
/// In turn, so that each is sure to come.
const GIFTS: [Gift; 5] = [
    Gift::Weapon(Weapon::Emerald),
    Gift::Weapon(Weapon::Ruby),
    Gift::Health,
    Gift::Weapon(Weapon::White),
    Gift::Health,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gift {
    Health,
    Weapon(Weapon),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub gift: Gift,
    pub at: Vec2,
    pub born: u32,
}

impl LumenForce {
    pub(super) fn tend_pickups(&mut self, tick: &mut Tick) {
        let (tuning, interval) = (tick.tuning, ticks(tick.tuning.pickup.interval));
        if self.age() % interval == interval / 4 {
            let (gift, at) =
                (GIFTS[(self.age() / interval) as usize % GIFTS.len()], self.open_place());
            self.pickups.drain(..self.pickups.len().saturating_sub(MOST - 1));
            self.pickups.push(Pickup { gift, at, born: self.tick });
            effects::arrive(at, palette::gift(gift, tuning), "appear", tick.cues);
        }
        self.pickups.retain_mut(|pickup| {
            squeeze_out(&self.bodies, &mut pickup.at, 0.5, |_, _| {});
            let near = self.fighters.iter_mut().filter(|it| it.is_alive());
            let near = near.map(|it| (it.at.distance(pickup.at), it)).filter(|it| it.0 < REACH);
            let Some((_, fighter)) = near.min_by(|a, b| a.0.total_cmp(&b.0)) else { return true };
            match pickup.gift {
                Gift::Health => {
                    fighter.health =
                        (fighter.health + tuning.pickup.health).min(tuning.fighter.health);
                }
                Gift::Weapon(weapon) => {
                    (fighter.weapon, fighter.heat, fighter.is_locked) = (weapon, 0.0, false);
                }
            }
            let sound = if pickup.gift == Gift::Health { "heal" } else { "arm" };
            effects::arrive(pickup.at, palette::gift(pickup.gift, tuning), sound, tick.cues);
            false
        });
    }

    /// Of a few places, the one that is furthest from anyone and anything.
    fn open_place(&mut self) -> Vec2 {
        let places = [(); 12]
            .map(|()| (HALF - 2.0) * vec2(self.rng.range(-0.7..0.7), self.rng.range(-1.0..1.0)));
        let room = |at: &Vec2| {
            let taken = self.alive().map(|it| it.1.at).chain(self.pickups.iter().map(|it| it.at));
            let taken = taken.chain(self.beacon().map(|it| it.0)).map(|it| it.distance(*at));
            let walls = self.bodies.iter().filter_map(|body| body.near(*at, 1.0)).map(|it| it.0);
            taken.chain(walls).fold(6.0, f32::min)
        };
        places
            .into_iter()
            .max_by(|one, other| room(one).total_cmp(&room(other)))
            .unwrap_or_default()
    }
}
