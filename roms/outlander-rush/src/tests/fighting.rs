use super::*;

/// A tower beside the middle of the road, until its first shot has landed.
fn first_shot(mut play: Play, kind: TowerKind, upgrades: u8) -> Play {
    build(&mut play, kind, 6, 0);
    (0..upgrades).for_each(|_| tap(&mut play, Button::Alt));
    tap(play.wait(150), Button::Fourth);
    play.until(2000, |play| play.game.robots.iter().any(|it| it.hit > 0)).unwrap();
    play
}

fn wound(play: &Play, index: usize) -> f32 {
    let robot = &play.game.robots[index];
    play.content.health(robot.kind, 0) - robot.health
}

#[test]
fn a_tower_turns_to_a_robot_and_fires_only_once_it_is_in_range() {
    let play = first_shot(one("trooper"), TowerKind::Gun, 0);
    let (tower, at) = (play.game.towers[0], play.game.robots[0].pose(&play.content).0);
    let offset = at - tower.cell.as_vec2();
    assert!((1.0..1.7).contains(&offset.length()));
    assert!(Vec2::from_angle(tower.angle).dot(offset.normalize()) > 0.98);
}

#[test]
fn armour_turns_a_gun_but_not_a_lance_and_upgrades_hit_harder() {
    let damage = |robot, tower, upgrades| wound(&first_shot(one(robot), tower, upgrades), 0);
    let (gun, lance) = (TowerKind::Gun, TowerKind::Lance);
    assert_eq!(damage("trooper", gun, 0), 4.0);
    assert!(damage("trooper", gun, 1) > 5.5 && damage("armoured", gun, 0) < 1.0);
    assert_eq!(damage("armoured", lance, 0), damage("trooper", lance, 0));
}

#[test]
fn a_shell_hits_a_crowd_and_a_bolt_only_the_foremost() {
    let hit = |kind| {
        let play = first_shot(straight(&["{ kind = 'trooper', count = 6, gap = 0.2 }"]), kind, 0);
        Vec::from_iter((0..6).filter(|&index| wound(&play, index) > 0.0))
    };
    assert_eq!(hit(TowerKind::Gun), [0]);
    assert!(hit(TowerKind::Mortar).len() >= 4);
}

#[test]
fn a_lance_picks_the_strongest_and_slows_it_for_a_while() {
    let mut play = straight(&["{ kind = 'trooper' }, { kind = 'boss' }"]);
    build(&mut play, TowerKind::Lance, 1, 0);
    tap(play.wait(150), Button::Fourth);
    play.until(99, |play| play.game.towers[0].fired.is_some()).unwrap();
    let (boss, clock) = (play.game.robots[1], play.game.clock);
    assert!(wound(&play, 0) == 0.0 && wound(&play, 1) > 0.0);
    assert!(boss.speed(&play.content, clock) < 0.6 * boss.speed(&play.content, clock + 60));
}

#[test]
fn a_kill_pays_scrap_and_points() {
    let mut play = first_shot(straight(&["{ kind = 'trooper' }"; 2]), TowerKind::Gun, 1);
    let (scrap, score) = (play.game.scrap, play.game.score);
    play.until(600, |play| play.game.robots.is_empty()).unwrap();
    assert_eq!((play.game.scrap - scrap, play.game.score - score, play.game.health), (4, 100, 10));
}

#[test]
fn a_gun_passes_over_armour_for_what_it_can_hurt() {
    let mut play = straight(&["{ kind = 'armoured' }, { kind = 'trooper', delay = 0.5 }"]);
    click(&mut play, 1, 0);
    tap(play.wait(150), Button::Fourth);
    let robots = &play.wait(60).game.robots;
    assert!(robots[0].along > robots[1].along && robots[1].hit > robots[0].hit);
}
