use glam::vec2;

use super::*;
use crate::rules::Missile;

#[test]
fn a_beam_sweeps_on_to_a_ship_unless_it_is_dark_or_a_wall_is_between() {
    let beam = "[[beams]]\nat = [6, 0]\nangle = 90\nturn = 90";
    for (more, meter) in [
        ("", 60.0),
        ("dark = 2", 100.0),
        ("length = 5", 100.0),
        ("[[walls]]\ncircle = [3, 0, 1]", 100.0),
    ] {
        let mut play = Play::new(&yard(&format!("{beam}\n{more}")));
        play.wait(45);
        assert_eq!(play.ship().meter, 100.0);
        play.wait(15);
        assert_eq!(play.ship().meter, meter, "{more}");
    }
}

#[test]
fn a_current_carries_a_ship_and_only_recoil_climbs_a_strong_one() {
    let current = yard("[[currents]]\npath = [[12, 0], [2, 0]]\nspeed = 7.5");
    let mut play = Play::new(&current);
    play.ship().at.x = 8.0;
    play.wait(200);
    assert!(play.ship().at.x < 0.0 && play.heard("current") > 0);
    play.hold(thrust(Vec2::X), 600);
    assert!(play.ship().at.x < 6.0);
    play.hold(thrust(Vec2::X).holding(Button::Alt), 70);
    play.hold(thrust(Vec2::X), 120);
    assert!(play.ship().at.x > 12.0);
}

#[test]
fn a_well_bends_a_shot_and_draws_a_ship_on_to_its_core() {
    let mut play = Play::new(&yard("[[wells]]\nat = [4, 3]\nradius = 8"));
    play.shoot(Vec2::X, 1);
    play.wait(20);
    assert!(play.game.shots[0].velocity.y > 2.0);
    play.endure_until(|game| game.ships[0].since_hurt == 0.0);
    assert_eq!(play.ship().meter, 50.0);
}

#[test]
fn the_meter_does_not_refill_in_a_damper() {
    let mut play = Play::new(&yard("[[dampers]]\ncircle = [0, 0, 4]"));
    play.ship().meter = 30.0;
    play.wait(300);
    assert_eq!(play.ship().meter, 30.0);
    play.hold(thrust(Vec2::X), 300);
    assert_eq!(play.ship().meter, 100.0);
}

const DOOR: &str = "[[doors]]\nname = 'a'\nends = [[20, -5], [20, 5]]";

#[test]
fn a_heavy_switch_needs_its_charge() {
    let switch = "[[switches]]\nat = [5, 0]\ncountdown = 5\ncharge = 40\nopens = ['a']";
    for (ticks, thrown) in [(55, false), (60, true)] {
        let mut play = Play::new(&yard(&format!("{DOOR}\n{switch}")));
        play.shoot(Vec2::X, ticks);
        play.wait(60);
        assert_eq!((play.game.doors[0] == 1.0, play.heard("refuse") == 0), (thrown, thrown));
    }
}

#[test]
fn switches_in_a_chain_are_thrown_in_order_and_in_time() {
    let chain = "[[switches]]\nname = 'west'\nat = [-5, 0]\ncountdown = 2
        [[switches]]\nafter = 'west'\nat = [5, 0]\ncountdown = 9\nopens = ['a']";
    for (first, pause, open) in [(Vec2::X, 30, 0.0), (-Vec2::X, 150, 0.0), (-Vec2::X, 30, 1.0)] {
        let mut play = Play::new(&yard(&format!("{DOOR}\n{chain}")));
        for (way, wait) in [(first, pause), (-first, 60)] {
            play.shoot(way, 1);
            play.wait(wait);
        }
        assert_eq!(play.game.doors[0], open);
    }
}

#[test]
fn only_a_missile_breaks_a_barricade_and_its_launcher_then_rests() {
    let mut play =
        Play::new(&yard("[[barricades]]\nends = [[4, -5], [4, 5]]\n[[launchers]]\nat = [-12, 0]"));
    play.shoot(Vec2::X, 100);
    play.endure_until(|game| !game.missiles.is_empty());
    assert_eq!((play.game.doors[0], play.heard("shot-wall")), (0.0, 1));
    let missile = &mut play.game.missiles[0];
    *missile = Missile { at: vec2(3.3, 0.0), facing: Vec2::X, ..*missile };
    play.wait(30);
    play.hold(Pad::default().holding(Button::Third), 300);
    assert_eq!(
        (play.game.doors[0], play.heard("breach"), play.heard("missile-launch")),
        (1.0, 1, 1)
    );
}
