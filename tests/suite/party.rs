//! More than one game, and games with names, colours, teams and switches.

use vectorcade::{
    input::{Event, Profile},
    roms,
};
use vectorcade_kit::Skill;

use crate::support::{Rig, Scratch, shooter};

fn arena() -> &'static str {
    roms::find("boom-boom-go").unwrap().info.modes[0].levels[0].text
}

#[test]
fn the_menus_set_names_colours_teams_skill_and_switches() {
    let mut rig = Rig::new(Profile::Desktop);
    rig.choose("Play").choose("Boom").choose("Mode").shows("Teams").choose("Bots' skill");
    rig.choose("Sudden death")
        .choose("Names and teams")
        .expect("Line-up")
        .choose("Player 1's name");
    for letter in "adxa".chars() {
        rig.send(Event::Typed(letter)).wait(2).press(if letter == 'x' { "backspace" } else { "" });
    }
    rig.press("enter").shows("ADA").choose("Player 1's colour").choose("Bot 2's team");
    rig.choose("Back").choose("Start").wait(5).shows("ADA [1]");

    let setup = rig.last_game().header.setup;
    let seats = setup.seats.iter().map(|it| (it.name.as_str(), it.colour, it.team));
    assert!(
        seats.eq([("ADA", 1, 0), ("Pip", 0, 1), ("Zany", 2, 1), ("Tumble", 3, 1)]),
        "{setup:?}"
    );
    assert!(setup.switches.is_empty() && setup.seats[1].bot == Some(Skill::Expert));
}

#[test]
fn sudden_death_starts_on_in_a_cabinet_even_where_it_starts_off_at_home() {
    for (profile, first, expected) in
        [(Profile::Desktop, "enter", false), (Profile::Panel, "1", true)]
    {
        let mut rig = Rig::new(profile);
        rig.press(first).choose("Boom").choose("Mode").choose("Mode").shows("Classic");
        rig.choose("Start").until("Playing").wait(5);
        assert_eq!(rig.last_game().header.setup.has("sudden-death"), expected);
    }
}

#[test]
fn the_attract_loop_shows_each_game_in_turn() {
    let mut rig = Rig::new(Profile::Panel);
    for rom in roms::ROMS {
        rig.press("arrowright").wait(30).shows(rom.info.blurb).press("arrowright");
    }
}

#[test]
fn a_level_file_sound_or_not_goes_to_its_own_game() {
    let (scratch, broken) = (Scratch::new(), arena().replacen("circus", "rodeo", 1));
    scratch.write("data/levels/arena.toml", arena());
    scratch.write("data/levels/broken.toml", broken);
    scratch.write("data/levels/maze.toml", shooter().info.modes[0].levels[0].text);
    let check = |name: &str| scratch.run(&format!("check data/levels/{name}.toml"));
    assert!(check("arena").ok().out.contains("boom-boom-go, for battle, teams, classic"));
    assert!(check("maze").ok().out.contains("neon-fire"));
    check("broken").fails(1, "line 3: theme: unknown variant `rodeo`");

    let mut rig = Rig::within(scratch, Profile::Desktop);
    rig.choose("Play")
        .choose("Super")
        .choose("Level")
        .shows("Maze")
        .choose("Level")
        .shows("First Light");
    rig.choose("Back")
        .choose("Boom")
        .go_to("Level")
        .press("a")
        .shows("Broken")
        .press("a")
        .shows("Arena");
}

#[test]
fn a_line_up_survives_being_exported_as_a_script() {
    let scratch = Scratch::new();
    let options =
        "--mode teams --teams 1,2,1,2 --names Ada,,José --colours GREEN --without sudden-death";
    let skills = "--skill novice,casual,expert,casual";
    let played = scratch
        .run(&format!("run boom-boom-go --bot --ticks 900 {options} {skills} --record a"))
        .json();
    scratch.run("render a -o a.inputs").ok();
    assert!(
        scratch
            .read("a.inputs")
            .contains("names Ada,Motley,José,Tumble\ncolours green,pink,blue,yellow")
    );
    assert_eq!(scratch.run("run boom-boom-go --inputs a.inputs").json(), played);
}

#[test]
fn a_line_up_that_cannot_be_is_refused_by_name() {
    for (options, message) in [
        ("boom-boom-go --names Bartholomew", "up to 8"),
        ("boom-boom-go --names a,b,c,d,e", "more names than the 4 seats"),
        ("boom-boom-go --colours mauve", "blue, pink, green, yellow"),
        ("boom-boom-go --colours pink,pink", "colour of their own"),
        ("boom-boom-go --teams 1,2", "battle is not played in teams"),
        ("boom-boom-go --mode teams --teams 2,2,2,2", "two teams"),
        ("boom-boom-go --mode teams --teams 0", "from 1 to 4"),
        ("boom-boom-go --skill novice,expert", "2 skills for 4 bots"),
        ("boom-boom-go --with rain", "it has sudden-death"),
        ("boom-boom-go --with sudden-death --without sudden-death", "both on and off"),
        ("neon-fire --names Ada", "no choice of names"),
    ] {
        Scratch::new().run(&format!("run --bot {options}")).fails(2, message);
    }
}
