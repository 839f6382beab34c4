//! The panel of sentences, the buttons, a popup, and the line that explains them.

use glam::{Vec2, ivec2, vec2};
use vectorcade_kit::{Align, Blend, Colour, Ink, Layer, Medium, font, shapes::rectangle};

use super::{Canvas, board::chamfered};
use crate::{
    design::Rule,
    editor::Grip,
    game::{GLOW_TICKS, Phase},
    palette::{self, FRAME, GOAL, PAPER},
    screen::{CELL, Card, Label, Style, Subject, TIP_ROW, is_in_field, one_of, place, to_field},
};

pub const TEXT_SIZE: f32 = 0.055;
/// The panel's middle, and from there to its corner.
pub const PANEL: (Vec2, Vec2) = (vec2(0.985, 0.0), vec2(0.6, 0.8));
const LONGEST_TIP: usize = 74;

impl Canvas<'_> {
    pub(super) fn words(&mut self) {
        let (is_text, screen) = (self.is_text(), std::mem::take(&mut self.screen));
        if !is_text {
            self.picture.hud.panel(
                &chamfered(PANEL.0, PANEL.1, 0.035),
                PAPER * 0.02,
                Ink::new(FRAME * 1.7, 3.0),
            );
        }
        screen.cards.iter().for_each(|card| self.card(card));
        if let Some((middle, half)) = screen.popup_area() {
            let half = half - Vec2::Y * if is_text { 0.0 } else { 0.015 };
            let corners = chamfered(middle, half, if is_text { 0.0 } else { 0.025 });
            self.picture.hud.panel(&corners, PAPER * 0.03, Ink::new(GOAL * 1.5, 2.8));
        }
        let hovered = screen.label_near(self.cursor, 0.0);
        let is_hovered = |label: &Label| {
            label.action.is_some() && hovered.is_some_and(|it| std::ptr::eq(it, label))
        };
        let (hud, is_editing) = (&mut self.picture.hud, self.game.phase == Phase::Editing);
        for run in screen.labels.chunk_by(runs_on) {
            match self.view.medium {
                Medium::Pixels if run[0].style == Style::Plain => prose(run, is_editing, hud),
                Medium::Pixels => boxed(&run[0], is_hovered(&run[0]), hud),
                medium => {
                    run.iter().for_each(|label| in_text(label, is_hovered(label), medium, hud));
                }
            }
        }

        let tip = hovered.map(|label| label.tip.clone()).filter(|tip| !tip.is_empty());
        let (tip, colour) = match (&self.game.notice, tip) {
            (Some((notice, _)), _) => (notice.clone(), GOAL * 2.0),
            (None, Some(tip)) => (tip, palette::NUMBER * 1.4),
            (None, None) => (self.advice(), palette::TEXT * 1.5),
        };
        let letters = Vec::from_iter(tip.chars());
        for (row, line) in (TIP_ROW..).zip(letters.chunks(LONGEST_TIP).take(2)) {
            let at = place(ivec2(0, row)).with_x(0.0) - Vec2::Y * if is_text { 0.0 } else { 0.008 };
            self.picture.hud.text(
                String::from_iter(line),
                at,
                TEXT_SIZE * 0.96,
                Align::Centre,
                Ink::new(colour, 2.0),
            );
        }
        self.screen = screen;
    }

    /// What to say when the pointer is on no word.
    fn advice(&self) -> String {
        let (design, editor) = (self.design, &self.game.editor);
        match self.game.phase {
            Phase::Editing if editor.popup.is_some() => String::new(),
            Phase::Editing if editor.drag.is_some() || is_in_field(self.cursor) => {
                match editor.drag.as_ref().map(|it| it.grip).or(Grip::at(
                    design,
                    to_field(self.cursor),
                )
                .map(|it| it.0))
                {
                    Some(Grip::Body(..)) => {
                        "Drag it to move it, or out of the field to remove it.".into()
                    }
                    Some(Grip::Goal) => "Drag to move the goal.".into(),
                    None => format!("Click to place {}.", one_of(&design.kinds[editor.selected])),
                }
            }
            Phase::Editing => "Click any boxed word to change it.".into(),
            _ => design.hint.clone(),
        }
    }

    /// A bar beside a sentence, and a wash behind it that lights while its rule fires.
    fn card(&mut self, card: &Card) {
        let hue = |kind: usize| palette::of(self.design.kinds[kind].hue);
        let is_editing = self.game.phase == Phase::Editing;
        let (colour, glow) = match card.subject {
            Subject::Goal => (GOAL, f32::from(self.world.held > 0)),
            Subject::Kind(kind) => {
                (hue(kind), 0.35 * f32::from(is_editing && kind == self.game.editor.selected))
            }
            Subject::Rule(kind, rule) => {
                let left = self.game.glows[Rule::bit(kind, rule).trailing_zeros() as usize];
                (hue(kind), (f32::from(left) / f32::from(GLOW_TICKS)).min(1.0))
            }
            Subject::Nothing => return,
        };
        let left = PANEL.0.x - PANEL.1.x + 0.03;
        if self.is_text() {
            for row in card.rows.clone() {
                let bar = if glow > 0.5 {
                    ">"
                } else if row == card.rows.start {
                    "-"
                } else {
                    " "
                };
                self.picture.hud.text(
                    bar,
                    place(ivec2(0, row)).with_x(left - CELL.x / 2.0),
                    TEXT_SIZE,
                    Align::Centre,
                    Ink::new(colour * (0.8 + glow), 2.0),
                );
            }
            return;
        }
        let [top, bottom] =
            [card.rows.start, card.rows.end].map(|row| place(ivec2(0, row)).y + CELL.y / 2.0);
        let (top, bottom, right) = (top - 0.006, bottom + 0.006, PANEL.0.x + PANEL.1.x - 0.015);
        let wash = colour * (0.035 + 0.2 * glow);
        let corners = [
            (vec2(left, top), wash),
            (vec2(left, bottom), wash),
            (vec2(right, bottom), wash * 0.2),
            (vec2(right, top), wash * 0.2),
        ];
        self.picture.hud.fill(Blend::Glow, corners);
        self.picture.hud.line(
            vec2(left, top - 0.004),
            vec2(left, bottom + 0.004),
            Ink::new(colour * (0.7 + 2.3 * glow), 4.0 + 4.0 * glow),
        );
    }
}

