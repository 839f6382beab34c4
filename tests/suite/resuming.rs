//! Leaving a long game, and going on with it another day.

use vectorcade::{host::launch::Choice, input::Profile, roms};

use crate::support::{Rig, Scratch};

/// Eleven seconds of walking and spraying, in a new garden.
fn garden(scratch: Scratch, profile: Profile) -> Rig {
    let mut rig = Rig::within(scratch, profile);
    rig.cabinet.play(roms::find("hose-woes").unwrap(), Choice::default(), || Ok(None)).unwrap();
    for _ in 0..2 {
        rig.wait(5)
            .pad(0, "south", 1.0)
            .pad(0, "righttrigger2", 1.0)
            .wait(2)
            .pad(0, "south", 0.0)
            .pad(0, "righttrigger2", 0.0);
    }
    rig.pad(0, "righttrigger2", 1.0).pad(0, "leftstickx+", 1.0).wait(660).shows("Water");
    rig
}

#[test]
fn a_garden_is_resumed_as_it_was_left_and_its_replay_is_whole() {
    let mut rig = garden(Scratch::new(), Profile::Desktop);
    let (left, scratch) = (rig.text(), rig.close());
    let status = |text: &str| text.lines().next().unwrap().to_owned();

    // Another game in between does not lose it.
    let mut rig = Rig::within(garden(scratch, Profile::Desktop).close(), Profile::Desktop);
    rig.choose("Play")
        .choose("Hose Woes")
        .choose("Resume an older game")
        .wait(30)
        .expect("Playing");
    assert_eq!(status(&rig.text()), status(&left));
    rig.key("w", true).wait(60);
    assert_eq!(rig.cabinet.store().progress().unfinished.len(), 2);

    let mut rig = Rig::within(rig.close(), Profile::Desktop);
    rig.cabinet.resume(roms::find("hose-woes").unwrap()).unwrap();
    rig.key("w", true).wait(60);
    let result = rig.close().newest_result();
    assert!(result["ticks"].as_u64().unwrap() > 780, "{result}");
}

#[test]
fn a_cabinet_keeps_nobodys_place() {
    let mut rig = Rig::within(garden(Scratch::new(), Profile::Panel).close(), Profile::Desktop);
    let error = rig.cabinet.resume(roms::find("hose-woes").unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "no game of Hose Woes has been left unfinished");
}
