//! The Generation Game's editor in the cabinet: typing, and real files.

use glam::vec2;
use vectorcade::{
    host::launch::Choice,
    input::{Control, Event, Profile},
    roms,
    store::{Folders, Shelf},
};
use vectorcade_kit::{self as kit, Errand};

use crate::support::{Rig, Scratch};

const ROM: &str = "generation-game";

fn workshop(scratch: Scratch, profile: Profile) -> Rig {
    let mut rig = Rig::within(scratch, profile);
    let choice = Choice { mode: Some("workshop".into()), ..Choice::default() };
    rig.cabinet.play(roms::find(ROM).unwrap(), choice, || Ok(None)).unwrap();
    rig.wait(10);
    rig
}

/// Clicks where a terminal shows some words.
#[track_caller]
fn click(rig: &mut Rig, words: &str) {
    let text = rig.shows(words).text();
    let (row, column) =
        text.lines().enumerate().find_map(|(row, line)| Some((row, line.find(words)?))).unwrap();
    let at = vec2(
        (column as f32 + words.len() as f32 / 2.0 - 40.0) / 24.0,
        1.0 - (row as f32 + 0.5) / 12.0,
    );
    rig.send(Event::Pointer(at)).press("mouseleft").send(Event::Pointer(vec2(-1.5, -0.95))).wait(4);
}

fn shelved(scratch: &Scratch) -> Vec<String> {
    let files = Folders::at(&scratch.path("data")).levels(ROM);
    files.iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
}

#[test]
fn keys_are_letters_while_a_name_is_typed_and_the_replay_holds_it_all() {
    let mut rig = workshop(Scratch::new(), Profile::Desktop);
    click(&mut rig, "Add a rule");
    click(&mut rig, "Save");
    // These keys also pause, move, switch to playing and click.
    for (key, letter) in [("p", 'p'), ("a", 'a'), ("space", ' '), ("f", 'f'), ("x", 'x')] {
        rig.send(Event::Typed(letter)).press(key);
    }
    rig.press("backspace enter").wait(5).expect("Playing").shows("Saved as Pa f.");
    assert_eq!(shelved(&rig.scratch), ["Pa f.toml"]);
    rig.press("p").expect("Paused");

    let replay = rig.cabinet.store().replays.list()[0].path.clone();
    let scratch = rig.close();
    std::fs::copy(replay, scratch.path("a.replay")).unwrap();
    std::fs::remove_dir_all(scratch.path("data/levels")).unwrap();
    let verified = scratch.run("verify a.replay").json();
    scratch.run("render a.replay -o a.inputs").ok();
    assert_eq!(scratch.run("run generation-game --inputs a.inputs").json(), verified);
    assert!(shelved(&scratch).is_empty(), "neither a replay nor a script saves anything");
}

#[test]
fn a_terminal_types_too() {
    let mut rig = workshop(Scratch::new(), Profile::Terminal);
    click(&mut rig, "Save");
    for (key, letter) in [("f", Some('f')), ("space", Some(' ')), ("w", Some('w')), ("enter", None)]
    {
        letter.into_iter().for_each(|letter| _ = rig.send(Event::Typed(letter)));
        rig.send(Event::Tap(Control::named(key).unwrap())).wait(10);
    }
    rig.expect("Playing").shows("[Play]");
    assert_eq!(shelved(&rig.scratch), ["F w.toml"]);
}

#[test]
fn unsaved_edits_survive_quitting() {
    let mut rig = workshop(Scratch::new(), Profile::Desktop);
    click(&mut rig, "CYAN");
    click(&mut rig, "GREEN");
    let scratch = rig.close();
    assert_eq!(shelved(&scratch), ["Untitled (draft).toml"]);
    workshop(scratch, Profile::Desktop).shows("1 GREEN A BALL").shows("Here is your unsaved work");
}

#[test]
fn no_name_reaches_outside_the_folder() {
    let scratch = Scratch::new();
    scratch.write("mine.toml", "precious");
    let outside = scratch.path("mine").display().to_string();
    let mut shelf = Shelf::new(Folders::at(&scratch.path("data")), ROM);
    for name in ["../../../mine", "..\\..\\..\\mine", &outside, "a/b", "c:d", "CON", "", "a\0b"] {
        let answers = shelf.run(&Errand::Save { name: name.into(), text: "x".into() });
        assert!(matches!(answers[0], kit::Event::Failed(_)), "{name}");
        assert!(
            matches!(shelf.run(&Errand::Open(name.into()))[0], kit::Event::Failed(_)),
            "{name}"
        );
        shelf.run(&Errand::Delete(name.into()));
    }
    assert_eq!((scratch.read("mine.toml").as_str(), shelved(&scratch).len()), ("precious", 0));
}
