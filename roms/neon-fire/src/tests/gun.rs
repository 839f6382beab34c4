use glam::vec2;

use super::*;

/// The shot from holding fire for `ticks`, the recoil, and the meter it took.
fn fired(ticks: u32) -> (Shot, f32, f32) {
    let mut play = Play::new(&yard(""));
    play.shoot(Vec2::X, ticks);
    (play.game.shots[0], -play.ship().velocity.x, 100.0 - play.ship().meter)
}

#[test]
fn a_shot_costs_a_fixed_part_and_its_charge() {
    assert_eq!(fired(1).2, 3.0);
    assert!((fired(61).2 - 43.0).abs() < 0.01);
}

#[test]
fn everything_about_a_shot_grows_with_charge() {
    let tuning = Play::new(&yard("")).content.tuning;
    let figures = |ticks| {
        let (shot, recoil, _) = fired(ticks);
        [shot.damage, shot.radius(&tuning), shot.velocity.x, shot.range, recoil]
    };
    for pair in [1, 30, 60, 140].map(figures).windows(2) {
        assert!(pair[0].iter().zip(pair[1]).all(|(&less, more)| 0.0 < less && less < more));
    }
}

#[test]
fn a_shot_ends_at_its_range() {
    let mut play = Play::new(&yard(""));
    play.shoot(Vec2::X, 1);
    let flight = std::iter::from_fn(|| {
        play.wait(1);
        play.game.shots.first().map(|shot| shot.at.x)
    });
    assert!((9.5..11.0).contains(&flight.take(200).last().unwrap()));
}

#[test]
fn one_charged_shot_beats_the_same_meter_in_taps() {
    let (charged, recoil, cost) = fired(60);
    for ticks in [1, 5, 15] {
        let (tap, tap_recoil, tap_cost) = fired(ticks);
        let taps = cost / tap_cost;
        assert!(charged.damage > tap.damage * taps * 1.03 && recoil > tap_recoil * taps * 1.2);
    }
}

#[test]
fn charging_stops_short_of_death_and_an_empty_meter_cannot_fire() {
    let mut play = Play::new(&yard(""));
    play.shoot(Vec2::X, 600);
    assert!((play.ship().meter - 1.0).abs() < 1e-4);
    play.shoot(Vec2::X, 5);
    assert_eq!((play.heard("shot"), play.ship().deaths), (1, 0));
}

#[test]
fn regeneration_waits_and_then_accelerates() {
    let mut play = Play::new(&yard(""));
    play.shoot(Vec2::X, 150);
    let mut gain = |ticks| {
        let before = play.ship().meter;
        play.wait(ticks);
        play.ship().meter - before
    };
    let (waiting, first, second) = (gain(58), gain(60), gain(60));
    assert!(waiting == 0.0 && first > 15.0 && second > first * 1.4);
    gain(600);
    assert_eq!(play.ship().meter, 100.0);
}

#[test]
fn a_boost_is_the_same_shot_fired_away_from_the_stick() {
    let mut play = Play::new(&yard(""));
    play.hold(aim(Vec2::Y).holding(Button::Alt), 60);
    play.hold(Pad { movement: Stick::new(-Vec2::X), ..aim(Vec2::Y) }, 1);
    let (shot, recoil, _) = fired(60);
    assert_eq!(
        (play.game.shots[0].velocity, play.game.shots[0].damage),
        (shot.velocity, shot.damage)
    );
    assert!(play.ship().velocity.abs_diff_eq(vec2(-recoil, 0.0), 0.2));
}

#[test]
fn when_two_shots_meet_the_weaker_dies() {
    for (ours, survivors) in [(5.0, vec![None]), (10.0, vec![]), (15.0, vec![Some(0)])] {
        let mut play = Play::new(&yard(""));
        let shot = |x: f32, damage, seat| {
            // Fast enough to pass right through each other between two ticks.
            Shot { at: vec2(x, 9.0), velocity: Vec2::X * -x * 30.0, damage, range: 20.0, seat }
        };
        play.game.shots = vec![shot(-3.0, ours, Some(0)), shot(3.0, 10.0, None)];
        play.game.shots[0].at.x -= 1.5;
        play.wait(5);
        assert_eq!(play.game.shots.iter().map(|shot| shot.seat).collect::<Vec<_>>(), survivors);
    }
}

#[test]
fn damage_comes_out_of_the_meter_that_shots_do() {
    let mut play = Play::new(&yard(""));
    play.shoot(Vec2::X, 1);
    play.shoot_ship(10.0);
    assert_eq!(play.ship().meter, 87.0);
    assert!(play.cues.iter().any(|cue| matches!(cue, Cue::Pulse { .. })));
    play.shoot_ship(10.0);
    assert_eq!(play.ship().meter, 87.0, "it is safe for a moment");
}

#[test]
fn a_hit_restarts_the_wait_to_refill() {
    let mut play = Play::new(&yard(""));
    play.shoot_ship(30.0);
    play.wait(30);
    assert_eq!(play.ship().meter, 70.0);
    play.wait(30);
    assert!((72.0..85.0).contains(&play.ship().meter));
}
