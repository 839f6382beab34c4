//! The three turrets, standing on the origin.

use glam::{Affine2, Vec2, vec2};
use vectorcade_kit::{Colour, Cutout, math::sin};

use crate::{
    content::Species,
    palette::{self, ALARM, WHITE},
};

/// How a turret stands at one moment.
#[derive(Clone, Copy)]
pub struct Manner {
    pub time: f32,
    pub brightness: f32,
    pub is_asleep: bool,
    /// Where it looks; where each gun points, and how far it has kicked back.
    pub gaze: Vec2,
    pub guns: [(Vec2, f32); 2],
    /// From 0 to 1: how alarmed it is, or for the horse how far it has reared.
    pub alarm: f32,
}

impl Manner {
    /// As on a button, or about to be set down.
    pub fn posed(time: f32, brightness: f32) -> Self {
        let guns = [(vec2(-0.9, 0.44), 0.0), (vec2(0.9, 0.44), 0.0)];
        Self { time, brightness, is_asleep: false, gaze: Vec2::ZERO, guns, alarm: 0.0 }
    }
}

pub fn turret(figure: &mut Cutout, species: Species, manner: &Manner) {
    let colour = palette::turret(species) * manner.brightness;
    figure.width = 2.6;
    match species {
        Species::Cat => cat(figure, colour, manner),
        Species::Horse => horse(figure, colour, manner),
        Species::Roomba => roomba(figure, colour, manner),
    }
}

/// Held at `grip`.
fn pistol(figure: &mut Cutout, grip: Vec2, (aim, kick): (Vec2, f32), size: f32, colour: Colour) {
    let whole = figure.pose;
    let upright = Affine2::from_scale(vec2(1.0, aim.x.signum()) * size);
    figure.pose = whole
        * Affine2::from_angle_translation(
            aim.to_angle() + kick * 0.5 * aim.x.signum(),
            grip - aim * kick * 0.12,
        )
        * upright;
    figure.part(
        [(-0.08, -0.2), (0.08, -0.2), (0.12, 0.0), (0.48, 0.0), (0.48, 0.15), (-0.08, 0.15)],
        colour,
    );
    figure.pose = whole;
}

fn cat(figure: &mut Cutout, fur: Colour, manner: &Manner) {
    let (swish, white) =
        (0.16 * sin(manner.time * (2.5 + 9.0 * manner.alarm.ceil())), WHITE * manner.brightness);
    figure.thick_stroke(
        [(0.3, 0.08), (0.62, 0.12), (0.72 + swish * 0.5, 0.38), (0.62 + swish, 0.62)],
        fur,
        1.7,
    );
    figure.part(
        [(-0.38, 0.0), (0.38, 0.0), (0.42, 0.28), (0.24, 0.8), (-0.24, 0.8), (-0.42, 0.28)],
        fur,
    );
    let (head, ears) =
        (vec2(0.0, 1.02) + manner.gaze * vec2(0.08, 0.04), 0.56 + 0.1 * manner.alarm);
    let outline = [
        (0.0, -0.3),
        (0.32, -0.22),
        (0.44, 0.05),
        (0.4, ears),
        (0.15, 0.28),
        (-0.15, 0.28),
        (-0.4, ears),
        (-0.44, 0.05),
        (-0.32, -0.22),
    ];
    figure.part(outline.map(|it| head + Vec2::from(it)), fur);
    let face = head + manner.gaze * 0.07;
    for side in [-1.0, 1.0] {
        let (eye, lid) = (
            face + vec2(0.17 * side, 0.05),
            if manner.is_asleep { Vec2::X } else { Vec2::Y } * 0.05,
        );
        figure.thick_stroke(
            [eye - lid, eye + lid],
            white.lerp(ALARM * 3.0, manner.alarm),
            if manner.is_asleep { 1.0 } else { 1.9 },
        );
        figure.thick_stroke(
            [
                face + vec2(0.62 * side, -0.02),
                face + vec2(0.26 * side, -0.12),
                face + vec2(0.6 * side, -0.22),
            ],
            white * 0.5,
            0.7,
        );
    }
    for (side, gun) in [-1.0, 1.0].into_iter().zip(manner.guns) {
        let (shoulder, paw) = (vec2(0.2 * side, 0.58), vec2(0.2 * side, 0.55) + gun.0 * 0.36);
        figure.thick_stroke([shoulder, paw], fur, 1.8);
        pistol(figure, paw, gun, 1.0, white);
    }
}

