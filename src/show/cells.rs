//! Draws a frame as a terminal's characters.
//!
//! Lines are walked on a grid of braille dots, two across and four down a cell, which is close to
//! square. In ASCII a cell shows the slope of its brightest line instead. Text stays text.

use std::fmt;

use glam::{IVec2, UVec2, Vec2, Vec3, uvec2, vec2};
use vectorcade_kit::{Align, Blend, Colour, Layer, Medium};
use vectorcade_raster::{Line, Vertex};

use super::{
    Frame, Look, Rotation, Viewport,
    pixels::{Lens, Projector},
};

/// Braille dots in a cell.
const DOTS: UVec2 = uvec2(2, 4);
/// Each dot's bit in a braille character, by row and column.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
/// Anything dimmer is left out, since a dot cannot be faint.
const DIMMEST: f32 = 0.45;

/// One character and its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// Never a control character, and one column wide.
    pub character: char,
    /// One of the terminal's 256.
    pub colour: u8,
    /// Of the brightest line through it.
    brightness: f32,
}

impl Cell {
    /// Nothing.
    pub const BLANK: Self = Self { character: ' ', colour: 0, brightness: 0.0 };
}

/// A screenful of cells.
#[derive(Clone, Debug)]
pub struct Cells {
    /// Columns and rows.
    pub size: UVec2,
    medium: Medium,
    cells: Vec<Cell>,
}

impl Cells {
    /// The most columns or rows.
    pub const LONGEST_SIDE: u32 = 1000;

    /// A blank screen, in braille or ASCII.
    pub fn new(size: UVec2, medium: Medium) -> Self {
        Self { size, medium, cells: vec![Cell::BLANK; size.element_product() as usize] }
    }

    /// The screen as a viewport of dots.
    pub fn viewport(&self, aspect: f32) -> Viewport {
        Viewport::new(self.size * DOTS, Rotation::default(), aspect)
    }

    /// The dot at the middle of a cell.
    pub fn middle_of(cell: UVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * DOTS.as_vec2()
    }

