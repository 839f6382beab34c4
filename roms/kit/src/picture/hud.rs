//! Pieces that every game's HUD is made of.

use glam::{Vec2, vec2};

use super::{
    Align, Blend, Colour, Ink, Layer, Text,
    shapes::{rectangle, star},
};

impl Text {
    /// About how wide a line is, in the units of `size`.
    pub fn width(text: &str, size: f32) -> f32 {
        text.chars().count() as f32 * size * 0.85
    }
}

impl Layer {
    /// How far a plate leans, as a share of its height.
    pub const SLANT: f32 = 0.45;

    /// A dark convex shape with a lit rim, which hides what is behind it.
    pub fn panel(&mut self, corners: &[Vec2], fill: Colour, rim: Ink) {
        self.fill(Blend::Solid, corners.iter().map(|&corner| (corner, fill)));
        self.outline(corners.iter().copied(), rim);
    }

    /// A star to be earned: hollow, and of this hue, until `won` rises to 1 and turns it gold.
    pub fn star(&mut self, at: Vec2, radius: f32, hue: Colour, won: f32) {
        const GOLD: Colour = Colour::new(1.0, 0.72, 0.12);
        let points = star(5, &[(0.25, 1.0), (0.75, 0.45)]).into_iter().map(|it| at + it * radius);
        self.outline(points.clone(), Ink::new((hue * 0.55).lerp(GOLD * 2.5, won), 1.6 + 0.8 * won));
        let rim = points.clone().chain(points.take(1));
        self.fill(Blend::Glow, [at].into_iter().chain(rim).map(|it| (it, GOLD * 0.9 * won)));
    }

    /// Text on a dark slanted plate of this hue, so that it reads over anything.
    pub fn plate(
        &mut self,
        text: String,
        at: Vec2,
        size: f32,
        align: Align,
        ink: Ink,
        hue: Colour,
    ) {
        let width = Text::width(&text, size);
        let middle = at + Vec2::X * width * (0.5 - align.share_before());
        let corners = rectangle(Vec2::ZERO, vec2(width / 2.0 + size * 0.6, size * 0.9))
            .map(|corner| middle + corner + Vec2::X * corner.y * Self::SLANT);
        self.panel(&corners, hue * 0.03, Ink::new(hue * 0.6, 1.6));
        self.text(text, at, size, align, ink);
    }
}
