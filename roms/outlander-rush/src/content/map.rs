//! A map: its blocks, the route from each portal, and its waves.

use glam::{IVec2, Vec2, Vec3};
use serde::Deserialize;
use vectorcade_kit::{
    ContentError, Drawing, Grid, Source,
    defence::{Field, Waves},
};

use super::RobotKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Void,
    Block,
    Raised,
    Crystal,
    Road,
    Portal(u8),
    Base,
}

const MOST_PORTALS: u8 = 4;
const LEGEND: [(char, Tile); 10] = [
    ('.', Tile::Block),
    ('^', Tile::Raised),
    ('*', Tile::Crystal),
    ('=', Tile::Road),
    ('-', Tile::Void),
    ('B', Tile::Base),
    ('1', Tile::Portal(0)),
    ('2', Tile::Portal(1)),
    ('3', Tile::Portal(2)),
    ('4', Tile::Portal(3)),
];

impl Tile {
    pub fn is_road(self) -> bool {
        matches!(self, Self::Road | Self::Portal(_) | Self::Base)
    }

    pub fn holds_a_tower(self) -> bool {
        matches!(self, Self::Block | Self::Raised)
    }

    /// The height of its top.
    pub fn height(self) -> f32 {
        match self {
            Self::Raised => 0.56,
            Self::Block | Self::Crystal => 0.2,
            _ => 0.0,
        }
    }
}

/// The colour of the blocks.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Teal,
    Violet,
    Slate,
    Rose,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    title: String,
    #[serde(default)]
    advice: String,
    #[serde(default)]
    theme: Theme,
    toughness: Option<f32>,
    #[serde(default)]
    scrap: u16,
    map: String,
    waves: Waves<RobotKind>,
}

pub struct Map {
    pub title: String,
    pub advice: String,
    pub theme: Theme,
    pub toughness: f32,
    pub scrap: u16,
    pub tiles: Grid<Tile>,
    pub base: IVec2,
    pub field: Field,
    /// One from each portal, in the order of their numbers.
    pub routes: Vec<Route>,
    pub waves: Waves<RobotKind>,
}

impl Map {
    pub fn parse(source: &Source) -> Result<Self, ContentError> {
        let MapFile { title, advice, theme, toughness, scrap, map, waves } = source.parse()?;
        let toughness = toughness.unwrap_or(1.0);
        source.title("title", &title)?;
        source.require(!advice.contains(char::is_control), "advice", "must be one line")?;
        source.at_most("advice", advice.chars().count(), 50, "characters")?;
        source.within("toughness", toughness, 0.1..=20.0)?;

        let drawing = Drawing { source, field: "map", text: &map };
        let tiles = drawing.read(3..=16, &LEGEND)?;
        let only = |tile: Tile, name: &str| {
            let mut cells = tiles.cells().filter(|&cell| tiles[cell] == tile);
            match (cells.next(), cells.next()) {
                (Some(cell), None) => Ok(cell),
                (Some(cell), _) => Err(drawing.error(cell, format_args!("is a second {name}"))),
                _ => Err(source.error("map", format_args!("has no {name}"))),
            }
        };
        let base = only(Tile::Base, "base `B`")?;
        let field = Field::new(&tiles, [base], |tile| tile.is_road());
        let is_drawn = |&portal: &u8| tiles.iter().any(|(_, &tile)| tile == Tile::Portal(portal));
        let route = |portal: u8| {
            let name = format!("portal `{}`", portal + 1);
            let cell = only(Tile::Portal(portal), &name)?;
            field.route(cell).map(Route).ok_or_else(|| {
                drawing.error(cell, format_args!("is {name}, which has no route to the base"))
            })
        };
        let last = (0..MOST_PORTALS).rfind(is_drawn).unwrap_or(0);
        let routes: Vec<Route> = (0..=last).map(route).collect::<Result<_, _>>()?;
        waves.check(source, routes.len())?;
        Ok(Self { title, advice, theme, toughness, scrap, tiles, base, field, routes, waves })
    }

    /// What loads, but spoils the map.
    pub fn mistakes(&self, source: &Source) -> Vec<ContentError> {
        let groups = || (0..self.waves.written()).flat_map(|wave| self.waves.groups(wave));
        let unused = (0..self.routes.len()).filter(|&door| groups().all(|it| it.door() != door));
        let unused = unused.map(|door| format!("no wave comes through portal `{}`", door + 1));
        let is_bare = self.spots().next().is_none();
        let bare = is_bare.then(|| "has no block for a tower to stand on".to_owned());
        unused.chain(bare).map(|message| source.error("map", message)).collect()
    }

    /// Anything outside the map is void.
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Void)
    }

    /// The middle of a cell's top.
    pub fn top(&self, cell: IVec2) -> Vec3 {
        cell.as_vec2().extend(self.tile(cell).height())
    }

    pub fn centre(&self) -> Vec2 {
        (self.tiles.size() - 1).as_vec2() / 2.0
    }

    /// Every cell that could hold a tower.
    pub fn spots(&self) -> impl Iterator<Item = IVec2> {
        self.tiles.cells().filter(|&cell| self.tiles[cell].holds_a_tower())
    }
}

/// The cells from a portal to the base: two at the least.
pub struct Route(pub Vec<IVec2>);

impl Route {
    pub fn length(&self) -> f32 {
        (self.0.len() - 1) as f32
    }

    /// The place so many blocks along, and the way that it faces. Corners are rounded.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let along = along.clamp(0.0, self.length());
        let index = (along + 0.5) as usize;
        let step = |to: usize| {
            let to = to.clamp(1, self.0.len() - 1);
            (self.0[to] - self.0[to - 1]).as_vec2()
        };
        // A parabola from the edge where the route enters this cell to the edge where it leaves.
        let (entering, leaving, share) = (step(index), step(index + 1), along + 0.5 - index as f32);
        let offset = (leaving * share * share - entering * (1.0 - share) * (1.0 - share)) / 2.0;
        (self.0[index].as_vec2() + offset, entering.lerp(leaving, share).normalize())
    }
}
