use glam::vec2;

use super::*;

#[test]
fn a_mistake_is_named_by_its_field_and_line() {
    let wall = |points: &str| format!("[[walls]]\npoints = {points}");
    let door = "[[doors]]\nname = 'a'\nends = [[0, 5], [5, 5]]";
    for (more, field, words) in [
        (wall("[[5, 5], [9, 9], [9, 5], [5, 9]]"), "walls[1].points[2]", "crosses"),
        (wall("[[5, 5], [50, 5], [9, 9]]"), "walls[1].points[0]", "crosses walls[0]"),
        (wall("[[5, 5], [7, 5], [9, 5]]"), "walls[1].points[2]", "crosses"),
        (wall("[[5, 5], [9, 5], [9, 9], [5, 5]]"), "walls[1].points[3]", "closes by itself"),
        (wall("[[50, 5], [59, 5], [59, 9]]"), "walls[1].points", "inside the first"),
        (wall("[[5, 5], [9, 5], [9, 999]]"), "walls[1].points[2]", "-250 to 250"),
        (wall("[]"), "walls[1].points", "three or more"),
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
    let arena = "enemies = [{ kind = 'drone', at = [5, 0] }]";
    let twice = format!(
        "{arena}\n[[rooms]]\nname = 'Again'\narea = [[0, 0], [9, 9]]\nentrance = [1, 1]\n{arena}"
    );
    assert_eq!(load(NeonFire::INFO.tuning, &yard(&twice)).err().unwrap().field, "rooms[0].area");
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
