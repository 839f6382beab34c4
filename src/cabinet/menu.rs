//! A list of choices, worked by a stick and one button, by keys or by the pointer.

use std::ops::Range;

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Blend};

use super::{
    context::Context,
    ui::{BODY, CYAN, GOLD, LINE, Metrics, PALE, Ui, VIOLET, cycled},
};

const GAUGE_STEPS: usize = 10;
const GAUGE_WIDTH: f32 = 0.42;
const MARGIN: f32 = 0.09;

/// One line of a menu, standing for `item`.
#[derive(Clone, Debug)]
pub struct Row<T> {
    pub item: T,
    label: String,
    value: Value,
}

#[derive(Clone, Debug, PartialEq)]
enum Value {
    None,
    /// Shown, but not changed by left and right.
    Note(String),
    Choice(String),
    /// From 0 to 1.
    Gauge(f32),
}

impl<T> Row<T> {
    pub fn new(item: T, label: impl Into<String>) -> Self {
        Self { item, label: label.into(), value: Value::None }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { value: Value::Note(note.into()), ..self }
    }

    pub fn choice(self, choice: impl Into<String>) -> Self {
        Self { value: Value::Choice(choice.into()), ..self }
    }

    pub fn switch(self, on: bool) -> Self {
        self.choice(if on { "On" } else { "Off" })
    }

    pub fn gauge(self, share: f32) -> Self {
        Self { value: Value::Gauge(share), ..self }
    }

    fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Choice(_) | Value::Gauge(_))
    }
}

/// A gauge's share after a step to either side.
pub fn nudged(share: f32, step: i32) -> f32 {
    ((share * GAUGE_STEPS as f32).round() + step as f32).clamp(0.0, GAUGE_STEPS as f32)
        / GAUGE_STEPS as f32
}

/// Where a menu stands.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// The middle of its first row.
    pub top: Vec2,
    pub half_width: f32,
    /// With more rows than this, it scrolls.
    pub rows: usize,
}

impl Place {
    pub const fn centred(top: f32, half_width: f32, rows: usize) -> Self {
        Self { top: vec2(0.0, top), half_width, rows }
    }

    fn height(&self, metrics: &Metrics, slot: f32) -> f32 {
        metrics.line(self.top.y, LINE, slot)
    }
}

/// Which row is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
    /// The first row showing.
    scroll: usize,
    /// Where the highlight has got to, in rows from the first showing.
    glide: f32,
}

impl Menu {
    /// The item acted on, with -1 or 1 for the way that a value is changed. Going back acts on the
    /// last row, which is always the way out.
    pub fn tick<T: Clone>(
        &mut self,
        context: &mut Context,
        place: &Place,
        rows: &[Row<T>],
    ) -> Option<(T, i32)> {
        let (nav, before) = (context.nav, self.selected);
        let wheel = i32::from(context.controls.key_pressed("wheeldown"))
            - i32::from(context.controls.key_pressed("wheelup"));
        self.selected = cycled(self.selected.min(rows.len() - 1), nav.step.y, rows.len());
        self.selected = self.selected.saturating_add_signed(wheel as isize).min(rows.len() - 1);
        let pointed =
            context.controls.pointer.filter(|_| context.controls.pointer_moved || nav.click);
        let pointed = pointed.and_then(|at| {
            Some((self.row_at(at, &context.metrics, place, rows.len())?, at.x - place.top.x))
        });
        self.selected = pointed.map_or(self.selected, |(row, _)| row);
        let earliest = (self.selected + 1).saturating_sub(place.rows);
        self.scroll =
            self.scroll.min(rows.len().saturating_sub(place.rows)).clamp(earliest, self.selected);
        self.glide += ((self.selected - self.scroll) as f32 - self.glide) * 0.4;

        let row = &rows[self.selected];
        let (row, step, sound) = match pointed.filter(|_| nav.click) {
            _ if nav.back => (rows.last()?, 1, "back"),
            Some((_, x)) if row.is_adjustable() => {
                (row, if (0.0..value_middle(place)).contains(&x) { -1 } else { 1 }, "move")
            }
            Some(_) => (row, 1, "choose"),
            None if nav.confirm => (row, 1, "choose"),
            None if nav.step.x != 0 && row.is_adjustable() => (row, nav.step.x, "move"),
            None => {
                if self.selected != before {
                    context.beep("move");
                }
                return None;
            }
        };
        context.beep(sound);
        Some((row.item.clone(), step))
    }

