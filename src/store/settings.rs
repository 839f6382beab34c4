//! What the player and the operator can choose. The defaults are in `assets/settings.toml`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use vectorcade_kit::MAX_SEATS;

use crate::{
    input::Bindings,
    show::{Look, Rotation},
};

/// The version that this release writes.
pub const VERSION: u32 = 1;

/// Every setting. None of them can reach a game's rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the default file explains each")]
pub struct Settings {
    pub version: u32,
    pub picture: Look,
    pub sound: Sound,
    pub window: Window,
    pub pads: Pads,
    pub cabinet: Cabinet,
    pub controls: Bindings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    pub effects: f32,
    pub music: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    pub fullscreen: bool,
    pub rotate: Rotation,
    pub adapt: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pads {
    pub dead_zone: f32,
    pub rumble: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cabinet {
    pub free_play: bool,
    pub coins_per_credit: u32,
    pub hidden_games: Vec<String>,
    pub lock_quit: bool,
    pub lock_options: bool,
}

impl Default for Settings {
    fn default() -> Self {
        toml::from_str(&Self::default_text()).expect("the default settings are valid")
    }
}

impl Settings {
    /// A message for each line of a settings file that cannot be used.
    pub fn mistakes(path: &std::path::Path) -> Vec<String> {
        super::settings_file::read(path).1
    }

    /// A new settings file, with its comments.
    pub(super) fn default_text() -> String {
        let pad =
            |seat| format!("\n[controls.pad-{seat}]\n{}", include_str!("../../assets/pad.toml"));
        [include_str!("../../assets/settings.toml").into()]
            .into_iter()
            .chain((1..=MAX_SEATS).map(pad))
            .collect()
    }

    /// What the types alone do not rule out.
    pub(super) fn check(&self, defaults: &Self) -> Result<(), String> {
        let within = |value: f32, range: RangeInclusive<f32>| match range.contains(&value) {
            true => Ok(()),
            false => Err(format!("must be from {} to {}", range.start(), range.end())),
        };
        let mut picture = self.picture;
        picture
            .strengths()
            .into_iter()
            .try_for_each(|(_, strength)| within(*strength, 0.0..=Look::STRONGEST))?;
        within(self.sound.effects, 0.0..=1.0)?;
        within(self.sound.music, 0.0..=1.0)?;
        within(self.pads.dead_zone, 0.0..=0.9)?;
        within(self.cabinet.coins_per_credit as f32, 1.0..=9.0)?;
        for id in &self.cabinet.hidden_games {
            crate::roms::find(id).map_err(|error| error.to_string())?;
        }
        if self.version > VERSION {
            return Err(
                "this file is from a newer release, and only what is understood is used".into()
            );
        }
        match self.controls.keys().find(|&map| !defaults.controls.contains_key(map)) {
            Some(map) => Err(format!("there are no controls called `{map}`")),
            None => Ok(()),
        }
    }
}
