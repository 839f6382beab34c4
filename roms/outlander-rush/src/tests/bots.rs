use vectorcade_kit::{Bot, Cues, Rng, Skill};

use super::*;
use crate::{
    Commander, Content,
    rules::{Order, Tower},
};

/// The maps from this one on need towers to be moved.
const LATER: usize = 5;

fn content(level: &str) -> Content {
    Play::of("campaign", level, 1, &[None]).content
}

fn played(content: &Content, seed: u64, mut bot: Commander) -> OutlanderRush {
    let mut game = OutlanderRush::new(content, seed, false);
    while !game.is_over() {
        game.advance(content, bot.pad(content, &game), &mut Cues::muted());
    }
    game
}

fn expert(content: &Content) -> Commander {
    Commander::new(content, 0, Skill::Expert, 0)
}

fn with_only(content: &Content, kind: TowerKind) -> Commander {
    let mut bot = expert(content);
    bot.arsenal = [kind; 5];
    bot
}

#[test]
fn the_expert_wins_every_map() {
    for level in MAPS {
        let mut play = Play::of("campaign", level.name, 1, &[Some(Skill::Expert)]);
        play.finish(60_000);
        assert_eq!(play.status().outcome, Outcome::Won, "{}", level.name);
    }
}

#[test]
fn doing_nothing_loses_every_map() {
    for level in MAPS {
        let mut play = Play::of("campaign", level.name, 1, &[None]);
        play.finish(9000);
        assert_eq!(play.status().outcome, Outcome::Lost, "{}", level.name);
    }
}

#[test]
fn no_one_kind_of_tower_wins_every_map() {
    for kind in TowerKind::ALL {
        let mut maps = MAPS.iter().rev().map(|level| content(level.name));
        assert!(
            maps.any(|it| played(&it, 1, with_only(&it, kind)).phase == Phase::Lost),
            "{kind:?}"
        );
    }
}

#[test]
fn an_expert_that_never_moves_a_tower_wins_the_first_map_and_loses_the_later_ones() {
    let phase = |index: usize| {
        let content = content(MAPS[index].name);
        let mut bot = expert(&content);
        bot.moves = false;
        played(&content, 1, bot).phase
    };
    assert_eq!(phase(0), Phase::Won);
    assert!((LATER..MAPS.len()).all(|index| phase(index) == Phase::Lost));
}

/// The health that five fixed towers lose, were there no end to it. They upgrade in turn.
fn harm_to(content: &Content, layout: &[(TowerKind, IVec2); 5], give_up: u32) -> u32 {
    const PLENTY: u32 = 1000;
    let (mut game, cues) = (OutlanderRush::new(content, 1, false), &mut Cues::muted());
    game.towers = layout.map(|(kind, cell)| Tower::new(content, kind, cell, 0)).into();
    game.health = PLENTY;
    while !game.is_over() && PLENTY - game.health <= give_up {
        let tower = (0..5).min_by_key(|&it| game.towers[it].rank).unwrap();
        if let Some(price) =
            game.towers[tower].upgrade_price(content).filter(|&it| it <= game.scrap)
        {
            game.obey(content, Order::Upgrade { tower, price }, cues);
        }
        if game.phase == Phase::Rest && game.clock > 150 {
            game.obey(content, Order::Call, cues);
        }
        game.battle(content, cues);
    }
    PLENTY - game.health
}

/// The least harm that a hill climb over places and kinds can find.
fn least_harm_to_fixed_towers(content: &Content, tries: u32, seed: u64) -> u32 {
    let (spots, mut dice) = (Vec::from_iter(content.map.spots()), Rng::new(seed, 0));
    let opening = played(content, 1, expert(content));
    let mut best = std::array::from_fn(|it| (opening.towers[it].kind, opening.towers[it].cell));
    let mut least = harm_to(content, &best, 900);
    for _ in 0..tries {
        let (mut layout, index) = (best, dice.below(5) as usize);
        let spot = spots[dice.below(spots.len() as u32) as usize];
        match layout.iter().position(|it| it.1 == spot) {
            Some(other) => layout.swap(index, other),
            None if dice.chance(0.2) => layout[index].0 = TowerKind::ALL[dice.below(3) as usize],
            None => layout[index].1 = spot,
        }
        let harm = harm_to(content, &layout, least);
        if harm <= least {
            (best, least) = (layout, harm);
        }
    }
    least
}

#[test]
#[ignore = "a long search"]
fn no_fixed_placement_that_a_search_finds_wins_a_later_map() {
    for level in &MAPS[LATER..] {
        let least = least_harm_to_fixed_towers(&content(level.name), 600, 1);
        println!("{}: the best fixed towers lose {least} health", level.name);
        assert!(least >= 10, "{}", level.name);
    }
}

#[test]
#[ignore = "a sweep"]
fn the_expert_wins_every_map_on_every_seed() {
    println!("Wins in 10, and mean health: novice, casual, expert; only guns, mortars, lances");
    for level in MAPS {
        let content = content(level.name);
        let skills = [Skill::Novice, Skill::Casual, Skill::Expert]
            .map(|it| Commander::new(&content, 0, it, 0));
        let bots = skills.into_iter().chain(TowerKind::ALL.map(|kind| with_only(&content, kind)));
        let results = Vec::from_iter(bots.map(|bot| {
            let healths = (0..10).map(|seed| played(&content, seed, bot.clone()).health);
            healths.fold((0, 0), |(wins, sum), health| (wins + u32::from(health > 0), sum + health))
        }));
        let cells =
            results.iter().map(|&(wins, sum)| format!(" {wins} ({:.1}) |", sum as f32 / 10.0));
        println!("| `{}` |{}", level.name, String::from_iter(cells));
        assert_eq!(results[2].0, 10, "{}", level.name);
    }
}
