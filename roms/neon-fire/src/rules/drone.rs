//! Drones, which surround a ship and shoot at it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Enemy, NeonFire, Shot, Tick, effects, nearest_ship};
use crate::{
    content::{level::EnemyKind, tuning::Tuning},
    space::Obstacles,
};

/// An enemy thinks again this often, each on a tick of its own.
const THINK_TICKS: u32 = 10;
/// Turns to try, in radians, when a wall crowds a slot.
const SLOT_SWINGS: [f32; 8] = [0.0, 0.5, -0.5, 1.1, -1.1, 1.8, -1.8, TAU / 2.0];
/// It slows within this distance of its waypoint.
const BRAKING: f32 = 0.9;
/// It steers round anything this near to its hull.
const ELBOW_ROOM: f32 = 1.2;

impl NeonFire {
    /// Spaces the slots evenly, and deals them in the order the drones already stand.
    pub(super) fn form_ring(&mut self) {
        let ships = &self.ships;
        let bearing = |drone: &Enemy| {
            nearest_ship(ships, drone.at).map_or(0.0, |seat| (drone.at - ships[seat].at).to_angle())
        };
        let drones = self.enemies.iter_mut().filter(|enemy| enemy.kind == EnemyKind::Drone);
        let mut drones: Vec<_> = drones.collect();
        drones.sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
        let (count, mut best_fit) = (drones.len() as f32, Vec2::ZERO);
        for (place, drone) in drones.into_iter().enumerate() {
            drone.slot = place as f32 / count;
            best_fit += Vec2::from_angle(bearing(drone) - drone.slot * TAU);
        }
        self.ring_angle = best_fit.to_angle();
    }

    pub(super) fn turn_ring(&mut self, tick: &Tick) {
        self.ring_angle += tick.tuning.drone.ring_turn.to_radians() * tick.seconds;
        self.ring_angle %= TAU;
    }

    /// Where a drone wants to be. Walls pull the slot in or swing it aside, so it always has a
    /// clear line to `prey`.
    pub(crate) fn slot_place(
        &self,
        drone: &Enemy,
        prey: Vec2,
        tuning: &Tuning,
        obstacles: &Obstacles,
    ) -> Vec2 {
        let mut roomiest = (0.0, prey);
        for swing in SLOT_SWINGS {
            let angle = self.ring_angle + drone.slot * TAU + swing;
            let arm = Vec2::from_angle(angle) * tuning.drone.ring_radius;
            let hit = obstacles.sweep(prey, arm, tuning.drone.radius);
            let share = hit.map_or(1.0, |hit| hit.share * 0.9);
            if share > 0.55 {
                return prey + arm * share;
            } else if share > roomiest.0 {
                roomiest = (share, prey + arm * share);
            }
        }
        roomiest.1
    }

    pub(super) fn work_drone(&mut self, index: usize, prey: Vec2, tick: &mut Tick) {
        let (mut drone, tuning) = (self.enemies[index], &tick.tuning.drone);
        if self.is_thinking(&drone) {
            let slot = self.slot_place(&drone, prey, tick.tuning, &tick.obstacles);
            let routes = &tick.content.rooms[self.room].routes;
            drone.waypoint = routes.next(&tick.content.walls, drone.at, slot);
        }
        self.steer(&mut drone, tuning.speed, tick);
        tick.obstacles.slide(&mut drone.at, &mut drone.velocity, tuning.radius, tick.seconds);

        drone.reload = (drone.reload - tick.seconds).max(0.0);
        if drone.reload == 0.0
            && drone.at.distance(prey) <= tuning.fire_range
            && tick.obstacles.sees(drone.at, prey)
        {
            drone.reload = tuning.fire_interval;
            if self.rng.chance(tuning.fire_chance) {
                drone.velocity -= drone.facing * tuning.recoil;
                drone.since_shot = 0.0;
                effects::drone_fired(tick.cues, &drone);
                self.add_shot(Shot {
                    at: drone.at + drone.facing * tuning.radius * 0.7,
                    velocity: drone.facing * tuning.shot_speed,
                    damage: tuning.shot_damage,
                    range: tuning.shot_range,
                    seat: None,
                });
            }
        }
        self.enemies[index] = drone;
    }

    pub(super) fn is_thinking(&self, enemy: &Enemy) -> bool {
        self.elapsed % THINK_TICKS == enemy.id % THINK_TICKS
    }

    /// Accelerates any enemy towards its waypoint.
    pub(super) fn steer(&self, enemy: &mut Enemy, speed: f32, tick: &Tick) {
        let seek = ((enemy.waypoint - enemy.at) / BRAKING).clamp_length_max(1.0);
        let wanted = (seek + self.avoidance(enemy, seek, tick.tuning)).clamp_length_max(1.0);
        let change = tick.tuning.drone.acceleration * tick.seconds;
        enemy.velocity = enemy.velocity.move_towards(wanted * speed, change);
    }

    /// Away from what is near, and sideways too, so that a head-on meeting never balances.
    fn avoidance(&self, drone: &Enemy, seek: Vec2, tuning: &Tuning) -> Vec2 {
        let ships = self.ships.iter().filter(|ship| ship.is_flying());
        let others = self.enemies.iter().filter(|other| other.id != drone.id);
        let bodies = (ships.map(|ship| (ship.at, tuning.ship.radius + ELBOW_ROOM)))
            .chain(others.map(|other| (other.at, other.kind.radius(tuning))));
        let mut push = Vec2::ZERO;
        for (at, radius) in bodies {
            let reach = radius + tuning.drone.radius + ELBOW_ROOM;
            if drone.at.distance_squared(at) < reach * reach {
                let (away, distance) = (drone.at - at).normalize_and_length();
                let aside = away.perp() * away.perp().dot(seek).signum();
                push += (away + aside * 0.8) * (reach - distance) / ELBOW_ROOM;
            }
        }
        push
    }
}
