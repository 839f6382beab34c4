use vectorcade_kit::{Bout, Outcome, Pad, Skill};

use super::{Desk, example, tuning};
use crate::{
    GenerationGame,
    design::{Aim, Design},
    game::Phase,
    generator::{Search, aside, differ, is_won_by, waving},
    screen::start_hand,
};

/// The game from a seed, and the ticks that finding it took.
fn generate(seed: u64) -> (Design, u32) {
    let tuning = tuning();
    let mut search = Search::new(seed, &tuning);
    let ticks = (1..5000).find(|_| search.advance(&tuning)).expect("a game is found");
    (search.candidate, ticks)
}

fn assert_worth_playing(design: &Design) {
    let tuning = tuning();
    assert!(design.check().is_ok() && design.rule_places().len() >= 2);
    assert!([start_hand, aside].into_iter().all(|hand| !is_won_by(design, &tuning, &mut 0, hand)));
    for (kind, rule) in design.rule_places() {
        let mut without = design.clone();
        without.kinds[kind].rules.remove(rule);
        assert!(differ(design, &without, &tuning, &mut 0));
    }
}

#[test]
fn a_seed_gives_one_game_and_it_is_worth_playing() {
    let (design, _) = generate(1);
    assert_worth_playing(&design);
    assert!(generate(1).0 == design && generate(2).0 != design);
}

#[test]
fn the_bot_wins_a_run_of_generated_games_without_a_loss() {
    let mut bout =
        Bout::<GenerationGame>::of("generated", "five-new-games", 3, &[Some(Skill::Expert)]);
    bout.content.tuning.generator.games = 2.0;
    bout.finish(10_000);
    assert_eq!((bout.status().outcome, bout.game.wins, bout.game.losses), (Outcome::Won, 2, 0));
}

#[test]
fn the_workshop_generates_in_slices_and_undo_brings_the_old_game_back() {
    let mut desk = Desk::at("sheepdog");
    assert_eq!(desk.click("Generate").bout.game.phase, Phase::Generating);
    while desk.hold(Pad::default(), 1).bout.game.phase == Phase::Generating {}
    assert_ne!(*desk.design(), example("sheepdog"));
    assert_eq!(*desk.click("Edit, Undo").design(), example("sheepdog"));
}

#[test]
fn mutating_changes_exactly_one_rule() {
    let mut desk = Desk::at("opposites");
    for _ in 0..60 {
        let before = desk.design().clone();
        let after = desk.click("Mutate").design();
        let differs = |&&(kind, rule): &&(usize, usize)| {
            before.kinds[kind].rules[rule] != after.kinds[kind].rules[rule]
        };
        assert_eq!(
            (before.rule_places().iter().filter(differs).count(), after.rule_places().len()),
            (1, 4)
        );
    }
}

#[test]
#[ignore = "a sweep"]
fn generated_games_are_quick_to_find_varied_and_seldom_won_by_luck() {
    let (mut waits, mut goals, mut lucky) = (Vec::new(), [0; 4], 0);
    for (design, ticks) in (100..140).map(generate) {
        assert_worth_playing(&design);
        waits.push(ticks);
        goals[match design.goal.aim {
            Aim::Above(_) => 0,
            Aim::Zone { .. } => 1,
            Aim::Colour(_) => 2,
            Aim::Apart(_) => 3,
        }] += 1;
        // Other waving than the generator's own.
        lucky +=
            (100..110).filter(|&seed| is_won_by(&design, &tuning(), &mut 0, waving(seed))).count();
    }
    waits.sort_unstable();
    println!("ticks {waits:?}; above, zone, colour, apart {goals:?}; {lucky} of 400 wavings won");
    assert!(waits[20] <= 75 && goals.iter().all(|&count| count >= 2) && lucky <= 40);
}
