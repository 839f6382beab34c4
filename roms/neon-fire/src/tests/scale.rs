//! Large levels and crowds. Times are printed for the game's page, and never asserted.

use std::time::{Duration, Instant};

use vectorcade_kit::{Bot, Medium, Skill};

use super::{pictures::drawn, *};
use crate::Pilot;

/// Sixty-four rooms that wind over 300 by 300, with 42 fights, 83 doors and 128 traps.
fn vast_level() -> String {
    let centre = |room: i32| {
        let (row, column) = (room / 8, room % 8);
        [if row % 2 == 0 { column } else { 7 - column } * 40 - 140, row * 40 - 140]
    };
    let mut level = format!("goal = {:?}\n", centre(64));
    for room in 0..64 {
        let ([x, y], [from_x, from_y]) = (centre(room), centre((room - 1).max(0)));
        let entrance = [x + (from_x - x) / 5, y + (from_y - y) / 5];
        level += &format!(
            "[[floors]]\npath = [[{x}, {y}], {:?}]
            [[saws]]\nat = [{}, {}]\nsway = [1, -1]\nperiod = 3
            [[wells]]\nat = [{}, {}]\nradius = 3
            [[rooms]]\nshape = {{ circle = [{x}, {y}, 11] }}\nentrance = {entrance:?}\n",
            centre(room + 1),
            x + 6,
            y + 6,
            x - 6,
            y - 6,
        );
        if room % 3 != 0 {
            level += &format!("enemies = [{{ kind = 'drone', at = [{x}, {y}] }}]\n");
        }
    }
    level
}

/// Lets the expert play, and prints what that cost.
fn measure(name: &str, mut play: Play, ticks: u32) -> Play {
    let mut bot = Pilot::new(&play.content, 0, Skill::Expert, 1);
    let (mut thoughts, mut stepping, mut busiest) = (Vec::new(), Duration::ZERO, (0, 0, 0));
    while !play.game.is_over() && play.game.elapsed < ticks {
        let began = Instant::now();
        let input = Input::only(0, bot.pad(&play.content, &play.game));
        thoughts.push(began.elapsed());
        let began = Instant::now();
        play.game.step(&play.content, &input, &mut Cues::default());
        stepping += began.elapsed();
        if play.game.elapsed.is_multiple_of(30) {
            let picture = drawn(&play, &play.game, Medium::Pixels, false);
            let layers = [picture.floor, picture.world, picture.hud];
            let (lines, faces) =
                (layers.iter().map(|it| it.beams.len()), layers.iter().map(|it| it.faces.len()));
            busiest = busiest.max((lines.sum(), faces.sum(), play.game.elapsed));
        }
    }
    thoughts.sort();
    let count = thoughts.len();
    println!(
        "{name}: step {:.1?}, bot {:.2?} (99.9% within {:.1?}), state {} bytes, most (lines, faces, tick) {busiest:?}",
        stepping / count as u32,
        thoughts.iter().sum::<Duration>() / count as u32,
        thoughts[count * 999 / 1000],
        serde_json::to_string(&play.game).unwrap().len(),
    );
    play
}

#[test]
#[ignore = "a sweep"]
fn a_level_ten_times_the_usual_size_and_a_full_swarm_are_played_through() {
    assert!(measure("first-light", Play::new(FIRST_LIGHT), 18_000).game.is_won());
    let began = Instant::now();
    let vast = Play::new(&vast_level());
    println!("the vast level loads in {:.0?}", began.elapsed());
    assert!(measure("vast", vast, 72_000).game.is_won());

    let mut late = Play::new(built_in("the-pit"));
    late.content.tuning.mite.damage = 0.0;
    late.game.wave.as_mut().unwrap().number = 16;
    late.endure(600);
    assert!(late.game.swarm.len() > 350);
    measure("wave 17", late, 1200);
}
