//! The cabinet's lettering and panels, in pixels and in a terminal.

use glam::{Vec2, vec2, vec3};
use vectorcade_kit::{
    Align, Blend, Colour, Ink, Layer, Medal, Medium, TICKS_PER_SECOND, font, math,
};

pub const CYAN: Colour = vec3(0.12, 0.75, 1.0);
pub const PINK: Colour = vec3(1.0, 0.08, 0.6);
pub const GOLD: Colour = vec3(1.15, 0.78, 0.12);
pub const PALE: Colour = vec3(0.72, 0.88, 1.4);
pub const VIOLET: Colour = vec3(0.42, 0.1, 1.0);
const PANEL: Colour = vec3(0.012, 0.006, 0.04);

/// Ordinary text: the height of a capital, and the distance between lines.
pub const BODY: f32 = 0.056;
pub const LINE: f32 = 0.115;

/// The screen that a menu is laid out for.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    pub corner: Vec2,
    pub medium: Medium,
    /// A character's size, in a terminal.
    pub cell: Vec2,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { corner: vec2(16.0 / 9.0, 1.0), medium: Medium::Pixels, cell: Vec2::ZERO }
    }
}

impl Metrics {
    pub fn is_text(&self) -> bool {
        self.medium != Medium::Pixels
    }

    /// The height of line `index` under a first at `top`. In a terminal they are whole rows apart.
    pub fn line(&self, top: f32, spacing: f32, index: f32) -> f32 {
        if !self.is_text() {
            return top - spacing * index;
        }
        let rows = ((self.corner.y - top) / self.cell.y).floor()
            + (spacing / self.cell.y).floor().max(1.0) * index.round();
        self.corner.y - (rows + 0.5) * self.cell.y
    }
}

/// Draws a screen's part of the HUD.
pub struct Ui<'a> {
    pub hud: &'a mut Layer,
    pub metrics: Metrics,
    /// The cabinet's clock.
    pub seconds: f32,
    /// How far the screen has faded in, from 0 to 1.
    pub presence: f32,
}

impl<'a> Ui<'a> {
    pub fn new(hud: &'a mut Layer, metrics: Metrics, seconds: f32, age: f32) -> Self {
        let presence = if metrics.is_text() { 1.0 } else { math::ease_out(age * 4.0) };
        Self { hud, metrics, seconds, presence }
    }

    pub fn ink(&self, colour: Colour, width: f32) -> Ink {
        Ink::new(colour * self.presence, width)
    }

    pub fn text(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        size: f32,
        align: Align,
        colour: Colour,
    ) {
        self.hud.text(text, at, size, align, self.ink(colour, 1.6 + size * 26.0));
    }

    /// Body text in the middle of the screen.
    pub fn centred(&mut self, text: &str, y: f32, colour: Colour) {
        self.text(self.fitted(text, 2.5), vec2(0.0, y), BODY, Align::Centre, colour);
    }

    pub fn heading(&mut self, text: &str, at: Vec2) {
        self.text(text.to_uppercase(), at, 0.1, Align::Centre, PINK * 2.6);
    }

    /// How wide body text is.
    pub fn width(&self, text: &str) -> f32 {
        if self.metrics.is_text() {
            text.chars().count() as f32 * self.metrics.cell.x
        } else {
            font::width(text, BODY)
        }
    }

    /// Body text, cut short with dots if it is wider than `room`.
    pub fn fitted(&self, text: &str, room: f32) -> String {
        let mut kept: String = text.chars().take(200).collect();
        if self.width(&kept) <= room {
            return kept;
        }
        while self.width(&kept) + self.width("..") > room && kept.pop().is_some() {}
        kept + ".."
    }

    /// Body text broken into lines no wider than `room`.
    pub fn wrapped(&self, text: &str, room: f32) -> Vec<String> {
        let mut lines = vec![String::new()];
        for piece in text.split_inclusive([' ', '/', '\\']) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line}{piece}")) <= room => line.push_str(piece),
                _ => lines.push(self.fitted(piece, room)),
            }
        }
        lines
    }

    /// A dark plate with a lit, chamfered rim, which hides what is behind it.
    pub fn panel(&mut self, low: Vec2, high: Vec2, rim: Colour) {
        let (centre, half) =
            ((low + high) / 2.0, (high - low) / 2.0 * vec2(1.0, 0.85 + 0.15 * self.presence));
        let cut = if self.metrics.is_text() { 0.0 } else { 0.05 };
        let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)]
            .into_iter()
            .flat_map(|corner| {
                let ends =
                    [vec2(0.0, cut), vec2(cut, 0.0)].map(|inset| centre + (half - inset) * corner);
                if corner.x == corner.y { ends } else { [ends[1], ends[0]] }
            });
        let shaded =
            corners.clone().map(|at| (at, PANEL * if at.y > centre.y { 1.8 } else { 0.6 }));
        self.hud.fill(Blend::Solid, shaded);
        self.hud.outline(corners, self.ink(rim, 2.6));
    }

    /// Removes what is already drawn below a height. A panel hides the world, but not the HUD.
    pub fn clear_below(&mut self, y: f32) {
        self.hud.texts.retain(|text| text.at.y > y);
        self.hud.beams.retain(|beam| beam.ends.iter().any(|end| end.y > y));
        self.hud.faces.retain(|face| face.corners.iter().any(|corner| corner.y > y));
    }

    /// A small arrowhead that points along `way`.
    pub fn chevron(&mut self, at: Vec2, way: Vec2, colour: Colour) {
        if self.metrics.is_text() {
            let arrow = if way.x == 0.0 {
                ["v", "^"][usize::from(way.y > 0.0)]
            } else {
                ["<", ">"][usize::from(way.x > 0.0)]
            };
            self.text(arrow, at, BODY, Align::Centre, colour);
        } else {
            let (tip, wing) = (way * 0.013, way.perp() * 0.024);
            self.hud.path([at - tip + wing, at + tip, at - tip - wing], self.ink(colour, 3.2));
        }
    }

    /// From 0.55 to 1 and back, about once a second.
    pub fn throb(&self) -> f32 {
        0.775 + 0.225 * math::sin(self.seconds * std::f32::consts::TAU)
    }

    /// Three, two or one chevrons in a ring, so that it is told by more than its colour.
    pub fn medal(&mut self, medal: Medal, at: Vec2, radius: f32) {
        let (colour, letter) = match medal {
            Medal::Bronze => (vec3(1.3, 0.42, 0.12), "B"),
            Medal::Silver => (vec3(1.2, 1.45, 1.8), "S"),
            Medal::Gold => (GOLD * 2.6, "G"),
        };
        if self.metrics.is_text() {
            return self.text(letter, at, BODY, Align::Centre, colour);
        }
        let (ink, count) = (self.ink(colour, 1.8 + radius * 18.0), medal as i32 + 1);
        self.hud.circle(at, radius, ink);
        for index in 0..count {
            let tip =
                at + vec2(0.0, (index as f32 - (count - 1) as f32 / 2.0) * 0.4 + 0.16) * radius;
            self.hud.path(
                [tip + vec2(-0.45, -0.3) * radius, tip, tip + vec2(0.45, -0.3) * radius],
                ink,
            );
        }
    }
}

/// `first-light` as `First Light`.
pub fn words(name: &str) -> String {
    let capitalised = |word: &str| {
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    name.split(['-', '_']).map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Minutes, seconds and hundredths.
pub fn time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!(
        "{}:{:02}.{:02}",
        seconds / 60,
        seconds % 60,
        ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND
    )
}

/// `index` moved by `step`, round a circle of `count`.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}
