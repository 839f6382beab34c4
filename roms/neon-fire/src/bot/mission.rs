//! What the bot should be doing, worked out from the level and its doors.

use std::sync::Arc;

use glam::Vec2;

use super::chart::{Chart, Field};
use crate::{
    NeonFire,
    content::{Content, DoorSet},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Reach the next room, or the goal.
    Travel,
    /// Go and shoot this switch.
    Throw(usize),
    Fight,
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
        let way = |target: Vec2, open| {
            Some(chart.field(content, target, open)).filter(|field| field.distance(at).is_finite())
        };
        if !game.enemies.is_empty() {
            return mission(Task::Fight, quarry_field(chart, content, game, at));
        }
        let target = level.rooms.get(game.room + 1).map_or(level.goal, |room| room.entrance);
        if let Some(field) = way(target, open) {
            return mission(Task::Travel, field);
        }

        // The nearest switch that opens the way or, failing that, opens anything.
        let useful = content.switches.iter().enumerate().filter(|it| it.1.opens & !open != 0);
        let best = useful
            .filter_map(|(index, wiring)| {
                let field = way(level.switches[index].at, open)?;
                let opens_way = way(target, (open | wiring.opens) & !wiring.closes).is_some();
                Some(((!opens_way, field.distance(at).to_bits()), index, field))
            })
            .min_by_key(|(rank, ..)| *rank);
        match best {
            Some((_, index, field)) => mission(Task::Throw(index), field),
            None => mission(Task::Stranded, chart.field(content, at, open)),
        }
    }

    pub fn is_current(&self, content: &Content, game: &NeonFire, seat: usize) -> bool {
        (self.room, self.open) == (game.room, game.open_doors(content))
            && (self.task == Task::Fight) != game.enemies.is_empty()
            && (self.task == Task::Fight || self.field.distance(game.ships[seat].at).is_finite())
    }
}

/// The way to the nearest enemy, for when none is in sight.
fn quarry_field(chart: &Chart, content: &Content, game: &NeonFire, at: Vec2) -> Field {
    let quarry = super::plan::nearest(game.enemies.iter(), at).map_or(at, |enemy| enemy.at);
    chart.field(content, quarry, game.open_doors(content))
}
