//! Turrets, and the missiles that are their weapon and their weakness.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{NeonFire, Tick, effects, nearest_ship};

const EXHAUST_TICKS: u32 = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    pub at: Vec2,
    pub facing: Vec2,
    /// The id of the turret that fired it.
    pub turret: u8,
    /// Whether it has left that turret, and so can hit it.
    pub armed: bool,
    /// In seconds.
    pub age: f32,
}

impl NeonFire {
    pub(super) fn work_turret(&mut self, index: usize, tick: &mut Tick) {
        let turret = &mut self.enemies[index];
        if self.missiles.iter().any(|missile| missile.turret == turret.id) {
            return;
        }
        turret.reload -= tick.seconds;
        if turret.reload <= 0.0 {
            (turret.reload, turret.since_shot) = (tick.tuning.turret.reload, 0.0);
            effects::missile_launched(tick.cues, turret);
            let (at, facing) = (turret.at + turret.facing * 0.5, turret.facing);
            self.missiles.push(Missile { at, facing, turret: turret.id, armed: false, age: 0.0 });
        }
    }

    pub(super) fn move_missiles(&mut self, tick: &mut Tick) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let spent = self.move_missile(missile, tick);
            if spent {
                effects::missile_exploded(tick.cues, missile);
            } else if self.elapsed.is_multiple_of(EXHAUST_TICKS) {
                effects::missile_exhaust(tick.cues, missile, self.elapsed);
            }
            !spent
        });
        self.missiles = missiles;
    }

    /// Returns whether it explodes.
    fn move_missile(&mut self, missile: &mut Missile, tick: &mut Tick) -> bool {
        let (tuning, prey) = (tick.tuning, nearest_ship(&self.ships, missile.at));
        if let Some(bearing) = prey.and_then(|it| (self.ships[it].at - missile.at).try_normalize())
        {
            let turn = missile.facing.angle_to(bearing) * tuning.missile.turn_rate * tick.seconds;
            missile.facing = Vec2::from_angle(turn).rotate(missile.facing).normalize_or(bearing);
        }
        let step = missile.facing * tuning.missile.speed * tick.seconds;
        if tick.obstacles.sweep(missile.at, step, tuning.missile.radius).is_some() {
            return true;
        }
        missile.at += step;
        missile.age += tick.seconds;

        let at = missile.at;
        let touches = |other: Vec2, radius| at.distance(other) < radius + tuning.missile.radius;
        if let Some(seat) = prey.filter(|&seat| touches(self.ships[seat].at, tuning.ship.radius)) {
            self.ships[seat].velocity += missile.facing * tuning.traps.bounce;
            self.hurt(seat, tuning.missile.damage, tick);
            return true;
        }
        let mut orphaned = true;
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            let touching = enemy.health > 0.0 && touches(enemy.at, enemy.kind.radius(tuning));
            if enemy.id == missile.turret {
                orphaned = false;
                missile.armed |= !touching;
            }
            if touching && missile.armed {
                self.damage_enemy(index, tuning.missile.damage, prey, tick);
                return true;
            }
        }
        orphaned || missile.age > tuning.missile.fuse
    }
}
