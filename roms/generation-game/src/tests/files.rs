use vectorcade_kit::{Game, Source, Sources};

use super::example;
use crate::{GAMES, GenerationGame, design::Design};

const GAME: &str = r#"name = "Test"

[goal]
colour = "red"

[[types]]
name = "Big One"
shape = "box"
count = 2

[[types.rules]]
when = "collision Big One"
then = ["other colour red", "move-x -2.5", "toggle freeze"]
"#;

fn read(text: &str) -> Result<Design, String> {
    Design::read(&Source::new("my.toml", text)).map_err(|error| error.to_string())
}

#[test]
fn what_is_saved_reads_back_the_same() {
    let mut odd = read(GAME).unwrap();
    (odd.name, odd.kinds[0].name) = (r#"It's "é" \ #1"#.into(), "a ' \" b".into());
    odd.add_kind();
    odd.set_count(1, 0);
    for design in GAMES.iter().map(|game| example(game.name)).chain([odd]) {
        let again = read(&design.to_toml()).unwrap();
        assert_eq!((&again.kinds, again.to_toml()), (&design.kinds, design.to_toml()));
    }
}

#[test]
fn words_are_read_in_any_case_and_by_their_other_names() {
    let typed = GAME
        .replace("\"red\"", "\" RED\"")
        .replace("box", "Box")
        .replace("collision Big One", "Collision  big one")
        .replace("other colour red", "Other Color Red")
        .replace("move-x", "Movementx")
        .replace("toggle freeze", "TOGGLE movement");
    assert_eq!(read(&typed), read(GAME));
    assert!(read(GAME).is_ok());
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("\"red\"", "\"mauve\"", "line 4: goal.colour: `mauve` is not one of cyan, pink"),
        ("colour = \"red\"", "above = 1\napart = 2", "line 3: goal: needs exactly one of"),
        (
            "colour = \"red\"",
            "zone = [[0, 0], [9, 1]]",
            "line 4: goal.zone: must be two opposite corners",
        ),
        ("shape", "shap", "line 8: types[0].shap: unknown field"),
        (
            "count = 2",
            "count = 501",
            "line 9: types[0].count: has 501 bodies, and the limit is 500",
        ),
        ("count = 2", "count = 400", "line 6: types[0]: the field has no room"),
        ("count = 2", "at = [[7, 0]]", "line 9: types[0].at[0]: [7, 0] is outside the field"),
        ("count = 2", "size = 0", "line 9: types[0].size: must be from 1 to 9"),
        (
            "collision Big One",
            "collision Bog",
            "line 12: types[0].rules[0].when: there is no type `Bog`",
        ),
        ("collision Big One", "near", "line 13: types[0].rules[0].then[0]: only a collision"),
        ("-2.5", "-2,5", "line 13: types[0].rules[0].then[1]: `move-x -2,5` needs a number"),
        ("-2.5", "nan", "line 13: types[0].rules[0].then[1]: must be from -9 to 9"),
        ("toggle freeze", "jump", "line 13: types[0].rules[0].then[2]: `jump` is not a result"),
        ("\"Test\"", "\"\\u001b[2J\"", "line 1: name: must be one line"),
    ] {
        let error = read(&GAME.replace(right, wrong)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_goal_that_cannot_be_reached_is_pointed_out() {
    let mistakes = |text: &str| {
        let tuning = Source::new("tuning.toml", GenerationGame::INFO.tuning);
        let sources = Sources { tuning, level: Source::new("my.toml", text) };
        let mistakes = GenerationGame::inspect(&GenerationGame::load(&sources).unwrap(), &sources);
        String::from_iter(mistakes.into_iter().map(|it| it.message))
    };
    assert!(GAMES.iter().all(|game| mistakes(game.text).is_empty()));
    assert_eq!(
        mistakes(&GAME.replace("other colour red", "repel 1")),
        "is a colour that no rule gives"
    );
    assert!(
        mistakes(&GAME.replace("count = 2", "start = 'frozen'")).starts_with("is about no body")
    );
}

#[test]
fn the_empty_workshop_is_what_new_gives() {
    assert_eq!(example("untitled"), Design::blank());
}
