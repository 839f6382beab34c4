//! Where a mission says to fly and to aim, with no thought of danger.

use glam::Vec2;

use super::mission::{Mission, Task};
use crate::{
    NeonFire,
    content::{Content, level::EnemyKind},
    rules::{Enemy, Ship, turned},
};

/// How near a switch the bot stops to shoot it.
pub const SWITCH_RANGE: f32 = 7.5;

/// Who flies a plan, and where.
#[derive(Clone, Copy)]
pub struct Cockpit<'a> {
    pub content: &'a Content,
    pub mission: &'a Mission,
    pub seat: usize,
    /// Whether to keep to an eight-way stick and two buttons.
    pub one_stick: bool,
    /// How much it minds spending the meter; 1 is usual.
    pub thrift: f32,
}

impl Cockpit<'_> {
    /// The thrust that serves the mission.
    pub fn course(&self, game: &NeonFire, ship: &Ship) -> Vec2 {
        let arrived = match self.mission.task {
            Task::Travel => game.room != self.mission.room,
            Task::Throw(switch) => self.can_throw(switch, ship),
            Task::Breach(door) => {
                // A launcher fires only at what it can see.
                let launchers = self.content.level.launchers.iter();
                let mut launchers = launchers.filter(|it| it.serves(&self.content.doors[door]));
                match launchers.next().filter(|_| game.missiles.is_empty()) {
                    Some(it) if !self.content.walls.is_clear(ship.at, it.at, 0.5) => {
                        return it.at - ship.at;
                    }
                    Some(_) => true,
                    None => self.mission.field.distance(ship.at) < 1.0,
                }
            }
            Task::Fight => match self.station(game, ship) {
                Some(station) => return (station - ship.at) - ship.velocity * 0.5,
                None => game.enemies.is_empty() && game.swarm.is_empty(),
            },
            Task::Race => false,
            Task::Stranded => true,
        };
        let next = self.mission.ahead(self.content, ship, 2.5);
        if arrived || self.should_refill(game, ship, next) {
            return -ship.velocity;
        }
        let way = (next - ship.at).normalize_or_zero();
        (way - ship.velocity.reject_from_normalized(way) * 0.3).normalize_or_zero()
    }

    /// Whether it stands at the edge of a damper with time to spare and a meter that is not full.
    fn should_refill(&self, game: &NeonFire, ship: &Ship, next: Vec2) -> bool {
        let content = self.content;
        ship.meter + ship.charge < content.tuning.meter.full * 0.97
            && !matches!(self.mission.task, Task::Race | Task::Fight)
            && content.is_damped(next)
            && !content.is_damped(ship.at)
            && game.urgent_switch(content).is_none()
    }

    pub fn can_throw(&self, switch: usize, ship: &Ship) -> bool {
        let at = self.content.level.switches[switch].at;
        let lined_up = |stance: Vec2| (stance - at).angle_to(ship.at - at).abs() < 0.3;
        stance(self.content, switch).is_none_or(lined_up)
            && at.distance(ship.at) < SWITCH_RANGE
            && self.content.walls.is_clear(ship.at, at, 0.4)
    }

    /// Where to be in a fight: with a turret between the ship and its missile, behind a shield, or
    /// else at a fair range from the nearest enemy. Nowhere if a wall is in the way.
    fn station(&self, game: &NeonFire, ship: &Ship) -> Option<Vec2> {
        let leaders = game.enemies.iter().filter(|enemy| enemy.kind != EnemyKind::Mine);
        let (at, arm) = match (nearest(leaders, ship.at), nearest_mite(game, ship.at)) {
            (Some(enemy), mite) if mite.is_none_or(|it| it.0.distance(ship.at) > 5.0) => {
                let outward = (ship.at - enemy.at).normalize_or(Vec2::X);
                let radius = enemy.kind.radius(&self.content.tuning);
                let arm =
                    match game.missiles.iter().find(|missile| missile.turret == Some(enemy.id)) {
                        Some(missile) => {
                            turned(outward, (enemy.at - missile.at).normalize_or(outward), 1.0)
                                * (radius + 1.75)
                        }
                        None if enemy.is_shielded() => {
                            turned(outward, -enemy.facing, 0.9) * (radius + 2.6)
                        }
                        None => outward * (radius + 4.4),
                    };
                (enemy.at, arm)
            }
            (_, mite) => mite.map(|(at, _)| (at, (ship.at - at).normalize_or(Vec2::X) * 6.0))?,
        };
        self.content.walls.is_clear(ship.at, at, 0.1).then(|| at + arm)
    }

    /// The direction to shoot in, leading a target that moves.
    pub fn target(&self, game: &NeonFire, ship: &Ship) -> Option<Vec2> {
        let at = match self.mission.task {
            Task::Throw(switch) => Some(self.content.level.switches[switch].at)
                .filter(|at| at.distance(ship.at) < SWITCH_RANGE * 1.5)?,
            Task::Fight => {
                let soft = nearest(game.enemies.iter().filter(|it| !it.is_armoured()), ship.at);
                let hard = || nearest(game.enemies.iter().filter(|it| it.feels_shots()), ship.at);
                let targets = soft.or_else(hard).map(|it| (it.at, it.velocity)).into_iter();
                let targets = targets.chain(nearest_mite(game, ship.at));
                let (at, velocity) =
                    targets.min_by_key(|it| it.0.distance_squared(ship.at).to_bits())?;
                at + velocity * at.distance(ship.at)
                    / self.content.tuning.shot.speed_at(ship.charge)
            }
            _ => return None,
        };
        (at - ship.at).try_normalize()
    }
}

/// Where to shoot a heavy switch from, so that the recoil is along its wire.
pub fn stance(content: &Content, switch: usize) -> Option<Vec2> {
    let switch = &content.level.switches[switch];
    let way = (switch.wire.first()? - switch.at).try_normalize().filter(|_| switch.charge > 0.0)?;
    Some(switch.at + way * 4.5).filter(|&at| content.walls.is_clear(switch.at, at, 0.9))
}

fn nearest<'a>(enemies: impl Iterator<Item = &'a Enemy>, to: Vec2) -> Option<&'a Enemy> {
    enemies.min_by_key(|enemy| enemy.at.distance_squared(to).to_bits())
}

/// Its place and velocity.
fn nearest_mite(game: &NeonFire, to: Vec2) -> Option<(Vec2, Vec2)> {
    let nearest = game.swarm.iter().min_by_key(|mite| mite.at.distance_squared(to).to_bits());
    nearest.map(|mite| (mite.at, mite.velocity))
}
