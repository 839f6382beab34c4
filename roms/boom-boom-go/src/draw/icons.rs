//! Small signs, drawn from -1 to 1: each colour's card suit, and each power.

use glam::Vec2;
use vectorcade_kit::{Ink, Layer, Place};

use crate::rules::Power;

type Stroke = &'static [(f32, f32)];

/// The right half of a spade, a heart, a club and a diamond, from the top down.
const SUITS: [Stroke; 4] = [
    &[(0.0, 1.0), (0.8, 0.1), (0.9, -0.25), (0.65, -0.55), (0.12, -0.4), (0.35, -1.0)],
    &[(0.0, 0.45), (0.25, 0.85), (0.68, 0.88), (0.95, 0.5), (0.82, 0.0), (0.0, -0.95)],
    &[
        (0.2, 1.0),
        (0.42, 0.65),
        (0.22, 0.2),
        (0.75, 0.3),
        (1.0, -0.1),
        (0.7, -0.5),
        (0.12, -0.3),
        (0.35, -1.0),
    ],
    &[(0.0, 1.0), (0.75, 0.0), (0.0, -1.0)],
];

pub fn suit(colour: u8) -> impl Iterator<Item = Vec2> + Clone {
    let half = SUITS[usize::from(colour) % SUITS.len()];
    let other = half.iter().rev().filter(|it| it.0 > 0.0).map(|&(x, y)| Vec2::new(-x, y));
    half.iter().copied().map(Vec2::from).chain(other)
}

pub fn power<P: Place>(power: Power, layer: &mut Layer, place: impl Fn(Vec2) -> P, ink: Ink) {
    let strokes: &[Stroke] = match power {
        Power::Bomb => &[&[
            (0.3, 0.35),
            (-0.2, 0.5),
            (-0.65, 0.25),
            (-0.8, -0.2),
            (-0.6, -0.68),
            (-0.1, -0.88),
            (0.38, -0.65),
            (0.55, -0.15),
            (0.3, 0.35),
            (0.5, 0.75),
            (0.9, 0.7),
        ]],
        Power::Range => &[&[
            (0.0, -0.95),
            (-0.55, -0.7),
            (-0.72, -0.2),
            (-0.5, 0.45),
            (-0.22, 0.1),
            (0.05, 1.05),
            (0.35, 0.15),
            (0.6, 0.4),
            (0.72, -0.2),
            (0.55, -0.7),
            (0.0, -0.95),
        ]],
        Power::Speed => &[
            &[(-0.75, 0.7), (-0.05, 0.0), (-0.75, -0.7)],
            &[(0.15, 0.7), (0.85, 0.0), (0.15, -0.7)],
        ],
        Power::Kick => &[&[
            (-0.65, 0.8),
            (-0.05, 0.8),
            (-0.05, -0.1),
            (0.55, -0.2),
            (0.9, 0.2),
            (0.75, -0.7),
            (-0.65, -0.7),
            (-0.65, 0.8),
        ]],
        Power::Throw => &[
            &[(-0.85, -0.55), (-0.6, 0.3), (-0.1, 0.7), (0.4, 0.35), (0.65, -0.55)],
            &[(0.1, -0.2), (0.65, -0.55), (0.98, 0.0)],
        ],
        Power::Remote => &[
            &[(-0.6, -0.8), (0.6, -0.8), (0.6, 0.0), (-0.6, 0.0), (-0.6, -0.8)],
            &[(0.0, 0.0), (0.0, 0.75)],
            &[(-0.6, 0.75), (0.6, 0.75)],
        ],
    };
    strokes.iter().for_each(|stroke| layer.path(stroke.iter().map(|&it| place(it.into())), ink));
}

/// What a pick-up is called as it is taken.
pub fn caption(power: Power) -> &'static str {
    match power {
        Power::Bomb => "+BOMB",
        Power::Range => "+BLAST",
        Power::Speed => "+SPEED",
        Power::Kick => "KICK!",
        Power::Throw => "THROW!",
        Power::Remote => "REMOTE!",
    }
}
