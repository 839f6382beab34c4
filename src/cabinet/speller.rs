//! A few letters, entered by stick, by pointer or typed.

use glam::{Vec2, vec2};
use vectorcade_kit::Align;

use super::{
    context::Context,
    ui::{CYAN, GOLD, PALE, Ui, cycled},
};

/// The characters on offer. A place starts as the first, and [`BLANK`] stands for a space.
pub const INITIALS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
pub const NAMES: &[u8] = b"_ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
pub const TEXT: &[u8] =
    b"_abcdefghijklmnopqrstuvwxyz0123456789.:-/ABCDEFGHIJKLMNOPQRSTUVWXYZ[]!?@#$%&*+='";
const BLANK: char = '_';

pub struct Speller {
    alphabet: &'static [u8],
    /// Indices into the alphabet.
    letters: Vec<usize>,
    cursor: usize,
}

impl Speller {
    pub fn new(length: usize, text: &str, alphabet: &'static [u8]) -> Self {
        let letter = |place| index_in(alphabet, text.chars().nth(place)?);
        Self {
            alphabet,
            letters: (0..length).map(|it| letter(it).unwrap_or(0)).collect(),
            cursor: 0,
        }
    }

    pub fn text(&self) -> String {
        String::from_iter(self.characters()).replace(BLANK, " ").trim().into()
    }

    /// Whether it is finished.
    pub fn edit(&mut self, context: &mut Context) -> bool {
        let (nav, controls) = (context.nav, &context.controls);
        let (before, last) = ((self.letters.clone(), self.cursor), self.letters.len() - 1);
        let typed = controls.typed.chars().filter_map(|it| index_in(self.alphabet, it));
        let typed = Vec::from_iter(typed.filter(|_| !context.is_arcade()));
        let finished = !context.is_arcade()
            && (controls.key_pressed("enter") || controls.key_pressed("escape"));
        let is_spelt =
            self.cursor == last || self.characters().skip(self.cursor).all(|it| it == BLANK);
        if !typed.is_empty() {
            // The same keys are also a stick and buttons, which must not act as well.
            for letter in typed {
                self.letters[self.cursor] = letter;
                self.cursor = (self.cursor + 1).min(last);
            }
        } else if let Some(at) = controls.pointer.filter(|_| nav.click) {
            if at.y < -0.36 {
                return true;
            }
            let place = at.x / self.spacing() + last as f32 / 2.0;
            self.cursor = place.round().clamp(0.0, last as f32) as usize;
            self.turn(if at.y > -0.05 { 1 } else { -1 });
        } else if finished || nav.confirm && is_spelt {
            return true;
        } else {
            self.turn(-nav.step.y);
            let erases = controls.key_pressed("backspace");
            let step = nav.step.x + i32::from(nav.confirm) - i32::from(nav.back || erases);
            self.cursor = self.cursor.saturating_add_signed(step as isize).min(last);
            if let Some(blank) = index_in(self.alphabet, BLANK).filter(|_| erases) {
                self.letters[self.cursor..].fill(blank);
            }
        }
        if before != (self.letters.clone(), self.cursor) {
            context.beep("move");
        }
        false
    }

    pub fn draw(&self, context: &Context, ui: &mut Ui) {
        for (index, character) in self.characters().enumerate() {
            let across = index as f32 - (self.letters.len() - 1) as f32 / 2.0;
            let (at, is_current) = (vec2(across * self.spacing(), -0.05), index == self.cursor);
            let colour = if is_current { GOLD * 3.0 } else { CYAN * 1.6 };
            ui.text(character, at, (self.spacing() * 0.7).max(0.046), Align::Centre, colour);
            for way in [Vec2::Y, Vec2::NEG_Y].into_iter().filter(|_| is_current) {
                ui.chevron(at + way * 0.22, way, GOLD * 2.4 * ui.throb());
            }
        }
        let hint = if context.is_arcade() {
            "Up and down to choose, fire to sign"
        } else {
            "Type or choose, then Enter"
        };
        ui.centred(hint, -0.48, PALE * 1.1);
    }

    fn characters(&self) -> impl Iterator<Item = char> {
        self.letters.iter().map(|&letter| char::from(self.alphabet[letter]))
    }

    fn turn(&mut self, step: i32) {
        self.letters[self.cursor] = cycled(self.letters[self.cursor], step, self.alphabet.len());
    }

    fn spacing(&self) -> f32 {
        (1.7 / self.letters.len() as f32).min(0.34)
    }
}

fn index_in(alphabet: &[u8], character: char) -> Option<usize> {
    let character = if character == ' ' { BLANK } else { character };
    let find = |wanted| alphabet.iter().position(|&letter| char::from(letter) == wanted);
    find(character).or(find(character.to_ascii_uppercase()))
}
