use glam::Vec2;
use vectorcade_kit::{Event, Medium, Outcome, View};

use super::{bring, click, grab, is_wanted_in_reach, shift};
use crate::rules::Verdict;

#[test]
fn the_right_bag_is_taken_and_the_next_traveller_steps_up() {
    let mut shift = shift();
    let (wanted, next) = (shift.game.desks[0].wanted, shift.game.desks[0].looks[1]);
    shift.until(900, is_wanted_in_reach).expect("the first is on the near belt");
    let desk = &grab(&mut shift).game.desks[0];
    assert_eq!((desk.served, desk.looks[0], desk.is_ready()), (1, next, false));
    assert_eq!(shift.game.place_of(wanted), None);
}

#[test]
fn a_click_takes_a_bag_only_within_reach() {
    let mut shift = shift();
    let on_wanted = |shift: &super::Shift| {
        let place = shift.game.place_of(shift.game.desks[0].wanted).unwrap();
        shift.game.position(&shift.content, place, shift.game.share).extend(2.2)
    };
    shift.until(900, |it| on_wanted(it).x > 9.0);
    let at = on_wanted(&shift);
    assert!(matches!(click(&mut shift, at).game.desks[0].verdict, Some((Verdict::OutOfReach, _))));
    let at = on_wanted(bring(&mut shift));
    assert_eq!(click(&mut shift, at).game.desks[0].served, 1);
}

#[test]
fn speed_scores_and_streaks_multiply() {
    let first_score = |delay| grab(bring(shift().wait(delay))).game.desks[0].score;
    assert!(first_score(0) > 480 && first_score(600) < 380);

    let (mut shift, mut scores) = (shift(), vec![0]);
    (0..5).for_each(|_| scores.push(grab(bring(&mut shift)).game.desks[0].score));
    assert_eq!(
        Vec::from_iter(scores.windows(2).map(|pair| (pair[1] - pair[0] + 250) / 500)),
        [1, 1, 2, 2, 3]
    );
}

#[test]
fn a_wrong_grab_costs_time_and_the_streak_and_the_bag_goes_back() {
    let mut shift = shift();
    grab(bring(&mut shift))
        .wait(90)
        .until(99, |it| !is_wanted_in_reach(it) && it.game.nearest_in_reach(&it.content).is_some());
    let (patience, bags) = (shift.game.desks[0].patience[0], shift.game.bags().count());
    let game = &grab(grab(&mut shift)).game;
    assert!(
        (patience - game.desks[0].patience[0] - 4.0).abs() < 0.1,
        "a second press at once costs no more"
    );
    assert_eq!((game.desks[0].streak, game.desks[0].wrong, game.bags().count()), (0, 1, bags));
}

#[test]
fn three_missed_flights_lose_and_a_credit_goes_on() {
    let mut shift = shift();
    shift.finish(9000);
    assert_eq!((shift.status().outcome, shift.status().seats[0].deaths), (Outcome::Lost, 3));
    shift.input.event = Some(Event::Continue);
    shift.step();
    shift.input.event = None;
    shift.finish(9000);
    assert_eq!(shift.status().seats[0].deaths, 6);
}

#[test]
fn the_bubble_shows_the_bag_as_the_belt_does() {
    let mut shift = shift();
    let picture = shift.wait(60).picture(&View::new(Vec2::ONE, Medium::Ascii));
    let texts = Vec::from_iter(picture.world.texts.iter().map(|it| it.text.as_str()));
    let thought = texts.iter().find_map(|text| text.strip_prefix("o( ")).unwrap();
    assert_eq!(texts.iter().filter(|text| text.contains(&thought[..3])).count(), 2);
}
