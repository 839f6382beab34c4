//! Spins a Wavefront OBJ model as a glowing hidden-line wireframe, or saves it as a PNG.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use minifb::{Key, MouseButton, MouseMode, Window, WindowOptions};
use vectorcade_raster::{
    Blend, Effects, Line, Renderer, Scene, Triangle, Vertex,
    glam::{Mat3, UVec2, Vec2, Vec3, uvec2, vec2, vec3},
};

/// From the eye to the middle of a model of radius 1.
const DISTANCE: f32 = 3.5;
const START: Pose = Pose { turn: vec2(0.6, 0.35), zoom: 1.0 };

/// Spin a Wavefront OBJ model as a glowing wireframe. Drag to turn, scroll to zoom, Esc to quit.
#[derive(Parser)]
struct Arguments {
    /// An OBJ file; its materials are not needed
    model: PathBuf,
    /// Save one frame here instead of opening a window
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// In pixels
    #[arg(long, default_value_t = 1280, value_parser = 1..=i64::from(Renderer::LONGEST_SIDE))]
    width: i64,
    /// In pixels
    #[arg(long, default_value_t = 720, value_parser = 1..=i64::from(Renderer::LONGEST_SIDE))]
    height: i64,
}

#[derive(Clone, Copy)]
struct Pose {
    /// About the upright axis, then towards the eye.
    turn: Vec2,
    zoom: f32,
}

/// Centred, and of radius 1.
#[derive(Default)]
struct Mesh {
    points: Vec<Vec3>,
    triangles: Vec<[usize; 3]>,
    /// The sides of its polygons, each once, and its line elements.
    edges: Vec<[usize; 2]>,
    mean_edge: f32,
}

impl Mesh {
    fn parse(text: &str) -> Result<Self> {
        // tobj takes a line through several points for a polygon, so it is given one piece at a time.
        let mut pieces = String::new();
        for line in text.trim_start_matches('\u{feff}').lines() {
            let words =
                Vec::from_iter(line.split_whitespace().take_while(|word| !word.starts_with('#')));
            match &words[..] {
                ["l", points @ ..] => pieces
                    .extend(points.windows(2).map(|pair| format!("l {} {}\n", pair[0], pair[1]))),
                _ => pieces += &(words.join(" ") + "\n"),
            }
        }
        let options = tobj::LoadOptions { ignore_points: true, ..Default::default() };
        let (models, _) =
            tobj::load_obj_buf(&mut pieces.as_bytes(), &options, |_| Ok(Default::default()))?;

        let mut mesh = Self::default();
        for tobj::Model { mesh: part, .. } in models {
            let corners = Vec::from_iter(
                part.indices.iter().map(|&index| mesh.points.len() + index as usize),
            );
            mesh.points.extend(part.positions.as_chunks().0.iter().map(|&point| Vec3::from(point)));
            // The list of sizes is empty when every face is a triangle.
            let (mut sizes, mut rest) = (part.face_arities.iter(), &corners[..]);
            while let Some(face) = rest.split_off(..sizes.next().map_or(3, |&size| size as usize)) {
                mesh.triangles.extend(
                    face.iter().skip(1).zip(face.iter().skip(2)).map(|(&b, &c)| [face[0], b, c]),
                );
                mesh.edges.extend(
                    face.iter()
                        .zip(face.iter().cycle().skip(1))
                        .map(|(&a, &b)| [a.min(b), a.max(b)]),
                );
            }
        }
        mesh.edges.sort_unstable();
        mesh.edges.dedup();
        ensure!(!mesh.edges.is_empty(), "it has no faces or lines");
        ensure!(
            mesh.points.iter().all(|point| point.is_finite()),
            "a vertex is not a finite number"
        );

        let (low, high) = mesh
            .points
            .iter()
            .fold((Vec3::MAX, Vec3::MIN), |(low, high), &point| (low.min(point), high.max(point)));
        let centre = (low + high) / 2.0;
        let radius = mesh
            .points
            .iter()
            .map(|point| point.distance(centre))
            .fold(f32::MIN_POSITIVE, f32::max);
        mesh.points.iter_mut().for_each(|point| *point = (*point - centre) / radius);
        mesh.mean_edge =
            mesh.edges.iter().map(|&[a, b]| mesh.points[a].distance(mesh.points[b])).sum::<f32>()
                / mesh.edges.len() as f32;
        Ok(mesh)
    }

