use std::ops::RangeInclusive;

use vectorcade_kit::{Bot, Skill};

use super::*;
use crate::{Pilot, space::Capsule};

const TEN_MINUTES: u32 = 36_000;

/// Two rooms that share nothing with the first level: a door behind a door, and a fight in a maze.
const STRANGE: &str = "
    title = 'Strange'
    goal = [56, 3]
    floors = [
        { points = [[0, 0], [60, 0], [60, 6], [50, 6], [50, 24], [28, 24], [28, 6], [12, 6], [12, 30], [0, 30]] },
    ]
    walls = [
        { points = [[34, 4], [36, 4], [36, 19], [34, 19]] },
    ]
    doors = [
        { name = 'inner', ends = [[0, 22], [12, 22]] },
        { name = 'outer', ends = [[20, 0], [20, 6]] },
        { name = 'exit', ends = [[52, 0], [52, 6]] },
    ]
    switches = [
        { at = [2, 28], countdown = 12, opens = ['outer'] },
        { at = [2, 2], countdown = 30, opens = ['inner'] },
    ]
    rotors = [{ at = [6, 16], radius = 3, turn = -60 }]
    [[rooms]]
    name = 'Doors'
    area = [[0, 0], [20, 30]]
    entrance = [8, 9]
    [[rooms]]
    name = 'Maze'
    area = [[28, 0], [50, 24]]
    entrance = [30, 3]
    doors = ['exit']
    enemies = [{ kind = 'turret', at = [43, 14] }, { kind = 'drone', at = [47, 22] }]";

#[derive(Debug)]
pub struct Run {
    pub won: bool,
    pub ticks: u32,
    pub deaths: u32,
    /// The share of each switch's countdown that was left on passing its door.
    pub to_spare: Vec<f32>,
}

pub fn run(level: &str, players: usize, seed: u64, hire: impl Fn(&Content, usize) -> Pilot) -> Run {
    let Play { content, mut game, .. } = Play::seated(level, players, seed);
    let mut bots: Vec<Pilot> = (0..players).map(|seat| hire(&content, seat)).collect();
    let mut to_spare = Vec::new();
    while !game.is_over() && game.elapsed < TEN_MINUTES {
        let (mut input, from) = (Input::default(), game.ships[0].at);
        for (pad, bot) in input.pads.iter_mut().zip(&mut bots) {
            *pad = bot.pad(&content, &game);
        }
        game.step(&content, &input, &mut Cues::muted());
        let path = Capsule::new(from, game.ships[0].at, 0.0);
        let passes = |&switch: &usize| {
            let door = content.switches[switch].opens.trailing_zeros() as usize;
            let side =
                |at| content.doors[door].direction.perp_dot(at - content.doors[door].from) > 0.0;
            door < content.doors.len()
                && content.doors[door].touches(&path)
                && side(path.from) != side(path.to())
        };
        if let Some(switch) = game.urgent_switch(&content).filter(passes) {
            to_spare.push(game.countdowns[switch] / content.level.switches[switch].countdown);
        }
    }
    let deaths = game.ships.iter().map(|ship| ship.deaths).sum();
    Run { won: game.is_won(), ticks: game.elapsed, deaths, to_spare }
}

pub fn solo(level: &str, skill: Skill, seed: u64) -> Run {
    run(level, 1, seed, |content, seat| Pilot::new(content, seat, skill, seed))
}

fn expert_wins_unscathed(seeds: RangeInclusive<u64>) {
    for seed in seeds {
        let run = solo(FIRST_LIGHT, Skill::Expert, seed);
        println!("seed {seed}: {run:?}");
        assert!(run.won && run.deaths == 0 && run.ticks < 6000);
        assert!(run.to_spare.len() == 2 && run.to_spare.iter().all(|&share| share >= 0.3));
    }
}

#[test]
fn the_expert_wins_without_dying_and_with_time_to_spare() {
    expert_wins_unscathed(2..=2);
}

#[test]
#[ignore = "a sweep"]
fn the_expert_wins_on_ten_seeds() {
    expert_wins_unscathed(1..=10);
}

#[test]
fn one_eight_way_stick_and_two_buttons_are_enough() {
    let hire = |content: &_, seat| Pilot::new(content, seat, Skill::Expert, 1).with_one_stick();
    let mut play = Play::new(FIRST_LIGHT);
    let mut bot = hire(&play.content, 0);
    while !play.game.is_won() && play.game.elapsed < TEN_MINUTES {
        let pad = bot.pad(&play.content, &play.game);
        assert!(pad.aim == Stick::default() && pad.pointer.is_none() && !pad.holds(Button::Third));
        assert_eq!(pad.movement.axes(), pad.movement.axes().round());
        play.hold(pad, 1);
    }
    assert!(play.game.is_won());
}

#[test]
fn two_bots_finish_together() {
    let run = run(FIRST_LIGHT, 2, 1, |content, seat| Pilot::new(content, seat, Skill::Casual, 1));
    assert!(run.won, "{run:?}");
}

#[test]
fn the_bot_plays_a_level_that_it_has_never_seen() {
    let run = solo(STRANGE, Skill::Expert, 1);
    assert!(run.won, "{run:?}");
}

#[test]
fn the_examples_in_the_guide_load_and_can_be_played() {
    let guide =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/levels.md"))
            .unwrap();
    let examples = guide.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let runs: Vec<Run> = examples.map(|level| solo(level, Skill::Casual, 1)).collect();
    // The last is of waves, which no one wins.
    assert!(runs.iter().map(|run| run.won).eq([true, true, true, false]), "{runs:?}");
}
