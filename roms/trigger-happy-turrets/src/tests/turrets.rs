use glam::{Vec2, vec2};
use vectorcade_kit::{Medium, Outcome, Pad, View, defence::Arrival};

use super::{MIDDLE, flying, guarded, hold, send, street};
use crate::content::{Make, Species};

#[test]
fn a_moving_drone_is_noticed_and_then_shot_and_a_still_one_never() {
    for (species, hurt) in [(Species::Cat, 12.0), (Species::Roomba, 30.0)] {
        let mut siege = guarded(species);
        (siege.content.tuning.roaming.speed, siege.game.drones[0].at) =
            (0.0, MIDDLE + vec2(-0.5, 1.0));
        assert_eq!(siege.wait(600).game.drones[0].health, 100.0);

        let picture = hold(&mut siege, flying(Vec2::X * 0.2), 40)
            .picture(&View::new(Vec2::ONE, Medium::Pixels));
        assert!(
            picture.world.texts.iter().any(|it| it.text == "!")
                && siege.game.drones[0].health == 100.0
        );
        assert_eq!(hold(&mut siege, flying(Vec2::X * 0.2), 12).game.drones[0].health, 100.0 - hurt);
    }
}

#[test]
fn short_dashes_get_through_unhurt() {
    let mut siege = guarded(Species::Cat);
    siege.game.drones[0].at = MIDDLE - Vec2::X * 4.0;
    (0..3).for_each(|_| _ = hold(&mut siege, flying(Vec2::X), 32).wait(30));
    assert!(siege.game.drones[0].at.x > MIDDLE.x + 4.0 && siege.game.drones[0].health == 100.0);
}

#[test]
fn a_cat_fires_at_two_targets_at_once_and_only_within_range() {
    let mut siege = guarded(Species::Cat);
    (0..3)
        .for_each(|_| siege.game.let_in(Arrival { kind: Make::Clanker, door: 0 }, &siege.content));
    siege.game.robots.iter_mut().for_each(|robot| robot.health = [900.0; 2]);
    siege.until(900, |it| it.game.robots.iter().any(|robot| robot.hit > 0)).unwrap();
    assert!(siege.game.robots.iter().any(|robot| (robot.at.distance(MIDDLE) - 3.2).abs() < 0.6));
    let before = siege.wait(100).game.robots.clone();
    let hits = siege
        .wait(25)
        .game
        .robots
        .iter()
        .zip(before)
        .map(|(now, before)| before.health[0] - now.health[0]);
    let mut hits = Vec::from_iter(hits.map(|it| it as u32));
    hits.sort_unstable();
    assert_eq!(hits, [0, 4, 4]);
}

#[test]
fn a_horse_wakes_at_random_and_its_slow_lasers_cross_the_whole_map() {
    let (mut siege, mut volleys) = (guarded(Species::Horse), Vec::new());
    for _ in 0..8 {
        let wait = siege
            .until(900, |it| {
                it.game.turrets[0].guns[0].shot.is_some_and(|shot| shot.1 == it.game.ticks)
            })
            .unwrap();
        let fresh =
            Vec::from_iter(siege.game.lasers.iter().filter(|it| it.at.distance(MIDDLE) < 0.1));
        assert_eq!(fresh.len(), 5);
        volleys.push((wait, (fresh[2].direction.to_angle() * 10.0) as i32));
    }
    assert!(
        volleys.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1),
        "{volleys:?}"
    );

    siege.game.turrets.clear();
    siege.game.lasers.truncate(1);
    (siege.game.lasers[0].at, siege.game.lasers[0].direction) = (vec2(0.0, 0.0), Vec2::X);
    assert!((330..350).contains(&siege.until(900, |it| it.game.lasers.is_empty()).unwrap()));
}

#[test]
fn a_volley_hurts_a_moving_drone_once_and_passes_through_a_still_one() {
    let healths = [Pad::default(), flying(Vec2::X * 0.15)].map(|pad| {
        let mut siege = guarded(Species::Horse);
        siege.until(900, |it| !it.game.lasers.is_empty());
        siege.game.lasers.iter_mut().for_each(|laser| laser.direction = Vec2::X);
        siege.game.drones[0].at = MIDDLE + Vec2::X * 2.0;
        hold(&mut siege, pad, 90).game.drones[0].health
    });
    assert_eq!(healths, [100.0, 80.0]);
}