    fn project(&self, pose: Pose, size: UVec2, scene: &mut Scene) {
        let rotation = Mat3::from_rotation_x(pose.turn.y) * Mat3::from_rotation_y(pose.turn.x);
        let radius = size.min_element() as f32 * 0.44 * pose.zoom;
        // Light adds, so the closer the edges lie, the thinner each is drawn.
        let width = (self.mean_edge * radius / 14.0).min(size.y as f32 / 300.0);
        let vertices = Vec::from_iter(self.points.iter().map(|&point| {
            let seen = rotation * point;
            let at = size.as_vec2() / 2.0
                + vec2(seen.x, -seen.y) * (radius * DISTANCE / (DISTANCE - seen.z));
            let hue = vec3(1.0, 0.08, 0.7).lerp(vec3(0.1, 0.75, 1.0), seen.y * 0.7 + 0.5);
            Vertex {
                at,
                colour: hue * (1.8 + seen.z),
                nearness: (DISTANCE - 1.0) / (DISTANCE - seen.z) * 0.99,
            }
        }));

        scene.clear();
        scene.triangles.extend(self.triangles.iter().map(|corners| {
            // A little behind the edges, which matters where faces are smaller than a pixel.
            let dark = |vertex: Vertex| Vertex {
                colour: vertex.colour * 0.02,
                nearness: vertex.nearness - 0.002,
                ..vertex
            };
            Triangle { corners: corners.map(|corner| dark(vertices[corner])), blend: Blend::Opaque }
        }));
        let mut capped = vec![false; vertices.len()];
        scene.lines.extend(self.edges.iter().map(|ends| Line {
            ends: ends.map(|end| vertices[end]),
            widths: [width; 2],
            joined: ends.map(|end| width > 1.0 && std::mem::replace(&mut capped[end], true)),
        }));
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let read = || Mesh::parse(&String::from_utf8_lossy(&std::fs::read(&arguments.model)?));
    let mesh = read().with_context(|| format!("cannot read {}", arguments.model.display()))?;
    let (mut renderer, mut scene) = (Renderer::default(), Scene::default());
    let mut draw = |pose, size: UVec2, grain_seed, pixels: &mut Vec<u32>| {
        mesh.project(pose, size, &mut scene);
        pixels.resize(size.element_product() as usize, 0);
        renderer.draw(&scene, Some(&Effects { grain_seed, ..Effects::default() }), size, pixels);
    };

    let (size, mut pixels) = (uvec2(arguments.width as u32, arguments.height as u32), Vec::new());
    if let Some(path) = &arguments.png {
        draw(START, size, 0, &mut pixels);
        let bytes =
            Vec::from_iter(pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)));
        return Ok(image::save_buffer_with_format(
            path,
            &bytes,
            size.x,
            size.y,
            image::ColorType::Rgb8,
            image::ImageFormat::Png,
        )?);
    }

    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new("Viewer", size.x as usize, size.y as usize, options)
        .context("cannot open a window; try --png")?;
    window.set_target_fps(60);
    let (mut pose, mut last_frame, mut grabbed_at) = (START, Instant::now(), None);
    for frame in 0.. {
        if !window.is_open() || window.is_key_down(Key::Escape) {
            break;
        }
        let seconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f32();
        let grab = window
            .get_mouse_pos(MouseMode::Pass)
            .map(Vec2::from)
            .filter(|_| window.get_mouse_down(MouseButton::Left));
        pose.turn += std::mem::replace(&mut grabbed_at, grab)
            .zip(grab)
            .map_or(Vec2::X * seconds * 0.5, |(from, to)| (to - from) / 200.0);
        pose.zoom = (pose.zoom
            * (1.0 + window.get_scroll_wheel().map_or(0.0, |(_, lines)| lines.signum() * 0.1)))
        .clamp(0.2, 20.0);

        let (width, height) = window.get_size();
        let size = uvec2(width as u32, height as u32)
            .clamp(UVec2::ONE, UVec2::splat(Renderer::LONGEST_SIDE));
        draw(pose, size, frame, &mut pixels);
        window.update_with_buffer(&pixels, size.x as usize, size.y as usize)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: &str =
        "mtllib missing.mtl\nusemtl paint\nv 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0 # last\n";

    #[test]
    fn a_quad_has_no_diagonal_and_needs_no_material() {
        let mesh = Mesh::parse(&format!("{SQUARE}f 1 2 3 4\r\n")).unwrap();
        assert_eq!((mesh.triangles.len(), mesh.edges.len()), (2, 4));
    }

    #[test]
    fn a_line_through_several_points_is_open_and_hides_nothing() {
        let mesh = Mesh::parse(&format!("{SQUARE}l 1 2 3 -1\no other\nf 1 2 3\n")).unwrap();
        assert_eq!((mesh.triangles.len(), mesh.edges.len()), (1, 6));
    }

    #[test]
    fn what_is_not_a_model_is_an_error() {
        assert!(["", "hello", "v 0 0 0\nf 1 2 3"].iter().all(|text| Mesh::parse(text).is_err()));
    }
}
