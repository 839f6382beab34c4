//! A rectangle of cells: drawn as text in a level, and searched breadth first.

use std::{
    collections::VecDeque,
    ops::{Index, IndexMut, RangeInclusive},
};

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use crate::{ContentError, Source};

/// The steps to a cell's four neighbours, anticlockwise from the right.
pub const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Cells from (0, 0) at the bottom left. Indexing outside it panics; [`Self::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: u16,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with whatever `fill` gives for each cell.
    pub fn new(size: IVec2, fill: impl FnMut(IVec2) -> T) -> Self {
        Self { width: size.x as u16, cells: cells_of(size).map(fill).collect() }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        let rows = self.cells.len().checked_div(self.width.into()).unwrap_or(0);
        ivec2(self.width.into(), rows as i32)
    }

    /// Whether the cell is inside.
    pub fn contains(&self, cell: IVec2) -> bool {
        self.get(cell).is_some()
    }

    /// What is in the cell, unless it is outside.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.cells.get(self.offset(cell)?)
    }

    /// Every cell, row by row from the bottom.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<T> {
        cells_of(self.size())
    }

    /// Every cell and what is in it, in the same order.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, &T)> {
        self.cells().zip(&self.cells)
    }

    /// A grid of the same size, with each cell changed.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, cells: self.cells.iter().map(change).collect() }
    }

    /// The fewest steps from any of `starts` to each cell that can be reached. `step` is given a
    /// cell and a neighbour inside the grid, and says where that step ends, if it can be taken.
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = IVec2>,
        mut step: impl FnMut(IVec2, IVec2) -> Option<IVec2>,
    ) -> Grid<Option<u16>> {
        let mut distances = self.map(|_| None);
        let mut frontier = VecDeque::from_iter(starts.into_iter().map(|start| (start, 0)));
        frontier.iter().for_each(|&(start, _)| distances[start] = Some(0));
        while let Some((from, steps)) = frontier.pop_front() {
            for next in SIDES.into_iter().map(|side| from + side).filter(|&it| self.contains(it)) {
                if let Some(to) = step(from, next).filter(|&to| distances[to].is_none()) {
                    distances[to] = Some(steps + 1);
                    frontier.push_back((to, steps + 1));
                }
            }
        }
        distances
    }

    #[inline]
    fn offset(&self, cell: IVec2) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        (x < self.width.into()).then(|| y.saturating_mul(self.width.into()).saturating_add(x))
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: IVec2) -> &T {
        self.get(cell).expect("the cell is in the grid")
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        let offset = self.offset(cell).expect("the cell is in the grid");
        &mut self.cells[offset]
    }
}

fn cells_of(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

/// A grid as a level draws it: a line of text for each row from the top, and a character for each
/// cell. Spaces and blank lines are ignored, so that cells can be spread out to look square.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    /// The document that it is in.
    pub source: &'a Source,
    /// The field that holds it.
    pub field: &'a str,
    /// That field's value.
    pub text: &'a str,
}

impl Drawing<'_> {
    /// Reads each character by a legend. Either side must be within `sides`.
    pub fn read<T: Clone>(
        &self,
        sides: RangeInclusive<usize>,
        legend: &[(char, T)],
    ) -> Result<Grid<T>, ContentError> {
        let cells_in = |row: &'_ str| row.chars().filter(|it| !it.is_whitespace()).count();
        let rows = Vec::from_iter(self.rows());
        // The commonest width, so that the odd row out is blamed even if it is the first.
        let widths = Vec::from_iter(rows.iter().take(*sides.end()).map(|(_, row)| cells_in(row)));
        let rows_of = |width: &&usize| widths.iter().filter(|other| other == width).count();
        let width = widths.iter().max_by_key(rows_of).copied().unwrap_or(0);
        self.source.require(
            sides.contains(&width) && sides.contains(&rows.len()),
            self.field,
            format_args!(
                "is {width} cells by {}, and each side must be from {} to {}",
                rows.len(),
                sides.start(),
                sides.end()
            ),
        )?;

        let read_row = |&(line, row): &(usize, &str)| {
            let fault = |message| self.source.error_in_text(self.field, line, message);
            let read_cell = |(column, symbol): (usize, char)| {
                let entry = legend.iter().find(|entry| entry.0.eq_ignore_ascii_case(&symbol));
                entry.map(|entry| entry.1.clone()).ok_or_else(|| {
                    let known = Vec::from_iter(legend.iter().map(|entry| entry.0.to_string()));
                    fault(format!(
                        "cell {column} is `{symbol}`; a cell is one of {}",
                        known.join(" ")
                    ))
                })
            };
            let symbols = row.chars().filter(|it| !it.is_whitespace());
            let cells: Vec<T> = (1..).zip(symbols).map(read_cell).collect::<Result<_, _>>()?;
            if cells.len() != width {
                return Err(fault(format!("this row has {} cells, not {width}", cells.len())));
            }
            Ok(cells)
        };
        let rows: Vec<Vec<T>> = rows.iter().map(read_row).collect::<Result<_, _>>()?;
        Ok(Grid { width: width as u16, cells: rows.into_iter().rev().flatten().collect() })
    }

    /// An error about a cell of the grid that was read, on the line where it is drawn.
    pub fn error(&self, cell: IVec2, message: impl std::fmt::Display) -> ContentError {
        let rows = Vec::from_iter(self.rows());
        let line = rows.iter().rev().nth(cell.y as usize).map_or(0, |row| row.0);
        self.source.error_in_text(self.field, line, format_args!("cell {} {message}", cell.x + 1))
    }

    fn rows(&self) -> impl Iterator<Item = (usize, &str)> {
        self.text.lines().enumerate().filter(|(_, row)| !row.trim().is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Deserialize)]
    struct Maze {
        map: String,
    }

    fn read(rows: &str) -> Result<Grid<bool>, ContentError> {
        let source = Source::new("maze.toml", format!("# A maze.\nmap = '''\n{rows}'''"));
        let text = &source.parse::<Maze>()?.map;
        Drawing { source: &source, field: "map", text }.read(2..=9, &[('.', true), ('#', false)])
    }

    #[test]
    fn distances_go_round_walls_from_the_bottom_left() {
        let maze = read(" . . . #\r\n\r\n . # . #\r\n . # # .\r\n").unwrap();
        let steps = maze.distances([IVec2::ZERO], |_, to| maze[to].then_some(to));
        assert_eq!(
            (maze.size(), steps[ivec2(2, 1)], steps[ivec2(3, 0)]),
            (ivec2(4, 3), Some(5), None)
        );
        assert!(!maze.contains(ivec2(4, 0)) && !maze.contains(ivec2(0, 3)));
    }

    #[test]
    fn a_mistake_is_blamed_on_its_own_line() {
        let message = |rows| read(rows).unwrap_err().to_string();
        assert_eq!(
            message("..\n\n.?\n"),
            "maze.toml, line 5: map: cell 2 is `?`; a cell is one of . #"
        );
        assert_eq!(
            message("..\n...\n...\n"),
            "maze.toml, line 3: map: this row has 2 cells, not 3"
        );
        assert!(message("..\n").contains("is 2 cells by 1"));
    }
}
