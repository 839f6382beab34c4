use vectorcade_kit::{Outcome, Skill};

use super::*;

fn wins(play: &Play) -> Vec<u32> {
    play.game.players.iter().map(|player| player.wins).collect()
}

fn reach(play: &mut Play, phase: Phase) {
    play.until(9000, |it| it.game.phase == phase).unwrap();
}

#[test]
fn the_last_one_standing_takes_the_round_and_nobody_does_if_all_die() {
    let mut play = fight(OPEN);
    play.knock_out(&[0, 1]);
    assert_eq!(play.wait(120).game.phase, Phase::Fight);
    play.knock_out(&[3]);
    reach(&mut play, Phase::Ready);
    assert_eq!(wins(&play), [0, 0, 1, 0]);

    reach(&mut play, Phase::Fight);
    play.wait(1).knock_out(&[0, 1, 2, 3]);
    reach(&mut play, Phase::Ready);
    assert_eq!((wins(&play), play.game.number), (vec![0, 0, 1, 0], 3));
    assert!(play.status().seats.iter().map(|it| it.deaths).eq([2, 2, 1, 2]));
}

#[test]
fn five_rounds_win_the_match_and_each_starts_afresh() {
    let mut play = seated(&with_row(". . . . x . . . ."), "classic", 2, 1);
    let start = play.round().clone();
    for round in 1..=5 {
        assert!(play.round().blocks == start.blocks && play.round().jesters == start.jesters);
        play.jester(1).range = 9;
        play.bomb(1, ivec2(3, 4));
        play.knock_out(&[0]);
        play.until(999, |it| it.game.phase == Phase::Over || it.game.round.tick == 1).unwrap();
        assert_eq!(play.status().outcome == Outcome::Won, round == 5);
    }
    assert_eq!((play.status().winner, play.status().seats[1].score), (Some(1), 5 * 1010 + 2500));
}

#[test]
fn a_team_wins_together_and_a_partner_is_worth_no_points() {
    let mut play = seated(OPEN, "teams", 4, 1);
    play.bomb(2, ivec2(1, 0));
    assert!(!play.wait(200).jester(3).is_alive() && play.status().seats[2].score == 0);
    play.knock_out(&[2]);
    reach(&mut play, Phase::Scores);
    assert_eq!(wins(&play), [1, 1, 0, 0]);
}

#[test]
fn sudden_death_fills_the_arena_from_every_corner_alike_unless_it_is_off() {
    let mut play = fight(OPEN);
    play.jester(0).at = vec2(4.0, 3.0);
    assert_eq!(play.until(9000, |it| it.heard("alarm")), Some(80 * 60 - 1));
    play.until(99, |it| it.heard("thud")).unwrap();
    let fallen = play.game.round.blocks.iter().filter(|it| *it.1 == Block::Fallen);
    assert!(fallen.map(|it| it.0).eq([(0, 0), (8, 0), (0, 6), (8, 6)].map(IVec2::from)));
    assert_eq!(wins(play.wait(60)), [1, 0, 0, 0]);

    let mut play = seated(OPEN, "classic", 4, 1);
    assert_eq!(play.wait(9000).round().alive().count(), 4);
}

#[test]
fn the_clock_is_cut_short_once_a_crowd_is_down_to_two() {
    let mut play = fight(OPEN);
    play.knock_out(&[0, 1]);
    assert_eq!(play.until(9000, |it| it.heard("alarm")), Some(25 * 60));
}

#[test]
fn a_round_that_nobody_plays_ends_the_match() {
    let mut play = fight(OPEN);
    play.finish(9000).unwrap();
    assert_eq!((play.status().outcome, play.game.number), (Outcome::Lost, 1));
}

#[test]
fn the_replay_is_the_final_blow_exactly_and_changes_nothing() {
    for (arena, seed) in [("big-top", 1), ("grand-finale", 2), ("toy-factory", 3)] {
        let mut play = Play::of("battle", arena, seed, &[Some(Skill::Novice); 3]);
        let mut history = vec![play.game.round.clone()];
        play.until(12_000, |it| {
            history.extend((it.game.round.tick > 0).then(|| it.game.round.clone()));
            it.game.phase == Phase::Cheer
        });
        let (status, mut knockouts) = (play.status(), 0);
        history.pop();
        reach(&mut play, Phase::Replay);
        while play.game.phase == Phase::Replay {
            assert_eq!(play.game.tape.newer, history[play.game.tape.newer.tick as usize]);
            knockouts += u32::from(play.wait(1).heard("knockout"));
        }
        assert!(knockouts > 0 && play.status() == status);
    }
}

#[test]
fn fire_skips_the_replay_but_not_a_button_held_from_the_fight() {
    let length = |pressed_at: u32| {
        let mut play = seated(OPEN, "battle", 2, 1);
        play.knock_out(&[0]);
        reach(&mut play, Phase::Replay);
        play.wait(pressed_at).input.pads[1] = Pad::default().holding(Button::Fire);
        pressed_at + play.until(999, |it| it.game.phase == Phase::Scores).unwrap()
    };
    assert!(length(50) == 51 && length(0) > 150);
}
