//! Ways through the arena as it stands.

use glam::{IVec2, Vec2, ivec2};
use vectorcade_kit::{Grid, SIDES};

use super::{HALF, depth};
use crate::matter::Body;

const PITCH: f32 = 0.4;
/// How many cells along a route a waypoint may be.
const LOOK_AHEAD: usize = 14;

/// Where a disc can stand.
pub struct Chart {
    open: Grid<bool>,
}

/// How far each place is from a goal.
pub struct Routes {
    steps: Grid<Option<u16>>,
}

fn cell(at: Vec2) -> IVec2 {
    ((at + HALF) / PITCH).as_ivec2()
}

fn centre(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * PITCH - HALF
}

/// The nearest cell that passes a test, if one is within a stride.
fn nearest(at: Vec2, passes: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    let around = (-3..=3).flat_map(|y| (-3..=3).map(move |x| cell(at) + ivec2(x, y)));
    let distance = |cell: &IVec2| centre(*cell).distance_squared(at);
    around.filter(|&it| passes(it)).min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

impl Chart {
    pub fn of<'a>(bodies: impl IntoIterator<Item = &'a Body>, radius: f32) -> Self {
        let mut open = Grid::new(cell(HALF + PITCH / 2.0), |it| depth(centre(it)).0 > radius);
        for body in bodies {
            // Sides moved out by the radius, with the spikes that makes at corners cut off.
            let outline = body.outline();
            let faces =
                Vec::from_iter(outline.faces().map(|(at, out)| (at, out.normalize_or_zero())));
            let reach = body.radius + radius;
            let (low, high) = (
                cell(body.at - reach).max(IVec2::ZERO),
                cell(body.at + reach).min(open.size() - 1),
            );
            for it in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y))) {
                let at = centre(it);
                if at.distance_squared(body.at) < reach * reach
                    && faces.iter().all(|&(from, out)| (at - from).dot(out) < radius)
                {
                    open[it] = false;
                }
            }
        }
        Self { open }
    }

    pub fn closed(&self) -> impl Iterator<Item = Vec2> {
        self.open.iter().filter(|it| !it.1).map(|it| centre(it.0))
    }

    pub fn routes_to(&self, goal: Vec2) -> Routes {
        let start = nearest(goal, |it| self.open.get(it) == Some(&true));
        Routes { steps: self.open.distances(start, |_, to| self.open[to].then_some(to)) }
    }
}

impl Routes {
    pub fn steps(&self, from: Vec2) -> Option<u16> {
        self.get(cell(from))
    }

    /// The furthest place along the route that can be made for in a straight line.
    pub fn waypoint(&self, from: Vec2) -> Option<Vec2> {
        let first = nearest(from, |it| self.get(it).is_some())?;
        let downhill = |&at: &IVec2| {
            let diagonals = SIDES.map(|side| side + side.perp());
            let around = SIDES.into_iter().chain(diagonals).map(|side| at + side);
            let lower = around.filter_map(|to| Some((self.get(to)?, to))).min_by_key(|it| it.0)?;
            (Some(lower.0) < self.get(at)).then_some(lower.1)
        };
        let is_in_sight = |to: &IVec2| {
            let paces = (*to - first).abs().max_element() * 2;
            let along = |pace: i32| centre(first).lerp(centre(*to), pace as f32 / paces as f32);
            paces <= 2 || (1..paces).all(|pace| self.steps(along(pace)).is_some())
        };
        let route = std::iter::successors(Some(first), downhill).take(LOOK_AHEAD);
        route.take_while(is_in_sight).last().map(centre)
    }

    fn get(&self, cell: IVec2) -> Option<u16> {
        *self.steps.get(cell)?
    }
}
