use glam::{uvec2, vec2};
use vectorcade::{
    audio::Heard,
    cabinet::Request,
    host::{files, launch::Choice},
    input::{Event, Profile},
};

use crate::support::{Rig, Scratch, recording, shooter, won};

/// Plays the first level with the expert's own pads, through a real stick, keys and pointer.
fn win(rig: &mut Rig, mode: &str) {
    rig.cabinet
        .play(
            shooter(),
            Choice { mode: Some(mode.into()), seed: Some(1), ..Choice::default() },
            || Ok(None),
        )
        .unwrap();
    let expert = recording(won());
    rig.pad(0, "west", 1.0);
    for pad in (0..expert.ticks()).map(|tick| expert.input(tick).pads[0]) {
        for (stick, position) in
            [("leftstick", pad.movement.axes()), ("rightstick", pad.aim.axes())]
        {
            for (way, value) in
                [("x+", position.x), ("x-", -position.x), ("y+", position.y), ("y-", -position.y)]
            {
                rig.pad(0, &format!("{stick}{way}"), value.max(0.0));
            }
        }
        rig.key("f", pad.buttons & 1 != 0).key("space", pad.buttons & 2 != 0).wait(1);
    }
    rig.send(Event::PadLost(0));
}

fn with_exact_sticks() -> Rig {
    let scratch = Scratch::new();
    scratch.write("data/settings.toml", "[pads]\ndead_zone = 0");
    Rig::within(scratch, Profile::Desktop)
}

#[test]
fn three_presses_start_a_game_and_the_picker_plays_a_demo() {
    let mut rig = Rig::new(Profile::Desktop);
    let before = rig.expect("Title").press("enter").expect("Games").text();
    assert_ne!(rig.wait(120).text(), before);
    rig.press("enter enter").expect("Playing");
}

#[test]
fn a_stick_and_one_button_reach_and_leave_every_screen_which_draws_at_any_size() {
    let mut rig = Rig::new(Profile::Desktop);
    rig.scratch.write("data/replays/won.replay", won());
    let tour = [
        ("Scores", "Scores"),
        ("Back", "Title"),
        ("Replays", "Replays"),
        ("Won", "Replay"),
        ("Leave", "Replays"),
        ("Back", "Title"),
        ("Options", "Options"),
        ("Controls", "Controls"),
        ("Input test", "Input test"),
        ("Back", "Options"),
        ("Back", "Title"),
        ("Play", "Games"),
        ("Super", "Set-up"),
        ("How to play", "How to play"),
        ("Back", "Games"),
        ("Back", "Title"),
        ("Quit", ""),
    ];
    for (label, screen) in tour {
        match rig.cabinet.screen_name() {
            "Input test" => {
                _ = rig
                    .pad(0, "south", 1.0)
                    .wait(5)
                    .shows("pad-1 south")
                    .shows("[Fire]")
                    .wait(130)
                    .pad(0, "south", 0.0)
                    .wait(1);
            }
            "How to play" => {
                _ = rig.shows("Left stick").pad(0, "south", 1.0).pad(0, "south", 0.0).wait(2);
            }
            "Replay" => ["dpaddown", "dpadleft"]
                .into_iter()
                .for_each(|way| _ = rig.pad(0, way, 1.0).pad(0, way, 0.0).wait(2)),
            _ => {}
        }
        rig.choose(label).expect(screen);
        for size in [uvec2(0, 0), uvec2(1, 300), uvec2(97, 3)] {
            assert_eq!(rig.pixels(size).len() as u32, size.element_product());
        }
    }
    assert!(rig.cabinet.is_closed());
}

#[test]
fn the_pointer_chooses_what_it_is_over_and_nothing_else() {
    let mut rig = Rig::new(Profile::Desktop);
    rig.send(Event::Pointer(vec2(1.2, 0.5))).press("mouseleft").expect("Title");
    rig.send(Event::Pointer(vec2(0.0, -0.33 - 3.0 * 0.115))).press("mouseleft").expect("Options");
}

#[test]
fn pause_stops_the_game_the_music_and_the_drawing() {
    let mut rig = Rig::playing();
    rig.wait(20).press("p").wait(60).expect("Paused");
    assert!(
        rig.cabinet.is_still()
            && !rig.cabinet.wants_screen_on()
            && rig.requests.contains(&Request::Hear(Heard::Hush))
    );
    assert!(!rig.press("s").cabinet.is_still());
    rig.choose("Restart").expect("Playing").wait(5);
    assert!(rig.cabinet.wants_screen_on() && rig.cabinet.store().replays.list().len() == 2);
    assert_eq!(rig.last_game().ticks(), 6);
}

