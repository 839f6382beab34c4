//! A frame is the same however it was reached and drawn, in every game and mode.

use glam::{UVec2, Vec2, uvec2, vec2};
use vectorcade::{
    export::Studio,
    host::launch::Choice,
    machine::Rom,
    roms::ROMS,
    show::{Look, Rotation, Viewport},
    timeline::Timeline,
};
use vectorcade_kit::{Button, Input, Medium, Pad, Stick};
use vectorcade_raster::SimdLevel;

use crate::support::{bots_only, playback, record, recording, shooter, won};

const SIZE: UVec2 = uvec2(213, 120);

fn frame(rom: &Rom, timeline: &Timeline, level: SimdLevel) -> (Vec<u32>, String) {
    let mut studio = Studio::new(rom.info.aspect, level);
    (
        studio.pixels(timeline, SIZE).to_vec(),
        studio.text(timeline, uvec2(80, 24), Medium::Braille).unwrap(),
    )
}

fn assert_the_same_every_way(rom: &Rom, replay: &[u8], ticks: &[u32]) {
    let (mut straight, mut sought) = (playback(replay, rom), playback(replay, rom));
    let mut rolling = sought.recording().header.start(rom).unwrap();
    let wrong = Input {
        pads: [Pad { movement: Stick::new(Vec2::ONE), ..Pad::default() }.holding(Button::Fire); 4],
        event: None,
    };
    // One studio draws every tenth frame on the way, in case anything were kept from the last.
    let mut studio = Studio::new(rom.info.aspect, SimdLevel::best());
    for &tick in ticks {
        while straight.timeline().tick() < tick {
            assert!(straight.step());
            let before = rolling.snapshot();
            (0..rolling.tick() % 8).for_each(|guess| {
                rolling.step(&if guess < 5 { wrong.clone() } else { Input::default() });
            });
            rolling.return_to(&before);
            rolling.step(&straight.recording().input(rolling.tick()));
            if rolling.tick() % 10 == 0 {
                studio.pixels(straight.timeline(), SIZE / 4);
            }
        }
        let expected = frame(rom, straight.timeline(), SimdLevel::best());
        assert!(
            studio.pixels(straight.timeline(), SIZE) == expected.0,
            "after other frames, at {tick}"
        );
        assert!(frame(rom, &rolling, SimdLevel::best()) == expected, "after rollbacks, at {tick}");
        for detour in [u32::MAX, tick + 1, 0] {
            sought.seek(detour);
            sought.seek(tick);
            assert!(
                frame(rom, sought.timeline(), SimdLevel::best()) == expected,
                "after a seek from {detour} to {tick}"
            );
        }
        for (level, threads) in SimdLevel::available().into_iter().cycle().zip([1, 2, 5, 3]) {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let shown = &mut rolling;
            assert!(
                pool.install(move || frame(rom, shown, level)) == expected,
                "with {level} on {threads} threads, at {tick}"
            );
        }
    }
}

#[test]
fn every_mode_of_every_game_draws_the_same_every_way() {
    for (rom, mode) in
        ROMS.iter().flat_map(|rom| rom.info.modes.iter().map(move |mode| (rom, mode)))
    {
        let header = Choice { mode: Some(mode.name.into()), seed: Some(1), ..bots_only() }
            .header(rom)
            .unwrap();
        let replay = record(rom, header, 620);
        // A bot wins some games sooner.
        let last = recording(&replay).ticks() - 10;
        assert_the_same_every_way(rom, &replay, &[1, last * 6 / 11, last]);
    }
}

#[test]
fn so_does_a_whole_level() {
    assert_the_same_every_way(shooter(), won(), &[1230, 2270, 2990]);
}

#[test]
fn the_pointer_is_true_through_scale_rotation_and_curvature() {
    let look = Look { curvature: Look::STRONGEST, ..Look::default() };
    for size in [uvec2(640, 480), uvec2(3840, 2160), uvec2(1080, 1920), uvec2(3440, 1440)] {
        for turns in 0..4 {
            let viewport = Viewport::new(size, Rotation::default().turned(turns), 4.0 / 3.0);
            assert!(viewport.corner.cmpge(vec2(4.0 / 3.0, 1.0) - 1e-5).all());
            for point in [Vec2::ZERO, vec2(0.9, -0.4) * viewport.corner, viewport.corner * -0.97] {
                let seen_at = look.glass().bend(viewport.to_pixels(point), size);
                let pointed =
                    vectorcade_kit::Pointer::new(viewport.pointer(seen_at, &look)).position();
                assert!(pointed.distance(point) * viewport.scale < 0.5);
            }
        }
    }
}
