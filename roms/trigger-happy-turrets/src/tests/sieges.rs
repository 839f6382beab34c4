use vectorcade_kit::{Bot, Outcome, Skill};

use super::Siege;
use crate::{SIEGE, Survivor, content::Species};

/// The waves held, of ten, by a bot that buys only from this list if there is one.
fn held(mode: &str, map: &str, seed: u64, skill: Skill, only: Option<&'static [Species]>) -> u32 {
    let mut siege = Siege::of(mode, map, seed, &[None]);
    let mut bot = Survivor::new(&siege.content, 0, skill, seed);
    bot.shopping = only.unwrap_or(bot.shopping);
    while siege.status().outcome == Outcome::Unfinished {
        siege.input.pads[0] = bot.pad(&siege.content, &siege.game);
        assert!(siege.wait(1).game.ticks < 108_000, "{map} {seed} never ends");
    }
    siege.game.spawner.wave
}

fn maps() -> impl Iterator<Item = &'static str> {
    SIEGE.levels.iter().map(|level| level.name)
}

#[test]
fn the_expert_wins_every_map_and_doing_nothing_loses_every_map() {
    for map in maps() {
        assert_eq!(held("siege", map, 1, Skill::Expert, None), 10, "{map}");
        let mut idle = Siege::of("siege", map, 1, &[None]);
        idle.finish(20_000);
        assert_eq!((idle.status().outcome, idle.game.spawner.wave), (Outcome::Lost, 0), "{map}");
    }
}

#[test]
fn two_drones_win_together() {
    let mut siege = Siege::of("siege", "scrapyard", 1, &[Some(Skill::Casual); 2]);
    siege.finish(108_000);
    assert_eq!(siege.status().outcome, Outcome::Won);
}

#[test]
fn endless_goes_past_the_tenth_wave_and_ends() {
    assert!((11..40).contains(&held("endless", "back-alley", 1, Skill::Expert, None)));
}

#[test]
#[ignore = "a sweep"]
fn the_expert_always_wins_and_no_single_turret_wins_them_all() {
    let sweep = |skill, only| {
        let by_map =
            Vec::from_iter(maps().map(|map| {
                Vec::from_iter((1..=10).map(|seed| held("siege", map, seed, skill, only)))
            }));
        println!("{skill:?} {only:?}: {by_map:?}");
        Vec::from_iter(by_map.iter().map(|waves| waves.iter().filter(|&&held| held == 10).count()))
    };
    let wins = [Skill::Expert, Skill::Casual, Skill::Novice].map(|skill| sweep(skill, None));
    let lone_wins = [&[Species::Cat], &[Species::Horse], &[Species::Roomba]]
        .map(|only| sweep(Skill::Expert, Some(only)));
    assert_eq!(wins[0], [10; 3]);
    assert!(lone_wins.iter().all(|wins| wins.contains(&0)), "{lone_wins:?}");
}
