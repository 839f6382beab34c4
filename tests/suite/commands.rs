//! The command line, as scripts rely on it.

use serde_json::{Value, json};

use crate::support::{FIRST_DOOR, Ran, Scratch, recording, shooter, won};

#[test]
fn with_nowhere_to_show_it_the_bare_command_runs_a_demo() {
    let ran = Scratch::new().run("");
    assert_eq!(ran.json()["outcome"], "won");
    assert!(
        ran.out.lines().count() == 25 && ran.out.contains('@') && ran.errors.contains("render")
    );
    Scratch::new().run("play neon-fire").fails(2, "nowhere to show");
}

#[test]
fn list_gives_each_game_with_its_defaults_first() {
    let game = &Scratch::new().run("list --json").json()[0];
    assert_eq!(
        [&game["id"], &game["modes"][0], &game["levels"][0], &game["players"][0]],
        [&json!("neon-fire"), &json!("campaign"), &json!("first-light"), &json!(1)]
    );
    Scratch::new().run("list --mode chess").fails(2, "chess");
}

#[test]
fn run_and_verify_print_the_same_result() {
    let scratch = Scratch::new();
    let ran = scratch
        .run("run neon-fire --bot --seed 7 --ticks 200 --record a.replay --threads 1")
        .json();
    assert_eq!(
        [&ran["rom"], &ran["seed"], &ran["ticks"], &ran["outcome"], &ran["winner"]],
        [&json!("neon-fire"), &json!(7), &json!(200), &json!("unfinished"), &Value::Null]
    );
    assert!(
        ran["digest"].as_str().unwrap().len() == 16 && ran["seats"][0]["position"][1].is_number()
    );
    assert_eq!(scratch.run("verify a.replay").json(), ran);
}

#[test]
#[ignore = "a sweep"]
fn the_bot_wins_ten_seeds_without_dying_and_verify_agrees() {
    let scratch = Scratch::new();
    for seed in 1..=10 {
        let ran = scratch
            .run(&format!("run neon-fire --bot --seed {seed} --record {seed}.replay"))
            .json();
        assert_eq!((&ran["outcome"], &ran["seats"][0]["deaths"]), (&json!("won"), &json!(0)));
        assert_eq!(scratch.run(&format!("verify {seed}.replay")).json(), ran);
    }
}

