//! Times vello_cpu and tiny-skia on a scene's lines: `peers scene.json`. `bench/compare.py` runs it.
//!
//! It is generous to them. Lines are made into quads outside the timing, with no round ends, and
//! each is timed both with a path a line and with a path a colour; the quicker counts.

use std::{collections::BTreeMap, time::Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use vectorcade_raster::glam::{Vec2, vec2};
use vello_cpu::{
    Pixmap, RenderContext, RenderSettings, Resources, color::AlphaColor, kurbo::BezPath,
};

/// A colour, and the quads filled with it in one call.
type Batch = ([u8; 3], Vec<[Vec2; 4]>);

fn main() -> Result<()> {
    let scene: Value =
        serde_json::from_slice(&std::fs::read(std::env::args().nth(1).context("name a scene")?)?)?;
    let size: [u16; 2] = serde_json::from_value(json!([scene["width"], scene["height"]]))?;
    let lines: Vec<[f32; 8]> = serde_json::from_value(scene["lines"].clone())?;

    let single = Vec::from_iter(lines.iter().map(|&[x0, y0, x1, y1, width, red, green, blue]| {
        let (from, to) = (vec2(x0, y0), vec2(x1, y1));
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        (
            [red, green, blue].map(|channel| ((channel * 16.0).round() * 16.0) as u8),
            vec![[from + side, to + side, to - side, from - side]],
        )
    }));
    let mut by_colour = BTreeMap::<_, Vec<_>>::new();
    for (colour, quads) in &single {
        by_colour.entry(*colour).or_default().extend(quads);
    }
    let by_colour = Vec::from_iter(by_colour);

    let quicker = |time: &dyn Fn(&[Batch]) -> f64| time(&single).min(time(&by_colour));
    let times = json!({
        "vello_cpu_1_ms": quicker(&|batches| vello(batches, size, 0)),
        // Its count leaves out the calling thread, so either may be the better use of two cores.
        "vello_cpu_2_ms": quicker(&|batches| vello(batches, size, 1).min(vello(batches, size, 2))),
        "tiny_skia_1_ms": quicker(&|batches| skia(batches, size)),
    });
    println!("{times}");
    Ok(())
}

fn vello(batches: &[Batch], [width, height]: [u16; 2], num_threads: u16) -> f64 {
    let paths = Vec::from_iter(batches.iter().map(|([red, green, blue], quads)| {
        let mut path = BezPath::new();
        for [first, rest @ ..] in
            quads.iter().map(|quad| quad.map(|corner| (f64::from(corner.x), f64::from(corner.y))))
        {
            path.move_to(first);
            rest.into_iter().for_each(|corner| path.line_to(corner));
            path.close_path();
        }
        (AlphaColor::from_rgb8(*red, *green, *blue), path)
    }));
    let mut context = RenderContext::new_with(
        width,
        height,
        RenderSettings { num_threads, ..RenderSettings::default() },
    );
    let (mut pixmap, mut resources) = (Pixmap::new(width, height), Resources::new());
    median_milliseconds(|| {
        context.reset();
        for (colour, path) in &paths {
            context.set_paint(*colour);
            context.fill_path(path);
        }
        context.flush();
        context.render(&mut pixmap, &mut resources);
    })
}

fn skia(batches: &[Batch], [width, height]: [u16; 2]) -> f64 {
    let paths = Vec::from_iter(batches.iter().filter_map(|([red, green, blue], quads)| {
        let (mut path, mut paint) = (tiny_skia::PathBuilder::new(), tiny_skia::Paint::default());
        for [first, rest @ ..] in quads {
            path.move_to(first.x, first.y);
            rest.iter().for_each(|corner| path.line_to(corner.x, corner.y));
            path.close();
        }
        paint.set_color_rgba8(*red, *green, *blue, 255);
        Some((paint, path.finish()?))
    }));
    let mut pixmap =
        tiny_skia::Pixmap::new(width.into(), height.into()).expect("the scene has a size");
    median_milliseconds(|| {
        pixmap.fill(tiny_skia::Color::BLACK);
        for (paint, path) in &paths {
            pixmap.fill_path(
                path,
                paint,
                tiny_skia::FillRule::Winding,
                tiny_skia::Transform::identity(),
                None,
            );
        }
    })
}

/// Over about a third of a second, and at least three frames after the first.
fn median_milliseconds(mut draw: impl FnMut()) -> f64 {
    draw();
    let mut times = Vec::new();
    while times.len() < 3 || times.iter().sum::<f64>() < 300.0 {
        let start = Instant::now();
        draw();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
