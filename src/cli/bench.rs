use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::{UVec2, uvec2, vec2, vec3};
use serde::Deserialize;
use serde_json::{Map, json};
use vectorcade_kit::Medium;
use vectorcade_raster::{Effects, Line, Renderer, Scene};

use super::{Exit, options::Global, print_json};
use crate::{
    export::{to_image, write_png},
    host::{self, files},
    roms,
    show::{Frame, Look, Painter, Viewport},
};

const LARGEST_SCENE: usize = 256 << 20;
/// Untimed frames that let memory and caches settle.
const WARM_UP: u32 = 3;

/// Time the rasterizer, from a list of primitives to finished pixels
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("subject").required(true))]
pub struct Bench {
    /// Draw frames spread evenly through this replay
    #[arg(group = "subject")]
    replay: Option<PathBuf>,
    /// Draw this JSON scene of lines
    #[arg(long, group = "subject", value_name = "FILE")]
    scene: Option<PathBuf>,
    /// How many frames to time
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// With effects off, colours map straight to 0..255
    #[arg(long, default_value = "on", action = clap::ArgAction::Set, value_parser = PossibleValuesParser::new(["on", "off"]).map(|choice| choice == "on"))]
    effects: bool,
    /// Save the last frame
    #[arg(long, value_name = "PNG")]
    save: Option<PathBuf>,
}

impl Bench {
    pub fn run(self, global: &Global) -> Result<Exit> {
        let size = global.size.map(|size| size.0);
        let mut rig;
        if let Some(path) = &self.scene {
            let (scene, size) = read_scene(path, size)?;
            rig = Rig::new(global, size, self.effects);
            for grain_seed in 0..WARM_UP + self.frames {
                rig.draw(&scene, &Effects { grain_seed, ..Effects::default() });
            }
        } else {
            rig = Rig::new(global, size.unwrap_or(uvec2(1920, 1080)), self.effects);
            self.draw_replay(global, &mut rig)?;
        }
        if let Some(path) = &self.save {
            write_png(&to_image(&rig.pixels, rig.size), path)?;
        }

        let median =
            |(name, times): &mut (&str, Vec<f64>)| (name.to_string(), json!(percentile(times, 50)));
        let mut result = json!({
            "median_ms": percentile(&mut rig.frames, 50),
            "p99_ms": percentile(&mut rig.frames, 99),
            "threads": rayon::current_num_threads(),
            "simd": global.simd.name(),
            "stages": Map::from_iter(rig.stages.iter_mut().map(median)),
        });
        if !rig.pictures.is_empty() {
            result["picture_ms"] = json!(percentile(&mut rig.pictures, 50));
        }
        print_json(&result)?;
        Ok(Exit::Success)
    }

    fn draw_replay(&self, global: &Global, rig: &mut Rig) -> Result<()> {
        let mut playback =
            files::open_playback(self.replay.as_deref().context("name a replay or a scene")?)?;
        let aspect = roms::find(&playback.recording().header.rom)?.info.aspect;
        let viewport = Viewport::new(rig.size, global.rotate.unwrap_or_default(), aspect);
        let (mut frame, mut painter) = (Frame::default(), Painter::new(global.simd));
        let (ticks, frames) =
            (u64::from(playback.recording().ticks()), u64::from(WARM_UP + self.frames));
        for index in 1..=frames {
            playback.seek((ticks * index / frames) as u32);
            let start = Instant::now();
            frame.draw(playback.timeline(), &viewport.view(Medium::Pixels));
            let (scene, effects) = painter.project(&frame, &Look::default(), &viewport);
            rig.pictures.push(milliseconds(start));
            rig.draw(scene, effects);
        }
        Ok(())
    }
}

/// A renderer under a stopwatch. Times are in milliseconds.
struct Rig {
    renderer: Renderer,
    with_effects: bool,
    size: UVec2,
    pixels: Vec<u32>,
    frames: Vec<f64>,
    stages: Vec<(&'static str, Vec<f64>)>,
    /// From a game's state to its primitives.
    pictures: Vec<f64>,
}

impl Rig {
    fn new(global: &Global, size: UVec2, with_effects: bool) -> Self {
        let (renderer, pixels) =
            (Renderer::new(global.simd), vec![0; size.element_product() as usize]);
        Self {
            renderer,
            with_effects,
            size,
            pixels,
            frames: Vec::new(),
            stages: Vec::new(),
            pictures: Vec::new(),
        }
    }

    fn draw(&mut self, scene: &Scene, effects: &Effects) {
        let (start, mut index) = (Instant::now(), 0);
        let mut lap = start;
        self.renderer.draw_in_stages(
            scene,
            self.with_effects.then_some(effects),
            self.size,
            &mut self.pixels,
            |stage| {
                if index == self.stages.len() {
                    self.stages.push((stage.name(), Vec::new()));
                }
                self.stages[index]
                    .1
                    .push(milliseconds(std::mem::replace(&mut lap, Instant::now())));
                index += 1;
            },
        );
        self.frames.push(milliseconds(start));
    }
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

/// Of the times after the warm-up.
fn percentile(times: &mut [f64], percent: usize) -> Option<f64> {
    host::percentile(&mut times[WARM_UP as usize..], percent)
}

/// The scene, stretched to `size` if one is given.
fn read_scene(path: &Path, size: Option<UVec2>) -> Result<(Scene, UVec2)> {
    #[derive(Deserialize)]
    struct SceneFile {
        width: u32,
        height: u32,
        lines: Vec<[f32; 8]>,
    }

    let file: SceneFile = serde_json::from_str(&files::read_text(path, LARGEST_SCENE)?)
        .with_context(|| format!("{} is not a scene", path.display()))?;
    let drawn = uvec2(file.width, file.height);
    let longest = Renderer::LONGEST_SIDE;
    ensure!(
        drawn.min_element() > 0 && drawn.max_element() <= longest,
        "a scene's sides must be from 1 to {longest}"
    );
    let size = size.unwrap_or(drawn);
    let stretch = size.as_vec2() / drawn.as_vec2();
    let line = |[x0, y0, x1, y1, width, red, green, blue]: [f32; 8]| {
        Line::flat(
            vec2(x0, y0) * stretch,
            vec2(x1, y1) * stretch,
            width * stretch.y,
            vec3(red, green, blue),
        )
    };
    Ok((Scene { lines: file.lines.into_iter().map(line).collect(), ..Scene::default() }, size))
}
