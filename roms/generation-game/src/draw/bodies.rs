//! The bodies, each with a face, and signs of what is acting on it.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};
use vectorcade_kit::{
    Align, Blend, Colour, Ink,
    shapes::{chevron, rectangle, star},
};

use super::{
    Canvas,
    board::{band, chamfered},
};
use crate::{
    design::{Aim, FIELD, Hull, Shape, Start},
    game::Phase,
    palette,
    screen::to_field,
    world::Body,
};

/// Past this many, bodies are drawn simply.
const CROWD: usize = 30;
/// How high a body's parts lie, so that each hides the last.
const TRAIL: f32 = 0.03;
const SKIN: f32 = 0.15;
const FACE: f32 = 0.17;

/// A body as it is seen now.
struct Figure<'a> {
    body: &'a Body,
    at: Vec2,
    colour: Colour,
    /// Whether it meets the goal, if the goal is about it.
    is_done: Option<bool>,
}

impl Canvas<'_> {
    pub(super) fn bodies(&mut self) {
        let (design, world) = (self.design, self.world);
        let dimming = if self.game.phase == Phase::Generating { 0.16 } else { 1.0 };
        let is_crowd = world.bodies.len() > CROWD;
        for (index, (body, before)) in world.bodies.iter().zip(&self.before.bodies).enumerate() {
            let figure = Figure {
                body,
                at: before.at.lerp(body.at, self.view.fraction),
                colour: palette::of(body.hue) * dimming,
                is_done: design.concerns(body.kind).then(|| world.shortfall(design, index) <= 0.0),
            };
            if self.is_text() {
                self.in_text(&figure);
                continue;
            }
            self.skin(&figure, is_crowd);
            self.trail(&figure);
            if !is_crowd && dimming == 1.0 {
                self.face(&figure);
                self.signs(&figure);
            }
            if !is_crowd || index % 8 == 0 && index < 8 * CROWD {
                self.picture.light(
                    figure.at,
                    body.hull.radius + 2.2,
                    figure.colour * 0.6 * (6.0 / world.bodies.len() as f32).clamp(0.3, 1.0),
                );
            }
            if body.follows {
                self.elastic(&figure, is_crowd);
            }
            if self.view.debug {
                self.picture.world.outline(
                    rectangle(figure.at, body.hull.half()).map(|it| it.extend(FACE)),
                    Ink::new(Vec3::Y, 1.0),
                );
            }
        }
    }

    fn outline(&self, figure: &Figure, sides: u8) -> Vec<Vec2> {
        let Hull { core, radius } = figure.body.hull;
        // As if it had rolled to where it is.
        let roll = Vec2::from_angle(-figure.at.x / radius * 0.5);
        let rolled =
            |points: Vec<Vec2>| points.into_iter().map(|it| roll.rotate(it) * radius).collect();
        let points: Vec<Vec2> = match self.design.kinds[figure.body.kind].shape {
            Shape::Star => rolled(star(7, &[(0.25, 1.12), (0.75, 0.76)])),
            Shape::Gem => rolled(star(6, &[(0.0, 1.06)])),
            Shape::Box => chamfered(Vec2::ZERO, core + radius, radius).into(),
            Shape::Ball | Shape::Bar | Shape::Post => star(sides, &[(0.5, 1.0)])
                .into_iter()
                .map(|it| it * radius + core.copysign(it))
                .collect(),
        };
        points.into_iter().map(|it| it + figure.at).collect()
    }

    fn skin(&mut self, figure: &Figure, is_crowd: bool) {
        let (body, kind) = (figure.body, &self.design.kinds[figure.body.kind]);
        let is_fixture = kind.start == Start::Frozen && body.frozen;
        let colour = if body.frozen && !is_fixture {
            figure.colour.lerp(palette::ICE, 0.45)
        } else {
            figure.colour
        };
        let rim = self.outline(figure, if is_crowd { 12 } else { 24 });
        let world = &mut self.picture.world;
        if is_crowd {
            let heart = colour * if figure.is_done == Some(true) { 0.7 } else { 0.1 };
            world.fill(
                Blend::Solid,
                [figure.at].iter().chain(&rim).chain(&rim[..1]).map(|at| (at.extend(SKIN), heart)),
            );
            return world
                .outline(rim.iter().map(|at| at.extend(SKIN)), Ink::new(colour * 1.6, 2.2));
        }
        let half = body.hull.half();
        let inward = (half - half.min_element() * 0.3) / half;
        let top = Vec::from_iter(rim.iter().map(|&at| figure.at + (at - figure.at) * inward));
        band(world, (&rim, colour * 0.62), (&top, colour * 0.1), SKIN);
        world.fill(
            Blend::Solid,
            [figure.at]
                .iter()
                .chain(&top)
                .chain(&top[..1])
                .map(|at| (at.extend(SKIN), colour * 0.08)),
        );
        let ink = Ink::new(
            (colour + colour.max_element() * 0.12) * if is_fixture { 1.7 } else { 2.4 },
            3.4,
        );
        world.outline(rim.iter().map(|at| at.extend(SKIN)), ink);
        for (outer, inner) in rim
            .iter()
            .zip(&top)
            .filter(|_| matches!(kind.shape, Shape::Box | Shape::Star | Shape::Gem))
        {
            world.line(outer.extend(SKIN), inner.extend(SKIN), Ink::new(colour * 0.9, 1.6));
        }
    }

    /// Its eyes follow the pointer, and it smiles when it has done its part.
    fn face(&mut self, &Figure { body, at, colour, is_done }: &Figure) {
        let (kinds, kind) = (&self.design.kinds, &self.design.kinds[body.kind]);
        if matches!(kind.shape, Shape::Bar | Shape::Post) {
            return;
        }
        let size = body.hull.half().x * if kind.shape == Shape::Star { 0.8 } else { 1.0 };
        let gaze = (to_field(self.cursor) - at).clamp_length_max(1.0) * size;
        let (middle, ink) = (at + gaze * 0.12, Ink::new((colour + 0.7) * 1.3, 2.2));
        let world = &mut self.picture.world;
        for side in [-1.0, 1.0] {
            let eye = (middle + vec2(0.26 * side, 0.2) * size).extend(FACE);
            let lid = if body.frozen { Vec3::X * 0.11 } else { Vec3::Y * 0.07 } * size;
            world.line(
                eye - lid,
                eye + lid,
                Ink { width: if body.frozen { 2.4 } else { 14.0 * size }, ..ink },
            );
        }
        // Where shape does not tell two types apart, an initial must, since colour may not.
        let mouth = (middle - Vec2::Y * size * 0.3).extend(FACE);
        if kinds.iter().filter(|other| other.shape == kind.shape).count() > 1 {
            world.text(initial(&kind.name), mouth, size * 0.44, Align::Centre, ink);
        } else if is_done == Some(true) {
            world.arc(mouth + Vec3::Y * size * 0.24, size * 0.32, PI * 1.1, PI * 0.8, ink);
        } else if body.velocity.length() > 4.0 {
            world.outline(
                star(8, &[(0.0, size * 0.13)]).into_iter().map(|it| mouth + it.extend(0.0)),
                ink,
            );
        } else {
            world.line(mouth - Vec3::X * size * 0.14, mouth + Vec3::X * size * 0.14, ink);
        }
    }

    fn trail(&mut self, figure: &Figure) {
        let tail = -figure.body.velocity * 0.24;
        if let Some(way) = tail.try_normalize().filter(|_| tail.length() > 0.3) {
            let side = way.perp() * figure.body.hull.half().min_element() * 0.9;
            let corners = [(side, 0.5), (-side, 0.5), (tail + way * side.length(), 0.0)];
            let corner = |(offset, glow): (Vec2, f32)| {
                ((figure.at + offset).clamp(-FIELD, FIELD).extend(TRAIL), figure.colour * glow)
            };
            self.picture.world.fill(Blend::Glow, corners.map(corner));
        }
    }

    fn signs(&mut self, &Figure { body, at, colour, is_done }: &Figure) {
        let (drift, turn, half) = (self.ramp(1.6), self.spin(0.15), body.hull.half());
        let (kind, world) = (&self.design.kinds[body.kind], &mut self.picture.world);
        if let Some(way) = body.push.try_normalize().filter(|_| !body.frozen) {
            for step in [drift, drift + 1.0] {
                let tip = at + way * (half + 0.22 + step * 0.22);
                world.path(
                    chevron(tip, way, 0.16),
                    Ink::new(colour * 2.0 * step * (2.0 - step), 2.8),
                );
            }
        }
        if body.frozen && kind.start != Start::Frozen {
            world.outline(chamfered(at, half + 0.13, 0.16), Ink::new(palette::ICE * 1.4, 2.2));
        }
        // Only a change from how it started is worth a sign.
        if body.falls != kind.falls {
            let way = if body.falls { Vec2::NEG_Y } else { Vec2::Y };
            world.path(
                [-0.2, 0.2].map(|x| at + way * (half.y + 0.14) + Vec2::X * x),
                Ink::new(palette::RESULT * 2.0, 3.0),
            );
        }
        let mut dashes = |radius: f32, ink: Ink, count: u8| {
            for start in (0..count).map(|dash| turn + f32::from(dash) * TAU / f32::from(count)) {
                let ends = [0.0, 0.3, 0.6].map(|share| {
                    at + Vec2::from_angle(start + share * TAU / f32::from(count)) * radius
                });
                if ends.iter().all(|end| end.abs().cmple(FIELD).all()) {
                    world.path(ends, ink);
                }
            }
        };
        match (self.design.goal.aim, is_done) {
            (Aim::Apart(gap), Some(true)) => {
                dashes(gap / 2.0, Ink::new(palette::GOAL * 1.3, 2.2), 24);
            }
            (Aim::Apart(gap), Some(false)) => {
                dashes(gap / 2.0, Ink::new(palette::ALARM * 0.8, 1.8), 24);
            }
            (_, Some(true)) => {
                dashes(half.max_element() * 1.15 + 0.16, Ink::new(palette::GOAL * 2.0, 2.6), 8);
            }
            _ => {}
        }
    }

    /// A spring, whose coils open as it stretches.
    fn elastic(&mut self, figure: &Figure, is_crowd: bool) {
        const COILS: u8 = 14;
        let end = to_field(self.cursor).clamp(-FIELD, FIELD);
        if self.game.phase != Phase::Playing {
            return;
        } else if is_crowd {
            return self.picture.world.line(figure.at, end, Ink::new(figure.colour * 0.12, 1.2));
        }
        let side = (end - figure.at).normalize_or_zero().perp() * 0.11;
        let coil = |coil: u8| {
            let swing =
                if coil.is_multiple_of(COILS) { 0.0 } else { f32::from(coil % 2) * 2.0 - 1.0 };
            figure.at.lerp(end, f32::from(coil) / f32::from(COILS)) + side * swing
        };
        self.picture.world.path((0..=COILS).map(coil), Ink::new(figure.colour * 1.4, 2.0));
    }

    /// An outline and an initial: small if it is frozen, and starred once it meets the goal.
    fn in_text(&mut self, figure: &Figure) {
        let (body, kind) = (figure.body, &self.design.kinds[figure.body.kind]);
        let ink = Ink::new(figure.colour * 2.0, 2.0);
        if body.hull.half().max_element() > 0.35 {
            let rim = self.outline(figure, 12);
            self.picture.world.outline(rim, ink);
        }
        if !matches!(kind.shape, Shape::Bar | Shape::Post) {
            let initial =
                if body.frozen { initial(&kind.name).to_lowercase() } else { initial(&kind.name) };
            let star = if figure.is_done == Some(true) { "*" } else { "" };
            self.picture.world.text(initial + star, figure.at, 0.3, Align::Centre, ink);
        }
    }
}

fn initial(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).collect()
}
