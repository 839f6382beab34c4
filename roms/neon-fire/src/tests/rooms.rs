use glam::vec2;
use vectorcade_kit::Outcome;

use super::*;

/// At the moment when the first ship has flown into the first arena.
fn in_the_arena(players: usize) -> Play {
    let mut play = Play::seated(FIRST_LIGHT, players, 1).in_room(1);
    play.ship().at = vec2(-39.0, 3.0);
    play.hold(thrust(Vec2::Y), 80);
    play
}

#[test]
fn an_arena_locks_until_it_is_cleared() {
    let mut play = in_the_arena(1);
    play.wait(30);
    assert_eq!((play.game.room, play.game.enemies.len()), (2, 2));
    for doors in [[0.0; 2], [0.0; 2], [1.0; 2]] {
        assert_eq!(play.game.doors[3..5], doors);
        play.game.enemies.iter_mut().take(1).for_each(|enemy| enemy.health = 0.0);
        play.wait(45);
    }
}

#[test]
fn retry_restarts_the_room_at_once_and_only_once_a_press() {
    let mut play = in_the_arena(1);
    let score = play.ship().score;
    play.game.enemies.pop();
    play.ship().score += 500;
    play.shoot(Vec2::X, 30);
    let retry = thrust(Vec2::X).holding(Button::Third);
    play.hold(retry, 1);
    let ship = play.ship().clone();
    assert_eq!((ship.at, ship.meter, ship.score, ship.deaths), (vec2(-39.0, 7.5), 100.0, score, 0));
    assert_eq!((play.game.enemies.len(), play.game.shots.len()), (2, 0));
    play.hold(retry, 30);
    assert!(play.ship().at.x > -38.7);
}

#[test]
fn death_is_a_slow_dive_and_then_the_rooms_entrance() {
    let mut play = in_the_arena(1);
    play.shoot_ship(100.0);
    let (time, reach) = (play.game.time(), play.game.camera.reach);
    play.wait(60);
    assert!((play.game.time() - time - 0.25).abs() < 0.01 && play.game.camera.reach < reach * 0.7);
    play.wait(6);
    let status = play.game.status(&play.content);
    let seat = status.seats[0];
    assert_eq!(
        (status.outcome, seat.deaths, seat.position),
        (Outcome::Unfinished, 1, vec2(-39.0, 7.5))
    );
}

#[test]
fn a_partner_is_brought_along_and_outlives_a_death() {
    let mut play = in_the_arena(2);
    assert!(play.content.rooms[2].zone.contains(play.game.ships[1].at));
    play.game.enemies.pop();
    play.shoot_ship(100.0);
    play.wait(70);
    assert!(play.ship().is_flying() && play.ship().deaths == 1 && play.game.enemies.len() == 1);
}

#[test]
fn the_goal_wins_and_stops_the_clock() {
    let mut play = Play::new(&yard(""));
    play.ship().at = vec2(35.0, 35.0);
    play.hold(thrust(Vec2::ONE), 120);
    let (elapsed, status) = (play.game.elapsed, play.game.status(&play.content));
    assert_eq!((status.outcome, status.winner), (Outcome::Won, Some(0)));
    play.hold(Pad::default().holding(Button::Third), 600);
    assert!(play.game.is_won() && play.game.elapsed == elapsed && play.heard("firework") > 0);
}
