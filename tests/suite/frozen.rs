//! What a release stored opens, whole, in every later one. The files are never regenerated.

use std::path::Path;

use vectorcade::{
    host::files,
    replay::{Fault, verify},
    store::{Folders, Store},
};

use crate::support::{Scratch, shooter};

#[test]
fn what_release_0_1_stored_still_opens() {
    let (frozen, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/0.1"), Scratch::new());
    for file in walkdir::WalkDir::new(&frozen)
        .into_iter()
        .map(Result::unwrap)
        .filter(|file| file.file_type().is_file())
    {
        scratch.write(
            file.path().strip_prefix(&frozen).unwrap().to_str().unwrap(),
            std::fs::read(file.path()).unwrap(),
        );
    }
    let store = Store::open(Folders::at(&scratch.path("data")));
    assert!(
        store.complaints.is_empty() && store.settings().picture.bloom == 1.2,
        "{:?}",
        store.complaints
    );
    let (entry, best) = (
        &store.scores().table("neon-fire/campaign/first-light")[0],
        &store.progress().won["neon-fire/campaign/first-light"],
    );
    assert!(entry.name == "AAA" && best.medal.is_some() && best.replay == entry.replay);

    let mut playback =
        files::open_playback(&store.replays.find(entry.replay.as_ref().unwrap()).unwrap()).unwrap();
    playback.seek(u32::MAX);
    assert_eq!(playback.timeline().machine.status().seats[0].score, entry.score);
    // Anything else means that a rule has changed and `Info::rules` has not.
    assert!(matches!(
        verify(playback.recording(), shooter()).unwrap().1,
        None | Some(Fault::OlderRules { .. })
    ));
}
