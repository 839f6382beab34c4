//! Parts of the plane, and the outline that is left when some are carved out of solid rock.
//!
//! Carving cuts every side wherever another crosses it, keeps the pieces with floor on their left
//! and rock on their right, and chains them into loops. Each region is first grown by a hair of its
//! own, so that sides which were written to coincide overlap instead.

use std::collections::BTreeMap;

use glam::{DVec2, Vec2};

use super::{Area, corners, signed_area};

const HAIR: f64 = 1e-4;
/// How far to either side of a piece its neighbourhood is tested.
const PROBE: f64 = 1e-9;
const MOST_CUTS: usize = 8000;
/// Shorter sides, and loops of less area, are crumbs of the carving.
const SHORTEST_SIDE: f32 = 0.09;
const LEAST_AREA: f32 = 0.2;

/// Whatever its loops wind anticlockwise round.
#[derive(Clone, Debug)]
pub struct Region {
    pub loops: Vec<Vec<Vec2>>,
    pub bounds: Area,
}

impl Region {
    pub fn new(loops: Vec<Vec<Vec2>>) -> Self {
        Self { bounds: Area::around(loops.iter().flatten().copied()), loops }
    }

    /// The inside of a simple loop, wound either way.
    pub fn within(mut points: Vec<Vec2>) -> Self {
        if signed_area(&points) < 0.0 {
            points.reverse();
        }
        Self::new(vec![points])
    }

    /// A band along a line, with round ends unless it is `closed` into a ring.
    pub fn along(line: &[Vec2], width: f32, closed: bool) -> Self {
        let last = line.len() - 1;
        let mut arms: Vec<Vec2> = corners(line).map(|it| mitre(it) * width / 2.0).collect();
        if !closed {
            for (end, way) in [(0, line[1] - line[0]), (last, line[last] - line[last - 1])] {
                arms[end] = -way.normalize().perp() * width / 2.0;
            }
        }
        let right = line.iter().zip(&arms).map(|(at, arm)| at + arm);
        let left = line.iter().zip(&arms).map(|(at, arm)| at - arm).rev();
        if closed {
            return Self::new(vec![right.collect(), left.collect()]);
        }
        let cap = |at: Vec2, arm: Vec2| {
            let turn = |step: u8| Vec2::from_angle((f32::from(step) * 30.0).to_radians());
            (1..6).map(move |step| at + turn(step).rotate(arm))
        };
        let outline = right.chain(cap(line[last], arms[last])).chain(left);
        Self::new(vec![outline.chain(cap(line[0], -arms[0])).collect()])
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let turns =
            |points: &Vec<Vec2>| winding(points.iter().map(|it| it.as_dvec2()), point.into());
        self.bounds.contains(point) && self.loops.iter().map(turns).sum::<i32>() > 0
    }
}

/// From a corner to the right, for a band of unit width that meets its neighbours'.
pub fn mitre([before, corner, after]: [Vec2; 3]) -> Vec2 {
    let [one, other] = [before - corner, corner - after].map(|it| it.normalize_or_zero().perp());
    (one + other) / (1.0 + one.dot(other)).max(0.4)
}

fn winding(points: impl DoubleEndedIterator<Item = DVec2> + Clone, point: DVec2) -> i32 {
    let Some(mut from) = points.clone().next_back() else { return 0 };
    let mut turns = 0;
    for to in points {
        let rising = to.y > from.y;
        if (from.y > point.y) != (to.y > point.y)
            && ((to - from).perp_dot(point - from) > 0.0) == rising
        {
            turns += if rising { 1 } else { -1 };
        }
        from = to;
    }
    turns
}

struct Grown {
    loops: Vec<Vec<DVec2>>,
    bounds: Area,
    solid: bool,
}

impl Grown {
    fn contains(&self, point: DVec2) -> bool {
        let turns = |points: &Vec<DVec2>| winding(points.iter().copied(), point);
        self.bounds.contains(point.as_vec2()) && self.loops.iter().map(turns).sum::<i32>() > 0
    }
}

