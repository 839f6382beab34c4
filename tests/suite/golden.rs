use std::path::Path;

use vectorcade::export::golden;
use vectorcade_raster::SimdLevel;

use crate::support::Scratch;

#[test]
fn the_games_draw_their_golden_frames() {
    let frames = golden::compare(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden"),
        false,
        SimdLevel::best(),
    )
    .unwrap();
    let failed = Vec::from_iter(frames.iter().filter(|frame| frame.mismatch.is_some()));
    assert!(
        failed.is_empty(),
        "look at the .actual files, then `vectorcade golden tests/golden --update`: {failed:#?}"
    );
}

fn case() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/one/go.inputs", "40 move=1,0 fire\n");
    scratch.write("cases/one/case.toml", "rom = 'neon-fire'\ninputs = 'go.inputs'\nticks = [0, 30]\nsizes = ['64x48']\nascii = ['40x12']\n");
    scratch
}

#[test]
fn a_missing_reference_fails_until_it_is_written() {
    let scratch = case();
    let ran = scratch.run("golden cases");
    assert!(
        ran.code == 1
            && ran.out.contains("no usable reference")
            && ran.out.ends_with("0 frames match, 4 failed\n"),
        "{ran:?}"
    );
    scratch.run("golden cases --update").ok();
    assert_eq!(scratch.run("golden cases/one").ok().out, "4 frames match, 0 failed\n");
    assert_eq!(std::fs::read_dir(scratch.path("cases/one")).unwrap().count(), 6);
}

#[test]
fn one_step_in_one_pixel_fails_and_only_that_file_is_rewritten() {
    let scratch = case();
    scratch.run("golden cases --update").ok();
    let path = scratch.path("cases/one/30-64x48.png");
    let good = image::open(&path).unwrap().into_rgb8();
    let mut spoilt = good.clone();
    spoilt[(5, 7)][1] ^= 1;
    spoilt.save(&path).unwrap();
    // As a checkout on Windows would have it.
    let with_returns = scratch.read("cases/one/0-40x12.txt").replace('\n', "\r\n");
    scratch.write("cases/one/0-40x12.txt", &with_returns);

    let ran = scratch.run("golden cases");
    assert!(
        ran.code == 1
            && ran.out.contains("30-64x48.png: 1 pixels differ, by up to 1, from 5,7 to 5,7"),
        "{ran:?}"
    );
    assert_eq!(image::open(path.with_extension("actual.png")).unwrap().into_rgb8(), good);
    assert_eq!(
        image::open(path.with_extension("difference.png")).unwrap().into_rgb8()[(5, 7)][0],
        255
    );

    assert!(scratch.run("golden cases --update").out.ends_with("3 frames match, 1 updated\n"));
    assert!(
        image::open(&path).unwrap().into_rgb8() == good
            && scratch.read("cases/one/0-40x12.txt") == with_returns
    );
}

#[test]
fn a_broken_case_is_explained() {
    let scratch = case();
    scratch.write("cases/one/go.inputs", "20\n");
    scratch.run("golden cases").fails(2, "case.toml, line 3: ticks: the game ends at tick 20");
    scratch.write("empty/note.txt", "");
    scratch.run("golden empty").fails(2, "no case.toml");
}
