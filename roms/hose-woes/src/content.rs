//! The tuning, and the level: how large a garden to grow, and how infested.

use serde::Deserialize;
use vectorcade_kit::{ContentError, Sources};

vectorcade_kit::tuning! {
    gardener: Walking { speed: 1.0..=20.0, wading: 0.05..=1.0, spraying: 0.05..=1.0, hearts: 1.0..=10.0, mercy: 0.1..=10.0, healing: 0.05..=60.0, }
    tank: Tank { size: 1.0..=1000.0, upgrade: 0.0..=1000.0, refill: 1.0..=1000.0, dribble: 0.1..=1.0, }
    hose | fan | jet | balloon | sprinkler: Spray {
        interval: 0.017..=10.0,
        cost: 0.0..=100.0,
        streams: 1.0..=8.0,
        spread: 0.0..=3.15,
        speed: 5.0..=50.0,
        reach: 1.0..=20.0,
        radius: 0.5..=8.0,
        wash: 0.0..=1000.0,
        harm: 0.0..=1000.0,
        push: 0.0..=20.0,
        recoil: 0.0..=10.0,
    }
    planting: Planting { life: 1.0..=60.0, turn: 0.0..=20.0, most: 1.0..=8.0, }
    vine: Vine { health: 1.0..=1000.0, regrow: 1.0..=600.0, root: 1.0..=8.0, }
    snail: Snail { health: 1.0..=1000.0, speed: 0.0..=10.0, sight: 0.0..=25.0, trail: 0.5..=5.0, lay: 0.0..=255.0, }
    bee: Bee { health: 1.0..=1000.0, speed: 0.0..=20.0, sight: 0.0..=25.0, windup: 0.1..=5.0, dart: 0.0..=30.0, dart_time: 0.1..=2.0, rest: 0.1..=10.0, }
    hive: Hive { health: 1.0..=1000.0, interval: 0.5..=60.0, most: 0.0..=12.0, }
    neighbour: Neighbour {
        health: 1.0..=100_000.0,
        speed: 0.0..=20.0,
        throw: 0.3..=60.0,
        flight: 0.3..=5.0,
        splat: 0.5..=8.0,
        windup: 0.1..=5.0,
        charge: 0.0..=30.0,
    }
    fainting: Fainting { creep: 0.0..=20.0, water: 0.0..=1.0, points: 0.0..=100_000.0, }
    score: Scoring { cell: 0.0..=1000.0, pest: 0.0..=10_000.0, upgrade: 0.0..=100_000.0, neighbour: 0.0..=100_000.0, par: 0.0..=10_000.0, }
}

/// The longest path.
pub const MOST_ROWS: usize = 120;

/// The tuning, and the level.
pub struct Content {
    pub(crate) tuning: Tuning,
    pub(crate) level: Level,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub name: String,
    /// Per cent.
    pub share: f32,
    pub paths: Paths,
    pub pests: Infestation,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paths {
    pub rows: u16,
    pub width: f32,
    pub taps: u16,
}

/// On each path.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Infestation {
    pub thickets: u16,
    pub vines: u16,
    pub snails: u16,
    pub hives: u16,
}

impl Content {
    pub(crate) fn load(sources: &Sources) -> Result<Self, ContentError> {
        let (source, level) = (&sources.level, sources.level.parse::<Level>()?);
        let (paths, pests) = (&level.paths, &level.pests);
        source.title("name", &level.name)?;
        for (field, value, range) in [
            ("share", level.share, 10.0..=95.0),
            ("paths.rows", paths.rows.into(), 24.0..=MOST_ROWS as f32),
            ("paths.width", paths.width, 10.0..=40.0),
            ("paths.taps", paths.taps.into(), 0.0..=8.0),
            ("pests.thickets", pests.thickets.into(), 0.0..=10.0),
            ("pests.vines", pests.vines.into(), 0.0..=100.0),
            ("pests.snails", pests.snails.into(), 0.0..=50.0),
            ("pests.hives", pests.hives.into(), 0.0..=20.0),
        ] {
            source.within(field, value, range)?;
        }
        Ok(Self { tuning: Tuning::parse(&sources.tuning)?, level })
    }
}