    /// A cell's size in view units.
    pub fn cell_size(viewport: &Viewport) -> Vec2 {
        DOTS.as_vec2() / viewport.scale
    }

    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.x.max(1) as usize)
    }

    /// Replaces the screen with a frame.
    pub fn paint(&mut self, frame: &Frame, look: &Look, viewport: &Viewport) {
        let picture = &frame.picture;
        let world = Projector {
            viewport,
            look,
            lens: Some(Lens::new(&picture.camera)),
            brightness: 1.0 - picture.fade,
        };
        let hud = Projector { lens: None, brightness: 1.0, ..world };
        self.cells.fill(Cell::BLANK);
        self.add(&picture.world, &world);
        for mark in &picture.marks {
            self.write(mark.text, world.point(mark.at, mark.colour), Align::Centre);
        }
        for panel in picture.hud.faces.iter().filter(|face| face.blend == Blend::Solid) {
            let [a, b, c] = panel.corners.map(|corner| viewport.to_pixels(corner.truncate()));
            self.erase(cell_of(a.min(b).min(c)), cell_of(a.max(b).max(c)));
        }
        self.add(&picture.hud, &hud);
    }

    fn add(&mut self, layer: &Layer, projector: &Projector) {
        for line in layer.beams.iter().filter_map(|beam| projector.line(beam)) {
            self.stroke(&line);
        }
        for text in &layer.texts {
            self.write(&text.text, projector.point(text.at, text.ink.colour), text.align);
        }
    }

    fn stroke(&mut self, line: &Line) {
        let [from, to] = line.ends;
        let (way, screen) = (to.at - from.at, (self.size * DOTS).as_vec2());
        let Some((enters, leaves)) = span_within(from.at, way, screen) else { return };
        // ASCII takes one sample a cell, or a line would be two characters thick.
        let stride = if self.medium == Medium::Ascii { DOTS.as_vec2() } else { Vec2::ONE };
        let paces = way / stride;
        let axis = usize::from(paces.y.abs() > paces.x.abs());
        let [start, end] =
            [enters, leaves].map(|share| ((from.at + way * share) / stride)[axis].floor() as i32);
        let length = screen.max_element() as i32;
        for pace in start.min(end).max(0)..=start.max(end).min(length) {
            let share = (pace as f32 + 0.5 - (from.at / stride)[axis]) / paces[axis];
            let share = if share > enters { share.min(leaves) } else { enters };
            self.plot(from.at + way * share, from.colour.lerp(to.colour, share), way);
        }
    }

    fn plot(&mut self, dot: Vec2, colour: Colour, way: Vec2) {
        let (medium, brightness) = (self.medium, colour.max_element());
        let Some(cell) = self.cell_mut(cell_of(dot)).filter(|_| brightness >= DIMMEST) else {
            return;
        };
        if medium == Medium::Braille && cell.brightness.is_finite() {
            let [column, row] = (dot.as_uvec2() % DOTS).to_array().map(|index| index as usize);
            let dots = u32::from(cell.character).max(BLANK_BRAILLE) | BRAILLE_BITS[row][column];
            cell.character = char::from_u32(dots).unwrap_or(' ');
        }
        if brightness > cell.brightness {
            let character =
                if medium == Medium::Ascii { slope_character(way) } else { cell.character };
            *cell = Cell { character, colour: terminal_colour(colour), brightness };
        }
    }

    fn write(&mut self, text: &str, place: Option<Vertex>, align: Align) {
        let Some(Vertex { at, colour, .. }) =
            place.filter(|place| place.colour.max_element() >= DIMMEST / 2.0)
        else {
            return;
        };
        let before = text.chars().count() as f32 * align.share_before() - 0.5;
        let start = cell_of(at - vec2(before * DOTS.x as f32, 0.0));
        for (column, character) in (start.x..).zip(text.chars()) {
            // Latin letters are known to be one column wide and to hold no escape.
            let plain = matches!(character, ' '..='~')
                || self.medium != Medium::Ascii && matches!(character, 'À'..='ž');
            if let Some(cell) = self.cell_mut(start.with_x(column)) {
                let character = if plain { character } else { '?' };
                *cell =
                    Cell { character, colour: terminal_colour(colour), brightness: f32::INFINITY };
            }
        }
    }

    fn erase(&mut self, first: IVec2, last: IVec2) {
        let (first, last) = (first.max(IVec2::ZERO), last.min(self.size.as_ivec2()));
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            if let Some(cell) = self.cell_mut(IVec2::new(x, y)) {
                *cell = Cell::BLANK;
            }
        }
    }

    fn cell_mut(&mut self, at: IVec2) -> Option<&mut Cell> {
        let at = UVec2::try_from(at).ok().filter(|at| at.cmplt(self.size).all())?;
        self.cells.get_mut((at.y * self.size.x + at.x) as usize)
    }
}

/// The characters alone, with no trailing spaces.
impl fmt::Display for Cells {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rows().try_for_each(|row| {
            writeln!(
                out,
                "{}",
                row.iter().map(|cell| cell.character).collect::<String>().trim_end()
            )
        })
    }
}

fn cell_of(dot: Vec2) -> IVec2 {
    (dot / DOTS.as_vec2()).floor().clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2()
}

/// The shares of `way` between which a line is on the screen.
fn span_within(start: Vec2, way: Vec2, screen: Vec2) -> Option<(f32, f32)> {
    let way = Vec2::select(way.cmpeq(Vec2::ZERO), Vec2::splat(1e-9), way);
    let (near, far) = (-start / way, (screen - start) / way);
    let (enters, leaves) =
        (near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0));
    (enters <= leaves && start.is_finite() && way.is_finite()).then_some((enters, leaves))
}

/// `way` is in dots, with y down.
fn slope_character(way: Vec2) -> char {
    match way.abs() {
        run if run.y <= run.x * 0.6 => '-',
        run if run.x <= run.y * 0.3 => '|',
        _ if way.x * way.y < 0.0 => '/',
        _ => '\\',
    }
}

/// The hue at a strength that reads on black, from the cube of colours that every terminal has.
fn terminal_colour(light: Colour) -> u8 {
    let brightest = light.max_element();
    let steps = if brightest < 1.0 { 3.0 } else { 5.0 };
    let [red, green, blue] = ((light / brightest).lerp(Vec3::ONE, 0.08) * steps)
        .round()
        .to_array()
        .map(|step| step as u8);
    16 + 36 * red + 6 * green + blue
}
