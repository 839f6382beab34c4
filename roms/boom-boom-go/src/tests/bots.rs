use vectorcade_kit::{Bout, Skill};

use crate::{ARENAS, BoomBoomGo, rules::Phase};

#[derive(Debug, Default)]
struct Tally {
    rounds: u32,
    wins: [u32; 4],
    own_goals: [u32; 4],
    ticks: u32,
}

/// The first round of a match on each seed.
fn tally(mode: &str, arena: &str, skills: &[Skill], seeds: std::ops::Range<u64>) -> Tally {
    let (mut tally, seats) = (Tally::default(), Vec::from_iter(skills.iter().copied().map(Some)));
    for seed in seeds {
        let mut bout = Bout::<BoomBoomGo>::of(mode, arena, seed, &seats);
        bout.until(36_000, |it| it.game.phase == Phase::Cheer).expect("a round ends");
        for (seat, jester) in bout.game.round.jesters.iter().enumerate() {
            tally.wins[seat] += u32::from(jester.is_alive());
            tally.own_goals[seat] +=
                u32::from(jester.death.is_some_and(|it| it.by == Some(seat as u8)));
        }
        (tally.rounds, tally.ticks) = (tally.rounds + 1, tally.ticks + bout.game.round.tick);
    }
    tally
}

#[test]
#[ignore = "a sweep"]
fn probe() {
    use Skill::*;
    for arena in ARENAS {
        for skills in [&[Expert, Novice][..], &[Expert, Casual], &[Expert; 4], &[Casual; 4]] {
            let t = std::time::Instant::now();
            let it = tally("battle", arena.name, skills, 0..10);
            println!("{} {skills:?} {it:?} {:?}", arena.name, t.elapsed());
        }
    }
}
