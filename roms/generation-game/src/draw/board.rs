//! The board: its frame, its graph paper, and the goal marked on it.

use glam::{Vec2, vec2};
use vectorcade_kit::{
    Align, Beam, Blend, Colour, Ink, Layer,
    math::ticks,
    shapes::{chevron, rectangle},
};

use super::Canvas;
use crate::{
    design::{Aim, FIELD, Hue},
    editor::Grip,
    game::Phase,
    palette::{self, FRAME, GOAL, PAPER},
    screen::to_field,
};

/// From the field's edge to the rim.
const BEVEL: f32 = 0.36;
/// Round the edge, for a goal of colour.
const DASHES: usize = 64;
const HATCH_PITCH: f32 = 0.45;

/// A rectangle with its corners cut off by `cut`.
pub fn chamfered(middle: Vec2, half: Vec2, cut: f32) -> [Vec2; 8] {
    let [a, b] = [half - Vec2::Y * cut, half - Vec2::X * cut];
    let corners = [
        a,
        b,
        b * vec2(-1.0, 1.0),
        a * vec2(-1.0, 1.0),
        -a,
        -b,
        b * vec2(1.0, -1.0),
        a * vec2(1.0, -1.0),
    ];
    corners.map(|corner| middle + corner)
}

/// Shades the band between two outlines of as many corners.
pub fn band(layer: &mut Layer, outer: (&[Vec2], Colour), inner: (&[Vec2], Colour), height: f32) {
    for (from, to) in (0..outer.0.len()).map(|it| (it, (it + 1) % outer.0.len())) {
        // Lit from the top left, so that it stands out of the page.
        let shade =
            1.0 + 0.3 * (outer.0[to] - outer.0[from]).normalize_or_zero().dot(vec2(-0.8, -0.6));
        let corners = [
            (outer.0[from], outer.1),
            (outer.0[to], outer.1),
            (inner.0[to], inner.1),
            (inner.0[from], inner.1),
        ];
        layer.fill(Blend::Solid, corners.map(|(at, colour)| (at.extend(height), colour * shade)));
    }
}

/// Shades a rectangle as a draughtsman would.
fn hatch(layer: &mut Layer, [low, high]: [Vec2; 2], colour: Colour) {
    let size = high - low;
    for along in
        (1..(size.element_sum() / HATCH_PITCH).ceil() as u32).map(|line| line as f32 * HATCH_PITCH)
    {
        let from = vec2((along - size.y).max(0.0), (size.y - along).max(0.0));
        let to = vec2(along.min(size.x), size.y - (along - size.x).max(0.0));
        layer.line(low + from, low + to, Ink::new(colour, 1.8));
    }
}

