use glam::vec2;

use super::*;
use crate::{
    content::level::EnemyKind,
    rules::{Act, Mite},
};

/// Whether an attack lands on a ship that reacts to its aim being fixed with this sideways speed,
/// and full thrust.
fn lands(kind: &str, sidestep: f32) -> bool {
    let mut play = facing(kind, 5, "");
    let tuning = play.content.tuning.clone();
    play.endure_until(|game| game.enemies[0].is_committed(&tuning));
    assert_eq!(play.heard("hurt"), 0);
    play.wait(14);
    play.ship().velocity.y = sidestep;
    play.hold(thrust(Vec2::Y), 60);
    play.heard("hurt") > 0
}

#[test]
fn a_rammer_and_a_sniper_warn_and_then_need_recoil_to_dodge() {
    for kind in ["rammer", "sniper"] {
        assert_eq!([lands(kind, 0.0), lands(kind, 9.0)], [true, false], "{kind}");
    }
}

#[test]
fn a_rammer_is_hurt_only_once_its_charge_is_spent() {
    let mut play = facing("rammer", 8, "");
    play.wait(60);
    play.shoot_enemy(Vec2::X, 90.0);
    assert_eq!(play.game.enemies[0].health, 16.0);
    play.endure_until(|game| game.enemies[0].act == Act::Stunned);
    play.shoot_enemy(Vec2::X, 20.0);
    assert!(play.game.enemies.is_empty());
}

#[test]
fn a_warden_falls_to_a_shot_from_behind_or_a_heavy_one() {
    for (way, damage, dies) in
        [(Vec2::X, 59.0, false), (Vec2::X, 60.0, true), (-Vec2::X, 20.0, true)]
    {
        let mut play = facing("warden", 8, "");
        play.wait(60);
        play.shoot_enemy(way, damage);
        assert_eq!(play.game.enemies.is_empty(), dies);
    }
}

#[test]
fn a_sniper_keeps_beyond_a_taps_reach_and_needs_a_clear_line() {
    let mut play = facing("sniper", 4, "");
    play.endure(900);
    assert!(
        play.game.enemies[0].at.distance(play.ship().at) > play.content.tuning.shot.range_at(2.0)
    );
    assert!(play.heard("snipe") > 1 && play.heard("take-aim") >= play.heard("snipe"));
    let mut covered =
        facing("sniper", 9, "[[walls]]\npoints = [[3, -30], [4, -30], [4, 30], [3, 30]]");
    covered.endure(300);
    assert_eq!(covered.heard("take-aim"), 0);
}

#[test]
fn a_splitter_leaves_a_brood_that_holds_the_room_unless_it_is_vaporised() {
    for (damage, brood) in [(39.0, 6), (40.0, 0)] {
        let mut play = facing("splitter", 12, "");
        play.wait(60);
        play.shoot_enemy(Vec2::X, damage);
        assert_eq!((play.game.enemies.len(), play.game.swarm.len()), (0, brood));
        assert_eq!(play.game.is_fighting(), brood > 0);
    }
}

#[test]
fn a_sower_lays_mines_that_go_with_it() {
    let mut play = facing("sower", 8, "");
    play.endure_until(|game| game.enemies.len() == 3);
    assert_eq!(play.game.enemies[2].kind, EnemyKind::Mine);
    play.game.enemies[0].health = 0.0;
    play.wait(8);
    assert!(!play.game.is_fighting());
}

#[test]
fn a_mine_warns_and_then_hurts_both_sides() {
    let enemies = "enemies = [{ kind = 'mine', at = [2, 0] }, { kind = 'turret', at = [30, 30] }, { kind = 'drone', at = [30, 0] }]";
    let mut play = Play::new(&yard(enemies));
    play.endure_until(|game| game.enemies[0].act == Act::WindUp && game.enemies[0].reload < 0.05);
    assert_eq!((play.heard("fuse"), play.heard("hurt")), (1, 0));
    play.game.enemies[2].at = vec2(4.0, 0.0);
    play.wait(5);
    assert_eq!((play.ship().meter, play.game.enemies.len()), (65.0, 1));
}

#[test]
fn a_shot_ploughs_through_mites_and_each_refills_the_meter() {
    let mut play = Play::new(&yard(""));
    play.hold(aim(Vec2::X).holding(Button::Fire), 13);
    let row = (0..8_u8).map(|it| vec2(3.0 + f32::from(it) * 0.5, 0.0));
    play.game.swarm.extend(row.map(|at| Mite { at, velocity: Vec2::ZERO, age: 0 }));
    play.ship().meter = 50.0;
    play.ship().charge = 10.0;
    play.hold(aim(Vec2::X), 20);
    assert_eq!((play.game.swarm.len(), play.ship().meter), (3, 67.5));
}

#[test]
fn a_fast_ship_crushes_a_mite_that_would_sting_a_slow_one() {
    for (speed, meter) in [(6.0, 92.0), (16.0, 100.0)] {
        let mut play = Play::new(&yard(""));
        play.game.swarm.push(Mite { at: vec2(2.0, 0.0), velocity: Vec2::ZERO, age: 100 });
        play.ship().velocity.x = speed;
        while !play.game.swarm.is_empty() && play.game.elapsed < 60 {
            play.wait(1);
        }
        assert_eq!((play.game.swarm.len(), play.ship().meter), (0, meter));
    }
}

#[test]
fn groups_come_in_turn_and_quick_kills_multiply_until_a_hit_or_a_lull() {
    let drones =
        (1..=5).map(|group| format!("{{ kind = 'drone', at = [30, 0], group = {group} }},"));
    let mut play = Play::new(&yard(&format!("enemies = [{}]", drones.collect::<String>())));
    for (lull, hit, points) in
        [(60, false, 500), (60, false, 1000), (60, false, 1500), (60, true, 500), (380, false, 500)]
    {
        play.endure(lull);
        if hit {
            play.shoot_ship(1.0);
        }
        let before = play.ship().score;
        assert_eq!(play.game.enemies.len(), 1);
        play.shoot_enemy(Vec2::X, 20.0);
        assert_eq!(play.ship().score - before, points);
    }
    assert_eq!((play.heard("room-clear"), play.ship().best_multiplier), (1, 4));
}
