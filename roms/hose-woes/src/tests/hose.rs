use glam::Vec2;
use vectorcade_kit::{Button, Pad, Pointer};

use super::{AWAY, OUTWARD, Run, alone, hold, is_clear, spraying, walking, wash, with};
use crate::rules::{Kind, Nozzle};

fn holding(nozzle: Nozzle, mut run: Run) -> Run {
    (run.game.gardener.found, run.game.gardener.nozzle) = ([true; 4], nozzle);
    run
}

#[test]
fn spraying_clears_a_lasting_trail_and_touches_nothing_else() {
    let mut run = alone();
    let before = run.game.fertiliser.clone();
    hold(&mut run, spraying(OUTWARD), 60).wait(3600);
    assert!(is_clear(&run, AWAY + OUTWARD * 4.0) && !is_clear(&run, AWAY + OUTWARD * 10.0));
    let depths = &run.game.fertiliser.depths;
    let changed = depths.points().filter(|&it| depths.at(it, 0) != before.depths.at(it, 0));
    assert!(
        changed.map(|it| OUTWARD.perp_dot(it.as_vec2() - AWAY).abs()).fold(0.0, f32::max) < 2.2
    );
}

#[test]
fn water_runs_down_to_a_dribble_and_refills_at_home_and_at_taps() {
    let mut run = alone();
    assert_eq!(hold(&mut run, spraying(OUTWARD), 2100).wait(60).game.gardener.water, 0.0);
    hold(&mut run, spraying(OUTWARD.perp()), 240);
    assert!(
        is_clear(&run, AWAY + OUTWARD.perp() * 2.0) && !is_clear(&run, AWAY + OUTWARD.perp() * 6.0)
    );
    for at in [Vec2::Y * 5.0, run.game.garden.plan.taps[0]] {
        (run.game.gardener.at, run.game.gardener.water, run.game.gardener.hearts) = (at, 0.0, 2.0);
        let gardener = &run.wait(150).game.gardener;
        assert_eq!((gardener.water, gardener.hearts), (100.0, 5.0));
    }
}

#[test]
fn fertiliser_is_slow_to_wade_through() {
    let walked = |is_washed: bool| {
        let mut run = alone();
        if is_washed {
            wash(&mut run, AWAY, 9.0);
        }
        hold(&mut run, walking(OUTWARD), 60).game.gardener.at.distance(AWAY)
    };
    assert!((walked(false) / walked(true) - 0.4).abs() < 0.02);
}

#[test]
fn hedges_and_the_house_stop_the_gardener() {
    let mut run = alone();
    for way in [Vec2::X, Vec2::NEG_Y, -OUTWARD, Vec2::Y, Vec2::NEG_X] {
        for _ in 0..600 {
            let at = hold(&mut run, walking(way), 1).game.gardener.at;
            assert!(
                run.game.garden.room_at(at) > 0.4
                    && (at.abs() - crate::garden::HOUSE).max_element() > 0.4,
                "{at}"
            );
        }
    }
}

#[test]
fn the_hose_is_aimed_by_pointer_by_a_second_stick_or_by_walking() {
    let mut run = alone();
    let seen =
        run.wait(120).game.camera.projection().project((AWAY + Vec2::Y * 5.0).extend(0.0)).unwrap();
    let pointing = Pad { pointer: Some(Pointer::new(seen)), ..Pad::default() };
    for (pad, ticks, aim) in [
        (pointing, 1, Vec2::Y),
        (spraying(Vec2::NEG_X), 1, Vec2::NEG_X),
        (walking(OUTWARD), 30, OUTWARD),
    ] {
        assert!(hold(&mut run, pad, ticks).game.gardener.aim.abs_diff_eq(aim, 0.01));
    }
}

#[test]
fn a_tip_gives_its_nozzle_and_a_larger_tank_and_the_second_button_cycles() {
    let mut run = alone();
    run.game.gardener.at = run.game.garden.plan.tip(1);
    assert_eq!((run.wait(1).game.gardener.nozzle, run.game.gardener.water), (Nozzle::Jet, 120.0));
    let cycle = [(); 2].map(|()| {
        hold(&mut run, Pad::default().holding(Button::Alt), 3).wait(1).game.gardener.nozzle
    });
    assert_eq!(cycle, [Nozzle::Hose, Nozzle::Jet]);
}

#[test]
fn the_fan_is_wide_and_the_jet_is_long_and_kicks() {
    let (aside, far) = (AWAY + OUTWARD * 2.5 + OUTWARD.perp() * 2.8, AWAY + OUTWARD * 9.5);
    let outcomes = [Nozzle::Hose, Nozzle::Fan, Nozzle::Jet].map(|nozzle| {
        let mut run = holding(nozzle, alone());
        hold(&mut run, spraying(OUTWARD), 90);
        [is_clear(&run, aside), is_clear(&run, far), run.game.gardener.at.distance(AWAY) > 2.0]
    });
    assert_eq!(outcomes, [[false; 3], [true, false, false], [false, true, true]]);
}

#[test]
fn a_vine_stops_the_hose_but_not_the_jet_or_a_balloon() {
    let passes = [Nozzle::Hose, Nozzle::Jet, Nozzle::Balloon].map(|nozzle| {
        let mut run = holding(nozzle, with(Kind::Vine, 2.5));
        run.game.pests[0].health = 9000.0;
        is_clear(
            hold(&mut run, spraying(OUTWARD), 70),
            AWAY + OUTWARD * if nozzle == Nozzle::Hose { 5.5 } else { 9.0 },
        )
    });
    assert_eq!(passes, [false, true, true]);
}

#[test]
fn a_sprinkler_clears_a_circle_by_itself_and_then_stops() {
    let mut run = holding(Nozzle::Sprinkler, alone());
    hold(&mut run, spraying(OUTWARD), 1).wait(700);
    let middle = AWAY + OUTWARD * 2.0;
    assert!(
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .into_iter()
            .all(|way| is_clear(&run, middle + way * 3.5))
    );
    assert_eq!((run.game.sprinklers.len(), run.game.gardener.water), (0, 84.0));
}
