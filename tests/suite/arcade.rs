//! The cabinet, on a panel's keys.

use glam::Vec2;
use vectorcade::{input::Profile, replay::verify};
use vectorcade_kit::{Event, Outcome};

use crate::support::{Rig, Scratch, shooter};

fn cabinet(settings: &str) -> Rig {
    let scratch = Scratch::new();
    scratch.write("data/settings.toml", format!("[cabinet]\n{settings}"));
    Rig::within(scratch, Profile::Panel)
}

/// The third button retries the room, at the cost of a life.
fn lose(rig: &mut Rig) {
    for _ in 0..3 {
        rig.wait(150).expect("Playing").press("space");
    }
    rig.until("Initials");
}

#[test]
fn coin_start_play_game_over_initials_continue_and_attract() {
    let mut rig = cabinet("free_play = false\ncoins_per_credit = 2");
    assert!(rig.cabinet.is_fullscreen());
    rig.shows("INSERT COIN")
        .press("5 1")
        .expect("Attract")
        .shows("CREDITS 0 + 1/2")
        .press("8")
        .shows("PRESS START");
    rig.press("1 1 1").expect("How to play").shows("Left ctrl").press("controlleft");
    lose(&mut rig);
    rig.press("arrowup controlleft arrowdown controlleft controlleft")
        .expect("Continue?")
        .shows("Insert coin");
    rig.press("1").expect("Continue?").press("5 5 1");
    lose(&mut rig);
    rig.until("Continue?").until("Results").shows("GAME OVER").until("Attract").shows("CREDITS 0");

    let store = rig.cabinet.store();
    let names = Vec::from_iter(
        store
            .scores()
            .table("neon-fire/campaign/first-light")
            .iter()
            .map(|entry| entry.name.clone()),
    );
    assert!(names == ["B-A", "AAA"] && store.progress().coins_taken == 4, "{names:?}");
    let path = store.replays.list()[0].path.clone();
    rig.scratch
        .run(&format!("render data/replays/{} -o game.inputs", path.file_name().unwrap().display()))
        .ok();
    assert_eq!(
        rig.scratch.run("run neon-fire --inputs game.inputs").json(),
        rig.scratch.newest_result()
    );
    let game = rig.last_game();
    let (report, fault) = verify(&game, shooter()).unwrap();
    assert!(fault.is_none() && report.status.outcome == Outcome::Lost);
    assert_eq!(
        (0..game.ticks()).filter(|&tick| game.input(tick).event == Some(Event::Continue)).count(),
        1
    );
}

#[test]
fn the_attract_loop_shows_the_logo_a_demo_and_the_scores() {
    let mut rig = cabinet("");
    rig.press("1 1 1 1");
    lose(&mut rig);
    rig.until("Attract")
        .shows("V E C T O R")
        .shows("FREE PLAY")
        .wait(9 * 60)
        .shows("Recoil is")
        .wait(40 * 60)
        .shows("HIGH SCORES")
        .shows("AAA");
    rig.wait(8 * 60).shows("V E C T O R");
}

#[test]
fn two_idle_minutes_return_to_attract_with_the_replay_whole() {
    let mut rig = cabinet("");
    rig.press("1 1 1 1").wait(119 * 60).expect("Playing").wait(2 * 60).expect("Attract");
    assert!(rig.last_game().end.is_ok());
}

#[test]
fn alone_the_second_stick_aims_and_together_it_flies() {
    for (start, expected) in
        [("1", [Vec2::Y, Vec2::X, Vec2::ZERO]), ("2", [Vec2::Y, Vec2::ZERO, Vec2::X])]
    {
        let mut rig = cabinet("");
        rig.press(start).press("1 1 1").key("arrowup", true).key("g", true).wait(1);
        let [first, second, ..] = rig.inputs().pop().unwrap().pads;
        assert_eq!(
            [first.movement, first.aim, second.movement].map(|stick| stick.vector()),
            expected
        );
    }
}

#[test]
fn the_fourth_seat_answers_to_both_layouts() {
    for (key, lit) in
        [("numpad8", "[Up]"), ("y", "[Up]"), ("numpaddecimal", "[Button 2]"), ("e", "[Button 2]")]
    {
        let text = cabinet("").press("tab").choose("Input test").key(key, true).wait(1).text();
        assert!(
            text.lines().any(|line| line.find(lit).is_some_and(|column| column > 50)),
            "{text}"
        );
    }
}

#[test]
fn no_chord_of_buttons_is_a_short_cut_but_alt_f4_quits() {
    let mut rig = cabinet("");
    rig.press("1 1 1 1")
        .key("altleft", true)
        .key("controlleft", true)
        .press("enter q")
        .expect("Playing");
    assert!(rig.cabinet.is_fullscreen() && rig.press("f4").cabinet.is_closed());
}

#[test]
fn the_operator_sets_credits_and_locks_which_survive_a_restart() {
    let mut rig = cabinet("");
    rig.press("1 1 1 1")
        .wait(3)
        .press("tab")
        .shows("1 plays")
        .choose("Free play")
        .choose("Credits")
        .choose("Lock quit")
        .choose("Lock options")
        .choose("Rotation");
    rig.press("tab").expect("Playing");

    let mut rig = Rig::within(rig.close(), Profile::Panel);
    assert_eq!(u16::from(rig.cabinet.rotation()), 90);
    let paused = rig
        .shows("CREDITS 1")
        .press("escape")
        .expect("Attract")
        .press("1 1 1 1 p")
        .expect("Paused")
        .text();
    assert!(["Quit", "Options", "Restart"].iter().all(|label| !paused.contains(label)));
    assert!(cabinet("").press("escape").cabinet.is_closed());
}

#[test]
fn only_the_operator_can_rebind_the_panel_and_never_to_nothing() {
    let mut rig = cabinet("");
    assert!(!rig.press("1 1 1 1 p").choose("Options").go_to("Back").text().contains("Controls"));
    rig.press("tab")
        .choose("Picture")
        .choose("Controls")
        .press("arrowleft arrowleft arrowleft arrowleft")
        .shows("Panel 1");
    rig.choose("Aim up").press("arrowup").shows("only control").wait(121 * 60).expect("Attract");
}