#[test]
fn a_trace_has_a_line_a_tick() {
    let ran = Scratch::new().run("run neon-fire --bot --ticks 5 --trace");
    let lines =
        Vec::from_iter(ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(
        lines.len() == 6
            && lines[4]["tick"] == 5
            && lines[4]["state"].is_object()
            && lines[4]["digest"] == lines[5]["digest"]
    );
}

#[test]
fn recording_never_overwrites_unasked_and_fails_before_playing() {
    let scratch = Scratch::new();
    scratch.write("mine", "precious");
    scratch.run("run neon-fire --bot --record mine").fails(2, "--force");
    scratch.run("run neon-fire --bot --level nope --record mine --force").fails(2, "first-light");
    assert_eq!(scratch.read("mine"), "precious");
    scratch.run("run neon-fire --bot --record no/such/folder").fails(2, "cannot record");
    scratch.run("run neon-fire --bot --ticks 1 --record mine --force").ok();
    scratch.run("verify mine").ok();
}

#[test]
fn bad_usage_is_exit_2_with_the_remedy() {
    let scratch = Scratch::with_replay();
    for (arguments, saying) in [
        ("run pong --bot", "neon-fire"),
        ("run neon-fire", "--bot"),
        ("run neon-fire --bot --mode chess", "campaign"),
        ("run neon-fire --bot --players 3", "players"),
        ("run neon-fire --bot --players 99999999999", "at most 4"),
        ("--size 0x4 list", "WIDTHxHEIGHT"),
        ("list --rotate 45", "90"),
        ("list --simd mmx", "baseline"),
        ("verify missing.replay", "missing.replay"),
        ("render won.replay -o a.bmp", ".png"),
        ("render won.replay -o a.png --tick 999999", "past the end"),
        ("render won.replay -o a.gif --from 9 --to 3", "after"),
        ("render won.replay -o a.mp4 --to 1 --size 33x33", "even"),
        ("render won.replay -o no/a.png", "cannot write"),
        ("bench --scene won.replay", "not a scene"),
    ] {
        scratch.run(arguments).fails(2, saying);
    }
}

#[test]
fn a_level_is_checked_by_line_and_its_words_stay_words() {
    let (scratch, level) = (Scratch::new(), shooter().info.modes[0].levels[0].text);
    scratch.write("good.toml", format!("\u{feff}{}", level.replace('\n', "\r\n")));
    assert!(
        scratch.run("check good.toml --map map.png --size 320x200").ok().out.contains("campaign")
    );
    assert_eq!(image::open(scratch.path("map.png")).unwrap().width(), 320);
    scratch.write("bad.toml", format!("\n\"\\u001b[2J\" = 1\n{level}"));
    for command in ["check bad.toml", "run neon-fire --bot --level bad.toml"] {
        let ran = scratch.run(command);
        ran.fails(1, "bad.toml, line 2");
        assert!(!ran.errors.contains('\x1b'));
    }
}

#[test]
fn render_writes_stills_and_a_gif() {
    let scratch = Scratch::with_replay();
    scratch.run("render won.replay -o a.PNG --tick 300 --size 160x120").ok();
    scratch.run("render won.replay -o turned.png --tick 300 --size 120x160 --rotate 90").ok();
    let [upright, turned] =
        ["a.PNG", "turned.png"].map(|name| image::open(scratch.path(name)).unwrap());
    let distance = |other: image::DynamicImage| {
        other
            .as_bytes()
            .iter()
            .zip(upright.as_bytes())
            .map(|(a, b)| u32::from(a.abs_diff(*b)))
            .sum::<u32>()
    };
    assert!(distance(turned.rotate270()) * 3 < distance(turned.rotate90()));

    scratch.run("render won.replay -o a.txt --tick 300").ok();
    scratch.run("render won.replay -o b.txt --tick 300 --display terminal").ok();
    assert!(
        scratch.read("a.txt").is_ascii()
            && scratch.read("b.txt").chars().any(|dots| ('⠁'..='⣿').contains(&dots))
    );

    scratch.run("render won.replay -o a.gif --from 30 --to 59 --size 64x48").ok();
    let gif = gif::Decoder::new(std::fs::File::open(scratch.path("a.gif")).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(gif.into_iter().map(|frame| frame.unwrap().delay)), [5; 10]);
}

#[test]
fn mp4_without_ffmpeg_says_so_and_leaves_nothing() {
    let scratch = Scratch::with_replay();
    Ran::of(scratch.command("render won.replay -o a.mp4 --to 2").env("PATH", ""))
        .fails(2, "needs ffmpeg");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs ffmpeg"]
fn mp4_has_picture_and_sound() {
    let scratch = Scratch::with_replay();
    scratch.run("render won.replay --out=-y:a.mp4 --from 60 --to 180 --size 320x180").ok();
    let mut probe = std::process::Command::new("ffprobe");
    let probed = Ran::of(
        probe.args(["-v", "error", "-show_streams", "-of", "json"]).arg(scratch.path("-y:a.mp4")),
    );
    let streams = &serde_json::from_str::<Value>(&probed.out).unwrap()["streams"];
    assert_eq!(
        [&streams[0]["width"], &streams[0]["nb_frames"], &streams[1]["channels"]],
        [&json!(320), &json!("121"), &json!(2)]
    );
}

#[test]
fn an_exported_script_plays_the_same_game() {
    let scratch = Scratch::with_replay();
    scratch.run("render won.replay -o won.inputs").ok();
    let recorded = serde_json::to_value(recording(won()).end.unwrap().digest).unwrap();
    assert_eq!(scratch.run("run neon-fire --inputs won.inputs").json()["digest"], recorded);

    scratch.write("own.toml", format!("# mine\n{}", shooter().info.modes[0].levels[0].text));
    scratch.write("door.inputs", FIRST_DOOR);
    let ran = scratch.run("run neon-fire --level own.toml --inputs door.inputs --seed 5 --bots 1 --record own.replay").json();
    std::fs::remove_file(scratch.path("own.toml")).unwrap();
    scratch.write("out/.keep", "");
    scratch.run("render own.replay -o out/own.inputs").ok();
    assert_eq!(
        scratch.run("run neon-fire --inputs out/own.inputs").json()["digest"],
        ran["digest"]
    );
}

#[test]
fn bench_reports_its_stages_and_saves_the_frame() {
    let scratch = Scratch::with_replay();
    scratch.write(
        "scene.json",
        r#"{"width": 40, "height": 20, "lines": [[0, 10, 40, 10, 4, 1, 0.2, 0]]}"#,
    );
    let result = scratch.run("bench --scene scene.json --frames 2 --effects off --save a.png --threads 3 --simd baseline").json();
    assert!(
        result["median_ms"].is_number()
            && result["p99_ms"].is_number()
            && result["threads"] == 3
            && result["simd"].is_string()
    );
    assert_eq!(image::open(scratch.path("a.png")).unwrap().into_rgb8()[(20, 10)].0, [255, 51, 0]);
    assert!(
        scratch.run("bench won.replay --frames 2 --size 64x48").json()["stages"]["bloom"]
            .is_number()
    );
}

#[test]
fn doctor_names_what_is_missing_and_the_remedy() {
    let scratch = Scratch::new();
    scratch.write("data/settings.toml", "[picture]\nbloom = 9\n");
    let ran = Ran::of(
        scratch.command("doctor").env("ALSA_CONFIG_PATH", scratch.path("data/settings.toml")),
    );
    for words in [
        "problem  display",
        "WAYLAND_DISPLAY",
        "settings.toml, line 2",
        "ok       simd",
        "ok       data",
    ] {
        assert!(ran.ok().out.contains(words), "{}", ran.out);
    }
    assert_eq!(ran.errors, "");
}
