use std::ops::Range;

use vectorcade_kit::Skill::{self, *};

use super::*;
use crate::{ARENAS, rules::Bomb};

#[derive(Debug, Default)]
struct Tally {
    wins: [u32; 4],
    own_goals: [u32; 4],
    /// Own goals with no rival, or rival's bomb, within four cells for a whole fuse.
    unforced: [u32; 4],
    seconds: u32,
}

fn seated_bots(mode: &str, arena: &str, seed: u64, skills: &[Skill]) -> Play {
    Play::of(mode, arena, seed, &Vec::from_iter(skills.iter().copied().map(Some)))
}

/// The first round on each seed, taking the arenas in turn.
fn tally(mode: &str, arenas: usize, skills: &[Skill], seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for (seed, arena) in seeds.zip(ARENAS[..arenas].iter().cycle()) {
        let (mut play, mut last_pressed) = (seated_bots(mode, arena.name, seed, skills), [0; 4]);
        let ended = play.until(36_000, |it| {
            let round = &it.game.round;
            for (seat, me) in round.jesters.iter().enumerate().filter(|it| it.1.is_alive()) {
                let rivals = round.alive().filter(|it| it.team != me.team).map(|it| it.at);
                let bombs = round.bombs.iter().filter(|it| !it.is_of(seat)).map(|it| it.at);
                if rivals.chain(bombs).any(|at| at.distance(me.at) < 4.0) {
                    last_pressed[seat] = round.tick;
                }
            }
            it.game.phase == Phase::Cheer
        });
        tally.seconds += ended.expect("a round ends") / 60;
        for (seat, jester) in play.game.round.jesters.iter().enumerate() {
            let own_goal = jester.death.filter(|it| it.by == Some(seat as u8));
            tally.wins[seat] += u32::from(jester.is_alive());
            tally.own_goals[seat] += u32::from(own_goal.is_some());
            tally.unforced[seat] +=
                u32::from(own_goal.is_some_and(|it| it.tick > last_pressed[seat] + 180));
        }
    }
    println!("{mode}, {arenas} arenas, {skills:?}: {tally:?}");
    tally
}

fn with_a_bot(map: &str, skill: Skill) -> Play {
    let seats = vec![Seat::numbered(0, Some(skill)), Seat::numbered(1, None)];
    let mut play = Play::new(&arena(map), &Setup::new(&BoomBoomGo::INFO.modes[0], 1, seats));
    play.until(600, |it| it.game.round.tick > 0).unwrap();
    play
}

#[test]
fn a_bot_leaves_a_long_fuse_that_a_chain_will_cut_short() {
    let mut play = with_a_bot(&with_row(". . . # . . . . ."), Expert);
    play.bomb(1, ivec2(2, 2));
    let first = play.round().bombs[0];
    play.round().bombs[0].fuse = 60;
    play.round().bombs.push(Bomb { at: vec2(2.0, 4.0), fuse: 900, ..first });
    (play.jester(0).at, play.jester(0).bombs) = (vec2(1.0, 4.0), 0);
    let at = play.jester(0).cell();
    assert!(play.wait(65).round().blasts.iter().any(|it| it.cells().any(|cell| cell == at)));
    assert!(play.wait(60).jester(0).is_alive());
}

#[test]
fn every_strength_digs_collects_and_hunts_down_someone_who_stands_still() {
    for skill in [Novice, Casual, Expert] {
        let succeeds = |seed| {
            let mut play = Play::of("classic", "big-top", seed, &[Some(skill), None]);
            play.until(12_000, |it| it.game.phase == Phase::Cheer).unwrap();
            play.jester(0).latest.is_some() && !play.jester(1).is_alive()
        };
        assert!((0..6).filter(|&seed| succeeds(seed)).count() >= 2, "{skill:?}");
    }
}

#[test]
fn a_bot_shuts_a_rival_in_a_dead_end() {
    let mut play = with_a_bot(
        &with_row(". . . # . . . . .").replace(". # . # . # . # .", ". # # # . # . # ."),
        Expert,
    );
    (play.jester(0).at, play.jester(1).at) = (vec2(0.0, 4.0), vec2(2.0, 4.0));
    play.wait(10);
    play.hold(1, Vec2::NEG_X, 200);
    assert!(play.jester(0).is_alive() && !play.jester(1).is_alive());
}

#[test]
fn the_expert_beats_the_novice_in_a_sample() {
    assert!(tally("battle", ARENAS.len(), &[Expert, Novice], 0..14).wins[0] >= 11);
}

#[test]
#[ignore = "a sweep"]
fn over_200_rounds_each_strength_beats_the_one_below_and_the_expert_rarely_blunders() {
    for (mode, arenas) in [("battle", ARENAS.len()), ("classic", 1)] {
        let Tally { wins, unforced, .. } = tally(mode, arenas, &[Expert, Novice], 0..200);
        assert!(wins[0] >= 160 && unforced[0] < 10);
    }
    for pair in [[Expert, Casual], [Casual, Novice]] {
        let Tally { wins, .. } = tally("battle", ARENAS.len(), &pair, 0..200);
        assert!(wins[0] > wins[1] * 2);
    }
}

#[test]
#[ignore = "a sweep"]
fn over_200_rounds_no_corner_has_an_edge() {
    let Tally { wins, unforced, .. } = tally("battle", ARENAS.len(), &[Expert; 4], 0..200);
    let even = wins.iter().sum::<u32>() as f32 / 4.0;
    let chi_squared: f32 =
        wins.iter().map(|&it| (it as f32 - even) * (it as f32 - even) / even).sum();
    // Fair corners pass this nineteen times in twenty.
    assert!(chi_squared < 7.81 && unforced.iter().all(|&it| it < 10), "{chi_squared}");
}
