use glam::vec2;
use vectorcade_kit::{Bot, Ghost, Medal, Medium, Outcome, Picture, Skill, View};

use super::{pictures::drawn, *};
use crate::{Pilot, rules::Phase};

#[test]
fn a_race_waits_for_the_start_and_counts_laps_only_forwards() {
    let mut play = Play::seated(built_in("halo"), 2, 1);
    let grid = play.ship().at;
    play.hold(thrust(Vec2::X), 179);
    assert_eq!((play.ship().at, play.heard("countdown")), (grid, 3));
    for _ in 0..4 {
        play.hold(thrust(Vec2::X), 120);
        assert!(play.ship().progress > 0.0);
        play.hold(thrust(-Vec2::X), 120);
        assert!(play.ship().progress < 3.0);
    }
    assert_eq!(play.ship().laps, 0);
}

#[test]
fn a_racers_shot_shoves_a_rival_and_does_no_harm() {
    let mut play = Play::seated(built_in("halo"), 2, 1);
    play.wait(200);
    let line = play.game.ships[1].at - play.ship().at;
    play.shoot(line, 45);
    play.wait(5);
    assert!(play.game.ships[1].velocity.dot(line) > 5.0 && play.game.ships[1].meter == 100.0);
}

#[test]
fn an_idle_racer_is_always_on_screen_and_never_wins() {
    for level in NeonFire::INFO.modes[2].levels {
        let Play { content, mut game, .. } = Play::seated(level.text, 2, 1);
        let mut bot = Pilot::new(&content, 1, Skill::Casual, 1);
        while !game.is_over() && game.elapsed < 18_000 {
            game.step(&content, &Input::only(1, bot.pad(&content, &game)), &mut Cues::muted());
            for ship in game.ships.iter().filter(|_| !game.is_over()) {
                let seen = game.camera.projection().project(ship.at.extend(0.0)).unwrap();
                assert!(seen.abs().cmplt(vec2(1.28, 0.95)).all(), "{} {seen}", level.name);
            }
        }
        assert_eq!((game.phase, game.ships[1].laps), (Phase::Won(1), 3), "{}", level.name);
        let summary = game.summary(&content);
        assert_eq!((summary.ticks, summary.lines[0].1.as_str()), (Some(game.elapsed - 180), "P2"));
    }
}

#[test]
fn waves_go_on_until_everyone_is_down_and_each_brings_the_fallen_back() {
    let mut play = Play::seated(built_in("the-pit"), 2, 1);
    play.wait(130);
    play.game.ships[1].meter = 0.0;
    play.endure_until(|game| game.wave.unwrap().number == 2);
    assert!(play.game.ships[1].is_flying() && play.game.enemies.len() == 1);
    play.wait(9000);
    assert_eq!(play.game.status(&play.content).outcome, Outcome::Lost);
}

#[test]
fn the_seed_decides_the_waves() {
    let [one, again, other] = [20270102, 20270102, 20270103].map(|seed| {
        let mut play = Play::seated(built_in("the-pit"), 1, seed);
        play.endure(300);
        serde_json::to_string(&play.game.swarm).unwrap()
    });
    assert!(one == again && one != other);
}

#[test]
fn a_late_wave_has_hundreds_of_enemies_a_small_state_and_few_large_flashes() {
    let mut play = Play::seated(built_in("the-pit"), 4, 1);
    play.game.wave.as_mut().unwrap().number = 14;
    let (mut most, mut flashes) = (0, Vec::new());
    for tick in 0..1200 {
        play.game.ships.iter_mut().for_each(|ship| ship.meter = 100.0);
        if tick > 600 && tick % 5 == 0 {
            play.game.enemies.iter_mut().take(1).for_each(|enemy| enemy.health = 0.0);
        }
        play.wait(1);
        most = most.max(play.game.swarm.len());
        let large = |cue: Cue| matches!(cue, Cue::Pulse { .. } | Cue::Flare { radius: 1.45.., .. });
        flashes.push(play.cues.drain(..).map(large).filter(|&it| it).count());
    }
    assert!(most > 300 && serde_json::to_string(&play.game).unwrap().len() < 30_000);
    assert_eq!(flashes.windows(60).map(|second| second.iter().sum()).max(), Some(3_usize));
}

fn won_at(level: &str, seconds: u32) -> Play {
    let mut play = Play::new(level);
    play.game.elapsed = seconds * 60 - 1;
    play.ship().at = play.content.level.goal.unwrap();
    play.wait(1);
    play
}

#[test]
fn medals_go_by_time() {
    let level = format!("medals = {{ gold = 10, silver = 20, bronze = 30 }}\n{}", yard(""));
    let medals = [10, 11, 30, 31].map(|seconds| {
        let play = won_at(&level, seconds);
        play.game.summary(&play.content).medal
    });
    assert_eq!(medals, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]);
}

#[test]
fn only_the_last_level_plays_the_ending_and_each_sector_has_its_song() {
    for (index, level) in NeonFire::INFO.modes[0].levels.iter().enumerate() {
        let mut play = won_at(level.text, 60);
        assert_eq!(play.game.hearing(&play.content).song, NeonFire::INFO.songs[index / 3].name);
        play.wait(26 * 60);
        let texts = drawn(&play, &play.game, Medium::Pixels, false).hud.texts;
        let home = texts.iter().any(|it| it.text == "You are home.");
        assert_eq!([home, play.game.summary(&play.content).ending > 26.0], [index == 11; 2]);
    }
}

#[test]
fn a_ghost_is_drawn_where_it_was_with_the_split_of_each_room() {
    let enter_after = |ticks| {
        let mut play = Play::new(FIRST_LIGHT);
        play.wait(ticks);
        play.ship().at = play.content.rooms[1].entrance;
        play.wait(1);
        play
    };
    let (best, ours) = (enter_after(60).game, enter_after(150));
    for medium in [Medium::Pixels, Medium::Ascii] {
        let ghost = Ghost { now: &best, previous: &best, finish: &best };
        let (view, mut picture) = (View::new(vec2(1.5, 1.0), medium), Picture::default());
        ours.game.draw_ghost(ghost, &ours.content, &view, &mut picture);
        assert_eq!(picture.hud.texts[0].text, "+1.50");
        let at = picture.marks.first().map_or_else(|| picture.world.beams[0].ends[0], |it| it.at);
        assert!(at.truncate().distance(best.ships[0].at) < 1.2 && picture.world.faces.is_empty());
    }
}
