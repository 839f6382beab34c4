use glam::vec2;

use super::*;
use crate::rules::Missile;

/// At the moment that a turret 9 to the east launches.
fn launched(more: &str) -> Play {
    let mut play =
        Play::new(&yard(&format!("enemies = [{{ kind = 'turret', at = [9, 0] }}]\n{more}")));
    while play.game.missiles.is_empty() && play.game.elapsed < 300 {
        play.wait(1);
    }
    play
}

#[test]
fn shots_harm_neither_turret_nor_missile() {
    let mut play = launched("");
    play.shoot(Vec2::X, 30);
    play.wait(20);
    assert_eq!((play.heard("absorb"), play.game.missiles.len()), (1, 1));
    play.game.missiles[0].at.y = 30.0;
    play.ship().place(vec2(3.0, 0.0));
    play.shoot(Vec2::X, 90);
    play.wait(20);
    assert_eq!((play.heard("absorb"), play.game.enemies[0].health), (2, 100.0));
}

#[test]
fn a_turret_has_one_missile_at_a_time_and_cover_stops_it() {
    let mut play = launched("[[walls]]\npoints = [[2, -3], [3, -3], [3, 3], [2, 3]]");
    for _ in 0..600 {
        play.wait(1);
        assert!(play.game.missiles.len() <= 1);
    }
    assert!(play.heard("missile-explode") >= 4 && play.heard("hurt") == 0);
}

#[test]
fn a_missile_turns_with_a_lag_and_then_hits() {
    let mut play = launched("");
    play.wait(30);
    play.ship().at = play.game.missiles[0].at + Vec2::Y * 12.0;
    play.wait(10);
    assert!((0.3..0.6).contains(&play.game.missiles[0].facing.y));
    while play.heard("hurt") == 0 && play.game.elapsed < 600 {
        play.wait(1);
    }
    assert_eq!(play.ship().meter, 40.0);
}

#[test]
fn two_of_its_own_missiles_kill_a_turret() {
    let mut play = launched("");
    for health in [Some(40.0), None] {
        assert_eq!(play.game.enemies.len(), 1);
        play.wait(30);
        let missile = &mut play.game.missiles[0];
        *missile = Missile { at: vec2(13.0, 0.0), facing: -Vec2::X, ..*missile };
        play.wait(95);
        assert_eq!(play.game.enemies.first().map(|turret| turret.health), health);
    }
}
