//! What the bot should be doing, worked out from the level and its doors.

use std::sync::Arc;

use glam::Vec2;

use super::{
    chart::{Chart, Field},
    cockpit::stance,
};
use crate::{
    NeonFire,
    content::{Content, DoorSet},
    rules::Ship,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Reach the next room, or the goal.
    Travel,
    /// Go and shoot this switch.
    Throw(usize),
    /// Lead a missile into this barricade.
    Breach(usize),
    Fight,
    Race,
    /// There is no way on for now.
    Stranded,
}

#[derive(Clone)]
pub struct Mission {
    pub task: Task,
    pub field: Arc<Field>,
    pub room: usize,
    open: DoorSet,
}

impl Mission {
    pub fn new(chart: &Chart, content: &Content, game: &NeonFire, seat: usize) -> Self {
        let (level, at, open) = (&content.level, game.ships[seat].at, game.open_doors(content));
        let mission = |task, field| Self { task, field: Arc::new(field), room: game.room, open };
        let field = |target: Vec2, open| chart.field(content, target, open, Some(at));
        if content.track.is_some() {
            return mission(Task::Race, field(at, open));
        } else if game.is_fighting() {
            let quarry =
                game.enemies.iter().map(|it| it.at).chain(game.swarm.iter().map(|it| it.at));
            let quarry = quarry.min_by_key(|it| it.distance_squared(at).to_bits());
            return mission(Task::Fight, field(quarry.unwrap_or(at), open));
        }
        let target =
            content.rooms.get(game.room + 1).map(|room| room.entrance).or(level.goal).unwrap_or(at);
        let way = |target, open| Some(field(target, open)).filter(|it| it.distance(at).is_finite());
        if let Some(field) = way(target, open) {
            return mission(Task::Travel, field);
        }

        // The nearest switch or barricade that opens anything, and in this room if it can be.
        let switches = content.switches.iter().enumerate().filter(|it| it.1.opens & !open != 0);
        let switches = switches.map(|(last, wiring)| {
            let mut chain = std::iter::successors(Some(last), |&it| content.switches[it].after);
            let next = chain.find(|&it| game.is_primed(it, content)).unwrap_or(last);
            (
                wiring.room.is_some_and(|it| it != game.room),
                Task::Throw(next),
                stance(content, next).unwrap_or(level.switches[next].at),
            )
        });
        let barricades = content.doors_in(content.barricades & !open).flat_map(|(index, door)| {
            let places = [-1.8, 1.8].map(|side| door.middle() + door.direction.perp() * side);
            places.map(|at| (false, Task::Breach(index), at))
        });
        let mut jobs: Vec<_> = switches.chain(barricades).collect();
        jobs.sort_by_key(|&(elsewhere, _, place)| {
            (elsewhere, place.distance_squared(at).to_bits())
        });
        let possible =
            jobs.into_iter().find_map(|(_, task, place)| Some(mission(task, way(place, open)?)));
        possible.unwrap_or_else(|| mission(Task::Stranded, field(at, open)))
    }

    pub fn is_current(&self, content: &Content, game: &NeonFire, seat: usize) -> bool {
        let on_the_chart = || self.field.distance(game.ships[seat].at).is_finite();
        (self.room, self.open) == (game.room, game.open_doors(content))
            && (self.task == Task::Fight) == game.is_fighting()
            && match self.task {
                Task::Fight | Task::Race => true,
                Task::Throw(it) => {
                    game.countdowns[it] == 0.0 && game.is_primed(it, content) && on_the_chart()
                }
                _ => on_the_chart(),
            }
    }

    /// The place about `distance` further along the way.
    pub fn ahead(&self, content: &Content, ship: &Ship, distance: f32) -> Vec2 {
        match &content.track {
            Some(track) => track.place(ship.progress + distance + 2.0),
            None => self.field.ahead(ship.at, distance),
        }
    }
}