impl Canvas<'_> {
    pub(super) fn board(&mut self) {
        let (rim, foot) =
            (chamfered(Vec2::ZERO, FIELD + BEVEL, 0.3), chamfered(Vec2::ZERO, FIELD, 0.02));
        if self.is_text() {
            return self
                .picture
                .world
                .outline(rectangle(Vec2::ZERO, FIELD + 0.1), Ink::new(FRAME, 2.0));
        }
        self.picture.ambient = PAPER * 0.05;
        let world = &mut self.picture.world;
        band(world, (&rim, FRAME * 0.5), (&foot, PAPER * 0.1), 0.0);
        world.outline(rim, Ink::new((FRAME + 0.3) * 2.1, 4.2));
        world.outline(foot, Ink::new(FRAME * 0.8, 2.0));
        rim.into_iter()
            .zip(foot)
            .for_each(|(top, foot)| world.line(top, foot, Ink::new(FRAME, 1.8)));

        // Two lamps wander over the paper.
        for (rate, colour) in [(0.031, PAPER * 0.75), (-0.023, palette::of(Hue::Violet) * 0.5)] {
            let at = Vec2::from_angle(self.spin(rate) + rate * 50.0) * vec2(2.8, 2.0);
            self.picture.light(at, 5.6, colour);
        }

        // In short pieces, so that lights and ripples can bend and brighten it.
        let floor = &mut self.picture.floor;
        for (way, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            let [length, lines] = [way, across].map(|it| FIELD.dot(it) as i32);
            for line in 1 - 2 * lines..2 * lines {
                let ink = if line % 2 == 0 {
                    Ink::new(PAPER * 0.34, 1.8)
                } else {
                    Ink::new(PAPER * 0.1, 0.8)
                };
                let at = |step: i32| (way * step as f32 + across * line as f32 / 2.0).extend(-0.05);
                let piece = |step| Beam {
                    ends: [at(step), at(step + 1)],
                    inks: [ink; 2],
                    joined: [true; 2],
                };
                floor.beams.extend((-length..length).map(piece));
            }
        }
    }

    pub(super) fn goal(&mut self) {
        let progress =
            (self.world.held as f32 / (ticks(self.design.goal.hold) + 1) as f32).min(1.0);
        let is_gripped = self.game.phase == Phase::Editing
            && matches!(Grip::at(self.design, to_field(self.cursor)), Some((Grip::Goal, _)));
        let ink = Ink::new(GOAL * if is_gripped { 3.0 } else { 1.7 + progress }, 3.4);
        let (wash, drift, is_text) =
            (GOAL * (0.3 + 0.5 * progress), self.ramp(0.5), self.is_text());
        let world = &mut self.picture.world;
        match self.design.goal.aim {
            Aim::Above(height) => {
                let [left, right] = [-FIELD.x, FIELD.x].map(|x| vec2(x, height));
                world.line(left, right, ink);
                if !is_text {
                    hatch(world, [left, FIELD], wash);
                }
                for column in (-5..=5).step_by(2).filter(|_| !is_text) {
                    let tip = vec2(column as f32, (height + 0.35 + 0.5 * drift).min(FIELD.y));
                    world.path(chevron(tip, Vec2::Y, 0.2), ink * (1.8 * drift * (1.0 - drift)));
                }
            }
            Aim::Zone { centre, half } => {
                let edge = rectangle(centre, half);
                world.outline(edge, ink * 0.7);
                for corner in edge.into_iter().filter(|_| !is_text) {
                    let arms = (centre - corner).signum() * half.min_element().min(1.5) * 0.4;
                    world.path(
                        [corner + arms.with_y(0.0), corner, corner + arms.with_x(0.0)],
                        Ink { width: 5.0, ..ink },
                    );
                }
                if !is_text {
                    hatch(world, [centre - half, centre + half], wash);
                    let closing = rectangle(centre, half * (1.0 - 0.5 * drift));
                    world.outline(
                        closing,
                        Ink::new(GOAL * (1.6 * drift * (1.0 - drift) * (1.0 - drift)), 2.0),
                    );
                }
                world.text("ZONE", centre, 0.4, Align::Centre, Ink::new(GOAL * 1.3, 2.6));
            }
            Aim::Colour(hue) if !is_text => {
                // The colour that is wanted creeps round the edge as more of them take it.
                let (done, all) = self.tally();
                let edge = rectangle(Vec2::ZERO, FIELD - 0.16);
                for dash in 0..DASHES {
                    let (side, step) = (dash * 4 / DASHES, (dash % (DASHES / 4)) as f32);
                    let [from, to] = [0.15, 0.85].map(|end| {
                        edge[side].lerp(edge[(side + 1) % 4], (step + end) * 4.0 / DASHES as f32)
                    });
                    let brightness = if dash * all < done * DASHES { 2.0 } else { 0.4 };
                    self.picture.world.line(from, to, Ink::new(palette::of(hue) * brightness, 4.0));
                }
            }
            Aim::Colour(_) | Aim::Apart(_) => {}
        }
    }

    /// How many bodies meet the goal, and how many must.
    pub(super) fn tally(&self) -> (usize, usize) {
        let subjects = self.world.subjects(self.design);
        subjects.fold((0, 0), |(done, all), (index, _)| {
            (done + usize::from(self.world.shortfall(self.design, index) <= 0.0), all + 1)
        })
    }
}
