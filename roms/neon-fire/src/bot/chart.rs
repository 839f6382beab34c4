//! The bot's map of the level, and flow fields over it.

use std::{cmp::Reverse, collections::BinaryHeap, f32::consts::SQRT_2};

use glam::Vec2;

use crate::{
    content::{Content, DoorSet, level::Launcher},
    space::{Area, Capsule, Grid},
};

const PITCH: f32 = 0.5;
/// Flying nearer than this to a wall or a trap costs extra.
const MARGIN: f32 = 1.5;
const OVERSHOOT: f32 = 30.0;

/// What it costs to fly a unit of distance in each cell; infinity where a ship cannot be.
pub struct Chart {
    grid: Grid,
    costs: Vec<f32>,
}

/// The way to one place from everywhere.
pub struct Field {
    grid: Grid,
    distances: Vec<f32>,
    /// The next cell on the way.
    onward: Vec<u32>,
}

impl Chart {
    pub fn new(content: &Content) -> Self {
        let (level, hull) = (&content.level, content.tuning.ship.radius);
        let grid = Grid::new(content.walls.floor.bounds.grown(PITCH * 2.0), PITCH);
        let cost = |cell| match content.walls.clearance(grid.centre(cell), MARGIN) {
            // Wide enough that no step crosses a wall, however small the ship.
            clearance if clearance < (hull - 0.1).max(PITCH * 0.75) => f32::INFINITY,
            clearance => 1.0 + (MARGIN - clearance).max(0.0),
        };
        let mut chart = Self { grid, costs: (0..grid.count()).map(cost).collect() };

        let spikes = level.spikes.iter().map(|it| (Capsule::disc(it.at, it.radius), 8.0));
        let rotors = level.rotors.iter().map(|it| (Capsule::disc(it.at, it.radius), 1.0));
        let saws = level.saws.iter().map(|saw| {
            let swept = Capsule::new(saw.at - saw.sway, saw.at + saw.sway, saw.radius);
            (swept, if swept.length > saw.radius { 0.3 } else { 8.0 })
        });
        let wells = level.wells.iter().flat_map(|well| {
            [(0.2, 8.0), (0.55, 1.5)]
                .map(|(share, extra)| (Capsule::disc(well.at, well.radius * share), extra))
        });
        let launchers =
            level.launchers.iter().map(|it| (Capsule::disc(it.at, Launcher::RADIUS), 8.0));
        for (shape, extra) in spikes.chain(rotors).chain(saws).chain(wells).chain(launchers) {
            surcharge(&mut chart.costs, grid, &shape, hull + 0.4, extra);
        }
        chart
    }

    /// Dijkstra's search outward from `target`, through the `open` doors only. It stops some way
    /// past `seeker`, so that it costs no more in a large level.
    pub fn field(
        &self,
        content: &Content,
        target: Vec2,
        open: DoorSet,
        seeker: Option<Vec2>,
    ) -> Field {
        let (grid, mut costs) = (self.grid, self.costs.clone());
        for (_, door) in content.doors_in(!open) {
            surcharge(&mut costs, grid, door, PITCH / 2.0, f32::INFINITY);
        }
        let row = grid.columns() as isize;
        let steps = [1, -1, row, -row].map(|step| (step, PITCH));
        let diagonals = [row + 1, row - 1, 1 - row, -1 - row].map(|step| (step, PITCH * SQRT_2));

        let (mut distances, start) = (vec![f32::INFINITY; costs.len()], grid.cell(target));
        let mut onward: Vec<u32> = (0..costs.len() as u32).collect();
        distances[start] = 0.0;
        let mut limit = f32::INFINITY;
        // The bits of a positive float sort as its value does.
        let mut frontier = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((bits, cell))) = frontier.pop() {
            if bits != distances[cell].to_bits() {
                continue;
            } else if distances[cell] > limit {
                break;
            } else if seeker.is_some_and(|at| at.distance_squared(grid.centre(cell)) < 0.5) {
                limit = limit.min(distances[cell] + OVERSHOOT);
            }
            for &(step, length) in steps.iter().chain(&diagonals) {
                let next = cell.wrapping_add_signed(step);
                let Some(cost) = costs.get(next) else { continue };
                let distance = distances[cell] + cost * length;
                if distance < distances[next] {
                    (distances[next], onward[next]) = (distance, cell as u32);
                    frontier.push(Reverse((distance.to_bits(), next)));
                }
            }
        }
        Field { grid, distances, onward }
    }
}

fn surcharge(costs: &mut [f32], grid: Grid, shape: &Capsule, margin: f32, extra: f32) {
    for cell in grid.cells(shape.bounds().grown(margin)) {
        if shape.reaches(grid.centre(cell), margin) {
            costs[cell] += extra;
        }
    }
}

impl Field {
    /// Infinity if there is no way.
    pub fn distance(&self, from: Vec2) -> f32 {
        self.distances[self.foothold(from)]
    }

    /// The place about `distance` further along the way.
    pub fn ahead(&self, from: Vec2, distance: f32) -> Vec2 {
        let cells = 0..(distance / PITCH) as u32;
        self.grid.centre(cells.fold(self.foothold(from), |cell, _| self.onward[cell] as usize))
    }

    /// A ship against a wall may be in a cell that is closed, beside one that is open.
    fn foothold(&self, at: Vec2) -> usize {
        let (own, open) = (self.grid.cell(at), |cell: &usize| self.distances[*cell].is_finite());
        if open(&own) {
            return own;
        }
        self.grid.cells(Area::square(at, PITCH * 0.7)).find(open).unwrap_or(own)
    }
}