fn horse(figure: &mut Cutout, coat: Colour, manner: &Manner) {
    let (whole, rear) = (figure.pose, manner.alarm);
    let facing = whole * Affine2::from_scale(vec2(manner.gaze.x.signum(), 1.0));
    figure.pose = facing;
    [-0.52, -0.34]
        .into_iter()
        .for_each(|x| figure.thick_stroke([(x, 0.6), (x - 0.07, 0.3), (x, 0.0)], coat, 1.6));
    figure.pose = facing
        * Affine2::from_angle_translation(0.6 * rear, vec2(-0.45, 0.65))
        * Affine2::from_translation(vec2(0.45, -0.65));
    for (x, beat) in [(0.26, 0.0), (0.44, 2.0)] {
        let paw = rear * (0.22 + 0.08 * sin(manner.time * 16.0 + beat));
        figure.thick_stroke([(x, 0.6), (x + paw, 0.3 + paw), (x + paw * 0.6, paw)], coat, 1.6);
    }
    figure.thick_stroke(
        [(-0.62, 0.92), (-0.85, 0.8), (-0.9 + 0.08 * sin(manner.time * 2.0), 0.36)],
        WHITE * manner.brightness * 0.8,
        1.7,
    );
    figure.oval((-0.03, 0.78), (0.62, 0.29), coat);
    // Asleep, its head hangs.
    figure.pose *= Affine2::from_angle_translation(
        if manner.is_asleep { -0.55 + 0.04 * sin(manner.time * 1.5) } else { 0.1 },
        vec2(0.38, 0.85),
    );
    figure.part([(-0.22, 0.1), (0.2, -0.12), (0.36, 0.42), (0.12, 0.66)], coat);
    figure.stroke(
        [(-0.28, 0.14), (-0.3, 0.34), (-0.14, 0.34), (-0.14, 0.56), (0.0, 0.54), (0.04, 0.74)],
        WHITE * manner.brightness * 0.8,
    );
    figure.part(
        [(0.1, 0.66), (0.12, 0.9), (0.28, 0.72), (0.78, 0.42), (0.7, 0.24), (0.24, 0.38)],
        coat,
    );
    figure
        .dot((0.34, 0.56), WHITE * (manner.brightness * f32::from(!manner.is_asleep) + 1.5 * rear));
    figure.pose = whole;
}

fn roomba(figure: &mut Cutout, shell: Colour, manner: &Manner) {
    for spoke in [0.0, 1.05, 2.1] {
        let arm = Vec2::from_angle(spoke + manner.time * 9.0 * f32::from(!manner.is_asleep))
            * vec2(0.2, 0.12);
        [-0.55, 0.55].into_iter().for_each(|x| {
            figure.thick_stroke(
                [vec2(x, -0.12) - arm, vec2(x, -0.12) + arm],
                WHITE * manner.brightness * 0.5,
                0.6,
            );
        });
    }
    figure.oval((0.0, 0.02), (0.6, 0.36), shell * 0.7);
    figure.oval((0.0, 0.2), (0.6, 0.36), shell);
    figure.stroke(
        (0..=6_u8).map(|it| {
            vec2(0.0, 0.2) + Vec2::from_angle(3.6 + f32::from(it) * 0.37) * vec2(0.44, 0.24)
        }),
        shell * 0.6,
    );
    figure.dot((-0.28, 0.28), (WHITE * manner.brightness).lerp(ALARM * 3.0, manner.alarm));
    figure.thick_stroke([(0.0, 0.22), (0.0, 0.5)], shell, 1.6);
    pistol(figure, vec2(0.0, 0.62), manner.guns[1], 1.55, WHITE * manner.brightness);
}
