//! Colliders, fields, the drones' slots and their paths.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec3};
use vectorcade_kit::{Ink, Medium};

use super::Canvas;
use crate::{
    content::level::{EnemyKind, Switch},
    rules::{GOAL_RADIUS, SHIELD_ARC, nearest_ship, trap::blades},
    space::{Capsule, sides},
};

const SOLID: Ink = Ink::new(vec3(0.2, 1.8, 0.2), 2.0);
const HARMFUL: Ink = Ink::new(vec3(1.8, 1.8, 0.1), 2.0);
const INTENT: Ink = Ink::new(Vec3::splat(1.2), 2.0);
/// The share of its light that the game keeps.
const DIMMED: f32 = 0.2;
/// Waypoints drawn for one drone.
const LONGEST_PATH: usize = 12;

impl Canvas<'_> {
    pub(super) fn debug(&mut self) {
        if self.view.medium == Medium::Pixels {
            self.dim_the_game();
        }
        let (game, content, tuning) = (self.game, self.content, &self.content.tuning);
        let obstacles = game.obstacles(content);
        let switches = content.level.switches.iter().map(|it| (it.at, Switch::RADIUS));
        let ships = game.ships.iter().map(|ship| (ship.at, tuning.ship.radius));
        let enemies = game.enemies.iter().map(|enemy| (enemy.at, enemy.kind.radius(tuning)));
        let discs = switches
            .chain(ships)
            .chain(enemies)
            .chain(content.level.goal.map(|goal| (goal, GOAL_RADIUS)));
        let solids = content
            .walls
            .sides()
            .chain(obstacles.barriers.iter().chain(&obstacles.bodies).copied());
        for solid in solids.chain(discs.map(|(at, radius)| Capsule::disc(at, radius))) {
            self.collider(&solid, SOLID);
        }
        let shots = game.shots.iter().map(|shot| Capsule::disc(shot.at, shot.radius(tuning)));
        let missiles = game.missiles.iter().map(|it| Capsule::disc(it.at, tuning.missile.radius));
        for harm in
            blades(content, self.time, self.seen).map(|it| it.0).chain(shots).chain(missiles)
        {
            self.collider(&harm, HARMFUL);
        }

        for mite in &game.swarm {
            self.collider(&Capsule::disc(mite.at, tuning.mite.radius), HARMFUL);
        }
        for enemy in &game.enemies {
            let harms = enemy.beams(&content.walls).chain(self.line_of_attack(enemy));
            harms.for_each(|harm| self.collider(&harm, HARMFUL));
            if enemy.kind == EnemyKind::Mine {
                self.collider(&Capsule::disc(enemy.at, tuning.mine.force), INTENT);
            } else if enemy.is_shielded() {
                let edge = |turn| enemy.at + Vec2::from_angle(turn).rotate(enemy.facing) * 2.5;
                self.overlay([edge(-SHIELD_ARC), enemy.at, edge(SHIELD_ARC)], SOLID);
            }
        }
        let wells = content.level.wells.iter().map(|well| Capsule::disc(well.at, well.radius));
        let streams = content.streams.iter().flat_map(|stream| stream.legs.iter().copied());
        let regions = content.dampers.iter().chain([&content.rooms[game.room].zone]);
        let outlines = regions.flat_map(|region| &region.loops).flat_map(|points| sides(points));
        wells.chain(streams).chain(outlines).for_each(|field| self.collider(&field, INTENT * 0.5));

        for drone in game.enemies.iter().filter(|enemy| enemy.kind == EnemyKind::Drone) {
            let Some(seat) = nearest_ship(&game.ships, drone.at) else { continue };
            let slot = game.slot_place(drone, game.ships[seat].at, tuning, &obstacles);
            let routes = &content.rooms[game.room].routes;
            let onward = |&at: &Vec2| (at != slot).then(|| routes.next(&content.walls, at, slot));
            let path = std::iter::successors(Some(drone.at), onward).take(LONGEST_PATH);
            self.overlay(path, INTENT);
            self.collider(&Capsule::disc(slot, 0.3), INTENT);
        }
    }

    /// Lines add their light, so a collider over a model at full glow would only be white.
    fn dim_the_game(&mut self) {
        for layer in [&mut self.picture.floor, &mut self.picture.world] {
            let inks = layer.beams.iter_mut().flat_map(|beam| &mut beam.inks);
            let faces = layer.faces.iter_mut().flat_map(|face| &mut face.colours);
            inks.map(|ink| &mut ink.colour).chain(faces).for_each(|colour| *colour *= DIMMED);
        }
    }

    fn collider(&mut self, shape: &Capsule, ink: Ink) {
        if !shape.bounds().overlaps(self.seen) {
            return;
        } else if shape.radius == 0.0 {
            return self.overlay([shape.from, shape.to()], ink);
        }
        let cap = |end: Vec2, arm: Vec2| {
            (0..=8_u8)
                .map(move |step| end + Vec2::from_angle(f32::from(step) * PI / 8.0).rotate(arm))
        };
        let arm = shape.direction.perp() * shape.radius;
        self.overlay(
            cap(shape.from, arm).chain(cap(shape.to(), -arm)).chain([shape.from + arm]),
            ink,
        );
    }

    /// In the HUD, where no solid can hide it.
    fn overlay(&mut self, points: impl IntoIterator<Item = Vec2>, ink: Ink) {
        let projection = self.picture.camera.projection();
        let seen = points.into_iter().filter_map(|at| projection.project(at.extend(0.0)));
        self.picture.hud.path(seen, ink);
    }
}
