//! The tuning, and a map with its waves.

use glam::{IVec2, Vec2, vec3};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Camera, ContentError, Drawing, Grid, Source, Sources,
    defence::{Field, Waves},
    plane::Area,
};

vectorcade_kit::tuning! {
    drone: Flight { health: 1.0..=10_000.0, speed: 0.5..=15.0, still: 0.01..=5.0, magnet: 0.3..=10.0, repair: 0.0..=1000.0, }
    safehouse: Safehouse { health: 1.0..=10_000.0, }
    turrets: Nerves { arming: 0.0..=30.0, notice: 0.1..=10.0, forget: 0.05..=10.0, upgrade: 0.0..=10.0, }
    cat | horse | roomba: Gun { cost: 1.0..=10_000.0, range: 0.1..=12.0, damage: 0.0..=10_000.0, hurt: 0.0..=10_000.0, reload: 0.1..=60.0, }
    gaze: Gaze { turn: 0.1..=60.0, scan: 0.1..=20.0, cone: 0.0..=1.5, light: 0.0..=12.0, stare: 0.1..=60.0, }
    lasers: Lasers { count: 2.0..=12.0, spread: 0.0..=3.0, speed: 1.0..=20.0, warning: 0.1..=5.0, }
    roaming: Roaming { speed: 0.0..=10.0, firing: 0.0..=1.0, }
    clanker | zipper | dozer | peeper: Build { health: 1.0..=100_000.0, armour: 0.0..=1000.0, speed: 0.1..=10.0, bash: 0.1..=1000.0, scrap: 0.0..=1000.0, }
    waves: Pacing { first: 0.0..=600.0, rest: 0.0..=600.0, bonus: 0.0..=10_000.0, tougher: 0.0..=10.0, endless: 1.0..=2.0, rust: 1.0..=120.0, fast: 1.0..=8.0, }
    score: Scoring { scrap: 0.0..=1000.0, wave: 0.0..=100_000.0, safehouse: 0.0..=1000.0, }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Make {
    #[serde(alias = "Clanker")]
    Clanker,
    /// Quick and flimsy.
    #[serde(alias = "Zipper")]
    Zipper,
    /// Armoured against pistols.
    #[serde(alias = "Dozer")]
    Dozer,
    /// Freezes when watched, and what is still cannot be seen.
    #[serde(alias = "Peeper")]
    Peeper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Species {
    Cat,
    Horse,
    Roomba,
}

impl Species {
    pub const ALL: [Self; 3] = [Self::Cat, Self::Horse, Self::Roomba];
}

impl Tuning {
    pub fn gun(&self, species: Species) -> &Gun {
        match species {
            Species::Cat => &self.cat,
            Species::Horse => &self.horse,
            Species::Roomba => &self.roomba,
        }
    }

    pub fn build(&self, make: Make) -> &Build {
        match make {
            Make::Clanker => &self.clanker,
            Make::Zipper => &self.zipper,
            Make::Dozer => &self.dozer,
            Make::Peeper => &self.peeper,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open,
    Block,
    Safehouse,
    Entrance(u8),
}

/// The tuning, and a map with its waves.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) map: Map,
}

/// A cell's middle is at its whole coordinates.
pub struct Map {
    pub name: String,
    pub scrap: u32,
    pub tiles: Grid<Tile>,
    pub field: Field,
    /// From each entrance to the safehouse.
    pub routes: Vec<Vec<IVec2>>,
    pub safehouse: Area,
    pub waves: Waves<Make>,
    pub camera: Camera,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    scrap: u16,
    map: String,
    waves: Waves<Make>,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        Ok(Self { tuning: Tuning::parse(&sources.tuning)?, map: Map::read(&sources.level)? })
    }
}

impl Map {
    fn read(source: &Source) -> Result<Self, ContentError> {
        let File { name, scrap, map, waves } = source.parse()?;
        source.title("name", &name)?;
        let drawing = Drawing { source, field: "map", text: &map };
        let legend = [('.', Tile::Open), ('#', Tile::Block), ('H', Tile::Safehouse)];
        let legend =
            Vec::from_iter(legend.into_iter().chain(('1'..='4').zip((1..).map(Tile::Entrance))));
        let tiles = drawing.read(5..=40, &legend)?;
        let cells_of =
            |wanted: Tile| Vec::from_iter(tiles.cells().filter(|&cell| tiles[cell] == wanted));

        let house = cells_of(Tile::Safehouse);
        source.require(!house.is_empty(), "map", "needs a safehouse, drawn with H")?;
        let safehouse = Area::around(house.iter().map(|cell| cell.as_vec2())).grown(0.5);
        source.require(
            (safehouse.max - safehouse.min).element_product() as usize == house.len(),
            "map",
            "the safehouse must be one rectangle of H",
        )?;
        let field = Field::new(&tiles, house, |tile| *tile != Tile::Block);
        let mut routes = Vec::new();
        for (number, cells) in (1..=4).map(|number| (number, cells_of(Tile::Entrance(number)))) {
            match cells[..] {
                [] => {}
                [cell] if routes.len() + 1 == number.into() => {
                    routes.push(
                        field
                            .route(cell)
                            .ok_or_else(|| drawing.error(cell, "has no route to the safehouse"))?,
                    );
                }
                [cell] => return Err(drawing.error(cell, "is an entrance whose number skips one")),
                [_, cell, ..] => {
                    return Err(drawing.error(cell, "is a second entrance with that number"));
                }
            }
        }
        source.require(!routes.is_empty(), "map", "needs an entrance, drawn with 1")?;
        waves.check(source, routes.len())?;

        let size = tiles.size().as_vec2();
        let reach = (size.x * 0.405).max(size.y * 0.6);
        let target = vec3((size.x - 1.0) / 2.0, (size.y - 1.0) / 2.0 - reach * 0.07, 0.0);
        let camera = Camera { target, distance: reach * 4.5, reach, tilt: 0.5, turn: 0.0 };
        Ok(Self { name, scrap: scrap.into(), tiles, field, routes, safehouse, waves, camera })
    }

    /// Whether something on the ground can be there.
    pub fn is_open(&self, at: Vec2) -> bool {
        matches!(self.tiles.get(at.round().as_ivec2()), Some(Tile::Open | Tile::Entrance(_)))
    }

    /// The nearest place over the map.
    pub fn kept_in(&self, at: Vec2) -> Vec2 {
        at.clamp(Vec2::ZERO, (self.tiles.size() - 1).as_vec2())
    }

    pub fn gap_to_safehouse(&self, at: Vec2) -> f32 {
        at.distance(at.clamp(self.safehouse.min, self.safehouse.max))
    }
}
