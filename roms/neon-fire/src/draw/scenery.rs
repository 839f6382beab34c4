//! The shapes that never move, worked out when a level loads.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, vec2};
use spade::{
    AngleLimit, ConstrainedDelaunayTriangulation, HasPosition, Point2, RefinementParameters,
    Triangulation,
};

use super::WALL_TOP;
use crate::space::{Area, Walls, corners, mitre};

/// From a floor tile's centre to its corners.
pub const TILE: f32 = 0.82;
const COLUMN_PITCH: f32 = TILE * 1.5;
const ROW_PITCH: f32 = TILE * 1.732_050_8;
/// How far the solid ground runs beyond the outer wall: past the edge of the widest view.
const HINTERLAND: f32 = 90.0;

/// Walls lean back this much for each unit of height, so that even from overhead a side shows.
const BATTER: f32 = 0.2;

pub struct Scenery {
    /// Triangles that cover everything solid.
    pub tops: Vec<[Vec2; 3]>,
    pub faces: Vec<WallFace>,
    /// The centres of the floor's hexagons, column by column from the west.
    tiles: Vec<Vec2>,
}

/// One side of a wall.
pub struct WallFace {
    pub ends: [Vec2; 2],
    /// From each end into the solid, for a band of unit width that meets its neighbours'.
    pub mitres: [Vec2; 2],
    /// How wide a band the solid has room for.
    pub depth: f32,
}

impl WallFace {
    pub fn at_height(&self, height: f32) -> [Vec3; 2] {
        [0, 1].map(|end| (self.ends[end] + self.mitres[end] * BATTER * height).extend(height))
    }
}

impl Scenery {
    pub fn new(walls: &Walls) -> Self {
        let Area { min, max } = walls.floor.bounds.grown(HINTERLAND);
        let hinterland = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
        let mut outlines = vec![Vec::from(hinterland.map(|at| Corner { foot: at, top: at }))];
        let mut faces = Vec::new();
        for points in &walls.floor.loops {
            let size = Area::around(points.iter().copied());
            let depth = ((size.max - size.min).min_element() * 0.22).min(1.1);
            let (mitres, first): (Vec<Vec2>, _) =
                (corners(points).map(mitre).collect(), faces.len());
            for ([_, from, to], [_, out, back]) in corners(points).zip(corners(&mitres)) {
                faces.push(WallFace { ends: [from, to], mitres: [out, back], depth });
            }
            let corner = |face: &WallFace| Corner {
                foot: face.ends[0],
                top: face.at_height(WALL_TOP)[0].truncate(),
            };
            outlines.push(faces[first..].iter().map(corner).collect());
        }
        Self { tops: tops(&outlines), faces, tiles: tiles(walls) }
    }

    pub fn tiles_in(&self, area: Area) -> impl Iterator<Item = Vec2> {
        let first = self.tiles.partition_point(|tile| tile.x < area.min.x);
        let columns = self.tiles[first..].iter().take_while(move |tile| tile.x <= area.max.x);
        columns.copied().filter(move |&tile| area.contains(tile))
    }
}

/// A corner of a solid. Tops are meshed by their feet, whose outlines never cross as rims may.
#[derive(Clone, Copy)]
struct Corner {
    foot: Vec2,
    top: Vec2,
}

impl HasPosition for Corner {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        spade::mitigate_underflow(self.foot.as_dvec2().to_array().into())
    }
}

impl From<Point2<f64>> for Corner {
    fn from(point: Point2<f64>) -> Self {
        let at = vec2(point.x as f32, point.y as f32);
        Self { foot: at, top: at }
    }
}

/// Stout triangles over all that lies inside an odd number of outlines. Slivers cost twice as much to fill.
fn tops(outlines: &[Vec<Corner>]) -> Vec<[Vec2; 3]> {
    let mut sides = Vec::new();
    for outline in outlines {
        let first = sides.len();
        sides.extend(
            (0..outline.len()).map(|side| [first + side, first + (side + 1) % outline.len()]),
        );
    }
    let mut mesh = ConstrainedDelaunayTriangulation::<Corner>::try_bulk_load_cdt(
        outlines.concat(),
        sides,
        |_| {},
    )
    .expect("a level's coordinates are bounded");
    let refinement = RefinementParameters::new()
        .with_angle_limit(AngleLimit::from_deg(20.0))
        .keep_constraint_edges();
    let open =
        BTreeSet::from_iter(mesh.refine(refinement.exclude_outer_faces(true)).excluded_faces);
    let solid = mesh.inner_faces().filter(|face| !open.contains(&face.fix()));
    solid.map(|face| face.vertices().map(|corner| corner.data().top)).collect()
}

/// Every hexagon of which some part is in the open, found by a scan up each column.
fn tiles(walls: &Walls) -> Vec<Vec2> {
    let (area, mut tiles) = (walls.floor.bounds.grown(TILE * 2.0), Vec::new());
    for column in 0..=((area.max.x - area.min.x) / COLUMN_PITCH) as u32 {
        let x = area.min.x + column as f32 * COLUMN_PITCH;
        let sides = walls.floor.loops.iter().flat_map(|points| corners(points));
        let crossings: Vec<f32> = sides
            .filter(|[_, from, to]| (from.x > x) != (to.x > x))
            .map(|[_, from, to]| from.lerp(to, (x - from.x) / (to.x - from.x)).y)
            .collect();
        for row in 0..=((area.max.y - area.min.y) / ROW_PITCH) as u32 {
            let tile = vec2(x, area.min.y + (row as f32 + (column % 2) as f32 / 2.0) * ROW_PITCH);
            let open = crossings.iter().filter(|&&y| y < tile.y).count() % 2 == 1;
            if open || walls.clearance(tile, TILE * 2.0) < TILE / 2.0 {
                tiles.push(tile);
            }
        }
    }
    tiles
}
