//! The rasterizer, through its public interface.

mod effects;
mod lines;
mod sameness;
mod triangles;

use proptest::test_runner::{Config, RngSeed};
use vectorcade_raster::{Effects, Renderer, Scene, glam::UVec2};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

struct Image {
    size: UVec2,
    pixels: Vec<u32>,
}

impl Image {
    fn of(scene: &Scene, effects: Option<&Effects>, size: UVec2) -> Self {
        let mut pixels = vec![u32::MAX; size.element_product() as usize];
        Renderer::default().draw(scene, effects, size, &mut pixels);
        Self { size, pixels }
    }

    fn at(&self, x: u32, y: u32) -> [u8; 3] {
        let [_, channels @ ..] = self.pixels[(y * self.size.x + x) as usize].to_be_bytes();
        channels
    }

    fn all(&self) -> impl Iterator<Item = (UVec2, [u8; 3])> {
        (0..self.size.y)
            .flat_map(move |y| (0..self.size.x).map(move |x| (UVec2::new(x, y), self.at(x, y))))
    }

    /// The red in the whole image, in full pixels.
    fn energy(&self) -> f32 {
        self.all().map(|(_, [red, ..])| f32::from(red) / 255.0).sum()
    }
}
