use glam::vec2;

use super::*;

#[test]
fn a_mistake_is_named_by_its_field_and_line() {
    let wall = |points: &str| format!("[[walls]]\npoints = {points}");
    let door = "[[doors]]\nname = 'a'\nends = [[0, 5], [5, 5]]";
    for (more, field, words) in [
        (wall("[[5, 5], [9, 9], [9, 5], [5, 9]]"), "walls[0].points[2]", "crosses"),
        (wall("[[5, 5], [7, 5], [9, 5]]"), "walls[0].points[2]", "crosses"),
        (wall("[[5, 5], [9, 5], [9, 5], [5, 9]]"), "walls[0].points[1]", "within 0.1"),
        (wall("[[5, 5, 1, 1], [9, 5], [5, 9]]"), "walls[0].points[0]", "one more number"),
        ("[[walls]]\ncircle = [9, 0]".into(), "walls[0].circle", "radius"),
        ("[[doors]]\nname = 'a'\nat = [5, 5]".into(), "doors[0].at", "a wall within 15"),
        ("[[beams]]\nat = [5, 5]\ndark = 9".into(), "beams[0].dark", "from 0 to 4"),
        ("[[currents]]\nspeed = 3\npath = [[1, 1]]".into(), "currents[0].path", "two or more"),
        (
            format!("{door}\n[[switches]]\nat = [9, 9]\ncountdown = 1\nopens = ['a']\nafter = 'b'"),
            "switches[0].after",
            "no earlier switch",
        ),
        (wall("[[5, 5], [9, 5], [9, 999]]"), "walls[0].points[2]", "-250 to 250"),
        (wall("[]"), "walls[0].points", "three or more"),
        ("doors = ['b']".into(), "rooms[0].doors[0]", "no door"),
        (
            "enemies = [{ kind = 'drone', at = [45, 0] }]".into(),
            "rooms[0].enemies[0].at",
            "inside a wall",
        ),
        ("enemies = [{ kind = 'dron', at = [5, 0] }]".into(), "rooms[0].enemies[0].kind", "drone"),
        ("[[saws]]\nat = [5, 5]\nperiod = 0".into(), "saws[0].period", "from 0.5"),
        ("[[saws]]\nat = [5, 5]\nraduis = 1".into(), "saws[0].raduis", "unknown field"),
        ("[[smashers]]\nwidth = 2\nfrom = [5, 5]\nto = [5, 5]".into(), "smashers[0].to", "apart"),
        (
            format!("{door}\n[[switches]]\nat = [9, 9]\ncountdown = 1\nopens = []"),
            "switches[0].opens",
            "no door",
        ),
    ] {
        let level = yard(&more);
        let error = load(NeonFire::INFO.tuning, &level).err().expect(field);
        assert_eq!((error.field.as_str(), error.line), (field, level.lines().count()), "{error}");
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn limits_are_enforced() {
    let crowded = yard(&"[[spikes]]\nat = [5, 5]\n".repeat(129));
    assert!(load(NeonFire::INFO.tuning, &crowded).err().unwrap().message.contains("limit is 128"));
    let curly = yard(&"[[walls]]\ncircle = [0, 200, 120]\n".repeat(20));
    assert!(load(NeonFire::INFO.tuning, &curly).err().unwrap().message.contains("6000 corners"));
    let frictionless = NeonFire::INFO.tuning.replace("drag = 1.25", "drag = 0");
    assert_eq!(load(&frictionless, FIRST_LIGHT).err().unwrap().field, "ship.drag");
}

#[test]
fn either_winding_plays_the_same() {
    let ends =
        ["[[5, -2], [9, -2], [9, 6]]", "[[9.0, 6.0], [9.0, -2.0], [5.0, -2.0]]"].map(|points| {
            let drone = "enemies = [{ kind = 'drone', at = [12, 0] }]";
            let mut play = Play::new(&yard(&format!("{drone}\n[[walls]]\npoints = {points}")));
            play.hold(thrust(Vec2::X), 200);
            serde_json::to_string(&play.game).unwrap()
        });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn a_state_from_another_level_or_out_of_range_does_not_fit() {
    let play = Play::new(FIRST_LIGHT);
    assert!(play.game.fits(&play.content) && !Play::new(&yard("")).game.fits(&play.content));
    let spoilers: [fn(&mut NeonFire); 3] = [
        |game| game.room = 7,
        |game| game.ships.clear(),
        |game| game.ships[0].at = vec2(1e30, 0.0),
    ];
    for spoil in spoilers {
        let mut game = play.game.clone();
        spoil(&mut game);
        assert!(!game.fits(&play.content));
    }
}

#[test]
fn a_start_in_a_wall_and_a_floor_apart_are_refused() {
    for (more, field) in [
        ("[[walls]]\ncircle = [0, 0, 3]", "rooms[0].entrance"),
        ("[[floors]]\ncircle = [60, 0, 5]", "floors[1]"),
    ] {
        assert_eq!(load(NeonFire::INFO.tuning, &yard(more)).err().unwrap().field, field);
    }
}

fn spoilers(level: &str) -> Vec<String> {
    let sources = Sources { tuning: Source::new("", ""), level: Source::new("level.toml", level) };
    let mistakes = NeonFire::inspect(&Play::new(level).content, &sources);
    mistakes.into_iter().map(|mistake| mistake.field).collect()
}

#[test]
fn inspection_finds_what_loads_but_cannot_be_played() {
    let corner = "ends = [[25, 40], [40, 25]]";
    let door = format!("[[doors]]\nname = 'a'\n{corner}");
    let switch = |at| format!("{door}\n[[switches]]\nat = {at}\ncountdown = 9\nopens = ['a']");
    for (more, fields) in [
        (door.clone(), &["goal"][..]),
        (switch("[9, 9]"), &[]),
        (switch("[35, 38]"), &["goal", "switches[0].at"]),
        ("[[walls]]\npath = [[30, 38.8], [38, 29]]\nwidth = 2".into(), &["goal"]),
        (format!("[[barricades]]\n{corner}"), &["goal", "barricades[0]"]),
        (format!("[[barricades]]\n{corner}\n[[launchers]]\nat = [25, 25]"), &[]),
        ("[[saws]]\nat = [1, 0]".into(), &["rooms[0].entrance"]),
        ("[[spikes]]\nat = [50, 0]".into(), &["spikes[0].at"]),
    ] {
        assert_eq!(spoilers(&yard(&more)), fields, "{more}");
    }
}

#[test]
fn every_built_in_level_is_sound_and_suits_just_its_own_modes() {
    for mode in NeonFire::INFO.modes {
        assert!(mode.blurb.len() <= 50);
        for level in mode.levels {
            assert_eq!(spoilers(level.text), [""; 0], "{}", level.name);
            let content = Play::new(level.text).content;
            assert!(content.level.goal.is_none() || content.rooms.len() >= 5);
            for other in NeonFire::INFO.modes {
                let listed = other.levels.iter().any(|it| it.name == level.name);
                assert_eq!(NeonFire::suits(&content, other.name), listed);
            }
        }
    }
}

/// Each number of a level in turn becomes something awkward.
#[test]
fn whatever_loads_can_be_played() {
    let mut rng = vectorcade_kit::Rng::new(1, 0);
    for name in ["the-eclipse", "combination", "slingshot", "whirlpool"] {
        let text = built_in(name);
        let digits: Vec<usize> =
            text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
        for _ in 0..60 {
            let mut level = text.to_owned();
            let at = digits[rng.below(digits.len() as u32) as usize];
            level.replace_range(at..=at, ["0", "1", "9", "99", "1e9"][rng.below(5) as usize]);
            if load(NeonFire::INFO.tuning, &level).is_ok() {
                let mut play = Play::new(&level);
                play.hold(thrust(rng.direction()), 300);
                assert!(play.game.fits(&play.content), "{level}");
            }
        }
    }
}
