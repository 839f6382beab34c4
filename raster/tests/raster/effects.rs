use vectorcade_raster::{
    Blend, Curvature, Effects, Halo, Line, Scene, Triangle, Vertex,
    glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3},
};

use crate::Image;

const SIZE: UVec2 = uvec2(640, 360);

fn of_line(line: Line, effects: Effects, size: UVec2) -> Image {
    Image::of(&Scene { lines: vec![line], ..Scene::default() }, Some(&effects), size)
}

fn filled(colour: Vec3, effects: Effects) -> Image {
    let corners =
        [vec2(-9e3, -9e3), vec2(9e3, -9e3), vec2(0.0, 9e3)].map(|at| Vertex::flat(at, colour));
    Image::of(
        &Scene { triangles: vec![Triangle { corners, blend: Blend::Opaque }], ..Scene::default() },
        Some(&effects),
        SIZE,
    )
}

#[test]
fn the_tone_curve_keeps_the_hue_and_burns_to_white() {
    let mut last = [0; 3];
    for brightness in [0.1, 0.5, 1.0, 2.0, 3.0, 4.0] {
        let shown = filled(vec3(1.0, 0.4, 0.0) * brightness, Effects::PLAIN).at(9, 9);
        let [red, green, blue] = shown.map(f32::from);
        assert!((green - blue - 0.4 * (red - blue)).abs() < 2.0, "{shown:?}");
        assert!(shown.iter().zip(last).all(|(&now, before)| now >= before));
        last = shown;
    }
    assert!(last.iter().all(|&channel| channel >= 250));
}

#[test]
fn the_glow_falls_smoothly_and_is_the_same_share_of_any_height() {
    let profile = |height: u32| {
        let (middle, scale) = (height as f32 / 2.0, height as f32 / 1080.0);
        let line =
            Line::flat(vec2(-50.0, middle), vec2(400.0, middle), 12.0 * scale, Vec3::X * 3.0);
        let image = of_line(line, Effects { bloom: 1.5, ..Effects::PLAIN }, uvec2(64, height));
        let column = Vec::from_iter((height / 2 + height / 60..height).map(|y| image.at(32, y)[0]));
        assert!(column.windows(2).all(|pair| pair[1] <= pair[0] + 1));
        [0.03, 0.06, 0.12]
            .map(|away| f32::from(image.at(32, (middle + away * height as f32) as u32)[0]))
    };
    let designed = profile(1080);
    assert!(designed[2] > 1.0);
    for height in [480, 720, 1440, 2160] {
        assert!(
            profile(height)
                .iter()
                .zip(designed)
                .all(|(found, designed)| (found - designed).abs() <= 1.5 + designed * 0.25),
            "{height}"
        );
    }
}

#[test]
fn aberration_parts_red_from_blue_away_from_the_centre() {
    let upright = |x| {
        of_line(
            Line::flat(vec2(x, 0.0), vec2(x, 360.0), 2.0, Vec3::ONE),
            Effects { aberration: 0.02, ..Effects::PLAIN },
            SIZE,
        )
    };
    let peaks = |image: Image| {
        [0, 1, 2].map(|channel| (0..SIZE.x).max_by_key(|&x| image.at(x, 180)[channel]).unwrap())
    };
    let [red, green, blue] = peaks(upright(600.5));
    assert!(green == 600 && (605..=606).contains(&red) && (594..=595).contains(&blue));
    assert_eq!(peaks(upright(320.5)), [320; 3]);
}

#[test]
fn curvature_bends_lines_where_it_says_and_rounds_the_corners() {
    let effects = Effects { curvature: Curvature::new(0.06), ..Effects::PLAIN };
    let image =
        of_line(Line::flat(vec2(-500.0, 40.0), vec2(900.0, 40.0), 2.0, Vec3::ONE), effects, SIZE);
    for x in (60..600).step_by(20) {
        let bent = effects.curvature.bend(vec2(x as f32, 40.0), SIZE);
        let brightest = (0..SIZE.y).max_by_key(|&y| image.at(bent.x as u32, y)[0]).unwrap();
        assert!((brightest as f32 + 0.5 - bent.y).abs() < 1.2);
    }
    let tube = filled(Vec3::ONE, effects);
    assert_eq!([tube.at(0, 0), tube.at(639, 359), tube.at(22, 12)], [[0; 3]; 3]);
    assert!(
        [tube.at(4, 180), tube.at(320, 4), tube.at(45, 30)].iter().all(|inside| inside[0] > 160)
    );
}

#[test]
fn unbending_undoes_bending() {
    for curvature in [-0.1, 0.022, 0.1].map(Curvature::new) {
        for point in [Vec2::ZERO, vec2(1919.0, 1079.0), vec2(300.0, 900.0)] {
            let size = uvec2(1920, 1080);
            assert!(curvature.unbend(curvature.bend(point, size), size).distance(point) < 0.1);
        }
    }
}

#[test]
fn scanlines_vignette_tint_grain_and_halos_each_show() {
    let grey = |effects| filled(Vec3::splat(0.5), effects);
    let lined = grey(Effects { scanlines: 0.5, ..Effects::PLAIN });
    assert!(lined.at(9, 11)[0] > lined.at(9, 10)[0] + 40);
    let shaded = grey(Effects { vignette: 0.5, tint: Vec3::X * 0.5, ..Effects::PLAIN });
    assert!(
        shaded.at(320, 180)[1] > shaded.at(2, 180)[1] + 40
            && shaded.at(2, 180)[0] > shaded.at(2, 180)[1] + 10
    );
    let grainy =
        [1, 2].map(|grain_seed| grey(Effects { grain: 0.1, grain_seed, ..Effects::PLAIN }));
    assert!(
        grainy[0].all().zip(grainy[1].all()).filter(|(a, b)| a.1[0].abs_diff(b.1[0]) > 3).count()
            > 100_000
    );
    let halos = vec![Halo { centre: vec2(200.0, 100.0), radius: 60.0, colour: Vec3::Z }];
    let lit = Image::of(&Scene { halos, ..Scene::default() }, Some(&Effects::PLAIN), SIZE);
    assert!(lit.at(200, 100)[2] > 150 && lit.at(280, 100) == [0; 3]);
}
