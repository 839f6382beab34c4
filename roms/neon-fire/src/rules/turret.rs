//! Turrets, and the missiles that are their weapon and their weakness.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{NeonFire, Tick, effects, nearest_ship};
use crate::{
    content::{Content, level::Launcher},
    space::Capsule,
};

const EXHAUST_TICKS: u32 = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    pub at: Vec2,
    pub facing: Vec2,
    /// The id of the enemy that fired it, unless a launcher did.
    pub turret: Option<u32>,
    /// Whether it has left that turret, and so can hit it.
    pub armed: bool,
    /// In seconds.
    pub age: f32,
}

impl Launcher {
    /// Chances to fire, a second.
    pub const RATE: f32 = 0.5;

    pub fn serves(&self, barricade: &Capsule) -> bool {
        barricade.reaches(self.at, Self::RANGE)
    }
}

impl NeonFire {
    pub(super) fn work_turret(&mut self, index: usize, tick: &mut Tick) {
        let turret = &mut self.enemies[index];
        if self.missiles.iter().any(|missile| missile.turret == Some(turret.id)) {
            return;
        }
        turret.reload -= tick.seconds;
        if turret.reload <= 0.0 {
            (turret.reload, turret.since_shot) = (tick.tuning.turret.reload, 0.0);
            let turret = *turret;
            self.launch(Some(turret.id), turret.at, turret.facing, tick);
        }
    }

    pub(super) fn launch(
        &mut self,
        turret: Option<u32>,
        from: Vec2,
        facing: Vec2,
        tick: &mut Tick,
    ) {
        effects::missile_launched(tick.cues, from, facing);
        let at = from + facing * 0.5;
        self.missiles.push(Missile { at, facing, turret, armed: false, age: 0.0 });
    }

    /// Whether a launcher still has a barricade to break.
    pub(crate) fn is_live(&self, launcher: &Launcher, content: &Content) -> bool {
        let mut barricades = content.doors_in(content.barricades);
        barricades.any(|(index, door)| self.doors[index] == 0.0 && launcher.serves(door))
    }

    /// Launchers share one missile between them, and fire on a beat.
    pub(super) fn work_launchers(&mut self, tick: &mut Tick) {
        let beat = |ago: f32| ((self.time() - f64::from(ago)) * f64::from(Launcher::RATE)).floor();
        if beat(0.0) == beat(tick.seconds) || self.missiles.iter().any(|it| it.turret.is_none()) {
            return;
        }
        for launcher in &tick.content.level.launchers {
            let Some(seat) = nearest_ship(&self.ships, launcher.at) else { return };
            let (way, distance) = (self.ships[seat].at - launcher.at).normalize_and_length();
            if distance < Launcher::RANGE
                && self.is_live(launcher, tick.content)
                && tick.obstacles.sees(launcher.at, self.ships[seat].at)
            {
                return self.launch(None, launcher.at, way, tick);
            }
        }
    }

    pub(super) fn move_missiles(&mut self, tick: &mut Tick) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let spent = self.move_missile(missile, tick);
            if spent {
                effects::missile_exploded(tick.cues, missile);
                self.break_barricades(missile.at, tick);
            } else if self.phase_ticks.is_multiple_of(EXHAUST_TICKS) {
                effects::missile_exhaust(tick.cues, missile, self.phase_ticks);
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
        missile.armed |= missile.turret.is_none();
        let mut orphaned = missile.turret.is_some();
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            let touching = enemy.health > 0.0 && touches(enemy.at, enemy.kind.radius(tuning));
            if Some(enemy.id) == missile.turret {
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
