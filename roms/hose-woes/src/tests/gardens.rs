use glam::Vec2;
use vectorcade_kit::{Button, Game, Pad, Source, Sources};

use super::{Run, hold};
use crate::{
    HoseWoes, STORY,
    rules::{Kind, Phase, RADIUS},
};

fn assert_all_can_be_reached(seeds: std::ops::Range<u64>) {
    for (level, seed) in
        STORY.levels.iter().flat_map(|level| seeds.clone().map(move |seed| (level.name, seed)))
    {
        let game = Run::of("story", level, seed, &[None]).game;
        let (plan, steps) = (&game.garden.plan, game.garden.distances([game.gardener.at], RADIUS));
        let hives = Vec::from_iter(game.pests.iter().filter(|pest| pest.kind == Kind::Hive));
        for at in (0..4).map(|path| plan.tip(path)).chain(plan.taps.iter().copied()) {
            assert!(steps.at(at.round().as_ivec2(), None).is_some(), "{at} in {level} {seed}");
            assert!(hives.iter().all(|hive| hive.at.distance(at) > 2.0));
        }
        let reached = steps.points().filter(|&point| steps.at(point, None).is_some()).count();
        assert!(reached as f32 > 0.75 * game.garden.area as f32, "{level} {seed}");
    }
}

#[test]
fn every_upgrade_and_tap_can_be_reached() {
    assert_all_can_be_reached(0..20);
}

#[test]
#[ignore = "a sweep"]
fn so_it_is_over_a_thousand_seeds() {
    assert_all_can_be_reached(0..1000);
}

#[test]
fn four_paths_wander_one_to_a_quadrant_and_narrow_to_a_tip() {
    for seed in 0..20 {
        let garden = Run::of("story", "back-garden", seed, &[None]).game.garden;
        for (path, signs) in
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate()
        {
            let rows = &garden.plan.paths[path];
            let sides = (0..=20).flat_map(|step| {
                [-1.0, 1.0].map(|side| garden.plan.place(path, step as f32 / 20.0, side))
            });
            assert!(sides.into_iter().all(|at| at.signum() == Vec2::from(signs)));
            let thirds =
                Vec::from_iter(rows.chunks(38).map(|rows| {
                    rows.iter().map(|it| it.half_width).sum::<f32>() / rows.len() as f32
                }));
            assert!(
                thirds[0] > thirds[1] && thirds[1] > thirds[2] && rows[111].half_width < 3.3,
                "{thirds:?}"
            );
            assert!(rows.iter().any(|row| row.offset.abs() > 1.0));
        }
    }
}

#[test]
fn the_preview_waits_offers_another_garden_and_the_opening_can_be_skipped() {
    let mut run = Run::of("story", "back-garden", 5, &[None]);
    let first = run.wait(600).game.garden.plan.clone();
    assert!(
        run.game.phase == Phase::Preview
            && first == Run::of("story", "back-garden", 5, &[None]).game.garden.plan
    );
    let second = hold(&mut run, Pad::default().holding(Button::Alt), 1).game.garden.plan.clone();
    assert!(
        second != first
            && hold(&mut run, Pad::default().holding(Button::Alt), 20).game.garden.plan == second
    );

    assert_eq!(hold(&mut run, Pad::default().holding(Button::Fire), 30).game.phase, Phase::Opening);
    let opening = run.wait(1).game.clone();
    assert_eq!(
        hold(&mut run, Pad::default().holding(Button::Fire), 1).game.phase,
        Phase::Gardening
    );
    run.game = opening;
    assert_eq!(run.until(2000, |run| run.game.phase == Phase::Gardening), Some(13 * 60 - 30));
}

#[test]
fn the_first_stretch_has_nothing_that_hurts() {
    let mut run = Run::of("story", "stately-home", 2, &[None]);
    run.game.phase = Phase::Gardening;
    run.game.gardener.at = Vec2::splat(8.0);
    assert_eq!(run.wait(3600).game.gardener.hearts, 5.0);
}

#[test]
fn a_mistake_in_a_level_is_named_with_its_line() {
    let error = |from: &str, to: &str| {
        let level = Source::new("my.toml", STORY.levels[1].text.replace(from, to));
        HoseWoes::load(&Sources {
            tuning: Source::new("tuning.toml", HoseWoes::INFO.tuning),
            level,
        })
        .err()
        .unwrap()
        .to_string()
    };
    assert_eq!(
        error("rows = 34", "rows = 900"),
        "my.toml, line 5: paths.rows: must be from 24 to 120"
    );
    assert_eq!(error("share = 70", "share = 0.7"), "my.toml, line 2: share: must be from 10 to 95");
}
