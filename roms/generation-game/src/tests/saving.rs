use vectorcade_kit::{Event, Pad};

use super::{Desk, example};
use crate::editor::{Action, Word};

fn names(desk: &Desk) -> Vec<&str> {
    desk.shelf.keys().map(String::as_str).collect()
}

#[test]
fn unsaved_work_is_there_next_time_and_saving_clears_the_draft() {
    let mut desk = Desk::at("sheepdog");
    desk.set(Word::Hue(0), "red");
    let mut next = Desk::new("workshop", "untitled", desk.shelf.clone());
    assert_eq!((next.design(), names(&next)), (desk.design(), vec!["Sheepdog (draft)"]));
    assert_eq!(names(next.set(Word::Size(0), "2")), ["Sheepdog (draft)"]);
    assert_eq!(names(next.click("Save").spell("mine")), ["Mine"]);
}

#[test]
fn one_draft_never_replaces_another() {
    let mut desk = Desk::at("sheepdog");
    desk.set(Word::Hue(0), "red").click("New").set(Word::Size(0), "2");
    let mut next = Desk::new("workshop", "sheepdog", desk.shelf);
    assert_eq!(
        names(next.set(Word::Hue(0), "blue")),
        ["Sheepdog (draft 2)", "Sheepdog (draft)", "Untitled (draft)"]
    );
    assert_eq!(names(next.click("Undo")), ["Sheepdog (draft)", "Untitled (draft)"]);
}

#[test]
fn replacing_and_deleting_ask_first() {
    let other = example("magnet").to_toml();
    let mut desk = Desk::new("workshop", "sheepdog", [("MINE".into(), other.clone())].into());
    assert_eq!(desk.click("Save").spell("mine").click("Keep it").shelf["MINE"], other);
    assert!(desk.click("Save").spell("mine").click("Replace").shelf["MINE"].contains("Sheep"));
    assert!(
        desk.set(Word::Hue(0), "red").click("Save, Done").shelf["MINE"].contains("red"),
        "its own file needs no asking"
    );
    assert_eq!(names(desk.click("Open, x, Keep it")), ["MINE"]);
    assert!(desk.click("Open, x, Delete").shelf.is_empty());
}

#[test]
fn a_typed_name_holds_nothing_that_means_anything_in_a_path() {
    let mut desk = Desk::at("untitled");
    desk.click("Save").answers.push_back(Event::Typed("../..\\c:/é*tx\u{8}é\0 2\n".into()));
    assert_eq!(names(desk.hold(Pad::default(), 5)), ["Cété 2"]);
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_draft() {
    let mut desk = Desk::at("untitled");
    desk.set(Word::Size(0), "2").click("Save").answers.push_back(Event::Typed("\n".into()));
    desk.hold(Pad::default(), 1).answers = [Event::Failed("the disk is full".into())].into();
    desk.hold(Pad::default(), 3);
    assert!(
        desk.bout.game.notice.as_ref().unwrap().0.contains("the disk is full")
            && desk.shelf.contains_key("Untitled (draft)")
    );
}

#[test]
fn a_broken_file_is_refused_by_its_line_and_changes_nothing() {
    let mut desk = Desk::new(
        "workshop",
        "sheepdog",
        [("Bad".into(), "name = 'Bad'\nseconds = x".into())].into(),
    );
    desk.click("Open").act(Action::Open("Bad".into()));
    assert!(
        desk.bout.game.notice.as_ref().unwrap().0.contains("Bad, line 2")
            && *desk.design() == example("sheepdog")
    );
}
