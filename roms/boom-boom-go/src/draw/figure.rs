//! A jester, built afresh each frame from a pose: belled hat, grin, ruff, motley and curled shoes.
//!
//! In its own space a jester is about 1.4 tall, and faces along x with y to its left.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{
    Blend, Colour, Ink, Paint,
    math::{cos, sin, turn},
};

use super::Canvas;
use crate::{models, palette};

/// A figure leans back towards lying flat to the camera, or it would be all hat.
const UPRIGHT_AT: f32 = 1.3;
const HIPS: f32 = 0.27;
const NECK: f32 = 0.6;
const HEAD: f32 = 0.205;

/// For each colour, the horns of its hat: how far each reaches to the side, rises, and hangs back down.
const HATS: [&[[f32; 3]]; 4] = [
    &[[-0.5, 0.36, 0.3], [0.5, 0.36, 0.3], [0.1, 0.52, 0.0]],
    &[[-0.56, 0.5, 0.5], [0.56, 0.5, 0.5]],
    &[[-0.56, 0.2, 0.3], [0.56, 0.2, 0.3], [-0.3, 0.52, 0.1], [0.3, 0.52, 0.1]],
    &[[-0.34, 0.62, 0.16], [0.34, 0.62, 0.16]],
];

/// How a jester holds itself.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// In the world.
    pub foot: Vec3,
    pub size: f32,
    pub facing: f32,
    /// Radians that it bows forward, and that it has cartwheeled on the screen.
    pub bow: f32,
    pub tumble: f32,
    /// From 0 to 1.
    pub crouch: f32,
    /// Left and right, from where they hang at rest.
    pub hands: [Vec3; 2],
    pub feet: [Vec3; 2],
    /// How far the bells are flung, right and up the screen.
    pub bells: Vec2,
    pub mood: Mood,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Grin,
    Glum,
    Out,
}

/// A figure's colours: its own, the other half of its motley, and how bright it is.
#[derive(Clone, Copy)]
struct Motley {
    hues: [Colour; 2],
    shown: f32,
    line: f32,
}

impl Motley {
    fn ink(&self, hue: Colour) -> Ink {
        Ink::new(hue * 2.1 * self.shown, self.line)
    }
}

