//! A traveller, made up from a number, facing right with their feet at the origin.

use glam::{Affine2, Vec2, vec2, vec3};
use vectorcade_kit::{Cutout, Rng, math::sin};

use crate::palette::{self, WHITE};

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Waiting,
    Glad,
    Cross,
}

/// Gives where the near hand is. `stride` is the angle of the walk, if they are walking.
pub fn traveller(
    figure: &mut Cutout,
    looks: u32,
    stride: Option<f32>,
    mood: Mood,
    lit: f32,
) -> Vec2 {
    let dice = &mut Rng::new(looks.into(), 0);
    let [coat, legs, hat] =
        [(); 3].map(|()| palette::bag(dice.bits() as u8).lerp(WHITE, 0.12) * lit * 0.85);
    let skin = vec3(1.0, 0.72, 0.52).lerp(vec3(0.85, 0.42, 0.2), dice.unit()) * lit;
    let hair =
        *dice.pick(&[WHITE, vec3(1.0, 0.8, 0.25), vec3(1.0, 0.36, 0.1), vec3(0.5, 0.5, 1.0)])
            * lit
            * 0.9;
    let (hip, girth, swing) =
        (dice.range(1.35..1.9), dice.range(0.5..0.85), stride.map_or(0.0, sin) * 0.5);
    let (shoulder, whole) = (hip + dice.range(1.35..1.65), figure.pose);

    for side in [-1.0, 1.0] {
        figure.pose = whole * Affine2::from_angle_translation(side * swing, vec2(0.24 * side, hip));
        figure.part([(-0.2, 0.0), (-0.15, 0.22 - hip), (0.15, 0.22 - hip), (0.2, 0.0)], legs);
        figure.patch(
            [(-0.17, 0.22 - hip), (-0.17, -hip), (0.48, -hip), (0.2, 0.22 - hip)],
            WHITE * lit * 0.7,
        );
    }
    figure.pose = whole;
    let (hem, flare) = if dice.chance(0.45) { (hip * 0.6, 1.4) } else { (hip - 0.1, 0.9) };
    figure.part(
        [
            (-girth * flare, hem),
            (girth * flare, hem),
            (girth, hip + 0.7),
            (girth * 0.75, shoulder),
            (-girth * 0.75, shoulder),
            (-girth * 0.9, hip + 0.7),
        ],
        coat,
    );
    figure.stroke([(-0.2, shoulder), (0.15, shoulder - 0.5), (0.4, shoulder)], coat * 0.7);

    figure.pose = whole * Affine2::from_translation(vec2(0.05, shoulder + 0.6));
    head(figure, dice, [skin, hair, hat], mood, lit);

    let reach = match mood {
        Mood::Cross => 2.5 + swing,
        Mood::Glad => 0.7,
        Mood::Waiting => 0.12 - swing,
    };
    figure.pose = whole * Affine2::from_angle_translation(reach, vec2(-0.1, shoulder - 0.25));
    figure.part([(-0.18, 0.05), (-0.14, -1.1), (0.14, -1.1), (0.18, 0.05)], coat);
    figure.oval((0.0, -1.26), (0.17, 0.18), skin);
    figure.pose = whole;
    vec2(-0.1, shoulder - 0.25) + Vec2::from_angle(reach).rotate(vec2(0.0, -1.26))
}

fn head(
    figure: &mut Cutout,
    dice: &mut Rng,
    [skin, hair, hat]: [glam::Vec3; 3],
    mood: Mood,
    lit: f32,
) {
    let style = dice.below(6);
    match style {
        0 => figure.part(
            [(-0.75, -0.85), (0.1, -0.7), (0.55, 0.3), (0.2, 0.72), (-0.4, 0.68), (-0.72, 0.2)],
            hair,
        ),
        1 => figure.oval((-0.1, 0.25), (0.88, 0.8), hair),
        2 => figure.oval((-0.45, 0.68), (0.3, 0.3), hair),
        _ => {}
    }
    figure.oval(Vec2::ZERO, (0.56, 0.6), skin);
    let has_glasses = dice.chance(0.35);
    for x in [-0.02, 0.32] {
        figure.dot((x, 0.1), WHITE * lit);
        if has_glasses {
            figure.stroke(
                [
                    (x - 0.17, 0.24),
                    (x + 0.17, 0.24),
                    (x + 0.13, -0.04),
                    (x - 0.13, -0.04),
                    (x - 0.17, 0.24),
                ],
                WHITE * lit * 0.6,
            );
        }
    }
    let smile = match mood {
        Mood::Waiting => 0.0,
        Mood::Glad => 0.13,
        Mood::Cross => -0.1,
    };
    figure.stroke([(-0.08, -0.26), (0.14, -0.28 - smile), (0.36, -0.26)], skin);
    match style {
        3 => {
            figure
                .part([(-0.56, 0.32), (1.05, 0.3), (0.52, 0.48), (0.3, 0.76), (-0.35, 0.74)], hat);
        }
        4 => figure.part(
            [(-0.95, 0.36), (0.95, 0.36), (0.45, 0.52), (0.38, 1.0), (-0.38, 1.0), (-0.45, 0.52)],
            hat,
        ),
        _ => figure
            .part([(-0.58, 0.1), (-0.2, 0.38), (0.52, 0.34), (0.3, 0.66), (-0.35, 0.62)], hair),
    }
}