/// Whether two labels are plain words that follow each other.
fn runs_on(one: &Label, next: &Label) -> bool {
    one.style == Style::Plain
        && next.style == Style::Plain
        && one.cell.y == next.cell.y
        && next.cell.x <= one.cell.x + one.width() + 1
}

fn ink(label: &Label, brightness: f32) -> Ink {
    // Deep colours are lifted, or they would not read as small text.
    Ink::new(label.colour.lerp(Colour::ONE, 0.14) * brightness, 2.3)
}

/// Plain words, spaced as the font has them. Among boxed words, which keep to the grid, they are
/// spread to meet them.
fn prose(run: &[Label], is_spread: bool, hud: &mut Layer) {
    let (mut line, mut ends) = (String::new(), Vec::new());
    for (index, label) in run.iter().enumerate() {
        line += if index == 0 || label.is_stop() { "" } else { " " };
        line += &label.text;
        ends.push(font::width(&line, TEXT_SIZE));
    }
    let (start, last) = (place(run[0].cell), &run[run.len() - 1]);
    let slack = place(last.cell).x + last.width() as f32 * CELL.x - start.x - ends[run.len() - 1];
    let spread = if is_spread { (slack / run.len() as f32).min(CELL.x / 2.0) } else { 0.0 };
    let mut shift = if run[0].is_stop() { 0.014 } else { 0.0 };
    for (index, (label, end)) in run.iter().zip(ends).enumerate() {
        shift += if index == 0 || label.is_stop() { 0.0 } else { spread };
        hud.text(
            &label.text,
            start + Vec2::X * (end + shift),
            TEXT_SIZE,
            Align::Right,
            ink(label, 1.8),
        );
    }
}

fn boxed(label: &Label, is_hovered: bool, hud: &mut Layer) {
    let (middle, half) = label.area();
    let is_lit = is_hovered || label.style == Style::Chosen;
    let is_off = label.style == Style::Button && label.action.is_none();
    let (brightness, lit) = if is_lit {
        (2.6, 0.24)
    } else if is_off {
        (0.4, 0.01)
    } else {
        (1.8, 0.06)
    };
    let size = TEXT_SIZE.min((2.0 * half.x - 0.03) / font::width(&label.text, 1.0));
    hud.text(&label.text, middle, size, Align::Centre, ink(label, brightness));
    let (half, rim) = match label.style {
        Style::Button => (half + vec2(0.012, -0.004), 0.5),
        _ => (half - vec2(0.011, 0.004), 0.17),
    };
    hud.outline(chamfered(middle, half, 0.012), Ink::new(label.colour * brightness * rim, 1.6));
    hud.fill(Blend::Glow, rectangle(middle, half).map(|corner| (corner, label.colour * lit)));
}

/// A terminal has no boxes round words, and in ASCII no colour either.
fn in_text(label: &Label, is_hovered: bool, medium: Medium, hud: &mut Layer) {
    let shouts = medium == Medium::Ascii && matches!(label.style, Style::Word | Style::Chosen);
    let text = if shouts { label.text.to_uppercase() } else { label.text.clone() };
    let text = match label.style {
        _ if is_hovered => format!(">{text}<"),
        Style::Button if label.action.is_some() => format!("[{text}]"),
        _ => text,
    };
    let is_off = label.style == Style::Button && label.action.is_none();
    let ink = Ink::new(label.colour * if is_off { 0.6 } else { 2.0 }, 2.0);
    hud.text(text, label.area().0, TEXT_SIZE, Align::Centre, ink);
}
