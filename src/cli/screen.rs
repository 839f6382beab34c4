//! Finds somewhere to show the cabinet, for the commands that do.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, anyhow};
use vectorcade_kit::Medium;

use super::{
    Exit,
    options::{Display, Global},
};
use crate::{
    cabinet::{Cabinet, Start},
    host::{
        self, terminal,
        window::{Adapter, Desktop},
    },
    input::Profile,
    machine::Rom,
    store::Store,
};

/// Somewhere that has agreed to show it.
pub enum Screen {
    Window(Box<Desktop>, Adapter),
    Terminal(Medium),
}

impl Screen {
    /// The one that `--display` names; by default a window, else the terminal.
    pub fn find(global: &Global) -> Result<Self> {
        let window =
            |adapter| Desktop::connect().map(|desktop| Self::Window(Box::new(desktop), adapter));
        let terminal = |medium| terminal::check().map(|()| Self::Terminal(medium));
        match global.display {
            Display::Auto => window(Adapter::Hardware).or_else(|no_window| {
                terminal(Medium::Braille)
                    .map_err(|no_terminal| anyhow!("{no_window}, and {no_terminal}"))
            }),
            Display::Gpu => window(Adapter::Any),
            Display::Cpu => window(Adapter::None),
            Display::Terminal => terminal(Medium::Braille),
            Display::Ascii => terminal(Medium::Ascii),
        }
        .context("there is nowhere to show the picture")
    }

    /// A cabinet at its title.
    pub fn cabinet(&self, global: &Global) -> Result<Cabinet> {
        let profile =
            if matches!(self, Self::Terminal(_)) { Profile::Terminal } else { Profile::Desktop };
        cabinet(global, profile, None)
    }

    /// Shows a cabinet until it is closed.
    pub fn show(self, cabinet: Cabinet, global: &Global) -> Result<Exit> {
        let size = global.size.map(|size| size.0);
        let options = host::Options {
            size,
            simd: global.simd,
            mute: global.mute,
            stats_since: global.stats.then_some(*super::STARTED),
        };
        match self {
            Self::Window(desktop, adapter) => desktop.run(cabinet, adapter, options)?,
            Self::Terminal(medium) => terminal::run(cabinet, medium, options)?,
        }
        Ok(Exit::Success)
    }
}

/// A cabinet with this keyboard, offering `only` one game or all.
pub fn cabinet(global: &Global, profile: Profile, only: Option<&'static Rom>) -> Result<Cabinet> {
    let entropy = RandomState::new().hash_one(());
    let start = Start {
        profile,
        only,
        fullscreen: global.fullscreen,
        rotation: global.rotate,
        debug: global.debug,
        entropy,
    };
    Ok(Cabinet::new(Store::open(global.folders()?), start))
}
