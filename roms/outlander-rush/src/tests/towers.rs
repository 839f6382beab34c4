use super::*;

#[test]
fn there_are_at_most_five() {
    let mut play = one("trooper");
    (0..6).for_each(|x| click(&mut play, x, 0));
    assert_eq!((play.game.towers.len(), refusal(&play)), (5, Some(Refusal::AllOut)));
}

#[test]
fn none_is_built_on_or_moved_to_the_road_a_crystal_or_nothing() {
    let mut play = one("trooper");
    let barred = [
        (0, 1, Refusal::Road),
        (6, 1, Refusal::Road),
        (11, 1, Refusal::Road),
        (5, 2, Refusal::NoFooting),
        (11, 0, Refusal::NoFooting),
    ];
    for towers in [0, 1] {
        for (x, y, why) in barred {
            click(&mut play, x, y);
            assert_eq!((play.game.towers.len(), refusal(&play)), (towers, Some(why)));
        }
        (0..2 - towers).for_each(|_| click(&mut play, 2, 3));
    }
    assert_eq!((play.game.towers[0].cell, play.game.moves), (ivec2(2, 3), 0));
}

#[test]
fn a_moved_tower_flies_there_and_takes_two_seconds_to_restart() {
    let mut play = straight(&["{ kind = 'boss', count = 9, gap = 2 }"]);
    click(&mut play, 9, 3);
    tap(&mut play, Button::Fourth);
    click(play.wait(200), 9, 3);
    click(&mut play, 2, 0);
    let tower = play.game.towers[0];
    let midway = tower.foot(&play.content, (tower.leaves + tower.lands) as f32 / 2.0);
    assert!(midway.truncate().abs_diff_eq(Vec2::new(5.5, 1.5), 0.01) && midway.z > 1.0);

    play.until(600, |play| play.game.towers[0].fired.is_some()).unwrap();
    // The rest is the turret's turn.
    assert!((120..140).contains(&(play.game.clock - tower.lands)));
}

#[test]
fn a_tower_in_hand_fights_on_and_loses_nothing_if_it_is_put_back() {
    let mut play = one("boss");
    (0..2).for_each(|_| click(&mut play, 1, 0));
    tap(play.wait(150), Button::Fourth);
    assert!(play.until(60, |play| !play.game.shots.is_empty()).is_some());
    let lands = play.game.towers[0].lands;
    click(&mut play, 1, 0);
    assert_eq!((play.game.hand.held, play.game.towers[0].lands), (None, lands));
}

#[test]
fn two_towers_change_places() {
    let mut play = one("trooper");
    [1, 6, 1, 6].into_iter().for_each(|x| click(&mut play, x, 0));
    assert!(play.game.towers.iter().map(|it| it.cell.x).eq([6, 1]));
}

#[test]
fn upgrades_cost_scrap_and_there_are_two() {
    let mut play = one("trooper");
    click(&mut play, 1, 0);
    let mut upgrade = |gift: u32| {
        play.game.scrap += gift;
        tap(&mut play, Button::Alt);
        (play.game.towers[0].rank, play.game.scrap, refusal(&play))
    };
    assert_eq!(upgrade(0), (1, 60, None));
    assert_eq!(upgrade(0), (1, 60, Some(Refusal::Price(90))));
    assert_eq!(upgrade(30), (2, 0, None));
    assert_eq!(upgrade(500), (2, 500, Some(Refusal::TopRank)));
}

#[test]
fn a_refit_is_free_until_the_first_wave_and_keeps_the_rank() {
    let mut play = one("boss");
    click(&mut play, 1, 0);
    tap(&mut play, Button::Alt);
    for (kind, scrap) in [(TowerKind::Lance, 60), (TowerKind::Mortar, 40)] {
        click(&mut play, 1, 0);
        press(&mut play, Control::Tower(kind));
        let tower = play.game.towers[0];
        assert_eq!((tower.kind, tower.rank, play.game.scrap), (kind, 1, scrap));
        assert!(tower.ready(&play.content) > play.game.clock + 120);
        tap(&mut play, Button::Fourth);
    }
}

#[test]
fn a_raised_block_and_an_upgrade_each_add_range() {
    let mut play = one("trooper");
    [3, 4, 7].into_iter().for_each(|x| click(&mut play, x, 2));
    tap(&mut play, Button::Alt);
    let ranges = play.game.towers.iter().map(|it| (it.range(&play.content) * 100.0).round());
    assert!(ranges.eq([170.0, 220.0, 185.0]));
}
