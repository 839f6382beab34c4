//! One moment of a game, as pixels or text.

use std::path::Path;

use anyhow::{Result, ensure};
use glam::UVec2;
use image::{ImageFormat, RgbImage};
use vectorcade_kit::{Medium, View};
use vectorcade_raster::SimdLevel;

use crate::{
    host::files,
    show::{Cells, Frame, Look, Painter, Rotation, Viewport},
    timeline::Timeline,
};

/// Takes pictures of a game with no window. It ignores the player's settings, so that the same
/// command gives the same bytes everywhere.
#[derive(Debug)]
pub struct Studio {
    /// The effects.
    pub look: Look,
    /// How pixels are turned.
    pub rotation: Rotation,
    /// Whether to draw the game's debug view.
    pub debug: bool,
    aspect: f32,
    painter: Painter,
    frame: Frame,
    pixels: Vec<u32>,
}

impl Studio {
    /// For a game that keeps this aspect visible.
    pub fn new(aspect: f32, simd: SimdLevel) -> Self {
        let (look, rotation, debug, frame, pixels) = Default::default();
        Self { look, rotation, debug, aspect, painter: Painter::new(simd), frame, pixels }
    }

    /// The game's current tick, as `0x00RRGGBB`.
    pub fn pixels(&mut self, timeline: &Timeline, size: UVec2) -> &[u32] {
        let viewport = Viewport::new(size, self.rotation, self.aspect);
        self.frame.draw(timeline, &View { debug: self.debug, ..viewport.view(Medium::Pixels) });
        self.paint(self.look, &viewport)
    }

    /// The whole level, on flat glass.
    pub fn map(&mut self, timeline: &Timeline, size: UVec2) -> &[u32] {
        let viewport = Viewport::new(size, self.rotation, self.aspect);
        self.frame.clear();
        timeline.machine.draw_map(&viewport.view(Medium::Pixels), &mut self.frame.picture);
        self.paint(
            Look { curvature: 0.0, scanlines: 0.0, grain: 0.0, vignette: 0.0, ..self.look },
            &viewport,
        )
    }

    fn paint(&mut self, look: Look, viewport: &Viewport) -> &[u32] {
        self.pixels.resize(viewport.size.element_product() as usize, 0);
        self.painter.paint(&self.frame, &look, viewport, &mut self.pixels);
        &self.pixels
    }

    /// The game's current tick, as a terminal of this many columns and rows would show it.
    pub fn text(&mut self, timeline: &Timeline, size: UVec2, medium: Medium) -> Result<String> {
        ensure!(
            size.max_element() <= Cells::LONGEST_SIDE,
            "text is at most {} cells a side",
            Cells::LONGEST_SIDE
        );
        let mut cells = Cells::new(size, medium);
        let viewport = cells.viewport(self.aspect);
        self.frame.draw(timeline, &View { debug: self.debug, ..viewport.view(medium) });
        cells.paint(&self.frame, &self.look, &viewport);
        Ok(cells.to_string())
    }
}

/// The rasterizer's pixels as an image.
pub fn to_image(pixels: &[u32], size: UVec2) -> RgbImage {
    let mut image = RgbImage::new(size.x, size.y);
    for (rgb, pixel) in image.pixels_mut().zip(pixels) {
        [_, rgb.0[0], rgb.0[1], rgb.0[2]] = pixel.to_be_bytes();
    }
    image
}

/// Saves an image.
pub fn write_png(image: &RgbImage, path: &Path) -> Result<()> {
    files::replace(path, |out| Ok(image.write_to(out, ImageFormat::Png)?))
}
