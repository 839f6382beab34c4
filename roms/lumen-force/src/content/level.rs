//! A level is a recipe for arenas, with any objects that all of them must have.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;
use vectorcade_kit::{ContentError, Source};

use crate::arena::{self, HALF};

const MOST_OBJECTS: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub title: String,
    /// The most of the floor that objects may take.
    pub cover: f32,
    /// The narrowest way between structures.
    #[serde(default = "usual_corridor")]
    pub corridor: f32,
    /// Scales the waves.
    #[serde(default = "usual_menace")]
    pub menace: f32,
    /// How often each structure is chosen.
    #[serde(default = "even_mix")]
    pub mix: BTreeMap<Structure, f32>,
    #[serde(default)]
    pub objects: Vec<Object>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub kind: Structure,
    pub at: Vec2,
    /// Degrees anticlockwise.
    #[serde(default)]
    pub turn: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Structure {
    Ruin,
    Statue,
    Prism,
    Mirror,
    Pane,
    Pillar,
}

fn usual_corridor() -> f32 {
    1.7
}

fn usual_menace() -> f32 {
    1.0
}

fn even_mix() -> BTreeMap<Structure, f32> {
    use Structure::*;
    [Ruin, Statue, Prism, Mirror, Pane, Pillar].map(|kind| (kind, 1.0)).into()
}

impl Level {
    pub fn parse(source: &Source) -> Result<Self, ContentError> {
        let level: Self = source.parse()?;
        source.title("title", &level.title)?;
        source.within("cover", level.cover, 0.0..=0.2)?;
        source.within("corridor", level.corridor, 1.5..=3.0)?;
        source.within("menace", level.menace, 0.25..=4.0)?;
        for (kind, &weight) in &level.mix {
            source.within(&format!("mix.{kind:?}").to_lowercase(), weight, 0.0..=100.0)?;
        }
        let has_choice = level.mix.values().any(|&weight| weight > 0.0);
        source.require(has_choice, "mix", "needs a weight above 0")?;
        source.at_most("objects", level.objects.len(), MOST_OBJECTS, "objects")?;
        for (index, object) in level.objects.iter().enumerate() {
            source.within(&format!("objects[{index}].turn"), object.turn, -360.0..=360.0)?;
            source.require(
                arena::depth(object.at).0 > 0.0,
                &format!("objects[{index}].at"),
                format_args!(
                    "is outside the arena, which reaches {} to each side and {} up and down, less its corners",
                    HALF.x, HALF.y
                ),
            )?;
        }
        Ok(level)
    }
}
