use super::*;

fn standing_in(row: &str, x: f32) -> Play {
    let mut play = fight(&with_row(row));
    play.jester(0).at = vec2(x, 4.0);
    play
}

#[test]
fn ice_is_slow_to_start_on_and_slow_to_stop_on() {
    let run = |row| {
        let mut play = standing_in(row, 1.0);
        let let_go = play.hold(0, Vec2::X, 40).x;
        (let_go, play.wait(90).jester(0).at.x - let_go)
    };
    let (floor, ice) = (run(". . . . . . . . ."), run(". ~ ~ ~ ~ ~ ~ ~ ."));
    assert!(floor.1 == 0.0 && ice.1 > 0.5 && ice.0 < floor.0 - 0.5, "{floor:?} {ice:?}");
}

#[test]
fn a_belt_carries_jesters_and_bombs_to_its_end() {
    let mut play = standing_in(". > > > . . . . .", 1.0);
    assert!((play.wait(60).jester(0).at.x - 2.6).abs() < 0.01);
    play.jester(0).at = vec2(0.0, 6.0);
    play.bomb(0, ivec2(1, 4));
    assert_eq!(play.wait(150).round().bombs[0].at, vec2(4.0, 4.0));
}

#[test]
fn a_warp_leads_to_its_twin_once_for_each_visit_and_takes_no_bomb() {
    let mut play = standing_in(". 1 . . # . 1 . .", 0.0);
    play.hold(0, Vec2::X, 12);
    play.press(0, Button::Fire);
    assert!(play.wait(60).jester(0).cell() == ivec2(6, 4) && play.round().bombs.is_empty());
    play.hold(0, Vec2::X, 15);
    assert_eq!(play.hold(0, Vec2::NEG_X, 14).round(), vec2(1.0, 4.0));
}

#[test]
fn a_vent_breathes_every_six_seconds() {
    let mut play = standing_in(". . . . * . . . .", 6.0);
    play.jester(1).at = vec2(7.0, 4.0);
    assert_eq!(play.until(999, |it| it.heard("vent")), Some(359));
    assert_eq!((play.jester(0).death.map(|it| it.by), play.jester(1).death), (Some(None), None));
    assert_eq!(play.until(999, |it| it.heard("vent")), Some(360));
}

#[test]
fn kegs_light_each_other_and_credit_whoever_began_it() {
    let mut play = standing_in(". . . K . K . . .", 7.0);
    play.bomb(1, ivec2(1, 4));
    assert_eq!(play.until(999, |it| !it.game.round.jesters[0].is_alive()), Some(179 + 60));
    assert_eq!(play.status().seats[1].score, 500);
}
