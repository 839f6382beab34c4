//! When robots will be on each stretch of road, and so what a tower would have to shoot at.

use glam::IVec2;
use vectorcade_kit::{Grid, TICK};

use crate::{
    content::{Content, RobotKind, TowerKind},
    rules::{OutlanderRush, Tower},
};

/// The future is a bit for each of these seconds.
const SLOT: f32 = 0.5;
/// What four seconds' wait does to the worth of a shot: the robot may be dead by then.
const PATIENCE: f32 = 0.58;

/// The moments at which a cell has robots, by the kind of tower that is best against them.
type Moments = [u128; 3];

pub struct Traffic(Vec<(IVec2, Moments)>);

pub fn answer_to(robot: RobotKind) -> TowerKind {
    match robot {
        RobotKind::Trooper | RobotKind::Runner => TowerKind::Gun,
        RobotKind::Swarmer => TowerKind::Mortar,
        RobotKind::Armoured | RobotKind::Boss => TowerKind::Lance,
    }
}

impl Traffic {
    /// From now or, in a rest, from the start of the next wave.
    pub fn forecast(content: &Content, game: &OutlanderRush) -> Self {
        let out = game.robots.iter().map(|it| (it.kind, usize::from(it.door), it.along));
        let due = game.spawner.pending(&content.map.waves).map(|(wait, it)| {
            (it.kind, it.door, -(wait as f32) * TICK * content.tuning.breed(it.kind).speed)
        });
        Self::of(content, out.chain(due))
    }

    /// Each robot is a kind, a door and a distance along its route, which is negative until it is in.
    fn of(content: &Content, robots: impl Iterator<Item = (RobotKind, usize, f32)>) -> Self {
        let mut cells: Grid<Moments> = content.map.tiles.map(|_| [0; 3]);
        for (kind, door, start) in robots {
            let (route, stride) =
                (&content.map.routes[door], content.tuning.breed(kind).speed * SLOT);
            let ahead = (0..u128::BITS).map(|slot| (slot, start + stride * slot as f32));
            for (slot, along) in
                ahead.take_while(|it| it.1 < route.length()).filter(|it| it.1 >= 0.0)
            {
                cells[route.0[(along + 0.5) as usize]][answer_to(kind) as usize] |= 1 << slot;
            }
        }
        Self(cells.iter().filter(|it| *it.1 != [0; 3]).map(|(cell, &it)| (cell, it)).collect())
    }

    /// About how many seconds a tower would spend shooting, if it could start in `wait` ticks.
    pub fn worth(&self, content: &Content, tower: &Tower, wait: u32) -> f32 {
        let (range, mut any, mut prey) = (tower.range(content), 0, 0);
        for (cell, moments) in &self.0 {
            if (*cell - tower.cell).length_squared() as f32 <= range * range {
                any |= moments[0] | moments[1] | moments[2];
                prey |= moments[tower.kind as usize];
            }
        }
        let awake = u128::MAX.unbounded_shl((wait as f32 * TICK / SLOT).round() as u32);
        let seconds = |moments: u128| {
            let spans = (moments & awake).to_be_bytes().into_iter();
            spans.fold(0.0, |later, span| later * PATIENCE + span.count_ones() as f32 * SLOT)
        };
        (seconds(any) + seconds(prey)) / 2.0
    }
}
