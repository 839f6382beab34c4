use vectorcade::{
    input::Action,
    show::Look,
    store::{Folders, Settings, Store},
};

use crate::support::Scratch;

fn open(text: impl AsRef<[u8]>) -> (Scratch, Store) {
    let scratch = Scratch::new();
    scratch.write("settings.toml", text);
    let store = Store::open(Folders::at(&scratch.path("")));
    (scratch, store)
}

#[test]
fn the_default_file_is_the_designed_look() {
    assert_eq!(Settings::default().picture, Look::default());
}

#[test]
fn a_bad_line_is_reported_and_costs_nothing_else() {
    for mistake in [
        "grain = 7",
        "grain = 'lots'",
        "grain = nan",
        "grian = 1",
        "grain = 0,5",
        "grain",
        "grain = [1",
        "grain = \"1",
        "bloom = 2",
        "colour_blind = yes",
    ] {
        let text = format!(
            "# mine\n[picture]\nbloom = 0 # off\n{mistake}\nshake = 0.5\n\n[sound]\nmusic = 0.3\n"
        );
        let (scratch, mut store) = open(&text);
        assert!(
            matches!(&store.complaints[..], [only] if only.contains("settings.toml, line 4")),
            "{:?}",
            store.complaints
        );
        let Settings { picture, sound, .. } = store.settings();
        assert_eq!(
            [picture.bloom, picture.grain, picture.shake, sound.music],
            [0.0, 1.0, 0.5, 0.3],
            "{mistake}"
        );

        store.change_settings(|settings| {
            (settings.picture.bloom, settings.window.fullscreen) = (0.2, true);
        });
        let saved = scratch.read("settings.toml");
        assert!(
            saved.contains(mistake)
                && saved.contains("# mine")
                && saved.contains("bloom = 0.2 # off"),
            "{saved}"
        );
        assert_eq!(open(saved).1.settings(), store.settings());
    }
}

#[test]
fn a_file_as_windows_saves_it_and_people_type_it_reads_the_same() {
    let clean = open("[controls.desktop-1]\nfire = [\"x\", \"arrowup\"]\n").1;
    let typed = "\u{feff}[controls.desktop-1]\r\n\tfire=['KeyX', 'ArrowUp',]\r\n";
    for bytes in
        [typed.as_bytes().to_vec(), typed.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let (_, store) = open(bytes);
        assert!(
            store.complaints.is_empty() && store.settings() == clean.settings(),
            "{:?}",
            store.complaints
        );
    }
    assert_eq!(clean.settings().controls["desktop-1"][&Action::Fire][0].name(), "x");
    assert!(
        open("[controls.desktop-1]\nfire = ['ctrl']").1.complaints[0]
            .contains("line 2: controls.desktop-1.fire: `ctrl` is not a control")
    );
}

#[test]
fn one_copys_change_leaves_anothers() {
    let (scratch, mut first) = open("");
    let mut second = Store::open(Folders::at(&scratch.path("")));
    first.change_settings(|settings| settings.sound.music = 0.0);
    second.change_settings(|settings| settings.sound.effects = 0.5);
    let (_, both) = open(scratch.read("settings.toml"));
    assert_eq!([both.settings().sound.music, both.settings().sound.effects], [0.0, 0.5]);
}

#[test]
fn a_broken_heading_costs_its_table_only_until_it_is_mended() {
    let (scratch, mut store) =
        open("[controls.terminal]\n[controls.panel-1\ncoin = ['z']\n[sound]\nmusic = 0\n");
    assert!(
        store.complaints.len() == 1 && store.settings().controls == Settings::default().controls
    );
    store.change_settings(|settings| settings.sound.effects = 0.0);
    let (_, mended) = open(scratch.read("settings.toml").replace("panel-1\n", "panel-1]\n"));
    assert!(
        mended.complaints.is_empty()
            && mended.settings().controls["panel-1"][&Action::Coin][0].name() == "z"
    );
}
