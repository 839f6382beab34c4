//! The gardener and the neighbour, facing right with their feet at the origin.

use glam::{Affine2, Vec2, vec2};
use vectorcade_kit::{
    Cutout,
    math::{cos, sin},
};

use super::props;
use crate::{
    palette::{GOO, GRASS, HEART, SKIN, SUN, WATER, WHITE},
    rules::Nozzle,
};

pub struct Stance {
    /// The angle of the walk, and how far the legs swing.
    pub stride: f32,
    pub swing: f32,
    /// Which way the nozzle points, if the hose is in hand.
    pub hose: Option<(Nozzle, Vec2)>,
    /// How full the tank is.
    pub water: f32,
    pub brightness: f32,
}

fn about(pivot: (f32, f32), angle: f32) -> Affine2 {
    Affine2::from_angle_translation(angle, pivot.into())
}

fn legs(figure: &mut Cutout, stride: f32, swing: f32, [trousers, boots]: [glam::Vec3; 2]) {
    let whole = figure.pose;
    for side in [-1.0, 1.0] {
        figure.pose = whole * about((0.12 * side, 1.05), side * sin(stride) * swing);
        figure.part([(-0.2, 0.0), (-0.17, -0.6), (0.17, -0.6), (0.2, 0.0)], trousers);
        figure.patch(
            [
                (-0.19, -0.6),
                (-0.19, -1.02),
                (0.4, -1.02),
                (0.36, -0.84),
                (0.19, -0.8),
                (0.19, -0.6),
            ],
            boots,
        );
    }
    figure.pose = whole * Affine2::from_translation(Vec2::Y * cos(stride * 2.0) * swing * 0.1);
}

pub fn gardener(figure: &mut Cutout, stance: &Stance) {
    let lit = stance.brightness;
    let denim = (WATER + 0.08) * lit;
    legs(figure, stance.stride, stance.swing, [denim, GRASS * lit]);
    if stance.hose.is_some() {
        figure.patch(
            [(-1.0, 1.15), (-0.9, 1.0), (-0.4, 1.0), (-0.4, 2.15), (-0.9, 2.15), (-1.0, 2.0)],
            WHITE * lit * 0.8,
        );
        let level = 1.2 + 0.75 * stance.water;
        figure.thick_stroke(
            [(-0.72, 1.2), (-0.72, level)],
            WATER * 1.8 * (stance.water * 20.0).min(1.0),
            4.5,
        );
    }
    figure.part([(-0.48, 0.95), (0.5, 0.95), (0.56, 1.45), (0.36, 2.1), (-0.38, 2.1)], denim);
    figure.stroke([(-0.15, 2.08), (0.05, 1.55), (0.5, 1.55)], denim * 0.7);
    figure.oval((0.08, 2.46), (0.44, 0.42), SKIN * lit);
    figure.stroke([(0.5, 2.56), (0.68, 2.4), (0.5, 2.33)], SKIN * lit);
    figure.dot((0.27, 2.54), WHITE * lit);
    figure.part([(-0.1, 2.3), (0.05, 1.92), (0.36, 1.84), (0.52, 2.22)], WHITE * lit * 0.85);
    figure.part([(-0.42, 2.85), (-0.3, 3.3), (0.36, 3.34), (0.52, 2.88)], SUN * lit);
    figure.stroke([(-0.37, 3.03), (0.46, 3.06)], HEART * lit);
    figure.part([(-0.98, 2.66), (-0.5, 2.88), (0.6, 2.92), (1.12, 2.78), (0.1, 2.72)], SUN * lit);

    let whole = figure.pose;
    let reach =
        stance.hose.map_or(-1.2 - sin(stance.stride) * stance.swing, |(_, aim)| aim.to_angle());
    figure.pose = whole * about((0.0, 1.68), reach);
    figure.part([(-0.1, 0.14), (-0.1, -0.14), (0.62, -0.12), (0.62, 0.1)], SKIN * lit);
    if let Some((nozzle, aim)) = stance.hose {
        figure.pose *=
            Affine2::from_translation(vec2(0.85, 0.0)) * Affine2::from_scale(Vec2::splat(0.55));
        props::nozzle(figure, nozzle, lit);
        figure.pose = whole;
        let hand = vec2(0.0, 1.68) + aim * 0.55;
        figure.thick_stroke(
            [
                vec2(-0.7, 1.0),
                vec2(-0.55, 0.62),
                vec2(0.0, 0.58),
                hand.lerp(vec2(0.3, 0.6), 0.5),
                hand,
            ],
            GRASS * lit,
            1.4,
        );
    }
    figure.pose = whole;
}

