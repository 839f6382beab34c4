//! A size as people write it.

use std::{fmt, str::FromStr};

use glam::UVec2;
use serde::Deserialize;
use vectorcade_raster::Renderer;

/// Width and height, written `1920x1080`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Size(pub UVec2);

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| {
            side.trim().parse().ok().filter(|side| (1..=Renderer::LONGEST_SIDE).contains(side))
        };
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
        size.map(Self)
            .ok_or(format!("a size is WIDTHxHEIGHT, each from 1 to {}", Renderer::LONGEST_SIDE))
    }
}

impl TryFrom<String> for Size {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.0.x, self.0.y)
    }
}
