use vectorcade_kit::{Outcome, Skill};

use super::{Shift, airports, bring, grab, is_wanted_in_reach, shift};

#[test]
fn the_bot_serves_thirty_at_each_airport_and_the_bag_is_always_there_and_unique() {
    for airport in airports() {
        let mut shift = Shift::of("shift", airport, 1, &[Some(Skill::Expert)]);
        let served = shift.until(40_000, |shift| {
            let (game, desk) = (&shift.game, &shift.game.desks[0]);
            assert_eq!(
                game.bags().filter(|it| it.is_confusable(desk.wanted)).collect::<Vec<_>>(),
                [desk.wanted]
            );
            desk.served == 30
        });
        assert!(served.is_some() && shift.game.desks[0].missed == 0, "{airport}");
    }
}

#[test]
fn a_bag_found_in_time_can_be_brought_in_time_from_anywhere() {
    for (airport, round) in airports().flat_map(|airport| [(airport, 0), (airport, 40)]) {
        let mut shift = Shift::of("shift", airport, 1, &[None]);
        shift.game.round = round;
        grab(bring(&mut shift)).wait(60);
        let (start, looking) = (shift.game.clone(), shift.content.tuning.pace(round).looking);
        let beats = shift.content.hall.beats.clone();
        for place in 0..beats.len() {
            shift.game = start.clone();
            let wanted = shift.wait((looking * 60.0) as u32).game.desks[0].wanted;
            let from = shift.game.place_of(wanted).unwrap();
            shift.game.loads.swap(from, place);
            while !is_wanted_in_reach(&shift) {
                let next = &shift.content.hall.places
                    [shift.game.onward(&shift.content, shift.game.place_of(wanted).unwrap())];
                if let Some((switch, across)) = next.crossing {
                    shift.game.levers[switch].is_set = beats[across] < beats[next.next];
                }
                assert_eq!(
                    shift.wait(1).game.desks[0].missed,
                    0,
                    "{airport}, round {round}, from {place}"
                );
            }
        }
    }
}

#[test]
fn each_round_fills_the_gaps_quickens_the_belts_and_brings_more_lookalikes() {
    let (mut shift, mut rounds) = (shift(), Vec::new());
    for _ in 0..12 {
        assert!(shift.game.loads.iter().all(Option::is_some));
        let (beats, mut lookalikes) = (shift.game.beats, 0);
        let beats = shift.wait(240).game.beats - beats;
        for _ in 0..5 {
            lookalikes += shift.game.lookalikes(shift.game.desks[0].wanted);
            grab(bring(&mut shift));
        }
        let bags = Vec::from_iter(shift.game.bags());
        assert!(
            bags.iter().all(|bag| bags.iter().filter(|it| it.is_confusable(*bag)).count() == 1)
        );
        rounds.push((beats, lookalikes));
    }
    assert!(rounds[11].0 > rounds[0].0 * 3 / 2 && rounds[11].1 > rounds[0].1 + 15, "{rounds:?}");
}

#[test]
fn the_tutorial_has_no_clock_and_ends_after_its_four_steps() {
    let mut idle = Shift::of("tutorial", "training-hall", 1, &[None]);
    assert_eq!(idle.finish(10_000), None);
    let mut learner = Shift::of("tutorial", "training-hall", 1, &[Some(Skill::Novice)]);
    learner.until(9000, |it| it.game.desks[0].served == 1).unwrap();
    assert_eq!(
        learner.content.hall.places[learner.game.place_of(learner.game.desks[0].wanted).unwrap()]
            .belt,
        1
    );
    learner.finish(9000);
    assert_eq!((learner.status().outcome, learner.game.desks[0].served), (Outcome::Won, 4));
}

fn contests(skills: [Skill; 2], seeds: u64) -> [usize; 2] {
    let mut wins = [0; 2];
    for (airport, seed) in
        airports().flat_map(|airport| (0..seeds).map(move |seed| (airport, seed)))
    {
        let mut contest = Shift::of("contest", airport, seed, &skills.map(Some));
        contest.until(60_000, |it| {
            assert_ne!(it.game.desks[0].wanted, it.game.desks[1].wanted);
            it.status().outcome == Outcome::Won
        });
        wins[contest.status().winner.unwrap()] += 1;
    }
    wins
}

#[test]
fn the_better_porter_wins_a_contest_from_either_seat() {
    assert_eq!(
        [contests([Skill::Expert, Skill::Novice], 1), contests([Skill::Novice, Skill::Expert], 1)],
        [[3, 0], [0, 3]]
    );
}

#[test]
#[ignore = "a sweep"]
fn skill_tells_in_a_shift_and_neither_seat_has_an_edge() {
    for airport in airports() {
        let served = [Skill::Novice, Skill::Casual, Skill::Expert].map(|skill| {
            let play = |seed| {
                let mut shift = Shift::of("shift", airport, seed, &[Some(skill)]);
                shift.finish(108_000);
                shift.game.desks[0].served
            };
            let mut served = Vec::from_iter((0..10).map(play));
            served.sort_unstable();
            [served[0], served[5]]
        });
        println!("{airport}: fewest and median served {served:?}");
        assert!(served[0][1] < served[1][1] && served[1][1] < served[2][1] && served[2][0] >= 30);
    }
    let wins = contests([Skill::Casual; 2], 60);
    println!("contests between equals: {wins:?}");
    assert!(wins[0].abs_diff(wins[1]) <= 36);
}
