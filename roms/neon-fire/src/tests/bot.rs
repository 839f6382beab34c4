use vectorcade_kit::{Bot, Skill};

use super::*;
use crate::Pilot;

#[test]
#[ignore]
fn probe() {
    let env = |k: &str, d: u64| std::env::var(k).map_or(d, |v| v.parse().unwrap());
    let skill = [Skill::Novice, Skill::Casual, Skill::Expert][env("SKILL", 2) as usize];
    for seed in env("FROM", 1)..=env("TO", 4) {
        let t = std::time::Instant::now();
        let mut play = Play::seated(FIRST_LIGHT, 1, seed);
        let load = t.elapsed();
        let mut bot = Pilot::new(&play.content, 0, skill, seed);
        if env("ONE", 0) == 1 {
            bot = bot.with_one_stick();
        }
        let start = play.game.clone();
        let (mut log, mut pads, mut size) = (String::new(), vec![], 0);
        let t = std::time::Instant::now();
        while !play.game.is_won() && play.game.elapsed < 20000 {
            let pad = bot.pad(&play.content, &play.game);
            let before = play.game.clone();
            pads.push(pad);
            play.hold(pad, 1);
            let (g, s) = (&play.game, &play.game.ships[0]);
            if g.elapsed % 60 == 0 {
                size = size.max(serde_json::to_string(g).unwrap().len());
            }
            if g.room != before.room {
                log += &format!(" R{}@{}", g.room + 1, g.elapsed);
            }
            for (i, y) in [(0, -31.5), (1, -0.5)] {
                if before.ships[0].at.y < y && s.at.y >= y && s.at.x < -35.0 {
                    log += &format!(
                        " door{:.0}%",
                        100.0 * g.countdowns[i] / play.content.level.switches[i].countdown
                    );
                }
            }
            if s.since_hurt == 0.0 && s.meter < before.ships[0].meter - 2.0
                || s.deaths > before.ships[0].deaths
            {
                log += &format!(
                    " -{:.0}{}",
                    before.ships[0].meter - s.meter,
                    if s.meter == 0.0 { "DEAD" } else { "" }
                );
            }
        }
        let bot_us = t.elapsed().as_secs_f64() * 1e6 / pads.len() as f64;
        let (t, mut g) = (std::time::Instant::now(), start);
        for &p in &pads {
            g.step(&play.content, &Input::only(0, p), &mut Cues::default());
        }
        log.truncate(200);
        println!(
            "{seed} won={} deaths={} t={} at={:.0} bot={bot_us:.0}us step={:.2}us load={load:?} json={size}{log}",
            g.is_won(),
            g.ships[0].deaths,
            g.elapsed,
            g.ships[0].at,
            t.elapsed().as_secs_f64() * 1e6 / pads.len() as f64
        );
    }
}
