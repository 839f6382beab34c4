use proptest::prelude::*;
use vectorcade_raster::{
    Line, Scene,
    glam::{Vec2, Vec3, uvec2, vec2, vec3},
};

use crate::{Image, seeded};

fn draw(lines: &[Line], width: u32, height: u32) -> Image {
    Image::of(&Scene { lines: lines.into(), ..Scene::default() }, None, uvec2(width, height))
}

/// A pixel's light, the obvious way, and whether an end is the nearest part of the line.
fn reference(line: &Line, pixel: Vec2) -> (Vec3, bool) {
    let [from, to] = line.ends;
    let way = to.at - from.at;
    let share = (pixel - from.at).dot(way) / way.length_squared().max(1e-12);
    let along = share.clamp(0.0, 1.0);
    let [radii, energies] =
        [line.widths.map(|width| width.max(1.0) / 2.0), line.widths.map(|width| width.min(1.0))];
    let radius = radii[0] + (radii[1] - radii[0]) * along;
    let coverage = (radius + 0.5 - pixel.distance(from.at + way * along)).clamp(0.0, 1.0);
    (
        (from.colour * energies[0]).lerp(to.colour * energies[1], along) * coverage,
        share != along || way == Vec2::ZERO,
    )
}

fn assert_matches_reference(line: &Line, width: u32, height: u32) {
    for (pixel, drawn) in draw(&[*line], width, height).all() {
        let (light, at_an_end) = reference(line, pixel.as_vec2() + 0.5);
        // Round ends use a hypotenuse that is good to 2.2%.
        let radius = line.widths[0].max(line.widths[1]).max(1.0) / 2.0 + 0.5;
        let allowed = 5.0 + if at_an_end { 0.023 * 255.0 * radius } else { 0.0 };
        let error = (Vec3::from(drawn.map(f32::from)) - light * 255.0).abs().max_element();
        assert!(error <= allowed, "{drawn:?} at {pixel}, not {}", light * 255.0);
    }
}

fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach + 100.0, -reach..reach + 70.0).prop_map(Vec2::from)
}

fn colour() -> impl Strategy<Value = Vec3> {
    [0.0..1.0_f32, 0.0..1.0, 0.0..1.0].prop_map(Vec3::from)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_line_matches_the_reference(from in point(30.0), way in (-1.0..1.0_f32, -1.0..1.0_f32), length in prop_oneof![0.0..6.0_f32, 0.0..400.0_f32], width in prop_oneof![0.1..5.0_f32, 0.1..Line::WIDEST], colour in colour()) {
        assert_matches_reference(&Line::flat(from, from + Vec2::from(way) * length, width, colour), 101, 70);
    }

    #[test]
    fn a_line_from_far_away_matches_the_reference(through in point(0.0), far in point(5000.0), width in 0.5..9.0_f32) {
        assert_matches_reference(&Line::flat(far, through * 2.0 - far, width, Vec3::ONE), 101, 70);
    }

    #[test]
    fn a_graded_line_matches_the_reference(from in point(20.0), to in point(20.0), widths in [1.0..4.0_f32, 1.0..4.0_f32], colours in [colour(), colour()]) {
        prop_assume!(from.distance(to) > 4.0);
        let mut line = Line { widths, ..Line::flat(from, to, 0.0, colours[0]) };
        line.ends[1].colour = colours[1];
        assert_matches_reference(&line, 101, 70);
    }
}

#[test]
fn level_upright_and_very_long_lines_match_the_reference() {
    for (from, to) in [
        (vec2(3.0, 9.3), vec2(8100.0, 9.3)),
        (vec2(8150.0, 2.0), vec2(5.0, 17.0)),
        (vec2(40.2, 1.0), vec2(40.2, 18.0)),
    ] {
        assert_matches_reference(&Line::flat(from, to, 2.5, Vec3::ONE), 8192, 20);
    }
    assert_matches_reference(
        &Line::flat(vec2(2.0, 3.0), vec2(17.0, 8190.0), 2.5, Vec3::ONE),
        20,
        8192,
    );
}

#[test]
fn full_light_is_255_and_light_adds() {
    let line = |colour| Line::flat(vec2(0.0, 4.0), vec2(16.0, 4.0), 4.0, colour);
    assert_eq!(draw(&[line(vec3(1.0, 0.5, 0.0))], 16, 8).at(8, 4), [255, 127, 0]);
    assert_eq!(draw(&[line(vec3(0.6, 0.2, 0.0)); 2], 16, 8).at(8, 4), [255, 102, 0]);
}

#[test]
fn a_thin_line_keeps_its_energy() {
    for width in [0.15, 0.4, 1.0, 1.7] {
        for to in [vec2(190.0, 20.3), vec2(150.0, 131.0)] {
            let from = vec2(10.0, 20.3);
            let expected = from.distance(to) * width;
            let energy = draw(&[Line::flat(from, to, width, Vec3::ONE)], 200, 140).energy();
            assert!((energy / expected - 1.0).abs() < 0.05, "{energy} for {expected}");
        }
    }
}

#[test]
fn a_joint_shows_no_bead() {
    let points = [vec2(5.0, 5.0), vec2(30.3, 15.1), vec2(60.0, 27.0)];
    let [first, second] =
        [0, 1].map(|index| Line::flat(points[index], points[index + 1], 7.0, Vec3::splat(0.4)));
    let brightest =
        |second| draw(&[first, second], 64, 32).all().map(|(_, [red, ..])| red).max().unwrap();
    assert_eq!(brightest(second), 204);
    assert!(brightest(Line { joined: [true, false], ..second }) <= 112);
    let joined = draw(&[first, Line { joined: [true, false], ..second }], 64, 32);
    assert!((10..55).all(|x| joined.at(x, 3 + x * 2 / 5)[0] >= 95));
}
