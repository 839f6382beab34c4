use glam::vec2;
use vectorcade::{
    input::{Event, Profile},
    replay::verify,
};

use crate::support::{Rig, recording, shooter, won};

fn watching() -> Rig {
    let mut rig = Rig::new(Profile::Desktop);
    rig.scratch.write("data/replays/000001-won.replay", won());
    rig.choose("Replays").choose("1 Won").expect("Replay").press("space home");
    rig
}

#[test]
fn it_pauses_and_steps_both_ways() {
    let mut rig = watching();
    rig.wait(60).shows("tick 0 ").press("period period period comma").shows("tick 2 ").wait(60);
    assert!(rig.cabinet.is_still());
}

#[test]
fn speed_runs_from_an_eighth_to_sixteen() {
    let mut rig = watching();
    rig.press("minus minus minus minus space").wait(78).press("space").shows("tick 10   speed 1/8");
    rig.press("home equal equal equal equal equal equal equal equal space")
        .wait(8)
        .press("space")
        .shows("tick 160   speed 16");
}

#[test]
fn the_bar_seeks_by_stick_and_by_pointer() {
    let (mut rig, end) = (watching(), recording(won()).ticks());
    rig.press("arrowright arrowright arrowleft").shows("tick 300 ");
    let bar = rig.text().lines().position(|line| line.contains("<O>")).unwrap();
    rig.send(Event::Pointer(vec2(0.0, 1.0 - (bar as f32 + 0.5) / 12.0)))
        .press("mouseleft")
        .shows(&format!("tick {} ", end.div_ceil(2)));
}

#[test]
fn it_shows_what_was_held() {
    let expert = recording(won());
    let firing = (0..expert.ticks()).find(|&tick| expert.input(tick).pads[0].buttons == 1).unwrap();
    watching()
        .press(&"period ".repeat(firing as usize))
        .shows(" ...")
        .press("period")
        .shows(" F..");
}

#[test]
fn taking_over_makes_a_new_replay_that_verifies_and_earns_no_score() {
    let (mut rig, expert) = (watching(), recording(won()));
    rig.press("end")
        .press(&"comma ".repeat(2))
        .press("t")
        .expect("Playing")
        .wait(30)
        .shows("Move to begin")
        .press("r");
    rig.press("p")
        .choose("Leave")
        .expect("Replay")
        .press("t q")
        .until("Results")
        .shows("not ranked");
    assert!(
        rig.cabinet.store().scores().tables.is_empty()
            && rig.cabinet.store().progress().won.is_empty()
    );

    let taken = rig.last_game();
    assert!(taken.header.taken_over && verify(&taken, shooter()).unwrap().1.is_none());
    assert!((0..expert.ticks() - 2).all(|tick| taken.input(tick) == expert.input(tick)));
}

#[test]
fn a_replay_can_be_kept() {
    let mut rig = watching();
    rig.press("k escape").shows("Kept,");
    assert!(rig.scratch.path("data/replays/kept/000001-won.replay").exists());
}
