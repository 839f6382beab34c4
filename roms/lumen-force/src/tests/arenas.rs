use vectorcade_kit::{Rng, Source, Sources};

use super::*;
use crate::{
    LEVELS,
    arena::{self, Chart, FLOOR_AREA},
};

fn survey(seeds: u64) {
    for level in LEVELS {
        let content = Match::of("last-standing", level.name, 0, &[None; 2]).content;
        let (mut furnished, mut covers) = (0, Vec::new());
        for seed in 0..seeds {
            let bodies = arena::generate(&content.level, &mut Rng::new(seed, 0));
            assert_eq!(arena::faults(&content, &bodies), [""; 0], "{} {seed}", level.name);
            let cover = bodies.iter().map(|it| it.area).sum::<f32>() / FLOOR_AREA;
            assert!(cover <= content.level.cover + 1e-4);
            covers.push(cover);

            // No part of the floor is shut off, even to something wider than a fighter.
            let routes = Chart::of(&bodies, 0.5).routes_to(Vec2::ZERO);
            let places =
                (0..29 * 17).map(|it| Vec2::new((it % 29 - 14) as f32, (it / 29 - 8) as f32));
            let mut open = places.filter(|&at| {
                arena::depth(at).0 > 0.9 && bodies.iter().all(|it| it.near(at, 1.0).is_none())
            });
            assert!(open.all(|at| routes.waypoint(at).is_some()), "{} {seed}", level.name);

            let materials = [Material::Mirror, Material::Glass, Material::Crystal, Material::Stone];
            let has_all = materials.iter().all(|&it| bodies.iter().any(|body| body.material == it));
            furnished += u64::from(has_all && bodies.iter().any(|body| body.statue.is_some()));
        }
        covers.sort_by(f32::total_cmp);
        println!(
            "{}: cover {} to {}, {furnished} with everything",
            level.name,
            covers[0],
            covers[covers.len() - 1]
        );
        assert!(furnished * 10 >= seeds * 9);
    }
}

#[test]
fn arenas_are_roomy_connected_and_screened() {
    survey(25);
}

#[test]
#[ignore = "a sweep"]
fn so_they_are_over_a_thousand_seeds() {
    survey(1000);
}

fn mistakes(level: &str) -> String {
    let sources = Sources {
        tuning: Source::new("tuning.toml", LumenForce::INFO.tuning),
        level: Source::new("a.toml", level),
    };
    let found = LumenForce::load(&sources)
        .map_or_else(|it| vec![it], |it| LumenForce::inspect(&it, &sources));
    Vec::from_iter(found.iter().map(ToString::to_string)).join("\n")
}

#[test]
fn a_mistake_in_a_level_is_named() {
    for (rest, expected) in [
        ("cover = 0.5", "line 2: cover: must be from 0 to 0.2"),
        ("cover = 0.1\nmix = { prism = -1 }", "line 3: mix.prism: must be from 0"),
        ("cover = 0.1\nmix = { prism = 0 }", "mix: needs a weight"),
        ("cover = 0.1\nmix = { prsim = 1 }", "unknown variant `prsim`"),
        ("cover = 0\nobjects = [{ kind = 'pane', at = [20, 0] }]", "objects[0].at: is outside"),
        ("cover = 0\nobjects = [{ kind = 'pane', at = [10, 6] }]", "has an object on [10, 6]"),
        ("cover = 0", "has a line of fire"),
    ] {
        let message = mistakes(&format!("title = 'A'\n{rest}"));
        assert!(message.contains(expected), "{message}");
    }
}
