//! The menus' backdrop and the logo: a grid running out to a striped sun between two ranges.
//!
//! It is laid out flat, under a camera that makes a world unit a view unit, so that it can be
//! dimmed like any game.

use glam::{Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{Align, Beam, Blend, Camera, Colour, Ink, Layer, Rng, Text, font, math};

use super::ui::{CYAN, GOLD, Metrics, PINK, Ui, VIOLET};
use crate::show::Frame;

const HORIZON: f32 = -0.16;
const SUN: Vec2 = vec2(0.0, 0.02);
const SUN_RADIUS: f32 = 0.46;
/// How far the eye is above the grid, in squares, and how far below the horizon that puts a line
/// one square away.
const EYE: f32 = 2.4;
const SQUARES_A_SECOND: f32 = 1.25;

pub fn draw(frame: &mut Frame, metrics: &Metrics, seconds: f32) {
    frame.clear();
    frame.seed = math::ticks(seconds);
    let picture = &mut frame.picture;
    picture.camera = Camera { reach: 1.0, distance: 10.0, ..Camera::default() };
    picture.ambient = vec3(0.008, 0.002, 0.03);
    let corner = metrics.corner * 1.03;
    grid(&mut picture.world, corner, seconds, metrics.is_text());
    if metrics.is_text() {
        return;
    }
    sky(&mut picture.world, corner, seconds);
    sun(&mut picture.world, seconds);
    for side in [-1.0, 1.0] {
        range(&mut picture.world, corner.x, side);
    }
    picture.light(vec2(0.0, HORIZON), 1.5, PINK * 0.5);
}

fn grid(layer: &mut Layer, corner: Vec2, seconds: f32, is_text: bool) {
    let (farthest, stride) = if is_text { (8, 2) } else { (40, 1) };
    let place = |across: f32, away: f32| {
        vec2(across / away * 0.8, HORIZON - EYE / away + EYE / (farthest + 2) as f32)
    };
    let ink = |away: f32| {
        Ink::new(
            VIOLET.lerp(PINK, 0.35) * (5.0 / away - 0.1).min(1.7),
            (9.0 / away).clamp(1.4, 3.2),
        )
    };
    let nearest = EYE / (corner.y + HORIZON + 0.3);
    let lanes = (corner.x * farthest as f32 / 0.8).min(90.0) as i32;
    for lane in (-lanes..=lanes).filter(|lane| lane % stride == 0) {
        let start = nearest.max(lane.abs() as f32 * 0.8 / corner.x);
        layer.trail(
            [start, (start * farthest as f32).sqrt(), farthest as f32]
                .map(|away| (place(lane as f32, away), ink(away))),
        );
    }
    for rung in 1..=farthest {
        let away = rung as f32 + 1.0 - (seconds * SQUARES_A_SECOND).fract();
        let y = place(0.0, away).y;
        layer.line(
            vec2(-corner.x, y),
            vec2(corner.x, y),
            ink(away) * math::ease((farthest as f32 + 1.0 - away) / 4.0),
        );
    }
    let rim = |x: f32, brightness: f32| (vec2(x, HORIZON), Ink::new(PINK * brightness, 3.5));
    layer.trail([rim(-corner.x, 1.0), rim(0.0, 3.2), rim(corner.x, 1.0)]);
}

fn sky(layer: &mut Layer, corner: Vec2, seconds: f32) {
    let mut haze = |height: f32, colour: Colour| {
        let row = |x: f32, up: f32| (vec2(x, HORIZON + up), colour * f32::from(up == 0.0));
        layer.fill(
            Blend::Glow,
            [
                row(-corner.x, 0.0),
                row(corner.x, 0.0),
                row(corner.x, height),
                row(-corner.x, height),
            ],
        );
    };
    haze(0.6, vec3(0.1, 0.005, 0.12));
    haze(-0.2, vec3(0.12, 0.005, 0.14));

    let mut rng = Rng::new(7, 0);
    for _ in 0..140 {
        let at = vec2(rng.range(-corner.x..corner.x), rng.range(HORIZON + 0.25..corner.y));
        let twinkle = 0.7 + 0.3 * math::sin(seconds * rng.range(0.8..2.5) + rng.range(0.0..6.0));
        let ink =
            Ink::new(vec3(0.7, 0.8, 1.0) * (rng.range(0.3..1.6) * twinkle), rng.range(2.0..3.6));
        if at.distance(SUN) > SUN_RADIUS + 0.05 {
            layer.line(at, at, ink);
        }
    }
}

/// Drawn as close level lines, which gives it a smooth rim and lets the gaps slide down it.
fn sun(layer: &mut Layer, seconds: f32) {
    const PITCH: f32 = 4.0 / 540.0;
    let top = SUN.y + SUN_RADIUS;
    for row in 0..((top - HORIZON) / PITCH) as u32 {
        let y = top - (row as f32 + 0.5) * PITCH;
        let down = (top - y) / (top - HORIZON);
        let from_gap = ((y * 11.0 + seconds * 0.35).rem_euclid(1.0) - 0.5).abs();
        let open = ((from_gap - (down - 0.3) * 0.42) / (PITCH * 11.0)).clamp(0.0, 1.0);
        let half = (SUN_RADIUS * SUN_RADIUS - (y - SUN.y) * (y - SUN.y)).max(0.0).sqrt();
        let colour = GOLD.lerp(PINK, math::ease(down * 1.15)) * ((1.25 - 0.5 * down) * open);
        layer.line(vec2(-half, y), vec2(half, y), Ink::new(colour, 4.0));
    }
}

/// Faceted peaks that rise away from the sun.
fn range(layer: &mut Layer, width: f32, side: f32) {
    let mut rng = Rng::new(3, u64::from(side > 0.0));
    let near = |at: Vec2| vec3(at.x * side, at.y, 0.02) * vec3(0.998, 0.998, 1.0);
    let (mut x, mut last) = (0.3, vec2(0.3, HORIZON));
    let (mut ridge, mut is_peak) = (vec![last], true);
    while last.x < width {
        x += rng.range(0.11..0.2);
        let height = (x - 0.25).min(0.9)
            * if is_peak { rng.range(0.36..0.56) } else { rng.range(0.14..0.27) };
        let (next, foot) = (vec2(x, HORIZON + height), vec2(x - rng.range(0.02..0.13), HORIZON));
        let lit = if is_peak { vec3(0.07, 0.01, 0.17) } else { vec3(0.012, 0.008, 0.06) };
        let dark = vec3(0.004, 0.002, 0.02);
        layer.fill(
            Blend::Solid,
            [
                (near(last), lit),
                (near(next), lit),
                (near(next.with_y(HORIZON)), dark),
                (near(last.with_y(HORIZON)), dark),
            ],
        );
        for top in [last, next] {
            layer.trail([
                (near(top), Ink::new(CYAN * 0.6, 1.8)),
                (near(foot), Ink::new(VIOLET * 0.25, 1.5)),
            ]);
        }
        ridge.push(next);
        (last, is_peak) = (next, !is_peak);
    }
    layer.path(ridge.into_iter().map(near), Ink::new(CYAN * 1.7, 2.8));
}

/// The name in tubes that run from ice at the top to blue, over copies that recede behind it.
pub fn logo(ui: &mut Ui, y: f32) {
    const SIZE: f32 = 0.25;
    if ui.metrics.is_text() {
        return ui.heading("V E C T O R C A D E", vec2(0.0, y));
    }
    let name = Text {
        text: "VECTORCADE".into(),
        at: vec3(0.0, y, 0.0),
        size: SIZE,
        align: Align::Centre,
        ink: Ink::new(Vec3::ONE, 1.0),
    };
    let glint = (ui.seconds / 5.0).fract() * 8.0 - 2.0;
    for beam in font::beams(&name) {
        let tube = |at: Vec3| {
            let shine = 1.0 + 0.6 * math::ease(1.0 - (at.x + at.y - y - glint).abs() * 3.0);
            ui.ink(vec3(0.05, 0.3, 1.0).lerp(CYAN, (at.y - y) / SIZE + 0.5) * (2.5 * shine), 10.0)
        };
        let inks = beam.ends.map(tube);
        ui.hud.beams.push(Beam { inks, ..beam });
        for depth in [1.0, 2.0, 3.0] {
            let behind = |at: Vec3| at.lerp(vec3(0.0, y - 0.9, 0.0), depth * 0.017);
            ui.hud.beams.push(Beam {
                ends: beam.ends.map(behind),
                inks: [ui.ink(PINK * (0.9 / depth), 2.2); 2],
                ..beam
            });
        }
    }
}
