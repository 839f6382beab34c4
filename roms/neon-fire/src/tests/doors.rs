use glam::vec2;
use vectorcade_kit::TICK;

use super::*;
use crate::space::{Area, Grid, Routes};

const GATES: &str = "
    [[doors]]
    name = 'east'
    ends = [[4, -10], [4, 10]]
    [[doors]]
    name = 'west'
    ends = [[-4, -10], [-4, 10]]
    open = true
    [[switches]]
    at = [0, 5]
    countdown = 3
    opens = ['east']
    closes = ['west']";

#[test]
fn a_shot_switch_opens_some_doors_and_closes_others_for_a_while() {
    let mut play = Play::new(&yard(GATES));
    assert_eq!(play.game.doors, [0.0, 1.0]);
    play.shoot(Vec2::Y, 1);
    play.wait(100);
    assert_eq!(play.game.doors, [1.0, 0.0]);
    play.shoot(Vec2::Y, 1);
    play.wait(130);
    assert_eq!(play.game.doors, [0.0, 1.0], "shooting it again adds no time");
}

#[test]
fn the_countdown_ticks_faster_as_it_runs_out() {
    let mut play = Play::new(&yard(GATES));
    play.shoot(Vec2::Y, 1);
    play.wait(100);
    let first_half = play.heard("countdown");
    play.wait(100);
    assert!(first_half > 0 && play.heard("countdown") > first_half * 2);
}

#[test]
fn only_a_shot_throws_a_switch_and_only_a_shut_door_stops_a_ship() {
    let flown = |way: Vec2| {
        let mut play = Play::new(&yard(GATES));
        play.hold(thrust(way), 180);
        assert_eq!(play.game.countdowns, [0.0]);
        play.ship().at.dot(way)
    };
    assert!(flown(Vec2::X) < 3.2 && flown(-Vec2::X) > 8.0 && flown(Vec2::Y) > 8.0);
}

#[test]
fn a_door_that_shuts_on_a_ship_pushes_it_clear() {
    let mut play = Play::new(&yard(GATES));
    play.ship().at = vec2(-4.0, 0.0);
    play.game.countdowns[0] = 3.0;
    play.wait(40);
    assert!((play.ship().at.x + 4.0).abs() > 0.84);
}

/// The cheat gets every help: any place and charge that reach the switch, top speed from the
/// moment of firing, and the shortest way, with no speed lost in turning.
#[test]
fn thrust_alone_cannot_make_the_first_door() {
    let mut play = Play::new(FIRST_LIGHT);
    let (start, ship) = (play.game.clone(), play.content.tuning.ship.clone());
    let (switch, door) = (play.content.level.switches[0].at, play.content.doors[0]);
    play.game.countdowns[0] = play.content.level.switches[0].countdown;
    play.wait(60);
    let mut open_for = 1.0;
    while play.game.obstacles(&play.content).sees(door.middle() - Vec2::Y, door.middle() + Vec2::Y)
    {
        play.wait(1);
        open_for += TICK;
    }

    let room = play.content.rooms[0].zone.bounds;
    // Its waypoints stand half as far again off the corners as the radius that it is given.
    let routes = Routes::new(&play.content.walls, room, ship.radius / 1.5).unwrap();
    let (grid, mut soonest) = (Grid::new(Area::square(switch, 22.0), 0.25), f32::INFINITY);
    for from in (0..grid.count()).map(|cell| grid.centre(cell)) {
        let walls = &play.content.walls;
        if !room.contains(from) || walls.clearance(from, 1.0) < ship.radius || !walls.is_open(from)
        {
            continue;
        }
        let (mut at, mut length, gap) = (from, 0.0, door.to() - Vec2::X * ship.radius);
        while at != gap {
            let next = routes.next(walls, at, gap);
            (at, length) = (next, length + at.distance(next));
        }
        for (charge, off) in
            [2.0, 98.0].into_iter().flat_map(|it| [-1.9, -1.0, 0.0, 1.0, 1.9].map(|off| (it, off)))
        {
            let (shot, line) = (&play.content.tuning.shot, switch - from);
            let way = (line + line.normalize().perp() * off).normalize();
            let (velocity, range) = (way * shot.speed_at(charge), shot.range_at(charge));
            let mut game = start.clone();
            game.shots.push(Shot { at: from, velocity, damage: charge, range, seat: Some(0) });
            while !game.shots.is_empty() {
                game.step(&play.content, &Input::default(), &mut Cues::muted());
            }
            if game.countdowns[0] > 0.0 {
                soonest = soonest.min(length / (ship.thrust / ship.drag) - game.time() as f32);
            }
        }
    }
    println!("the door is passable for {open_for:.2} s, and thrust needs {soonest:.2} s");
    assert!(soonest.is_finite() && soonest > open_for);
}

#[test]
fn two_plain_boosts_make_the_first_door_after_a_slow_start() {
    let mut play = Play::new(FIRST_LIGHT);
    play.ship().at = vec2(-2.0, -42.0);
    play.shoot(vec2(-2.0, 7.4), 6);
    play.wait(55);
    for (way, held) in [(vec2(-1.0, 0.0), 60), (vec2(-1.0, 0.5), 65)] {
        let backwards = Pad { movement: Stick::new(-Vec2::X), ..aim(-way) };
        play.hold(backwards.holding(Button::Fire), held);
        play.hold(backwards, 20);
    }
    play.hold(thrust(vec2(-1.0, 1.0)), 200);
    assert_eq!(play.game.room, 1);
}

#[test]
fn the_second_switch_shuts_the_short_cut_which_then_leads_back() {
    let mut play = Play::new(FIRST_LIGHT).in_room(1);
    play.shoot(vec2(6.0, 6.4), 1);
    play.hold(thrust(Vec2::Y), 400);
    assert!(play.game.countdowns[1] > 0.0 && play.ship().at.y < -14.0);
    play.hold(thrust(Vec2::Y), 700);
    assert!((-3.0..-0.5).contains(&play.ship().at.y));
}
