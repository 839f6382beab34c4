//! The measurements in the game's page. Add `--nocapture` to see them.

use vectorcade_kit::{Asset, Bot, Rng, Skill, TICK};

use super::{
    bot::{run, solo},
    pictures::random_pad,
    *,
};
use crate::Pilot;

const CAMPAIGN: &[Asset] = NeonFire::INFO.modes[0].levels;

/// These runs are the attract demos, and set the medal times.
fn expert_takes_gold_on_seed_one(sector: usize) {
    for level in &CAMPAIGN[sector * 3..][..3] {
        let run = solo(level.text, Skill::Expert, 1);
        let (seconds, gold) =
            (run.ticks as f32 * TICK, Play::new(level.text).content.level.medals.unwrap().gold);
        println!(
            "{}: expert {seconds:.1} s, gold {gold} s, doors {:.2?}",
            level.name, run.to_spare
        );
        assert!(run.won && run.deaths == 0 && (1.1..1.4).contains(&(gold / seconds)), "{run:?}");
        assert!(sector > 0 || !run.to_spare.is_empty() && run.to_spare.iter().all(|&it| it >= 0.3));
    }
}

#[test]
fn the_expert_takes_gold_in_the_first_two_sectors() {
    (0..2).for_each(expert_takes_gold_on_seed_one);
}

#[test]
fn the_expert_takes_gold_in_the_last_two_sectors() {
    (2..4).for_each(expert_takes_gold_on_seed_one);
}

#[test]
#[ignore = "a sweep"]
fn the_expert_wins_every_level_on_other_seeds_and_so_does_a_pair() {
    // The bot's own tests play the first level in these ways, and on more seeds.
    for level in &CAMPAIGN[1..] {
        let pair =
            run(level.text, 2, 1, |content, seat| Pilot::new(content, seat, Skill::Casual, 1));
        let runs = [2, 3, 4].map(|seed| solo(level.text, Skill::Expert, seed));
        println!(
            "{}: expert deaths {:?}, pair {}",
            level.name,
            runs.each_ref().map(|it| it.deaths),
            pair.deaths
        );
        assert!(pair.won && runs.iter().all(|run| run.won), "{pair:?} {runs:?}");
    }
}

#[test]
#[ignore = "a sweep"]
fn the_casual_bot_copes_with_the_first_sector_and_dies_more_in_each_after_it() {
    let mut by_sector = [0; 4];
    for (index, level) in CAMPAIGN.iter().enumerate() {
        let runs = std::thread::scope(|scope| {
            let play = |seed| scope.spawn(move || solo(level.text, Skill::Casual, seed));
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(play).map(|thread| thread.join().unwrap())
        });
        let deaths: u32 = runs.iter().map(|run| run.deaths).sum();
        let wins = runs.iter().filter(|run| run.won).count();
        let easy = runs.iter().filter(|run| run.won && run.deaths <= 5).count();
        println!(
            "{}: casual wins {wins}, {easy} within five deaths, {deaths} deaths in all",
            level.name
        );
        assert!(index >= 3 || easy >= 8);
        by_sector[index / 3] += deaths;
    }
    assert!(by_sector.is_sorted_by(|one, next| one < next), "{by_sector:?}");
}

/// It is put in each room in turn, with the fight won, so that only the room's traps and doors can
/// stop it.
#[test]
#[ignore = "a sweep"]
fn every_level_has_a_room_that_the_expert_cannot_leave_without_recoil() {
    let tuning = NeonFire::INFO.tuning.replace("recoil = 3.4", "recoil = 0");
    for level in CAMPAIGN {
        let (content, start) = (load(&tuning, level.text).unwrap(), Play::new(level.text).game);
        let stops = |&room: &usize| {
            let (mut game, mut bot) = (start.clone(), Pilot::new(&content, 0, Skill::Expert, 1));
            game.room = room;
            game.reset_room(&content, false);
            (0..5400).all(|_| {
                game.step(&content, &Input::only(0, bot.pad(&content, &game)), &mut Cues::muted());
                game.room == room && !game.is_won()
            })
        };
        let room = (0..content.rooms.len()).find(stops).expect(level.name);
        println!("{}: thrust alone stops in {}", level.name, content.level.rooms[room].name);
    }
}

#[test]
#[ignore = "a sweep"]
fn standing_still_or_firing_at_random_wins_nothing() {
    for (level, seed) in CAMPAIGN.iter().flat_map(|level| (0..=10).map(move |seed| (level, seed))) {
        let Play { content, mut game, .. } = Play::seated(level.text, 1, seed);
        let rng = &mut Rng::new(seed, 9);
        while game.elapsed < 36_000 {
            let pad = random_pad(rng);
            let pad =
                if seed == 0 { Pad::default() } else { Pad { buttons: pad.buttons & 3, ..pad } };
            (0..=rng.below(60))
                .for_each(|_| game.step(&content, &Input::only(0, pad), &mut Cues::muted()));
            assert!(!game.is_won(), "{} on seed {seed}", level.name);
        }
    }
}
