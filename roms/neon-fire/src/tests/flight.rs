use glam::{Vec3, vec2};
use vectorcade_kit::{Pointer, Rng};

use super::*;

#[test]
fn thrust_is_in_world_axes_and_no_faster_on_a_diagonal() {
    let velocity = |stick| {
        let mut play = Play::new(&yard(""));
        play.hold(Pad { aim: Stick::new(-Vec2::Y), ..thrust(stick) }, 200);
        play.ship().velocity
    };
    let (straight, diagonal) = (velocity(Vec2::X), velocity(Vec2::ONE));
    assert!(straight.x > 5.0 && straight.y == 0.0);
    assert!(diagonal.x == diagonal.y && (diagonal.length() - straight.x).abs() < 0.01);
}

#[test]
fn the_ship_has_inertia() {
    let mut play = Play::new(&yard(""));
    play.hold(thrust(Vec2::X), 6);
    assert!(play.ship().velocity.x < 1.0);
    play.hold(thrust(Vec2::X), 120);
    play.hold(thrust(-Vec2::X), 15);
    assert!(play.ship().velocity.x > 1.0);
}

#[test]
fn the_ship_faces_the_cursor_exactly_while_the_camera_lags() {
    let mut play = Play::new(&yard(""));
    play.shoot(Vec2::Y, 60);
    play.wait(5);
    let (camera, at, pointer) = (play.game.camera, play.ship().at, Pointer::new(vec2(0.3, -0.2)));
    assert!(camera.target.distance(at.extend(0.0)) > 0.3);
    play.hold(Pad { pointer: Some(pointer), ..Pad::default() }, 1);
    let cursor = camera.target.truncate() + pointer.position() * camera.reach;
    assert!(play.ship().facing.abs_diff_eq((cursor - at).normalize(), 1e-5));

    play.hold(Pad { pointer: Some(pointer), ..aim(-Vec2::X) }, 1);
    assert_eq!(play.ship().facing, -Vec2::X, "the aiming stick comes first");
}

#[test]
fn a_lone_stick_steers_and_fire_finds_the_target_between_its_directions() {
    let door = "[[doors]]\nname = 'a'\nends = [[30, 0], [35, 0]]";
    let mut play = Play::new(&yard(&format!(
        "{door}\n[[switches]]\nat = [7, 3]\ncountdown = 3\nopens = ['a']"
    )));
    play.hold(thrust(Vec2::X), 10);
    assert_eq!(play.ship().facing, Vec2::X);
    play.hold(thrust(-Vec2::Y).holding(Button::Fire), 10);
    play.wait(30);
    assert!(play.game.countdowns[0] > 0.0);
}

#[test]
fn nothing_tunnels_at_full_recoil() {
    let sliver = "[[walls]]\npoints = [[5, -30], [5.2, -30], [5.2, 30], [5, 30]]";
    let mut rng = Rng::new(1, 0);
    for _ in 0..40 {
        let mut play = Play::new(&yard(sliver));
        play.shoot(-Vec2::from_angle(rng.range(-0.5..0.5)), 160);
        assert!(play.ship().velocity.length() > 45.0);
        for _ in 0..30 {
            play.wait(1);
            assert!(play.ship().at.x < 5.0 - 0.64);
        }
    }
}

#[test]
fn no_corner_of_the_level_lets_a_ship_through() {
    let mut rng = Rng::new(2, 0);
    for room in 0..7 {
        let mut play = Play::new(FIRST_LIGHT).in_room(room);
        for tick in 0..3000 {
            if tick % 12 == 0 {
                (play.ship().velocity, play.ship().meter) = (rng.direction() * 70.0, 100.0);
            }
            play.wait(1);
            let (at, walls) = (play.game.ships[0].at, &play.content.walls);
            assert!(walls.is_open(at) && walls.clearance(at, 1.0) > 0.6, "{at}");
        }
    }
}

#[test]
fn the_ship_slides_along_a_wall_unharmed() {
    let mut play = Play::new(&yard(""));
    (play.ship().at, play.ship().velocity) = (vec2(39.0, 0.0), vec2(20.0, 20.0));
    play.wait(10);
    let ship = play.ship();
    assert!(ship.velocity.x == 0.0 && ship.velocity.y > 15.0 && ship.at.y > 2.5);
    assert_eq!(ship.meter, 100.0);
}

#[test]
fn the_camera_follows_smoothly_and_keeps_a_full_recoil_on_screen() {
    let mut play = Play::new(&yard(""));
    play.ship().at.y = -35.0;
    play.wait(1);
    assert!((-5.0..-1.0).contains(&play.game.camera.target.y));
    play.wait(120);
    play.shoot(-Vec2::Y, 160);
    for _ in 0..90 {
        play.wait(1);
        let at: Vec3 = play.ship().at.extend(0.0);
        assert!(play.game.camera.projection().project(at).unwrap().length() < 0.6);
    }
}
