//! The house, and the smaller things that stand about the garden.

use glam::{Vec2, vec2};
use vectorcade_kit::{
    Colour, Cutout,
    shapes::{rectangle, star},
};

use crate::{
    palette::{GOO, GRASS, HEART, SHELL, SUN, WATER, WHITE},
    rules::Nozzle,
};

/// With the middle of its front wall at the origin.
pub fn house(figure: &mut Cutout, time: f32) {
    let (wall, tile) = (WHITE * 1.6, SHELL.with_y(0.28) * 2.2);
    figure.width = 3.2;
    figure.patch(rectangle(vec2(1.8, 5.0), vec2(0.4, 0.9)), wall * 0.8);
    for puff in [0.0, 0.33, 0.67].map(|it: f32| (it + time * 0.2).fract()) {
        let ring = star(8, &[(0.0, 0.2 + 0.4 * puff)])
            .into_iter()
            .map(|it| it + vec2(1.8 + puff * puff, 6.1 + 1.8 * puff));
        figure.stroke(
            ring.clone().chain(ring.take(1)),
            WHITE * 2.2 * puff * (1.0 - puff) * (1.0 - puff),
        );
    }
    figure.fill = 0.04;
    figure.patch(rectangle(vec2(0.0, 1.5), vec2(3.0, 1.5)), wall);
    figure.fill = 0.08;
    figure.part([(-3.6, 2.8), (3.6, 2.8), (2.3, 5.1), (-2.3, 5.1)], tile);
    for (y, half) in [(3.55, 3.15), (4.3, 2.72)] {
        figure.stroke(
            (0..=12_u8)
                .map(|it| (half * (f32::from(it) / 6.0 - 1.0), y - 0.14 * f32::from(it % 2))),
            tile * 0.4,
        );
    }
    figure.patch([(-0.6, 0.0), (0.6, 0.0), (0.6, 1.7), (0.0, 2.1), (-0.6, 1.7)], WATER * 2.0);
    figure.dot((0.35, 0.9), SUN * 2.0);
    figure.fill = 0.3;
    for x in [-1.85, 1.85] {
        figure.patch(rectangle(vec2(x, 1.55), Vec2::splat(0.58)), SUN * 2.0);
        figure.stroke([(x - 0.58, 1.55), (x + 0.58, 1.55)], SUN);
        figure.stroke([(x, 0.97), (x, 2.13)], SUN);
    }
}

pub fn tap(figure: &mut Cutout, time: f32) {
    let brass = WHITE.lerp(WATER, 0.35) * 2.0;
    figure.part(rectangle(vec2(0.0, 0.9), vec2(0.2, 0.9)), brass);
    figure.part(
        [(-0.3, 1.6), (0.55, 1.6), (0.6, 1.25), (1.0, 1.25), (0.95, 1.9), (0.7, 2.1), (-0.3, 2.1)],
        brass,
    );
    figure.stroke([(0.15, 2.1), (0.15, 2.5)], brass);
    figure.thick_stroke([(-0.3, 2.5), (0.6, 2.5)], HEART * 2.2, 2.4);
    let drip = (time * 1.1).fract();
    figure.thick_stroke([(0.8, 1.1 - drip * drip), (0.8, 1.0 - drip * drip)], WATER * 2.6, 2.6);
}

pub fn flower(figure: &mut Cutout, petals: Colour, sway: f32) {
    figure.width = 1.9;
    let head = vec2(sway, 0.8);
    figure.stroke([vec2(0.22, 0.36), vec2(0.0, 0.1), head * 0.7], GRASS * 0.8);
    figure.patch(
        star(5, &[(0.0, 0.13), (0.3, 0.33), (0.7, 0.33)]).into_iter().map(|it| it + head),
        petals * 1.25,
    );
    figure.dot(head, SUN * 1.3);
}

/// Pointing right, about its middle.
pub fn nozzle(figure: &mut Cutout, nozzle: Nozzle, lit: f32) {
    let (brass, water) = (SUN * lit, WATER * lit);
    match nozzle {
        Nozzle::Hose => {
            figure.part(
                [
                    (-0.7, -0.28),
                    (0.1, -0.28),
                    (0.75, -0.13),
                    (0.75, 0.13),
                    (0.1, 0.28),
                    (-0.7, 0.28),
                ],
                brass,
            );
            figure.stroke([(-0.25, -0.28), (-0.25, 0.28)], brass);
        }
        Nozzle::Fan => {
            figure.part(
                [
                    (-0.75, -0.18),
                    (-0.1, -0.18),
                    (0.55, -0.75),
                    (0.75, 0.0),
                    (0.55, 0.75),
                    (-0.1, 0.18),
                    (-0.75, 0.18),
                ],
                brass,
            );
            [-0.35, 0.0, 0.35]
                .into_iter()
                .for_each(|y| figure.stroke([(0.2, y * 0.5), (0.5, y)], water));
        }
        Nozzle::Jet => {
            figure.patch([(-0.75, -0.75), (-0.4, -0.75), (-0.25, 0.0), (-0.65, 0.0)], HEART * lit);
            figure.part(
                [(-0.8, -0.2), (0.0, -0.2), (1.1, -0.06), (1.1, 0.1), (0.0, 0.3), (-0.8, 0.3)],
                brass,
            );
        }
        Nozzle::Balloon => {
            figure.patch([(-0.85, -0.2), (-0.5, 0.0), (-0.85, 0.2)], water);
            figure.oval((0.15, 0.0), (0.68, 0.55), water);
            figure.stroke([(0.1, 0.32), (0.42, 0.22)], WHITE * lit);
        }
        Nozzle::Sprinkler => {
            figure.part(
                [
                    (-0.6, -0.6),
                    (0.6, -0.6),
                    (0.14, -0.15),
                    (0.14, 0.2),
                    (-0.14, 0.2),
                    (-0.14, -0.15),
                ],
                GRASS * lit,
            );
            figure.thick_stroke(
                [(-0.65, 0.5), (-0.45, 0.22), (0.45, 0.22), (0.65, 0.5)],
                brass,
                1.4,
            );
        }
    }
}

/// About its middle.
pub fn sack(figure: &mut Cutout) {
    let cloth = (GOO + 0.25) * 2.0;
    figure.patch([(0.0, 0.4), (0.35, 0.85), (-0.35, 0.85)], cloth);
    figure.part(
        [(-0.5, -0.7), (0.5, -0.7), (0.65, -0.1), (0.2, 0.5), (-0.2, 0.5), (-0.65, -0.1)],
        cloth,
    );
    let sparkle = star(4, &[(0.0, 0.34), (0.5, 0.1)]).into_iter().map(|it| it - Vec2::Y * 0.15);
    figure.stroke(sparkle.clone().chain(sparkle.take(1)), SUN * 2.0);
}
