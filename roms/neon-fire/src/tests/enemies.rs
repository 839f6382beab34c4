use std::f32::consts::TAU;

use glam::vec2;
use vectorcade_kit::Rng;

use super::*;

fn drones(places: &[[i32; 2]], more: &str) -> String {
    let drones = places.iter().map(|at| format!("{{ kind = 'drone', at = {at:?} }},"));
    yard(&format!("enemies = [{}]\n{more}", drones.collect::<String>()))
}

impl Play {
    fn assert_evenly_ringed(&self) {
        let arms = self.game.enemies.iter().map(|drone| drone.at - self.game.ships[0].at);
        assert!(arms.clone().all(|arm| (arm.length() - 5.5).abs() < 0.7));
        let mut angles: Vec<f32> = arms.map(Vec2::to_angle).collect();
        angles.sort_by(f32::total_cmp);
        let even = TAU / angles.len() as f32;
        assert!(
            angles.windows(2).all(|pair| (pair[1] - pair[0] - even).abs() < 0.15),
            "{angles:?}"
        );
    }
}

#[test]
fn drones_space_themselves_round_the_ship_and_re_form_when_one_dies() {
    let mut play = Play::new(&drones(&[[12, 0], [12, 2], [14, 0], [14, 2]], ""));
    play.endure(600);
    play.assert_evenly_ringed();
    play.game.enemies[1].health = 0.0;
    play.endure(240);
    assert_eq!(play.game.enemies.len(), 3);
    play.assert_evenly_ringed();
}

#[test]
fn a_drone_finds_its_way_out_of_a_pocket_to_see_the_ship() {
    let pocket = "[[walls]]
        points = [[4, -6], [14, -6], [14, -5], [5, -5], [5, 5], [14, 5], [14, 6], [4, 6]]";
    let mut play = Play::new(&drones(&[[7, 0]], pocket));
    play.endure(120);
    assert_eq!(play.heard("enemy-shot"), 0, "it holds its fire behind a wall");
    play.endure(700);
    assert!(play.heard("hurt") > 0);
}

#[test]
fn no_drone_ever_sticks_wherever_the_ship_hides() {
    let mut rng = Rng::new(3, 0);
    for room in [2, 6] {
        let mut play = Play::new(FIRST_LIGHT).in_room(room);
        let area = play.content.rooms[room].zone.bounds;
        for _ in 0..150 {
            let hide = area.min + (area.max - area.min) * vec2(rng.unit(), rng.unit());
            let (walls, enemies) = (&play.content.walls, &play.game.enemies);
            let crowded = enemies.iter().any(|enemy| enemy.at.distance(hide) < 2.0);
            if crowded || !walls.is_open(hide) || walls.clearance(hide, 1.0) < 0.66 {
                continue;
            }
            play.ship().at = hide;
            let mut blind: Vec<u32> =
                play.game.enemies.iter().filter(|it| it.feels_shots()).map(|it| it.id).collect();
            for _ in 0..600 {
                play.game.missiles.clear();
                play.endure(1);
                let (game, walls) = (&play.game, &play.content.walls);
                blind.retain(|&id| {
                    let line = game.enemies[id as usize].at - hide;
                    line.length() > 7.5 || walls.sweep(hide, line, 0.05).is_some()
                });
            }
            play.cues.clear();
            assert!(blind.is_empty(), "{blind:?} never reached {hide}");
        }
    }
}

#[test]
fn drones_fire_by_range_interval_and_chance_and_recoil() {
    let mut play = Play::new(&drones(&[[35, 0]], ""));
    let mut fired_at = Vec::new();
    for _ in 0..9000 {
        let before = play.game.enemies[0];
        play.endure(1);
        let drone = play.game.enemies[0];
        if drone.since_shot < before.since_shot {
            assert!(drone.at.length() <= 7.5);
            assert!((drone.velocity - before.velocity).dot(drone.facing) < -2.5);
            fired_at.push(play.game.time());
        }
    }
    let gaps: Vec<f64> = fired_at.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let skips = gaps.iter().filter(|&&gap| gap > 2.9).count();
    assert!(gaps.iter().all(|&gap| gap > 1.49) && (5..gaps.len() / 2).contains(&skips));
}

#[test]
fn a_hit_knocks_a_drone_back_and_enough_of_them_kill_it() {
    let mut play = Play::new(&drones(&[[5, 0]], ""));
    play.game.enemies[0].reload = 60.0;
    play.wait(40);
    play.shoot(Vec2::X, 15);
    while play.heard("enemy-hit") == 0 && play.game.elapsed < 100 {
        play.wait(1);
    }
    let drone = play.game.enemies[0];
    assert!(drone.velocity.x > 4.0 && (drone.health - 6.67).abs() < 0.01);
    play.hold(aim(Vec2::X).holding(Button::Fire), 30);
    let line = play.game.enemies[0].at - play.ship().at;
    play.hold(aim(line), 40);
    assert_eq!((play.game.enemies.len(), play.ship().score), (0, 500));
}

#[test]
fn hit_freeze_comes_at_most_twice_a_second_and_never_with_two_players() {
    for (players, freezes) in [(1, 8), (2, 0)] {
        let mut play = Play::seated(&yard(""), players, 1);
        let mut begun = 0;
        for _ in 0..240 {
            (play.ship().meter, play.ship().since_hurt) = (100.0, 60.0);
            let (clock, was_frozen) = (play.game.clock, play.game.freeze > 0);
            play.shoot_ship(1.0);
            begun += u32::from(!was_frozen && play.game.freeze > 0);
            assert_eq!(play.game.clock == clock, was_frozen);
        }
        assert_eq!(begun, freezes);
    }
}

#[test]
fn a_tap_during_a_freeze_is_not_lost() {
    let mut play = Play::new(&yard(""));
    play.game.freeze = 6;
    play.shoot(Vec2::X, 1);
    assert_eq!(play.game.shots.len(), 1);
}