/// The outlines of `floors` less `solids`, each with the floor on its left. There are none if the
/// regions cross too often or too finely to tell.
pub fn carve(floors: &[Region], solids: &[Region]) -> Option<Vec<Vec<Vec2>>> {
    let count = floors.len() + solids.len();
    let grow = |(index, region): (usize, &Region)| {
        let hair = HAIR * (1.0 + index as f64 / count as f64);
        let moved = |corner: [Vec2; 3]| corner[1].as_dvec2() + mitre(corner).as_dvec2() * hair;
        let loops = region.loops.iter().map(|points| corners(points).map(moved).collect());
        Grown {
            loops: loops.collect(),
            bounds: region.bounds.grown(0.1),
            solid: index >= floors.len(),
        }
    };
    let regions: Vec<Grown> = floors.iter().chain(solids).enumerate().map(grow).collect();
    let mut sides = Vec::new();
    for region in &regions {
        for points in &region.loops {
            let pairs = points.iter().zip(points.iter().cycle().skip(1));
            sides.extend(pairs.map(|(&a, &b)| if region.solid { [b, a] } else { [a, b] }));
        }
    }

    let is_floor = |point: DVec2| {
        let within = |solid| regions.iter().any(|it| it.solid == solid && it.contains(point));
        within(false) && !within(true)
    };
    let key = |point: DVec2| point.to_array().map(f64::to_bits);
    let mut onward = BTreeMap::new();
    for ([from, to], stops) in sides.iter().zip(cut(&sides)?) {
        let left = (to - from).normalize_or_zero().perp() * PROBE;
        for pair in stops.windows(2) {
            let middle = pair[0].midpoint(pair[1]);
            if is_floor(middle + left) && !is_floor(middle - left) {
                onward.insert(key(pair[0]), pair[1]);
            }
        }
    }

    let mut loops = Vec::new();
    while let Some((start, mut at)) = onward.pop_first() {
        let mut points = vec![at];
        while key(at) != start {
            at = onward.remove(&key(at))?;
            points.push(at);
        }
        let points = tidied(&points);
        if points.len() >= 3 && signed_area(&points).abs() >= LEAST_AREA {
            loops.push(points);
        }
    }
    Some(loops)
}

/// For each side, its ends and every crossing between them, in order.
fn cut(sides: &[[DVec2; 2]]) -> Option<Vec<Vec<DVec2>>> {
    let (mut stops, mut cuts): (Vec<_>, _) = (sides.iter().map(|it| it.to_vec()).collect(), 0);
    for (one, &[a, b]) in sides.iter().enumerate() {
        for (other, &[c, d]) in sides[..one].iter().enumerate() {
            let apart = a.min(b).cmpgt(c.max(d)).any() || c.min(d).cmpgt(a.max(b)).any();
            if apart || a == d || b == c {
                continue;
            }
            let shares = [d - c, b - a].map(|it| (c - a).perp_dot(it) / (b - a).perp_dot(d - c));
            if shares.iter().all(|&share| share > 0.0 && share < 1.0) {
                for side in [one, other] {
                    stops[side].push(a.lerp(b, shares[0]));
                }
                cuts += 1;
            }
        }
        if cuts > MOST_CUTS {
            return None;
        }
    }
    for (stops, [from, _]) in stops.iter_mut().zip(sides) {
        stops.sort_by(|a, b| a.distance_squared(*from).total_cmp(&b.distance_squared(*from)));
    }
    Some(stops)
}

/// Rounds the hair away, and drops corners that crowd the one before or do not turn.
fn tidied(points: &[DVec2]) -> Vec<Vec2> {
    let rounded = points.iter().map(|point| ((point * 1000.0).round() / 1000.0).as_vec2());
    let mut points: Vec<Vec2> = rounded.collect();
    points.dedup_by(|next, kept| next.distance(*kept) < SHORTEST_SIDE);
    while points.len() > 1 && points[0].distance(points[points.len() - 1]) < SHORTEST_SIDE {
        points.pop();
    }
    let turns = |[before, corner, after]: &[Vec2; 3]| {
        (corner - before).normalize_or_zero().distance((after - corner).normalize_or_zero()) > 2e-3
    };
    corners(&points).filter(turns).map(|[_, corner, _]| corner).collect()
}
