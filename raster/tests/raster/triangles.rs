use proptest::prelude::*;
use vectorcade_raster::{
    Blend, Curvature, Effects, Line, Scene, Triangle, Vertex,
    glam::{Vec2, Vec3, uvec2, vec2, vec3},
};

use crate::{Image, seeded};

fn triangle(corners: [Vec2; 3], colour: Vec3, nearness: f32, blend: Blend) -> Triangle {
    Triangle { corners: corners.map(|at| Vertex { at, colour, nearness }), blend }
}

/// It covers everything left of `right`.
fn wall(right: f32, colour: Vec3, nearness: f32) -> Triangle {
    triangle(
        [vec2(right, -900.0), vec2(right, 900.0), vec2(-9000.0, 0.0)],
        colour,
        nearness,
        Blend::Opaque,
    )
}

fn level_line(nearness: f32) -> Line {
    let mut line = Line::flat(vec2(0.0, 40.0), vec2(320.0, 40.0), 4.0, Vec3::X * 2.0);
    line.ends.iter_mut().for_each(|end| end.nearness = nearness);
    line
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_fan_covers_each_pixel_once(hub in (20.0..300.0_f32, 20.0..160.0_f32), reach in 400.0..3000.0_f32, turn in 0.0..1.0_f32, curvature in prop_oneof![Just(0.0_f32), -0.1..0.0_f32]) {
        let rim = |spoke: u32| Vec2::from(hub) + Vec2::from_angle(turn + (spoke % 7) as f32 * 0.9) * reach;
        let triangles = (0..7).map(|spoke| triangle([hub.into(), rim(spoke), rim(spoke + 1)], Vec3::splat(0.3), 0.5, Blend::Additive)).collect();
        let effects = Effects { curvature: Curvature::new(curvature), ..Effects::PLAIN };
        let image = Image::of(&Scene { triangles, ..Scene::default() }, Some(&effects), uvec2(322, 181));
        let level = image.at(0, 0)[0];
        prop_assert!(level > 60 && image.all().all(|(_, [red, ..])| red.abs_diff(level) <= 1));
    }

    #[test]
    fn shading_is_barycentric(corners in [(-50.0..150.0_f32, -50.0..120.0_f32), (-50.0..150.0_f32, -50.0..120.0_f32), (-50.0..150.0_f32, -50.0..120.0_f32)]) {
        let [a, b, c] = corners.map(Vec2::from);
        let area = (b - a).perp_dot(c - a);
        prop_assume!(area.abs() > 200.0);
        let shaded = Triangle { corners: [(a, Vec3::X), (b, Vec3::Y), (c, Vec3::Z)].map(|(at, colour)| Vertex::flat(at, colour)), blend: Blend::Opaque };
        for (pixel, drawn) in Image::of(&Scene { triangles: vec![shaded], ..Scene::default() }, None, uvec2(101, 70)).all() {
            let p = pixel.as_vec2() + 0.5;
            let weights = vec3((b - p).perp_dot(c - p), (c - p).perp_dot(a - p), (a - p).perp_dot(b - p)) / area;
            let expected = if weights.min_element() > 0.0 { weights * 255.0 } else { Vec3::ZERO };
            prop_assert!(weights.min_element().abs() < 1e-3 || Vec3::from(drawn.map(f32::from)).abs_diff_eq(expected, 1.5));
        }
    }
}

#[test]
fn the_nearer_solid_shows_in_either_order() {
    let (near, far) = (wall(40.0, Vec3::Y, 0.6), wall(80.0, Vec3::Z, 0.3));
    for triangles in [vec![near, far], vec![far, near]] {
        let image = Image::of(&Scene { triangles, ..Scene::default() }, None, uvec2(100, 50));
        assert_eq!(
            [image.at(20, 9), image.at(60, 9), image.at(90, 9)],
            [[0, 255, 0], [0, 0, 255], [0; 3]]
        );
    }
}

#[test]
fn a_solid_hides_light_behind_it_but_not_on_it_or_in_front() {
    for (nearness, seen) in [(0.4, 0), (0.5, 255), (0.6, 255)] {
        let glow = triangle(
            [vec2(0.0, 0.0), vec2(300.0, 0.0), vec2(0.0, 30.0)],
            Vec3::Y,
            nearness,
            Blend::Additive,
        );
        let scene = Scene {
            lines: vec![level_line(nearness)],
            triangles: vec![glow, wall(100.0, Vec3::ZERO, 0.5)],
            halos: Vec::new(),
        };
        let image = Image::of(&scene, None, uvec2(320, 80));
        assert_eq!(
            [image.at(50, 40)[0], image.at(50, 5)[1], image.at(150, 40)[0], image.at(150, 5)[1]],
            [seen, seen, 255, 255]
        );
    }
}

#[test]
fn an_edge_of_a_sloping_solid_is_whole() {
    let corner = |x, y, nearness| Vertex { at: vec2(x, y), colour: Vec3::ZERO, nearness };
    let slope = Triangle {
        corners: [corner(0.0, 40.0, 0.3), corner(320.0, 40.0, 0.3), corner(160.0, 70.0, 0.9)],
        blend: Blend::Opaque,
    };
    let [bare, on_solid] = [Vec::new(), vec![slope]].map(|triangles| {
        Image::of(
            &Scene { lines: vec![level_line(0.3)], triangles, halos: Vec::new() },
            None,
            uvec2(320, 80),
        )
    });
    assert_eq!(bare.pixels, on_solid.pixels);
}

#[test]
fn what_is_hidden_does_not_glow() {
    let scene = Scene {
        lines: vec![level_line(0.2)],
        triangles: vec![wall(200.0, Vec3::ZERO, 0.5)],
        halos: Vec::new(),
    };
    let image = Image::of(&scene, Some(&Effects { bloom: 2.0, ..Effects::PLAIN }), uvec2(320, 240));
    assert!(image.at(260, 46)[0] > 20 && image.at(60, 46)[0] <= 1);
}
