use glam::vec2;
use vectorcade_kit::Outcome;

use super::*;
use crate::{
    arena::GATES,
    rules::{Flag, Goal, Pest, Species},
};

fn knock_out(bout: &mut Match, seat: usize) {
    bout.game.fighters[seat].health = 1.0;
    let from = bout.game.fighters[seat].at - Vec2::Y * 0.6;
    shoot(bout, Weapon::White, from, Vec2::Y);
    bout.step();
}

fn visit(bout: &mut Match, seat: usize, at: Vec2) -> [Flag; 2] {
    bout.game.fighters[seat].at = at;
    let Goal::Flags(flags) = bout.wait(2).game.goal else { panic!("there are flags") };
    flags
}

#[test]
fn three_rounds_win_a_duel() {
    let mut bout = duel();
    for _ in 0..3 {
        bout.until(600, |it| it.game.phase == Phase::Fight).unwrap();
        knock_out(&mut bout, 1);
    }
    assert_eq!((bout.status().winner, bout.status().seats[1].deaths), (Some(0), 3));
}

#[test]
fn every_mode_ends_when_nobody_plays() {
    for mode in LumenForce::INFO.modes {
        let mut bout = bare(mode.name, &[None; 2]);
        assert!(
            bout.finish(30_000).is_some() && bout.status().outcome == Outcome::Lost,
            "{}",
            mode.name
        );
    }
}

#[test]
fn a_flag_is_taken_dropped_returned_and_captured() {
    let mut bout = bare("capture-the-flag", &[None; 2]);
    assert_eq!(visit(&mut bout, 1, GATES[0])[0].carrier, Some(1));
    assert_eq!(visit(&mut bout, 1, Vec2::ZERO)[0].at, Vec2::ZERO);
    visit(&mut bout, 0, GATES[1]);
    visit(&mut bout, 0, GATES[0]);
    assert_eq!(bout.game.captures(0), 0, "its own flag is away");
    knock_out(&mut bout, 1);
    assert!(visit(&mut bout, 0, Vec2::ZERO)[0].held.is_none());
    assert!(visit(&mut bout, 0, GATES[0])[1].held.is_none() && bout.game.captures(0) == 1);
    assert!(bout.wait(220).game.fighters[1].is_alive());
}

#[test]
fn defenders_can_hurt_each_other_and_the_beacon() {
    let mut bout = bare("defence", &[None; 2]);
    shoot(&mut bout, Weapon::White, vec2(8.0, 6.0), Vec2::X);
    shoot(&mut bout, Weapon::White, vec2(-3.0, 0.0), Vec2::X);
    let game = &bout.wait(20).game;
    assert!(matches!(game.goal, Goal::Siege(siege) if siege.health == 389.0));
    assert!(game.fighters[1].health == 89.0 && game.players[0].score == 0);
}

#[test]
fn a_scarab_mirrors_shots_from_the_front_only() {
    let [front, back] = [1.0, -1.0].map(|way| {
        let mut bout = bare("defence", &[None]);
        bout.game.pests = vec![Pest::new(Species::Scarab, vec2(6.0, 0.0), 0, &bout.content.tuning)];
        shoot(&mut bout, Weapon::White, vec2(6.0 - 2.0 * way, 0.0), Vec2::X * way);
        (30.0 - bout.wait(8).game.pests[0].health, bout.game.shots.len())
    });
    assert!(front.0 < 1.5 && front.1 == 1 && back == (11.0, 0));
}

#[test]
fn cover_grows_back_where_there_are_no_rounds() {
    let mut bout = Match::of("capture-the-flag", "atrium", 1, &[None; 2]);
    bout.game.bodies.clear();
    assert!(bout.wait(1400).game.bodies.len() > 10);
}