#[test]
fn each_picture_option_changes_the_picture_at_once_and_is_saved() {
    let mut rig = Rig::playing();
    rig.press("p").choose("Options").wait(60);
    for label in [
        "Glow",
        "Colour fringes",
        "Curvature",
        "Scanlines",
        "Grain",
        "Vignette",
        "Shake",
        "Flashes",
        "Colour-blind",
    ] {
        let right_half = |rig: &mut Rig| {
            Vec::from_iter(
                rig.pixels(uvec2(320, 180)).chunks(320).flat_map(|row| row[220..].to_vec()),
            )
        };
        let before = right_half(rig.go_to(label).wait(60));
        assert!(right_half(rig.press("d")) != before, "{label}");
    }
    let look = Rig::within(rig.close(), Profile::Desktop).cabinet.look();
    assert!(look.bloom == 1.2 && look.flashes == 1.2 && look.colour_blind);
}

#[test]
fn a_win_is_saved_before_initials_and_links_to_its_replay() {
    let mut rig = with_exact_sticks();
    win(&mut rig, "campaign");
    assert!(
        rig.scratch.read("data/scores.json").contains("---")
            && rig.scratch.read("data/progress.json").contains("campaign/first-light")
    );

    rig.until("Initials");
    for letter in ["w", "a", "s"] {
        rig.send(Event::Typed(letter.parse().unwrap())).press(letter);
    }
    rig.press("enter")
        .expect("Results")
        .shows("number 1")
        .choose("Scores")
        .shows("01  WAS")
        .choose("01")
        .expect("Replay");
    rig.press("end escape escape").press("r").expect("Playing");

    let store = rig.cabinet.store();
    let [entry] = store.scores().table("neon-fire/campaign/first-light") else {
        panic!("watching and retrying score nothing")
    };
    let linked =
        files::read_recording(&store.replays.find(entry.replay.as_ref().unwrap()).unwrap())
            .unwrap();
    assert_eq!(linked.end.unwrap().status.seats[0].score, entry.score);
}

#[test]
fn the_debug_keys_show_figures_hold_and_step() {
    let mut rig = Rig::playing();
    rig.cabinet.report_stages(&[("bands", std::time::Duration::from_micros(1500))]);
    rig.press("f3 f5")
        .wait(30)
        .shows("tick 3")
        .shows("bands 1.50 ms")
        .press("f6 f6")
        .wait(9)
        .shows("tick 5")
        .press("f5")
        .shows("tick 7");
}

#[test]
fn a_level_of_ones_own_is_in_the_menu_and_reloads_when_saved() {
    let (scratch, level) = (Scratch::new(), shooter().info.modes[0].levels[0].text);
    scratch.write("data/levels/my-maze.toml", with_first_room_called("Old Room", level));
    let mut rig = Rig::within(scratch, Profile::Desktop);
    rig.choose("Play")
        .choose("Super")
        .choose("Level")
        .shows("My Maze")
        .choose("Start")
        .wait(90)
        .shows("OLD ");

    let mut saves = 0;
    let mut save = |rig: &mut Rig, text: String| {
        rig.scratch.write("data/levels/my-maze.toml", text);
        saves += 1;
        let file =
            std::fs::File::options().write(true).open(rig.scratch.path("data/levels/my-maze.toml"));
        file.unwrap()
            .set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(saves))
            .unwrap();
        rig.wait(12);
    };
    save(&mut rig, format!("oops\n{level}"));
    rig.expect("Playing").shows("my-maze.toml, line 1");
    save(&mut rig, with_first_room_called("New Room", level));
    rig.shows("Level reloaded").press("d").wait(320).shows("NEW ");
}

fn with_first_room_called(name: &str, level: &str) -> String {
    level.replacen("\"Ignition\"", &format!("{name:?}"), 1)
}

#[test]
fn a_level_won_by_a_bot_partner_counts_but_in_a_table_of_its_own() {
    let mut rig = Rig::new(Profile::Desktop);
    let choice = Choice {
        seed: Some(1),
        bots: Some(1),
        skill: Some(vectorcade_kit::Skill::Expert),
        ..Choice::default()
    };
    rig.cabinet.play(shooter(), choice, || Ok(None)).unwrap();
    rig.until("Initials").press("enter").choose("Next level").expect("Playing");
    assert!(
        rig.cabinet.store().scores().tables.keys().eq(["neon-fire/campaign/first-light/1-bots"])
    );
}

#[test]
fn a_time_trial_shows_the_best_run_as_a_ghost_that_the_rules_never_feel() {
    let idle_start = |mut rig: Rig| {
        let choice = Choice { mode: Some("time-trial".into()), ..Choice::default() };
        rig.cabinet.play(shooter(), choice, || Ok(None)).unwrap();
        let picture = rig.wait(70).pixels(uvec2(320, 180));
        (picture, rig.last_game().end.unwrap().digest)
    };
    let mut practised = with_exact_sticks();
    win(&mut practised, "time-trial");
    let (alone, haunted) = (
        idle_start(with_exact_sticks()),
        idle_start(Rig::within(practised.close(), Profile::Desktop)),
    );
    assert!(alone.0 != haunted.0 && alone.1 == haunted.1);
}
