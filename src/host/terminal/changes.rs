//! Sends a terminal only the cells that have changed.

use std::io::{self, Write};

use crossterm::{
    cursor::{MoveRight, MoveTo},
    queue,
    style::{Color, SetBackgroundColor, SetForegroundColor},
    terminal::{Clear, ClearType},
};

use crate::show::Cells;

/// What the terminal is showing.
#[derive(Debug)]
pub struct Changes {
    coloured: bool,
    /// Each cell's character and colour; empty until the screen has been cleared.
    shown: Vec<(char, u8)>,
    pen: Option<u8>,
}

impl Changes {
    pub fn new(coloured: bool) -> Self {
        Self { coloured, shown: Vec::new(), pen: None }
    }

    /// The bytes that make the terminal show `cells`.
    pub fn bring_to(&mut self, cells: &Cells) -> io::Result<Vec<u8>> {
        const BLANK: (char, u8) = (' ', 0);
        let mut out = Vec::new();
        if self.shown.is_empty() {
            self.shown = vec![BLANK; cells.size.element_product() as usize];
            if self.coloured {
                queue!(out, SetBackgroundColor(Color::AnsiValue(16)))?;
            }
            queue!(out, Clear(ClearType::All))?;
        }
        for (y, (row, shown)) in
            (0..).zip(cells.rows().zip(self.shown.chunks_mut(cells.size.x as usize)))
        {
            let mut cursor = None;
            for (x, (cell, shown)) in (0..).zip(row.iter().zip(shown)) {
                let colour =
                    if self.coloured && cell.character != ' ' { cell.colour } else { BLANK.1 };
                if std::mem::replace(shown, (cell.character, colour)) == *shown {
                    continue;
                }
                match cursor.replace(x + 1) {
                    None => queue!(out, MoveTo(x, y))?,
                    Some(at) if at < x => queue!(out, MoveRight(x - at))?,
                    Some(_) => {}
                }
                if colour != BLANK.1 && self.pen.replace(colour) != Some(colour) {
                    queue!(out, SetForegroundColor(Color::AnsiValue(colour)))?;
                }
                write!(out, "{}", cell.character)?;
            }
        }
        Ok(out)
    }
}
