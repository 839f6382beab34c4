use glam::Vec2;
use vectorcade_kit::{Event, Medium, Outcome, View};

use super::{AWAY, OUTWARD, alone, hold, is_clear, spraying, walking, wash, with};
use crate::rules::{Cause, Kind, Phase, Tactic};

#[test]
fn a_vine_blocks_until_it_is_washed_away() {
    let mut run = with(Kind::Vine, 3.0);
    let along = |run: &super::Run| OUTWARD.dot(run.game.gardener.at - AWAY);
    assert!(along(hold(&mut run, walking(OUTWARD), 60)) < 1.4);
    hold(&mut run, spraying(OUTWARD), 60);
    assert!(along(hold(&mut run, walking(OUTWARD), 90)) > 4.0);
}

#[test]
fn a_vine_grows_again_only_from_fertiliser_and_never_underfoot() {
    let regrows = |washed: f32, stands_on_it: bool| {
        let mut run = with(Kind::Vine, 4.0);
        let root = hold(&mut run, spraying(OUTWARD), 70).game.pests[0];
        assert!(!root.is_up());
        wash(&mut run, root.at, washed);
        run.game.gardener.at = if stands_on_it { root.at } else { AWAY };
        run.wait(16 * 60).game.pests[0].is_up()
    };
    assert_eq!(
        [regrows(1.0, false), regrows(3.0, false), regrows(1.0, true)],
        [true, false, false]
    );
}

#[test]
fn a_snail_lays_fertiliser_on_clear_ground_and_hurts_to_touch() {
    let mut run = with(Kind::Snail, 8.0);
    wash(&mut run, AWAY + OUTWARD * 4.0, 9.0);
    let clear = run.game.fertiliser.clear;
    run.until(900, |run| run.game.gardener.hearts < 5.0).unwrap();
    assert!(
        run.game.fertiliser.clear < clear - 8
            && !is_clear(&run, run.game.pests[0].at - run.game.pests[0].heading * 2.5)
    );
}

#[test]
fn a_bee_chases_shows_its_line_and_can_be_sidestepped() {
    let hearts = |dodge: Vec2| {
        let mut run = with(Kind::Bee, 11.0);
        wash(&mut run, AWAY, 9.0);
        run.until(600, |run| run.game.pests[0].tactic == Tactic::WindUp).unwrap();
        let aside = run.game.pests[0].heading.rotate(dodge);
        hold(&mut run, walking(aside), 65).game.gardener.hearts
    };
    assert_eq!([hearts(Vec2::ZERO), hearts(Vec2::Y)], [4.0, 5.0]);
}

#[test]
fn a_hive_sends_out_a_few_bees_until_it_is_washed_away() {
    let mut run = with(Kind::Hive, 5.0);
    run.game.gardener.mercy = 9000;
    assert_eq!(run.wait(1800).game.pests.len(), 4);
    run.game.pests.truncate(1);
    run.game.pests[0].ticks = 0;
    assert!(hold(&mut run, spraying(OUTWARD), 200).wait(600).game.pests.is_empty());
}

#[test]
fn fainting_fades_explains_costs_and_is_no_way_home() {
    let mut run = with(Kind::Snail, 1.0);
    wash(&mut run, AWAY, 12.0);
    (run.game.gardener.hearts, run.game.points) = (1.0, 5000);
    let (fell_at, clear) = (run.wait(1).game.gardener.at, run.game.fertiliser.clear);
    assert_eq!(run.game.phase, Phase::Fainting(Cause::Snail));
    let picture = run.wait(120).picture(&View::new(Vec2::ONE, Medium::Pixels));
    assert!(
        picture.fade == 1.0 && picture.hud.texts.iter().any(|it| it.text == "Run over by a snail")
    );

    run.until(300, |run| run.game.phase == Phase::Gardening).unwrap();
    let (game, gardener) = (&run.game, &run.game.gardener);
    assert_eq!(
        (gardener.at, gardener.hearts, gardener.water, game.points),
        (fell_at, 5.0, 50.0, 4000)
    );
    assert!(
        game.fertiliser.clear < clear - 150
            && is_clear(&run, fell_at)
            && run.status().seats[0].deaths == 1
    );
}

#[test]
fn a_cabinets_last_life_loses_and_a_credit_goes_on() {
    let mut run = with(Kind::Snail, 1.0);
    (run.game.gardener.hearts, run.game.lives) = (1.0, Some([1, 3]));
    assert_eq!(run.wait(400).status().outcome, Outcome::Lost);
    run.input.event = Some(Event::Continue);
    assert_eq!((run.wait(1).status().seats[0].score, run.game.lives), (0, Some([3, 3])));
    assert_eq!(run.wait(245).game.phase, Phase::Gardening);
}

#[test]
fn winning_takes_the_share_then_home_then_the_neighbour() {
    let mut run = alone();
    let has_come =
        |run: &super::Run| run.game.pests.iter().any(|pest| pest.kind == Kind::Neighbour);
    run.game.gardener.at = Vec2::Y * 5.0;
    assert!(!has_come(run.wait(5)));
    run.game.gardener.at = AWAY;
    wash(&mut run, Vec2::ZERO, 200.0);
    assert!(!has_come(run.wait(60)));
    run.game.gardener.at = Vec2::Y * 5.0;
    assert!(has_come(run.wait(2)));
    run.until(600, |run| run.game.gardener.hearts < 5.0).expect("standing still is not safe");
    run.game.pests[0].health = 0.0;
    run.game.pests[0].ticks = 0;
    assert_eq!(run.wait(1).status().outcome, Outcome::Won);
}
