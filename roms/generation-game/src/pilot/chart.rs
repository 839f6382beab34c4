//! The pilot's sense of how far a world is from its goal.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::Grid;

use crate::{
    design::{Aim, Design, FIELD, Start},
    world::World,
};

const CELL: f32 = 0.5;
/// A cell is blocked if its middle is this near a frozen body.
const CLEARANCE: f32 = 0.35;

/// The steps that frozen bodies add to the way from each cell to the goal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chart(Grid<u16>);

impl Chart {
    pub fn new(design: &Design) -> Self {
        let middle = |cell: IVec2| (cell.as_vec2() + 0.5) * CELL - FIELD;
        let fixtures = || design.kinds.iter().filter(|kind| kind.start == Start::Frozen);
        let is_open = |at: Vec2| {
            fixtures()
                .all(|kind| kind.places.iter().all(|&it| kind.hull().gap(at - it).0 > CLEARANCE))
        };
        let open = Grid::new((FIELD * 2.0 / CELL).as_ivec2(), |cell| is_open(middle(cell)));
        let is_goal = |&cell: &IVec2| match design.goal.aim {
            Aim::Above(height) => middle(cell).y > height,
            Aim::Zone { centre, half } => (middle(cell) - centre).abs().cmple(half).all(),
            Aim::Colour(_) | Aim::Apart(_) => true,
        };
        // The way may enter a blocked cell, since a small body's middle can, but not cross it.
        let round =
            open.distances(open.cells().filter(is_goal), |from, to| open[from].then_some(to));
        let straight = open.distances(open.cells().filter(is_goal), |_, to| Some(to));
        Self(Grid::new(open.size(), |cell| {
            round[cell].zip(straight[cell]).map_or(0, |(round, straight)| round - straight)
        }))
    }

    /// On average over the bodies that the goal is about.
    pub fn distance(&self, world: &World, design: &Design) -> f32 {
        let (mut total, mut count, mut nearest_tool) = (0.0, 0.0_f32, None);
        for (index, body) in world.subjects(design) {
            count += 1.0;
            let shortfall = world.shortfall(design, index);
            if shortfall > 0.0 {
                let detour = self
                    .0
                    .get(((body.at + FIELD) / CELL).as_ivec2())
                    .map_or(0.0, |&steps| f32::from(steps) * CELL);
                // Whatever else can move is probably a tool, and best placed behind it.
                let behind = body.at
                    + match design.goal.aim {
                        Aim::Zone { centre, .. } => (body.at - centre).normalize_or_zero() * 1.5,
                        _ => Vec2::ZERO,
                    };
                let tools = world
                    .bodies
                    .iter()
                    .filter(|it| !it.frozen && !design.concerns(it.kind) || it.follows);
                nearest_tool =
                    tools.map(|it| it.at.distance(behind)).chain(nearest_tool).reduce(f32::min);
                let missing = if matches!(design.goal.aim, Aim::Colour(_)) { 3.0 } else { 1.0 };
                total += missing + shortfall + detour;
            }
        }
        (total + 0.2 * nearest_tool.unwrap_or(0.0)) / count.max(1.0)
    }
}
