//! A bag, standing on the origin. One function draws it on the belt, in the bubble and in the hand.

use glam::{Affine2, Vec2, vec2};
use vectorcade_kit::{
    Colour, Cutout,
    math::sin,
    shapes::{rectangle, star},
};

use crate::{
    bag::{Bag, Pattern, Shape, Tag},
    palette::{self, WHITE},
};

pub fn bag(figure: &mut Cutout, bag: Bag, time: f32) {
    let (whole, colour) = (figure.pose, palette::bag(bag.colour) * 2.1);
    let scale = 0.9 + 0.1 * f32::from(bag.size.min(2));
    figure.pose = whole * Affine2::from_scale(Vec2::splat(scale));
    (figure.width, figure.fill) = (3.2, 0.1);
    let (panel, half, hook) = body(figure, bag.shape, colour);
    pattern(figure, bag.pattern, panel, half, colour.lerp(WHITE * 2.1, 0.4));

    // A tag is the same size on every bag, since it is the smallest thing that must be read.
    figure.pose = whole
        * Affine2::from_angle_translation(
            0.12 * sin(time * 4.0 + f32::from(bag.colour)),
            hook * scale,
        );
    (figure.width, figure.fill) = (2.8, if bag.tag == Tag::Ring { 0.0 } else { 0.42 });
    let paper = WHITE * 2.2;
    match bag.tag {
        Tag::Ring => figure.oval(Vec2::ZERO, (0.33, 0.33), paper),
        Tag::Triangle => figure.part([(-0.38, -0.28), (0.38, -0.28), (0.0, 0.38)], paper),
        Tag::Star => figure.part(star(4, &[(0.0, 0.48), (0.5, 0.13)]), paper),
        Tag::Ticket => figure.part(rectangle(Vec2::ZERO, vec2(0.17, 0.4)), paper),
    }
    figure.pose = whole;
}

