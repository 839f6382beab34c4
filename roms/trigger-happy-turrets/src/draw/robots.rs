//! The robots, facing right on the origin, and the drone.

use glam::{Affine2, Vec2, vec2};
use vectorcade_kit::{Colour, Cutout, math::sin, shapes::rectangle};

use crate::{
    content::Make,
    palette::{self, HAZARD, WHITE},
};

/// `stride` is the angle of its walk.
pub fn robot(figure: &mut Cutout, make: Make, stride: f32, is_frozen: bool, brightness: f32) {
    let (metal, eye, step) = (
        if is_frozen { WHITE * 0.45 } else { palette::robot(make) } * brightness,
        HAZARD * brightness,
        sin(stride),
    );
    figure.width = 2.5;
    match make {
        Make::Clanker => {
            [-1.0, 1.0].into_iter().for_each(|side| {
                figure.thick_stroke(
                    [
                        (0.12 * side, 0.35),
                        (0.12 * side + 0.14 * step * side, 0.0),
                        (0.12 * side + 0.14 * step * side + 0.12, 0.0),
                    ],
                    metal,
                    1.3,
                );
            });
            figure.part(rectangle(vec2(0.0, 0.54), vec2(0.26, 0.22)), metal);
            figure.stroke(
                [(0.05, 0.62), (0.42, 0.58 + 0.08 * step), (0.5, 0.68 + 0.08 * step)],
                metal,
            );
            figure.patch(rectangle(vec2(0.03, 0.96), vec2(0.2, 0.15)), metal);
            figure.thick_stroke([(0.0, 0.97), (0.16, 0.97)], eye, 1.4);
            figure.stroke([(-0.05, 1.11), (-0.1, 1.3)], metal);
        }
        Make::Zipper => {
            figure.oval((0.0, 0.17), (0.17, 0.17), metal);
            figure.part([(-0.32, 0.32), (0.42, 0.42), (-0.2, 0.72)], metal);
            figure.dot((0.02, 0.48), eye);
            figure.stroke([(-0.42, 0.2), (-0.62 - 0.1 * step, 0.2)], metal * 0.5);
        }
        Make::Dozer => {
            figure.part(
                [
                    (-0.55, 0.0),
                    (0.45, 0.0),
                    (0.62, 0.18),
                    (0.45, 0.36),
                    (-0.55, 0.36),
                    (-0.7, 0.18),
                ],
                metal,
            );
            (0..4_u8).for_each(|cleat| {
                figure.dot(
                    (-0.52 + 0.25 * (f32::from(cleat) + (stride * 0.3).fract()), 0.18),
                    metal * 0.8,
                );
            });
            figure.patch(
                [(-0.5, 0.36), (0.42, 0.36), (0.34, 0.82), (0.05, 1.12), (-0.42, 1.12)],
                metal,
            );
            figure.thick_stroke([(-0.1, 0.86), (0.2, 0.8)], eye, 1.6);
            figure
                .patch([(0.68, 0.0), (0.98, 0.0), (0.8, 0.35), (0.86, 0.78), (0.66, 0.66)], metal);
        }
        Make::Peeper => {
            [-1.0, 1.0].into_iter().for_each(|side| {
                figure.stroke(
                    [
                        (0.0, 0.75),
                        (0.25 * side + 0.12 * step * side, 0.45),
                        (0.14 * side + 0.25 * step * side, 0.0),
                    ],
                    metal,
                );
            });
            figure.oval((0.0, 1.08), (0.38, 0.33), metal);
            if is_frozen {
                figure.stroke([(-0.28, 1.1), (0.0, 0.98), (0.28, 1.1)], metal);
            } else {
                figure.thick_stroke([(0.1, 1.08); 2], eye, 5.0);
            }
        }
    }
}

/// About its middle, leaning by `tilt`.
pub fn drone(figure: &mut Cutout, colour: Colour, tilt: f32, time: f32) {
    (figure.pose, figure.width, figure.fill) = (Affine2::from_angle(tilt), 2.8, 0.05);
    for (x, y) in [(-0.42, 0.26), (0.42, 0.26), (-0.52, -0.14), (0.52, -0.14)] {
        figure.stroke([(0.0, 0.0), (x, y)], colour);
        figure.oval((x, y + 0.06), (0.3, 0.15), colour * 0.8);
        let blade = Vec2::from_angle(time * 31.0 + x * 9.0) * vec2(0.26, 0.13);
        figure.thick_stroke(
            [vec2(x, y + 0.06) - blade, vec2(x, y + 0.06) + blade],
            WHITE * 1.3,
            0.7,
        );
    }
    figure.fill = 0.3;
    figure.part(
        [(-0.22, 0.0), (-0.12, -0.18), (0.12, -0.18), (0.22, 0.0), (0.12, 0.2), (-0.12, 0.2)],
        colour,
    );
    figure.dot((0.0, -0.02), WHITE * 2.6);
}
