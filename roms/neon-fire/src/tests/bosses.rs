use glam::vec2;

use super::*;
use crate::rules::{Act, Missile};

fn boss_in(kind: &str, act: Act) -> Play {
    let mut play = facing(kind, 9, "");
    play.endure(60);
    play.endure_until(|game| game.enemies[0].act == act);
    play
}

#[test]
fn each_boss_is_open_to_a_shot_from_the_front_only_at_its_moment() {
    let acts = [Act::Stalk, Act::WindUp, Act::Attack, Act::Stunned];
    for (kind, moment) in [
        ("anvil", Some(Act::Stunned)),
        ("maelstrom", Some(Act::Attack)),
        ("crucible", None),
        ("eclipse", Some(Act::Stunned)),
    ] {
        for act in acts {
            let mut play = boss_in(kind, act);
            play.game.shots.clear();
            let boss = play.game.enemies[0];
            play.shoot_enemy(-boss.facing, 40.0);
            assert_eq!(
                play.game.enemies[0].health < boss.health,
                moment == Some(act),
                "{kind} {act:?}"
            );
        }
    }
}

#[test]
fn no_blow_skips_a_phase_and_the_third_ends_the_fight() {
    let mut play = boss_in("anvil", Act::Stunned);
    for (stage, charges) in [(1, 2), (2, 3), (3, 0)] {
        play.game.swarm.clear();
        play.shoot_enemy(Vec2::X, 999.0);
        assert_eq!((play.game.enemies[0].stage, play.game.enemies[0].act), (stage, Act::Roar));
        play.cues.clear();
        play.endure_until(|game| game.boss().is_none_or(|boss| boss.act == Act::Stunned));
        assert_eq!(play.heard("rev"), charges);
    }
    assert!(!play.game.is_fighting() && play.ship().score == 10_000);
}

#[test]
fn maelstroms_pull_beats_thrust_but_not_a_shot_at_it() {
    let distance_after = |pad: Pad| {
        let mut play = boss_in("maelstrom", Act::Attack);
        play.game.shots.clear();
        play.ship().place(Vec2::ZERO);
        play.hold(pad, 60);
        play.hold(thrust(-Vec2::X), 90);
        9.0 - play.ship().at.x
    };
    let firing = Pad { aim: Stick::new(Vec2::X), ..thrust(-Vec2::X) }.holding(Button::Fire);
    assert!(distance_after(thrust(-Vec2::X)) < 7.0 && distance_after(firing) > 14.0);
}

#[test]
fn crucible_is_worn_down_by_its_own_missiles_and_ends_with_beams() {
    let mut play = facing("crucible", 9, "");
    for hits in 0..6 {
        play.endure_until(|game| !game.missiles.is_empty());
        let boss = play.game.enemies[0];
        assert_eq!(boss.stage, hits / 2);
        assert_eq!(boss.beams(&play.content.walls).count(), if hits < 4 { 0 } else { 2 });
        let missile = &mut play.game.missiles[0];
        *missile = Missile { at: vec2(11.0, 0.0), facing: -Vec2::X, armed: true, ..*missile };
        play.endure(10);
    }
    play.endure_until(|game| !game.is_fighting());
}

#[test]
fn eclipse_recoils_and_fires_more_in_each_phase() {
    for (stage, shots, mines) in [(0, 1, 0), (1, 3, 2), (2, 5, 2)] {
        let mut play = boss_in("eclipse", Act::WindUp);
        play.game.enemies[0].stage = stage;
        play.endure_until(|game| game.enemies[0].act == Act::Attack);
        assert_eq!((play.game.shots.len(), play.game.enemies.len() - 1), (shots, mines));
        assert!(play.game.enemies[0].velocity.dot(play.game.enemies[0].facing) < -10.0);
    }
}