/// Thin, in a top hat, with a moustache. A `droop` of 1 is soaked.
pub fn neighbour(figure: &mut Cutout, stride: f32, swing: f32, droop: f32, lit: f32) {
    let coat = (HEART + 0.06) * lit;
    legs(figure, stride, swing, [coat * 0.8, WHITE * lit * 0.7]);
    figure.part([(-0.85, 0.5), (-0.2, 1.0), (0.4, 1.0), (0.36, 2.3), (-0.4, 2.3)], coat);
    figure.stroke([(0.3, 2.28), (0.1, 1.7), (0.36, 1.3)], WHITE * lit * 0.8);
    figure.oval((0.05, 2.72), (0.38, 0.46), SKIN * lit);
    figure.stroke([(0.4, 2.88), (0.85, 2.66), (0.4, 2.6)], SKIN * lit);
    figure.dot((0.22, 2.82), WHITE * lit);
    figure.stroke([(0.04, 3.02 - 0.1 * droop), (0.38, 2.92 + 0.08 * droop)], WHITE * lit);
    let curl = 0.16 - 0.55 * droop;
    figure.thick_stroke(
        [(-0.2, 2.5 + curl), (0.02, 2.44), (0.4, 2.54), (0.76, 2.44), (0.98, 2.5 + curl)],
        WHITE * lit,
        1.4,
    );
    let whole = figure.pose;
    figure.pose = whole * about((0.0, 3.1), 0.12 + 0.3 * droop);
    figure.part(
        [(-0.36, 0.0), (-0.44, 0.95 - 0.3 * droop), (0.44, 0.95 - 0.4 * droop), (0.36, 0.0)],
        coat,
    );
    figure.thick_stroke([(-0.7, 0.0), (0.7, 0.0)], coat, 1.8);
    figure.stroke([(-0.37, 0.22), (0.37, 0.22)], GOO * lit);
    figure.pose = whole;
    figure.thick_stroke([(0.0, 2.05), (0.35, 1.6), (0.95, 1.75)], coat, 1.8);
}

/// A ride-on with a hopper behind, whose wheels have turned by `roll`.
pub fn spreader(figure: &mut Cutout, roll: f32, droop: f32, lit: f32) {
    let whole = figure.pose;
    figure.pose = whole * Affine2::from_translation(vec2(-0.2, 0.55 + 0.04 * sin(roll * 5.0)));
    neighbour(figure, 0.0, 0.0, droop, lit);
    figure.pose = whole;
    figure.part([(-1.7, 1.0), (-1.2, 1.0), (-0.9, 2.3), (-2.3, 2.3)], (GOO + 0.1) * lit);
    figure.stroke(
        [(-2.15, 2.3), (-1.85, 2.62), (-1.55, 2.45), (-1.3, 2.6), (-1.0, 2.3)],
        (GOO + 0.3) * lit,
    );
    figure.part(
        [(-1.5, 0.55), (2.0, 0.55), (1.9, 1.35), (0.7, 1.65), (-1.4, 1.5)],
        SUN.with_y(0.4) * lit,
    );
    figure.stroke([(1.05, 1.55), (0.8, 2.2), (0.55, 2.15), (1.05, 2.35)], WHITE * lit * 0.8);
    for (x, radius) in [(-0.8, 0.78), (1.35, 0.5)] {
        figure.oval((x, radius), (radius, radius), WHITE * lit * 0.8);
        for spoke in [0.0, 1.05, 2.1] {
            let arm = Vec2::from_angle(spoke - roll / radius) * radius * 0.7;
            figure.stroke([vec2(x, radius) - arm, vec2(x, radius) + arm], WHITE * lit * 0.5);
        }
    }
}
