//! The lie of the land: a lawn round the house, and four paths between hedges.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{FloatExt, IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize, Serializer};
use vectorcade_kit::{Rng, math::exp};

use crate::{
    content::{MOST_ROWS, Paths},
    lattice::{Lattice, contour},
};

/// The lawn's radius, and half the size of the house in the middle of it.
pub const LAWN: f32 = 13.0;
pub const HOUSE: Vec2 = vec2(3.0, 1.6);
/// Within this of the house's middle, the gardener is at home.
pub const HOME: f32 = 6.5;
/// From the house to a path's first row.
const FIRST_ROW: f32 = 10.0;
/// Half a path's width at its tip.
const NARROWEST: f32 = 3.2;
/// How far a row's width may stray from the bell curve, as a share of it.
const MARGIN: f32 = 0.3;
/// The most that one row may be offset from the last, and from the quadrant's middle line.
const STEEPEST: f32 = 0.55;
const FURTHEST: f32 = 13.0;

/// All that is stored of a garden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Anticlockwise from the north-east.
    pub paths: [Vec<Row>; 4],
    pub taps: Vec<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub offset: f32,
    pub half_width: f32,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Plan")]
pub struct Garden {
    pub plan: Plan,
    /// About how far each point is from a hedge; negative within one.
    pub room: Lattice<f32>,
    /// How many points are in the open.
    pub area: u32,
    /// The foot of the hedge, in pieces that have the open on their left.
    pub hedges: Vec<[Vec2; 2]>,
}

impl Serialize for Garden {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.plan.serialize(out)
    }
}

impl TryFrom<Plan> for Garden {
    type Error = &'static str;

    fn try_from(plan: Plan) -> Result<Self, Self::Error> {
        let is_sound = |path: &Vec<Row>| {
            (2..=MOST_ROWS).contains(&path.len())
                && path.iter().all(|row| row.offset.abs() <= FURTHEST && row.half_width <= 40.0)
        };
        if plan.paths.iter().all(is_sound) {
            Ok(Self::new(plan))
        } else {
            Err("a path is out of bounds")
        }
    }
}

fn heading(path: usize) -> Vec2 {
    (0..path).fold(Vec2::splat(FRAC_1_SQRT_2), |way, _| way.perp())
}

impl Plan {
    pub fn grow(paths: &Paths, rng: &mut Rng) -> Self {
        let mut plan = Self { paths: [(); 4].map(|()| grow_path(paths, rng)), taps: Vec::new() };
        for (path, tap) in (0..4).flat_map(|path| (0..paths.taps).map(move |tap| (path, tap))) {
            let along = (f32::from(tap) + rng.range(0.7..1.0)) / (f32::from(paths.taps) + 0.35);
            plan.taps.push(plan.place(path, along, rng.range(-0.45..0.45)));
        }
        plan
    }

    /// A share of the way `along` a path, and from -1 to 1 `across` it.
    pub fn place(&self, path: usize, along: f32, across: f32) -> Vec2 {
        let index = (along * (self.paths[path].len() - 1) as f32).round();
        let row = self.paths[path][index as usize];
        heading(path).rotate(vec2(FIRST_ROW + index, row.offset + row.half_width * across))
    }

    /// Where a path's upgrade lies.
    pub fn tip(&self, path: usize) -> Vec2 {
        self.place(path, 1.0, 0.0)
    }

    fn room_at(&self, at: Vec2) -> f32 {
        let in_path = |(path, rows): (usize, &Vec<Row>)| {
            let (along, across) = (heading(path).dot(at) - FIRST_ROW, heading(path).perp_dot(at));
            let within = along.clamp(0.0, (rows.len() - 1) as f32);
            let [row, next] =
                [0, 1].map(|ahead| rows[(within as usize + ahead).min(rows.len() - 1)]);
            let offset = row.offset.lerp(next.offset, within.fract());
            row.half_width.lerp(next.half_width, within.fract())
                - vec2(along - within, across - offset).length()
        };
        self.paths.iter().enumerate().map(in_path).fold(LAWN - at.length(), f32::max)
    }
}

/// Row by row, each as wide as a bell curve allows and a little to one side of the last.
fn grow_path(paths: &Paths, rng: &mut Rng) -> Vec<Row> {
    let (mut offset, mut slope, mut stray) = (0.0_f32, 0.0_f32, 0.0);
    let row = |index: u16| {
        let (along, out) =
            (f32::from(index) / f32::from(paths.rows - 1), FIRST_ROW + f32::from(index));
        stray = stray.lerp(rng.range(-MARGIN..MARGIN) * 2.0, 0.2);
        let bell =
            exp(-3.2 * along * along) * (1.0 + stray) * (1.0 - along * along * along * along);
        // Near the house it must leave a hedge between itself and its neighbours.
        let half_width = (NARROWEST + (paths.width / 2.0 - NARROWEST) * bell).min(out * 0.6);
        let leeway = (out * 0.72 - half_width).min(FURTHEST);
        slope = (slope + rng.range(-0.2..0.2) - offset * 0.002).clamp(-STEEPEST, STEEPEST);
        offset = (offset + slope).clamp(-leeway, leeway);
        Row { offset, half_width }
    };
    (0..paths.rows).map(row).collect()
}

impl Garden {
    pub fn new(plan: Plan) -> Self {
        let sides = |path: usize| (0..plan.paths[path].len()).map(move |row| (path, row));
        let extent = |(path, index): (usize, usize)| {
            let row = plan.paths[path][index];
            heading(path).rotate(vec2(FIRST_ROW + index as f32, row.offset)).abs().max_element()
                + row.half_width
        };
        let reach = (0..4).flat_map(sides).map(extent).fold(LAWN, f32::max) as i32 + 3;
        let room = Lattice::new(reach, |point| plan.room_at(point.as_vec2()));
        let area = room.points().filter(|&point| room.at(point, 0.0) > 0.0).count() as u32;
        let squares = room.points().map(|corner| contour(corner, room.square(corner, -1.0)));
        let hedges = squares.flat_map(|square| square.edges).flatten().collect();
        Self { plan, room, area, hedges }
    }

    pub fn room_at(&self, at: Vec2) -> f32 {
        self.room.sample(at, -1.0)
    }

    /// The way from the nearest hedge.
    pub fn inward(&self, at: Vec2) -> Vec2 {
        let slope = |way: Vec2| self.room_at(at + way * 0.5) - self.room_at(at - way * 0.5);
        vec2(slope(Vec2::X), slope(Vec2::Y)).normalize_or_zero()
    }

    /// The nearest place for a disc that is clear of the hedges and the house.
    pub fn settle(&self, mut at: Vec2, radius: f32) -> Vec2 {
        let wall = at.clamp(-HOUSE, HOUSE);
        if at.distance_squared(wall) < radius * radius {
            at = wall + (at - wall).normalize_or(Vec2::NEG_Y) * radius;
        }
        for _ in 0..2 {
            let wanting = radius - self.room_at(at);
            at += if wanting > 0.0 { self.inward(at) * wanting } else { Vec2::ZERO };
        }
        at
    }

    /// The steps from any of `starts` to each point where a disc of `radius` fits.
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Vec2>,
        radius: f32,
    ) -> Lattice<Option<u16>> {
        let fits = |point: IVec2| {
            let at = point.as_vec2();
            self.room.at(point, -1.0) > radius && (at.abs() - HOUSE).max_element() > radius
        };
        self.room.distances(starts.into_iter().map(|at| at.round().as_ivec2()), fits)
    }
}
