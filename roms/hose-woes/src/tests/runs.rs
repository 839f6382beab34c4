use glam::Vec2;
use vectorcade_kit::{Game, Medium, Outcome, Skill, View};

use super::Run;
use crate::HoseWoes;

/// In minutes, with the times that it fainted.
fn play(level: &str, seed: u64, skill: Skill) -> (f32, u32) {
    let mut run = Run::of("story", level, seed, &[Some(skill)]);
    run.finish(25 * 3600);
    let game = &run.game;
    assert_eq!(
        run.status().outcome,
        Outcome::Won,
        "{level} {seed} {skill:?}: {:?} at {}, {}%",
        game.errand,
        game.gardener.at,
        game.share_clear()
    );
    let is_clear = |&point: &glam::IVec2| !game.fertiliser.covers(point);
    assert_eq!(
        game.fertiliser.clear as usize,
        game.garden.room.points().filter(is_clear).count(),
        "the running count is true"
    );
    (game.ticks as f32 / 3600.0, game.faints)
}

#[test]
fn the_bot_finishes_a_garden() {
    assert!(play("back-garden", 1, Skill::Expert).0 > 4.0);
    play("window-box", 1, Skill::Novice);
}

#[test]
#[ignore = "a sweep"]
fn the_bot_finishes_ten_and_a_casual_run_takes_ten_to_fifteen_minutes() {
    for (level, skill, seeds) in [
        ("back-garden", Skill::Expert, 10),
        ("back-garden", Skill::Casual, 10),
        ("back-garden", Skill::Novice, 3),
        ("window-box", Skill::Casual, 5),
        ("stately-home", Skill::Casual, 3),
    ] {
        let mut runs = Vec::from_iter((1..=seeds).map(|seed| play(level, seed, skill)));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        println!("{level} {skill:?}: {runs:.1?}");
        assert!(
            (level, skill) != ("back-garden", Skill::Casual) || (10.0..15.0).contains(&runs[5].0)
        );
    }
}

#[test]
fn a_stored_state_goes_on_and_draws_as_the_live_one_does() {
    let mut run = Run::of("story", "window-box", 3, &[Some(Skill::Expert)]);
    let text = serde_json::to_string(&run.wait(2000).game).unwrap();
    let mut again = Run::of("story", "window-box", 4, &[None]);
    again.game = serde_json::from_str::<HoseWoes>(&text).unwrap();
    assert!(again.game.fits(&again.content) && again.game.is_worth_resuming());
    let mut live = Run::of("story", "window-box", 4, &[None]);
    live.game = run.game;
    let [live, again] = [live, again].map(|mut run| {
        let picture = run.wait(300).picture(&View::new(Vec2::ONE, Medium::Pixels));
        (serde_json::to_string(&run.game).unwrap(), picture.world.beams.len())
    });
    assert!(live == again);
}
