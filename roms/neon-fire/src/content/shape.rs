//! Shapes and lines as they are written, and the corners that they stand for.

use std::f32::consts::{FRAC_PI_6, TAU};

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::check::{Checked, Checker, MAX_CORNERS};
use crate::space::{Capsule, Region, corners, sides};

/// A curve becomes sides no longer than this, which each turn by no more than a twelfth.
const CURVE_SIDE: f32 = 2.2;
const SHORTEST_SIDE: f32 = 0.1;

/// One of `points`, `circle` and `path`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// The corners of a closed loop, in either direction.
    pub points: Option<Vec<Corner>>,
    /// The centre's x and y, and the radius.
    pub circle: Option<Corner>,
    /// The middle of a band.
    pub path: Option<Vec<Corner>>,
    #[serde(default = "hall_width")]
    pub width: f32,
    /// How far back from each corner it is rounded off.
    #[serde(default)]
    pub round: f32,
}

/// `[x, y]`, or `[x, y, bend]` to curve on to the next corner, turning left by so many degrees.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct Corner {
    pub at: Vec2,
    pub bend: f32,
}

impl TryFrom<Vec<f32>> for Corner {
    type Error = &'static str;

    fn try_from(numbers: Vec<f32>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y] => Ok(Self { at: vec2(x, y), bend: 0.0 }),
            [x, y, bend] => Ok(Self { at: vec2(x, y), bend }),
            _ => Err("needs x and y, and at most one more number"),
        }
    }
}

pub fn hall_width() -> f32 {
    6.0
}

/// A line of straight sides, and for each the written corner that it follows.
pub struct Line {
    pub points: Vec<Vec2>,
    origins: Vec<usize>,
    pub closed: bool,
}

impl Line {
    pub fn legs(&self, radius: f32) -> Vec<Capsule> {
        let legs = sides(&self.points).take(self.points.len() - usize::from(!self.closed));
        legs.map(|leg| Capsule { radius, ..leg }).collect()
    }
}

impl Checker<'_> {
    pub fn region(&self, field: &str, shape: &Shape) -> Checked<Region> {
        let part = |name| format!("{field}.{name}");
        self.within(&part("round"), shape.round, 0.0..=50.0)?;
        match (&shape.points, shape.circle, &shape.path) {
            (Some(points), None, None) => {
                let line = self.ring(&part("points"), points, shape.round)?;
                self.simple(&part("points"), &line)?;
                Ok(Region::within(line.points))
            }
            (None, Some(Corner { at, bend: radius }), None) => {
                self.place(&part("circle"), at)?;
                let message = "needs x, y and a radius from 0.5 to 120";
                self.source.require((0.5..=120.0).contains(&radius), &part("circle"), message)?;
                let points: Vec<Vec2> = arc(at, Vec2::X * radius, TAU).collect();
                self.spend_corners(&part("circle"), points.len())?;
                Ok(Region::within(points))
            }
            (None, None, Some(path)) => {
                self.within(&part("width"), shape.width, 0.5..=60.0)?;
                let line = self.path(&part("path"), path, shape.round)?;
                Ok(Region::along(&line.points, shape.width, line.closed))
            }
            _ => Err(self.source.error(field, "needs just one of `points`, `circle` and `path`")),
        }
    }

    /// A path that ends where it began is a ring.
    pub fn path(&self, field: &str, written: &[Corner], round: f32) -> Checked<Line> {
        self.source.require(written.len() >= 2, field, "needs two or more points")?;
        if written[0].at == written[written.len() - 1].at {
            return self.ring(field, written, round);
        }
        self.line(field, written, round, false)
    }

    /// The first corner may be written again at the end.
    pub fn ring(&self, field: &str, written: &[Corner], round: f32) -> Checked<Line> {
        let written = match written {
            [first, .., last] if first.at == last.at => &written[..written.len() - 1],
            _ => written,
        };
        let curved = written.len() == 2 && written.iter().any(|corner| corner.bend.abs() >= 1.0);
        self.source.require(written.len() >= 3 || curved, field, "needs three or more corners")?;
        self.line(field, written, round, true)
    }

    fn line(&self, field: &str, written: &[Corner], round: f32, closed: bool) -> Checked<Line> {
        self.at_most(field, written.len(), MAX_CORNERS, "corners")?;
        let places: Vec<Vec2> = written.iter().map(|corner| corner.at).collect();
        self.places(field, &places)?;
        let mut line = Line { points: Vec::new(), origins: Vec::new(), closed };
        for (index, [before, at, after]) in corners(&places).enumerate() {
            let (field, last) = (format!("{field}[{index}]"), !closed && index + 1 == places.len());
            let bend = if last { 0.0 } else { written[index].bend };
            self.within(&field, bend, -300.0..=300.0)?;
            let roomy = last || at.distance(after) >= SHORTEST_SIDE;
            self.source.require(roomy, &field, "is within 0.1 of the next corner")?;

            let after_straight = written[(index + places.len() - 1) % places.len()].bend == 0.0;
            if bend.abs() >= 1.0 {
                let (sweep, half) = (bend.to_radians(), (after - at) / 2.0);
                let centre = at + half + half.perp() / vectorcade_kit::math::tan(sweep / 2.0);
                line.points.extend(arc(centre, at - centre, sweep));
            } else if round >= SHORTEST_SIDE && after_straight && !last && (closed || index > 0) {
                line.points.extend(rounded([before, at, after], round));
            } else {
                line.points.push(at);
            }
            self.spend_corners(&field, line.points.len() - line.origins.len())?;
            for &point in &line.points[line.origins.len()..] {
                self.place(&field, point)?;
            }
            line.origins.resize(line.points.len(), index);
        }
        Ok(line)
    }

    fn simple(&self, field: &str, line: &Line) -> Checked {
        let sides = line.legs(0.0);
        for (index, side) in sides.iter().enumerate() {
            for (earlier, other) in sides[..index].iter().enumerate() {
                let neighbours = index - earlier == 1 || index - earlier == sides.len() - 1;
                let doubles_back = side.direction.dot(other.direction) < -0.9999;
                if if neighbours { doubles_back } else { side.touches(other) } {
                    let message =
                        format!("crosses the side from {field}[{}]", line.origins[earlier]);
                    return Err(self
                        .source
                        .error(&format!("{field}[{}]", line.origins[index]), message));
                }
            }
        }
        Ok(())
    }
}

/// From the end of `arm`, up to but not including the end of the sweep.
fn arc(centre: Vec2, arm: Vec2, sweep: f32) -> impl Iterator<Item = Vec2> {
    let pieces = (sweep.abs() * (arm.length() / CURVE_SIDE).max(1.0 / FRAC_PI_6) - 0.01).ceil();
    let turn = move |piece: u32| Vec2::from_angle(sweep * piece as f32 / pieces);
    (0..pieces.max(1.0) as u32).map(move |piece| centre + turn(piece).rotate(arm))
}

/// A parabola across a corner.
fn rounded([before, at, after]: [Vec2; 3], round: f32) -> impl Iterator<Item = Vec2> {
    let reach = round.min(at.distance(before).min(at.distance(after)) * 0.45);
    let [from, to] = [before, after].map(|end| at.move_towards(end, reach));
    let turn = (at - before).angle_to(after - at).abs();
    let pieces = (turn * (1.0 + reach * 0.35)).ceil().clamp(1.0, 8.0) as u8;
    (0..=pieces).map(move |piece| {
        let share = f32::from(piece) / f32::from(pieces);
        from.lerp(at, share).lerp(at.lerp(to, share), share)
    })
}