/// Gives the middle of the panel that takes the pattern, from there to its corner, and where the tag hangs.
fn body(figure: &mut Cutout, shape: Shape, colour: Colour) -> (Vec2, Vec2, Vec2) {
    match shape {
        Shape::Suitcase => {
            figure.thick_stroke(
                [(-0.36, 1.3), (-0.3, 1.62), (0.3, 1.62), (0.36, 1.3)],
                colour,
                1.3,
            );
            figure.part(
                [
                    (-0.92, 0.0),
                    (0.92, 0.0),
                    (1.04, 0.12),
                    (1.04, 1.18),
                    (0.92, 1.3),
                    (-0.92, 1.3),
                    (-1.04, 1.18),
                    (-1.04, 0.12),
                ],
                colour,
            );
            (vec2(-0.08, 0.65), vec2(0.68, 0.42), vec2(0.98, 1.38))
        }
        Shape::Trolley => {
            figure.stroke([(-0.28, 1.6), (-0.28, 2.15)], colour);
            figure.stroke([(0.28, 1.6), (0.28, 2.15)], colour);
            figure.thick_stroke([(-0.36, 2.15), (0.36, 2.15)], colour, 1.6);
            [-0.42, 0.42].into_iter().for_each(|x| figure.thick_stroke([(x, 0.1); 2], colour, 4.0));
            figure.part(
                [
                    (-0.66, 0.24),
                    (0.66, 0.24),
                    (0.66, 1.42),
                    (0.48, 1.6),
                    (-0.48, 1.6),
                    (-0.66, 1.42),
                ],
                colour,
            );
            (vec2(0.0, 0.88), vec2(0.44, 0.44), vec2(0.88, 1.6))
        }
        Shape::Holdall => {
            figure.stroke(
                [(-0.55, 0.95), (-0.35, 1.42), (0.0, 1.55), (0.35, 1.42), (0.55, 0.95)],
                colour,
            );
            figure.part(
                [
                    (-0.95, 0.0),
                    (0.95, 0.0),
                    (1.17, 0.22),
                    (1.22, 0.5),
                    (1.17, 0.8),
                    (0.95, 1.0),
                    (-0.95, 1.0),
                    (-1.17, 0.8),
                    (-1.22, 0.5),
                    (-1.17, 0.22),
                ],
                colour,
            );
            figure.stroke([(-0.95, 0.0), (-0.8, 0.5), (-0.95, 1.0)], colour * 0.6);
            (vec2(0.12, 0.5), vec2(0.68, 0.3), vec2(0.95, 1.28))
        }
        Shape::Rucksack => {
            figure.stroke([(-0.2, 1.72), (0.0, 2.0), (0.2, 1.72)], colour);
            [-0.78, 0.78]
                .into_iter()
                .for_each(|x| figure.patch(rectangle(vec2(x, 0.48), vec2(0.17, 0.34)), colour));
            figure.part(
                [
                    (-0.66, 0.0),
                    (0.66, 0.0),
                    (0.7, 1.1),
                    (0.56, 1.55),
                    (0.24, 1.75),
                    (-0.24, 1.75),
                    (-0.56, 1.55),
                    (-0.7, 1.1),
                ],
                colour,
            );
            figure.stroke([(-0.62, 1.3), (-0.3, 1.14), (0.3, 1.14), (0.62, 1.3)], colour * 0.8);
            (vec2(0.0, 0.56), vec2(0.44, 0.38), vec2(0.88, 1.55))
        }
        Shape::Guitar => {
            figure.patch(
                [
                    (-0.15, 1.3),
                    (0.15, 1.3),
                    (0.12, 1.95),
                    (0.22, 2.0),
                    (0.18, 2.35),
                    (-0.18, 2.35),
                    (-0.22, 2.0),
                    (-0.12, 1.95),
                ],
                colour,
            );
            let side =
                [(0.42, 0.0), (0.72, 0.22), (0.76, 0.55), (0.48, 0.92), (0.56, 1.2), (0.36, 1.45)];
            figure.part(
                side.into_iter().chain(side.into_iter().rev().map(|(x, y): (f32, f32)| (-x, y))),
                colour,
            );
            (vec2(0.0, 0.54), vec2(0.42, 0.34), vec2(0.78, 1.7))
        }
        Shape::Handbag => {
            figure.stroke(
                (0..=8_u8).map(|it| {
                    vec2(0.0, 1.1) + Vec2::from_angle(f32::from(it) * 0.393) * vec2(0.48, 0.85)
                }),
                colour,
            );
            figure.part([(-1.05, 0.0), (1.05, 0.0), (0.62, 1.15), (-0.62, 1.15)], colour);
            figure.dot((0.0, 1.24), colour);
            (vec2(0.0, 0.52), vec2(0.52, 0.34), vec2(0.95, 1.3))
        }
    }
}

fn pattern(figure: &mut Cutout, pattern: Pattern, middle: Vec2, half: Vec2, colour: Colour) {
    let at = |x: f32, y: f32| middle + vec2(x, y) * half;
    match pattern {
        Pattern::Plain => {}
        Pattern::Stripes => [-0.75, 0.0, 0.75]
            .into_iter()
            .for_each(|x| figure.thick_stroke([at(x, -1.0), at(x, 1.0)], colour, 1.3)),
        Pattern::Spots => [(-0.65, -0.6), (0.65, -0.6), (-0.65, 0.6), (0.65, 0.6)]
            .into_iter()
            .for_each(|(x, y)| figure.thick_stroke([at(x, y); 2], colour, 3.4)),
        Pattern::Zigzag => figure.thick_stroke(
            [at(-1.0, 0.7), at(-0.5, -0.7), at(0.0, 0.7), at(0.5, -0.7), at(1.0, 0.7)],
            colour,
            1.15,
        ),
        Pattern::Cross => [-1.0, 1.0]
            .into_iter()
            .for_each(|y| figure.thick_stroke([at(-0.85, -y), at(0.85, y)], colour, 1.3)),
    }
}
