//! Scores, progress and replays on disk.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
    time::Duration,
};

use vectorcade::{
    input::Profile,
    store::{Entry, Folders, Store},
};
use vectorcade_kit::{Ranking, Rng};

use crate::support::{Rig, Scratch, bots_only, child_test, shooter};

fn open(folder: &Path) -> Store {
    Store::open(Folders::at(folder))
}

/// Each in a table of its own, so that none is pushed out.
fn score(store: &mut Store, id: u32, replay: Option<String>) {
    let entry = Entry { id, name: "AAA".into(), score: id, ticks: 1, replay };
    store.change_scores(move |scores| scores.enter(&id.to_string(), Ranking::Score, entry.clone()));
}

fn play(store: &mut Store) -> String {
    store.start_recording(&bots_only().header(shooter()).unwrap()).unwrap().0
}

#[test]
fn two_hundred_kills_while_saving_lose_nothing_already_saved() {
    if let Some(folder) = std::env::var_os("CHILD") {
        let mut store = open(folder.as_ref());
        for id in store.scores().tables.len() as u32.. {
            score(&mut store, id, None);
            store.change_settings(|settings| settings.picture.grain = (id % 2) as f32 / 2.0);
            println!("saved {id}");
        }
    }
    let (scratch, mut rng) = (Scratch::new(), Rng::new(1, 0));
    for _ in 0..200 {
        let mut child = child_test(
            "saving::two_hundred_kills_while_saving_lose_nothing_already_saved",
            scratch.path(""),
        );
        let mut child = child.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saved = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<usize>().ok());
        let first = saved.next().unwrap();
        std::thread::sleep(Duration::from_micros(rng.below(6000).into()));
        child.kill().unwrap();
        child.wait().unwrap();

        let store = open(&scratch.path(""));
        assert!(store.complaints.is_empty(), "{:?}", store.complaints);
        assert!(
            store.scores().tables.len() > saved.last().unwrap_or(first)
                && store.settings().picture.grain < 1.0
        );
    }
}

#[test]
fn two_copies_at_once_lose_no_score() {
    let scratch = Scratch::new();
    std::thread::scope(|copies| {
        for first in [0, 100] {
            let folder = scratch.path("");
            copies.spawn(move || {
                let mut store = open(&folder);
                (first..first + 30).for_each(|id| score(&mut store, id, None));
            });
        }
    });
    assert_eq!(open(&scratch.path("")).scores().tables.len(), 60);
}

#[test]
fn the_last_twenty_replays_stay_with_any_that_score_or_are_kept() {
    let scratch = Scratch::new();
    scratch.write("replays/000001-from-a-friend.replay", "");
    let mut store = open(&scratch.path(""));
    let (scoring, kept, ordinary) = (play(&mut store), play(&mut store), play(&mut store));
    score(&mut store, 1, Some(scoring.clone()));
    store.replays.keep(&store.replays.find(&kept).unwrap()).unwrap();
    (0..25).for_each(|_| _ = play(&mut store));
    assert_eq!(
        [&scoring, &kept, &ordinary].map(|name| store.replays.find(name).is_some()),
        [true, true, false]
    );
    assert_eq!(store.replays.list().len(), 23);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_replays_it_may_have_linked_are_kept() {
    let scratch = Scratch::new();
    let old = play(&mut open(&scratch.path("")));
    scratch.write("scores.json", "{\"version\": 1, \"tab");
    let mut store = open(&scratch.path(""));
    score(&mut store, 1, None);
    (0..25).for_each(|_| _ = play(&mut store));
    assert!(
        store.complaints.len() == 1 && store.replays.find(&old).is_some(),
        "{:?}",
        store.complaints
    );
    assert_eq!(
        (
            scratch.read("scores.damaged-1.json").len(),
            open(&scratch.path("")).scores().tables.len()
        ),
        (19, 1)
    );
}

#[test]
fn a_newer_releases_file_is_left_alone() {
    let (scratch, newer) = (Scratch::new(), "{\"version\": 2, \"tables\": 7}");
    scratch.write("scores.json", newer);
    let mut store = open(&scratch.path(""));
    score(&mut store, 1, None);
    (0..25).for_each(|_| _ = play(&mut store));
    assert!(scratch.read("scores.json") == newer && store.replays.list().len() == 25);
    assert!(
        matches!(&store.complaints[..], [only] if only.contains("newer release")),
        "{:?}",
        store.complaints
    );
}

#[test]
fn where_nothing_can_be_written_play_goes_on_with_one_warning_and_is_saved_later() {
    let scratch = Scratch::new();
    scratch.write("data", "a file, so not even root can make a folder here");
    let mut rig = Rig::within(scratch, Profile::Desktop);
    rig.press("enter enter enter")
        .wait(200)
        .press("p")
        .choose("Options")
        .press("d escape")
        .choose("Restart")
        .wait(9)
        .expect("Playing");
    assert!(matches!(rig.log()[..], [only] if only.contains("without saving")), "{:?}", rig.log());

    score(rig.cabinet.store(), 1, None);
    std::fs::remove_file(rig.scratch.path("data")).unwrap();
    score(rig.cabinet.store(), 2, None);
    assert_eq!(open(&rig.scratch.path("data")).scores().tables.len(), 2);
}

#[test]
fn a_new_replay_never_takes_a_name_that_a_score_links_to() {
    let scratch = Scratch::new();
    let mut store = open(&scratch.path(""));
    let first = play(&mut store);
    score(&mut store, 1, Some(first.clone()));
    std::fs::remove_dir_all(scratch.path("replays")).unwrap();
    assert_ne!(play(&mut store), first);
}