impl Canvas<'_> {
    pub(super) fn figure(&mut self, colour: u8, pose: &Pose, shown: f32) {
        let (camera, hue) = (self.picture.camera, palette::jester(colour));
        let line = (2.4 * (pose.size * 6.0 / camera.reach).sqrt()).clamp(1.8, 4.0);
        let motley = Motley { hues: [hue, hue.lerp(palette::WHITE, 0.45)], shown, line };
        // Turned a little towards the camera, so that a face in profile still shows.
        let facing = pose.facing - camera.turn;
        let facing = facing - 0.55 * cos(facing);
        let stance = Quat::from_rotation_z(camera.turn)
            * Quat::from_rotation_x((camera.tilt - UPRIGHT_AT).min(0.0))
            * Quat::from_rotation_y(pose.tumble);
        let screen =
            Affine3A::from_scale_rotation_translation(Vec3::splat(pose.size), stance, pose.foot);
        let legs = screen * Affine3A::from_rotation_z(facing);
        let hips = Vec3::Z * (HIPS - 0.14 * pose.crouch);
        let body =
            legs * Affine3A::from_rotation_translation(Quat::from_rotation_y(pose.bow), hips);

        for (index, side) in [1.0, -1.0].into_iter().enumerate() {
            let (foot, mirror) =
                (vec3(0.0, 0.11 * side, 0.04) + pose.feet[index], vec3(1.0, side, 1.0));
            let shoe = [
                vec3(-0.03, 0.0, 0.0),
                vec3(0.1, 0.1, -0.02),
                vec3(0.19, 0.19, 0.02),
                vec3(0.18, 0.2, 0.12),
            ];
            let leg = [hips + Vec3::Y * 0.08 * side, foot].map(|it| legs.transform_point3(it));
            self.limb(&leg, [0.045, 0.03].map(|it| it * pose.size), motley.hues[index], &motley);
            let shoe = shoe.map(|it| legs.transform_point3(foot + it * mirror));
            self.limb(&shoe, [0.055 * pose.size, 0.0], motley.hues[1 - index], &motley);

            let (shoulder, hand) = (
                vec3(0.0, 0.13, 0.26) * mirror,
                vec3(0.03, 0.33, 0.05) * mirror + pose.hands[index],
            );
            let arm = [shoulder, hand].map(|it| body.transform_point3(it));
            self.limb(&arm, [0.04, 0.03].map(|it| it * pose.size), motley.hues[1 - index], &motley);
            self.disc(
                arm[1],
                0.05 * pose.size,
                palette::WHITE * shown,
                motley.ink(palette::WHITE * 0.8),
            );
        }
        let paint = |hue: Colour, fill: f32| Paint {
            ink: motley.ink(hue),
            crease: 0.3,
            fill: hue * fill * shown,
        };
        self.picture.model(&models::COAT, body, paint(hue, 1.2));
        let collar = body * Affine3A::from_translation(Vec3::Z * (NECK - HIPS));
        self.picture.model(
            &models::RUFF,
            collar,
            Paint { crease: 0.0, ..paint(motley.hues[1] * 0.8, 0.3) },
        );

        let head = collar.transform_point3(Vec3::Z * (HEAD + 0.03));
        self.head(colour, head, facing, pose, &motley);
    }

    /// Drawn flat to the screen, where a hat's outline always reads.
    fn head(&mut self, colour: u8, at: Vec3, facing: f32, pose: &Pose, motley: &Motley) {
        let [right, up] = self.screen_axes();
        let (front, roll) =
            (right.cross(up), Vec2::from_angle(-pose.tumble - pose.bow * cos(facing)));
        let place = |point: Vec2, forward: f32| {
            let point = roll.rotate(point);
            at + (right * point.x + up * point.y + front * forward) * pose.size
        };
        let white = motley.ink(palette::WHITE * 0.9);
        self.disc(
            place(Vec2::ZERO, 0.2),
            HEAD * pose.size,
            palette::WHITE * 0.12 * motley.shown,
            white,
        );

        // The face slides round the head as it turns, and is gone from behind.
        let turned = turn(-FRAC_PI_2, facing);
        let on_face = |(x, y): (f32, f32)| {
            let angle = turned * 0.62 + x;
            (angle.abs() < 1.4)
                .then(|| place(vec2(sin(angle) * (1.0 - y * y).sqrt(), y) * HEAD, 0.24))
        };
        let mut stroke = |points: &[(f32, f32)]| {
            let points =
                points.iter().copied().filter(|_| turned.abs() < PI * 0.72).filter_map(on_face);
            self.picture.world.path(points, Ink { width: motley.line * 0.85, ..white });
        };
        for eye in [-0.42, 0.42] {
            if pose.mood == Mood::Out {
                stroke(&[(eye - 0.2, 0.25), (eye + 0.2, -0.1)]);
                stroke(&[(eye - 0.2, -0.1), (eye + 0.2, 0.25)]);
            } else {
                stroke(&[(eye, 0.2), (eye, -0.06)]);
            }
        }
        stroke(match pose.mood {
            Mood::Grin => {
                &[(-0.65, -0.3), (-0.42, -0.54), (0.0, -0.64), (0.42, -0.54), (0.65, -0.3)]
            }
            _ => &[(-0.5, -0.6), (-0.2, -0.44), (0.2, -0.44), (0.5, -0.6)],
        });

        for (index, &[reach, rise, hang]) in
            HATS[usize::from(colour) % HATS.len()].iter().enumerate()
        {
            let root = vec2(reach * 0.2, HEAD * 0.62);
            let tip = root + vec2(reach * 0.9, rise - hang) + pose.bells * (0.7 + rise);
            let bend = root + vec2(reach * 0.45, rise * 1.15) + pose.bells * 0.3;
            let forward = 0.26 - 0.01 * index as f32;
            let spine = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0]
                .map(|it| place(root.lerp(bend, it).lerp(bend.lerp(tip, it), it), forward));
            let hue =
                motley.hues[usize::from(index == 2 || index == 3 || index == 1 && colour % 2 == 1)];
            self.limb(&spine, [0.115 * pose.size, 0.008], hue, motley);
            let bell = place(tip + (tip - bend).normalize_or_zero() * 0.05, 0.3);
            self.disc(
                bell,
                0.055 * pose.size,
                palette::GOLD * 1.6 * motley.shown,
                motley.ink(palette::GOLD * 1.1),
            );
        }
        let band = (0..5_u8).map(|it| {
            let across = f32::from(it) / 2.0 - 1.0;
            place(vec2(across * HEAD * 1.02, HEAD * (0.4 + 0.12 * cos(across * TAU / 4.0))), 0.3)
        });
        self.picture
            .world
            .path(band, Ink { width: motley.line * 1.5, ..motley.ink(motley.hues[0]) });
    }

    /// A tube that tapers along a spine, as the camera sees it.
    fn limb(&mut self, spine: &[Vec3], radii: [f32; 2], hue: Colour, motley: &Motley) {
        let ([right, up], last) = (self.screen_axes(), spine.len() - 1);
        let ribs = Vec::from_iter((0..=last).map(|index| {
            let along = spine[(index + 1).min(last)] - spine[index.saturating_sub(1)];
            let radius = radii[0] + (radii[1] - radii[0]) * index as f32 / last as f32;
            let out = along.cross(right.cross(up)).normalize_or(right) * radius;
            [spine[index] + out, spine[index] - out]
        }));
        let (world, [lit, shaded]) =
            (&mut self.picture.world, [1.15, 0.35].map(|it| hue * it * motley.shown));
        for pair in ribs.windows(2) {
            world.fill(
                Blend::Solid,
                [(pair[0][0], lit), (pair[1][0], lit), (pair[1][1], shaded), (pair[0][1], shaded)],
            );
        }
        let edges = ribs.iter().map(|rib| rib[0]).chain(ribs.iter().rev().map(|rib| rib[1]));
        world.path(edges, Ink { width: motley.line * 0.85, ..motley.ink(hue * 0.85) });
    }
}
