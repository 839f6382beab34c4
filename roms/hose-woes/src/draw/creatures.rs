//! The pests, facing right with the ground at the origin.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, vec2};
use vectorcade_kit::{Colour, Cutout, math::sin};

use crate::palette::{BEE, GOO, HEART, SHELL, SKIN, VINE, WHITE};

/// Its horns are `out` from 0 to 1.
pub fn snail(figure: &mut Cutout, time: f32, out: f32, lit: f32) {
    let (stretch, flesh) = (1.0 + 0.07 * sin(time * 5.4), SKIN.with_y(0.85) * lit * 0.9);
    figure.part(
        [(-1.8 * stretch, 0.0), (1.2 * stretch, 0.0), (1.3 * stretch, 0.45), (-0.9, 0.5)],
        flesh,
    );
    let head = vec2(1.3 * stretch, 0.55 + 0.3 * out);
    figure.oval(head, (0.42, 0.5 + 0.25 * out), flesh);
    figure.stroke(
        [head + vec2(0.38, -0.05), head + vec2(0.2, -0.12), head + vec2(0.05, -0.02)],
        flesh,
    );
    for lean in [-0.22, 0.38] {
        let eye = head + vec2(lean + 0.08 * sin(time * 3.0 + lean * 9.0), 0.6 + 0.85 * out);
        figure.stroke([head + vec2(lean * 0.4, 0.5), eye], flesh);
        figure.oval(eye, (0.17, 0.17), WHITE * lit);
        figure.dot(eye + Vec2::X * 0.04, HEART * lit);
    }
    let middle = vec2(-0.25, 1.32);
    figure.oval(middle, (1.12, 1.08), SHELL * lit);
    let spiral = (0..30_u8)
        .map(f32::from)
        .map(|step| middle + Vec2::from_angle(step * 0.44 - 1.2) * (1.05 - step * 0.033));
    figure.stroke(spiral, (SHELL + 0.15) * lit);
}

/// Its middle is the origin.
pub fn bee(figure: &mut Cutout, time: f32, is_angry: bool, lit: f32) {
    let (gold, whole) = (BEE * lit, figure.pose);
    for lean in [0.55, -0.05] {
        figure.pose =
            whole * Affine2::from_angle_translation(lean + 0.3 * sin(time * 47.0), vec2(0.0, 0.3));
        figure.oval((0.0, 0.5), (0.26, 0.52), WHITE * lit * 0.7);
    }
    figure.pose = whole;
    figure.patch(
        [(-0.75, 0.14), (-1.3, -0.08), (-0.75, -0.16)],
        if is_angry { HEART } else { WHITE } * lit,
    );
    figure.oval((-0.1, 0.0), (0.75, 0.5), gold);
    for (x, half) in [(-0.5, 0.33), (-0.14, 0.42), (0.22, 0.38)] {
        figure.thick_stroke(
            [(x + 0.05, half), (x - 0.04, 0.0), (x + 0.05, -half)],
            gold * 0.8,
            2.3,
        );
    }
    figure.oval((0.78, 0.06), (0.33, 0.33), if is_angry { HEART * lit } else { gold });
    figure.dot((0.88, 0.12), WHITE * lit);
    figure.stroke([(0.78, 0.38), (0.88, 0.7), (1.1, 0.76)], gold);
}

/// A beanstalk, `grown` from 0 to 1. No two `sorts` lean alike.
pub fn vine(figure: &mut Cutout, time: f32, sort: f32, grown: f32, lit: f32) {
    let green = VINE * lit;
    let at = |up: f32| {
        vec2(0.34 * sin(up * 7.0 + sort) * up.sqrt() + 0.12 * up * sin(time * 1.3 + sort), 4.0 * up)
            * grown
    };
    for piece in (0..6_u8).map(f32::from) {
        let [low, high] =
            [piece, piece + 1.0].map(|it| (at(it / 6.0), Vec2::X * (0.46 - 0.07 * it)));
        figure
            .patch([low.0 - low.1, low.0 + low.1, high.0 + high.1, high.0 - high.1], green * 0.75);
    }
    let curl = (0..10_u8)
        .map(f32::from)
        .map(|it| at(1.0) + vec2(0.3, 0.0) + Vec2::from_angle(PI - it * 0.85) * (0.3 - 0.025 * it));
    figure.stroke(curl, green);
    let whole = figure.pose;
    for (up, side) in [(0.2, 1.0), (0.38, -1.0), (0.6, 1.0), (0.78, -1.0)] {
        let (size, lift) = (
            vec2(side, 1.0) * (1.15 - 0.55 * up) * grown,
            0.3 + 0.12 * sin(time * 1.9 + up * 9.0 + sort),
        );
        figure.pose = whole
            * Affine2::from_translation(at(up))
            * Affine2::from_scale(size)
            * Affine2::from_angle(lift);
        figure.part(
            [(0.2, 0.0), (0.45, -0.36), (0.9, -0.32), (1.4, 0.0), (0.9, 0.32), (0.45, 0.36)],
            green,
        );
        figure.stroke([(0.2, 0.0), (1.1, 0.0)], green * 0.5);
    }
    figure.pose = whole;
    figure.oval(at(0.5) + vec2(-0.55, -1.0) * grown, vec2(0.15, 0.5) * grown, (GOO + 0.2) * lit);
}

/// What is left of one. It glows while fertiliser feeds it.
pub fn root(figure: &mut Cutout, colour: Colour) {
    figure.part([(-0.5, 0.0), (0.5, 0.0), (0.3, 0.55), (0.05, 0.35), (-0.25, 0.65)], colour);
}

pub fn hive(figure: &mut Cutout, lit: f32) {
    let straw = BEE.with_y(0.62) * lit;
    for (y, half) in [(0.35, 1.15), (0.9, 1.12), (1.42, 0.92), (1.86, 0.58)] {
        figure.oval((0.0, y), (half, 0.4), straw);
    }
    figure
        .part([(-0.3, 0.1), (0.3, 0.1), (0.28, 0.5), (0.0, 0.7), (-0.28, 0.5)], WHITE * lit * 0.8);
}
