//! Replays outlive changes to the game.

use vectorcade::{
    machine::Rom,
    replay::{Fault, Header, Recorder, verify},
};
use vectorcade_kit::{Asset, Button, Input, Mode, Pad, Pointer, Rng, Stick};
use vectorcade_neon_fire::NeonFire;

use crate::support::{Variant, bots_only, playback, record, recording, shooter, won};

/// Plays [`won`] in a changed game, and says whether it had to follow the stored states.
fn plays_to_its_recorded_end(rom: &Rom) -> bool {
    let mut playback = playback(won(), rom);
    while playback.step() {}
    let recording = playback.recording();
    assert_eq!(Ok(recording.header.report(playback.timeline())), recording.end);
    assert!(playback.timeline().is_over());
    playback.has_drifted()
}

/// The text with the first decimal after `key` made a little larger.
fn nudged(text: &str, key: &str) -> &'static str {
    let (before, after) = text.split_once(key).unwrap();
    format!("{before}{key}{}", after.replacen('.', ".9", 1)).leak()
}

fn plays_differently(rom: &Rom) -> bool {
    let digest = |rom: &Rom| {
        recording(&record(rom, bots_only().header(rom).unwrap(), 60)).end.unwrap().digest
    };
    digest(rom) != digest(shooter())
}

#[test]
fn a_replay_outlives_retuning() {
    let mut rom = Rom::of::<NeonFire>();
    rom.info.tuning = nudged(rom.info.tuning, "\nthrust =");
    assert!(plays_differently(&rom) && !plays_to_its_recorded_end(&rom));
    assert_eq!(verify(&recording(won()), &rom).unwrap().1, None);
}

#[test]
fn a_replay_outlives_an_edit_to_its_level() {
    let mut rom = Rom::of::<NeonFire>();
    let (mode, level) = (rom.info.modes[0].clone(), rom.info.modes[0].levels[0]);
    let levels = vec![Asset { text: nudged(level.text, "\nentrance ="), ..level }].leak();
    rom.info.modes = vec![Mode { levels, ..mode }].leak();
    assert!(plays_differently(&rom) && !plays_to_its_recorded_end(&rom));
    assert_eq!(verify(&recording(won()), &rom).unwrap().1, None);
}

#[test]
fn a_replay_outlives_a_changed_rule_and_verify_says_why_it_differs() {
    let revised = Rom::of::<Variant<1, 80>>();
    assert!(plays_to_its_recorded_end(&revised));
    let fault = verify(&recording(won()), &revised).unwrap().1.unwrap();
    assert!(
        matches!(&fault, Fault::OlderRules { difference, .. } if difference.second == 1),
        "{fault}"
    );

    // A revision that does not touch this game leaves it proved.
    assert_eq!(verify(&recording(won()), &Rom::of::<Variant<1, 100>>()).unwrap().1, None);
}

#[test]
fn a_difference_under_the_same_rules_is_named_by_second_and_field() {
    let fault = verify(&recording(won()), &Rom::of::<Variant<0, 80>>()).unwrap().1.unwrap();
    let message = fault.to_string();
    assert!(
        matches!(fault, Fault::Diverged(_))
            && message.starts_with("diverged at second 1: ")
            && message.contains("was recorded"),
        "{message}"
    );
}

#[test]
fn seeking_a_drifted_replay_agrees_with_straight_play() {
    let rom = Rom::of::<Variant<1, 80>>();
    let (mut straight, mut sought) = (playback(won(), &rom), playback(won(), &rom));
    sought.seek(u32::MAX);
    for tick in [50, 130, 1000, 2999] {
        while straight.timeline().tick() < tick {
            straight.step();
        }
        sought.seek(u32::MAX);
        sought.seek(tick);
        assert_eq!(sought.timeline().machine.digest(), straight.timeline().machine.digest());
    }
}

#[test]
fn a_minute_takes_under_150_kb_even_with_restless_hands() {
    let per_minute = |bytes: &[u8]| bytes.len() * 3600 / recording(bytes).ticks() as usize;
    assert!(per_minute(won()) < 150_000);

    let header: Header = vectorcade::host::launch::Choice::default().header(shooter()).unwrap();
    let (mut timeline, mut rng) = (header.start(shooter()).unwrap(), Rng::new(1, 1));
    let mut recorder = Recorder::new(Vec::new(), header).unwrap();
    for _ in 0..3600 {
        let [movement, aim] = [rng.direction(), rng.direction()].map(Stick::new);
        let pad = Pad { movement, aim, pointer: Some(Pointer::new(rng.direction())), buttons: 0 };
        let input = Input::only(0, if rng.chance(0.5) { pad.holding(Button::Fire) } else { pad });
        timeline.step(&input);
        recorder.record(&input, &timeline).unwrap();
    }
    let bytes = recorder.finish(&timeline).unwrap();
    assert!(
        per_minute(&bytes) < 150_000 && verify(&recording(&bytes), shooter()).unwrap().1.is_none()
    );
}

#[test]
fn a_replay_of_any_length_verifies() {
    for ticks in [0, 1, 59, 60, 61, 120] {
        let recording =
            recording(&record(shooter(), bots_only().header(shooter()).unwrap(), ticks));
        let (report, fault) = verify(&recording, shooter()).unwrap();
        assert_eq!((report.ticks, recording.ticks(), fault), (ticks, ticks, None));
    }
}
