//! The breadth-first way to a goal, from every cell at once.

use glam::IVec2;

use crate::{Grid, SIDES};

/// How many steps each cell is from the nearest goal.
#[derive(Clone, Debug)]
pub struct Field(Grid<Option<u16>>);

impl Field {
    /// Spreads from `goals`, which must be in the grid, over the cells that are `open`.
    pub fn new<T>(
        grid: &Grid<T>,
        goals: impl IntoIterator<Item = IVec2>,
        open: impl Fn(&T) -> bool,
    ) -> Self {
        Self(grid.distances(goals, |_, to| open(&grid[to]).then_some(to)))
    }

    /// The steps left from a cell, unless it is outside, closed or cut off.
    pub fn steps(&self, cell: IVec2) -> Option<u16> {
        *self.0.get(cell)?
    }

    /// The step, one of [`SIDES`], that leads nearer: `heading` if that is as good as any. There is
    /// none from a goal. From a closed cell it leads back into the open.
    pub fn onward(&self, cell: IVec2, heading: IVec2) -> Option<IVec2> {
        let here = self.steps(cell).unwrap_or(u16::MAX);
        let ways = SIDES.into_iter().filter_map(|side| Some((self.steps(cell + side)?, side)));
        let nearer = ways.filter(|&(steps, _)| steps < here);
        nearer.min_by_key(|&(steps, side)| (steps, side != heading)).map(|(_, side)| side)
    }

    /// Every cell from `start` to a goal, both included, unless there is no way.
    pub fn route(&self, start: IVec2) -> Option<Vec<IVec2>> {
        self.steps(start)?;
        let walk = std::iter::successors(Some((start, IVec2::ZERO)), |&(cell, heading)| {
            self.onward(cell, heading).map(|step| (cell + step, step))
        });
        Some(walk.map(|(cell, _)| cell).collect())
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    fn field(walls: &[[i32; 2]]) -> Field {
        let grid = Grid::new(ivec2(3, 3), |cell| !walls.contains(&cell.to_array()));
        Field::new(&grid, [ivec2(2, 0)], |&open| open)
    }

    #[test]
    fn a_route_goes_round_walls_and_ends_at_the_goal() {
        let route = field(&[[1, 0], [1, 1]]).route(IVec2::ZERO).unwrap();
        let cells = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0]];
        assert_eq!(route, cells.map(IVec2::from));
        assert_eq!(field(&[[1, 0], [1, 1], [1, 2]]).route(IVec2::ZERO), None);
    }

    #[test]
    fn the_way_onward_keeps_straight_and_leaves_a_wall() {
        let field = field(&[[1, 0]]);
        for heading in [IVec2::X, IVec2::NEG_Y] {
            assert_eq!(field.onward(ivec2(0, 2), heading), Some(heading));
        }
        assert_eq!(field.onward(ivec2(1, 0), IVec2::Y), Some(IVec2::X));
        assert_eq!(field.onward(ivec2(2, 0), IVec2::Y), None);
    }
}