    /// The rows on a panel, under a heading if there is one.
    pub fn draw<T>(&self, ui: &mut Ui, place: &Place, heading: &str, rows: &[Row<T>]) {
        let (shown, x, metrics) = (self.shown(place, rows.len()), place.top.x, ui.metrics);
        let (top, bottom) =
            (place.height(&metrics, 0.0), place.height(&metrics, shown.len() as f32 - 1.0));
        let above = if heading.is_empty() { 0.11 } else { 0.3 };
        ui.panel(
            vec2(x - place.half_width, bottom - 0.11),
            vec2(x + place.half_width, top + above),
            VIOLET * 1.3,
        );
        ui.heading(&ui.fitted(heading, place.half_width * 0.95), vec2(x, top + 0.17));
        for (more, y, way) in
            [(shown.start > 0, top + 0.075, 1.0), (shown.end < rows.len(), bottom - 0.075, -1.0)]
        {
            if more {
                ui.chevron(vec2(x + place.half_width - 0.3, y), Vec2::Y * way, PALE);
            }
        }

        if !metrics.is_text() {
            let (middle, half) = (
                vec2(x, place.height(&metrics, self.glide)),
                vec2(place.half_width - 0.02, LINE * 0.44),
            );
            for side in [-1.0, 1.0] {
                let (lit, dark) = (CYAN * (0.17 * ui.presence), CYAN * 0.015);
                let corner = |across: f32, up: f32| middle + half * vec2(across, up);
                ui.hud.fill(
                    Blend::Glow,
                    [
                        (corner(0.0, 1.0), lit),
                        (corner(side, 1.0), dark),
                        (corner(side, -1.0), dark),
                        (corner(0.0, -1.0), lit),
                    ],
                );
            }
        }
        let all_plain = rows.iter().all(|row| row.value == Value::None);
        for (slot, index) in shown.enumerate() {
            let middle = vec2(x, place.height(&metrics, slot as f32));
            draw_row(ui, place, &rows[index], middle, index == self.selected, all_plain);
        }
    }

    fn shown(&self, place: &Place, count: usize) -> Range<usize> {
        self.scroll.min(count)..count.min(self.scroll + place.rows)
    }

    fn row_at(&self, at: Vec2, metrics: &Metrics, place: &Place, count: usize) -> Option<usize> {
        let half_row = (place.height(metrics, 0.0) - place.height(metrics, 1.0)) / 2.0;
        let is_under = |row: &usize| {
            (at.y - place.height(metrics, (row - self.scroll) as f32)).abs() <= half_row
        };
        self.shown(place, count)
            .find(is_under)
            .filter(|_| (at.x - place.top.x).abs() < place.half_width)
    }
}

/// How far right of a menu's middle its values are centred.
fn value_middle(place: &Place) -> f32 {
    place.half_width - MARGIN - (place.half_width * 0.42).max(GAUGE_WIDTH / 2.0 + 0.04)
}

fn draw_row<T>(
    ui: &mut Ui,
    place: &Place,
    row: &Row<T>,
    middle: Vec2,
    is_selected: bool,
    centred: bool,
) {
    let (colour, accent) =
        if is_selected { (CYAN * 2.8, GOLD * 2.4) } else { (PALE * 0.95, GOLD * 0.95) };
    let (inner, right) = (place.half_width - MARGIN, |by: f32| middle + vec2(by, 0.0));
    let (value_at, value_half) = (value_middle(place), inner - value_middle(place));
    let note = if let Value::Note(note) = &row.value {
        ui.fitted(note, inner * 1.15)
    } else {
        String::new()
    };
    let label = ui.fitted(
        &row.label,
        2.0 * inner - 0.08 - if row.is_adjustable() { 2.0 * value_half } else { ui.width(&note) },
    );
    let start = if centred { -ui.width(&label) / 2.0 } else { 0.04 - inner };
    ui.text(label, right(start), BODY, Align::Left, colour);
    if is_selected {
        ui.chevron(right(start - 0.07), Vec2::X, colour * ui.throb());
    }

    match &row.value {
        Value::None => {}
        Value::Note(_) => ui.text(note, right(inner), BODY, Align::Right, accent),
        Value::Choice(choice) => ui.text(
            ui.fitted(choice, 2.0 * value_half - 0.08),
            right(value_at),
            BODY,
            Align::Centre,
            accent,
        ),
        Value::Gauge(share) => {
            let lit = (share * GAUGE_STEPS as f32).round() as usize;
            if ui.metrics.is_text() {
                ui.text(
                    format!("{:.<GAUGE_STEPS$}", "#".repeat(lit)),
                    right(value_at),
                    BODY,
                    Align::Centre,
                    accent,
                );
            }
            for step in (0..GAUGE_STEPS).filter(|_| !ui.metrics.is_text()).collect::<Vec<_>>() {
                let at = right(
                    value_at + GAUGE_WIDTH * ((step as f32 + 0.5) / GAUGE_STEPS as f32 - 0.5),
                );
                let (ink, lean) = if step < lit {
                    (ui.ink(accent, 7.0), vec2(0.008, 0.022))
                } else {
                    (ui.ink(PALE * 0.3, 3.0), vec2(0.004, 0.011))
                };
                ui.hud.line(at - lean, at + lean, ink);
            }
        }
    }
    if is_selected && row.is_adjustable() {
        ui.chevron(right(value_at - value_half), Vec2::NEG_X, accent);
        ui.chevron(right(inner), Vec2::X, accent);
    }
}
