//! An arena as its file draws it. A cell's middle is at its own coordinates in the world.

use glam::{IVec2, Vec2, ivec2};
use serde::Deserialize;
use vectorcade_kit::{ContentError, Drawing, Grid, MAX_SEATS, Source};

/// What a cell starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Pillar,
    Crate,
    Keg,
    Ice,
    CrateOnIce,
    Belt(IVec2),
    Vent,
    /// One of the two with this number.
    Warp(u8),
}

const LEGEND: [(char, Tile); 15] = [
    ('.', Tile::Floor),
    ('#', Tile::Pillar),
    ('x', Tile::Crate),
    ('K', Tile::Keg),
    ('~', Tile::Ice),
    ('%', Tile::CrateOnIce),
    ('<', Tile::Belt(IVec2::NEG_X)),
    ('>', Tile::Belt(IVec2::X)),
    ('^', Tile::Belt(IVec2::Y)),
    ('v', Tile::Belt(IVec2::NEG_Y)),
    ('*', Tile::Vent),
    ('1', Tile::Warp(1)),
    ('2', Tile::Warp(2)),
    ('3', Tile::Warp(3)),
    ('4', Tile::Warp(4)),
];

/// The colours, and the shape of the pillars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Circus,
    Ice,
    Factory,
    Mirrors,
    Fire,
    Powder,
    Finale,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArenaFile {
    title: String,
    #[serde(default)]
    theme: Theme,
    map: String,
}

pub struct Arena {
    pub title: String,
    pub theme: Theme,
    pub tiles: Grid<Tile>,
    pub vents: Vec<IVec2>,
    /// Where each warp leads.
    pub exits: Grid<Option<IVec2>>,
    /// The turn at which sudden death drops a block on each cell.
    pub falls: Grid<u32>,
    map: String,
}

impl Tile {
    pub fn is_icy(self) -> bool {
        matches!(self, Self::Ice | Self::CrateOnIce)
    }

    pub fn belt(self) -> Option<IVec2> {
        if let Self::Belt(way) = self { Some(way) } else { None }
    }
}

impl Arena {
    pub(super) fn parse(source: &Source) -> Result<Self, ContentError> {
        let ArenaFile { title, theme, map } = source.parse()?;
        source.title("title", &title)?;
        let drawing = Drawing { source, field: "map", text: &map };
        let tiles = drawing.read(5..=21, &LEGEND)?;

        let mut exits = tiles.map(|_| None);
        for (cell, tile) in tiles.iter().filter(|(_, tile)| matches!(tile, Tile::Warp(_))) {
            let twins = tiles.iter().filter(|other| other.1 == tile && other.0 != cell);
            let [(twin, _)] = Vec::from_iter(twins)[..] else {
                return Err(drawing.error(cell, "is a warp, whose number must appear just twice"));
            };
            exits[cell] = Some(twin);
        }
        if let Some(corner) = corners(tiles.size()).into_iter().find(|&it| tiles[it] != Tile::Floor)
        {
            return Err(drawing.error(corner, "is where a jester starts, and must be `.`"));
        }
        let vents = tiles.cells().filter(|&cell| tiles[cell] == Tile::Vent).collect();
        Ok(Self { title, theme, falls: falls(&tiles), vents, exits, tiles, map })
    }

    pub fn centre(&self) -> Vec2 {
        (self.tiles.size() - 1).as_vec2() / 2.0
    }

    /// Where each seat starts.
    pub fn corners(&self) -> [IVec2; MAX_SEATS] {
        corners(self.tiles.size())
    }

    pub fn has_hazards(&self) -> bool {
        self.tiles.iter().any(|(_, tile)| !matches!(tile, Tile::Floor | Tile::Pillar | Tile::Crate))
    }

    pub(super) fn drawing<'a>(&'a self, source: &'a Source) -> Drawing<'a> {
        Drawing { source, field: "map", text: &self.map }
    }
}

/// The first two are opposite, so that a duel starts as far apart as it can.
fn corners(size: IVec2) -> [IVec2; MAX_SEATS] {
    let last = size - 1;
    [ivec2(0, last.y), ivec2(last.x, 0), last, IVec2::ZERO]
}

/// Ring by ring, and from the corners along each ring, so that every corner is treated alike.
fn falls(tiles: &Grid<Tile>) -> Grid<u32> {
    let rank = |cell: IVec2| {
        let inset = cell.min(tiles.size() - 1 - cell);
        (inset.min_element(), inset.max_element(), inset.x)
    };
    let mut ranks = Vec::from_iter(tiles.cells().filter(|&it| tiles[it] != Tile::Pillar).map(rank));
    ranks.sort_unstable();
    ranks.dedup();
    Grid::new(tiles.size(), |cell| ranks.partition_point(|&other| other < rank(cell)) as u32)
}
