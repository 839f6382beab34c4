use glam::vec2;
use vectorcade_kit::Outcome;

use super::*;
use crate::LEVELS;

const EXPERT: Option<Skill> = Some(Skill::Expert);

/// Plays a match out. Also gives the longest that a bot pushed its stick and got nowhere.
fn play(mode: &str, level: &str, seed: u64, seats: &[Option<Skill>]) -> (Match, u32) {
    let mut bout = Match::of(mode, level, seed, seats);
    let (mut anchors, mut longest) = ([(Vec2::ZERO, 0); 4], 0);
    let ended = bout.until(60_000, |it| {
        assert!(it.game.fits(&it.content));
        for (seat, (fighter, anchor)) in it.game.fighters.iter().zip(&mut anchors).enumerate() {
            let may_rest = it.game.phase != Phase::Fight
                || !fighter.is_alive()
                || it.game.carries_flag(seat)
                || it.game.beacon().is_some();
            if may_rest || fighter.at.distance(anchor.0) > 0.7 {
                *anchor = (fighter.at, it.game.tick);
            }
            longest = longest.max(it.game.tick - anchor.1);
        }
        it.status().outcome != Outcome::Unfinished
    });
    assert!(ended.is_some(), "{mode} {level} {seed}");
    (bout, longest)
}

#[test]
fn bots_finish_every_mode_without_sticking() {
    for mode in LumenForce::INFO.modes {
        let (bout, still) = play(mode.name, "atrium", 1, &vec![EXPERT; mode.filled_seats]);
        assert!(bout.status().outcome == Outcome::Won && still < 300, "{} {still}", mode.name);
    }
}

#[test]
fn a_bot_banks_a_shot_round_cover() {
    let mut bout = bare("last-standing", &[EXPERT, None]);
    bout.content.tuning.fighter.speed = 0.01;
    (bout.game.fighters[0].at, bout.game.fighters[1].at) = (vec2(-4.0, 0.0), vec2(4.0, 0.0));
    bout.game.bodies = vec![
        slab(Material::Stone, Vec2::ZERO, Vec2::ONE),
        slab(Material::Mirror, vec2(0.0, 3.5), vec2(1.5, 0.2)),
    ];
    assert!(bout.wait(90).game.players[0].bank_shots >= 3 && bout.game.fighters[1].health < 75.0);
}

#[test]
fn a_bot_dodges() {
    let mut bout = bare("last-standing", &[None, EXPERT]);
    bout.game.fighters[0].safe_until = u32::MAX;
    let mut hits = 0;
    for _ in 0..20 {
        let bot = bout.game.fighters[1];
        let to = bot.at + bot.velocity * 0.4;
        let way = to.normalize_or(Vec2::X);
        bout.game.shots.clear();
        bout.game.grenades.clear();
        bout.game.fighters[1].health = 100.0;
        shoot(&mut bout, Weapon::Emerald, to - way * 8.0, way);
        hits += u32::from(bout.wait(35).game.fighters[1].health < 70.0);
    }
    assert!(hits <= 3, "{hits}");
}

#[test]
fn a_bot_that_is_walled_in_cuts_its_way_out() {
    let mut bout = bare("capture-the-flag", &[EXPERT, None]);
    bout.game.bodies = Vec::from_iter(
        [-6.0, -2.0, 2.0, 6.0].map(|y| slab(Material::Stone, vec2(-4.0, y), vec2(0.4, 1.95))),
    );
    assert!(bout.until(3600, |it| it.game.captures(0) > 0).is_some());
}

#[test]
#[ignore = "a sweep"]
fn skill_tells_and_no_bot_sticks() {
    use Skill::*;
    const SEEDS: u64 = 10;
    for level in LEVELS {
        let tally = |mode: &str, skills: &[Skill]| {
            let seats = Vec::from_iter(skills.iter().copied().map(Some));
            let (mut wins, mut ticks, mut stillest) = (0, 0, 0);
            for (bout, still) in (0..SEEDS).map(|seed| play(mode, level.name, seed, &seats)) {
                wins +=
                    u32::from(bout.status().winner.is_some_and(|it| !bout.game.are_rivals(0, it)));
                (ticks, stillest) = (ticks + bout.game.tick, stillest.max(still));
            }
            println!(
                "{} {mode} {skills:?}: {wins} won, {} s each, still for {stillest} ticks",
                level.name,
                ticks / 600
            );
            assert!(stillest < 600);
            wins
        };
        let duels = [[Expert, Casual], [Casual, Novice]].map(|it| tally("last-standing", &it));
        let flags = tally("capture-the-flag", &[Expert, Expert, Casual, Casual]);
        let [novice, _, expert] = [Novice, Casual, Expert].map(|it| tally("defence", &[it; 2]));
        assert!(duels.iter().all(|&wins| wins >= 7) && flags >= 6 && expert >= novice.max(5));
    }
}
