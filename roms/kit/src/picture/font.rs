//! The stroke font, read from `font.txt`.

use std::{collections::BTreeMap, sync::LazyLock};

use glam::{Vec2, vec2};

use super::{Beam, Text};

/// The font's grid, in which a capital is this tall.
const CAPITAL: f32 = 8.0;
const MIDDLE: f32 = 6.0;
const GAP: f32 = 2.0;
const SPACE: f32 = 2.5;
const SLANT: f32 = 0.12;

#[derive(Debug, Default)]
struct Glyph {
    width: f32,
    /// Each line, and whether an earlier one has lit each of its ends.
    lines: Vec<([Vec2; 2], [bool; 2])>,
}

static GLYPHS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let drawn = include_str!("../../font.txt").lines().filter(|line| !line.starts_with("//"));
    let glyph = |line: &str| {
        let mut characters = line.chars();
        (characters.next().expect("no line is empty"), Glyph::parse(characters.as_str()))
    };
    drawn.map(glyph).chain([(' ', Glyph { width: SPACE, lines: Vec::new() })]).collect()
});

impl Glyph {
    fn parse(strokes: &str) -> Self {
        let (mut glyph, mut lit) = (Self::default(), Vec::new());
        for stroke in strokes.split('|') {
            let point = |digits| u8::from_str_radix(digits, 16).expect("a point is two hex digits");
            let points: Vec<u8> = stroke.split_whitespace().map(point).collect();
            for pair in points.windows(2) {
                let ends = [pair[0], pair[1]];
                let places = ends.map(|point| vec2(f32::from(point >> 4), f32::from(point & 15)));
                glyph.width = glyph.width.max(places[0].x).max(places[1].x);
                glyph.lines.push((places, ends.map(|end| lit.contains(&end))));
                lit.extend(ends);
            }
        }
        glyph
    }

    fn of(character: char) -> &'static Self {
        GLYPHS.get(&character).unwrap_or(&GLYPHS[&char::REPLACEMENT_CHARACTER])
    }
}

/// How wide `text` is when its capitals are `size` tall.
pub fn width(text: &str, size: f32) -> f32 {
    let units: f32 = text.chars().map(|character| Glyph::of(character).width + GAP).sum();
    (units - GAP).max(0.0) * size / CAPITAL
}

/// The lines that write a text.
pub fn beams(text: &Text) -> impl Iterator<Item = Beam> {
    let unit = text.size / CAPITAL;
    let start = -width(&text.text, CAPITAL) * text.align.share_before();
    let placed = text.text.chars().map(Glyph::of).scan(start, |next, glyph| {
        Some((std::mem::replace(next, *next + glyph.width + GAP), glyph))
    });
    placed.flat_map(move |(left, glyph)| {
        glyph.lines.iter().map(move |&(ends, joined)| {
            let place = |end: Vec2| {
                let up = end.y - MIDDLE;
                text.at + (vec2(left + end.x + up * SLANT, up) * unit).extend(0.0)
            };
            // A dot is made wider than a stroke, or it would vanish at small sizes.
            let mut ink = text.ink;
            ink.width *= if ends[0] == ends[1] { 1.6 } else { 1.0 };
            Beam { ends: ends.map(place), inks: [ink; 2], joined }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_character_has_its_own_shape() {
        let shapes: Vec<_> = ('!'..='~').map(|character| &GLYPHS[&character].lines).collect();
        for (index, shape) in shapes.iter().enumerate() {
            assert!(!shape.is_empty() && !shapes[..index].contains(shape));
        }
    }

    #[test]
    fn digits_are_one_width_so_that_counters_hold_still() {
        assert!(('1'..='9').all(|digit| Glyph::of(digit).width == Glyph::of('0').width));
    }
}
