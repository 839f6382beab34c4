//! The same bytes however they are drawn, and no harm from any input.

use proptest::prelude::*;
use rayon::ThreadPoolBuilder;
use vectorcade_raster::{
    Blend, Curvature, Effects, Halo, Line, Renderer, Scene, SimdLevel, Triangle, Vertex,
    glam::{UVec2, Vec3, uvec2, vec2},
};

use crate::{Image, seeded};

/// Mostly from the range, and now and then anything at all.
fn number(range: std::ops::Range<f32>) -> impl Strategy<Value = f32> {
    let wild = prop::sample::select(vec![
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        1e20,
        -1e9,
        1e-40,
        0.0,
    ]);
    prop_oneof![60 => range, 1 => wild, 1 => -1e5..1e5_f32]
}

fn colour() -> impl Strategy<Value = Vec3> {
    [number(0.0..3.0), number(0.0..1.0), number(0.0..5.0)].prop_map(Vec3::from)
}

fn vertex() -> impl Strategy<Value = Vertex> {
    (number(-40.0..260.0), number(-40.0..190.0), colour(), number(0.0..1.0))
        .prop_map(|(x, y, colour, nearness)| Vertex { at: vec2(x, y), colour, nearness })
}

fn scene() -> impl Strategy<Value = Scene> {
    let line =
        ([vertex(), vertex()], [number(0.0..9.0), number(0.0..9.0)], any::<[bool; 2]>(), 0..4)
            .prop_map(|(ends, widths, joined, kind)| match kind {
                0 => Line::flat(ends[0].at, ends[1].at, widths[0], ends[0].colour),
                1 => Line { ends: [ends[0], Vertex { at: ends[0].at, ..ends[1] }], widths, joined },
                _ => Line { ends, widths, joined },
            });
    let triangle = ([vertex(), vertex(), vertex()], any::<bool>()).prop_map(|(corners, opaque)| {
        Triangle { corners, blend: if opaque { Blend::Opaque } else { Blend::Additive } }
    });
    let halo = (vertex(), number(0.0..90.0)).prop_map(|(vertex, radius)| Halo {
        centre: vertex.at,
        radius,
        colour: vertex.colour,
    });
    (
        prop::collection::vec(line, 0..90),
        prop::collection::vec(triangle, 0..12),
        prop::collection::vec(halo, 0..3),
    )
        .prop_map(|(lines, triangles, halos)| Scene { lines, triangles, halos })
}

fn effects() -> impl Strategy<Value = Option<Effects>> {
    let shares = [
        number(0.0..2.0),
        number(0.0..0.1),
        number(-0.1..0.1),
        number(0.0..1.0),
        number(0.0..0.2),
        number(0.0..1.0),
    ];
    prop::option::weighted(
        0.8,
        (shares, colour(), any::<u32>()).prop_map(
            |([bloom, aberration, curvature, scanlines, grain, vignette], tint, grain_seed)| {
                let (curvature, tint) = (Curvature::new(curvature), tint / 20.0);
                Effects {
                    bloom,
                    aberration,
                    curvature,
                    scanlines,
                    grain,
                    grain_seed,
                    vignette,
                    tint,
                    ambient: tint / 2.0,
                }
            },
        ),
    )
}

fn size() -> impl Strategy<Value = UVec2> {
    prop_oneof![4 => (0..230_u32, 0..170_u32), 1 => (0..9_u32, 0..9_u32)].prop_map(UVec2::from)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_level_thread_count_and_history_draws_the_same(frames in [(scene(), effects(), size()), (scene(), effects(), size())]) {
        let expected = frames.each_ref().map(|(scene, effects, size)| Image::of(scene, effects.as_ref(), *size).pixels);
        for (level, threads) in SimdLevel::available().into_iter().cycle().zip([1, 3, 2, 7]) {
            let (pool, mut renderer) = (ThreadPoolBuilder::new().num_threads(threads).build().unwrap(), Renderer::new(level));
            for ((scene, effects, size), expected) in frames.iter().zip(&expected) {
                let mut pixels = vec![7; expected.len()];
                pool.install(|| renderer.draw(scene, effects.as_ref(), *size, &mut pixels));
                prop_assert!(pixels == *expected, "{level} on {threads} threads");
                prop_assert!(pixels.iter().all(|pixel| pixel >> 24 == 0));
            }
        }
    }
}

#[test]
fn what_is_not_finite_or_not_on_screen_draws_nothing() {
    let good = Line::flat(vec2(5.0, 5.0), vec2(40.0, 30.0), 3.0, Vec3::ONE);
    let spoilers: [fn(&mut Line); 5] = [
        |line| line.ends[0].at.x = f32::NAN,
        |line| line.ends[1].colour.y = f32::INFINITY,
        |line| line.ends[1].nearness = f32::NAN,
        |line| line.widths[0] = f32::NAN,
        |line| line.ends.iter_mut().for_each(|end| end.at *= -1e30),
    ];
    for spoil in spoilers {
        let mut line = good;
        spoil(&mut line);
        assert_eq!(
            Image::of(&Scene { lines: vec![line], ..Scene::default() }, None, uvec2(50, 40))
                .energy(),
            0.0
        );
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let spoke = |index| {
        Line::flat(
            vec2(320.0, 180.0),
            vec2(index as f32 * 7.0, (index * 37 % 400) as f32),
            2.0,
            Vec3::ONE,
        )
    };
    let lines = Vec::from_iter((0..200).map(spoke));
    let triangles = lines
        .windows(2)
        .map(|pair| Triangle {
            corners: [pair[0].ends[0], pair[0].ends[1], pair[1].ends[1]],
            blend: Blend::Opaque,
        })
        .collect();
    let scene = Scene {
        lines,
        triangles,
        halos: vec![Halo { centre: vec2(9.0, 9.0), radius: 50.0, colour: Vec3::ONE }],
    };
    // Allocations are counted on one thread, so that thread does all the work.
    ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        let (mut renderer, mut pixels) = (Renderer::default(), vec![0; 640 * 360]);
        let mut draw = |grain_seed| {
            renderer.draw(
                &scene,
                Some(&Effects { grain_seed, ..Effects::default() }),
                uvec2(640, 360),
                &mut pixels,
            );
        };
        draw(0);
        assert_eq!(allocation_counter::measure(|| (1..70).for_each(&mut draw)).count_total, 0);
    });
}