#[test]
fn a_roomba_bounces_round_the_map_and_hits_hard_at_short_range() {
    let mut siege = guarded(Species::Roomba);
    siege.game.turrets[0].angle = 0.7;
    let path = Vec::from_iter((0..6000).map(|_| siege.wait(1).game.turrets[0].at));
    assert!(path.iter().all(|&at| siege.content.map.is_open(at)));
    let area = vectorcade_kit::plane::Area::around(path);
    assert!(area.min.max_element() < 0.5 && area.max.x > 18.0 && area.max.y > 7.5);

    let mut siege = guarded(Species::Roomba);
    siege.content.tuning.roaming.speed = 0.0;
    assert_eq!(send(&mut siege, Make::Dozer, 5.4).game.robots[0].health[0], 120.0);
    assert_eq!(
        send(&mut siege, Make::Clanker, 0.0).wait(70).game.robots[0].health[0],
        120.0 - 43.0
    );
}

#[test]
fn a_dozer_shrugs_off_pistols() {
    let mut siege = guarded(Species::Cat);
    assert!(send(&mut siege, Make::Dozer, 12.0).game.robots[0].health[0] > 60.0);
}

#[test]
fn a_peeper_freezes_when_watched_and_so_slips_past_a_cat_but_not_a_roomba() {
    let mut siege = street(1);
    let at = send(&mut siege, Make::Peeper, 5.0).game.robots[0].at;
    (siege.game.drones[0].at, siege.game.drones[0].facing) = (at + Vec2::Y * 2.0, Vec2::NEG_Y);
    assert_eq!(siege.wait(120).game.robots[0].at, at);
    assert!((0.4..0.7).contains(&(siege.wait(120).game.robots[0].at.x - at.x)), "one blink");
    siege.game.drones[0].facing = Vec2::Y;
    assert!(siege.wait(60).game.robots[0].at.x > 6.0);

    assert_eq!(send(&mut guarded(Species::Cat), Make::Peeper, 13.0).game.robots[0].hit, 0);
    assert!(send(&mut guarded(Species::Roomba), Make::Peeper, 13.0).game.robots.is_empty());
}

#[test]
fn scrap_falls_within_range_pays_when_fetched_and_rusts_if_not() {
    let mut siege = guarded(Species::Cat);
    let scrap = send(&mut siege, Make::Clanker, 12.0).game.litter[0];
    assert!(scrap.at.distance(MIDDLE) <= 3.4 && siege.game.scrap == 100);
    let left = siege.game.clone();
    siege.game.drones[0].at = scrap.at;
    assert_eq!(siege.wait(1).game.scrap, 106);
    siege.game = left;
    assert!(siege.wait(1800).game.litter.is_empty() && siege.game.scrap == 100);
}

#[test]
fn losing_the_safehouse_or_the_last_drone_ends_the_game() {
    let mut siege = street(1);
    send(&mut siege, Make::Dozer, 0.0).finish(9000);
    assert_eq!((siege.status().outcome, siege.game.safehouse), (Outcome::Lost, 0.0));

    for (drones, outcome) in [(1, Outcome::Lost), (2, Outcome::Unfinished)] {
        let mut siege = street(drones);
        siege.game.turrets = guarded(Species::Cat).game.turrets;
        (siege.game.drones[0].at, siege.game.drones[0].health) = (MIDDLE + Vec2::Y, 5.0);
        assert_eq!(
            (
                hold(&mut siege, flying(Vec2::X * 0.2), 70).status().outcome,
                siege.game.drones[0].is_flying()
            ),
            (outcome, false)
        );
        siege.game.rest = 1;
        siege.until(3000, |it| it.game.spawner.wave == 1);
        assert_eq!(
            siege.game.drones[0].is_flying(),
            drones == 2,
            "a partner is rebuilt between waves"
        );
    }
}
