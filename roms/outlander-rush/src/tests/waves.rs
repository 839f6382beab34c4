use vectorcade_kit::{Cue, Medal};

use super::*;

#[test]
fn the_first_map_is_ten_ordinary_robots_and_then_ten_faster_ones() {
    let mut play = Play::of("campaign", "first-contact", 1, &[None]);
    play.game.health = 21;
    let mut speeds = Vec::new();
    play.until(20_000, |play| {
        let newest = play.game.robots.last().filter(|it| it.id as usize == speeds.len());
        speeds.extend(newest.map(|it| it.speed(&play.content, play.game.clock)));
        play.status().outcome != Outcome::Unfinished
    });
    assert_eq!(speeds, [[1.1; 10], [2.1; 10]].concat());
    // Outlasting them is enough.
    assert_eq!((play.status().outcome, play.game.health, play.game.kills), (Outcome::Won, 1, 0));
}

#[test]
fn a_robot_that_arrives_explodes_and_costs_health_and_none_left_loses() {
    let mut play = straight(&["{ kind = 'armoured', count = 9 }"]);
    play.until(9000, |play| play.game.health < 10).unwrap();
    assert!(play.cues.iter().any(|cue| matches!(cue, Cue::Shatter { .. })));
    assert_eq!((play.game.health, play.game.robots.len()), (8, 8));
    play.finish(9000).unwrap();
    assert_eq!(
        (play.status().outcome, play.game.health, play.game.robots.len()),
        (Outcome::Lost, 0, 4)
    );
}

#[test]
fn stars_are_for_the_health_left() {
    for (leaks, medal) in
        [(0, Medal::Gold), (1, Medal::Silver), (5, Medal::Silver), (6, Medal::Bronze)]
    {
        let mut play = straight(&[&format!("{{ kind = 'runner', count = {} }}", leaks + 1)]);
        play.game.health += 1;
        play.finish(9000).unwrap();
        assert_eq!(play.game.summary(&play.content).medal, Some(medal));
    }
}

#[test]
fn a_wave_comes_by_itself_or_early_for_points() {
    let mut play = one("trooper");
    assert_eq!(play.until(9000, |play| play.game.phase == Phase::Wave), Some(1500));
    let mut play = one("trooper");
    press(play.wait(300), Control::Wave);
    assert_eq!((play.game.phase, play.game.score), (Phase::Wave, 200));
    press(&mut play, Control::Wave);
    assert_eq!((refusal(&play), play.game.score), (Some(Refusal::UnderWay), 200));
}

#[test]
fn fast_forward_plays_the_same_battle_in_a_third_of_the_time_and_stops_for_a_rest() {
    let [slow, fast] = [false, true].map(|is_fast| {
        let mut play = straight(&["{ kind = 'trooper', count = 8 }"; 2]);
        click(&mut play, 6, 0);
        if is_fast {
            press(&mut play, Control::Speed);
        }
        play.until(9000, |play| play.game.spawner.wave == 1).unwrap();
        play.game
    });
    assert_eq!((slow.since, slow.health, slow.score), (fast.since, fast.health, fast.score));
    assert!(fast.ticks < slow.ticks / 3 + 5 && !fast.is_fast);
}

#[test]
fn endless_waves_go_on_past_the_last_and_grow() {
    let mut play = Play::of("endless", "first-contact", 1, &[None]);
    play.game.health = 1000;
    play.until(99_000, |play| play.game.spawner.wave == 4 && play.game.robots.len() > 10).unwrap();
    assert!(play.game.robots[0].health > 1.5 * play.content.health(RobotKind::Runner, 1));
    assert!(play.content.health(RobotKind::Boss, u32::MAX / 2).is_finite());
}
