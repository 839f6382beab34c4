use std::process::Command;

use serde_json::Value;

use crate::support::Ran;

/// Libraries that touch no clock, file or thread on a game's behalf.
const PURE: &[&str] = &[
    "glam",
    "libm",
    "rand_pcg",
    "serde",
    "serde_path_to_error",
    "spade",
    "strum",
    "thiserror",
    "toml",
];

#[test]
fn games_see_only_kit_and_pure_libraries_and_raster_knows_no_game() {
    let metadata = Ran::of(Command::new(env!("CARGO")).args([
        "metadata",
        "--format-version=1",
        "--no-deps",
        "--offline",
    ]))
    .json();
    let packages = metadata["packages"].as_array().unwrap();
    assert_eq!(packages.len(), vectorcade::roms::ROMS.len() + 3);
    for package in packages {
        let needs = package["dependencies"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|dependency| dependency["kind"] == Value::Null);
        for needed in needs.map(|dependency| dependency["name"].as_str().unwrap()) {
            let allowed = match package["name"].as_str().unwrap() {
                "vectorcade" => true,
                "vectorcade-raster" => !needed.starts_with("vectorcade"),
                _ => needed == "vectorcade-kit" || PURE.contains(&needed),
            };
            assert!(allowed, "{} depends on {needed}", package["name"]);
        }
    }
}
